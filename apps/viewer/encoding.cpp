#include "encoding.hpp"

#include <glm/ext/quaternion_geometric.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <ranges>
#include <utility>

namespace sinew::viewer {
namespace {

static_assert(std::endian::native == std::endian::little, "the page reads floats as little-endian");

template <class Number>
void append_bits(std::string& data, Number value) {
    data.append(reinterpret_cast<const char*>(&value), sizeof value);
}

} // namespace

Bytes& Bytes::count(std::uint64_t value) {
    for (; value >= 0x80; value >>= 7) data_ += static_cast<char>(value | 0x80);
    data_ += static_cast<char>(value);
    return *this;
}

Bytes& Bytes::integer(std::int64_t value) {
    return count(static_cast<std::uint64_t>(value < 0 ? -2 * value - 1 : 2 * value));
}

Bytes& Bytes::number(float value) {
    append_bits(data_, value);
    return *this;
}

Bytes& Bytes::precise(double value) {
    append_bits(data_, value);
    return *this;
}

Bytes& Bytes::vector(glm::vec3 value) {
    return number(value.x).number(value.y).number(value.z);
}

Bytes& Bytes::pose(const Pose& value) {
    const glm::quat q = value.rotation;
    return vector(value.position).vector({q.x, q.y, q.z}).number(q.w);
}

Bytes& Bytes::text(std::string_view value) {
    count(value.size());
    data_ += value;
    return *this;
}

Bytes& Bytes::append(const Bytes& other) {
    data_ += other.data_;
    return *this;
}

std::uint32_t Table::index_of(const Bytes& item) {
    const auto [entry, is_new] = indices_.try_emplace(item.data(), items_.size());
    if (is_new) items_.add().append(item);
    return entry->second;
}

void History::set(std::uint32_t frame, Bytes value) {
    if (value == last_) return;
    changes_.add().count(frame - std::exchange(last_frame_, frame)).text(value.data());
    last_ = std::move(value);
}

void Track::set(std::uint32_t frame, std::span<const float> values, std::span<const float> steps) {
    if (channels_.empty()) {
        for (std::size_t i = 0; i < values.size(); ++i) channels_.push_back({values[i], steps[i]});
    }
    const auto level_of = [&](std::size_t i) -> std::int64_t {
        // Low enough that JavaScript's numbers hold every sum exactly.
        constexpr double highest = 0x1p48;
        const double level = (double{values[i]} - channels_[i].first) / channels_[i].step;
        return std::isnan(level) ? 0 : std::llround(std::clamp(level, -highest, highest));
    };
    const auto is_as_before = [&](std::size_t i) { return level_of(i) == channels_[i].level; };
    if (samples_.size() > 0 && std::ranges::all_of(std::views::iota(0UZ, values.size()), is_as_before)) return;

    // Second differences, which are 0 at a steady speed and constant in free fall.
    Bytes& sample = samples_.add().count(frame - std::exchange(last_frame_, frame));
    for (std::size_t i = 0; i < values.size(); ++i) {
        Channel& channel = channels_[i];
        const std::int64_t slope = level_of(i) - channel.level;
        sample.integer(slope - std::exchange(channel.slope, slope));
        channel.level += slope;
    }
}

glm::quat Track::continuing(glm::quat rotation) {
    last_rotation_ = glm::dot(rotation, last_rotation_) < 0 ? -rotation : rotation;
    return last_rotation_;
}

void Track::write(Bytes& out) const {
    out.count(channels_.size());
    for (const Channel& channel : channels_) out.number(channel.first).number(channel.step);
    samples_.write(out);
}

} // namespace sinew::viewer
