#pragma once

#include "figures.hpp"
#include "support.hpp"

#include <sinew/gltf.hpp>

#include <set>

namespace sinew::test {

inline SceneDesc load_figure(std::string_view name, float scale = 1) {
    return ok(load_gltf(figure_path(name), {.scale = scale})).scene;
}

inline RagdollDesc fit_one(const SceneDesc& scene, const FitOptions& options = {}) {
    const std::vector<RagdollDesc> ragdolls = ok(fit_ragdolls(scene, options));
    EXPECT_EQ(ragdolls.size(), 1U);
    return ragdolls.at(0);
}

inline const RagdollPart& part_at(const RagdollDesc& ragdoll, NodeIndex node) {
    const auto found = std::ranges::find(ragdoll.parts, node, &RagdollPart::node);
    if (found == ragdoll.parts.end()) throw std::runtime_error("node " + std::to_string(node) + " is no part");
    return *found;
}

inline NodeIndex parent_of(const RagdollDesc& ragdoll, NodeIndex node) {
    return ragdoll.parts.at(part_at(ragdoll, node).parent.value()).node;
}

inline Limit limit_on(const RagdollJoint& joint, JointAxis axis) {
    const auto found = std::ranges::find(joint.controls, axis, &AxisControl::axis);
    return found == joint.controls.end() ? Limit{} : found->limit.value();
}

/// For a node with no mirroring above it.
inline glm::quat rest_rotation(const SceneDesc& scene, std::optional<NodeIndex> node) {
    return node ? rest_rotation(scene, scene.nodes[*node].parent) * scene.nodes[*node].local.rotation : no_rotation;
}

/// In the world, at rest.
inline glm::vec3 joint_axis(const SceneDesc& scene, const RagdollPart& part) {
    return rest_rotation(scene, part.node) * part.joint.frames.b.rotation * glm::vec3(1, 0, 0);
}

inline Scene start(const SceneDesc& desc) {
    return ok(Scene::create(desc, on_tested_backend({.require_backend = true, .threads = 1})));
}

/// The node of the part at a point of the world.
inline std::optional<NodeIndex> node_at(const Scene& scene, glm::vec3 point) {
    const auto hits = ok(scene.world().overlap_point(point));
    return hits.empty() ? std::nullopt : scene.node_of(hits.front());
}

} // namespace sinew::test
