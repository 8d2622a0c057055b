// Generated from schema/ by ./dev generate. Do not edit.
#pragma once

#include <array>
#include <sinew/handle.hpp>
#include <sinew/layer.hpp>
#include <sinew/query.hpp>
#include <sinew/shape.hpp>

// Vehicles; see docs/vehicles.md.

namespace sinew {

using VehicleId = Handle<struct VehicleKind>;

/// A curve runs straight between its points, which are in order of x, and level beyond its ends.
struct CurvePoint {
    float x = 0;
    float y = 0;
};

/// A wheel on a spring. It is no body, and only finds the ground below it.
struct WheelDesc {
    glm::vec3 position{0};            ///< m. Of its hub on the body, while its spring bears no load.
    glm::quat rotation = no_rotation; ///< On the body. Its axle is along X, and its suspension rises along Y.
    float radius = 0.33F;             ///< m.
    float width = 0.2F;               ///< m.
    float inertia = 1;                ///< kg m^2 about its axle.

    float travel = 0.25F;             ///< m by which its hub can rise.
    float stiffness = 30000;          ///< N/m.
    float compression_damping = 2500; ///< N s/m.
    float rebound_damping = 3500;     ///< N s/m.

    float max_steer = 0;        ///< Radians to the left at a steer of 1. Negative for a rear wheel.
    float drive_force = 0;      ///< N at its rim at full throttle, from a motor of its own.
    float brake_torque = 1500;  ///< N m.
    float handbrake_torque = 0; ///< N m.

    float grip = 1.5F;                     ///< Multiplies the friction.
    std::optional<MaterialRef> material{}; ///< Without one, the friction is the ground's alone.
    float rolling_friction = 0.015F;       ///< As a material's. The ground's counts if it is higher.
};

/// Couples the springs of two wheels, which it names by their places in the list.
struct AntiRollBar {
    std::uint32_t left = 0;
    std::uint32_t right = 1;
    float stiffness = 15000; ///< N/m of the difference between their compressions.
};

/// Splits the engine's torque evenly between two wheels, which it names by their places in the list.
struct Differential {
    std::uint32_t left = 0;
    std::uint32_t right = 1;  ///< For a single wheel, the same as `left`.
    float share = 1;          ///< Of the engine's torque, over the sum of all the shares.
    float locking_torque = 0; ///< N m against slip. 0 leaves it open, and infinity locks it.
};

/// Drives the wheels through the gearbox.
struct Engine {
    float max_torque = 250;                 ///< N m.
    std::vector<CurvePoint> torque_curve{}; ///< The share of that, by share of max_speed; else all.
    float idle_speed = 100;                 ///< rad/s. Below it the clutch slips.
    float max_speed = 630;                  ///< rad/s.
    float inertia = 0.15F;                  ///< kg m^2.
    float braking_torque = 30;              ///< N m with the throttle shut.
};

/// A ratio is the engine's turns for one of the wheels'.
struct Gearbox {
    std::vector<float> gears{}; ///< The forward ratios, from first gear on. An engine needs at least one.
    float reverse = 3;          ///< A positive ratio.
    float final_drive = 4;      ///< Multiplies each ratio.
    float shift_up = 0.85F;     ///< The share of the engine's max_speed above which it changes up.
    float shift_down = 0.4F;    ///< That below which it changes down.
    float shift_time = 0.2F;    ///< Seconds without drive in a change of gear.
};

/// Joins the wheels of each side in a track, and steers by the speeds of the two.
struct SkidSteering {
    float speed = 3;      ///< m/s by which the right track outruns the left at a steer of 1.
    float force = 100000; ///< N on each track, at most, to bring that about.
};

/// Holds a motorcycle up, and leans it into turns.
struct LeanControl {
    float max_lean = 0.6F;  ///< Radians. It steers no tighter than this can balance.
    float response = 0.25F; ///< Seconds in which it takes up about 60% of a new lean.
};

/// Fires as far as its force and torque are what the input asks for.
struct ThrusterDesc {
    glm::vec3 position{0};            ///< m. On the body.
    glm::quat rotation = no_rotation; ///< On the body. It pushes along its own Z.
    float max_force = 0;              ///< N.
    float hover_energy = 0;           ///< N m. In place of max_force: this over the way to the ground.
    float max_gimbal = 0;             ///< Radians by which it can swivel.
};

/// What a wheel finds the ground with.
enum class WheelCast : std::uint8_t {
    Ray,    ///< The quickest. It drops into any gap, and meets a kerb only under the hub.
    Sphere, ///< As wide as the wheel is high.
    Cylinder,
};

/// What makes a body a vehicle. In the body's frame, +Z is forwards, +Y up and +X to the left.
struct VehicleDesc {
    std::vector<WheelDesc> wheels{};
    WheelCast cast = WheelCast::Ray;
    std::vector<AntiRollBar> anti_roll_bars{};
    // Shares of the friction, from (0, 0). An empty curve reaches 1 at a slip of 0.08, or 0.12 sideways.
    std::vector<CurvePoint> longitudinal_curve{}; ///< By slip ratio.
    std::vector<CurvePoint> lateral_curve{};      ///< By the sine of the slip angle.

