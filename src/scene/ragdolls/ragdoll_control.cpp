#include "characters/character_model.hpp"
#include "link/bonds.hpp"
#include "link/characters.hpp"
#include "link/ticking.hpp"
#include "maths.hpp"
#include "ragdoll.hpp"

#include <algorithm>

// Ragdoll: changing between animation and physics, getting up, and following a character.

namespace sinew {
namespace {

/// Just under the limit, so that rounding cannot have the world refuse it.
glm::vec3 limited(glm::vec3 velocity, float limit) {
    const float speed = glm::length(velocity);
    return speed > limit * 0.999F ? velocity * (limit * 0.999F / speed) : velocity;
}

/// The turn about the vertical that comes closest to the rotation: its twist, in a swing-twist decomposition. For a
/// figure that lies face down it points the way of the head, and for one that lies face up the way of the feet.
glm::quat heading_of(glm::quat rotation) {
    const float length = std::sqrt(rotation.w * rotation.w + rotation.y * rotation.y);
    return length > 1e-3F ? glm::quat::wxyz(rotation.w / length, 0, rotation.y / length, 0) : no_rotation;
}

} // namespace

bool Ragdoll::would_be_dynamic(std::uint32_t part) const {
    const RagdollMode mode = state_.parts[part].mode;
    if (part == 0) return mode == RagdollMode::Limp || (mode == RagdollMode::Powered && !state_.pin_hips);
    // A kinematic part would drag a dynamic parent about.
    return mode != RagdollMode::Animated || would_be_dynamic(model_.bones[part].parent);
}

Change Ragdoll::control(const RagdollControl& control, std::uint32_t top) {
    if (top == 0) state_.pin_hips = control.pin_hips;
    std::vector<std::uint32_t> released;
    std::vector<std::uint32_t> to_drive;
    Change change = Change::Correction;
    for (std::uint32_t i = top; i < model_.part_count(); ++i) {
        if (!model_.hangs_from(i, top)) continue;
        PartState& part = state_.parts[i];
        const RagdollMode old_mode = std::exchange(part.mode, control.mode);
        part.strength = control.mode == RagdollMode::Powered ? control.strength : 1;
        const bool dynamic = would_be_dynamic(i);
        const bool was_dynamic = pose_.bones[i].simulated;
        if (control.blend == 0 && !dynamic && part.weight.value() > 0) change = Change::Jump;
        set_ramps(i, control, old_mode == RagdollMode::Limp, dynamic);
        if (pose_.bones[i].lost) continue;
        if (dynamic && !was_dynamic) released.push_back(i);
        if (dynamic && (!was_dynamic || old_mode != control.mode)) to_drive.push_back(i);
        if (!dynamic && was_dynamic) switch_motion(i, false, {});
    }

    const std::vector<Velocity> moving = released.empty() ? std::vector<Velocity>() : velocities();
    // Parts may trail their nodes, as when a character has stopped short. Within a tick the nodes are rightly ahead.
    if (!released.empty() && released[0] == 0 && !core_.world_core.in_tick_callback) {
        for (const std::uint32_t part : released) {
            core_.note(teleport(core_, core_.bonds[state_.parts[part].body.index()], shown(part)));
        }
    }
    for (const std::uint32_t part : released) switch_motion(part, true, moving[part]);
    refresh();
    for (const std::uint32_t part : released) {
        widen_limits(part);
        find_tangles(part);
    }
    if (!to_drive.empty()) update_nodes(core_, change);
    for (const std::uint32_t part : to_drive) {
        state_.parts[part].aim.reset();
        drive_joint(part, 0);
    }
    return change;
}

void Ragdoll::set_ramps(std::uint32_t index, const RagdollControl& control, bool was_limp, bool dynamic) {
    PartState& part = state_.parts[index];
    const bool was_dynamic = pose_.bones[index].simulated;
    if (was_dynamic && !dynamic) {
        hold_pose(index);
        part.weight = part.hold = Ramp::over(control.blend, 1, 0);
        return;
    }
    // Where the nodes have left the animation, the body or the held pose is just what they show.
    const auto all_or_none = [](const Ramp& ramp) { return ramp.value() > 0 ? 1.0F : 0.0F; };
    const float weight = !dynamic ? 0 : control.mode == RagdollMode::Animated ? 1 : control.weight;
    if (dynamic && !was_dynamic) {
        part.weight = Ramp::over(control.blend, all_or_none(part.weight), weight);
    } else {
        part.weight.head_for(weight, control.blend);
    }
    const bool limp = control.mode == RagdollMode::Limp;
    if (limp && !was_limp) {
        hold_pose(index);
        part.hold = Ramp::over(control.blend, all_or_none(part.hold), weight);
    } else {
        part.hold.head_for(limp ? weight : 0, control.blend);
    }
}

void Ragdoll::switch_motion(std::uint32_t part, bool dynamic, Velocity velocity) {
    const BodyId body = state_.parts[part].body;
    const PhysicsSettings& physics = core_.world.physics_settings();
    core_.note(core_.world.set_motion(body, dynamic ? MotionType::Dynamic : MotionType::Kinematic));
    core_.note(
        core_.world_core.run("set_ragdoll", call::SetVelocity{body, limited(velocity.linear, physics.max_linear_speed),
                                                              limited(velocity.angular, physics.max_angular_speed)}));
    if (!dynamic) core_.graph.watched_changes.push_back(slot_of(part));
}

void Ragdoll::part_edited(std::uint32_t part, bool teleported) {
    const BodyId body = state_.parts[part].body;
    if (!core_.world.contains(body)) {
        if (pose_.bones[part].simulated) hold_pose(part);
    } else if (teleported) {
        core_.graph.watched_changes.push_back(slot_of(part));
    } else if (const bool dynamic = core_.motion(body) == MotionType::Dynamic; dynamic != pose_.bones[part].simulated) {
        control({.mode = dynamic ? RagdollMode::Limp : RagdollMode::Animated}, part);
        if (!dynamic && would_be_dynamic(part)) switch_motion(part, true, {});
    }
    refresh();
}

void Ragdoll::drag_limbs(std::uint32_t top, const Pose& move) {
    for (std::uint32_t i = top + 1; i < model_.part_count(); ++i) {
        std::uint32_t holder = i;
        while (holder != no_index && holder > top && pose_.bones[holder].simulated)
            holder = model_.bones[holder].parent;
        if (holder != top) continue;
        shift_body(core_, state_.parts[i].body, move);
        mark_dirty();
    }
}

std::optional<float> Ragdoll::ground_below(glm::vec3 point) const {
    std::vector<BodyId> own;
    for (Slot slot = range_.first; slot < range_.end; ++slot) {
        if (owner_of(slot) != no_index && core_.slots[slot].solid) own.push_back(core_.slots[slot].solid);
    }
    if (state_.pairing) own.push_back(state_.pairing->body);
    using enum Layer;
    const LayerMask ground = LayerMask::all().without(Ragdoll).without(Character).without(Debris).without(Projectile);
    for (;;) {
        const auto hit = core_.world.cast_ray({.origin = point, .max_distance = 2 * model_.reach}, {ground, own});
        if (!hit || !*hit) return std::nullopt;
        if (!core_.world_core.state.bodies[(*hit)->body.index()].config.query_only) return (*hit)->position.y;
        own.push_back((*hit)->body);
    }
}

void Ragdoll::get_up(float seconds) {
    const bool fallen = has_fallen();
    const Pose hips = shown(0);
    const Pose animated = pose_of(pose_.bones[0].animated);
    control({.blend = seconds}, 0);
    if (!fallen) return;

    const Pose old = root_pose();
    const glm::quat turn = heading_of(hips.rotation * glm::conjugate(animated.rotation));
    Pose root{hips.position + turn * (old.position - animated.position), glm::normalize(turn * old.rotation)};
    if (const std::optional<float> ground = ground_below(hips.position)) root.position.y = *ground - model_.sole;
    if (state_.pairing && core_.world.contains(state_.pairing->character)) {
        const CharacterId character = state_.pairing->character;
        const Pose stand = to_world(root, to_local(state_.pairing->offset, {}));
        const glm::vec3 up = core_.world_core.state.characters[character.index()].up;
        glm::vec3 ahead = stand.rotation * glm::vec3(0, 0, 1);
        if (up != default_up) ahead = glm::conjugate(tilt_to(up)) * ahead;
        core_.note(core_.world.teleport(character, stand.position));
        core_.note(core_.world.set_facing(character, static_cast<float>(arc_tangent(ahead.x, ahead.z))));
        if (mark_node_of(core_, character)) update_nodes(core_, Change::Jump);
        state_.pairing->seen = stand.position;
        root = to_world(character_pose(), state_.pairing->offset);
    }
    place_root(root);
    const Pose held = to_local(root, hips);
    state_.held_bones[0].translation = held.position;
    state_.held_bones[0].rotation = held.rotation;
}

void Ragdoll::place_root(const Pose& pose) {
    set_base_from_world(core_, range_.first, Affine::of(pose, core_.slots[range_.first].usual_scale));
}

Pose Ragdoll::character_pose() const {
    return standing_pose(core_, state_.pairing->character);
}

glm::vec3 Ragdoll::last_character_position() const {
    const WorldState& world = core_.world_core.state;
    return world.previous_poses[world.characters[state_.pairing->character.index()].body].position;
}

void Ragdoll::pair_with(std::optional<CharacterId> character) {
    const auto set_apart = [&](BodyId other, bool ignored) {
        if (!core_.world.contains(other)) return;
        for (Slot slot = range_.first; slot < range_.end; ++slot) {
            if (owner_of(slot) == no_index) continue;
            for (const BodyId body : {core_.slots[slot].solid, core_.slots[slot].trigger}) {
                if (body && body != other) core_.note(core_.world.set_pair_ignored(body, other, ignored));
            }
        }
    };
    if (state_.pairing) set_apart(state_.pairing->body, false);
    state_.pairing.reset();
    if (!character) return;
    Pairing& pairing = state_.pairing.emplace(*character, *core_.world.character_body(*character));
    pairing.offset = to_local(character_pose(), root_pose());
    pairing.seen = character_pose().position;
    set_apart(pairing.body, true);
}

void Ragdoll::bring_character() {
    if (!state_.pairing || !core_.world.contains(state_.pairing->character)) return;
    // From where the figure is now, so that a character that has been put there already does not move twice.
    const Pose stand = to_world(root_pose(), to_local(state_.pairing->offset, {}));
    if (!nearly_equal(stand, character_pose())) core_.note(put_character(core_, state_.pairing->character, stand));
    state_.pairing->seen = character_pose().position;
}

void Ragdoll::catch_up_with_character() {
    if (!state_.pairing) return;
    if (!core_.world.contains(state_.pairing->character)) return state_.pairing.reset();
    const Pose now = character_pose();
    if (std::exchange(state_.pairing->seen, now.position) == now.position) return;
    place_root(to_world(now, state_.pairing->offset));
    settle(core_, Change::Jump, Steering::Teleport);
}

void Ragdoll::advance(double dt) {
    if (state_.pairing) {
        // The character moves later in the tick, most likely as it did in the last. after_step corrects the nodes.
        Pose next = character_pose();
        next.position += next.position - last_character_position();
        place_root(to_world(next, state_.pairing->offset));
    }
    if (!pose_.engaged) return;
    bool blending = false;
    for (PartState& part : state_.parts) {
        blending |= part.weight.advance(dt);
        blending |= part.hold.advance(dt);
    }
    if (blending) refresh();
}

void Ragdoll::after_step() {
    state_.jumped = false;
    if (!state_.tangled.empty()) loosen_tangles();
    if (!state_.pairing || !core_.world.contains(state_.pairing->character)) return;
    // If the tick callback has teleported it, the next tick catches up.
    if (last_character_position() != state_.pairing->seen) return;
    state_.pairing->seen = character_pose().position;
    place_root(to_world(character_pose(), state_.pairing->offset));
}

} // namespace sinew
