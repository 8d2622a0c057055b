#include "assists.hpp"
#include "maths.hpp"
#include "ragdolls/reaching.hpp"
#include "stages.hpp"

#include <glm/matrix.hpp>

#include <algorithm>

// The helping force. The figure counts as one rigid body, which a critically damped spring holds where the animation
// has it. The force and the torque are spread over the parts as a rigid acceleration, so that they bend no joint, and
// light hips do not limit how firm they can be.

namespace sinew::balancing {
namespace {

// The bounds at an assist of 1, as multiples of the usual gravity and, for the torque, of the figure's size.
constexpr float most_for_animation = 4;
/// Clips turn a fall into a rise between two keys, which no real legs could.
constexpr float most_for_bounce = 16;
constexpr float most_upwards = 1.9F;
constexpr float most_sideways = 0.35F;
constexpr float most_turning_for_animation = 8;
constexpr float most_righting = 2;
/// A figure that only reacts must be back in time, whatever hit it.
constexpr float reaction_assist = 5;

// The frequencies of the springs, as multiples of the figure's natural rate.
constexpr float lag_rate = 1.5F;
constexpr float sway_rate = 2.5F;
constexpr float firm_rate = 4;
/// Fully weakened hips slow those springs by one plus this, which is what makes a flinch show.
constexpr float softening = 5;
/// Radians in a tick. A faster spring would be unstable, as its force is explicit.
constexpr float fastest_phase = 0.3F;

/// The share of its weight that is left to its legs in each tick, beside what they bore in the last.
constexpr float settling_share = 0.1F;

// In the figure's natural units.
constexpr float widest_sway = 0.06F; ///< Beyond it, the stance gives way.
constexpr float pause_before_return = 1.5F;
constexpr float return_speed = 0.17F;
// Beyond any of these it falls.
constexpr float fastest_catch = 0.8F;
constexpr float furthest_stance = 3;
constexpr float deepest_sag = 0.35F;
constexpr float longest_airborne = 0.4F;
constexpr float steepest_tilt = 0.7F;

class Balancer {
public:
    Balancer(const RagdollView& ragdoll, float dt)
        : ragdoll_(ragdoll), physique_(ragdoll.model.physique), balance_(*ragdoll.state.balance),
          followers_(ragdoll.scratch().followers), dt_(dt), up_(ragdoll.up()),
          reacts_(ragdoll.state.parts[0].mode != RagdollMode::Balanced),
          assist_(reacts_ ? reaction_assist : ragdoll.state.assist), weakness_(ragdoll.state.parts[0].weakness) {}

    bool run() {
        if (!followers_[0].follows || !measure()) return false;
        if (!reacts_ && is_lost()) return false;
        const glm::vec3 along = follow_acceleration();
        const Sway sway{square_to(offset_, up_), square_to(velocity_, up_)};
        const glm::vec3 stance_velocity = reacts_ ? glm::vec3(0) : move_stance(sway);
        move_feet(ragdoll_, sway, !reacts_, dt_);
        pose_legs(ragdoll_, sway);
        const bool is_off =
            std::ranges::any_of(balance_.feet, [](Foothold foot) { return foot.offset != glm::vec3(0); });
        balance_.posture =
            reacts_ || is_off || balance_.stance != glm::vec3(0) ? Posture::Staggering : Posture::Upright;
        spread(mass_ * (along + sideways(sway, stance_velocity) + upwards()));
        return true;
    }

private:
    [[nodiscard]] glm::vec3 center_of(std::size_t part, const Pose& pose) const {
        return to_world(pose, physique_.parts[part].center);
    }
    [[nodiscard]] float rate(float multiple) const {
        return std::min(multiple * physique_.rate(), fastest_phase / dt_);
    }
    [[nodiscard]] float bound(float multiple) const { return multiple * usual_gravity * assist_; }
    static glm::vec3 spring(float rate, glm::vec3 offset, glm::vec3 velocity) {
        return -rate * (rate * offset + 2.0F * velocity);
    }

    /// Weighted by mass.
    [[nodiscard]] glm::vec3 mean(auto value) const {
        glm::vec3 sum(0);
        for (std::size_t part = 0; part < followers_.size(); ++part) {
            if (followers_[part].follows) sum += followers_[part].mass / mass_ * value(part, followers_[part]);
        }
        return sum;
    }

