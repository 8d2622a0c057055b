#pragma once

#include "step_scratch.hpp"

#include <Jolt/Physics/Constraints/ConstraintPart/AxisConstraintPart.h>
#include <Jolt/Physics/Constraints/TwoBodyConstraint.h>

#include <array>
#include <optional>
#include <vector>

// Jolt's contacts from within an update, and constraints that are made from them for that one update.

namespace sinew::jolt {

/// m by which the two were inside each other when the last update found their contacts, if it found any. Safe on many
/// threads while an update looks for contacts.
std::optional<float> last_contact_depth(JPH::PhysicsSystem& system, const JPH::Body& a, const JPH::Body& b);

/// The N with which the last update pushed b, if it had contacts of the two. Safe on many threads between updates.
std::optional<JPH::Vec3> last_contact_force(JPH::PhysicsSystem& system, const JPH::Body& a, const JPH::Body& b);

/// A contact as the solver has it. Valid until its update ends.
struct SolverContact {
    std::array<JPH::Body*, 2> bodies{};
    std::array<float, 2> inverse_inertia_scales{};
    std::array<JPH::Vec3, 2> levers{}; ///< From each centre of mass to the first point, along that body's axes.
    JPH::Vec3 normal = JPH::Vec3::sZero();
    /// The row that keeps the bodies apart at each point.
    JPH::StaticArray<const JPH::AxisConstraintPart*, 4> supports;
};

// Once all of an update's contacts have been found. Those of one pair of bodies are in a fixed order, and no others.
std::uint32_t solver_contact_count(JPH::PhysicsSystem& system);
/// The hash of its SubShapeIDPair.
std::uint64_t solver_contact_key(JPH::PhysicsSystem& system, std::uint32_t number);
SolverContact solver_contact(JPH::PhysicsSystem& system, std::uint32_t number);

/// Jolt chooses an update's constraints before it looks for contacts. This adds more after that, between bodies that a
/// contact joins, by lending it longer lists in place of its own. They are solved, but neither set up nor kept.
class LateConstraints {
public:
    /// Call once contacts have been found and before islands are final. Each needs a priority of its own.
    void add_to_islands(JPH::PhysicsSystem& system, StepScratch& scratch,
                        std::span<JPH::TwoBodyConstraint* const> constraints);
    /// Call after that, once joints have been set up and before anything is solved. A second call does nothing.
    void hand_to_solver(StepScratch& scratch);

private:
    std::vector<std::uint32_t> links_;
    std::vector<JPH::Constraint*> all_;
    bool waits_ = false;
};

} // namespace sinew::jolt
