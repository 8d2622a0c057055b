#pragma once

#include <sinew/world.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

// Many joints and bodies of a world as flat arrays, for controllers and learning; see docs/learning.md. On an axis that
// slides, "torque" stands for a force.

namespace sinew {

// BEGIN generated from schema/ by ./dev generate: types articulations
/// One axis of a joint. Once driven, it gets torque + stiffness x (target - position) - damping x velocity, up to
/// max_force.
struct Actuator {
    JointId joint{};
    JointAxis axis = JointAxis::Main;
    float stiffness = 0;        ///< N or N m for each m or radian. At 0 its target has no effect.
    float damping = 0;          ///< N or N m for each m/s or rad/s.
    float max_force = infinity; ///< N or N m.
};

/// What a controller sees and moves, in the order of its arrays.
struct ArticulationDesc {
    std::vector<Actuator> actuators{};
    std::vector<BodyId> bodies{};
    LayerMask contact_layers = LayerMask::all(); ///< Only bodies on these raise a contact flag.
};
// END generated

/// The floats of one body: its position, its rotation as x, y, z, w, and its linear and angular velocities, all as in
/// BodyState.
inline constexpr std::size_t body_row_size = 13;

/// Where a reading goes. An array that is empty is left out.
struct ArticulationArrays {
    std::span<float> positions{};  ///< m or radians for each actuator, as World::joint_position.
    std::span<float> velocities{}; ///< m/s or rad/s for each actuator, as World::joint_velocity.
    /// N or N m for each actuator: its axis's share of World::joint_load, so of its motor, spring and limit together.
    std::span<float> loads{};
    std::span<float> bodies{};          ///< body_row_size for each body.
    std::span<std::uint8_t> contacts{}; ///< 1 for each body that touches a solid one on the contact layers, else 0.
};

/// Threads: as a const function of the world.
Result<> read_articulation(const World& world, const ArticulationDesc& articulation, const ArticulationArrays& arrays);

/// Replaces the motor of each actuator's axis, so it holds until the next such call, and snapshots and recordings have
/// it. Each array has a value for each actuator, or is empty for zeros. The joints of a ragdoll must be limp.
Result<> drive_articulation(World& world, const ArticulationDesc& articulation, std::span<const float> targets,
                            std::span<const float> torques);

} // namespace sinew
