#include "placement.hpp"

#include "private_members.hpp"

namespace sinew::geometry {

SINEW_PRIVATE_MEMBER(own_center, JPH::Body, mPosition)
SINEW_PRIVATE_MEMBER(own_rotation, JPH::Body, mRotation)

void place_center(JPH::Body& body, JPH::RVec3Arg center, JPH::QuatArg rotation) {
    own_center(body) = center;
    own_rotation(body) = rotation;
    body.CalculateWorldSpaceBoundsInternal();
}

} // namespace sinew::geometry
