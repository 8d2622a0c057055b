#pragma once

#include <sinew/sinew.hpp>

#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include <numbers>
#include <stdexcept>
#include <string_view>

namespace sinew::test {

inline constexpr float g = 9.81F;
inline constexpr float pi = std::numbers::pi_v<float>;
inline constexpr float degree = pi / 180;

/// The value of a call that must succeed.
template <class T>
T ok(Result<T> result) {
    if (!result) throw std::runtime_error(result.error().operation + ": " + result.error().message);
    if constexpr (!std::is_void_v<T>) return std::move(*result);
}

/// Whether the call failed with that code, and a message that holds those words.
template <class T>
testing::AssertionResult fails(const Result<T>& result, ErrorCode code, std::string_view words = "") {
    if (result) return testing::AssertionFailure() << "the call succeeded";
    if (result.error().code == code && result.error().message.contains(words)) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "code " << static_cast<int>(result.error().code) << ": "
                                       << result.error().message;
}

inline testing::AssertionResult near(glm::vec3 got, glm::vec3 wanted, float tolerance) {
    if (glm::distance(got, wanted) <= tolerance) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "(" << got.x << ", " << got.y << ", " << got.z << ") is not within "
                                       << tolerance << " of (" << wanted.x << ", " << wanted.y << ", " << wanted.z
                                       << ")";
}

inline glm::quat turn(float angle, glm::vec3 axis) {
    return {std::cos(angle / 2), glm::normalize(axis) * std::sin(angle / 2)};
}

inline World make_world(WorldDesc desc = {.threads = 1}) {
    return ok(World::create(std::move(desc)));
}

inline World make_weightless_world() {
    return make_world({.threads = 1, .physics = {.gravity = {0, 0, 0}}});
}

inline BodyId add_floor(World& world, const MaterialRef& material = {}) {
    return ok(world.create_body({.shape = Plane{}, .motion = MotionType::Static, .material = material}));
}

inline void run_for(World& world, double seconds) {
    for (long tick = std::lround(seconds / world.clock_settings().fixed_dt); tick > 0; --tick) ok(world.step());
}

inline glm::vec3 position(const World& world, BodyId body) {
    return ok(world.pose(body)).position;
}

inline glm::vec3 velocity(const World& world, BodyId body) {
    return ok(world.body_state(body)).linear_velocity;
}

inline bool asleep(const World& world, BodyId body) {
    return ok(world.body_state(body)).asleep;
}

} // namespace sinew::test
