#include "gltf_fixture.hpp"

#include <fmt/format.h>

// Morphs, KHR_animation_pointer, events, spring bones and animated colliders, as files have them.

namespace sinew {
namespace {

class Animations : public GltfTest {
protected:
    /// Adds a channel with keys at 0 and 1 s. `target` is a JSON pointer, or else the members of a target.
    void animate(const std::string& target, const std::string& type, const std::vector<float>& values) {
        const std::size_t width = type == "SCALAR" ? 1 : type == "VEC3" ? 3 : 4;
        accessors_ +=
            fmt::format(R"(, {{"bufferView": 0, "byteOffset": {}, "componentType": 5126, "count": {}, "type": "{}"}})",
                        4 * numbers_.size(), values.size() / width, type);
        numbers_.insert(numbers_.end(), values.begin(), values.end());
        const std::string pointer =
            R"("path": "pointer", "extensions": {"KHR_animation_pointer": {"pointer": ")" + target + "\"}}";
        const char* comma = count_ == 0 ? "" : ", ";
        channels_ +=
            fmt::format(R"({}{{"sampler": {}, "target": {{{}}}}})", comma, count_, target[0] == '/' ? pointer : target);
        samplers_ += fmt::format(R"({}{{"input": 0, "output": {}}})", comma, ++count_);
    }

    std::string with_animation(const std::string& members, const std::string& extras = "{}") {
        write("scene/keys.bin", bytes_of(numbers_));
        return fmt::format(
            R"({0}, "buffers": [{{"uri": "keys.bin", "byteLength": {1}}}], "bufferViews": [{{"buffer": 0, "byteLength": {1}}}],
            "accessors": [{{"bufferView": 0, "componentType": 5126, "count": 2, "type": "SCALAR"}}{2}],
            "animations": [{{"channels": [{3}], "samplers": [{4}], "extras": {5}}}])",
            members, 4 * numbers_.size(), accessors_, channels_, samplers_, extras);
    }

    Scene played(const std::string& members, int ticks, const GltfOptions& options = {}) {
        const LoadedGltf loaded = load(with_animation(members), options);
        EXPECT_EQ(loaded.warnings, std::vector<std::string>());
        Scene scene = scene_of(loaded);
        scene.play({.loop = false}).value();
        for (; ticks > 0; --ticks) scene.step().value();
        return scene;
    }

private:
    std::vector<float> numbers_{0, 1};
    std::string accessors_;
    std::string channels_;
    std::string samplers_;
    int count_ = 0;
};

const std::string morphed_nodes =
    R"("meshes": [{"primitives": [{"attributes": {}, "targets": [{}, {}]}], "weights": [0.1, 0.2]}],
                                     "nodes": [{"mesh": 0}, {"mesh": 0, "weights": [0.3, 0.4]}, {"mesh": 0}])";
const std::string of_node_0 = "/nodes/0/extensions/KHR_physics_rigid_bodies/";

TEST_F(Animations, MorphWeightsComeFromChannelsPointersNodesAndMeshes) {
    animate(R"("node": 0, "path": "weights")", "SCALAR", {0, 1, 1, 3});
    animate("/nodes/1/weights/1", "SCALAR", {0, 1});
    const Scene scene = played(morphed_nodes, 30);
    const glm::vec2 wanted[] = {{0.5F, 2}, {0.3F, 0.5F}, {0.1F, 0.2F}};
    for (NodeIndex node = 0; node < 3; ++node) {
        const std::span<const float> weights = scene.morph_weights(node).value();
        ASSERT_EQ(weights.size(), 2U);
        EXPECT_LT(glm::distance({weights[0], weights[1]}, wanted[node]), 1e-5F);
    }
}

TEST_F(Animations, WeightsOfTheWrongCountAreWarnedOf) {
    animate(R"("node": 0, "path": "weights")", "SCALAR", {0, 1, 1});
    expect_warning(load(with_animation(morphed_nodes)), "has 3 values, but 2 keys need 4; the channel is ignored");
}

