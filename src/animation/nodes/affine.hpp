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
SINEW_INLINE std::array<Lanes, 9> rotation_matrices(const TransformBlock& block) {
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

} // namespace sinew
