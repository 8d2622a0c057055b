#include "rig_support.hpp"

#include <glm/gtc/quaternion.hpp>

// Bodies that are no plain humanoid, judged by their skins as a player would see them.

namespace sinew {
namespace {

using namespace test;

/// Every vertex in the world, by linear blend skinning.
std::vector<glm::vec3> skin_of(const SceneDesc& desc, const Scene& scene) {
    std::vector<glm::vec3> points;
    const auto placed = [&](NodeIndex node, glm::vec3 point) {
        const Transform world = ok(scene.world_transform(node));
        return world.translation + world.rotation * (world.scale * point);
    };
    for (const auto* skins : {&desc.skins, &desc.rigging.rigid_figures}) {
        for (const SkinDesc& skin : *skins) {
            for (const SkinMesh& mesh : skin.meshes) {
                for (std::size_t v = 0; v < mesh.vertices.size(); ++v) {
                    glm::vec3& point =
                        points.emplace_back(mesh.weights.empty() ? placed(mesh.node, mesh.vertices[v]) : glm::vec3(0));
                    for (std::size_t i = 0; i < 4 && !mesh.weights.empty(); ++i) {
                        const std::uint16_t joint = mesh.weights[v].joints[i];
                        const glm::vec3 local = skin.inverse_bind_matrices[joint] * glm::vec4(mesh.vertices[v], 1);
                        point += placed(skin.joints[joint], local) * mesh.weights[v].weights[i];
                    }
                }
            }
        }
    }
    return points;
}

struct Span {
    glm::vec3 low{infinity};
    glm::vec3 high{-infinity};

