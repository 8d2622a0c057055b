#include "humanoid.hpp"

#include "failure.hpp"

#include <algorithm>

namespace sinew::retargeting {
namespace {

bool has_long_bones(const Roles& roles, const LimbParts& parts) {
    return std::ranges::all_of(sides, [&](Side side) { return roles[side(parts[0])] && roles[side(parts[1])]; });
}

/// Between the left and the right one.
glm::dvec3 middle_of(const Rig& rig, const Roles& roles, std::string_view part) {
    return (rig.position(*roles[sides[0](part)]) + rig.position(*roles[sides[1](part)])) / 2.0;
}

Result<> check_limb(const Rig& rig, const Roles& roles, Side side, const LimbParts& parts) {
    if (!roles[side(parts[0])]) return bad_argument("no bone was found for its {}", side(parts[0]));
    for (std::size_t i = 1; i < parts.size(); ++i) {
        const Bone inner = roles[side(parts[i - 1])];
        const Bone outer = roles[side(parts[i])];
        if (inner && outer && rig.hierarchy.is_below(*inner, *outer)) {
            return bad_argument("its {} is {}, which hangs from its {}, {}", side(parts[i - 1]),
                                node_label(rig.desc->nodes, *inner), side(parts[i]),
                                node_label(rig.desc->nodes, *outer));
        }
    }
    return {};
}

Result<> check_limbs(const Rig& rig, const Roles& roles) {
    for (const Side side : sides) {
        for (const LimbParts& parts : {leg_parts, arm_parts}) SINEW_TRY(check_limb(rig, roles, side, parts));
    }
    return {};
}

Result<glm::dmat3> body_axes(const Rig& rig, const Roles& roles) {
    const glm::dvec3 hips = middle_of(rig, roles, "UpperLeg");
    glm::dvec3 up = direction(middle_of(rig, roles, "UpperArm") - hips);
    if (has_long_bones(roles, leg_parts)) {
        const glm::dvec3 along_legs = direction(hips - middle_of(rig, roles, "LowerLeg"));
        if (up.y < 0.7 && glm::dot(up, along_legs) < 0.7) return bad_argument("it does not stand upright");
    }
    up = up.y > 0.7 ? glm::dvec3(0, 1, 0) : rig.snapped(up, 0.9);

    glm::dvec3 left(0);
    for (const Side side : sides) {
        left += (rig.position(*roles[side("UpperLeg")]) + rig.position(*roles[side("UpperArm")])) * (1.0 * side.sign);
    }
    left = direction(flattened(rig.snapped(direction(flattened(left, up)), 0.985), up));
    const glm::dvec3 forward = glm::cross(left, up);
    if (!(glm::length(forward) > 0.5)) return bad_argument("its left and right limbs do not lie on either side of it");
    const double toes = glm::dot(toe_direction(rig, roles), forward);
    const bool is_mirrored =
        std::abs(toes) > 0.03 * rig.size() ? toes < 0 : handedness(rig.world[*roles["leftUpperLeg"]]) < 0;
    return glm::dmat3(left, up, is_mirrored ? -forward : forward);
}

/// Where the legs hang from a control or from the root, as Rigify's do, it is the bone of the trunk between them.
Bone find_hips(const Rig& rig, const Roles& roles) {
    const Bone named = roles["hips"];
    const Bone fork = rig.common_bone(*roles["leftUpperLeg"], *roles["rightUpperLeg"]);
    const glm::dvec3 middle = middle_of(rig, roles, "UpperLeg");
    const auto distance = [&](NodeIndex bone) { return glm::distance(rig.position(bone), middle); };
    if (named && fork && rig.is_at_or_below(*fork, *named)) return named;
    const bool is_layered = has_layers(rig);
    const auto is_near = [&](NodeIndex bone) {
        return distance(bone) < 0.2 * rig.size() && (!is_layered || rig.nodes[bone].words.has("def"));
    };
    if (fork && is_near(*fork)) return fork;
    Bone best;
    for (const NodeIndex bone : rig.bones) {
        const RigNode& own = rig.nodes[bone];
        if (own.is_live && own.words.has("hips pelvis spine") && own.words.side() == 0 && is_near(bone) &&
            (!best || distance(bone) < distance(*best)))
            best = bone;
    }
    return best ? best : fork;
}

/// The bones that lead to `last` from where its line parts from that of `first`.
std::vector<NodeIndex> bones_towards(const Rig& rig, NodeIndex first, Bone last) {
    std::vector<NodeIndex> path;
    for (; last && !rig.is_at_or_below(first, *last); last = rig.nodes[*last].above) path.push_back(*last);
    std::ranges::reverse(path);
    return path;
}

/// Up the middle of the figure, to the last bone that has skin or to one that branches, as into a face or hair.
Bone find_head(const Rig& rig, const Humanoid& body, NodeIndex chest) {
    const auto height = [&](NodeIndex bone) { return glm::dot(rig.position(bone), body.axes[1]); };
    Bone head;
    for (NodeIndex bone = chest;;) {
        std::vector<NodeIndex> next = rig.nodes[bone].below;
        std::erase_if(next, [&](NodeIndex child) {
            const auto holds = [&](Side side) { return rig.is_at_or_below(*body.roles[side("UpperArm")], child); };
            const RigNode& own = rig.nodes[child];
            const bool is_end =
                !rig.has_skin && own.below.empty() && rig.nodes[bone].depth > rig.nodes[chest].depth + 1;
            return !own.is_live || is_end || is_helper(own) || own.words.side() != 0 ||
                   std::ranges::any_of(sides, holds) || height(child) <= height(bone);
        });
        if (next.empty() || (head && next.size() > 1)) return head;
        head = bone = std::ranges::max(next, {}, height);
    }
}

/// The chest is where the arms meet. If they do not hang from the spine, it is the last of the spine below them.
Bone find_chest(const Rig& rig, const Humanoid& body) {
    const Roles& roles = body.roles;
    const NodeIndex hips = *roles["hips"];
    Bone fork = rig.common_bone(*roles["leftUpperArm"], *roles["rightUpperArm"]);
    while (fork && rig.nodes[*fork].words.has("neck")) fork = rig.nodes[*fork].above;
    if (fork && rig.hierarchy.is_below(*fork, hips)) return fork;

    const auto height = [&](glm::dvec3 point) { return glm::dot(point - rig.position(hips), body.axes[1]); };
    const double shoulders = height(middle_of(rig, roles, "UpperArm"));
    Bone best;
    for (const NodeIndex bone : rig.bones) {
        const RigNode& own = rig.nodes[bone];
        const double its = height(rig.position(bone));
        if (own.is_live && own.words.has("spine chest torso") && !is_helper(own) && own.words.side() == 0 &&
            own.words.has("def") == rig.nodes[hips].words.has("def") && its < 0.95 * shoulders &&
            its > (best ? height(rig.position(*best)) : 0))
            best = bone;
    }
    return best ? best : fork;
}

void add_trunk(const Rig& rig, Humanoid& body) {
    Roles& roles = body.roles;
    const NodeIndex hips = *roles["hips"];
    body.spine = bones_towards(rig, hips, find_chest(rig, body));
    const NodeIndex chest = body.spine.empty() ? hips : body.spine.back();
    roles.offer("head", find_head(rig, body, chest));
    body.neck = bones_towards(rig, chest, roles["head"]);
    const auto is_other = [&](NodeIndex bone) {
        return roles.role_of(bone) || rig.nodes[bone].words.has("mch org twist tweak");
    };
    std::erase_if(body.spine, is_other);
    std::erase_if(body.neck, is_other);

    for (const Side side : sides) {
        const Bone above = rig.nodes[*roles[side("UpperArm")]].above;
        const bool is_own = above && rig.common_bone(*roles["leftUpperArm"], *roles["rightUpperArm"]) != above;
        if (is_own) roles.offer(side("Shoulder"), above);
        const auto is_found = [&](const LimbParts& finger) { return roles[side(finger[0])].has_value(); };
        if (std::ranges::none_of(finger_parts, is_found)) add_fingers_by_shape(rig, side, roles);
    }
}

/// The trunk is taken from the hierarchy, since figures divide it in any number of ways.
bool is_trunk_role(std::string_view role) {
    return role == "spine" || role == "chest" || role == "upperChest" || role == "neck";
}

Roles find_roles(const Rig& rig) {
    Roles roles = roles_by_name(rig);
    const bool has_arms = has_long_bones(roles, arm_parts);
    const bool has_legs = has_long_bones(roles, leg_parts);
    if (!has_arms || !has_legs) {
        for (const auto& [role, bone] : limbs_by_shape(rig)) {
            if (role.ends_with("Arm") || role.ends_with("Hand") ? !has_arms : !has_legs) roles.set(role, bone);
        }
    }
    for (const auto& [role, node] : rig.desc->humanoid) {
        if (rig.nodes[node].is_bone && !is_trunk_role(role)) roles.set(role, node);
    }
    return roles;
}

} // namespace

Result<Humanoid> Humanoid::find(const Rig& rig, const Roles& given) {
    Humanoid body{.roles = find_roles(rig)};
    Roles& roles = body.roles;
    for (const auto& [role, bone] : given) roles.set(role, bone);
    SINEW_TRY(check_limbs(rig, roles));
    SINEW_LET(axes, body_axes(rig, roles));
    body.axes = axes;
    if (!given["hips"]) roles.set("hips", find_hips(rig, roles));
    if (!roles["hips"]) return bad_argument("no bone was found for its hips");
    // The hips may have been one of the limbs.
    SINEW_TRY(check_limbs(rig, roles));
    add_trunk(rig, body);
    return body;
}

} // namespace sinew::retargeting
