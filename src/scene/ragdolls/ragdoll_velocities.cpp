#include "link/ticking.hpp"
#include "maths.hpp"
#include "ragdoll.hpp"

// Ragdoll: the velocities that its parts inherit when physics takes over.

namespace sinew {

/// The poses that the clips give the parts, with the playbacks as they now are. It leaves the instance stale.
std::vector<Pose> Ragdoll::sample_parts() {
    release_locals();
    player_of(core_, pose_.instance).evaluate(core_.scratch.player, core_.scratch.ranges);
    core_.mark_stale(pose_.instance);
    read_bones();
    std::vector<Pose> poses;
    poses.reserve(state_.parts.size());
    for (std::size_t i = 0; i < state_.parts.size(); ++i) {
        const Affine matrix = core_.graph.world(range_.first) * pose_.bones[i].below_root;
        poses.push_back(pose_of(split(matrix, core_.slots[slot_of(i)].usual_scale)));
    }
    return poses;
}

/// The same a tick ahead or, with a negative `dt`, a tick ago. Empty if a clip jumps on the way.
std::vector<Pose> Ragdoll::sample_parts_after(double dt) {
    std::vector<Playback>& playbacks = core_.state.instances[pose_.instance].playbacks;
    std::vector<Playback> saved = playbacks;
    std::vector<SlotRange> seams;
    if (dt > 0) {
        player_of(core_, pose_.instance).advance(dt, seams);
    } else {
        player_of(core_, pose_.instance).rewind(-dt, seams);
    }
    std::vector<Pose> poses = seams.empty() ? sample_parts() : std::vector<Pose>();
    playbacks = std::move(saved);
    return poses;
}

/// A body has the velocity of the last tick, from whatever moved it. The clips' share in that is exchanged for the one
/// that they would have in the next, so that the first tick of physics carries on where the animation was going.
std::vector<PartVelocity> Ragdoll::velocities() {
    std::vector<PartVelocity> all(state_.parts.size());
    const bool paired = view().is_paired();
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (pose_.bones[i].lost) continue;
        if (!state_.jumped) {
            const BodyState body = core_.world_core.body_state(state_.parts[i].body.index());
            all[i] = {body.linear_velocity, body.angular_velocity};
        } else if (paired) {
            all[i].linear = core_.world.character_state(state_.pairing->character)->velocity;
        }
    }
    // Within a tick, the clips are ahead of the bodies already.
    if (core_.world_core.in_tick_callback && !state_.jumped) return all;

    const double dt = core_.world.clock_settings().fixed_dt;
    const std::vector<Pose> next = sample_parts_after(dt);
    const std::vector<Pose> last = state_.jumped ? sample_parts() : sample_parts_after(-dt);
    const std::vector<Pose> now = sample_parts();
    if (next.empty() || last.empty()) return all;
    const auto rate = static_cast<float>(1 / dt);
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (pose_.bones[i].lost) continue;
        const glm::vec3 center = core_.world.mass_properties(state_.parts[i].body)->center_of_mass;
        const auto shift = [&](const Pose& from, const Pose& to) {
            return to_world(to, center) - to_world(from, center);
        };
        const auto turn = [](const Pose& from, const Pose& to) {
            return rotation_vector(to.rotation * glm::conjugate(from.rotation));
        };
        all[i].linear += (shift(now[i], next[i]) - shift(last[i], now[i])) * rate;
        all[i].angular += (turn(now[i], next[i]) - turn(last[i], now[i])) * rate;
    }
    return all;
}

} // namespace sinew
