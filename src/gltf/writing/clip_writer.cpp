#include "clip_writer.hpp"

#include "checks.hpp"
#include "morph_tracks.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace sinew::gltf {
namespace {

std::size_t width_of(const TrackDesc& track) {
    return track.property == TrackProperty::Rotation ? 4 : 3;
}

/// Stricter than playing needs: glTF wants times that strictly rise, unit rotations, and two keys for a spline.
Result<> check_writable(const TrackDesc& track, std::size_t node_count) {
    if (track.node >= node_count) return bad_argument("its node is {}, but there are {} nodes", track.node, node_count);
    SINEW_TRY(check_enum("property", track.property, TrackProperty::Scale));
    SINEW_TRY(check_enum("interpolation", track.interpolation, Interpolation::CubicSpline));
    const bool cubic = track.interpolation == Interpolation::CubicSpline;
    if (track.times.size() < (cubic ? 2 : 1)) return bad_argument("it has too few keys");
    const std::size_t stride = width_of(track) * (cubic ? 3 : 1);
    if (track.values.size() != track.times.size() * stride) {
        return bad_argument("it has {} numbers for {} keys, but needs {} for each", track.values.size(),
                            track.times.size(), stride);
    }
    for (const float value : track.values) SINEW_TRY(check_finite("a value", value));
    for (const float time : track.times) SINEW_TRY(check_not_negative("a time", time));
    if (std::ranges::adjacent_find(track.times, std::greater_equal()) != track.times.end())
        return bad_argument("its times must rise");
    for (std::size_t at = cubic ? 4 : 0; width_of(track) == 4 && at < track.values.size(); at += stride) {
        const float* q = &track.values[at];
        SINEW_TRY(
            check_range("the length of a rotation", glm::length(glm::vec4(q[0], q[1], q[2], q[3])), 0.9995, 1.0005));
    }
    return {};
}

bool is_of_a_morph(const ValueTrackDesc& track) {
    return track.property == ValueProperty::MorphWeight;
}

Result<> check_writable(const ClipDesc& clip, std::size_t node_count) {
    if (clip.tracks.empty() && std::ranges::none_of(clip.value_tracks, is_of_a_morph))
        return bad_argument("it has no track, and glTF needs one");
    std::set<std::pair<NodeIndex, TrackProperty>> seen;
    for (const TrackDesc& track : clip.tracks) {
        const std::string label = text("tracks[{}]", seen.size());
        if (const Result<> usable = check_writable(track, node_count); !usable) return within(label, usable.error());
        if (!seen.emplace(track.node, track.property).second)
            return bad_argument("{}: an earlier track has that property of node {}", label, track.node);
    }
    return {};
}

/// Of a clip whose tracks have been checked. The reader would refuse the whole file for an event outside it.
Result<> check_events(const ClipDesc& clip) {
    float end = 0;
    for (const TrackDesc& track : clip.tracks) end = std::max(end, track.times.back());
    for (const ValueTrackDesc& track : clip.value_tracks) {
        if (is_of_a_morph(track)) end = std::max(end, track.times.back());
    }
    for (const auto& [name, time] : clip.events) {
        if (end > 0 && time >= 0 && time <= end + 1e-3F) continue;
        return bad_argument("its event {:?} is at {} s, but its keys go from 0 to {} s; move it, or add a later key",
                            name, time, end);
    }
    return {};
}

/// glTF animates no node that has a matrix.
void replace_matrix(Json& node, const Transform& local) {
    if (node.erase("matrix") == 0) return;
    const auto& [t, r, s] = local;
    node["translation"] = {t.x, t.y, t.z};
    node["rotation"] = {r.x, r.y, r.z, r.w};
    node["scale"] = {s.x, s.y, s.z};
}

} // namespace

void write_clip(GlbWriter& writer, const Nodes& nodes, const ClipDesc& clip, Warnings& warnings) {
    const auto merged = check_writable(clip, nodes.descs.size()).and_then([&] {
        return merge_morph_tracks(clip, JsonView(writer.root()));
    });
    if (!merged) throw within(text("the clip {:?}", clip.name), merged.error()).error();
    if (const Result<> events = check_events(clip); !events)
        throw within(text("the clip {:?}", clip.name), events.error()).error();

    constexpr std::array paths{"translation", "rotation", "scale"};
    constexpr std::array interpolations{"STEP", "LINEAR", "CUBICSPLINE"};
    Json animation{{"name", clip.name}};
    // Tracks with the same times share one accessor.
    std::map<std::vector<float>, std::uint32_t> inputs;
    const auto write = [&](const auto& track, std::size_t width, std::string_view path) {
        replace_matrix(writer.root()["nodes"][track.node], nodes.descs[track.node].local);
        const auto [input, is_new] = inputs.try_emplace(track.times);
        if (is_new) input->second = writer.add_floats(track.times, 1);
        const std::uint32_t output = writer.add_floats(track.values, width);
        const std::uint32_t sampler =
            append(animation["samplers"], {{"input", input->second},
                                           {"output", output},
                                           {"interpolation", interpolations[std::to_underlying(track.interpolation)]}});
        const Json target{{"node", track.node}, {"path", path}};
        append(animation["channels"], {{"sampler", sampler}, {"target", target}});
    };
    for (const TrackDesc& track : clip.tracks) write(track, width_of(track), paths[std::to_underlying(track.property)]);
    for (const ValueTrackDesc& track : *merged) write(track, 1, "weights");
    for (const auto& [name, time] : clip.events)
        append(animation["extras"]["sinew"]["events"], {{"name", name}, {"time", time}});
    if (!std::ranges::all_of(clip.value_tracks, is_of_a_morph))
        warnings.push_back(text("the clip {:?} is written without its tracks for bodies and joints", clip.name));

    Json& table = writer.root()["animations"];
    for (Json& old : table) {
        if (clip.name.empty() || JsonView(old).name() != clip.name) continue;
        warnings.push_back(text("the file's clip {:?} is replaced", clip.name));
        old = std::move(animation);
        return;
    }
    append(table, std::move(animation));
}

} // namespace sinew::gltf
