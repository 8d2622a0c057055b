#pragma once

#include <sinew/backend.hpp>

#include <array>

// A joint's private bytes. Snapshot files hold them, so a change raises `layout` in saving/saved_state.cpp.

namespace sinew::jolt {

/// Seven axes may each have a limit, a spring and a motor, and the other seven a limit.
inline constexpr std::size_t max_joint_parts = 7 * 3 + 7;

/// With only `state` set, it starts a joint cold.
struct SavedJoint {
    backend::JointState state{};
    std::array<float, 4> posture{};
    std::uint8_t aimless_moves = 0;
    std::uint8_t velocity_iterations = 0;
    std::uint8_t position_iterations = 0;
    /// Floats, kept as bytes because they are not aligned.
    std::array<std::array<std::byte, sizeof(float)>, max_joint_parts> impulses{};
    std::uint8_t unused = 0; ///< In place of padding.
};

} // namespace sinew::jolt
