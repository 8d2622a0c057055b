#include "bind_pose.hpp"

#include <algorithm>
#include <limits>
#include <map>

namespace sinew::retargeting {
namespace {

/// Of bones, in the space of a mesh.
using BindPose = std::map<NodeIndex, glm::dmat4>;

/// Each skin may have a space of its own, so only the one with most live bones counts.
BindPose largest_bind_pose(const Rig& rig) {
    BindPose best;
    for (const SkinDesc& skin : rig.desc->skins) {
        BindPose bound;
        for (std::size_t i = 0; i < skin.joints.size(); ++i) {
            const glm::dmat4 unbind(skin.inverse_bind_matrices[i]);
            if (rig.nodes[skin.joints[i]].is_live && is_invertible(unbind) && is_invertible(rig.world[skin.joints[i]]))
                bound[skin.joints[i]] = glm::inverse(unbind);
        }
        if (bound.size() > best.size()) best = std::move(bound);
    }
    return best;
}

/// Whether some bone is turned otherwise than at rest, and most have their lengths. Not so if the matrices are blank.
bool is_another_pose(const Rig& rig, const BindPose& bound, const glm::dmat4& to_world) {
    bool is_turned = false;
    int balance = 0;
    for (const auto& [bone, matrix] : bound) {
        const glm::dmat4 placed = to_world * matrix;
        const glm::dmat3 turn = axes_of(placed) * glm::transpose(axes_of(rig.world[bone]));
        if (handedness(turn) < 0) return false;
        // The trace is 1 + 2 cos(angle), so this is 0.6 degrees.
        is_turned = is_turned || turn[0][0] + turn[1][1] + turn[2][2] < 3 - 1e-4;
        const Bone above = rig.nodes[bone].above;
        if (!above || !bound.contains(*above)) continue;
        const double length = glm::distance(rig.position(bone), rig.position(*above));
        const double bound_length = glm::distance(placed[3], to_world * bound.at(*above)[3]);
        balance += std::abs(bound_length - length) <= 0.1 * length ? 1 : -1;
    }
    return is_turned && balance > 0;
}

/// Exporters turn a mesh's space only by quarter turns, so the rest of the turn is the first bone's own.
glm::dmat3 squared_up(const Rig& rig, const glm::dmat3& linear) {
    const glm::dmat3 axes = axes_of(linear);
    glm::dmat3 square;
    for (int i = 0; i < 3; ++i) square[i] = rig.snapped(axes[i], 0.7);
    const bool is_square = std::abs(glm::determinant(square) - handedness(axes)) < 1e-4;
    return is_square ? square * glm::length(linear[0]) : linear;
}

/// Where the mesh's origin goes: to the armature's if the figure then stands about where it does at rest, and else so
/// that its lowest bone and its first stay.
glm::dvec3 mesh_origin(const Rig& rig, const BindPose& bound, NodeIndex first, const glm::dmat3& linear) {
    double lowest_at_rest = std::numeric_limits<double>::infinity();
    double lowest_bound = lowest_at_rest;
    for (const auto& [bone, matrix] : bound) {
        lowest_at_rest = std::min(lowest_at_rest, rig.position(bone).y);
        lowest_bound = std::min(lowest_bound, (linear * glm::dvec3(matrix[3])).y);
    }
    glm::dvec3 origin = rig.position(first) - linear * glm::dvec3(bound.at(first)[3]);
    origin.y = lowest_at_rest - lowest_bound;
    const glm::dvec3 armature = rig.armature()[3];
    return glm::distance(origin, armature) < 0.15 * rig.size() ? armature : origin;
}

} // namespace

void take_bind_pose(Rig& rig) {
    const BindPose bound = largest_bind_pose(rig);
    if (bound.empty()) return;
    const NodeIndex first = *std::ranges::find_if(rig.bones, [&](NodeIndex bone) { return bound.contains(bone); });
    const glm::dmat4 by_first = rig.world[first] * glm::inverse(bound.at(first));
    if (!is_another_pose(rig, bound, by_first)) return;

    glm::dmat4 to_world(squared_up(rig, by_first));
    to_world[3] = glm::dvec4(mesh_origin(rig, bound, first, to_world), 1);
    for (const NodeIndex node : rig.order) {
        const glm::dmat4 parent = rig.parent_matrix(node, rig.world);
        Transform& local = rig.reference[node];
        if (const auto found = bound.find(node); found != bound.end()) {
            const glm::dmat4 wanted = glm::inverse(parent) * to_world * found->second;
            local = {wanted[3], rotation_in(wanted, local.scale), local.scale};
        }
        rig.world[node] = parent * matrix_of(local);
    }
}

} // namespace sinew::retargeting
