#pragma once

#include "nodes/hierarchy.hpp"
#include "nodes/skeleton.hpp"
#include "physique.hpp"
#include "storage/store.hpp"

#include <array>

// What is worked out once from a RagdollDesc: which nodes move with which part, and the gains of the motors.

namespace sinew {

/// A part's joint, ready to be driven.
struct JointModel {
    JointType type = JointType::ConeTwist;
    JointFrames frames{};
    std::vector<AxisControl> controls{};               ///< As described, with a motor on each axis that can turn.
    std::vector<AxisControl> limits{};                 ///< The hard ones on angles, the type's own locks included.
    std::array<std::optional<AxisControl>, 3> turns{}; ///< TurnX to TurnZ, where free.
    std::array<Motor, 3> limp_motors{};
    int twist_axis = -1;
    bool anchored = false;                   ///< Whether it holds its two anchors together.
    float inertia = 0;                       ///< kg m^2 of all that hangs from it, at rest.
    float stiffness = 0;                     ///< N m/rad of its motors at strength 1.
    std::optional<Inertia> raised_inertia{}; ///< For its part, if the part's own is too small for what it carries.
};

/// What the instances of one ragdoll share. Slots are the skeleton's.
struct RagdollModel {
    struct Bone {
        Slot slot = 0;
        std::uint32_t parent = no_index; ///< The part that it hangs from or rides on.
    };

    SlotRange slots{};                   ///< It starts with the ragdoll's root, which is no node.
    std::vector<Bone> bones{};           ///< The parts, and then their riders.
    std::vector<JointModel> joints{};    ///< By part. The first is unused.
    std::vector<std::uint32_t> owners{}; ///< From the ragdoll's root on: the part that each slot moves with, if any.
    std::vector<Shape> padded{};         ///< By part: its shape, a little larger.
    float sole = 0;                      ///< The height of the figure's ground over its root, at rest.
    float reach = 0;                     ///< From the hips to the furthest node, at rest.
    Physique physique{};

    [[nodiscard]] std::uint32_t part_count() const { return static_cast<std::uint32_t>(joints.size()); }
    [[nodiscard]] bool hangs_from(std::uint32_t part, std::uint32_t top) const {
        while (part != no_index && part > top) part = bones[part].parent;
        return part == top;
    }
};

/// Also checks that no node is a bone twice.
Result<> check_ragdolls(const SceneDesc& desc);

/// `ragdoll_roots` are those of all the asset's ragdolls.
RagdollModel model_ragdoll(const RagdollDesc& desc, Slot root, std::span<const Slot> ragdoll_roots,
                           const Skeleton& skeleton, std::span<const NodeFrame> frames);

/// Calls visit(node) for its parts and riders.
void for_each_bone(const RagdollDesc& desc, auto visit) {
    for (const RagdollPart& part : desc.parts) {
        visit(part.node);
        for (const NodeIndex rider : part.riders) visit(rider);
    }
}

} // namespace sinew
