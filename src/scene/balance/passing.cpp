#include "maths.hpp"
#include "stages.hpp"

#include <algorithm>

// Clips slide feet over the ground, and take toes through it and arms through the trunk. A part that tried to follow
// them would snag, so it passes through for as long as the animation does.

namespace sinew::balancing {
namespace {

// In the figure's natural units.
constexpr float highest_ground = 0.25F; ///< Over the root's. What is higher is in the way.
constexpr float near_ground = 0.05F;
constexpr float deepest_planted = 0.02F;
constexpr float fastest_planted = 0.06F;
constexpr float deepest_stray = 0.08F; ///< Below its goal. A part that sinks further is caught by the ground.
/// The cosine of the steepest slope that is ground.
constexpr float least_level = 0.5F;

struct Footing {
    BodyId ground{};
    bool passes = false;
};

const Pose& goal_of(const RagdollView& ragdoll, std::uint32_t part) {
    const RagdollScratch& scratch = ragdoll.scratch();
    return scratch.goal.empty() ? scratch.followers[part].after : scratch.goal[part];
}

bool is_stepping(const RagdollView& ragdoll, std::uint32_t part) {
    const std::vector<Foothold>& feet = ragdoll.state.balance->feet;
    for (std::size_t leg = 0; leg < feet.size(); ++leg) {
        if (feet[leg].swing > 0 && ragdoll.model.hangs_from(part, ragdoll.model.physique.legs[leg].upper)) return true;
    }
    // What has no legs slides back to its place.
    return feet.empty() && ragdoll.state.balance->stance != glm::vec3(0);
}

Footing footing_of(const RagdollView& ragdoll, std::uint32_t part, glm::vec3 sole, float dt) {
    const Physique& physique = ragdoll.model.physique;
    const PartShape& shape = physique.parts[part];
    const Follower& follower = ragdoll.scratch().followers[part];
    const Pose& goal = goal_of(ragdoll, part);
    const glm::vec3 up = ragdoll.up();
    const glm::vec3 center = to_world(goal, shape.center);
    const float margin = near_ground * physique.size + glm::length(follower.next.linear) * dt;
    const float above = glm::dot(center - sole, up) - highest_ground * physique.size;
    if (!follower.follows || above > shape.radius + margin) return {};

    const glm::vec3 start = center - up * above;
    const std::optional<Hit> hit = ragdoll.ground_below(start, shape.radius + margin - above);
    if (!hit || glm::dot(hit->normal, up) < least_level) return {};
    const float clearance = shape.clearance(goal, hit->position, hit->normal);
    if (clearance > margin) return {};
    const float actual = shape.clearance(follower.actual, hit->position, hit->normal);
    const float expected = std::min({clearance, shape.clearance(follower.before, hit->position, hit->normal), 0.0F});
    // What is lighter than the figure gets kicked.
    const float inverse_mass = ragdoll.core.world_core.backend->read_mass(hit->body.index()).inverse_mass;
    if (inverse_mass * physique.mass > 1 || actual < expected - deepest_stray * physique.size) return {hit->body};
    if (!ragdoll.is_assisted()) return {hit->body, true};

    const glm::vec3 sliding = follower.next.linear + ragdoll.state.balance->lag_velocity -
                              ragdoll.core.world.point_velocity(hit->body, hit->position).value_or(glm::vec3(0));
    const bool is_planted = glm::length(sliding) < fastest_planted * physique.speed() &&
                            std::min(clearance, actual) > -deepest_planted * physique.size &&
                            !is_stepping(ragdoll, part);
    return {hit->body, !is_planted};
}

} // namespace

void pass_through_ground(const RagdollView& ragdoll, float dt) {
    glm::vec3 sole = ragdoll.sole_of(ragdoll.pose.root);
    if (ragdoll.is_assisted()) sole += ragdoll.up() * ragdoll.state.balance->height;
    for (std::uint32_t index = 0; index < ragdoll.model.part_count(); ++index) {
        PartState& part = ragdoll.state.parts[index];
        const Footing footing = footing_of(ragdoll, index, sole, dt);
        if (footing.ground == part.ground && footing.passes == part.passes_ground) continue;
        forget_ground(ragdoll, index);
        part.ground = footing.ground;
        part.passes_ground = footing.passes && ragdoll.set_ignored(part.body, part.ground, true);
    }
}

void pass_through_itself(const RagdollView& ragdoll) {
    const std::span<const Follower> followers = ragdoll.scratch().followers;
    const WorldState& world = ragdoll.core.world_core.state;
    for (std::uint32_t a = 0; a < followers.size(); ++a) {
        if (!followers[a].follows || world.touches.count_of(ragdoll.body(a).index()) == 0) continue;
        for (std::uint32_t b = 0; b < followers.size(); ++b) {
            const BonePose& other = ragdoll.pose.bones[b];
            if (a == b || other.lost || (other.simulated && !followers[b].follows)) continue;
            if (world.touches.find(ragdoll.body(a).index(), ragdoll.body(b).index()) == no_index) continue;
            const Pose as_animated =
                to_world(ragdoll.core.body_pose(ragdoll.body(b)), to_local(goal_of(ragdoll, b), goal_of(ragdoll, a)));
            if (ragdoll.overlaps(ragdoll.model.padded[a], as_animated, ragdoll.body(b)) &&
                ragdoll.set_ignored(ragdoll.body(a), ragdoll.body(b), true)) {
                ragdoll.state.tangled.push_back({a, b});
            }
        }
    }
}

} // namespace sinew::balancing

namespace sinew {

void forget_ground(const RagdollView& ragdoll, std::uint32_t part) {
    PartState& state = ragdoll.state.parts[part];
    if (std::exchange(state.passes_ground, false)) ragdoll.set_ignored(state.body, state.ground, false);
    state.ground = {};
}

} // namespace sinew
