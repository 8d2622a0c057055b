#include "character_support.hpp"

namespace sinew::test {
namespace {

/// Without weight, friction or bounce.
BodyId add_ball(World& world, glm::vec3 at, glm::vec3 speed, float mass) {
    return ok(world.create_body({.shape = Sphere{0.5F},
                                 .position = at,
                                 .linear_velocity = speed,
                                 .material = dull(0),
                                 .mass = mass,
                                 .gravity_factor = 0}));
}

TEST(Momentum, AHeavierBallSharesItsOwnAndALighterOneMeetsAWall) {
    Dice dice(1);
    for (const bool floats : {false, true}) {
        for (const int rate : {30, 60, 240}) {
            for (const float mass : {5.0F, 69.0F, 71.0F, 140.0F, 5000.0F}) {
                for (const float speed : {0.5F, 5.0F, 30.0F}) {
                    SCOPED_TRACE(fmt::format("{} kg at {} m/s, {} Hz, floating: {}", mass, speed, rate, floats));
                    if (mass < 70 && speed > 5) continue;
                    Walker hero({.gravity_factor = floats ? 0.0F : 1.0F, .material = dull(0)}, rate);
                    if (!floats) add_floor(hero.world);
                    const glm::vec3 way = heading(dice.between(-pi, pi));
                    const float distance = 0.8F + speed * dice.between(0.1F, 0.2F);
                    const BodyId ball = add_ball(hero.world, glm::vec3(0, 0.9F, 0) - way * distance, way * speed, mass);
                    hero.run(0.4, [&] {
                        const glm::vec3 own = hero.state().velocity;
                        const glm::vec3 its = velocity(hero.world, ball);
                        ASSERT_LT(glm::length(70.0F * own + mass * its), 1.02F * mass * speed);
                        ASSERT_LT(70 * glm::dot(own, own) + mass * glm::dot(its, its), 1.001F * mass * speed * speed);
                    });
                    // Two round things do not stay in line for long, so this is of their centre of mass.
                    const glm::vec3 total = 70.0F * hero.state().velocity + mass * velocity(hero.world, ball);
                    const float shared = mass > 70 ? speed * mass / (mass + 70) : 0;
                    EXPECT_NEAR(glm::dot(total, way) / (mass + 70), shared, 0.03F * speed);
                    EXPECT_NEAR(glm::dot(velocity(hero.world, ball), way), shared, 0.03F * speed);
                    const std::vector<Event> begun = hero.events_with(ball, EventType::ContactBegin);
                    ASSERT_FALSE(begun.empty());
                    EXPECT_NEAR(glm::length(begun[0].contact.relative_velocity), speed, 0.03F * speed);
                }
            }
        }
    }
}

TEST(Momentum, AGlancingBlowInTheAirKeepsTheTotalAndLosesEnergy) {
    for (const int rate : {30, 60, 240}) {
        for (const float aside : {0.2F, 0.5F, 0.7F}) {
            SCOPED_TRACE(fmt::format("{} m aside at {} Hz", aside, rate));
            Walker hero({.gravity_factor = 0}, rate);
            const BodyId ball = add_ball(hero.world, {-1.5F, 0.9F, aside}, {5, 0, 0}, 100);
            hero.run(1);
            const glm::vec3 own = hero.state().velocity;
            const glm::vec3 its = velocity(hero.world, ball);
            EXPECT_LT(own.z, -0.1F);
            EXPECT_TRUE(near(70.0F * own + 100.0F * its, {500, 0, 0}, 5));
            EXPECT_LT(70 * glm::dot(own, own) + 100 * glm::dot(its, its), 100 * 25);
        }
    }
}

TEST(Momentum, AWalkersOwnCounts) {
    for (const float walk : {-2.0F, 2.0F}) {
        Walker hero({.strength = 0});
        add_floor(hero.world);
        const BodyId ball = add_ball(hero.world, {-2, 0.9F, 0}, {5, 0, 0}, 100);
        hero.walk_grounded({walk, 0, 0}, 0.6);
        EXPECT_NEAR(velocity(hero.world, ball).x, (500 + 70 * walk) / 170, 0.05F) << walk;
    }
}

TEST(Momentum, AForceOnABodyThatShovesItAcceleratesBoth) {
    for (const int rate : {30, 60, 240}) {
        Walker hero({}, rate);
        add_floor(hero.world);
        const BodyId ball = add_ball(hero.world, {-0.8F, 0.9F, 0}, {0, 0, 0}, 80);
        hero.run(1, [&] { ok(hero.world.add_force(ball, {300, 0, 0})); });
        EXPECT_NEAR(velocity(hero.world, ball).x, 300.0F / 150, 0.1F) << rate;
    }
}

TEST(Momentum, ABodyThatRisesUnderItSharesItsOwn) {
    for (const float mass : {10.0F, 71.0F, 500.0F}) {
        Walker hero({.gravity_factor = 0});
        const BodyId ball = add_ball(hero.world, {0, -1, 0}, {0, 4, 0}, mass);
        hero.run(0.5);
        EXPECT_LT(70 * hero.state().velocity.y + mass * velocity(hero.world, ball).y, 1.02F * mass * 4) << mass;
    }
}

TEST(Momentum, AThrownCharacterGivesNoMoreThanItHasHoweverStrong) {
    for (const float mass : {1.0F, 69.0F, 71.0F, 1000.0F}) {
        Walker hero({.strength = 1e7F, .gravity_factor = 0});
        const BodyId ball = add_ball(hero.world, {1.5F, 0.9F, 0}, {0, 0, 0}, mass);
        ok(hero.world.launch(hero.id, {5, 0, 0}));
        hero.run(0.5);
        EXPECT_NEAR(velocity(hero.world, ball).x, 5 * 70 / (70 + mass), 0.01F) << mass;
        EXPECT_LT(70 * hero.state().velocity.x + mass * velocity(hero.world, ball).x, 1.001F * 70 * 5) << mass;
    }
}

/// Crates in a row before a character, on a floor with a static friction of 0.6 and a dynamic one of 0.4.
struct Pusher : Walker {
    Pusher(float strength, int rate, glm::vec3 way, const std::vector<float>& masses, bool sleeping)
        : Walker({.strength = strength}, rate) {
        const MaterialRef material = Material{.restitution = 0, .static_friction = 0.6F, .dynamic_friction = 0.4F};
        add_floor(world, material);
        for (const float mass : masses) {
            // Long and low, so that it does not tip.
            const float distance = 1.3F + 2 * static_cast<float>(crates.size());
            crates.push_back(ok(world.create_body({.shape = Box{{2, 0.8F, 2}},
                                                   .position = way * distance + glm::vec3(0, 0.4F, 0),
                                                   .rotation = turn(-std::atan2(way.z, way.x), {0, 1, 0}),
                                                   .material = material,
                                                   .mass = mass})));
        }
        run(sleeping ? 1 : 0.1);
        EXPECT_EQ(asleep(world, crates[0]), sleeping);
    }

