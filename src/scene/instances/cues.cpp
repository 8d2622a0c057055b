#include "cues.hpp"

#include "checks.hpp"
#include "link/ticking.hpp"
#include "ragdolls/ragdoll.hpp"
#include "vehicles/scene_vehicles.hpp"
#include "vehicles/vehicle_checks.hpp"

#include <algorithm>

namespace sinew {
namespace {

/// The part of the ragdoll that the node moves with, or no_index.
std::uint32_t part_moving(const Asset& asset, std::uint32_t ragdoll, NodeIndex node) {
    const RagdollModel& model = asset.ragdolls[ragdoll];
    const Slot slot = asset.skeleton.slots[node];
    return model.slots.contains(slot) ? model.owners[slot - model.slots.first] : no_index;
}

/// The ragdoll with such a part, or no_index.
std::uint32_t ragdoll_moving(const Asset& asset, NodeIndex node) {
    for (std::uint32_t ragdoll = 0; ragdoll < asset.ragdolls.size(); ++ragdoll) {
        if (part_moving(asset, ragdoll, node) != no_index) return ragdoll;
    }
    return no_index;
}

class CueChecker {
public:
    CueChecker(const SceneDesc& desc, const Asset& asset) : desc_(desc), asset_(asset), holds_(desc.nodes.size()) {
        for (const auto& [node, body] : desc.bodies) {
            if (node && !body.trigger) holds_[*node] = Holds::Body;
        }
        for (const RagdollDesc& ragdoll : desc.ragdolls) {
            for (const RagdollPart& part : ragdoll.parts) holds_[part.node] = Holds::Part;
        }
    }

    Result<> operator()(const PlayDesc& cue) const {
        SINEW_TRY(playback_of(cue, asset_, 0));
        return {};
    }

    Result<> operator()(const RagdollCue& cue) const {
        SINEW_TRY(check_place("ragdoll", cue.ragdoll, desc_.ragdolls.size()));
        if (cue.limb) {
            SINEW_TRY(check_place("limb", *cue.limb, desc_.nodes.size()));
            if (part_moving(asset_, cue.ragdoll, *cue.limb) == no_index)
                return bad_argument("{} moves with no part of this ragdoll", node_label(desc_.nodes, *cue.limb));
        }
        return check_control(cue.control);
    }

    Result<> operator()(const GetUpCue& cue) const {
        SINEW_TRY(check_place("ragdoll", cue.ragdoll, desc_.ragdolls.size()));
        SINEW_TRY(check_rising_clips(cue.clips, asset_));
        return check_not_negative("seconds", cue.seconds);
    }

    Result<> operator()(const HitCue& cue) const {
        SINEW_TRY(check_place("node", cue.node, desc_.nodes.size()));
        if (ragdoll_moving(asset_, cue.node) == no_index)
            return bad_argument("{} moves with no part of a ragdoll", node_label(desc_.nodes, cue.node));
        return check_vector("impulse", cue.impulse);
    }

    Result<> operator()(const MotionCue& cue) const {
        SINEW_TRY(check_has_body(cue.node));
        if (holds_[cue.node] == Holds::Part)
            return bad_argument("{} is a ragdoll's part; set that ragdoll's mode", node_label(desc_.nodes, cue.node));
        return check_enum("motion", cue.motion, MotionType::Dynamic);
    }

    Result<> operator()(const ImpulseCue& cue) const {
        SINEW_TRY(check_has_body(cue.node));
        return check_vector("impulse", cue.impulse);
    }

    Result<> operator()(const VehicleCue& cue) const {
        SINEW_TRY(check_place("node", cue.node, desc_.nodes.size()));
        const SceneVehicleDesc* described = vehicle_on(asset_, cue.node);
        if (described == nullptr) return bad_argument("{} has no vehicle", node_label(desc_.nodes, cue.node));
        return check_vehicle_input(cue.input, described->vehicle);
    }

    Result<> operator()(const ForceCue& cue) const { return check_place("force", cue.force, desc_.forces.size()); }

private:
    enum class Holds : std::uint8_t { Nothing, Body, Part };

    static Result<> check_place(std::string_view name, std::uint32_t place, std::size_t count) {
        return place < count ? Result<>() : bad_argument("its {} is {}, but there are {}", name, place, count);
    }

    [[nodiscard]] Result<> check_has_body(NodeIndex node) const {
        SINEW_TRY(check_place("node", node, desc_.nodes.size()));
        if (holds_[node] != Holds::Nothing) return {};
        return bad_argument("{} has no solid body", node_label(desc_.nodes, node));
    }

    const SceneDesc& desc_;
    const Asset& asset_;
    std::vector<Holds> holds_; ///< By node.
};

class CueRunner {
public:
    CueRunner(SceneCore& core, std::uint32_t instance)
        : core_(core), instance_(instance), layout_(core.instances[instance]) {}

