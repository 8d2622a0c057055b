#pragma once

#include <sinew/body.hpp>
#include <sinew/settings.hpp>

#include <string_view>

// Checks a BodyDesc, and fills in its defaults, before any backend sees it.

namespace sinew {

Result<> check_layer(Layer layer);
Result<> check_layers(LayerMask mask);
Result<> check_body(const BodyDesc& body);
/// Refuses what the solver would otherwise clamp without a word.
Result<> check_velocities(MotionType motion, glm::vec3 linear, glm::vec3 angular, const PhysicsSettings& settings);

/// The chosen layer, or else the one that such a body has by default.
Layer resolve_layer(std::optional<Layer> chosen, MotionType motion, bool trigger);
/// With its rotation normalised and its layer chosen. A disabled body becomes a static one with no shape, so that no
/// backend needs to know of disabling.
BodyDesc for_backend(BodyDesc desc);
std::string_view motion_name(MotionType motion);

} // namespace sinew
