#pragma once

#include "encoding/record.hpp"

namespace sinew {

/// A value from 0 to 1 that eases to its goal along the smoothstep curve, 3x^2 - 2x^3.
struct Ramp {
    float from = 0;
    float to = 0;
    float seconds = 0;
    float left = 0;

    [[nodiscard]] float value() const {
        if (!(left > 0)) return to;
        const float x = left / seconds;
        return to + (from - to) * x * x * (3 - 2 * x);
    }
    static Ramp over(float seconds, float from, float to) { return {from, to, seconds, from == to ? 0 : seconds}; }
    [[nodiscard]] bool rests_at(float goal) const { return to == goal && left == 0; }

    /// Asking again for the same goal, as a game may on every frame, does not start the blend again.
    void head_for(float goal, float blend) {
        if (goal != to || blend == 0) *this = over(blend, value(), goal);
    }
    /// Returns whether it moved.
    bool advance(double dt) {
        if (!(left > 0)) return false;
        // The margin ends a blend of whole ticks on its last tick, whatever the rounding.
        left = left > dt * 1.001 ? static_cast<float>(left - dt) : 0;
        return true;
    }
};

template <>
struct Record<Ramp> {
    static constexpr std::string_view name = "Ramp";
    static constexpr std::uint32_t always_hashed = 4;
    static void fields(auto&& visit) {
        visit(1, "from", &Ramp::from);
        visit(2, "to", &Ramp::to);
        visit(3, "seconds", &Ramp::seconds);
        visit(4, "left", &Ramp::left);
    }
};

} // namespace sinew
