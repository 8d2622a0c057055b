#pragma once

#include <Jolt/Jolt.h>

#include <Jolt/Physics/Collision/Shape/ConvexShape.h>

// A shape of our own for shears and uneven scales. It needs only a support function, as GJK and EPA do: under a
// linear map M, support(d) becomes M support(M^T d).

namespace sinew::geometry {

/// A convex shape under any invertible linear map, exactly. Jolt itself can neither shear a shape nor turn a sphere
/// into an ellipsoid.
JPH::RefConst<JPH::Shape> make_affine_convex(const JPH::ConvexShape* inner, JPH::Mat44Arg linear);

/// The true mass, spread over the bounds. Only a compound's centre is taken from it: inertia comes from the model.
JPH::MassProperties rough_mass(const JPH::ConvexShape& shape);

} // namespace sinew::geometry
