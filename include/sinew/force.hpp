#pragma once

#include <sinew/body.hpp>
#include <sinew/gravity.hpp>
#include <sinew/handle.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

// Force generators run on every tick, on dynamic bodies that are awake. They add to the world's gravity.

namespace sinew {

// BEGIN generated from schema/ by ./dev generate: types forces
/// The same acceleration for every body, in m/s^2.
struct DirectionalField {
    glm::vec3 acceleration{0}; ///< m/s^2.
};

/// The same force and torque on every body. Aimed at a volume, it makes a force volume.
struct ConstantForce {
    glm::vec3 force{0};  ///< N.
    glm::vec3 torque{0}; ///< N m.
};

/// Pulls with the inverse square of the distance. Inside `radius` it fades to 0, as inside a planet.
struct PointGravity {
    glm::vec3 center{0};        ///< m.
    float radius = 1;           ///< m.
    float acceleration = 9.81F; ///< m/s^2 at `radius`.
};

struct Drag {
    float linear = 0;    ///< N for each m/s.
    float quadratic = 0; ///< N for each (m/s)^2.
    float angular = 0;   ///< N m for each rad/s.
};

/// Air that pushes with density x drag_coefficient x area x speed^2 / 2, on the area that a body shows it.
struct Wind {
    glm::vec3 velocity{0};  ///< m/s.
    float turbulence = 0;   ///< m/s that gusts add at most, along each axis.
    float gust_size = 10;   ///< m.
    float gust_time = 1.5F; ///< Seconds.
    std::uint32_t seed = 0;
    float density = 1.225F; ///< kg/m^3.
    float drag_coefficient = 1;
};

/// A fluid that fills all below a level, and lifts a body by the weight of what it displaces.
struct Buoyancy {
    float level = 0; ///< m. Of the surface, along `up`; infinity for no surface.
    glm::vec3 up{0, 1, 0};
    float density = 1000;          ///< kg/m^3.
    glm::vec3 current{0};          ///< m/s.
    float linear_drag = 1.5F;      ///< 1/s on the displaced mass.
    float angular_drag = 1.5F;     ///< 1/s on the displaced mass's inertia.
    float drag_coefficient = 0.5F; ///< As for Wind, on the submerged share of the area.
};

/// Joins a point of each body, given in that body's frame. With the_world at one end, it is an anchored spring.
struct Spring {
    BodyOrWorld a{};
    BodyOrWorld b{};
    glm::vec3 point_a{0};  ///< m.
    glm::vec3 point_b{0};  ///< m.
    float rest_length = 0; ///< m.
    float stiffness = 100; ///< N/m.
    float damping = 0;     ///< N s/m.
    bool bungee = false;   ///< Only pulls, and is slack when shorter than its rest length.
};

struct AngularSpring {
    BodyOrWorld a{};
    BodyOrWorld b{};
    glm::quat rest_rotation = no_rotation; ///< Of b, in a's frame.
    float stiffness = 10;                  ///< N m/rad.
    float damping = 0;                     ///< N m s/rad.
};

/// Pushes centres of mass away, waking them, and destroys itself when spent. A negative impulse makes an implosion.
struct Explosion {
    glm::vec3 center{0}; ///< m.
    float radius = 5;    ///< m.
    float impulse = 100; ///< N s at the centre, falling evenly to 0 at `radius`.
    float duration = 0;  ///< Seconds over which that is spread; 0 for one tick.
    /// N s/m^2 on the area that a body shows to the centre. Unless it is 0, it takes the place of `impulse`.
    float impulse_per_area = 0;
    LayerMask shielded_by{}; ///< The bodies on these layers shelter what is behind them.
};

/// Accelerations in m/s^2, falling evenly from the axis to 0 at `radius` from it.
struct Vortex {
    glm::vec3 center{0}; ///< m.
    glm::vec3 axis{0, 1, 0};
    float radius = 5; ///< m.
    float swirl = 10; ///< m/s^2. Counter-clockwise about the axis.
    float pull = 0;   ///< m/s^2. Towards it.
    float lift = 0;   ///< m/s^2. Along it.
};

/// A generator of your own, by the name given to World::define_force. It is plain data like the others, so it can be
/// saved.
struct CustomForce {
    std::string name{};
    std::vector<float> parameters{};
};

using Generator = std::variant<DirectionalField, ConstantForce, PointGravity, Drag, Wind, Buoyancy, Spring,
                               AngularSpring, Explosion, Vortex, CustomForce, GravityZone>;

/// A convex shape, or a compound of them, in world space.
struct Volume {
    Shape shape{};
    Pose pose{};
};

/// A generator acts on the bodies that meet all of `bodies`, `layers` and `volume`. Springs name their own bodies, and
/// take none of the three.
struct ForceDesc {
    Generator generator{};
    std::optional<std::vector<BodyId>> bodies{};
    LayerMask layers = LayerMask::all();
    std::optional<Volume> volume{}; ///< For the bodies that overlap it.
    float strength = 1;             ///< Multiplies the result.
    bool enabled = true;
    bool keeps_awake = false;  ///< For a generator that changes with time, and must reach resting bodies too.
    std::uint32_t game_id = 0; ///< From 1 to the world's max_game_id, or 0 for none. It never changes.
};

struct Wrench {
    glm::vec3 force{0};  ///< N. At the centre of mass.
    glm::vec3 torque{0}; ///< N m.
};

/// What a generator of your own is told of one body. Valid during the call.
struct ForceInput {
    ForceId generator{};
    BodyId body{};
    BodyState state{};
    glm::vec3 center_of_mass{0}; ///< m. In world space.
    float mass = 0;              ///< kg.
    double time = 0;             ///< Seconds. At the start of the tick.
    double dt = 0;               ///< Seconds.
    std::span<const float> parameters{};
};

struct AppliedForce {
    ForceId generator{};
    Wrench wrench{};
};

enum class Environment : std::uint8_t {
    Earth,      ///< 9.81 m/s^2.
    Moon,       ///< 1.62 m/s^2.
    Space,      ///< No gravity.
    Underwater, ///< Earth, and water everywhere.
    Windy,      ///< Earth, and a gusty 8 m/s along +X.
};
// END generated

/// Runs on the stepping thread, for bodies in no fixed order. It must depend on its input alone. A call that would
/// change the world fails.
using ForceFunction = std::function<Wrench(const ForceInput&)>;

} // namespace sinew
