#pragma once

#include <sinew/handle.hpp>
#include <sinew/pose.hpp>
#include <sinew/shape.hpp>

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

// A joint has a frame on each of its bodies, and controls where b's frame is in a's. Lengths are in metres and angles
// in radians; "force" stands for a torque on an axis that turns.

namespace sinew {

// BEGIN generated from schema/ by ./dev generate: types joints
enum class JointType : std::uint8_t {
    Fixed,
    Point,     ///< Turns freely about the anchor.
    Hinge,     ///< Turns about X.
    Slider,    ///< Moves along X.
    ConeTwist, ///< A point joint that twists about X, and whose X swings.
    Distance,  ///< Controls the distance between two anchors. With no controls, it keeps the one it starts with.
    SixDof,    ///< Free but for its controls.
};

/// Something that can be measured between the two frames.
enum class JointAxis : std::uint8_t {
    MoveX,
    MoveY,
    MoveZ,
    TurnX,
    TurnY,
    TurnZ,
    /// From the line along a's X axis. From here on they have no sign, and take limits but, Distance aside, no spring
    /// or motor.
    DistanceFromX,
    DistanceFromY,
    DistanceFromZ,
    Distance,
    SwingOfX, ///< The angle between the two X axes: half the opening of a cone.
    SwingOfY,
    SwingOfZ,
    Angle, ///< The whole rotation, about whatever axis.
    Main,  ///< TurnX of a hinge or cone-twist, MoveX of a slider, Distance of a distance joint.
};

/// The range need not hold 0, and min = max locks the axis there.
struct Limit {
    float min = -infinity;
    float max = infinity;
    float stiffness = infinity; ///< Force for each unit beyond the range. A finite one makes the limit soft.
    float damping = 0;          ///< Force for each unit of speed, beyond a soft limit.

    friend bool operator==(const Limit&, const Limit&) = default;
};

enum class DriveMode : std::uint8_t {
    Force,
    Acceleration, ///< Stiffness and damping are multiplied by the mass or inertia that the axis has to move.
};

struct JointSpring {
    float rest = 0;
    float stiffness = 0;
    float damping = 0;
    DriveMode mode = DriveMode::Force;

    friend bool operator==(const JointSpring&, const JointSpring&) = default;
};

/// Gives stiffness x (target_position - position) + damping x (target_velocity - velocity), up to max_force.
struct Motor {
    float target_position = 0;
    float target_velocity = 0;
    float stiffness = 0;
    float damping = 0; ///< Infinity holds the target velocity exactly; the stiffness must then be 0.
    float max_force = infinity;
    DriveMode mode = DriveMode::Force;

    static constexpr Motor at_velocity(float velocity, float max_force = infinity) {
        return {.target_velocity = velocity, .damping = infinity, .max_force = max_force};
    }
    /// Critically damped at 40 rad/s whatever the masses, so it settles in about 0.2 s.
    static constexpr Motor to_position(float position, float max_force = infinity) {
        return {position, 0, 1600, 80, max_force, DriveMode::Acceleration};
    }

    friend bool operator==(const Motor&, const Motor&) = default;
};

struct AxisControl {
    JointAxis axis = JointAxis::Main;
    std::optional<Limit> limit{};
    std::optional<JointSpring> spring{};
    std::optional<Motor> motor{};

    friend bool operator==(const AxisControl&, const AxisControl&) = default;
};

/// Places both frames in world space, with the bodies as they stand. Every angle starts at 0.
struct Anchor {
    glm::vec3 point{0};                 ///< m.
    glm::vec3 axis{1, 0, 0};            ///< The frames' X axis.
    std::optional<glm::vec3> point_b{}; ///< m. Where b's frame is, if not at `point`.
};

/// Each frame relative to its body's origin, or in world space for the_world.
struct JointFrames {
    Pose a{};
    Pose b{};

    friend bool operator==(const JointFrames&, const JointFrames&) = default;
};

struct JointDesc {
    JointType type = JointType::Fixed;
    BodyOrWorld a{};
    BodyOrWorld b{};
    std::variant<Anchor, JointFrames> placement{};
    std::vector<AxisControl> controls{}; ///< At most one for each axis that the type leaves free.
    float break_force = infinity;        ///< N.
    float break_torque = infinity;       ///< N m.
    bool collide = false;                ///< Whether the two bodies collide while joined.
    bool enabled = true;
    std::uint64_t user_data = 0;
    std::uint32_t game_id = 0; ///< From 1 to the world's max_game_id, or 0 for none. It never changes.
};

/// What a joint did to b at the end of the last tick in which it was awake, in world space.
struct JointLoad {
    glm::vec3 force{0};  ///< N.
    glm::vec3 torque{0}; ///< N m about b's frame.
};
// END generated

} // namespace sinew
