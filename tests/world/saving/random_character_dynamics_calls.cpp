#include "random_calls.hpp"

namespace sinew::test {
namespace {

void throw_characters(World& world, Dice& dice) {
    const CharacterId who = dice.pick(world.characters());
    switch (dice.below(6)) {
    case 0:
    case 1:
        return (void)world.add_character_impulse(who, dice.vector(200));
    case 2:
        return (void)world.set_character_velocity(who, dice.vector(3));
    case 3:
        return (void)world.set_character_up(who, dice.coin() ? glm::vec3(0, 1, 0) : dice.vector(1));
    case 4:
        return (void)world.set_walk_velocity(who, {0, 0, 0});
    default:
        (void)world.create_character(
            {.position = dice.place(), .up = glm::vec3(0, 1, 0) + dice.vector(0.3F), .feels_forces = true});
    }
}

const bool has_character_dynamics =
    add_random_calls({.name = "character dynamics", .weight = 4, .change = throw_characters});

} // namespace
} // namespace sinew::test
