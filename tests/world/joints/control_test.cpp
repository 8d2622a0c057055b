#include "joint_support.hpp"

// What each type leaves free, and its limits, springs and motors.

namespace sinew::test {
namespace {

TEST(JointTypes, EachLeavesItsOwnAxesFree) {
    const std::array<std::pair<JointType, std::string_view>, 6> free_axes{{{JointType::Fixed, "......"},
                                                                           {JointType::Point, "...xyz"},
                                                                           {JointType::Hinge, "...x.."},
                                                                           {JointType::Slider, "x....."},
                                                                           {JointType::ConeTwist, "...xyz"},
                                                                           {JointType::SixDof, "xyzxyz"}}};
    for (const auto& [type, pattern] : free_axes) {
        for (int i = 0; i < 6; ++i) {
            SCOPED_TRACE(testing::Message() << "type " << static_cast<int>(type) << ", axis " << i);
            World world = make_weightless_world();
            const BodyId cube = add_cube(world);
            const JointId joint = pin(world, type, cube);
            glm::vec3 speed(0);
            speed[i % 3] = 1;
            ok(i < 3 ? world.set_linear_velocity(cube, speed) : world.set_angular_velocity(cube, speed));
            run_for(world, 0.5);
            const float share = pattern[static_cast<std::size_t>(i)] == '.' ? 0 : 1;
            EXPECT_NEAR(ok(world.joint_position(joint, static_cast<JointAxis>(i))), share / 2, 1e-3);
            EXPECT_NEAR(ok(world.joint_velocity(joint, static_cast<JointAxis>(i))), share, 1e-3);
        }
    }
}

TEST(JointTypes, APendulumHasItsPeriod) {
    for (const JointType type : {JointType::Point, JointType::Hinge, JointType::ConeTwist, JointType::Distance}) {
        World world = make_world();
        const glm::vec3 start = turn(5 * degree, {0, 0, 1}) * glm::vec3(0, -2, 0);
        const BodyId bob = ok(world.create_body({.shape = Sphere{0.05F}, .position = start}));
        Anchor anchor{.axis = {0, 0, 1}};
        if (type == JointType::Distance) anchor.point_b = start;
        pin(world, type, bob, anchor);
        std::vector<double> crossings;
        for (float before = start.x; world.time() < 13;) {
            ok(world.step());
            const float x = position(world, bob).x;
            if (before > 0 && x <= 0) crossings.push_back(world.time() - x / (x - before) / 60);
            before = x;
        }
        ASSERT_EQ(crossings.size(), 5U);
        EXPECT_NEAR((crossings[4] - crossings[0]) / 4, 2 * pi * std::sqrt(2 / g), 0.01);
    }
}

TEST(JointTypes, AJointKeepsMomentum) {
    World world = make_weightless_world();
    const BodyId light = add_cube(world, {0, 0, 0}, 1);
    const BodyId heavy = add_cube(world, {2, 0, 0}, 3);
    ok(world.create_joint({.type = JointType::Hinge, .a = light, .b = heavy, .placement = Anchor{{1, 0, 0}}}));
    ok(world.add_impulse(light, {1, 2, 3}));
    run_for(world, 2);
    EXPECT_TRUE(near(velocity(world, light) + 3.0F * velocity(world, heavy), {1, 2, 3}, 1e-3F));
}

TEST(JointLimits, AMotorStopsAtEitherEndOfAHingeRange) {
    for (const auto& [low, high] : {std::pair{20.0F, 80.0F}, {0, 270}, {-200, -100}, {-10, 345}, {-720, 400}}) {
        SCOPED_TRACE(low);
        World world = make_weightless_world();
        const JointId hinge = pin(world, JointType::Hinge, add_cube(world, {1, 0, 0}), {.axis = {0, 1, 0}},
                                  {{.limit = Limit{low * degree, high * degree}}});
        for (const auto& [speed, end] : {std::pair{8.0F, high}, {-8, low}}) {
            ok(world.set_joint_motor(hinge, Motor::at_velocity(speed, 2000)));
            run_for(world, 3);
            EXPECT_NEAR(ok(world.joint_position(hinge)) / degree, end, 0.1);
            EXPECT_NEAR(ok(world.joint_velocity(hinge)), 0, 1e-3);
        }
    }
}

TEST(JointLimits, APositionMotorReaches260DegreesAndNoFurtherThanTheLimit) {
    World world = make_world();
    const JointId hinge = pin(world, JointType::Hinge, add_cube(world, {0.5F, 0, 0}), {.axis = {0, 0, 1}},
                              {{.limit = Limit{0, 270 * degree}, .motor = Motor::to_position(260 * degree)}});
    run_for(world, 2);
    EXPECT_NEAR(ok(world.joint_position(hinge)) / degree, 260, 1);
    ok(world.set_joint_motor(hinge, Motor::to_position(350 * degree)));
    run_for(world, 2);
    EXPECT_NEAR(ok(world.joint_position(hinge)) / degree, 270, 0.1);
}

TEST(JointLimits, AStartOutsideThemEndsAtTheNearestEndWithNoSpeed) {
    for (const auto& [axis, about, end] :
         {std::tuple{TurnX, glm::vec3(1, 0, 0), 0.4F}, {TurnX, {-1, 0, 0}, -0.4F}, {SwingOfX, {0, 1, 1}, 0.8F}}) {
        World world = make_weightless_world();
        const BodyId cube = ok(world.create_body({.shape = Box{}, .rotation = turn(2.5F, about)}));
        const JointId joint =
            ok(world.create_joint({.type = JointType::ConeTwist,
                                   .a = the_world,
                                   .b = cube,
                                   .placement = JointFrames{},
                                   .controls = {{TurnX, Limit{-0.4F, 0.4F}}, {SwingOfX, Limit{.max = 0.8F}}}}));
        run_for(world, 0.25);
        EXPECT_NEAR(ok(world.joint_position(joint, axis)), end, 1e-3);
        EXPECT_TRUE(near(ok(world.body_state(cube)).angular_velocity, {0, 0, 0}, 1e-3F));
    }
}

TEST(JointLimits, ARopeIsSlackUntilItsLengthIsReached) {
    World world = make_world();
    const BodyId cube = add_cube(world);
    pin(world, JointType::Distance, cube, {}, {{.limit = Limit{0, 3}}});
    run_for(world, 0.5);
    EXPECT_NEAR(velocity(world, cube).y, -g / 2, 1e-3);
    run_for(world, 1);
    EXPECT_TRUE(near(position(world, cube), {0, -3, 0}, 1e-3F));
}

TEST(JointLimits, AConeHoldsTheSwingAndLeavesTheTwistToItsOwnLimit) {
    World world = make_world();
    const BodyId arm = add_cube(world, {1, 0, 0});
    const JointId joint =
        pin(world, JointType::ConeTwist, arm, {},
            {{SwingOfX, Limit{.max = 30 * degree}}, {.limit = Limit{-1, 1}, .motor = Motor::at_velocity(2, 20)}});
    ok(world.set_angular_damping(arm, 10));
    run_for(world, 6);
    EXPECT_NEAR(position(world, arm).x, std::cos(30 * degree), 2e-3);
    EXPECT_NEAR(ok(world.joint_position(joint)), 1, 2e-3);
}

TEST(JointLimits, ASoftOneGivesWayByLoadOverStiffness) {
    World world = make_world();
    const Limit soft{.min = -0.5F, .max = 0.5F, .stiffness = 600, .damping = 100};
    const JointId slider = pin(world, JointType::Slider, add_cube(world), {.axis = {0, 1, 0}}, {{.limit = soft}});
    const BodyId wheel = add_cube(world, {5, 0, 0});
    const JointId hinge = pin(world, JointType::Hinge, wheel, {{5, 0, 0}}, {{.limit = soft}});
    world.set_tick_callback([&](World& ticking, double) { ok(ticking.add_torque(wheel, {60, 0, 0})); });
    run_for(world, 3);
    EXPECT_NEAR(ok(world.joint_position(slider)), -0.5 - 6 * g / 600, 1e-3);
    EXPECT_NEAR(ok(world.joint_position(hinge)), 0.5 + 60.0 / 600, 1e-3);
}

TEST(JointLimits, ASoftRoundLimitLeavesTheHardOnesOfItsAxesInForce) {
    World world = make_world();
    const AxisControl tether{Distance, Limit{0, 0, 60, 30}};
    const JointId stopped = pin(world, JointType::SixDof, add_cube(world), {}, {tether, {MoveY, Limit{-0.2F, 1}}});
    const JointId locked =
        pin(world, JointType::SixDof, add_cube(world, {5, 0, 0}), {{5, 0, 0}}, {tether, {MoveY, Limit{0, 0}}});
    const JointId loose =
        pin(world, JointType::SixDof, add_cube(world, {9, 0, 0}), {{9, 0, 0}}, {tether, {MoveY, Limit{-5, 5}}});
    run_for(world, 5);
    EXPECT_NEAR(ok(world.joint_position(stopped, MoveY)), -0.2, 1e-3);
    EXPECT_NEAR(ok(world.joint_position(locked, MoveY)), 0, 1e-3);
    EXPECT_NEAR(ok(world.joint_position(loose, MoveY)), -6 * g / 60, 0.01);
}

TEST(JointSprings, SagIsWeightOverStiffnessOrInAccelerationModeTheSameForAnyMass) {
    for (const float mass : {2.0F, 20.0F}) {
        for (const JointType type : {JointType::Slider, JointType::Distance}) {
            for (const DriveMode mode : {DriveMode::Force, DriveMode::Acceleration}) {
                World world = make_world();
                const BodyId cube = add_cube(world, {0, -1, 0}, mass);
                pin(world, type, cube, {.axis = {0, -1, 0}, .point_b = glm::vec3(0, -1, 0)},
                    {{.spring = JointSpring{1, 400, 60, mode}}});
                run_for(world, 5);
                EXPECT_NEAR(position(world, cube).y, -1 - (mode == DriveMode::Force ? mass : 1) * g / 400, 3e-3);
            }
        }
    }
}

TEST(JointSprings, ATorsionSpringHasItsPeriod) {
    World world = make_world({.threads = 1, .clock = {.fixed_dt = 1.0 / 240}});
    const BodyId wheel = add_cube(world);
    const JointId hinge = pin(world, JointType::Hinge, wheel, {}, {{.spring = JointSpring{.stiffness = pi * pi}}});
    ok(world.set_angular_velocity(wheel, {pi, 0, 0}));
    run_for(world, 0.5);
    EXPECT_NEAR(ok(world.joint_position(hinge)), 1, 0.02);
    run_for(world, 1.5);
    EXPECT_NEAR(ok(world.joint_position(hinge)), 0, 0.01);
}

TEST(JointMotors, DampingClosesInOnTheSpeedAtARateThatTheModeDecides) {
    // About the hinge the door has 1 + 6 x 1^2 kg m^2.
    for (const auto& [mode, rate] : {std::pair{DriveMode::Force, 1.0F / 7}, {DriveMode::Acceleration, 1}}) {
        World world = make_weightless_world();
        const JointId hinge = pin(world, JointType::Hinge, add_cube(world, {0, 1, 0}), {},
                                  {{.motor = Motor{.target_velocity = 1, .damping = 1, .mode = mode}}});
        run_for(world, 1);
        EXPECT_NEAR(ok(world.joint_velocity(hinge)), 1 - std::exp(-rate), 0.01);
    }
}

TEST(JointMotors, APositionAndAVelocityTargetAddUp) {
    World world = make_weightless_world();
    const Motor motor{.target_position = 1, .target_velocity = 2, .stiffness = 200, .damping = 50};
    const JointId slider = pin(world, JointType::Slider, add_cube(world), {}, {{.motor = motor}});
    run_for(world, 3);
    EXPECT_NEAR(ok(world.joint_position(slider)), 1 + 50.0 * 2 / 200, 2e-3);
}

TEST(JointMotors, TheForceLimitBoundsTheAcceleration) {
    for (const Motor motor : {Motor::at_velocity(100, 12), Motor::to_position(100, 12)}) {
        World world = make_weightless_world();
        const JointId slider = pin(world, JointType::Slider, add_cube(world), {}, {{.motor = motor}});
        run_for(world, 1);
        EXPECT_NEAR(ok(world.joint_velocity(slider)), 12.0 / 6, 1e-3);
    }
}

TEST(JointMotors, EverySignedAxisOfASixDofTakesOne) {
    World world = make_weightless_world();
    const std::array targets{1.0F, -2.0F, 0.5F, 0.4F, -0.6F, 0.8F};
    const BodyId cube = add_cube(world);
    const JointId joint = pin(world, JointType::SixDof, cube);
    for (std::size_t i = 0; i < 6; ++i) {
        ok(world.set_joint_motor(joint, Motor::to_position(targets[i]), static_cast<JointAxis>(i)));
    }
    run_for(world, 1);
    EXPECT_TRUE(near(position(world, cube), {1, -2, 0.5F}, 1e-3F));
    const glm::quat q = ok(world.pose(cube)).rotation;
    EXPECT_TRUE(near(2.0F * glm::vec3(std::atan(q.x / q.w), std::atan(q.y / q.w), std::atan(q.z / q.w)),
                     {0.4F, -0.6F, 0.8F}, 1e-3F));
}

TEST(JointMotors, ThreeOnAConeTwistReachASwingAfterATwist) {
    for (const glm::vec3 target : {glm::vec3(0.5F, 0.3F, -0.4F), {-2.8F, 1.5F, 1.2F}, {3, -1.7F, 0}}) {
        World world = make_weightless_world();
        const BodyId rod = ok(world.create_body({.shape = Box{{1, 0.04F, 0.04F}}, .position = {0.5F, 0, 0}}));
        pin(world, JointType::ConeTwist, rod, {},
            {{.axis = TurnX, .motor = Motor::to_position(target.x)},
             {.axis = TurnY, .motor = Motor::to_position(target.y)},
             {.axis = TurnZ, .motor = Motor::to_position(target.z)}});
        run_for(world, 0.5);
        const glm::quat swing = glm::normalize(glm::quat::wxyz(1, 0, std::tan(target.y / 2), std::tan(target.z / 2)));
        const glm::quat wanted = swing * turn(target.x, {1, 0, 0});
        for (const glm::vec3 axis : {glm::vec3(1, 0, 0), {0, 1, 0}}) {
            EXPECT_TRUE(near(ok(world.pose(rod)).rotation * axis, wanted * axis, 1e-3F));
        }
    }
}

TEST(JointMotors, AHingeCountsWholeTurns) {
    World world = make_weightless_world();
    const JointId hinge = pin(world, JointType::Hinge, add_cube(world), {}, {{.motor = Motor::at_velocity(10)}});
    run_for(world, 3);
    EXPECT_NEAR(ok(world.joint_position(hinge)), 30, 0.01);
    ok(world.set_joint_motor(hinge, Motor::to_position(-3 * pi, 100)));
    run_for(world, 12);
    EXPECT_NEAR(ok(world.joint_position(hinge)), -3 * pi, 0.01);
}

TEST(JointMotors, OneWithNoLimitTakesTheShortWayAcrossAHalfTurn) {
    World world = make_weightless_world();
    const BodyId cube = ok(world.create_body({.shape = Box{}, .rotation = turn(-3, {0, 1, 0})}));
    const JointId joint = ok(world.create_joint({.type = JointType::SixDof,
                                                 .a = the_world,
                                                 .b = cube,
                                                 .placement = JointFrames{},
                                                 .controls = {{.axis = TurnY, .motor = Motor::to_position(pi)}}}));
    for (int tick = 0; tick < 60; ++tick) {
        ok(world.step());
        ASSERT_GT(ok(world.joint_position(joint, Angle)), 2.99F);
    }
    EXPECT_NEAR(ok(world.joint_position(joint, Angle)), pi, 1e-3);
}

TEST(JointMotors, ControlsCanBeRetunedAndRemovedWhileTheBodySleeps) {
    World world = make_world();
    const BodyId cube = add_cube(world);
    const JointId slider = pin(world, JointType::Slider, cube, {.axis = {0, 1, 0}}, {{.limit = Limit{-1, 1}}});
    const auto settles_at = [&](float height) {
        run_for(world, 3);
        EXPECT_NEAR(position(world, cube).y, height, 3e-3);
        EXPECT_TRUE(asleep(world, cube));
    };
    settles_at(-1);
    ok(world.set_joint_limit(slider, Limit{-2, 1}));
    settles_at(-2);
    ok(world.set_joint_spring(slider, JointSpring{0, 600, 100}));
    settles_at(-6 * g / 600);
    ok(world.set_joint_motor(slider, Motor::at_velocity(2)));
    settles_at(1);
    ok(world.set_joint_motor(slider, {}));
    ok(world.set_joint_spring(slider, {}));
    settles_at(-2);
    ok(world.set_joint_limit(slider, {}));
    run_for(world, 1);
    EXPECT_NEAR(velocity(world, cube).y, -g, 1e-3);
}

} // namespace
} // namespace sinew::test
