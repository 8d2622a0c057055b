#pragma once

#include <Jolt/Jolt.h>

#include <Jolt/Physics/Collision/Shape/HeightFieldShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>

// Takes a TriangleRay through the trees of Jolt's meshes and height fields. Jolt's own walks lose rays both between
// triangles and between boxes, which are fitted to the corners before those are rounded.

namespace sinew::geometry {

/// Each reports the front of every triangle that is hit before the collector's early-out fraction.
void cast_ray_at(const JPH::MeshShape& mesh, const JPH::RayCast& ray, const JPH::SubShapeIDCreator& id,
                 JPH::CastRayCollector& collector);
void cast_ray_at(const JPH::HeightFieldShape& field, const JPH::RayCast& ray, const JPH::SubShapeIDCreator& id,
                 JPH::CastRayCollector& collector);

/// Reports one of its triangles if the closed mesh winds round the point.
void collide_point_with(const JPH::MeshShape& mesh, JPH::Vec3Arg point, const JPH::SubShapeIDCreator& id,
                        JPH::CollidePointCollector& collector);

} // namespace sinew::geometry
