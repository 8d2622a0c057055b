#pragma once

#include <sinew/world.hpp>

#include <vector>

namespace sinew {

/// Triggers that ride on other bodies. A body is solid or a trigger as a whole, so these cannot be parts of it.
class CarriedTriggers {
public:
    /// Fixes the trigger to the carrier as the two stand now.
    Result<> add(World& world, BodyId trigger, BodyId carrier);
    /// Puts the triggers of carriers that have moved back in their places.
    Result<> follow(World& world);

    [[nodiscard]] bool empty() const { return riders_.empty(); }

private:
    struct Rider {
        BodyId trigger;
        BodyId carrier;
        Pose offset;       ///< In the carrier's frame.
        Pose carrier_pose; ///< When the trigger was last placed.
    };

    std::vector<Rider> riders_;
};

} // namespace sinew
