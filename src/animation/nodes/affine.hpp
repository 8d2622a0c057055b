#pragma once

#include "lanes.hpp"

#include <glm/gtc/quaternion.hpp>

#include <bit>

// Affine matrices in SIMD columns, and the conversion of four nodes' translation, rotation and scale to them at once.

namespace sinew {

/// A node's matrix, laid out as a glm::mat4.
struct alignas(64) Affine {
    Lanes x{1, 0, 0, 0};
    Lanes y{0, 1, 0, 0};
    Lanes z{0, 0, 1, 0};
    Lanes origin{0, 0, 0, 1};

    static Affine of(const glm::mat3& m, glm::vec3 position) {
        return {Lanes{m[0].x, m[0].y, m[0].z, 0}, Lanes{m[1].x, m[1].y, m[1].z, 0}, Lanes{m[2].x, m[2].y, m[2].z, 0},
                Lanes{position.x, position.y, position.z, 1}};
    }
    static Affine of(const Pose& pose, glm::vec3 scale = glm::vec3(1)) {
        const Affine turned = of(glm::mat3_cast(pose.rotation), pose.position);
        return {turned.x * scale.x, turned.y * scale.y, turned.z * scale.z, turned.origin};
    }
    static Affine of(const Transform& t) { return of(Pose{t.translation, t.rotation}, t.scale); }

    [[nodiscard]] glm::mat3 linear() const { return {x[0], x[1], x[2], y[0], y[1], y[2], z[0], z[1], z[2]}; }
    [[nodiscard]] glm::vec3 position() const { return {origin[0], origin[1], origin[2]}; }
    [[nodiscard]] glm::mat4 matrix() const {
        glm::mat4 whole(linear());
        whole[3] = glm::vec4(position(), 1);
        return whole;
    }

    [[nodiscard]] glm::vec3 point(glm::vec3 inside) const {
        const Lanes outside = origin + turn(inside.x, inside.y, inside.z);
        return {outside[0], outside[1], outside[2]};
    }

    /// The linear part times a vector.
    [[nodiscard]] Lanes turn(float along_x, float along_y, float along_z) const {
        return x * along_x + y * along_y + z * along_z;
    }

    [[nodiscard]] glm::mat4 times(const glm::mat4& m) const {
        std::array<Lanes, 4> columns;
        for (int i = 0; i < 4; ++i) columns[i] = turn(m[i].x, m[i].y, m[i].z) + origin * m[i].w;
        return std::bit_cast<glm::mat4>(columns);
    }

    friend Affine operator*(const Affine& a, const Affine& b) {
        const auto turn = [&](Lanes v) { return a.turn(v[0], v[1], v[2]); };
        return {turn(b.x), turn(b.y), turn(b.z), a.origin + turn(b.origin)};
    }
    friend bool operator==(const Affine& a, const Affine& b) {
        return !any(a.origin != b.origin) && !any((a.x != b.x) | (a.y != b.y) | (a.z != b.z));
    }
};

/// Of a block's four unit quaternions, column by column.
[[gnu::always_inline]] inline std::array<Lanes, 9> rotation_matrices(const TransformBlock& block) {
    const auto& [tx, ty, tz, x, y, z, w, sx, sy, sz] = block.rows;
    const Lanes x2 = x + x;
    const Lanes y2 = y + y;
    const Lanes z2 = z + z;
    return {1 - (y * y2 + z * z2), x * y2 + w * z2, x * z2 - w * y2, x * y2 - w * z2,      1 - (x * x2 + z * z2),
            y * z2 + w * x2,       x * z2 + w * y2, y * z2 - w * x2, 1 - (x * x2 + y * y2)};
}

/// The local matrices of a block of four nodes.
class BlockMatrices {
public:
    explicit BlockMatrices(const TransformBlock& block) {
        const std::array<Lanes, 9> turn = rotation_matrices(block);
        for (std::size_t i = 0; i < 9; ++i) m_[i] = turn[i] * block.rows[TransformBlock::scale + i / 3];
        for (std::size_t i = 0; i < 3; ++i) m_[9 + i] = block.rows[TransformBlock::translation + i];
    }

