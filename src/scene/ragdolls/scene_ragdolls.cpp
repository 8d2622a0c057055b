#include "checks.hpp"
#include "instances/cues.hpp"
#include "link/ticking.hpp"
#include "ragdoll.hpp"

// Scene: ragdolls. The work is done by Ragdoll.

namespace sinew {
namespace {

Result<std::uint32_t> find_ragdoll(const SceneCore& core, RagdollId ragdoll) {
    const std::uint32_t index = ragdoll.index();
    if (index < core.ragdolls.size()) {
        const std::uint32_t instance = core.ragdolls[index].instance;
        if (core.state.instances[instance].alive && core.handle<RagdollId>(index, instance) == ragdoll) return index;
    }
    if (!ragdoll) return fail(ErrorCode::InvalidHandle, "the ragdoll handle is null");
    return fail(ErrorCode::InvalidHandle, "ragdoll {} (handle {}) does not exist", index, ragdoll.value);
}

RagdollState state_of(SceneCore& core, std::uint32_t ragdoll) {
    const InstanceLayout& layout = core.instances[core.ragdolls[ragdoll].instance];
    const RagdollDesc& desc = layout.asset->desc.ragdolls[ragdoll - layout.first_ragdoll];
    const std::span<const PartState> parts = Ragdoll(core, ragdoll).parts();
    RagdollState state{.mode = parts[0].mode, .asleep = true};
    for (const PartState& part : parts) {
        state.blending |= part.weight.left > 0 || part.hold.left > 0;
        if (core.world.contains(part.body)) state.asleep &= core.world_core.body_state(part.body.index()).asleep;
    }
    state.hips = pose_of(core.world_transform(core.graph.slot_of(layout.first_node + desc.parts[0].node)));
    state.face_up = (state.hips.rotation * desc.forward).y > 0;
    return state;
}

} // namespace

Result<> check_control(const RagdollControl& control) {
    SINEW_TRY(check_enum("mode", control.mode, RagdollMode::Limp));
    SINEW_TRY(check_range("weight", control.weight, 0, 1));
    SINEW_TRY(check_range("strength", control.strength, 0, 100));
    return check_not_negative("blend", control.blend);
}

void start_getting_up(SceneCore& core, std::uint32_t index, float seconds) {
    Ragdoll ragdoll(core, index);
    const Change change = ragdoll.has_fallen() || seconds == 0 ? Change::Jump : Change::Correction;
    ragdoll.get_up(seconds);
    settle_after_call(core, change);
}

Result<std::vector<RagdollId>> Scene::ragdolls(InstanceId instance) const {
    return core_->read(__func__, [&]() -> Result<std::vector<RagdollId>> {
        SINEW_LET(index, core_->find(instance));
        const InstanceLayout& layout = core_->instances[index];
        std::vector<RagdollId> all(layout.asset->ragdolls.size());
        for (std::uint32_t i = 0; i < all.size(); ++i)
            all[i] = core_->handle<RagdollId>(layout.first_ragdoll + i, index);
        return all;
    });
}

RagdollId Scene::ragdoll_of(BodyId body) const {
    const Bond* bond = core_->bond_of(body);
    if (bond == nullptr || !bond->live || bond->ragdoll == no_index) return {};
    return core_->handle<RagdollId>(bond->ragdoll, core_->ragdolls[bond->ragdoll].instance);
}

Result<RagdollState> Scene::ragdoll_state(RagdollId ragdoll) const {
    return core_->read(__func__, [&] {
        return find_ragdoll(*core_, ragdoll).transform([&](std::uint32_t index) { return state_of(*core_, index); });
    });
}

Result<> Scene::set_ragdoll(RagdollId ragdoll, const RagdollControl& control, std::optional<NodeIndex> limb) {
    return core_->run(__func__, [&]() -> Result<> {
        SINEW_LET(index, find_ragdoll(*core_, ragdoll));
        SINEW_TRY(check_control(control));
        Ragdoll view(*core_, index);
        std::uint32_t top = 0;
        if (limb) {
            SINEW_LET(slot, core_->find(*limb));
            top = view.owner_of(slot);
            if (top == no_index)
                return bad_argument("{} moves with no part of this ragdoll", node_label(nodes(), *limb));
        }
        settle_after_call(*core_, view.control(control, top));
        return {};
    });
}

Result<> Scene::get_up(RagdollId ragdoll, float seconds) {
    return core_->run(__func__, [&]() -> Result<> {
        SINEW_LET(index, find_ragdoll(*core_, ragdoll));
        SINEW_TRY(check_not_negative("seconds", seconds));
        start_getting_up(*core_, index, seconds);
        return {};
    });
}

Result<> Scene::pair_with_character(RagdollId ragdoll, std::optional<CharacterId> character) {
    return core_->run(__func__, [&]() -> Result<> {
        SINEW_LET(index, find_ragdoll(*core_, ragdoll));
        if (character) SINEW_TRY(core_->world_core.find(*character));
        Ragdoll(*core_, index).pair_with(character);
        return {};
    });
}

} // namespace sinew
