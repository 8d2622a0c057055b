#include "../../gltf/gltf_fixture.hpp"
#include "rig_support.hpp"

namespace sinew {
namespace {

using namespace test;

class Authored : public GltfTest {
protected:
    /// A leg of three bones along +Y, 0.5 apart, from y = 1. Each argument is more members for a bone's node.
    static std::string leg(const std::string& hip, const std::string& knee,
                           const std::string& ankle = R"("extras": 0)") {
        return R"("skins": [{"joints": [0, 1, 2]}], "nodes": [
            {"name": "Hip", "translation": [0, 1, 0], "children": [1], )" +
               hip + R"(},
            {"name": "Knee", "translation": [0, 0.5, 0], "children": [2], )" +
               knee + R"(},
            {"name": "Ankle", "translation": [0, 0.5, 0], )" +
               ankle + "}]";
    }

    static std::string ball(const std::string& constraint = "", const std::string& more = "") {
        return R"("extras": {"collider": {"shape": "SPHERE", "radius": 0.1)" + more + R"(}, "constraint": {)" +
               constraint + "}}";
    }

    /// The knee holds the joint, so it runs from child to parent.
    LoadedGltf load_khr_leg(const std::string& hip_motion, const std::string& more_for_hip = "") {
        const std::string tables = R"("extensions": {"KHR_implicit_shapes": {"shapes": [{"type": "box"}]},
            "KHR_physics_rigid_bodies": {"physicsJoints": [{"limits": [{"linearAxes": [0, 1, 2], "min": 0, "max": 0},
            {"angularAxes": [1, 2], "min": 0, "max": 0}, {"angularAxes": [0], "min": -0.25, "max": 2}]}]}}, )";
        return load(tables +
                    leg(physics(box_collider + R"(, "motion": {)" + hip_motion + "}") + more_for_hip,
                        physics(box_collider + R"(, "motion": {}, "joint": {"connectedNode": 0, "joint": 0})")));
    }

    SceneDesc reload(std::string_view name, const RagdollDesc& ragdoll, float scale = 1) {
        const PackedGlb packed = ok(pack_glb(figure_path(name), {.ragdolls = {&ragdoll, 1}}, {.scale = scale}));
        LoadedGltf loaded = ok(load_gltf(write("rigged.glb", packed.bytes), {.scale = scale}));
        EXPECT_EQ(loaded.warnings, std::vector<std::string>());
        return std::move(loaded.scene);
    }
};

void expect_same(const Pose& a, const Pose& b) {
    EXPECT_TRUE(near(a.position, b.position, 1e-5F));
    EXPECT_NEAR(std::abs(glm::dot(a.rotation, b.rotation)), 1, 1e-6);
}

TEST_F(Authored, AWrittenRagdollLoadsAsTheSame) {
    for (const auto& [name, scale] : {std::pair("turned", 1.0F),
                                      {"centimetres", 1},
                                      {"feet_on_root", 0.5F},
                                      {"quadruped", 1},
                                      {"snake", 1},
                                      {"swordsman", 1}}) {
        SCOPED_TRACE(name);
        SceneDesc plain = load_figure(name, scale);
        const RagdollDesc fitted =
            fit_one(plain, {.self_collision = scale == 1 ? SelfCollision::Distant : SelfCollision::None});
        const SceneDesc rigged = reload(name, fitted, scale);
        ASSERT_EQ(rigged.ragdolls.size(), 1U);
        EXPECT_EQ(rigged.bodies.size() + rigged.joints.size(), 0U);

        const RagdollDesc& read = rigged.ragdolls[0];
        EXPECT_EQ(std::tie(read.name, read.self_collision), std::tie(fitted.name, fitted.self_collision));
        EXPECT_TRUE(near(read.forward, fitted.forward, 1e-5F));
        ASSERT_EQ(read.parts.size(), fitted.parts.size());
        plain.ragdolls = {fitted};
        const Scene before = start(plain);
        const Scene after = start(rigged);
        for (std::size_t i = 0; i < read.parts.size(); ++i) {
            const RagdollPart& a = read.parts[i];
            const RagdollPart& b = fitted.parts[i];
            EXPECT_EQ(std::tie(a.node, a.parent, a.riders, a.body.mass),
                      std::tie(b.node, b.parent, b.riders, b.body.mass));
            EXPECT_NEAR(a.body.shape.volume() / b.body.shape.volume(), 1, 1e-3);
            EXPECT_TRUE(near(ok(after.world().mass_properties(after.body_of(a.node))).center_of_mass,
                             ok(before.world().mass_properties(before.body_of(b.node))).center_of_mass, 1e-4F));
            EXPECT_EQ(std::tie(a.joint.type, a.joint.controls), std::tie(b.joint.type, b.joint.controls));
            expect_same(a.joint.frames.a, b.joint.frames.a);
            expect_same(a.joint.frames.b, b.joint.frames.b);
        }
    }
}

