#pragma once

#include "checks.hpp"

#include <sinew/event.hpp>

#include <limits>

// The ranges of what a contact callback may ask of the solver.

namespace sinew {

inline Result<> check_response(const ContactResponse& response) {
    // Two bodies' own surface velocities, at a far corner, can add up to more than either may be given.
    constexpr float fastest_surface = 1e17F;
    SINEW_TRY(check_range("static_friction", response.static_friction, 0, std::numeric_limits<float>::max()));
    SINEW_TRY(check_range("dynamic_friction", response.dynamic_friction, 0, std::numeric_limits<float>::max()));
    SINEW_TRY(check_range("restitution", response.restitution, 0, 1));
    SINEW_TRY(check_vector("surface_velocity", response.surface_velocity, fastest_surface));
    SINEW_TRY(check_vector("surface_angular_velocity", response.surface_angular_velocity, largest_length));
    SINEW_TRY(check_range("inverse_mass_scale_a", response.inverse_mass_scale_a, 0, 1e6));
    return check_range("inverse_mass_scale_b", response.inverse_mass_scale_b, 0, 1e6);
}

} // namespace sinew
