#pragma once

#include "gallery.hpp"
#include "models.hpp"

#include <glm/gtc/quaternion.hpp>

#include <cmath>

// What many samples need, and none is about.

namespace sinew::gallery {

inline constexpr glm::vec3 x_axis{1, 0, 0};
inline constexpr glm::vec3 y_axis{0, 1, 0};
inline constexpr glm::vec3 z_axis{0, 0, 1};

/// One of docs/materials.md, such as "Wood".
MaterialRef preset(std::string_view name);

BodyId add_ground(World& world);
/// A static box.
BodyId add_block(World& world, glm::vec3 size, glm::vec3 position, glm::quat rotation = no_rotation);
/// Six stairs of 0.16 m that rise along +Z from there, to a landing.
void add_stairs(World& world, glm::vec3 foot);
/// Wooden crates of 0.5 m, `rows` high and as many wide along X, narrowing towards the top.
void add_crates(World& world, glm::vec3 foot, int rows);
/// A car of 1,400 kg that faces +Z.
VehicleId add_car(World& world, glm::vec3 position, std::uint32_t game_id = 0);

/// The simulated time in seconds, as the samples' formulas take it.
float seconds(const World& world);
/// True once in each `period` ticks, `phase` ticks into it.
bool every(const World& world, std::uint64_t period, std::uint64_t phase = 0);

} // namespace sinew::gallery
