#include "support.hpp"

namespace sinew::test {
namespace {

constexpr glm::vec3 far_off{64, -32, 128};

/// One of everything that has a place, each apart from the others.
World make_fair() {
    World world = make_world();
    add_floor(world);
    const auto ball = [&](glm::vec3 at) { return ok(world.create_body({.shape = Sphere{0.3F}, .position = at})); };
    const auto field = [&](const Generator& generator, glm::vec3 at) {
        ok(world.create_force({.generator = generator, .bodies = std::vector{ball(at)}}));
    };
    ok(world.create_joint(
        {.type = JointType::Point, .a = the_world, .b = ball({1, 5, 0}), .placement = Anchor{{0, 5, 0}}}));
    ok(world.create_joint(
        {.type = JointType::Point, .a = ball({1, 5, 3}), .b = the_world, .placement = Anchor{{0, 5, 3}}}));
    ok(world.create_force({Spring{.a = the_world, .b = ball({5, 4, 0}), .point_a = {5, 5, 0}, .stiffness = 900}}));
    field(PointGravity{.center = {10, 12, 0}}, {10, 10, 0});
    field(Buoyancy{.level = 3, .density = 2000}, {15, 3, 0});
    field(Vortex{.center = {20, 0, 1}}, {20, 10, 0});
    field(Explosion{.center = {25, 9, 0}, .impulse = 500, .duration = 1}, {25, 10, 0});
    field(Wind{.turbulence = 20, .gust_size = 7, .density = 20}, {30, 10, 0});
    ball({35, 10, 0});
    ok(world.create_force({.generator = DirectionalField{{0, g, 1}}, .volume = Volume{Box{{3, 3, 3}}, {{35, 10, 0}}}}));
    ok(world.set_walk_velocity(ok(world.create_character({.position = {0, 0, 10}})), {1, 0, 0}));
    return world;
}

TEST(OriginShift, LeavesTheMotionAsItWouldHaveBeen) {
    World still = make_fair();
    World shifted = make_fair();
    for (World* world : {&still, &shifted}) {
        run_for(*world, 0.25);
        const BodyId lift = ok(world->create_body({.motion = MotionType::Kinematic}));
        ok(world->move_kinematic(lift, {{0, 1, 0}}));
    }
    ok(shifted.shift_origin(far_off));
    EXPECT_EQ(shifted.origin(), (std::array<double, 3>{64, -32, 128}));
    for (World* world : {&still, &shifted}) run_for(*world, 0.75);
    for (std::size_t body = 0; body < still.poses().size(); ++body)
        EXPECT_TRUE(near(shifted.poses()[body].position + far_off, still.poses()[body].position, 2e-3F)) << body;
}

TEST(OriginShift, WakesNothingRaisesNothingAndDelaysNoSleep) {
    const auto tick_of_sleep = [](bool shifts) {
        World world = make_world();
        add_floor(world);
        ok(world.create_body({.shape = Box{{4, 4, 4}}, .motion = MotionType::Static, .trigger = true}));
        const BodyId box = ok(world.create_body({.shape = Box{}, .position = {0, 0.5F, 0}}));
        const BodyId hung = ok(world.create_body({.shape = Box{}, .position = {9, 5, 0}}));
        ok(world.create_joint({.a = the_world, .b = hung, .placement = Anchor{{9, 5, 0}}}));
        while (!asleep(world, box) && world.tick_count() < 200) {
            if (shifts) ok(world.shift_origin({1, 0, 0}));
            ok(world.step());
        }
        const std::uint64_t tick = world.tick_count();
        run_for(world, 1);
        ok(world.shift_origin(far_off));
        ok(world.step());
        EXPECT_TRUE(world.events().empty());
        EXPECT_EQ(world.statistics().awake_bodies, 0U);
        EXPECT_EQ(ok(world.touching(box)).size(), 2U);
        EXPECT_EQ(ok(world.cast_ray({.origin = position(world, box) + glm::vec3(0, 3, 0)})).value().body, box);
        return tick;
    };
    EXPECT_EQ(tick_of_sleep(true), tick_of_sleep(false));
}

TEST(OriginShift, FromFarAwayStillSavesAndRollsBack) {
    World world = make_weightless_world();
    ok(world.create_body({.shape = Box{},
                          .position = {30000.3F, 0, 0},
                          .rotation = turn(1, {1, 2, 3}),
                          .center_of_mass = glm::vec3(0.123F, 0.2F, 0),
                          .asleep = true}));
    const Snapshot before = ok(world.snapshot());
    const std::uint64_t hash = world.hash();
    ok(world.shift_origin({30000, 0, 0}));
    World other = make_world();
    EXPECT_TRUE(ok(other.restore(ok(Snapshot::from_bytes(ok(ok(world.snapshot()).to_bytes()))))).exact);
    EXPECT_EQ(other.hash(), world.hash());
    EXPECT_EQ(other.origin()[0], 30000);
    ok(world.restore(before));
    EXPECT_EQ(world.hash(), hash);
    EXPECT_EQ(world.origin()[0], 0);
    EXPECT_TRUE(ok(world.cast_ray({.origin = {30000.3F, 5, 0}})));
}

TEST(OriginShift, MovesEventsAndTheBoundsThatWereSet) {
    World world = make_world({.threads = 1, .physics = {.bounds_min = {-1e6F, -50, -1e6F}}});
    add_floor(world);
    ok(world.create_body({.shape = Sphere{0.5F}, .position = {0, 0.5F, 0}}));
    ok(world.step());
    ok(world.shift_origin(far_off));
    ASSERT_EQ(world.events().size(), 1U);
    EXPECT_TRUE(near(world.events()[0].contact.point, -far_off, 0.01F));
    EXPECT_EQ(world.physics_settings().bounds_min, glm::vec3(-1e6F, -18, -1e6F));
}

TEST(OriginShift, ThatGoesTooFarChangesNothing) {
    World world = make_world();
    ok(world.create_body({.motion = MotionType::Static, .position = {-9e8F, 0, 0}}));
    const std::uint64_t hash = world.hash();
    EXPECT_TRUE(fails(world.shift_origin({9e8F, 0, 0}), ErrorCode::InvalidArgument, "body 0"));
    EXPECT_TRUE(fails(world.shift_origin({infinity, 0, 0}), ErrorCode::InvalidArgument, "the offset"));
    EXPECT_EQ(world.hash(), hash);
}

} // namespace
} // namespace sinew::test
