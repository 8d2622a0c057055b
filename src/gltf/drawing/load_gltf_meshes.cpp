#include <sinew/gltf_meshes.hpp>

#include "animation/nodes.hpp"
#include "container/source.hpp"
#include "geometry/primitives.hpp"

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace sinew::gltf {
namespace {

/// `reference` is where the numbers came from. With a count, they must make that many.
template <class Vector>
std::vector<Vector> as_vectors(const std::vector<float>& numbers, const JsonView& reference,
                               std::optional<std::size_t> count = {}) {
    constexpr auto width = static_cast<std::size_t>(Vector::length());
    std::vector<Vector> vectors(numbers.size() / width);
    if (count && vectors.size() != *count) reference.refuse("has {} values, but needs {}", vectors.size(), *count);
    for (std::size_t i = 0; i < vectors.size(); ++i)
        std::copy_n(&numbers[width * i], width, glm::value_ptr(vectors[i]));
    return vectors;
}

template <class Vector>
Vector vector_or(const JsonView& json, Vector fallback) {
    if (json) json.numbers({glm::value_ptr(fallback), static_cast<std::size_t>(Vector::length())});
    return fallback;
}

/// KHR_texture_transform: scale, then turn, then offset. V points down, so a positive turn is clockwise in (u, v).
void transform_coordinates(std::span<glm::vec2> coordinates, const JsonView& transform) {
    const glm::vec2 offset = vector_or(transform["offset"], glm::vec2(0));
    const glm::vec2 scale = vector_or(transform["scale"], glm::vec2(1));
    const float angle = transform["rotation"].number_or(0);
    const glm::mat2 turn(std::cos(angle), -std::sin(angle), std::sin(angle), std::cos(angle));
    for (glm::vec2& coordinate : coordinates) coordinate = turn * (scale * coordinate) + offset;
}

class MeshReader {
public:
    MeshReader(const Source& source, Accessors& accessors)
        : root_(source.root), scope_(source.scope), accessors_(accessors) {}

    GltfMeshes read(const Nodes& nodes) && {
        list_nodes(nodes);
        out_.meshes.resize(root_["meshes"].size());
        out_.images.resize(root_["images"].size());
        for (const auto& [mesh, joint_count] : joint_counts_) {
            for (const JsonView& json : root_["meshes"][mesh]["primitives"].items()) {
                Primitive primitive(json, accessors_);
                if (primitive.has("POSITION")) out_.meshes[mesh].push_back(read_primitive(primitive, joint_count));
            }
        }
        return std::move(out_);
    }

private:
    void list_nodes(const Nodes& nodes) {
        std::vector<bool> shown = nodes.in_scene;
        for (const NodeIndex node : nodes.hierarchy.order()) {
            const JsonView json = root_["nodes"][node];
            const std::optional<NodeIndex> parent = nodes.descs[node].parent;
            const bool under_hidden = parent && nodes.in_scene[*parent] && !shown[*parent];
            if (under_hidden || !json.extension("KHR_node_visibility")["visible"].boolean_or(true)) shown[node] = false;
            if (!shown[node] || !json["mesh"]) continue;

            NodeMesh& entry = out_.nodes.emplace_back(NodeMesh{node, json["mesh"].index_into(root_["meshes"])});
            entry.copies = read_copies(json.extension("EXT_mesh_gpu_instancing")["attributes"]);
            std::optional<std::size_t>& fewest_joints = joint_counts_[entry.mesh];
            if (!json["skin"]) continue;
            entry.skin = json["skin"].index_into(root_["skins"]);
            const std::size_t joints = root_["skins"][*entry.skin]["joints"].size();
            fewest_joints = std::min(joints, fewest_joints.value_or(joints));
        }
    }

    std::vector<glm::mat4> read_copies(const JsonView& attributes) {
        std::vector<glm::mat4> copies;
        const auto multiply = [&]<class Vector>(std::string_view name, glm::mat4 (*matrix)(Vector)) {
            const JsonView reference = attributes[name];
            if (!reference) return;
            const auto values =
                as_vectors<Vector>(accessors_.floats(reference, text("VEC{}", Vector::length())), reference,
                                   copies.empty() ? std::nullopt : std::optional(copies.size()));
            accessors_.budget().spend(reference, 16 * std::uint64_t{values.size()});
            copies.resize(values.size(), glm::mat4(1));
            for (std::size_t i = 0; i < values.size(); ++i) copies[i] *= matrix(values[i]);
        };
        multiply("TRANSLATION", +[](glm::vec3 move) { return glm::translate(glm::mat4(1), move); });
        multiply("ROTATION", +[](glm::vec4 q) { return glm::mat4_cast(glm::quat::wxyz(q.w, q.x, q.y, q.z)); });
        multiply("SCALE", +[](glm::vec3 scale) { return glm::scale(glm::mat4(1), scale); });
        return copies;
    }

    MeshPrimitive read_primitive(Primitive& primitive, std::optional<std::size_t> joint_count) {
        const JsonView attributes = primitive.json()["attributes"];
        MeshPrimitive out{.positions = as_vectors<glm::vec3>(primitive.floats("POSITION", 3), attributes)};
        const std::size_t count = out.positions.size();
        out.indices = primitive.triangles(primitive.corners(count));
        out.indices.resize(out.indices.size() / 3 * 3);
        if (primitive.has("NORMAL"))
            out.normals = as_vectors<glm::vec3>(primitive.floats("NORMAL", 3), attributes["NORMAL"], count);
        if (primitive.has("COLOR_0")) out.colors = read_colors(primitive, count);
        if (joint_count && primitive.has("JOINTS_0")) out.weights = read_bone_weights(primitive, count, *joint_count);
        for (const JsonView& target : primitive.json()["targets"].items()) {
            const JsonView offsets = target["POSITION"];
            out.morph_targets.push_back(offsets
                                            ? as_vectors<glm::vec3>(accessors_.floats(offsets, "VEC3"), offsets, count)
                                            : std::vector<glm::vec3>());
        }
        if (const JsonView material = primitive.json()["material"])
            read_material(out, primitive, root_["materials"][material.index_into(root_["materials"])]);
        return out;
    }

    std::vector<glm::vec4> read_colors(Primitive& primitive, std::size_t count) {
        const JsonView reference = primitive.json()["attributes"]["COLOR_0"];
        if (accessors_.json_of(reference)["type"].string() == "VEC4")
            return as_vectors<glm::vec4>(primitive.floats("COLOR_0", 4), reference, count);
        std::vector<glm::vec4> colors;
        for (const glm::vec3 color : as_vectors<glm::vec3>(primitive.floats("COLOR_0", 3), reference, count))
            colors.emplace_back(color, 1);
        return colors;
    }

    void read_material(MeshPrimitive& out, Primitive& primitive, const JsonView& json) {
        const JsonView pbr = json["pbrMetallicRoughness"];
        const std::string_view mode = json["alphaMode"] ? json["alphaMode"].string() : "OPAQUE";
        out.material = {.base_color = vector_or(pbr["baseColorFactor"], glm::vec4(1)),
                        .roughness = std::clamp(pbr["roughnessFactor"].number_or(1), 0.0F, 1.0F),
                        .alpha_cutoff = mode == "MASK" ? json["alphaCutoff"].number_or(0.5F) : 0,
                        .blend = mode == "BLEND"};
        const JsonView use = pbr["baseColorTexture"];
        if (!use) return;
        const JsonView transform = use.extension("KHR_texture_transform");
        const std::string set = text("TEXCOORD_{}", transform["texCoord"].whole_or(use["texCoord"].whole_or(0)));
        if (!primitive.has(set)) return;
        out.material.image = read_image(root_["textures"][use["index"].index_into(root_["textures"])]);
        out.texture_coordinates =
            as_vectors<glm::vec2>(primitive.floats(set, 2), primitive.json()["attributes"][set], out.positions.size());
        transform_coordinates(out.texture_coordinates, transform);
    }

    /// A mesh can be drawn without its image, so a fault here is only a warning.
    std::optional<std::uint32_t> read_image(const JsonView& texture) {
        if (!texture["source"]) {
            if (tried_.insert(texture.pointer()).second)
                texture.warn(out_.warnings, "has its image only in an extension, which is not read");
            return {};
        }
        const std::uint32_t index = texture["source"].index_into(root_["images"]);
        const JsonView image = root_["images"][index];
        try {
            if (tried_.insert(image.pointer()).second) out_.images[index] = image_bytes(image);
        } catch (const Fault& fault) {
            out_.warnings.push_back(fault.message);
        }
        return out_.images[index].empty() ? std::nullopt : std::optional(index);
    }

    std::vector<std::byte> image_bytes(const JsonView& image) {
        const JsonView uri = image["uri"];
        if (uri && !is_data_uri(uri.string())) return ask_reader(uri, resolve_reader_uri(uri, scope_), *scope_.reader);
        const std::optional<std::string> decoded = uri ? decode_data_uri(uri) : std::nullopt;
        const auto bytes = std::as_bytes(std::span(decoded ? *decoded : accessors_.view(image["bufferView"])));
        accessors_.budget().spend(image, bytes.size());
        return {bytes.begin(), bytes.end()};
    }

    const JsonView& root_;
    const UriScope& scope_;
    Accessors& accessors_;
    GltfMeshes out_;
    /// For each mesh that is shown, the joints of the smallest skin that moves it.
    std::map<std::uint32_t, std::optional<std::size_t>> joint_counts_;
    std::set<std::string> tried_; ///< The places of images and textures.
};

} // namespace
} // namespace sinew::gltf

namespace sinew {

Result<GltfMeshes> load_gltf_meshes(std::span<const std::byte> bytes, const FileReader& read_file,
                                    const GltfOptions& options) {
    const std::string_view file(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    return gltf::catch_faults("load_gltf_meshes", "the glTF file", options, [&] {
        const gltf::Source source(file, read_file, options);
        gltf::Warnings reported_by_load_gltf;
        const gltf::Nodes nodes = gltf::read_nodes(source.root, options.scale, reported_by_load_gltf);
        gltf::Buffers buffers(source.root, source.container.binary, source.scope);
        gltf::Accessors accessors(source.root, buffers);
        return gltf::MeshReader(source, accessors).read(nodes);
    });
}

} // namespace sinew
