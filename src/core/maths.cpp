#include "maths.hpp"

#include <glm/gtc/quaternion.hpp>

namespace sinew {

SinCos sin_cos(double angle) {
    const double quarters = std::floor(angle / (pi / 2) + 0.5);
    const double x = angle - quarters * (pi / 2);
    // Taylor series, which reach double precision within an eighth of a turn.
    double sin = 1;
    double cos = 1;
    for (int n = 16; n > 0; n -= 2) {
        sin = 1 - sin * x * x / (n * (n + 1));
        cos = 1 - cos * x * x / (n * (n - 1));
    }
    sin *= x;
    switch (static_cast<int>(quarters - 4 * std::floor(quarters / 4))) {
    case 1:
        return {cos, -sin};
    case 2:
        return {-sin, -cos};
    case 3:
        return {-cos, sin};
    default:
        return {sin, cos};
    }
}

double arc_tangent(double y, double x) {
    if (y == 0) return x < 0 ? pi : 0;
    if (x < 0) return (y < 0 ? -pi : pi) - arc_tangent(y, -x);
    // Three halvings bring the tangent under 0.2, where the series is quick.
    for (int halving = 0; halving < 3; ++halving) x += std::sqrt(x * x + y * y);
    const double t = y / x;
    double sum = 0;
    for (int n = 21; n > 0; n -= 2) sum = 1.0 / n - sum * t * t;
    return 8 * t * sum;
}

glm::vec3 rotation_vector(glm::quat rotation) {
    if (rotation.w < 0) rotation = -rotation;
    const glm::dvec3 axis(rotation.x, rotation.y, rotation.z);
    const double sine = glm::length(axis);
    return sine == 0 ? glm::dvec3(0) : axis * (2 * arc_tangent(sine, rotation.w) / sine);
}

glm::quat from_rotation_vector(glm::vec3 vector) {
    const double angle = glm::length(glm::dvec3(vector));
    if (angle == 0) return no_rotation;
    const auto [sin, cos] = sin_cos(angle / 2);
    return {static_cast<float>(cos), glm::vec3(glm::dvec3(vector) * (sin / angle))};
}

glm::quat rotation_between(glm::vec3 from, glm::vec3 to) {
    const glm::dvec3 a = glm::normalize(glm::dvec3(from));
    const glm::dvec3 b = glm::normalize(glm::dvec3(to));
    const double w = 1 + glm::dot(a, b);
    if (w > 1e-12) return glm::quat(glm::normalize(glm::dquat(w, glm::cross(a, b))));
    const glm::dvec3 other = std::abs(a.z) < 0.9 ? glm::dvec3(0, 0, 1) : glm::dvec3(1, 0, 0);
    return {0, glm::vec3(glm::normalize(glm::cross(a, other)))};
}

glm::dmat3 to_matrix(glm::quat rotation) {
    return glm::mat3_cast(glm::normalize(glm::dquat(rotation)));
}

glm::quat to_quaternion(const glm::dmat3& rotation) {
    return glm::quat(glm::normalize(glm::quat_cast(rotation)));
}

glm::quat normalized(glm::quat rotation) {
    const glm::dquat wide(rotation);
    return std::abs(glm::dot(wide, wide) - 1) < 1e-6 ? rotation : glm::quat(glm::normalize(wide));
}

glm::vec3 unit_vector(glm::vec3 direction) {
    return glm::normalize(glm::dvec3(direction));
}

Pose interpolate(const Pose& from, const Pose& to, float fraction) {
    if (fraction >= 1 || from == to) return to;
    const glm::vec3 turn = rotation_vector(to.rotation * glm::conjugate(from.rotation));
    return {from.position + (to.position - from.position) * fraction,
            from_rotation_vector(turn * fraction) * from.rotation};
}

} // namespace sinew
