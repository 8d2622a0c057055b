#include "rig_support.hpp"

#include <array>
#include <map>

namespace sinew {
namespace {

using namespace test;

/// Every variation of the humanoid has these nodes, at the same indices.
const SceneDesc& humanoid() {
    static const SceneDesc scene = load_figure("humanoid");
    return scene;
}

NodeIndex bone(const std::string& name) {
    return node_named(humanoid(), name);
}

float mass_of(const RagdollDesc& ragdoll) {
    float mass = 0;
    for (const RagdollPart& part : ragdoll.parts) mass += part.body.mass.value();
    return mass;
}

/// `fold` is where the far end of a bone along `along` should go.
void expect_hinge(const SceneDesc& scene, const RagdollPart& part, glm::vec3 along, glm::vec3 fold) {
    SCOPED_TRACE(part.node);
    ASSERT_EQ(part.joint.type, JointType::Hinge);
    EXPECT_GT(glm::dot(glm::cross(joint_axis(scene, part), along), fold), 0.9F);
    EXPECT_GT(limit_on(part.joint, JointAxis::TurnX).max, 100 * degree);
    EXPECT_LE(limit_on(part.joint, JointAxis::TurnX).min, 0);
}

void expect_human(const SceneDesc& scene, glm::quat facing = no_rotation) {
    const RagdollDesc ragdoll = fit_one(scene);
    std::map<NodeIndex, NodeIndex> wanted{
        {bone("Spine"), bone("Hips")}, {bone("Chest"), bone("Spine")}, {bone("Head"), bone("Chest")}};
    for (const std::string side : {"Left", "Right"}) {
        wanted.insert({{bone(side + "UpperArm"), bone("Chest")},
                       {bone(side + "Forearm"), bone(side + "UpperArm")},
                       {bone(side + "Hand"), bone(side + "Forearm")},
                       {bone(side + "Thigh"), bone("Hips")},
                       {bone(side + "Shin"), bone(side + "Thigh")},
                       {bone(side + "Foot"), bone(side + "Shin")}});
    }
    std::map<NodeIndex, NodeIndex> parents;
    for (const RagdollPart& part : ragdoll.parts) {
        if (part.parent) parents[part.node] = parent_of(ragdoll, part.node);
    }
    ASSERT_EQ(parents, wanted);

    const glm::vec3 forward = facing * glm::vec3(0, 0, 1);
    EXPECT_TRUE(near(rest_rotation(scene, bone("Hips")) * ragdoll.forward, forward, 0.02F));
    EXPECT_TRUE(near(rest_rotation(scene, bone("Hips")) * ragdoll.up, facing * glm::vec3(0, 1, 0), 0.02F));
    for (const std::string side : {"Left", "Right"}) {
        for (const auto& [name, fold] : {std::pair("Forearm", forward), std::pair("Shin", -forward)}) {
            const NodeIndex node = bone(side + name);
            expect_hinge(scene, part_at(ragdoll, node), rest_rotation(scene, node) * glm::vec3(0, 1, 0), fold);
            EXPECT_GT(limit_on(part_at(ragdoll, node).joint, JointAxis::TurnX).min, -11 * degree);
        }
    }
    // A body mass index of 18.5 to 25 at 1.8 m.
    EXPECT_GT(mass_of(ragdoll), 60);
    EXPECT_LT(mass_of(ragdoll), 81);
}

TEST(Fitting, FindsTheSameBodyHoweverItWasExportedWithOrWithoutClips) {
    for (const std::string name :
         {"humanoid", "nameless", "turned", "centimetres", "hectometres", "a_pose", "feet_on_root", "loose_weights"}) {
        SCOPED_TRACE(name);
        SceneDesc scene = load_figure(name);
        const glm::quat facing = turn(name == "turned" ? 130 * degree : 0, {0, 1, 0});
        expect_human(scene, facing);
        scene.clips.clear();
        expect_human(scene, facing);
    }
}

TEST(Fitting, FindsTheUpOfAFigureFromAZUpTool) {
    SceneDesc scene = load_figure("nameless");
    scene.nodes[bone("Figure")].local.rotation = turn(90 * degree, {1, 0, 0});
    expect_human(scene, turn(90 * degree, {1, 0, 0}));
}

TEST(Fitting, ReadsTheNamesOfCommonRigs) {
    // The generated bones, as Mixamo, Rigify, Unreal and VRoid name them. # stands for the side.
    const std::map<std::string, std::array<std::string, 4>> styles{
        {"Hips", {"mixamorig:Hips", "DEF-spine", "pelvis", "J_Bip_C_Hips"}},
        {"Spine", {"mixamorig:Spine", "DEF-spine.001", "spine_01", "J_Bip_C_Spine"}},
        {"Chest", {"mixamorig:Spine1", "DEF-spine.002", "spine_02", "J_Bip_C_Chest"}},
        {"Neck", {"mixamorig:Neck", "DEF-spine.004", "neck_01", "J_Bip_C_Neck"}},
        {"Head", {"mixamorig:Head", "DEF-spine.006", "head", "J_Bip_C_Head"}},
        {"Shoulder", {"mixamorig:#Shoulder", "DEF-shoulder.#", "clavicle_#", "J_Bip_#_Shoulder"}},
        {"UpperArm", {"mixamorig:#Arm", "DEF-upper_arm.#", "upperarm_#", "J_Bip_#_UpperArm"}},
        {"Forearm", {"mixamorig:#ForeArm", "DEF-forearm.#", "lowerarm_#", "J_Bip_#_LowerArm"}},
        {"ForearmTwist", {"mixamorig:#ForeArmRoll", "DEF-forearm.#.001", "lowerarm_twist_01_#", "J_Roll_#_LowerArm"}},
        {"Hand", {"mixamorig:#Hand", "DEF-hand.#", "hand_#", "J_Bip_#_Hand"}},
        {"Fingers", {"mixamorig:#HandMiddle1", "DEF-f_middle.01.#", "middle_01_#", "J_Bip_#_Middle1"}},
        {"Thigh", {"mixamorig:#UpLeg", "DEF-thigh.#", "thigh_#", "J_Bip_#_UpperLeg"}},
        {"Shin", {"mixamorig:#Leg", "DEF-shin.#", "calf_#", "J_Bip_#_LowerLeg"}},
        {"Foot", {"mixamorig:#Foot", "DEF-foot.#", "foot_#", "J_Bip_#_Foot"}},
        {"Toes", {"mixamorig:#ToeBase", "DEF-toe.#", "ball_#", "J_Bip_#_ToeBase"}}};
    for (std::size_t style = 0; style < 4; ++style) {
        SCOPED_TRACE(styles.at("Hips")[style]);
        SceneDesc scene = load_figure("nameless");
        scene.clips.clear();
        for (const auto& [own, names] : styles) {
            const std::size_t mark = names[style].find('#');
            for (const std::string side : {"Left", "Right"}) {
                std::string name = names[style];
                if (mark != std::string::npos) name.replace(mark, 1, style == 0 ? side : side.substr(0, 1));
                scene.nodes[bone(mark == std::string::npos ? own : side + own)].name = name;
            }
        }
        expect_human(scene);
    }
}

TEST(Fitting, BigFeetDoNotMoveTheKnees) {
    SceneDesc scene = load_figure("nameless");
    for (const std::string side : {"Left", "Right"}) scene.nodes[bone(side + "Foot")].local.scale = glm::vec3(3.5F);
    const RagdollDesc ragdoll = fit_one(scene);
    EXPECT_EQ(parent_of(ragdoll, bone("LeftFoot")), bone("LeftShin"));
    EXPECT_EQ(parent_of(ragdoll, bone("LeftShin")), bone("LeftThigh"));
    expect_hinge(scene, part_at(ragdoll, bone("LeftShin")), {0, -1, 0}, {0, 0, -1});
}

TEST(Fitting, OfAWristAndAHandThePartIsTheOneThatClipsTurn) {
    SceneDesc scene = humanoid();
    const NodeIndex wrist = bone("LeftHand");
    const NodeIndex hand = bone("LeftFingers");
    scene.nodes[wrist].name = "LeftWrist";
    scene.nodes[hand].name = "LeftHand";
    for (const NodeIndex turned : {wrist, hand}) {
        const glm::quat q = scene.nodes[turned].local.rotation * turn(1, {1, 0, 0});
        scene.clips = {{.tracks = {{turned, TrackProperty::Rotation, Interpolation::Step, {0}, {q.x, q.y, q.z, q.w}}}}};
        EXPECT_EQ(parent_of(fit_one(scene), turned), bone("LeftForearm"));
    }
}

TEST(Fitting, WhatIsNamedAsHairGetsNoShapeAndAsAPropNoPart) {
    for (const std::string name : {"Hair", "Weapon"}) {
        SceneDesc desc = humanoid();
        desc.nodes[bone("LeftHand")].name = name;
        desc.clips.clear(); // A prop that clips move is a part.
        desc.ragdolls = {fit_one(desc)};
        EXPECT_EQ(desc.ragdolls[0].parts.size(), 15U);
        const Scene scene = start(desc);
        // In the palm, and between the palm's last vertices and the fingers' first.
        for (const float x : {0.78F, 0.83F}) {
            EXPECT_EQ(node_at(scene, {x, 1.42F, 0}), name == "Hair" ? std::nullopt : std::optional(bone("LeftForearm")))
                << x;
        }
    }
}

TEST(Fitting, BonesWithSeveralRootsAreOneBody) {
    SceneDesc scene = load_figure("feet_on_root");
    ASSERT_EQ(scene.nodes[bone("Root")].local.translation, glm::vec3(0));
    for (NodeDesc& node : scene.nodes) {
        if (node.parent == bone("Root")) node.parent = bone("Figure");
    }
    expect_human(scene);
}

TEST(Fitting, RigidMeshesOnBonesWithNoSkinAreTheBody) {
    SceneDesc scene = humanoid();
    SkinDesc& skin = scene.skins[0];
    std::vector<SkinMesh> rigid(skin.joints.size());
    for (const SkinMesh& mesh : skin.meshes) {
        for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
            const std::uint16_t joint = mesh.weights[mesh.indices[i / 3 * 3 + 2]].joints[0];
            SkinMesh& piece = rigid[joint];
            piece.node = skin.joints[joint];
            piece.indices.push_back(static_cast<std::uint32_t>(piece.vertices.size()));
            piece.vertices.emplace_back(skin.inverse_bind_matrices[joint] *
                                        glm::vec4(mesh.vertices[mesh.indices[i]], 1));
        }
    }
    std::erase_if(rigid, [](const SkinMesh& piece) { return piece.vertices.empty(); });
    skin.meshes = std::move(rigid);
    expect_human(scene);
}

TEST(Fitting, ShapesFillTheSkinAndNoMore) {
    SceneDesc desc = humanoid();
    desc.ragdolls = {fit_one(desc)};
    const Scene scene = start(desc);
    struct Probe {
        std::string name;
        glm::vec3 centre;
        float radius; ///< Along Z, as tools/figures.py models it.
    };
    for (const auto& [name, centre, radius] : {Probe{"Head", {0, 1.69F, 0.005F}, 0.105F},
                                               {"Chest", {0, 1.34F, 0.01F}, 0.12F},
                                               {"LeftUpperArm", {0.3F, 1.42F, 0}, 0.055F},
                                               {"RightForearm", {-0.55F, 1.42F, 0}, 0.04F},
                                               {"LeftThigh", {0.09F, 0.7F, 0}, 0.08F},
                                               {"RightShin", {-0.09F, 0.34F, -0.008F}, 0.06F}}) {
        for (const float side : {-1.0F, 1.0F}) {
            EXPECT_EQ(node_at(scene, centre + glm::vec3(0, 0, 0.7F * side * radius)), bone(name)) << name;
            EXPECT_EQ(node_at(scene, centre + glm::vec3(0, 0, 1.25F * side * radius)), std::nullopt) << name;
        }
    }
}

TEST(Fitting, MassGoesWithTheCubeOfSizeUnlessGiven) {
    const RagdollDesc ragdoll = fit_one(humanoid());
    EXPECT_NEAR(mass_of(fit_one(load_figure("humanoid", 2))) / mass_of(ragdoll), 8, 0.1);
    EXPECT_NEAR(mass_of(fit_one(humanoid(), {.mass = 50})), 50, 1e-3);
    for (const RagdollPart& part : ragdoll.parts) {
        const float ratio = *part.body.mass / *ragdoll.parts[part.parent.value_or(0)].body.mass;
        EXPECT_LE(std::max(ratio, 1 / ratio), 5.001F);
    }
}

TEST(Fitting, AQuadrupedNeedsNoNames) {
    const SceneDesc named = load_figure("quadruped");
    SceneDesc scene = named;
    scene.clips.clear();
    for (NodeDesc& node : scene.nodes) node.name.clear();
    const RagdollDesc ragdoll = fit_one(scene);
    const auto part = [&](const std::string& name) { return part_at(ragdoll, node_named(named, name)); };
    EXPECT_FALSE(part("Hips").parent);
    EXPECT_EQ(part("Tail1").parent, 0U);
    EXPECT_EQ(part("Head").joint.type, JointType::ConeTwist);
    EXPECT_TRUE(near(rest_rotation(scene, part("Hips").node) * ragdoll.forward, {0, 0, 1}, 0.02F));
    for (const std::string side : {"Left", "Right"}) {
        expect_hinge(scene, part(side + "ForeLower"), {0, -1, 0}, {0, 0, 1});
        expect_hinge(scene, part(side + "HindLower"), {0, -1, 0}, {0, 0, -1});
    }
}

TEST(Fitting, ClipsOverruleTheUsualBendOfAKnee) {
    SceneDesc scene = humanoid();
    const glm::quat rest = scene.nodes[bone("LeftShin")].local.rotation;
    const glm::quat q = rest * turn(-1, glm::conjugate(rest_rotation(scene, bone("LeftShin"))) * glm::vec3(1, 0, 0));
    scene.clips = {
        {.tracks = {{bone("LeftShin"), TrackProperty::Rotation, Interpolation::Step, {0}, {q.x, q.y, q.z, q.w}}}}};
    expect_hinge(scene, part_at(fit_one(scene), bone("LeftShin")), {0, -1, 0}, {0, 0, 1});
}

TEST(Fitting, ANeckStaysOnAChestWhoseUpperSkinTheCollarbonesHave) {
    SceneDesc scene = humanoid();
    SkinDesc& skin = scene.skins[0];
    const auto place = [&](const std::string& name) {
        return static_cast<std::uint16_t>(std::ranges::find(skin.joints, bone(name)) - skin.joints.begin());
    };
    for (SkinMesh& mesh : skin.meshes) {
        for (std::size_t v = 0; v < mesh.vertices.size(); ++v) {
            for (std::uint16_t& joint : mesh.weights[v].joints) {
                if (joint != place("Chest") || mesh.vertices[v].y < 1.4F) continue;
                joint = place(mesh.vertices[v].x > 0 ? "LeftShoulder" : "RightShoulder");
            }
        }
    }
    expect_human(scene);
}

TEST(Fitting, APropGetsAShapeButNoMassAndSkinsOnOneArmatureAreOneFigure) {
    SceneDesc desc = humanoid();
    desc.skins.push_back(desc.skins[0]);
    desc.skins[0].meshes.resize(1);
    desc.skins[1].meshes.erase(desc.skins[1].meshes.begin());
    const float unarmed = mass_of(fit_one(desc));

    // A staff that runs on from the hand, out to x = 1.72.
    SkinMesh staff{.node = static_cast<NodeIndex>(desc.nodes.size())};
    for (int i = 0; i < 8; ++i) staff.vertices.emplace_back(i & 1 ? 0.03 : -0.03, i >> 2, i & 2 ? 0.03 : -0.03);
    desc.nodes.push_back({.parent = bone("LeftHand")});
    desc.skins[0].meshes.push_back(staff);
    for (const bool props : {true, false}) {
        desc.ragdolls.clear();
        desc.ragdolls = {fit_one(desc, {.props = props})};
        EXPECT_FLOAT_EQ(mass_of(desc.ragdolls[0]), unarmed);
        EXPECT_EQ(node_at(start(desc), {1.6F, 1.42F, 0}) == bone("LeftHand"), props);
    }
}

TEST(Fitting, FiguresFallAndComeToRestInOnePiece) {
    for (const std::string name : {"humanoid", "feet_on_root", "quadruped"}) {
        SCOPED_TRACE(name);
        SceneDesc desc = load_figure(name);
        desc.ragdolls = {fit_one(desc)};
        Scene scene = start(desc);
        add_floor(scene.world());
        const RagdollId id = ok(scene.ragdolls()).at(0);
        ok(scene.play({.clip = ok(scene.find_clip(name == "quadruped" ? "trot" : "run"))}));
        for (int tick = 0; tick < 20; ++tick) ok(scene.step());
        const RagdollDesc& ragdoll = desc.ragdolls[0];
        const auto place = [&](NodeIndex node) { return ok(scene.world_transform(node)).translation; };
        const auto bone_lengths = [&] {
            std::vector<float> lengths;
            for (const RagdollPart& part : ragdoll.parts) {
                if (part.parent)
                    lengths.push_back(glm::distance(place(part.node), place(parent_of(ragdoll, part.node))));
            }
            return lengths;
        };
        const std::vector<float> before = bone_lengths();
        ok(scene.set_ragdoll(id, {.mode = RagdollMode::Limp}));
        for (int tick = 0; tick < 600 && !ok(scene.ragdoll_state(id)).asleep; ++tick) ok(scene.step());
        EXPECT_TRUE(ok(scene.ragdoll_state(id)).asleep);

        EXPECT_LT(ok(scene.ragdoll_state(id)).hips.position.y, 0.35F);
        const std::vector<float> after = bone_lengths();
        for (std::size_t i = 0; i < after.size(); ++i) EXPECT_NEAR(after[i], before[i], 0.01) << i;
        for (const RagdollPart& part : ragdoll.parts) EXPECT_GT(place(part.node).y, 0);
    }
}

TEST(Fitting, LeavesOutFiguresThatHaveARagdollOrNoSurface) {
    SceneDesc scene = humanoid();
    scene.ragdolls = {fit_one(scene)};
    EXPECT_TRUE(ok(fit_ragdolls(scene)).empty());
    scene.ragdolls.clear();
    scene.skins[0].meshes.clear();
    EXPECT_TRUE(ok(fit_ragdolls(scene)).empty());
}

TEST(Fitting, NamesWhatIsWrong) {
    const auto refuses = [](std::string_view words, auto spoil) {
        SceneDesc scene = humanoid();
        spoil(scene, scene.skins[0].meshes[0]);
        EXPECT_TRUE(fails(fit_ragdolls(scene), ErrorCode::InvalidArgument, words)) << words;
    };
    refuses("meshes[0]: an index is 99999", [](SceneDesc&, SkinMesh& mesh) { mesh.indices[0] = 99999; });
    refuses("a weight", [](SceneDesc&, SkinMesh& mesh) { mesh.weights[0].weights[0] = -1; });
    refuses("names joint 999", [](SceneDesc&, SkinMesh& mesh) { mesh.weights[0] = {{999}, {1}}; });
    refuses("a vertex", [](SceneDesc&, SkinMesh& mesh) { mesh.vertices[0].x = infinity; });
    refuses("inverse bind", [](SceneDesc& scene, SkinMesh&) { scene.skins[0].inverse_bind_matrices.pop_back(); });
    refuses("\"Head\" has a body", [](SceneDesc& scene, SkinMesh&) { scene.bodies.push_back({bone("Head")}); });
    EXPECT_TRUE(fails(fit_ragdolls(humanoid(), {.mass = 0}), ErrorCode::InvalidArgument, "mass"));
}

} // namespace
} // namespace sinew
