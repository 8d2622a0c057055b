#include "checks.hpp"
#include "encoding/defaults.hpp"
#include "stored_scene.hpp"

#include <algorithm>

// A ragdoll's state, from slots to nodes and back.

namespace sinew {
namespace {

bool is_between(float value, float low, float high) {
    return value >= low && value <= high;
}

bool is_sound_vector(glm::vec3 vector) {
    return is_within(vector, largest_value);
}

bool is_sound_pose(const Pose& pose) {
    return check_pose(pose).has_value();
}

bool is_sound_balance(const Balance& balance, const Physique& physique) {
    const auto is_foothold = [](const Foothold& foot) {
        return is_sound_vector(foot.offset) && is_between(foot.swing, 0, 1);
    };
    const auto is_amount = [](float value) { return is_between(value, 0, largest_value); };
    return balance.posture != Posture::Rising && is_sound_pose(balance.root) &&
           (balance.feet.empty() || balance.feet.size() == physique.legs.size()) &&
           std::ranges::all_of(balance.feet, is_foothold) &&
           std::ranges::all_of(std::array{balance.seconds, balance.airborne, balance.borne, std::abs(balance.height)},
                               is_amount) &&
           std::ranges::all_of(std::array{balance.lag, balance.lag_velocity, balance.stance, balance.force,
                                          balance.torque, balance.hips},
                               is_sound_vector);
}

/// What it remembers of hits, of balancing and of getting up.
bool is_sound_activity(const RagdollRecord& record, const RagdollModel& model) {
    const auto is_part = [](const PartState& part) {
        return is_between(part.damping, 0, 10) && is_between(part.weakness, 0, 1);
    };
    const auto is_velocity = [](const PartVelocity& it) {
        return is_sound_vector(it.linear) && is_sound_vector(it.angular);
    };
    const std::optional<Rising>& rising = record.rising;
    return std::ranges::all_of(record.parts, is_part) && is_between(record.weight, 0, 1) &&
           is_between(record.assist, 0, 10) && is_between(record.reaction.value_or(0), 0, largest_value) &&
           record.settings.max_pushed_mass >= 0 &&
           (record.followed.empty() || record.followed.size() == model.part_count()) &&
           std::ranges::all_of(record.followed, is_velocity) &&
           (!record.balance || (!rising && is_sound_balance(*record.balance, model.physique))) &&
           (!rising || (is_sound_pose({{}, rising->slope}) && is_between(rising->lean, 0, 1) &&
                        is_between(rising->lift, 0, largest_length))) &&
           (!record.ride || (is_sound_pose(record.ride->seen) && is_sound_pose(record.ride->step)));
}

} // namespace

StoredRagdoll stored_ragdoll(RagdollRecord record, const RagdollModel& model, const Skeleton& skeleton) {
    const std::vector<Transform> locals = std::exchange(record.held_locals, {});
    StoredRagdoll stored{std::move(record)};
    if (locals.empty()) return stored;
    std::vector<HeldNode> held;
    for (std::size_t i = 0; i < locals.size(); ++i) {
        const NodeIndex node = skeleton.links[model.slots.first + i].node;
        if (node != no_node && !identical(locals[i], Transform())) held.push_back({node, locals[i]});
    }
    std::ranges::sort(held, {}, &HeldNode::node);
    stored.held = std::move(held);
    return stored;
}

Result<RagdollRecord> restored_ragdoll(StoredRagdoll stored, const RagdollModel& model, const Skeleton& skeleton) {
    RagdollRecord& record = stored.record;
    const auto is_pair = [&](auto pair) { return std::max(pair[0], pair[1]) < model.part_count(); };
    if (record.parts.size() != model.part_count() || record.held_bones.size() != model.bones.size() ||
        !std::ranges::all_of(record.tangled, is_pair) || !is_sound_activity(record, model)) {
        return damaged_scene();
    }
    record.held_locals.assign(stored.held ? model.owners.size() : 0, {});
    if (!stored.held) return std::move(record);
    for (const auto& [node, local] : *stored.held) {
        if (node >= skeleton.slots.size() || !model.slots.contains(skeleton.slots[node])) return damaged_scene();
        record.held_locals[skeleton.slots[node] - model.slots.first] = local;
    }
    return std::move(record);
}

} // namespace sinew
