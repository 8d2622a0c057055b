#pragma once

#include "buffers/accessors.hpp"

#include <sinew/animation.hpp>

#include <optional>
#include <span>
#include <string_view>
#include <vector>

// What all channels of an animation have: keys, and with KHR_animation_pointer a JSON pointer to what they set.

namespace sinew::gltf {

struct Sampler {
    Sampler(const JsonView& animation, const JsonView& channel, Accessors& accessors);

    [[nodiscard]] Interpolation interpolation() const;
    /// Refuses any other count than `width` numbers for each key, and for a cubic spline for each tangent.
    [[nodiscard]] std::vector<float> values(std::string_view type, std::size_t width, Accessors& accessors) const;
    /// One of the `width` numbers that each key has in `values`, times `factor`.
    [[nodiscard]] ValueTrackDesc component(std::span<const float> values, std::size_t width, std::uint32_t index,
                                           float factor = 1) const;

    JsonView json;
    std::vector<float> times;
};

/// A path into the file, such as /nodes/3/rotation, from which steps are taken one by one.
class Pointer {
public:
    /// The channel's own, or the one that its node and path amount to. Empty if it has neither.
    explicit Pointer(const JsonView& channel);

    [[nodiscard]] const std::string& whole() const { return whole_; }
    /// Whether it is from KHR_animation_pointer.
    [[nodiscard]] bool is_explicit() const { return is_explicit_; }
    [[nodiscard]] bool is_done() const { return at_ == whole_.size(); }
    /// What is left, without its first slash.
    [[nodiscard]] std::string_view rest() const;
    /// Takes those steps if they come next.
    bool take(std::string_view steps);
    std::optional<std::uint32_t> take_index();

private:
    std::string whole_;
    std::size_t at_ = 0;
    bool is_explicit_ = false;
};

/// A simulation can do without what `read` reads, so a fault in it becomes a warning.
void or_ignore(std::string_view what, Warnings& warnings, auto read) {
    try {
        read();
    } catch (const Fault& fault) {
        warnings.push_back(text("{}; {} is ignored", fault.message, what));
    }
}

} // namespace sinew::gltf
