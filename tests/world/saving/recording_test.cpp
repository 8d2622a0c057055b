#include "rollback_support.hpp"
#include "wrapped_backend.hpp"

namespace sinew::test {
namespace {

TEST(Recordings, ReplayFramesCallbacksAndListenersWithoutTheirCode) {
    World world = make_sampler();
    const BodyId lift = ok(world.create_body({.shape = Box{}, .motion = MotionType::Kinematic, .position = {1, 0, 1}}));
    ok(world.define_force("lift", [](const ForceInput& input) { return Wrench{{0, input.mass, 0}}; }));
    ok(world.create_force({CustomForce{"lift"}}));
    world.set_event_listener([](World& heard, const Event& event) {
        if (event.type == EventType::TriggerEnter) (void)heard.add_impulse(event.b, {0, 200, 0});
    });
    ok(world.start_recording());
    for (int frame = 0; frame < 30; ++frame) {
        ok(world.move_kinematic(lift, {{1, 0.02F * static_cast<float>(frame), 1}}));
        ok(world.update(0.01 * (frame % 5)));
    }
    const Recording recording = ok(world.stop_recording());
    EXPECT_EQ(recording.tick_count(), 36);

    int seen = 0;
    const ReplayReport report = ok(replay(recording, on_tested_backend({.threads = 3}), [&](const World&) { ++seen; }));
    EXPECT_FALSE(report.divergence);
    EXPECT_EQ(seen, 36);
    EXPECT_EQ(report.hash, world.hash());
}

TEST(Recordings, NameTheFirstTickAndBodyThatDiffer) {
    World world = make_weightless_world();
    ok(world.create_body({.motion = MotionType::Static}));
    const BodyId pushed = ok(world.create_body({.can_sleep = false, .user_data = 77}));
    ok(world.start_recording());
    run_ticks(world, 4);
    ok(world.set_linear_velocity(pushed, {1, 0, 0}));
    run_ticks(world, 4);

    // On this backend the body stays put, which shows once it is told to move.
    const ReplayReport report = ok(replay(ok(world.stop_recording()), {.backend = "null", .threads = 1}));
    ASSERT_TRUE(report.divergence);
    EXPECT_EQ(report.divergence->tick, 5);
    EXPECT_EQ(report.divergence->body, pushed);
    EXPECT_EQ(report.divergence->user_data, 77);
    EXPECT_FALSE(report.inexact_reason.empty());
}

TEST(Recordings, PlayThroughToTheEndAndStillNameTheFirstDifference) {
    ok(backend::add("picky", [](const backend::Setup& setup) -> Result<std::unique_ptr<backend::Backend>> {
        struct Picky final : WrappedBackend {
            using WrappedBackend::WrappedBackend;
            Result<> add_body(std::uint32_t index, std::uint32_t generation, const BodyDesc& body,
                              const MassProperties& mass) override {
                if (body.user_data == 13) return std::unexpected(Error{.message = "unlucky"});
                return WrappedBackend::add_body(index, generation, body, mass);
            }
        };
        return std::make_unique<Picky>(ok(backend::start("jolt", setup)));
    }));
    World world = make_weightless_world();
    const BodyId pushed = ok(world.create_body({.can_sleep = false}));
    ok(world.start_recording());
    run_ticks(world, 4);
    const BodyId refused = ok(world.create_body({.user_data = 13}));
    run_ticks(world, 2);
    ok(world.destroy_body(refused));
    ok(world.set_linear_velocity(pushed, {6, 0, 0}));
    run_ticks(world, 10);
    const Recording recording = ok(world.stop_recording());
    EXPECT_EQ(ok(replay(recording, {.backend = "picky", .threads = 1})).ticks_run, 4);

    glm::vec3 last{0};
    const ReplayReport report = ok(play_through(recording, {.backend = "picky", .threads = 1},
                                                [&](const World& played) { last = ok(played.pose(pushed)).position; }));
    EXPECT_EQ(report.ticks_run, 16);
    EXPECT_TRUE(near(last, {1, 0, 0}, 1e-4F));
    ASSERT_TRUE(report.divergence);
    EXPECT_EQ(report.divergence->tick, 5);
    EXPECT_TRUE(report.divergence->detail.contains("unlucky"));

    const ReplayReport same = ok(play_through(recording, on_tested_backend({.threads = 1})));
    EXPECT_FALSE(same.divergence);
    EXPECT_EQ(same.hash, world.hash());
}

TEST(Recordings, RefuseCallsOutOfTurn) {
    World world = make_world();
    EXPECT_TRUE(fails(world.stop_recording(), ErrorCode::InvalidState, "not being recorded"));
    ok(world.start_recording());
    EXPECT_TRUE(fails(world.start_recording(), ErrorCode::InvalidState, "already"));
    EXPECT_TRUE(fails(replay({}), ErrorCode::InvalidArgument, "empty"));
}

} // namespace
} // namespace sinew::test
