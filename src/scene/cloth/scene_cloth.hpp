#pragma once

#include "nodes/node_graph.hpp"

// Keeps the pins of an instance's cloths on their nodes.

namespace sinew {

struct SceneCore;

/// After a tick, for Change::Motion: has them follow their nodes through it. For Change::Jump it teleports them.
void carry_cloths(SceneCore& core, std::uint32_t instance, Change change);

} // namespace sinew
