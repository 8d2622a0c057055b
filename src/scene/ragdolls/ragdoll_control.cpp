#include "balance/balance.hpp"
#include "link/bonds.hpp"
#include "link/ticking.hpp"
#include "loose_hinges.hpp"
#include "maths.hpp"
#include "ragdoll.hpp"

#include <algorithm>

// Ragdoll: changing between animation and physics.

namespace sinew {
namespace {

/// Just under the limit, so that rounding cannot have the world refuse it.
glm::vec3 limited(glm::vec3 velocity, float limit) {
    const float speed = glm::length(velocity);
    return speed > limit * 0.999F ? velocity * (limit * 0.999F / speed) : velocity;
}

/// Seconds in which a clip for getting up is faded out, and parts that it needs are taken back from physics.
constexpr float hand_back_time = 0.3F;

} // namespace

bool Ragdoll::is_dynamic_by_mode(std::uint32_t part) const {
    const RagdollMode mode = state_.parts[part].mode;
    if (state_.rising && (part == 0 || state_.parts[0].mode == RagdollMode::Balanced)) return false;
    if (part == 0) return mode != RagdollMode::Animated && (mode != RagdollMode::Powered || !state_.pin_hips);
    // A kinematic part would drag a dynamic parent about.
    return mode != RagdollMode::Animated || is_dynamic_by_mode(model_.bones[part].parent);
}

bool Ragdoll::would_be_dynamic(std::uint32_t part) const {
    return is_dynamic_by_mode(part) || (state_.reaction && (part != 0 || !state_.rising));
}

std::vector<RagdollMode> Ragdoll::acting_modes() const {
    std::vector<RagdollMode> modes(model_.part_count());
    for (std::uint32_t part = 0; part < modes.size(); ++part) modes[part] = view().acting_mode(part);
    return modes;
}

void Ragdoll::set_modes(const RagdollControl& control, std::uint32_t top) {
    const bool balanced = control.mode == RagdollMode::Balanced;
    if (top == 0) {
        const RagdollControl kept = balanced ? control : RagdollControl();
        state_.pin_hips = control.pin_hips;
        state_.weight = kept.weight;
        state_.assist = kept.assist;
        state_.brace = kept.brace;
    }
    const RagdollControl motors = balanced || control.mode == RagdollMode::Powered ? control : RagdollControl();
    for (std::uint32_t i = top; i < model_.part_count(); ++i) {
        if (!model_.hangs_from(i, top)) continue;
        PartState& part = state_.parts[i];
        part.mode = balanced && top != 0 ? RagdollMode::Powered : control.mode;
        part.strength = motors.strength;
        part.damping = motors.damping;
    }
}

Change Ragdoll::control(const RagdollControl& control, std::uint32_t top) {
    const std::vector<RagdollMode> before = acting_modes();
    set_modes(control, top);
    std::optional<Rising> cut_short;
    const bool lets_go =
        control.mode == RagdollMode::Limp || (control.mode == RagdollMode::Powered && !control.pin_hips);
    if (top == 0 && control.mode != RagdollMode::Balanced && (lets_go || control.blend == 0))
        cut_short = std::exchange(state_.rising, std::nullopt);
    if (is_dynamic_by_mode(0)) state_.reaction.reset();
    const Change change = take_on_modes(before, top, control.blend, control.weight);
    if (cut_short && cut_short->by_clip) stop_rising_clip(lets_go ? hand_back_time : 0);
    return cut_short && !lets_go ? Change::Jump : change;
}

/// Makes the parts from `top` on what the state now calls for. Without a `weight` no user has asked for that, and the
/// blends of parts that stay as they are go on.
Change Ragdoll::take_on_modes(std::span<const RagdollMode> before, std::uint32_t top, float blend,
                              std::optional<float> weight) {
    const bool balances = would_be_dynamic(0) && (state_.parts[0].mode == RagdollMode::Balanced || state_.reaction);
    const bool starts_to_balance = balances && !state_.balance;
    if (!balances) state_.balance.reset();
    if (starts_to_balance)
        state_.balance = Balance{.posture = state_.reaction ? Posture::Staggering : Posture::Upright};

    std::vector<std::uint32_t> released;
    std::vector<std::uint32_t> to_drive;
    Change change = Change::Correction;
    for (std::uint32_t i = top; i < model_.part_count(); ++i) {
        if (!model_.hangs_from(i, top)) continue;
        const bool dynamic = would_be_dynamic(i);
        const bool was_dynamic = pose_.bones[i].simulated;
        const bool showed = state_.parts[i].weight.value() > 0;
        set_ramps(i, before[i] == RagdollMode::Limp, blend, weight);
        if (!dynamic && showed && state_.parts[i].weight.value() == 0) change = Change::Jump;
        if (!dynamic || view().acting_mode(i) == RagdollMode::Limp) {
            forget_ground(view(), i);
            state_.parts[i].weakness = 0;
        }
        if (pose_.bones[i].lost) continue;
        if (dynamic && !was_dynamic) released.push_back(i);
        if (dynamic && (!was_dynamic || before[i] != view().acting_mode(i))) to_drive.push_back(i);
        if (!dynamic && was_dynamic) switch_motion(i, false, {});
    }
    release(released);
    if (!to_drive.empty() || starts_to_balance) update_nodes(core_, change);
    for (const std::uint32_t part : to_drive) {
        state_.parts[part].aim.reset();
        drive_joint(part, 0, pose_.bones[part].on_parent.rotation);
    }
    if (starts_to_balance) {
        state_.balance->root = pose_.root;
        state_.balance->hips = pose_.bones[0].on_parent.position;
    }
    return change;
}

void Ragdoll::release(std::span<const std::uint32_t> released) {
    const std::vector<PartVelocity> moving = released.empty() ? std::vector<PartVelocity>() : velocities();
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
        if (is_down() || state_.parts[part].mode == RagdollMode::Limp) continue;
        if (state_.followed.empty()) state_.followed = moving;
        state_.followed[part] = moving[part];
    }
}