    std::vector<BodyId> crates;
};

TEST(Pushing, MovesCratesOnlyPastTheirStaticFriction) {
    Dice dice(2);
    for (const std::vector<float>& masses : {std::vector{20.0F}, {100.0F}, {1000.0F}, {50.0F, 50.0F}, {90.0F, 10.0F}}) {
        const float mass = masses[0] + (masses.size() > 1 ? masses[1] : 0);
        for (const int rate : {30, 60, 240}) {
            for (const bool sleeping : {false, true}) {
                SCOPED_TRACE(fmt::format("{} of {} kg at {} Hz, asleep: {}", masses[0], mass, rate, sleeping));
                glm::vec3 way = heading(dice.between(-pi, pi));
                Pusher weak(0.85F * 0.6F * mass * g, rate, way, masses, sleeping);
                weak.walk(way * dice.between(1, 6), 1);
                EXPECT_NEAR(glm::dot(position(weak.world, weak.crates[0]), way), 1.3F, 0.01F);

                // The solver's sliding friction is exact only along the world's axes.
                way = heading(dice.one_of({0.0F, pi / 2, pi, -pi / 2}));
                Pusher strong(1.1F * 0.6F * mass * g, rate, way, masses, sleeping);
                strong.walk(way * 6.0F, 0.2);
                const float before = glm::dot(velocity(strong.world, strong.crates.back()), way);
                strong.run(0.3);
                const float gain = glm::dot(velocity(strong.world, strong.crates.back()), way) - before;
                EXPECT_NEAR(gain / 0.3F, (1.1F * 0.6F - 0.4F) * g, 0.1F);
            }
        }
    }
}

TEST(Pushing, GoesThroughALightCrateToAHeavyOne) {
    for (const int rate : {30, 60, 240}) {
        Pusher hero(500, rate, {1, 0, 0}, {3, 60}, true); // 371 N
        ok(hero.world.set_walk_velocity(hero.id, {1, 0, 0}));
        hero.run(1, [&] { ASSERT_LT(velocity(hero.world, hero.crates[0]).x, 1.1F) << rate; });
        EXPECT_GT(velocity(hero.world, hero.crates[1]).x, 0.8F) << rate;
    }
}

TEST(Pushing, TwoCharactersAddTheirStrengthAndNotTheirSpeed) {
    for (const float mass : {2.0F, 140.0F}) { // 824 N
        Pusher hero(500, 60, {1, 0, 0}, {mass}, true);
        ok(hero.world.teleport(hero.id, {0, 0, -0.4F}));
        ok(hero.world.set_walk_velocity(ok(hero.world.create_character({.position = {0, 0, 0.4F}})), {1, 0, 0}));
        ok(hero.world.set_walk_velocity(hero.id, {1, 0, 0}));
        hero.run(1, [&] { ASSERT_LT(velocity(hero.world, hero.crates[0]).x, 1.2F) << mass; });
        EXPECT_GT(position(hero.world, hero.crates[0]).x, 1.9F) << mass;
    }
}

TEST(Momentum, RollsBackExactlyInTheMiddleOfAShoveAndAPush) {
    Pusher hero(500, 60, {1, 0, 0}, {10, 50}, true);
    add_ball(hero.world, {-1.5F, 0.9F, 0.1F}, {5, 0, 0}, 100);
    ok(hero.world.set_walk_velocity(hero.id, {1, 0, 0}));
    for (int i = 0; i < 30; ++i) {
        const Snapshot before = ok(hero.world.snapshot());
        hero.run(3 * tick);
        const std::uint64_t hash = hero.world.hash();
        ok(hero.world.restore(before));
        hero.run(3 * tick);
        ASSERT_EQ(hero.world.hash(), hash) << i;
        ok(hero.world.restore(before));
        hero.run(tick);
    }
}

} // namespace
} // namespace sinew::test
