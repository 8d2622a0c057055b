#include "extras_cloth.hpp"

#include "cloth/cloth_model.hpp"
#include "geometry/primitives.hpp"
#include "sinew_extras.hpp"

#include <algorithm>
#include <numeric>

namespace sinew::gltf {
namespace {

/// glTF's LINES and LINE_LOOP. POINTS comes before them, and LINE_STRIP after.
constexpr std::uint64_t lines_mode = 1;
constexpr std::uint64_t line_loop_mode = 2;

class ClothReader {
public:
    ClothReader(const JsonView& json, Accessors& accessors) : json_(json), accessors_(accessors) {}

    /// `joint_count` is that of the node's skin, if it has one.
    ClothDesc read(const JsonView& primitives, std::optional<std::size_t> joint_count) && {
        for (const JsonView& each : primitives.items()) {
            Primitive primitive(each, accessors_);
            const std::size_t count = add_geometry(primitive);
            add_max_distances(primitive, count);
            if (joint_count) add_skin(primitive, count, *joint_count);
        }
        for (const JsonView& vertex : json_["pinned"].items()) {
            if (vertex.whole() >= desc_.vertices.size())
                vertex.refuse("is {}, but the mesh has {} vertices", vertex.whole(), desc_.vertices.size());
            desc_.pinned.push_back(static_cast<std::uint32_t>(vertex.whole()));
        }
        if (const JsonView mass = json_["mass"]) desc_.mass = mass.positive_or(1);
        desc_.stretch_stiffness = json_["stretchStiffness"].positive_or(desc_.stretch_stiffness);
        desc_.bend_stiffness = json_["bendStiffness"].not_negative_or(desc_.bend_stiffness);
        desc_.pressure = json_["pressure"].not_negative_or(desc_.pressure);
        desc_.volume_stiffness = json_["volumeStiffness"].not_negative_or(desc_.volume_stiffness);
        desc_.linear_damping = json_["linearDamping"].not_negative_or(desc_.linear_damping);
        desc_.drag_coefficient = json_["dragCoefficient"].not_negative_or(desc_.drag_coefficient);
        desc_.gravity_factor = json_["gravityFactor"].number_or(desc_.gravity_factor);
        desc_.substep_rate = json_["substepRate"].positive_or(desc_.substep_rate);
        desc_.radius = json_["radius"].positive_or(desc_.radius);
        desc_.can_sleep = json_["canSleep"].boolean_or(desc_.can_sleep);
        if (const Result<> usable = check_cloth(desc_); !usable) json_.refuse("{}", usable.error().message);
        return std::move(desc_);
    }

private:
    /// Returns how many vertices it has.
    std::size_t add_geometry(Primitive& primitive) {
        const std::uint64_t mode = primitive.json()["mode"].whole_or(4);
        if (mode < lines_mode) primitive.json().refuse("is of points, but a cloth needs triangles or lines");
        const auto first = static_cast<std::uint32_t>(desc_.vertices.size());
        const std::vector<float> xyz = primitive.floats("POSITION", 3);
        if (first + xyz.size() / 3 > most_cloth_vertices)
            json_.refuse("its mesh has over {} vertices; simulate a coarser one", most_cloth_vertices);
        for (std::size_t i = 0; i < xyz.size(); i += 3) desc_.vertices.emplace_back(xyz[i], xyz[i + 1], xyz[i + 2]);
        std::vector<std::uint32_t> corners = primitive.corners(xyz.size() / 3);
        for (std::uint32_t& corner : corners) corner += first;
        if (primitive.has_triangles()) {
            corners = primitive.triangles(std::move(corners));
            corners.resize(corners.size() / 3 * 3);
            desc_.triangles.insert(desc_.triangles.end(), corners.begin(), corners.end());
        } else {
            if (mode == line_loop_mode && !corners.empty()) corners.push_back(corners.front());
            for (std::size_t i = 0; i + 1 < corners.size(); i += mode == lines_mode ? 2 : 1)
                desc_.segments.insert(desc_.segments.end(), {corners[i], corners[i + 1]});
        }
        return xyz.size() / 3;
    }

