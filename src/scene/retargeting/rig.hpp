#pragma once

#include "bone_words.hpp"
#include "matrices.hpp"
#include "nodes/hierarchy.hpp"

#include <array>
#include <optional>
#include <string>
#include <vector>

// One figure of a description. The folder is one pipeline, which docs/retargeting.md describes for users:
// 1. rig picks the figure, outline takes its skin, and bind_pose stands it as it was modelled.
// 2. humanoid finds the parts of its body, by roles_by_name or roles_by_shape.
// 3. bone_map links the bones of two figures, by humanoid_links or namesakes.
// 4. pose_transfer turns a pose of one into a pose of the other, which ground keeps on the floor.
// 5. retarget_clips does that at each key.

namespace sinew::retargeting {

using Bone = std::optional<NodeIndex>;
/// By node, in the world.
using Matrices = std::vector<glm::dmat4>;

/// A vertex of the skin, as its share of a point in each of four nodes: (weight * point, weight).
struct SkinPoint {
    std::array<NodeIndex, 4> nodes{};
    std::array<glm::vec4, 4> shares{};

    [[nodiscard]] glm::dvec3 in(const Matrices& pose) const {
        glm::dvec4 sum(0);
        for (std::size_t i = 0; i < 4 && shares[i].w > 0; ++i) sum += pose[nodes[i]] * glm::dvec4(shares[i]);
        return sum;
    }
};

struct RigNode {
    bool is_bone = false;
    bool is_live = false; ///< It or a bone below it moves skin. In a figure with no skin, every bone is live.
    Bone above{};         ///< The nearest bone.
    std::uint32_t depth = 0;
    std::vector<NodeIndex> below{}; ///< The bones whose `above` this is.
    BoneWords words{};
    std::vector<SkinPoint> outline{}; ///< The outermost of the vertices that it moves more than any other bone does.
};

/// Its "reference pose" is the one in which it was modelled: the bind pose of its skin, or else the nodes at rest.
struct Rig {
    /// Takes the figure that has the bone `hint`, or else the one with most bones. With no skin, every node is a bone.
    /// The description must outlive it.
    static Result<Rig> create(const SceneDesc& desc, std::string_view hint);

    const SceneDesc* desc = nullptr;
    Hierarchy hierarchy{};
    std::size_t figure_count = 0;   ///< In the description.
    std::vector<NodeIndex> order{}; ///< Its bones and the nodes above and below them, parents first.
    std::vector<NodeIndex> bones{}; ///< Parents first.
    bool has_skin = false;
    // By node.
    std::vector<RigNode> nodes{};
    std::vector<Transform> reference{};
    Matrices world{}; ///< In the reference pose.

    /// Of the nodes in `order`.
    void pose(std::span<const Transform> locals, Matrices& matrices) const;
    [[nodiscard]] glm::dmat4 parent_matrix(NodeIndex node, const Matrices& matrices) const;
    [[nodiscard]] glm::dvec3 position(NodeIndex node) const { return world[node][3]; }
    /// The matrix of what the first bone hangs from.
    [[nodiscard]] glm::dmat4 armature() const { return parent_matrix(bones.front(), world); }
    /// The diagonal of the box around its live bones.
    [[nodiscard]] double size() const;
    [[nodiscard]] std::optional<glm::dvec3> skin_centre(NodeIndex bone) const;
    [[nodiscard]] bool is_at_or_below(NodeIndex node, NodeIndex ancestor) const {
        return node == ancestor || hierarchy.is_below(node, ancestor);
    }
    [[nodiscard]] Bone common_bone(NodeIndex a, NodeIndex b) const;
    /// The nearest axis of the world or the armature, if a unit vector is within the angle with that cosine of one.
    [[nodiscard]] glm::dvec3 snapped(glm::dvec3 vector, double cosine) const;

    /// By node: what a BonePair calls each bone.
    [[nodiscard]] std::vector<std::string> labels() const;
    [[nodiscard]] Result<NodeIndex> find(std::string_view label) const;
};

} // namespace sinew::retargeting