    /// The parent's matrix times the node's, but with the origin as an offset from the parent's.
    [[nodiscard]] Affine below(const Affine& parent, std::size_t lane) const {
        const auto column = [&](std::size_t i) { return parent.turn(m_[i][lane], m_[i + 1][lane], m_[i + 2][lane]); };
        return {column(0), column(3), column(6), column(9)};
    }

    /// The whole product. `carried` is what rounding took from the parent's origin, and `remainder` gets the node's.
    /// This is Kahan's compensated summation, down a chain of nodes.
    [[nodiscard]] Affine below(const Affine& parent, std::size_t lane, Lanes carried, Lanes& remainder) const {
        Affine world = below(parent, lane);
        const Lanes offset = world.origin + carried;
        world.origin = parent.origin + offset;
        remainder = offset - (world.origin - parent.origin);
        return world;
    }

private:
    std::array<Lanes, 12> m_;
};

/// Goes down a chain of nodes with the last one's matrix in registers, two columns at a time. Its results have the bits
/// of BlockMatrices::below.
class Descent {
public:
    [[gnu::always_inline]] void enter(const TransformBlock& block) {
        const std::array<Lanes, 9> m = rotation_matrices(block);
        const Lanes* scale = &block.rows[TransformBlock::scale];
        const Wide last_scale = SINEW_JOINED(scale[2], TransformBlock::ones);
#pragma GCC unroll 3
        for (std::size_t i = 0; i < 3; ++i) {
            first_[i] = SINEW_JOINED(m[i], m[i + 3]) * pair_at(scale[0]);
            second_[i] = SINEW_JOINED(m[i + 6], block.rows[TransformBlock::translation + i]) * last_scale;
        }
    }

    [[gnu::always_inline]] void start_at(const Affine& parent, Lanes carried) {
        x_ = SINEW_JOINED(parent.x, parent.x);
        y_ = SINEW_JOINED(parent.y, parent.y);
        z_ = SINEW_JOINED(parent.z, parent.z);
        origin_ = parent.origin;
        remainder_ = carried;
    }

    /// Goes on to the child in that lane. If its matrix is not `world`, that goes to `previous`, and it returns true.
    template <int Lane>
    [[gnu::always_inline]] bool step(Affine& world, Affine& previous, Lanes& remainder) {
        Wide axes;
        Wide rest;
        turn<Lane>(first_, axes);
        turn<Lane>(second_, rest);
        const Lanes z = SINEW_LOW(rest);
        const Lanes offset = SINEW_HIGH(rest) + remainder_;
        const Lanes origin = origin_ + offset;
        remainder = remainder_ = offset - (origin - origin_);
        origin_ = origin;
        x_ = __builtin_shufflevector(axes, axes, 0, 1, 2, 3, 0, 1, 2, 3);
        y_ = __builtin_shufflevector(axes, axes, 4, 5, 6, 7, 4, 5, 6, 7);
        z_ = SINEW_JOINED(z, z);
        if (!any(origin != world.origin) &&
            !any((SINEW_LOW(axes) != world.x) | (SINEW_HIGH(axes) != world.y) | (z != world.z)))
            return false;
        pair_at(previous.x) = pair_at(world.x);
        pair_at(previous.z) = pair_at(world.z);
        pair_at(world.x) = axes;
        world.z = z;
        world.origin = origin;
        return true;
    }

private:
    using Columns = Wide[3]; // NOLINT(modernize-avoid-c-arrays): a template's argument loses the attributes.

    template <int L>
    [[gnu::always_inline]] void turn(const Columns& m, Wide& turned) const {
        constexpr int high = L + 4;
        turned = x_ * __builtin_shufflevector(m[0], m[0], L, L, L, L, high, high, high, high) +
                 y_ * __builtin_shufflevector(m[1], m[1], L, L, L, L, high, high, high, high) +
                 z_ * __builtin_shufflevector(m[2], m[2], L, L, L, L, high, high, high, high);
    }

    // Of the block's four nodes: the X and Y columns, and Z and the translation.
    Columns first_{};
    Columns second_{};
    // The last node's axes, each twice.
    Wide x_{};
    Wide y_{};
    Wide z_{};
    Lanes origin_{};
    Lanes remainder_{};
};

} // namespace sinew
