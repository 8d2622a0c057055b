#include "character_support.hpp"

#include <functional>

namespace sinew::test {
namespace {

using enum EventType;

struct Meeting : testing::Test, Walker {
    /// A cube of 1 m whose near face is 0.2 m ahead.
    BodyId add_crate(float mass, float friction) {
        const MaterialRef material = Material{.restitution = 0,
                                              .static_friction = friction,
                                              .dynamic_friction = friction,
                                              .friction_combine = CombineMode::Minimum};
        return ok(world.create_body({.shape = Box{}, .position = {1, 0.5F, 0}, .material = material, .mass = mass}));
    }
    [[nodiscard]] glm::vec3 feet_of(CharacterId other) const { return ok(world.character_state(other)).position; }

    BodyId floor = add_floor(world, dull(1));
};

TEST_F(Meeting, ALightCrateIsPushedAtWalkingSpeed) {
    const BodyId crate = add_crate(10, 0.3F);
    walk_grounded({2, 0, 0}, 2);
    EXPECT_NEAR(feet().x, 4, 0.3F);
    EXPECT_NEAR(position(world, crate).x - feet().x, 0.8F, 0.05F);
    EXPECT_NEAR(velocity(world, crate).x, 2, 0.2F);
}

TEST(Pushing, AcceleratesAHeavyCrateByStrengthOverMass) {
    for (const int rate : {30, 60, 240}) {
        for (const float strength : {0.0F, 100.0F, 500.0F}) {
            SCOPED_TRACE(fmt::format("{} N at {} Hz", strength, rate));
            Walker hero({.strength = strength}, rate);
            add_floor(hero.world, dull(0));
            const BodyId crate = ok(hero.world.create_body(
                {.shape = Box{}, .position = {0.8F, 0.5F, 0}, .material = dull(0), .mass = 500}));
            hero.walk_grounded({4, 0, 0}, 2);
            EXPECT_NEAR(velocity(hero.world, crate).x, 2 * strength / 500, 0.04F * strength / 500 + 1e-3F);
        }
    }
}

TEST_F(Meeting, ACrateMovesOnlyIfFrictionIsLessThanItsStrength) {
    const BodyId crate = add_crate(200, 0.3F); // 589 N
    walk_grounded({3, 0, 0}, 2);
    EXPECT_NEAR(position(world, crate).x, 1, 0.01F);
    EXPECT_NEAR(feet().x, 0.2F, 0.01F);
    ok(world.set_mass(crate, 140)); // 412 N
    run(1);
    EXPECT_NEAR(velocity(world, crate).x, 500.0F / 140 - 0.3F * g, 0.05F);
}

TEST_F(Meeting, ASleepingCrateIsWokenByAPushAlone) {
    const BodyId crate = add_crate(10, 0.3F);
    run(2);
    walk({0, 0, 1}, 0.2);
    EXPECT_TRUE(asleep(world, crate));
    walk({1, 0, 0}, 1);
    EXPECT_GT(position(world, crate).x, 1.6F);
    walk({0, 0, 0}, 2);
    EXPECT_EQ(world.statistics().awake_bodies, 0U);
}

TEST_F(Meeting, ALightBallBouncesOffAndDoesNotMoveIt) {
    const BodyId ball = ok(world.create_body(
        {.shape = Sphere{0.2F}, .position = {2, 1, 0}, .linear_velocity = {-8, 0, 0}, .mass = 1, .gravity_factor = 0}));
    run(1);
    EXPECT_GT(velocity(world, ball).x, 0);
    EXPECT_TRUE(near(feet(), {0, 0, 0}, 0.005F));
    ASSERT_EQ(events_with(ball, ContactBegin).size(), 1U);
    EXPECT_NEAR(glm::length(events_with(ball, ContactBegin)[0].contact.relative_velocity), 8, 0.1F);
    EXPECT_EQ(events_with(ball, ContactEnd).size(), 1U);
}

TEST_F(Meeting, AHeavyBodyShovesIt) {
    const BodyId crate = add_crate(2000, 0);
    ok(world.set_linear_velocity(crate, {-2, 0, 0}));
    run(1);
    EXPECT_NEAR(velocity(world, crate).x, -2, 0.1F);
    EXPECT_NEAR(feet().x, -1.8F, 0.1F);
}

TEST_F(Meeting, ACrateOnItsHeadDoesNotPressItIntoTheFloor) {
    ok(world.create_body({.shape = Box{}, .position = {0, 4, 0}, .mass = 1000}));
    run(2, [&] { ASSERT_GT(feet().y, -0.01F); });
}

TEST(Crowds, TwoThatWalkAtEachOtherStopFaceToFace) {
    for (const int rate : {30, 60, 240}) {
        for (const float speed : {0.5F, 2.0F, 8.0F}) {
            SCOPED_TRACE(fmt::format("{} m/s at {} Hz", speed, rate));
            Walker hero({.position = {-0.7F, 0, 0}}, rate);
            add_floor(hero.world);
            const CharacterId other = ok(hero.world.create_character({.position = {0.7F, 0, 0}}));
            const BodyId other_body = ok(hero.world.character_body(other));
            ok(hero.world.set_walk_velocity(other, {-speed, 0, 0}));
            ok(hero.world.set_walk_velocity(hero.id, {speed, 0, 0}));
            hero.run(2, [&] { ASSERT_GT(position(hero.world, other_body).x - hero.feet().x, 0.56F); });
            EXPECT_TRUE(near(hero.feet(), {-0.3F, 0, 0}, speed / static_cast<float>(rate) + 0.03F));
            EXPECT_EQ(hero.events_with(other_body, ContactBegin).size(), 1U);
            EXPECT_EQ(hero.events_with(other_body, ContactEnd).size(), 0U);
        }
    }
}

TEST_F(Meeting, AnIdleCharacterIsNotShovedByAnother) {
    const CharacterId other = ok(world.create_character({.position = {2, 0, 0}}));
    walk({3, 0, 0}, 1);
    EXPECT_TRUE(near(feet_of(other), {2, 0, 0}, 0.005F));
    EXPECT_TRUE(near(feet(), {1.4F, 0, 0}, 0.03F));
    ok(world.set_walk_velocity(other, {-3, 0, 0}));
    walk({0, 0, 0}, 1);
    EXPECT_TRUE(near(feet(), {1.4F, 0, 0}, 0.03F));
}

TEST_F(Meeting, TwoInOnePlaceComeApart) {
    const CharacterId other = ok(world.create_character());
    run(1);
    EXPECT_NEAR(glm::distance(feet(), feet_of(other)), 0.6F, 0.05F);
    EXPECT_NEAR(feet().y, 0, 0.005F);
    EXPECT_NEAR(feet_of(other).y, 0, 0.005F);
}

TEST(Crowds, RideAPlatformShoulderToShoulder) {
    Walker hero;
    const BodyId deck = add_block(hero.world, {-4, -1, -4}, {4, 0, 4}, kinematic);
    const CharacterId ahead = ok(hero.world.create_character({.position = {0.6F, 0, 0}}));
    const CharacterId behind = ok(hero.world.create_character({.position = {-0.6F, 0, 0}}));
    hero.run(0.1);
    ok(hero.world.set_linear_velocity(deck, {8, 0, 0}));
    hero.run(1);
    EXPECT_NEAR(hero.feet().x, 8, 0.01F);
    EXPECT_NEAR(ok(hero.world.character_state(ahead)).position.x, 8.6F, 0.01F);
    EXPECT_NEAR(ok(hero.world.character_state(behind)).position.x, 7.4F, 0.01F);
}

TEST_F(Meeting, TriggersAreSetOffOnceHoweverLongItStays) {
    for (const MotionType motion : {fixed, kinematic}) {
        ok(world.teleport(id, {0, 0, 0}));
        const BodyId zone =
            ok(world.create_body({.shape = Box{{2, 2, 2}}, .motion = motion, .position = {3, 1, 0}, .trigger = true}));
        walk({3, 0, 0}, 1);
        walk({0, 0, 0}, 3);
        EXPECT_NEAR(feet().x, 3, 1e-3F);
        EXPECT_EQ(events_with(zone, TriggerEnter).size(), 1U);
        EXPECT_EQ(events_with(zone, TriggerExit).size(), 0U);
        walk({3, 0, 0}, 1);
        EXPECT_EQ(events_with(zone, TriggerEnter).size(), 1U);
        EXPECT_EQ(events_with(zone, TriggerExit).size(), 1U);
        EXPECT_EQ(events_with(zone, ContactBegin).size(), 0U);
    }
}

TEST_F(Meeting, TriggersNoticeItWhenItIsIdleOrTeleported) {
    run(2);
    const BodyId zone =
        ok(world.create_body({.shape = Box{}, .motion = fixed, .position = {0, 1, 0}, .trigger = true}));
    run(2 * tick);
    EXPECT_EQ(events_with(zone, TriggerEnter).size(), 1U);
    run(2);
    ok(world.teleport(id, {5, 0, 0}));
    run(tick);
    EXPECT_EQ(events_with(zone, TriggerExit).size(), 1U);
}

TEST_F(Meeting, RaysHitItWhereItIsNow) {
    const Ray ray{.origin = {5, 1.4F, 0}, .direction = {-1, 0, 0}};
    const Hit hit = ok(world.cast_ray(ray)).value();
    EXPECT_EQ(ok(world.character_of(hit.body)), id);
    EXPECT_NEAR(hit.distance, 4.7F, 0.03F);
    walk({2, 0, 0}, 1);
    EXPECT_NEAR(ok(world.cast_ray(ray)).value().distance, 2.7F, 0.03F);
    EXPECT_FALSE(ok(world.cast_ray(ray, {.layers = LayerMask::all().without(Layer::Character)})));
    ok(world.set_crouching(id, true));
    EXPECT_FALSE(ok(world.cast_ray(ray)));
    EXPECT_EQ(ok(world.character_of(floor)), CharacterId());
}

TEST_F(Meeting, ContactsWithStaticBodiesBeginAndEnd) {
    const BodyId wall = add_block(world, {1, 0, -2}, {2, 3, 2});
    ok(world.set_user_data(body, 7));
    walk({2, 0, 0}, 3);
    ASSERT_EQ(events_with(wall, ContactBegin).size(), 1U);
    const Event begin = events_with(wall, ContactBegin)[0];
    EXPECT_EQ(begin.a, body);
    EXPECT_EQ(begin.user_data_a, 7U);
    EXPECT_TRUE(near(begin.contact.normal, {1, 0, 0}, 1e-3F));
    EXPECT_NEAR(begin.contact.point.x, 1, 1e-3F);
    EXPECT_NEAR(begin.contact.impulse, 70 * 2, 0.5F);
    EXPECT_EQ(ok(world.touching(body)), (std::vector{floor, wall}));

    walk({-2, 0, 0}, 0.1);
    ASSERT_EQ(events_with(wall, ContactEnd).size(), 1U);
    EXPECT_EQ(events_with(wall, ContactEnd)[0].reason, EndReason::Separated);
    EXPECT_EQ(events_with(floor, ContactBegin).size(), 1U);
    EXPECT_EQ(events_with(floor, ContactEnd).size(), 0U);
}

TEST_F(Meeting, ALandingTellsItsSpeed) {
    ok(world.teleport(id, {0, 5, 0}));
    run(2);
    ASSERT_EQ(events_with(floor, ContactBegin).size(), 1U);
    EXPECT_NEAR(events_with(floor, ContactBegin)[0].contact.relative_velocity.y, std::sqrt(2 * g * 5), g * tick);
}

TEST_F(Meeting, PersistEventsComeOnceATickIfAskedFor) {
    run(tick);
    ok(world.set_persist_events(body, true));
    run(1);
    EXPECT_EQ(events_with(floor, ContactPersist).size(), 60U);
}

/// Each is a way to keep the character from meeting a body.
std::vector<std::function<void(Walker&, BodyId)>> exemptions() {
    return {[](Walker& hero, BodyId other) { ok(hero.world.set_pair_ignored(hero.body, other, true)); },
            [](Walker& hero, BodyId other) {
                ok(hero.world.set_layer(other, Layer::Ragdoll));
                ok(hero.world.set_layers_collide(Layer::Character, Layer::Ragdoll, false));
            },
            [](Walker& hero, BodyId other) {
                const CollisionFilter filter{.collide_with = std::vector<std::string>{"bullets"}};
                const Shape shape = ok(hero.world.body_desc(other)).shape;
                ok(hero.world.set_shape(other, Compound{{{.shape = shape, .filter = filter}}}));
            }};
}

TEST(Exemptions, LetItWalkAndStandUpThroughABodyWithoutATrace) {
    for (const auto& exempt : exemptions()) {
        for (const MotionType motion : {fixed, kinematic, MotionType::Dynamic}) {
            Walker hero;
            add_floor(hero.world);
            const glm::vec3 place{2, 1.5F, 0};
            const BodyId other =
                ok(hero.world.create_body({.shape = Box{}, .motion = motion, .position = place, .gravity_factor = 0}));
            exempt(hero, other);
            hero.walk_grounded({2, 0, 0}, 1);
            ok(hero.world.set_crouching(hero.id, true));
            EXPECT_TRUE(ok(hero.world.set_crouching(hero.id, false)));
            hero.run(1);
            EXPECT_TRUE(near(hero.feet(), {4, 0, 0}, 1e-3F));
            EXPECT_EQ(position(hero.world, other), place);
            EXPECT_TRUE(hero.events_with(other, ContactBegin).empty());
        }
    }
}

TEST(Exemptions, DropItThroughItsGround) {
    for (const auto& exempt : exemptions()) {
        Walker hero;
        const BodyId ground = add_block(hero.world, {-2, -1, -2}, {2, 0, 2});
        hero.run(2);
        exempt(hero, ground);
        hero.run(1);
        EXPECT_NEAR(hero.feet().y, -g / 2, 0.005F);
        EXPECT_EQ(hero.events_with(ground, ContactEnd).size(), 1U);
    }
}

TEST_F(Meeting, AnIgnoredCharacterIsWalkedThroughUntilThatIsUndone) {
    const BodyId other = ok(world.character_body(ok(world.create_character({.position = {2, 0, 0}}))));
    ok(world.set_pair_ignored(body, other, true));
    // Its body gets a new shape, which must not cost it the exception.
    ok(world.set_crouching(id, true));
    walk({4, 0, 0}, 1);
    EXPECT_NEAR(feet().x, 4, 1e-3F);
    ok(world.set_pair_ignored(body, other, false));
    walk({-4, 0, 0}, 1);
    EXPECT_NEAR(feet().x, 2.6F, 0.03F);
    ok(world.set_pair_ignored(body, other, true));
    run(tick);
    EXPECT_EQ(events_with(other, ContactEnd).at(0).reason, EndReason::Filtered);
}

} // namespace
} // namespace sinew::test
