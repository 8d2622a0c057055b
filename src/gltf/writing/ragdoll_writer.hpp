#pragma once

#include "animation/nodes.hpp"
#include "glb_writer.hpp"

#include <sinew/rig.hpp>

// Writes a ragdoll as KHR_physics_rigid_bodies, in a form that physics/khr_ragdolls.hpp reads back as that ragdoll.

namespace sinew::gltf {

/// Gives each part's bone a `motion`, with new nodes below it for its colliders and joints. `scale` is the metres in a
/// file unit. Throws an Error for a ragdoll that is unusable, or that the extension cannot express.
void write_ragdoll(GlbWriter& writer, const Nodes& nodes, const RagdollDesc& ragdoll, float scale);

} // namespace sinew::gltf
