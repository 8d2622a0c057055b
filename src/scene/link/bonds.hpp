#pragma once

#include "scene_core.hpp"

// Which body goes with which node, and which of the two leads. None of these updates the graph: call settle next.

namespace sinew {

/// The slot must not have a body of that kind, solid or trigger, yet.
void add_bond(SceneCore& core, Slot slot, const Binding& binding, bool trigger);
/// The node stays where it is. The bond is kept for Scene::node_of.
void break_bond(SceneCore& core, Bond& bond);
/// A node that takes the lead starts from where its body is. A character keeps the lead.
void set_leader(SceneCore& core, Bond& bond, Leader leader);
/// Tells the graph what the slot's bonds and ragdoll need of it.
void refresh_flags(SceneCore& core, Slot slot);

void set_base(SceneCore& core, Slot slot, const Transform& transform);
/// Gives the slot the base transform that puts it there.
void set_base_from_world(SceneCore& core, Slot slot, const Affine& world);
void cancel_move(SceneCore& core, Slot slot);

/// Where the bond's body puts its node.
Pose node_pose(const SceneCore& core, const Bond& bond);

/// A clip that moves the node of a dynamic body makes the body kinematic. Call after a layer has got a new clip or
/// none.
void share_bodies_with_clips(SceneCore& core, std::uint32_t instance, const Playback& started);

/// World::set_motion, for the scene itself, which does not hear of its own calls. This one does settle.
Result<> set_motion_of_bound(SceneCore& core, BodyId body, MotionType motion);

} // namespace sinew
