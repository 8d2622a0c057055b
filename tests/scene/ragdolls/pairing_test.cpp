#include "actor.hpp"

// What a figure and its character's capsule do to the things around them.

namespace sinew::test {
namespace {

TEST(Pairing, ABoardIsLiftedOffAndNotFired) {
    Actor actor("idle");
    actor.pair();
    actor.topple({0, 0, -1});
    const glm::vec3 hips = actor.at("Hips");
    const BodyId board =
        ok(actor.world().create_body({.shape = Box{{1, 0.05F, 1}}, .position = {hips.x, 0.5F, hips.z}, .mass = 10}));
    actor.run(45);
    ok(actor.scene.get_up(actor.ragdoll));
    for (int tick = 0; tick < 90; ++tick) {
        actor.run(1);
        // It would reach 5.9 m/s in a fall from the top of the head.
        ASSERT_LT(glm::length(velocity(actor.world(), board)), 6) << tick;
    }
}

/// How far a figure that runs with its character takes a block.
float pushed_distance(const RagdollSettings& settings, float mass) {
    Actor actor("run");
    ok(actor.scene.set_ragdoll_settings(actor.ragdoll, settings));
    ok(actor.world().set_walk_velocity(actor.pair(), {0, 0, 3}));
    const BodyId block = ok(actor.world().create_body({.shape = Box{}, .position = {0, 0.5F, 1.5F}, .mass = mass}));
    actor.run(120);
    return position(actor.world(), block).z - 1.5F;
}

TEST(Pairing, LimbsLeaveAHeavyBlockAloneIfTheyAreQueryOnlyOrBounded) {
    EXPECT_GT(pushed_distance({}, 5000), 1);
    EXPECT_LT(pushed_distance({.query_only = true}, 5000), 0.01);
    EXPECT_LT(pushed_distance({.max_pushed_mass = 100}, 5000), 0.01);
}

TEST(Settings, BoundedLimbsStillPushWhatIsLighter) {
    Actor actor("run_ahead");
    ok(actor.scene.set_ragdoll_settings(actor.ragdoll, {.max_pushed_mass = 100}));
    const BodyId crate = ok(actor.world().create_body({.shape = Box{}, .position = {0, 0.5F, 2}, .mass = 20}));
    actor.run(40);
    EXPECT_GT(position(actor.world(), crate).z, actor.at("Hips").z);
}

TEST(Settings, QueryOnlyPartsAreFoundByRaysAndSolidOnceTheyFall) {
    Actor actor("");
    ok(actor.scene.set_ragdoll_settings(actor.ragdoll, {.query_only = true}));
    EXPECT_TRUE(ok(actor.scene.ragdoll_settings(actor.ragdoll)).query_only);
    EXPECT_EQ(ok(actor.world().cast_ray({{0, 1.68F, 5}, {0, 0, -1}}))->body, actor.body("Head"));
    actor.topple({0, 0, 1});
    EXPECT_GT(actor.at("Hips").y, 0);
    ok(actor.scene.get_up(actor.ragdoll));
    EXPECT_TRUE(ok(actor.world().body_desc(actor.body("Head"))).query_only);
}

TEST(Pairing, TheCapsuleOfAFallenFigureStaysFollowsOrIsDisabled) {
    using enum FallenCapsule;
    for (const FallenCapsule rule : {Stays, Follows, Disabled}) {
        Actor actor("idle");
        const CharacterId character = actor.pair();
        ok(actor.scene.set_ragdoll_settings(actor.ragdoll, {.fallen_capsule = rule}));
        actor.topple({0, 0, 2});
        const auto is_blocked = [&](glm::vec3 place) {
            return std::ranges::contains(ok(actor.world().overlap_point({place.x, 1, place.z})),
                                         ok(actor.world().character_body(character)));
        };
        EXPECT_EQ(is_blocked({}), rule == Stays);
        EXPECT_EQ(is_blocked(actor.at("Hips")), rule == Follows);
        const glm::vec3 hips = actor.at("Hips");
        ok(actor.scene.get_up(actor.ragdoll));
        actor.run(45);
        EXPECT_TRUE(is_blocked(hips));
        EXPECT_TRUE(near(actor.at("Root"), hips * glm::vec3(1, 0, 1), 0.03F));
    }
}

} // namespace
} // namespace sinew::test
