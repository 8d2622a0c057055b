#include "deformation.hpp"

#include <glm/gtc/type_ptr.hpp>
#include <glm/matrix.hpp>

namespace sinew::gltf {
namespace {

void add_morphs(std::span<float> xyz, const JsonView& primitive, std::span<const float> weights, Accessors& accessors) {
    const JsonView targets = primitive["targets"];
    for (std::size_t target = 0; target < std::min(weights.size(), targets.size()); ++target) {
        if (weights[target] == 0) continue;
        accessors.budget().spend(primitive, ReadBudget::cost_of_a_visit);
        const JsonView reference = targets[target]["POSITION"];
        if (!reference) continue;
        const std::vector<float> offsets = accessors.floats(reference, "VEC3");
        if (offsets.size() != xyz.size()) {
            reference.refuse("has {} offsets for {} vertices", offsets.size() / 3, xyz.size() / 3);
        }
        for (std::size_t i = 0; i < xyz.size(); ++i) xyz[i] += weights[target] * offsets[i];
    }
}

} // namespace

std::vector<glm::mat4> read_inverse_binds(const JsonView& reference, std::size_t count, Accessors& accessors) {
    std::vector<glm::mat4> matrices(count, glm::mat4(1));
    if (!reference) return matrices;
    const std::vector<float> numbers = accessors.floats(reference, "MAT4");
    if (numbers.size() < 16 * count) reference.refuse("has {} matrices for {} joints", numbers.size() / 16, count);
    for (std::size_t i = 0; i < count; ++i) matrices[i] = glm::make_mat4(&numbers[16 * i]);
    return matrices;
}

glm::dmat4 matrix_of(const NodeFrame& frame) {
    glm::dmat4 matrix(frame.linear());
    matrix[3] = {frame.origin, 1};
    return matrix;
}

bool Deformation::mirrors() const {
    return glm::determinant(glm::dmat3(joints.empty() ? rigid : joints.front())) < 0;
}

std::vector<glm::dmat4> joint_matrices(const JsonView& root, const JsonView& skin_reference, const NodeFrame& space,
                                       const Nodes& nodes, Accessors& accessors) {
    const JsonView skin = root["skins"][skin_reference.index_into(root["skins"])];
    const JsonView joints = skin["joints"];
    accessors.budget().spend(skin_reference, ReadBudget::cost_of_a_visit / 4 * joints.size());
    const std::vector<glm::mat4> binds = read_inverse_binds(skin["inverseBindMatrices"], joints.size(), accessors);
    // A collider with a scale of 0 is switched off or refused later.
    const glm::dmat4 back = glm::determinant(space.stretch) == 0 ? glm::dmat4(1) : glm::inverse(matrix_of(space));
    std::vector<glm::dmat4> matrices;
    for (std::size_t i = 0; i < binds.size(); ++i) {
        const NodeFrame& frame = nodes.hierarchy.frame(joints[i].index_into(root["nodes"]));
        matrices.push_back(back * matrix_of(frame) * glm::dmat4(binds[i]));
    }
    return matrices;
}

std::vector<glm::vec3> deformed_vertices(Primitive& primitive, const Deformation& deformation, Accessors& accessors) {
    std::vector<float> xyz = primitive.floats("POSITION", 3);
    add_morphs(xyz, primitive.json(), deformation.morph_weights, accessors);
    std::vector<glm::vec3> vertices(xyz.size() / 3);
    std::vector<Influences> sets;
    if (!deformation.joints.empty() && primitive.has("JOINTS_0")) {
        sets = read_influences(primitive, vertices.size(), deformation.joints.size());
    }

    for (std::size_t vertex = 0; vertex < vertices.size(); ++vertex) {
        const glm::dvec4 point(xyz[3 * vertex], xyz[3 * vertex + 1], xyz[3 * vertex + 2], 1);
        glm::dvec3 sum(0);
        double total = 0;
        for (const auto& [joints, weights] : sets) {
            for (std::size_t i = 4 * vertex; i < 4 * vertex + 4; ++i) {
                if (weights[i] <= 0) continue;
                sum += glm::dvec3(deformation.joints[static_cast<std::size_t>(joints[i])] * point) * double{weights[i]};
                total += weights[i];
            }
        }
        vertices[vertex] = total > 0 ? sum / total : glm::dvec3(deformation.rigid * point);
    }
    return vertices;
}

} // namespace sinew::gltf
