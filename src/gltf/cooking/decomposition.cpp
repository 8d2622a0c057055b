#include "decomposition.hpp"

#include "checks.hpp"
#include "coacd.hpp"
#include "shapes/geometry_checks.hpp"
#include "shapes/shape_data.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace sinew {
namespace gltf {
namespace {

constexpr std::size_t most_cut_triangles = 100'000;
constexpr std::uint32_t most_hulls = 1024;

/// CoACD tells inside from outside by the winding, which a closed mesh may have either way round.
Triangles facing_outwards(Triangles mesh) {
    if (!is_closed(mesh)) return mesh;
    const auto at = [&](std::uint32_t i) { return glm::dvec3(mesh.vertices[i]) - glm::dvec3(mesh.vertices[0]); };
    double volume = 0;
    for (const auto& [a, b, c] : mesh.corners) volume += glm::dot(at(a), glm::cross(at(b), at(c)));
    if (volume < 0) std::ranges::for_each(mesh.corners, std::ranges::reverse);
    return mesh;
}

/// Vertices that no triangle uses would widen the bounds by which CoACD measures.
Triangles without_loose_vertices(const Triangles& mesh) {
    constexpr std::uint32_t unused = ~0U;
    std::vector<std::uint32_t> places(mesh.vertices.size(), unused);
    Triangles result{{}, mesh.corners, {}};
    for (auto& triangle : result.corners) {
        for (std::uint32_t& corner : triangle) {
            if (places[corner] == unused) {
                places[corner] = static_cast<std::uint32_t>(result.vertices.size());
                result.vertices.push_back(mesh.vertices[corner]);
            }
            corner = places[corner];
        }
    }
    return result;
}

Result<Shape> decompose(const Shape& mesh, const DecompositionOptions& options) {
    SINEW_TRY(check_decomposition(options));
    SINEW_TRY(check_decomposable(mesh));
    SINEW_LET(hulls, run_coacd(facing_outwards(without_loose_vertices(ShapeData::of(mesh)->triangles)), options));
    Compound compound;
    for (ConvexHull& hull : hulls) {
        // A cut along a face can leave a sliver that is flat in floats, and holds nothing.
        if (Shape piece = std::move(hull); piece.check()) compound.children.push_back({.shape = std::move(piece)});
    }
    if (compound.children.empty()) return bad_argument("CoACD found no piece of it that has a volume");
    Shape shape = std::move(compound);
    SINEW_TRY(shape.check());
    return shape;
}

} // namespace

Result<> check_decomposition(const DecompositionOptions& options) {
    SINEW_TRY(check_range("concavity", options.concavity, 0.01F, 1));
    SINEW_TRY(check_range("max_hulls", options.max_hulls, 0, most_hulls));
    return check_range("search_iterations", options.search_iterations, 20, 2000);
}

Result<> check_decomposable(const Shape& mesh) {
    if (mesh.empty()) return bad_argument("it needs a triangle mesh, and was given no shape");
    SINEW_TRY(mesh.check());
    if (!std::holds_alternative<TriangleMesh>(*mesh.geometry()))
        return bad_argument("it needs a triangle mesh, and was given a {}", geometry_name(*mesh.geometry()));
    const Triangles& triangles = ShapeData::of(mesh)->triangles;
    if (triangles.corners.size() > most_cut_triangles) {
        return bad_argument("the mesh has {} triangles, but may have at most {}; simplify it first",
                            triangles.corners.size(), most_cut_triangles);
    }
    if (!Shape(ConvexHull{without_loose_vertices(triangles).vertices}).check())
        return bad_argument("the mesh is flat, so it has no convex pieces; give it a thickness");
    return {};
}

} // namespace gltf

Result<Shape> decompose_mesh(const Shape& mesh, const DecompositionOptions& options) {
    return named(__func__, gltf::decompose(mesh, options));
}

} // namespace sinew
