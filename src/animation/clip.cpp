#include "clip.hpp"

#include <algorithm>

namespace sinew {
namespace {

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
    return {key, key + 1, (time - times[key]) / seconds, seconds};
}

/// sin(share * arc) / arc, within 3e-6 for an arc of up to a quarter turn.
Lanes slerp_weight(float share, Lanes arc_squared) {
    const Lanes x = arc_squared * (share * share);
    return share * (1 + x * (-1.0F / 6 + x * (1.0F / 120 + x * (-1.0F / 5040 + x * (1.0F / 362880)))));
}

template <std::uint32_t Width>
void sample_curve(const Clip::Curve& curve, const Lanes* keys, const Clip::Cursor& at, Lanes* out) {
    std::array<Lanes, Width> value;
    const std::size_t stride = curve.stride();
    const Lanes* from = keys + at.key * stride;
    const Lanes* to = keys + at.next * stride;
    const float t = at.fraction;
    if (curve.interpolation == Interpolation::Step) {
        for (std::uint32_t i = 0; i < Width; ++i) value[i] = from[i];
    } else if (curve.interpolation == Interpolation::CubicSpline) {
        const float rise = t * t * (3 - 2 * t);
        const float leaving = t * (1 - t) * (1 - t) * at.seconds;
        const float arriving = t * t * (t - 1) * at.seconds;
        for (std::uint32_t i = 0; i < Width; ++i) {
            const Lanes start = from[Width + i];
            value[i] = start + (to[Width + i] - start) * rise + from[2 * Width + i] * leaving + to[i] * arriving;
        }
        if constexpr (Width == 4) normalize(value.data());
    } else if constexpr (Width == 4) {
        // With no arc between the keys the value must not waver, or the node would count as moving.
        const Lanes share = select(from[4] == 0, Lanes{}, slerp_weight(t, from[4]));
        const Lanes kept = select(from[4] == 0, TransformBlock::ones, slerp_weight(1 - t, from[4]));
        for (std::uint32_t i = 0; i < Width; ++i) value[i] = from[i] * kept + to[i] * share;
        normalize(value.data());
    } else {
        for (std::uint32_t i = 0; i < Width; ++i) value[i] = from[i] + (to[i] - from[i]) * t;
    }
    for (std::uint32_t i = 0; i < Width; ++i) out[i] = select(curve.lanes, value[i], out[i]);
}

} // namespace

void Clip::sample(float time, std::span<TransformBlock> pose, std::vector<Cursor>& cursors) const {
    if (cursors.size() < timelines.size()) cursors.resize(timelines.size());
    for (std::size_t i = 0; i < timelines.size(); ++i) cursors[i] = locate(timelines[i], time);
    for (const Curve& curve : curves) {
        Lanes* rows = pose[curve.block].rows.data();
        const Cursor& at = cursors[curve.timeline];
        if (curve.property == TrackProperty::Rotation) {
            sample_curve<4>(curve, &keys[curve.first], at, rows + TransformBlock::rotation);
        } else {
            const bool scales = curve.property == TrackProperty::Scale;
            sample_curve<3>(curve, &keys[curve.first], at,
                            rows + (scales ? TransformBlock::scale : TransformBlock::translation));
        }
    }
}

} // namespace sinew
