#include "pausing.hpp"

#include "posing/root_motion.hpp"
#include "ragdolls/ragdoll.hpp"

namespace sinew {
namespace {

void pause_objects(SceneCore& core, std::uint32_t instance) {
    InstanceState& state = core.state.instances[instance];
    const auto pause = [&](BodyId body) {
        if (!core.world.contains(body) || !core.is_enabled(body)) return;
        core.note(core.world.set_enabled(body, false));
        state.paused_bodies.push_back(body);
    };
    for (const BodyId body : state.bodies) pause(body);
    const SlotRange slots = core.graph.subtree(core.instances[instance].root);
    for (Slot slot = slots.first; slot < slots.end; ++slot) {
        pause(core.slots[slot].solid);
        pause(core.slots[slot].trigger);
    }
    for (const RagdollRecord& ragdoll : state.ragdolls) {
        if (ragdoll.pairing) pause(ragdoll.pairing->body);
    }
    if (const CharacterId character = driven_character(core, instance)) pause(*core.world.character_body(character));
    for (const ForceId force : state.forces) {
        if (!core.world.contains(force) || !core.world_core.state.forces[force.index()].value.desc.enabled) continue;
        core.note(core.world.set_force_enabled(force, false));
        state.paused_forces.push_back(force);
    }
    for (const ClothId cloth : state.cloths) {
        if (!core.world.contains(cloth) || !core.world_core.state.cloths[cloth.index()].enabled) continue;
        core.note(core.world.set_cloth_enabled(cloth, false));
        state.paused_cloths.push_back(cloth);
    }
}

void switch_instance(SceneCore& core, std::uint32_t instance, bool enabled) {
    InstanceState& state = core.state.instances[instance];
    if (std::exchange(state.enabled, enabled) == enabled) return;
    core.history.touch(instance);
    // Their kinematic parts lose the animation's velocity.
    for_each_ragdoll(core, instance, [](Ragdoll ragdoll) { ragdoll.note_jump(); });
    if (enabled) {
        resume_paused(core, state);
    } else {
        pause_objects(core, instance);
    }
}

} // namespace

void resume_paused(SceneCore& core, InstanceState& state) {
    for (const BodyId body : state.paused_bodies) {
        if (core.world.contains(body)) core.note(core.world.set_enabled(body, true));
    }
    for (const ForceId force : state.paused_forces) {
        if (core.world.contains(force)) core.note(core.world.set_force_enabled(force, true));
    }
    for (const ClothId cloth : state.paused_cloths) {
        if (core.world.contains(cloth)) core.note(core.world.set_cloth_enabled(cloth, true));
    }
    state.paused_cloths.clear();
    state.paused_bodies.clear();
    state.paused_forces.clear();
}

Result<> Scene::set_instance_enabled(InstanceId instance, bool enabled) {
    return core_->run(__func__, [&] {
        return core_->find(instance).transform([&](std::uint32_t index) { switch_instance(*core_, index, enabled); });
    });
}

Result<bool> Scene::is_instance_enabled(InstanceId instance) const {
    return core_->read(__func__, [&] {
        return core_->find(instance).transform(
            [&](std::uint32_t index) { return core_->state.instances[index].enabled; });
    });
}

} // namespace sinew
