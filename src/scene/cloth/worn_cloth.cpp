#include "worn_cloth.hpp"

#include "cloth/cloth_model.hpp"
#include "failure.hpp"
#include "maths.hpp"
#include "nodes/hierarchy.hpp"

#include <glm/matrix.hpp>

#include <algorithm>

namespace sinew {
namespace {

/// Puts the vertices where they are at rest, so that each joint need only say how it has moved from there.
class ClothFitter {
public:
    ClothFitter(const SceneDesc& scene, const Hierarchy& hierarchy, const Skeleton& skeleton,
                const SceneClothDesc& given)
        : scene_(scene), hierarchy_(hierarchy), skeleton_(skeleton), given_(given), worn_{given.cloth} {}

    Result<WornCloth> fit() && {
        ClothDesc& desc = worn_.desc;
        SINEW_TRY(check_cloth(desc));
        if (given_.skin.has_value() == desc.skin_joints.empty())
            return bad_argument("it needs both a skin and skin_joints, or neither");
        const Pose pose{std::exchange(desc.position, {}), normalized(std::exchange(desc.rotation, no_rotation))};
        for (glm::vec3& vertex : desc.vertices) vertex = to_world(pose, vertex);
        SINEW_TRY(given_.skin ? follow_skin(*given_.skin) : follow_node());
        if (glm::determinant(binds_.front()) < 0) {
            for (std::size_t i = 0; i < desc.triangles.size(); i += 3)
                std::swap(desc.triangles[i + 1], desc.triangles[i + 2]);
        }
        SINEW_TRY(model_cloth(desc));
        return std::move(worn_);
    }

private:
    Result<> add_joint(NodeIndex node, const glm::dmat4& inverse_bind) {
        const NodeFrame& frame = hierarchy_.frame(node);
        if (glm::determinant(frame.linear()) == 0)
            return bad_argument("it follows {}, which has a scale of 0", node_label(scene_.nodes, node));
        glm::dmat4 at_rest(frame.linear());
        at_rest[3] = {frame.origin, 1};
        worn_.joints.push_back({skeleton_.slots[node], glm::inverse(at_rest)});
        binds_.push_back(at_rest * inverse_bind);
        return {};
    }

    Result<> follow_node() {
        SINEW_TRY(add_joint(given_.node, glm::dmat4(1)));
        for (glm::vec3& vertex : worn_.desc.vertices) vertex = binds_[0] * glm::dvec4(vertex, 1);
        return {};
    }

    Result<> follow_skin(std::uint32_t index) {
        if (index >= scene_.skins.size())
            return bad_argument("its skin is {}, but there are {}", index, scene_.skins.size());
        const SkinDesc& skin = scene_.skins[index];
        ClothDesc& desc = worn_.desc;
        std::vector<std::optional<std::uint32_t>> places(skin.joints.size());
        for (std::size_t vertex = 0; vertex < desc.vertices.size(); ++vertex) {
            glm::dvec4 sum(0);
            for (std::size_t i = 4 * vertex; i < 4 * vertex + 4; ++i) {
                const std::uint32_t joint = std::exchange(desc.skin_joints[i], 0);
                if (desc.skin_weights[i] == 0) continue;
                if (joint >= places.size())
                    return bad_argument("vertex {} names joint {}, but the skin has {}", vertex, joint, places.size());
                if (!places[joint]) {
                    places[joint] = static_cast<std::uint32_t>(binds_.size());
                    SINEW_TRY(add_joint(skin.joints[joint], skin.inverse_bind_matrices[joint]));
                }
                desc.skin_joints[i] = *places[joint];
                sum += binds_[*places[joint]] * glm::dvec4(desc.vertices[vertex], 1) * double{desc.skin_weights[i]};
            }
            desc.vertices[vertex] = sum / sum.w;
        }
        // A character's capsule holds the whole figure, and so whatever that wears.
        desc.ignored_layers = desc.ignored_layers.with(Layer::Character);
        return {};
    }

    const SceneDesc& scene_;
    const Hierarchy& hierarchy_;
    const Skeleton& skeleton_;
    const SceneClothDesc& given_;
    WornCloth worn_;
    std::vector<glm::dmat4> binds_; ///< By joint: from the given vertices to those at rest.
};

} // namespace

Result<std::vector<WornCloth>> WornCloth::create(const SceneDesc& desc, const Skeleton& skeleton) {
    std::vector<WornCloth> all;
    if (desc.cloths.empty()) return all;
    SINEW_LET(hierarchy, Hierarchy::create(desc.nodes, desc.scale));
    std::vector<bool> taken(desc.nodes.size());
    for (const SceneClothDesc& given : desc.cloths) {
        if (given.node >= desc.nodes.size())
            return bad_argument("cloths[{}]: its node is {}, but there are {} nodes", all.size(), given.node,
                                desc.nodes.size());
        const std::string label = node_label(desc.nodes, given.node);
        if (taken[given.node]) return bad_argument("{}: it has two cloths; give one a child node", label);
        taken[given.node] = true;
        Result<WornCloth> worn = ClothFitter(desc, hierarchy, skeleton, given).fit();
        if (!worn) return within(text("the cloth of {}", label), worn.error());
        all.push_back(std::move(*worn));
    }
    return all;
}

} // namespace sinew