void Ragdoll::set_ramps(std::uint32_t index, bool was_limp, float blend, std::optional<float> asked) {
    PartState& part = state_.parts[index];
    const bool dynamic = would_be_dynamic(index);
    const bool was_dynamic = pose_.bones[index].simulated;
    const bool is_suspended = state_.rising && state_.parts[0].mode == RagdollMode::Balanced;
    if (was_dynamic && !dynamic) {
        // A reaction has faded out by its end.
        if (!asked && part.weight.rests_at(0)) return;
        hold_pose(index);
        part.weight = part.hold = Ramp::over(is_suspended && !pose_.bones[0].simulated ? hand_back_time : blend, 1, 0);
        return;
    }
    if (!dynamic && (!asked || (is_suspended && !pose_.bones[index].lost))) return;

    const RagdollMode mode = view().acting_mode(index);
    const bool reacts = dynamic && !is_dynamic_by_mode(index);
    const float chosen = asked.value_or(was_dynamic ? part.weight.to : 1);
    const float weight = !dynamic ? 0 : reacts || mode == RagdollMode::Animated ? 1 : chosen;
    // Where the nodes have left the animation, the body or the held pose is just what they show.
    const auto all_or_none = [](const Ramp& ramp) { return ramp.value() > 0 ? 1.0F : 0.0F; };
    if (dynamic && !was_dynamic) {
        part.weight = Ramp::over(blend, all_or_none(part.weight), weight);
    } else if (asked && !reacts) {
        part.weight.head_for(weight, blend);
    }
    const bool limp = mode == RagdollMode::Limp;
    if (limp && !was_limp) {
        hold_pose(index);
        part.hold = Ramp::over(blend, all_or_none(part.hold), weight);
    } else if (asked) {
        part.hold.head_for(limp ? weight : 0, blend);
    }
}

void Ragdoll::switch_motion(std::uint32_t part, bool dynamic, PartVelocity velocity) {
    const BodyId body = state_.parts[part].body;
    const PhysicsSettings& physics = core_.world.physics_settings();
    core_.note(core_.world.set_motion(body, dynamic ? MotionType::Dynamic : MotionType::Kinematic));
    if (state_.settings.query_only) core_.note(core_.world.set_query_only(body, !dynamic));
    core_.note(
        core_.world_core.run("set_ragdoll", call::SetVelocity{body, limited(velocity.linear, physics.max_linear_speed),
                                                              limited(velocity.angular, physics.max_angular_speed)}));
    if (dynamic) return;
    core_.graph.watched_changes.push_back(slot_of(part));
    if (core_.world.contains(state_.parts[part].joint) && is_loose_hinge(view(), part))
        set_hinge_loose(view(), part, false);
}

Result<> Ragdoll::configure(const RagdollSettings& settings) {
    for (std::uint32_t part = 0; part < model_.part_count() && settings.query_only != state_.settings.query_only;
         ++part) {
        if (pose_.bones[part].lost || pose_.bones[part].simulated) continue;
        SINEW_TRY(core_.world.set_query_only(state_.parts[part].body, settings.query_only));
    }
    state_.settings = settings;
    return {};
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

} // namespace sinew
