#pragma once

#include "scene_core.hpp"

namespace sinew {

/// The node's matrix in the world as the local transforms have it, whatever a ragdoll shows. It starts from the nearest
/// node that a body leads, and needs no other matrix to be up to date.
Affine animated_world(const SceneCore& core, Slot slot);

/// Where the asset's origin would be in the world if all of it had moved as that slot has.
Pose asset_frame(const SceneCore& core, Slot carrier);

/// Lays transforms over one instance's clips, and lifts them off again. It is a view, made as needed. It touches only
/// that instance, so threads can each have one, and adds the subtrees to update to the scratch's ranges.
class Figure {
public:
    Figure(SceneCore& core, std::uint32_t instance, PoseScratch& scratch)
        : core_(core), instance_(instance), layout_(core.instances[instance]),
          posing_(core.state.instances[instance].posing), scratch_(scratch) {}

    [[nodiscard]] Slot slot_of(NodeIndex own) const { return layout_.root + layout_.asset->skeleton.slots[own]; }
    /// Whether the body is no obstacle for what hangs from `slot`: it moves with that, or only queries find it.
    [[nodiscard]] bool passes_through(std::uint32_t body, Slot slot) const;
    /// The lowest slot above that one which no clip moves, by itself or from above. It stands for the figure as a
    /// whole.
    [[nodiscard]] Slot carrier_of(Slot slot) const;

    // ---- figure.cpp

    /// Puts back what the clips gave or, `to_base`, what they are about to be sampled over.
    void lift_all(bool to_base);
    void lift_springs();
    /// What IK and the hook came to. With `solves`, IK is first worked out again if it has to be.
    void lay_poses(bool solves);
    void lay_springs();
    void lay(Slot slot, const Transform& local);

private:
    friend class FootPlanter;

    /// Where the asset's origin is in the world, for the figure that has that slot.
    [[nodiscard]] Pose floor_frame(Slot slot) const;

    /// Lays it as a result of IK.
    void keep(Slot slot, const Transform& local);
    /// Fills the scratch's chain and path with the bones from `top` down to `end`.
    void read_chain(Slot top, Slot end);
    void keep_chain();

    // ik_solving.cpp
    void solve(const IkRecord& ik);
    [[nodiscard]] glm::vec3 usual_bend(const IkDesc& ik) const;
    // foot_planting.cpp
    void plant_feet();

    SceneCore& core_;
    std::uint32_t instance_;
    InstanceLayout& layout_;
    Posing& posing_;
    PoseScratch& scratch_;
};

/// The frame that an IK's target is in, or none if it has no target to go to.
std::optional<Pose> target_frame(const SceneCore& core, std::uint32_t instance, const IkRecord& ik);

} // namespace sinew
