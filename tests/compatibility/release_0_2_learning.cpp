// A program written against release 0.2: articulations and batches of worlds.

#include <gtest/gtest.h>
#include <sinew/world_batch.hpp>

#include <array>

TEST(Release02Learning, AWheelIsDrivenAloneAndInABatch) {
    sinew::World world = sinew::World::create({.threads = 1}).value();
    const sinew::BodyId wheel = world.create_body({.shape = sinew::Sphere{}, .inertia = sinew::Inertia{}}).value();
    const sinew::JointId axle =
        world.create_joint({.type = sinew::JointType::Hinge, .a = sinew::the_world, .b = wheel}).value();
    const sinew::ArticulationDesc articulation{
        .actuators = {{.joint = axle, .axis = sinew::JointAxis::Main, .stiffness = 0, .damping = 0, .max_force = 9}},
        .bodies = {wheel},
        .contact_layers = sinew::LayerMask::all()};
    const std::array torques{2.0F};
    ASSERT_TRUE(sinew::drive_articulation(world, articulation, {}, torques));
    std::array<float, sinew::body_row_size> row{};
    ASSERT_TRUE(sinew::read_articulation(world, articulation, {.bodies = row}));

    sinew::WorldBatch batch = sinew::WorldBatch::create({&world}, articulation).value();
    std::array<float, 1> speed{};
    ASSERT_TRUE(
        batch.step({.ticks = 60, .targets = {}, .torques = torques, .reset = {}, .start = {}, .start_bodies = row},
                   {.positions = {}, .velocities = speed, .loads = {}, .bodies = {}, .contacts = {}}));
    EXPECT_NEAR(speed[0], 2, 0.01F);
}
