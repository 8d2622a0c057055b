#include "skinned_figure.hpp"

#include "checks.hpp"
#include "clip_survey.hpp"
#include "linking.hpp"
#include "maths.hpp"
#include "skin_samples.hpp"
#include "symmetry.hpp"

#include <glm/matrix.hpp>

#include <algorithm>
#include <limits>
#include <numeric>
#include <set>

namespace sinew::fitting {
namespace {

Result<> check_mesh(const SkinMesh& mesh, std::size_t joint_count, std::size_t node_count) {
    if (mesh.node >= node_count) return bad_argument("its node is {}, but there are {} nodes", mesh.node, node_count);
    for (const glm::vec3 vertex : mesh.vertices) SINEW_TRY(check_point("a vertex", vertex));
    if (mesh.indices.size() % 3 != 0)
        return bad_argument("{} indices do not make whole triangles", mesh.indices.size());
    for (const std::uint32_t index : mesh.indices) {
        if (index >= mesh.vertices.size()) {
            return bad_argument("an index is {}, but there are {} vertices", index, mesh.vertices.size());
        }
    }
    if (!mesh.weights.empty() && mesh.weights.size() != mesh.vertices.size()) {
        return bad_argument("it has {} weights for {} vertices", mesh.weights.size(), mesh.vertices.size());
    }
    for (const auto& [joints, weights] : mesh.weights) {
        for (std::size_t i = 0; i < joints.size(); ++i) {
            SINEW_TRY(check_not_negative("a weight", weights[i]));
            if (weights[i] > 0 && joints[i] >= joint_count) {
                return bad_argument("a vertex names joint {}, but there are {}", joints[i], joint_count);
            }
        }
    }
    return {};
}

Result<> check_skin(const SkinDesc& skin, std::size_t node_count, bool is_rigid) {
    if (is_rigid && std::ranges::any_of(skin.meshes, [](const SkinMesh& mesh) { return !mesh.weights.empty(); }))
        return bad_argument("its meshes must have no weights; a figure with weights belongs among the skins");
    if (!is_rigid && skin.inverse_bind_matrices.size() != skin.joints.size()) {
        return bad_argument("it has {} inverse bind matrices for {} joints", skin.inverse_bind_matrices.size(),
                            skin.joints.size());
    }
    for (const NodeIndex joint : skin.joints) {
        if (joint >= node_count) return bad_argument("a joint is node {}, but there are {} nodes", joint, node_count);
    }
    for (const glm::mat4& matrix : skin.inverse_bind_matrices) {
        for (int i = 0; i < 4; ++i) SINEW_TRY(check_vector("a column of an inverse bind matrix", matrix[i]));
    }
    for (std::size_t i = 0; i < skin.meshes.size(); ++i) {
        const Result<> checked = check_mesh(skin.meshes[i], skin.joints.size(), node_count);
        if (!checked) return within(text("meshes[{}]", i), checked.error());
    }
    return {};
}

/// Where a skin's bones are, and what they hang from.
struct SkinExtent {
    std::set<NodeIndex> joints;
    std::set<NodeIndex> armatures;
    glm::dvec3 low{std::numeric_limits<double>::infinity()};
    glm::dvec3 high{-std::numeric_limits<double>::infinity()};
};

SkinExtent extent_of(const SkinDesc& skin, const SceneDesc& scene, const Hierarchy& hierarchy) {
    SkinExtent extent{{skin.joints.begin(), skin.joints.end()}, {}};
    for (const NodeIndex joint : skin.joints) {
        const std::optional<NodeIndex> parent = scene.nodes[joint].parent;
        if (parent && !extent.joints.contains(*parent)) extent.armatures.insert(*parent);
        extent.low = glm::min(extent.low, hierarchy.frame(joint).origin);
        extent.high = glm::max(extent.high, hierarchy.frame(joint).origin);
    }
    return extent;
}

/// A body, its clothes and its hair are often skins of their own, on one skeleton or one armature.
bool are_one_figure(const SkinExtent& a, const SkinExtent& b) {
    const auto meet = [](const std::set<NodeIndex>& one, const std::set<NodeIndex>& other) {
        return std::ranges::any_of(one, [&](NodeIndex node) { return other.contains(node); });
    };
    if (meet(a.joints, b.joints) || meet(a.armatures, b.joints) || meet(b.armatures, a.joints)) return true;
    // A crowd may hang from one node too, but its members stand apart.
    const double gap = largest(glm::max(a.low - b.high, b.low - a.high));
    return meet(a.armatures, b.armatures) && gap <= 0.1 * largest(glm::max(a.high - a.low, b.high - b.low));
}

/// The connected components of are_one_figure. `firsts` labels each skin with the first of its component.
std::vector<std::vector<const SkinDesc*>> grouped_skins(const SceneDesc& scene, const Hierarchy& hierarchy) {
    std::vector<SkinExtent> extents;
    std::vector<std::size_t> firsts;
    for (const SkinDesc& skin : scene.skins) {
        extents.push_back(extent_of(skin, scene, hierarchy));
        firsts.push_back(firsts.size());
        for (std::size_t other = 0; other + 1 < firsts.size(); ++other) {
            if (firsts[other] == firsts.back() || !are_one_figure(extents[other], extents.back())) continue;
            const auto [kept, dropped] = std::minmax({firsts[other], firsts.back()});
            std::ranges::replace(firsts, dropped, kept);
        }
    }
    std::vector<std::vector<const SkinDesc*>> groups(firsts.size());
    for (std::size_t i = 0; i < firsts.size(); ++i) {
        if (!scene.skins[i].joints.empty()) groups[firsts[i]].push_back(&scene.skins[i]);
    }
    std::erase_if(groups, [](const auto& group) { return group.empty(); });
    return groups;
}

/// The nodes between a joint and a rigid mesh that clips move, as they do a sword that is drawn.
std::set<NodeIndex> attachments_of(std::span<const SkinDesc* const> skins, const std::set<NodeIndex>& joints,
                                   const SceneDesc& scene, const std::vector<bool>& is_moved) {
    std::set<NodeIndex> attachments;
    for (const SkinDesc* skin : skins) {
        for (const SkinMesh& mesh : skin->meshes) {
            std::vector<NodeIndex> moved;
            std::optional<NodeIndex> node = mesh.node;
            for (; mesh.weights.empty() && node && !joints.contains(*node); node = scene.nodes[*node].parent) {
                if (is_moved[*node]) moved.push_back(*node);
            }
            if (node) attachments.insert(moved.begin(), moved.end());
        }
    }
    return attachments;
}

Result<SkinnedFigure> figure_of(std::span<const SkinDesc* const> skins, bool is_rigid, const SceneDesc& scene,
                                const Hierarchy& hierarchy, const std::vector<bool>& is_moved) {
    std::set<NodeIndex> joints;
    for (const SkinDesc* skin : skins) joints.insert(skin->joints.begin(), skin->joints.end());
    const std::set<NodeIndex> attachments = attachments_of(skins, joints, scene, is_moved);
    joints.insert(attachments.begin(), attachments.end());
    SkinnedFigure figure{.name = skins.front()->name, .joints = {joints.begin(), joints.end()}, .is_rigid = is_rigid};

    BoneMap map{.hierarchy = &hierarchy, .origin = hierarchy.frame(skins.front()->joints.front()).origin};
    map.bone_of_node.resize(scene.nodes.size());
    std::vector<std::string_view> names;
    for (const NodeIndex node : hierarchy.order()) {
        const std::optional<NodeIndex> parent = scene.nodes[node].parent;
        if (parent) map.bone_of_node[node] = map.bone_of_node[*parent];
        if (!joints.contains(node)) continue;
        if (figure.name.empty() && parent) figure.name = scene.nodes[*parent].name;
        const NodeFrame& frame = hierarchy.frame(node);
        figure.bones.push_back({.node = node,
                                .pose = {frame.origin - map.origin, frame.pose().rotation},
                                .parent = map.bone_of_node[node],
                                .is_attachment = attachments.contains(node)});
        map.bone_of_node[node] = static_cast<BoneIndex>(names.size());
        names.emplace_back(scene.nodes[node].name);
    }
    const std::vector<BoneName> hints = read_bone_names(names);
    for (std::size_t i = 0; i < hints.size(); ++i) figure.bones[i].name = hints[i];
    figure.mirrored = glm::determinant(hierarchy.frame(figure.bones.front().node).stretch) < 0;

    SINEW_TRY(assign_skin(figure, skins, map));
    find_symmetry(figure);
    link_bones(figure);
    return figure;
}

} // namespace

std::optional<BoneIndex> SkinnedFigure::bone_at(NodeIndex node) const {
    const auto found = std::ranges::find(bones, node, &Bone::node);
    if (found == bones.end()) return std::nullopt;
    return static_cast<BoneIndex>(found - bones.begin());
}

bool SkinnedFigure::has_part_in(std::span<const RagdollDesc> ragdolls) const {
    const auto is_own = [&](const RagdollPart& part) { return std::ranges::binary_search(joints, part.node); };
    return std::ranges::any_of(ragdolls, [&](const RagdollDesc& it) { return std::ranges::any_of(it.parts, is_own); });
}

Result<std::vector<SkinnedFigure>> figures_of(const SceneDesc& scene, const Hierarchy& hierarchy) {
    const std::vector<SkinDesc>& rigid = scene.rigging.rigid_figures;
    const auto place_of = [&](const SkinDesc* skin, bool is_rigid) {
        return is_rigid ? text("rigid_figures[{}]", skin - rigid.data()) : text("skins[{}]", skin - scene.skins.data());
    };
    for (const bool is_rigid : {false, true}) {
        for (const SkinDesc& skin : is_rigid ? rigid : scene.skins) {
            const Result<> checked = check_skin(skin, scene.nodes.size(), is_rigid);
            if (!checked) return within(place_of(&skin, is_rigid), checked.error());
        }
    }
    std::vector<std::vector<const SkinDesc*>> groups = grouped_skins(scene, hierarchy);
    const std::size_t skinned = groups.size();
    for (const SkinDesc& figure : rigid) {
        if (!figure.joints.empty()) groups.push_back({&figure});
    }
    const std::vector<bool> is_moved = moved_nodes(scene);
    std::vector<SkinnedFigure> figures;
    for (std::size_t i = 0; i < groups.size(); ++i) {
        Result<SkinnedFigure> figure = figure_of(groups[i], i >= skinned, scene, hierarchy, is_moved);
        if (!figure) return within(place_of(groups[i].front(), i >= skinned), figure.error());
        if (!figure->bones.empty()) figures.push_back(std::move(*figure));
    }
    return figures;
}

glm::vec3 centre_of(std::span<const glm::vec3> points) {
    const auto add = [](glm::dvec3 sum, glm::vec3 point) { return sum + glm::dvec3(point); };
    const auto count = static_cast<double>(std::max<std::size_t>(points.size(), 1));
    return std::accumulate(points.begin(), points.end(), glm::dvec3(0), add) / count;
}

} // namespace sinew::fitting
