#include "arm.hpp"

#include <array>

namespace sinew::test {
namespace {

TEST(Articulations, ATorqueAcceleratesAWheel) {
    World world = make_weightless_world();
    const ArticulationDesc wheel = add_arm(world, JointType::Hinge, {});
    // The first call gives the axis a motor, and the later ones change it.
    for (const float torque : {1.0F, -3.0F, 0.0F}) {
        const Readings before = read(world, wheel);
        ok(drive_articulation(world, wheel, {}, std::array{torque}));
        run_for(world, 1);
        const Readings after = read(world, wheel);
        const float acceleration = torque / bob_inertia;
        EXPECT_NEAR(after.velocities[0], before.velocities[0] + acceleration, 0.01F);
        EXPECT_NEAR(after.positions[0], before.positions[0] + before.velocities[0] + acceleration / 2, 0.06F);
        EXPECT_NEAR(after.loads[0], torque, 0.01F);
        EXPECT_NEAR(after.bodies[10], after.velocities[0], 1e-4F);
    }
}

TEST(Articulations, AForceIsBoundedAndAcceleratesASlider) {
    World world = make_weightless_world();
    const ArticulationDesc slider = add_arm(world, JointType::Slider, {}, {.max_force = 4});
    ok(drive_articulation(world, slider, {}, std::array{100.0F}));
    run_for(world, 1);
    const Readings after = read(world, slider);
    EXPECT_NEAR(after.velocities[0], 4 / bob_mass, 0.01F);
    EXPECT_NEAR(after.positions[0], 4 / bob_mass / 2, 0.02F);
    EXPECT_NEAR(after.loads[0], 4, 0.01F);
    EXPECT_NEAR(after.bodies[0], after.positions[0], 1e-4F);
    EXPECT_NEAR(after.bodies[7], after.velocities[0], 1e-4F);
}

TEST(Articulations, DampingBoundsTheSpeedOfATorque) {
    World world = make_weightless_world();
    const ArticulationDesc wheel = add_arm(world, JointType::Hinge, {}, {.damping = 0.5F});
    ok(drive_articulation(world, wheel, {}, std::array{2.0F}));
    run_for(world, 1);
    EXPECT_NEAR(read(world, wheel).velocities[0], 4 * (1 - std::exp(-0.5F / bob_inertia)), 0.02F);
}

TEST(Articulations, AWeakSpringTakesNothingFromALargeTorque) {
    World world = make_weightless_world();
    const ArticulationDesc wheel = add_arm(world, JointType::Hinge, {}, {.stiffness = 0.01F, .damping = 0.5F});
    ok(drive_articulation(world, wheel, {}, std::array{2.0F}));
    run_for(world, 1);
    EXPECT_NEAR(read(world, wheel).velocities[0], 4 * (1 - std::exp(-0.5F / bob_inertia)), 0.03F);
}

TEST(Articulations, AServoSagsUnderAWeightUnlessATorqueBearsIt) {
    World world = make_world();
    const ArticulationDesc arm = add_arm(world, JointType::Hinge, {0, 0, 1}, {.stiffness = 200, .damping = 40});
    ok(drive_articulation(world, arm, std::array{0.5F}, {}));
    run_for(world, 3);
    Readings held = read(world, arm);
    const float weight_torque = bob_mass * g * std::cos(held.positions[0]);
    EXPECT_NEAR(held.loads[0], -weight_torque, 0.1F);
    EXPECT_NEAR(held.positions[0], 0.5F + weight_torque / 200, 0.003F);

    ok(drive_articulation(world, arm, std::array{0.5F}, std::array{-bob_mass * g * std::cos(0.5F)}));
    run_for(world, 3);
    held = read(world, arm);
    EXPECT_NEAR(held.positions[0], 0.5F, 0.003F);
    EXPECT_NEAR(held.velocities[0], 0, 0.003F);
}

TEST(Articulations, TheLoadsOfABallJointAreThoseOfItsOwnAxes) {
    World world = make_world();
    const ArticulationDesc arm = add_arm(world, JointType::ConeTwist, {1, 0, 0.3F}, {.stiffness = 200, .damping = 40});
    const std::array targets{0.4F, 0.8F, -0.6F};
    ok(drive_articulation(world, arm, targets, {}));
    run_for(world, 4);
    const Readings held = read(world, arm);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        EXPECT_NEAR(held.loads[axis], 200 * (targets[axis] - held.positions[axis]), 0.3F) << axis;
        EXPECT_EQ(held.positions[axis], ok(world.joint_position(arm.actuators[0].joint, arm.actuators[axis].axis)));
    }
    EXPECT_GT(std::abs(held.loads[2]), 5);
}

TEST(Articulations, ALimitThatStopsATorqueLeavesNoLoad) {
    World world = make_weightless_world();
    const ArticulationDesc wheel = add_arm(world, JointType::Hinge, {}, {.damping = 1});
    ok(world.set_joint_limit(wheel.actuators[0].joint, Limit{-1, 0.5F}));
    ok(drive_articulation(world, wheel, {}, std::array{3.0F}));
    run_for(world, 2);
    EXPECT_NEAR(read(world, wheel).positions[0], 0.5F, 0.01F);
    EXPECT_NEAR(read(world, wheel).loads[0], 0, 0.02F);
}

TEST(Articulations, ATorqueWakesAndTurnsAFirstBody) {
    World world = make_weightless_world();
    const BodyId wheel = ok(world.create_body({.shape = Sphere{}, .inertia = Inertia{glm::vec3(2)}}));
    const ArticulationDesc axle{{{ok(world.create_joint({.type = JointType::Hinge, .a = wheel, .b = the_world}))}}};
    ok(drive_articulation(world, axle, {}, {}));
    run_for(world, 2);
    ASSERT_TRUE(asleep(world, wheel));
    ok(drive_articulation(world, axle, {}, std::array{1.0F}));
    run_for(world, 1);
    EXPECT_NEAR(ok(world.body_state(wheel)).angular_velocity.x, -0.5F, 0.01F);
}

TEST(Articulations, ContactFlagsHeedLayersAndIgnoreTriggers) {
    World world = make_world();
    add_floor(world);
    ok(world.create_body({.shape = Box{glm::vec3(50)}, .motion = MotionType::Static, .trigger = true}));
    ArticulationDesc balls;
    for (const float height : {0.5F, 1.5F, 9.0F})
        balls.bodies.push_back(ok(world.create_body({.shape = Sphere{0.5F}, .position = {0, height, 0}})));
    run_for(world, 0.1);
    EXPECT_EQ(read(world, balls).contacts, (std::vector<std::uint8_t>{1, 1, 0}));
    balls.contact_layers = {Layer::Static};
    EXPECT_EQ(read(world, balls).contacts, (std::vector<std::uint8_t>{1, 0, 0}));
}

TEST(Articulations, BadInputIsNamedAndChangesNothing) {
    World world = make_world();
    const ArticulationDesc arm = add_arm(world, JointType::ConeTwist, {});
    const JointId hinge = add_arm(world, JointType::Hinge, {5, 0, 0}).actuators[0].joint;
    const std::uint64_t hash = world.hash();
    const auto drive_with = [&](const Actuator& extra) {
        ArticulationDesc longer = arm;
        longer.actuators.push_back(extra);
        return drive_articulation(world, longer, {}, std::array{1.0F, 1.0F, 1.0F, 1.0F});
    };
    using enum ErrorCode;
    EXPECT_TRUE(fails(drive_articulation(world, arm, std::array{1.0F}, {}), InvalidArgument, "must have 3"));
    EXPECT_TRUE(fails(drive_articulation(world, arm, {}, std::array{1.0F, 1.0F, NAN}), InvalidArgument, "torques[2]"));
    EXPECT_TRUE(fails(drive_with({}), InvalidHandle, "actuators[3]"));
    EXPECT_TRUE(fails(drive_with({hinge, JointAxis::TurnY}), InvalidState, "no control on this axis"));
    EXPECT_TRUE(fails(drive_with({.joint = hinge, .stiffness = -1}), InvalidArgument, "stiffness"));
    EXPECT_TRUE(fails(drive_with({arm.actuators[0].joint, JointAxis::TurnX}), InvalidArgument, "the same axis"));
    EXPECT_EQ(world.hash(), hash);
    std::array<float, 2> few{};
    EXPECT_TRUE(fails(read_articulation(world, arm, {.loads = few}), InvalidArgument, "`loads` has 2"));
}

} // namespace
} // namespace sinew::test
