#include "checks.hpp"
#include "cloth/scene_cloth.hpp"
#include "link/bonds.hpp"
#include "link/characters.hpp"
#include "link/ticking.hpp"
#include "maths.hpp"
#include "netcode/smoothed_nodes.hpp"
#include "posing/figure.hpp"
#include "posing/root_motion.hpp"
#include "ragdolls/ragdoll.hpp"

#include <algorithm>

// Scene: reading, moving and drawing nodes.

namespace sinew {
namespace {

/// Returns get(slot), or reports a bad node.
template <class Get>
auto read_node(const SceneCore& core, std::string_view operation, NodeIndex node, Get get) {
    return core.world_core.report(operation, core.find(node).transform(get));
}

/// The slot of a node's parent as the user knows it, or of its placement, and the move of the figures' roots between.
struct Parent {
    Slot slot = 0;
    std::optional<Pose> roots{};
};

Parent parent_of(const SceneCore& core, Slot slot) {
    Parent parent{core.graph.parent(slot)};
    const Slot placement = core.instances[core.slots[slot].instance].root;
    while (parent.slot != placement && core.graph.node_of(parent.slot) == no_node) {
        const Pose root = pose_of(core.graph.local(parent.slot));
        if (root != Pose{}) parent.roots = to_world(root, parent.roots.value_or(Pose{}));
        parent.slot = core.graph.parent(parent.slot);
    }
    return parent;
}

Transform with_pose(const Transform& transform, const Pose& pose) {
    return {pose.position, normalized(pose.rotation), transform.scale};
}

/// As the user sees it: from the world matrix if physics leads the node, and with hidden roots folded in.
Transform local_of(const SceneCore& core, Slot slot) {
    const Transform own = core.graph.local(slot);
    const Parent parent = parent_of(core, slot);
    if (core.graph.is_overridden(slot) && !(core.world_core.in_pose_hook && core.slots[slot].ragdoll != no_index)) {
        return local_under(core.graph.world(parent.slot), core.graph.world(slot), own.scale).value_or(own);
    }
    return parent.roots ? with_pose(own, to_world(*parent.roots, pose_of(own))) : own;
}

/// Within the pose hook, as animated.
Affine world_of(const SceneCore& core, Slot slot) {
    return core.world_core.in_pose_hook ? animated_world(core, slot) : core.graph.world(slot);
}

/// The inverse of local_of, so that a node that is given what it reads stays where it is.
Transform below_roots(const SceneCore& core, Slot slot, const Transform& local) {
    const Parent parent = parent_of(core, slot);
    return parent.roots ? with_pose(local, to_local(*parent.roots, pose_of(local))) : local;
}

/// The world matrix between the last two ticks.
Affine drawn(const SceneCore& core, Slot slot) {
    return smoothed(core, slot,
                    between(core.graph.previous_world(slot), core.graph.world(slot),
                            core.world.interpolation_fraction(), core.slots[slot].usual_scale));
}

Result<> check_nodes(const SceneCore& core, NodeIndex first, std::size_t count) {
    if (first > core.nodes.size() || count > core.nodes.size() - first) {
        return bad_argument("{} nodes from node {} on are asked for, but there are {}", count, first,
                            core.nodes.size());
    }
    for (NodeIndex i = 0; i < count; ++i) SINEW_TRY(core.find(first + i));
    return {};
}

Transform tidied(const Transform& transform) {
    return with_pose(transform, pose_of(transform));
}

/// Call finish_moves next.
void start_move(SceneCore& core, Slot slot, const Transform& target) {
    if (const BodyId body = core.slots[slot].first_body()) {
        Bond& bond = core.bonds[body.index()];
        if (bond.leader == Leader::CoastingBody) set_leader(core, bond, Leader::Node);
    }
    if (core.world_core.in_tick_callback) {
        cancel_move(core, slot);
        return set_base(core, slot, target);
    }
    std::vector<NodeMove>& moves = core.state.moves;
    std::uint32_t& place = core.slots[slot].move;
    if (place == no_index) {
        place = static_cast<std::uint32_t>(moves.size());
        moves.emplace_back();
    }
    moves[place] = {slot, target};
}

void finish_moves(SceneCore& core) {
    settle_after_call(core, core.world_core.in_tick_callback ? Change::Motion : Change::Correction);
}

Result<> move_all(SceneCore& core, NodeIndex first, std::span<const Transform> targets) {
    SINEW_TRY(check_nodes(core, first, targets.size()));
    for (NodeIndex i = 0; i < targets.size(); ++i) {
        const Result<> checked = check_transform(targets[i]);
        if (!checked) return within(node_label(core.nodes, first + i), checked.error());
    }
    if (core.world_core.in_pose_hook) {
        for (NodeIndex i = 0; i < targets.size(); ++i)
            SINEW_TRY(pose_from_hook(core, core.graph.slot_of(first + i), tidied(targets[i])));
        return {};
    }
    for (NodeIndex i = 0; i < targets.size(); ++i) start_move(core, core.graph.slot_of(first + i), tidied(targets[i]));
    finish_moves(core);
    return {};
}

/// Checks a user's local transform, and gives what the graph must store for it.
Result<Transform> base_for(const SceneCore& core, NodeIndex node, const Transform& given) {
    SINEW_LET(slot, core.find(node));
    if (const Result<> checked = check_transform(given); !checked) {
        return within(node_label(core.nodes, node), checked.error());
    }
    return below_roots(core, slot, tidied(given));
}

Result<> set_local(SceneCore& core, NodeIndex node, const Transform& given) {
    SINEW_LET(transform, base_for(core, node, given));
    const Slot slot = core.graph.slot_of(node);
    if (core.world_core.in_pose_hook) return pose_from_hook(core, slot, transform);
    if (const Bond* bond = core.bond_of(core.slots[slot].first_body()); bond != nullptr && bond->leads()) {
        const Affine world = core.graph.world(core.graph.parent(slot)) * Affine::of(transform);
        const Pose pose = to_world(pose_of(split(world, core.slots[slot].usual_scale)), bond->offset);
        const CharacterId character = character_of(core, bond->body);
        SINEW_TRY(character ? put_character(core, character, pose) : core.world.set_pose(bond->body, pose));
    }
    cancel_move(core, slot);
    set_base(core, slot, transform);
    settle_after_call(core, Change::Jump);
    return {};
}

Result<> set_world(SceneCore& core, NodeIndex node, const Transform& given) {
    SINEW_LET(slot, core.find(node));
    if (const Result<> checked = check_transform(given); !checked)
        return within(node_label(core.nodes, node), checked.error());
    const Affine parent = world_of(core, parent_of(core, slot).slot);
    const Affine world = Affine::of(tidied(given));
    // A scale that is given as it was read stays as it is, to the bit.
    glm::vec3 scale = core.graph.local(slot).scale;
    if (given.scale != split(world_of(core, slot), core.slots[slot].usual_scale).scale) {
        const InverseOf inside(parent);
        const glm::mat3 axes = world.linear();
        const glm::vec3 signs = signs_of(given.scale) * signs_of(core.slots[slot].usual_scale) * signs_of(scale);
        for (int axis = 0; axis < 3; ++axis) scale[axis] = glm::length(inside.vector(axes[axis])) * signs[axis];
    }
    const std::optional<Transform> local = local_under(parent, world, scale);
    if (!local) return fail(ErrorCode::InvalidState, "a node above {} has a scale of 0", node_label(core.nodes, node));
    return set_local(core, node, *local);
}

/// Takes along what does not follow the nodes: bodies that lead theirs, and the fixed ends of joints.
void shift_physics(SceneCore& core, std::uint32_t instance, const Pose& move) {
    const SlotRange slots = core.graph.subtree(core.instances[instance].root);
    for (Slot slot = slots.first; slot < slots.end; ++slot) {
        for (const BodyId body : {core.slots[slot].solid, core.slots[slot].trigger}) {
            const Bond* bond = core.bond_of(body);
            if (bond == nullptr) continue;
            if (bond->ragdoll == no_index ? bond->leads() : Ragdoll(core, bond->ragdoll).has_fallen()) {
                shift_body(core, body, move);
            }
        }
    }
    for (const JointId joint : core.state.instances[instance].joints) {
        if (!core.world.contains(joint)) continue;
        const auto& edge = core.world_core.state.joints[joint.index()];
        call::ChangeJoint change{joint, edge.value};
        if (edge.body[0] == no_index) change.config.frames.a = to_world(move, change.config.frames.a);
        if (edge.body[1] == no_index) change.config.frames.b = to_world(move, change.config.frames.b);
        core.note(core.world_core.run("set_placement", change));
    }
}

Result<> place(SceneCore& core, InstanceId instance, const Pose& placement, bool at_once) {
    SINEW_LET(index, core.find(instance));
    SINEW_TRY(check_pose(placement));
    const Slot root = core.instances[index].root;
    const Transform old = core.graph.base(root);
    const Transform target = tidied({placement.position, placement.rotation, old.scale});
    if (at_once) {
        if (target != old) shift_physics(core, index, move_between(pose_of(old), pose_of(target)));
        cancel_move(core, root);
        set_base(core, root, target);
        if (target != old) {
            update_nodes(core, Change::Jump);
            for_each_ragdoll(core, index, [](Ragdoll ragdoll) { ragdoll.bring_character(); });
            bring_driven(core, index);
        }
        settle_after_call(core, Change::Jump);
        carry_cloths(core, index, Change::Jump);
    } else {
        start_move(core, root, target);
        finish_moves(core);
    }
    return {};
}

Result<> check_skin_index(const InstanceLayout& layout, std::size_t skin) {
    const std::size_t count = layout.asset->desc.skins.size();
    if (skin >= count) return bad_argument("skin is {}, but there are {} skins", skin, count);
    return {};
}

} // namespace

Result<Pose> Scene::placement(InstanceId instance) const {
    return core_->read(__func__, [&] {
        return core_->find(instance).transform(
            [&](std::uint32_t index) { return pose_of(core_->graph.base(core_->instances[index].root)); });
    });
}

Result<> Scene::set_placement(const Pose& placement, InstanceId instance) {
    return core_->run(__func__, [&] { return place(*core_, instance, placement, true); });
}

Result<> Scene::move_placement(const Pose& target, InstanceId instance) {
    return core_->run(__func__, [&] { return place(*core_, instance, target, false); });
}

std::span<const NodeDesc> Scene::nodes() const {
    return core_->nodes;
}

Result<NodeIndex> Scene::first_node(InstanceId instance) const {
    return core_->read(__func__, [&] {
        return core_->find(instance).transform([&](std::uint32_t index) { return core_->instances[index].first_node; });
    });
}

Result<NodeIndex> Scene::find_node(std::string_view name, InstanceId instance) const {
    return core_->read(__func__, [&]() -> Result<NodeIndex> {
        SINEW_LET(index, core_->find(instance));
        const InstanceLayout& layout = core_->instances[index];
        const std::vector<NodeDesc>& described = layout.asset->desc.nodes;
        const auto found = std::ranges::find(described, name, &NodeDesc::name);
        if (found == described.end()) return fail(ErrorCode::NotFound, "no node is named {:?}", name);
        return layout.first_node + static_cast<NodeIndex>(found - described.begin());
    });
}

Result<InstanceId> Scene::instance_of(NodeIndex node) const {
    return read_node(*core_, __func__, node, [&](Slot slot) {
        return core_->handle<InstanceId>(core_->slots[slot].instance, core_->slots[slot].instance);
    });
}

Result<Transform> Scene::world_transform(NodeIndex node) const {
    return read_node(*core_, __func__, node,
                     [&](Slot slot) { return split(world_of(*core_, slot), core_->slots[slot].usual_scale); });
}

Result<Transform> Scene::local_transform(NodeIndex node) const {
    return read_node(*core_, __func__, node, [&](Slot slot) { return local_of(*core_, slot); });
}

Result<> Scene::local_transforms(NodeIndex first, std::span<Transform> transforms) const {
    return core_->read(__func__, [&]() -> Result<> {
        SINEW_TRY(check_nodes(*core_, first, transforms.size()));
        for (NodeIndex i = 0; i < transforms.size(); ++i) {
            transforms[i] = local_of(*core_, core_->graph.slot_of(first + i));
        }
        return {};
    });
}

Result<> Scene::set_local_transform(NodeIndex node, const Transform& transform) {
    return core_->adjust(__func__, [&] { return set_local(*core_, node, transform); });
}

Result<> Scene::set_world_transform(NodeIndex node, const Transform& transform) {
    return core_->adjust(__func__, [&] { return set_world(*core_, node, transform); });
}

Result<> Scene::move_node(NodeIndex node, const Transform& target) {
    return core_->adjust(__func__, [&]() -> Result<> {
        SINEW_LET(base, base_for(*core_, node, target));
        if (core_->world_core.in_pose_hook) return pose_from_hook(*core_, core_->graph.slot_of(node), base);
        start_move(*core_, core_->graph.slot_of(node), base);
        finish_moves(*core_);
        return {};
    });
}

Result<> Scene::move_nodes(NodeIndex first, std::span<const Transform> targets) {
    return core_->adjust(__func__, [&] { return move_all(*core_, first, targets); });
}

Result<Transform> Scene::interpolated_transform(NodeIndex node) const {
    return read_node(*core_, __func__, node,
                     [&](Slot slot) { return split(drawn(*core_, slot), core_->slots[slot].usual_scale); });
}

Result<glm::mat4> Scene::interpolated_matrix(NodeIndex node) const {
    return read_node(*core_, __func__, node, [&](Slot slot) { return drawn(*core_, slot).matrix(); });
}

Result<> Scene::joint_matrices(std::size_t skin, std::span<glm::mat4> matrices, InstanceId instance) const {
    return core_->read(__func__, [&]() -> Result<> {
        SINEW_LET(index, core_->find(instance));
        const InstanceLayout& layout = core_->instances[index];
        SINEW_TRY(check_skin_index(layout, skin));
        const SkinDesc& desc = layout.asset->desc.skins[skin];
        if (matrices.size() != desc.joints.size()) {
            return bad_argument("skin {} has {} joints, but there is room for {} matrices", skin, desc.joints.size(),
                                matrices.size());
        }
        for (std::size_t i = 0; i < matrices.size(); ++i) {
            const Slot slot = core_->graph.slot_of(layout.first_node + desc.joints[i]);
            // glTF's joint matrix: the joint's world matrix times its inverse bind matrix.
            matrices[i] = drawn(*core_, slot).times(desc.inverse_bind_matrices[i]);
        }
        return {};
    });
}

Result<std::size_t> Scene::joint_matrix_count(std::size_t skin, InstanceId instance) const {
    return core_->read(__func__, [&]() -> Result<std::size_t> {
        SINEW_LET(index, core_->find(instance));
        SINEW_TRY(check_skin_index(core_->instances[index], skin));
        return core_->instances[index].asset->desc.skins[skin].joints.size();
    });
}

std::span<const NodeIndex> Scene::changed_nodes() const {
    return core_->graph.changed();
}

} // namespace sinew
