#include "heap.hpp"
#include "puppet.hpp"

namespace sinew::test {
namespace {

TEST(Footprint, OfAnEmptyWorldIsUnderFiveMegabytes) {
    if (resident_bytes() == 0) GTEST_SKIP() << "a sanitizer or an emulator hides it";
    constexpr int count = 1000;
    const std::int64_t before = resident_bytes();
    std::vector<World> worlds;
    for (int i = 0; i < count; ++i) ok(worlds.emplace_back(make_world({})).step());
    const std::int64_t each = (resident_bytes() - before) / count;
    RecordProperty("bytes", each);
    EXPECT_LT(each, 5'000'000);
}

TEST(Footprint, OfABodyIsAtMost256BytesOverJolts) {
    if (!on_jolt()) GTEST_SKIP() << "it would count what substep has in place of Jolt's own trees and arrays";
    // Arrays double as they grow. At a power of two, none has a part that is never touched.
    constexpr int count = 1 << 14;
    for (const bool asleep : {false, true}) {
        World world = make_weightless_world();
        ok(world.step());
        const Shape box = Box{};
        const std::int64_t before = allocated_bytes();
        for (int i = 0; i < count; ++i)
            ok(world.create_body({.shape = box, .position = {2 * (i % 128), 0, 2 * (i >> 7)}, .asleep = asleep}));
        run_for(world, 0.05);
        const std::int64_t each = (allocated_bytes() - before) / count;
        RecordProperty(asleep ? "asleep" : "awake", each);
        EXPECT_LE(each, 256) << (asleep ? "asleep" : "awake");
    }
}

/// Everything that has work in a tick, kept in motion.
void add_machinery(World& world) {
    const BodyId floor = add_floor(world);
    ok(world.create_force({.generator = GravityZone{.type = GravityType::Line,
                                                    .acceleration = 0.1F,
                                                    .points = {{0, -9, 0}, {90, -9, 0}},
                                                    .carrier = floor},
                           .volume = Volume{Sphere{200}}}));
    ok(world.create_body({.shape = Box{{90, 1, 9}}, .motion = MotionType::Static, .trigger = true}));
    for (int i = 0; i < 30; ++i) {
        ok(world.create_body({.shape = Box{},
                              .position = {3 + 2 * i, 0.5F, 0},
                              .continuous = i == 0,
                              .can_sleep = false,
                              .persist_events = true}));
    }
    const BodyId wheel = ok(world.create_body({.shape = Cylinder{}, .position = {0, 5, 9}}));
    ok(world.create_joint({.type = JointType::Hinge,
                           .a = the_world,
                           .b = wheel,
                           .placement = Anchor{{0, 5, 9}},
                           .controls = {{.motor = Motor::at_velocity(1)}}}));
    ok(world.create_force({Spring{.a = the_world, .b = wheel}}));
    ok(world.create_force({.generator = Buoyancy{.level = 0.2F}, .volume = Volume{Box{{20, 2, 2}}}}));
    ok(world.define_force("nothing", [](const ForceInput&) { return Wrench(); }));
    ok(world.create_force({CustomForce{"nothing"}}));
    const BodyId car = ok(world.create_body({.shape = Box{{2, 0.6F, 4}}, .position = {0, 0.7F, 60}}));
    ok(world.set_vehicle_input(ok(world.create_vehicle(car, ok(world.fit_vehicle(car)))), {.throttle = 1}));
    ok(world.set_environment(Environment::Windy));
    ok(world.create_cloth(
        {.vertices = {{3, 1.5F, 0}, {4, 1.5F, 0}, {3, 1.5F, 1}}, .triangles = {0, 2, 1}, .pinned = {0}}));
    ok(world.set_walk_velocity(ok(world.create_character({.position = {0, 0, 20}})), {1, 0, 0}));
}

TEST(SteadyTick, AllocatesNothing) {
    for (const auto& [threads, collision_steps] : {std::pair(1, 1), {3, 2}}) {
        Scene scene = ok(Scene::create(
            puppet(), on_tested_backend({.threads = threads, .clock = {.collision_steps = collision_steps}})));
        World& world = scene.world();
        add_machinery(world);
        ok(scene.play({.loop = true}));
        ok(scene.set_ragdoll(ok(scene.ragdolls()).at(0), {.mode = RagdollMode::Powered}));
        const BodyId lift =
            ok(world.create_body({.shape = Box{}, .motion = MotionType::Kinematic, .position = {0, 9, 30}}));
        const BodyId ball = ok(world.create_body({.shape = Sphere{}, .position = {0, 0.5F, -30}}));
        world.set_tick_callback([=](World& ticking, double) {
            ok(ticking.move_kinematic(lift, {{ticking.time(), 9, 30}}));
            ok(ticking.add_force(ball, {100, 0, 0}));
        });
        int heard = 0;
        world.set_event_listener([&](World&, const Event&) { ++heard; });
        run_ticks(scene, 90);

        heard = 0;
        const std::int64_t before = allocation_count();
        for (int frame = 0; frame < 60; ++frame) ok(scene.update(1.0 / 60));
        const std::int64_t made = allocation_count() - before;
        EXPECT_EQ(made, 0) << threads << " threads";
        EXPECT_GE(heard, 30 * 60);
    }
}

} // namespace
} // namespace sinew::test
