#include "outline.hpp"

#include <algorithm>
#include <limits>

namespace sinew::retargeting {
namespace {

/// Towards the 98 points on the faces of a 5 x 5 x 5 grid. Between them, a ball's outline is off by 5% of its radius.
std::vector<glm::vec3> probing_directions() {
    std::vector<glm::vec3> directions;
    for (int i = 0; i < 125; ++i) {
        const glm::ivec3 point(i % 5 - 2, i / 5 % 5 - 2, i / 25 - 2);
        if (std::max({std::abs(point.x), std::abs(point.y), std::abs(point.z)}) == 2) directions.emplace_back(point);
    }
    return directions;
}

/// With the strongest bone first. It has no weight if the vertex has none, or has a bone of another figure.
SkinPoint skin_point(const Rig& rig, const SkinDesc& skin, const SkinMesh& mesh, std::size_t vertex) {
    const glm::vec4 point(mesh.vertices[vertex], 1);
    if (mesh.weights.empty()) return {{mesh.node}, {point}};
    const auto& [joints, weights] = mesh.weights[vertex];
    std::array<std::size_t, 4> places{0, 1, 2, 3};
    std::ranges::sort(places, {}, [&](std::size_t i) { return std::pair(-weights[i], i); });
    const float sum = weights[0] + weights[1] + weights[2] + weights[3];
    SkinPoint result;
    for (std::size_t i = 0; i < 4 && weights[places[i]] > 0; ++i) {
        const std::uint16_t joint = joints[places[i]];
        if (!rig.nodes[skin.joints[joint]].is_bone) return {};
        result.nodes[i] = skin.joints[joint];
        result.shares[i] = skin.inverse_bind_matrices[joint] * point * (weights[places[i]] / sum);
    }
    return result;
}

/// The vertex of one node that is farthest in each direction.
struct Extremes {
    std::vector<float> distances;
    std::vector<SkinPoint> points;

    void add(const SkinPoint& point, std::span<const glm::vec3> directions) {
        distances.resize(directions.size(), -std::numeric_limits<float>::infinity());
        points.resize(directions.size());
        const glm::vec3 local = glm::vec3(point.shares[0]) / point.shares[0].w;
        for (std::size_t i = 0; i < directions.size(); ++i) {
            const float distance = glm::dot(local, directions[i]);
            if (!(distance > distances[i])) continue;
            distances[i] = distance;
            points[i] = point;
        }
    }
};

} // namespace

void add_outlines(Rig& rig) {
    const std::vector<glm::vec3> directions = probing_directions();
    std::vector<Extremes> extremes(rig.nodes.size());
    const auto add = [&](const SkinDesc& skin) {
        for (const SkinMesh& mesh : skin.meshes) {
            for (std::size_t vertex = 0; vertex < mesh.vertices.size(); ++vertex) {
                const SkinPoint point = skin_point(rig, skin, mesh, vertex);
                if (point.shares[0].w > 0) extremes[point.nodes[0]].add(point, directions);
            }
        }
    };
    std::ranges::for_each(rig.desc->skins, add);
    std::ranges::for_each(rig.desc->rigging.rigid_figures, add);
    for (const NodeIndex node : rig.order) {
        const Bone bone = rig.nodes[node].is_bone ? node : rig.nodes[node].above;
        if (!bone) continue;
        std::vector<SkinPoint>& outline = rig.nodes[*bone].outline;
        const auto first = std::ssize(outline);
        for (const SkinPoint& point : extremes[node].points) {
            const auto is_same = [&](const SkinPoint& other) { return other.shares == point.shares; };
            if (point.shares[0].w > 0 && std::none_of(outline.begin() + first, outline.end(), is_same))
                outline.push_back(point);
        }
    }
}

} // namespace sinew::retargeting
