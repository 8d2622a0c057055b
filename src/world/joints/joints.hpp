#pragma once

#include <sinew/backend.hpp>

namespace sinew {

struct JointConfig;
struct WorldCore;
struct WorldState;

/// With its controls resolved and in order.
Result<JointConfig> checked_joint(JointConfig config);
backend::Joint joint_for_backend(const WorldState& state, std::uint32_t joint);
void destroy_joints_of(WorldCore& core, std::uint32_t body);
void break_joints(WorldCore& core, std::span<std::uint32_t> overloaded);

} // namespace sinew
