#include "ragdoll_recovery.hpp"

#include "bodies/mass.hpp"
#include "bone_search.hpp"
#include "maths.hpp"
#include "newer_ragdolls.hpp"
#include "saving/snapshot_data.hpp"
#include "shapes/shape_data.hpp"

#include <algorithm>

namespace sinew::scene_v1 {
namespace {

/// What a snapshot has of one part. Its body or joint may have been destroyed in every instance.
struct SavedPart {
    const BodyConfig* body = nullptr;
    const JointConfig* joint = nullptr;
    std::optional<std::uint32_t> parent{};
    JointFrames frames{}; ///< The joint's, without the turn that had widened its limits.
    float strength = 1;
};

template <class Id>
auto* find_saved(const auto& slots, Id handle) {
    const auto& slot = slots[handle.index()];
    const auto generation = (handle.value >> Id::index_bits) & last_generation;
    return handle && slot.alive && slot.generation == generation ? &slot.value : nullptr;
}

/// Fills in what is still missing from one more instance.
void gather_parts(std::vector<SavedPart>& parts, const RagdollRecord& record, const SnapshotData& snapshot) {
    for (std::uint32_t i = 0; i < parts.size(); ++i) {
        const PartState& state = record.parts[i];
        SavedPart& part = parts[i];
        const auto* body = find_saved(snapshot.bodies().slots, state.body);
        if (part.body == nullptr && body != nullptr) part.body = &body->config;
        const auto* edge = find_saved(snapshot.joints().edges.slots, state.joint);
        if (part.joint != nullptr || edge == nullptr) continue;
        const auto earlier = std::span(record.parts).first(i);
        const auto parent = std::ranges::find_if(earlier, [&](const PartState& other) {
            return other.body.index() == edge->body[0] && find_saved(snapshot.bodies().slots, other.body) != nullptr;
        });
        if (parent == earlier.end()) continue;
        part.joint = &edge->value;
        part.parent = static_cast<std::uint32_t>(parent - earlier.begin());
        part.frames = edge->value.frames;
        part.frames.a.rotation = part.frames.a.rotation * glm::conjugate(state.slack);
        part.strength = state.strength;
    }
}

bool has_same_body(const SavedPart& saved, const BodyDesc& body) {
    return saved.body == nullptr || (same_shape(saved.body->shape, body.shape) && saved.body->mass.get() == body.mass);
}

/// Whether both joints have controls on the same axes, and is_same(saved, described) holds for each.
bool agree_on_controls(const JointConfig& saved, const JointModel& joint, auto is_same) {
    return saved.controls.size() == joint.controls.size() &&
           std::ranges::all_of(saved.controls, [&](const AxisControl& control) {
               const auto described = std::ranges::find(joint.controls, control.axis, &AxisControl::axis);
               return described != joint.controls.end() && is_same(control, *described);
           });
}

/// Motors and the position of frame `a` are left out, since a ragdoll changes them as it runs.
bool has_same_joint(const SavedPart& saved, const JointModel& joint) {
    constexpr float rounding = 1e-5F;
    const auto is_same = [](const AxisControl& a, const AxisControl& b) { return a.limit == b.limit; };
    return saved.joint == nullptr || (saved.joint->type == joint.type && saved.frames.b == joint.frames.b &&
                                      glm::length(saved.frames.a.rotation - joint.frames.a.rotation) < rounding &&
                                      agree_on_controls(*saved.joint, joint, is_same));
}

/// Motors are sized by the masses of the description, whatever the user has done to the bodies since.
bool has_same_motors(const SavedPart& saved, const JointModel& joint) {
    const auto is_same = [&](const AxisControl& now, const AxisControl& limp) {
        return now.motor == limp.motor || (now.motor && now.motor->stiffness == joint.stiffness * saved.strength);
    };
    return saved.joint == nullptr || agree_on_controls(*saved.joint, joint, is_same);
}

bool is_made_from(std::span<const SavedPart> parts, const RagdollDesc& desc, const RagdollModel& model) {
    if (parts.size() != desc.parts.size()) return false;
    bool same_bodies = true;
    bool same_motors = true;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (!has_same_joint(parts[i], model.joints[i])) return false;
        same_bodies = same_bodies && has_same_body(parts[i], desc.parts[i].body);
        same_motors = same_motors && has_same_motors(parts[i], model.joints[i]);
    }
    return same_bodies || same_motors;
}

/// Release 0.1's fitter gave no inertias or motors: those in the world were added by the scene, as they will be again.
/// `today` is today's part on the same bone, if there is one.
void describe_part(RagdollPart& part, const SavedPart& saved, const RagdollPart* today) {
    if (today != nullptr && has_same_body(saved, today->body)) {
        part.body = today->body;
    } else if (saved.body != nullptr) {
        part.body = desc_of(*saved.body, {});
        part.body.inertia.reset();
    }
    if (saved.joint == nullptr) return;
    part.joint = {saved.joint->type, saved.frames, saved.joint->controls};
    for (AxisControl& control : part.joint.controls) control.motor.reset();
    std::erase_if(part.joint.controls, [](const AxisControl& control) { return !control.limit && !control.spring; });
}

/// `ragdoll` comes with its bones, and gets the rest.
void describe(RagdollDesc& ragdoll, std::span<const SavedPart> saved, const RagdollDesc& today, const Asset& asset) {
    for (std::size_t i = 0; i < saved.size(); ++i) {
        RagdollPart& part = ragdoll.parts[i];
        const auto same_bone = std::ranges::find(today.parts, part.node, &RagdollPart::node);
        describe_part(part, saved[i], same_bone == today.parts.end() ? nullptr : &*same_bone);
        if (!part.parent) continue;
        // A clip may have moved the anchor. New instances need it where it is at rest.
        const Pose on_parent =
            to_local(rest_pose(asset, ragdoll.parts[*part.parent].node), rest_pose(asset, part.node));
        JointFrames& frames = part.joint.frames;
        frames.a.position = to_world(on_parent, frames.b.position);
        if (saved[i].joint == nullptr) frames.a.rotation = on_parent.rotation;
    }
    const glm::quat turn =
        to_local(rest_pose(asset, ragdoll.parts[0].node), rest_pose(asset, today.parts[0].node)).rotation;
    ragdoll.name = today.name;
    ragdoll.forward = turn * today.forward;
    ragdoll.up = turn * today.up;
    ragdoll.self_collision = today.self_collision;
}

RagdollClues clues_of(std::span<const SavedPart> parts, const RagdollRecord& record) {
    RagdollClues clues;
    for (const SavedPart& part : parts) {
        const Shape shape = part.body == nullptr ? Shape() : part.body->shape;
        clues.parts.push_back({part.parent, part.frames, resolve_mass({.shape = shape, .mass = 1}).center_of_mass});
        if (const auto* hull = std::get_if<ConvexHull>(shape.geometry())) clues.parts.back().corners = hull->points;
    }
    for (const Transform& held : std::span(record.held_bones).subspan(parts.size())) {
        clues.riders.push_back(held == Transform() ? std::nullopt : std::optional(held.translation));
    }
    return clues;
}

/// Whether the instances agree with each other, and with the asset on all but the ragdolls' parts.
bool are_alike(std::span<const StoredInstance* const> alive, const Asset& asset) {
    const auto is_like = [&](const StoredRagdoll& a, const StoredRagdoll& b) {
        return a.record.parts.size() == b.record.parts.size() && !a.record.parts.empty() &&
               a.record.held_bones.size() >= a.record.parts.size() &&
               a.record.held_bones.size() <= asset.desc.nodes.size();
    };
    return std::ranges::all_of(alive, [&](const StoredInstance* it) {
        return it->ragdolls.size() == asset.ragdolls.size() && it->state.bodies.size() == asset.desc.bodies.size() &&
               std::ranges::equal(it->ragdolls, alive.front()->ragdolls, is_like);
    });
}

} // namespace

