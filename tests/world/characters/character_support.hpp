#pragma once

#include "solids.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstdint>
#include <random>
#include <vector>

namespace sinew::test {

/// A world with one character in it.
struct Walker {
    explicit Walker(const CharacterDesc& desc = {}, int rate = 60)
        : world(make_world({.threads = 1, .clock = {.fixed_dt = 1.0 / rate}})), id(ok(world.create_character(desc))),
          body(ok(world.character_body(id))) {}

    [[nodiscard]] CharacterState state() const { return ok(world.character_state(id)); }
    [[nodiscard]] glm::vec3 feet() const { return state().position; }
    [[nodiscard]] bool grounded() const { return state().ground == GroundState::Grounded; }

    /// Calls `check` after each tick, and stops at the first fatal failure.
    void run(double seconds, auto check) {
        for (long left = std::lround(seconds / world.clock_settings().fixed_dt); left > 0; --left) {
            ok(world.step());
            events.insert(events.end(), world.events().begin(), world.events().end());
            check();
            if (testing::Test::HasFatalFailure()) return;
        }
    }
    void run(double seconds) {
        run(seconds, [] {});
    }
    void walk(glm::vec3 velocity, double seconds) {
        ok(world.set_walk_velocity(id, velocity));
        run(seconds);
    }
    void walk_grounded(glm::vec3 velocity, double seconds) {
        ok(world.set_walk_velocity(id, velocity));
        run(seconds, [&] { ASSERT_TRUE(grounded()) << "at x = " << feet().x << ", tick " << world.tick_count(); });
    }

    /// Those so far between the character and that body.
    [[nodiscard]] std::vector<Event> events_with(BodyId other, EventType type) const {
        std::vector<Event> kept = events;
        std::erase_if(kept, [&](const Event& e) {
            return e.type != type || !((e.a == body && e.b == other) || (e.a == other && e.b == body));
        });
        return kept;
    }

    World world;
    CharacterId id;
    BodyId body;
    std::vector<Event> events;
};

inline BodyId add_block(World& world, glm::vec3 low, glm::vec3 high, MotionType motion = fixed) {
    return ok(world.create_body({.shape = Box{high - low}, .motion = motion, .position = (low + high) / 2.0F}));
}

/// A slope through the origin that rises along +X.
inline BodyId add_slope(World& world, float angle) {
    return ok(world.create_body(
        {.shape = moved(Box{{80, 1, 80}}, {0, -0.5F, 0}), .motion = fixed, .rotation = turn(angle, {0, 0, 1})}));
}

/// A unit vector, turned from +X towards +Z.
inline glm::vec3 heading(float angle) {
    return {std::cos(angle), 0, std::sin(angle)};
}

/// The same numbers with every standard library. --gtest_random_seed gives others.
class Dice {
public:
    explicit Dice(std::uint32_t seed) : bits_(seed + 1000 * static_cast<std::uint32_t>(GTEST_FLAG_GET(random_seed))) {}

    float between(float low, float high) { return low + (high - low) * static_cast<float>(bits_() >> 8U) / 0x1p24F; }
    std::size_t below(std::size_t count) { return bits_() % count; }
    template <class T>
    T one_of(std::initializer_list<T> choices) {
        return choices.begin()[below(choices.size())];
    }

private:
    std::mt19937 bits_;
};

} // namespace sinew::test
