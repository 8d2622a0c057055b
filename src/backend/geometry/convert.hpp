#pragma once

#include <sinew/pose.hpp>

// Jolt's other headers need this one first.
#include <Jolt/Jolt.h>

#include <Jolt/Physics/Body/Body.h>

// Between glm's types and Jolt's. No conversion changes an axis or a unit.

namespace sinew::geometry {

inline JPH::Vec3 to_jolt(glm::vec3 v) {
    return {v.x, v.y, v.z};
}

/// Positions are doubles in a Jolt built for large worlds.
inline JPH::RVec3 to_position(glm::vec3 v) {
    return {v.x, v.y, v.z};
}

inline JPH::Quat to_jolt(glm::quat q) {
    return {q.x, q.y, q.z, q.w};
}

inline glm::vec3 to_glm(JPH::Vec3Arg v) {
    return {v.GetX(), v.GetY(), v.GetZ()};
}

inline glm::vec3 to_glm(JPH::DVec3Arg v) {
    return {v.GetX(), v.GetY(), v.GetZ()};
}

inline glm::quat to_glm(JPH::QuatArg q) {
    return glm::quat::wxyz(q.GetW(), q.GetX(), q.GetY(), q.GetZ());
}

inline Pose pose_of(const JPH::Body& body) {
    return {to_glm(body.GetPosition()), to_glm(body.GetRotation())};
}

inline std::uint32_t index_of(const JPH::Body& body) {
    return body.GetID().GetIndex();
}

} // namespace sinew::geometry
