// A program written against release 0.2: vehicles.

#include <gtest/gtest.h>
#include <sinew/scene.hpp>
#include <sinew/sinew.hpp>

TEST(Release02Vehicles, AFittedCarDrives) {
    sinew::World world = sinew::World::create().value();
    const sinew::BodyId floor =
        world.create_body({.shape = sinew::Plane{}, .motion = sinew::MotionType::Static}).value();
    const sinew::BodyId body =
        world.create_body({.shape = sinew::Box{{1.8F, 0.6F, 4}}, .position = {0, 0.6F, 0}, .mass = 1000}).value();
    const sinew::VehicleId car =
        world.create_vehicle(body, world.fit_vehicle(body, sinew::VehicleLayout::Car).value()).value();
    sinew::VehicleDesc desc = world.vehicle_desc(car).value();
    desc.cast = sinew::WheelCast::Sphere;
    desc.thrusters = {sinew::ThrusterDesc{.max_force = 100}};
    ASSERT_TRUE(world.set_vehicle(car, desc));
    ASSERT_TRUE(world.set_vehicle_input(car, sinew::VehicleInput{.throttle = 1}));
    for (int tick = 0; tick < 60; ++tick) ASSERT_TRUE(world.step());

    const sinew::VehicleState state = world.vehicle_state(car).value();
    const sinew::WheelState wheel = world.wheel_states(car).value().at(3);
    const sinew::ThrusterState thruster = world.thruster_states(car).value().at(0);
    EXPECT_GT(state.speed, 2);
    EXPECT_EQ(wheel.ground_body, floor);
    EXPECT_EQ(thruster.force, 100);
    EXPECT_NEAR(world.interpolated_wheel_poses(car).value().at(3).position.z, wheel.pose.position.z, 1e-5);
    EXPECT_EQ(world.vehicle_input(car)->throttle, 1);
    EXPECT_EQ(world.vehicles(), std::vector{car});
    EXPECT_EQ(world.vehicle_of(world.vehicle_body(car).value()), car);
    ASSERT_TRUE(world.destroy_vehicle(car));
    EXPECT_FALSE(world.contains(car));
}

TEST(Release02Vehicles, ASceneDescribesOneAndCuesIt) {
    const sinew::SceneVehicleDesc rocket{.node = 0, .vehicle = {.thrusters = {{.max_force = 60}}}};
    sinew::Scene scene = sinew::Scene::create({.nodes = {{}},
                                               .bodies = {{0, {.mass = 1}}},
                                               .cues = {{0, sinew::VehicleCue{0, {.throttle = 1}}}},
                                               .vehicles = {rocket}})
                             .value();
    ASSERT_TRUE(scene.step());
    EXPECT_NEAR(scene.world().body_state(scene.body_of(0))->linear_velocity.z, 1, 1e-5);
}
