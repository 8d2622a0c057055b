#pragma once

#include <sinew/error.hpp>
#include <sinew/material.hpp>
#include <sinew/pose.hpp>

#include <glm/ext/vector_float2.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <variant>
#include <vector>

// Lengths are in metres. Shapes are centred on their origin, and round ones stand along Y.

namespace sinew {

inline constexpr float infinity = std::numeric_limits<float>::infinity();

struct CompoundChild;

// BEGIN generated from schema/ by ./dev generate: types shapes
struct Box {
    glm::vec3 size{1}; ///< m. Whole edge lengths.
};

struct Sphere {
    float radius = 0.5F; ///< m.
};

struct Capsule {
    float radius = 0.25F;              ///< m.
    float height = 0.5F;               ///< m. Between the centres of the two end spheres.
    std::optional<float> top_radius{}; ///< m. Tapers it; `radius` is then the bottom's. One of the two may be 0.
};

struct Cylinder {
    float radius = 0.25F;              ///< m.
    float height = 0.5F;               ///< m.
    std::optional<float> top_radius{}; ///< m. Tapers it; `radius` is then the bottom's. 0 makes a cone.
};

/// The smallest convex solid around the points, which must not all lie in one plane.
struct ConvexHull {
    std::vector<glm::vec3> points{}; ///< m.
};

/// A surface that collides on the side from which its triangles run counter-clockwise. It has a volume when closed.
struct TriangleMesh {
    std::vector<glm::vec3> vertices{};    ///< m.
    std::vector<std::uint32_t> indices{}; ///< Three for each triangle.
    std::vector<MaterialRef> materials{};
    std::vector<std::uint32_t> triangle_materials{}; ///< An index into `materials` for each triangle, or empty.
};

/// The points p with dot(normalize(normal), p) = offset. Unbounded and one-sided, it is solid behind.
struct Plane {
    glm::vec3 normal{0, 1, 0};
    float offset = 0;         ///< m.
    glm::vec2 size{infinity}; ///< m. Along X and Z, as turned by the shortest rotation from +Y to the normal.
    bool two_sided = false;
};

/// A grid of heights, with sample (column, row) at x = column * spacing.x, z = row * spacing.y.
struct HeightField {
    std::uint32_t columns = 0;
    std::uint32_t rows = 0;
    std::vector<float> heights{}; ///< m. Row by row.
    glm::vec2 spacing{1};         ///< m.
    std::vector<MaterialRef> materials{};
    /// An index into `materials` for each of the (columns - 1) x (rows - 1) cells, or empty.
    std::vector<std::uint32_t> cell_materials{};

    /// As a height, removes the triangles around that sample.
    static constexpr float hole = std::numeric_limits<float>::max();
};

/// glTF's collision filter. Two colliders collide when each accepts the other.
struct CollisionFilter {
    std::vector<std::string> systems{}; ///< What this collider belongs to.
    /// If given, it accepts only colliders that belong to one of these.
    std::optional<std::vector<std::string>> collide_with{};
    std::vector<std::string> not_collide_with{}; ///< It refuses colliders that belong to one of these.
};

struct Compound {
    std::vector<CompoundChild> children;
};

using Geometry = std::variant<Box, Sphere, Capsule, Cylinder, ConvexHull, TriangleMesh, Plane, HeightField, Compound>;
// END generated

struct ShapeData;

/// Immutable, shared geometry: cheap to copy, safe on any thread, and usable in any number of worlds.
/// Any geometry converts to a Shape. If it is unusable the Shape holds the reason, which check() returns, as
/// does every call that is given the shape.
class Shape {
public:
    /// No shape: a body that has none moves, but touches nothing.
    Shape() = default;
    Shape(Geometry geometry);
    template <class Kind>
        requires(std::is_aggregate_v<Kind> && std::constructible_from<Geometry, Kind>)
    Shape(Kind geometry) : Shape(Geometry(std::move(geometry))) {}

    /// This shape stretched along its axes. A negative factor mirrors it. The geometry is not copied.
    [[nodiscard]] Shape scaled(glm::vec3 scale) const;

    [[nodiscard]] bool empty() const { return data_ == nullptr; }
    [[nodiscard]] Result<> check() const;
    /// As given, or null for no shape. Lives as long as any copy of this Shape.
    [[nodiscard]] const Geometry* geometry() const;
    /// In m^3. Open meshes, planes and height fields have none, and overlapping children count twice.
    [[nodiscard]] float volume() const;

    /// Builds what collision detection needs, such as a mesh's tree, which is otherwise left to the first call that is
    /// given the shape. It is done once, for all copies and all worlds.
    [[nodiscard]] Result<> cook() const;
    /// The geometry, its materials and its cooked form, as a file. It cooks the shape if need be.
    [[nodiscard]] Result<std::vector<std::byte>> to_bytes() const;
    /// A cooked shape that acts as the saved one did, bit for bit. The bytes may be anything: unusable ones are
    /// ErrorCode::BadFile. Those of another version of the solver are cooked anew.
    static Result<Shape> from_bytes(std::span<const std::byte> bytes);

    /// Whether both are copies of one Shape.
    friend bool operator==(const Shape&, const Shape&) = default;

private:
    friend ShapeData;
    std::shared_ptr<const ShapeData> data_;
};

// BEGIN generated from schema/ by ./dev generate: types compound_children
/// The shape is scaled, then rotated, then moved.
struct CompoundChild {
    Shape shape{};
    glm::vec3 position{0}; ///< m.
    glm::quat rotation = no_rotation;
    glm::vec3 scale{1};
    MaterialRef material{};                  ///< For the parts of `shape` that have none of their own.
    std::optional<CollisionFilter> filter{}; ///< Likewise.
};
// END generated

} // namespace sinew
