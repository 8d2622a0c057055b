#pragma once

#include "characters/character_model.hpp"
#include "convert.hpp"

// Heights and level parts, for a character whose up is any direction.

namespace sinew::geometry {

/// With up at +Y, each of these only picks components, and so rounds nothing.
class Upright {
public:
    explicit Upright(glm::vec3 up)
        : axis_(to_jolt(up)), is_y_(up == default_up), tilt_(is_y_ ? JPH::Quat::sIdentity() : to_jolt(tilt_to(up))) {}

    [[nodiscard]] JPH::Vec3 axis() const { return axis_; }
    /// Takes +Y to the axis.
    [[nodiscard]] JPH::Quat tilt() const { return tilt_; }

    [[nodiscard]] float height(JPH::Vec3Arg v) const { return is_y_ ? v.GetY() : v.Dot(axis_); }
    /// The vector that goes that far straight up.
    [[nodiscard]] JPH::Vec3 times(float height) const { return is_y_ ? JPH::Vec3(0, height, 0) : axis_ * height; }
    [[nodiscard]] JPH::Vec3 with_height(JPH::Vec3Arg v, float height) const {
        return is_y_ ? JPH::Vec3(v.GetX(), height, v.GetZ()) : v + axis_ * (height - v.Dot(axis_));
    }
    [[nodiscard]] JPH::Vec3 level(JPH::Vec3Arg v) const { return with_height(v, 0); }

private:
    JPH::Vec3 axis_;
    bool is_y_;
    JPH::Quat tilt_;
};

} // namespace sinew::geometry
