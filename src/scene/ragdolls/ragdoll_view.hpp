#pragma once

#include "scene_core.hpp"

// The pieces of one ragdoll, and the questions about it and its surroundings that all of its topics ask.

namespace sinew {

/// It is made as needed, and valid until the next spawn or restore.
struct RagdollView {
    SceneCore& core;
    const RagdollModel& model;
    RagdollRecord& state;
    RagdollPose& pose;
    SlotRange slots;

    [[nodiscard]] RagdollScratch& scratch() const { return core.scratch.ragdoll; }
    [[nodiscard]] BodyId body(std::uint32_t part) const { return state.parts[part].body; }
    [[nodiscard]] Slot slot_of(std::uint32_t bone) const {
        return slots.first - model.slots.first + model.bones[bone].slot;
    }
    [[nodiscard]] bool is_paired() const { return state.pairing && core.world.contains(state.pairing->character); }
    /// A part's mode, but that a figure which has landed is limp.
    [[nodiscard]] RagdollMode acting_mode(std::uint32_t part) const;
    /// Its hips are dynamic, and it keeps them where the animation has them.
    [[nodiscard]] bool is_assisted() const { return state.balance && state.balance->posture < Posture::Falling; }

    /// Its character's, or else +Y.
    [[nodiscard]] glm::vec3 up() const;
    /// Where the animation has the ground, below a root that stands there.
    [[nodiscard]] glm::vec3 sole_of(const Pose& root) const { return root.position + up() * model.sole; }
    /// Whether it is a part, a prop or the character of this figure.
    [[nodiscard]] bool owns(BodyId other) const;

    /// The first thing on the ray that one could stand on or lean against. If `firm`, of dynamic bodies only `also`.
    [[nodiscard]] std::optional<Hit> cast(const Ray& ray, bool firm = false, BodyId also = {}) const;
    /// The same straight down, but not from inside of something.
    [[nodiscard]] std::optional<Hit> ground_below(glm::vec3 point, float depth, bool firm = false,
                                                  BodyId also = {}) const;
    /// Whether `overlapping` would list that body, without a look at any other.
    [[nodiscard]] bool overlaps(const Shape& shape, const Pose& at, BodyId other) const;
    // In order of index, and valid until the next call of either.
    [[nodiscard]] std::span<const BodyId> overlapping(const Shape& shape, const Pose& at,
                                                      std::span<const BodyId> ignore = {}) const;
    [[nodiscard]] std::span<const BodyId> bodies_within(float radius, glm::vec3 center) const;

    /// Returns false, and does nothing, if the pair is so already or one of them is gone.
    bool set_ignored(BodyId a, BodyId b, bool ignored) const; // NOLINT(modernize-use-nodiscard)
    void raise(RagdollEventType type) const;
};

} // namespace sinew
