#pragma once

#include <Jolt/Jolt.h>

#include <Jolt/Physics/Body/Body.h>

#include <array>

// Jolt's sleep test. It keeps a sphere around the places of each of three points of a body, and a timer that starts
// again when a sphere grows too large.

namespace sinew::jolt {

/// Seconds. The body must not be static.
float& sleep_timer(JPH::Body& body);

/// For a body that has been moved by that much, and is to count as having stayed in place.
void move_sleep_spheres(JPH::Body& body, JPH::Vec3Arg by);

struct SleepSphere {
    JPH::Vec3 lever;       ///< From the centre of mass to the point.
    JPH::Vec3 from_center; ///< From the centre of the sphere to the point.
    float radius;
};

/// As they will be once they hold the present places too.
std::array<SleepSphere, 3> sleep_spheres(JPH::Body& body);

} // namespace sinew::jolt
