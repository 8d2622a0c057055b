#include "carried_triggers.hpp"

#include "failure.hpp"
#include "maths.hpp"

namespace sinew {

Result<> CarriedTriggers::add(World& world, BodyId trigger, BodyId carrier) {
    SINEW_TRY(world.set_pair_ignored(trigger, carrier, true));
    const Pose carrier_pose = world.poses()[carrier.index()];
    riders_.push_back({trigger, carrier, to_local(carrier_pose, world.poses()[trigger.index()]), carrier_pose});
    return {};
}

Result<> CarriedTriggers::follow(World& world) {
    const std::span<const Pose> poses = world.poses();
    for (Rider& rider : riders_) {
        const Pose now = poses[rider.carrier.index()];
        if (now == rider.carrier_pose || !world.contains(rider.carrier) || !world.contains(rider.trigger)) continue;
        rider.carrier_pose = now;
        // A kinematic target would get there one tick late.
        SINEW_TRY(world.set_pose(rider.trigger, to_world(now, rider.offset)));
    }
    return {};
}

} // namespace sinew
