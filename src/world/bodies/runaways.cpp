#include "runaways.hpp"

#include "bodies.hpp"
#include "checks.hpp"
#include "world_core.hpp"

#include <set>

namespace sinew {
namespace {

/// Adds the dynamic bodies that hang on these by joints, which would otherwise wake them at once.
void add_joined(const WorldState& state, std::set<std::uint32_t>& bodies) {
    std::vector<std::uint32_t> unvisited(bodies.begin(), bodies.end());
    while (!unvisited.empty()) {
        const std::uint32_t body = unvisited.back();
        unvisited.pop_back();
        state.joints.for_each_of(body, [&](std::uint32_t joint) {
            const std::uint32_t other = state.joints[joint].other(body);
            if (other == no_index || !state.joint_acts(joint)) return;
            if (state.bodies[other].config.motion == MotionType::Dynamic && bodies.insert(other).second)
                unvisited.push_back(other);
        });
    }
}

} // namespace

std::uint32_t stop_runaways(WorldCore& core, std::span<backend::MovedBody> runaways) {
    if (runaways.empty()) return 0;
    WorldState& state = core.state;
    // The backend's order can depend on its threads, and that of the events must not.
    std::ranges::sort(runaways, {}, &backend::MovedBody::body);
    std::set<std::uint32_t> stopped;
    for (const backend::MovedBody& runaway : runaways) {
        const std::uint32_t body = runaway.body;
        // It stays where it got to if that is a position that the API accepts, or else goes back to where it began.
        if (runaway.finite && is_within(runaway.pose.position, largest_length)) {
            state.poses[body] = runaway.pose;
        } else {
            core.command(body, backend::Teleport{state.poses[body]});
        }
        if (const std::uint32_t character = state.bodies[body].character; character != no_index)
            state.characters.edit(character).motion.free_velocity = glm::vec3(0);
        core.emit({.type = runaway.finite ? EventType::OutOfBounds : EventType::NotFinite,
                   .contact = {.point = state.poses[body].position}},
                  body);
        stopped.insert(body);
    }
    add_joined(state, stopped);
    std::uint32_t were_awake = 0;
    for (const std::uint32_t body : stopped) {
        were_awake += state.bodies[body].reported_asleep ? 0 : 1;
        put_to_sleep(core, body);
    }
    return were_awake;
}

} // namespace sinew
