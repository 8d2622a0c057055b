#include "skins.hpp"

#include "geometry/deformation.hpp"

#include <algorithm>
#include <optional>

namespace sinew::gltf {
namespace {

/// BoneWeights indexes joints in 16 bits, as glTF's JOINTS_n does at most.
constexpr std::size_t most_joints = 1 << 16;

SkinMesh read_mesh(NodeIndex node, Primitive& primitive) {
    const std::vector<float> xyz = primitive.floats("POSITION", 3);
    SkinMesh mesh{.node = node};
    for (std::size_t i = 0; i < xyz.size(); i += 3) mesh.vertices.emplace_back(xyz[i], xyz[i + 1], xyz[i + 2]);
    mesh.indices = primitive.triangles(primitive.corners(mesh.vertices.size()));
    mesh.indices.resize(mesh.indices.size() / 3 * 3);
    return mesh;
}

class SkinReader {
public:
    SkinReader(const JsonView& root, const Nodes& nodes, Accessors& accessors, Warnings& warnings)
        : root_(root), nodes_(nodes), accessors_(accessors), warnings_(warnings), skin_of_node_(nodes.descs.size()) {}

    std::vector<SkinDesc> read() && {
        for (const JsonView& json : root_["skins"].items()) add_skin(json);
        for (const NodeIndex node : nodes_.hierarchy.order()) {
            if (const auto parent = nodes_.descs[node].parent; parent && !skin_of_node_[node]) {
                skin_of_node_[node] = skin_of_node_[*parent];
            }
            const JsonView json = root_["nodes"][node];
            // A mesh with no skin of its own, at or below a joint, is a rigid mesh of that joint's skin.
            const std::optional<std::size_t> skin =
                json["skin"] ? json["skin"].index_into(root_["skins"]) : skin_of_node_[node];
            if (skin && json["mesh"] && nodes_.in_scene[node]) add_node(skins_[*skin], node);
        }
        return std::move(skins_);
    }

private:
    void add_skin(const JsonView& json) {
        SkinDesc& skin = skins_.emplace_back(SkinDesc{.name = std::string(json.name())});
        const JsonView joints = json["joints"];
        if (joints.size() > most_joints) joints.refuse("has over {} entries", most_joints);
        for (const JsonView& reference : joints.items()) {
            const NodeIndex joint = skin.joints.emplace_back(reference.index_into(root_["nodes"]));
            if (!skin_of_node_[joint]) skin_of_node_[joint] = skins_.size() - 1;
        }
        try {
            skin.inverse_bind_matrices =
                read_inverse_binds(json["inverseBindMatrices"], skin.joints.size(), accessors_);
        } catch (const Fault& fault) {
            warnings_.push_back(text("{}; {} is left with no joints", fault.message, json.pointer()));
            skin.joints.clear();
        }
    }

    void add_node(SkinDesc& skin, NodeIndex node) {
        if (skin.joints.empty()) return;
        try {
            add_meshes(skin, root_, node, accessors_);
        } catch (const Fault& fault) {
            warnings_.push_back(text("{}; no ragdoll is fitted to the mesh of {}", fault.message, nodes_.label(node)));
        }
    }

    const JsonView& root_;
    const Nodes& nodes_;
    Accessors& accessors_;
    Warnings& warnings_;
    std::vector<SkinDesc> skins_;
    std::vector<std::optional<std::size_t>> skin_of_node_; ///< By node: the skin of the nearest joint at or above it.
};

} // namespace

void add_meshes(SkinDesc& skin, const JsonView& root, NodeIndex node, Accessors& accessors) {
    const JsonView json = root["nodes"][node];
    const JsonView primitives = root["meshes"][json["mesh"].whole()]["primitives"];
    for (std::size_t i = 0; i < primitives.size(); ++i) {
        Primitive primitive(primitives[i], accessors);
        if (!primitive.has("POSITION") || !primitive.has_triangles()) continue;
        SkinMesh mesh = read_mesh(node, primitive);
        if (json["skin"]) mesh.weights = read_bone_weights(primitive, mesh.vertices.size(), skin.joints.size());
        skin.meshes.push_back(std::move(mesh));
    }
}

std::vector<SkinDesc> read_skins(const JsonView& root, const Nodes& nodes, Accessors& accessors, Warnings& warnings) {
    if (root["skins"].size() == 0) return {};
    return SkinReader(root, nodes, accessors, warnings).read();
}

} // namespace sinew::gltf
