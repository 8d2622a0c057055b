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
    const Ragdoll figure(core, ragdoll);
    const std::span<const PartState> parts = figure.parts();
    RagdollState state{.mode = parts[0].mode, .asleep = true, .posture = figure.posture()};
    if (const std::optional<Balance>& balance = figure.view().state.balance) {
        state.assist_force = balance->force;
        state.assist_torque = balance->torque;
    }
    for (const PartState& part : parts) {
        state.blending |= part.weight.left > 0 || part.hold.left > 0;
        if (core.world.contains(part.body)) state.asleep &= core.world_core.body_state(part.body.index()).asleep;
    }
    state.hips = pose_of(core.world_transform(core.graph.slot_of(layout.first_node + desc.parts[0].node)));
    state.face_up = (state.hips.rotation * desc.forward).y > 0;
    return state;
}

/// The value for each part.
template <class Get>
auto list_parts(SceneCore& core, std::string_view operation, RagdollId ragdoll, Get get) {
    return core.read(operation, [&] {
        return find_ragdoll(core, ragdoll).transform([&](std::uint32_t index) {
            const RagdollView view = Ragdoll(core, index).view();
            std::vector<decltype(get(view, 0U))> all(view.model.part_count());
            for (std::uint32_t part = 0; part < all.size(); ++part) all[part] = get(view, part);
            return all;
        });
    });
}

} // namespace

Result<> check_control(const RagdollControl& control) {
    SINEW_TRY(check_enum("mode", control.mode, RagdollMode::Balanced));
    SINEW_TRY(check_range("weight", control.weight, 0, 1));
    SINEW_TRY(check_range("strength", control.strength, 0, 100));
    SINEW_TRY(check_range("damping", control.damping, 0, 10));
    SINEW_TRY(check_range("assist", control.assist, 0, 10));
    return check_not_negative("blend", control.blend);
}

Result<> check_rising_clips(std::span<const ClipIndex> clips, const Asset& asset) {
    for (const ClipIndex clip : clips) {
        if (clip >= asset.clips.size())
            return bad_argument("a clip is {}, but there are {} clips", clip, asset.clips.size());
    }
    return {};
}

ClipIndex start_getting_up(SceneCore& core, std::uint32_t index, float seconds, std::span<const ClipIndex> clips) {
    Ragdoll ragdoll(core, index);
    const Change change = ragdoll.is_down() || seconds == 0 ? Change::Jump : Change::Correction;
    const ClipIndex chosen = ragdoll.get_up(seconds, clips);
    settle_after_call(core, change);
    return chosen;
}

void hit_part(SceneCore& core, std::uint32_t index, std::uint32_t part, glm::vec3 impulse,
              std::optional<glm::vec3> point) {
    Ragdoll(core, index).hit(part, impulse, point);
    settle_after_call(core, Change::Correction);
}

Result<> SceneCore::check_motors_are_free(JointId joint) const {
    if (busy || !world.contains(joint)) return {};
    const std::uint32_t body = world_core.state.joints[joint.index()].body[1];
    const Bond* bond = body == no_index ? nullptr : bond_of(world_core.body_id(body));
    if (bond == nullptr || bond->ragdoll == no_index) return {};
    // Nothing is changed through it.
    const Ragdoll ragdoll(const_cast<SceneCore&>(*this), bond->ragdoll);
    const std::uint32_t part = slots[bond->slot].bone;
    if (ragdoll.parts()[part].joint != joint || !ragdoll.drives_joint(part)) return {};
    return fail(ErrorCode::InvalidState, "the joint of {} is powered by its ragdoll; make that limb limp first",
                node_label(nodes, graph.node_of(bond->slot)));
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

Result<std::vector<BodyId>> Scene::ragdoll_parts(RagdollId ragdoll) const {
    return list_parts(*core_, __func__, ragdoll,
                      [](const RagdollView& view, std::uint32_t part) { return view.body(part); });
}

Result<std::vector<NodeIndex>> Scene::ragdoll_bones(RagdollId ragdoll) const {
    return list_parts(*core_, __func__, ragdoll, [](const RagdollView& view, std::uint32_t part) {
        return view.core.graph.node_of(view.slot_of(part));
    });
}

Result<std::vector<JointId>> Scene::ragdoll_joints(RagdollId ragdoll) const {
    return list_parts(*core_, __func__, ragdoll,
                      [](const RagdollView& view, std::uint32_t part) { return view.state.parts[part].joint; });
}

std::span<const RagdollEvent> Scene::ragdoll_events() const {
    return core_->ragdoll_events;
}

Result<> Scene::hit(RagdollId ragdoll, BodyId part, glm::vec3 impulse, std::optional<glm::vec3> point) {
    return core_->run(__func__, [&]() -> Result<> {
        SINEW_LET(index, find_ragdoll(*core_, ragdoll));
        SINEW_LET(body, core_->world_core.find(part));
        if (ragdoll_of(part) != ragdoll) return bad_argument("body {} is no part of this ragdoll", body);
        if (!core_->is_enabled(part))
            return fail(ErrorCode::InvalidState, "body {} is disabled, and cannot be hit; enable it first", body);
        SINEW_TRY(check_vector("the impulse", impulse));
        if (point) SINEW_TRY(check_point("the point", *point));
        hit_part(*core_, index, core_->slots[core_->bonds[body].slot].bone, impulse, point);
        return {};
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
        start_getting_up(*core_, index, seconds, {});
        return {};
    });
}

Result<ClipIndex> Scene::get_up_with(RagdollId ragdoll, std::span<const ClipIndex> clips, float seconds) {
    return core_->run(__func__, [&]() -> Result<ClipIndex> {
        SINEW_LET(index, find_ragdoll(*core_, ragdoll));
        SINEW_TRY(check_not_negative("seconds", seconds));
        if (clips.empty()) return bad_argument("there are no clips to choose from; get_up needs none");
        SINEW_TRY(check_rising_clips(clips, *core_->instances[core_->ragdolls[index].instance].asset));
        if (!Ragdoll(*core_, index).is_down())
            return fail(ErrorCode::InvalidState, "the figure is neither falling nor down");
        return start_getting_up(*core_, index, seconds, clips);
    });
}

Result<RagdollSettings> Scene::ragdoll_settings(RagdollId ragdoll) const {
    return core_->read(__func__, [&] {
        return find_ragdoll(*core_, ragdoll).transform([&](std::uint32_t index) {
            return Ragdoll(*core_, index).view().state.settings;
        });
    });
}

Result<> Scene::set_ragdoll_settings(RagdollId ragdoll, const RagdollSettings& settings) {
    return core_->run(__func__, [&]() -> Result<> {
        SINEW_LET(index, find_ragdoll(*core_, ragdoll));
        SINEW_TRY(check_range("max_pushed_mass", settings.max_pushed_mass, 0, infinity));
        SINEW_TRY(check_enum("fallen_capsule", settings.fallen_capsule, FallenCapsule::Disabled));
        return Ragdoll(*core_, index).configure(settings);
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