    /// The rigid turn that best takes one pose of the figure to another: I^-1 sum(m r x r' + I_i turn_i).
    [[nodiscard]] glm::vec3 turn_between(auto from, auto to) const {
        const glm::vec3 start = mean([&](std::size_t part, const Follower&) { return center_of(part, from(part)); });
        const glm::vec3 end = mean([&](std::size_t part, const Follower&) { return center_of(part, to(part)); });
        glm::vec3 sum(0);
        for (std::size_t part = 0; part < followers_.size(); ++part) {
            const Follower& it = followers_[part];
            sum += it.mass * glm::cross(center_of(part, from(part)) - start, center_of(part, to(part)) - end) +
                   it.inertia * rotation_vector(to(part).rotation * glm::conjugate(from(part).rotation));
        }
        return inverse_inertia_ * sum;
    }

    bool measure() {
        for (const Follower& follower : followers_) mass_ += follower.mass;
        if (!(mass_ > 0)) return false;
        center_ = mean([&](std::size_t part, const Follower& it) { return center_of(part, it.actual); });
        offset_ = mean([&](std::size_t part, const Follower& it) {
                      return center_of(part, it.actual) - center_of(part, it.before);
                  }) -
                  balance_.lag;
        velocity_ = mean([](std::size_t, const Follower& it) { return it.velocity.linear - it.last.linear; }) -
                    balance_.lag_velocity;
        // A little keeps it invertible for a figure that is one thin line.
        inertia_ = glm::mat3(1e-4F * mass_ * physique_.size * physique_.size);
        glm::vec3 momentum(0);
        for (std::size_t part = 0; part < followers_.size(); ++part) {
            const Follower& it = followers_[part];
            if (!it.follows) continue;
            const glm::vec3 arm = center_of(part, it.actual) - center_;
            inertia_ += it.inertia + it.mass * (glm::mat3(glm::dot(arm, arm)) - glm::outerProduct(arm, arm));
            momentum += it.mass * glm::cross(arm, it.velocity.linear - it.last.linear) +
                        it.inertia * (it.velocity.angular - it.last.angular);
        }
        inverse_inertia_ = glm::mat3(glm::inverse(glm::dmat3(inertia_)));
        spin_ = inverse_inertia_ * momentum;
        turn_ = turn_between([&](std::size_t part) { return followers_[part].before; },
                             [&](std::size_t part) { return followers_[part].actual; });
        return true;
    }

    [[nodiscard]] bool has_support() const {
        if (std::ranges::any_of(ragdoll_.state.parts, [](const PartState& part) { return bool(part.ground); }))
            return true;
        // A game that makes the figure jump, or has its character fall, knows where it is going.
        const bool is_led = ragdoll_.is_paired() || glm::dot(ragdoll_.pose.root.position, up_) !=
                                                        glm::dot(ragdoll_.pose.root_before.position, up_);
        if (is_led && balance_.stance == glm::vec3(0)) return true;
        const float height = glm::dot(center_ - ragdoll_.sole_of(ragdoll_.pose.root), up_);
        return ragdoll_.cast({center_, -up_, std::max(height, 0.0F) + physique_.size / 2}).has_value();
    }

    bool is_lost() {
        const bool is_weightless = ragdoll_.core.world.physics_settings().gravity == glm::vec3(0);
        balance_.airborne = is_weightless || has_support() ? 0 : balance_.airborne + dt_;
        const auto works = [&](const Limb& leg) {
            return followers_[leg.lower == no_index ? leg.upper : leg.lower].follows;
        };
        const auto legs = std::ranges::count_if(physique_.legs, works);
        return (!physique_.legs.empty() && 2 * legs <= std::ssize(physique_.legs)) ||
               glm::length(velocity_) >= fastest_stagger(physique_, assist_) ||
               glm::length(balance_.stance) > furthest_stance * physique_.size ||
               balance_.height - glm::dot(offset_, up_) > deepest_sag * physique_.size ||
               balance_.airborne * physique_.rate() > longest_airborne ||
               glm::length(square_to(turn_, up_)) > steepest_tilt;
    }

