#include "clips.hpp"

#include <algorithm>
#include <optional>
#include <set>

namespace sinew::gltf {
namespace {

std::optional<TrackProperty> property_named(std::string_view path) {
    if (path == "translation") return TrackProperty::Translation;
    if (path == "rotation") return TrackProperty::Rotation;
    if (path == "scale") return TrackProperty::Scale;
    return std::nullopt;
}

Interpolation read_interpolation(const JsonView& json) {
    const std::string_view word = json ? json.string() : "LINEAR";
    if (word == "LINEAR") return Interpolation::Linear;
    if (word == "STEP") return Interpolation::Step;
    if (word == "CUBICSPLINE") return Interpolation::CubicSpline;
    json.refuse("is {:?}, but must be LINEAR, STEP or CUBICSPLINE", word);
}

std::vector<float> read_times(const JsonView& input, Accessors& accessors) {
    std::vector<float> times = accessors.floats(input, "SCALAR");
    if (times.empty()) input.refuse("has no keys");
    if (times[0] < 0 || !std::ranges::is_sorted(times)) input.refuse("its times must rise from 0 or later");
    return times;
}

void read_values(TrackDesc& track, const JsonView& sampler, Accessors& accessors) {
    const bool turns = track.property == TrackProperty::Rotation;
    track.interpolation = read_interpolation(sampler["interpolation"]);
    track.values = accessors.floats(sampler["output"], turns ? "VEC4" : "VEC3");
    const std::size_t found = track.values.size() / (turns ? 4 : 3);
    const std::size_t needed = track.times.size() * (track.interpolation == Interpolation::CubicSpline ? 3 : 1);
    if (found != needed)
        sampler["output"].refuse("has {} values, but {} keys need {}", found, track.times.size(), needed);
}

/// Holds a track's last value until then, so that a clip lasts as long as the channels that were left out.
void extend(TrackDesc& track, float end) {
    const std::size_t width = track.property == TrackProperty::Rotation ? 4 : 3;
    const std::size_t stride = track.values.size() / track.times.size();
    std::vector<float>& values = track.values;
    // A cubic key is in-tangent, value and out-tangent. Both tangents of the new stretch are 0, to keep it flat.
    if (track.interpolation == Interpolation::CubicSpline) std::fill_n(values.rbegin(), width, 0.0F);
    for (std::size_t i = 0; i < stride; ++i) {
        const bool is_tangent_in = stride > width && i < width;
        values.push_back(is_tangent_in ? 0 : values[values.size() - stride]);
    }
    track.times.push_back(end);
}

ClipDesc read_clip(const JsonView& root, const JsonView& json, Accessors& accessors, Warnings& warnings) {
    ClipDesc clip{.name = std::string(json.name())};
    const JsonView samplers = json["samplers"];
    std::set<std::pair<NodeIndex, TrackProperty>> seen;
    float end = 0;
    float kept_end = 0;
    for (const JsonView& channel : json["channels"].items()) {
        const JsonView sampler = samplers[channel["sampler"].index_into(samplers)];
        std::vector<float> times = read_times(sampler["input"], accessors);
        end = std::max(end, times.back());

        const JsonView target = channel["target"];
        const std::string_view path = target["path"].string();
        const std::optional<TrackProperty> property = property_named(path);
        // Morph weights change how a mesh looks, and no node.
        if (!property && path != "weights") target.warn(warnings, "the path {:?} is not played", path);
        if (!property || !target["node"]) continue;
        const NodeIndex node = target["node"].index_into(root["nodes"]);
        if (!seen.emplace(node, *property).second) {
            target.warn(warnings, "an earlier channel has the {} of node {}, so this one is ignored", path, node);
            continue;
        }
        kept_end = std::max(kept_end, times.back());
        TrackDesc& track = clip.tracks.emplace_back(node, *property);
        track.times = std::move(times);
        read_values(track, sampler, accessors);
    }
    if (!clip.tracks.empty() && kept_end < end) extend(clip.tracks[0], end);
    return clip;
}

} // namespace

std::vector<ClipDesc> read_clips(const JsonView& root, Accessors& accessors, Warnings& warnings) {
    std::vector<ClipDesc> clips;
    for (const JsonView& json : root["animations"].items()) clips.push_back(read_clip(root, json, accessors, warnings));
    return clips;
}

} // namespace sinew::gltf
