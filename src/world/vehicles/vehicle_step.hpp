#pragma once

#include "vehicle_record.hpp"
#include "vehicles/vehicle_model.hpp"

#include <sinew/backend.hpp>

#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>

#include <optional>
#include <span>

// One vehicle in one tick, before the backend steps. Its parts work out impulses on a copy of the chassis's velocity,
// and their sum goes to the backend as a force. They only read the world, so vehicles can be solved side by side.

namespace sinew {

struct WorldCore;

/// In world space.
struct Chassis {
    std::uint32_t body = no_index;
    Pose pose{};
    glm::mat3 axes{1};
    glm::vec3 center{0};
    float inverse_mass = 0;
    glm::vec3 free_axes{1}; ///< 0 where a move is locked.
    glm::mat3 inverse_inertia{0};
    glm::vec3 gravity{0}; ///< m/s^2, with the forces that it has been given for this tick.

    glm::vec3 start_linear{0};
    glm::vec3 start_angular{0};
    // As they will be after the tick, by all that has acted so far.
    glm::vec3 linear{0};
    glm::vec3 angular{0};
    // The vehicle's own share of that.
    glm::vec3 impulse{0};
    glm::vec3 angular_impulse{0};

    void push(glm::vec3 linear_part, glm::vec3 angular_part) {
        impulse += linear_part;
        angular_impulse += angular_part;
        linear += free_axes * linear_part * inverse_mass;
        angular += inverse_inertia * angular_part;
    }
};

/// A direction at a wheel's contact, as a row of the constraint Jacobian.
struct ContactAxis {
    glm::vec3 linear{0};
    glm::vec3 angular{0};
    // What 1 N s along it adds to the chassis's velocities, and to the contact's speed.
    glm::vec3 linear_response{0};
    glm::vec3 angular_response{0};
    float response = 0;
    float ground_speed = 0;
    float impulse = 0;
};

struct WheelRow {
    // From find_wheel_grounds. The wheel's record has the rest.
    glm::vec3 point{0};
    glm::vec3 axle{0};
    float squareness = 1; ///< The cosine between the suspension and the ground's normal.
    float depth = 0;      ///< The compression that would put it on the ground, which may be beyond its travel.
    float static_friction = 0;
    float dynamic_friction = 0;
    float rolling_friction = 0;

    float preload = 0; ///< N, from anti-roll bars.
    ContactAxis normal{};
    ContactAxis forward{};
    ContactAxis side{};
    // The load's impulse is spring - resistance x speed, or more if the speed would be under least_speed.
    float spring = 0;
    float resistance = 0;
    float least_speed = 0;
    // Forwards and sideways: m/s of slip at a friction of 1, and the highest friction.
    glm::vec2 creep{0};
    glm::vec2 friction{0};
};

/// What spins as one, seen from the rim: a wheel, or a track.
struct Shaft {
    float mass = 0;  ///< kg: the sum of inertia / radius^2.
    float speed = 0; ///< m/s.
    float drive = 0; ///< N.
    float brake = 0; ///< N, at most.
    float inverse_mass = 0;
    float brake_impulse = 0;
};

struct VehicleStep {
    const WorldCore& core;
    const VehicleModel& model;
    VehicleRecord& record;
    float dt;
    std::span<WheelRow> rows;
    std::span<Shaft> shafts;
    std::span<float> locking_impulses; ///< By differential.
    Chassis chassis{};
    glm::vec3 ground_velocity{0}; ///< The mean under its wheels.
    std::uint32_t wheels_on_ground = 0;
    bool ground_changed = false; ///< Some wheel or thruster has another body below it.
    bool ground_moves = false;
};

// ---- ground_finding.cpp

/// The first hit on a body that the chassis would collide with. `shape` is null for a ray.
std::optional<backend::BodyHit> cast_for_ground(const VehicleStep& step, const Shape* shape, const Pose& start,
                                                glm::vec3 travel);
void find_wheel_grounds(VehicleStep& step);
/// Whether what stands on it is not at rest.
bool is_moving_ground(const WorldCore& core, std::uint32_t body);

// ---- drivetrain.cpp

/// The throttle, as far as max_speed allows it at that speed forwards.
float governed_throttle(const VehicleDesc& desc, float throttle, float speed);
/// Chooses the gear, and gives each shaft its mass, speed, drive and brake.
void run_drivetrain(VehicleStep& step);

// ---- thrusters.cpp

void fire_thrusters(VehicleStep& step);

// ---- leaning.cpp

/// Sets the record's steer. Returns the rad/s about the body's Z at which lean control is to roll it, if any.
std::optional<float> steer_and_lean(VehicleStep& step);

// ---- wheel_solver.cpp

void solve_wheels(VehicleStep& step, std::optional<float> roll_rate);

} // namespace sinew
