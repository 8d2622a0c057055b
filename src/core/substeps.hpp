#pragma once

#include <sinew/backend.hpp>

// Lets the force generators know for how many integration steps their forces are held.

namespace sinew::backend {

/// A backend without it integrates once in each collision step.
class Substeps : public Extension {
public:
    static constexpr std::string_view ability = "substeps";

    /// Those that a free body takes in a collision step of that many seconds.
    [[nodiscard]] virtual int substeps_in(double seconds) const = 0;

protected:
    ~Substeps() = default;
};

} // namespace sinew::backend
