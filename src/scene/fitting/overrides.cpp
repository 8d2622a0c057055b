#include "overrides.hpp"

#include "checks.hpp"
#include "maths.hpp"
#include "part_joints.hpp"

#include <algorithm>
#include <set>

namespace sinew::fitting {
namespace {

constexpr auto half_turn = static_cast<float>(pi);

bool sets_cone(const BoneOverride& given) {
    return given.swing || given.twist;
}

bool sets_hinge(const BoneOverride& given) {
    return given.hinge_axis || given.hinge_min || given.hinge_max;
}

bool describes_part(const BoneOverride& given) {
    return !given.shape.empty() || given.mass || has_limits(given);
}

void merge(BoneOverride& merged, const BoneOverride& later) {
    if (later.is_part == false || (merged.is_part == false && describes_part(later))) merged = {};
    if (sets_cone(later)) {
        merged.hinge_axis.reset();
        merged.hinge_min = merged.hinge_max = std::nullopt;
    }
    if (sets_hinge(later)) merged.swing = merged.twist = std::nullopt;
    const auto take = [&](auto field) {
        if (later.*field) merged.*field = later.*field;
    };
    take(&BoneOverride::is_part);
    take(&BoneOverride::hinge_axis);
    for (const auto field : {&BoneOverride::mass, &BoneOverride::swing, &BoneOverride::twist, &BoneOverride::hinge_min,
                             &BoneOverride::hinge_max}) {
        take(field);
    }
    if (!later.shape.empty()) merged.shape = later.shape;
}

RagdollJoint as_hinge(RagdollJoint joint, const BoneOverride& given, const Pose& parent, const Pose& own) {
    const bool was_hinge = joint.type == JointType::Hinge;
    Limit range = was_hinge ? *joint.controls.front().limit : Limit{-half_turn, half_turn};
    if (given.hinge_axis || !was_hinge) {
        const glm::vec3 axis = unit_vector(given.hinge_axis.value_or(glm::vec3(1, 0, 0)));
        // A fitted range keeps its sense, whichever way the new axis points.
        if (glm::dot(axis, joint.frames.b.rotation * glm::vec3(1, 0, 0)) < 0) range = {-range.max, -range.min};
        joint.frames = frames_along(own.rotation * axis, parent, own);
    }
    if (given.hinge_min) range = {*given.hinge_min, std::max(range.max, *given.hinge_min)};
    if (given.hinge_max) range = {std::min(range.min, *given.hinge_max), *given.hinge_max};
    return {JointType::Hinge, joint.frames, {{JointAxis::TurnX, range}}};
}

} // namespace

bool has_limits(const BoneOverride& given) {
    return sets_cone(given) || sets_hinge(given);
}

std::optional<bool> wants_part(const BoneOverride& given) {
    return describes_part(given) ? true : given.is_part;
}

Result<> check_override(const BoneOverride& given) {
    if (given.bone.empty() == !given.node) return bad_argument("it needs either the name of a bone or a node");
    if (given.is_part == false && describes_part(given))
        return bad_argument("a bone that is no part takes no shape, mass or limit");
    if (!given.shape.empty()) {
        SINEW_TRY(given.shape.check());
        if (!(given.shape.volume() > 0)) return bad_argument("its shape has no volume");
    }
    if (given.mass) SINEW_TRY(check_positive("mass", *given.mass));
    if (sets_cone(given) && sets_hinge(given))
        return bad_argument("a hinge has no swing or twist; give one or the other");
    if (given.swing) SINEW_TRY(check_range("swing, in radians,", *given.swing, 0, half_turn));
    if (given.twist) SINEW_TRY(check_range("twist, in radians,", *given.twist, 0, half_turn));
    if (given.hinge_axis) SINEW_TRY(check_direction("hinge_axis", *given.hinge_axis));
    if (given.hinge_min) SINEW_TRY(check_range("hinge_min, in radians,", *given.hinge_min, -half_turn, half_turn));
    if (given.hinge_max) SINEW_TRY(check_range("hinge_max, in radians,", *given.hinge_max, -half_turn, half_turn));
    if (given.hinge_min && given.hinge_max && *given.hinge_min > *given.hinge_max)
        return bad_argument("hinge_min is {}, above hinge_max of {}", *given.hinge_min, *given.hinge_max);
    return {};
}

Result<Overrides> resolve_overrides(const SceneDesc& scene, std::span<const SkinnedFigure> figures) {
    Overrides resolved;
    if (scene.rigging.overrides.empty()) return resolved;
    std::set<NodeIndex> bones;
    for (const SkinnedFigure& figure : figures) bones.insert(figure.joints.begin(), figure.joints.end());
    std::map<std::string_view, std::vector<NodeIndex>> by_name;
    for (const NodeIndex bone : bones) by_name[scene.nodes[bone].name].push_back(bone);

    const auto add = [&](const BoneOverride& given) -> Result<> {
        SINEW_TRY(check_override(given));
        if (given.node && !bones.contains(*given.node)) return bad_argument("node {} is no figure's bone", *given.node);
        const std::vector<NodeIndex> nodes = given.node ? std::vector{*given.node} : by_name[given.bone];
        if (nodes.empty()) return fail(ErrorCode::NotFound, "no figure has a bone named {:?}", given.bone);
        for (const NodeIndex node : nodes) merge(resolved[node], given);
        return {};
    };
    for (std::size_t i = 0; i < scene.rigging.overrides.size(); ++i) {
        const Result<> added = add(scene.rigging.overrides[i]);
        if (!added) return within(text("overrides[{}]", i), added.error());
    }
    return resolved;
}

RagdollJoint with_limits(RagdollJoint joint, const BoneOverride& given, glm::vec3 direction, const Pose& parent,
                         const Pose& own) {
    if (sets_hinge(given)) return as_hinge(std::move(joint), given, parent, own);
    if (!sets_cone(given)) return joint;
    if (joint.type == JointType::Hinge) joint = plain_joint(direction, parent, own);
    if (given.twist) joint.controls.front().limit = Limit{-*given.twist, *given.twist};
    if (given.swing) {
        joint.frames = frames_along(direction, parent, own);
        joint.controls.back().limit = Limit{.max = *given.swing};
    }
    return joint;
}

} // namespace sinew::fitting
