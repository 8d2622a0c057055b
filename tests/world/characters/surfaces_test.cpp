#include "character_support.hpp"

// Characters on conveyors and one-way platforms.

namespace sinew::test {
namespace {

BodyId add_belt(World& world, glm::vec3 running, glm::quat tilt = no_rotation) {
    return ok(world.create_body({.shape = moved(Box{{40, 1, 40}}, {0, -0.5F, 0}),
                                 .motion = fixed,
                                 .rotation = tilt,
                                 .surface_velocity = running}));
}

/// 8 m square, with its top at that height.
BodyId add_ledge(World& world, const Shape& shape, float top, MotionType motion = fixed) {
    return ok(world.create_body({.shape = shape, .motion = motion, .position = {0, top, 0}, .one_way = {0, 1, 0}}));
}

std::vector<Shape> ledge_shapes() {
    return {moved(Box{{8, 0.2F, 8}}, {0, -0.1F, 0}), moved(Box{{8, 1.1F, 8}}, {0, -0.55F, 0}), grid_mesh(1, 8),
            grid_mesh(50, 8)};
}

float speed_to_rise(float height) {
    return std::sqrt(2 * g * height);
}

TEST(CharacterConveyor, CarriesItUnderItsWalkAndThroughAJump) {
    Walker hero;
    // The part that is not along the surface has no effect.
    const BodyId belt = add_belt(hero.world, {2, 5, 0});
    hero.walk_grounded({0, 0, 0}, 1);
    EXPECT_TRUE(near(hero.feet(), {2, 0, 0}, 0.002F));
    EXPECT_TRUE(near(hero.state().ground_velocity, {2, 0, 0}, 1e-4F));
    EXPECT_TRUE(near(hero.events_with(belt, EventType::ContactBegin).at(0).contact.relative_velocity, {}, 1e-4F));
    hero.walk_grounded({-2, 0, 1}, 1);
    EXPECT_TRUE(near(hero.feet(), {2, 0, 1}, 0.002F));
    ASSERT_TRUE(ok(hero.world.jump(hero.id, 5)));
    hero.walk({0, 0, 0}, 0.5);
    EXPECT_TRUE(near(hero.feet(), {3, 2.5F - g / 8, 1}, 0.005F));
}

TEST(CharacterConveyor, StartsAnIdleOneAndIsNoMatchForAWall) {
    Walker hero;
    const BodyId belt = add_belt(hero.world, {0, 0, 0});
    add_block(hero.world, {3, 0, -5}, {4, 3, 5});
    hero.run(2);
    ok(hero.world.set_surface_velocity(belt, {2, 0, 0}));
    hero.run(1);
    EXPECT_NEAR(hero.feet().x, 2, 0.002);
    hero.run(2);
    EXPECT_NEAR(hero.feet().x, 3 - 0.3, 0.002);
    ok(hero.world.set_surface_velocity(belt, {-1, 0, 0}));
    hero.run(1);
    EXPECT_NEAR(hero.feet().x, 1.7, 0.002);
}

TEST(CharacterConveyor, TakesItUpAndDownASlope) {
    for (const float speed : {2.0F, -2.0F}) {
        Walker hero({.position = {0, 0.05F, 0}});
        const BodyId belt = add_belt(hero.world, {0, 0, 0}, turn(30 * degree, {0, 0, 1}));
        hero.run(0.5);
        const glm::vec3 start = hero.feet();
        ok(hero.world.set_surface_velocity(belt, {speed, 0, 0}));
        hero.walk_grounded({0, 0, 0}, 2);
        EXPECT_TRUE(near(hero.feet() - start, 2 * speed * glm::vec3(std::sqrt(0.75F), 0.5F, 0), 0.01F));
    }
}

TEST(CharacterConveyor, ATurntableTakesItRoundACircleAndTurnsIt) {
    Walker hero({.position = {3, 0, 0}});
    ok(hero.world.set_surface_angular_velocity(add_belt(hero.world, {0, 0, 0}), {0, pi / 2, 0}));
    hero.run(9);
    EXPECT_TRUE(near(hero.feet(), {0, 0, -3}, 0.005F));
    EXPECT_NEAR(hero.state().facing, pi / 2, 0.002);
}

TEST(CharacterOneWay, JumpsUpThroughUntouchedLandsAndWalksOff) {
    for (const Shape& shape : ledge_shapes()) {
        Walker hero({.position = {0.03F, 0, 0.05F}});
        add_floor(hero.world);
        const BodyId ledge = add_ledge(hero.world, shape, 3);
        hero.run(0.1);
        const float speed = speed_to_rise(3.5F);
        ASSERT_TRUE(ok(hero.world.jump(hero.id, speed)));
        hero.run(1);
        EXPECT_TRUE(near(hero.feet(), {0.03F, speed - g / 2, 0.05F}, 0.001F));
        EXPECT_TRUE(hero.events_with(ledge, EventType::ContactBegin).empty());
        hero.run(1);
        EXPECT_NEAR(hero.feet().y, 3, 0.002);
        hero.walk_grounded({3, 0, 1}, 1);
        EXPECT_TRUE(near(hero.feet(), {3.03F, 3, 1.05F}, 0.005F));
        EXPECT_EQ(hero.events_with(ledge, EventType::ContactBegin).size(), 1U);
        hero.run(2);
        EXPECT_NEAR(hero.feet().y, 0, 0.002);
    }
}

TEST(CharacterOneWay, AJumpThatFallsShortFallsBackFreely) {
    for (const Shape& shape : ledge_shapes()) {
        for (const float short_by : {0.04F, 0.1F, 0.25F, 1.0F}) {
            Walker hero({.position = {0.03F, 0, 0.05F}});
            add_floor(hero.world);
            const BodyId ledge = add_ledge(hero.world, shape, 3);
            hero.run(0.1);
            const float speed = speed_to_rise(3 - short_by);
            ASSERT_TRUE(ok(hero.world.jump(hero.id, speed)));
            hero.walk({1, 0, 0}, 1.2);
            EXPECT_TRUE(near(hero.feet(), {1.23F, speed * 1.2F - g * 0.72F, 0.05F}, 0.002F)) << short_by;
            EXPECT_TRUE(hero.events_with(ledge, EventType::ContactBegin).empty()) << short_by;
        }
    }
}

TEST(CharacterOneWay, WalksInFromTheSideAndStandsUpInside) {
    Walker hero({.position = {-6, 0, 0}});
    add_floor(hero.world);
    add_ledge(hero.world, ledge_shapes()[1], 1.5F);
    ok(hero.world.set_crouching(hero.id, true));
    hero.walk_grounded({3, 0, 0}, 2);
    EXPECT_TRUE(near(hero.feet(), {0, 0, 0}, 0.002F));
    EXPECT_TRUE(ok(hero.world.set_crouching(hero.id, false)));
}

TEST(CharacterOneWay, HoldsAnyFallRidesAndDropsThroughByATeleport) {
    for (const Shape& shape : ledge_shapes()) {
        Walker hero({.position = {0, 40, 0}});
        const BodyId lift = add_ledge(hero.world, shape, 0, kinematic);
        ok(hero.world.launch(hero.id, {0, -200, 0}));
        hero.run(0.5);
        EXPECT_NEAR(hero.feet().y, 0, 0.002);
        ok(hero.world.set_linear_velocity(lift, {0, 4, 0}));
        hero.walk_grounded({0, 0, 0}, 1);
        ok(hero.world.set_linear_velocity(lift, {0, 0, 0}));
        hero.run(0.1);
        EXPECT_NEAR(hero.feet().y, 4, 0.002);
        ok(hero.world.teleport(hero.id, {0, 3.95F, 0}));
        hero.run(1);
        EXPECT_NEAR(hero.feet().y, 3.95 - g / 2, 0.002);
        EXPECT_EQ(hero.events_with(lift, EventType::ContactEnd).size(), 1U);
    }
}

TEST(CharacterOneWay, AGateLetsItInAndNotOut) {
    Walker hero;
    add_floor(hero.world);
    ok(hero.world.set_one_way(add_block(hero.world, {2, 0, -5}, {2.2F, 3, 5}), {1, 0, 0}));
    hero.walk_grounded({2, 0, 0}, 2);
    EXPECT_NEAR(hero.feet().x, 4, 0.03);
    hero.walk_grounded({-2, 0, 0}, 2);
    EXPECT_NEAR(hero.feet().x, 2.2 + 0.3, 0.002);
}

} // namespace
} // namespace sinew::test
