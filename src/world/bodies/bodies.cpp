#include "bodies.hpp"

#include "bodies/body_checks.hpp"
#include "bodies/mass.hpp"
#include "characters/characters.hpp"
#include "checks.hpp"
#include "cloth/cloths.hpp"
#include "contacts/collision_rules.hpp"
#include "contacts/contact_callback.hpp"
#include "contacts/contacts.hpp"
#include "contacts/impulses.hpp"
#include "forces/forces.hpp"
#include "joints/joints.hpp"
#include "kinematic_targets.hpp"
#include "level/level_bodies.hpp"
#include "maths.hpp"
#include "netcode/game_ids.hpp"
#include "queries/histories.hpp"
#include "shapes/shape_data.hpp"
#include "switching.hpp"
#include "vehicles/vehicles.hpp"
#include "world_core.hpp"

namespace sinew {
namespace {

Result<> check_may_sleep(const WorldState& state, MotionType motion, bool can_sleep) {
    if (motion == MotionType::Static) return fail(ErrorCode::InvalidState, "a static body neither sleeps nor wakes");
    if (!can_sleep) return fail(ErrorCode::InvalidState, "the body cannot be asleep while its can_sleep is off");
    if (!state.physics.allow_sleep) return fail(ErrorCode::InvalidState, "the world's allow_sleep is off");
    return {};
}

Result<> check_new_body(const WorldState& state, const Capacity& capacity, const BodyDesc& desc) {
    SINEW_TRY(check_body(desc));
    SINEW_TRY(check_velocities(desc.motion, desc.linear_velocity, desc.angular_velocity, state.physics));
    if (desc.asleep) {
        if (!desc.enabled) return bad_argument("a body that starts disabled cannot be asleep; enabling wakes it");
        SINEW_TRY(check_may_sleep(state, desc.motion, desc.can_sleep));
        if (desc.linear_velocity != glm::vec3(0) || desc.angular_velocity != glm::vec3(0)) {
            return bad_argument("a body that starts asleep cannot have a velocity");
        }
    }
    if (capacity.fixed && state.bodies.count() >= capacity.bodies) {
        return fail(ErrorCode::LimitReached,
                    "the world is at its fixed capacity.bodies of {}; destroy a body, or raise it", capacity.bodies);
    }
    if (desc.game_id != 0 || state.bodies.next_index() < most_slots) return {};
    return fail(ErrorCode::LimitReached, "a world holds at most {} bodies", most_slots);
}

/// Whether the solver would notice the difference.
bool same_to_solver(BodyConfig a, const BodyConfig& b) {
    a.user_data = b.user_data;
    return a == b;
}

/// Names the body in an error.
std::unexpected<Error> about(std::uint32_t index, Error error) {
    return within(text("body {}", index), std::move(error));
}

} // namespace

Result<BodyId> apply(WorldCore& core, const call::CreateBody& call) {
    WorldState& state = core.state;
    SINEW_TRY(check_new_body(state, core.capacity, call.desc));
    SINEW_TRY(check_contact_features(core, call.desc));
    const BodyDesc desc = for_backend(call.desc);
    SINEW_TRY(check_query_only(core, call.desc.query_only));
    SINEW_LET(index, slot_for(state, "body", state.bodies, call.desc.game_id));
    const std::uint32_t generation = call.desc.game_id != 0 ? 0 : state.bodies.generation(index) + 1;
    // The backend can refuse, so it goes first, with the index and generation that the store is about to give.
    SINEW_TRY(core.backend->add_body(index, generation, desc, resolve_mass(desc)));

    state.bodies.add_at(index, {.config = config_of(call.desc), .reported_asleep = desc.asleep});
    if (!call.desc.enabled) state.keep_velocity(index, {call.desc.linear_velocity, call.desc.angular_velocity});
    state.motions.touch(index);
    state.poses.resize(state.bodies.slot_count());
    state.previous_poses.resize(state.bodies.slot_count());
    state.poses[index] = state.previous_poses[index] = {desc.position, desc.rotation};
    core.body_count.store(state.bodies.count(), std::memory_order_relaxed);
    wake_cloths_near(core, index);
    return core.body_id(index);
}

Result<> apply(WorldCore& core, const call::DestroyBody& call) {
    SINEW_LET(index, core.find(call.body));
    SINEW_TRY(check_no_character(core.state, index, "destroy_character"));
    // The events of the ends need the body's handle and user data, so they come before its removal.
    end_contacts_of(core, index, EndReason::Destroyed);
    wake_cloths_near(core, index);
    destroy_joints_of(core, index);
    destroy_springs_of(core, index);
    remove_exceptions(core, index);
    forget_history(core.state, index);
    part_from_vehicles(core, index);
    cancel_target(core, index);
    core.state.keep_velocity(index, {});
    core.backend->remove_body(index);
    core.state.bodies.remove(index);
    forget_level_body(core, index);
    core.state.motions.touch(index);
    core.state.poses[index] = core.state.previous_poses[index] = {};
    core.body_count.store(core.state.bodies.count(), std::memory_order_relaxed);
    return {};
}

Result<> apply(WorldCore& core, const call::ChangeBody& call) {
    SINEW_LET(index, core.find(call.body));
    SINEW_TRY(check_not_level_body(core.state, index));
    SINEW_TRY(check_character_survives(core.state, index, call.config));
    return change_body(core, index, call.config);
}

Result<> change_body(WorldCore& core, std::uint32_t index, BodyConfig config) {
    WorldState& state = core.state;
    const BodyConfig old = state.bodies[index].config;
    // Setting the same material on every frame, as weather does, must let bodies sleep.
    if (config.material.empty() == old.material.empty() && *config.material == *old.material) {
        config.material = old.material;
    }
    if (same_shape(config.shape, old.shape)) config.shape = old.shape;
    const bool is_or_was_disabled = !old.enabled || !config.enabled;
    const BodyVelocity velocity = is_or_was_disabled ? velocity_to_keep(core, index) : BodyVelocity();
    if (!same_to_solver(old, config)) {
        const BodyDesc desc = desc_of(config, {.pose = state.poses[index]});
        Result<> changed = check_body(desc);
        if (changed) changed = check_query_only(core, desc.query_only);
        if (changed) changed = check_contact_features(core, desc);
        if (changed) changed = core.backend->change_body(index, for_backend(desc), resolve_mass(desc));
        if (!changed) return about(index, changed.error());

        state.motions.touch(index);
        if (!config.enabled) end_contacts_of(core, index, EndReason::Disabled);
        if (config.trigger != old.trigger || config.query_only) end_contacts_of(core, index, EndReason::Filtered);
        recheck_contacts_of(core, index);
        core.wake_linked(index);
        wake_cloths_near(core, index);
        if (config.motion != MotionType::Kinematic || !config.enabled) cancel_target(core, index);
        // A static or disabled body counts as awake, so a sleeper that becomes one is owed its Wake.
        const bool never_sleeps = config.motion == MotionType::Static || !config.enabled;
        if (never_sleeps && std::exchange(state.bodies.edit(index).reported_asleep, false)) {
            core.emit({.type = EventType::Wake}, index);
        }
    }
    state.bodies.edit(index).config = std::move(config);
    if (!same_to_solver(old, state.bodies[index].config)) wake_cloths_near(core, index);
    if (is_or_was_disabled) finish_switch(core, index, old.enabled, velocity);
    return {};
}

Result<> apply(WorldCore& core, const call::SetPose& call) {
    SINEW_LET(index, core.find(call.body));
    SINEW_TRY(check_no_character(core.state, index, "teleport or set_facing"));
    SINEW_TRY(check_not_level_body(core.state, index));
    if (const Result<> checked = check_pose(call.pose); !checked) return about(index, checked.error());
    const Pose pose{call.pose.position, normalized(call.pose.rotation)};
    // A velocity that came from a target goes with it.
    if (core.state.bodies[index].target != no_index)
        core.command(index, backend::SetVelocity{glm::vec3(0), glm::vec3(0)});
    cancel_target(core, index);
    core.command(index, backend::Teleport{pose});
    wake_cloths_near(core, index);
    // Both, so that drawing does not interpolate across the jump.
    core.state.poses[index] = core.state.previous_poses[index] = pose;
    wake_cloths_near(core, index);
    core.smoothing.end(index);
    recheck_contacts_of(core, index);
    core.wake_linked(index);
    return {};
}

Result<> apply(WorldCore& core, const call::SetVelocity& call) {
    SINEW_LET(index, core.find(call.body));
    SINEW_TRY(check_no_character(core.state, index, "set_walk_velocity, launch or set_facing"));
    const Result<> checked =
        check_velocities(core.state.bodies[index].config.motion, call.linear.value_or(glm::vec3(0)),
                         call.angular.value_or(glm::vec3(0)), core.state.physics);
    if (!checked) return about(index, checked.error());
    // A part that is not given keeps its value, unless that came from a kinematic target.
    const BodyState now = core.state.bodies[index].target == no_index ? core.body_state(index) : BodyState();
    cancel_target(core, index);
    core.command(index, backend::SetVelocity{call.linear.value_or(now.linear_velocity),
                                             call.angular.value_or(now.angular_velocity)});
    return {};
}

Result<> apply(WorldCore& core, const call::SetAwake& call) {
    SINEW_LET(index, core.find(call.body));
    SINEW_TRY(check_enabled(core.state, index, "neither sleeps nor wakes"));
    const BodyConfig& config = core.state.bodies[index].config;
    if (!call.awake || config.motion == MotionType::Static) {
        const Result<> checked = check_may_sleep(core.state, config.motion, config.can_sleep);
        if (!checked) return about(index, checked.error());
    }
    if (call.awake) {
        core.wake(index);
    } else {
        put_to_sleep(core, index);
    }
    return {};
}

void put_to_sleep(WorldCore& core, std::uint32_t index) {
    keep_resting_impulses(core, {&index, 1});
    core.command(index, backend::SetAwake{false});
    recheck_contacts_of(core, index);
    cancel_target(core, index);
    if (!std::exchange(core.state.bodies.edit(index).reported_asleep, true))
        core.emit({.type = EventType::Sleep}, index);
}

Result<> apply(WorldCore& core, const call::Push& call) {
    SINEW_LET(index, core.find(call.body));
    const backend::Push& push = call.push;
    SINEW_TRY(check_vector(push.is_impulse ? "the impulse" : "the force", push.linear));
    SINEW_TRY(check_vector(push.is_impulse ? "the angular impulse" : "the torque", push.angular));
    if (push.point) SINEW_TRY(check_point("the point", *push.point));
    const MotionType motion = core.state.bodies[index].config.motion;
    if (motion != MotionType::Dynamic) {
        return fail(ErrorCode::InvalidState, "body {} is {}, and only a dynamic body can be pushed", index,
                    motion_name(motion));
    }
    SINEW_TRY(check_enabled(core.state, index, "cannot be pushed; enable it first, or set its velocity"));
    core.command(index, push);
    return {};
}

Result<> apply(WorldCore& core, const call::StopAllBodies& /*call*/) {
    core.state.bodies.for_each([&](std::uint32_t index) {
        cancel_target(core, index);
        if (!core.state.bodies[index].config.enabled)
            core.command(index, backend::SetVelocity{glm::vec3(0), glm::vec3(0)});
        if (core.state.bodies[index].acting_motion() == MotionType::Static || core.body_state(index).asleep) return;
        // Sleep is what clears a body's velocities and forces.
        core.command(index, backend::SetAwake{false});
        core.wake(index);
    });
    return {};
}

} // namespace sinew
