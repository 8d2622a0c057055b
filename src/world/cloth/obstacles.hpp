#pragma once

#include "box_tree.hpp"
#include "shapes/shape_data.hpp"

#include <glm/ext/vector_float4.hpp>

#include <map>

// Shapes as particles meet them: for a point, the plane that touches the shape nearest to it.

namespace sinew::cloth {

/// What is worked out for a hull or a mesh when a cloth first comes near it.
struct LeafIndex {
    std::vector<glm::vec4> planes;
    BoxTree triangles;
    std::uint64_t last_used = 0;
};

class LeafIndices {
public:
    /// Null for a leaf that needs none. Valid until the next drop_unused.
    const LeafIndex* of(const ShapeData& leaf);
    /// Once in each tick.
    void drop_unused();

private:
    std::map<std::uint64_t, LeafIndex> by_hash_;
    std::uint64_t now_ = 0;
};

/// The points p with dot(normal, p) = offset.
struct Facet {
    glm::vec3 normal{0, 1, 0};
    float offset = -infinity;
    std::uint32_t surface = 0;

    [[nodiscard]] float height(glm::vec3 point) const { return glm::dot(normal, point) - offset; }
};

/// One part of a shape. Points and facets are in the frame of the whole shape.
class Obstacle {
public:
    Obstacle(const ShapePart& part, LeafIndices& indices);

    /// If so, all of it is behind each of its facets.
    [[nodiscard]] bool is_convex() const { return !leaf_->has_triangles; }
    /// Triangles are looked for only within `reach`, which becomes the distance to the nearest. If there is none, or
    /// the point is over `depth` behind it, the facet is one that nothing can reach.
    [[nodiscard]] Facet nearest(glm::vec3 point, float& reach, float depth) const;
    /// For one that is convex.
    [[nodiscard]] Facet nearest(glm::vec3 point) const;

private:
    const ShapeData* leaf_;
    const LeafIndex* index_;
    glm::mat3 linear_;
    glm::vec3 offset_;
    glm::mat3 inverse_;
    std::uint32_t first_surface_;
};

/// In m, of a ball about the part's offset that holds it.
float radius_of(const ShapePart& part);

} // namespace sinew::cloth
