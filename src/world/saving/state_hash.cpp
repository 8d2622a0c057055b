#include "state_hash.hpp"

#include "content_hasher.hpp"
#include "netcode/game_ids.hpp"
#include "object_kinds.hpp"
#include "storage/store_hash.hpp"
#include "world_core.hpp"

namespace sinew {
namespace {

template <class Graph>
void add_pairs(ContentHasher& hasher, const WorldState& state, const Graph& graph) {
    if (state.max_game_id != 0) {
        std::vector<std::array<std::uint32_t, 2>> pairs;
        graph.edges().for_each([&](std::uint32_t edge) { pairs.push_back(graph[edge].body); });
        return hasher(in_order_of_body(std::move(pairs)));
    }
    hasher(graph.edges().count());
    graph.edges().for_each([&](std::uint32_t edge) { hasher(graph[edge].body); });
}

} // namespace

void hash_bodies(ContentHasher& hasher, const WorldCore& core) {
    const WorldState& state = core.state;
    hasher(state.bodies.count() - state.level.count(), state.bodies.next_index());
    state.bodies.for_each([&](std::uint32_t index) {
        if (state.level.alive(index)) return;
        hasher(index, state.bodies.counted_generation(index), state.bodies[index].config, core.body_state(index));
        hasher.digest();
    });
    for (const KinematicTarget& target : hashed_targets(state)) {
        hasher(target.body, target.pose, target.reached);
        if (target.seconds_left != 0) hasher(target.seconds_left);
    }
}

void hash_touches(ContentHasher& hasher, const WorldCore& core) {
    add_pairs(hasher, core.state, core.state.touches);
}

void hash_ignored_pairs(ContentHasher& hasher, const WorldCore& core) {
    add_pairs(hasher, core.state, core.state.ignored);
}

void hash_joints(ContentHasher& hasher, const WorldCore& core) {
    const auto& joints = core.state.joints.edges();
    joints.for_each([&](std::uint32_t i) { hasher(i, joints.counted_generation(i), joints[i].body, joints[i].value); });
}

void hash_forces(ContentHasher& hasher, const WorldCore& core) {
    const auto& forces = core.state.forces.edges();
    forces.for_each([&](std::uint32_t i) { hasher(i, forces.counted_generation(i), forces[i].value); });
}

void hash_characters(ContentHasher& hasher, const WorldCore& core) {
    const auto& characters = core.state.characters;
    characters.for_each([&](std::uint32_t i) { hasher(i, characters.counted_generation(i), characters[i]); });
}

/// By body and by age, so that the order in which they were given does not count.
void hash_histories(ContentHasher& hasher, const WorldCore& core) {
    const PairGraph<PoseHistory>& histories = core.state.histories;
    if (histories.edges().count() == 0) return;
    core.state.bodies.for_each([&](std::uint32_t body) {
        if (histories.first(body) == no_index) return;
        const PoseHistory& history = histories[histories.first(body)].value;
        hasher(body, history.ticks, std::uint64_t{history.past.size()});
        for (std::size_t ago = 0; ago < history.past.size(); ++ago) hasher(history.ended(ago));
        hasher.digest();
    });
}

std::uint64_t World::hash() const {
    return state_hash(*core_);
}

std::uint64_t state_hash(const WorldCore& core) {
    const WorldState& state = core.state;
    ContentHasher hasher;
    hasher(state.clock.ticks, state.physics, state.layers);
    if (state.origin != std::array<double, 3>{}) hasher(state.origin[0], state.origin[1], state.origin[2]);
    if (state.max_game_id != 0) hasher(state.max_game_id);
    for_each_kind([&](const auto& kind) {
        if (kind.hash != nullptr) return kind.hash(hasher, core);
        hash_objects(hasher, kind.number, state.*kind.objects);
    });
    return hasher.digest();
}

} // namespace sinew
