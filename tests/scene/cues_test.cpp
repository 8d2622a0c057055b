#include "scenes.hpp"

#include <numbers>

namespace sinew::test {
namespace {

/// A ball of 2 kg on node 0.
SceneDesc cued_ball(std::vector<CueDesc> cues, MotionType motion = MotionType::Dynamic) {
    return {.nodes = {{.name = "Ball"}},
            .bodies = {{0, {.shape = Sphere{}, .motion = motion, .mass = 2, .can_sleep = false}}},
            .cues = std::move(cues)};
}

glm::vec3 ball_velocity(const Scene& scene, NodeIndex node = 0) {
    return ok(scene.world().body_state(scene.body_of(node))).linear_velocity;
}

TEST(Cues, EachRunsOnceInTheTickThatStartsNearestToItsTime) {
    Scene scene = make_scene(cued_ball({{0.5, ImpulseCue{0, {0, 0, 6}}}, {10.4 * dt, ImpulseCue{0, {4, 0, 0}}}}), {});
    run_ticks(scene, 10);
    EXPECT_EQ(ball_velocity(scene), glm::vec3(0));
    run_ticks(scene, 1);
    EXPECT_EQ(ball_velocity(scene), glm::vec3(2, 0, 0));
    run_ticks(scene, 49);
    EXPECT_EQ(ball_velocity(scene), glm::vec3(2, 0, 3));
    EXPECT_NEAR(position(scene, 0).z, 1.5, 1e-4);
}

TEST(Cues, AReleasedBodyFallsAndLeadsItsNode) {
    Scene scene = make_scene(cued_ball({{0.5, MotionCue{0}}}, MotionType::Kinematic));
    run_ticks(scene, 90);
    EXPECT_NEAR(ball_velocity(scene).y, -g, 1e-3);
    EXPECT_NEAR(position(scene, 0).y, -g / 2, g * dt);
}

TEST(Cues, AClipStartsAtItsTime) {
    Scene scene =
        make_scene({.nodes = {{}}, .clips = {{"slide", {slide(0, {}, {2, 0, 0})}}}, .cues = {{1, PlayDesc{}}}});
    run_ticks(scene, 90);
    EXPECT_NEAR(position(scene, 0).x, 1, 1e-4);
}

TEST(Cues, ARollbackRunsThemAgainAndALaterSnapshotDoesNot) {
    const SceneDesc desc = cued_ball({{0.2, ImpulseCue{0, {2, 0, 0}}}, {0.6, ImpulseCue{0, {2, 0, 0}}}});
    Scene scene = make_scene(desc, {});
    run_ticks(scene, 20);
    const Snapshot between = ok(scene.world().snapshot());
    run_ticks(scene, 40);
    const std::uint64_t hash = scene.hash();

    Scene other = make_scene(desc, {});
    for (Scene* resumed : {&scene, &other}) {
        ok(resumed->world().restore(between));
        run_ticks(*resumed, 40);
        EXPECT_EQ(ball_velocity(*resumed), glm::vec3(2, 0, 0));
        EXPECT_EQ(resumed->hash(), hash);
    }
}

TEST(Cues, AnInstanceCountsFromItsSpawnAndTurnsItsImpulsesAndForces) {
    SceneDesc desc = cued_ball({{0.5, ImpulseCue{0, {2, 0, 0}}}, {1, ForceCue{0}}});
    desc.forces = {{0, {.generator = DirectionalField{{0, 0, 4}}, .volume = Volume{Sphere{3}}, .enabled = false}}};
    Scene scene = make_scene({}, {});
    run_ticks(scene, 45);
    // A quarter turn about Y takes +X to -Z, and +Z to +X.
    const Pose placement{{50, 0, 0}, glm::angleAxis(std::numbers::pi_v<float> / 2, up)};
    const InstanceId instance = ok(scene.spawn(ok(scene.add_asset(desc)), placement));
    run_ticks(scene, 30);
    EXPECT_EQ(ball_velocity(scene), glm::vec3(0));
    run_ticks(scene, 60);
    EXPECT_LT(glm::distance(ball_velocity(scene), glm::vec3(2, 0, -1)), 1e-3);

    EXPECT_EQ(scene.world().forces(), std::vector{scene.force_of(0)});
    ok(scene.despawn(instance));
    EXPECT_TRUE(scene.world().forces().empty());
}

TEST(Cues, OneForADestroyedBodyOrForceIsSkipped) {
    SceneDesc desc = cued_ball({{0, ImpulseCue{0, {1, 0, 0}}}, {0, MotionCue{0}}, {0, ForceCue{0}}});
    desc.forces = {{0, {.generator = Drag{}}}};
    Scene scene = make_scene(desc);
    ok(scene.world().destroy_body(scene.body_of(0)));
    ok(scene.world().destroy_force(scene.force_of(0)));
    EXPECT_TRUE(scene.step());
}

TEST(Cues, UnusableOnesAreRefusedAtTheStart) {
    const auto expect_refused = [](const SceneDesc& desc, std::string_view words) {
        const Result<Scene> scene = Scene::create(desc, {.threads = 1});
        ASSERT_FALSE(scene) << words;
        EXPECT_TRUE(scene.error().message.contains(words)) << scene.error().message;
    };
    expect_refused(cued_ball({{-1, MotionCue{}}}), "cues[0]: time is -1");
    expect_refused(cued_ball({{1, PlayDesc{}}}), "there are 0 clips");
    expect_refused(cued_ball({{1, RagdollCue{}}}), "its ragdoll is 0");
    expect_refused(cued_ball({{1, GetUpCue{}}}), "its ragdoll is 0");
    expect_refused(cued_ball({{1, ImpulseCue{7}}}), "its node is 7");
    expect_refused(cued_ball({{1, ForceCue{}}}), "its force is 0");
    expect_refused({.nodes = {{}}, .cues = {{1, MotionCue{}}}}, "has no solid body");
    expect_refused({.forces = {{.force = {.generator = Spring{}}}}}, "forces[0]: a description has no handles");
}

} // namespace
} // namespace sinew::test
