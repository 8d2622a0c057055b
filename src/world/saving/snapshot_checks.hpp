#pragma once

#include <sinew/error.hpp>

#include <cstdint>

// A state that came from a file is held to the rules that calls are held to. These also fill in the links that files
// leave out.

namespace sinew {

struct LoadedWorld;
struct WorldState;

Result<> check_saved_globals(WorldState& state);
Result<> check_saved_body(LoadedWorld& world, std::uint32_t index);
Result<> check_saved_joint(LoadedWorld& world, std::uint32_t index);
Result<> check_saved_force(LoadedWorld& world, std::uint32_t index);
Result<> check_saved_level_body(LoadedWorld& world, std::uint32_t index);
Result<> check_saved_history(LoadedWorld& world, std::uint32_t index);
Result<> check_saved_character(LoadedWorld& world, std::uint32_t index);

} // namespace sinew