TEST_F(Animations, APointerMovesANode) {
    animate("/nodes/0/translation", "VEC3", {0, 0, 0, 4, 0, 0});
    const Scene scene = played(R"("extensionsRequired": ["KHR_animation_pointer"], "nodes": [{}])", 15);
    EXPECT_NEAR(scene.world_transform(0)->translation.x, 1, 1e-5);
}

TEST_F(Animations, PointersSetMotionsAndMaterials) {
    animate(of_node_0 + "motion/mass", "SCALAR", {1, 9});
    animate(of_node_0 + "motion/centerOfMass", "VEC3", {0, 0, 0, 0, 0.2F, 0});
    animate("/extensions/KHR_physics_rigid_bodies/physicsMaterials/0/restitution", "SCALAR", {0, 1});
    const std::string node = R"({"scale": [2, 2, 2], )" +
                             physics(R"("motion": {}, "collider": {"geometry": {"shape": 0}, "physicsMaterial": 0})") +
                             "}";
    const Scene scene = played(with_box(node, R"("physicsMaterials": [{}])"), 30);
    const MassProperties mass = scene.world().mass_properties(scene.body_of(0)).value();
    EXPECT_NEAR(mass.mass, 5, 1e-4);
    EXPECT_NEAR(mass.center_of_mass.y, 0.2, 1e-5);
    EXPECT_NEAR(scene.world().body_desc(scene.body_of(0))->material->restitution, 0.5, 1e-5);
}

TEST_F(Animations, APointerMovesAJointsLimitInTheFilesUnits) {
    const std::string limit = "/extensions/KHR_physics_rigid_bodies/physicsJoints/0/limits/0/";
    animate(limit + "min", "SCALAR", {0, -1});
    const std::string nodes = "{" + physics(R"("joint": {"connectedNode": 1, "joint": 0})") + "}, {" +
                              physics(R"("motion": {}, )" + box_collider) + "}";
    const Scene scene =
        played(with_box(nodes, R"("physicsJoints": [{"limits": [{"linearAxes": [1], "min": 0, "max": 0}]}])"), 120,
               {.scale = 0.5F});
    EXPECT_NEAR(scene.world_transform(1)->translation.y, -0.5, 0.005);
}

TEST_F(Animations, AnyOtherPointerIsWarnedOf) {
    const std::pair<std::string, std::string> cases[] = {
        {"/materials/0/alphaCutoff", "is not played"},
        {"/nodes/0/translationx", "is not played"},
        {"/nodes/9/scale", "it names node 9"},
        {of_node_0 + "motion/mass", "the node has no solid body"},
        {of_node_0 + "motion/colour", "no clip can set that"},
        {"/extensions/OMI_physics_joint/physicsJoints/3/limits/0/min", "no such entry"}};
    for (const auto& [pointer, words] : cases) animate(pointer, "SCALAR", {0, 1});
    const LoadedGltf loaded = load(with_animation(R"("nodes": [{}])"));
    ASSERT_EQ(loaded.warnings.size(), std::size(cases));
    for (std::size_t i = 0; i < std::size(cases); ++i)
        EXPECT_TRUE(loaded.warnings[i].contains(cases[i].second)) << loaded.warnings[i];
}

TEST_F(Animations, EventsComeFromExtras) {
    animate("/nodes/0/scale", "VEC3", {1, 1, 1, 2, 2, 2});
    const auto at = [&](const std::string& time) {
        return with_animation(R"("nodes": [{}])", R"({"sinew": {"events": [{"name": "step", "time": )" + time + "}]}}");
    };
    const ClipEventDesc event = load(at("0.5")).scene.clips[0].events.at(0);
    EXPECT_TRUE(event.name == "step" && event.time == 0.5F);
    expect_refusal(try_load(at("2")), "/animations/0/extras/sinew/events/0/time: is 2, but the clip lasts from 0 to 1");
}

TEST_F(Animations, EventsOfAClipThatPlaysNothingAreWarnedOf) {
    animate("/materials/0/alphaCutoff", "SCALAR", {0, 1});
    const LoadedGltf loaded =
        load(with_animation(R"("nodes": [{}])", R"({"sinew": {"events": [{"name": "a", "time": 1}]}})"));
    EXPECT_TRUE(loaded.warnings.at(1).contains("its events are ignored"));
    EXPECT_TRUE(Scene::create(loaded.scene));
}

