#include "netcode_support.hpp"
#include "scenes.hpp"

namespace sinew::test {
namespace {

/// Two joined boxes, a lamp on the first, and a paddle that a clip moves.
SceneDesc contraption() {
    return {.nodes = {{.name = "a"},
                      {.name = "b", .local = {.translation = {1.1F, 0, 0}}},
                      {.name = "lamp", .parent = 0, .local = {.translation = {0, 1, 0}}},
                      {.name = "paddle"}},
            .bodies = {{0, {.shape = Box{}}},
                       {1, {.shape = Box{}}},
                       {3, {.shape = Sphere{0.3F}, .motion = MotionType::Kinematic}}},
            .joints = {{.type = JointType::Hinge, .a = 0, .b = 1}},
            .clips = {{"push", {slide(3, {0, 0, -2}, {0, 0, 0})}}}};
}

Scene make_scene_peer() {
    Scene scene = ok(Scene::create({}, on_tested_backend({.threads = 1, .max_game_id = 50})));
    add_floor(scene.world());
    ok(scene.add_asset(contraption()));
    return scene;
}

InstanceId spawn(Scene& scene, std::uint32_t id) {
    const auto place = static_cast<float>(id);
    const InstanceId made = ok(scene.spawn_with_game_id(1, id, {{0.05F * place, 0.2F + 0.4F * place, 0}}));
    ok(scene.play({.clip = 0}, made));
    return made;
}

TEST(InstanceIds, PeersAgreeWhateverTheOrderOfSpawning) {
    std::array peers{make_scene_peer(), make_scene_peer()};
    ASSERT_EQ(ok(peers[0].game_id_count(1)), 3U);
    for (const std::uint32_t id : {1U, 4U, 7U}) spawn(peers[0], id);
    ok(peers[1].despawn(spawn(peers[1], 20)));
    for (const std::uint32_t id : {7U, 1U, 4U}) spawn(peers[1], id);
    for (int tick = 0; tick < 80; ++tick) {
        ASSERT_EQ(peers[0].hash(), peers[1].hash()) << tick << difference(peers[0].world(), peers[1].world());
        for (Scene& scene : peers) ok(scene.step());
    }
    EXPECT_EQ(difference(peers[0].world(), peers[1].world()), "");
    for (Scene& scene : peers) {
        const NodeIndex second = ok(scene.find_node("b", scene.find_instance(4)));
        EXPECT_EQ(scene.body_of(second), scene.world().find_body(5));
        EXPECT_EQ(scene.joint_of(second - 1), scene.world().find_joint(4));
    }
}

TEST(InstanceIds, RollBackAndGoThroughFiles) {
    Scene scene = make_scene_peer();
    const InstanceId made = spawn(scene, 4);
    const Snapshot saved = from_file(scene.world());
    ok(scene.despawn(made));
    spawn(scene, 10);
    EXPECT_FALSE(scene.find_instance(4));
    Scene other = make_scene_peer();
    for (Scene* restored : {&scene, &other}) {
        ok(restored->world().restore(saved));
        EXPECT_EQ(restored->find_instance(4), made);
        EXPECT_EQ(ok(restored->instance_game_id(made)), 4U);
        EXPECT_FALSE(restored->find_instance(10));
    }
}

TEST(InstanceIds, BadOnesAreRefused) {
    Scene scene = make_scene_peer();
    spawn(scene, 4);
    const std::uint64_t hash = scene.hash();
    EXPECT_TRUE(fails(scene.spawn_with_game_id(1, 4), ErrorCode::InvalidState, "an instance has game_id 4"));
    EXPECT_TRUE(fails(scene.spawn_with_game_id(1, 2), ErrorCode::InvalidState, "a body has game_id 4"));
    EXPECT_TRUE(fails(scene.spawn_with_game_id(1, 49), ErrorCode::InvalidArgument, "needs 3 game ids"));
    EXPECT_TRUE(fails(scene.spawn_with_game_id(1, 0), ErrorCode::InvalidArgument, "use spawn"));
    EXPECT_EQ(scene.hash(), hash);
}

TEST(SceneDifference, NamesTheInstance) {
    std::array peers{make_scene_peer(), make_scene_peer()};
    for (Scene& scene : peers) spawn(scene, 4);
    ok(peers[1].play({.clip = 0, .speed = 2}, peers[1].find_instance(4)));
    const std::string clip = difference(peers[0].world(), peers[1].world());
    EXPECT_TRUE(clip.starts_with("instance with game id 4: playbacks")) << clip;
    spawn(peers[1], 1);
    EXPECT_EQ(difference(peers[0].world(), peers[1].world()),
              "instance with game id 1: exists is false in the first, and true in the second");
}

TEST(SceneSmoothing, NodesFollowACorrectionAtOnceAndAreDrawnLate) {
    Scene scene = make_scene(contraption(), glm::vec3(0));
    ok(scene.world().destroy_body(scene.body_of(1)));
    ok(scene.world().destroy_body(scene.body_of(3)));
    const BodyId box = scene.body_of(0);
    const BodyState moved{.pose = {{4, 0, 0}}};
    ok(scene.world().set_body_states({&box, 1}, {&moved, 1}, 0.2F));
    EXPECT_TRUE(near(position(scene, 2), {4, 1, 0}, 1e-5F));
    EXPECT_TRUE(near(ok(scene.interpolated_transform(2)).translation, {0, 1, 0}, 1e-5F));
    // The first frame starts a tick behind the clock, and so does every later one.
    for (int frame = 0; frame < 6; ++frame) ok(scene.update(1.0 / 60));
    EXPECT_TRUE(near(ok(scene.interpolated_transform(2)).translation, {3, 1, 0}, 1e-4F));
    EXPECT_EQ(changed(scene), (std::vector<NodeIndex>{0, 2}));
    run_ticks(scene, 10);
    EXPECT_TRUE(near(ok(scene.interpolated_transform(2)).translation, {4, 1, 0}, 1e-5F));
    EXPECT_TRUE(changed(scene).empty());
}

} // namespace
} // namespace sinew::test
