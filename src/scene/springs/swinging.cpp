#include "swinging.hpp"

#include "checks.hpp"
#include "colliders/reshaping.hpp"
#include "posing/figure.hpp"
#include "queries/searcher.hpp"

#include <algorithm>

// The reference algorithm of VRMC_springBone, which at 60 Hz moves a tip by
//
//     next = tip + (tip - last) (1 - drag) + dt (stiffness axis + gravity)
//
// That is one implicit Euler step of a point with the mass 1 - drag in a fluid with the resistance 60 drag. Taking such
// steps of other lengths gives the same motion at other tick rates.

namespace sinew {
namespace {

constexpr float reference_rate = 60;
constexpr int most_substeps = 8;
/// m/s. A figure that moves faster than this has been put somewhere else.
constexpr float teleport_speed = 100;
/// m/s. Anything slower is rounding, which would keep the nodes changing for ever.
constexpr float resting_speed = 1e-4F;

/// All of it works in the world's axes, and from the anchor's position, where floats are finest.
class Swinger {
public:
    Swinger(SceneCore& core, std::uint32_t instance, float dt)
        : core_(core), figure_(core, instance, core.scratch), layout_(core.instances[instance]),
          model_(layout_.asset->springs), posing_(core.state.instances[instance].posing),
          substeps_(std::clamp(static_cast<int>(std::min(dt * reference_rate + 0.99F, 1e6F)), 1, most_substeps)),
          dt_(dt / static_cast<float>(substeps_)) {}

    void run() {
        figure_.lift_springs();
        const bool fresh = posing_.springs.empty();
        posing_.springs.resize(model_.bones.size());
        core_.scratch.swung.resize(model_.bones.size());
        core_.scratch.spring_colliders.clear();
        for (const SpringCollider& collider : model_.colliders) {
            const Affine& node = core_.graph.world(figure_.slot_of(collider.node));
            core_.scratch.spring_colliders.push_back(
                {node.point(collider.center), node.point(collider.end.value_or(collider.center))});
        }
        for (std::size_t bone = 0; fresh && bone < model_.bones.size(); ++bone) step(bone, true);
        for (int substep = 0; substep < substeps_; ++substep) {
            for (std::size_t bone = 0; bone < model_.bones.size(); ++bone) step(bone, false);
        }
        figure_.lay_springs();
    }

private:
    using Bone = SpringModel::Bone;

    [[nodiscard]] Pose previous_pose(Slot slot) const {
        return pose_of(split(core_.graph.previous_world(slot), core_.slots[slot].usual_scale));
    }

    /// Finds how one substep's motion of the anchor moves, in its frame, what stays behind. A jump is no motion: the
    /// graph then has no previous pose to tell of.
    void follow_anchor(const Bone& bone) {
        const Slot anchor = core_.graph.parent(layout_.root + bone.top);
        const std::optional<NodeIndex> center = layout_.asset->desc.spring_chains[bone.chain].center;
        if (std::exchange(followed_, {anchor, center}) == std::pair(anchor, center)) return;
        anchor_ = pose_of(core_.world_transform(anchor));
        const Pose before = previous_pose(anchor);
        drift_ = to_local(anchor_, before);
        if (center) {
            const Slot slot = figure_.slot_of(*center);
            drift_ = to_world(to_local(anchor_, pose_of(core_.world_transform(slot))),
                              to_local(previous_pose(slot), before));
        }
        const float seconds = dt_ * static_cast<float>(substeps_);
        if (before == anchor_ && !center) drift_ = {};
        if (!(glm::length(drift_.position) < teleport_speed * seconds)) drift_ = {};
        if (substeps_ > 1) drift_ = interpolate({}, drift_, 1.0F / static_cast<float>(substeps_));
    }

    [[nodiscard]] Affine parent_of(const Bone& bone) const {
        const Slot above = bone.above == no_index ? 0 : layout_.root + model_.bones[bone.above].slot;
        Slot slot = core_.graph.parent(layout_.root + bone.slot);
        Affine between;
        for (; above != 0 && slot != above && !core_.graph.is_overridden(slot); slot = core_.graph.parent(slot))
            between = Affine::of(core_.graph.local(slot)) * between;
        if (slot == above && !core_.graph.is_overridden(slot)) return core_.scratch.swung[bone.above] * between;
        Affine world = core_.graph.world(slot);
        world.origin -= Lanes{anchor_.position.x, anchor_.position.y, anchor_.position.z, 0};
        return world * between;
    }

    /// With `resets`, it only puts the tip at rest in the animated pose.
    void step(std::size_t index, bool resets) {
        const Bone& bone = model_.bones[index];
        SpringState& state = posing_.springs[index];
        follow_anchor(bone);
        const Slot slot = layout_.root + bone.slot;
        const Affine parent = parent_of(bone);
        Transform local = core_.graph.local(slot);
        const Affine animated = parent * Affine::of(local);
        const glm::vec3 head = animated.position();
        const glm::vec3 along = animated.linear() * *bone.desc.tip;
        const glm::quat back = glm::conjugate(anchor_.rotation);
        // Physics has the last word on a ragdoll's part, or on a node that a body leads.
        const bool swings =
            !resets && !core_.graph.is_overridden(slot) && is_within(along, largest_length) && glm::length(along) > 0;
        if (!swings || !is_within(state.tip + state.velocity, largest_length)) state = {back * (head + along)};

        if (swings) {
            const glm::vec3 last = anchor_.rotation * to_world(drift_, state.tip);
            const glm::vec3 speed = anchor_.rotation * (drift_.rotation * state.velocity);
            const glm::vec3 next = head + collide(bone, head, swung(bone.desc, last - head, speed, along));
            const glm::vec3 velocity = (next - last) / dt_;
            const glm::vec3 tip = back * next;
            if (std::max({glm::length(velocity), glm::length(speed), glm::distance(tip, state.tip) / dt_}) >
                resting_speed) {
                state.tip = tip;
                state.velocity = back * velocity;
            }
            const InverseOf inverse(parent);
            const glm::quat turn =
                arc_between(inverse.vector(along), inverse.vector(anchor_.rotation * state.tip - head));
            const glm::quat shown = share_of(turn, posing_.spring_weight);
            if (!nearly_equal({{}, shown}, {{}, state.turn})) state.turn = shown;
            local.rotation = turn * local.rotation;
        }
        core_.scratch.swung[index] = parent * Affine::of(local);
    }

