#include "figures.hpp"
#include "shapes/shape_data.hpp"
#include "solids.hpp"

#include <sinew/gltf.hpp>

#include <future>

namespace sinew::test {
namespace {

/// Its nodes are not in depth-first order, and the last has a floor at that height.
SceneDesc chunk(float height, const Shape& floor = grid_mesh(4, 10)) {
    return {.nodes = {{.name = "root", .local = {.translation = {0, height, 0}}},
                      {.name = "lamp", .parent = 2, .local = {.translation = {0, 3, 0}}},
                      {.name = "floor", .parent = 0}},
            .bodies = {{.node = 2, .body = {.shape = floor, .motion = fixed}}}};
}

Scene empty_scene() {
    return ok(Scene::create({}, on_tested_backend({.threads = 1})));
}

/// Expires with the last copy of the shape.
std::weak_ptr<const void> watch(const Shape& shape) {
    ok(shape.cook());
    return ShapeData::of(shape)->native;
}

Snapshot through_a_file(Scene& scene) {
    return ok(Snapshot::from_bytes(ok(ok(scene.world().snapshot()).to_bytes())));
}

float height_of(const Scene& scene, std::string_view name, InstanceId instance) {
    return ok(scene.world_transform(ok(scene.find_node(name, instance)))).translation.y;
}

TEST(Assets, OneIsPreparedOnAnotherThreadForSeveralScenes) {
    const SceneDesc desc = chunk(2);
    const PreparedAsset prepared = ok(std::async(std::launch::async, [&] { return prepare_asset(desc); }).get());
    EXPECT_NE(ShapeData::of(desc.bodies[0].body.shape)->native, nullptr);
    Scene plain = empty_scene();
    ok(plain.spawn(ok(plain.add_asset(chunk(2)))));
    for (int i = 0; i < 2; ++i) {
        Scene scene = empty_scene();
        ok(scene.spawn(ok(scene.add_asset(prepared))));
        EXPECT_EQ(scene.hash(), plain.hash());
        EXPECT_NEAR(ok(scene.world().cast_ray({{1, 9, 1}, {0, -1, 0}}))->distance, 7, 1e-4);
    }
    EXPECT_TRUE(fails(prepare_asset(chunk(0, Sphere{-1})), ErrorCode::InvalidArgument, "floor"));
}

TEST(Assets, RemovalSaysWhatStandsInItsWay) {
    Scene scene = empty_scene();
    const AssetIndex asset = ok(scene.add_asset(chunk(0)));
    const InstanceId instance = ok(scene.spawn(asset));
    EXPECT_TRUE(fails(scene.remove_asset(asset), ErrorCode::InvalidState, "1 instance;"));
    EXPECT_TRUE(fails(scene.remove_asset(0), ErrorCode::InvalidArgument, "created from"));
    EXPECT_TRUE(fails(scene.remove_asset(9), ErrorCode::InvalidArgument, "there are 2"));
    ok(scene.despawn(instance));
    ok(scene.remove_asset(asset));
    EXPECT_FALSE(scene.has_asset(asset));
    EXPECT_TRUE(fails(scene.remove_asset(asset), ErrorCode::InvalidArgument, "has been removed"));
    EXPECT_TRUE(fails(scene.spawn(asset), ErrorCode::InvalidArgument, "has been removed"));
}

TEST(Assets, ItsShapesGoWithTheLastSnapshotThatHasThem) {
    for (const std::size_t ring_size : {0U, 3U}) {
        Scene scene = empty_scene();
        std::weak_ptr<const void> mesh;
        const AssetIndex asset = [&] {
            const Shape floor = grid_mesh(4, 10);
            mesh = watch(floor);
            return ok(scene.add_asset(chunk(0, floor)));
        }();
        const InstanceId instance = ok(scene.spawn(asset));
        SnapshotRing ring(ring_size);
        const auto advance = [&] {
            for (std::size_t i = 0; i < ring_size; ++i)
                ok(scene.step().and_then([&] { return ring.save(scene.world()); }));
        };
        ok(scene.world().snapshot());
        advance();
        ok(scene.despawn(instance));
        ok(scene.remove_asset(asset));
        EXPECT_EQ(mesh.expired(), ring_size == 0);
        advance();
        EXPECT_TRUE(mesh.expired());
    }
}

TEST(Assets, ARollbackBringsOneBackAndTakesNoneAway) {
    Scene scene = empty_scene();
    const AssetIndex asset = ok(scene.add_asset(chunk(1)));
    const InstanceId instance = ok(scene.spawn(asset));
    const InstanceId later = ok(scene.spawn(ok(scene.add_asset(chunk(-5)))));
    ok(scene.world().create_body({.shape = Sphere{}, .position = {0, 1.6F, 0}}));
    const Snapshot before = ok(scene.world().snapshot());
    const auto play = [&] {
        for (int i = 0; i < 20; ++i) ok(scene.step());
        ok(scene.despawn(instance));
        const std::uint64_t hash = scene.hash();
        ok(scene.remove_asset(asset));
        EXPECT_EQ(scene.hash(), hash);
        for (int i = 0; i < 20; ++i) ok(scene.step());
        return scene.hash();
    };
    const std::uint64_t hash = play();
    const Snapshot after = ok(scene.world().snapshot());
    ok(scene.world().restore(before));
    EXPECT_EQ(height_of(scene, "lamp", instance), 4);
    EXPECT_EQ(height_of(scene, "lamp", later), -2);
    EXPECT_EQ(play(), hash);

    EXPECT_EQ(ok(scene.add_asset(chunk(1))), asset);
    ok(scene.world().restore(after));
    const Snapshot with_it = ok(scene.world().snapshot());
    ok(scene.remove_asset(asset));
    ok(scene.world().restore(after));
    ok(scene.world().restore(with_it));
    EXPECT_EQ(height_of(scene, "lamp", ok(scene.spawn(asset))), 4);
}

TEST(Assets, StreamingTheSameChunksForEverGrowsNothing) {
    Scene scene = empty_scene();
    for (std::uint32_t i = 0; i < 12; ++i) {
        const AssetIndex asset = ok(scene.add_asset(chunk(static_cast<float>(i % 3))));
        EXPECT_EQ(asset, 1 + i % 3);
        ok(scene.despawn(ok(scene.spawn(asset))));
        ok(scene.remove_asset(asset));
    }
    EXPECT_EQ(scene.nodes().size(), 9U);
}

TEST(Assets, AFileNeedsOnlyThoseThatAreLeft) {
    SceneDesc figure = ok(load_gltf(std::filesystem::path(SINEW_FIGURES) / "humanoid.glb")).scene;
    figure.ragdolls = ok(fit_ragdolls(figure));
    figure.nodes.push_back({.name = "stranger"});
    Scene scene = empty_scene();
    const InstanceId kept = ok(scene.spawn(ok(scene.add_asset(chunk(3)))));
    const std::array gone{ok(scene.add_asset(figure)), ok(scene.add_asset(chunk(1)))};
    for (const AssetIndex asset : gone) ok(scene.despawn(ok(scene.spawn(asset))));
    const InstanceId last = ok(scene.spawn(1));
    ok(scene.set_placement({.position = {0, 10, 0}}, last));
    for (const AssetIndex asset : gone) ok(scene.remove_asset(asset));

    Scene other = empty_scene();
    ok(other.add_asset(chunk(3)));
    EXPECT_TRUE(ok(other.world().restore(through_a_file(scene))).exact);
    EXPECT_EQ(other.hash(), scene.hash());
    EXPECT_EQ(ok(other.first_node(last)), ok(scene.first_node(last)));
    EXPECT_EQ(height_of(other, "lamp", kept), 6);
    EXPECT_EQ(height_of(other, "lamp", last), 16);
    for (Scene* each : {&scene, &other}) {
        EXPECT_EQ(height_of(*each, "lamp", ok(each->spawn(ok(each->add_asset(chunk(1)))))), 4);
        const InstanceId back = ok(each->spawn(ok(each->add_asset(figure))));
        ok(each->set_ragdoll(ok(each->ragdolls(back)).at(0), {.mode = RagdollMode::Limp}));
        for (int i = 0; i < 10; ++i) ok(each->step());
    }
    EXPECT_EQ(other.hash(), scene.hash());
    EXPECT_EQ(other.nodes().size(), scene.nodes().size());

    Scene stranger = empty_scene();
    for (const float height : {3.0F, 7.0F}) ok(stranger.add_asset(chunk(height)));
    EXPECT_TRUE(fails(stranger.world().restore(through_a_file(scene)), ErrorCode::InvalidArgument, "asset 2"));
}

TEST(Assets, AFileThatNeedsARemovedOneNamesIt) {
    Scene scene = empty_scene();
    const AssetIndex asset = ok(scene.add_asset(chunk(1)));
    const InstanceId instance = ok(scene.spawn(asset));
    const Snapshot saved = through_a_file(scene);
    ok(scene.despawn(instance));
    ok(scene.remove_asset(asset));
    EXPECT_TRUE(
        fails(scene.world().restore(saved), ErrorCode::InvalidArgument, "asset 1, which this scene has removed"));
    ok(scene.add_asset(chunk(1)));
    ok(scene.world().restore(saved));
    EXPECT_EQ(height_of(scene, "floor", instance), 1);
}

} // namespace
} // namespace sinew::test
