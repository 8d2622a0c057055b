#include "clip.hpp"

#include <algorithm>

namespace sinew {
namespace {

/// The first terms of sin(t * arc) / sin(arc) - t. Up to Clip::small_arc the rest is under 1e-7. They are the factors
/// of arc^2 and arc^4.
std::array<float, 2> slerp_series(float t) {
    const float second = t * (1 - t * t) * (1.0F / 6);
    return {second, second * (7 - 3 * t * t) * (1.0F / 60)};
}

/// The cubic Hermite basis. A key is three values: in-tangent, value and out-tangent.
struct Hermite {
    Hermite(float t, float seconds)
        : rise(t * t * (3 - 2 * t)), leaving(t * (1 - t) * (1 - t) * seconds), arriving(t * t * (t - 1) * seconds) {}

    float rise;
    float leaving;
    float arriving;
};

/// Before the first key and after the last, that key holds.
Clip::Cursor locate(std::span<const float> times, float time) {
    const auto last = static_cast<std::uint32_t>(times.size() - 1);
    if (time >= times[last]) return {last, last};
    if (time < times[0]) return {};
    // Exporters mostly space keys evenly, and then the first guess is right.
    const float share = (time - times[0]) / (times[last] - times[0]);
    std::uint32_t key = std::min(static_cast<std::uint32_t>(share * static_cast<float>(last)), last - 1);
    if (time < times[key] || time >= times[key + 1]) {
        key = static_cast<std::uint32_t>(std::ranges::upper_bound(times, time) - times.begin() - 1);
    }
    const float seconds = times[key + 1] - times[key];
    const float t = (time - times[key]) / seconds;
    const auto [next2, next4] = slerp_series(t);
    const auto [own2, own4] = slerp_series(1 - t);
    return {key, key + 1, seconds, splat(t), {splat(next2), splat(next4)}, {splat(own2 + next2), splat(own4 + next4)}};
}

/// sin(share * arc) / arc, within 3e-6 for an arc of up to a quarter turn. Slerp divides by sin(arc) instead, but
/// normalising the sum takes out any common factor.
Lanes slerp_weight(float share, Lanes arc_squared) {
    const Lanes x = arc_squared * (share * share);
    return share * (1 + x * (-1.0F / 6 + x * (1.0F / 120 + x * (-1.0F / 5040 + x * (1.0F / 362880)))));
}

template <bool Whole = false, std::size_t Width>
SINEW_INLINE void write(LaneMask lanes, const std::array<Lanes, Width>& value, Lanes* out) {
    if (!Whole && any(~lanes)) {
        for (std::size_t i = 0; i < Width; ++i) out[i] = select(lanes, value[i], out[i]);
    } else {
        for (std::size_t i = 0; i < Width; ++i) out[i] = value[i];
    }
}

template <std::uint32_t Width>
void sample_curve(const Clip::Curve& curve, const Lanes* keys, const Clip::Cursor& at, Lanes* out) {
    std::array<Lanes, Width> value{};
    const std::size_t stride = curve.stride();
    const Lanes* from = keys + at.key * stride;
    const Lanes* to = keys + at.next * stride;
    const float t = at.fraction[0];
    if (curve.interpolation == Interpolation::Step) {
        for (std::uint32_t i = 0; i < Width; ++i) value[i] = from[i];
    } else if (curve.interpolation == Interpolation::CubicSpline) {
        const auto [rise, leaving, arriving] = Hermite(t, at.seconds);
        for (std::uint32_t i = 0; i < Width; ++i) {
            const Lanes start = from[Width + i];
            value[i] = start + (to[Width + i] - start) * rise + from[2 * Width + i] * leaving + to[i] * arriving;
        }
        if constexpr (Width == 4) normalize(value.data());
    } else if constexpr (Width == 4) {
        // With no arc between the keys the value must not waver, or the node would count as moving.
        const Lanes share = select(from[4] == 0, Lanes{}, slerp_weight(t, from[4]));
        const Lanes kept = select(from[4] == 0, splat(1), slerp_weight(1 - t, from[4]));
        for (std::uint32_t i = 0; i < Width; ++i) value[i] = from[i] * kept + to[i] * share;
        normalize(value.data());
    }
    write(curve.lanes, value, out);
}

// Nearly all curves of a baked clip are of these two kinds. They are whole if they have all four lanes.

template <bool Whole = false>
void sample_lerp(LaneMask lanes, const Lanes* keys, const Clip::Cursor& at, Lanes* out) {
    const Lanes* from = keys + std::size_t{at.key} * 3;
    const Lanes* to = keys + std::size_t{at.next} * 3;
    std::array<Lanes, 3> value;
    for (std::size_t i = 0; i < 3; ++i) value[i] = from[i] + (to[i] - from[i]) * at.fraction;
    write<Whole>(lanes, value, out);
}

/// Slerp by the cursor's series, with no division or square root. A key is x, y, z, w and the squared arc.
template <bool Whole = false>
void sample_small_slerp(LaneMask lanes, const Lanes* keys, const Clip::Cursor& at, Lanes* out) {
    const Lanes* from = keys + std::size_t{at.key} * 5;
    const Lanes* to = keys + std::size_t{at.next} * 5;
    const Lanes arc_squared = from[4];
    const Lanes share = at.fraction + (at.lead[0] + at.lead[1] * arc_squared) * arc_squared;
    const Lanes sum = 1 + (at.excess[0] + at.excess[1] * arc_squared) * arc_squared;
    std::array<Lanes, 4> value;
    for (std::size_t i = 0; i < 4; ++i) value[i] = from[i] * sum + (to[i] - from[i]) * share;
    write<Whole>(lanes, value, out);
}

SINEW_INLINE void sample_into(TransformBlock& block, const Clip::Curve& curve, const Lanes* keys,
                              const Clip::Cursor& at) {
    const bool linear = curve.interpolation == Interpolation::Linear;
    if (curve.property == TrackProperty::Rotation) {
        Lanes* out = &block.rows[TransformBlock::rotation];
        linear&& curve.all_arcs_small ? sample_small_slerp(curve.lanes, keys, at, out)
                                      : sample_curve<4>(curve, keys, at, out);
    } else {
        const bool scales = curve.property == TrackProperty::Scale;
        Lanes* out = &block.rows[scales ? TransformBlock::scale : TransformBlock::translation];
        linear ? sample_lerp(curve.lanes, keys, at, out) : sample_curve<3>(curve, keys, at, out);
    }
}

} // namespace

void Clip::sample(float time, std::span<TransformBlock> pose, std::vector<Cursor>& cursors) const {
    if (cursors.size() < timelines.size()) cursors.resize(timelines.size());
    for (std::size_t i = 0; i < timelines.size(); ++i) cursors[i] = locate(timelines[i], time);
    with_best_instructions([&, rows = keys.data(), places = cursors.data()] SINEW_INLINE_LAMBDA {
        Lanes* const out = pose.data()->rows.data();
        for (const Run& run : runs) {
            const Cursor at = places[run.timeline];
            for (const auto [first, row] : run.lerps) sample_lerp<true>(LaneMask{}, rows + first, at, out + row);
            for (const auto [first, row] : run.slerps)
                sample_small_slerp<true>(LaneMask{}, rows + first, at, out + row);
        }
        for (const std::uint32_t index : other_curves) {
            const Curve& curve = curves[index];
            sample_into(pose[curve.block], curve, rows + curve.first, places[curve.timeline]);
        }
    });
}

Transform Clip::sample_slot(float time, Slot slot, const Transform& transform) const {
    TransformBlock block;
    block.set(slot % lane_count, transform);
    for (const Curve& curve : std::ranges::equal_range(curves, slot / lane_count, {}, &Curve::block)) {
        if (curve.lanes[slot % lane_count] != 0)
            sample_into(block, curve, &keys[curve.first], locate(timelines[curve.timeline], time));
    }
    return block.get(slot % lane_count);
}

void Clip::sample_values(float time, std::span<float> values) const {
    for (const auto& [channel, track] : value_curves) {
        const Cursor at = locate(track.times, time);
        const float t = track.interpolation == Interpolation::Step ? 0 : at.fraction[0];
        if (track.interpolation != Interpolation::CubicSpline) {
            values[channel] = track.values[at.key] + (track.values[at.next] - track.values[at.key]) * t;
            continue;
        }
        const float* from = &track.values[std::size_t{3} * at.key];
        const float* to = &track.values[std::size_t{3} * at.next];
        const Hermite basis(t, at.seconds);
        values[channel] = from[1] + (to[1] - from[1]) * basis.rise + from[2] * basis.leaving + to[0] * basis.arriving;
    }
}

} // namespace sinew
