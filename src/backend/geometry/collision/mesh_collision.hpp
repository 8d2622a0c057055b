#pragma once

#include <Jolt/Jolt.h>

#include <Jolt/Physics/Body/Body.h>
#include <Jolt/Physics/Collision/BackFaceMode.h>

// The narrow phase for pairs that Jolt leaves out, and the removal of ghost contacts at a mesh's inner edges.

namespace sinew::geometry {

/// Teaches Jolt to collide and sweep a mesh against meshes, height fields and planes, which it otherwise ignores,
/// and to slide a mesh over a convex shape.
void register_mesh_collision();

/// A trigger sees both sides of a mesh, or it would lose one that has come to enclose its centre.
JPH::EBackFaceMode back_face_mode(const JPH::Body& a, const JPH::Body& b);

/// Finds the contacts of two bodies for a step as Jolt does, but with the seams of flat surfaces fully smoothed.
void collide_bodies(const JPH::Body& a, const JPH::Body& b, JPH::Mat44Arg a_transform, JPH::Mat44Arg b_transform,
                    JPH::CollideShapeSettings& settings, JPH::CollideShapeCollector& collector,
                    const JPH::ShapeFilter& filter);

} // namespace sinew::geometry
