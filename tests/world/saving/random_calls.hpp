#pragma once

#include "random_dice.hpp"

#include <functional>
#include <ostream>
#include <string>

// The calls of the random tests. A feature adds its own from a file in this folder, as random_joint_calls.cpp does:
//
//     const bool has_tides = add_random_calls({.name = "tides", .weight = 5, .change = change_tides});

namespace sinew::test {

/// The `max_game_id` of those worlds that have game ids. The floor has the first.
inline constexpr int random_game_ids = 12;

/// Each function may be left out. What it does must depend only on the dice and on the world.
struct RandomCalls {
    std::string name{}; ///< Unique. The kinds are taken in order of it.
    int weight = 5;     ///< How often it is drawn. The weights of the changes add up to about 100.
    /// Makes a call or a few. They may be refused, which too must be the same on every run.
    void (*change)(World&, Dice&) = nullptr;
    /// Makes a query, and writes all of its answer.
    void (*ask)(const World&, Dice&, std::ostream& answer) = nullptr;
    /// Creates what the calls are to work on, before the first tick.
    void (*populate)(World&, Dice&) = nullptr;
    /// Sets what no snapshot holds, such as a user's function, in every world.
    void (*define)(World&) = nullptr;
};

/// Returns true, so that a constant's initialiser can call it.
bool add_random_calls(RandomCalls calls);

/// Gives a new world the user's functions that the calls may ask for.
void define_functions(World& world);

/// A floor, and enough of everything for the calls to work on. `between` runs after each kind has had its turn.
void populate(World& world, std::uint64_t seed, const std::function<void()>& between = {});

/// Makes a few calls, out of all that change a world. `between` runs after each.
void make_random_calls(World& world, std::uint64_t seed, const std::function<void()>& between = {});

/// Makes a few queries, and gives their answers with every number exact.
std::string ask_random_queries(const World& world, std::uint64_t seed);

} // namespace sinew::test
