#pragma once

#include "joints/joint_model.hpp"

#include <sinew/backend.hpp>

#include <array>

// The rows that a joint needs, whatever its targets. Joints of one layout are solved side by side in lanes.

namespace sinew::substep {

/// Seven axes may each have a limit, a spring and a motor, and the other seven a limit.
inline constexpr std::size_t most_joint_rows = 7 * 3 + 7;

struct JointLayout {
    /// In the order in which they are solved, so that a hard limit has the last word.
    enum class Role : std::uint8_t { Lock, Spring, Motor, SoftLimit, HardLimit };

    struct Axis {
        JointAxis measured;
        std::uint8_t control; ///< Its place among the joint's controls.
    };
    struct Row {
        Role role;
        std::uint8_t axis; ///< Its place in `axes`.
    };

    /// Equal for joints of equal layout.
    static std::uint64_t signature_of(const backend::Joint& joint);
    JointLayout(const backend::Joint& joint, std::uint32_t its_number);

    std::uint32_t number; ///< Among the layouts of one world, from 0.
    /// The locked axes come first, and row i is the lock of axis i.
    std::array<Axis, joint_axis_count> axes{};
    std::array<Row, most_joint_rows> rows{};
    std::size_t axis_count = 0;
    std::size_t lock_count = 0;
    std::size_t row_count = 0;
    int twist_axis;
    /// The first three axes hold the anchors together, and all others are turns. Those three are then the world's.
    bool anchors_meet;
    bool turns_freely; ///< No limit stands in the way of any turn.
};

} // namespace sinew::substep
