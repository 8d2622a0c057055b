#include "clips.hpp"

#include "channels.hpp"
#include "extras/sinew_extras.hpp"
#include "physics/animated_physics.hpp"

#include <algorithm>
#include <map>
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

/// Holds a track's last value until then, so that a clip lasts as long as the channels that were left out.
void extend(auto& track, float end) {
    const bool cubic = track.interpolation == Interpolation::CubicSpline;
    std::vector<float>& values = track.values;
    const std::size_t stride = values.size() / track.times.size();
    const std::size_t width = cubic ? stride / 3 : stride;
    // A cubic key is in-tangent, value and out-tangent. Both tangents of the new stretch are 0, to keep it flat.
    if (cubic) std::fill_n(values.rbegin(), width, 0.0F);
    for (std::size_t i = 0; i < stride; ++i) values.push_back(cubic && i < width ? 0 : values[values.size() - stride]);
    track.times.push_back(end);
}

void last_until(ClipDesc& clip, float end) {
    const auto gets_there = [&](const auto& track) { return track.times.back() == end; };
    if (std::ranges::any_of(clip.tracks, gets_there) || std::ranges::any_of(clip.value_tracks, gets_there)) return;
    if (!clip.tracks.empty()) return extend(clip.tracks[0], end);
    if (!clip.value_tracks.empty()) extend(clip.value_tracks[0], end);
}

class ClipReader {
public:
    ClipReader(const JsonView& root, const JsonView& json, std::span<const MorphDesc> morphs, Accessors& accessors,
               Warnings& warnings)
        : nodes_(root["nodes"]), json_(json), morphs_(morphs), accessors_(accessors), warnings_(warnings),
          clip_{.name = std::string(json.name())} {}

    ClipDesc read(std::vector<float>& lengths) && {
        // An asset's fingerprint covers the ordinary tracks alone, so no other has a say in what they are.
        for (const JsonView& channel : json_["channels"].items()) {
            Sampler sampler(json_, channel, accessors_);
            end_ = std::max(end_, sampler.times.back());
            const JsonView target = channel["target"];
            const std::optional<TrackProperty> property = property_named(target["path"].string());
            if (!property) {
                others_.emplace_back(channel, std::move(sampler));
            } else if (target["node"]) {
                add_track(target, {target["node"].index_into(nodes_), *property}, sampler);
            }
        }
        if (!clip_.tracks.empty()) last_until(clip_, end_);
        for (const auto& [channel, sampler] : others_)
            or_ignore("the channel", warnings_, [&] { read_other(channel, sampler); });
        read_events();
        lengths.push_back(end_);
        return std::move(clip_);
    }

private:
    void add_track(const JsonView& target, TrackDesc track, const Sampler& sampler) {
        constexpr std::array names{"translation", "rotation", "scale"};
        if (!moved_.emplace(track.node, track.property).second) {
            return target.warn(warnings_, "an earlier channel has the {} of node {}, so this one is ignored",
                               names[std::to_underlying(track.property)], track.node);
        }
        const bool turns = track.property == TrackProperty::Rotation;
        track.interpolation = sampler.interpolation();
        track.values = sampler.values(turns ? "VEC4" : "VEC3", turns ? 4 : 3, accessors_);
        track.times = sampler.times;
        clip_.tracks.push_back(std::move(track));
    }

    void read_other(const JsonView& channel, const Sampler& sampler) {
        const JsonView target = channel["target"];
        Pointer pointer(channel);
        if (pointer.is_explicit() && is_for_physics(pointer)) return;
        const std::optional<NodeIndex> node = pointer.take("nodes") ? pointer.take_index() : std::nullopt;
        if (node && *node >= nodes_.size()) target.refuse("it names node {}, but there are {}", *node, nodes_.size());
        if (const std::optional<TrackProperty> property = property_named(pointer.rest()); node && property)
            return add_track(target, {.node = *node, .property = *property, .by_pointer = true}, sampler);
        if (node && pointer.take("weights")) {
            const std::optional<std::uint32_t> only = pointer.take_index();
            if (pointer.is_done()) return add_weights(target, *node, only, sampler);
        }
        const std::string_view path = target["path"].string();
        if (pointer.is_explicit()) {
            target.warn(warnings_, "the pointer {:?} is not played; only nodes and physics are", pointer.whole());
        } else if (path != "weights") {
            target.warn(warnings_, "the path {:?} is not played", path);
        }
    }

