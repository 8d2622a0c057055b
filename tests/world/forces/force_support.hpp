#pragma once

#include "support.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <vector>

namespace sinew::test {

/// A weightless world at each of three tick rates. 30 Hz also means two collision steps a tick.
class AtRate : public testing::TestWithParam<int> {
protected:
    static World world_with(glm::vec3 gravity) {
        return make_world({.threads = 1, .clock = {.fixed_dt = 1.0 / GetParam()}, .physics = {.gravity = gravity}});
    }
    static World on_earth() { return world_with({0, -g, 0}); }
    static World in_space() { return world_with({0, 0, 0}); }
};

inline const auto rates = testing::Values(30, 60, 240);

inline BodyId add_ball(World& world, glm::vec3 at = {0, 0, 0}, float mass = 1, glm::vec3 moving = {0, 0, 0}) {
    return ok(world.create_body({.shape = Sphere{0.5F}, .position = at, .linear_velocity = moving, .mass = mass}));
}

inline ForceId add(World& world, const Generator& generator) {
    return ok(world.create_force({.generator = generator}));
}

inline glm::vec3 spin(const World& world, BodyId body) {
    return ok(world.body_state(body)).angular_velocity;
}

/// Steps until the body sleeps, and says whether it did in time.
inline bool settles(World& world, BodyId body, double seconds) {
    const double end = world.time() + seconds;
    while (!asleep(world, body) && world.time() < end) ok(world.step());
    return asleep(world, body);
}

/// The mean time between upward crossings of zero.
inline double period_of(World& world, double seconds, const std::function<float()>& measure) {
    std::vector<double> crossings;
    float before = measure();
    for (const double end = world.time() + seconds; world.time() < end;) {
        ok(world.step());
        const float now = measure();
        if (before < 0 && now >= 0)
            crossings.push_back(world.time() - world.clock_settings().fixed_dt * now / (now - before));
        before = now;
    }
    if (crossings.size() < 2) throw std::runtime_error("it does not swing");
    return (crossings.back() - crossings.front()) / static_cast<double>(crossings.size() - 1);
}

/// The largest value over that time.
inline float peak_of(World& world, double seconds, const std::function<float()>& measure) {
    float peak = measure();
    for (const double end = world.time() + seconds; world.time() < end;) {
        ok(world.step());
        peak = std::max(peak, measure());
    }
    return peak;
}

} // namespace sinew::test
