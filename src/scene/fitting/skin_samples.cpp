#include "skin_samples.hpp"

#include "checks.hpp"
#include "maths.hpp"

#include <glm/mat4x4.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace sinew::fitting {
namespace {

/// Vertices crowd in faces and fingers and are sparse on a thigh, so proportions are judged from even samples.
constexpr double sample_count = 8000;

struct Influence {
    BoneIndex bone = 0;
    float weight = 0;
};

struct Vertex {
    glm::vec3 position{0};
    std::array<Influence, 4> influences{}; ///< They sum to 1, or to 0 for a vertex that nothing moves.
};

struct PosedMesh {
    const SkinMesh* source;
    std::vector<Vertex> vertices;

    [[nodiscard]] bool is_rigid() const { return source->weights.empty(); }
    [[nodiscard]] double area(std::size_t first_index) const {
        const auto corner = [&](std::size_t i) {
            return glm::dvec3(vertices[source->indices[first_index + i]].position);
        };
        return glm::length(glm::cross(corner(1) - corner(0), corner(2) - corner(0))) / 2;
    }
};

/// The bone with the greatest total weight. One may be listed several times.
std::optional<BoneIndex> strongest(std::span<const Influence> influences) {
    Influence best;
    for (const Influence& candidate : influences) {
        float weight = 0;
        for (const Influence& other : influences) weight += other.bone == candidate.bone ? other.weight : 0;
        if (weight > best.weight) best = {candidate.bone, weight};
    }
    return best.weight > 0 ? std::optional(best.bone) : std::nullopt;
}

glm::dmat4 matrix_of(NodeIndex node, const BoneMap& map) {
    const NodeFrame& frame = map.hierarchy->frame(node);
    glm::dmat4 matrix(frame.linear());
    matrix[3] = glm::dvec4(frame.origin - map.origin, 1);
    return matrix;
}

/// Linear blend skinning at rest: the weighted sum of joint matrix * inverse bind matrix * vertex.
Result<PosedMesh> posed(const SkinMesh& mesh, const SkinDesc& skin, const BoneMap& map) {
    std::vector<glm::dmat4> palette;
    std::vector<BoneIndex> bones;
    if (mesh.weights.empty()) {
        if (!map.bone_of_node[mesh.node]) return bad_argument("a mesh has no weights, and its node is below no joint");
        palette = {matrix_of(mesh.node, map)};
        bones = {*map.bone_of_node[mesh.node]};
    }
    for (std::size_t i = 0; !mesh.weights.empty() && i < skin.joints.size(); ++i) {
        palette.push_back(matrix_of(skin.joints[i], map) * glm::dmat4(skin.inverse_bind_matrices[i]));
        bones.push_back(*map.bone_of_node[skin.joints[i]]);
    }

    PosedMesh result{&mesh, std::vector<Vertex>(mesh.vertices.size())};
    for (std::size_t v = 0; v < mesh.vertices.size(); ++v) {
        const auto [joints, weights] = mesh.weights.empty() ? BoneWeights{{}, {1}} : mesh.weights[v];
        const float total = weights[0] + weights[1] + weights[2] + weights[3];
        glm::dvec4 position(0);
        for (std::size_t i = 0; i < weights.size(); ++i) {
            if (weights[i] == 0) continue;
            result.vertices[v].influences[i] = {bones[joints[i]], weights[i] / total};
            position += palette[joints[i]] * glm::dvec4(mesh.vertices[v], 1) * double{weights[i] / total};
        }
        result.vertices[v].position = position;
        SINEW_TRY(check_point("a vertex at rest", result.vertices[v].position));
    }
    return result;
}

/// Primitives may share an array of vertices, so only those that the triangles use count.
std::vector<Vertex> used_vertices(const PosedMesh& mesh) {
    std::vector<bool> used(mesh.vertices.size(), mesh.source->indices.empty());
    for (const std::uint32_t index : mesh.source->indices) used[index] = true;
    std::vector<Vertex> vertices;
    for (std::size_t i = 0; i < used.size(); ++i) {
        if (used[i]) vertices.push_back(mesh.vertices[i]);
    }
    return vertices;
}

void add_corners(SkinnedFigure& figure, const PosedMesh& mesh) {
    for (const Vertex& vertex : used_vertices(mesh)) {
        for (const auto& [bone, weight] : vertex.influences) {
            figure.bones[bone].moves_skin |= weight > 0;
            figure.bones[bone].shares_skin |= weight > 0.05F && weight < 0.95F;
        }
        if (const auto bone = strongest(vertex.influences)) figure.bones[*bone].corners.push_back(vertex.position);
    }
}

/// A rigid mesh is the body itself on a robot, and a prop where there is skin: a helmet, or a sword on a hand's socket.
bool is_prop(const SkinnedFigure& figure, const PosedMesh& mesh) {
    BoneIndex holder = mesh.vertices.front().influences[0].bone;
    while (figure.bones[holder].is_attachment) holder = *figure.bones[holder].parent;
    const Bone& bone = figure.bones[holder];
    if (!bone.corners.empty()) return true;
    const bool is_body = bone.name.hint >= NameHint::Head && bone.name.hint <= NameHint::End;
    return !is_body && bone.parent && !figure.bones[*bone.parent].corners.empty();
}

/// Systematic sampling by area: one sample for each `area_each`, with the remainder carried to the next triangle.
class Sampler {
public:
    Sampler(SkinnedFigure& figure, double area_each) : figure_(figure), area_each_(area_each) {}

