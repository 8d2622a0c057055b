#include "namesakes.hpp"

#include <algorithm>
#include <ranges>

namespace sinew::retargeting {
namespace {

bool have_same_tree(const Rig& source, const Rig& target) {
    return std::ranges::equal(source.bones, target.bones, [&](NodeIndex a, NodeIndex b) {
        return source.nodes[a].below.size() == target.nodes[b].below.size();
    });
}

bool hangs_alike(const Rig& source, const Rig& target, std::span<const Bone> namesakes, NodeIndex node) {
    if (!namesakes[node]) return false;
    const Bone parent = source.desc->nodes[*namesakes[node]].parent;
    return !target.nodes[node].above || (parent && namesakes[*target.desc->nodes[node].parent] == parent);
}

/// Whether a node of the target is where its namesake is on their parents, within an exporter's rounding.
bool has_same_offset(const Rig& source, const Rig& target, std::span<const Bone> namesakes, NodeIndex node,
                     double size) {
    if (!hangs_alike(source, target, namesakes, node)) return false;
    const glm::dvec3 gap =
        target.desc->nodes[node].local.translation - source.desc->nodes[*namesakes[node]].local.translation;
    return glm::length(glm::dmat3(target.parent_matrix(node, target.world)) * gap) <= 1e-4 * size;
}

bool turn_alike(const Transform& a, const Transform& b) {
    const double cosine = glm::dot(glm::normalize(glm::dquat(a.rotation)), glm::normalize(glm::dquat(b.rotation)));
    return std::abs(cosine) > 1 - 1e-7 && glm::distance(a.scale, b.scale) <= 1e-4F * glm::length(a.scale);
}

/// The turn about the vertical that best lays the source's bones on the target's, by least squares, after a mirror if
/// only one of them has one.
glm::dmat3 facing_of(const Rig& source, const Rig& target, std::span<const Link> links) {
    const double mirror = handedness(source.world[*links[0].source]) * handedness(target.world[links[0].target]);
    glm::dvec3 x_axis(0);
    for (const Link& link : links) {
        glm::dvec3 from = source.position(*link.source) - source.position(*links[0].source);
        from.x *= mirror;
        const glm::dvec3 to = target.position(link.target) - target.position(links[0].target);
        x_axis += glm::dvec3(from.x * to.x + from.z * to.z, 0, from.x * to.z - from.z * to.x);
    }
    const glm::dvec3 up(0, 1, 0);
    const bool is_clear = glm::length(x_axis) > 1e-6 * source.size() * target.size();
    x_axis = is_clear ? direction(flattened(target.snapped(direction(x_axis), 0.9), up)) : glm::dvec3(1, 0, 0);
    return {x_axis * mirror, up, glm::cross(x_axis, up)};
}

/// The ratio of the lengths of the bones, with each counting by how upright it is, since legs set the stride.
double scale_of(const Rig& source, const Rig& target, std::span<const Link> links, std::span<const Bone> sources) {
    double source_length = 0;
    double target_length = 0;
    for (const Link& link : links) {
        if (!link.parent) continue;
        const glm::dvec3 bone = source.position(*link.source) - source.position(*sources[*link.parent]);
        const double weight = 0.01 + std::max(0.0, -direction(bone).y);
        source_length += weight * glm::length(bone);
        target_length += weight * glm::distance(target.position(link.target), target.position(*link.parent));
    }
    return source_length > 0 && target_length > 0 ? target_length / source_length : 1;
}

} // namespace

std::vector<Bone> find_namesakes(const Rig& source, const Rig& target) {
    const auto key = [](const Rig& rig, NodeIndex node) {
        return std::pair(rig.nodes[node].words.key(), rig.nodes[node].is_bone);
    };
    std::map<std::pair<std::string, bool>, std::vector<NodeIndex>> waiting;
    for (const NodeIndex node : std::views::reverse(source.order)) waiting[key(source, node)].push_back(node);
    const bool same_tree = have_same_tree(source, target);
    std::vector<Bone> namesakes(target.nodes.size());
    // In a file with no skin every node counts as a bone, so the second round takes either kind.
    for (const bool same_kind : {true, false}) {
        for (const NodeIndex node : target.order) {
            const auto [name, is_bone] = key(target, node);
            std::vector<NodeIndex>& others = waiting[{name, is_bone == same_kind}];
            if (namesakes[node] || others.empty() || (name.empty() && !(same_tree && same_kind))) continue;
            namesakes[node] = others.back();
            others.pop_back();
        }
    }
    return namesakes;
}

bool are_identical(const Rig& source, const Rig& target, std::span<const Bone> namesakes) {
    const double size = target.size();
    const auto is_twin = [&](NodeIndex node) {
        return has_same_offset(source, target, namesakes, node, size) &&
               turn_alike(target.desc->nodes[node].local, source.desc->nodes[*namesakes[node]].local);
    };
    const auto first = std::ranges::find_if(target.bones, is_twin);
    if (first == target.bones.end()) return false;
    // By node of the source.
    std::vector<bool> has_twin(source.nodes.size());
    for (const NodeIndex node : target.order) {
        if (is_twin(node)) has_twin[*namesakes[node]] = true;
    }
    // What the bones hang from only places the figure, unless a clip moves it or it turns the figure over.
    const auto is_covered = [&](const TrackDesc& track) {
        return track.node >= has_twin.size() || has_twin[track.node] ||
               !source.hierarchy.is_below(*namesakes[*first], track.node);
    };
    const auto up_at = [](const Rig& rig, NodeIndex bone) {
        return glm::transpose(axes_of(rig.parent_matrix(bone, rig.world)))[1];
    };
    return glm::dot(up_at(source, *namesakes[*first]), up_at(target, *first)) > 0.7 &&
           (std::ranges::all_of(target.bones, is_twin) ||
            std::ranges::all_of(source.bones, [&](NodeIndex bone) { return has_twin[bone]; })) &&
           std::ranges::all_of(source.desc->clips,
                               [&](const ClipDesc& clip) { return std::ranges::all_of(clip.tracks, is_covered); });
}

void borrow_bind_pose(Rig& source, const Rig& target, std::span<const Bone> namesakes) {
    if (!source.desc->skins.empty() || !target.has_skin) return;
    const double size = target.size();
    const auto alike = std::ranges::count_if(
        target.bones, [&](NodeIndex bone) { return has_same_offset(source, target, namesakes, bone, size); });
    const NodeIndex first = target.bones.front();
    if (10 * alike < 8 * std::ssize(target.bones) || !namesakes[first]) return;
    const glm::dmat3 theirs = axes_of(source.parent_matrix(*namesakes[first], source.world));
    if (glm::dot(glm::transpose(theirs)[1], glm::transpose(axes_of(target.armature()))[1]) < 0.7) return;
    for (const NodeIndex bone : target.bones) {
        if (hangs_alike(source, target, namesakes, bone)) source.reference[*namesakes[bone]] = target.reference[bone];
    }
    source.pose(source.reference, source.world);
}

BoneMap link_creatures(const Rig& source, const Rig& target, std::span<const Bone> sources) {
    BoneMap map;
    std::vector<Bone> linked(target.nodes.size()); // At or above each bone.
    std::vector<std::vector<NodeIndex>> children(target.nodes.size());
    for (const NodeIndex bone : target.bones) {
        const Bone above = target.nodes[bone].above;
        Bone parent = linked[bone] = above ? linked[*above] : std::nullopt;
        if (!sources[bone]) continue;
        linked[bone] = bone;
        if (map.links.empty() && target.nodes[bone].outline.empty() &&
            std::abs(target.position(bone).y - target.armature()[3].y) < 0.05 * target.size())
            map.root = bone;
        if (parent == map.root) parent.reset();
        if (parent) children[*parent].push_back(bone);
        map.links.push_back({.target = bone,
                             .source = sources[bone],
                             .parent = parent,
                             .level = !parent,
                             .travels = {{origin_of(source, *sources[bone]), origin_of(target, bone)}},
                             .scales = true,
                             .region = bone == map.root ? Region::None : Region::Legs});
    }
    for (Link& link : map.links) {
        if (children[link.target].size() != 1) continue;
        const NodeIndex child = children[link.target].front();
        link.tip = {origin_of(source, *sources[child]), origin_of(target, child)};
    }
    map.facing = facing_of(source, target, map.links);
    map.scale = scale_of(source, target, map.links, sources);
    return map;
}

} // namespace sinew::retargeting
