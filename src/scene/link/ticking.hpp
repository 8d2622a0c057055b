#pragma once

#include "posing/posing.hpp"

// The scene's share of a tick, which is also in SceneCore::before_tick and after_step.

namespace sinew {

/// Whether the instance belongs in SceneCore::active.
bool has_work(const SceneCore& core, std::uint32_t instance);

/// update_nodes, after which bodies follow the nodes that lead them.
void settle(SceneCore& core, Change change, Steering steering);
/// For a public call, which may come between ticks or in the tick callback.
void settle_after_call(SceneCore& core, Change change);

/// Puts a body where its node has it, unless it is there. A part takes its dynamic limbs along.
Result<> teleport(SceneCore& core, const Bond& bond, const Pose& pose);
/// Teleports a body by a rigid move, which turns its velocity too.
void shift_body(SceneCore& core, BodyId body, const Pose& move);

} // namespace sinew
