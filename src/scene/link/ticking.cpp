#include "ticking.hpp"

#include "bodies/kinematic_targets.hpp"
#include "bonds.hpp"
#include "characters.hpp"
#include "cloth/scene_cloth.hpp"
#include "colliders/owners.hpp"
#include "colliders/reshaping.hpp"
#include "instances/cues.hpp"
#include "maths.hpp"
#include "platform/compiler.hpp"
#include "posing/root_motion.hpp"
#include "ragdolls/ragdoll.hpp"
#include "sort_unique.hpp"
#include "springs/swinging.hpp"
#include "values/properties.hpp"
#include "vehicles/scene_vehicles.hpp"

#include <algorithm>

namespace sinew {
namespace {

Affine led_world(const SceneCore& core, const Bond& bond) {
    const Pose pose = node_pose(core, bond);
    return Affine::of(glm::mat3_cast(pose.rotation) * bond.stretch, pose.position);
}

Result<> aim(SceneCore& core, Bond& bond, const Pose& target) {
    if (core.motion(bond.body) == MotionType::Static)
        SINEW_TRY(core.world.set_motion(bond.body, MotionType::Kinematic));
    if (std::ranges::any_of(core.scratch.seams, [&](SlotRange seam) { return seam.contains(bond.slot); })) {
        // The body crosses the jump of a looping clip with the velocity that it had, and so flings nothing.
        const Pose now = core.body_pose(bond.body);
        const Pose before = core.world.previous_poses()[bond.body.index()];
        SINEW_TRY(teleport(core, bond,
                           {target.position + (before.position - now.position),
                            glm::normalize(before.rotation * glm::conjugate(now.rotation) * target.rotation)}));
    }
    if (!std::exchange(bond.aimed, true)) core.scratch.aimed.push_back(bond.body.index());
    return core.world.move_kinematic(bond.body, target);
}

/// A target would get there a tick late. A solid body is then sent on the same way, so that it pushes what it meets.
Result<> carry(SceneCore& core, const Bond& bond, const Pose& pose) {
    SINEW_TRY(teleport(core, bond, pose));
    const SlotRecord& record = core.slots[bond.slot];
    const Affine& before = core.graph.previous_world(bond.slot);
    if (bond.body != record.solid || !core.is_enabled(bond.body) || before == core.graph.world(bond.slot)) return {};
    if (core.motion(bond.body) == MotionType::Static)
        SINEW_TRY(core.world.set_motion(bond.body, MotionType::Kinematic));
    core.state.guessed.push_back(bond.body);
    const Pose last = to_world(pose_of(split(before, record.usual_scale)), bond.offset);
    return core.world.move_kinematic(bond.body, to_world(move_between(last, pose), pose));
}

Result<> steer(SceneCore& core, Bond& bond, Steering steering) {
    if (bond.leads() || core.motion(bond.body) == MotionType::Dynamic) return {};
    // The next tick's targets correct a part, which keeps its velocity for a hand-over.
    if (steering == Steering::Carry && bond.ragdoll != no_index) return {};
    Pose pose = pose_of(core.world_transform(bond.slot));
    if (bond.has_offset) pose = to_world(pose, bond.offset);
    if (steering == Steering::Target && core.is_enabled(bond.body)) return aim(core, bond, pose);
    return steering == Steering::Carry ? carry(core, bond, pose) : teleport(core, bond, pose);
}

void advance_moves(SceneCore& core, double dt, int ticks_left) {
    std::vector<NodeMove>& moves = core.state.moves;
    std::uint32_t kept = 0;
    for (NodeMove move : moves) {
        const double ticks = take_tick(move.seconds_left, dt, ticks_left);
        const Transform& target = move.target;
        if (ticks == 1) {
            set_base(core, move.slot, target);
            core.slots[move.slot].move = no_index;
            continue;
        }
        const float share = 1.0F / static_cast<float>(ticks);
        const Transform now = core.graph.base(move.slot);
        const Pose pose = interpolate(pose_of(now), pose_of(target), share);
        set_base(core, move.slot,
                 {pose.position, normalized(pose.rotation), now.scale + (target.scale - now.scale) * share});
        core.slots[move.slot].move = kept;
        moves[kept++] = move;
    }
    moves.resize(kept);
}

void report_clip_events(SceneCore& core, std::uint32_t instance) {
    for (const auto& [layer, clip, desc, weight] : core.scratch.passage.events) {
        core.clip_events.push_back({desc->name, core.handle<InstanceId>(instance, instance), layer, clip, desc->time,
                                    weight, core.world.tick_count() + 1, core.world.is_resimulating()});
    }
    core.scratch.passage.events.clear();
}

void advance_instance(SceneCore& core, std::uint32_t instance, double dt) {
    const InstanceState& state = core.state.instances[instance];
    const InstanceLayout& layout = core.instances[instance];
    std::vector<SlotRange>& seams = core.scratch.seams;
    const std::size_t known = seams.size();
    const bool samples = is_sampled(core, instance, core.world.tick_count());
    // These change from tick to tick without a change of the pose.
    const auto keeps_time = [](const Playback& it) { return it.held || (it.space && it.space->seconds_left > 0); };
    if (!samples || std::ranges::any_of(state.playbacks, keeps_time)) core.history.touch(instance);
    if (player_of(core, instance).advance(dt, seams, &core.scratch.passage, !samples)) core.mark_stale(instance);
    for (std::size_t i = known; i < seams.size(); ++i) seams[i] = seams[i].shifted(layout.root);
    report_clip_events(core, instance);
    if (state.root_motion) apply_root_motion(core, instance, core.scratch.passage.root, dt);
    if (layout.adjusted) begin_posing(core, instance, dt, samples);
}

void advance_clips(SceneCore& core, double dt) {
    core.sorted_active();
    std::erase_if(core.active, [&](std::uint32_t instance) {
        const InstanceState& state = core.state.instances[instance];
        InstanceLayout& layout = core.instances[instance];
        if (state.enabled) advance_instance(core, instance, dt);
        layout.active = has_work(core, instance);
        return !layout.active;
    });
    core.active_sorted = core.active.size();
}

/// Calls visit(instance) for those that are enabled. It must not make any other active.
void for_each_active(SceneCore& core, auto visit) {
    for (const std::uint32_t instance : core.sorted_active()) {
        if (core.state.instances[instance].enabled) visit(instance);
    }
}

/// The same for those with IK or spring bones.
void for_each_adjusted(SceneCore& core, auto visit) {
    for (const std::uint32_t instance : core.sorted_active()) {
        if (core.instances[instance].adjusted && core.state.instances[instance].enabled) visit(instance);
    }
}

void for_each_active_ragdoll(SceneCore& core, auto visit) {
    if (core.ragdolls.empty()) return;
    for_each_active(core, [&](std::uint32_t instance) { for_each_ragdoll(core, instance, visit); });
}

bool moves_by_itself(const SceneCore& core, const Bond& bond) {
    if (bond.aimed || !bond.is_first) return false;
    const BodyState state = core.world_core.body_state(bond.body.index());
    return state.linear_velocity != glm::vec3(0) || state.angular_velocity != glm::vec3(0);
}

void follow_moved_bodies(SceneCore& core) {
    const std::vector<std::uint32_t>& moved = core.world_core.state.moved;
    const auto bond_ahead = [&](std::size_t place) {
        return place < moved.size() && moved[place] < core.bonds.size() ? &core.bonds[moved[place]] : nullptr;
    };
    for (std::size_t i = 0; i < moved.size(); ++i) {
        if (const Bond* later = bond_ahead(i + 2 * prefetch_distance)) {
            prefetch_to_read(later);
            prefetch_to_read(&later->stretch[2]);
        }
        if (const Bond* soon = bond_ahead(i + prefetch_distance)) core.graph.expect_placing(soon->slot);
        const std::uint32_t body = moved[i];
        if (body >= core.bonds.size() || !core.bonds[body].live) continue;
        Bond& bond = core.bonds[body];
        if (bond.ragdoll != no_index) {
            RagdollPose& ragdoll = core.ragdolls[bond.ragdoll];
            if (ragdoll.engaged && !std::exchange(ragdoll.touched, true)) core.scratch.touched.push_back(bond.ragdoll);
        } else if (!bond.leads()) {
            if (moves_by_itself(core, bond)) set_leader(core, bond, Leader::CoastingBody);
        } else if (bond.is_first) {
            core.graph.place(bond.slot, led_world(core, bond));
        }
    }
    for (const std::uint32_t ragdoll : core.scratch.touched) {
        core.ragdolls[ragdoll].touched = false;
        Ragdoll(core, ragdoll).mark_dirty();
    }
    core.scratch.touched.clear();
}

} // namespace

bool has_work(const SceneCore& core, std::uint32_t instance) {
    const InstanceState& state = core.state.instances[instance];
    if (!state.playbacks.empty() || !state.ragdolls.empty() || awaits_cues(core, instance)) return true;
    if (has_parted_colliders(state) || !state.cloths.empty()) return true;
    const Posing& posing = state.posing;
    const bool swings =
        state.alive && !core.instances[instance].asset->springs.bones.empty() && posing.spring_weight > 0;
    return swings || state.root_motion || !state.applied_values.empty() || posing.solves() || posing.unsolved ||
           !posing.hooked.empty() || !posing.springs.empty();
}

Result<> teleport(SceneCore& core, const Bond& bond, const Pose& pose) {
    const Pose old = core.body_pose(bond.body);
    if (nearly_equal(old, pose)) return {};
    SINEW_TRY(core.world.set_pose(bond.body, pose));
    if (bond.ragdoll == no_index) return {};
    Ragdoll ragdoll(core, bond.ragdoll);
    ragdoll.note_jump();
    ragdoll.drag_limbs(core.slots[bond.slot].bone, move_between(old, pose));
    return {};
}

void shift_body(SceneCore& core, BodyId body, const Pose& move) {
    if (const CharacterId character = character_of(core, body))
        return core.note(put_character(core, character, to_world(move, standing_pose(core, character))));
    const BodyState state = core.world_core.body_state(body.index());
    core.note(core.world.set_pose(body, to_world(move, state.pose)));
    if (core.motion(body) == MotionType::Static) return;
    // A velocity that is at the world's limit may be refused once it is turned, and then stays as it is.
    (void)core.world_core.run("set_pose", call::SetVelocity{body, move.rotation * state.linear_velocity,
                                                            move.rotation * state.angular_velocity});
}

void settle(SceneCore& core, Change change, Steering steering) {
    // A kinematic part that is teleported takes its dynamic limbs along, whose nodes need another round.
    do {
        update_nodes(core, change);
        if (!core.stale_colliders.empty()) reshape_bodies(core);
        core.scratch.steered.swap(core.graph.watched_changes);
        for (const Slot slot : core.scratch.steered) {
            for (const BodyId body : {core.slots[slot].solid, core.slots[slot].trigger}) {
                if (!body) continue;
                const Result<> steered = steer(core, core.bonds[body.index()], steering);
                if (!steered) core.note(within(node_label(core.nodes, core.graph.node_of(slot)), steered.error()));
            }
        }
        core.scratch.steered.clear();
    } while (core.graph.is_dirty());
}

void settle_after_call(SceneCore& core, Change change) {
    const bool before_step = core.world_core.in_tick_callback && change != Change::Jump;
    settle(core, change, before_step ? Steering::Target : Steering::Teleport);
}

void SceneCore::override_world(Slot slot, Affine& matrix) {
    const SlotRecord& record = slots[slot];
    if (record.ragdoll != no_index && ragdolls[record.ragdoll].engaged) {
        if (record.bone == no_index) return Ragdoll(*this, record.ragdoll).pose_bones(matrix);
        const BonePose& bone = ragdolls[record.ragdoll].bones[record.bone];
        matrix = bone.as_animated ? bone.animated_world : Affine::of(bone.shown);
        return;
    }
    Bond& bond = bonds[record.first_body().index()];
    bond.stretch = stretch_of(matrix, split(matrix, record.usual_scale));
    matrix = led_world(*this, bond);
}

void SceneCore::frame_ends_in(double seconds) {
    for (NodeMove& move : state.moves) {
        if (move.seconds_left == 0) move.seconds_left = seconds;
    }
}

void SceneCore::before_tick(double dt, int ticks_left) {
    if (std::exchange(resumes_tick, false)) {
        for (ClipEvent& event : clip_events) event.resimulated = world.is_resimulating();
        return;
    }
    // Only a frame of the scene's own starts a new list.
    if (!graph.in_frame()) {
        clip_events.clear();
        ragdoll_events.clear();
    }
    quietly([&] {
        run_cues(*this, dt);
        if (world_core.state.characters.count() != 0)
            for_each_active(*this, [&](std::uint32_t instance) { catch_up_with_driven(*this, instance); });
        for_each_active_ragdoll(*this, [](Ragdoll ragdoll) { ragdoll.begin_tick(); });
        graph.begin_tick();
        for (const BodyId body : state.guessed) {
            if (const Bond* bond = bond_of(body); bond == nullptr || !bond->live) continue;
            bonds[body.index()].aimed = true;
            scratch.aimed.push_back(body.index());
        }
        advance_moves(*this, dt, ticks_left);
        advance_clips(*this, dt);
        for_each_active_ragdoll(*this, [&](Ragdoll ragdoll) { ragdoll.advance(dt); });
        update_nodes(*this, Change::Motion, Occasion::Tick);
        // After a hook, bodies are steered once, to where it leaves their nodes.
        if (!pose_hook) settle(*this, Change::Motion, Steering::Target);
    });
    if (pose_hook) run_pose_hook(*this, dt);
    quietly([&] {
        for (const std::uint32_t instance : sorted_active()) {
            if (instances[instance].asset->channels.has_physics && state.instances[instance].enabled)
                apply_properties(*this, instance);
            if (!instances[instance].asset->colliders.groups.empty()) follow_owners(*this, instance);
        }
        for_each_active_ragdoll(*this, [&](Ragdoll ragdoll) { ragdoll.drive(dt); });
    });
}

void SceneCore::after_step(double dt) {
    quietly([&] {
        follow_moved_bodies(*this);
        move_vehicle_nodes(*this);
        for (const std::uint32_t body : scratch.aimed) bonds[body].aimed = false;
        scratch.aimed.clear();
        for_each_active_ragdoll(*this, [](Ragdoll ragdoll) { ragdoll.after_step(); });
        if (world_core.state.characters.count() != 0)
            for_each_active(*this, [&](std::uint32_t instance) { follow_driven(*this, instance); });

        for (const bool for_others : {false, true}) {
            for_each_adjusted(*this, [&](std::uint32_t instance) { solve_after_step(*this, instance, for_others); });
            update_nodes(*this, Change::Motion);
        }
        for (const SlotRange seam : scratch.seams) graph.skip_motion(seam);
        scratch.seams.clear();
        for_each_adjusted(*this, [&](std::uint32_t instance) {
            if (!instances[instance].asset->springs.bones.empty())
                swing_springs(*this, instance, static_cast<float>(dt));
        });
        update_nodes(*this, Change::Motion);

        for (const BodyId body : state.guessed) {
            if (const Bond* bond = bond_of(body); bond != nullptr && bond->live)
                graph.watched_changes.push_back(bond->slot);
        }
        state.guessed.clear();
        sort_unique(graph.watched_changes);
        settle(*this, Change::Motion, Steering::Carry);
        if (world_core.state.cloths.count() != 0)
            for_each_active(*this, [&](std::uint32_t instance) { carry_cloths(*this, instance, Change::Motion); });
    });
}

} // namespace sinew
