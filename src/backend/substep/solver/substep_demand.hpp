#pragma once

#include "collision/manifold.hpp"
#include "joints/joint_table.hpp"

// How many substeps an island needs. Each doubling makes it about four times as stiff, and it doubles them until no
// contact or joint gives way by more than it may.

namespace sinew::substep {

/// An island takes no more substeps than this over its constraints, so a heap or a net keeps the usual number.
inline constexpr std::uint32_t most_constraint_substeps = 16384;

/// For a collision step of that length.
int usual_substeps(const PhysicsSettings& physics, float dt);

class SubstepDemand {
public:
    /// An island goes on from the highest level that any of its bodies had.
    void add_body(const BodyRecord& body, bool is_first);
    // With the loads of the last step. `h` is the usual substep.
    void add_contact(const Manifold& manifold, const BodyRecord& a, const BodyRecord& b, float h);
    /// It may give way `leeway` times as far as usual.
    void add_joint(const JointRecord& joint, float leeway) {
        joint_strain_ = std::max(joint_strain_, joint.memory.strain / leeway);
    }

    // A load shows only once it has stretched something, which for a heavy one on a light rope is too late. So an
    // island that hangs is made ready for all its weight to come on its weakest joint.
    void add_weight(const BodyRecord& body, const PhysicsSettings& physics);
    void add_bearer(const JointRecord& joint, const BodyTable& bodies);

    void choose_level(std::uint32_t bodies, std::uint32_t constraints, int substeps, float h);

    std::uint8_t level = 0;     ///< It takes 2 to this power times the usual substeps.
    std::uint8_t level_age = 0; ///< Steps since it last needed that many.

private:
    // A strain is a deflection over that which is allowed.
    float contact_strain_ = 0;
    float stack_give_ = 0;   ///< The most of any face, in thicknesses of its bodies.
    float stack_load_ = 0;   ///< m/s^2.
    float joint_strain_ = 0; ///< 1/s^2, as JointMemory has it.

    float weight_ = 0; ///< N.
    float length_ = 0; ///< m, were its bodies laid end to end.
    float stretch_per_newton_ = 0;
    float bend_per_newton_metre_ = 0;
    std::uint32_t anchors_ = 0; ///< Joints that end on something that is not dynamic.
};

} // namespace sinew::substep
