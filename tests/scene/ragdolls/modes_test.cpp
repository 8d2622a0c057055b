#include "actor.hpp"

namespace sinew::test {
namespace {

glm::quat elbow(const Actor& actor) {
    return glm::conjugate(rotation(actor.scene, actor.node("LeftUpperArm"))) *
           rotation(actor.scene, actor.node("LeftForearm"));
}

/// Adds a clip that holds one bone at a turn from its rest.
void add_pose(SceneDesc& desc, const std::string& bone, glm::quat by) {
    const NodeIndex node = node_named(desc, bone);
    const glm::quat turned = desc.nodes[node].local.rotation * by;
    if (desc.clips.back().name != "pose") desc.clips.push_back({"pose"});
    desc.clips.back().tracks.push_back(spin(node, turned, turned));
}

TEST(Animated, LeavesTheClipAloneAndShovesACrate) {
    SceneDesc bare = fitted();
    bare.ragdolls.clear();
    Scene clip = make_scene(bare);
    ok(clip.play({.clip = ok(clip.find_clip("run_ahead"))}));
    Actor actor("run_ahead");
    const BodyId crate = ok(actor.world().create_body({.shape = Box{}, .position = {0, 0.5F, 2}, .mass = 20}));
    actor.run(40);
    run_ticks(clip, 40);
    for (const NodeIndex bone : actor.bones) {
        EXPECT_TRUE(near(position(actor.scene, bone), position(clip, bone), 1e-5F));
        EXPECT_TRUE(near(position(actor.world(), actor.scene.body_of(bone)), position(clip, bone), 1e-4F));
    }
    EXPECT_GT(position(actor.world(), crate).z, actor.at("Hips").z);
}

TEST(HandOver, EachPartInheritsItsOwnVelocityAndNothingJumps) {
    for (const int ticks : {0, 17, 30}) {
        Actor actor("run_ahead");
        Actor clip("run_ahead");
        actor.run(ticks);
        clip.run(ticks + 1);
        const std::vector<glm::vec3> before = actor.pose();
        actor.set(limp);
        EXPECT_LT(largest_gap(actor.pose(), before), 1e-4) << ticks;
        for (const NodeIndex bone : actor.bones) {
            const BodyState got = ok(actor.world().body_state(actor.scene.body_of(bone)));
            const BodyState wanted = ok(clip.world().body_state(clip.scene.body_of(bone)));
            EXPECT_TRUE(near(got.linear_velocity, wanted.linear_velocity, 0.02F)) << ticks;
            EXPECT_TRUE(near(got.angular_velocity, wanted.angular_velocity, 0.05F)) << ticks;
        }
        actor.run(1);
        EXPECT_LT(largest_gap(actor.pose(), clip.pose()), 0.05) << ticks;
    }
}

TEST(HandOver, AFigureRunningAtFiveMetresASecondTumblesForward) {
    Actor actor("run_ahead");
    actor.run(30);
    const float start = actor.at("Hips").z;
    actor.set(limp);
    actor.run(6);
    EXPECT_NEAR(actor.at("Hips").z - start, 0.5, 0.08);
    actor.run(480);
    // Sliding to a halt from 5 m/s takes v^2 / (2 mu g), which is 1.3 m even at a friction of 1.
    EXPECT_GT(actor.at("Hips").z - start, 1.3);
    EXPECT_LT(actor.at("Head").y, 0.35);
    EXPECT_TRUE(actor.state().asleep);
}

TEST(HandOver, EveryKindOfRigFallsInOnePieceAndSleeps) {
    for (const char* name : {"centimetres", "hectometres", "feet_on_root", "turned", "quadruped"}) {
        Actor actor("", fitted(name));
        ok(actor.scene.play({}));
        actor.run(20);
        const std::vector<RagdollPart>& parts = fitted(name).ragdolls[0].parts;
        const auto length = [&](const RagdollPart& part) {
            return glm::distance(position(actor.scene, part.node), position(actor.scene, parts[*part.parent].node));
        };
        std::vector<float> lengths;
        for (std::size_t i = 1; i < parts.size(); ++i) lengths.push_back(length(parts[i]));
        actor.topple({1, 0, 0});
        actor.run(300);
        for (std::size_t i = 1; i < parts.size(); ++i) EXPECT_NEAR(length(parts[i]), lengths[i - 1], 0.01) << name;
        EXPECT_LT(actor.state().hips.position.y, 0.3) << name;
        EXPECT_TRUE(actor.state().asleep) << name;
        EXPECT_TRUE(changed(actor.scene).empty()) << name;
    }
}

TEST(HandOver, AMirroredFigureKeepsItsPoseAndScale) {
    SceneDesc desc = ok(load_gltf(figure_path("humanoid"))).scene;
    desc.nodes[node_named(desc, "Figure")].local.scale = {-1, 1, 1};
    desc.ragdolls = ok(fit_ragdolls(desc));
    Actor actor("walk", desc);
    actor.run(20);
    const std::vector<glm::vec3> before = actor.pose();
    actor.set(limp);
    EXPECT_LT(largest_gap(actor.pose(), before), 1e-4);
    actor.run(120);
    const glm::vec3 scale = ok(actor.scene.world_transform(actor.node("Head"))).scale;
    EXPECT_NEAR(scale.x * scale.y * scale.z, -1, 1e-4);
    EXPECT_LT(actor.at("Head").y, 0.6);
}

TEST(HandOver, APoseOutsideItsLimitsOrInsideItselfDoesNotExplode) {
    SceneDesc desc = fitted();
    add_pose(desc, "LeftShin", turn(1.2F, {0, 0, 1}));
    add_pose(desc, "Head", turn(2.5F, {0, 1, 0}));
    add_pose(desc, "RightThigh", turn(0.25F, {0, 0, 1}));
    add_pose(desc, "LeftUpperArm", turn(2.1F, {0, 0, -1}));
    add_pose(desc, "RightUpperArm", turn(2.1F, {0, 0, 1}));
    Actor actor("pose", desc);
    ok(actor.world().set_physics_settings({.gravity = {0, 0, 0}}));
    ok(actor.scene.set_placement({{0, 2, 0}}));
    actor.run(2);
    const BodyId arm = actor.body("LeftForearm");
    ASSERT_GT(
        ok(actor.world().overlap_shape(ok(actor.world().body_desc(arm)).shape, ok(actor.world().pose(arm)))).size(),
        3U);
    actor.set(limp);
    for (int tick = 0; tick < 120; ++tick) {
        const std::vector<glm::vec3> before = actor.pose();
        actor.run(1);
        ASSERT_LT(largest_gap(actor.pose(), before), 0.05) << tick;
        ASSERT_LT(actor.top_speed(), 1) << tick;
    }
    const JointId knee = actor.scene.joint_of(actor.node("LeftShin"));
    EXPECT_LT(ok(actor.world().joint_position(knee, JointAxis::SwingOfX)), 2 * degree);
}

TEST(Limbs, ALimpArmLeavesTheTorsoToTheClipAndStaysInItsSocket) {
    Actor actor("walk");
    Actor clip("walk");
    actor.set(limp, "LeftUpperArm");
    float furthest = 0;
    for (int tick = 1; tick <= 180; ++tick) {
        for (Actor* each : {&actor, &clip}) {
            ok(each->scene.move_placement({{0, 0, 1.4F * dt * static_cast<float>(tick)}}));
            each->run(1);
        }
        for (const char* name : {"Hips", "Chest", "Head", "RightHand", "LeftFoot"}) {
            ASSERT_TRUE(near(actor.at(name), clip.at(name), 1e-5F)) << name;
        }
        ASSERT_TRUE(near(actor.at("LeftUpperArm"), clip.at("LeftUpperArm"), 0.01F)) << tick;
        ASSERT_TRUE(near(position(actor.world(), actor.body("LeftUpperArm")), clip.at("LeftUpperArm"), 0.01F)) << tick;
        furthest = std::max(furthest, glm::distance(actor.at("LeftHand"), clip.at("LeftHand")));
    }
    EXPECT_GT(furthest, 0.1);
}

TEST(Limbs, ATeleportTakesALimpArmAlong) {
    Actor actor("idle");
    actor.set(limp, "LeftUpperArm");
    actor.run(60);
    const glm::vec3 hand = actor.at("LeftHand");
    ok(actor.scene.set_placement({{50, 0, 0}}));
    actor.run(2);
    EXPECT_TRUE(near(actor.at("LeftHand"), hand + glm::vec3(50, 0, 0), 0.01F));
    EXPECT_LT(actor.top_speed(), 0.5);
}

TEST(Weights, AtAHalfTheRootDoesNotDrift) {
    Actor standing("");
    const glm::vec3 hips = standing.at("Hips");
    standing.set({.mode = RagdollMode::Powered, .weight = 0.5F});
    standing.run(300);
    EXPECT_TRUE(near(standing.at("Hips"), hips, 0.01F));

    Actor lying("");
    lying.topple({0, 0, 1});
    lying.run(240);
    const glm::vec3 fallen = lying.at("Hips");
    lying.set({.mode = RagdollMode::Limp, .weight = 0.5F});
    for (int second = 0; second <= 5; ++second) {
        EXPECT_TRUE(near(lying.at("Hips"), (hips + fallen) / 2.0F, 0.01F));
        EXPECT_TRUE(near(lying.at("Root"), {}, 0.01F));
        lying.run(60);
    }
}

TEST(Powered, AnElbowReachesItsTargetWithinTwoDegreesInASecond) {
    Actor actor("");
    Actor clip("");
    actor.set(powered);
    for (Actor* each : {&actor, &clip}) {
        ok(each->scene.play({.clip = ok(each->scene.find_clip("run")), .speed = 0}));
    }
    ASSERT_GT(angle_between(elbow(actor), elbow(clip)), 60 * degree);
    actor.run(60);
    EXPECT_LT(angle_between(elbow(actor), elbow(clip)), 2 * degree);
}

TEST(Powered, FollowsAWalk) {
    Actor actor("walk");
    Actor clip("walk");
    ok(actor.world().destroy_body(actor.floor));
    actor.set(powered);
    for (int tick = 0; tick < 120; ++tick) {
        actor.run(1);
        clip.run(1);
        ASSERT_LT(largest_gap(actor.pose(), clip.pose()), 0.06) << tick;
    }
}

TEST(Powered, KeepsUpWithAClipThatGoesBeyondALimit) {
    const RagdollPart trunk{.node = 0, .body = {.shape = Sphere{0.1F}}};
    const RagdollPart wheel{.node = 1,
                            .parent = 0,
                            .body = {.shape = Sphere{0.1F}},
                            .joint = {.type = JointType::Hinge, .controls = {{.limit = Limit{-0.5F, 0.5F}}}}};
    const glm::vec3 axle{1, 0, 0};
    Scene scene = make_scene({.nodes = {{}, {.parent = 0}},
                              .clips = {{"turn", {spin(1, no_rotation, turn(2.5F, axle), 0.5F)}}},
                              .ragdolls = {{.parts = {trunk, wheel}}}});
    ok(scene.play({.clip = 0, .loop = false}));
    ok(scene.set_ragdoll(ok(scene.ragdolls()).at(0), powered));
    for (int tick = 1; tick <= 30; ++tick) {
        ok(scene.step());
        if (tick < 15) continue;
        ASSERT_LT(angle_between(rotation(scene, 1), turn(5 * dt * static_cast<float>(tick), axle)), 2 * degree) << tick;
    }
}

TEST(Powered, AThinUpperArmHoldsAHeavyForearmWithoutRinging) {
    const auto ball = [](float radius, float mass, glm::vec3 at) {
        return BodyDesc{.shape = Compound{{{.shape = Sphere{radius}, .position = at}}}, .mass = mass};
    };
    const glm::vec3 elbow{0, -0.3F, 0};
    const RagdollPart trunk{.node = 0, .body = ball(0.1F, 10, up)};
    const RagdollPart arm{
        .node = 1, .parent = 0, .body = ball(0.02F, 2, elbow / 2.0F), .joint = {JointType::ConeTwist}};
    const RagdollPart forearm{
        .node = 2, .parent = 1, .body = ball(0.05F, 6, {0, 0, 0.3F}), .joint = {JointType::Hinge, {{elbow}, {}}}};
    Scene scene = make_scene({.nodes = {{}, {.parent = 0}, {.parent = 1, .local = {.translation = elbow}}},
                              .ragdolls = {{.parts = {trunk, arm, forearm}}}});
    ok(scene.set_ragdoll(ok(scene.ragdolls()).at(0), powered));
    ok(scene.world().add_impulse(scene.body_of(2), {6, 0, 0}));
    run_ticks(scene, 120);
    for (int tick = 0; tick < 60; ++tick) {
        run_ticks(scene, 1);
        ASSERT_LT(angle_between(rotation(scene, 2), no_rotation), 2 * degree) << tick;
    }
}

TEST(Powered, AHitDeflectsALimbByItsStrengthAndItRecovers) {
    const auto deflection = [](float strength) {
        Actor actor("");
        actor.set({.mode = RagdollMode::Powered, .strength = strength});
        actor.run(90);
        const glm::vec3 rest = actor.at("LeftHand");
        ok(actor.world().add_impulse(actor.body("LeftForearm"), {0, 0, 12}));
        float furthest = 0;
        for (int tick = 0; tick < 90; ++tick) {
            actor.run(1);
            furthest = std::max(furthest, glm::distance(actor.at("LeftHand"), rest));
        }
        EXPECT_TRUE(near(actor.at("LeftHand"), rest, 0.01F)) << strength;
        return furthest;
    };
    const float firm = deflection(1);
    EXPECT_GT(firm, 0.02);
    // A critically damped spring gives by v / (e omega), so a ninth of the stiffness gives up to three times as far.
    EXPECT_GT(deflection(1.0F / 9), 2 * firm);
}

TEST(Powered, WithoutItsPinTheFigureFallsInItsPose) {
    Actor actor("");
    const glm::quat straight = elbow(actor);
    ok(actor.scene.set_placement({{0, 9, 0}}));
    actor.set({.mode = RagdollMode::Powered, .pin_hips = false});
    actor.run(60);
    EXPECT_NEAR(actor.at("Hips").y, 9.96 - g / 2, 0.1);
    EXPECT_LT(angle_between(elbow(actor), straight), degree);
}

TEST(GettingUp, KnowsHowItLiesAndRisesThereWithNoPopOrSlide) {
    for (const float way : {1.0F, -1.0F}) {
        Actor actor("idle");
        const glm::quat facing = turn(2, {0, 1, 0});
        ok(actor.scene.set_placement({{3, 0, 0}, facing}));
        ok(actor.world().create_body({.shape = Box{{20, 1, 20}}, .motion = MotionType::Static}));
        ok(actor.scene.set_placement({{3, 0.5F, 0}, facing}));
        actor.topple(facing * glm::vec3(0, 0, way));
        EXPECT_EQ(actor.state().face_up, way < 0);

        const glm::vec3 hips = actor.at("Hips");
        std::vector<glm::vec3> last = actor.pose();
        ok(actor.scene.get_up(actor.ragdoll, 1));
        EXPECT_LT(largest_gap(actor.pose(), last), 1e-4);
        EXPECT_TRUE(near(ok(actor.scene.placement()).position, {hips.x, 0.5F, hips.z}, 0.01F));
        for (int tick = 0; tick < 90; ++tick) {
            EXPECT_EQ(actor.state().blending, tick < 60) << tick;
            actor.run(1);
            ASSERT_LT(largest_gap(actor.pose(), last), tick == 0 ? 0.005 : 0.07) << tick;
            ASSERT_TRUE(near(actor.at("Hips") * glm::vec3(1, 0, 1), {hips.x, 0, hips.z}, 0.01F)) << tick;
            last = actor.pose();
        }
        EXPECT_NEAR(actor.at("Head").y, 0.5 + 1.58, 0.02);
        EXPECT_LT(angle_between(ok(actor.scene.placement()).rotation, facing), 45 * degree);
        EXPECT_EQ(actor.state().mode, RagdollMode::Animated);
    }
}

SceneDesc beside_a_wall() {
    SceneDesc desc = fitted();
    desc.bodies.push_back({static_cast<NodeIndex>(desc.nodes.size()), {.shape = Box{}, .motion = MotionType::Static}});
    desc.nodes.push_back({.name = "Wall", .local = {.translation = {5, 0, 0}}});
    return desc;
}

TEST(GettingUp, LeavesTheRestOfTheSceneWhereItIs) {
    Actor actor("idle", beside_a_wall());
    actor.topple({0, 0, 1});
    const glm::vec3 hips = actor.at("Hips");
    ok(actor.scene.get_up(actor.ragdoll));
    actor.run(60);
    EXPECT_TRUE(near(actor.at("Root"), {hips.x, 0, hips.z}, 0.01F));
    EXPECT_EQ(position(actor.world(), actor.body("Wall")), glm::vec3(5, 0, 0));
}

TEST(GettingUp, ShowsInTheLocalTransformsOfAnEngineThatPassesPosesInAndOut) {
    for (const SceneDesc& desc : {fitted(), beside_a_wall()}) {
        Actor actor("", desc);
        std::vector<Transform> rest(desc.nodes.size());
        std::ranges::transform(desc.nodes, rest.begin(), &NodeDesc::local);
        actor.topple({1, 0, 1});
        const glm::vec3 hips = actor.at("Hips");
        ok(actor.scene.get_up(actor.ragdoll));
        std::vector<Transform> shown(rest.size());
        for (int tick = 0; tick < 60; ++tick) {
            ok(actor.scene.move_nodes(0, rest));
            actor.run(1);
            ok(actor.scene.local_transforms(0, shown));
            glm::vec3 hand(0);
            for (std::optional node = actor.node("LeftHand"); node; node = desc.nodes[*node].parent)
                hand = shown[*node].translation + shown[*node].rotation * (shown[*node].scale * hand);
            const Pose placement = ok(actor.scene.placement());
            ASSERT_TRUE(near(placement.position + placement.rotation * hand, actor.at("LeftHand"), 1e-4F));
        }
        EXPECT_TRUE(near(actor.at("Root"), {hips.x, 0, hips.z}, 0.01F));
    }
}

TEST(GettingUp, LeavesTheFiguresNodeToBeReadAndWrittenInItsParentsSpace) {
    Actor actor("idle", beside_a_wall());
    actor.topple({1, 0, 1});
    ok(actor.scene.get_up(actor.ragdoll, 0));
    const NodeIndex figure = actor.node("Figure");
    Transform local = ok(actor.scene.local_transform(figure));
    local.translation.y += 1;
    ok(actor.scene.move_node(figure, local));
    actor.run(1);
    EXPECT_TRUE(near(actor.at("Figure"), local.translation, 1e-5F));
    ok(actor.scene.set_local_transform(figure, {.translation = {-3, 0, 0}}));
    EXPECT_TRUE(near(actor.at("Figure"), {-3, 0, 0}, 1e-5F));
    EXPECT_LT(angle_between(rotation(actor.scene, figure), turn(0, up)), 1e-5);
}

TEST(Ragdolls, BadCallsAreNamed) {
    Actor actor("idle");
    Scene& scene = actor.scene;
    EXPECT_TRUE(fails(scene.set_ragdoll({}, limp), ErrorCode::InvalidHandle, "null"));
    EXPECT_TRUE(fails(scene.set_ragdoll(actor.ragdoll, {.weight = 2}), ErrorCode::InvalidArgument, "weight"));
    EXPECT_TRUE(fails(scene.set_ragdoll(actor.ragdoll, limp, actor.node("Root")), ErrorCode::InvalidArgument, "Root"));
    EXPECT_TRUE(fails(scene.get_up(actor.ragdoll, NAN), ErrorCode::InvalidArgument, "seconds"));
    EXPECT_TRUE(fails(scene.pair_with_character(actor.ragdoll, CharacterId{}), ErrorCode::InvalidHandle));
    EXPECT_TRUE(fails(scene.unbind(actor.body("Head")), ErrorCode::InvalidState, "ragdoll"));
    ok(scene.despawn(first_instance));
    EXPECT_TRUE(fails(scene.ragdoll_state(actor.ragdoll), ErrorCode::InvalidHandle));
    EXPECT_EQ(actor.world().bodies(), std::vector{actor.floor});
}

} // namespace
} // namespace sinew::test
