#include "maths.hpp"
#include "ragdolls/reaching.hpp"
#include "stages.hpp"

#include <algorithm>

// Catching steps. A foot stays where it is while the body sways, until it is too far from where the body is going.
// It then swings there, as in Raibert's foot placement ("Legged Robots That Balance", 1986). All of this is an offset
// from the animation, so a figure also staggers as it walks.

namespace sinew::balancing {
namespace {

// In the figure's natural units.
constexpr float step_time = 0.8F;
constexpr float highest_step = 0.35F;
/// A sway under this leaves the legs as they are animated, since a straight knee would twitch with each millimetre.
constexpr float unfelt_sway = 0.015F;
// As shares of a leg's length.
constexpr float shortest_step = 0.13F;
constexpr float longest_stride = 0.5F;
constexpr float step_clearance = 0.11F;
constexpr float ready_crouch = 0.03F;
constexpr float deepest_crouch = 0.14F;

class Stepper {
public:
    Stepper(const RagdollView& ragdoll, const Sway& sway, float dt)
        : ragdoll_(ragdoll), physique_(ragdoll.model.physique), balance_(*ragdoll.state.balance), sway_(sway),
          up_(ragdoll.up()), dt_(dt), seconds_(step_time / physique_.rate()) {}

    void step() {
        if (std::ranges::none_of(balance_.feet, [](Foothold foot) { return foot.swing > 0; })) start_step();
        for (std::size_t leg = 0; leg < balance_.feet.size(); ++leg) {
            Foothold& foot = balance_.feet[leg];
            if (foot.swing > 0) swing(physique_.legs[leg], foot);
            // A foot that is left too far behind slides.
            const glm::vec3 behind = square_to(foot.offset, up_) - sway_.offset;
            foot.offset += capped(behind, longest_stride * physique_.legs[leg].length) - behind;
        }
    }

    /// A leg of length l that stands d aside reaches about d^2 / 2 l less far down.
    void set_height() {
        const bool staggers = balance_.stance != glm::vec3(0);
        const float ready = ready_crouch * (staggers ? 1 : ragdoll_.state.parts[0].weakness);
        float ground = 0;
        float crouch = 0;
        for (std::size_t leg = 0; leg < balance_.feet.size(); ++leg) {
            const glm::vec3 offset = balance_.feet[leg].offset;
            const float length = std::min(physique_.legs[leg].length, physique_.height);
            const float aside = glm::distance(square_to(offset, up_), sway_.offset) / physique_.legs[leg].length;
            crouch = std::max(crouch, length * std::min(aside * aside / 2 + ready, deepest_crouch));
            ground += glm::dot(offset, up_) / static_cast<float>(balance_.feet.size());
        }
        balance_.height += (ground - crouch - balance_.height) * std::min(3 * physique_.rate() * dt_, 1.0F);
        if (std::abs(balance_.height) < 1e-6F) balance_.height = 0;
    }

private:
    /// Where the body will be halfway through the foot's time on the ground, allowing for its slowing down.
    [[nodiscard]] glm::vec3 landing(float swing) const {
        if (balance_.stance == glm::vec3(0)) return glm::vec3(0);
        return sway_.offset + sway_.velocity * (0.8F * (swing + 0.5F) * seconds_);
    }

    /// The legs of one beat step together: those of the foot that is furthest from where it should be.
    void start_step() {
        const bool is_home = balance_.stance == glm::vec3(0);
        float furthest = is_home ? 0 : shortest_step;
        const Limb* first = nullptr;
        for (std::size_t leg = 0; leg < balance_.feet.size(); ++leg) {
            const Limb& limb = physique_.legs[leg];
            float way = glm::distance(square_to(balance_.feet[leg].offset, up_), landing(1)) / limb.length;
            // Of two that are as far, the one on the side that it falls to has room.
            const glm::vec3 side = ragdoll_.scratch().followers[limb.last()].after.position -
                                   ragdoll_.scratch().followers[0].after.position;
            if (glm::dot(square_to(side, up_), sway_.velocity) > 0) way *= 1.05F;
            if (way > furthest) {
                furthest = way;
                first = &limb;
            }
        }
        for (std::size_t leg = 0; leg < balance_.feet.size() && first != nullptr; ++leg) {
            if (physique_.legs[leg].off_beat == first->off_beat) balance_.feet[leg].swing = 1;
        }
    }

    /// How much higher the ground is there than under the animated foot.
    [[nodiscard]] float rise_at(const Limb& leg, glm::vec3 offset) const {
        if (offset == glm::vec3(0)) return 0;
        const float most = highest_step * physique_.size;
        const glm::vec3 sole = ragdoll_.sole_of(ragdoll_.pose.root);
        const glm::vec3 foot = sole + square_to(ragdoll_.scratch().followers[leg.last()].after.position - sole, up_);
        // From the height of the hips, which have gone up or down with the steps before.
        const auto there = ragdoll_.ground_below(foot + offset + up_ * (balance_.height + 2 * most), 4 * most, true);
        if (!there || there->distance < most) return balance_.height;
        const auto here = ragdoll_.ground_below(foot + up_ * most, 2 * most, true);
        return glm::dot(there->position - (here ? here->position : foot), up_);
    }

    void swing(const Limb& leg, Foothold& foot) const {
        const float left = std::max(foot.swing - dt_ / seconds_, 0.0F);
        glm::vec3 goal = landing(left);
        goal += up_ * rise_at(leg, goal);
        foot.offset = left == 0 ? goal : mixed(goal, foot.offset, eased(left) / eased(foot.swing));
        foot.swing = left;
    }

    const RagdollView& ragdoll_;
    const Physique& physique_;
    Balance& balance_;
    const Sway& sway_;
    glm::vec3 up_;
    float dt_;
    float seconds_; ///< That a step takes.
};

} // namespace

void move_feet(const RagdollView& ragdoll, const Sway& sway, bool steps, float dt) {
    ragdoll.state.balance->feet.resize(ragdoll.model.physique.legs.size());
    Stepper stepper(ragdoll, sway, dt);
    if (steps) stepper.step();
    stepper.set_height();
}

void pose_legs(const RagdollView& ragdoll, const Sway& sway) {
    const Physique& physique = ragdoll.model.physique;
    const Balance& balance = *ragdoll.state.balance;
    const glm::vec3 up = ragdoll.up();
    const glm::vec3 shift = sway.offset + up * (balance.height + glm::dot(balance.lag, up));
    std::vector<Pose>& goal = ragdoll.scratch().goal;
    for (const Follower& follower : ragdoll.scratch().followers)
        goal.push_back({follower.after.position + square_to(balance.lag, up) + shift, follower.after.rotation});
    for (std::size_t i = 0; i < physique.legs.size(); ++i) {
        const Limb& leg = physique.legs[i];
        const auto& [offset, swing] = balance.feet[i];
        const glm::vec3 move = offset - shift + up * (4 * swing * (1 - swing) * step_clearance * leg.length);
        const float felt = eased(glm::length(move) / (unfelt_sway * physique.size) - 1);
        if (felt > 0) reach(ragdoll.model, leg, tip_of(leg, goal) + move * felt, goal);
    }
}

} // namespace sinew::balancing
