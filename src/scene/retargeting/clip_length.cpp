#include "clip_length.hpp"

#include "checks.hpp"

#include <algorithm>

namespace sinew::retargeting {

Result<float> length_of(const ClipDesc& clip) {
    float end = 0;
    for (const TrackDesc& track : clip.tracks) end = std::max(end, track.times.back());
    for (const ValueTrackDesc& track : clip.value_tracks) {
        for (const float time : track.times) {
            SINEW_TRY(check_not_negative("a time in value_tracks", time));
            end = std::max(end, time);
        }
    }
    return end;
}

void hold_until(float end, const Rig& rig, std::vector<TrackDesc>& tracks) {
    if (tracks.empty()) {
        // A scale is the least likely to cover what a lower layer does.
        const NodeIndex bone = rig.bones.front();
        const glm::vec3 scale = rig.desc->nodes[bone].local.scale;
        tracks.push_back(
            {.node = bone, .property = TrackProperty::Scale, .times = {0}, .values = {scale.x, scale.y, scale.z}});
    }
    if (std::ranges::any_of(tracks, [&](const TrackDesc& track) { return track.times.back() >= end; })) return;

    TrackDesc& track = tracks.front();
    const auto stride = std::ssize(track.values) / std::ssize(track.times);
    if (track.interpolation == Interpolation::CubicSpline) std::fill_n(track.values.rbegin(), stride / 3, 0.0F);
    std::vector<float> key(track.values.end() - stride, track.values.end());
    if (track.interpolation == Interpolation::CubicSpline) std::fill_n(key.begin(), stride / 3, 0.0F);
    track.values.insert(track.values.end(), key.begin(), key.end());
    track.times.push_back(end);
}

} // namespace sinew::retargeting
