#include "authored_figures.hpp"

#include "maths.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

namespace sinew::gltf {

AuthoredFigures::AuthoredFigures(const SceneDesc& scene, const Hierarchy& hierarchy)
    : scene_(&scene), hierarchy_(&hierarchy), is_bone_(scene.nodes.size()), is_rigid_joint_(scene.nodes.size()) {
    for (const SkinDesc& skin : scene.skins) {
        for (const NodeIndex joint : skin.joints) is_bone_[joint] = true;
    }
    for (const SkinDesc& figure : scene.rigging.rigid_figures) {
        for (const NodeIndex joint : figure.joints) is_rigid_joint_[joint] = true;
    }
}

const fitting::Anatomy* AuthoredFigures::anatomy_of(NodeIndex node) {
    return is_bone(node) ? fittable_at(node) : nullptr;
}

const fitting::Anatomy* AuthoredFigures::fittable_at(NodeIndex node) {
    if (!is_joint(node)) return nullptr;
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

bool AuthoredFigures::awaits_fitting(NodeIndex node) {
    const fitting::Anatomy* anatomy = fittable_at(node);
    return anatomy != nullptr && !anatomy->figure().has_part_in(scene_->ragdolls);
}

/// For a bone these are bones, and include those that hang from it only in the body, as a foot on the root does.
std::vector<NodeIndex> AuthoredFigures::children_of(NodeIndex node) {
    std::vector<NodeIndex> children;
    const std::span<const NodeIndex> below = hierarchy_->subtree(node);
    for (std::size_t i = 1; i < below.size(); i += hierarchy_->subtree(below[i]).size()) {
        if (!is_bone(node) || is_bone(below[i])) children.push_back(below[i]);
    }
    if (const fitting::Anatomy* anatomy = anatomy_of(node)) {
        const std::vector<fitting::Bone>& bones = anatomy->figure().bones;
        for (const fitting::Bone& bone : bones) {
            if (bone.parent && bones[*bone.parent].node == node) children.push_back(bone.node);
        }
    }
    return children;
}

BoneLine AuthoredFigures::line_of(NodeIndex node, bool is_in_chain) {
    const NodeFrame& frame = hierarchy_->frame(node);
    BoneLine line;
    std::tuple best(false, std::size_t{0}, 0.0F);
    for (const NodeIndex child : children_of(node)) {
        const glm::vec3 offset = hierarchy_->frame(child).pose_in(frame).position;
        const float length = glm::length(offset);
        const std::tuple rank(offset.y > 0.99F * length, hierarchy_->subtree(child).size(), length);
        if (length < 1e-5F || rank <= best) continue;
        best = rank;
        line = {offset / length, length};
    }
    // The last bone of a chain lies in its frame as the one before does in its own.
    if (const auto parent = scene_->nodes[node].parent; parent && line.length == 0 && is_in_chain) {
        const glm::vec3 offset = frame.pose_in(hierarchy_->frame(*parent)).position;
        const float length = glm::length(offset);
        if (length > 1e-5F && largest(glm::abs(offset)) > 0.99 * length) line.direction = offset / length;
    }
    return line;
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
