#pragma once

#include <sinew/layer.hpp>
#include <sinew/material.hpp>
#include <sinew/pose.hpp>
#include <sinew/shape.hpp>

#include <cstdint>
#include <optional>

namespace sinew {

// BEGIN generated from schema/ by ./dev generate: types bodies
enum class MotionType : std::uint8_t {
    Static,    ///< Moves only when teleported.
    Kinematic, ///< Follows its velocity or its targets, and nothing can stop it.
    Dynamic,   ///< Moved by forces and contacts.
};

struct Inertia {
    glm::vec3 moments{1}; ///< kg m^2 about the principal axes through the centre of mass; each may be infinity.
    glm::quat orientation = no_rotation; ///< From the principal axes to the body's.

    friend bool operator==(const Inertia&, const Inertia&) = default;
};

struct MassProperties {
    float mass = 1;              ///< kg.
    glm::vec3 center_of_mass{0}; ///< m. In the body's frame.
    Inertia inertia{};
};

/// World axes along or about which a dynamic body cannot move.
struct AxisLocks {
    bool move_x = false;
    bool move_y = false;
    bool move_z = false;
    bool turn_x = false;
    bool turn_y = false;
    bool turn_z = false;

    friend bool operator==(const AxisLocks&, const AxisLocks&) = default;
};

struct BodyDesc {
    Shape shape{};
    MotionType motion = MotionType::Dynamic;
    glm::vec3 position{0}; ///< m. Of the body's origin, which need not be its centre of mass.
    glm::quat rotation = no_rotation;
    glm::vec3 linear_velocity{0};  ///< m/s of the centre of mass.
    glm::vec3 angular_velocity{0}; ///< rad/s about world axes.

    MaterialRef material{}; ///< For the parts of the shape that have none of their own.
    /// kg. By default density x volume, or 1 with no shape. Infinity makes a body that only turns when pushed.
    std::optional<float> mass{};
    std::optional<glm::vec3> center_of_mass{}; ///< m. In the body's frame. By default from the shape.
    std::optional<Inertia> inertia{};          ///< By default from the shape, scaled to the mass.

    float linear_damping = 0;  ///< 1/s. With dv/dt = -damping * v.
    float angular_damping = 0; ///< 1/s.
    float gravity_factor = 1;
    AxisLocks locks{};
    bool continuous = false; ///< Sweeps the body along its path, so that it cannot pass through thin things.
    bool gyroscopic = true;  ///< Keeps angular momentum, so that an uneven body wobbles as a real one does.
    bool can_sleep = true;
    bool asleep = false;

    bool trigger = false;         ///< Reports what enters and leaves, and pushes nothing.
    bool persist_events = false;  ///< Asks for an event on every tick of each of its contacts.
    std::optional<Layer> layer{}; ///< By default Trigger for a trigger, and else the one named as its motion.
    std::uint64_t user_data = 0;

    /// A disabled body keeps its pose and velocity, but stands still, and nothing meets or finds it.
    bool enabled = true;
    bool query_only = false;   ///< Queries find it, and nothing else does: it has no contacts, and enters no trigger.
    std::uint32_t game_id = 0; ///< From 1 to the world's max_game_id, or 0 for none. It never changes.

    /// m/s of approach above which a hit raises an impact event, even on a body that it touches already.
    std::optional<float> impact_threshold{};
    /// m/s in the body's frame, at which its surface carries things along, as a conveyor's does.
    glm::vec3 surface_velocity{0};
    /// rad/s in the body's frame, at which its surface turns about its origin, as a turntable's does.
    glm::vec3 surface_angular_velocity{0};
    /// Unless zero, where its one solid side faces, in its own frame. From elsewhere things pass through.
    glm::vec3 one_way{0};
    bool modify_contacts = false; ///< Asks for the world's contact callback on each of its contacts.
};

/// What changes as a body moves.
struct BodyState {
    Pose pose{};
    glm::vec3 linear_velocity{0};  ///< m/s of the centre of mass.
    glm::vec3 angular_velocity{0}; ///< rad/s about world axes.
    glm::vec3 force{0};            ///< N added for the coming tick.
    glm::vec3 torque{0};           ///< N m added for the coming tick.
    bool asleep = false;           ///< Always false for a static body.
};
// END generated

} // namespace sinew
