#pragma once

#include <sinew/world.hpp>

namespace sinew::test {

/// Defines the user's generator that the calls below may ask for.
void define_test_force(World& world);

/// Makes a few calls, out of all that change a world. Which ones depends only on the seed and on the world.
void make_random_calls(World& world, std::uint64_t seed);

/// A floor, and enough of everything for the calls to work on.
void populate(World& world, std::uint64_t seed);

} // namespace sinew::test
