#include "skins.hpp"

#include "primitives.hpp"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <optional>

namespace sinew::gltf {
namespace {

constexpr std::size_t most_joints = 1 << 16;
/// Nodes can repeat one mesh any number of times, so the file's size does not bound this.
constexpr std::size_t most_elements = std::size_t{1} << 26;

std::vector<glm::mat4> read_matrices(const JsonView& reference, std::size_t count, Accessors& accessors) {
    std::vector<glm::mat4> matrices(count, glm::mat4(1));
    if (!reference) return matrices;
    const std::vector<float> numbers = accessors.floats(reference, "MAT4");
    if (numbers.size() < 16 * count) reference.refuse("has {} matrices for {} joints", numbers.size() / 16, count);
    for (std::size_t i = 0; i < count; ++i) matrices[i] = glm::make_mat4(&numbers[16 * i]);
    return matrices;
}

/// Of more than four bones, the strongest are kept.
void add_weight(BoneWeights& vertex, std::uint16_t joint, float weight) {
    const auto weakest = static_cast<std::size_t>(std::ranges::min_element(vertex.weights) - vertex.weights.begin());
    if (weight <= vertex.weights[weakest]) return;
    vertex.joints[weakest] = joint;
    vertex.weights[weakest] = weight;
}

std::vector<BoneWeights> read_weights(const JsonView& attributes, std::size_t vertex_count, std::size_t joint_count,
                                      Accessors& accessors) {
    std::vector<BoneWeights> vertices(vertex_count);
    for (int set = 0; set == 0 || attributes[text("JOINTS_{}", set)]; ++set) {
        const JsonView reference = attributes[text("JOINTS_{}", set)];
        const std::vector<float> joints = accessors.floats(reference, "VEC4");
        const std::vector<float> weights = accessors.floats(attributes[text("WEIGHTS_{}", set)], "VEC4");
        if (joints.size() != 4 * vertex_count || weights.size() != joints.size()) {
            attributes.refuse("its positions, joints and weights differ in number");
        }
        for (std::size_t i = 0; i < joints.size(); ++i) {
            if (weights[i] <= 0) continue;
            if (joints[i] < 0 || joints[i] >= static_cast<float>(joint_count)) {
                reference.refuse("vertex {} names joint {}, but the skin has {}", i / 4, joints[i], joint_count);
            }
            add_weight(vertices[i / 4], static_cast<std::uint16_t>(joints[i]), weights[i]);
        }
    }
    return vertices;
}

class SkinReader {
public:
    SkinReader(const JsonView& root, const Nodes& nodes, Accessors& accessors, Warnings& warnings)
        : root_(root), nodes_(nodes), accessors_(accessors), warnings_(warnings), carriers_(nodes.descs.size()) {}

    std::vector<SkinDesc> read() && {
        for (const JsonView& json : root_["skins"].items()) add_skin(json);
        for (const NodeIndex node : nodes_.hierarchy.order()) {
            if (const auto parent = nodes_.descs[node].parent; parent && !carriers_[node]) {
                carriers_[node] = carriers_[*parent];
            }
            const JsonView json = root_["nodes"][node];
            const std::optional<std::size_t> skin =
                json["skin"] ? json["skin"].index_into(root_["skins"]) : carriers_[node];
            if (skin && json["mesh"] && nodes_.in_scene[node]) add_meshes(*skin, node, json);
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
            if (!carriers_[joint]) carriers_[joint] = skins_.size() - 1;
        }
        try {
            skin.inverse_bind_matrices = read_matrices(json["inverseBindMatrices"], skin.joints.size(), accessors_);
        } catch (const Fault& fault) {
            warnings_.push_back(text("{}; {} is left with no joints", fault.message, json.pointer()));
            skin.joints.clear();
        }
    }

    void add_meshes(std::size_t index, NodeIndex node, const JsonView& json) {
        SkinDesc& skin = skins_[index];
        if (skin.joints.empty()) return;
        try {
            for (const JsonView& primitive : root_["meshes"][json["mesh"].whole()]["primitives"].items()) {
                if (!primitive["attributes"]["POSITION"] || read_mode(primitive) < list_mode) continue;
                SkinMesh mesh = read_mesh(node, primitive);
                if (json["skin"]) {
                    mesh.weights =
                        read_weights(primitive["attributes"], mesh.vertices.size(), skin.joints.size(), accessors_);
                }
                skin.meshes.push_back(std::move(mesh));
            }
        } catch (const Fault& fault) {
            warnings_.push_back(text("{}; no ragdoll is fitted to the mesh of {}", fault.message, nodes_.label(node)));
        }
    }

    SkinMesh read_mesh(NodeIndex node, const JsonView& primitive) {
        if (needs_draco(root_, primitive)) primitive.refuse("is compressed with Draco, which is not read");
        if (elements_ > most_elements) primitive.refuse("the skins have over {} vertices and indices", most_elements);
        const std::vector<float> xyz = accessors_.floats(primitive["attributes"]["POSITION"], "VEC3");
        SkinMesh mesh{.node = node};
        for (std::size_t i = 0; i < xyz.size(); i += 3) mesh.vertices.emplace_back(xyz[i], xyz[i + 1], xyz[i + 2]);
        mesh.indices = triangle_list(read_corners(accessors_, primitive, mesh.vertices.size()), read_mode(primitive));
        mesh.indices.resize(mesh.indices.size() / 3 * 3);
        elements_ += mesh.vertices.size() + mesh.indices.size();
        return mesh;
    }

    const JsonView& root_;
    const Nodes& nodes_;
    Accessors& accessors_;
    Warnings& warnings_;
    std::vector<SkinDesc> skins_;
    std::vector<std::optional<std::size_t>> carriers_; ///< By node: the skin of the nearest joint at or above it.
    std::size_t elements_ = 0;
};

} // namespace

std::vector<SkinDesc> read_skins(const JsonView& root, const Nodes& nodes, Accessors& accessors, Warnings& warnings) {
    if (root["skins"].size() == 0) return {};
    return SkinReader(root, nodes, accessors, warnings).read();
}

} // namespace sinew::gltf
