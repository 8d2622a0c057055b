#include "link/bonds.hpp"
#include "maths.hpp"
#include "rising.hpp"

// A figure that gets up on a moving platform stays on it. The platform is seen from the root's parent, so that a
// figure which hangs below it among the nodes is not moved twice.

namespace sinew {
namespace {

/// Its base may have changed since the graph was updated.
Affine root_matrix(const RagdollView& ragdoll) {
    const NodeGraph& graph = ragdoll.core.graph;
    return graph.world(graph.parent(ragdoll.slots.first)) * Affine::of(graph.base(ragdoll.slots.first));
}

Pose parent_frame(const RagdollView& ragdoll) {
    const Slot parent = ragdoll.core.graph.parent(ragdoll.slots.first);
    return parent == 0 ? Pose() : pose_of(ragdoll.core.world_transform(parent));
}

Pose platform_pose(const RagdollView& ragdoll, BodyId platform) {
    return to_local(parent_frame(ragdoll), ragdoll.core.body_pose(platform));
}

void ride_to(const RagdollView& ragdoll, const Pose& platform) {
    Pose& seen = ragdoll.state.ride->seen;
    if (nearly_equal(seen, platform)) return;
    const Pose frame = parent_frame(ragdoll);
    const Pose move = move_between(to_world(frame, seen), to_world(frame, platform));
    set_base_from_world(ragdoll.core, ragdoll.slots.first, Affine::of(move) * root_matrix(ragdoll));
    seen = platform;
}

bool is_platform(const RagdollView& ragdoll, BodyId body) {
    return ragdoll.core.world.contains(body) && ragdoll.core.motion(body) == MotionType::Kinematic;
}

} // namespace

void start_ride(const RagdollView& ragdoll, BodyId ground) {
    std::optional<Ride>& ride = ragdoll.state.ride;
    if (ragdoll.is_paired() || !is_platform(ragdoll, ground)) return ride.reset();
    if (!ride || ride->platform != ground) ride = Ride{ground, platform_pose(ragdoll, ground)};
}

void lead_ride(const RagdollView& ragdoll) {
    std::optional<Ride>& ride = ragdoll.state.ride;
    const bool is_led = ragdoll.is_paired() || ragdoll.core.slots[ragdoll.slots.first].move != no_index;
    if (is_led || !is_platform(ragdoll, ride->platform)) return ride.reset();
    if (!ragdoll.state.rising) {
        const float size = ragdoll.model.physique.size;
        const glm::vec3 sole = ragdoll.sole_of({root_matrix(ragdoll).position()});
        const glm::vec3 hips = ragdoll.core.graph.world(ragdoll.slot_of(0)).position();
        const auto ground =
            ragdoll.ground_below(hips, std::max(glm::dot(hips - sole, ragdoll.up()), 0.0F) + size / 2, true);
        if (!ground || ground->body != ride->platform) return ride.reset();
    }
    const Pose next = to_world(platform_pose(ragdoll, ride->platform), ride->step);
    ride_to(ragdoll, {next.position, glm::normalize(next.rotation)});
}

void follow_ride(const RagdollView& ragdoll) {
    Ride& ride = *ragdoll.state.ride;
    if (!is_platform(ragdoll, ride.platform)) return;
    const Pose before = to_world(ride.seen, to_local(ride.step, {}));
    const Pose now = platform_pose(ragdoll, ride.platform);
    ride_to(ragdoll, now);
    ride.step = to_local(before, now);
    ride.step = nearly_equal(before, now) ? Pose() : Pose{ride.step.position, glm::normalize(ride.step.rotation)};
}

} // namespace sinew
