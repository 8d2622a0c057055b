#include "instances.hpp"

#include "asset_table.hpp"
#include "checks.hpp"
#include "cues.hpp"
#include "force_placing.hpp"
#include "link/bonds.hpp"
#include "link/ticking.hpp"
#include "maths.hpp"
#include "pausing.hpp"
#include "posing/root_motion.hpp"
#include "ragdolls/ragdoll.hpp"
#include "scene_gravity.hpp"
#include "vehicles/scene_vehicles.hpp"

#include <algorithm>

namespace sinew {
namespace {

Pose with_unit_rotation(const Pose& pose) {
    return {pose.position, normalized(pose.rotation)};
}

/// The nearest solid body at or above the slot, or the null handle.
BodyId carrier_of(const SceneCore& core, Slot slot) {
    while (slot != 0 && !core.slots[slot].solid) slot = core.graph.parent(slot);
    return core.slots[slot].solid;
}

/// Creates an instance's bodies, joints and forces.
class Builder {
public:
    Builder(SceneCore& core, std::uint32_t instance, const Pose& placement)
        : core_(core), instance_(instance), asset_(*core.instances[instance].asset),
          state_(core.state.instances[instance]), placement_(placement) {}

    Result<> build() {
        SINEW_TRY(add_bodies());
        for (std::size_t i = 0; i < asset_.ragdolls.size(); ++i) SINEW_TRY(add_ragdoll(i));
        bind_described(core_, instance_);
        for (const BodyId body : state_.bodies) {
            if (const Bond* bond = core_.bond_of(body)) set_apart_from_carrier(core_, *bond, true);
        }
        for (const SceneJointDesc& desc : asset_.desc.joints) {
            const Result<JointId> joint = add_joint(desc);
            if (!joint) return within(text("the joint of {}", label(desc.a)), joint.error());
            state_.joints.push_back(*joint);
        }
        for (const auto& [node, desc] : asset_.desc.forces) {
            ForceDesc placed = placed_force(desc, frame_of(node));
            placed.game_id = next_game_id(forces_made_, placed.game_id);
            const Result<ForceId> force = core_.world.create_force(placed);
            if (!force) return within(text("forces[{}]", state_.forces.size()), force.error());
            state_.forces.push_back(*force);
        }
        for (const SceneForceDesc& zone : asset_.desc.gravity.zones) SINEW_TRY(add_gravity_zone(zone));
        SINEW_TRY(create_described_vehicles(core_, instance_));
        SINEW_TRY(add_cloths());
        return adopt_gravity(core_.world, asset_.desc.gravity.world);
    }

private:
    struct JointEnd {
        BodyOrWorld body;
        Pose frame;
    };

    [[nodiscard]] std::string label(NodeIndex node) const { return node_label(asset_.desc.nodes, node); }
    [[nodiscard]] Pose frame_of(std::optional<NodeIndex> node) const {
        return node ? to_world(placement_, pose_of(asset_.at_rest[asset_.skeleton.slots[*node]])) : placement_;
    }

    /// Each kind counts up from the instance's id. Without one, an object keeps what it was described with.
    std::uint32_t next_game_id(std::uint32_t& made, std::uint32_t described = 0) const {
        return state_.game_id == 0 ? described : state_.game_id + made++;
    }

    Result<BodyId> create_body(BodyDesc body, const Pose& frame) {
        body.game_id = next_game_id(bodies_made_, body.game_id);
        SINEW_TRY(check_pose({body.position, body.rotation}));
        const Pose pose = to_world(frame, with_unit_rotation(Pose{body.position, body.rotation}));
        body.position = pose.position;
        body.rotation = pose.rotation;
        body.linear_velocity = frame.rotation * body.linear_velocity;
        body.angular_velocity = frame.rotation * body.angular_velocity;
        return core_.world.create_body(body);
    }

    Result<> add_bodies() {
        for (const auto& [node, desc] : asset_.desc.bodies) {
            const Result<BodyId> body = create_body(desc, frame_of(node));
            if (!body) return within(node ? label(*node) : text("bodies[{}]", state_.bodies.size()), body.error());
            state_.bodies.push_back(*body);
        }
        return {};
    }