TEST_F(Authored, AWrittenRagdollOfRigidMeshesLoadsAsOne) {
    const RagdollDesc fitted = fit_one(load_figure("rigid"));
    const SceneDesc rigged = reload("rigid", fitted);
    ASSERT_EQ(rigged.ragdolls.size(), 1U);
    EXPECT_TRUE(rigged.bodies.empty());
    for (const RagdollPart& part : fitted.parts) {
        if (!part.parent) continue;
        EXPECT_EQ(parent_of(rigged.ragdolls[0], part.node), parent_of(fitted, part.node));
    }
}

TEST_F(Authored, ADriveOnALockedAxisIsLeftOut) {
    SceneDesc desc = load_figure("humanoid");
    desc.ragdolls = {fit_one(desc)};
    desc.ragdolls[0].parts[1].joint.controls[0] = {JointAxis::TurnX, Limit{0, 0}, {}, Motor{0.5F, 0, 100, 10}};
    const PackedGlb packed = ok(pack_glb(figure_path("humanoid"), {.ragdolls = desc.ragdolls}));
    const LoadedGltf loaded = ok(load_gltf(write("driven.glb", packed.bytes)));
    expect_warning(loaded, "\"Spine\": a drive of its joint is ignored, as a limit locks that axis");
    for (const SceneDesc& each : {loaded.scene, desc}) {
        Scene scene = start(each);
        for (const RagdollMode mode : {RagdollMode::Powered, RagdollMode::Limp}) {
            ok(scene.set_ragdoll(ok(scene.ragdolls()).at(0), {.mode = mode}));
            ok(scene.step());
        }
    }
}

TEST_F(Authored, AJointFromTheChildHasItsLimitsTurnedRound) {
    const SceneDesc scene = load_khr_leg("").scene;
    ASSERT_EQ(scene.ragdolls.size(), 1U);
    EXPECT_EQ(parent_of(scene.ragdolls[0], 1), 0U);
    const RagdollJoint& joint = scene.ragdolls[0].parts[1].joint;
    EXPECT_EQ(joint.type, JointType::Hinge);
    EXPECT_EQ(limit_on(joint, JointAxis::TurnX), (Limit{-2, 0.25F}));
}

TEST_F(Authored, TheExtensionWinsOverCustomProperties) {
    const LoadedGltf loaded = load_khr_leg(R"("mass": 7)", ", " + ball("", R"(, "mass": 3)"));
    expect_warning(loaded, "in favour of KHR_physics_rigid_bodies");
    ASSERT_EQ(loaded.scene.ragdolls.size(), 1U);
    EXPECT_EQ(loaded.scene.ragdolls[0].parts[0].body.mass, 7);
}

TEST_F(Authored, WhatIsHeldThrownOrALittleOfTheFigureStaysPlainBodies) {
    RagdollDesc arm = fit_one(load_figure("humanoid"));
    const NodeIndex forearm = node_named(load_figure("humanoid"), "LeftForearm");
    arm.parts = {part_at(arm, parent_of(arm, forearm)), part_at(arm, forearm)};
    arm.parts[0].parent.reset();
    arm.parts[1].parent = 0;
    for (const SceneDesc& scene : {load_khr_leg(R"("isKinematic": true)").scene,
                                   load_khr_leg(R"("linearVelocity": [1, 0, 0])").scene, reload("humanoid", arm)}) {
        EXPECT_TRUE(scene.ragdolls.empty());
        EXPECT_EQ(scene.bodies.size(), 2U);
        EXPECT_EQ(scene.joints.size(), 1U);
    }
}

TEST_F(Authored, CustomPropertiesGiveShapesAlongTheirBones) {
    const LoadedGltf loaded =
        load(leg(R"("extras": {"physics": {"type": "capsule", "radius": 0.1, "height": 0.4}})",
                 R"("extras": {"collider": {"shape": "CAPSULE", "radius": 0.05, "half_height": 0.1, "mass": 3}})",
                 R"("extras": {"collider": {"shape": "BOX", "box_half_extents": [0.1, 0.2, 0.3]}})"),
             {.scale = 2});
    EXPECT_TRUE(loaded.warnings.empty());
    const std::vector<RagdollPart>& parts = loaded.scene.ragdolls.at(0).parts;
    ASSERT_EQ(parts.size(), 3U);
    EXPECT_NEAR(parts[0].body.shape.volume(), pi * 0.04 * (0.4 + 0.2 * 4 / 3), 1e-5);
    EXPECT_EQ(parts[1].body.mass, 3);
    EXPECT_NEAR(parts[2].body.shape.volume(), 0.4 * 0.8 * 1.2, 1e-5);

    // They span y = 2.1 to 2.9, 3.2 to 3.8, and 4 to 4.8.
    const Scene scene = start(loaded.scene);
    for (const float y : {2.08F, 2.92F, 3.18F, 3.82F, 3.98F, 4.82F}) EXPECT_FALSE(node_at(scene, {0, y, 0})) << y;
    for (const float y : {2.12F, 2.88F, 3.22F, 3.78F, 4.02F, 4.78F}) {
        EXPECT_EQ(node_at(scene, {0, y, 0}), static_cast<NodeIndex>(y) - 2) << y;
    }
}

