#pragma once

#include "joint_rest.hpp"
#include "joint_rows.hpp"
#include "saved_joint.hpp"
#include "stepping/step_buffer.hpp"

#include <sinew/backend.hpp>

#include <Jolt/Physics/Constraints/TwoBodyConstraint.h>

#include <array>
#include <span>

// The joint solver: sequential impulses with warm starting and clamped accumulated impulses (Catto, "Iterative
// Dynamics with Temporal Coherence", 2005), and then nonlinear Gauss-Seidel on positions. Each lock, spring, motor
// and limit is one row of joint_rows.hpp.

namespace sinew::jolt {

/// Every Sinew joint, as one Jolt constraint. Jolt's own have no soft angular limits, no ranges that leave out zero,
/// no round limits, and no motors for a position and a velocity at once or by acceleration.
class JointConstraint final : public JPH::TwoBodyConstraint {
public:
    /// It adds its index to `solved` in each step that it is awake for.
    JointConstraint(std::uint32_t index, JPH::Body& a, JPH::Body& b, const PhysicsSettings& physics,
                    StepBuffer<std::uint32_t>& solved);

    [[nodiscard]] std::span<const AxisControl> controls() const { return joint_.controls; }
    /// Keeps the impulses of the controls that are still there.
    void configure(const backend::Joint& joint);
    /// Call after a step that solved it. Returns whether it was overloaded at any time in the step.
    bool finish_step();
    /// Call after that, with whether anything in its island touched something.
    void update_rest(bool in_contact);
    /// Call between setting it up and solving it. rewind() goes back to then, for a second try at the step.
    void take_checkpoint();
    void rewind();
    [[nodiscard]] SavedJoint save() const;
    void restore(const SavedJoint& saved);
    /// Whether all that it carries from step to step is finite.
    [[nodiscard]] bool is_finite() const;
    [[nodiscard]] const backend::JointState& state() const { return state_; }
    [[nodiscard]] std::uint32_t index() const { return index_; }
    [[nodiscard]] std::array<std::uint32_t, 2> ends() const { return {joint_.a, joint_.b}; }
    /// Whether it leaves any turn free.
    [[nodiscard]] bool turns() const { return turns_; }
    /// From the centre of mass of one of its bodies to its anchor there, along that body's axes.
    [[nodiscard]] JPH::Vec3 lever_on(const JPH::Body& body) const;
    /// For its whole island; 0 is the world's count.
    void set_iterations(int velocity, int position);

    [[nodiscard]] JPH::EConstraintSubType GetSubType() const override { return JPH::EConstraintSubType::User4; }
    void NotifyShapeChanged(const JPH::BodyID& /*body*/, JPH::Vec3Arg /*shift*/) override {}
    void SetupVelocityConstraint(float dt) override;
    void ResetWarmStart() override;
    void WarmStartVelocityConstraint(float ratio) override;
    bool SolveVelocityConstraint(float dt) override;
    bool SolvePositionConstraint(float dt, float baumgarte) override;
    [[nodiscard]] JPH::Ref<JPH::ConstraintSettings> GetConstraintSettings() const override;
    [[nodiscard]] JPH::Mat44 GetConstraintToBody1Matrix() const override;
    [[nodiscard]] JPH::Mat44 GetConstraintToBody2Matrix() const override;
#ifdef JPH_DEBUG_RENDERER
    void DrawConstraint(JPH::DebugRenderer* /*renderer*/) const override {}
#endif

private:
    /// In the order in which they are solved, so that a hard limit has the last word.
    enum class Role : std::uint8_t { Lock, Spring, Motor, SoftLimit, HardLimit };

    /// One row, with its target and its accumulated impulse.
    struct Part {
        Role role = Role::Lock;
        JointAxis axis = JointAxis::MoveX;
        std::uint8_t control = 0;
        Row row{};
        // It aims for a speed between these two, giving way by `softness` for each unit of impulse.
        float min_speed = 0;
        float max_speed = 0;
        float softness = 0;
        float min_impulse = 0;
        float max_impulse = 0;
        float warm_start_factor = 1; ///< The share of its last impulse that it starts from.
        float impulse = 0;
        float checkpoint = 0; ///< The impulse.
    };

    [[nodiscard]] Measure measure(const AxisControl& control, const Pose& relative) const;
    void stabilize_drive(Part& part, float bias_factor) const;
    /// `value` is the axis's position now.
    void set_row_target(Part& part, const AxisControl& control, float value, float dt);
    [[nodiscard]] float reach() const;
    /// Turns the last sub-step's impulses into a force and a torque at b's anchor, and checks the break limits.
    void record_load();
    [[nodiscard]] Motion velocities() const;
    void set_velocities(const Motion& motion);

    std::uint32_t index_;
    const PhysicsSettings& physics_;
    StepBuffer<std::uint32_t>& solved_;
    backend::Joint joint_{};
    bool anchors_meet_ = false;
    bool turns_ = false;
    bool turns_freely_ = false; ///< No limit stands in the way of any turn.
    JPH::Array<Part> parts_;
    backend::JointState state_{};
    JointRest rest_;

    // Only within a step.
    float sub_step_ = 0;
    JPH::Vec3 lever_b_ = JPH::Vec3::sZero();
    bool overloaded_ = false;
    bool moved_ = false;
    bool keeps_awake_ = false;
    bool is_set_up_ = false; ///< By a try at this collision step that was undone.
};

} // namespace sinew::jolt
