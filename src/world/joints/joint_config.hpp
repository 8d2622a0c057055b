#pragma once

#include "encoding/byte_writer.hpp"

#include <sinew/joint.hpp>

namespace sinew {

/// A joint but for its two bodies.
struct JointConfig {
    JointType type = JointType::Fixed;
    JointFrames frames{};
    std::vector<AxisControl> controls{};
    float break_force = infinity;
    float break_torque = infinity;
    std::uint64_t user_data = 0;
    bool collide = false;
    bool enabled = true;
    bool broken = false;

    friend bool operator==(const JointConfig&, const JointConfig&) = default;
};

void fields(auto& archive, Is<JointConfig> auto& v) {
    archive(v.type, v.frames, v.controls, v.break_force, v.break_torque, v.user_data, v.collide, v.enabled, v.broken);
}

} // namespace sinew
