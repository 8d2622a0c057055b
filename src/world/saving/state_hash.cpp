#include "state_hash.hpp"

#include "content_hasher.hpp"
#include "object_kinds.hpp"
#include "storage/store_hash.hpp"
#include "world_core.hpp"

namespace sinew {
namespace {

template <class Graph>
void add_pairs(ContentHasher& hasher, const Graph& graph) {
    hasher(graph.edges().count());
    graph.edges().for_each([&](std::uint32_t edge) { hasher(graph[edge].body); });
}

} // namespace

void hash_bodies(ContentHasher& hasher, const WorldCore& core) {
    const WorldState& state = core.state;
    hasher(state.bodies.count(), state.bodies.next_index());
    state.bodies.for_each([&](std::uint32_t index) {
        hasher(index, state.bodies.generation(index), state.bodies[index].config, core.body_state(index));
        hasher.digest();
    });
    for (const KinematicTarget& target : state.targets) {
        hasher(target.body, target.pose, target.reached);
        if (target.seconds_left != 0) hasher(target.seconds_left);
    }
}

void hash_touches(ContentHasher& hasher, const WorldCore& core) {
    add_pairs(hasher, core.state.touches);
}

void hash_ignored_pairs(ContentHasher& hasher, const WorldCore& core) {
    add_pairs(hasher, core.state.ignored);
}

void hash_joints(ContentHasher& hasher, const WorldCore& core) {
    const auto& joints = core.state.joints.edges();
    joints.for_each([&](std::uint32_t i) { hasher(i, joints.generation(i), joints[i].body, joints[i].value); });
}

void hash_forces(ContentHasher& hasher, const WorldCore& core) {
    const auto& forces = core.state.forces.edges();
    forces.for_each([&](std::uint32_t i) { hasher(i, forces.generation(i), forces[i].value); });
}

void hash_characters(ContentHasher& hasher, const WorldCore& core) {
    const auto& characters = core.state.characters;
    characters.for_each([&](std::uint32_t i) { hasher(i, characters.generation(i), characters[i]); });
}

std::uint64_t World::hash() const {
    return state_hash(*core_);
}

std::uint64_t state_hash(const WorldCore& core) {
    const WorldState& state = core.state;
    ContentHasher hasher;
    hasher(state.clock.ticks, state.physics, state.layers);
    if (state.origin != std::array<double, 3>{}) hasher(state.origin[0], state.origin[1], state.origin[2]);
    for_each_kind([&](const auto& kind) {
        if (kind.hash != nullptr) return kind.hash(hasher, core);
        hash_objects(hasher, kind.number, state.*kind.objects);
    });
    return hasher.digest();
}

} // namespace sinew
