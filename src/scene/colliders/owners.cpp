#include "owners.hpp"

#include "memory/borrowed.hpp"

#include <algorithm>

namespace sinew {
namespace {

void take_settings(SceneCore& core, BodyId own, BodyId owner) {
    const BodyConfig& now = core.world_core.state.bodies[own.index()].config;
    BodyConfig wanted = core.world_core.state.bodies[owner.index()].config;
    wanted.shape = now.shape;
    wanted.motion = now.motion;
    if (wanted != now) core.note(core.world_core.run("a moving collider", call::ChangeBody{own, std::move(wanted)}));
}

void take_exceptions(SceneCore& core, BodyId own, BodyId owner) {
    const WorldState& world = core.world_core.state;
    const auto avoids = [&](std::uint32_t other) {
        return world.ignored.find(owner.index(), other) != no_index ||
               world.joints.find(owner.index(), other,
                                 [](const JointConfig& it) { return it.enabled && !it.collide; }) != no_index;
    };
    Borrowed<std::uint32_t, struct OthersOfACollider> others;
    const auto list = [&](const auto& graph, BodyId body) {
        graph.for_each_of(body.index(), [&](std::uint32_t edge) { others.push_back(graph[edge].other(body.index())); });
    };
    list(world.ignored, owner);
    list(world.joints, owner);
    list(world.ignored, own);
    std::ranges::sort(others);
    const Slot slot = core.bonds[own.index()].slot;
    for (const std::uint32_t other : others) {
        if (other == no_index || other == own.index()) continue;
        // What carries it has an exception of its own.
        const Bond* bond = core.bond_of(core.world_core.body_id(other));
        const bool is_carrier = bond != nullptr && bond->live &&
                                (bond->ragdoll != no_index || core.graph.subtree(bond->slot).contains(slot));
        const bool is_ignored = world.ignored.find(own.index(), other) != no_index;
        if (is_ignored != avoids(other) && !(is_ignored && is_carrier))
            core.note(core.world.set_pair_ignored(own, core.world_core.body_id(other), !is_ignored));
    }
}

} // namespace

bool has_parted_colliders(const InstanceState& state) {
    return std::ranges::any_of(state.colliders, [](const MovedColliders& moved) {
        return std::ranges::any_of(moved.apart, [](BodyId body) { return bool{body}; });
    });
}

void follow_owners(SceneCore& core, std::uint32_t instance) {
    const InstanceState& state = core.state.instances[instance];
    for (const MovedColliders& moved : state.enabled ? std::span(state.colliders) : std::span<const MovedColliders>()) {
        const std::uint32_t described = core.instances[instance].asset->colliders.groups[moved.group].body;
        const BodyId owner = described == no_index ? moved.made : state.bodies[described];
        for (const BodyId own : moved.apart) {
            if (!core.world.contains(owner) || !core.world.contains(own) || core.bond_of(own) == nullptr) continue;
            take_settings(core, own, owner);
            take_exceptions(core, own, owner);
        }
    }
}

} // namespace sinew
