#pragma once

#include "scene_core.hpp"

// Characters that are bound to nodes or paired with ragdolls. Their bodies take no pose, target or velocity, so a
// character always leads its node, and is moved only by a teleport.

namespace sinew {

/// The null handle for any other body.
CharacterId character_of(const SceneCore& core, BodyId body);

/// With the facing that it will have by the end of the next tick.
Pose standing_pose(const SceneCore& core, CharacterId character);

/// Teleports it. It stays upright, and takes the rotation's turn about the vertical. Call settle next.
Result<> put_character(SceneCore& core, CharacterId character, const Pose& pose);

/// For a character that the scene itself has teleported: marks the node that it leads, and returns whether it has one.
bool mark_node_of(SceneCore& core, CharacterId character);

} // namespace sinew
