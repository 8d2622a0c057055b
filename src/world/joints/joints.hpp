#pragma once

#include <sinew/backend.hpp>

// Creating, changing, breaking and destroying joints. The world keeps a joint as an edge between two bodies, and hands
// the backend a general six-axis form of it, with the locks of its type spelt out as controls.

namespace sinew {

struct JointConfig;
struct WorldCore;
struct WorldState;

/// With its controls resolved and in order.
Result<JointConfig> checked_joint(JointConfig config);
/// The six-axis form.
backend::Joint joint_for_backend(const WorldState& state, std::uint32_t joint);
/// Brings the backend up to date with the joint and with whether its bodies are enabled. It wakes nothing.
void resend_joint(WorldCore& core, std::uint32_t joint);
/// For a body that is being destroyed.
void destroy_joints_of(WorldCore& core, std::uint32_t body);
/// Disables them, with a JointBroken for each, in the order of their indices. Their handles stay valid.
void break_joints(WorldCore& core, std::span<std::uint32_t> overloaded);

} // namespace sinew