    void add_weights(const JsonView& target, NodeIndex node, std::optional<std::uint32_t> only,
                     const Sampler& sampler) {
        const auto morph = std::ranges::lower_bound(morphs_, node, {}, &MorphDesc::node);
        const std::size_t count = morph != morphs_.end() && morph->node == node ? morph->weights.size() : 0;
        if (only.value_or(0) >= count) target.refuse("node {} has {} morph targets", node, count);
        const std::size_t width = only ? 1 : count;
        const std::vector<float> values = sampler.values("SCALAR", width, accessors_);
        for (std::uint32_t i = 0; i < width; ++i) {
            if (!morphed_.emplace(node, only.value_or(i)).second)
                target.refuse("an earlier channel has the weights of node {}", node);
            ValueTrackDesc& track = clip_.value_tracks.emplace_back(sampler.component(values, width, i));
            track.node = node;
            track.index = only.value_or(i);
        }
    }

    void read_events() {
        const JsonView extras = sinew_extras(json_);
        extras.warn_of_other_keys(warnings_, {"events"});
        for (const JsonView& event : extras["events"].items()) {
            event.warn_of_other_keys(warnings_, {"time"});
            const float time = event["time"].number();
            // A time that is typed by hand may be the clip's end, rounded up.
            if (time < 0 || time > end_ + 1e-3F)
                event["time"].refuse("is {}, but the clip lasts from 0 to {}", time, end_);
            clip_.events.push_back({std::string(event["name"].string()), std::min(time, end_)});
        }
    }

    JsonView nodes_;
    JsonView json_;
    std::span<const MorphDesc> morphs_;
    Accessors& accessors_;
    Warnings& warnings_;
    ClipDesc clip_;
    float end_ = 0;
    std::vector<std::pair<JsonView, Sampler>> others_;
    std::set<std::pair<NodeIndex, TrackProperty>> moved_;
    std::set<std::pair<NodeIndex, std::uint32_t>> morphed_;
};

} // namespace

std::vector<MorphDesc> read_morphs(const JsonView& root, Accessors& accessors, Warnings& warnings) {
    const JsonView nodes = root["nodes"];
    const JsonView meshes = root["meshes"];
    std::vector<MorphDesc> morphs;
    for (NodeIndex node = 0; node < nodes.size(); ++node) {
        const JsonView json = nodes[node];
        if (!json["mesh"]) continue;
        or_ignore("its morphing", warnings, [&] {
            const JsonView mesh = meshes[json["mesh"].index_into(meshes)];
            // glTF gives every primitive of a mesh as many targets.
            const std::size_t count = mesh["primitives"][0]["targets"].size();
            if (count == 0) return;
            accessors.budget().spend(json, 64 * count);
            MorphDesc morph{node, std::vector<float>(count)};
            if (const JsonView weights = json["weights"] ? json["weights"] : mesh["weights"])
                weights.numbers(morph.weights);
            morphs.push_back(std::move(morph));
        });
    }
    return morphs;
}

std::vector<float> read_clips(SceneDesc& scene, const JsonView& root, Accessors& accessors, Warnings& warnings) {
    std::vector<float> lengths;
    for (const JsonView& json : root["animations"].items())
        scene.clips.push_back(ClipReader(root, json, scene.morphs, accessors, warnings).read(lengths));
    return lengths;
}

void finish_clips(std::span<ClipDesc> clips, std::span<const float> lengths, Warnings& warnings) {
    for (std::size_t i = 0; i < clips.size(); ++i) {
        last_until(clips[i], lengths[i]);
        if (clips[i].tracks.empty() && clips[i].value_tracks.empty() && !std::exchange(clips[i].events, {}).empty())
            warnings.push_back(text("/animations/{}: none of its channels is played, so its events are ignored", i));
    }
}

} // namespace sinew::gltf
