#include "placing.hpp"

#include "checks.hpp"
#include "maths.hpp"
#include "node_frame.hpp"

#include <glm/matrix.hpp>

namespace sinew {
namespace {

bool is_orthogonal(const glm::mat3& axes) {
    return is_within({glm::dot(axes[0], axes[1]), glm::dot(axes[1], axes[2]), glm::dot(axes[2], axes[0])}, 1e-4F);
}

/// Its y, z and x.
Lanes rolled(Lanes v) {
    return simd::shuffle<1, 2, 0, 3>(v);
}

/// A matrix times its transpose, less `squared_scale` on the diagonal: 0 for a rotation with that even scale.
struct Distortion {
    Distortion(const Affine& m, float squared_scale)
        : diagonal(m.x * m.x + m.y * m.y + m.z * m.z - Lanes{1, 1, 1, 0} * squared_scale),
          beside(m.x * rolled(m.x) + m.y * rolled(m.y) + m.z * rolled(m.z)) {}

    [[nodiscard]] bool is_below(float bound) const {
        return !any(~(diagonal * diagonal + beside * beside < bound * bound));
    }
    [[nodiscard]] Lanes times(Lanes v) const { return diagonal * v + beside * rolled(v) + rolled(rolled(beside * v)); }

    Lanes diagonal;
    Lanes beside; ///< xy, yz and zx.
};

/// For what nearly every bone does in a tick: it keeps an even scale, and turns by under 0.2 rad. The matrices are
/// mixed, and a step of Newton's method makes a rotation of that again.
std::optional<Affine> between_close(const Affine& from, const Affine& to, float fraction) {
    const Lanes squares = from.x * from.x;
    const float squared_scale = squares[0] + squares[1] + squares[2];
    const Affine step{to.x - from.x, to.y - from.y, to.z - from.z, to.origin - from.origin};
    const Lanes moved = step.x * step.x + step.y * step.y + step.z * step.z;
    // For two rotations a small angle a apart, the squared Frobenius norm of their difference is 2 a^2.
    if (!(moved[0] + moved[1] + moved[2] < 2 * 0.2F * 0.2F * squared_scale) ||
        !Distortion(from, squared_scale).is_below(2e-5F * squared_scale) ||
        !Distortion(to, squared_scale).is_below(2e-5F * squared_scale)) {
        return std::nullopt;
    }
    Affine mix{from.x + step.x * fraction, from.y + step.y * fraction, from.z + step.z * fraction,
               from.origin + step.origin * fraction};
    // The Newton-Schulz step towards the polar factor: M - (M M' - s^2) M / 2 s^2.
    const Distortion shrunk(mix, squared_scale);
    for (Lanes* column : {&mix.x, &mix.y, &mix.z}) *column -= shrunk.times(*column) * (0.5F / squared_scale);
    return mix;
}

} // namespace

Transform split(const Affine& matrix, glm::vec3 usual_scale) {
    const glm::mat3 linear = matrix.linear();
    glm::vec3 signs(1);
    Transform parts{.translation = matrix.position()};
    glm::mat3 axes;
    for (int axis = 0; axis < 3; ++axis) {
        if (usual_scale[axis] < 0) signs[axis] = -1;
        parts.scale[axis] = glm::length(linear[axis]) * signs[axis];
        axes[axis] = linear[axis] * (1 / parts.scale[axis]);
    }
    // A mirror that the usual signs do not account for goes to X.
    if (glm::determinant(axes) < 0) {
        signs.x = -signs.x;
        parts.scale.x = -parts.scale.x;
        axes[0] = -axes[0];
    }
    if (is_orthogonal(axes)) [[likely]] {
        parts.rotation = glm::normalize(glm::quat_cast(axes));
    } else {
        const NodeFrame frame = split_matrix(linear, {}, signs);
        parts.rotation = glm::quat(frame.rotation);
        parts.scale = frame.scale();
    }
    for (int axis = 0; axis < 3; ++axis) {
        const float usual = usual_scale[axis];
        if (std::abs(parts.scale[axis] - usual) <= 5e-5F * std::abs(usual)) parts.scale[axis] = usual;
    }
    return parts;
}

glm::mat3 stretch_of(const Affine& matrix, const Transform& parts) {
    const glm::mat3 stretch = glm::transpose(glm::mat3_cast(parts.rotation)) * matrix.linear();
    if (has_shear(stretch, 2e-4)) return stretch;
    return {parts.scale.x, 0, 0, 0, parts.scale.y, 0, 0, 0, parts.scale.z};
}

std::optional<Transform> local_under(const Affine& parent, const Affine& world, glm::vec3 scale) {
    const glm::dmat3 above(parent.linear());
    if (!(std::abs(glm::determinant(above)) > 0)) return std::nullopt;
    const glm::dmat3 back = glm::inverse(above);
    const glm::dvec3 offset = back * (glm::dvec3(world.position()) - glm::dvec3(parent.position()));
    const NodeFrame frame = split_matrix(back * glm::dmat3(world.linear()), offset, signs_of(scale));
    return Transform{frame.origin, glm::quat(frame.rotation), scale};
}

Affine between(const Affine& from, const Affine& to, float fraction, glm::vec3 usual_scale) {
    if (fraction >= 1 || from == to) return to;
    if (const std::optional<Affine> close = between_close(from, to, fraction)) return *close;
    const Transform start = split(from, usual_scale);
    const Transform end = split(to, usual_scale);
    const Pose pose = mixed(pose_of(start), pose_of(end), fraction);
    const glm::mat3 stretch = stretch_of(from, start) * (1 - fraction) + stretch_of(to, end) * fraction;
    return Affine::of(glm::mat3_cast(pose.rotation) * stretch, pose.position);
}

Pose mixed(const Pose& from, const Pose& to, float weight) {
    if (weight == 0 || weight == 1) return weight == 0 ? from : to;
    const float side = glm::dot(from.rotation, to.rotation) < 0 ? -1 : 1;
    return {mixed(from.position, to.position, weight),
            glm::normalize(from.rotation * (1 - weight) + to.rotation * (side * weight))};
}

Transform mixed(const Transform& from, const Transform& to, float weight) {
    const Pose pose = mixed(pose_of(from), pose_of(to), weight);
    return {pose.position, pose.rotation, mixed(from.scale, to.scale, weight)};
}

bool nearly_equal(const Pose& a, const Pose& b) {
    const glm::quat turn = a.rotation * glm::conjugate(b.rotation);
    const auto rounding = static_cast<float>(1e-6 * (1 + largest(glm::abs(a.position))));
    return is_within(a.position - b.position, rounding) && is_within({turn.x, turn.y, turn.z}, 2e-6F);
}

Pose move_between(const Pose& from, const Pose& to) {
    const glm::quat turn = glm::normalize(to.rotation * glm::conjugate(from.rotation));
    return {to.position - turn * from.position, turn};
}

} // namespace sinew
