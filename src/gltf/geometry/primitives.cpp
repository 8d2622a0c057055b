#include "primitives.hpp"

#include <algorithm>
#include <numeric>

namespace sinew::gltf {
namespace {

/// glTF's TRIANGLES, TRIANGLE_STRIP and TRIANGLE_FAN. The modes below them are points and lines.
constexpr std::uint64_t list_mode = 4;
constexpr std::uint64_t strip_mode = 5;
constexpr std::uint64_t fan_mode = 6;

} // namespace

Primitive::Primitive(JsonView json, Accessors& accessors)
    : json_(std::move(json)), accessors_(&accessors), mode_(json_["mode"].whole_or(list_mode)) {
    accessors.budget().spend(json_, ReadBudget::cost_of_a_visit);
    if (mode_ > fan_mode) json_["mode"].refuse("is {}, but must be from 0 to {}", mode_, fan_mode);
    const JsonView draco = json_.extension("KHR_draco_mesh_compression");
    if (has("POSITION") && accessors.json_of(json_["attributes"]["POSITION"])["bufferView"]) return;
    // The positions are elsewhere, as with any compression of a whole primitive.
    if (!draco) accessors.unread_extensions().refuse_on(json_);
    if (draco && has("POSITION")) {
        draco_json_ = draco;
        // Draco gives a strip back as a list.
        mode_ = list_mode;
    }
}

bool Primitive::has_triangles() const {
    return mode_ >= list_mode;
}

bool Primitive::is_list() const {
    return mode_ == list_mode;
}

const DracoMesh& Primitive::decoded() {
    if (!draco_) draco_.emplace(draco_json_, accessors_->view(draco_json_["bufferView"]), accessors_->budget());
    return *draco_;
}

std::vector<float> Primitive::floats(std::string_view attribute, std::size_t width) {
    const JsonView reference = json_["attributes"][attribute];
    const JsonView id = draco_json_["attributes"][attribute];
    if (!id) return accessors_->floats(reference, text("VEC{}", width));
    return decoded().floats(id, width, accessors_->json_of(reference)["normalized"].boolean_or(false));
}

std::vector<std::uint32_t> Primitive::corners(std::size_t vertex_count) {
    const JsonView indices = draco_json_ ? draco_json_ : json_["indices"];
    if (!indices) {
        std::vector<std::uint32_t> corners(vertex_count);
        std::iota(corners.begin(), corners.end(), 0U);
        return corners;
    }
    std::vector<std::uint32_t> corners = draco_json_ ? decoded().corners() : accessors_->indices(indices);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        if (corners[i] >= vertex_count) {
            indices.refuse("index {} is {}, but there are {} vertices", i, corners[i], vertex_count);
        }
    }
    return corners;
}

std::vector<std::uint32_t> Primitive::triangles(std::vector<std::uint32_t> corners) const {
    if (mode_ == list_mode) return corners;
    std::vector<std::uint32_t> list;
    for (std::size_t i = 0; mode_ > list_mode && i + 2 < corners.size(); ++i) {
        if (mode_ == strip_mode) {
            // Every other triangle of a strip is swapped, to keep the winding.
            list.insert(list.end(), {corners[i], corners[i + 1 + i % 2], corners[i + 2 - i % 2]});
        } else {
            list.insert(list.end(), {corners[0], corners[i + 1], corners[i + 2]});
        }
    }
    return list;
}

std::vector<Influences> read_influences(Primitive& primitive, std::size_t vertex_count, std::size_t joint_count) {
    const JsonView attributes = primitive.json()["attributes"];
    std::vector<Influences> sets;
    for (int set = 0; set == 0 || primitive.has(text("JOINTS_{}", set)); ++set) {
        const std::string name = text("JOINTS_{}", set);
        const auto& [joints, weights] =
            sets.emplace_back(Influences{primitive.floats(name, 4), primitive.floats(text("WEIGHTS_{}", set), 4)});
        if (joints.size() != 4 * vertex_count || weights.size() != joints.size()) {
            attributes.refuse("its positions, joints and weights differ in number");
        }
        for (std::size_t i = 0; i < joints.size(); ++i) {
            if (weights[i] > 0 && (joints[i] < 0 || joints[i] >= static_cast<float>(joint_count))) {
                attributes[name].refuse("vertex {} names joint {}, but the skin has {}", i / 4, joints[i], joint_count);
            }
        }
    }
    return sets;
}

std::vector<BoneWeights> read_bone_weights(Primitive& primitive, std::size_t vertex_count, std::size_t joint_count) {
    std::vector<BoneWeights> vertices(vertex_count);
    for (const auto& [joints, weights] : read_influences(primitive, vertex_count, joint_count)) {
        for (std::size_t i = 0; i < joints.size(); ++i) {
            BoneWeights& vertex = vertices[i / 4];
            const auto weakest =
                static_cast<std::size_t>(std::ranges::min_element(vertex.weights) - vertex.weights.begin());
            if (weights[i] <= vertex.weights[weakest]) continue;
            vertex.joints[weakest] = static_cast<std::uint16_t>(joints[i]);
            vertex.weights[weakest] = weights[i];
        }
    }
    return vertices;
}

} // namespace sinew::gltf
