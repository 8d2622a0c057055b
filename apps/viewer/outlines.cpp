#include "outlines.hpp"

#include <glm/common.hpp>
#include <glm/ext/vector_int3.hpp>

#include <algorithm>
#include <bit>
#include <utility>

namespace sinew::viewer {
namespace {

constexpr std::size_t most_materials = 4;
/// m. The page fades an unbounded plane out before its rim.
constexpr float plane_size = 2000;
/// Three coordinates of at most this size fit one key.
constexpr int finest_grid = 1 << 19;

void note_material(Collider& collider, const MaterialRef& material) {
    collider.takes_body_material |= material.empty();
    if (material.empty() || collider.materials.size() == most_materials) return;
    if (std::ranges::any_of(collider.materials, [&](const MaterialRef& known) { return *known == *material; })) return;
    collider.materials.push_back(material);
}

/// Notes the shape's materials, and whether it has an unbounded plane.
void survey(Collider& collider, const Shape& shape, const MaterialRef& inherited) {
    const Geometry* geometry = shape.geometry();
    if (const auto* compound = std::get_if<Compound>(geometry)) {
        for (const CompoundChild& child : compound->children) {
            survey(collider, child.shape, child.material.empty() ? inherited : child.material);
        }
        return;
    }
    std::span<const MaterialRef> own;
    if (const auto* mesh = std::get_if<TriangleMesh>(geometry)) own = mesh->materials;
    if (const auto* field = std::get_if<HeightField>(geometry)) own = field->materials;
    for (const MaterialRef& material : own) note_material(collider, material.empty() ? inherited : material);
    if (own.empty()) note_material(collider, inherited);
    if (const auto* plane = std::get_if<Plane>(geometry)) {
        collider.unbounded |= plane->size.x == infinity || plane->size.y == infinity;
    }
}

bool is_endless_plane(const Shape& shape) {
    if (const auto* compound = std::get_if<Compound>(shape.geometry()))
        return compound->children.size() == 1 && is_endless_plane(compound->children.front().shape);
    const auto* plane = std::get_if<Plane>(shape.geometry());
    return plane != nullptr && plane->size == glm::vec2(infinity);
}

PlacedMesh bounds_of(const DebugLists& lists) {
    if (lists.lines.empty() && lists.triangles.empty()) return {};
    glm::vec3 low(infinity);
    glm::vec3 high(-infinity);
    for (const auto* list : {&lists.lines, &lists.triangles}) {
        for (const DebugVertex& vertex : *list) {
            low = glm::min(low, vertex.position);
            high = glm::max(high, vertex.position);
        }
    }
    const glm::vec3 half = (high - low) / 2.0F;
    const float longest = std::max({half.x, half.y, half.z, 1e-6F});
    // Stretching anything rounder than a box would change which of its edges the page shades as creases. Twelve
    // triangles.
    const bool is_box = lists.triangles.size() == 36;
    return {.center = (low + high) / 2.0F, .scale = is_box ? glm::max(half, longest / 1e4F) : glm::vec3(longest)};
}

} // namespace

const Collider& Outlines::collider(const Shape& shape) {
    const auto [entry, is_new] = colliders_.try_emplace(shape.geometry(), shape);
    Collider& collider = entry->second;
    if (!is_new) return collider;
    DebugLists lists;
    debug_draw_shape(shape, {.colliders = true, .solid_colliders = true, .plane_size = plane_size}, lists).value();
    collider.placed = add(lists);
    collider.is_endless_plane = is_endless_plane(shape);
    survey(collider, shape, {});
    return collider;
}

PlacedMesh Outlines::limits(const JointDesc& joint, float marker_size) {
    DebugLists lists;
    debug_draw_limits(joint, {.marker_size = marker_size}, lists).value();
    return add(lists);
}

/// Welds the vertices on a grid of about half a millimetre, or finer for a small shape.
PlacedMesh Outlines::add(const DebugLists& lists) {
    PlacedMesh placed = bounds_of(lists);
    const float longest = std::max({placed.scale.x, placed.scale.y, placed.scale.z});
    const std::uint32_t grid =
        std::bit_ceil(static_cast<std::uint32_t>(std::clamp<float>(longest * 2000, 4096, finest_grid)));

    List vertices;
    glm::ivec3 last_vertex(0);
    std::unordered_map<std::uint64_t, std::uint32_t> known;
    const auto index_of = [&](glm::vec3 position) {
        const glm::vec3 unit = glm::clamp((position - placed.center) / placed.scale, -1.0F, 1.0F);
        const glm::ivec3 vertex(glm::round(unit * static_cast<float>(grid)));
        const glm::vec<3, std::uint64_t> key(vertex + finest_grid);
        const auto [entry, is_new] = known.try_emplace(key.x << 42 | key.y << 21 | key.z, vertices.size());
        if (is_new) {
            const glm::ivec3 change = vertex - std::exchange(last_vertex, vertex);
            vertices.add().integer(change.x).integer(change.y).integer(change.z);
        }
        return std::int64_t{entry->second};
    };

    Bytes indices;
    for (const auto* list : {&lists.triangles, &lists.lines}) {
        indices.count(list->size());
        std::int64_t last = 0;
        for (const DebugVertex& vertex : *list) {
            const std::int64_t index = index_of(vertex.position);
            indices.integer(index - std::exchange(last, index));
        }
    }
    Bytes mesh;
    vertices.write(mesh.count(grid));
    placed.mesh = meshes_.index_of(mesh.append(indices));
    return placed;
}

} // namespace sinew::viewer
