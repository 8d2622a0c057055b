#pragma once

#include "game.hpp"
#include "link.hpp"

#include <vector>

namespace arena {

/// Rollback netcode. It runs ahead on a guess of the other player's input, and goes back when a guess was wrong.
class Rollback {
public:
    /// Ticks that it may run ahead of what it has heard.
    static constexpr std::uint32_t most_guesses = 8;

    Rollback(Game& game, Link& link, std::size_t me) : game_(game), link_(link), me_(me), other_(1 - me) {}

    /// Sends and receives, and rolls back if need be. Call it on every frame.
    void exchange();
    [[nodiscard]] bool may_advance() const { return now() < confirmed() + most_guesses; }
    /// Runs one new tick.
    void advance(Input mine);

    [[nodiscard]] std::uint32_t now() const { return static_cast<std::uint32_t>(inputs_[me_].size()); }
    /// The ticks before this rest on no guess.
    [[nodiscard]] std::uint32_t confirmed() const { return static_cast<std::uint32_t>(inputs_[other_].size()); }
    [[nodiscard]] int count() const { return rollbacks_; }

private:
    void send();
    /// Returns the first tick that was guessed wrongly, or now().
    std::uint32_t receive();
    void catch_up();
    [[nodiscard]] Input input_of(std::size_t player, std::uint64_t tick) const;

    Game& game_;
    Link& link_;
    std::size_t me_;
    std::size_t other_;
    std::array<std::vector<Input>, 2> inputs_; ///< By player and tick.
    std::uint32_t acknowledged_ = 0;           ///< How many of ours the other peer has.
    sinew::SnapshotRing ring_{most_guesses};
    int rollbacks_ = 0;
};

} // namespace arena
