#pragma once

#include <Jolt/Jolt.h>

#include <Jolt/Physics/Body/Body.h>

namespace sinew::jolt {

/// Teaches Jolt to collide and sweep a mesh against meshes, height fields and planes, which it otherwise ignores,
/// and to rest a mesh on a convex shape of any size.
void register_mesh_collision();

/// Finds the contacts of two bodies for a step as Jolt does, but with the seams of flat surfaces fully smoothed.
void collide_bodies(const JPH::Body& a, const JPH::Body& b, JPH::Mat44Arg a_transform, JPH::Mat44Arg b_transform,
                    JPH::CollideShapeSettings& settings, JPH::CollideShapeCollector& collector,
                    const JPH::ShapeFilter& filter);

} // namespace sinew::jolt
