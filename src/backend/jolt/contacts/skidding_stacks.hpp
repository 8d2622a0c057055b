#pragma once

#include "saving/byte_stream.hpp"
#include "stepping/solver.hpp"

// A remedy for the warm start that Jolt loses when a contact slides fast.

namespace sinew::jolt {

/// Gives small stacks more iterations while they skid. Jolt cannot carry a contact's impulses over to the next step
/// once it slides by 1 cm in a step, and starting from nothing, a loaded contact ends up short of friction.
class SkiddingStacks {
public:
    /// Chooses the stacks for the next step, from the contacts that skidded in this one.
    void after_step(Solver& solver);
    void save(const BodyTable& bodies, ByteStream& stream) const;
    /// Returns false if the bytes name a body that is not there.
    bool restore(BodyTable& bodies, ByteStream& stream);

private:
    /// Gives every member the world's count again.
    void disband(BodyTable& bodies);

    struct Island {
        std::uint32_t size = 0;
        std::uint32_t skidder = BodyRecord::no_skidder;
    };

    std::vector<std::uint32_t> members_; ///< The bodies whose `skidder` is set, in any order.
    std::vector<Island> islands_;        ///< Kept between steps only for its memory.
};

} // namespace sinew::jolt
