#include "vehicle_support.hpp"

#include <sinew/debug_draw.hpp>
#include <sinew/scene.hpp>

namespace sinew::test {
namespace {

const BodyDesc deck{.shape = Box{{8, 0.4F, 12}}, .motion = MotionType::Static, .position = {0, -0.2F, 0}};

BodyId add_deck(World& world, MotionType motion, std::optional<float> mass = {}) {
    BodyDesc desc = deck;
    desc.motion = motion;
    desc.mass = mass;
    return ok(world.create_body(desc));
}

TEST(VehicleGround, AParkedCarSleepsUnderAGenerator) {
    World world = make_world();
    add_floor(world);
    ok(world.create_force({.generator = DirectionalField{{0, -2, 0}}}));
    const Car car(world, plain_car());
    car.drive({.brake = 1}, 4);
    EXPECT_TRUE(car.state().asleep);
}

TEST(VehicleGround, AParkedCarWakesToRideAPlatformAndFallsWithoutIt) {
    World world = make_world();
    const BodyId platform = add_deck(world, MotionType::Kinematic);
    const Car car(world, plain_car());
    car.drive({.brake = 1}, 3);
    ASSERT_TRUE(car.state().asleep);
    car.drive({.brake = 1}, 0.1);
    EXPECT_TRUE(car.state().asleep) << "the same input wakes nothing";

    for (const glm::vec3 speed : {glm::vec3(0.005F, 0, 0), glm::vec3(1, 0.5F, -1)}) {
        ok(world.set_linear_velocity(platform, speed));
        run_for(world, 3);
        EXPECT_TRUE(near(car.state().linear_velocity, speed, 2e-3F));
        EXPECT_NEAR(car.speed(), 0, 2e-3);
    }
    ok(world.set_linear_velocity(platform, {0, 0, 0}));
    run_for(world, 4);
    ASSERT_TRUE(car.state().asleep);
    const Snapshot parked = ok(Snapshot::from_bytes(ok(ok(world.snapshot()).to_bytes())));
    for (int way = 0; way < 3; ++way) {
        ok(world.restore(parked));
        ok(way == 0   ? world.destroy_body(platform)
           : way == 1 ? world.set_enabled(platform, false)
                      : world.set_pose(platform, {{0, -99, 0}}));
        run_for(world, 0.5);
        EXPECT_NEAR(car.state().linear_velocity.y, -g / 2, 0.01) << way;
        EXPECT_FALSE(car.wheel(0).ground_body);
    }
}

TEST(VehicleGround, AConveyorCarriesIt) {
    World world = make_world();
    ok(world.set_surface_velocity(add_deck(world, MotionType::Static), {0.5F, 0, 0}));
    const Car car(world, plain_car());
    car.drive({.brake = 1}, 3);
    EXPECT_TRUE(near(car.state().linear_velocity, {0.5F, 0, 0}, 5e-3F));
}

TEST(VehicleGround, WheelsWeighOnTheirGroundAndPushItBack) {
    World world = make_world();
    const BodyId floor = add_floor(
        world, Material{.static_friction = 0, .dynamic_friction = 0, .friction_combine = CombineMode::Minimum});
    ok(world.set_pose(floor, {{0, -0.4F, 0}}));
    const BodyId raft = add_deck(world, MotionType::Dynamic, 600);
    const Car car(world, plain_car());
    ok(world.set_can_sleep(raft, false));
    car.drive({.brake = 1}, 4);
    EXPECT_TRUE(car.state().asleep);
    EXPECT_NEAR(ok(world.contact_impulse(raft, floor)).y * 60, (600 + car_mass) * g, 0.01 * car_mass * g);
    car.drive({.throttle = 0.5F}, 1);
    EXPECT_GT(car.state().linear_velocity.z, 1);
    EXPECT_NEAR(velocity(world, raft).z, -2 * car.state().linear_velocity.z, 0.02);
}

TEST(VehicleGround, LightPlanksBearItAndAllSleep) {
    World world = make_world();
    add_floor(world);
    std::vector<BodyId> planks;
    for (const float x : {0.85F, -0.85F})
        planks.push_back(
            ok(world.create_body({.shape = Box{{0.5F, 0.06F, 4}}, .position = {x, 0.03F, 0}, .mass = 15})));
    const Car car(world, plain_car());
    car.drive({.brake = 1}, 5);
    EXPECT_NEAR(car.wheel(0).compression, car_mass * g / 4 / 30000, 2e-3);
    EXPECT_EQ(car.wheel(0).ground_body, planks[0]);
    EXPECT_TRUE(car.state().asleep && asleep(world, planks[0]));
    car.drive({.throttle = 0.5F}, 4);
    EXPECT_GT(car.place().z, 8);
    EXPECT_TRUE(near(position(world, planks[1]), {-0.85F, 0.03F, 0}, 0.3F));
}

TEST(VehicleGround, WheelsPassThroughWhatTheChassisWould) {
    for (int way = 0; way < 5; ++way) {
        World world = make_world();
        const BodyId floor = add_floor(world);
        const BodyId mat = ok(world.create_body({.shape = Box{{9, 0.1F, 9}},
                                                 .motion = MotionType::Static,
                                                 .trigger = way == 0,
                                                 .layer = Layer::Water,
                                                 .query_only = way == 1,
                                                 .one_way = {0, way == 2 ? -1 : 0, 0}}));
        const Car car(world, plain_car());
        ok(world.set_pair_ignored(car.body, mat, way == 3));
        ok(world.set_layers_collide(Layer::Water, Layer::Dynamic, way != 4));
        ok(world.step());
        EXPECT_EQ(car.wheel(0).ground_body, floor) << way;
    }
}

TEST(VehicleGround, AShapeMeetsAKerbWithItsRimAndTheStopsTakeADrop) {
    World world = make_world();
    add_floor(world);
    const BodyId kerb =
        ok(world.create_body({.shape = Box{{9, 0.2F, 1}}, .motion = MotionType::Static, .position = {0, 0, 1.95F}}));
    VehicleDesc desc = plain_car();
    const Car car(world, desc);
    ok(world.step());
    EXPECT_NE(car.wheel(0).ground_body, kerb);
    desc.cast = WheelCast::Cylinder;
    ok(world.set_vehicle(car.vehicle, desc));
    ok(world.step());
    EXPECT_EQ(car.wheel(0).ground_body, kerb);
    EXPECT_NEAR(car.wheel(0).ground_normal.z, -0.15 / 0.33, 0.05);

    ok(world.set_pose(car.body, {{0, 4, -9}}));
    float lowest = infinity;
    for (int tick = 0; tick < 120; ++tick) {
        ok(world.step());
        lowest = std::min(lowest, car.place().y);
    }
    // A backend with substeps brakes over the whole tick, and so goes up to half a tick's way further.
    EXPECT_NEAR(lowest, 0.4F + 0.33F - 0.25F, on_jolt() ? 0.01 : std::sqrt(2 * g * 3.5) / 120);
}

TEST(VehicleLife, BadDescriptionsAndInputsNameTheCause) {
    using enum ErrorCode;
    World world = make_world();
    const BodyId body = ok(world.create_body(car_body));
    const auto refused = [&](std::string_view words, const auto& spoil) {
        VehicleDesc desc = ok(world.fit_vehicle(body));
        spoil(desc);
        return fails(world.create_vehicle(body, desc), InvalidArgument, words);
    };
    EXPECT_TRUE(refused("wheels[2]: radius is 0", [](VehicleDesc& it) { it.wheels[2].radius = 0; }));
    EXPECT_TRUE(refused("the gearbox has no gears", [](VehicleDesc& it) { it.gearbox.gears.clear(); }));
    EXPECT_TRUE(refused("gears[1]", [](VehicleDesc& it) { it.gearbox.gears[1] = 9; }));
    EXPECT_TRUE(refused("drives no wheel", [](VehicleDesc& it) { it.differentials.clear(); }));
    EXPECT_TRUE(refused("there are 3 wheels", [](VehicleDesc& it) { it.wheels.pop_back(); }));
    EXPECT_TRUE(refused("lateral_curve must start", [](VehicleDesc& it) { it.lateral_curve = {{0.1F, 1}}; }));
    EXPECT_TRUE(refused("thrusters[0]: it needs", [](VehicleDesc& it) { it.thrusters.resize(1); }));
    EXPECT_TRUE(fails(world.fit_vehicle(ok(world.create_body({}))), InvalidArgument, "no shape"));

    const VehicleId car = ok(world.create_vehicle(body, ok(world.fit_vehicle(body))));
    EXPECT_TRUE(fails(world.create_vehicle(body, {}), InvalidState, "has a vehicle already"));
    EXPECT_TRUE(fails(world.set_vehicle_input(car, {.throttle = NAN}), InvalidArgument, "throttle"));
    EXPECT_TRUE(fails(world.set_vehicle_input(car, {.gear = 6}), InvalidArgument, "gear is 6"));
    ok(world.destroy_body(body));
    EXPECT_TRUE(fails(world.vehicle_state(car), InvalidHandle, "no longer exists"));
}

void add_traffic(World& world, bool backwards) {
    add_floor(world);
    std::vector<BodyId> bodies;
    for (int i = 0; i < 40; ++i) {
        BodyDesc desc = car_body;
        desc.position.x = 5.0F * static_cast<float>(i);
        bodies.push_back(ok(world.create_body(desc)));
    }
    if (backwards) std::ranges::reverse(bodies);
    for (const BodyId body : bodies) {
        const VehicleId car =
            ok(world.create_vehicle(body, ok(world.fit_vehicle(body, static_cast<VehicleLayout>(body.index() % 3)))));
        ok(world.set_vehicle_input(car, {.throttle = 1, .steer = body.index() % 2 == 0 ? 0.6F : -0.3F}));
    }
}

TEST(VehicleLife, NeitherThreadsNorTheOrderOfCreationChangeABit) {
    World first = make_world();
    World second = make_world({.threads = 3});
    add_traffic(first, false);
    add_traffic(second, true);
    run_for(first, 2);
    run_for(second, 2);
    EXPECT_EQ(first.hash(), second.hash());
    EXPECT_FALSE(ok(first_difference(ok(first.snapshot()), ok(second.snapshot()))));

    ok(second.set_vehicle_input(second.vehicles().back(), {}));
    EXPECT_NE(first.hash(), second.hash());
    EXPECT_EQ(ok(first_difference(ok(first.snapshot()), ok(second.snapshot())))->field, "vehicle.input.throttle");
}

TEST(VehicleLife, WheelsFollowTheOriginAndAreDrawnBetweenTicks) {
    World world = make_world();
    add_floor(world);
    const Car car(world, plain_car());
    car.drive({.throttle = 1}, 1);
    const WheelState before = car.wheel(0);
    ok(world.shift_origin({10, 0, 20}));
    EXPECT_TRUE(near(car.wheel(0).ground_point, before.ground_point - glm::vec3(10, 0, 20), 1e-4F));

    const Pose from = car.wheel(0).pose;
    ok(world.update(1.5 / 60));
    const Pose drawn = ok(world.interpolated_wheel_poses(car.vehicle))[0];
    EXPECT_TRUE(near(drawn.position, (from.position + car.wheel(0).pose.position) / 2.0F, 1e-4F));
    EXPECT_NEAR(glm::angle(glm::normalize(glm::conjugate(from.rotation) * drawn.rotation)), car.wheel(0).spin / 120,
                2e-3);

    DebugLists lists;
    ok(debug_draw(world, {.forces = true}, lists));
    ASSERT_EQ(lists.lines.size(), 2U * 4);
    EXPECT_TRUE(near(lists.lines[1].position - lists.lines[0].position, car.wheel(0).force / car_mass * 0.05F, 1e-3F));
}

/// The left wheels hang under a node that is turned, mirrored and scaled.
SceneDesc car_scene() {
    SceneDesc desc{.nodes = {{"Car", {}, {car_body.position, turn(0.5F, {0, 1, 0})}},
                             {"Left", 0, {{}, turn(pi, {0, 0, 1}), {-2, 2, 2}}}},
                   .bodies = {{0, {.shape = car_body.shape, .mass = car_mass}}, {{}, deck}},
                   .cues = {{0.5, VehicleCue{0, {.throttle = 0.5F, .steer = 0.5F}}}},
                   .vehicles = {{.node = 0, .vehicle = plain_car(), .wheel_nodes = {2, 3, 4, 5}}}};
    for (const WheelDesc& wheel : plain_car().wheels) {
        const bool left = wheel.position.x > 0;
        desc.nodes.push_back(
            {"", left ? 1 : 0, {left ? wheel.position * glm::vec3(0.5F, -0.5F, 0.5F) : wheel.position}});
    }
    return desc;
}

TEST(VehicleScene, ACueDrivesItAndItsNodesFollowItsWheelsThroughARollback) {
    Scene scene = ok(Scene::create(car_scene(), on_tested_backend({.threads = 1})));
    World& world = scene.world();
    const VehicleId car = ok(world.vehicle_of(scene.body_of(0)));
    const auto run = [&](int ticks) {
        for (; ticks > 0; --ticks) ok(scene.step());
        const std::vector<WheelState> wheels = ok(world.wheel_states(car));
        for (NodeIndex i = 0; i < 4; ++i) {
            const glm::mat4 matrix = ok(scene.interpolated_matrix(2 + i));
            EXPECT_TRUE(near(glm::vec3(matrix[3]), wheels[i].pose.position, 1e-4F)) << i;
            EXPECT_TRUE(near(glm::normalize(glm::vec3(matrix[2])), wheels[i].pose.rotation * glm::vec3(0, 0, 1), 1e-4F))
                << i;
        }
        return scene.hash();
    };
    run(20);
    const Snapshot early = ok(world.snapshot());
    const std::uint64_t later = run(70);
    EXPECT_NEAR(ok(world.vehicle_state(car)).speed, 1.2, 0.1);
    ok(world.restore(ok(Snapshot::from_bytes(ok(early.to_bytes())))));
    run(0);
    EXPECT_EQ(run(70), later);

    ok(scene.set_instance_enabled(first_instance, false));
    const float spin = ok(world.wheel_states(car))[0].spin;
    run(10);
    EXPECT_EQ(ok(world.wheel_states(car))[0].spin, spin);
    ok(scene.despawn(first_instance));
    EXPECT_TRUE(world.vehicles().empty());

    SceneDesc spoilt = car_scene();
    spoilt.vehicles[0].wheel_nodes[1] = 0;
    EXPECT_TRUE(fails(Scene::create(spoilt), ErrorCode::InvalidArgument, "is not below"));
}

} // namespace
} // namespace sinew::test
