#include "support.hpp"

namespace sinew::test {
namespace {

enum class Thrower : std::uint8_t { ForceFunction, TickCallback, Listener };

class Exceptions : public testing::TestWithParam<Thrower> {};

TEST_P(Exceptions, LeaveARecordingThatReplays) {
    World world = make_world();
    add_floor(world);
    const BodyId lift = ok(world.create_body({.shape = Box{}, .motion = MotionType::Kinematic, .position = {9, 1, 0}}));
    for (const float x : {0.F, 2.F, 4.F}) ok(world.create_body({.shape = Sphere{}, .position = {x, 0.6F + x / 20, 0}}));
    int calls = 0;
    const auto sometimes_throw = [&](Thrower here) {
        if (here == GetParam() && ++calls % 3 == 0) throw std::logic_error("thrown");
    };
    ok(world.create_force({.generator = ConstantForce{.force = {0, 0, 300}}}));
    ok(world.define_force("shove", [&](const ForceInput&) {
        sometimes_throw(Thrower::ForceFunction);
        return Wrench{.force = {500, 0, 0}};
    }));
    ok(world.create_force({.generator = CustomForce{"shove"}}));
    world.set_tick_callback([&](World& self, double) {
        ok(self.move_kinematic(lift, {{9, 1 + static_cast<float>(self.time()), 0}}));
        sometimes_throw(Thrower::TickCallback);
    });
    world.set_event_listener([&](World&, const Event&) { sometimes_throw(Thrower::Listener); });

    ok(world.start_recording());
    int caught = 0;
    for (int frame = 0; frame < 30; ++frame) {
        try {
            ok(world.update(1.0 / 30));
        } catch (const std::logic_error&) {
            ++caught;
        }
    }
    EXPECT_GT(caught, 0);
    const ReplayReport report = ok(replay(ok(world.stop_recording()), on_tested_backend({})));
    EXPECT_FALSE(report.divergence) << report.divergence->detail;
    EXPECT_EQ(report.hash, world.hash());
}

INSTANTIATE_TEST_SUITE_P(From, Exceptions,
                         testing::Values(Thrower::ForceFunction, Thrower::TickCallback, Thrower::Listener));

} // namespace
} // namespace sinew::test
