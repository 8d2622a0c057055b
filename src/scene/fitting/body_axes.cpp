#include "body_axes.hpp"

#include "maths.hpp"

#include <algorithm>
#include <cmath>

namespace sinew::fitting {
namespace {

constexpr glm::vec3 world_up{0, 1, 0};

glm::vec3 joint(const SkinnedFigure& figure, BoneIndex bone) {
    return figure.bones[bone].pose.position;
}

/// The world's up, but for a biped that rests lying down, as one from a Z-up tool may: it has one pair of limbs that
/// runs side by side, in line with the trunk, away from the other.
glm::vec3 find_up(const BodyPlan& plan, const SkinnedFigure& figure) {
    if (plan.pairs.size() != 2) return world_up;
    const glm::vec3 trunk = direction_or(root_of(figure, plan.pairs[1]) - root_of(figure, plan.pairs[0]), world_up);
    // A cosine of 0.9 is about 26 degrees.
    const bool legs_in_line = std::ranges::all_of(plan.pairs[0].sides, [&](const Limb& leg) {
        return glm::dot(direction_or(plan.branches[leg[0]].centre - joint(figure, leg[0]), trunk), trunk) < -0.9F;
    });
    return legs_in_line && trunk.y < 0.9F ? trunk : world_up;
}

/// From one side of the body to the other. Only the first joints count, as a pose moves the rest.
glm::vec3 find_sideways(const BodyPlan& plan, const SkinnedFigure& figure) {
    glm::vec3 sum(0);
    for (const auto& [sides, are_legs] : plan.pairs) {
        glm::vec3 apart = joint(figure, sides[0][0]) - joint(figure, sides[1][0]);
        if (glm::length(apart) < 0.01F * figure.size) {
            apart = plan.branches[sides[0][0]].centre - plan.branches[sides[1][0]].centre;
        }
        sum += glm::dot(apart, sum) < 0 ? -apart : apart;
    }
    const glm::vec3 any = direction_or(across({1, 0, 0}, plan.up), {0, 0, 1});
    return direction_or(across(sum, plan.up), any);
}

/// The lowest and the highest skin at and below a bone.
glm::vec2 height_range(const SkinnedFigure& figure, BoneIndex top, glm::vec3 up) {
    glm::vec2 range(infinity, -infinity);
    for (BoneIndex bone = top; bone < figure.bones.size() && (bone == top || figure.bones[bone].parent >= top);
         ++bone) {
        for (const glm::vec3 point : figure.bones[bone].samples) {
            range = {std::min(range.x, glm::dot(point, up)), std::max(range.y, glm::dot(point, up))};
        }
    }
    return range;
}

/// Legs reach the ground. So may long arms, but those start above the legs and not beside them.
void find_legs(BodyPlan& plan, const SkinnedFigure& figure) {
    const glm::vec2 whole = height_range(figure, 0, plan.up);
    std::optional<glm::vec3> lowest;
    for (LimbPair& pair : plan.pairs) {
        // The ground is the lowest 15% of the figure's height.
        pair.are_legs = std::ranges::any_of(pair.sides, [&](const Limb& limb) {
            return height_range(figure, limb[0], plan.up).x < whole.x + 0.15F * (whole.y - whole.x);
        });
        const glm::vec3 root = root_of(figure, pair);
        if (pair.are_legs && (!lowest || glm::dot(root - *lowest, plan.up) < 0)) lowest = root;
    }
    for (LimbPair& pair : plan.pairs) {
        if (!pair.are_legs) continue;
        const glm::vec3 offset = root_of(figure, pair) - *lowest;
        pair.are_legs = glm::dot(offset, plan.up) <= glm::length(across(offset, plan.up)) + 0.05F * figure.size;
    }
}

/// Above 0 if the figure looks along `ahead`. No one sign is sure, so they vote.
float evidence_for(glm::vec3 ahead, const BodyPlan& plan, const SkinnedFigure& figure) {
    const auto vote = [&](glm::vec3 offset, float clear) {
        return std::clamp(glm::dot(offset, ahead) / std::max(clear, 1e-20F), -1.0F, 1.0F);
    };
    const glm::vec3 middle = plan.branches[0].centre;
    const glm::vec3 left = glm::cross(plan.up, ahead) * (figure.mirrored ? -1.0F : 1.0F);
    float toes = 0;
    float sides = 0;
    for (const LimbPair& pair : plan.pairs) {
        for (const Limb& limb : pair.sides) {
            const Branch& foot = plan.branches[limb.back()];
            if (pair.are_legs) toes += vote(foot.centre - joint(figure, limb.back()), 0.2F * foot.reach) / 2;
            const auto side = static_cast<float>(figure.bones[limb[0]].name.side);
            sides += glm::dot(plan.branches[limb[0]].centre - middle, left) > 0 ? side : -side;
        }
    }
    // In order of weight: a named head, toes and a named tail, the names of the sides, and glTF's rule of facing +Z.
    float evidence = 0.4F * ahead.z + 2 * std::clamp(toes, -1.0F, 1.0F) + 1.4F * std::clamp(sides, -1.0F, 1.0F);

    const auto named = [&](NameHint hint) {
        const auto found = std::ranges::find_if(figure.bones, [&](const Bone& bone) { return bone.name.hint == hint; });
        if (found == figure.bones.end()) return 0.0F;
        const Branch& branch = plan.branches[static_cast<std::size_t>(found - figure.bones.begin())];
        return vote(branch.centre - middle, 0.3F * figure.size);
    };
    evidence += 4 * named(NameHint::Head) - 2 * named(NameHint::Tail);
    // Rigs start at the hips.
    if (plan.is_on_all_fours()) evidence += 2 * vote(middle - joint(figure, 0), 0.1F * figure.size);
    return evidence;
}

} // namespace

void find_body_axes(BodyPlan& plan, const SkinnedFigure& figure) {
    plan.up = find_up(plan, figure);
    find_legs(plan, figure);
    const glm::vec3 ahead = glm::cross(find_sideways(plan, figure), plan.up);
    plan.forward = evidence_for(ahead, plan, figure) < 0 ? -ahead : ahead;
}

glm::vec3 direction_or(glm::vec3 vector, glm::vec3 otherwise) {
    return glm::length(vector) > 1e-6F ? glm::normalize(vector) : otherwise;
}

glm::vec3 across(glm::vec3 vector, glm::vec3 axis) {
    return vector - axis * glm::dot(vector, axis);
}

} // namespace sinew::fitting
