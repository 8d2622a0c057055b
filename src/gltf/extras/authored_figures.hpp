#pragma once

#include "container/json_view.hpp"
#include "fitting/anatomy.hpp"

// The bridge from the loader to the fitter's analysis, which runs only if a file has an authored ragdoll.

namespace sinew::gltf {

/// What the readers of authored ragdolls share: the skins, which supply all that an author left unsaid.
class AuthoredFigures {
public:
    /// Both must outlive it.
    AuthoredFigures(const SceneDesc& scene, const Hierarchy& hierarchy);

    [[nodiscard]] const Hierarchy& hierarchy() const { return *hierarchy_; }
    [[nodiscard]] bool is_bone(NodeIndex node) const { return is_bone_[node]; }
    /// Null for a node that is no bone, and for a skin with no surface. The first call measures the skins.
    const fitting::Anatomy* anatomy_of(NodeIndex node);
    /// Puts nodes in the order of the body, as fitting does: the hips are first.
    void sort(std::vector<NodeIndex>& nodes);
    /// Sets the name, the riders, forward and up.
    void complete(RagdollDesc& ragdoll);

private:
    const SceneDesc* scene_;
    const Hierarchy* hierarchy_;
    std::vector<bool> is_bone_;
    std::optional<std::vector<fitting::Anatomy>> anatomies_;
};

} // namespace sinew::gltf
