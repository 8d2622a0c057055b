#include "joint_support.hpp"

// Loads, breaking and sleep.

namespace sinew::test {
namespace {

/// Holds a body at the origin against a force along Y and a torque about Y, as far as the type can.
JointId hold(World& world, JointType type, BodyId body) {
    const Limit locked{0, 0};
    if (type == JointType::Distance) return pin(world, type, body, {.point = {0, 1, 0}, .point_b = glm::vec3(0)});
    if (type == JointType::ConeTwist) return pin(world, type, body, {.axis = {0, 1, 0}}, {{TurnX, locked}});
    if (type == JointType::SixDof) return pin(world, type, body, {}, {{MoveY, locked}, {TurnY, locked}});
    return pin(world, type, body);
}

TEST(JointLoads, TenKilogramsRead98NewtonsBreak90AndSpare110) {
    for (const JointType type : all_joint_types) {
        for (const int hz : {30, 60, 240}) {
            for (const int steps : {1, 4}) {
                SCOPED_TRACE(testing::Message() << static_cast<int>(type) << ", " << hz << " Hz x " << steps);
                World world = make_world({.threads = 1, .clock = {.fixed_dt = 1.0 / hz, .collision_steps = steps}});
                const BodyId weight = add_cube(world, {}, 10);
                const JointId joint = hold(world, type, weight);
                ok(world.set_joint_break_limits(joint, 110, infinity));
                EXPECT_TRUE(run_and_collect(world, 1, EventType::JointBroken).empty());
                EXPECT_TRUE(near(ok(world.joint_load(joint)).force, {0, 98.1F, 0}, 0.05F));
                EXPECT_TRUE(asleep(world, weight));

                ok(world.set_joint_break_limits(joint, 90, infinity));
                const std::vector<Event> breaks = run_and_collect(world, 0.5, EventType::JointBroken);
                ASSERT_EQ(breaks.size(), 1U);
                EXPECT_EQ(breaks[0].joint, joint);
                EXPECT_FALSE(breaks[0].a);
                EXPECT_EQ(breaks[0].b, weight);
                EXPECT_NEAR(breaks[0].force, 98.1, 0.05);
                EXPECT_TRUE(ok(world.is_broken(joint)));
                EXPECT_EQ(ok(world.joint_load(joint)).force, glm::vec3(0));
                EXPECT_LT(position(world, weight).y, -1);
            }
        }
    }
}

TEST(JointLoads, EveryTypeThatCarriesATorqueBreaksUnderIt) {
    for (const JointType type : all_joint_types) {
        SCOPED_TRACE(static_cast<int>(type));
        World world = make_weightless_world();
        const BodyId cube = add_cube(world);
        const JointId joint = hold(world, type, cube);
        world.set_tick_callback([&](World& ticking, double) { ok(ticking.add_torque(cube, {0, 10, 0})); });
        ok(world.set_joint_break_limits(joint, 1, 11));
        EXPECT_TRUE(run_and_collect(world, 0.2, EventType::JointBroken).empty());
        const bool carries = type != JointType::Point && type != JointType::Distance;
        EXPECT_TRUE(near(ok(world.joint_load(joint)).torque, {0, carries ? -10 : 0, 0}, 0.01F));

        ok(world.set_joint_break_limits(joint, 1, 9));
        const std::vector<Event> breaks = run_and_collect(world, 0.2, EventType::JointBroken);
        ASSERT_EQ(breaks.size(), carries ? 1U : 0U);
        for (const Event& event : breaks) EXPECT_NEAR(event.torque, 10, 0.01);
    }
}

TEST(JointLoads, ACantileverReadsItsMomentAboutTheAnchorFromEitherEnd) {
    World world = make_world();
    const JointId as_b = pin(world, JointType::Fixed, add_cube(world, {2, 0, 0}, 10));
    const JointId as_a = ok(world.create_joint({.a = add_cube(world, {-2, 0, 0}, 10), .b = the_world}));
    run_for(world, 0.2);
    EXPECT_TRUE(near(ok(world.joint_load(as_b)).torque, {0, 0, 196.2F}, 0.1F));
    EXPECT_TRUE(near(ok(world.joint_load(as_a)).torque, {0, 0, 196.2F}, 0.1F));
    EXPECT_TRUE(near(ok(world.joint_load(as_a)).force, {0, -98.1F, 0}, 0.1F));
}

TEST(JointLoads, LimitsSpringsAndMotorsCountTowardsIt) {
    for (const AxisControl& control : {AxisControl{.limit = Limit{-0.1F, 1}},
                                       {.spring = JointSpring{0, 1000, 200}},
                                       {.motor = Motor::at_velocity(0.5F)}}) {
        World world = make_world();
        const JointId slider = pin(world, JointType::Slider, add_cube(world, {}, 10), {.axis = {0, 1, 0}}, {control});
        run_for(world, 2);
        EXPECT_TRUE(near(ok(world.joint_load(slider)).force, {0, 98.1F, 0}, 0.3F));
    }
}

TEST(JointLoads, AWhirledWeightPullsWithItsCentripetalForce) {
    World world = make_weightless_world();
    const JointId hinge =
        pin(world, JointType::Hinge, add_cube(world, {0, 2, 0}), {}, {{.motor = Motor::at_velocity(3)}});
    run_for(world, 1);
    EXPECT_NEAR(glm::length(ok(world.joint_load(hinge)).force), 6 * 3 * 3 * 2, 1);
}

TEST(JointLoads, AMendedJointHoldsAndCanBreakAgain) {
    World world = make_world();
    const BodyId weight = add_cube(world, {}, 10);
    const JointId joint = ok(world.create_joint({.a = the_world, .b = weight, .break_force = 90}));
    EXPECT_EQ(run_and_collect(world, 0.5, EventType::JointBroken).size(), 1U);
    ok(world.set_joint_enabled(joint, true));
    EXPECT_FALSE(ok(world.is_broken(joint)));
    EXPECT_EQ(run_and_collect(world, 0.5, EventType::JointBroken).size(), 1U);
    ok(world.set_joint_break_limits(joint, infinity, infinity));
    ok(world.set_joint_enabled(joint, true));
    run_for(world, 0.5);
    EXPECT_TRUE(near(position(world, weight), {0, 0, 0}, 1e-3F));
}

TEST(JointSleep, ASlowMotorStaysAwakeUntilItArrives) {
    const Motor creeping{.target_position = 0.1F, .stiffness = 100, .damping = 1000};
    for (const auto& [motor, end] : {std::pair{Motor::at_velocity(0.005F), 0.005F * 10},
                                     {creeping, 0.1F * (1 - std::exp(-1.0F))},
                                     {Motor::to_position(5, 0.06F), 0.01F * 10 * 10 / 2}}) {
        World world = make_weightless_world();
        const JointId slider = pin(world, JointType::Slider, add_cube(world), {}, {{.motor = motor}});
        EXPECT_TRUE(run_and_collect(world, 10, EventType::Sleep).empty());
        EXPECT_NEAR(ok(world.joint_position(slider)), end, 1e-3);
    }
}

TEST(JointSleep, ASlowLiftArrivesWithItsCargo) {
    World world = make_world();
    const BodyId crate = add_cube(world, {0, 1, 0});
    // It closes a fifth of the way each second, so it starts at 4 cm/s, and 12 kg hold it 1.2 mm short.
    const Motor creeping{.target_position = 0.2F, .stiffness = 1e5F, .damping = 5e5F};
    const JointId lift = pin(world, JointType::Slider, add_cube(world), {.axis = {0, 1, 0}}, {{.motor = creeping}});
    run_for(world, 10);
    EXPECT_NEAR(ok(world.joint_position(lift)), (0.2 - 12 * g / 1e5) * (1 - std::exp(-2.0)), 2e-3);
    run_for(world, 15);
    EXPECT_TRUE(asleep(world, crate));
}

TEST(JointSleep, ADampedPendulumSleepsOnlyAtTheBottom) {
    World world = make_world();
    const BodyId bob = ok(world.create_body({.shape = Sphere{0.1F}, .position = {0.3F, -2, 0}, .linear_damping = 1}));
    pin(world, JointType::Point, bob);
    run_for(world, 15);
    EXPECT_TRUE(asleep(world, bob));
    EXPECT_NEAR(position(world, bob).x, 0, 0.01);
}

TEST(JointSleep, TheDelayIsTheSameForAnyCollisionSteps) {
    for (const int steps : {1, 4}) {
        World world = make_world({.threads = 1, .clock = {.collision_steps = steps}});
        const BodyId cube = add_cube(world);
        pin(world, JointType::Fixed, cube);
        run_for(world, 0.45);
        EXPECT_FALSE(asleep(world, cube));
        run_for(world, 0.1);
        EXPECT_TRUE(asleep(world, cube));
    }
}

TEST(JointSleep, AHeldLoadSleepsThoughItsTargetIsSetOnEveryTick) {
    for (const Motor motor : {Motor::at_velocity(0), Motor::to_position(0.5F), Motor{0.5F, 0, 200, 60}}) {
        World world = make_world();
        const BodyId arm = add_cube(world, {1, 0, 0});
        const JointId hinge = pin(world, JointType::Hinge, arm, {.axis = {0, 0, 1}});
        world.set_tick_callback([&](World& ticking, double) { ok(ticking.set_joint_motor(hinge, motor)); });
        run_for(world, 4);
        EXPECT_TRUE(asleep(world, arm));
        EXPECT_NEAR(ok(world.joint_load(hinge)).torque.z, 6 * g * position(world, arm).x, 0.3);
    }
}

TEST(JointSleep, AChainWakesAsAWholeAndWithoutAJolt) {
    World world = make_world();
    const Chain chain = add_chain(world, 10);
    run_for(world, 3);
    ASSERT_TRUE(asleep(world, chain.links[0]));
    for (std::size_t i = 0; i < 10; ++i) {
        ok(world.set_joint_break_limits(chain.joints[i], 1.1F * g * static_cast<float>(10 - i), infinity));
    }
    run_for(world, 1);
    ASSERT_TRUE(asleep(world, chain.links[0]));
    ok(world.wake(chain.links.back()));
    EXPECT_EQ(run_and_collect(world, 1.0 / 60, EventType::Wake).size(), 10U);
    EXPECT_TRUE(run_and_collect(world, 1, EventType::JointBroken).empty());
}

TEST(JointSleep, ASleepingJointHoldsInTheTickOfAnImpact) {
    // With few and with many balls, as the search starts from the smaller side.
    for (const int balls : {1, 5}) {
        for (const int steps : {1, 4}) {
            World world = make_world({.threads = 1, .clock = {.collision_steps = steps}, .physics = {.gravity = {}}});
            const BodyId sign = add_cube(world, {}, 1);
            const JointId joint = pin(world, JointType::Fixed, sign);
            const BodyId bystander = add_cube(world, {0, -9, 0});
            pin(world, JointType::Fixed, bystander);
            run_for(world, 1);
            ASSERT_TRUE(asleep(world, sign));
            for (int i = 0; i < balls; ++i) {
                ok(world.create_body(
                    {.shape = Sphere{}, .position = {-3.1F, 3 * i, 0}, .linear_velocity = {10, 0, 0}, .mass = 2}));
            }
            for (int tick = 0; tick < 20; ++tick) {
                ok(world.step());
                ASSERT_LT(gap(world, joint), 0.02F);
            }
            EXPECT_FALSE(asleep(world, sign));
            EXPECT_TRUE(asleep(world, bystander));
        }
    }
}

TEST(JointSleep, AKinematicOrTeleportedBodyTakesItsSleepingLoadAlong) {
    World world = make_world();
    const BodyId crane = ok(world.create_body({.shape = Box{}, .motion = MotionType::Kinematic}));
    const BodyId load = add_cube(world, {0, -2, 0});
    ok(world.create_joint({.a = crane, .b = load}));
    run_for(world, 1);
    ASSERT_TRUE(asleep(world, load));
    ok(world.set_linear_velocity(crane, {0.01F, 0, 0}));
    run_for(world, 3);
    EXPECT_TRUE(near(position(world, load), {0.03F, -2, 0}, 1e-3F));
    ok(world.set_motion(crane, MotionType::Static));
    run_for(world, 1);
    ok(world.set_pose(crane, {{5, 0, 0}}));
    run_for(world, 0.5);
    EXPECT_TRUE(near(position(world, load), {5, -2, 0}, 1e-3F));
}

} // namespace
} // namespace sinew::test
