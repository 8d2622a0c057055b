#pragma once

#include "description_lists.hpp"
#include "world_state.hpp"

// A world's private state, as version 1 holds it.

namespace sinew::v1 {

inline void fields(Reader& in, BodyConfig& v) {
    in(v.shape, v.material, v.user_data, v.mass, v.center_of_mass, v.inertia, v.layer, v.linear_damping,
       v.angular_damping, v.gravity_factor, v.locks, v.motion, v.continuous, v.gyroscopic, v.can_sleep, v.trigger,
       v.persist_events);
}
inline void fields(Reader& /*in*/, Ignored& /*nothing*/) {}
inline void fields(Reader& in, JointConfig& v) {
    in(v.type, v.frames, v.controls, v.break_force, v.break_torque, v.user_data, v.collide, v.enabled, v.broken);
}
inline void fields(Reader& in, Clock& v) {
    in(v.settings, v.accumulator, v.shows_last_tick, v.ticks, v.dropped_ticks, v.run_start, v.run_dt, v.run_ticks);
}
inline void fields(Reader& in, KinematicTarget& v) {
    in(v.body, v.pose, v.for_this_tick, v.reached);
}
inline void fields(Reader& in, BodyRecord& v) {
    in(v.config, v.reported_asleep);
}
inline void fields(Reader& in, Touch& v) {
    in(v.is_trigger, v.material_a, v.material_b);
}
inline void fields(Reader& in, ForceRecord& v) {
    in(v.desc, v.age);
}
inline void fields(Reader& in, backend::BodyPair& v) {
    in(v.a, v.b);
}
inline void fields(Reader& in, backend::JointState& v) {
    in(v.load.force, v.load.torque, v.twist);
}
inline void fields(Reader& in, CharacterRecord& v) {
    in(v.body, v.radius, v.height, v.crouch_height, v.max_slope, v.step_height, v.snap_distance, v.strength,
       v.walk_velocity, v.crouching, v.motion.facing, v.motion.free_velocity, v.motion.ground, v.motion.ground_normal,
       v.motion.ground_velocity, v.ground_body, v.ground_material);
}
inline void fields(Reader& in, WorldGlobals& v) {
    in(v.tag, v.clock, v.physics, v.event_settings, v.layers, v.environment, v.targets, v.doubtful_bodies,
       v.doubtful_pairs, v.pending.events, v.pending.dropped);
}

} // namespace sinew::v1
