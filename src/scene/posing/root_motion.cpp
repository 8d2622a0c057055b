#include "root_motion.hpp"

#include "chain_checks.hpp"
#include "characters/character_model.hpp"
#include "figure.hpp"
#include "link/bonds.hpp"
#include "link/characters.hpp"
#include "link/ticking.hpp"
#include "own_nodes.hpp"
#include "posing.hpp"
#include "ragdolls/ragdoll.hpp"

namespace sinew {
namespace {

Slot slot_in(const InstanceLayout& layout, NodeIndex own) {
    return layout.root + layout.asset->skeleton.slots[own];
}

/// What is moved: the node that was named, or else the nearest hidden root above the bone.
Slot moved_slot(const SceneCore& core, std::uint32_t instance) {
    const RootMotionDesc& desc = core.state.instances[instance].root_motion->desc;
    Slot slot = slot_in(core.instances[instance], desc.carrier.value_or(*desc.node));
    while (!desc.carrier && core.graph.node_of(slot) != no_node) slot = core.graph.parent(slot);
    return slot;
}

/// The character that leads a node above the slot, or that its ragdoll is paired with.
CharacterId character_above(const SceneCore& core, Slot slot) {
    for (; slot != 0; slot = core.graph.parent(slot)) {
        const SlotRecord& record = core.slots[slot];
        if (record.solid && character_of(core, record.solid)) return character_of(core, record.solid);
        if (record.ragdoll == no_index) continue;
        const auto& pairing = core.state.instances[record.instance]
                                  .ragdolls[record.ragdoll - core.instances[record.instance].first_ragdoll]
                                  .pairing;
        if (pairing && core.world.contains(pairing->character)) return pairing->character;
    }
    return {};
}

bool lies_fallen(SceneCore& core, Slot bone) {
    const std::uint32_t instance = core.slots[bone].instance;
    const InstanceLayout& layout = core.instances[instance];
    for (std::uint32_t i = 0; i < layout.asset->ragdolls.size(); ++i) {
        if (layout.asset->ragdolls[i].slots.contains(bone - layout.root) &&
            Ragdoll(core, layout.first_ragdoll + i).has_fallen())
            return true;
    }
    return false;
}

/// Moves the carrier so that the asset's origin is there.
void put_asset(SceneCore& core, Slot carrier, const Pose& frame) {
    const InstanceLayout& layout = core.instances[core.slots[carrier].instance];
    const Transform& at_rest = layout.asset->at_rest[carrier - layout.root];
    const Pose pose = to_world(frame, pose_of(at_rest));
    const Transform old = core.graph.base(carrier);
    std::optional local = Transform{pose.position, normalized(pose.rotation), old.scale};
    if (carrier != layout.root)
        local =
            local_under(animated_world(core, core.graph.parent(carrier)), Affine::of(pose, at_rest.scale), old.scale);
    if (local && *local != old) set_base(core, carrier, *local);
}

/// The character that the figure follows for no other reason than its root motion.
CharacterId followed_character(const SceneCore& core, std::uint32_t instance) {
    const CharacterId character = driven_character(core, instance);
    if (!character) return {};
    const Slot bone = slot_in(core.instances[instance], *core.state.instances[instance].root_motion->desc.node);
    return character_above(core, bone) == character ? CharacterId() : character;
}

void put_on_character(SceneCore& core, std::uint32_t instance, CharacterId character) {
    RootMotion& motion = *core.state.instances[instance].root_motion;
    const Pose pose = standing_pose(core, character);
    motion.seen = pose.position;
    core.history.touch(instance);
    put_asset(core, moved_slot(core, instance), to_world(pose, motion.offset));
}

void drive(SceneCore& core, CharacterId character, const Pose& offset, const RootStep& step, double dt) {
    const Pose pose = standing_pose(core, character);
    const glm::vec3 feet = to_local(offset, {}).position;
    const glm::vec3 move = pose.rotation * (offset.rotation * (to_world(step.pose(), feet) - feet));
    const CharacterRecord& record = core.world_core.state.characters[character.index()];
    core.note(core.world.set_walk_velocity(character, square_to(move, record.up) / static_cast<float>(dt)));
    if (step.turn != 0) core.note(core.world.set_facing(character, record.motion.facing + step.turn));
}

Result<> change_root_motion(SceneCore& core, std::uint32_t instance, const RootMotionDesc& given) {
    const InstanceLayout& layout = core.instances[instance];
    std::optional<RootMotion> changed;
    if (given.mode != RootMotionMode::Off) {
        SINEW_LET(desc, checked_root_motion(NodeShift::to_asset(layout)(given), *layout.asset));
        if (desc.character) SINEW_TRY(core.world_core.find(*desc.character));
        changed.emplace(desc);
    }
    stop_driving(core, instance);
    std::optional<RootMotion>& motion = core.state.instances[instance].root_motion;
    if (motion && changed) changed->untaken = motion->untaken;
    motion = changed;
    if (const CharacterId character = driven_character(core, instance)) {
        const Pose pose = standing_pose(core, character);
        motion->offset = to_local(pose, asset_frame(core, travel_frame(core, instance)));
        motion->seen = pose.position;
    }
    // What the old setting did to the bone must go, also where the clips do not write it afresh.
    core.graph.reset_locals(core.graph.subtree(layout.root));
    core.activate(instance);
    core.mark_stale(instance);
    note_moved(core, instance);
    settle_after_call(core, Change::Jump);
    return {};
}

} // namespace

Slot travel_frame(SceneCore& core, std::uint32_t instance) {
    if (!driven_character(core, instance) || followed_character(core, instance)) return moved_slot(core, instance);
    const NodeIndex bone = *core.state.instances[instance].root_motion->desc.node;
    return Figure(core, instance, core.scratch).carrier_of(slot_in(core.instances[instance], bone));
}

CharacterId driven_character(const SceneCore& core, std::uint32_t instance) {
    const std::optional<RootMotion>& motion = core.state.instances[instance].root_motion;
    const CharacterId character = motion ? motion->desc.character.value_or(CharacterId()) : CharacterId();
    return character && core.world.contains(character) ? character : CharacterId();
}

bool is_airborne(const SceneCore& core, std::uint32_t instance, Slot slot) {
    CharacterId character = driven_character(core, instance);
    if (!character && core.world_core.state.characters.count() != 0) character = character_above(core, slot);
    return character && core.world_core.state.characters[character.index()].motion.ground == GroundState::Airborne;
}

void catch_up_with_driven(SceneCore& core, std::uint32_t instance) {
    const CharacterId character = followed_character(core, instance);
    if (!character || standing_pose(core, character).position == core.state.instances[instance].root_motion->seen)
        return;
    put_on_character(core, instance, character);
    settle(core, Change::Jump, Steering::Teleport);
}

void apply_root_motion(SceneCore& core, std::uint32_t instance, const RootStep& given, double dt) {
    RootMotion& motion = *core.state.instances[instance].root_motion;
    const RootStep step = lies_fallen(core, slot_in(core.instances[instance], *motion.desc.node)) ? RootStep() : given;
    if (const CharacterId character = driven_character(core, instance)) drive(core, character, motion.offset, step, dt);
    if (step == RootStep()) return;
    core.history.touch(instance);
    motion.untaken = to_world(motion.untaken, step.pose());
    motion.untaken.rotation = normalized(motion.untaken.rotation);
    if (motion.desc.mode != RootMotionMode::Move) return;
    const Slot carrier = moved_slot(core, instance);
    put_asset(core, carrier, to_world(asset_frame(core, carrier), step.pose()));
}

void follow_driven(SceneCore& core, std::uint32_t instance) {
    const CharacterId character = followed_character(core, instance);
    if (!character) return;
    // If the tick callback has teleported it, the next tick catches up.
    const WorldState& world = core.world_core.state;
    const glm::vec3 before = world.previous_poses[world.characters[character.index()].body].position;
    if (before == core.state.instances[instance].root_motion->seen) put_on_character(core, instance, character);
}

void bring_driven(SceneCore& core, std::uint32_t instance) {
    const CharacterId character = followed_character(core, instance);
    if (!character) return;
    RootMotion& motion = *core.state.instances[instance].root_motion;
    core.note(put_character(core, character,
                            to_world(asset_frame(core, moved_slot(core, instance)), to_local(motion.offset, {}))));
    motion.seen = standing_pose(core, character).position;
}

void stop_driving(SceneCore& core, std::uint32_t instance) {
    if (const CharacterId character = driven_character(core, instance))
        core.note(core.world.set_walk_velocity(character, {}));
}

Result<> Scene::set_root_motion(const RootMotionDesc& desc, InstanceId instance) {
    return core_->run(__func__, [&] {
        return core_->find(instance).and_then(
            [&](std::uint32_t index) { return change_root_motion(*core_, index, desc); });
    });
}

Result<RootMotionDesc> Scene::root_motion_desc(InstanceId instance) const {
    return core_->read(__func__, [&]() -> Result<RootMotionDesc> {
        SINEW_LET(index, core_->find(instance));
        const std::optional<RootMotion>& motion = core_->state.instances[index].root_motion;
        return motion ? NodeShift::to_scene(core_->instances[index])(motion->desc)
                      : RootMotionDesc{RootMotionMode::Off};
    });
}

Result<Pose> Scene::take_root_motion(InstanceId instance) {
    return core_->adjust(__func__, [&]() -> Result<Pose> {
        SINEW_LET(index, core_->find(instance));
        std::optional<RootMotion>& motion = core_->state.instances[index].root_motion;
        if (!motion)
            return fail(ErrorCode::InvalidState, "the instance's root motion is off; call set_root_motion first");
        core_->history.touch(index);
        return std::exchange(motion->untaken, {});
    });
}

} // namespace sinew
