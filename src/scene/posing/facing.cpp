#include "facing.hpp"

#include "fitting/bone_names.hpp"
#include "nodes/turning.hpp"

namespace sinew {

std::vector<glm::vec3> find_facings(const SceneDesc& desc, const Skeleton& skeleton,
                                    std::span<const Transform> at_rest) {
    constexpr glm::vec3 usual{0, 0, 1};
    std::vector<std::string_view> roles(desc.humanoid.empty() ? 0 : desc.nodes.size());
    for (const auto& [role, node] : desc.humanoid) {
        if (node < roles.size()) roles[node] = role;
    }
    std::vector<glm::vec3> facings;
    for (const SkinDesc& skin : desc.skins) {
        std::vector<std::string_view> names;
        names.reserve(skin.joints.size());
        for (const NodeIndex joint : skin.joints)
            names.push_back(roles.empty() ? std::string_view(desc.nodes[joint].name) : roles[joint]);
        const std::vector<fitting::BoneName> read = fitting::read_bone_names(names);
        // Sums of positions, each with its count.
        glm::vec4 left(0);
        glm::vec4 right(0);
        for (std::size_t i = 0; i < read.size(); ++i) {
            if (read[i].side != 0)
                (read[i].side > 0 ? left : right) += glm::vec4(at_rest[skeleton.slots[skin.joints[i]]].translation, 1);
        }
        if (left.w == 0 || right.w == 0) continue;
        const glm::vec3 scale = at_rest[skeleton.slots[skin.joints[0]]].scale;
        const glm::vec3 up(0, scale.x * scale.y * scale.z < 0 ? -1 : 1, 0); // A mirror swaps the sides.
        const glm::vec3 facing = direction_or(glm::cross(glm::vec3(left / left.w - right / right.w), up), usual);
        // A rest pose is seldom quite even.
        if (facing.z > 0.95F) continue;
        facings.resize(desc.nodes.size(), usual);
        for (const NodeIndex joint : skin.joints) facings[joint] = facing.z < -0.95F ? -usual : facing;
    }
    return facings;
}

} // namespace sinew
