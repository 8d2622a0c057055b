#include "substep_support.hpp"

#include <random>

namespace sinew::test {
namespace {

enum class Press : std::uint8_t { Kinematic, HeldByAKinematic, Motor };

/// A stack of 0.5 m crates, and a ball that comes down on it at 1 m/s.
std::vector<BodyId> add_crush(World& world, Press press, int count, glm::vec2 offset) {
    add_slab(world);
    std::vector<BodyId> crates(static_cast<std::size_t>(count));
    float top = 0;
    for (BodyId& crate : crates) {
        crate = ok(world.create_body({.shape = Box{glm::vec3(0.5F)}, .position = {0, top + 0.25F, 0}, .mass = 5}));
        top += 0.5F;
    }
    const glm::vec3 place(offset.x, top + 0.4F, offset.y);
    BodyDesc driver{.shape = Sphere{0.3F}, .motion = kinematic, .position = place, .linear_velocity = {0, -1, 0}};
    if (press == Press::Kinematic) {
        ok(world.create_body(driver));
    } else {
        const BodyId ball = ok(world.create_body({.shape = Sphere{0.3F}, .position = place, .mass = 5}));
        JointDesc joint{.type = JointType::Fixed, .a = the_world, .b = ball, .placement = Anchor{place, {0, 1, 0}}};
        if (press == Press::Motor) {
            joint.type = JointType::Slider;
            joint.controls = {{.motor = Motor::at_velocity(-1)}};
        } else {
            driver.position.y += 3;
            joint.a = ok(world.create_body(driver));
        }
        ok(world.create_joint(joint));
    }
    return crates;
}

/// m/s that any of the crates reaches.
float fastest_crate(Press press, int count, glm::vec2 offset) {
    World world = substep_world();
    const std::vector<BodyId> crates = add_crush(world, press, count, offset);
    float fastest = 0;
    while (world.time() < 0.5 * count) {
        ok(world.step());
        for (const BodyId crate : crates) fastest = std::max(fastest, glm::length(velocity(world, crate)));
    }
    return fastest;
}

TEST(Crushes, FireNothingOut) {
    std::mt19937 random(1);
    const auto any = [&] { return static_cast<float>(random() % 601) / 1000 - 0.3F; };
    for (const Press press : {Press::Kinematic, Press::HeldByAKinematic, Press::Motor}) {
        for (int trial = 0; trial < 10; ++trial) {
            const glm::vec2 offset{any(), any()};
            // Friction locks a lone crate, and a stack that buckles is a toggle, which multiplies a speed.
            EXPECT_LT(fastest_crate(press, 1, offset), 3) << static_cast<int>(press) << " " << trial;
            EXPECT_LT(fastest_crate(press, 3, offset), 20) << static_cast<int>(press) << " " << trial;
        }
    }
}

TEST(Crushes, GoOnExactlyFromAFile) {
    for (const Press press : {Press::Kinematic, Press::HeldByAKinematic, Press::Motor}) {
        World world = substep_world();
        add_crush(world, press, 3, {0.1F, -0.05F});
        while (world.time() < 1) {
            World other = substep_world();
            ok(other.restore(ok(Snapshot::from_bytes(ok(ok(world.snapshot()).to_bytes())))));
            for (World* each : {&world, &other}) run_for(*each, 0.05);
            ASSERT_EQ(other.hash(), world.hash()) << static_cast<int>(press) << " " << world.time();
        }
    }
}

TEST(Crushes, StillBreakAStrongJoint) {
    World world = substep_world();
    const BodyId bar = ok(world.create_body({.shape = Box{}, .mass = 5}));
    const JointId weld =
        ok(world.create_joint({.type = JointType::Fixed, .a = the_world, .b = bar, .break_force = 1e6F}));
    ok(world.create_body(
        {.shape = Box{}, .motion = kinematic, .position = {-1, 0, 0}, .linear_velocity = {0.2F, 0, 0}}));
    run_for(world, 2);
    EXPECT_TRUE(ok(world.is_broken(weld)));
}

TEST(Crushes, AreNotAHeavyLoadOnALift) {
    World world = substep_world();
    const BodyId lift = ok(world.create_body(
        {.shape = Box{{4, 1, 4}}, .motion = kinematic, .position = {0, -0.5F, 0}, .linear_velocity = {0, 1, 0}}));
    const BodyId pallet = ok(world.create_body({.shape = Box{}, .position = {0, 0.5F, 0}, .mass = 2}));
    const BodyId load = ok(world.create_body({.shape = Box{}, .position = {0, 1.5F, 0}, .mass = 1000}));
    run_for(world, 3);
    EXPECT_NEAR(position(world, load).y - position(world, lift).y, 2, 0.02);
    EXPECT_NEAR(ok(world.contact_impulse(pallet, lift)).y, 1002 * g / 60, 2);
}

} // namespace
} // namespace sinew::test