    explicit Span(const std::vector<glm::vec3>& points) {
        for (const glm::vec3 point : points) {
            low = glm::min(low, point);
            high = glm::max(high, point);
        }
    }
};

struct Fall {
    float depth;  ///< Of the lowest vertex, over the figure's size.
    float height; ///< m, at the end.
};

Fall let_fall(SceneDesc desc, const std::string& clip) {
    desc.ragdolls = {fit_one(desc)};
    Scene scene = start(desc);
    add_floor(scene.world());
    const RagdollId id = ok(scene.ragdolls()).at(0);
    ok(scene.play({.clip = ok(scene.find_clip(clip))}));
    for (int tick = 0; tick < 20; ++tick) ok(scene.step());
    const Span before(skin_of(desc, scene));
    ok(scene.set_ragdoll(id, {.mode = RagdollMode::Limp}));
    for (int tick = 0; tick < 600 && !ok(scene.ragdoll_state(id)).asleep; ++tick) ok(scene.step());
    EXPECT_TRUE(ok(scene.ragdoll_state(id)).asleep);
    const Span after(skin_of(desc, scene));
    return {-after.low.y / glm::distance(before.low, before.high), after.high.y};
}

SceneDesc without_names(SceneDesc desc) {
    for (NodeDesc& node : desc.nodes) node.name.clear();
    return desc;
}

/// Each bone of the two sides, by the rest of its name.
void for_each_twin(const SceneDesc& desc, auto visit) {
    for (NodeIndex left = 0; left < desc.nodes.size(); ++left) {
        const std::string& name = desc.nodes[left].name;
        if (name.starts_with("Left")) visit(left, node_named(desc, "Right" + name.substr(4)));
    }
}

TEST(Creatures, EveryLegHasItsPartsHoweverManyAndSmallTheyAre) {
    for (const auto& [name, pairs] : {std::pair("spider", 4), {"centipede", 12}}) {
        const SceneDesc named = load_figure(name);
        for (const SceneDesc& desc : {named, without_names(named)}) {
            const RagdollDesc ragdoll = fit_one(desc);
            for (int number = 0; number < pairs; ++number) {
                for (const std::string side : {"Left", "Right"}) {
                    const auto bone = [&](const char* part) {
                        return node_named(named, side + std::to_string(number) + part);
                    };
                    SCOPED_TRACE(named.nodes[bone("Thigh")].name + " of the " + name);
                    EXPECT_EQ(parent_of(ragdoll, bone("Claw")), bone("Shin"));
                    EXPECT_EQ(parent_of(ragdoll, bone("Shin")), bone("Thigh"));
                    EXPECT_FALSE(named.nodes[parent_of(ragdoll, bone("Thigh"))].name.contains("Thigh"));
                }
            }
        }
        EXPECT_LT(let_fall(named, "crawl").depth, 0.03F) << name;
    }
}

TEST(Creatures, LegsThatShareABoneOnEachSideAreNoFingers) {
    SceneDesc desc = load_figure("spider");
    const NodeIndex thorax = node_named(desc, "Thorax");
    const Transform hub = desc.nodes[thorax].local;
    for (const std::string side : {"Left", "Right"}) {
        // At the frame that the legs hang from, but below the thorax.
        const glm::quat back = glm::conjugate(hub.rotation);
        desc.nodes.push_back({side + "Anchor", thorax, {back * -hub.translation, back}});
        const auto anchor = static_cast<NodeIndex>(desc.nodes.size() - 1);
        desc.skins[0].joints.push_back(anchor);
        desc.skins[0].inverse_bind_matrices.emplace_back(1);
        for (int number = 0; number < 4; ++number)
            desc.nodes[node_named(desc, side + std::to_string(number) + "Thigh")].parent = anchor;
    }
    EXPECT_EQ(fit_one(desc).parts.size(), 2U + 8 * 3);
}

TEST(Creatures, ASnakeLiesDownAlongItsWholeLength) {
    const SceneDesc named = load_figure("snake");
    for (const SceneDesc& desc : {named, without_names(named)}) {
        const Fall fall = let_fall(desc, "rear");
        EXPECT_LT(fall.depth, 0.03F);
        // It is 0.1 m thick, and may come to lie across itself once.
        EXPECT_LT(fall.height, 0.22F);
    }
    // Its hips are in the middle third, though its rig starts at the head.
    const RagdollDesc ragdoll = fit_one(named);
    EXPECT_GT(ragdoll.parts.front().node, node_named(named, "Link7"));
    EXPECT_LT(ragdoll.parts.front().node, node_named(named, "Link16"));
}

TEST(Creatures, ABodyThatIsModelledRearedCanLieStraight) {
    SceneDesc desc = load_figure("snake");
    desc.clips.clear();
    const NodeIndex bend = node_named(desc, "Link6");
    desc.nodes[bend].local.rotation *= turn(70 * degree, {1, 0, 0});
    const RagdollDesc ragdoll = fit_one(desc);
    // The joint is that of whichever side of the bend is farther from the hips.
    const NodeIndex before = node_named(desc, "Link5");
    const RagdollPart& part = part_at(ragdoll, parent_of(ragdoll, before) == bend ? before : bend);
    EXPECT_GE(limit_on(part.joint, JointAxis::SwingOfX).max, 70 * degree);
}

TEST(Creatures, TentaclesBendEveryWay) {
    const SceneDesc desc = load_figure("octopus");
    const RagdollDesc ragdoll = fit_one(desc);
    for (const std::string limb : {"LeftA", "LeftB", "LeftC", "LeftD", "RightA", "RightD"}) {
        const auto is_its = [&](const RagdollPart& part) { return desc.nodes[part.node].name.starts_with(limb); };
        EXPECT_GE(std::ranges::count_if(ragdoll.parts, is_its), 3) << limb;
    }
    for (const RagdollPart& part : std::span(ragdoll.parts).subspan(1)) {
        ASSERT_EQ(part.joint.type, JointType::ConeTwist) << desc.nodes[part.node].name;
        EXPECT_LT(limit_on(part.joint, JointAxis::SwingOfX).max, 60 * degree) << desc.nodes[part.node].name;
    }
    EXPECT_LT(let_fall(desc, "sway").depth, 0.03F);
}

TEST(Creatures, WhatGrowsOnTheHeadIsNoArm) {
    const SceneDesc desc = load_figure("strider");
    const RagdollDesc ragdoll = fit_one(desc);
    for (const char* name : {"LeftFeeler1", "LeftFeeler2", "RightFeeler1", "RightFeeler2"})
        EXPECT_FLOAT_EQ(limit_on(part_at(ragdoll, node_named(desc, name)).joint, JointAxis::SwingOfX).max, 35 * degree);
}

TEST(Creatures, ALegThatZigzagsHasAHingeAtEachBend) {
    const SceneDesc named = load_figure("strider");
    for (const SceneDesc& desc : {named, without_names(named)}) {
        const RagdollDesc ragdoll = fit_one(desc);
        // The first folds back and the second forward, so their axes are opposed.
        const RagdollPart& knee = part_at(ragdoll, node_named(named, "LeftMiddle"));
        const RagdollPart& hock = part_at(ragdoll, node_named(named, "LeftShin"));
        EXPECT_EQ(knee.joint.type, JointType::Hinge);
        EXPECT_EQ(hock.joint.type, JointType::Hinge);
        EXPECT_TRUE(near(joint_axis(desc, knee), {1, 0, 0}, 0.01F));
        EXPECT_TRUE(near(joint_axis(desc, hock), {-1, 0, 0}, 0.01F));
    }
    EXPECT_LT(let_fall(named, "crawl").depth, 0.03F);
}

TEST(Creatures, AnArmPivotsAtTheShoulderAndNotAtTheCollarbone) {
    const SceneDesc named = load_figure("mixamo");
    SceneDesc still = named;
    still.clips.clear();
    // Its names are enough, and so are its clips.
    for (const SceneDesc& desc : {named, still, without_names(named)}) {
        const RagdollDesc ragdoll = fit_one(desc);
        for (const std::string side : {"mixamorig:Left", "mixamorig:Right"}) {
            EXPECT_EQ(parent_of(ragdoll, node_named(named, side + "ForeArm")), node_named(named, side + "Arm"));
            EXPECT_EQ(parent_of(ragdoll, node_named(named, side + "Arm")), node_named(named, "mixamorig:Chest"));
        }
    }
}

TEST(Creatures, ATailHangsFromTheTrunkAndWingsHavePartsToTheirTips) {
    const SceneDesc named = load_figure("winged");
    const auto bone = [&](const std::string& name) { return node_named(named, name); };
    for (const SceneDesc& desc : {named, without_names(named)}) {
        const RagdollDesc ragdoll = fit_one(desc);
        EXPECT_EQ(parent_of(ragdoll, bone("Tail1")), bone("Body"));
        for (const std::string side : {"Left", "Right"}) {
            EXPECT_EQ(parent_of(ragdoll, bone(side + "Wing1")), bone("Body"));
            EXPECT_EQ(parent_of(ragdoll, bone(side + "Wing3")), bone(side + "Wing2"));
            EXPECT_EQ(part_at(ragdoll, bone(side + "Wing2")).joint.type, JointType::ConeTwist);
        }
    }
    EXPECT_LT(let_fall(named, "flap").depth, 0.03F);
}

TEST(Creatures, MirroredLimbsGetMirroredParts) {
    for (const std::string name : {"humanoid", "quadruped", "winged", "spider"}) {
        const SceneDesc named = load_figure(name);
        SceneDesc desc = without_names(named);
        desc.ragdolls = {fit_one(desc)};
        Scene scene = start(desc);
        ok(scene.set_ragdoll(ok(scene.ragdolls()).at(0), {.mode = RagdollMode::Limp}));
        const auto centre = [&](NodeIndex node) {
            const Transform world = ok(scene.world_transform(node));
            return world.translation +
                   world.rotation * ok(scene.world().mass_properties(scene.body_of(node))).center_of_mass;
        };
        for_each_twin(named, [&](NodeIndex left, NodeIndex right) {
            SCOPED_TRACE(named.nodes[left].name + " of the " + name);
            ASSERT_EQ(bool(scene.body_of(left)), bool(scene.body_of(right)));
            if (!scene.body_of(left)) return;
            const RagdollPart& a = part_at(desc.ragdolls[0], left);
            const RagdollPart& b = part_at(desc.ragdolls[0], right);
            EXPECT_FLOAT_EQ(*a.body.mass, *b.body.mass);
            EXPECT_NEAR(a.body.shape.volume() / b.body.shape.volume(), 1, 1e-3);
            EXPECT_TRUE(near(centre(left) * glm::vec3(-1, 1, 1), centre(right), 1e-3F));
            ASSERT_EQ(a.joint.type, b.joint.type);
            const auto range = [](const RagdollPart& part) {
                const Limit turn = limit_on(part.joint, JointAxis::TurnX);
                const bool is_hinge = part.joint.type == JointType::Hinge;
                return glm::vec3(turn.max - turn.min, is_hinge ? 0 : limit_on(part.joint, JointAxis::SwingOfX).max, 0);
            };
            EXPECT_TRUE(near(range(a), range(b), 0.5F * degree));
        });
    }
}

TEST(Creatures, APropOnAnAnimatedSocketHasItsShapeWhereTheClipHoldsIt) {
    SceneDesc desc = load_figure("swordsman");
    const NodeIndex socket = node_named(desc, "RightSocket");
    // The same sword as a plain node on the hand, which is no joint of the skin.
    SceneDesc plain = desc;
    ASSERT_EQ(plain.skins[0].joints.back(), socket);
    plain.skins[0].joints.pop_back();
    plain.skins[0].inverse_bind_matrices.pop_back();
    for (SceneDesc each : {desc, plain}) {
        EXPECT_LT(let_fall(each, "guard").depth, 0.03F);
        each.ragdolls = {fit_one(each)};
        Scene scene = start(each);
        ok(scene.play({}));
        ok(scene.step());
        const Transform grip = ok(scene.world_transform(socket));
        EXPECT_EQ(node_at(scene, grip.translation + grip.rotation * glm::vec3(0, 0.85F, 0)), socket);
    }
    // One that no clip moves stays a shape of the hand, and without props there is nothing to hold.
    EXPECT_EQ(fit_one(desc, {.props = false}).parts.size(), 16U);
    desc.clips.clear();
    EXPECT_EQ(fit_one(desc).parts.size(), 16U);
}

TEST(Creatures, AFigureOfRigidMeshesFalls) {
    const SceneDesc desc = load_figure("rigid");
    ASSERT_TRUE(desc.skins.empty());
    const RagdollDesc ragdoll = fit_one(desc);
    EXPECT_EQ(parent_of(ragdoll, node_named(desc, "LeftShin")), node_named(desc, "LeftThigh"));
    EXPECT_EQ(parent_of(ragdoll, node_named(desc, "RightForearm")), node_named(desc, "RightUpperArm"));
    const Fall fall = let_fall(desc, "run");
    EXPECT_LT(fall.depth, 0.03F);
    EXPECT_LT(fall.height, 1.8F / 2); // It may end slumped over its legs.
}

TEST(Creatures, AnImplausibleSizeOrMassGetsAWarning) {
    const auto warnings_for = [](const char* name, float scale, std::optional<float> mass = {}) {
        std::vector<std::string> warnings;
        ok(fit_ragdolls(load_figure(name, scale), {.mass = mass}, warnings));
        return warnings.empty() ? "" : warnings.at(0);
    };
    for (const char* name : {"humanoid", "quadruped", "spider", "snake", "winged"})
        EXPECT_EQ(warnings_for(name, 1), "");
    EXPECT_EQ(warnings_for("quadruped", 3), ""); // A horse.
    EXPECT_EQ(warnings_for("strider", 2), "");   // A dinosaur, of over a tonne.
    EXPECT_TRUE(warnings_for("humanoid", 100).contains("180 m tall"));
    EXPECT_TRUE(warnings_for("humanoid", 0.01F).contains("implausible for a biped"));
    EXPECT_TRUE(warnings_for("humanoid", 1.65F).contains("implausible for a biped")); // Under 3 m, but over 300 kg.
    EXPECT_TRUE(warnings_for("quadruped", 100).contains("implausible for an animal"));
    // A giant with a mass is meant to be one, but no person is denser than gold.
    EXPECT_EQ(warnings_for("humanoid", 3, 1500), "");
    EXPECT_TRUE(warnings_for("humanoid", 1, 70'000).contains("for each cubic metre"));
}

} // namespace
} // namespace sinew
