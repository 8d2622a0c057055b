#include "morph_tracks.hpp"

#include "checks.hpp"
#include "sort_unique.hpp"

#include <algorithm>
#include <map>

namespace sinew::gltf {
namespace {

/// By target; null for one that has no track.
using TargetTracks = std::vector<const ValueTrackDesc*>;

std::size_t values_in_a_key(Interpolation interpolation) {
    return interpolation == Interpolation::CubicSpline ? 3 : 1;
}

Result<> check_keys(const ValueTrackDesc& track) {
    SINEW_TRY(check_enum("interpolation", track.interpolation, Interpolation::CubicSpline));
    const std::size_t stride = values_in_a_key(track.interpolation);
    if (track.times.size() < (stride == 1 ? 1 : 2)) return bad_argument("it has too few keys");
    if (track.values.size() != track.times.size() * stride)
        return bad_argument("it has {} numbers for {} keys", track.values.size(), track.times.size());
    for (const float value : track.values) SINEW_TRY(check_finite("a value", value));
    for (const float time : track.times) SINEW_TRY(check_not_negative("a time", time));
    if (std::ranges::adjacent_find(track.times, std::greater_equal()) != track.times.end())
        return bad_argument("its times must rise");
    return {};
}

/// Not for a cubic spline.
float value_at(const ValueTrackDesc& track, float time) {
    const auto next = static_cast<std::size_t>(std::ranges::upper_bound(track.times, time) - track.times.begin());
    if (next == 0) return track.values[0];
    if (next == track.times.size() || track.interpolation == Interpolation::Step) return track.values[next - 1];
    const float share = (time - track.times[next - 1]) / (track.times[next] - track.times[next - 1]);
    return track.values[next - 1] + (track.values[next] - track.values[next - 1]) * share;
}

Result<ValueTrackDesc> merged(NodeIndex node, const TargetTracks& tracks, const JsonView& at_rest) {
    ValueTrackDesc all = **std::ranges::find_if(tracks, [](const auto* track) { return track != nullptr; });
    const std::size_t stride = values_in_a_key(all.interpolation);
    for (const ValueTrackDesc* track : tracks) {
        if (track == nullptr || (track->interpolation == all.interpolation && track->times == all.times)) continue;
        if (track->interpolation != all.interpolation || stride != 1)
            return bad_argument("the morph tracks of node {} need one interpolation, and as splines the same times",
                                node);
        all.times.insert(all.times.end(), track->times.begin(), track->times.end());
    }
    sort_unique(all.times);
    all.values.assign(all.times.size() * stride * tracks.size(), 0);
    for (std::size_t target = 0; target < tracks.size(); ++target) {
        const float rest = at_rest[target].number_or(0);
        for (std::size_t i = 0; i < all.times.size() * stride; ++i) {
            float& value = all.values[i * tracks.size() + target];
            if (tracks[target] != nullptr) {
                value = stride == 1 ? value_at(*tracks[target], all.times[i]) : tracks[target]->values[i];
            } else if (stride == 1 || i % 3 == 1) {
                value = rest;
            }
        }
    }
    return all;
}

} // namespace

Result<std::vector<ValueTrackDesc>> merge_morph_tracks(const ClipDesc& clip, const JsonView& root) {
    const auto mesh_of = [&](NodeIndex node) {
        const JsonView reference = root["nodes"][node]["mesh"];
        return reference ? root["meshes"][reference.index_into(root["meshes"])] : JsonView();
    };
    std::map<NodeIndex, TargetTracks> by_node;
    for (std::size_t i = 0; i < clip.value_tracks.size(); ++i) {
        const ValueTrackDesc& track = clip.value_tracks[i];
        if (track.property != ValueProperty::MorphWeight) continue;
        if (const Result<> usable = check_keys(track); !usable)
            return within(text("value_tracks[{}]", i), usable.error());
        TargetTracks& tracks = by_node[track.node];
        tracks.resize(mesh_of(track.node)["primitives"][0]["targets"].size());
        if (track.index >= tracks.size() || std::exchange(tracks[track.index], &track) != nullptr) {
            return bad_argument("value_tracks[{}]: node {} has no morph target {}, or an earlier track has it", i,
                                track.node, track.index);
        }
    }
    std::vector<ValueTrackDesc> all;
    for (const auto& [node, tracks] : by_node) {
        const JsonView own = root["nodes"][node]["weights"];
        SINEW_LET(track, merged(node, tracks, own ? own : mesh_of(node)["weights"]));
        all.push_back(std::move(track));
    }
    return all;
}

} // namespace sinew::gltf
