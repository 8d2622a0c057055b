#include "instances/cues.hpp"
#include "link/ticking.hpp"
#include "maths.hpp"
#include "ragdoll.hpp"
#include "rising/rising.hpp"

#include <algorithm>

// Ragdoll: the course of getting up. A clip for that plays on a layer of its own, over all others.

namespace sinew {
namespace {

// Seconds.
constexpr float return_time = 0.35F; ///< From the end of that clip to what it covered.
constexpr float resuming_time = 0.1F;

std::vector<Pose> shown_parts(const RagdollView& ragdoll) {
    std::vector<Pose> poses;
    poses.reserve(ragdoll.model.part_count());
    for (std::uint32_t part = 0; part < ragdoll.model.part_count(); ++part)
        poses.push_back(pose_of(ragdoll.pose.bones[part].shown));
    return poses;
}

} // namespace

ClipIndex Ragdoll::get_up(float seconds, std::span<const ClipIndex> clips) {
    const bool balanced = state_.parts[0].mode == RagdollMode::Balanced;
    if (!is_down()) {
        if (!balanced && !state_.rising) control({.blend = seconds}, 0);
        return no_clip;
    }
    const std::vector<Pose> lying = shown_parts(view());
    const ClipIndex clip = clips.empty() ? no_clip : likest_clip(view(), lying, clips);
    const std::vector<RagdollMode> before = acting_modes();
    if (!balanced) set_modes({}, 0);
    state_.rising = Rising{.by_clip = clip != no_clip};
    take_on_modes(before, 0, seconds, 1);
    if (clip != no_clip) start_playback(core_, pose_.instance, {.layer = rising_layer(), .clip = clip, .loop = false});
    stand_under(lying, clip);
    return clip;
}

/// Moves the root, and leaves the held pose where it is.
void Ragdoll::stand_under(std::span<const Pose> lying, ClipIndex clip) {
    const StandingPlace place = standing_place(view(), lying, clip);
    state_.rising->ground = place.ground;
    state_.rising->slope = place.slope;
    Pose root = place.root;
    if (view().is_paired()) {
        move_character_under(root);
        root = to_world(character_pose(), state_.pairing->offset);
    }
    place_root(root);
    start_ride(view(), place.ground);
    const Pose held = to_local(root, lying[0]);
    state_.held_bones[0].translation = held.position;
    state_.held_bones[0].rotation = held.rotation;
}

void Ragdoll::go_on_rising() {
    if (state_.parts[0].weight.left > 0) return;
    if (!state_.rising->by_clip) {
        const bool balanced = state_.parts[0].mode == RagdollMode::Balanced;
        state_.rising.reset();
        if (balanced) state_.reaction.reset();
        const std::optional<float> weight = balanced ? std::optional(state_.weight) : std::nullopt;
        settle(core_, take_on_modes(acting_modes(), 0, resuming_time, weight), Steering::Teleport);
        return view().raise(RagdollEventType::Up);
    }
    const std::vector<Clip>& clips = core_.instances[pose_.instance].asset->clips;
    const auto is_under_way = [&](const Playback& it) {
        return it.layer == rising_layer() && it.clip != no_clip && !it.loop && it.time < clips[it.clip].duration;
    };
    if (std::ranges::any_of(core_.state.instances[pose_.instance].playbacks, is_under_way)) return;

    // The clip may have travelled or turned, so the figure finds its place anew.
    const std::vector<Pose> standing = shown_parts(view());
    for (std::uint32_t part = 0; part < model_.part_count(); ++part) {
        if (pose_.bones[part].simulated) continue;
        hold_pose(part);
        state_.parts[part].weight = state_.parts[part].hold = Ramp::over(return_time, 1, 0);
    }
    state_.rising = Rising();
    stop_rising_clip(0);
    stand_under(standing, no_clip);
    settle(core_, Change::Jump, Steering::Teleport);
}

void Ragdoll::stop_rising_clip(float fade) {
    start_playback(core_, pose_.instance, {.layer = rising_layer(), .fade = fade});
}

} // namespace sinew
