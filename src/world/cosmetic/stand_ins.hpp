#pragma once

#include "surroundings.hpp"

#include <sinew/world.hpp>

namespace sinew {

/// The static and kinematic twins of the real bodies that cosmetic ones may meet. They share the real ones' shapes.
/// Each tick compares them with the real world, so no way of changing that, a restore included, has to tell them.
class StandIns {
public:
    /// After a real tick: sets `cosmetic` up to repeat what that tick did near the bodies marked in `is_cosmetic`.
    Result<> follow(const WorldCore& real, World& cosmetic, const std::vector<bool>& is_cosmetic, double dt);

private:
    Result<> drop_all_but(std::span<const std::uint32_t> wanted, World& cosmetic);
    Result<> add_missing(std::span<const std::uint32_t> wanted, const WorldCore& real, World& cosmetic);

    struct StandIn {
        std::uint32_t real; ///< An index. Whichever body has it now is the one that is followed.
        BodyId body;
    };
    std::vector<StandIn> all_;
    Surroundings surroundings_;
};

} // namespace sinew
