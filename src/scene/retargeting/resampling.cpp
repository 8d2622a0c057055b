#include "resampling.hpp"

#include "clips/clip.hpp"
#include "failure.hpp"
#include "maths.hpp"

#include <algorithm>

namespace sinew::retargeting {
namespace {

/// Seconds. Between keys that are farther apart, a foot would sink or leave its leg.
constexpr double longest_gap = 1.0 / 29;
/// So that the work follows the number of keys, however late they are.
constexpr double most_parts_of_gap = 256;
/// Seconds. A jump becomes a ramp this long, and keys that are under half of it apart become one.
constexpr float jump_time = 1e-3F;

bool jumps_at(const TrackDesc& track, std::size_t key) {
    if (track.times[key] == track.times[key - 1]) return true;
    if (track.interpolation != Interpolation::Step) return false;
    const std::size_t width = track.values.size() / track.times.size();
    const std::span values(track.values);
    return !std::ranges::equal(values.subspan(key * width, width), values.subspan((key - 1) * width, width));
}

std::vector<float> sample_times(const ClipDesc& desc) {
    std::vector<float> keys{0};
    for (const TrackDesc& track : desc.tracks) {
        keys.insert(keys.end(), track.times.begin(), track.times.end());
        for (std::size_t key = 1; key < track.times.size(); ++key) {
            if (jumps_at(track, key)) keys.push_back(std::max(0.0F, track.times[key] - jump_time));
        }
    }
    std::ranges::sort(keys);
    std::vector<float> times{0};
    for (const float key : keys) {
        const float last = times.back();
        if (key - last < jump_time / 2 && key != keys.back()) continue;
        const auto parts = static_cast<int>(std::min(std::ceil((key - last) / longest_gap), most_parts_of_gap));
        for (int part = 1; part <= parts; ++part) {
            const float time = part == parts ? key : last + (key - last) * static_cast<float>(1.0 * part / parts);
            if (time > times.back()) times.push_back(time);
        }
    }
    return times;
}

glm::vec4 value_of(const Transform& local, TrackProperty property) {
    if (property == TrackProperty::Translation) return {local.translation, 0};
    if (property == TrackProperty::Scale) return {local.scale, 0};
    const glm::quat turn = normalized(local.rotation);
    return {turn.x, turn.y, turn.z, turn.w};
}

/// One property of one bone, as it is sampled.
struct Channel {
    NodeIndex node;
    TrackProperty property;
    glm::vec4 rest;
    float tolerance;
    bool is_wanted; ///< Even if it stays at rest, so that it covers lower layers as the source's track does.
    std::vector<glm::vec4> values{};

    void add(const Transform& local) {
        const glm::vec4 value = value_of(local, property);
        const glm::vec4 before = values.empty() ? rest : values.back();
        values.push_back(property == TrackProperty::Rotation && glm::dot(value, before) < 0 ? -value : value);
    }
    [[nodiscard]] bool stays_at(glm::vec4 value) const {
        return std::ranges::all_of(values, [&](glm::vec4 other) { return glm::distance(value, other) <= tolerance; });
    }
    [[nodiscard]] TrackDesc track(std::span<const float> times) const {
        TrackDesc result{.node = node, .property = property};
        // A constant keeps the last key, for the clip's length.
        const std::size_t stride = stays_at(values.front()) ? std::max<std::size_t>(times.size() - 1, 1) : 1;
        for (std::size_t key = 0; key < times.size(); key += stride) {
            result.times.push_back(times[key]);
            const glm::vec4 value = values[stride > 1 ? 0 : key];
            for (int i = 0; i < (property == TrackProperty::Rotation ? 4 : 3); ++i) result.values.push_back(value[i]);
        }
        return result;
    }
};

std::vector<Channel> channels_of(const Rig& target, const std::vector<bool>& is_keyed) {
    const double size = target.size();
    std::vector<Channel> channels;
    for (const NodeIndex bone : target.bones) {
        const Transform& rest = target.desc->nodes[bone].local;
        const double unit = glm::length(glm::dvec3(target.parent_matrix(bone, target.world)[0]));
        const auto add = [&](TrackProperty property, double tolerance, bool is_wanted) {
            channels.push_back({bone, property, value_of(rest, property), static_cast<float>(tolerance), is_wanted});
        };
        add(TrackProperty::Translation, unit > 0 ? 1e-5 * size / unit : 0, false);
        add(TrackProperty::Rotation, 1e-5, is_keyed[bone]);
        add(TrackProperty::Scale, 1e-4 * glm::length(rest.scale), false);
    }
    return channels;
}

} // namespace

Result<std::vector<TrackDesc>> Resampler::tracks(const ClipDesc& desc, const Clip& clip) {
    std::vector<bool> has_track(source_.nodes.size());
    for (const TrackDesc& track : desc.tracks) has_track[track.node] = true;
    std::vector<bool> is_keyed(target_.nodes.size());
    for (const Link& link : map_.links) is_keyed[link.target] = link.source && has_track[*link.source];
    std::vector<Channel> channels = channels_of(target_, is_keyed);

    const std::vector<float> times = sample_times(desc);
    std::vector<TransformBlock> blocks = skeleton_.rest;
    std::vector<Clip::Cursor> cursors;
    std::vector<Transform> pose(source_.nodes.size());
    for (const float time : times) {
        clip.sample(time, blocks, cursors);
        for (const NodeIndex node : source_.order) {
            const Slot slot = skeleton_.slots[node];
            pose[node] = blocks[slot / lane_count].get(slot % lane_count);
        }
        const std::span<const Transform> locals = transfer_(pose);
        for (Channel& channel : channels) {
            channel.add(locals[channel.node]);
            if (std::isfinite(glm::length(channel.values.back()))) continue;
            return bad_argument("at {} s it gives {} no finite pose; look for a huge key or a scale of 0", time,
                                node_label(target_.desc->nodes, channel.node));
        }
    }

    std::vector<TrackDesc> tracks;
    for (const Channel& channel : channels) {
        if (channel.is_wanted || !channel.stays_at(channel.rest)) tracks.push_back(channel.track(times));
    }
    return tracks;
}

} // namespace sinew::retargeting
