#include "checks.hpp"
#include "clip.hpp"
#include "maths.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace sinew {
namespace {

/// A track's keys, once their number is known to be right.
struct Keys {
    explicit Keys(const TrackDesc& desc)
        : track(desc), width(desc.property == TrackProperty::Rotation ? 4 : 3),
          cubic(desc.interpolation == Interpolation::CubicSpline), stride(cubic ? 3 * width : width) {}

    [[nodiscard]] std::size_t count() const { return track.times.size(); }
    [[nodiscard]] glm::vec4 value(std::size_t key) const {
        const float* v = &track.values[key * stride + (cubic ? width : 0)];
        return {v[0], v[1], v[2], width == 4 ? v[3] : 0};
    }
    [[nodiscard]] glm::quat rotation(std::size_t key) const {
        const glm::vec4 v = value(key);
        return glm::quat::wxyz(v.w, v.x, v.y, v.z);
    }

    [[nodiscard]] bool constant() const {
        for (std::size_t key = 1; key < count(); ++key) {
            if (cubic || value(key) != value(0)) return false;
        }
        return true;
    }

    /// The tolerances let an exporter's rounding pass as a seamless loop: 0.1 mm in a metre, and about 0.1 degrees.
    [[nodiscard]] bool ends_where_it_starts() const {
        if (width == 3) {
            return glm::distance(value(0), value(count() - 1)) <= 1e-4F * std::max(1.0F, glm::length(value(0)));
        }
        const glm::quat turn = normalized(rotation(count() - 1)) * glm::conjugate(normalized(rotation(0)));
        return is_within({turn.x, turn.y, turn.z}, 1e-3F);
    }