    void add_max_distances(Primitive& primitive, std::size_t count) {
        const float longest = json_["maxDistance"].not_negative_or(infinity);
        const JsonView name = json_["weights"];
        if (!name) {
            if (longest != infinity) desc_.max_distances.resize(desc_.vertices.size(), longest);
            return;
        }
        const JsonView reference = primitive.json()["attributes"][name.string()];
        if (!reference) name.refuse("is {:?}, but {} has no such attribute", name.string(), primitive.json().pointer());
        const std::string_view type = accessors_.json_of(reference)["type"].string();
        const std::size_t width = type == "SCALAR" ? 1 : type == "VEC2" ? 2 : type == "VEC3" ? 3 : 4;
        const std::vector<float> values =
            width >= 3 ? primitive.floats(name.string(), width) : accessors_.floats(reference, type);
        if (values.size() != width * count)
            reference.refuse("has {} values for {} vertices", values.size() / width, count);
        const std::uint64_t channel = json_["channel"].whole_or(0);
        if (channel >= width) json_["channel"].refuse("is {}, but {} is a {}", channel, name.string(), type);
        for (std::size_t vertex = 0; vertex < count; ++vertex) {
            const float weight = values[width * vertex + channel];
            if (weight < 0) reference.refuse("vertex {} has the weight {}, but must have 0 or more", vertex, weight);
            desc_.max_distances.push_back(weight == 0 ? 0 : weight * longest);
        }
    }

    void add_skin(Primitive& primitive, std::size_t count, std::size_t joint_count) {
        for (const BoneWeights& vertex : read_bone_weights(primitive, count, joint_count)) {
            desc_.skin_joints.insert(desc_.skin_joints.end(), vertex.joints.begin(), vertex.joints.end());
            desc_.skin_weights.insert(desc_.skin_weights.end(), vertex.weights.begin(), vertex.weights.end());
        }
    }

    const JsonView& json_;
    Accessors& accessors_;
    ClothDesc desc_;
};

} // namespace

void read_cloths(SceneDesc& scene, const JsonView& root, const Nodes& nodes, std::span<const MaterialRef> materials,
                 Accessors& accessors, Warnings& warnings) {
    const JsonView table = root["nodes"];
    for (NodeIndex index = 0; index < nodes.descs.size(); ++index) {
        const JsonView node = table[index];
        const JsonView json = nodes.in_scene[index] ? sinew_extras(node)["cloth"] : JsonView();
        if (!json) continue;
        json.warn_of_other_keys(warnings, {"pinned", "weights", "channel", "maxDistance", "mass", "stretchStiffness",
                                           "bendStiffness", "pressure", "volumeStiffness", "linearDamping",
                                           "dragCoefficient", "gravityFactor", "substepRate", "radius", "canSleep"});
        if (json["channel"] && !json["weights"]) json["channel"].warn(warnings, "is ignored, as there are no weights");
        if (!node["mesh"]) json.refuse("needs a mesh, and {} has none", nodes.label(index));
        SceneClothDesc& cloth = scene.cloths.emplace_back(SceneClothDesc{.node = index});
        if (node["skin"]) cloth.skin = node["skin"].index_into(root["skins"]);
        const JsonView mesh = root["meshes"][node["mesh"].index_into(root["meshes"])];
        cloth.cloth =
            ClothReader(json, accessors).read(mesh["primitives"], cloth.skin.transform([&](std::uint32_t skin) {
                return scene.skins[skin].joints.size();
            }));
        cloth.cloth.material = materials[index];
        for (SkinDesc& skin : scene.skins)
            std::erase_if(skin.meshes, [&](const SkinMesh& it) { return it.node == index; });
    }
}

} // namespace sinew::gltf
