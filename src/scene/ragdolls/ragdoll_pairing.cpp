#include "balance/balance.hpp"
#include "characters/character_model.hpp"
#include "link/bonds.hpp"
#include "link/characters.hpp"
#include "link/ticking.hpp"
#include "maths.hpp"
#include "pushing.hpp"
#include "ragdoll.hpp"

// Ragdoll: following a character, and taking it along.

namespace sinew {

void Ragdoll::place_root(const Pose& pose) {
    set_base_from_world(core_, range_.first, Affine::of(pose, core_.slots[range_.first].usual_scale));
}

Pose Ragdoll::character_pose() const {
    return standing_pose(core_, state_.pairing->character);
}

glm::vec3 Ragdoll::last_character_position() const {
    const WorldState& world = core_.world_core.state;
    return world.previous_poses[world.characters[state_.pairing->character.index()].body].position;
}

void Ragdoll::pair_with(std::optional<CharacterId> character) {
    const auto set_apart = [&](BodyId other, bool ignored) {
        for (Slot slot = range_.first; slot < range_.end; ++slot) {
            if (owner_of(slot) == no_index) continue;
            for (const BodyId body : {core_.slots[slot].solid, core_.slots[slot].trigger}) {
                if (body != other) view().set_ignored(body, other, ignored);
            }
        }
    };
    if (state_.pairing) {
        switch_capsule(true);
        set_apart(state_.pairing->body, false);
    }
    state_.pairing.reset();
    if (!character) return;
    Pairing& pairing = state_.pairing.emplace(*character, *core_.world.character_body(*character));
    pairing.offset = to_local(character_pose(), root_pose());
    pairing.seen = character_pose().position;
    set_apart(pairing.body, true);
}

/// A character that the user has disabled stays so.
void Ragdoll::switch_capsule(bool on) {
    if (!view().is_paired() || state_.pairing->switched_off != on) return;
    if (!on && !core_.is_enabled(state_.pairing->body)) return;
    InstanceState& instance = core_.state.instances[pose_.instance];
    state_.pairing->switched_off = !on;
    if (on && !instance.enabled) return instance.paused_bodies.push_back(state_.pairing->body);
    core_.note(core_.world.set_character_enabled(state_.pairing->character, on));
}

void Ragdoll::release_character() {
    switch_capsule(true);
    for (const auto& [own, other] : state_.passed) view().set_ignored(own, other, false);
}

void Ragdoll::bring_character() {
    state_.ride.reset();
    if (view().is_assisted()) follow_teleport(view());
    if (!view().is_paired()) return;
    // From where the figure is now, so that a character that has been put there already does not move twice.
    const Pose stand = to_world(root_pose(), to_local(state_.pairing->offset, {}));
    if (!nearly_equal(stand, character_pose())) core_.note(put_character(core_, state_.pairing->character, stand));
    state_.pairing->seen = character_pose().position;
}

void Ragdoll::move_character_under(const Pose& root) {
    const CharacterId character = state_.pairing->character;
    const Pose stand = to_world(root, to_local(state_.pairing->offset, {}));
    switch_capsule(true);
    core_.note(core_.world.teleport(character, stand.position));
    core_.note(core_.world.set_facing(character, facing_of(stand.rotation, view().up())));
    if (mark_node_of(core_, character)) update_nodes(core_, Change::Jump);
    state_.pairing->seen = stand.position;
    pass_bodies_in_capsule(view());
}

void Ragdoll::catch_up_with_character() {
    if (!view().is_paired()) return state_.pairing.reset();
    const Pose now = character_pose();
    if (std::exchange(state_.pairing->seen, now.position) == now.position) return;
    place_root(to_world(now, state_.pairing->offset));
    settle(core_, Change::Jump, Steering::Teleport);
    if (view().is_assisted()) follow_teleport(view());
}

void Ragdoll::mind_capsule() {
    const FallenCapsule rule = is_down() ? state_.settings.fallen_capsule : FallenCapsule::Stays;
    switch_capsule(rule != FallenCapsule::Disabled);
    if (rule != FallenCapsule::Follows || core_.world_core.body_state(state_.parts[0].body.index()).asleep) return;
    const glm::vec3 hips = to_world(core_.body_pose(state_.parts[0].body), model_.physique.parts[0].center);
    const float height = model_.physique.size;
    const std::optional<Hit> ground = view().cast({hips, -view().up(), height});
    state_.pairing->seen = ground ? ground->position : hips - view().up() * height;
    core_.note(core_.world.teleport(state_.pairing->character, state_.pairing->seen));
    mark_node_of(core_, state_.pairing->character);
    pass_bodies_in_capsule(view());
}

/// The character moves later in the tick, most likely as it did in the last. follow_character corrects the nodes.
void Ragdoll::lead_character() {
    Pose next = character_pose();
    next.position += next.position - last_character_position();
    place_root(to_world(next, state_.pairing->offset));
}

void Ragdoll::follow_character() {
    // If the tick callback has teleported it, the next tick catches up.
    if (!view().is_paired() || last_character_position() != state_.pairing->seen) return;
    state_.pairing->seen = character_pose().position;
    place_root(to_world(character_pose(), state_.pairing->offset));
}

} // namespace sinew
