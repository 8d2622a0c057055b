#pragma once

#include "solver.hpp"

namespace sinew::jolt {

/// Gives small stacks more iterations while they skid. Jolt cannot carry a contact's impulses over to the next step
/// once it slides by 1 cm in a step, and starting from nothing, a loaded contact ends up short of friction.
class SkiddingStacks {
public:
    void after_step(Solver& solver);

private:
    std::vector<std::uint32_t> helped_;       ///< The bodies that have more iterations in the next step, in any order.
    std::vector<std::uint32_t> island_sizes_; ///< Kept between steps only for its memory.
};

} // namespace sinew::jolt
