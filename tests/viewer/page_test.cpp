// What the page shows is tested in a browser, by apps/viewer/test.

#include "support.hpp"

#include <sinew/replay_page.hpp>
#include <sinew/scene.hpp>

namespace sinew::test {
namespace {

World make_pile() {
    World world = make_world();
    add_floor(world);
    for (int i = 0; i < 6; ++i) {
        const auto level = static_cast<float>(i);
        ok(world.create_body({.shape = Box{}, .position = {0.3F * level, 0.6F + 1.1F * level, 0}}));
    }
    return world;
}

TEST(ReplayPage, CapturingChangesNoResult) {
    World watched = make_pile();
    World plain = make_pile();
    watched.set_force_inspection(true);
    ReplayPage page;
    for (int tick = 0; tick < 90; ++tick) {
        page.capture(watched);
        ok(watched.step());
        ok(plain.step());
        ASSERT_EQ(watched.hash(), plain.hash());
    }
}

TEST(ReplayPage, KeepsUsersTextOutOfTheMarkup) {
    const std::string text = "</script><marquee>";
    World world = make_pile();
    ReplayPage page({.title = text});
    page.set_name(world.bodies().front(), text);
    page.add_warning(text);
    page.capture(world);
    const std::string html = ok(page.html());
    EXPECT_TRUE(html.starts_with("<!doctype html>"));
    EXPECT_FALSE(html.contains("marquee"));
}

TEST(ReplayPage, OutlivesBodiesAndTheirWorld) {
    ReplayPage page;
    {
        World world = make_pile();
        run_for(world, 1);
        for (const BodyId body : world.bodies()) {
            page.capture(world);
            ok(world.destroy_body(body));
            page.capture(world);
            ok(world.step());
        }
    }
    EXPECT_TRUE(page.html());
}

TEST(ReplayPage, HoldsOnlyTheModelsAndTheDecoderThatItNeeds) {
    Scene scene = ok(Scene::create({}, {.threads = 1}));
    const AssetIndex asset = ok(scene.add_asset(SceneDesc{.nodes = {{}}}));
    ReplayPage page({.model = "glTF"});
    page.set_model(asset, "glTF KHR_draco_mesh_compression");
    page.capture(scene);
    const std::string before = ok(page.html());
    EXPECT_FALSE(before.contains(R"(id="model-1")"));
    EXPECT_FALSE(before.contains(R"(id="draco)"));

    ok(scene.spawn(asset));
    page.capture(scene);
    const std::string after = ok(page.html());
    EXPECT_TRUE(after.contains(R"(id="model-1")"));
    EXPECT_TRUE(after.contains(R"(id="draco)"));

    page.set_model(asset, "{}");
    EXPECT_TRUE(fails(page.html(), ErrorCode::InvalidArgument, "asset 1"));
}

TEST(ReplayPage, PassesOverDespawnedNodesWithNoError) {
    int errors = 0;
    Scene scene = ok(Scene::create({.nodes = {{}}}, {.threads = 1}));
    scene.world().set_error_sink([&](const Error&) { ++errors; });
    ok(scene.despawn(ok(scene.spawn(0))));
    ReplayPage().capture(scene);
    EXPECT_EQ(errors, 0);
}

TEST(ReplayPage, SaysWhatIsMissing) {
    ReplayPage page({.model = "{}"});
    EXPECT_TRUE(fails(page.html(), ErrorCode::InvalidState, "nothing has been captured"));
    page.capture(make_world());
    EXPECT_TRUE(fails(page.html(), ErrorCode::InvalidArgument, ".glb"));
}

} // namespace
} // namespace sinew::test