    Result<> add_gravity_zone(const SceneForceDesc& zone) {
        BodyId carrier;
        if (zone.node) {
            const SlotRecord& slot = core_.slots[core_.instances[instance_].root + asset_.skeleton.slots[*zone.node]];
            carrier = slot.trigger ? slot.trigger : slot.solid;
        }
        const Pose frame = frame_of(zone.node);
        ForceDesc placed = placed_force(zone.force, carrier ? to_local(core_.body_pose(carrier), frame) : frame);
        if (carrier) std::get<GravityZone>(placed.generator).carrier = carrier;
        placed.game_id = next_game_id(forces_made_, placed.game_id);
        const Result<ForceId> force = core_.world.create_force(placed);
        if (!force) {
            return within(text("gravity.zones[{}]", state_.forces.size() - asset_.desc.forces.size()), force.error());
        }
        state_.forces.push_back(*force);
        return {};
    }

    Result<> add_cloths() {
        std::uint32_t made = 0;
        for (const WornCloth& worn : asset_.cloths) {
            ClothDesc desc = worn.desc;
            desc.position = placement_.position;
            desc.rotation = placement_.rotation;
            desc.game_id = next_game_id(made, desc.game_id);
            const Result<ClothId> cloth = core_.world.create_cloth(desc);
            if (!cloth) return within(label(asset_.desc.cloths[state_.cloths.size()].node), cloth.error());
            state_.cloths.push_back(*cloth);
        }
        return {};
    }

    Result<> add_ragdoll(std::size_t index) {
        const RagdollModel& model = asset_.ragdolls[index];
        RagdollRecord& ragdoll = state_.ragdolls.emplace_back();
        ragdoll.held_bones.resize(model.bones.size());
        for (const RagdollPart& part : asset_.desc.ragdolls[index].parts) {
            const Result<> added = add_part(ragdoll, part, model.joints[ragdoll.parts.size()]);
            if (!added) return within(text("the part of {}", label(part.node)), added.error());
        }
        return {};
    }

    Result<> add_part(RagdollRecord& ragdoll, const RagdollPart& part, const JointModel& joint) {
        BodyDesc desc = part.body;
        desc.motion = MotionType::Kinematic;
        desc.position = desc.linear_velocity = desc.angular_velocity = glm::vec3(0);
        desc.rotation = no_rotation;
        desc.asleep = false;
        if (joint.raised_inertia) desc.inertia = joint.raised_inertia;
        desc.layer = desc.layer.value_or(Layer::Ragdoll);
        SINEW_LET(body, create_body(desc, frame_of(part.node)));
        ragdoll.parts.push_back({.body = body});
        if (!part.parent) return {};
        SINEW_LET(made, core_.world.create_joint({.type = joint.type,
                                                  .a = ragdoll.parts[*part.parent].body,
                                                  .b = body,
                                                  .placement = joint.frames,
                                                  .controls = joint.controls,
                                                  .game_id = next_game_id(joints_made_)}));
        ragdoll.parts.back().joint = made;
        return {};
    }

    [[nodiscard]] Result<JointEnd> end_at(NodeIndex node, const Pose& offset) const {
        SINEW_TRY(check_pose(offset));
        const Pose frame = to_world(frame_of(node), with_unit_rotation(offset));
        const BodyId body = carrier_of(core_, core_.instances[instance_].root + asset_.skeleton.slots[node]);
        if (!body) return JointEnd{the_world, frame};
        return JointEnd{body, to_local(core_.body_pose(body), frame)};
    }

    Result<JointId> add_joint(const SceneJointDesc& desc) {
        SINEW_LET(a, end_at(desc.a, desc.frames.a));
        SINEW_LET(b, end_at(desc.b, desc.frames.b));
        return core_.world.create_joint({.type = desc.type,
                                         .a = a.body,
                                         .b = b.body,
                                         .placement = JointFrames{a.frame, b.frame},
                                         .controls = desc.controls,
                                         .break_force = desc.break_force,
                                         .break_torque = desc.break_torque,
                                         .collide = desc.collide,
                                         .game_id = next_game_id(joints_made_)});
    }

