#include "balance/balance.hpp"
#include "link/ticking.hpp"
#include "pushing.hpp"
#include "ragdoll.hpp"
#include "rising/rising.hpp"

// Ragdoll: its share of a tick.

namespace sinew {

Posture Ragdoll::posture() const {
    if (state_.rising) return Posture::Rising;
    if (state_.balance) return state_.balance->posture;
    return is_down() ? Posture::Down : Posture::Upright;
}

void Ragdoll::begin_tick() {
    if (state_.pairing) catch_up_with_character();
    if (state_.reaction == 0.0F) end_reaction();
    if (state_.rising) go_on_rising();
    if (posture() == Posture::Falling && has_landed(view())) {
        const std::vector<RagdollMode> before = acting_modes();
        state_.balance = Balance{.posture = Posture::Down};
        settle(core_, take_on_modes(before, 0, 0), Steering::Teleport);
        view().raise(RagdollEventType::Landed);
    }
    if (state_.pairing) mind_capsule();
    if (!pose_.engaged || is_down()) return;
    pose_.root_before = pose_.root;
    for (BonePose& bone : pose_.bones) bone.before = pose_of(bone.animated);
}

void Ragdoll::advance(double dt) {
    if (state_.pairing) lead_character();
    if (state_.ride && is_down()) state_.ride.reset();
    if (state_.ride) lead_ride(view());
    if (!pose_.engaged) return;
    recover(static_cast<float>(dt));
    bool blending = false;
    for (PartState& part : state_.parts) {
        blending |= part.weight.advance(dt);
        blending |= part.hold.advance(dt);
    }
    if (blending) refresh();
}

void Ragdoll::drive(double dt) {
    const auto seconds = static_cast<float>(dt);
    const bool lifted = state_.rising && keep_above_ground(view(), seconds);
    const bool shifted = state_.rising && keep_out_of_walls(view(), seconds);
    if (lifted || shifted) {
        mark_dirty();
        settle(core_, Change::Motion, Steering::Target);
    }
    if (state_.settings.max_pushed_mass != infinity || !state_.passed.empty()) pass_heavy_bodies(view());
    if (!pose_.engaged) return;
    pass_what_holds_the_trunk(view());

    RagdollScratch& scratch = core_.scratch.ragdoll;
    scratch.goal.clear();
    scratch.tone.clear();
    follow_animation(view(), seconds);
    for (std::uint32_t part = 1; part < model_.part_count(); ++part) {
        if (!pose_.bones[part].simulated) continue;
        const glm::quat on_parent =
            scratch.goal.empty()
                ? pose_.bones[part].on_parent.rotation
                : glm::conjugate(scratch.goal[model_.bones[part].parent].rotation) * scratch.goal[part].rotation;
        drive_joint(part, seconds, on_parent, scratch.tone.empty() ? 1 : scratch.tone[part]);
    }
}

void Ragdoll::after_step() {
    state_.jumped = false;
    if (!state_.tangled.empty()) loosen_tangles();
    if (view().is_assisted()) weigh_on_ground(view());
    if (state_.rising) calm_pushed_bodies(view());
    if (state_.ride) follow_ride(view());
    if (state_.pairing) follow_character();
}

void Ragdoll::origin_shifted(glm::vec3 offset) {
    if (state_.pairing) state_.pairing->seen -= offset;
    if (view().is_assisted()) state_.balance->root.position -= offset;
    if (state_.ride && range_.first == root_) state_.ride->seen.position -= offset;
}

} // namespace sinew
