#include "random_calls.hpp"

namespace sinew::test {
namespace {

void create_with_game_id(World& world, Dice& dice) {
    const auto id = static_cast<std::uint32_t>(2 + dice.below(random_game_ids - 1));
    switch (dice.below(6)) {
    case 0:
        return (void)world.create_character({.position = dice.place(), .game_id = id});
    case 1:
        return (void)world.create_joint({.a = dice.body_or_world(world), .b = dice.body(world), .game_id = id});
    case 2:
        return (void)world.create_force({.generator = Wind{.velocity = dice.vector(3)}, .game_id = id});
    default:
        // A successor in the same place is the one that could inherit contacts.
        if (const Result<BodyDesc> old = world.body_desc(world.find_body(id))) {
            if (world.destroy_body(world.find_body(id))) (void)world.create_body(*old);
        } else {
            (void)world.create_body(
                {.shape = dice.shape(), .position = dice.place(), .enabled = dice.below(4) != 0, .game_id = id});
        }
    }
}

void correct(World& world, Dice& dice) {
    const float smoothing = dice.coin() ? 0.1F : 0;
    if (dice.below(3) == 0) {
        const CharacterId who = dice.pick(world.characters());
        CharacterMotionState state;
        if (!world.character_motion_states({&who, 1}, {&state, 1})) return;
        state.pose.position += dice.vector(0.2F);
        state.crouching = dice.coin();
        state.coasting = dice.coin();
        return (void)world.set_character_motion_states({&who, 1}, {&state, 1}, smoothing);
    }
    const std::array bodies{dice.body(world), dice.body(world)};
    std::array<BodyState, 2> states{};
    if (!world.body_states(bodies, states)) return;
    states[0].pose.position += dice.vector(0.2F);
    if (dice.coin()) states[1] = {.pose = dice.pose(), .asleep = dice.coin()};
    (void)world.set_body_states(bodies, states, smoothing);
}

const bool has_game_ids = add_random_calls({.name = "game ids", .weight = 6, .change = create_with_game_id});
const bool has_corrections = add_random_calls({.name = "corrections", .weight = 5, .change = correct});

} // namespace
} // namespace sinew::test
