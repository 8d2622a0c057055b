#pragma once

#include "clips/clip.hpp"

#include <sinew/scene.hpp>

// The numbers of an asset that clips can set: every morph weight, and those properties of bodies and joints for which
// some clip has a track.

namespace sinew {

struct Channels {
    /// Fails for a track or a morph that names something that is not there.
    static Result<Channels> create(const SceneDesc& desc);

    /// The first and the end of the node's own, or with a property of only those.
    [[nodiscard]] std::pair<std::size_t, std::size_t> of(NodeIndex node) const;
    [[nodiscard]] std::pair<std::size_t, std::size_t> of(NodeIndex node, ValueProperty property) const;

    std::vector<Channel> list; ///< In order.
    std::vector<float> at_rest;
    std::vector<std::uint32_t> joints; ///< By channel, for those of joints: a place in SceneDesc::joints.
    bool has_physics = false;
};

inline bool is_of_limit(ValueProperty property) {
    return property >= ValueProperty::LimitMin && property <= ValueProperty::LimitDamping;
}

inline bool is_of_motor(ValueProperty property) {
    return property >= ValueProperty::MotorPosition;
}

// Where each of those is kept.
float& number_in(Limit& limit, ValueProperty property);
float& number_in(Motor& motor, ValueProperty property);
float& number_in(Material& material, ValueProperty property);

/// What acts on that axis, or nothing.
AxisControl control_on(JointType type, std::span<const AxisControl> controls, JointAxis axis);

} // namespace sinew
