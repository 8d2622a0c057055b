// A program written against release 0.2: a chunk is loaded and cooked on another thread, and comes and goes.

#include <gtest/gtest.h>
#include <sinew/gltf.hpp>

#include <future>

TEST(Release02Streaming, AChunkComesAndGoes) {
    const auto load = [] {
        const sinew::Shape ground = sinew::TriangleMesh{{{0, 0, 0}, {0, 0, 4}, {4, 0, 0}}, {0, 1, 2}};
        ground.cook().value();
        constexpr std::string_view file = R"({"asset": {"version": "2.0"}, "nodes": [{"name": "ground"}],
                                              "buffers": [{"uri": "ground.bin", "byteLength": 4}]})";
        const sinew::FileReader read = [](std::string_view) { return std::vector<std::byte>(4); };
        sinew::SceneDesc desc = sinew::load_gltf_from_bytes(std::as_bytes(std::span(file)), read).value().scene;
        const sinew::Shape loaded = sinew::Shape::from_bytes(ground.to_bytes().value()).value();
        desc.bodies.push_back({.node = 0, .body = {.shape = loaded, .motion = sinew::MotionType::Static}});
        return sinew::prepare_asset(desc).value();
    };
    const sinew::PreparedAsset chunk = std::async(std::launch::async, load).get();
    sinew::Scene scene = sinew::Scene::create({}).value();
    const sinew::AssetIndex asset = scene.add_asset(chunk).value();
    const sinew::InstanceId instance = scene.spawn(asset).value();
    EXPECT_NEAR(scene.world().cast_ray({{1, 2, 1}, {0, -1, 0}}).value()->distance, 2, 1e-4);
    ASSERT_TRUE(scene.despawn(instance));
    ASSERT_TRUE(scene.remove_asset(asset));
    EXPECT_FALSE(scene.has_asset(asset));
}

TEST(Release02Streaming, ALevelBodyOutlastsARestore) {
    sinew::World world = sinew::World::create({.max_game_id = 4}).value();
    const sinew::Snapshot before = world.snapshot().value();
    const sinew::BodyId hill =
        world.create_level_body("hill", {.shape = sinew::Box{}, .motion = sinew::MotionType::Static, .game_id = 1})
            .value();
    ASSERT_TRUE(world.restore(before));
    EXPECT_EQ(world.find_level_body("hill"), hill);
    EXPECT_EQ(world.snapshot()->level_keys(), world.level_keys());
}
