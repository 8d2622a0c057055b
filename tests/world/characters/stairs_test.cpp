#include "character_support.hpp"

#include <algorithm>
#include <string>

namespace sinew::test {
namespace {

enum class Build : std::uint8_t { Boxes, Mesh, Hulls };

/// Three risers along +X from x = 0, and then a landing.
struct Flight {
    float riser = 0.25F;
    float speed = 2;
    int rate = 60;
    float angle = 0; ///< Degrees from head-on.
    Build build = Build::Boxes;
    float tread = 0.4F;
    float step_height = 0.3F;
    float radius = 0.3F;

    [[nodiscard]] std::string name() const {
        return fmt::format("{} m by {} m, build {}, limit {}, radius {}, {} m/s, {} Hz, {} degrees", riser, tread,
                           static_cast<int>(build), step_height, radius, speed, rate, angle);
    }
    [[nodiscard]] glm::vec3 walk() const { return speed * heading(angle * degree); }
    [[nodiscard]] float length() const { return 2 * tread + 2 * radius + 0.2F; }

    [[nodiscard]] Walker with_walker(glm::vec3 at) const {
        Walker hero({.position = at, .radius = radius, .crouch_height = 1.5F, .step_height = step_height}, rate);
        add_floor(hero.world);
        TriangleMesh mesh;
        for (const float stair : {0.0F, 1.0F, 2.0F}) {
            const glm::vec3 size{8, riser, 40};
            const glm::vec3 center{4 + stair * tread, (stair + 0.5F) * riser, 0};
            mesh = box_mesh(size, center, mesh);
            if (build == Build::Mesh) continue;
            const Shape shape = build == Build::Boxes ? Shape(Box{size}) : Shape(ConvexHull{corners(size)});
            ok(hero.world.create_body({.shape = shape, .motion = fixed, .position = center}));
        }
        if (build == Build::Mesh) ok(hero.world.create_body({.shape = mesh, .motion = fixed}));
        return hero;
    }
};

void expect_climbs(const Flight& flight) {
    SCOPED_TRACE(flight.name());
    Walker hero = flight.with_walker({-flight.radius - 0.1F, 0, 0});
    hero.walk_grounded(flight.walk(), 1.25F * flight.length() / flight.walk().x + 0.07F);
    EXPECT_NEAR(hero.feet().y, 3 * flight.riser, 0.005F);
}

void expect_blocked(const Flight& flight) {
    SCOPED_TRACE(flight.name());
    Walker hero = flight.with_walker({-flight.radius - 0.1F, 0, 0});
    ok(hero.world.set_walk_velocity(hero.id, flight.walk()));
    hero.run(1 + 0.3F / flight.walk().x, [&] {
        ASSERT_LT(hero.feet().y, 0.02F);
        ASSERT_TRUE(hero.grounded());
    });
    EXPECT_LT(hero.feet().x, 0);
    EXPECT_NEAR(hero.feet().z, flight.walk().z * hero.world.time(), 0.05F);
}

void for_each_approach(auto expect, float riser) {
    for (const Build build : {Build::Boxes, Build::Mesh}) {
        for (const float speed : {0.5F, 5.0F}) {
            for (const int rate : {60, 240}) {
                for (const float angle : {0.0F, 45.0F}) expect(Flight{riser, speed, rate, angle, build});
            }
        }
    }
}

Flight random_flight(Dice& dice) {
    return {.speed = dice.one_of({0.3F, 0.7F, 1.0F, 2.0F, 3.0F, 6.0F, 8.0F}),
            .rate = dice.one_of({30, 50, 60, 120, 144, 240}),
            .angle = dice.between(0, 70),
            .build = dice.one_of({Build::Boxes, Build::Mesh, Build::Hulls}),
            .tread = dice.between(0.28F, 0.8F),
            .step_height = dice.between(0.15F, 0.5F),
            .radius = dice.between(0.2F, 0.5F)};
}

TEST(Stairs, RisersOfAQuarterMetreAreClimbed) {
    for_each_approach(expect_climbs, 0.25F);
}

TEST(Stairs, RisersOfTwiceTheLimitAreNeverClimbed) {
    for_each_approach(expect_blocked, 0.6F);
}

TEST(Stairs, TheLimitIsSharp) {
    for_each_approach(expect_climbs, 0.3F);
    for_each_approach(expect_blocked, 0.32F);
}

TEST(Stairs, AnyRiserWithinTheLimitIsClimbed) {
    Dice dice(1);
    for (int i = 0; i < 60; ++i) {
        Flight flight = random_flight(dice);
        flight.riser = flight.step_height * dice.between(0.2F, 1);
        expect_climbs(flight);
    }
}

TEST(Stairs, NoRiserBeyondTheLimitIsClimbed) {
    Dice dice(2);
    for (int i = 0; i < 60; ++i) {
        Flight flight = random_flight(dice);
        flight.riser = flight.step_height + dice.between(0.02F, 0.4F);
        expect_blocked(flight);
    }
}

TEST(Stairs, ASlowWalkAlongARiserIsNotHurried) {
    expect_blocked({0.54F, 0.3F, 240, 59.8F, Build::Hulls, 0.5F, 0.264F, 0.2552F});
    expect_blocked({0.298F, 0.3F, 240, 68.1F, Build::Boxes, 0.4F, 0.192F, 0.448F});
}

TEST(Stairs, AreClimbedAtACrawlAndAtAGlancingAngle) {
    expect_climbs({.speed = 0.3F, .rate = 240, .angle = 68});
    expect_climbs({.speed = 0.1F, .rate = 240});
    expect_climbs({.speed = 5, .angle = 83});
}

TEST(Stairs, AreClimbedAlongAWall) {
    for (const float speed : {0.5F, 5.0F}) {
        Walker hero = Flight().with_walker({-0.4F, 0, 0});
        add_block(hero.world, {-2, 0, 0.3F}, {9, 4, 1});
        hero.walk_grounded(speed * heading(60 * degree), 4 / speed);
        EXPECT_TRUE(near(hero.feet(), {1.6F, 0.75F, 0}, 0.1F)) << speed;
    }
}

TEST(Stairs, AreWalkedDownWithoutLeavingTheGround) {
    for_each_approach(
        [](const Flight& flight) {
            SCOPED_TRACE(flight.name());
            Walker hero = flight.with_walker({2 * flight.tread + 0.1F, 3 * flight.riser, 0});
            const float seconds = flight.length() / flight.walk().x;
            hero.walk_grounded(-flight.walk(), seconds);
            EXPECT_NEAR(hero.feet().y, 0, 0.005F);
            EXPECT_NEAR(hero.state().velocity.x, -flight.walk().x, 0.01F);
        },
        0.25F);
}

TEST(Stairs, AreLeftBehindWithNoSnapDistance) {
    Walker hero({.position = {-0.5F, 0.25F, 0}, .snap_distance = 0});
    add_floor(hero.world);
    add_block(hero.world, {-2, 0, -2}, {0, 0.25F, 2});
    hero.walk({5, 0, 0}, 0.2);
    EXPECT_EQ(hero.state().ground, GroundState::Airborne);
    hero.run(0.3);
    hero.walk_grounded({5, 0, 0}, 0.5);
}

TEST(Stairs, HoldACharacterThatStopsOnAnEdge) {
    for (const float x : {-0.28F, -0.2F, -0.1F, 0.15F, 0.3F}) {
        Walker hero = Flight().with_walker({-0.4F, 0, 0});
        hero.walk({0.5F, 0, 0}, (x + 0.4F) / 0.5F);
        const glm::vec3 stop = hero.feet();
        hero.walk_grounded({0, 0, 0}, 1);
        EXPECT_TRUE(near(hero.feet(), stop, 0.003F)) << x;
    }
}

TEST(Stairs, NeedRoomForTheHead) {
    for (const float ceiling : {1.95F, 2.02F}) {
        Walker hero({.position = {-1, 0, 0}});
        add_floor(hero.world);
        add_block(hero.world, {0, 0, -2}, {9, 0.2F, 2});
        add_block(hero.world, {-9, ceiling, -2}, {9, 3, 2});
        hero.walk_grounded({2, 0, 0}, 1.5);
        EXPECT_EQ(hero.feet().x > 1, ceiling > 2);
        EXPECT_LT(hero.feet().y + 1.8F, ceiling + 0.003F);
    }
}

TEST(Stairs, AreWallsWithNoStepHeight) {
    expect_blocked({.riser = 0.15F, .step_height = 0});
}

TEST(Stairs, ALedgeCanBeJumpedOnto) {
    Walker hero = Flight{.riser = 0.6F, .tread = 3}.with_walker({-0.3F, 0, 0});
    hero.walk({2, 0, 0}, 0.1);
    ASSERT_TRUE(ok(hero.world.jump(hero.id, 4)));
    hero.run(1);
    EXPECT_TRUE(hero.grounded());
    EXPECT_NEAR(hero.feet().y, 0.6F, 0.005F);
}

} // namespace
} // namespace sinew::test
