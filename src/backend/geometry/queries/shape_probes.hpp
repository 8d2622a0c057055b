#pragma once

#include <Jolt/Jolt.h>

#include <Jolt/Physics/Collision/Shape/Shape.h>

// Rays and points against one shape, in the frame of its centre of mass. They stand in for Jolt's CastRay and
// CollidePoint, which are not watertight on triangles.

namespace sinew::geometry {

/// Solids are hit from inside too, and triangles only from the front. Hits name no body.
void probe_with_ray(const JPH::Shape& shape, const JPH::RayCast& ray, JPH::CastRayCollector& collector);

/// Only solids and closed meshes hold a point.
void probe_with_point(const JPH::Shape& shape, JPH::Vec3Arg point, JPH::CollidePointCollector& collector);

} // namespace sinew::geometry
