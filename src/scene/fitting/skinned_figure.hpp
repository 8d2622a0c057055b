#pragma once

#include "bone_names.hpp"
#include "nodes/hierarchy.hpp"

#include <sinew/scene.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

// The fitter's input: the bones of one character, each with the surface that it moves.

namespace sinew::fitting {

using BoneIndex = std::uint32_t;
using Points = std::vector<glm::vec3>;

/// The plane between a figure's left and right.
struct Mirror {
    glm::vec3 normal{1, 0, 0};
    glm::vec3 origin{0};

    [[nodiscard]] float side_of(glm::vec3 place) const { return glm::dot(place - origin, normal); }
    [[nodiscard]] glm::vec3 point(glm::vec3 place) const { return place - 2 * side_of(place) * normal; }
    [[nodiscard]] glm::vec3 direction(glm::vec3 way) const { return way - 2 * glm::dot(way, normal) * normal; }
    /// A mirror reverses the sense of a rotation.
    [[nodiscard]] glm::quat turn(glm::quat q) const { return {q.w, -direction({q.x, q.y, q.z})}; }
};

struct Bone {
    NodeIndex node = 0;
    Pose pose{};
    BoneName name{};
    std::optional<BoneIndex> parent{};
    std::optional<BoneIndex> twin{}; ///< The same bone on the other side.
    bool is_central = false;         ///< It starts on the mirror, as a spine or a tail does.
    bool is_attachment = false;      ///< It is no joint of a skin, but a node that clips move a rigid mesh by.
    bool is_relinked = false;        ///< Its parent was found by its skin, and not among the nodes.
    bool shares_skin = false;        ///< A vertex follows it in part only.
    bool moves_skin = false;         ///< However little.
    /// Spread evenly over the skin that it moves more than any other bone does, so their number measures area.
    Points samples{};
    Points corners{};            ///< The vertices of that skin.
    std::vector<Points> props{}; ///< The vertices of each thing that it carries.
};

struct SkinnedFigure {
    std::string name{};
    /// Those that move something, as one tree with parents first, linked as the body is even where the nodes are not.
    std::vector<Bone> bones{};
    std::vector<NodeIndex> joints{}; ///< Of all its skins, sorted.
    float size = 0;                  ///< Its greatest extent along an axis, without props.
    bool mirrored = false;           ///< Its nodes have a negative scale.
    bool is_rigid = false;           ///< It is one of RiggingDesc::rigid_figures.
    std::optional<Mirror> mirror{};

    [[nodiscard]] std::optional<BoneIndex> bone_at(NodeIndex node) const;
    [[nodiscard]] bool has_part_in(std::span<const RagdollDesc> ragdolls) const;
};

/// Checks the skins and the rigid figures. One with no surface gives no figure.
Result<std::vector<SkinnedFigure>> figures_of(const SceneDesc& scene, const Hierarchy& hierarchy);

glm::vec3 centre_of(std::span<const glm::vec3> points);

} // namespace sinew::fitting
