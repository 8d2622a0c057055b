#pragma once

#include "simulation.hpp"

// The contacts of a step as the world hears of them.

namespace sinew::substep {

class ContactReports {
public:
    /// Adds those that the world needs to hear of, as they are before anything has pushed.
    void before_solving(const Simulation& simulation, std::span<Pair* const> touching, float dt,
                        std::vector<backend::FoundContact>& found);
    /// Gives those their impulses.
    void after_solving(const Simulation& simulation, std::vector<backend::FoundContact>& found) const;

private:
    struct Reported {
        Vec3 point; ///< From a's centre of mass.
        const Manifold* manifold;
        std::uint32_t b;
        std::uint32_t place; ///< In `found`.
    };

    std::vector<Reported> reported_;
};

backend::PairStatus pair_status(const Simulation& simulation, backend::BodyPair pair);

/// backend::ContactImpulses documents it.
std::optional<glm::vec3> contact_impulse(const Simulation& simulation, backend::BodyPair pair);

} // namespace sinew::substep
