#pragma once

#include "internals/step_contacts.hpp"

#include <glm/ext/vector_float3.hpp>

#include <deque>

// Rolling and spinning friction, which Jolt's contacts lack.

namespace sinew::jolt {

class Solver;

/// A contact whose materials resist turning, as the listener notes it.
struct RollingContact {
    std::uint64_t key = 0; ///< The hash of its SubShapeIDPair.
    float rolling = 0;
    float spinning = 0;
    glm::vec3 surface_spin{0}; ///< rad/s of the second body's surface, less that of the first's.
};

/// Coulomb friction between two bodies' turns. For the contact's normal impulse N and the radius r, the angular impulse
/// is at most rolling r N across the normal, and spinning r N along it. It is solved along with the contact, whose
/// impulse it reads as that converges, and keeps nothing between updates.
class RollingConstraint final : public JPH::TwoBodyConstraint {
public:
    RollingConstraint(const SolverContact& contact, const RollingContact& friction);
    /// Makes it the constraint of another contact.
    void reset(const SolverContact& contact, const RollingContact& friction);

    /// The body whose radius counts: the smaller of those that are dynamic.
    [[nodiscard]] const JPH::Body& roller() const { return *roller_; }
    /// m/s at which the contact moves over the bodies.
    [[nodiscard]] float rolling_speed() const {
        return (mBody2->GetAngularVelocity() - mBody1->GetAngularVelocity()).Cross(normal_).Length() * radius_;
    }
    [[nodiscard]] bool lies_flat() const { return supports_.size() > 2; }

    [[nodiscard]] JPH::EConstraintSubType GetSubType() const override { return JPH::EConstraintSubType::User4; }
    void NotifyShapeChanged(const JPH::BodyID& /*body*/, JPH::Vec3Arg /*shift*/) override {}
    void SetupVelocityConstraint(float /*dt*/) override {}
    void ResetWarmStart() override {}
    void WarmStartVelocityConstraint(float /*ratio*/) override {}
    bool SolveVelocityConstraint(float dt) override;
    bool SolvePositionConstraint(float /*dt*/, float /*baumgarte*/) override { return false; }
    [[nodiscard]] JPH::Ref<JPH::ConstraintSettings> GetConstraintSettings() const override { return nullptr; }
    [[nodiscard]] JPH::Mat44 GetConstraintToBody1Matrix() const override { return JPH::Mat44::sIdentity(); }
    [[nodiscard]] JPH::Mat44 GetConstraintToBody2Matrix() const override { return JPH::Mat44::sIdentity(); }
#ifdef JPH_DEBUG_RENDERER
    void DrawConstraint(JPH::DebugRenderer* /*renderer*/) const override {}
#endif

private:
    [[nodiscard]] JPH::Vec3 relative_spin() const;
    /// On the second body, and its opposite on the first. Returns whether it is other than zero.
    bool apply(JPH::Vec3Arg impulse);

    std::array<JPH::Mat44, 2> inverse_inertias_;
    JPH::Vec3 normal_;
    JPH::Vec3 surface_spin_;
    JPH::Vec3 rolling_impulse_;
    JPH::StaticArray<const JPH::AxisConstraintPart*, 4> supports_;
    const JPH::Body* roller_ = nullptr;
    float radius_ = 0;
    float rolling_ = 0;
    float spinning_ = 0;
    float rolling_inertia_ = 0;
    float spinning_inertia_ = 0;
    float spinning_impulse_ = 0;
};

/// Gives each such contact its constraint, for one update.
class RollingFriction {
public:
    /// Call before each try at an update.
    void before_update() { used_.clear(); }
    /// Call in it, on one thread, once contacts have been found.
    void before_islands(Solver& solver);
    [[nodiscard]] bool has_work() const { return !used_.empty(); }
    /// Call in it, on one thread at a time, before anything is solved.
    void before_solving(Solver& solver);
    /// Call once the step has ended.
    void after_step(Solver& solver, float dt) const;

private:
    LateConstraints late_;
    // Kept between updates only for their memory.
    std::deque<RollingConstraint> pool_;
    std::vector<JPH::TwoBodyConstraint*> used_; ///< The first of the pool, in the order in which they are solved.
};

} // namespace sinew::jolt