    void add(const PosedMesh& mesh) {
        for (std::size_t first = 0; first < mesh.source->indices.size(); first += 3) {
            owed_ += mesh.area(first) / area_each_;
            while (owed_ >= 1) {
                add_sample(mesh, std::span(mesh.source->indices).subspan(first, 3));
                owed_ -= 1;
            }
        }
    }

private:
    void add_sample(const PosedMesh& mesh, std::span<const std::uint32_t> corners) {
        // The R2 low-discrepancy sequence, which steps by 1/p and 1/p^2 for the plastic number p. The square is then
        // folded onto the triangle.
        place_ = glm::fract(place_ + glm::vec2(0.7548777F, 0.5698403F));
        const glm::vec2 uv = place_.x + place_.y > 1 ? 1.0F - place_ : place_;
        const std::array shares{uv.x, uv.y, 1 - uv.x - uv.y};
        std::array<Influence, 12> influences;
        glm::vec3 position(0);
        for (std::size_t i = 0; i < 3; ++i) {
            const Vertex& vertex = mesh.vertices[corners[i]];
            if (!strongest(vertex.influences)) return;
            position += vertex.position * shares[i];
            for (std::size_t k = 0; k < 4; ++k) {
                influences[4 * i + k] = {vertex.influences[k].bone, vertex.influences[k].weight * shares[i]};
            }
        }
        if (const auto bone = strongest(influences)) figure_.bones[*bone].samples.push_back(position);
    }

    SkinnedFigure& figure_;
    double area_each_;
    double owed_ = 0.5;
    glm::vec2 place_{0.5F};
};

void add_samples(SkinnedFigure& figure, std::span<const PosedMesh> meshes) {
    double area = 0;
    for (const PosedMesh& mesh : meshes) {
        for (std::size_t first = 0; first < mesh.source->indices.size(); first += 3) area += mesh.area(first);
    }
    // With no triangles, the vertices are all that there is.
    if (area == 0) {
        for (Bone& bone : figure.bones) bone.samples = bone.corners;
        return;
    }
    Sampler sampler(figure, area / sample_count);
    for (const PosedMesh& mesh : meshes) sampler.add(mesh);
}

/// Takes what is named as hair, cloth or a prop out of the body, unless that would leave none.
void remove_worn_items(SkinnedFigure& figure) {
    const auto is_worn = [](const Bone& bone) { return bone.name.hint >= NameHint::Loose; };
    std::vector<Bone> bones = figure.bones;
    for (Bone& bone : bones) {
        if (bone.parent && is_worn(bones[*bone.parent])) bone.name.hint = bones[*bone.parent].name.hint;
        if (!is_worn(bone)) continue;
        if (bone.name.hint == NameHint::Prop && !bone.corners.empty()) {
            // The samples fill the gap between its last vertices and those of the prop's next bone.
            Points& prop = bone.props.emplace_back(bone.corners);
            prop.insert(prop.end(), bone.samples.begin(), bone.samples.end());
        }
        bone.corners.clear();
        bone.samples.clear();
    }
    if (std::ranges::any_of(bones, [](const Bone& bone) { return !bone.samples.empty(); }))
        figure.bones = std::move(bones);
}

} // namespace

Result<> assign_skin(SkinnedFigure& figure, std::span<const SkinDesc* const> skins, const BoneMap& map) {
    std::vector<PosedMesh> body;
    std::vector<PosedMesh> rigid;
    for (const SkinDesc* skin : skins) {
        for (const SkinMesh& mesh : skin->meshes) {
            SINEW_LET(placed, posed(mesh, *skin, map));
            if (!mesh.vertices.empty()) (placed.is_rigid() ? rigid : body).push_back(std::move(placed));
        }
    }
    for (const PosedMesh& mesh : body) add_corners(figure, mesh);
    std::optional<NodeIndex> prop_node;
    for (PosedMesh& mesh : rigid) {
        if (!is_prop(figure, mesh)) {
            body.push_back(std::move(mesh));
            continue;
        }
        Bone& bone = figure.bones[mesh.vertices.front().influences[0].bone];
        bone.moves_skin = true;
        if (prop_node != mesh.source->node) bone.props.emplace_back();
        prop_node = mesh.source->node;
        for (const Vertex& vertex : used_vertices(mesh)) bone.props.back().push_back(vertex.position);
    }
    for (const PosedMesh& mesh : body) {
        if (mesh.is_rigid()) add_corners(figure, mesh);
    }
    add_samples(figure, body);
    remove_worn_items(figure);

    glm::vec3 low(infinity);
    glm::vec3 high(-infinity);
    for (const Bone& bone : figure.bones) {
        for (const glm::vec3 point : bone.samples) {
            low = glm::min(low, point);
            high = glm::max(high, point);
        }
    }
    figure.size = std::max(static_cast<float>(largest(high - low)), 0.0F);
    return {};
}

} // namespace sinew::fitting
