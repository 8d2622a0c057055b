#include "force_support.hpp"

#include <atomic>
#include <cstdlib>

namespace {
std::atomic<long> allocations = 0;
}

// NOLINTBEGIN(cppcoreguidelines-no-malloc): these count what the library allocates.
void* operator new(std::size_t size) {
    ++allocations;
    if (void* memory = std::malloc(std::max<std::size_t>(size, 1))) return memory;
    throw std::bad_alloc();
}
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocations;
    return std::malloc(std::max<std::size_t>(size, 1));
}
void operator delete(void* memory) noexcept {
    std::free(memory);
}
void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}
// NOLINTEND(cppcoreguidelines-no-malloc)

namespace sinew::test {
namespace {

using Sleep = AtRate;
INSTANTIATE_TEST_SUITE_P(Hz, Sleep, rates, testing::PrintToStringParamName());

BodyId add_crate(World& world, float x) {
    return ok(world.create_body({.shape = Box{}, .position = {x, 0.5F, 0}}));
}

TEST_P(Sleep, WeakFieldKeepsAFreeBodyGoingEvenInsideATrigger) {
    World world = in_space();
    ok(world.create_body({.shape = Box{{9, 9, 9}}, .motion = MotionType::Static, .trigger = true}));
    const BodyId ball = add_ball(world);
    add(world, DirectionalField{{0.001F, 0, 0}});
    run_for(world, 10);
    EXPECT_NEAR(velocity(world, ball).x, 0.01, 1e-5);
}

TEST_P(Sleep, WeakTorqueKeepsAFreeBodyTurning) {
    World world = in_space();
    const BodyId ball = add_ball(world, {0, 0, 0}, 10);
    add(world, ConstantForce{.torque = {0, 0.002F, 0}});
    run_for(world, 10);
    EXPECT_NEAR(spin(world, ball).y, 0.02, 1e-4);
}

TEST_P(Sleep, SlowTerminalSpeedIsNotRest) {
    World world = in_space();
    const BodyId ball = add_ball(world);
    add(world, DirectionalField{{0.05F, 0, 0}});
    add(world, Drag{.linear = 5});
    run_for(world, 5);
    EXPECT_NEAR(velocity(world, ball).x, 0.01, 1e-4);
}

TEST_P(Sleep, BodiesInBalanceSleep) {
    World world = on_earth();
    const BodyId hovering = add_ball(world, {0, 0, 0}, 3, {1, 0, 0});
    const BodyId on_rails =
        ok(world.create_body({.shape = Box{}, .position = {0, 0, 5}, .gravity_factor = 0, .locks = {.move_y = true}}));
    add(world, DirectionalField{{0, g, 0}});
    add(world, Drag{.linear = 6});
    run_for(world, 5);
    EXPECT_TRUE(asleep(world, hovering));
    EXPECT_TRUE(asleep(world, on_rails));
}

TEST_P(Sleep, BodiesOnTheGroundOrOnAJointSleepInASteadyField) {
    World world = on_earth();
    add_floor(world);
    const BodyId crate = add_crate(world, 0);
    const BodyId sign = add_ball(world, {0, 5, 0});
    ok(world.create_joint({.a = the_world, .b = sign}));
    add(world, DirectionalField{{1, -2, 0}});
    ok(world.set_environment(Environment::Windy));
    run_for(world, 2);
    EXPECT_TRUE(asleep(world, crate));
    EXPECT_TRUE(asleep(world, sign));
}

TEST(Waking, SteadyFieldIsNotEvaluatedForSleepers) {
    World world = make_world();
    add_floor(world);
    const BodyId crate = add_crate(world, 0);
    int calls = 0;
    ok(world.define_force("count", [&](const ForceInput&) {
        ++calls;
        return Wrench{.force = {1, 0, 0}};
    }));
    const CustomForce count{"count"};
    add(world, count);
    ok(world.create_force({.generator = count, .bodies = std::vector{crate}}));
    ok(world.create_force({.generator = count, .volume = Volume{Sphere{3}}}));
    ok(world.step());
    EXPECT_EQ(calls, 3);
    ASSERT_TRUE(settles(world, crate, 2));
    calls = 0;
    run_for(world, 1);
    EXPECT_EQ(calls, 0);

    ok(world.create_force({.generator = count, .keeps_awake = true}));
    EXPECT_FALSE(settles(world, crate, 2));
}

TEST(Waking, EveryChangeWakesOnlyThoseThatItAffects) {
    World world = make_world();
    add_floor(world);
    const BodyId first = add_crate(world, 0);
    const BodyId second = add_crate(world, 10);
    const BodyId bystander = add_crate(world, 20);
    using Awake = std::vector<BodyId>;
    const auto woken = [&] {
        Awake awake;
        for (const BodyId body : {first, second, bystander}) {
            if (!asleep(world, body)) awake.push_back(body);
        }
        run_for(world, 1.5);
        return awake;
    };
    woken();
    ForceDesc desc{.generator = DirectionalField{{1, 0, 0}}, .volume = Volume{Sphere{2}}};
    const ForceId field = ok(world.create_force(desc));
    EXPECT_EQ(woken(), Awake{first});
    ok(world.set_force(field, desc));
    EXPECT_EQ(woken(), Awake{});
    desc.volume->pose.position.x = 10;
    ok(world.set_force(field, desc));
    EXPECT_EQ(woken(), (Awake{first, second}));
    ok(world.set_force_strength(field, 2));
    EXPECT_EQ(woken(), Awake{second});
    ok(world.set_force_enabled(field, false));
    EXPECT_EQ(woken(), Awake{second});
    ok(world.set_force_strength(field, 1));
    EXPECT_EQ(woken(), Awake{});
    ok(world.set_force_enabled(field, true));
    EXPECT_EQ(woken(), Awake{second});
    ok(world.destroy_force(field));
    EXPECT_EQ(woken(), Awake{second});
    add(world, Vortex{.swirl = 0.1F});
    add(world, Buoyancy{.level = -5});
    EXPECT_EQ(woken(), Awake{first});
}

TEST(Waking, BodyWokenByALaterGeneratorStillFeelsTheEarlierOnes) {
    World world = make_world();
    add(world, DirectionalField{{0, g, 0}});
    const BodyId ball = add_ball(world, {1, 0, 0});
    add(world, Explosion{.impulse = 1, .duration = 1});
    ok(world.put_to_sleep(ball));
    ok(world.step());
    EXPECT_GT(velocity(world, ball).x, 0);
    EXPECT_NEAR(velocity(world, ball).y, 0, 1e-5);
}

TEST_P(Sleep, ChainOfSpringsSleepsWakesAndFollowsAsOne) {
    World world = on_earth();
    const BodyId hook = ok(world.create_body({.motion = MotionType::Kinematic}));
    std::vector<BodyId> links{hook};
    for (int i = 1; i <= 3; ++i) {
        links.push_back(add_ball(world, {0, static_cast<float>(-2 * i), 0}));
        add(world, Spring{.a = links[links.size() - 2], .b = links.back(), .rest_length = 2, .damping = 6});
    }
    const float length = 6 + 6 * g / 100;
    run_for(world, 20);
    for (const BodyId link : links) EXPECT_TRUE(asleep(world, link));
    EXPECT_NEAR(position(world, links.back()).y, -length, 0.002);

    ok(world.set_linear_velocity(hook, {0, 0.1F, 0}));
    ok(world.step());
    EXPECT_FALSE(asleep(world, links.back()));
    EXPECT_NEAR(velocity(world, links.back()).y, 0, 0.005);
    run_for(world, 2);
    ok(world.set_linear_velocity(hook, {0, 0, 0}));
    run_for(world, 20);
    EXPECT_TRUE(asleep(world, links.back()));
    EXPECT_NEAR(position(world, links.back()).y, position(world, hook).y - length, 0.002);
}

TEST(Waking, WeakPullOnOneEndOfASpringTowsTheSleepingOther) {
    World world = make_weightless_world();
    const BodyId tug = add_ball(world);
    const BodyId barge = add_ball(world, {-3, 0, 0});
    add(world, Spring{.a = tug, .b = barge, .rest_length = 3, .damping = 10});
    ASSERT_TRUE(settles(world, barge, 2));
    ok(world.create_force({.generator = ConstantForce{{0.002F, 0, 0}}, .bodies = std::vector{tug}}));
    run_for(world, 10);
    EXPECT_NEAR(velocity(world, barge).x, 0.01, 2e-4);
}

TEST(SteadyTick, AllocatesNothing) {
    World world = make_weightless_world();
    const BodyId a = add_ball(world, {0, 0, 0}, 1e4F);
    const BodyId b = add_ball(world, {3, 0, 0}, 1e4F);
    ok(world.define_force("nudge", [](const ForceInput&) { return Wrench{.force = {10, 0, 0}}; }));
    for (const Generator& generator :
         std::vector<Generator>{PointGravity{.acceleration = 0.01F}, Drag{1, 1, 1}, Wind{.turbulence = 1}, Buoyancy{},
                                Vortex{.swirl = 0.01F}, Spring{.a = a, .b = b}, AngularSpring{.a = a, .b = b},
                                Explosion{.duration = 60}, CustomForce{"nudge"}}) {
        add(world, generator);
    }
    ok(world.create_force({.generator = ConstantForce{{1, 0, 0}}, .volume = Volume{Sphere{9}}}));
    world.set_force_inspection(true);
    run_for(world, 0.2);
    const long before = allocations;
    run_for(world, 1);
    EXPECT_EQ(allocations - before, 0);
}

} // namespace
} // namespace sinew::test