    const TrackDesc& track;
    std::size_t width;
    bool cubic;
    std::size_t stride;
};

/// For either kind of track, with `width` numbers to a value.
Result<> check_keys(const auto& track, std::size_t width, std::size_t node_count) {
    if (track.node >= node_count) return bad_argument("its node is {}, but there are {} nodes", track.node, node_count);
    SINEW_TRY(check_enum("interpolation", track.interpolation, Interpolation::CubicSpline));
    const std::size_t count = track.times.size();
    const std::size_t stride = track.interpolation == Interpolation::CubicSpline ? 3 * width : width;
    if (count == 0) return bad_argument("it has no keys");
    if (track.values.size() != count * stride)
        return bad_argument("it has {} numbers for {} keys, but needs {} for each", track.values.size(), count, stride);
    for (const float value : track.values) SINEW_TRY(check_finite("a value", value));
    for (std::size_t key = 0; key < count; ++key) {
        SINEW_TRY(check_not_negative("a time", track.times[key]));
        if (key > 0 && track.times[key] < track.times[key - 1]) {
            return bad_argument("key {} is at {} s, before the one ahead of it at {} s", key, track.times[key],
                                track.times[key - 1]);
        }
    }
    return {};
}

Result<> check_track(const TrackDesc& track, std::size_t node_count) {
    SINEW_TRY(check_enum("property", track.property, TrackProperty::Scale));
    const Keys keys(track);
    SINEW_TRY(check_keys(track, keys.width, node_count));
    for (std::size_t key = 0; key < keys.count() && keys.width == 4; ++key)
        SINEW_TRY(check_rotation("a rotation", keys.rotation(key)));
    return {};
}

Result<> add_value_curves(Clip& clip, const ClipDesc& desc, std::size_t node_count, std::span<const Channel> channels) {
    std::set<Channel> seen;
    for (const ValueTrackDesc& track : desc.value_tracks) {
        const std::size_t place = seen.size();
        if (const Result<> checked = check_keys(track, 1, node_count); !checked)
            return within(text("value_tracks[{}]", place), checked.error());
        if (!seen.insert(Channel::of(track)).second)
            return bad_argument("value_tracks[{}]: an earlier track has the same number of node {}", place, track.node);
        const auto channel = std::ranges::lower_bound(channels, Channel::of(track)) - channels.begin();
        clip.value_curves.push_back({static_cast<std::uint32_t>(channel), track});
        clip.duration = std::max(clip.duration, track.times.back());
    }
    return {};
}

Result<> add_events(Clip& clip, const ClipDesc& desc) {
    for (const auto& [name, time] : desc.events) {
        if (clip.duration == 0) return bad_argument("it has the event {:?} but no length; give it a later key", name);
        // An exporter may round the last key otherwise than the event.
        if (!(time >= 0 && time <= clip.duration + 1e-3F))
            return bad_argument("its event {:?} is at {} s, but it lasts from 0 to {} s", name, time, clip.duration);
        clip.events.push_back({name, std::min(time, clip.duration)});
    }
    std::ranges::stable_sort(clip.events, {}, &ClipEventDesc::time);
    return {};
}

void add_first_pose(Clip& clip, const Skeleton& skeleton) {
    for (const std::uint32_t block : clip.blocks) {
        TransformBlock& pose = clip.first_pose.emplace_back(skeleton.rest[block]);
        for (std::uint32_t lane = 0; lane < lane_count; ++lane)
            pose.set(lane, clip.sample_slot(0, block * lane_count + lane, pose.get(lane)));
    }
}

/// Writes one track's keys into its lane of a curve.
void fill_lane(const Keys& keys, Clip::Curve& curve, std::size_t count, std::uint32_t lane, Lanes* rows) {
    glm::quat before = no_rotation;
    for (std::size_t key = 0; key < count; ++key, rows += curve.stride()) {
        if (curve.interpolation == Interpolation::CubicSpline) {
            for (std::size_t i = 0; i < keys.stride; ++i) rows[i][lane] = keys.track.values[key * keys.stride + i];
            continue;
        }
        if (keys.width == 3) {
            for (int i = 0; i < 3; ++i) rows[i][lane] = keys.value(key)[i];
            continue;
        }
        glm::quat rotation = normalized(keys.rotation(key));
        if (key > 0 && curve.interpolation == Interpolation::Linear) {
            // q and -q are one rotation. Choosing the nearer here spares sampling the test for the shorter way.
            if (glm::dot(before, rotation) < 0) rotation = -rotation;
            const glm::vec3 arc = rotation_vector(rotation * glm::conjugate(before)) / 2.0F;
            // The row before a key's first is the last of the key ahead of it.
            rows[-1][lane] = rotation == before ? 0 : glm::dot(arc, arc);
            curve.all_arcs_small &= glm::length(arc) <= Clip::small_arc;
        }
        for (int i = 0; i < 4; ++i) rows[i][lane] = rotation[i];
        before = rotation;
    }
}

/// Disjoint ranges that cover those slots and all below them.
std::vector<SlotRange> outermost_subtrees(const std::set<Slot>& slots, const Skeleton& skeleton) {
    std::vector<SlotRange> ranges;
    for (const Slot slot : slots) {
        if (ranges.empty() || slot >= ranges.back().end) ranges.push_back(skeleton.subtree(slot));
    }
    return ranges;
}

Result<> check_tracks(const ClipDesc& desc, std::size_t node_count) {
    std::set<std::pair<NodeIndex, TrackProperty>> seen;
    for (std::size_t i = 0; i < desc.tracks.size(); ++i) {
        const TrackDesc& track = desc.tracks[i];
        if (const Result<> checked = check_track(track, node_count); !checked) {
            return within(text("tracks[{}]", i), checked.error());
        }
        if (!seen.emplace(track.node, track.property).second) {
            return bad_argument("tracks[{}]: an earlier track has the same property of node {}", i, track.node);
        }
    }
    return {};
}

/// Groups the tracks into curves. A constant track becomes a single key.
void add_curves(Clip& clip, const ClipDesc& desc, const Skeleton& skeleton) {
    std::map<std::vector<float>, std::uint32_t> timelines;
    std::map<std::tuple<std::uint32_t, TrackProperty, Interpolation, std::uint32_t>, std::vector<Keys>> groups;
    const std::vector<float> one_key{0};
    for (const TrackDesc& track : desc.tracks) {
        const Keys keys(track);
        const bool constant = keys.constant();
        const auto [timeline, is_new] = timelines.try_emplace(constant ? one_key : track.times, timelines.size());
        if (is_new) clip.timelines.push_back(timeline->first);
        const Interpolation interpolation = constant ? Interpolation::Step : track.interpolation;
        groups[{skeleton.slots[track.node] / lane_count, track.property, interpolation, timeline->second}].push_back(
            keys);
    }
    for (const auto& [group, tracks] : groups) {
        const auto [block, property, interpolation, timeline] = group;
        Clip::Curve curve{{}, block, timeline, static_cast<std::uint32_t>(clip.keys.size()), property, interpolation};
        const std::size_t count = clip.timelines[timeline].size();
        clip.keys.resize(clip.keys.size() + count * curve.stride());
        for (const Keys& keys : tracks) {
            const std::uint32_t lane = skeleton.slots[keys.track.node] % lane_count;
            curve.lanes.set(lane, true);
            fill_lane(keys, curve, count, lane, &clip.keys[curve.first]);
        }
        clip.curves.push_back(curve);
        if (clip.blocks.empty() || clip.blocks.back() != block) clip.blocks.push_back(block);
    }
}

void add_runs(Clip& clip) {
    std::map<std::uint32_t, Clip::Run> runs;
    for (std::uint32_t index = 0; index < clip.curves.size(); ++index) {
        const Clip::Curve& curve = clip.curves[index];
        if (any(~curve.lanes) || curve.interpolation != Interpolation::Linear || !curve.all_arcs_small) {
            clip.other_curves.push_back(index);
            continue;
        }
        constexpr std::array rows{TransformBlock::translation, TransformBlock::rotation, TransformBlock::scale};
        constexpr std::uint32_t rows_in_a_block = sizeof(TransformBlock) / sizeof(Lanes);
        Clip::Run& run = runs.try_emplace(curve.timeline, curve.timeline).first->second;
        (curve.width() == 4 ? run.slerps : run.lerps)
            .push_back({curve.first, curve.block * rows_in_a_block + rows[std::to_underlying(curve.property)]});
    }
    for (auto& [timeline, run] : runs) clip.runs.push_back(std::move(run));
}

} // namespace