std::shared_ptr<const Asset> asset_as_saved(std::shared_ptr<const Asset> asset,
                                            std::span<const StoredInstance* const> instances,
                                            const SnapshotData& snapshot) {
    const std::uint64_t fingerprint = instances.front()->state.fingerprint;
    std::vector<const StoredInstance*> alive;
    for (const StoredInstance* instance : instances) {
        if (instance->state.fingerprint != fingerprint) return nullptr;
        if (instance->state.alive) alive.push_back(instance);
    }
    if (!alive.empty()) asset = without_newer_ragdolls(asset, alive.front()->ragdolls.size());
    if (!are_alike(alive, *asset)) return nullptr;
    const std::vector<RagdollDesc>& today = asset->desc.ragdolls;
    if (today.empty()) return fingerprint == asset->fingerprint.whole() ? asset : nullptr;
    // Despawned instances have no parts to check the fingerprint with, nor anything else that could be misread.
    if (alive.empty()) return asset;

    std::vector<std::vector<SavedPart>> saved;
    std::vector<RagdollClues> clues;
    for (std::size_t i = 0; i < today.size(); ++i) {
        const RagdollRecord& first = alive.front()->ragdolls[i].record;
        std::vector<SavedPart>& parts = saved.emplace_back(first.parts.size());
        for (const StoredInstance* instance : alive) gather_parts(parts, instance->ragdolls[i].record, snapshot);
        clues.push_back(clues_of(parts, first));
        clues.back().is_todays = is_made_from(parts, today[i], asset->ragdolls[i]);
    }
    if (fingerprint == asset->fingerprint.whole() && std::ranges::all_of(clues, &RagdollClues::is_todays)) return asset;

    std::optional<std::vector<RagdollDesc>> ragdolls = find_bones(*asset, clues, fingerprint);
    if (!ragdolls) return nullptr;
    for (std::size_t i = 0; i < today.size(); ++i) {
        RagdollDesc& ragdoll = (*ragdolls)[i];
        if (ragdoll.parts.size() != saved[i].size()) return nullptr;
        if (clues[i].is_todays && have_same_bones(ragdoll, today[i])) {
            ragdoll = today[i];
        } else {
            describe(ragdoll, saved[i], today[i], *asset);
        }
    }
    Result<Asset> recovered = asset->with_ragdolls(std::move(*ragdolls));
    if (!recovered) return nullptr;
    recovered->approximate = true;
    return std::make_shared<const Asset>(std::move(*recovered));
}

} // namespace sinew::scene_v1
