#pragma once

#include "affine.hpp"
#include "maths.hpp"

// Rotations between the spaces of nodes, which may be scaled or mirrored.

namespace sinew {

/// The unit vector along it, or `fallback` if it has no length to speak of.
inline glm::vec3 direction_or(glm::vec3 v, glm::vec3 fallback) {
    const float squared = glm::dot(v, v);
    return squared > 1e-24F && squared < 1e36F ? v * (1 / std::sqrt(squared)) : fallback;
}

/// The part of `v` that is square to a unit vector.
inline glm::vec3 square_to(glm::vec3 v, glm::vec3 unit) {
    return v - unit * glm::dot(v, unit);
}

/// Some unit vector that is square to a unit vector.
inline glm::vec3 any_square_to(glm::vec3 unit) {
    return glm::normalize(glm::cross(unit, std::abs(unit.z) < 0.9F ? glm::vec3(0, 0, 1) : glm::vec3(1, 0, 0)));
}

/// As rotation_between, in floats and for any lengths. With a vector of none, it is no rotation.
inline glm::quat arc_between(glm::vec3 from, glm::vec3 to) {
    const float lengths = std::sqrt(glm::dot(from, from) * glm::dot(to, to));
    if (!(lengths > 1e-18F && lengths < 1e18F)) return no_rotation;
    const float w = lengths + glm::dot(from, to);
    return w > 1e-2F * lengths ? glm::normalize(glm::quat(w, glm::cross(from, to))) : rotation_between(from, to);
}

/// That share of a rotation, about the same axis.
inline glm::quat share_of(glm::quat rotation, float share) {
    return share == 1 ? rotation : from_rotation_vector(rotation_vector(rotation) * share);
}

/// A rotation with its axis replaced by `along`. An axis is a pseudovector, so a mirror reverses it.
inline glm::quat with_axis(glm::quat rotation, glm::vec3 along, const Affine& space) {
    const glm::mat3 m = space.linear();
    const float sine = glm::length(glm::vec3(rotation.x, rotation.y, rotation.z));
    const glm::vec3 axis = direction_or(along, {}) * (glm::dot(glm::cross(m[0], m[1]), m[2]) < 0 ? -sine : sine);
    return axis == glm::vec3(0) ? no_rotation : glm::quat(rotation.w, axis);
}

/// The rotation within a space that shows as `rotation` outside it. Exact if its scale is even.
inline glm::quat turn_inside(const Affine& space, glm::quat rotation) {
    return with_axis(rotation, glm::vec3(rotation.x, rotation.y, rotation.z) * space.linear(), space);
}

/// The reverse.
inline glm::quat turn_outside(const Affine& space, glm::quat rotation) {
    return with_axis(rotation, space.linear() * glm::vec3(rotation.x, rotation.y, rotation.z), space);
}

/// From the outside of a space to its inside. A flat space takes everything to its origin.
class InverseOf {
public:
    explicit InverseOf(const Affine& space) : origin_(space.position()) {
        const glm::mat3 m = space.linear();
        const float determinant = glm::dot(glm::cross(m[0], m[1]), m[2]);
        if (!(std::abs(determinant) > 1e-36F)) return;
        rows_ = glm::mat3(glm::cross(m[1], m[2]), glm::cross(m[2], m[0]), glm::cross(m[0], m[1])) * (1 / determinant);
    }

    [[nodiscard]] glm::vec3 vector(glm::vec3 outside) const { return outside * rows_; }
    [[nodiscard]] glm::vec3 point(glm::vec3 outside) const { return vector(outside - origin_); }

private:
    glm::mat3 rows_{0};
    glm::vec3 origin_;
};

} // namespace sinew