    /// The animation's acceleration, as far as the bound allows. What is left over becomes a lag, and not a shove.
    glm::vec3 follow_acceleration() {
        const glm::vec3 wanted =
            mean([](std::size_t, const Follower& it) { return it.next.linear - it.last.linear; }) / dt_;
        const glm::vec3 asked = wanted + spring(rate(lag_rate), balance_.lag, balance_.lag_velocity);
        const glm::vec3 level = square_to(asked, up_);
        // A jump changes the vertical speed at once, which a gentle spring would leave the legs to absorb.
        const glm::vec3 behind = balance_.lag_velocity + 2 * rate(lag_rate) * balance_.lag;
        const glm::vec3 rise = up_ * glm::dot(wanted - behind / dt_, up_);
        const glm::vec3 given = capped(level, bound(most_for_animation)) + capped(rise, bound(most_for_bounce));
        balance_.lag_velocity += (given - wanted) * dt_;
        balance_.lag += balance_.lag_velocity * dt_;
        // They would otherwise decay into subnormal numbers.
        if (glm::length(balance_.lag) + glm::length(balance_.lag_velocity) < 1e-6F)
            balance_.lag = balance_.lag_velocity = glm::vec3(0);
        return given;
    }

    /// The stance is dragged along by a figure that is driven from it, and later goes back. Returns how fast it does.
    glm::vec3 move_stance(const Sway& sway) {
        const glm::vec3 lead = sway.offset - balance_.stance;
        if (glm::length(lead) > widest_sway * physique_.size) {
            balance_.stance = sway.offset - capped(lead, widest_sway * physique_.size);
            balance_.seconds = 0;
        }
        if (balance_.stance == glm::vec3(0)) return glm::vec3(0);
        balance_.seconds += dt_;
        const float pace = eased(balance_.seconds * physique_.rate() - pause_before_return);
        const glm::vec3 step = capped(balance_.stance, pace * return_speed * physique_.speed() * dt_);
        balance_.stance -= step;
        return -step / dt_;
    }

    /// It stands in for the grip of the feet.
    [[nodiscard]] glm::vec3 sideways(const Sway& sway, glm::vec3 stance_velocity) const {
        const glm::vec3 wanted = spring(rate(sway_rate) / (1 + softening * weakness_), sway.offset - balance_.stance,
                                        sway.velocity - stance_velocity);
        return capped(wanted, bound(most_sideways) * (1 - 0.6F * weakness_));
    }

    /// It carries the weight that the legs do not.
    [[nodiscard]] glm::vec3 upwards() const {
        const WorldState& world = ragdoll_.core.world_core.state;
        const glm::vec3 against = -mean([&](std::size_t part, const Follower&) {
            return world.physics.gravity *
                   world.bodies[ragdoll_.body(static_cast<std::uint32_t>(part)).index()].config.gravity_factor;
        });
        const float weight = std::max(glm::dot(against, up_), 0.0F);
        const bool stands = std::ranges::any_of(
            ragdoll_.state.parts, [](const PartState& part) { return part.ground && !part.passes_ground; });
        const float borne = stands ? std::min(balance_.borne / (mass_ * dt_) + settling_share * weight, weight) : 0;
        const glm::vec3 held = spring(rate(firm_rate), offset_ - up_ * balance_.height, velocity_);
        return capped(against + up_ * (glm::dot(held, up_) - borne), bound(most_upwards));
    }

    /// The followers' own forces and torques add up to something too, which is taken out.
    void spread(glm::vec3 force) {
        glm::vec3 own_force(0);
        glm::vec3 own_torque(0);
        for (std::size_t part = 0; part < followers_.size(); ++part) {
            const Follower& it = followers_[part];
            own_force += it.force;
            own_torque += glm::cross(center_of(part, it.actual) - center_, it.force) + it.torque;
        }
        // Legs that are bent on purpose are no tilt.
        const glm::vec3 bent = turn_between([&](std::size_t part) { return followers_[part].after; },
                                            [&](std::size_t part) { return ragdoll_.scratch().goal[part]; });
        const glm::vec3 righting =
            inertia_ * spring(rate(firm_rate) / (1 + softening * weakness_), turn_ - bent, spin_);
        balance_.force = force;
        balance_.torque = capped(own_torque, mass_ * physique_.size * bound(most_turning_for_animation)) +
                          capped(righting, mass_ * physique_.size * bound(most_righting));

        const glm::vec3 linear = (balance_.force - own_force) / mass_;
        const glm::vec3 angular = inverse_inertia_ * (balance_.torque - own_torque);
        for (std::size_t part = 0; part < followers_.size(); ++part) {
            Follower& it = followers_[part];
            if (!it.follows) continue;
            it.force += it.mass * (linear + glm::cross(angular, center_of(part, it.actual) - center_));
            it.torque += it.inertia * angular;
        }
    }