    Result<> operator()(const PlayDesc& cue) const {
        SINEW_LET(playback, playback_of(cue, *layout_.asset, 0));
        start_playback(core_, instance_, playback);
        return {};
    }

    Result<> operator()(const RagdollCue& cue) const {
        const std::uint32_t top = cue.limb ? part_moving(*layout_.asset, cue.ragdoll, *cue.limb) : 0;
        settle_after_call(core_, Ragdoll(core_, layout_.first_ragdoll + cue.ragdoll).control(cue.control, top));
        return {};
    }

    Result<> operator()(const GetUpCue& cue) const {
        start_getting_up(core_, layout_.first_ragdoll + cue.ragdoll, cue.seconds, cue.clips);
        return {};
    }

    Result<> operator()(const HitCue& cue) const {
        const std::uint32_t ragdoll = ragdoll_moving(*layout_.asset, cue.node);
        const std::uint32_t part = part_moving(*layout_.asset, ragdoll, cue.node);
        const BodyId body = core_.state.instances[instance_].ragdolls[ragdoll].parts[part].body;
        if (!core_.world.contains(body) || !core_.is_enabled(body)) return {};
        hit_part(core_, layout_.first_ragdoll + ragdoll, part, core_.graph.base(layout_.root).rotation * cue.impulse,
                 {});
        return {};
    }

    Result<> operator()(const MotionCue& cue) const {
        const BodyId body = body_of(cue.node);
        if (!body) return {};
        SINEW_TRY(core_.world.set_motion(body, cue.motion));
        // The scene does not hear of its own calls, and this one changes whether the body or the node leads.
        const bool was_busy = std::exchange(core_.busy, false);
        core_.body_edited(body, false);
        core_.busy = was_busy;
        return {};
    }

    Result<> operator()(const ImpulseCue& cue) const {
        const BodyId body = body_of(cue.node);
        if (!body || core_.motion(body) != MotionType::Dynamic || !core_.is_enabled(body)) return {};
        return core_.world.add_impulse(body, core_.graph.base(layout_.root).rotation * cue.impulse);
    }

    Result<> operator()(const VehicleCue& cue) const {
        const BodyId body = body_of(cue.node);
        const VehicleId vehicle = body ? core_.world.vehicle_of(body).value_or(VehicleId()) : VehicleId();
        return vehicle ? core_.world.set_vehicle_input(vehicle, cue.input) : Result<>();
    }

    Result<> operator()(const ForceCue& cue) const {
        const ForceId force = core_.state.instances[instance_].forces[cue.force];
        return core_.world.contains(force) ? core_.world.set_force_enabled(force, cue.enabled) : Result<>();
    }

private:
    [[nodiscard]] BodyId body_of(NodeIndex node) const {
        return core_.slots[layout_.root + layout_.asset->skeleton.slots[node]].solid;
    }

    SceneCore& core_;
    std::uint32_t instance_;
    const InstanceLayout& layout_;
};

} // namespace

Result<std::vector<CueDesc>> checked_cues(const SceneDesc& desc, const Asset& asset) {
    const CueChecker checker(desc, asset);
    for (std::size_t i = 0; i < desc.cues.size(); ++i) {
        const Result<> usable = check_not_negative("time", desc.cues[i].time).and_then([&] {
            return std::visit(checker, desc.cues[i].action);
        });
        if (!usable) return within(text("cues[{}]", i), usable.error());
    }
    std::vector<CueDesc> cues = desc.cues;
    std::ranges::stable_sort(cues, {}, &CueDesc::time);
    return cues;
}

bool awaits_cues(const SceneCore& core, std::uint32_t instance) {
    const std::vector<CueDesc>& cues = core.instances[instance].asset->desc.cues;
    const InstanceState& state = core.state.instances[instance];
    return state.alive && !cues.empty() && cues.back().time >= state.cued_until;
}

void run_cues(SceneCore& core, double dt) {
    // Cues are calls between two ticks, and only the rest of before_tick counts as the tick callback.
    const bool was_in_callback = std::exchange(core.world_core.in_tick_callback, false);
    // A cue activates no instance but its own, which is in the list already.
    for (const std::uint32_t instance : core.sorted_active()) {
        if (core.instances[instance].asset->desc.cues.empty()) continue;
        if (!awaits_cues(core, instance) || !core.state.instances[instance].enabled) continue;
        core.history.touch(instance);
        InstanceState& state = core.state.instances[instance];
        const std::vector<CueDesc>& cues = core.instances[instance].asset->desc.cues;
        auto cue = std::ranges::lower_bound(cues, state.cued_until, {}, &CueDesc::time);
        state.cued_until = state.age + dt / 2;
        state.age += dt;
        for (; cue != cues.end() && cue->time < state.cued_until; ++cue) {
            const Result<> done = std::visit(CueRunner(core, instance), cue->action);
            if (!done) core.note(within(text("the cue at {} s", cue->time), done.error()));
        }
    }
    core.world_core.in_tick_callback = was_in_callback;
}

} // namespace sinew
