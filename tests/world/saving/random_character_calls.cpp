#include "random_calls.hpp"

namespace sinew::test {
namespace {

void change_characters(World& world, Dice& dice) {
    const CharacterId who = dice.pick(world.characters());
    switch (dice.below(11)) {
    case 0:
        return (void)world.destroy_character(who);
    case 1:
        return (void)world.set_character(who, {.position = dice.place(), .radius = dice.between(0.2F, 0.4F)});
    case 2:
        return (void)world.set_facing(who, dice.between(-3, 3));
    case 3:
        return (void)world.jump(who, 3);
    case 4:
        return (void)world.launch(who, dice.vector(3));
    case 5:
        return (void)world.set_crouching(who, dice.coin());
    case 6:
        return (void)world.teleport(who, dice.place());
    case 7:
    case 8:
        return (void)world.set_walk_velocity(who, {dice.between(-2, 2), 0, dice.between(-2, 2)});
    default:
        (void)world.create_character({.position = dice.place(), .material = dice.material()});
    }
}

const bool has_characters = add_random_calls({.name = "characters", .weight = 12, .change = change_characters});

} // namespace
} // namespace sinew::test
