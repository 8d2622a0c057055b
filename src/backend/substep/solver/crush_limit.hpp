#pragma once

#include "collision/manifold.hpp"
#include "joints/joint_table.hpp"

// A kinematic body or an unlimited motor that presses an island against the ground asks for a force without end, which
// would fire out whatever then slips free. So contacts keep no more force than the island could need were it free to
// go.

namespace sinew::substep {

class CrushLimit {
public:
    // These find what nothing can resist.
    void add_kinematic(const BodyRecord& body);
    void add_joint(const JointRecord& joint, const BodyTable& bodies);
    [[nodiscard]] bool applies() const { return applies_; }

    // These are needed only if it applies. Their sums depend on the order of the calls.
    void add_body(const BodyRecord& body, const PhysicsSettings& physics);
    void add_contact(const Manifold& manifold);

    /// Of the last step's forces. Under 1, the island is being crushed. `h` is the usual substep.
    [[nodiscard]] float share_kept(float h) const;

private:
    bool applies_ = false;
    float driving_speed_ = 0;
    float mass_ = 0;
    float momentum_ = 0;
    float loads_ = 0; ///< N, of weights, applied forces, springs and motors, and what breaks a joint.
    float largest_contact_force_ = 0;
};

} // namespace sinew::substep
