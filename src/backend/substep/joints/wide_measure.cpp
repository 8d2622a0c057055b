#include "wide_measure.hpp"

namespace sinew::substep {
namespace {

/// Keeps a gradient finite at the half turn where its angle is undefined.
constexpr float least_denominator = 1e-4F;

int steps_from(JointAxis first, JointAxis axis) {
    return static_cast<int>(axis) - static_cast<int>(first);
}

/// At length 0, any direction that the vector could take serves.
JPH_INLINE WideMeasure length_of(const Wide3& vector, int otherwise) {
    const Wide size = length(vector);
    return {size, select(size > 1e-12F, vector * (1.0F / size), unit_axis(otherwise))};
}

JPH_INLINE WideMeasure twist_about(const WideQuad& q, int axis, Wide near) {
    constexpr float whole_turn = 2 * JPH::JPH_PI;
    const Wide along = component(q.xyz, axis);
    const Wide3 unit = unit_axis(axis);
    const Wide angle = 2.0F * arc_tangent(along, q.w);
    const Wide3 gradient = unit * (q.w * q.w) + cross(q.xyz, unit) * q.w + q.xyz * along;
    const Wide denominator = q.w * q.w + along * along;
    return {angle + whole_turn * round((near - angle) * (1 / whole_turn)),
            select(denominator > least_denominator, gradient * (1.0F / denominator), unit)};
}

JPH_INLINE WideMeasure share_of_swing(const WideQuad& q, int axis, int twist_axis) {
    const Wide3 swung = rotate(q, unit_axis(twist_axis));
    const Wide3 sideways = cross(unit_axis(axis), unit_axis(twist_axis));
    const Wide y = dot(swung, sideways);
    const Wide x = 1.0F + component(swung, twist_axis);
    const Wide squared = x * x + y * y;
    const WideMask defined = squared >= least_denominator * least_denominator;
    return {
        select(defined, 2.0F * arc_tangent(y, x), splat(JPH::JPH_PI)),
        select(defined, cross(swung, sideways * x - unit_axis(twist_axis) * y) * (2.0F / squared), unit_axis(axis))};
}

} // namespace

WideMeasure measure_move(JointAxis axis, const Wide3& position) {
    using enum JointAxis;
    if (axis <= MoveZ) return {component(position, steps_from(MoveX, axis)), unit_axis(steps_from(MoveX, axis))};
    const int left_out = steps_from(DistanceFromX, axis);
    return length_of(position - position * unit_axis(left_out), (left_out + 1) % 3);
}

WideMeasure measure_turn(JointAxis axis, const WideQuad& rotation, int twist_axis, Wide near) {
    using enum JointAxis;
    if (axis <= TurnZ) {
        const int i = steps_from(TurnX, axis);
        return twist_axis < 0 || twist_axis == i ? twist_about(rotation, i, near)
                                                 : share_of_swing(rotation, i, twist_axis);
    }
    if (axis == Angle) {
        const WideMeasure sine = length_of(rotation.xyz, 0);
        return {2.0F * arc_tangent(sine.value, rotation.w), sine.gradient};
    }
    const int i = steps_from(SwingOfX, axis);
    const Wide3 swung = rotate(rotation, unit_axis(i));
    const WideMeasure sine = length_of(cross(unit_axis(i), swung), (i + 1) % 3);
    return {arc_tangent(sine.value, component(swung, i)), sine.gradient};
}

} // namespace sinew::substep
