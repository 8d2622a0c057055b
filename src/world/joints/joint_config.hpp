// Generated from schema/ by ./dev generate. Do not edit.
#pragma once

#include "records.hpp"

// What the world keeps of a joint's description.

namespace sinew {

/// A joint but for its two bodies.
struct JointConfig {
    JointType type = JointType::Fixed;
    JointFrames frames{};
    std::vector<AxisControl> controls{};
    float break_force = infinity;  ///< N.
    float break_torque = infinity; ///< N m.
    std::uint64_t user_data = 0;
    bool collide = false;
    bool enabled = true;
    bool broken = false;

    friend bool operator==(const JointConfig&, const JointConfig&) = default;
};

template <>
struct Record<JointConfig> {
    static constexpr std::string_view name = "JointConfig";
    static constexpr std::uint32_t always_hashed = 9;
    static void fields(auto&& visit) {
        visit(1, "type", &JointConfig::type);
        visit(2, "frames", &JointConfig::frames);
        visit(3, "controls", &JointConfig::controls);
        visit(4, "break_force", &JointConfig::break_force);
        visit(5, "break_torque", &JointConfig::break_torque);
        visit(6, "user_data", &JointConfig::user_data);
        visit(7, "collide", &JointConfig::collide);
        visit(8, "enabled", &JointConfig::enabled);
        visit(9, "broken", &JointConfig::broken);
    }
};

} // namespace sinew
