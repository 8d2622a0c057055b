#pragma once

#include <sinew/world.hpp>

namespace sinew {

/// Copies of those of the real world's force generators that act on whatever is there, such as wind, water and blasts.
class BorrowedForces {
public:
    /// Makes the generators of `cosmetic` those of `real`, as they stand before a tick.
    Result<> follow(const WorldCore& real, World& cosmetic);

private:
    struct Copy {
        ForceId force{};
        std::uint64_t content = 0;
    };
    std::vector<Copy> copies_; ///< By the index of the real generator.
};

} // namespace sinew