TEST_F(Authored, CustomPropertiesGiveJoints) {
    const LoadedGltf loaded =
        load(leg(ball(R"("type": "NONE")"),
                 ball(R"("type": "HINGE", "hinge_axis": "-Z", "hinge_min_deg": -10, "hinge_max_deg": 90)"),
                 ball(R"("type": "BALL_SOCKET", "swing_limit_deg": 30, "twist_limit_deg": 20, "parent_bone": "Hip")")));
    EXPECT_TRUE(loaded.warnings.empty());
    const RagdollDesc& ragdoll = loaded.scene.ragdolls.at(0);
    const RagdollPart& knee = part_at(ragdoll, 1);
    EXPECT_EQ(knee.joint.type, JointType::Hinge);
    EXPECT_TRUE(near(joint_axis(loaded.scene, knee), {0, 0, -1}, 1e-5F));
    EXPECT_FLOAT_EQ(limit_on(knee.joint, JointAxis::TurnX).min, -10 * degree);
    EXPECT_FLOAT_EQ(limit_on(knee.joint, JointAxis::TurnX).max, 90 * degree);

    const RagdollPart& ankle = part_at(ragdoll, 2);
    EXPECT_EQ(parent_of(ragdoll, 2), 0U);
    EXPECT_TRUE(near(ankle.joint.frames.a.position, {0, 1, 0}, 1e-5F));
    EXPECT_TRUE(near(joint_axis(loaded.scene, ankle), {0, 1, 0}, 1e-5F));
    EXPECT_FLOAT_EQ(limit_on(ankle.joint, JointAxis::SwingOfX).max, 30 * degree);
    EXPECT_FLOAT_EQ(limit_on(ankle.joint, JointAxis::TurnX).min, -20 * degree);
}

TEST_F(Authored, PartsTwoJointsApartThatAllButTouchDoNotCollide) {
    // The hip's ball ends at y = 1.25 + radius, and the ankle's starts at 2.
    for (const std::string radius : {"0.74", "0.6"}) {
        const Scene scene =
            start(load(leg(R"("extras": {"collider": {"radius": )" + radius + "}}", ball(), ball())).scene);
        EXPECT_EQ(ok(scene.world().is_pair_ignored(scene.body_of(0), scene.body_of(2))), radius == "0.74");
    }
}

TEST_F(Authored, AMaskRefusesTheGroupsThatItHasNoBitOf) {
    const LoadedGltf loaded = load(leg(ball("", R"(, "collision_group": 1, "collision_mask": -7)"),
                                       ball("", R"(, "collision_group": 6)"), ball("", R"(, "collision_group": 3)")));
    const auto filter = [&](NodeIndex node) {
        return std::get<Compound>(*part_at(loaded.scene.ragdolls.at(0), node).body.shape.geometry())
            .children[0]
            .filter.value();
    };
    EXPECT_EQ(std::ranges::count(filter(0).not_collide_with, filter(1).systems.at(0)), 1);
    EXPECT_EQ(std::ranges::count(filter(0).not_collide_with, filter(2).systems.at(0)), 0);
    EXPECT_FALSE(filter(0).collide_with);
}

TEST_F(Authored, OtherProgramsExtrasDoNoHarm) {
    const LoadedGltf silent = load(leg(R"("extras": "text")", R"("extras": {"physics": true, "collider": "mesh"})"));
    EXPECT_EQ(silent.scene.ragdolls.size() + silent.warnings.size(), 0U);
    expect_warning(load(leg(ball(), R"("extras": {"physics": {"type": "cloth"}})")),
                   "/nodes/1/extras/physics: is ignored");
    expect_warning(load(leg(ball(), ball(R"("type": "NONE")"))), "falls off");
    expect_warning(load(R"("nodes": [{)" + ball() + "}]"), "no bone");
}

TEST_F(Authored, BadCustomPropertiesAreNamed) {
    const auto refuses = [&](const std::string& knee, const std::string& words) {
        expect_refusal(try_load(leg(ball(), knee, ball(R"("parent_bone": "Knee")"))), words);
    };
    refuses(ball("", R"(, "mass": -1)"), "/nodes/1/extras/collider/mass: is -1");
    refuses(ball("", R"(, "collision_mask": 0.5)"), "32 bits");
    refuses(ball(R"("type": "SPRING")"), "NONE, BALL_SOCKET or HINGE");
    refuses(ball(R"("type": "HINGE", "hinge_axis": [0, 0, 0])"), "hinge_axis: is zero");
    refuses(ball(R"("type": "HINGE", "hinge_min_deg": 5, "hinge_max_deg": 0)"), "above hinge_max_deg");
    refuses(ball(R"("type": "BALL_SOCKET", "swing_limit_deg": 200)"), "from 0 to 180");
    refuses(ball(R"("parent_bone": "Elbow")"), "named \"Elbow\"");
    refuses(ball(R"("parent_bone": "Ankle")"), "hang from itself");
}

} // namespace
} // namespace sinew