Result<Clip> Clip::create(const ClipDesc& desc, const Skeleton& skeleton, std::span<const Channel> channels) {
    SINEW_TRY(check_tracks(desc, skeleton.slots.size()));
    Clip clip;
    clip.name = desc.name;
    add_curves(clip, desc, skeleton);
    add_runs(clip);

    std::set<Slot> moved;
    std::set<Slot> placed;
    std::set<Slot> scaled;
    std::set<Slot> jumping;
    for (const TrackDesc& track : desc.tracks) {
        const Slot slot = skeleton.slots[track.node];
        clip.duration = std::max(clip.duration, track.times.back());
        moved.insert(slot);
        (track.property == TrackProperty::Scale ? scaled : placed).insert(slot);
        if (!Keys(track).ends_where_it_starts()) jumping.insert(slot);
    }
    clip.placed.assign(placed.begin(), placed.end());
    clip.scaled.assign(scaled.begin(), scaled.end());
    clip.jumping.assign(jumping.begin(), jumping.end());
    clip.subtrees = outermost_subtrees(moved, skeleton);
    clip.seams = outermost_subtrees(jumping, skeleton);
    add_first_pose(clip, skeleton);
    SINEW_TRY(add_value_curves(clip, desc, skeleton.slots.size(), channels));
    std::ranges::sort(clip.value_curves, {}, &ValueCurve::channel);
    SINEW_TRY(add_events(clip, desc));
    return clip;
}

} // namespace sinew