    std::optional<Engine> engine{};
    Gearbox gearbox{};
    std::vector<Differential> differentials{}; ///< An engine needs some, unless it drives tracks.
    std::optional<SkidSteering> skid_steering{};
    std::optional<LeanControl> lean_control{};

    std::vector<ThrusterDesc> thrusters{};
    glm::vec3 gyro_torque{0}; ///< N m about the body's axes at full pitch, steer and roll.

    float max_speed = infinity;       ///< m/s beyond which it does not drive itself.
    bool throttle_sets_speed = false; ///< The throttle is the share of max_speed to hold.
    bool linear_dampeners = false;    ///< With no input along an axis, brakes or thrusters stop it.
    bool angular_dampeners = false;   ///< With no input about an axis, the gyro or thrusters stop it.
};

/// The vehicles that can be fitted to a body.
enum class VehicleLayout : std::uint8_t {
    Car,        ///< Four driven wheels: front left, front right, rear left and rear right.
    Motorcycle, ///< A front wheel, a driven rear wheel, and lean control.
    Tracked,    ///< Five pairs of wheels, from the front and the left, in two tracks.
};

/// What the driver does.
struct VehicleInput {
    float throttle = 0;        ///< -1 to 1, forwards. With an engine, it brakes before it reverses.
    float steer = 0;           ///< -1 to 1, to the left.
    float brake = 0;           ///< 0 to 1.
    float handbrake = 0;       ///< 0 to 1.
    std::optional<int> gear{}; ///< Holds that gear: -1 is reverse and 0 neutral. Else automatic.
    // For thrusters and the gyro, each from -1 to 1.
    float strafe = 0; ///< To the left.
    float lift = 0;   ///< Up.
    float pitch = 0;  ///< Nose down.
    float roll = 0;   ///< Left side up.

    friend bool operator==(const VehicleInput&, const VehicleInput&) = default;
};

/// A vehicle's instruments, as of the last tick in which it was awake.
struct VehicleState {
    float speed = 0;        ///< m/s forwards, over what it stands on.
    float engine_speed = 0; ///< rad/s.
    int gear = 0;           ///< -1 is reverse, and 0 neutral or no engine.
    bool shifting = false;
};

/// One wheel, as of the last tick in which its vehicle was awake.
struct WheelState {
    Pose pose{};           ///< Of its hub in the world, steered and spun.
    float compression = 0; ///< m from 0 to its travel.
    float steer_angle = 0; ///< Radians to the left.
    float spin = 0;        ///< rad/s forwards.
    // These are null or zero while it is in the air.
    float load = 0;       ///< N along the ground's normal.
    glm::vec3 force{0};   ///< N from the ground, the load included.
    float slip_ratio = 0; ///< From -1 when it is locked to 1 when it spins on the spot, forwards.
    float slip_angle = 0; ///< Radians by which it slides to the left of where it points.
    BodyId ground_body{};
    glm::vec3 ground_point{0};  ///< m.
    glm::vec3 ground_normal{0}; ///< Unit length, out of the ground.
    MaterialRef ground_material{};
};

/// One thruster, as of the last tick in which its vehicle was awake.
struct ThrusterState {
    Pose pose{};     ///< In the world, as it has swivelled.
    float force = 0; ///< N along its own Z.
};

} // namespace sinew
