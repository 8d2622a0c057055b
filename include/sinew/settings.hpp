#pragma once

#include <sinew/error.hpp>
#include <sinew/pose.hpp>
#include <sinew/worker_pool.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

namespace sinew {

// BEGIN generated from schema/ by ./dev generate: types settings
struct ClockSettings {
    double fixed_dt = 1.0 / 60;   ///< Seconds in a tick.
    double max_frame_time = 0.25; ///< A longer frame counts as this long.
    int max_steps = 4;            ///< Ticks in one update; further whole ticks are dropped and counted.
    /// Rounds of collision detection and solving in a tick, 1 to 64. By default one for each started 1/60 s.
    std::optional<int> collision_steps{};
    /// A kinematic target is for the end of the next update's frame, not of its last tick, so the speed is even at any
    /// frame rate.
    bool timed_targets = false;
};

struct PhysicsSettings {
    glm::vec3 gravity{0, -9.81F, 0}; ///< m/s^2.
    int velocity_iterations = 10;    ///< 2 to 255. More make stacks and chains stiffer.
    int position_iterations = 2;     ///< 0 to 255. They push overlapping bodies apart.
    float penetration_slop = 0.005F; ///< m by which bodies may rest inside each other.
    float contact_margin = 0.02F;    ///< m within which bodies count as touching.
    float min_bounce_speed = 1;      ///< m/s under which an impact does not bounce.
    float slip_speed = 0.01F;        ///< m/s of sliding from which dynamic friction replaces static; more in stacks.
    float max_linear_speed = 500;    ///< m/s for dynamic bodies.
    float max_angular_speed = 200;   ///< rad/s for dynamic bodies.
    bool allow_sleep = true;
    float sleep_speed = 0.03F; ///< m/s under which a body counts as resting.
    float sleep_delay = 0.5F;  ///< Seconds of rest before it sleeps.
    /// m. The corners of a box. A body whose origin moves outside it is stopped, with an OutOfBounds event.
    glm::vec3 bounds_min{-1000000.0F};
    glm::vec3 bounds_max{1000000.0F}; ///< m.
    /// 1 to 25, for jolt: the most by which a load multiplies a ragdoll's iterations. More close its joints better.
    int ragdoll_iteration_factor = 3;

    friend bool operator==(const PhysicsSettings&, const PhysicsSettings&) = default;
};

struct EventSettings {
    bool persist = false;             ///< ContactPersist for every body, not just those that ask.
    std::uint32_t max_events = 65536; ///< Kept for one update; further ones are dropped and counted.
};

/// The room that a world starts with. It grows as needed, and results do not depend on it.
struct Capacity {
    std::uint32_t bodies = 0;
    std::uint32_t contacts = 0; ///< At one time. A pair of bodies takes one for each face on which they touch.
    bool fixed = false;         ///< It never grows, and going over is a LimitReached error. Both counts must be given.
};

struct WorldDesc {
    std::string backend = "jolt";
    /// If the backend cannot start: fail, instead of falling back to "null" and reporting why.
    bool require_backend = false;
    int threads = 0;                    ///< For make_worker_pool; 0 is all cores. Results do not depend on it.
    std::shared_ptr<WorkerPool> pool{}; ///< Used instead, if given; `threads` must then be 0.
    Capacity capacity{};
    ClockSettings clock{};
    PhysicsSettings physics{};
    EventSettings events{};
    ErrorSink error_sink{};
    /// Keeps the game ids from 1 to this, at most 2^20, for objects that are created with one. Peers must agree on it.
    std::uint32_t max_game_id = 0;
};
// END generated

} // namespace sinew
