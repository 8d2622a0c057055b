#pragma once

#include "call_records.hpp"
#include "records.hpp"
#include "world_state.hpp"

// The members of the world's records and calls, in the order in which files hold them.

namespace sinew {

void fields(auto& archive, Is<Clock> auto& v) {
    archive(v.settings, v.accumulator, v.shows_last_tick, v.ticks, v.dropped_ticks, v.run_start, v.run_dt, v.run_ticks);
}
void fields(auto& archive, Is<KinematicTarget> auto& v) {
    archive(v.body, v.pose, v.for_this_tick, v.reached);
}
void fields(auto& archive, Is<BodyRecord> auto& v) {
    archive(v.config, v.reported_asleep);
}
void fields(auto& archive, Is<Touch> auto& v) {
    archive(v.is_trigger, v.material_a, v.material_b);
}
void fields(auto& archive, Is<ForceRecord> auto& v) {
    archive(v.desc, v.age);
}
void fields(auto& archive, Is<backend::BodyPair> auto& v) {
    archive(v.a, v.b);
}
void fields(auto& archive, Is<backend::JointState> auto& v) {
    archive(v.load.force, v.load.torque, v.twist);
}
void fields(auto& archive, Is<backend::Push> auto& v) {
    archive(v.linear, v.angular, v.point, v.is_impulse);
}
void fields(auto& /*archive*/, Is<Ignored> auto& /*nothing*/) {}
/// Leaves out `moved`, which the poses tell.
void fields(auto& archive, Is<WorldGlobals> auto& v) {
    archive(v.tag, v.clock, v.physics, v.event_settings, v.layers, v.environment, v.targets, v.doubtful_bodies,
            v.doubtful_pairs, v.pending.events, v.pending.dropped);
}

} // namespace sinew
