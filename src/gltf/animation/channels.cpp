#include "channels.hpp"

#include <algorithm>
#include <charconv>

namespace sinew::gltf {

Sampler::Sampler(const JsonView& animation, const JsonView& channel, Accessors& accessors) {
    const JsonView samplers = animation["samplers"];
    json = samplers[channel["sampler"].index_into(samplers)];
    const JsonView input = json["input"];
    times = accessors.floats(input, "SCALAR");
    if (times.empty()) input.refuse("has no keys");
    if (times[0] < 0 || !std::ranges::is_sorted(times)) input.refuse("its times must rise from 0 or later");
}

Interpolation Sampler::interpolation() const {
    const JsonView given = json["interpolation"];
    const std::string_view word = given ? given.string() : "LINEAR";
    if (word == "LINEAR") return Interpolation::Linear;
    if (word == "STEP") return Interpolation::Step;
    if (word == "CUBICSPLINE") return Interpolation::CubicSpline;
    given.refuse("is {:?}, but must be LINEAR, STEP or CUBICSPLINE", word);
}

std::vector<float> Sampler::values(std::string_view type, std::size_t width, Accessors& accessors) const {
    const std::size_t needed = times.size() * (interpolation() == Interpolation::CubicSpline ? 3 : 1);
    std::vector<float> all = accessors.floats(json["output"], type);
    if (all.size() == needed * width) return all;
    const std::size_t in_each = type == "SCALAR" ? 1 : width;
    json["output"].refuse("has {} values, but {} keys need {}", all.size() / in_each, times.size(),
                          needed * width / in_each);
}

ValueTrackDesc Sampler::component(std::span<const float> values, std::size_t width, std::uint32_t index,
                                  float factor) const {
    ValueTrackDesc track{.times = times, .interpolation = interpolation(), .index = index};
    for (std::size_t at = index; at < values.size(); at += width) track.values.push_back(values[at] * factor);
    return track;
}

Pointer::Pointer(const JsonView& channel) {
    const JsonView target = channel["target"];
    const std::string_view path = target["path"].string();
    const JsonView pointer = target.extension("KHR_animation_pointer")["pointer"];
    is_explicit_ = path == "pointer" && pointer.is_string();
    if (is_explicit_) {
        whole_ = pointer.string();
    } else if (target["node"]) {
        whole_ = text("/nodes/{}/{}", target["node"].whole(), path);
    }
}

std::string_view Pointer::rest() const {
    return is_done() || whole_[at_] != '/' ? std::string_view() : std::string_view(whole_).substr(at_ + 1);
}

bool Pointer::take(std::string_view steps) {
    const std::string_view left = rest();
    if (!left.starts_with(steps) || (left.size() > steps.size() && left[steps.size()] != '/')) return false;
    at_ += 1 + steps.size();
    return true;
}

std::optional<std::uint32_t> Pointer::take_index() {
    const std::string_view left = rest();
    std::uint32_t index = 0;
    const auto [end, error] = std::from_chars(left.data(), left.data() + left.size(), index);
    if (error != std::errc() || !take(left.substr(0, static_cast<std::size_t>(end - left.data())))) return std::nullopt;
    return index;
}

} // namespace sinew::gltf
