#include "link/ticking.hpp"
#include "maths.hpp"
#include "ragdolls/reaching.hpp"
#include "stages.hpp"

#include <glm/matrix.hpp>

#include <algorithm>

// Inverse dynamics. Each powered part gets the force m a and the torque I alpha that its animation calls for, so the
// motors are left with only the errors, and a limb does not lag however fast its clip is.

namespace sinew::balancing {
namespace {

// An animation that is faster has jumped: in rad/s, and as a multiple of the figure's natural speed.
constexpr float fastest_turn = 40;
constexpr float fastest_move = 15;
/// Of the figure's size. If another clip has its hips further off, it is teleported rather than sent running.
constexpr float furthest_change = 0.5F;

Pose moved_on(const Pose& pose, glm::vec3 center, const PartVelocity& velocity, float dt) {
    const glm::quat rotation = glm::normalize(from_rotation_vector(velocity.angular * dt) * pose.rotation);
    return {to_world(pose, center) + velocity.linear * dt - rotation * center, rotation};
}

PartVelocity velocity_between(const Pose& from, const Pose& to, glm::vec3 center, float dt) {
    if (from == to) return {};
    return {(to_world(to, center) - to_world(from, center)) / dt,
            rotation_vector(to.rotation * glm::conjugate(from.rotation)) / dt};
}

bool is_too_fast(const RagdollView& ragdoll, const PartVelocity& velocity) {
    return glm::length(velocity.angular) > fastest_turn ||
           glm::length(velocity.linear) > fastest_move * std::max(ragdoll.model.physique.speed(), 3.0F);
}

/// If the animated hips have jumped, as at the end of a loop that travels: the move after which they only carry on.
std::optional<Pose> jump_of(const RagdollView& ragdoll, const Follower& hips, float dt) {
    const glm::vec3 center = ragdoll.model.physique.parts[0].center;
    const auto has_hips = [&](SlotRange seam) { return seam.contains(ragdoll.slot_of(0)); };
    if (!is_too_fast(ragdoll, velocity_between(hips.before, hips.after, center, dt)) &&
        std::ranges::none_of(ragdoll.core.scratch.seams, has_hips))
        return std::nullopt;
    const PartVelocity last = ragdoll.state.followed.empty() ? PartVelocity() : ragdoll.state.followed[0];
    return move_between(moved_on(hips.before, center, last, dt), hips.after);
}

/// Teleports the dynamic parts, and turns all that the figure remembers.
void carry(const RagdollView& ragdoll, const Pose& move) {
    for (std::uint32_t part = 0; part < ragdoll.model.part_count(); ++part) {
        if (ragdoll.pose.bones[part].simulated) shift_body(ragdoll.core, ragdoll.body(part), move);
    }
    for (PartVelocity& velocity : ragdoll.state.followed)
        velocity = {move.rotation * velocity.linear, move.rotation * velocity.angular};
    Balance& balance = *ragdoll.state.balance;
    for (glm::vec3* vector : {&balance.lag, &balance.lag_velocity, &balance.stance}) *vector = move.rotation * *vector;
    for (Foothold& foot : balance.feet) foot.offset = move.rotation * foot.offset;
    ragdoll.core.graph.mark_dirty(ragdoll.slots);
}

/// What has moved the root since the last tick's animation, such as the tick callback, counts as this tick's motion.
void catch_up(const RagdollView& ragdoll, std::span<Follower> followers) {
    Balance& balance = *ragdoll.state.balance;
    const Physique& physique = ragdoll.model.physique;
    if (balance.root != ragdoll.pose.root_before) {
        const Pose back = move_between(ragdoll.pose.root_before, balance.root);
        for (Follower& follower : followers) follower.before = to_world(back, follower.before);
    }
    const Follower& hips = followers[0];
    const glm::vec3 change = hips.before.position - to_world(balance.root, balance.hips);
    if (const glm::vec3 aside = square_to(change, ragdoll.up()); glm::length(aside) > furthest_change * physique.size) {
        carry(ragdoll, {aside});
        balance.lag += aside;
    }
    balance.lag -= change;
    balance.root = ragdoll.pose.root;
    balance.hips = to_local(balance.root, hips.after).position;
}

void read_body(const RagdollView& ragdoll, std::uint32_t part, Follower& follower) {
    const WorldCore& world = ragdoll.core.world_core;
    const std::uint32_t body = ragdoll.body(part).index();
    const backend::MassState mass = world.backend->read_mass(body);
    const BodyState state = world.body_state(body);
    follower.actual = state.pose;
    follower.velocity = {state.linear_velocity, state.angular_velocity};
    // What cannot be moved or turned needs no push for that.
    if (mass.inverse_mass > 0) follower.mass = 1 / mass.inverse_mass;
    const glm::dmat3 inverse(mass.inverse_inertia);
    const double mean = (inverse[0][0] + inverse[1][1] + inverse[2][2]) / 3;
    if (glm::determinant(inverse) > 1e-6 * mean * mean * mean) follower.inertia = glm::mat3(glm::inverse(inverse));
}

bool follows(const RagdollView& ragdoll, std::uint32_t index, std::span<const Follower> followers) {
    const PartState& part = ragdoll.state.parts[index];
    if (!ragdoll.pose.bones[index].simulated || !ragdoll.core.is_enabled(part.body)) return false;
    if (part.mode == RagdollMode::Limp || part.strength == 0) return false;
    if (index == 0) return true;
    const WorldCore& world = ragdoll.core.world_core;
    const std::uint32_t parent = ragdoll.model.bones[index].parent;
    return (followers[parent].follows || !ragdoll.pose.bones[parent].simulated) &&
           world.holds(world.state.joints.edges(), part.joint) && world.state.joint_acts(part.joint.index());
}

/// Returns whether any part follows.
bool gather(const RagdollView& ragdoll, float dt) {
    std::vector<Follower>& followers = ragdoll.scratch().followers;
    followers.assign(ragdoll.model.part_count(), {});
    for (std::uint32_t part = 0; part < followers.size(); ++part) {
        followers[part].follows = follows(ragdoll, part, followers);
        followers[part].before = ragdoll.pose.bones[part].before;
        followers[part].after = pose_of(ragdoll.pose.bones[part].animated);
    }
    if (std::ranges::none_of(followers, &Follower::follows)) return false;
    const bool assisted = ragdoll.is_assisted();
    if (assisted) catch_up(ragdoll, followers);
    // Kinematic hips have taken their limbs across a jump already.
    const std::optional<Pose> jump = jump_of(ragdoll, followers[0], dt);
    if (jump && assisted) carry(ragdoll, *jump);

    std::vector<PartVelocity>& followed = ragdoll.state.followed;
    const bool starts = followed.empty() || (!assisted && ragdoll.state.jumped && !jump);
    followed.resize(followers.size());
    for (std::uint32_t part = 0; part < followers.size(); ++part) {
        Follower& follower = followers[part];
        const glm::vec3 center = ragdoll.model.physique.parts[part].center;
        if (jump) follower.before = to_world(*jump, follower.before);
        follower.next = velocity_between(follower.before, follower.after, center, dt);
        if (is_too_fast(ragdoll, follower.next)) {
            follower.next = followed[part];
            follower.before = moved_on(follower.after, center, follower.next, -dt);
        }
        follower.last = starts ? follower.next : followed[part];
        followed[part] = follower.next;
        if (!follower.follows) continue;
        read_body(ragdoll, part, follower);
        const PartState& state = ragdoll.state.parts[part];
        const float share = std::min(state.strength, 1.0F) * (1 - state.weakness / 2) / dt;
        follower.force = follower.mass * share * (follower.next.linear - follower.last.linear);
        follower.torque = follower.inertia * (follower.next.angular - follower.last.angular) * share;
    }
    return true;
}

void push_followers(const RagdollView& ragdoll) {
    for (std::uint32_t part = 0; part < ragdoll.model.part_count(); ++part) {
        const Follower& follower = ragdoll.scratch().followers[part];
        if (follower.force == glm::vec3(0) && follower.torque == glm::vec3(0)) continue;
        const call::Push push{ragdoll.body(part), {follower.force, follower.torque}};
        ragdoll.core.note(ragdoll.core.world_core.run("set_ragdoll", push));
    }
}

void stop_following(const RagdollView& ragdoll) {
    if (ragdoll.state.followed.empty()) return;
    ragdoll.state.followed.clear();
    for (std::uint32_t part = 0; part < ragdoll.model.part_count(); ++part) forget_ground(ragdoll, part);
}

} // namespace
} // namespace sinew::balancing

namespace sinew {

void follow_animation(const RagdollView& ragdoll, float dt) {
    using namespace balancing;
    const bool assisted = ragdoll.is_assisted();
    const bool keeps_place = assisted || !ragdoll.pose.bones[0].simulated;
    if (keeps_place && gather(ragdoll, dt) && (!assisted || keep_balance(ragdoll, dt))) {
        pass_through_ground(ragdoll, dt);
        pass_through_itself(ragdoll);
        if (assisted) press_feet(ragdoll, dt);
        return push_followers(ragdoll);
    }
    stop_following(ragdoll);
    if (assisted && ragdoll.state.parts[0].mode == RagdollMode::Balanced) {
        ragdoll.state.balance = Balance{.posture = Posture::Falling};
        ragdoll.raise(RagdollEventType::BalanceLost);
    }
    if (ragdoll.state.balance && ragdoll.state.balance->posture == Posture::Falling) fall(ragdoll, dt);
}

void follow_teleport(const RagdollView& ragdoll) {
    Pose& root = ragdoll.state.balance->root;
    if (root != ragdoll.pose.root) balancing::carry(ragdoll, move_between(root, ragdoll.pose.root));
    root = ragdoll.pose.root;
}

} // namespace sinew
