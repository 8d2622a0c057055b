#pragma once

#include "scene_core.hpp"

// Colliders that follow their nodes. A body's shape is made again as they move or scale on it. On a body that is not
// dynamic, one that moves gets a kinematic body of its own instead, so that it carries and pushes with real velocities.

namespace sinew {

/// The slot's local transform has changed, with or without its scale.
void note_for_colliders(SceneCore& core, Slot slot, bool scales);
/// The slot's body has been changed or destroyed.
void note_body_for_colliders(SceneCore& core, Slot slot);
/// For all that has been noted, once the graph is up to date. Bodies that it makes are left to be steered.
void reshape_bodies(SceneCore& core);

} // namespace sinew
