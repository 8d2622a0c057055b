#include "substep_support.hpp"

#include <random>

namespace sinew::test {
namespace {

/// One island that all threads share, and small ones of every kind around it.
void add_crowd(World& world) {
    ok(world.create_body({.shape = grid_mesh(12, 60), .motion = fixed}));
    const std::array<Shape, 4> shapes{Sphere{}, Box{{0.9F, 0.9F, 0.9F}}, Capsule{0.35F, 0.3F},
                                      ConvexHull{corners({0.9F, 0.9F, 0.7F})}};
    std::mt19937 random(1);
    for (int i = 0; i < 600; ++i) {
        const float nudge = static_cast<float>(random() % 100) / 1e4F;
        ok(world.create_body({.shape = shapes[random() % 4],
                              .position = glm::vec3(i % 10, i / 100, i / 10 % 10) * 0.9F + glm::vec3(nudge, 0.5F, 0)}));
    }
    const std::array types{JointType::Point, JointType::Hinge, JointType::Fixed, JointType::Slider,
                           JointType::ConeTwist};
    for (std::size_t chain = 0; chain < 20; ++chain) {
        BodyOrWorld last = the_world;
        for (std::size_t n = 0; n < 5; ++n) {
            const glm::vec3 place(-20 + static_cast<float>(n), 2, static_cast<float>(2 * chain) - 20);
            const BodyId link = ok(world.create_body({.shape = shapes[(chain + n) % 4],
                                                      .position = place,
                                                      .mass = n == 4 ? 1 + static_cast<float>(chain) : 1}));
            ok(world.create_joint({.type = types[chain % types.size()],
                                   .a = last,
                                   .b = link,
                                   .placement = Anchor{place - glm::vec3(0.5F, 0, 0), {0, 0, 1}}}));
            last = link;
        }
    }
}

// The sanitizers' build has vectors of half the width and another compiler, and must give this too. A change that is
// meant to alter results pins it anew, and raises `layout` in src/backend/substep/saving/saved_state.cpp.
constexpr std::uint64_t crowd_after_30_ticks = 0x6c7f0dd0326fb4da;

TEST(SameBits, OnAnyThreadsAndWithAnyVectors) {
    for (const int threads : {1, 2, 3, 8}) {
        World world = substep_world({}, threads);
        add_crowd(world);
        run_for(world, 0.5);
        EXPECT_EQ(world.hash(), crowd_after_30_ticks) << threads;
    }
}

TEST(SameBits, AfterARestoreFromAFileInANewWorld) {
    World world = substep_world();
    add_crowd(world);
    run_for(world, 0.25);
    World other = substep_world({}, 2);
    EXPECT_TRUE(ok(other.restore(ok(Snapshot::from_bytes(ok(ok(world.snapshot()).to_bytes()))))).exact);
    run_for(other, 0.25);
    EXPECT_EQ(other.hash(), crowd_after_30_ticks);
}

TEST(Snapshots, OpenOnTheOtherBackend) {
    for (const auto& [from, to] : {std::pair{"jolt", "substep"}, {"substep", "jolt"}}) {
        World world = ok(World::create({.backend = from, .threads = 1}));
        add_slab(world);
        const BodyId crate = ok(world.create_body({.shape = Box{}, .position = {0, 0.5F, 0}}));
        const BodyId wheel = ok(world.create_body({.shape = Sphere{}, .position = {0, 5, 0}}));
        const JointId hinge = ok(
            world.create_joint({.type = JointType::Hinge, .a = the_world, .b = wheel, .placement = Anchor{{0, 5, 0}}}));
        ok(world.set_angular_velocity(wheel, {10, 0, 0}));
        run_for(world, 1);

        World other = ok(World::create({.backend = to, .threads = 1}));
        EXPECT_FALSE(ok(other.restore(ok(world.snapshot()))).exact);
        EXPECT_EQ(other.hash(), world.hash());
        run_for(other, 1);
        EXPECT_TRUE(asleep(other, crate));
        EXPECT_TRUE(near(position(other, crate), {0, 0.5F, 0}, 0.006F));
        EXPECT_NEAR(ok(other.joint_position(hinge)), 20, 0.01) << to;
    }
}

} // namespace
} // namespace sinew::test
