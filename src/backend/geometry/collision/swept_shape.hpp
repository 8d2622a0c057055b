#pragma once

#include <Jolt/Jolt.h>

#include <Jolt/Physics/Collision/Shape/Shape.h>

// The shape of a continuous body.

namespace sinew::geometry {

/// The same shape, made fit for Jolt's sweeps: it has an inner radius even if it is a mesh, and of two bodies
/// that it would reach together it hits the one with the lower index.
JPH::RefConst<JPH::Shape> swept_shape(const JPH::Shape& shape);

/// Teaches Jolt to collide and cast such shapes.
void register_swept_shapes();

} // namespace sinew::geometry
