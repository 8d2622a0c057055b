#include "solids.hpp"

#include <random>

namespace sinew::test {
namespace {

void add_stack(World& world) {
    for (int i = 0; i < 5; ++i)
        ok(world.create_body({.shape = Box{}, .position = {-10 + 0.1F * float(i), 0.5F + 1.1F * float(i), 0}}));
}

/// Boxes that arrive while the world runs, until they have outgrown the first room for bodies and for contacts.
std::uint64_t hash_of_growing_world(std::uint32_t reserved_contacts) {
    World world = make_world({.threads = 1, .reserved_contacts = reserved_contacts});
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

TEST(Growth, OfTheContactRoomChangesNothing) {
    EXPECT_EQ(hash_of_growing_world(0), hash_of_growing_world(100000));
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

TEST(Growth, ATickThatOverflowsSaysSoUnlessRoomWasReserved) {
    for (const std::uint32_t reserved : {0U, 20000U}) {
        World world = make_world({.threads = 1, .reserved_contacts = reserved});
        // 140 balls in one place are 9,730 pairs.
        for (int i = 0; i < 140; ++i)
            ok(world.create_body({.shape = Sphere{5}, .position = {0.001F * float(i), 0, 0}}));
        if (reserved == 0) {
            EXPECT_TRUE(fails(world.step(), ErrorCode::LimitReached, "reserved_contacts"));
        }
        ok(world.step());
        EXPECT_EQ(world.statistics().touching_pairs, 140 * 139 / 2);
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
