#pragma once

#include "session/timeline.hpp"

// What the user can do to a scene at a stroke. `size` is in metres, and suits the things to the scene that is in view.

namespace sinew::play {

enum class Prop : std::uint8_t { Box, Ball, Capsule, Cylinder, Crates, Character, Car };

/// Fires a ball along the ray. One that is aimed at a figure that is not limp hits it instead, which it reacts to.
Edit shoot(const Scene& scene, const Ray& aim, float size);
/// Sets off an explosion that throws a crate at about 8 m/s.
Edit blast(glm::vec3 place, float size);
/// Lets it fall on that place.
Edit drop(Prop prop, glm::vec3 place, float size);
/// Destroys a body, or the character that it stands for.
Edit remove(BodyId body);
/// Makes the figure of that body go limp, or get up if it is down. For any other body, all figures do.
Edit toggle_limp(const Scene& scene, BodyId selected);

/// kg of the body, or of the whole figure that it is a part of.
float mass_to_move(const Scene& scene, BodyId body);

} // namespace sinew::play