    const RagdollView& ragdoll_;
    const Physique& physique_;
    Balance& balance_;
    std::span<Follower> followers_;
    float dt_;
    glm::vec3 up_;
    bool reacts_;
    float assist_;
    float weakness_;

    // Of the parts that follow, as one body.
    float mass_ = 0;
    glm::vec3 center_{0};
    glm::mat3 inertia_{0};
    glm::mat3 inverse_inertia_{0};
    // Of that body, less the animation's and its lag.
    glm::vec3 offset_{0};
    glm::vec3 velocity_{0};
    glm::vec3 turn_{0};
    glm::vec3 spin_{0};
};

} // namespace

bool keep_balance(const RagdollView& ragdoll, float dt) {
    return Balancer(ragdoll, dt).run();
}

void press_feet(const RagdollView& ragdoll, float dt) {
    const WorldCore& world = ragdoll.core.world_core;
    const float mass = ragdoll.model.physique.mass;
    const std::span<Follower> followers = ragdoll.scratch().followers;
    const auto stands = [&](std::size_t index) {
        const PartState& part = ragdoll.state.parts[index];
        return part.ground && !part.passes_ground &&
               ragdoll.core.world.is_touching(part.body, part.ground).value_or(false) &&
               world.backend->read_mass(part.ground.index()).inverse_mass * mass <= 1;
    };
    float count = 0;
    for (std::size_t part = 0; part < followers.size(); ++part) count += stands(part) ? 1 : 0;
    Balance& balance = *ragdoll.state.balance;
    const glm::vec3 up = ragdoll.up();
    const bool presses = count > 0 && ragdoll.state.parts[0].mode == RagdollMode::Balanced;
    const float pressure = presses ? std::clamp(glm::dot(balance.force, up), 0.0F, mass * usual_gravity) : 0;
    for (std::size_t part = 0; part < followers.size() && pressure > 0; ++part) {
        if (stands(part)) followers[part].force -= up * (pressure / count);
    }
    balance.force -= up * pressure;
    // weigh_on_ground takes this from what the ground has borne, which leaves the legs' own share.
    balance.borne = pressure * dt;
}

} // namespace sinew::balancing

namespace sinew {

/// A bounded force stops a body in a distance that goes with the square of its speed.
float fastest_stagger(const Physique& physique, float assist) {
    return balancing::fastest_catch * physique.speed() * std::sqrt(assist);
}

void weigh_on_ground(const RagdollView& ragdoll) {
    glm::vec3 impulse(0);
    for (const PartState& part : ragdoll.state.parts) {
        if (part.ground && !part.passes_ground)
            impulse += ragdoll.core.world.contact_impulse(part.body, part.ground).value_or(glm::vec3(0));
    }
    ragdoll.state.balance->borne = std::max(glm::dot(impulse, ragdoll.up()) - ragdoll.state.balance->borne, 0.0F);
}

std::vector<Assist> assists_in(const World& world) {
    std::vector<Assist> all;
    // Only a scene is ever a world's partner.
    const auto* core = static_cast<const SceneCore*>(WorldCore::of(world).partner);
    if (core == nullptr) return all;
    for (std::size_t instance = 0; instance < core->instances.size(); ++instance) {
        const InstanceState& state = core->state.instances[instance];
        for (std::size_t i = 0; i < state.ragdolls.size() && state.enabled; ++i) {
            const RagdollRecord& ragdoll = state.ragdolls[i];
            if (!ragdoll.balance || !world.contains(ragdoll.parts[0].body)) continue;
            const float mass = core->instances[instance].asset->ragdolls[i].physique.mass;
            all.push_back({ragdoll.parts[0].body, ragdoll.balance->force / mass});
        }
    }
    return all;
}

} // namespace sinew
