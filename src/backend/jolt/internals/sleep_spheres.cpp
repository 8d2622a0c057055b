#include "sleep_spheres.hpp"

#include "internals/private_members.hpp"

namespace sinew::geometry {
SINEW_PRIVATE_MEMBER(stored_timer, JPH::MotionProperties, mSleepTestTimer)
SINEW_PRIVATE_MEMBER(stored_spheres, JPH::MotionProperties, mSleepTestSpheres)
} // namespace sinew::geometry

namespace sinew::jolt {

using geometry::stored_spheres;
using geometry::stored_timer;

float& sleep_timer(JPH::Body& body) {
    return stored_timer(*body.GetMotionProperties());
}

void move_sleep_spheres(JPH::Body& body, JPH::Vec3Arg by) {
    for (JPH::Sphere& sphere : stored_spheres(*body.GetMotionPropertiesUnchecked()))
        sphere = JPH::Sphere(sphere.GetCenter() + by, sphere.GetRadius());
}

std::array<SleepSphere, 3> sleep_spheres(JPH::Body& body) {
    JPH::MotionProperties& motion = *body.GetMotionProperties();
#ifdef JPH_DOUBLE_PRECISION
    const JPH::Vec3 center_of_mass(body.GetCenterOfMassPosition() - motion.GetSleepTestOffset());
#else
    const JPH::Vec3 center_of_mass = body.GetCenterOfMassPosition();
#endif
    // The points are the centre of mass, and the ends of the two longer axes of the bounds.
    const JPH::Vec3 extent = body.GetShape()->GetLocalBounds().GetExtent();
    const JPH::Mat44 rotation = JPH::Mat44::sRotation(body.GetRotation());
    const int shortest = extent.GetLowestComponentIndex();
    const auto end_of = [&](JPH::uint axis) { return extent[axis] * rotation.GetColumn3(axis); };
    const std::array levers{JPH::Vec3::sZero(), end_of(shortest == 0 ? 1 : 0), end_of(shortest == 2 ? 1 : 2)};

    std::array<SleepSphere, 3> spheres{};
    for (std::size_t i = 0; i < spheres.size(); ++i) {
        const JPH::Vec3 point = center_of_mass + levers[i];
        JPH::Sphere sphere = stored_spheres(motion)[i];
        sphere.EncapsulatePoint(point);
        spheres[i] = {levers[i], point - sphere.GetCenter(), sphere.GetRadius()};
    }
    return spheres;
}

} // namespace sinew::jolt
