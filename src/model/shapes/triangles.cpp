#include "triangles.hpp"

#include "maths.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace sinew {
namespace {

/// Half the length of an unbounded side of a plane made of triangles.
constexpr float sheet_reach = 65536;

/// Cuts that spread out from the middle. A triangle's contacts are only as precise as its farthest corner, so
/// triangles stay small near the origin, where positions are precise.
std::vector<float> sheet_cuts(float size) {
    const float half = size == infinity ? sheet_reach : size / 2;
    std::vector<float> cuts{-half, half};
    for (std::int64_t cut = 16; static_cast<float>(cut) * 2 <= half; cut *= 4) {
        cuts.insert(cuts.end(), {static_cast<float>(cut), static_cast<float>(-cut)});
    }
    std::ranges::sort(cuts);
    return cuts;
}

/// The two upward triangles of the grid cell whose first corner is given, split as Jolt splits its height fields.
std::array<std::array<std::uint32_t, 3>, 2> cell_triangles(std::uint32_t corner, std::uint32_t columns) {
    return {{{corner, corner + columns, corner + columns + 1}, {corner, corner + columns + 1, corner + 1}}};
}

} // namespace

Triangles welded(const TriangleMesh& mesh) {
    const auto key = [&](std::uint32_t i) {
        return std::tuple(mesh.vertices[i].x, mesh.vertices[i].y, mesh.vertices[i].z, i);
    };
    std::vector<std::uint32_t> order(mesh.vertices.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, key);

    Triangles result;
    std::vector<std::uint32_t> merged(order.size());
    for (const std::uint32_t i : order) {
        if (result.vertices.empty() || result.vertices.back() != mesh.vertices[i]) {
            result.vertices.push_back(mesh.vertices[i]);
        }
        merged[i] = static_cast<std::uint32_t>(result.vertices.size() - 1);
    }
    for (std::size_t triangle = 0; triangle < mesh.indices.size() / 3; ++triangle) {
        const std::uint32_t* index = &mesh.indices[triangle * 3];
        const std::array corners{merged[index[0]], merged[index[1]], merged[index[2]]};
        // Slivers with three distinct corners stay: they may be what closes the mesh.
        if (corners[0] == corners[1] || corners[1] == corners[2] || corners[2] == corners[0]) {
            result.left_out.push_back(static_cast<std::uint32_t>(triangle));
            continue;
        }
        result.corners.push_back(corners);
        if (!mesh.triangle_materials.empty()) result.material_slots.push_back(mesh.triangle_materials[triangle]);
    }
    return result;
}

std::vector<std::uint32_t> given_numbers(const Triangles& triangles) {
    std::vector<std::uint32_t> numbers;
    numbers.reserve(triangles.corners.size());
    auto gap = triangles.left_out.begin();
    for (std::uint32_t number = 0; numbers.size() < triangles.corners.size(); ++number) {
        if (gap != triangles.left_out.end() && *gap == number) {
            ++gap;
        } else {
            numbers.push_back(number);
        }
    }
    return numbers;
}

bool is_closed(const Triangles& triangles) {
    // Each edge as a key of its two vertices, listed by whether it runs from the lower index to the higher.
    std::vector<std::uint64_t> rising;
    std::vector<std::uint64_t> falling;
    for (const auto& corners : triangles.corners) {
        for (std::size_t i = 0; i < 3; ++i) {
            const std::uint64_t from = corners[i];
            const std::uint64_t to = corners[(i + 1) % 3];
            (from < to ? rising : falling).push_back(std::min(from, to) << 32 | std::max(from, to));
        }
    }
    if (rising.size() != falling.size()) return false;
    std::ranges::sort(rising);
    std::ranges::sort(falling);
    return rising == falling;
}

Triangles triangulate(const HeightField& field) {
    Triangles result;
    for (std::uint32_t row = 0; row < field.rows; ++row) {
        for (std::uint32_t column = 0; column < field.columns; ++column) {
            const std::uint32_t sample = row * field.columns + column;
            const float height = field.heights[sample];
            result.vertices.emplace_back(static_cast<float>(column) * field.spacing.x,
                                         height == HeightField::hole ? 0 : height,
                                         static_cast<float>(row) * field.spacing.y);
            if (row + 1 == field.rows || column + 1 == field.columns) continue;
            for (const auto& corners : cell_triangles(sample, field.columns)) {
                if (std::ranges::any_of(corners, [&](auto i) { return field.heights[i] == HeightField::hole; })) {
                    result.left_out.push_back(
                        static_cast<std::uint32_t>(result.corners.size() + result.left_out.size()));
                    continue;
                }
                result.corners.push_back(corners);
                if (!field.cell_materials.empty()) result.material_slots.push_back(field.cell_materials[sample - row]);
            }
        }
    }
    return result;
}

Triangles triangulate(const Plane& plane) {
    const std::vector<float> xs = sheet_cuts(plane.size.x);
    const std::vector<float> zs = sheet_cuts(plane.size.y);
    Triangles result;
    // The back has vertices of its own, so that each inner edge has exactly two triangles and counts as smooth.
    for (int side = 0; side < (plane.two_sided ? 2 : 1); ++side) {
        for (const float z : zs) {
            for (const float x : xs) {
                const auto corner = static_cast<std::uint32_t>(result.vertices.size());
                result.vertices.emplace_back(x, 0, z);
                if (x == xs.back() || z == zs.back()) continue;
                for (auto corners : cell_triangles(corner, static_cast<std::uint32_t>(xs.size()))) {
                    if (side == 1) std::swap(corners[1], corners[2]);
                    result.corners.push_back(corners);
                }
            }
        }
    }
    return result;
}

Pose plane_frame(const Plane& plane) {
    const glm::vec3 normal = unit_vector(plane.normal);
    return {normal * plane.offset, rotation_between({0, 1, 0}, normal)};
}

bool is_half_space(const Plane& plane) {
    return !plane.two_sided && plane.size == glm::vec2(infinity);
}

} // namespace sinew
