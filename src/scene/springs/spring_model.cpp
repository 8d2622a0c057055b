#include "spring_model.hpp"

#include "bodies/body_checks.hpp"
#include "checks.hpp"
#include "nodes/hierarchy.hpp"
#include "nodes/turning.hpp"

#include <algorithm>
#include <map>

namespace sinew {
namespace {

/// m, as in VRM 0.
constexpr float length_of_a_leaf = 0.07F;

Result<> check_spring_node(NodeIndex node, const SceneDesc& desc) {
    if (node < desc.nodes.size()) return {};
    return bad_argument("it names node {}, but there are {} nodes", node, desc.nodes.size());
}

Result<> check_bone(const SpringBone& bone) {
    SINEW_TRY(check_range("stiffness", bone.stiffness, 0, largest_length));
    SINEW_TRY(check_range("drag", bone.drag, 0, 1));
    SINEW_TRY(check_vector("gravity", bone.gravity, largest_length));
    SINEW_TRY(check_range("radius", bone.radius, 0, largest_length));
    return check_point("tip", bone.tip.value_or(glm::vec3(0)));
}

Result<> check_chain(const SpringChainDesc& chain, const SceneDesc& desc) {
    SINEW_TRY(check_layers(chain.layers));
    if (chain.center) SINEW_TRY(check_spring_node(*chain.center, desc));
    for (const SpringBone& bone : chain.bones) {
        SINEW_TRY(check_spring_node(bone.node, desc));
        if (const Result<> usable = check_bone(bone); !usable)
            return within(node_label(desc.nodes, bone.node), usable.error());
    }
    for (const SpringCollider& collider : chain.colliders) {
        SINEW_TRY(check_spring_node(collider.node, desc));
        SINEW_TRY(check_range("a collider's radius", collider.radius, 0, largest_length));
        SINEW_TRY(check_point("a collider's center", collider.center));
        SINEW_TRY(check_point("a collider's end", collider.end.value_or(collider.center)));
    }
    return {};
}

glm::vec3 usual_tip(Slot slot, const Skeleton& skeleton, std::span<const Transform> at_rest) {
    if (skeleton.links[slot].end > slot + 1) return skeleton.at_rest(slot + 1).translation;
    const glm::vec3 onwards = at_rest[slot].translation - at_rest[skeleton.links[slot].parent].translation;
    return InverseOf(Affine::of(at_rest[slot])).vector(direction_or(onwards, {0, -1, 0}) * length_of_a_leaf);
}

void share_colliders(SpringModel& model, const SceneDesc& desc) {
    std::map<std::pair<NodeIndex, std::array<float, 7>>, std::uint32_t> known;
    for (const SpringChainDesc& chain : desc.spring_chains) {
        std::vector<std::uint32_t>& own = model.colliders_of_chains.emplace_back();
        for (const SpringCollider& collider : chain.colliders) {
            const glm::vec3 a = collider.center;
            const glm::vec3 b = collider.end.value_or(a);
            const auto [entry, is_new] =
                known.try_emplace({collider.node, {collider.radius, a.x, a.y, a.z, b.x, b.y, b.z}}, known.size());
            if (is_new) model.colliders.push_back(collider);
            own.push_back(entry->second);
        }
    }
}

} // namespace

Result<SpringModel> SpringModel::create(const SceneDesc& desc, const Skeleton& skeleton,
                                        std::span<const Transform> at_rest) {
    SpringModel model;
    for (std::uint32_t chain = 0; chain < desc.spring_chains.size(); ++chain) {
        if (const Result<> usable = check_chain(desc.spring_chains[chain], desc); !usable)
            return within(text("spring_chains[{}]", chain), usable.error());
        for (SpringBone bone : desc.spring_chains[chain].bones) {
            const Slot slot = skeleton.slots[bone.node];
            if (!bone.tip) bone.tip = usual_tip(slot, skeleton, at_rest);
            model.bones.push_back({.desc = bone, .slot = slot, .top = slot, .chain = chain});
        }
    }
    std::ranges::stable_sort(model.bones, {}, &Bone::slot);
    for (std::uint32_t i = 1; i < model.bones.size(); ++i) {
        Bone& bone = model.bones[i];
        if (bone.slot == model.bones[i - 1].slot) {
            return bad_argument("{} is a spring bone twice, in spring_chains[{}] and [{}]; keep one",
                                node_label(desc.nodes, bone.desc.node), model.bones[i - 1].chain, bone.chain);
        }
        bone.above = i - 1;
        while (bone.above != no_index && !skeleton.subtree(model.bones[bone.above].slot).contains(bone.slot))
            bone.above = model.bones[bone.above].above;
        if (bone.above != no_index) bone.top = model.bones[bone.above].top;
    }
    share_colliders(model, desc);
    return model;
}

} // namespace sinew
