#include "support.hpp"

namespace sinew::test {
namespace {

class TimedTargets : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(, TimedTargets, testing::Values(24, 59, 60, 61, 144));

TEST_P(TimedTargets, GiveAnEvenSpeedAndReplay) {
    const int fps = GetParam();
    World world = make_world({.threads = 1, .clock = {.timed_targets = true}});
    const BodyId lift = ok(world.create_body({.shape = Box{{4, 1, 4}}, .motion = MotionType::Kinematic}));
    const BodyId cargo = ok(world.create_body({.shape = Box{}, .position = {0, 1, 0}}));
    ok(world.start_recording());
    for (int frame = 1; frame <= 2 * fps; ++frame) {
        ok(world.move_kinematic(lift, {{0, static_cast<float>(frame) / static_cast<float>(fps), 0}}));
        if (ok(world.update(1.0 / fps)) == 0) continue;
        ASSERT_NEAR(velocity(world, lift).y, 1, 1e-3) << frame;
        ASSERT_NEAR(position(world, lift).y, world.time(), 1e-4) << frame;
        // The sudden start makes it bounce once.
        if (world.time() < 0.5) continue;
        ASSERT_LT(position(world, cargo).y - position(world, lift).y, 1.005) << frame;
    }
    const Recording recording = ok(Recording::from_bytes(ok(ok(world.stop_recording()).to_bytes())));
    EXPECT_FALSE(ok(replay(recording, on_tested_backend({.threads = 1}))).divergence);
}

TEST(TimedTarget, IsReachedAndThenHeldAcrossASave) {
    World world = make_world({.threads = 1, .clock = {.timed_targets = true}});
    const BodyId lift = ok(world.create_body({.motion = MotionType::Kinematic}));
    ok(world.move_kinematic(lift, {{5, 0, 0}}));
    ok(world.update(2.5 / 60));
    EXPECT_NEAR(position(world, lift).x, 4, 1e-5);
    const std::uint64_t hash = world.hash();
    ok(world.restore(ok(Snapshot::from_bytes(ok(ok(world.snapshot()).to_bytes())))));
    EXPECT_EQ(world.hash(), hash);
    ok(world.update(3.0 / 60));
    EXPECT_NEAR(position(world, lift).x, 5, 1e-5);
    EXPECT_EQ(velocity(world, lift), glm::vec3(0));
}

TEST(ListenerSnapshots, HoldJustTheEventsNotYetHeard) {
    World world = make_world();
    add_floor(world);
    std::vector<BodyId> boxes;
    for (const float x : {0.0F, 2.0F, 4.0F})
        boxes.push_back(ok(world.create_body({.shape = Box{}, .position = {x, 0.5F, 0}})));
    Snapshot saved;
    world.set_event_listener([&](World& ticking, const Event& event) {
        if (event.b == boxes[1]) saved = ok(ticking.snapshot());
    });
    ok(world.step());
    ok(world.step());
    const std::uint64_t hash = world.hash();
    ok(world.restore(saved));
    ok(world.step());
    EXPECT_EQ(world.hash(), hash);
    ASSERT_EQ(world.events().size(), 1U);
    EXPECT_EQ(world.events()[0].b, boxes[2]);
}

} // namespace
} // namespace sinew::test