    SceneCore& core_;
    std::uint32_t instance_;
    const Asset& asset_;
    InstanceState& state_;
    Pose placement_;
    std::uint32_t bodies_made_ = 0;
    std::uint32_t joints_made_ = 0;
    std::uint32_t forces_made_ = 0;
};

/// The first despawned instance of the asset, or else a new one.
Result<std::uint32_t> find_free_instance(SceneCore& core, AssetIndex asset) {
    std::vector<InstanceState>& instances = core.state.instances;
    if (const auto first = core.vacant.lower_bound({asset, 0}); first != core.vacant.end() && first->first == asset)
        return core.vacant.extract(first).value().second;
    const auto index = static_cast<std::uint32_t>(instances.size());
    if (index >= most_slots || core.ragdolls.size() + core.assets[asset]->ragdolls.size() > most_slots) {
        return fail(ErrorCode::LimitReached, "a scene holds at most {} instances, and as many ragdolls", most_slots);
    }
    instances.push_back({.asset = asset, .fingerprint = core.assets[asset]->fingerprint.whole()});
    add_layout(core, *core.assets[asset]);
    return index;
}

} // namespace

void add_layout(SceneCore& core, const Asset& asset) {
    const auto instance = static_cast<std::uint32_t>(core.instances.size());
    const auto first_node = static_cast<NodeIndex>(core.nodes.size());
    core.instances.push_back(
        {&asset, core.graph.add(asset.skeleton), first_node, static_cast<std::uint32_t>(core.ragdolls.size())});
    core.slots.resize(core.graph.size());
    core.ragdolls.resize(core.ragdolls.size() + asset.ragdolls.size());
    for (const NodeDesc& node : asset.desc.nodes) {
        std::optional<NodeIndex>& parent = core.nodes.emplace_back(node).parent;
        if (parent) *parent += first_node;
    }
    reset_layout(core, instance);
}

void drop_layouts(SceneCore& core, std::uint32_t first) {
    const InstanceLayout& layout = core.instances[first];
    core.graph.truncate(layout.root, layout.first_node);
    core.slots.resize(layout.root);
    core.nodes.resize(layout.first_node);
    core.ragdolls.resize(layout.first_ragdoll);
    core.instances.resize(first);
    std::erase_if(core.stale, [&](std::uint32_t instance) { return instance >= first; });
    const std::span<const std::uint32_t> active = core.sorted_active();
    core.active_sorted = static_cast<std::size_t>(std::ranges::lower_bound(active, first) - active.begin());
    core.active.resize(core.active_sorted);
}

void note_vacancy(SceneCore& core, std::uint32_t instance) {
    const InstanceState& state = core.state.instances[instance];
    if (!state.alive && state.generation < last_generation) core.vacant.emplace(state.asset, instance);
}

void reset_layout(SceneCore& core, std::uint32_t instance) {
    InstanceLayout& layout = core.instances[instance];
    const Asset& asset = *layout.asset;
    core.history.touch(instance);
    layout.edited.clear();
    layout.covered.clear();
    layout.springs_from = layout.values_tick = 0;
    layout.values = asset.channels.at_rest;
    layout.adjusted = !asset.springs.bones.empty();
    core.graph.reset(layout.root, asset.skeleton);
    for (Slot slot = 0; slot < asset.skeleton.size(); ++slot) {
        core.slots[layout.root + slot] = {.usual_scale = asset.at_rest[slot].scale, .instance = instance};
    }
    for (std::uint32_t i = 0; i < asset.ragdolls.size(); ++i) {
        const RagdollModel& model = asset.ragdolls[i];
        const std::uint32_t ragdoll = layout.first_ragdoll + i;
        std::vector<BonePose> bones = std::move(core.ragdolls[ragdoll].bones);
        bones.assign(model.bones.size(), {});
        core.ragdolls[ragdoll] = {.instance = instance, .bones = std::move(bones)};
        core.slots[layout.root + model.slots.first].ragdoll = ragdoll;
        for (std::uint32_t bone = 0; bone < model.bones.size(); ++bone) {
            SlotRecord& record = core.slots[layout.root + model.bones[bone].slot];
            record.ragdoll = ragdoll;
            record.bone = bone;
        }
    }
}

void bind_described(SceneCore& core, std::uint32_t instance) {
    const InstanceState& state = core.state.instances[instance];
    const InstanceLayout& layout = core.instances[instance];
    const Asset& asset = *layout.asset;
    const auto bind = [&](Slot slot, const Binding& binding, bool trigger) {
        if (!core.slots[slot].edited && core.world.contains(binding.body)) add_bond(core, slot, binding, trigger);
    };
    for (std::size_t i = 0; i < state.bodies.size(); ++i) {
        const auto& [node, desc] = asset.desc.bodies[i];
        if (!node) continue;
        const Leader leader = desc.motion == MotionType::Dynamic ? Leader::DynamicBody
                              : asset.coasts[i]                  ? Leader::CoastingBody
                                                                 : Leader::Node;
        bind(layout.root + asset.skeleton.slots[*node],
             {state.bodies[i], with_unit_rotation(Pose{desc.position, desc.rotation}), leader}, desc.trigger);
    }
    for (std::size_t ragdoll = 0; ragdoll < state.ragdolls.size(); ++ragdoll) {
        const std::vector<PartState>& parts = state.ragdolls[ragdoll].parts;
        for (std::size_t part = 0; part < parts.size(); ++part) {
            bind(layout.root + asset.ragdolls[ragdoll].bones[part].slot, {parts[part].body}, false);
        }
    }
}

void set_apart_from_carrier(SceneCore& core, const Bond& bond, bool apart) {
    const bool is_solid = core.slots[bond.slot].solid == bond.body;
    if (is_solid && bond.leads()) return;
    const auto set = [&](BodyId other) {
        if (core.world.contains(other)) core.note(core.world.set_pair_ignored(bond.body, other, apart));
    };
    const BodyId carrier = carrier_of(core, is_solid ? core.graph.parent(bond.slot) : bond.slot);
    if (!carrier) return;
    if (const std::uint32_t ragdoll = core.bonds[carrier.index()].ragdoll; ragdoll != no_index) {
        for (const PartState& part : Ragdoll(core, ragdoll).parts()) set(part.body);
    } else if (!is_solid || core.motion(carrier) == MotionType::Dynamic) {
        set(carrier);
    }
}

Result<std::uint32_t> spawn_instance(SceneCore& core, AssetIndex asset, const Pose& placement, std::uint32_t game_id) {
    SINEW_TRY(check_asset_index(core, asset));
    SINEW_TRY(check_pose(placement));
    SINEW_LET(instance, find_free_instance(core, asset));
    InstanceState& state = core.state.instances[instance];
    state.alive = true;
    ++state.generation;
    state.game_id = game_id;
    if (game_id != 0) core.instance_hints[game_id] = instance;
    core.history.touch(instance);
    const Slot root = core.instances[instance].root;
    const Pose pose = with_unit_rotation(placement);
    if (pose != Pose{}) set_base(core, root, {pose.position, pose.rotation, core.graph.base(root).scale});

    if (const Result<> built = Builder(core, instance, pose).build(); !built) {
        despawn_instance(core, instance);
        return std::unexpected(built.error());
    }
    if (has_work(core, instance)) core.activate(instance);
    for_each_ragdoll(core, instance, [](Ragdoll ragdoll) { ragdoll.set_up_collision(); });
    const SlotRange slots = core.graph.subtree(root);
    core.graph.mark_dirty(slots);
    update_nodes(core, Change::Jump);
    // The bodies were put in place more exactly than the matrices could do it.
    core.graph.watched_changes.clear();
    for (Slot slot = slots.first; slot < slots.end; ++slot) core.graph.list(slot);
    return instance;
}

void despawn_instance(SceneCore& core, std::uint32_t instance) {
    InstanceState& state = core.state.instances[instance];
    const SlotRange slots = core.graph.subtree(core.instances[instance].root);
    const auto destroy = [&](BodyId body) {
        if (!core.world.contains(body)) return;
        core.note(core.world.destroy_body(body));
        // It may have been bound to a node of another instance since.
        const Bond* bond = core.bond_of(body);
        if (bond != nullptr && !slots.contains(bond->slot)) break_bond(core, core.bonds[body.index()]);
    };
    for (const JointId joint : state.joints) {
        if (core.world.contains(joint)) core.note(core.world.destroy_joint(joint));
    }
    for (const ForceId force : state.forces) {
        if (core.world.contains(force)) core.note(core.world.destroy_force(force));
    }
    for (const ClothId cloth : state.cloths) {
        if (core.world.contains(cloth)) core.note(core.world.destroy_cloth(cloth));
    }
    std::ranges::for_each(state.bodies, destroy);
    for (const MovedColliders& moved : state.colliders) {
        std::ranges::for_each(moved.apart, destroy);
        destroy(moved.made);
    }
    stop_driving(core, instance);
    for (const RagdollRecord& ragdoll : state.ragdolls) std::ranges::for_each(ragdoll.parts, destroy, &PartState::body);

    for (Slot slot = slots.first; slot < slots.end; ++slot) {
        cancel_move(core, slot);
        for (const BodyId body : {core.slots[slot].solid, core.slots[slot].trigger}) {
            if (!body) continue;
            Bond& bond = core.bonds[body.index()];
            bond.live = false;
            if (core.world.contains(body)) bond = {};
        }
    }
    // What it switched off and does not own, such as a paired character, outlives it.
    for_each_ragdoll(core, instance, [](Ragdoll ragdoll) { ragdoll.release_character(); });
    resume_paused(core, state);
    state = {.asset = state.asset,
             .fingerprint = state.fingerprint,
             .generation = state.generation,
             .iks_made = state.iks_made};
    note_vacancy(core, instance);
    reset_layout(core, instance);
    update_nodes(core, Change::Jump);
}

} // namespace sinew
