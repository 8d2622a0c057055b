#pragma once

#include "joints/joint_model.hpp"

#include <sinew/backend.hpp>

#include <array>
#include <optional>

namespace sinew {

struct WorldCore;

/// Reads the axes of one joint, while its world does not change. An axis must have been resolved.
class JointGauge {
public:
    JointGauge(const WorldCore& core, std::uint32_t joint);

    [[nodiscard]] float position(JointAxis axis) { return measure(axis).value; }
    [[nodiscard]] float velocity(JointAxis axis);
    /// The generalised force: times the axis's velocity, it is the power that the joint puts in there.
    [[nodiscard]] float load(JointAxis axis);

private:
    const Measure& measure(JointAxis axis);

    const WorldCore& core_;
    backend::Joint joint_;
    backend::JointState state_;
    Pose a_;
    Pose b_;
    std::array<std::optional<Measure>, joint_axis_count> measures_;
};

} // namespace sinew
