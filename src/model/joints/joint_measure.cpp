#include "joint_model.hpp"
#include "maths.hpp"

#include <array>

namespace sinew {
namespace {

/// Keeps a gradient finite at the half turn where its angle is undefined.
constexpr float least_denominator = 1e-4F;

/// From a table, since a vector that is written by index stalls the read that follows.
glm::vec3 unit(int axis) {
    static constexpr std::array<std::array<float, 3>, 3> units{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    const auto& [x, y, z] = units[static_cast<std::size_t>(axis)];
    return {x, y, z};
}

/// At length 0, any direction that the vector could take serves.
Measure length_of(glm::vec3 vector, glm::vec3 otherwise) {
    const float length = glm::length(vector);
    return {length, length > 1e-12F ? vector / length : otherwise};
}

/// The twist of a swing-twist decomposition about the axis. The angle is 2 atan2(q[axis], q.w), plus the whole turns
/// that bring it nearest to `near`.
Measure twist(glm::quat q, int axis, float near) {
    const glm::vec3 v(q.x, q.y, q.z);
    const double angle = 2 * arc_tangent(v[axis], q.w);
    const glm::vec3 gradient = unit(axis) * (q.w * q.w) + glm::cross(v, unit(axis)) * q.w + v * v[axis];
    const float denominator = q.w * q.w + v[axis] * v[axis];
    return {static_cast<float>(angle + 2 * pi * std::floor((near - angle) / (2 * pi) + 0.5)),
            denominator > least_denominator ? gradient / denominator : unit(axis)};
}

/// The share about `axis` of the swing that is left once the twist about `twist_axis` is taken out.
Measure swing_share(glm::quat q, int axis, int twist_axis) {
    const glm::vec3 swung = q * unit(twist_axis);
    const glm::vec3 sideways = glm::cross(unit(axis), unit(twist_axis));
    const float y = glm::dot(swung, sideways);
    const float x = 1 + swung[twist_axis];
    if (x * x + y * y < least_denominator * least_denominator) return {static_cast<float>(pi), unit(axis)};
    return {static_cast<float>(2 * arc_tangent(y, x)),
            glm::cross(swung, sideways * x - unit(twist_axis) * y) * (2 / (x * x + y * y))};
}

Measure measure_axis(JointAxis axis, const Pose& relative, int twist_axis, float near) {
    using enum JointAxis;
    const auto from = [&](JointAxis first) { return static_cast<int>(axis) - static_cast<int>(first); };
    const glm::quat q = relative.rotation.w < 0 ? -relative.rotation : relative.rotation;
    if (axis <= MoveZ) return {relative.position[from(MoveX)], unit(from(MoveX))};
    if (axis <= TurnZ) {
        const int i = from(TurnX);
        return twist_axis < 0 || twist_axis == i ? twist(q, i, near) : swing_share(q, i, twist_axis);
    }
    if (axis <= Distance) {
        glm::vec3 offset = relative.position;
        if (axis != Distance) offset[from(DistanceFromX)] = 0;
        return length_of(offset, unit((from(DistanceFromX) + 1) % 3));
    }
    if (axis == Angle) {
        const Measure sine = length_of({q.x, q.y, q.z}, unit(0));
        return {static_cast<float>(2 * arc_tangent(sine.value, q.w)), sine.gradient};
    }
    const int i = from(SwingOfX);
    const glm::vec3 swung = q * unit(i);
    const Measure sine = length_of(glm::cross(unit(i), swung), unit((i + 1) % 3));
    return {static_cast<float>(arc_tangent(sine.value, swung[i])), sine.gradient};
}

} // namespace

Measure measure_control(const AxisControl& control, const Pose& relative, int twist_axis, float last_twist) {
    const bool is_twist =
        twist_axis >= 0 && static_cast<int>(control.axis) == static_cast<int>(JointAxis::TurnX) + twist_axis;
    const std::optional<Limit>& limit = control.limit;
    // With no gap to speak of between the two ends, a turn could slip from one to the other. 5.9 rad leaves a gap of 22
    // degrees.
    const bool has_gap = limit && limit->max - limit->min < 5.9F;
    const float counted = is_twist ? last_twist : 0;
    return measure_axis(control.axis, relative, twist_axis, has_gap ? (limit->min + limit->max) / 2 : counted);
}

} // namespace sinew
