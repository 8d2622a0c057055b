#include "collider_model.hpp"

#include "checks.hpp"
#include "nodes/hierarchy.hpp"
#include "sort_unique.hpp"

#include <algorithm>
#include <numeric>

namespace sinew {
namespace {

Result<> check_collider(const SceneColliderDesc& collider, const SceneDesc& desc, const Skeleton& skeleton) {
    if (const NodeIndex last = std::max(collider.node, collider.body_node); last >= desc.nodes.size())
        return bad_argument("it names node {}, but there are {} nodes", last, desc.nodes.size());
    if (!skeleton.subtree(skeleton.slots[collider.body_node]).contains(skeleton.slots[collider.node])) {
        return bad_argument("its body_node, {}, is not at or above {}", node_label(desc.nodes, collider.body_node),
                            node_label(desc.nodes, collider.node));
    }
    const CompoundChild& child = collider.collider;
    if (child.shape.empty()) return bad_argument("it has no shape");
    SINEW_TRY(check_transform({child.position, child.rotation, child.scale}));
    return child.shape.check();
}

void gather_groups(ColliderModel& model, const SceneDesc& desc, const Skeleton& skeleton) {
    const auto body_of = [&](std::uint32_t i) {
        return std::pair(skeleton.slots[desc.colliders[i].body_node], desc.colliders[i].trigger);
    };
    std::vector<std::uint32_t> order(desc.colliders.size());
    std::iota(order.begin(), order.end(), 0U);
    std::ranges::stable_sort(order, {}, body_of);
    std::vector<std::uint32_t> last_listed(skeleton.size(), no_index);
    for (std::uint32_t place = 0; place < order.size(); ++place) {
        const auto [slot, trigger] = body_of(order[place]);
        if (place == 0 || body_of(order[place - 1]) != body_of(order[place]))
            model.groups.push_back({.slot = slot, .trigger = trigger, .first = place});
        ColliderModel::Group& group = model.groups.back();
        const SceneColliderDesc& collider = desc.colliders[order[place]];
        ++group.count;
        group.one_material &= *collider.collider.material == *desc.colliders[order[group.first]].collider.material;
        model.pieces.push_back({order[place], skeleton.slots[collider.node]});

        const auto index = static_cast<std::uint32_t>(model.groups.size() - 1);
        for (Slot below = skeleton.slots[collider.node];
             below != slot && std::exchange(last_listed[below], index) != index; below = skeleton.links[below].parent)
            model.inner.emplace_back(below, index);
    }
    std::ranges::sort(model.inner);
}

void find_bodies(ColliderModel& model, const SceneDesc& desc, const Skeleton& skeleton) {
    const auto key_of = [](const ColliderModel::Group& group) { return std::pair(group.slot, group.trigger); };
    for (std::uint32_t i = 0; i < desc.bodies.size(); ++i) {
        const auto& [node, body] = desc.bodies[i];
        if (!node) continue;
        for (ColliderModel::Group& group :
             std::ranges::equal_range(model.groups, std::pair(skeleton.slots[*node], body.trigger), {}, key_of))
            group.body = i;
    }
}

void find_animated(ColliderModel& model, const Skeleton& skeleton, std::span<const Clip> clips) {
    std::vector<bool> moves(skeleton.size());
    std::vector<bool> scales(skeleton.size());
    for (const Clip& clip : clips) {
        for (const Slot slot : clip.placed) moves[slot] = true;
        for (const Slot slot : clip.scaled) moves[slot] = scales[slot] = true;
    }
    Slot scaled_until = 0;
    for (Slot slot = 0; slot < skeleton.size(); ++slot) {
        if (!moves[slot]) continue;
        const bool is_outermost = scales[slot] && slot >= scaled_until;
        if (is_outermost) scaled_until = skeleton.links[slot].end;
        model.for_each_affected(slot, scaled_until, is_outermost,
                                [&](std::uint32_t group) { model.animated.push_back(group); });
    }
    sort_unique(model.animated);
}

} // namespace

Result<ColliderModel> ColliderModel::create(const SceneDesc& desc, const Skeleton& skeleton,
                                            std::span<const Clip> clips) {
    ColliderModel model;
    if (desc.colliders.empty()) return model;
    for (std::size_t i = 0; i < desc.colliders.size(); ++i) {
        if (const Result<> usable = check_collider(desc.colliders[i], desc, skeleton); !usable)
            return within(text("colliders[{}]", i), usable.error());
    }
    gather_groups(model, desc, skeleton);
    find_bodies(model, desc, skeleton);
    find_animated(model, skeleton, clips);
    std::size_t described = desc.bodies.size();
    for (const RagdollDesc& ragdoll : desc.ragdolls) described += ragdoll.parts.size();
    for (const std::uint32_t group : model.animated) {
        model.groups[group].game_id = static_cast<std::uint32_t>(described) + model.game_ids;
        model.game_ids += 1 + model.groups[group].count;
    }
    return model;
}

} // namespace sinew
