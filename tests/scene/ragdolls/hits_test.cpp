#include "actor.hpp"

// Hits, and how closely motors follow a clip.

namespace sinew::test {
namespace {

TEST(Hits, TwentyNewtonSecondsMoveAChestWhichIsBackInASecondAndAHalf) {
    for (const RagdollControl& control : {RagdollControl(), powered, balanced}) {
        Actor actor("idle");
        Actor calm("idle");
        for (Actor* each : {&actor, &calm}) {
            each->set(control);
            each->run(30);
        }
        actor.hit("Chest", {0, 0, -20});
        float furthest = 0;
        for (int tick = 0; tick < 90; ++tick) {
            furthest_apart(actor, calm, 1);
            furthest = std::max(furthest, calm.at("Chest").z - actor.at("Chest").z);
        }
        EXPECT_GT(furthest, 0.03);
        EXPECT_LT(furthest, 0.3);
        EXPECT_LT(furthest_apart(actor, calm, 15), 0.01);
    }
}

TEST(Hits, AnAnimatedFigureIsSimulatedOnlyWhileItReactsAndNeverFalls) {
    Actor actor("walk");
    Actor calm("walk");
    furthest_apart(actor, calm, 10);
    actor.hit("Chest", {300, 0, 0});
    EXPECT_EQ(actor.dynamic_parts(), std::ssize(actor.bones));
    EXPECT_EQ(actor.state().posture, Posture::Staggering);
    for (int tick = 0; tick < 90; ++tick) {
        furthest_apart(actor, calm, 1);
        ASSERT_GT(actor.at("Hips").y, 0.6) << tick;
    }
    EXPECT_EQ(actor.dynamic_parts(), 0);
    EXPECT_EQ(actor.state().mode, RagdollMode::Animated);
    EXPECT_LT(furthest_apart(actor, calm, 5), 1e-5);
    EXPECT_TRUE(actor.events.empty());
}

TEST(Hits, TheFigureGetsAllOfTheMomentumAndALightHandDoesNotFlyOff) {
    Actor actor("");
    actor.set(limp);
    actor.hit("LeftHand", {0, 0, 100});
    glm::vec3 momentum(0);
    for (const BodyId part : ok(actor.scene.ragdoll_parts(actor.ragdoll)))
        momentum += ok(actor.world().mass_properties(part)).mass * velocity(actor.world(), part);
    EXPECT_TRUE(near(momentum, {0, 0, 100}, 0.01F));
    EXPECT_LT(actor.top_speed(), 10);
}

TEST(Hits, APointOffTheCentreTurnsThePart) {
    Actor actor("");
    ok(actor.scene.hit(actor.ragdoll, actor.body("Chest"), {0, 0, -20}, actor.at("Chest") + glm::vec3(0.15F, 0.1F, 0)));
    EXPECT_GT(ok(actor.world().body_state(actor.body("Chest"))).angular_velocity.y, 1);
}

TEST(Hits, WeakenTheLimbThatIsHitAndSpareTheOther) {
    Actor actor("");
    actor.set(powered);
    actor.run(1);
    const auto stiffness = [&](std::string_view bone) {
        return ok(actor.world().joint_desc(actor.scene.joint_of(actor.node(bone)))).controls[0].motor->stiffness;
    };
    const float full = stiffness("LeftForearm");
    actor.hit("LeftForearm", {0, 0, 2});
    actor.run(1);
    EXPECT_LT(stiffness("LeftForearm"), 0.05 * full);
    EXPECT_GT(stiffness("RightForearm"), 0.3 * full);
    actor.run(60);
    EXPECT_EQ(stiffness("LeftForearm"), full);
}

TEST(Following, AFigureOnAFloorKeepsWithinTenCentimetresOfARun) {
    for (const auto& [figure, clip] : {std::pair{"humanoid", "run"},
                                       {"humanoid", "run_ahead"},
                                       {"quadruped", "trot"},
                                       {"spider", "crawl"},
                                       {"snake", "rear"}}) {
        for (const RagdollControl& control : {powered, balanced}) {
            Actor actor(clip, fitted(figure));
            Actor twin(clip, fitted(figure));
            actor.set(control);
            EXPECT_LT(furthest_apart(actor, twin, 75), 0.1) << clip << " " << static_cast<int>(control.mode);
        }
    }
}

TEST(Following, APawKeepsItsAngle) {
    Actor actor("trot", fitted("quadruped"));
    Actor twin("trot", fitted("quadruped"));
    actor.set(powered);
    const NodeIndex paw = actor.node("LeftForePaw");
    for (int tick = 0; tick < 72; ++tick) {
        furthest_apart(actor, twin, 1);
        ASSERT_LT(angle_between(rotation(actor.scene, paw), rotation(twin.scene, paw)), 10 * degree) << tick;
    }
}

TEST(Following, ALoopThatTravelsTakesTheFigureBackWithoutAJolt) {
    for (const RagdollControl& control : {powered, balanced}) {
        Actor actor("", fitted());
        Actor twin("", fitted());
        for (Actor* each : {&actor, &twin})
            ok(each->scene.play({.clip = ok(each->scene.find_clip("run_ahead")), .time = 2.3}));
        actor.set(control);
        EXPECT_LT(furthest_apart(actor, twin, 60), 0.1);
        EXPECT_LT(actor.at("Hips").z, 3);
    }
}

TEST(Following, AWallStillStopsAPoweredFoot) {
    Actor actor("run");
    ok(actor.world().create_body(
        {.shape = Box{{2, 0.8F, 1}}, .motion = MotionType::Static, .position = {0, 0.4F, 0.9F}}));
    Actor twin("run");
    actor.set(powered);
    EXPECT_GT(furthest_apart(actor, twin, 45), 0.1);
}

TEST(Following, AHingeGivesWayToAClipThatTwistsItAndIsAHingeAgainWhenLimp) {
    SceneDesc desc = fitted();
    const NodeIndex forearm = node_named(desc, "LeftForearm");
    const glm::quat rest = desc.nodes[forearm].local.rotation;
    desc.clips.push_back({"twist", {spin(forearm, rest, rest * turn(1.2F, up), 0.25F)}});
    Actor actor("", desc);
    Actor twin("", desc);
    for (Actor* each : {&actor, &twin})
        ok(each->scene.play({.clip = ok(each->scene.find_clip("twist")), .loop = false}));
    actor.set(powered);
    for (int tick = 0; tick < 30; ++tick) {
        furthest_apart(actor, twin, 1);
        ASSERT_LT(angle_between(rotation(actor.scene, forearm), rotation(twin.scene, forearm)), 8 * degree) << tick;
    }
    actor.set(limp, "LeftForearm");
    const JointId elbow = actor.scene.joint_of(forearm);
    EXPECT_EQ(ok(actor.world().joint_desc(elbow)).type, JointType::Hinge);
    EXPECT_LT(ok(actor.world().joint_position(elbow, JointAxis::SwingOfX)), degree);
}

TEST(Limbs, EachHasItsOwnStrengthAndDamping) {
    Actor actor("");
    actor.set(powered);
    actor.set({.mode = RagdollMode::Powered, .strength = 0.25F, .damping = 3}, "LeftUpperArm");
    actor.run(1);
    const auto motor = [&](std::string_view bone) {
        return *ok(actor.world().joint_desc(actor.scene.joint_of(actor.node(bone)))).controls[0].motor;
    };
    EXPECT_NEAR(motor("LeftForearm").stiffness / motor("RightForearm").stiffness, 0.25, 0.01);
    // Critical damping is 2 sqrt(k I).
    EXPECT_NEAR(motor("LeftForearm").damping / motor("RightForearm").damping, 3 * std::sqrt(0.25), 0.05);
}

TEST(Limbs, AreListedWithTheirBonesAndJoints) {
    Actor actor("");
    const std::vector<BodyId> parts = ok(actor.scene.ragdoll_parts(actor.ragdoll));
    const std::vector<JointId> joints = ok(actor.scene.ragdoll_joints(actor.ragdoll));
    ASSERT_EQ(ok(actor.scene.ragdoll_bones(actor.ragdoll)), actor.bones);
    EXPECT_FALSE(joints.at(0));
    for (std::size_t part = 1; part < actor.bones.size(); ++part) {
        EXPECT_EQ(parts.at(part), actor.scene.body_of(actor.bones[part]));
        EXPECT_EQ(joints.at(part), actor.scene.joint_of(actor.bones[part]));
    }
}

TEST(Limbs, AUsersMotorIsRefusedOnAPoweredJointAndHonouredOnALimpOne) {
    Actor actor("walk");
    const JointId knee = actor.scene.joint_of(actor.node("LeftShin"));
    actor.set(powered);
    EXPECT_TRUE(fails(actor.world().set_joint_motor(knee, Motor::to_position(1)), ErrorCode::InvalidState, "LeftShin"));
    actor.set(limp, "LeftShin");
    ok(actor.world().destroy_body(actor.floor));
    ok(actor.world().set_joint_motor(knee, Motor::to_position(1)));
    actor.run(45);
    EXPECT_NEAR(ok(actor.world().joint_position(knee)), 1, 0.03);
}

TEST(Hits, BadCallsAreNamed) {
    Actor actor("idle");
    Scene& scene = actor.scene;
    const BodyId chest = actor.body("Chest");
    using enum ErrorCode;
    EXPECT_TRUE(fails(scene.hit(actor.ragdoll, actor.floor, up), InvalidArgument, "no part"));
    EXPECT_TRUE(fails(scene.hit(actor.ragdoll, chest, {NAN, 0, 0}), InvalidArgument, "impulse"));
    EXPECT_TRUE(fails(scene.hit(actor.ragdoll, chest, up, glm::vec3(infinity)), InvalidArgument, "point"));
    EXPECT_TRUE(fails(scene.set_ragdoll(actor.ragdoll, {.damping = -1}), InvalidArgument, "damping"));
    EXPECT_TRUE(fails(scene.set_ragdoll(actor.ragdoll, {.assist = 11}), InvalidArgument, "assist"));
    EXPECT_TRUE(fails(scene.set_ragdoll_settings(actor.ragdoll, {.max_pushed_mass = NAN}), InvalidArgument, "mass"));
    EXPECT_TRUE(fails(scene.get_up_with(actor.ragdoll, {}), InvalidArgument, "no clips"));
    EXPECT_TRUE(fails(scene.get_up_with(actor.ragdoll, std::array{99U}), InvalidArgument, "99"));
    EXPECT_TRUE(fails(scene.get_up_with(actor.ragdoll, std::array{0U}), InvalidState, "down"));
    EXPECT_TRUE(fails(actor.world().set_physics_settings({.ragdoll_iteration_factor = 0}), InvalidArgument, "ragdoll"));
    ok(actor.world().set_enabled(chest, false));
    EXPECT_TRUE(fails(scene.hit(actor.ragdoll, chest, up), InvalidState, "disabled"));
}

} // namespace
} // namespace sinew::test
