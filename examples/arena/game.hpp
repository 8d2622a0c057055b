#pragma once

#include <sinew/sinew.hpp>

#include <array>
#include <cstdint>
#include <functional>

namespace arena {

struct Input {
    std::int8_t run = 0; ///< Stands, jogs or sprints: 0 to 2.
    std::uint8_t fire = 0;

    friend bool operator==(Input, Input) = default;
};

/// The level has the game ids from this one up.
inline constexpr std::uint32_t first_level_id = 40;
inline constexpr std::uint32_t max_game_id = 64;

/// Two players run down a road and shoot at each other, across a conveyor with crates. All of the game's state is in
/// its world, so that rolling back the one rolls back the other.
class Game {
public:
    /// `on_hit` hears of each hit once, however often its tick is run.
    Game(std::size_t me, std::function<void(sinew::World&, glm::vec3 point)> on_hit);

    void tick(const std::array<Input, 2>& inputs);

    [[nodiscard]] sinew::World& world() { return world_; }
    [[nodiscard]] int hits_on(std::size_t player) const;

private:
    void add_player(std::size_t player);
    void control(std::size_t player, Input input);
    void land(sinew::BodyId shot, sinew::BodyId target, glm::vec3 point);

    sinew::World world_;
    std::function<void(sinew::World&, glm::vec3)> on_hit_;
};

} // namespace arena
