#include "character_support.hpp"

namespace sinew::test {
namespace {

/// A character on a kinematic deck whose top is at y = 0.
struct Rider : Walker {
    explicit Rider(int rate = 60, glm::vec3 at = {0, 0, 0})
        : Walker({.position = at}, rate), deck(add_block(world, {-6, -0.2F, -6}, {6, 0, 6}, kinematic)) {}

    /// From the middle of the deck's top, along its axes.
    [[nodiscard]] glm::vec3 place() const {
        const Pose pose = ok(world.pose(deck));
        return glm::conjugate(pose.rotation) * (feet() - pose.position) - glm::vec3(0, 0.1F, 0);
    }
    void expect_to_stay(glm::vec3 at, double seconds, float tolerance = 0.01F) {
        run(seconds, [&] {
            ASSERT_TRUE(grounded()) << "tick " << world.tick_count();
            ASSERT_TRUE(near(place(), at, tolerance)) << "tick " << world.tick_count();
        });
    }

    BodyId deck;
};

TEST(Platforms, CarryAnIdleCharacter) {
    for (const int rate : {30, 60, 240}) {
        for (const glm::vec3 speed : {glm::vec3{1, -1, 0}, {1, 1, 0}, {0, -8, 0}, {-9, 4, 5}, {0.01F, -0.01F, 0}}) {
            SCOPED_TRACE(fmt::format("({}, {}, {}) at {} Hz", speed.x, speed.y, speed.z, rate));
            Rider hero(rate);
            ok(hero.world.set_linear_velocity(hero.deck, speed));
            hero.expect_to_stay({0, 0, 0}, 3);
            EXPECT_EQ(hero.state().ground_body, hero.deck);
            EXPECT_TRUE(near(hero.state().ground_velocity, speed, 1e-3F));
            EXPECT_TRUE(near(hero.state().velocity, speed, 1e-3F));
        }
    }
}

TEST(Platforms, CarryItWhenMovedByTargetsFrameByFrame) {
    for (const int frames : {30, 60, 144}) {
        Rider hero;
        hero.run(1);
        for (int frame = 1; frame <= 3 * frames; ++frame) {
            const float time = static_cast<float>(frame) / static_cast<float>(frames);
            ok(hero.world.move_kinematic(hero.deck, {{time, -0.1F - time, 0}}));
            ok(hero.world.update(1.0 / frames));
            ASSERT_TRUE(hero.grounded());
            ASSERT_TRUE(near(hero.place(), {0, 0, 0}, 0.01F));
        }
    }
}

TEST(Platforms, AReversingLiftIsNeitherSunkIntoNorLeft) {
    for (const int rate : {30, 60, 240}) {
        for (const float speed : {1.0F, 3.0F, 10.0F, 30.0F}) {
            SCOPED_TRACE(fmt::format("{} m/s at {} Hz", speed, rate));
            Rider hero(rate);
            for (const float way : {-1.0F, 1.0F, -1.0F, 0.0F, 1.0F, 0.0F}) {
                ok(hero.world.set_linear_velocity(hero.deck, {0, way * speed, 0}));
                hero.expect_to_stay({0, 0, 0}, 0.4, 0.003F);
            }
        }
    }
}

TEST(Platforms, ARisingLiftCatchesAFallingCharacter) {
    for (const float speed : {1.0F, 5.0F, 15.0F, 40.0F}) {
        for (const float height : {1.0F, 2.1F, 3.2F}) {
            SCOPED_TRACE(fmt::format("{} m/s from {} m", speed, height));
            Rider hero(60, {0, height, 0});
            ok(hero.world.set_linear_velocity(hero.deck, {0, speed, 0}));
            hero.run(1, [&] { ASSERT_GT(hero.place().y, -0.01F); });
            hero.expect_to_stay({0, 0, 0}, 0.5);
        }
    }
}

TEST(Platforms, ASinkingLiftIsLandedOn) {
    for (const float speed : {1.0F, 5.0F}) {
        Rider hero(60, {0, 0.5F, 0});
        ok(hero.world.set_linear_velocity(hero.deck, {0, -speed, 0}));
        // It meets the deck when 0.5 + speed t = g t^2 / 2.
        hero.run((speed + std::sqrt(speed * speed + g)) / g + 2 * tick);
        hero.expect_to_stay({0, 0, 0}, 0.5);
    }
}

TEST(Platforms, ATurntableKeepsItsRadiusAndTurnsIt) {
    for (const int rate : {30, 60, 240}) {
        for (const auto& [speed, radius] : {std::pair{1.0F, 2.0F}, {-3, 4}}) {
            SCOPED_TRACE(fmt::format("{} rad/s at {} Hz", speed, rate));
            Rider hero(rate, {radius, 0, 0});
            ok(hero.world.set_angular_velocity(hero.deck, {0, speed, 0}));
            hero.expect_to_stay({radius, 0, 0}, 10, 0.02F);
            EXPECT_NEAR(hero.state().facing, std::remainder(10 * speed, 2 * pi), 0.01F);
        }
    }
}

TEST(Platforms, ATiltingDeckKeepsItGrounded) {
    Rider hero(60, {3, 0, 0});
    for (const float way : {1.0F, -1.0F, -1.0F, 1.0F}) {
        ok(hero.world.set_angular_velocity(hero.deck, {0, 0, 0.4F * way}));
        hero.expect_to_stay({3, 0, 0}, 1, 0.15F);
    }
    EXPECT_TRUE(near(hero.place(), {3, 0, 0}, 0.02F));
}

TEST(Platforms, TheWalkIsOverTheDeck) {
    Rider hero;
    ok(hero.world.set_linear_velocity(hero.deck, {3, -1, 0}));
    hero.walk_grounded({-1, 0, 2}, 2);
    EXPECT_TRUE(near(hero.place(), {-2, 0, 4}, 0.01F));
}

TEST(Platforms, AJumpLandsWhereItBegan) {
    for (const glm::vec3 speed : {glm::vec3{5, 0, 0}, {2, 3, 0}, {2, -3, 0}, {0, -8, 0}}) {
        SCOPED_TRACE(speed.y);
        Rider hero;
        ok(hero.world.set_linear_velocity(hero.deck, speed));
        hero.run(0.2);
        ASSERT_TRUE(ok(hero.world.jump(hero.id, g / 2)));
        hero.run(0.5);
        EXPECT_TRUE(near(hero.place(), {0, g / 8, 0}, 0.01F));
        hero.run(0.55, [&] { ASSERT_GT(hero.place().y, -0.01F); });
        hero.expect_to_stay({0, 0, 0}, 0.2);
    }
}

TEST(Platforms, AWallHoldsItBackWhileTheDeckMovesOn) {
    Rider hero;
    add_block(hero.world, {1, 0.1F, -2}, {2, 3, 2});
    ok(hero.world.set_linear_velocity(hero.deck, {2, 0, 0}));
    hero.run(2, [&] { ASSERT_LT(hero.feet().x, 0.705F); });
    EXPECT_TRUE(near(hero.feet(), {0.7F, 0, 0}, 0.005F));
}

TEST(Platforms, ALiftLeavesItOnTheFloorThatItSinksThrough) {
    Rider hero;
    const BodyId floor = add_block(hero.world, {-3, -2, -3}, {3, -1, 3});
    ok(hero.world.set_linear_velocity(hero.deck, {0, -2, 0}));
    hero.run(1, [&] { ASSERT_GT(hero.feet().y, -1.005F); });
    EXPECT_EQ(hero.state().ground_body, floor);
}

TEST(Platforms, ALiftPicksItUpFromTheFloor) {
    for (const float speed : {0.1F, 0.7F, 2.3F, 11.0F}) {
        SCOPED_TRACE(speed);
        Rider hero(60, {0, 0.25F, 0});
        add_block(hero.world, {-3, -1, -3}, {3, 0.25F, 3});
        ok(hero.world.set_linear_velocity(hero.deck, {0, speed, 0}));
        hero.run(0.25F / speed + 0.1F, [&] { ASSERT_GT(hero.place().y, -0.005F); });
        hero.expect_to_stay({0, 0, 0}, 0.5);
    }
}

TEST(Platforms, ALiftDoesNotPushItThroughACeiling) {
    Rider hero;
    add_block(hero.world, {-3, 2.5F, -3}, {3, 2.7F, 3});
    ok(hero.world.set_linear_velocity(hero.deck, {0, 1, 0}));
    hero.run(4, [&] { ASSERT_LT(hero.feet().y, 0.705F); });
}

TEST(Platforms, AMovingWallPushesIt) {
    for (const float speed : {0.5F, 3.0F, 20.0F}) {
        Walker hero;
        add_floor(hero.world);
        const BodyId wall = add_block(hero.world, {-1.2F, 0, -2}, {-1, 3, 2}, kinematic);
        ok(hero.world.set_linear_velocity(wall, {speed, 0, 0}));
        hero.run(2, [&] { ASSERT_GT(hero.feet().x - position(hero.world, wall).x, 0.39F) << speed; });
        EXPECT_TRUE(near(hero.feet(), {2 * speed - 0.7F, 0, 0}, 0.01F));
    }
}

TEST(Platforms, ADynamicRaftCarriesIt) {
    Walker hero({.position = {0, 0.5F, 0}});
    add_floor(hero.world, dull(0));
    const BodyId raft = ok(hero.world.create_body({.shape = Box{{3, 0.5F, 3}},
                                                   .position = {0, 0.25F, 0},
                                                   .linear_velocity = {2, 0, 0},
                                                   .material = dull(0),
                                                   .mass = 200}));
    hero.walk_grounded({0, 0, 0}, 3);
    EXPECT_TRUE(near(position(hero.world, raft), {6, 0.25F, 0}, 0.02F));
    EXPECT_TRUE(near(hero.feet(), {6, 0.5F, 0}, 0.02F));
}

TEST(Platforms, ACrateUnderItSleepsAndWakes) {
    for (const float mass : {1.0F, 5.0F, 10.0F, 20.0F, 500.0F}) {
        SCOPED_TRACE(mass);
        Walker hero({.position = {0.1F, 1.2F, 0}});
        add_floor(hero.world);
        const BodyId crate = ok(hero.world.create_body({.shape = Box{}, .position = {0, 0.5F, 0}, .mass = mass}));
        hero.run(3);
        EXPECT_TRUE(asleep(hero.world, crate));
        EXPECT_EQ(hero.world.statistics().awake_bodies, 0U);
        EXPECT_EQ(hero.state().ground_body, crate);
        EXPECT_TRUE(near(hero.feet(), {0.1F, 1, 0}, 0.02F));
        hero.walk_grounded({0.5F, 0, 0}, 0.2);
        EXPECT_FALSE(asleep(hero.world, crate));
    }
}

TEST(Platforms, ASpinningPebbleDoesNotThrowIt) {
    Walker hero({.position = {0, 0.2F, 0}});
    add_floor(hero.world, dull(0));
    ok(hero.world.create_body({.shape = Sphere{0.1F},
                               .position = {0, 0.1F, 0},
                               .angular_velocity = {0, 0, 150},
                               .material = dull(0),
                               .mass = 1}));
    hero.run(1);
    EXPECT_LT(glm::length(hero.feet()), 0.5F);
}

TEST(Platforms, ItsWeightIsOnWhatItStandsOn) {
    Walker hero({.mass = 80});
    const BodyId scales =
        ok(hero.world.create_body({.shape = Box{{2, 0.2F, 2}}, .position = {0, -0.1F, 0}, .mass = 10}));
    const JointId mount = ok(hero.world.create_joint({.a = scales, .b = the_world}));
    hero.run(0.3);
    EXPECT_NEAR(glm::length(ok(hero.world.joint_load(mount)).force), 90 * g, 1);
}

TEST(Platforms, ItFallsWhenItsGroundIsDestroyed) {
    Rider hero;
    hero.run(2);
    ok(hero.world.destroy_body(hero.deck));
    // This takes the deck's index.
    add_block(hero.world, {20, 0, 20}, {21, 1, 21});
    EXPECT_EQ(hero.state().ground, GroundState::Airborne);
    EXPECT_EQ(hero.state().ground_body, BodyId());
    EXPECT_FALSE(ok(hero.world.jump(hero.id, 5)));
    hero.run(1);
    EXPECT_NEAR(hero.feet().y, -g / 2, 0.005F);
    EXPECT_EQ(hero.events_with(hero.deck, EventType::ContactEnd).at(0).reason, EndReason::Destroyed);
}

} // namespace
} // namespace sinew::test
