#include "vehicle_support.hpp"

namespace sinew::test {
namespace {

constexpr float corner_weight = car_mass * g / 4;
/// Four wheels of 1 kg m^2 and 0.33 m add I / r^2 each.
constexpr float rolling_mass = car_mass + 4 / (0.33F * 0.33F);

TEST(VehicleMechanics, SagIsWeightOverStiffnessForEveryCastAndTickRate) {
    for (const WheelCast cast : {WheelCast::Ray, WheelCast::Sphere, WheelCast::Cylinder}) {
        for (const double rate : {20.0, 120.0}) {
            World world = make_world({.threads = 1, .clock = {.fixed_dt = 1 / rate}});
            const BodyId floor = add_floor(world);
            VehicleDesc desc = plain_car();
            desc.cast = cast;
            const Car car(world, desc);
            car.drive({.brake = 1}, 4);
            const float sag = corner_weight / 30000;
            EXPECT_NEAR(car.place().y, 0.4F + 0.33F - sag, 1e-3) << static_cast<int>(cast) << " at " << rate;
            EXPECT_NEAR(car.wheel(2).compression, sag, 1e-3);
            EXPECT_NEAR(car.wheel(2).load, corner_weight, 0.01 * corner_weight);
            EXPECT_TRUE(near(car.wheel(0).pose.position, {0.85F, 0.33F, wheelbase / 2}, 5e-3F));
            EXPECT_TRUE(near(car.wheel(0).ground_point, {0.85F, 0, wheelbase / 2}, 5e-3F));
            EXPECT_EQ(car.wheel(0).ground_body, floor);
            EXPECT_TRUE(car.state().asleep);
        }
    }
}

TEST(VehicleMechanics, AccelerationIsForceOverMassAndMovesLoadBack) {
    World world = make_world();
    add_floor(world, road(1, 0.8F));
    const Car car(world, plain_car());
    car.drive({.throttle = 1}, 2);
    const float before = car.speed();
    run_for(world, 2);
    const float acceleration = 4 * 750 / rolling_mass;
    EXPECT_NEAR((car.speed() - before) / 2, acceleration, 0.005 * acceleration);
    const float transfer = car_mass * acceleration * car.place().y / wheelbase;
    EXPECT_NEAR(car.wheel(2).load - car.wheel(0).load, transfer, 0.1 * transfer);
    EXPECT_NEAR(car.place().x, 0, 5e-3);
    // The curve rises to the whole friction at a slip of 0.08.
    EXPECT_NEAR(car.wheel(2).slip_ratio, 0.08 * car.wheel(2).force.z / car.wheel(2).load, 1e-3);
}

TEST(VehicleMechanics, AnEngineGivesItsTorqueThroughItsGearUpToItsTopSpeed) {
    World world = make_world();
    add_floor(world, road(1, 0.8F));
    VehicleDesc desc = plain_car();
    for (WheelDesc& wheel : desc.wheels) wheel.drive_force = 0;
    desc.engine = Engine{.max_torque = 100, .max_speed = 400};
    desc.gearbox = {.gears = {3, 2}};
    desc.differentials = {{2, 3}};
    const Car car(world, desc);
    car.drive({.throttle = 1, .gear = 2}, 2);
    const float before = car.speed();
    run_for(world, 1);
    const float lever = 0.33F / (2 * 4);
    const float acceleration = 100 / lever / (rolling_mass + 0.15F / (lever * lever));
    EXPECT_NEAR(car.speed() - before, acceleration, 0.01 * acceleration);
    run_for(world, 9);
    EXPECT_NEAR(car.speed(), 400 * lever, 0.01 * 400 * lever);
    EXPECT_NEAR(ok(world.vehicle_state(car.vehicle)).engine_speed, 400, 4);
}

TEST(VehicleMechanics, LockedWheelsStopItInVSquaredOverTwoMuG) {
    const MaterialRef ice = ok(MaterialLibrary().find("Ice"));
    for (const auto& [ground, speed] : {std::pair(ice, 6.0F), {road(1, 0.8F), 25.0F}}) {
        World world = make_world();
        add_floor(world, ground);
        const Car car(world, plain_car());
        car.drive({.brake = 1}, 1);
        ok(world.set_linear_velocity(car.body, {0, 0, speed}));
        run_for(world, 0.5);
        EXPECT_EQ(car.wheel(0).slip_ratio, -1);
        EXPECT_EQ(*car.wheel(0).ground_material, *ground);
        run_for(world, 15);
        const float distance = speed * speed / (2 * ground->dynamic_friction * g);
        EXPECT_NEAR(car.place().z, distance, 0.02 * distance);
        EXPECT_TRUE(car.state().asleep);
    }
}

TEST(VehicleMechanics, FrictionFollowsItsCurveAndTheTyresMaterial) {
    World world = make_world();
    add_floor(world, road(0.4F, 0.4F));
    VehicleDesc desc = plain_car();
    desc.longitudinal_curve = {{0, 0}, {0.1F, 1}, {1, 0.5F}};
    for (WheelDesc& wheel : desc.wheels) wheel.material = road(0.8F, 0.8F);
    const Car car(world, desc);
    car.drive({.brake = 1}, 1);
    ok(world.set_linear_velocity(car.body, {0, 0, 20}));
    run_for(world, 2);
    EXPECT_NEAR(car.speed(), 20 - 2 * 0.5F * 0.6F * g, 0.1);
}

TEST(VehicleMechanics, SoftGroundSlowsItByItsRollingFriction) {
    World world = make_world();
    add_floor(world, Material{.rolling_friction = 0.1F});
    const Car car(world, plain_car());
    run_for(world, 1);
    ok(world.set_linear_velocity(car.body, {0, 0, 10}));
    run_for(world, 1);
    const float before = car.speed();
    run_for(world, 1);
    EXPECT_NEAR(before - car.speed(), 0.1F * car_mass * g / rolling_mass, 0.02);
}

TEST(VehicleMechanics, ASlowTurnHasTheRadiusWheelbaseOverTanSteer) {
    for (const float steer : {1.0F, -0.4F}) {
        World world = make_world();
        add_floor(world, road(1, 0.8F));
        VehicleDesc desc = plain_car();
        desc.max_speed = 1.5F;
        const Car car(world, desc);
        car.drive({.throttle = 0.5F, .steer = steer}, 4);
        const float radius = wheelbase / std::tan(0.5F * steer);
        EXPECT_NEAR(car.speed() / car.state().angular_velocity.y, radius, 0.01 * std::abs(radius));
        EXPECT_NEAR(car.wheel(0).steer_angle, std::atan(wheelbase / (radius - 0.85F)), 1e-4);
        EXPECT_NEAR(car.speed(), 1.5, 0.05);
    }
}

TEST(VehicleMechanics, AParkedCarHoldsOnTwentyDegreesAndSleepsWhicheverWayIsDown) {
    for (const glm::quat frame : {no_rotation, turn(2, {1, 0.3F, 0.5F})}) {
        for (const float heading : {0.0F, 0.8F, pi / 2}) {
            World world = make_world({.threads = 1, .physics = {.gravity = frame * glm::vec3(0, -g, 0)}});
            const glm::quat slope = frame * turn(20 * degree, {1, 0, 0});
            ok(world.create_body({.shape = Plane{}, .motion = MotionType::Static, .rotation = slope}));
            BodyDesc chassis = car_body;
            chassis.position = slope * glm::vec3(0, 0.58F, 0);
            chassis.rotation = slope * turn(heading, {0, 1, 0});
            const Car car(world, VehicleLayout::Car, chassis);
            car.drive({.handbrake = 1}, 4);
            EXPECT_TRUE(car.state().asleep) << heading;
            EXPECT_TRUE(near(car.place(), chassis.position, 0.1F)) << heading;

            ok(world.set_can_sleep(car.body, false));
            const glm::vec3 parked = car.place();
            run_for(world, 5);
            EXPECT_TRUE(near(car.place(), parked, 2e-3F)) << heading;
        }
    }
}

TEST(VehicleMechanics, CargoDoesNotDragAParkedCarDownASlope) {
    World world = make_world({.threads = 1, .physics = {.allow_sleep = false}});
    const glm::quat slope = turn(20 * degree, {1, 0, 1});
    ok(world.create_body(
        {.shape = Plane{}, .motion = MotionType::Static, .rotation = slope, .material = road(1, 0.8F)}));
    BodyDesc chassis = car_body;
    chassis.position = slope * chassis.position;
    chassis.rotation = slope;
    const Car car(world, plain_car(), chassis);
    ok(world.create_body({.shape = Box{{1, 0.2F, 1}},
                          .position = slope * glm::vec3(0, 1, 0),
                          .rotation = slope,
                          .material = road(2, 2),
                          .mass = 500}));
    car.drive({.brake = 1}, 4);
    const glm::vec3 parked = car.place();
    run_for(world, 5);
    EXPECT_TRUE(near(car.place(), parked, 1e-3F));
    glm::vec3 borne(0);
    for (const WheelState& wheel : ok(world.wheel_states(car.vehicle))) borne += wheel.force;
    EXPECT_TRUE(near(borne, {0, (car_mass + 500) * g, 0}, 20));
}

TEST(VehicleMechanics, AntiRollBarsAddTheirStiffnessInRoll) {
    for (const float bar : {0.0F, 15000.0F}) {
        World world = make_world();
        add_floor(world, road(1, 0.8F));
        VehicleDesc desc = plain_car();
        desc.anti_roll_bars = {{0, 1, bar}, {2, 3, bar}};
        const Car car(world, desc);
        world.set_tick_callback([&](World&, double) { ok(world.add_torque(car.body, {0, 0, 2000})); });
        car.drive({.brake = 1}, 4);
        // Its weight, above the ground that it rolls about, helps the torque.
        const float stiffness = 4 * (30000 + 2 * bar) * 0.85F * 0.85F - car_mass * g * car.place().y;
        EXPECT_NEAR(-car.up().x, 2000 / stiffness, 0.05 * 2000 / stiffness);
    }
}

TEST(VehicleMechanics, ALockedDifferentialPullsWithTheWheelThatGrips) {
    const auto speed_after_a_second = [](float locking_torque) {
        World world = make_world();
        add_floor(world, road(1, 0.8F));
        VehicleDesc desc = plain_car();
        for (WheelDesc& wheel : desc.wheels) wheel.drive_force = 0;
        desc.wheels[2].grip = 0;
        desc.engine = Engine{.max_torque = 50, .max_speed = 2000, .inertia = 0};
        desc.gearbox = {.gears = {3}};
        desc.differentials = {{2, 3, 1, locking_torque}};
        const Car car(world, desc);
        run_for(world, 1);
        car.drive({.throttle = 1}, 1);
        return car.speed();
    };
    const float whole = 50 * 12 / 0.33F / rolling_mass;
    EXPECT_NEAR(speed_after_a_second(0), whole / 2, 0.03 * whole);
    EXPECT_NEAR(speed_after_a_second(infinity), whole, 0.03 * whole);
}

TEST(VehicleMechanics, TheFittedCarShiftsTurnsHardBrakesAndReverses) {
    World world = make_world();
    add_floor(world, ok(MaterialLibrary().find("Concrete")));
    const Car car(world, VehicleLayout::Car);
    car.drive({.throttle = 1}, 10);
    EXPECT_GT(car.speed(), 100 / 3.6);
    EXPECT_GE(car.gear(), 3);
    EXPECT_NEAR(car.place().x, 0, 0.1);
    for (const float steer : {1.0F, -1.0F, 0.0F}) {
        for (int tick = 0; tick < 120; ++tick) {
            car.drive({.throttle = 0.5F, .steer = steer}, 1 / 60.0);
            ASSERT_GT(car.up().y, 0.95);
            ASSERT_GT(car.speed(), 0.8F * glm::length(car.state().linear_velocity)) << "it spins";
        }
    }
    car.drive({.throttle = -1}, 8);
    EXPECT_EQ(car.gear(), -1);
    EXPECT_LT(car.speed(), -5);
    car.drive({.brake = 1}, 6);
    EXPECT_TRUE(car.state().asleep);
}

TEST(VehicleMechanics, AMotorcycleStandsAndLeansByVSquaredOverRG) {
    World world = make_world();
    add_floor(world, road(0.8F, 0.6F));
    const Car bike(
        world, VehicleLayout::Motorcycle,
        {.shape = Box{{0.4F, 0.6F, 1.9F}}, .position = {0, 0.65F, 0}, .rotation = turn(0.3F, {0, 0, 1}), .mass = 220});
    bike.drive({.brake = 1}, 4);
    EXPECT_NEAR(bike.up().y, 1, 1e-3);
    EXPECT_TRUE(bike.state().asleep);

    VehicleDesc desc = ok(world.vehicle_desc(bike.vehicle));
    desc.max_speed = 12;
    ok(world.set_vehicle(bike.vehicle, desc));
    bike.drive({.throttle = 1}, 4);
    for (const float steer : {0.05F, -1.0F}) {
        bike.drive({.throttle = 1, .steer = steer}, 4);
        const float lean = std::acos(bike.up().y);
        EXPECT_NEAR(lean, std::atan(bike.speed() * std::abs(bike.state().angular_velocity.y) / g), 0.03);
        EXPECT_GT(bike.state().angular_velocity.y * steer, 0);
        EXPECT_GT(glm::cross(bike.state().linear_velocity, bike.up()).y * steer, 0) << "it leans inwards";
    }
    EXPECT_NEAR(std::acos(bike.up().y), desc.lean_control->max_lean, 0.02);
}

TEST(VehicleMechanics, TracksRunAsOneAndTurnItOnTheSpot) {
    World world = make_world();
    add_floor(world);
    const Car tank(world, VehicleLayout::Tracked, {.shape = Box{{3, 1, 6}}, .position = {0, 0.9F, 0}, .mass = 20000});
    tank.drive({.steer = 1}, 3);
    const VehicleDesc desc = ok(world.vehicle_desc(tank.vehicle));
    EXPECT_EQ(tank.wheel(0).spin, tank.wheel(8).spin);
    EXPECT_NEAR((tank.wheel(1).spin - tank.wheel(0).spin) * desc.wheels[0].radius, desc.skid_steering->speed, 0.1);
    // Skidding makes it slower than the tracks alone would say.
    const float unslipped = desc.skid_steering->speed / 3;
    EXPECT_GT(tank.state().angular_velocity.y, 0.4 * unslipped);
    EXPECT_LT(tank.state().angular_velocity.y, unslipped);
    EXPECT_TRUE(near(tank.place(), {0, 0.9F, 0}, 0.2F));
    tank.drive({.throttle = 1}, 4);
    EXPECT_GT(tank.speed(), 8);
    EXPECT_NEAR(tank.state().angular_velocity.y, 0, 0.01);
}

TEST(VehicleMechanics, ThrustersAndTheGyroFollowNewtonAndDampenersStopIt) {
    World world = make_weightless_world();
    VehicleDesc desc{.thrusters = {{.position = {0, 0, -2}, .max_force = 2400},
                                   {.position = {0, 0, 2}, .rotation = turn(pi, {0, 1, 0}), .max_force = 2400}},
                     .gyro_torque = {0, 0, 100}};
    const Car ship(world, desc);
    ship.drive({.throttle = 0.5F, .roll = 1}, 2);
    EXPECT_TRUE(near(ship.state().linear_velocity, {0, 0, 2 * 1200 / car_mass}, 1e-2F));
    const float inertia = car_mass * (1.7F * 1.7F + 0.5F * 0.5F) / 12;
    EXPECT_TRUE(near(ship.state().angular_velocity, {0, 0, 2 * 100 / inertia}, 1e-2F));
    EXPECT_NEAR(ok(world.thruster_states(ship.vehicle))[0].force, 1200, 1);

    desc.linear_dampeners = desc.angular_dampeners = true;
    ok(world.set_vehicle(ship.vehicle, desc));
    ship.drive({}, 6);
    EXPECT_TRUE(ship.state().asleep);

    desc.thrusters[0].max_gimbal = 0.2F;
    ok(world.set_vehicle(ship.vehicle, desc));
    ok(world.set_pose(ship.body, {}));
    ship.drive({.throttle = 1, .steer = 1}, 1 / 60.0);
    const float yaw_inertia = car_mass * (1.7F * 1.7F + 4 * 4) / 12;
    EXPECT_NEAR(ship.state().angular_velocity.y * 60, 2 * 2400 * std::sin(0.2F) / yaw_inertia, 0.01);
}

TEST(VehicleMechanics, AHovercraftSettlesWhereItsEnergyBearsItsWeight) {
    World world = make_world();
    const BodyId floor = add_floor(world);
    VehicleDesc desc{.linear_dampeners = true, .angular_dampeners = true};
    for (const WheelDesc& corner : plain_car().wheels)
        desc.thrusters.push_back({corner.position, turn(-pi / 2, {1, 0, 0}), 0, 6000, 0.25F});
    BodyDesc chassis = car_body;
    chassis.rotation = turn(0.1F, {1, 0, 1});
    const Car craft(world, desc, chassis);
    run_for(world, 8);
    EXPECT_NEAR(craft.place().y - 0.4F, 0.75F * 6000 / corner_weight, 0.01);
    EXPECT_NEAR(craft.up().y, 1, 1e-4);
    craft.drive({.throttle = 1}, 2);
    EXPECT_GT(craft.speed(), 2);
    craft.drive({}, 8);
    EXPECT_TRUE(craft.state().asleep);
    ok(world.destroy_body(floor));
    run_for(world, 1);
    EXPECT_NEAR(craft.state().linear_velocity.y, -g, 0.05);
}

} // namespace
} // namespace sinew::test
