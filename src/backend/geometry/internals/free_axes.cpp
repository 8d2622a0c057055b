#include "free_axes.hpp"

#include "private_members.hpp"

namespace sinew::geometry {

SINEW_PRIVATE_MEMBER(allowed_axes, JPH::MotionProperties, mAllowedDOFs)

void set_free_axes(JPH::MotionProperties& motion, JPH::EAllowedDOFs axes) {
    allowed_axes(motion) = axes;
}

} // namespace sinew::geometry
