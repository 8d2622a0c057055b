#include <sinew/cooking.hpp>

#include "decomposition.hpp"
#include "physics/dialects/khr_physics.hpp"
#include "physics/dialects/omi_physics.hpp"
#include "shapes/shape_data.hpp"
#include "writing/glb_writer.hpp"

#include <map>
#include <set>

// The hulls become ordinary colliders in the file's own dialect, so that reading them takes nothing new.

namespace sinew {
namespace gltf {
namespace {

/// Only a dynamic body gains by hulls: for any other, its triangles are exact and cost little.
std::vector<SceneColliderDesc> concave_colliders(const SceneDesc& scene) {
    std::set<NodeIndex> dynamic;
    for (const auto& [node, body] : scene.bodies) {
        if (node && body.motion == MotionType::Dynamic) dynamic.insert(*node);
    }
    std::vector<SceneColliderDesc> found;
    for (const SceneColliderDesc& each : scene.colliders) {
        if (!each.trigger && dynamic.contains(each.body_node) &&
            std::holds_alternative<TriangleMesh>(*each.collider.shape.geometry()))
            found.push_back(each);
    }
    return found;
}

/// Returns the index of a new mesh for each hull.
std::vector<std::uint32_t> add_hull_meshes(GlbWriter& writer, const Shape& hulls) {
    std::vector<std::uint32_t> meshes;
    for (const CompoundChild& child : std::get<Compound>(*hulls.geometry()).children) {
        const Triangles& hull = ShapeData::of(child.shape)->triangles;
        std::vector<float> positions;
        for (const glm::vec3 v : hull.vertices) positions.insert(positions.end(), {v.x, v.y, v.z});
        std::vector<std::uint32_t> indices;
        for (const auto& triangle : hull.corners) indices.insert(indices.end(), triangle.begin(), triangle.end());
        Json primitive;
        primitive["attributes"]["POSITION"] = writer.add_floats(positions, 3, GlbWriter::Use::Vertices);
        primitive["indices"] = writer.add_indices(indices);
        meshes.push_back(append(writer.root()["meshes"], {{"primitives", Json::array({std::move(primitive)})}}));
    }
    return meshes;
}

/// Each hull keeps the rest of the collider, such as its material and filter.
void replace_collider(GlbWriter& writer, NodeIndex node, const std::string& name,
                      std::span<const std::uint32_t> meshes) {
    Json& extensions = writer.root()["nodes"][node]["extensions"];
    const std::string_view dialect = extensions.contains(khr_physics)            ? khr_physics
                                     : extensions.contains(khr_physics_misspelt) ? khr_physics_misspelt
                                                                                 : omi_body;
    Json collider = std::move(extensions[dialect]["collider"]);
    extensions[dialect].erase("collider");
    if (extensions[dialect].empty()) extensions.erase(dialect);
    if (extensions.empty()) writer.root()["nodes"][node].erase("extensions");
    collider.erase("shape");

    for (std::size_t i = 0; i < meshes.size(); ++i) {
        if (dialect == omi_body) {
            collider["shape"] =
                append(writer.extension(omi_shape)["shapes"], {{"type", "convex"}, {"convex", {{"mesh", meshes[i]}}}});
        } else {
            collider["geometry"] = {{"mesh", meshes[i]}, {"convexHull", true}};
        }
        Json child{{"name", text("{} hull {}", name.empty() ? text("Node {}", node) : name, i)}};
        child["extensions"][dialect]["collider"] = collider;
        const std::uint32_t index = append(writer.root()["nodes"], std::move(child));
        writer.root()["nodes"][node]["children"].push_back(index);
    }
}

/// A mesh that cannot be cut is the file's fault, and a missing CoACD is not.
template <class T>
T or_throw(Result<T> result, const SceneDesc& scene, NodeIndex node) {
    if (!result && result.error().code == ErrorCode::InvalidArgument)
        refuse("{}: {}", node_label(scene.nodes, node), result.error().message);
    if (!result) throw Error(result.error());
    if constexpr (!std::is_void_v<T>) return std::move(*result);
}

PackedGlb cook(const Source& source, const SceneDesc& scene, const DecompositionOptions& options) {
    const std::vector<SceneColliderDesc> colliders = concave_colliders(scene);
    PackedGlb packed;
    if (colliders.empty()) packed.warnings.emplace_back("no dynamic body has a triangle mesh, so nothing was cooked");
    for (const SceneColliderDesc& each : colliders) or_throw(check_decomposable(each.collider.shape), scene, each.node);

    GlbWriter writer(source, packed.warnings);
    std::map<const Geometry*, std::vector<std::uint32_t>> cooked;
    for (const SceneColliderDesc& each : colliders) {
        const Shape& mesh = each.collider.shape;
        std::vector<std::uint32_t>& hulls = cooked[mesh.geometry()];
        if (hulls.empty()) {
            hulls = add_hull_meshes(writer, or_throw(decompose_mesh(mesh, options), scene, each.node));
            if (mesh.volume() == 0) {
                packed.warnings.push_back(
                    text("{}: its mesh encloses no volume, so its hulls are those of a thickened copy",
                         node_label(scene.nodes, each.node)));
            }
        }
        replace_collider(writer, each.node, scene.nodes[each.node].name, hulls);
    }
    packed.bytes = std::move(writer).finish();
    return packed;
}

} // namespace
} // namespace gltf

Result<PackedGlb> cook_gltf(const std::filesystem::path& path, const DecompositionOptions& options,
                            const GltfOptions& reading) {
    // An error reaches the sink once, under this call's name.
    GltfOptions quiet = reading;
    quiet.error_sink = {};
    const auto attempt = [&]() -> Result<PackedGlb> {
        SINEW_TRY(gltf::check_decomposition(options));
        SINEW_LET(loaded, load_gltf(path, quiet));
        return gltf::with_source("", path, quiet,
                                 [&](const gltf::Source& source) { return gltf::cook(source, loaded.scene, options); });
    };
    Result<PackedGlb> result = named(__func__, attempt());
    if (!result && reading.error_sink) reading.error_sink(result.error());
    return result;
}

} // namespace sinew
