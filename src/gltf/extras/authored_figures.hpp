#pragma once

#include "container/json_view.hpp"
#include "fitting/anatomy.hpp"
#include "part_extras.hpp"

// The bridge from the loader to the fitter's analysis, which runs only if a file describes bones.

namespace sinew::gltf {

/// What the readers of authored ragdolls share: the skins, which supply all that an author left unsaid.
class AuthoredFigures {
public:
    /// Both must outlive it.
    AuthoredFigures(const SceneDesc& scene, const Hierarchy& hierarchy);

    [[nodiscard]] const Hierarchy& hierarchy() const { return *hierarchy_; }
    [[nodiscard]] bool is_bone(NodeIndex node) const { return is_bone_[node]; }
    /// Of a skin or of a rigid figure.
    [[nodiscard]] bool is_joint(NodeIndex node) const { return is_bone_[node] || is_rigid_joint_[node]; }
    /// Null for a node that is no bone, and for a skin with no surface. The first call measures the skins.
    const fitting::Anatomy* anatomy_of(NodeIndex node);
    /// Likewise, but for a rigid figure too. One that is authored is taken as it stands, and not completed from this.
    const fitting::Anatomy* fittable_at(NodeIndex node);
    /// Whether the node is a joint of a figure that has no ragdoll so far.
    bool awaits_fitting(NodeIndex node);
    /// Towards the child that lies along Y, as in Blender, or else the one with the most below it. `is_in_chain` is
    /// whether a part is above it.
    BoneLine line_of(NodeIndex node, bool is_in_chain);
    /// Puts nodes in the order of the body, as fitting does: the hips are first.
    void sort(std::vector<NodeIndex>& nodes);
    /// Sets the name, the riders, forward and up.
    void complete(RagdollDesc& ragdoll);

private:
    std::vector<NodeIndex> children_of(NodeIndex node);

    const SceneDesc* scene_;
    const Hierarchy* hierarchy_;
    std::vector<bool> is_bone_;
    std::vector<bool> is_rigid_joint_;
    std::optional<std::vector<fitting::Anatomy>> anatomies_;
};

} // namespace sinew::gltf
