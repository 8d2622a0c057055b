#include "solids.hpp"

#include <bit>
#include <random>

namespace sinew::test {
namespace {

void add_stack(World& world) {
    for (int i = 0; i < 5; ++i)
        ok(world.create_body({.shape = Box{}, .position = {-10 + 0.1F * float(i), 0.5F + 1.1F * float(i), 0}}));
}

/// Boxes that arrive while the world runs, until they have outgrown the first room for bodies and for contacts.
std::uint64_t hash_of_growing_world(Capacity capacity) {
    World world = make_world({.threads = 1, .capacity = capacity});
    add_floor(world);
    add_stack(world);
    const Shape box = Box{};
    for (int row = 0; row < 40; ++row) {
        for (int i = 0; i < 30; ++i) ok(world.create_body({.shape = box, .position = {2 * i, 0.6F, 2 * row}}));
        ok(world.step());
    }
    run_for(world, 0.2);
    for (const BodyId body : world.bodies()) {
        if (body.index() > 5) {
            EXPECT_NEAR(position(world, body).y, 0.5, 0.02);
        }
    }
    return world.hash();
}

TEST(Growth, ChangesNothing) {
    EXPECT_EQ(hash_of_growing_world({}), hash_of_growing_world({2000, 100000, true}));
}

TEST(Growth, OfTheBodyRoomDoesNotDisturbWhatIsThere) {
    const auto states = [](int extra_bodies) {
        World world = make_world();
        add_floor(world);
        add_stack(world);
        ok(world.create_body({.shape = Box{}, .position = {0, 9, 0}, .asleep = true}));
        ok(world.create_body(
            {.shape = Box{}, .motion = kinematic, .position = {0, 19, 0}, .linear_velocity = {0.001F, 0, 0}}));
        const std::vector<BodyId> bodies = world.bodies();
        run_for(world, 0.4);
        ok(world.add_force(bodies[3], {1e4F, 0, 0}));
        for (int i = 0; i < extra_bodies; ++i) ok(world.create_body({.motion = fixed}));
        run_for(world, 1);
        std::vector<Pose> poses(world.poses().begin(), world.poses().begin() + std::ssize(bodies));
        return std::pair(poses, world.statistics().touching_pairs);
    };
    EXPECT_TRUE(states(3000) == states(0));
}

TEST(Growth, TakesTwoHundredThousandBodies) {
    const auto hash = [](Capacity capacity) {
        World world = make_world({.threads = 2, .capacity = capacity});
        add_floor(world);
        const Shape ball = Sphere{0.5F};
        for (int row = 0; row < 400; ++row) {
            for (int i = 0; i < 500; ++i)
                ok(world.create_body({.shape = ball, .position = {2 * i, 0.5F, 2 * row}, .asleep = i % 20 != 0}));
            if (row % 50 == 49) ok(world.step());
        }
        EXPECT_EQ(world.statistics().bodies, 200001);
        EXPECT_EQ(world.statistics().touching_pairs, 10000);
        EXPECT_NEAR(ok(world.cast_ray({{998, 9, 798}, {0, -1, 0}})).value().distance, 8, 1e-3);
        return world.hash();
    };
    EXPECT_EQ(hash({}), hash({200001, 20000, true}));
}

/// 100 balls in one place are 4,950 pairs.
void add_clump(World& world) {
    const Shape ball = Sphere{5};
    for (int i = 0; i < 100; ++i) ok(world.create_body({.shape = ball, .position = {0.001F * float(i), 50, 0}}));
}

/// 1,770 pairs, with no call to warn of them: all meet within the second tick.
void add_implosion(World& world) {
    const Shape ball = Sphere{0.05F};
    for (int i = 0; i < 60; ++i) {
        const glm::vec3 away = glm::vec3(i % 12, 0, i / 12) * 0.4F; // NOLINT(bugprone-integer-division)
        ok(world.create_body(
            {.shape = ball, .position = away + glm::vec3(0, 50, 0), .linear_velocity = away * -60.0F}));
    }
}

/// One pair with over a thousand contacts, as those on different materials are not merged.
void add_slab_over_tiles(World& world) {
    HeightField tiles{25, 25, std::vector<float>(625), {0.25F, 0.25F}, {Material{}, Material{.name = "Other"}}};
    for (std::uint32_t cell = 0; cell < 24 * 24; ++cell) tiles.cell_materials.push_back(cell % 2);
    ok(world.create_body({.shape = tiles, .motion = fixed, .position = {20, 1, 0}}));
    ok(world.create_body({.shape = Box{{12, 1, 12}}, .position = {25, 1.6F, 5}, .linear_velocity = {0, -4, 0}}));
}

/// All that a step changes beside the crowd, and that a second try at it must find as it was.
void add_bystanders(World& world) {
    add_floor(world);
    add_stack(world);
    const BodyId bob = ok(world.create_body(
        {.shape = Box{{1, 2, 3}}, .position = {-19, 5, 0}, .angular_velocity = {1, 2, 3}, .linear_damping = 1}));
    ok(world.create_joint({.type = JointType::Point, .a = the_world, .b = bob, .placement = Anchor{{-20, 5, 0}}}));
    for (int i = 0; i < 8; ++i) {
        const glm::vec3 place(-30, 0.5F, 3 * i);
        ok(world.create_body({.shape = Box{}, .position = place, .asleep = true}));
        ok(world.create_body({.shape = Sphere{0.1F},
                              .position = place - glm::vec3(i / 2 + 1, 0, 0), // NOLINT(bugprone-integer-division)
                              .linear_velocity = {50, 0, 0},
                              .continuous = i % 2 == 0}));
    }
    ok(world.create_force({ConstantForce{{30, 0, 0}, {0, 1, 0}}}));
}

TEST(Growth, ATickThatOutgrowsItsRoomGoesAsIfItHadNot) {
    if (!on_jolt()) GTEST_SKIP() << "only jolt sizes its room before a step";
    const auto story = [](void (*add_crowd)(World&), int collision_steps, int delay, Capacity capacity) {
        World world = make_world({.threads = capacity.fixed ? 1 : 2, .capacity = capacity});
        add_bystanders(world);
        std::vector<std::uint64_t> told;
        for (int tick = 0; tick < delay + 3; ++tick) {
            if (tick == delay) add_crowd(world);
            ok(world.step(1.0 / 60, collision_steps));
            told.push_back(world.hash());
            for (const Event& event : world.events()) {
                told.push_back(event.a.index() + 1000 * event.b.index() + 1000000 * std::uint32_t(event.type));
                told.push_back(std::bit_cast<std::uint32_t>(event.contact.impulse));
            }
        }
        return told;
    };
    for (const auto add_crowd : {add_clump, add_implosion, add_slab_over_tiles}) {
        World cramped = make_world({.threads = 1, .capacity = {200, 1024, true}});
        add_crowd(cramped);
        EXPECT_FALSE(cramped.step() && cramped.step() && cramped.step()) << "the crowd is too small to prove anything";
        for (const auto& [collision_steps, delay] : {std::pair(1, 0), {1, 2}, {2, 1}}) {
            EXPECT_TRUE(story(add_crowd, collision_steps, delay, {}) ==
                        story(add_crowd, collision_steps, delay, {200, 20000, true}))
                << collision_steps << " collision steps, after " << delay << " ticks";
        }
    }
}

TEST(Growth, DropsNoContact) {
    World world = make_world();
    add_clump(world);
    ok(world.step());
    EXPECT_EQ(world.statistics().touching_pairs, 100 * 99 / 2);
}

TEST(LargeBatches, EachOfManyRaysFindsItsOwnOfManyBodies) {
    constexpr std::size_t side = 100;
    World world = make_world({.threads = 2});
    const Shape box = Box{};
    std::vector<BodyId> bodies;
    std::vector<Ray> rays;
    for (std::size_t i = 0; i < side * side; ++i) {
        const std::size_t cell = i * 7919 % (side * side);
        const std::size_t row = cell / side;
        const glm::vec3 place(2 * (cell % side), i % 3, 2 * row);
        bodies.push_back(ok(world.create_body({.shape = box, .motion = MotionType::Static, .position = place})));
        const glm::vec3 away(0, i % 2 == 0 ? 5 : -5, 0);
        rays.push_back({place + away, -away});
    }
    std::vector<std::optional<Hit>> hits(rays.size());
    ok(world.cast_rays(rays, hits));
    for (std::size_t i = 0; i < rays.size(); ++i) {
        ASSERT_TRUE(hits[i] && hits[i]->body == bodies[i]) << i;
        ASSERT_NEAR(hits[i]->distance, 4.5, 1e-3);
    }
}

TEST(FixedCapacity, OfBodiesIsAnErrorThatLeavesTheWorldUsable) {
    World world = make_world({.threads = 1, .capacity = {.bodies = 2, .contacts = 1, .fixed = true}});
    add_floor(world);
    const BodyId first = ok(world.create_body({}));
    EXPECT_TRUE(fails(world.create_body({}), ErrorCode::LimitReached, "capacity.bodies of 2"));
    EXPECT_TRUE(fails(world.create_character(), ErrorCode::LimitReached, "capacity.bodies of 2"));
    ok(world.destroy_body(first));
    const BodyId box = ok(world.create_body({.shape = Box{}, .position = {0, 1, 0}}));
    run_for(world, 2);
    EXPECT_NEAR(position(world, box).y, 0.5, 0.01);
    EXPECT_TRUE(fails(World::create({.capacity = {.bodies = 2, .fixed = true}}), ErrorCode::InvalidArgument,
                      "capacity.contacts"));
    EXPECT_TRUE(fails(World::create({.capacity = {.bodies = ~0U}}), ErrorCode::InvalidArgument, "capacity.bodies"));
}

TEST(FixedCapacity, OfContactsIsAnErrorThatLeavesTheWorldUsable) {
    World world = make_world({.threads = 4, .capacity = {.bodies = 200, .contacts = 50, .fixed = true}});
    add_floor(world);
    for (int i = 0; i < 50; ++i) ok(world.create_body({.shape = Box{}, .position = {2 * i, 0.5F, 0}}));
    ok(world.step());
    const BodyId extra = ok(world.create_body({.shape = Box{}, .position = {-2, 0.5F, 0}}));
    EXPECT_TRUE(fails(world.step(), ErrorCode::LimitReached, "capacity.contacts of 50"));
    ok(world.destroy_body(extra));
    run_for(world, 0.2);
    EXPECT_EQ(world.statistics().touching_pairs, 50);
}

TEST(FixedCapacity, RefusesASnapshotThatDoesNotFit) {
    World large = make_world();
    add_clump(large);
    ok(large.step());
    const Snapshot snapshot = ok(large.snapshot());
    for (const auto& [capacity, name] :
         {std::pair(Capacity{99, 20000, true}, "capacity.bodies"), {{200, 100, true}, "capacity.contacts"}}) {
        World small = make_world({.threads = 1, .capacity = capacity});
        add_stack(small);
        const std::uint64_t before = small.hash();
        EXPECT_TRUE(fails(small.restore(snapshot), ErrorCode::LimitReached, name));
        EXPECT_EQ(small.hash(), before);
    }
    ok(large.step());
    for (const Capacity capacity : {Capacity{100, 4950, true}, Capacity{}}) {
        World other = make_world({.threads = 1, .capacity = capacity});
        ok(other.restore(snapshot));
        ok(other.step());
        EXPECT_EQ(other.hash(), large.hash());
    }
}

TEST(Churn, QueriesStayRightThroughThousandsOfRoundsWithNoStep) {
    World world = make_world();
    add_floor(world);
    std::mt19937 random(4);
    const Shape box = Box{};
    std::vector<BodyId> slots(300);
    for (int round = 0; round < 8000; ++round) {
        const std::size_t slot = random() % slots.size();
        const glm::vec3 place(2 * slot, 5, 0);
        if (slots[slot]) {
            ok(world.destroy_body(slots[slot]));
            ASSERT_TRUE(ok(world.overlap_point(place)).empty()) << round;
        }
        slots[slot] = ok(world.create_body({.shape = box, .motion = MotionType(random() % 3), .position = place}));
        if (round % 3 == 0) ok(world.set_motion(slots[slot], MotionType(random() % 3)));
        ASSERT_TRUE(ok(world.overlap_point(place)) == std::vector{slots[slot]}) << round;
    }
    ok(world.step());
    EXPECT_EQ(ok(world.overlap_box({2000, 1, 1}, {{0, 5, 0}})).size(), slots.size());
}

TEST(Churn, QueriesDoNotChangeTheResult) {
    const auto hash = [](bool query) {
        World world = make_world();
        add_floor(world);
        std::mt19937 random(5);
        std::vector<BodyId> slots(40);
        for (int round = 0; round < 3000; ++round) {
            const std::size_t slot = random() % slots.size();
            const glm::vec3 place(0.9F * float(slot % 20), 0.5F + float(random() % 3), 0);
            BodyId& body = slots[slot];
            const auto action = body ? random() % 6 : 0;
            if (action == 0) {
                if (body) ok(world.destroy_body(body));
                body = ok(world.create_body({.shape = Sphere{}, .position = place, .asleep = random() % 2 == 0}));
            }
            if (action == 1) ok(world.set_pose(body, {place}));
            if (action == 2) ok(world.set_motion(body, MotionType(random() % 3)));
            if (action == 3) ok(world.set_shape(body, Box{}));
            if (action == 4 && ok(world.body_desc(body)).motion != fixed) ok(world.put_to_sleep(body));
            if (query) ok(world.overlap_point(place));
            if (round % 50 == 0) ok(world.step());
        }
        return world.hash();
    };
    EXPECT_EQ(hash(true), hash(false));
}

} // namespace
} // namespace sinew::test