TEST_F(Animations, AChildColliderRisesWithItsNodeAndAHiddenOneAppears) {
    animate(R"("node": 1, "path": "translation")", "VEC3", {0, 0, 0, 0, 2, 0});
    animate(R"("node": 2, "path": "scale")", "VEC3", {0, 0, 0, 2, 2, 2});
    const Scene scene =
        played(with_box(R"({"children": [1], )" + physics(R"("motion": {"isKinematic": true})") + "}, {" +
                        physics(box_collider) + R"(}, {"translation": [5, 0, 0], "scale": [0, 0, 0], )" +
                        physics(box_collider) + "}"),
               60);
    EXPECT_TRUE(is_solid_at(scene, {0, 2.4F, 0}));
    EXPECT_FALSE(is_solid_at(scene, {}));
    EXPECT_TRUE(is_solid_at(scene, {5.9F, 0, 0}));
}

const std::string three_bones =
    R"("nodes": [{"children": [1]}, {"children": [2], "translation": [0, 1, 0]}, {"translation": [0, 0, 2]}])";

TEST_F(Animations, SpringsComeFromVrm1) {
    const LoadedGltf loaded = load(three_bones + R"(, "extensions": {"VRMC_springBone": {
        "colliders": [{"node": 0, "shape": {"capsule": {"radius": 0.2, "tail": [1, 0, 0]}}}], "colliderGroups": [{"colliders": [0]}],
        "springs": [{"joints": [{"node": 0, "gravityPower": 3, "dragForce": 0.1}, {"node": 2}], "colliderGroups": [0]},
                    {"joints": [{"node": 2}, {"node": 1}]}]}})");
    expect_warning(loaded, "node 1 is not below node 2; the spring is ignored");
    const SpringChainDesc& chain = loaded.scene.spring_chains.at(0);
    ASSERT_EQ(chain.bones.size(), 1U);
    EXPECT_EQ(chain.bones[0].tip, glm::vec3(0, 1, 2));
    EXPECT_EQ(chain.bones[0].gravity, glm::vec3(0, -3, 0));
    EXPECT_EQ(chain.colliders.at(0).end, glm::vec3(1, 0, 0));
}

TEST_F(Animations, SpringsComeFromVrm0InUnitysAxes) {
    const SpringChainDesc chain = load(three_bones + R"(, "extensions": {"VRM": {"secondaryAnimation": {
        "colliderGroups": [{"node": 0, "colliders": [{"offset": {"x": 1, "y": 2, "z": 3}, "radius": 0.1}]}],
        "boneGroups": [{"stiffiness": 2, "center": -1, "bones": [1, 2], "colliderGroups": [0]}]}}})")
                                      .scene.spring_chains.at(0);
    ASSERT_EQ(chain.bones.size(), 2U);
    EXPECT_EQ(chain.bones[1].stiffness, 2);
    EXPECT_EQ(chain.colliders.at(0).center, glm::vec3(1, 2, -3));
    EXPECT_FALSE(chain.center);
}

TEST_F(Animations, SpringsComeFromExtras) {
    const auto nodes = [](const std::string& lower) {
        return R"("nodes": [{"children": [1], "extras": {"sinew": {"spring": true, "springCollider": {"radius": 0.3}}}},
                            {"extras": {"sinew": {"spring": )" +
               lower + "}}}]";
    };
    const std::vector<SpringChainDesc> chains = load(nodes(R"({"drag": 0.1, "world": true})")).scene.spring_chains;
    ASSERT_EQ(chains.size(), 2U);
    EXPECT_TRUE(chains[0].bones.at(0).node == 1 && chains[0].bones[0].drag == 0.1F &&
                chains[0].layers == LayerMask::all());
    EXPECT_TRUE(chains[1].bones.size() == 1 && chains[1].colliders.at(0).radius == 0.3F);
    expect_refusal(try_load(nodes(R"({"drag": 2})")), "/nodes/1/extras/sinew/spring/drag: is 2, but must be at most 1");
}

} // namespace
} // namespace sinew
