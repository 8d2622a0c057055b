#include "maths.hpp"

#include <glm/gtc/quaternion.hpp>

#include <array>

namespace sinew {

SinCos sin_cos(double angle) {
    // Reduces the angle to within pi / 4 of a whole number of quarter turns.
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
    // The angle is measured from the nearest of these, whose tangents are 0, 1/8 ... 1, so that the series is short.
    static constexpr std::array<double, 9> marks{0.0,
                                                 0.12435499454676144,
                                                 0.24497866312686414,
                                                 0.35877067027057225,
                                                 0.4636476090008061,
                                                 0.5585993153435624,
                                                 0.6435011087932844,
                                                 0.7188299996216245,
                                                 0.7853981633974483};
    const bool steep = std::abs(y) > std::abs(x);
    const double low = std::abs(steep ? x : y);
    const double high = std::abs(steep ? y : x);
    double t = low / high;
    const int mark = t <= 1 ? (static_cast<int>(t * 16) + 1) / 2 : 0;
    // tan(a - b) = (tan a - tan b) / (1 + tan a tan b). With |t| <= 1/16, the series of atan can stop at t^13.
    if (mark > 0) t = (low - high * (mark / 8.0)) / (high + low * (mark / 8.0));
    const double t2 = t * t;
    const double t4 = t2 * t2;
    const double rest =
        (t2 * (1.0 / 5) - 1.0 / 3) + t4 * (t2 * (1.0 / 9) - 1.0 / 7) + t4 * t4 * (t2 * (1.0 / 13) - 1.0 / 11);
    double angle = marks[static_cast<std::size_t>(mark)] + (t + t * t2 * rest);
    if (steep) angle = pi / 2 - angle;
    return std::copysign(x < 0 ? pi - angle : angle, y);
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
    // (1 + a . b, a x b) is the wanted quaternion, but for its length.
    const double w = 1 + glm::dot(a, b);
    if (w > 1e-12) return glm::quat(glm::normalize(glm::dquat(w, glm::cross(a, b))));
    // They are opposite, so half a turn about any perpendicular serves.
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