    /// From the head.
    [[nodiscard]] glm::vec3 swung(const SpringBone& bone, glm::vec3 tip, glm::vec3 velocity, glm::vec3 along) const {
        const float length = glm::length(along);
        const float ticks = dt_ * reference_rate;
        const float mass = 1 - bone.drag;
        const glm::vec3 pull = along * (bone.stiffness / length) + bone.gravity;
        const glm::vec3 next = tip + (velocity * mass + pull * ticks) * (dt_ / (mass + bone.drag * ticks));
        return direction_or(next, along / length) * length;
    }

    [[nodiscard]] glm::vec3 collide(const Bone& bone, glm::vec3 head, glm::vec3 tip) const {
        const float length = glm::length(tip);
        for (const std::uint32_t index : model_.colliders_of_chains[bone.chain]) {
            const auto& [first, last] = core_.scratch.spring_colliders[index];
            const glm::vec3 start = (first - anchor_.position) - head;
            const glm::vec3 axis = last - first;
            const float share = std::clamp(glm::dot(tip - start, axis) / (glm::dot(axis, axis) + 1e-30F), 0.0F, 1.0F);
            const glm::vec3 nearest = start + axis * share;
            const float reach = model_.colliders[index].radius + bone.desc.radius;
            if (glm::distance(tip, nearest) >= reach) continue;
            tip = direction_or(nearest + direction_or(tip - nearest, {0, 1, 0}) * reach, tip / length) * length;
        }
        const LayerMask layers = layout_.asset->desc.spring_chains[bone.chain].layers;
        return layers == LayerMask() ? tip : collide_with_world(bone, layers, anchor_.position + head, tip);
    }

    /// The ball is swept along the bone, so no speed takes it through a thin wall.
    [[nodiscard]] glm::vec3 collide_with_world(const Bone& bone, LayerMask layers, glm::vec3 head,
                                               glm::vec3 tip) const {
        const float length = glm::length(tip);
        const float radius = std::max(bone.desc.radius, 1e-3F);
        Searcher searcher(core_.world_core);
        FoundHits hits;
        if (!is_within(head, largest_length) || !searcher.prepare({layers}, {.primitive = Sphere{radius}}) ||
            !searcher.cast({head, tip, length}, backend::HitMode::EachBody, hits)) {
            return tip;
        }
        for (const backend::BodyHit& hit : hits) {
            if (figure_.passes_through(hit.body, layout_.root + bone.top)) continue;
            const float height = std::min(glm::dot(hit.position - head, hit.normal) + radius, length);
            if (glm::dot(tip, hit.normal) >= height) continue;
            const glm::vec3 aside = direction_or(square_to(tip, hit.normal), any_square_to(hit.normal));
            tip = hit.normal * height + aside * std::sqrt(std::max(length * length - height * height, 0.0F));
        }
        return tip;
    }

    SceneCore& core_;
    Figure figure_;
    const InstanceLayout& layout_;
    const SpringModel& model_;
    Posing& posing_;
    int substeps_;
    float dt_;

    std::pair<Slot, std::optional<NodeIndex>> followed_{0, {}};
    Pose anchor_;
    Pose drift_;
};

} // namespace

void swing_springs(SceneCore& core, std::uint32_t instance, float dt) {
    Posing& posing = core.state.instances[instance].posing;
    if (posing.spring_weight == 0) {
        if (!std::exchange(posing.springs, {}).empty()) core.mark_adjusted(instance);
        return;
    }
    core.history.touch(instance);
    core.scratch.ranges.clear();
    Swinger(core, instance, dt).run();
    for (const SlotRange range : core.scratch.ranges) core.graph.mark_dirty(range);
    const InstanceLayout& layout = core.instances[instance];
    if (layout.asset->colliders.inner.empty()) return;
    for (const SpringModel::Bone& bone : layout.asset->springs.bones)
        note_for_colliders(core, layout.root + bone.slot, false);
}

Result<> Scene::set_spring_weight(float weight, InstanceId instance) {
    return core_->adjust(__func__, [&]() -> Result<> {
        SINEW_LET(index, core_->find(instance));
        SINEW_TRY(check_range("weight", weight, 0, 1));
        core_->state.instances[index].posing.spring_weight = weight;
        core_->history.touch(index);
        core_->instances[index].adjusted = true;
        core_->activate(index);
        return {};
    });
}

Result<float> Scene::spring_weight(InstanceId instance) const {
    return core_->read(__func__, [&] {
        return core_->find(instance).transform(
            [&](std::uint32_t index) { return core_->state.instances[index].posing.spring_weight; });
    });
}

} // namespace sinew
