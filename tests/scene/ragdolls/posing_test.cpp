#include "actor.hpp"

// Ragdolls beside IK, planted feet and root motion.

namespace sinew::test {
namespace {

void plant_feet(Actor& actor) {
    ok(actor.scene.set_foot_planting({.feet = {{actor.node("LeftFoot")}, {actor.node("RightFoot")}}}));
}

TEST(Posed, MotorsTakeAHandToItsIkTargetAndBackAfterAHit) {
    const glm::vec3 target{0.3F, 1.3F, 0.35F};
    for (const RagdollControl& control : {RagdollControl(), powered, balanced}) {
        Actor actor("idle");
        actor.set(control);
        ok(actor.scene.create_ik({.node = actor.node("LeftHand"), .target = target}));
        actor.run(45);
        EXPECT_TRUE(near(actor.at("LeftHand"), target, 0.02F));
        actor.hit("LeftForearm", {0, -8, 0});
        actor.run(8);
        EXPECT_FALSE(near(actor.at("LeftHand"), target, 0.05F));
        actor.run(82);
        EXPECT_TRUE(near(actor.at("LeftHand"), target, 0.02F));
    }
}

TEST(Posed, APlantedFootStandsOnItsStep) {
    for (const RagdollControl& control : {powered, balanced}) {
        Actor actor("idle");
        ok(actor.world().create_body(
            {.shape = Box{{1, 0.3F, 1}}, .motion = MotionType::Static, .position = {0.52F, 0, 0}}));
        plant_feet(actor);
        actor.run(30);
        actor.set(control);
        actor.run(60);
        EXPECT_NEAR(actor.at("LeftFoot").y, 0.15 + 0.09, 0.02);
        EXPECT_NEAR(actor.at("RightFoot").y, 0.09, 0.02);
        EXPECT_EQ(actor.state().posture, Posture::Upright);
    }
}

TEST(Posed, NeitherIkNorPlantingKeepsALimpFigureFromSleepingOrGettingUp) {
    Actor actor("idle", fitted("riser"));
    plant_feet(actor);
    const IkId reach =
        ok(actor.scene.create_ik({.node = actor.node("LeftHand"), .target = glm::vec3(0.3F, 1.3F, 0.35F)}));
    actor.topple({0, 0, -1});
    actor.run(180);
    EXPECT_TRUE(actor.state().asleep);
    EXPECT_LT(actor.at("LeftHand").y, 0.4);
    ok(actor.scene.destroy_ik(reach));
    ok(actor.scene.get_up_with(actor.ragdoll, std::array{ok(actor.scene.find_clip("rise_from_back"))}));
    for (int tick = 0; tick < 140; ++tick) {
        const glm::vec3 before = actor.at("Head");
        actor.run(1);
        ASSERT_LT(glm::distance(actor.at("Head"), before), 0.1) << tick;
        ASSERT_GT(actor.at("Hips").y, 0.05) << tick;
    }
    EXPECT_NEAR(actor.at("Head").y, 1.58, 0.03);
}

TEST(Posed, RootMotionCarriesABalancedFigureAndWaitsWhileItIsDown) {
    for (const bool drives : {false, true}) {
        Actor actor("run_ahead");
        RootMotionDesc motion{.node = actor.node("Root")};
        if (drives) {
            motion.mode = RootMotionMode::Drive;
            motion.character = actor.pair();
        }
        ok(actor.scene.set_root_motion(motion));
        actor.run(6);
        actor.set(balanced);
        actor.run(174);
        EXPECT_NEAR(actor.at("Hips").z, 5 * 3, 0.15) << drives;
        EXPECT_TRUE(actor.events.empty());

        actor.hit("Chest", {300, 0, 0});
        actor.run(2);
        const glm::vec3 left = ok(actor.scene.placement()).position;
        actor.run(120);
        EXPECT_TRUE(near(ok(actor.scene.placement()).position, left, 0.01F)) << drives;
        EXPECT_GT(actor.at("Hips").z, left.z + 1.3);

        const glm::vec3 lay = actor.at("Hips");
        ok(actor.scene.get_up(actor.ragdoll));
        actor.run(30);
        EXPECT_TRUE(near(actor.at("Hips") * glm::vec3(1, 0, 1), lay * glm::vec3(1, 0, 1), 0.1F)) << drives;
        actor.run(90);
        EXPECT_GT(glm::distance(actor.at("Hips"), lay), 5) << drives;
        EXPECT_EQ(actor.state().posture, Posture::Upright) << drives;
    }
}

} // namespace
} // namespace sinew::test
