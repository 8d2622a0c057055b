#include "rig.hpp"

#include "bind_pose.hpp"
#include "failure.hpp"
#include "fitting/skinned_figure.hpp"
#include "outline.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <ranges>

namespace sinew::retargeting {
namespace {

bool is_called(const SceneDesc& desc, NodeIndex node, std::string_view label) {
    return !label.empty() && (desc.nodes[node].name == label || (label[0] == '#' && label == text("#{}", node)));
}

/// The joints of each figure. A file of clips often has a skin with no mesh, or no skin at all.
Result<std::vector<std::vector<NodeIndex>>> skeletons_of(const SceneDesc& desc, const Hierarchy& hierarchy) {
    SINEW_LET(figures, fitting::figures_of(desc, hierarchy));
    std::vector<std::vector<NodeIndex>> skeletons;
    skeletons.reserve(figures.size());
    for (fitting::SkinnedFigure& figure : figures) skeletons.push_back(std::move(figure.joints));
    for (const SkinDesc& skin : desc.skins) {
        if (figures.empty() && !skin.joints.empty()) skeletons.push_back(skin.joints);
    }
    if (skeletons.empty()) skeletons.emplace_back(hierarchy.order().begin(), hierarchy.order().end());
    return skeletons;
}

/// Marks the bones, with the nodes of the humanoid table if that is about this figure.
void mark_bones(Rig& rig, std::span<const NodeIndex> joints) {
    for (const NodeIndex joint : joints) rig.nodes[joint].is_bone = true;
    const std::vector<HumanoidBone>& table = rig.desc->humanoid;
    if (std::ranges::none_of(table, [&](const HumanoidBone& bone) { return rig.nodes[bone.node].is_bone; })) return;
    for (const HumanoidBone& bone : table) rig.nodes[bone.node].is_bone = true;
}

void link_nodes(Rig& rig) {
    std::vector<bool> holds_bone(rig.nodes.size());
    for (const NodeIndex node : std::views::reverse(rig.hierarchy.order())) {
        if (rig.nodes[node].is_bone) holds_bone[node] = true;
        if (const Bone parent = rig.desc->nodes[node].parent; parent && holds_bone[node]) holds_bone[*parent] = true;
    }
    for (const NodeIndex node : rig.hierarchy.order()) {
        RigNode& own = rig.nodes[node];
        if (const Bone parent = rig.desc->nodes[node].parent) {
            own.above = rig.nodes[*parent].is_bone ? parent : rig.nodes[*parent].above;
            own.depth = rig.nodes[*parent].depth + 1;
        }
        if (!holds_bone[node] && !own.above) continue;
        rig.order.push_back(node);
        own.words = BoneWords(rig.desc->nodes[node].name);
        if (!own.is_bone) continue;
        rig.bones.push_back(node);
        if (own.above) rig.nodes[*own.above].below.push_back(node);
    }
}

void mark_live_bones(Rig& rig) {
    rig.has_skin = std::ranges::any_of(rig.nodes, [](const RigNode& node) { return !node.outline.empty(); });
    for (const NodeIndex bone : std::views::reverse(rig.bones)) {
        RigNode& own = rig.nodes[bone];
        own.is_live = own.is_live || !own.outline.empty() || !rig.has_skin;
        if (own.is_live && own.above) rig.nodes[*own.above].is_live = true;
    }
}

} // namespace

Result<Rig> Rig::create(const SceneDesc& desc, std::string_view hint) {
    if (desc.nodes.empty()) return bad_argument("it has no nodes");
    for (const auto& [role, node] : desc.humanoid) {
        if (node >= desc.nodes.size())
            return bad_argument("humanoid: {:?} is node {}, but there are {} nodes", role, node, desc.nodes.size());
    }
    SINEW_LET(hierarchy, Hierarchy::create(desc.nodes, desc.scale));
    SINEW_LET(skeletons, skeletons_of(desc, hierarchy));
    const auto rank = [&](const std::vector<NodeIndex>& joints) {
        return std::tuple(std::ranges::any_of(joints, [&](NodeIndex joint) { return is_called(desc, joint, hint); }),
                          !desc.humanoid.empty() && std::ranges::contains(joints, desc.humanoid.front().node),
                          joints.size());
    };

    Rig rig{.desc = &desc, .hierarchy = std::move(hierarchy), .figure_count = skeletons.size()};
    rig.nodes.resize(desc.nodes.size());
    mark_bones(rig, *std::ranges::max_element(skeletons, {}, rank));
    link_nodes(rig);
    add_outlines(rig);
    mark_live_bones(rig);
    for (const NodeDesc& node : desc.nodes) rig.reference.push_back(node.local);
    rig.pose(rig.reference, rig.world);
    take_bind_pose(rig);
    return rig;
}

void Rig::pose(std::span<const Transform> locals, Matrices& matrices) const {
    matrices.resize(nodes.size());
    for (const NodeIndex node : order) matrices[node] = parent_matrix(node, matrices) * matrix_of(locals[node]);
}

glm::dmat4 Rig::parent_matrix(NodeIndex node, const Matrices& matrices) const {
    const Bone parent = desc->nodes[node].parent;
    return parent ? matrices[*parent] : glm::dmat4(glm::dmat3(desc->scale));
}

double Rig::size() const {
    glm::dvec3 low(std::numeric_limits<double>::infinity());
    glm::dvec3 high = -low;
    for (const NodeIndex bone : bones) {
        if (!nodes[bone].is_live) continue;
        low = glm::min(low, position(bone));
        high = glm::max(high, position(bone));
    }
    return glm::distance(low, high);
}

std::optional<glm::dvec3> Rig::skin_centre(NodeIndex bone) const {
    const std::vector<SkinPoint>& outline = nodes[bone].outline;
    if (outline.empty()) return std::nullopt;
    glm::dvec3 low = outline.front().in(world);
    glm::dvec3 high = low;
    for (const SkinPoint& point : outline) {
        low = glm::min(low, point.in(world));
        high = glm::max(high, point.in(world));
    }
    return (low + high) / 2.0;
}

Bone Rig::common_bone(NodeIndex a, NodeIndex b) const {
    Bone bone = a;
    while (bone && !is_at_or_below(b, *bone)) bone = nodes[*bone].above;
    return bone;
}

glm::dvec3 Rig::snapped(glm::dvec3 vector, double cosine) const {
    glm::dvec3 nearest = vector;
    for (const glm::dmat3& axes : {glm::dmat3(1), axes_of(armature())}) {
        for (int i = 0; i < 3; ++i) {
            const double along = glm::dot(vector, axes[i]);
            // The margin prefers the world's exact axes to the same ones with an exporter's rounding.
            if (std::abs(along) <= cosine + 1e-6) continue;
            cosine = std::abs(along);
            nearest = along < 0 ? -axes[i] : axes[i];
        }
    }
    return nearest;
}

std::vector<std::string> Rig::labels() const {
    std::map<std::string_view, int> uses;
    for (const NodeIndex bone : bones) ++uses[desc->nodes[bone].name];
    std::vector<std::string> result(nodes.size());
    for (const NodeIndex node : order) {
        const std::string& name = desc->nodes[node].name;
        result[node] = name.empty() || name[0] == '#' || uses[name] > 1 ? text("#{}", node) : name;
    }
    return result;
}

Result<NodeIndex> Rig::find(std::string_view label) const {
    Bone found;
    for (const NodeIndex bone : bones) {
        if (!is_called(*desc, bone, label)) continue;
        if (found) return bad_argument("has two bones named {:?}; write #{} or #{} instead", label, *found, bone);
        found = bone;
    }
    if (found) return *found;
    const std::string key = BoneWords(label).key();
    const auto alike = std::ranges::find(bones, key, [&](NodeIndex bone) { return nodes[bone].words.key(); });
    if (alike != bones.end() && !key.empty())
        return fail(ErrorCode::NotFound, "has no bone {:?}; write {:?}", label, labels()[*alike]);
    return fail(ErrorCode::NotFound,
                "has no bone {:?}; give the name of a joint of its skin, such as {:?}, or \"#\" and the joint's node",
                label, labels()[bones[bones.size() / 2]]);
}

} // namespace sinew::retargeting
