#pragma once

#include <sinew/error.hpp>
#include <sinew/pose.hpp>

#include <cstdint>

// What the rest of the world tells its cloths. Each does nothing in a world that has none.

namespace sinew {

struct WorldCore;
struct WorldState;

/// Before the force generators run, as that uses explosions up.
void note_cloth_forces(WorldCore& core, double dt);
/// Once the bodies, and a scene's bones, are where the tick leaves them.
Result<> run_cloths(WorldCore& core, double dt);

/// For a body that has just appeared where it is, or is about to leave or change.
void wake_cloths_near(WorldCore& core, std::uint32_t body);
/// Those that the generator acts on.
void wake_cloths_under(WorldCore& core, std::uint32_t force);
void wake_all_cloths(WorldCore& core);

Result<> check_cloth_shift(const WorldState& state, glm::vec3 offset);
void shift_cloths(WorldCore& core, glm::vec3 offset);

} // namespace sinew
