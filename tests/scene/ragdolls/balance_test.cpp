#include "actor.hpp"

#include <sinew/debug_draw.hpp>

namespace sinew::test {
namespace {

using enum RagdollEventType;

Actor standing(std::string_view clip = "idle", const RagdollControl& control = balanced,
               const std::string& figure = "humanoid") {
    Actor actor(clip, fitted(figure));
    actor.set(control);
    actor.run(30);
    return actor;
}

TEST(Balance, AFigureStandsOnItsOwnFeetWithEveryPartDynamic) {
    Actor actor = standing();
    Actor twin = standing("idle", {});
    EXPECT_LT(furthest_apart(actor, twin, 240), 0.03);
    EXPECT_EQ(actor.dynamic_parts(), std::ssize(actor.bones));
    EXPECT_EQ(actor.state().posture, Posture::Upright);
    glm::vec3 borne(0);
    for (const char* foot : {"LeftFoot", "RightFoot"})
        borne += ok(actor.world().contact_impulse(actor.body(foot), actor.floor)) / dt;
    const float weight = actor.mass() * g;
    EXPECT_NEAR(borne.y + actor.state().assist_force.y, weight, 0.05 * weight);
    EXPECT_GT(borne.y, 0.8 * weight);
}

TEST(Balance, AShoveMakesItStepAndComeBack) {
    for (const glm::vec3 shove : {glm::vec3(0, 0, -100), glm::vec3(100, 0, 0)}) {
        Actor actor = standing();
        const glm::vec3 hips = actor.at("Hips");
        const std::array feet{actor.at("LeftFoot"), actor.at("RightFoot")};
        actor.hit("Chest", shove);
        float gave = 0;
        float stepped = 0;
        float lifted = 0;
        for (int tick = 0; tick < 60; ++tick) {
            actor.run(1);
            gave = std::max(gave, glm::dot(actor.at("Hips") - hips, shove) / 100);
            for (const glm::vec3 move : {actor.at("LeftFoot") - feet[0], actor.at("RightFoot") - feet[1]}) {
                stepped = std::max(stepped, glm::dot(move, shove) / 100);
                lifted = std::max(lifted, move.y);
                ASSERT_GT(move.y, -0.03) << tick;
            }
        }
        EXPECT_EQ(actor.state().posture, Posture::Staggering);
        EXPECT_GT(gave, 0.2);
        EXPECT_GT(stepped, 0.2);
        EXPECT_GT(lifted, 0.04);
        actor.run(240);
        EXPECT_TRUE(near(actor.at("Hips"), hips, 0.03F));
        EXPECT_EQ(actor.state().posture, Posture::Upright);
        EXPECT_TRUE(actor.events.empty());
    }
}

TEST(Balance, ThreeHundredNewtonSecondsKnockAPersonDownAndEventsTellOfIt) {
    Actor actor = standing("walk");
    actor.hit("Chest", {300, 0, 0});
    actor.run(1);
    ASSERT_EQ(actor.events, std::vector{BalanceLost});
    EXPECT_EQ(actor.scene.ragdoll_events()[0].ragdoll, actor.ragdoll);
    EXPECT_EQ(actor.scene.ragdoll_events()[0].tick, actor.world().tick_count());
    EXPECT_EQ(actor.state().assist_force, glm::vec3(0));
    actor.run(120);
    EXPECT_EQ(actor.state().posture, Posture::Down);
    EXPECT_LT(actor.at("Hips").y, 0.3);
    ok(actor.scene.get_up(actor.ragdoll));
    EXPECT_EQ(actor.state().posture, Posture::Rising);
    actor.run(90);
    EXPECT_EQ(actor.events, (std::vector{BalanceLost, Landed, Up}));
    EXPECT_EQ(actor.dynamic_parts(), std::ssize(actor.bones));
    EXPECT_GT(actor.at("Head").y, 1.45);
}

TEST(Balance, AnyCreatureStaggersFallsAndGetsUp) {
    for (const auto& [figure, clip] :
         {std::pair{"quadruped", "trot"}, {"spider", "crawl"}, {"winged", "flap"}, {"snake", "rear"}}) {
        Actor actor = standing(clip, balanced, figure);
        const BodyId hips = actor.scene.body_of(actor.bones[0]);
        const float height = actor.state().hips.position.y;
        ok(actor.scene.hit(actor.ragdoll, hips, {0.4F * actor.mass(), 0, 0}));
        actor.run(45);
        EXPECT_TRUE(actor.events.empty()) << figure;
        for (const BodyId part : ok(actor.scene.ragdoll_parts(actor.ragdoll)))
            ok(actor.scene.hit(actor.ragdoll, part, {4 * ok(actor.world().mass_properties(part)).mass, 0, 0}));
        actor.run(120);
        ok(actor.scene.get_up(actor.ragdoll));
        actor.run(60);
        EXPECT_EQ(actor.events, (std::vector{BalanceLost, Landed, Up})) << figure;
        EXPECT_NEAR(actor.state().hips.position.y, height, 0.04) << figure;
    }
}

TEST(Balance, TheHelpIsBoundedAndCanBeTurnedDown) {
    Actor actor = standing("");
    actor.hit("Chest", {0, 0, -100});
    float most = 0;
    for (int tick = 0; tick < 60; ++tick) {
        actor.run(1);
        most = std::max(most, glm::length(actor.state().assist_force * glm::vec3(1, 0, 1)) / (actor.mass() * g));
    }
    EXPECT_GT(most, 0.1);
    EXPECT_LT(most, 0.351);
    EXPECT_TRUE(actor.events.empty());

    Actor weak = standing("", {.mode = RagdollMode::Balanced, .assist = 0.2F});
    EXPECT_TRUE(weak.events.empty());
    weak.hit("Chest", {0, 0, -100});
    weak.run(90);
    EXPECT_LT(weak.at("Hips").y, 0.45);
}

TEST(Balance, TheHelpShowsInTheDebugDrawing) {
    Actor actor = standing();
    actor.hit("Chest", {0, 0, -100});
    actor.run(20);
    DebugLists lists;
    ok(debug_draw(actor.world(), {.forces = true, .force_scale = 1}, lists));
    ASSERT_GE(lists.lines.size(), 2U);
    EXPECT_TRUE(
        near(lists.lines[1].position - lists.lines[0].position, actor.state().assist_force / actor.mass(), 0.01F));
}

TEST(Balance, ItFallsWithoutItsFloorOrALeg) {
    Actor dropped = standing();
    ok(dropped.world().destroy_body(dropped.floor));
    dropped.run(60);
    EXPECT_EQ(dropped.events, std::vector{BalanceLost});
    EXPECT_LT(dropped.at("Hips").y, -2);

    Actor lame = standing();
    lame.set(limp, "LeftThigh");
    lame.run(120);
    EXPECT_LT(lame.at("Hips").y, 0.45);
}

TEST(Balance, BracingPutsAnArmDownFirstAndSparesTheHead) {
    const auto blow_to_the_head = [](bool brace, float way) {
        Actor actor = standing("idle", {.mode = RagdollMode::Balanced, .brace = brace});
        actor.hit("Chest", {0, 0, 200 * way});
        float hardest = 0;
        bool has_hand_down = false;
        for (int tick = 0; tick < 90; ++tick) {
            actor.run(1);
            hardest = std::max(hardest, ok(actor.world().contact_impulse(actor.body("Head"), actor.floor)).y);
            if (hardest > 0) continue;
            for (const char* hand : {"LeftHand", "RightHand", "LeftForearm", "RightForearm"})
                has_hand_down |= ok(actor.world().is_touching(actor.body(hand), actor.floor));
        }
        EXPECT_TRUE(has_hand_down || !brace) << way;
        return hardest;
    };
    for (const float way : {1.0F, -1.0F})
        EXPECT_LT(blow_to_the_head(true, way), 0.7 * blow_to_the_head(false, way)) << way;
}

TEST(Balance, ItKeepsUpWithACharacterThatStartsAndStopsAtOnce) {
    Actor actor("run");
    const CharacterId character = actor.pair();
    actor.set(balanced);
    for (const float speed : {5.0F, 0.0F}) {
        ok(actor.world().set_walk_velocity(character, {0, 0, speed}));
        actor.run(90);
        EXPECT_NEAR(actor.at("Hips").z, ok(actor.world().character_state(character)).position.z, 0.1);
    }
    EXPECT_TRUE(actor.events.empty());
}

} // namespace
} // namespace sinew::test
