#pragma once

#include "anatomy.hpp"

// Notices a figure that no living thing is like, which mostly means that its file is not in metres.

namespace sinew::fitting {

/// A warning, or nothing. `mass` is in kg and `volume` in m^3. Whoever gives a mass knows the figure's size, so then
/// only its density is judged.
std::optional<std::string> doubt_about(const Anatomy& anatomy, double mass, double volume, bool is_mass_given);

} // namespace sinew::fitting
