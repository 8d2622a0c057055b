#include "state_hash.hpp"

#include "content_hasher.hpp"
#include "world_core.hpp"

namespace sinew {
namespace {

template <class Graph>
void add_pairs(ContentHasher& hasher, const Graph& graph) {
    hasher(graph.edges().count());
    graph.edges().for_each([&](std::uint32_t edge) { hasher(graph[edge].body); });
}

} // namespace

std::uint64_t World::hash() const {
    return state_hash(*core_);
}

std::uint64_t state_hash(const WorldCore& core) {
    const WorldState& state = core.state;
    ContentHasher hasher;
    hasher(state.clock.ticks, state.physics, state.layers, state.bodies.count(), state.bodies.next_index());
    state.bodies.for_each([&](std::uint32_t index) {
        hasher(index, state.bodies.generation(index), state.bodies[index].config, core.body_state(index));
        hasher.digest();
    });
    for (const KinematicTarget& target : state.targets) hasher(target.body, target.pose, target.reached);
    add_pairs(hasher, state.touches);
    add_pairs(hasher, state.ignored);
    state.joints.edges().for_each([&](std::uint32_t joint) {
        hasher(joint, state.joints.edges().generation(joint), state.joints[joint].body, state.joints[joint].value);
    });
    state.forces.edges().for_each([&](std::uint32_t force) {
        const ForceRecord& record = state.forces[force].value;
        hasher(force, state.forces.edges().generation(force), record.desc, record.age);
    });
    state.characters.for_each([&](std::uint32_t character) {
        hasher(character, state.characters.generation(character), state.characters[character]);
    });
    return hasher.digest();
}

} // namespace sinew
