#include "maths.hpp"
#include "ragdolls/reaching.hpp"
#include "rising.hpp"

#include <algorithm>

// The way from a fallen pose to the animation. A plain blend would swing the figure up like a plank, with its legs
// through the ground. So the trunk comes upright before the hips rise, over feet that are drawn in early, and the
// whole is lifted by whatever would still be in the ground.

namespace sinew {
namespace {

// In the figure's natural units.
constexpr float allowed_depth = 0.008F; ///< As far as a body rests in the ground.
constexpr float tallest_rise = 0.35F;   ///< Of the ground, over the plane that the figure rises on.
constexpr float lifting_speed = 1;
constexpr float lowering_speed = 0.6F;

/// Weights of the held pose, from 1 down to 0, for what leaves it early and for what stays behind.
float early(float weight) {
    return weight * weight;
}
float late(float weight) {
    return 1 - (1 - weight) * (1 - weight);
}

/// A pose on the root, tilted with the ground.
Pose leaning(const RagdollView& ragdoll, const Pose& pose) {
    const Rising& rising = *ragdoll.state.rising;
    if (rising.lean == 0 || rising.slope == no_rotation) return pose;
    const glm::vec3 sole = glm::conjugate(ragdoll.pose.root.rotation) * ragdoll.up() * ragdoll.model.sole;
    return to_world(mixed(Pose{sole}, Pose{sole, rising.slope}, rising.lean), {pose.position - sole, pose.rotation});
}

Pose held_pose(const RagdollView& ragdoll, std::uint32_t part) {
    const std::uint32_t parent = ragdoll.model.bones[part].parent;
    return to_world(parent == no_index ? ragdoll.pose.root : held_pose(ragdoll, parent),
                    pose_of(ragdoll.state.held_bones[part]));
}

/// A figure that lies is tilted with the ground, and one that stands is upright.
float lean_of(const RagdollView& ragdoll) {
    const glm::vec3 hips = ragdoll.pose.bones[0].animated.translation;
    const float height =
        glm::dot(hips - ragdoll.sole_of(ragdoll.pose.root), ragdoll.up()) / ragdoll.model.physique.size;
    return std::clamp((0.8F - height) / 0.5F, 0.0F, 1.0F);
}

/// How much higher the parts must be than they are shown. Ground that is further below than the lift is not looked for.
float lift_lacking(const RagdollView& ragdoll) {
    const Physique& physique = ragdoll.model.physique;
    const Rising& rising = *ragdoll.state.rising;
    const glm::vec3 up = ragdoll.up();
    const glm::vec3 sole = ragdoll.sole_of(ragdoll.pose.root);
    const glm::vec3 normal =
        ragdoll.pose.root.rotation * rising.slope * glm::conjugate(ragdoll.pose.root.rotation) * up;
    const float step = tallest_rise * physique.size;
    float lacking = -rising.lift;
    for (std::uint32_t part = 0; part < physique.parts.size(); ++part) {
        const BonePose& bone = ragdoll.pose.bones[part];
        if (bone.simulated) continue;
        const PartShape& shape = physique.parts[part];
        // The animation may take a part into level ground by itself.
        const float usual = std::max(-shape.clearance(pose_of(bone.animated), sole, up), 0.0F);
        const float allowed = allowed_depth * physique.size + usual * (1 - ragdoll.state.parts[part].weight.value());
        for (const glm::vec3 corner : shape.outline) {
            const glm::vec3 point = to_world(pose_of(bone.shown), corner);
            const float below_top = step - glm::dot(point - sole, normal) / glm::dot(normal, up);
            const float depth = below_top - allowed - lacking;
            if (!(depth > 0)) continue;
            if (const auto hit = ragdoll.ground_below(point + up * below_top, depth, true, rising.ground))
                lacking = below_top - hit->distance - allowed;
        }
    }
    return lacking;
}

} // namespace

Pose rising_hips(const RagdollView& ragdoll, const Pose& animated, const Pose& held, float weight) {
    const Pose goal = leaning(ragdoll, animated);
    const glm::vec3 up = glm::conjugate(ragdoll.pose.root.rotation) * ragdoll.up();
    return {mixed(goal.position, held.position, late(weight)) + up * ragdoll.state.rising->lift,
            mixed(goal, held, weight).rotation};
}

void gather_limbs(const RagdollView& ragdoll) {
    const float weight = ragdoll.state.parts[0].weight.value();
    if (weight == 0 || weight == 1) return;
    const RagdollModel& model = ragdoll.model;
    std::vector<BonePose>& bones = ragdoll.pose.bones;
    std::vector<Pose>& poses = ragdoll.scratch().poses;
    poses.clear();
    for (std::uint32_t part = 0; part < model.part_count(); ++part) poses.push_back(pose_of(bones[part].shown));

    const Pose& root = ragdoll.pose.root;
    // It comes and goes gently, since a straight knee moves far for the first millimetre that its foot does.
    const float share = std::min(20 * std::min(weight, 1 - weight), 1.0F);
    const auto gather = [&](const Limb& limb, float held_weight) {
        if (bones[limb.last()].simulated || ragdoll.state.parts[limb.last()].weight.value() != weight) return;
        const Pose animated = to_world(root, leaning(ragdoll, to_local(root, pose_of(bones[limb.last()].animated))));
        const glm::vec3 tip =
            mixed(to_world(animated, limb.tip), to_world(held_pose(ragdoll, limb.last()), limb.tip), held_weight) +
            ragdoll.up() * ragdoll.state.rising->lift;
        reach(model, limb, mixed(tip_of(limb, poses), tip, share), poses);
    };
    for (const Limb& leg : model.physique.legs) gather(leg, early(weight));
    for (const Limb& arm : model.physique.arms) gather(arm, late(weight));
    for (std::uint32_t part = 1; part < model.part_count(); ++part) {
        if (poses[part] == pose_of(bones[part].shown)) continue;
        bones[part].shown = {poses[part].position, poses[part].rotation, bones[part].shown.scale};
        bones[part].as_animated = false;
    }
}

bool keep_out_of_walls(const RagdollView& ragdoll, float dt) {
    const float share = late(ragdoll.state.parts[0].weight.value());
    if (share == 0) return false;
    const Physique& physique = ragdoll.model.physique;
    std::vector<Pose>& poses = ragdoll.scratch().poses;
    poses.clear();
    for (std::uint32_t part = 0; part < physique.parts.size(); ++part)
        poses.push_back(pose_of(ragdoll.pose.bones[part].shown));
    const glm::vec3 way = way_out_of_walls(ragdoll, poses);
    if (glm::length(way) <= allowed_depth * physique.size) return false;
    ragdoll.state.held_bones[0].translation += glm::conjugate(ragdoll.pose.root.rotation) *
                                               capped(way, lifting_speed * physique.speed() * dt) /
                                               std::max(share, 0.25F);
    return true;
}

bool keep_above_ground(const RagdollView& ragdoll, float dt) {
    Rising& rising = *ragdoll.state.rising;
    const Physique& physique = ragdoll.model.physique;
    const float step = physique.speed() * dt;
    float lift = rising.lift + std::clamp(lift_lacking(ragdoll), -lowering_speed * step, lifting_speed * step);
    // The root has been put where the animation needs none.
    if (!rising.by_clip) lift = std::min(lift, 2 * physique.size * ragdoll.state.parts[0].weight.value());
    lift = std::max(lift, 0.0F);
    const float lean = rising.slope == no_rotation ? 0 : lean_of(ragdoll);
    const bool changes = lift != rising.lift || lean != rising.lean;
    rising.lift = lift;
    rising.lean = lean;
    return changes;
}

} // namespace sinew
