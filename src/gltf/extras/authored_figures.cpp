#include "authored_figures.hpp"

#include "maths.hpp"

#include <algorithm>
#include <limits>

namespace sinew::gltf {

AuthoredFigures::AuthoredFigures(const SceneDesc& scene, const Hierarchy& hierarchy)
    : scene_(&scene), hierarchy_(&hierarchy), is_bone_(scene.nodes.size()) {
    for (const SkinDesc& skin : scene.skins) {
        for (const NodeIndex joint : skin.joints) is_bone_[joint] = true;
    }
}

const fitting::Anatomy* AuthoredFigures::anatomy_of(NodeIndex node) {
    if (!is_bone(node)) return nullptr;
    if (!anatomies_) {
        Result<std::vector<fitting::SkinnedFigure>> figures = fitting::figures_of(*scene_, *hierarchy_);
        if (!figures) refuse("{}", figures.error().message);
        anatomies_.emplace();
        for (fitting::SkinnedFigure& figure : *figures) anatomies_->emplace_back(std::move(figure), *scene_);
    }
    const auto found = std::ranges::find_if(*anatomies_, [&](const fitting::Anatomy& anatomy) {
        return std::ranges::binary_search(anatomy.figure().joints, node);
    });
    return found == anatomies_->end() ? nullptr : &*found;
}

void AuthoredFigures::sort(std::vector<NodeIndex>& nodes) {
    std::ranges::sort(nodes, {}, [&](NodeIndex node) {
        // A bone that moves no skin itself goes with the first one below it that does, and before it.
        auto place = std::numeric_limits<fitting::BoneIndex>::max();
        const std::span<const NodeIndex> below = hierarchy_->subtree(node);
        if (const fitting::Anatomy* anatomy = anatomy_of(node)) {
            for (const NodeIndex other : below) {
                place = std::min(place, anatomy->figure().bone_at(other).value_or(place));
                if (anatomy->figure().bone_at(node)) break;
            }
        }
        return std::pair(place, below.data() - hierarchy_->order().data());
    });
}

void AuthoredFigures::complete(RagdollDesc& ragdoll) {
    const NodeIndex hips = ragdoll.parts.front().node;
    const glm::quat rotation = hierarchy_->frame(hips).pose().rotation;
    if (const fitting::Anatomy* anatomy = anatomy_of(hips)) return anatomy->complete(ragdoll, rotation);
    ragdoll.name = scene_->nodes[hips].name;
    ragdoll.forward = glm::conjugate(rotation) * ragdoll.forward;
    ragdoll.up = glm::conjugate(rotation) * ragdoll.up;
}

} // namespace sinew::gltf
