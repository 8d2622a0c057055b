#include <sinew/retargeting.hpp>

#include "clip_length.hpp"
#include "failure.hpp"
#include "instances/asset.hpp"
#include "namesakes.hpp"
#include "resampling.hpp"

#include <algorithm>
#include <utility>

namespace sinew {
namespace retargeting {
namespace {

constexpr std::size_t most_listed_names = 200;

std::string listed(std::span<const std::string> names) {
    std::string list;
    for (const std::string& name : names.first(std::min(names.size(), most_listed_names)))
        list += text("{}{:?}", list.empty() ? "" : ", ", name);
    return names.size() > most_listed_names ? text("{} and {} more", list, names.size() - most_listed_names) : list;
}

Result<Rig> rig_of(const SceneDesc& desc, std::string_view which, std::string_view hint) {
    Result<Rig> rig = Rig::create(desc, hint);
    if (!rig) return within(text("the {}", which), rig.error());
    return rig;
}

Result<std::vector<ClipDesc>> chosen_clips(const SceneDesc& source, const RetargetOptions& options) {
    if (!options.clips) {
        if (source.clips.empty()) return bad_argument("the source has no clips");
        return source.clips;
    }
    std::vector<ClipDesc> clips;
    for (const std::string& name : *options.clips) {
        const auto found = std::ranges::find(source.clips, name, &ClipDesc::name);
        if (found != source.clips.end()) {
            clips.push_back(*found);
            continue;
        }
        std::vector<std::string> names;
        names.reserve(source.clips.size());
        for (const ClipDesc& clip : source.clips) names.push_back(clip.name);
        return fail(ErrorCode::NotFound, "the source has no clip {:?}; it has {}", name,
                    names.empty() ? "none" : listed(names));
    }
    return clips;
}

/// Sets the pairs and the warnings. `sources` is by node of the target.
void report(const Rig& source, const Rig& target, std::span<const Bone> sources, const Overrides& overrides,
            RetargetedClips& result) {
    const std::vector<std::string> their_labels = source.labels();
    const std::vector<std::string> our_labels = target.labels();
    std::vector<bool> is_followed(source.nodes.size());
    std::vector<std::string> idle;
    for (const NodeIndex bone : target.bones) {
        if (sources[bone]) {
            is_followed[*sources[bone]] = true;
            result.bones.push_back({their_labels[*sources[bone]], our_labels[bone]});
        } else if (overrides.contains(bone)) {
            result.bones.push_back({"", our_labels[bone]});
        } else {
            idle.push_back(our_labels[bone]);
        }
    }
    std::vector<std::string> unused;
    for (const NodeIndex bone : source.bones) {
        if (!is_followed[bone]) unused.push_back(their_labels[bone]);
    }
    if (!idle.empty())
        result.warnings.push_back(
            text("these bones of the target have no match, so the clips leave them still: {}", listed(idle)));
    if (!unused.empty()) result.warnings.push_back(text("these bones of the source have no match: {}", listed(unused)));
    for (const Rig* rig : {&source, &target}) {
        if (rig->figure_count < 2) continue;
        result.warnings.push_back(text("the {} has {} figures, and the one with {} is used; for another, start a bone "
                                       "map with one of its bones",
                                       rig == &source ? "source" : "target", rig->figure_count,
                                       node_label(rig->desc->nodes, rig->bones.front())));
    }
}

/// For an identical skeleton. Empty if the clip moves nothing of the figure.
std::vector<TrackDesc> renumbered(const ClipDesc& clip, std::span<const Bone> targets) {
    std::vector<TrackDesc> tracks;
    for (const TrackDesc& track : clip.tracks) {
        if (targets[track.node]) tracks.emplace_back(track).node = *targets[track.node];
    }
    return tracks;
}

/// Morph targets, bodies and joints are the source's own.
void drop_value_tracks(RetargetedClips& result) {
    std::vector<std::string> names;
    for (ClipDesc& clip : result.clips) {
        if (!std::exchange(clip.value_tracks, {}).empty()) names.push_back(clip.name);
    }
    if (names.empty()) return;
    result.warnings.push_back(text(
        "only bones are retargeted, so these clips lose their tracks for morph weights or physics: {}", listed(names)));
}

Result<RetargetedClips> retarget(const SceneDesc& from, const SceneDesc& to, const RetargetOptions& options) {
    const BonePair first = options.bones.empty() ? BonePair{} : options.bones.front();
    SINEW_LET(source, rig_of(from, "source", first.source));
    SINEW_LET(target, rig_of(to, "target", first.target));
    SINEW_LET(overrides, resolve_overrides(source, target, options.bones));
    SINEW_LET(clips, chosen_clips(from, options));
    SceneDesc playable{.nodes = from.nodes};
    for (const ClipDesc& clip : clips) playable.clips.push_back({.name = clip.name, .tracks = clip.tracks});
    const Result<Asset> asset = Asset::create(playable);
    if (!asset) return within("the source", asset.error());

    std::vector<float> lengths;
    for (const ClipDesc& clip : clips) {
        const Result<float> length = length_of(clip);
        if (!length) return within(text("the clip {:?}", clip.name), length.error());
        lengths.push_back(*length);
    }

    RetargetedClips result{.clips = std::move(clips)};
    std::vector<Bone> sources = find_namesakes(source, target);
    const auto changes_nothing = [&](const auto& pair) { return sources[pair.first] == pair.second; };
    if (std::ranges::all_of(overrides, changes_nothing) && are_identical(source, target, sources)) {
        std::vector<Bone> targets(from.nodes.size());
        for (const NodeIndex node : target.order) {
            if (sources[node]) targets[*sources[node]] = node;
        }
        for (ClipDesc& clip : result.clips) clip.tracks = renumbered(clip, targets);
    } else {
        borrow_bind_pose(source, target, sources);
        SINEW_LET(map, map_bones(source, target, overrides));
        std::ranges::fill(sources, std::nullopt);
        for (const Link& link : map.links) sources[link.target] = link.source;
        Resampler resampler(source, target, map, asset->skeleton);
        for (std::size_t i = 0; i < result.clips.size(); ++i) {
            ClipDesc& clip = result.clips[i];
            Result<std::vector<TrackDesc>> tracks = resampler.tracks(clip, asset->clips[i]);
            if (!tracks) return within(text("the clip {:?}", clip.name), tracks.error());
            clip.tracks = std::move(*tracks);
        }
    }
    for (std::size_t i = 0; i < result.clips.size(); ++i) {
        ClipDesc& clip = result.clips[i];
        hold_until(lengths[i], target, clip.tracks);
        // Clips without a name would all get the same one, and replace each other.
        if (!clip.name.empty()) clip.name.insert(0, options.prefix);
    }
    report(source, target, sources, overrides, result);
    drop_value_tracks(result);
    return result;
}

} // namespace
} // namespace retargeting

Result<RetargetedClips> retarget_clips(const SceneDesc& source, const SceneDesc& target,
                                       const RetargetOptions& options) {
    return named("retarget_clips", retargeting::retarget(source, target, options));
}

std::optional<std::string> add_clips(SceneDesc& scene, std::span<const ClipDesc> clips) {
    // A copy, as they may be the scene's own.
    std::vector<ClipDesc> added(clips.begin(), clips.end());
    std::vector<std::string> replaced;
    for (ClipDesc& clip : added) {
        const auto old = std::ranges::find(scene.clips, clip.name, &ClipDesc::name);
        if (clip.name.empty() || old == scene.clips.end()) {
            scene.clips.push_back(std::move(clip));
        } else {
            replaced.push_back(clip.name);
            *old = std::move(clip);
        }
    }
    if (replaced.empty()) return std::nullopt;
    return text("these clips take the place of those with their names, which a prefix would keep: {}",
                retargeting::listed(replaced));
}

} // namespace sinew
