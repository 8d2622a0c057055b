#include "checks.hpp"
#include "encoding/defaults.hpp"
#include "posing/chain_checks.hpp"
#include "stored_scene.hpp"

#include <algorithm>

// What comes from a file may be anything. Its nodes, clips and sizes must be such as the calls would have made.

namespace sinew {
namespace {

bool is_seconds(double value) {
    return value >= 0 && value <= largest_value;
}

bool has_known_nodes(const auto& items, const Asset& asset) {
    return std::ranges::all_of(items, [&](const auto& item) { return item.node < asset.desc.nodes.size(); });
}

/// Whether checking it leaves it as it is.
bool is_checked(const auto& desc, const Asset& asset, auto check) {
    const auto checked = check(desc, asset);
    return checked && identical(*checked, desc);
}

bool is_usable(const Playback& playback, const Asset& asset) {
    const Moment shown = playback.shown();
    if (playback.clip == no_clip && (playback.space || playback.momentum || playback.reference)) return false;
    if (playback.space && !(playback.space->fits(asset.clips.size()) && playback.time <= 1 &&
                            is_within({shown.at * playback.space->scale, 0}, 1e30F)))
        return false;
    if (playback.momentum && !(has_known_nodes(playback.momentum->nodes, asset) &&
                               playback.momentum->values.size() == asset.channels.list.size())) {
        return false;
    }
    return (!playback.reference || *playback.reference < asset.clips.size()) && is_seconds(shown.time) &&
           shown.fade_left <= playback.fade;
}

bool is_usable(const Posing& posing, const Asset& asset) {
    const auto is_sound = [&](const IkRecord& ik) {
        return is_checked(ik.desc, asset, checked_ik) &&
               (ik.target_instance || ik.desc.target_node.value_or(0) < asset.desc.nodes.size());
    };
    if (const std::optional<Planting>& planting = posing.planting) {
        const auto fits_feet = [&](const Stance& it) {
            return it.feet.empty() || it.feet.size() == planting->desc.feet.size();
        };
        if (!is_checked(planting->desc, asset, checked_planting) || !fits_feet(planting->last) ||
            !fits_feet(planting->now))
            return false;
    }
    return posing.iks.size() <= most_iks && std::ranges::all_of(posing.iks, is_sound) &&
           has_known_nodes(posing.solved, asset) && has_known_nodes(posing.hooked, asset) &&
           (posing.springs.empty() || posing.springs.size() == asset.springs.bones.size()) &&
           posing.spring_weight >= 0 && posing.spring_weight <= 1;
}

bool is_usable(const MovedColliders& moved, const Asset& asset) {
    return moved.group < asset.colliders.groups.size() &&
           moved.placed.size() == asset.colliders.groups[moved.group].count &&
           moved.apart.size() == moved.placed.size();
}

} // namespace

bool has_usable_posing(const InstanceState& state, const Asset& asset) {
    const auto is_by_channel = [&](const auto& values) {
        return values.empty() || values.size() == asset.channels.list.size();
    };
    const auto suits = [&](const auto& item) { return is_usable(item, asset); };
    if (!state.alive && (state.root_motion || !identical(state.posing, defaults_of<Posing>()))) return false;
    return state.sampling_interval >= 1 && suits(state.posing) && std::ranges::all_of(state.playbacks, suits) &&
           std::ranges::all_of(state.colliders, suits) && is_by_channel(state.base_values) &&
           is_by_channel(state.applied_values) &&
           (!state.root_motion ||
            (state.root_motion->desc.node && is_checked(state.root_motion->desc, asset, checked_root_motion)));
}

} // namespace sinew
