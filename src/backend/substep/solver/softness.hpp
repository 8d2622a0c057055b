#pragma once

#include <algorithm>

// Contacts and joints are stiff, damped springs, stepped implicitly (Catto, "Soft Constraints", 2011). Their stiffness
// is as high as one pass in each substep can keep stable, so it rises with the square of the number of substeps.
//
// Their force follows their error with a lag that is the same in seconds for any substep. So a change in the number of
// substeps never jolts an island, and the slow bounce of a heavy load on light bodies is damped, which a lag of a few
// substeps would leave ringing.

namespace sinew::substep {

inline constexpr float usual_substep = 1.0F / 240;

struct Softness {
    float recovery; ///< The share of an error that it means to close in a substep.
    float leak;     ///< The share of its impulse that it gives up in a pass.
    float give; ///< leak / (1 - leak). Times the speed that its impulse would cause, it is the speed that it yields at.
};

struct Stiffness {
    /// m or rad by which it gives way under a load in m/s^2 or rad/s^2.
    [[nodiscard]] constexpr float deflection(float load) const { return load * h * h / squared_phase; }
    [[nodiscard]] constexpr Softness softness() const {
        const float ratio = std::min(h, usual_substep) / lag;
        return {squared_phase * ratio, ratio / (1 + ratio), ratio};
    }

    float h;             ///< s, the substep.
    float squared_phase; ///< (w h)^2, for its angular frequency w.
    float lag;           ///< s.
};

/// With only one body to move, a contact can be stiffer.
constexpr Stiffness contact_stiffness(float h, bool both_move) {
    return both_move ? Stiffness{h, 0.617F, 0.068F} : Stiffness{h, 2.47F, 0.141F};
}

/// Short substeps mean a heavy load. Some stiffness is then traded for damping, or a rope would bounce like a bungee.
constexpr Stiffness joint_stiffness(float h) {
    const float share = std::min(h / usual_substep, 1.0F);
    return {h, 1 + 1.47F * share, 0.015F + 0.0215F * share};
}

/// The passes of a substep over its constraints. `Push` closes errors, and after the bodies have moved `Relax` takes
/// the speed of that away again.
enum class Pass : unsigned char { WarmStart, Push, Relax };

} // namespace sinew::substep
