#include "player.hpp"

#include <algorithm>

// Morph weights and other numbers, blended as pose_blending.cpp blends a pose.

namespace sinew {
namespace {

/// Exactly `to` at a weight of 1. A limit may be infinite at rest, and then changes half-way.
float mixed_value(float from, float to, float weight) {
    if (weight == 0 || weight == 1 || !std::isfinite(to - from)) return weight < 0.5F ? from : to;
    return from + (to - from) * weight;
}

/// Leaves what the playback's clips give in `values_sampled`, and returns what they were sampled over.
std::span<const float> sample_mixed_values(const Playback& playback, const Stage& stage, PlayerScratch& scratch) {
    if (playback.reference) {
        scratch.values_reference.assign(stage.base_values.begin(), stage.base_values.end());
        stage.clips[*playback.reference].sample_values(0, scratch.values_reference);
    }
    const std::vector<float>& under = playback.reference ? scratch.values_reference : scratch.values_below;
    scratch.values_sampled = under;
    if (playback.clip == no_clip) return under;
    const Moment moment = playback.shown();
    const Mix mix = playback.mix(moment);
    float weight = 0;
    for (const MixPart& part : mix.parts()) {
        const Clip& clip = stage.clips[part.clip];
        scratch.values_part = under;
        clip.sample_values(static_cast<float>(playback.time_of(part, moment.time, clip.duration)), scratch.values_part);
        weight += part.weight;
        for (std::size_t i = 0; i < under.size(); ++i)
            scratch.values_sampled[i] =
                mixed_value(scratch.values_sampled[i], scratch.values_part[i], part.weight / weight);
    }
    return under;
}

} // namespace

void blend_values(std::span<const Playback> playbacks, const Stage& stage, PlayerScratch& scratch) {
    std::ranges::copy(stage.base_values, stage.values.begin());
    for (std::size_t place = 0; place < playbacks.size(); ++place) {
        const Playback& playback = playbacks[place];
        if (place == 0 || playbacks[place - 1].layer != playback.layer)
            scratch.values_below.assign(stage.values.begin(), stage.values.end());
        const std::span<const float> under = sample_mixed_values(playback, stage, scratch);
        const Moment moment = playback.shown();
        const glm::vec2 left = playback.momentum ? momentum_left(playback, moment) : glm::vec2(0);
        for (std::size_t i = 0; i < stage.values.size(); ++i) {
            const float weight = playback.weight_at(stage.skeleton->slots[stage.channels[i].node], moment);
            const float below = scratch.values_below[i];
            const float sampled = scratch.values_sampled[i];
            float covered = mixed_value(below, sampled, weight);
            if (playback.reference) covered = below + (std::isfinite(under[i]) ? (sampled - under[i]) * weight : 0);
            if (playback.momentum)
                covered += playback.momentum->values[i].x * left.x + playback.momentum->values[i].y * left.y;
            stage.values[i] = mixed_value(stage.values[i], covered, playback.faded(moment));
        }
    }
}

} // namespace sinew
