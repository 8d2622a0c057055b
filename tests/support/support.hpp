#pragma once

#include <sinew/sinew.hpp>

#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include <cstdlib>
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

/// The backend that stands in for the default one. The tests run again with SINEW_TEST_BACKEND naming each other.
inline std::string tested_backend() {
    const char* name = std::getenv("SINEW_TEST_BACKEND"); // NOLINT(concurrency-mt-unsafe)
    return name != nullptr ? name : WorldDesc().backend;
}

inline bool on_jolt() {
    return tested_backend() == "jolt";
}

/// How often it integrates a free body in a collision step, at 60 Hz or more.
inline int substeps() {
    return on_jolt() ? 1 : 4;
}

/// In 1/60 s ticks. Stepping the velocity first adds half a substep to the time.
inline float fall_from_rest(float seconds) {
    return g * seconds * (seconds + 1 / (60.0F * static_cast<float>(substeps()))) / 2;
}

inline WorldDesc on_tested_backend(WorldDesc desc) {
    if (desc.backend == WorldDesc().backend) desc.backend = tested_backend();
    return desc;
}

inline World make_world(WorldDesc desc = {.threads = 1}) {
    return ok(World::create(on_tested_backend(std::move(desc))));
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
