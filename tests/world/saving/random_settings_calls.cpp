#include "random_calls.hpp"

namespace sinew::test {
namespace {

void change_settings(World& world, Dice& dice) {
    switch (dice.below(5)) {
    case 0:
        return (void)world.set_clock_settings({.fixed_dt = 1.0 / (45 + 15 * dice.below(3))});
    case 1:
        return world.set_event_settings({.persist = dice.below(4) == 0});
    case 2:
        return (void)Profiles().reset(world);
    case 3:
        return (void)world.set_physics_settings({.velocity_iterations = 6 + dice.below(6),
                                                 .contact_margin = dice.between(0.01F, 0.02F),
                                                 .sleep_speed = 0.2F,
                                                 .sleep_delay = 0.1F});
    default:
        const std::array pair{dice.layer(), dice.layer()};
        (void)world.set_layers_collide(pair[0], pair[1], dice.below(3) > 0);
    }
}

const bool has_settings = add_random_calls({.name = "settings", .weight = 3, .change = change_settings});

} // namespace
} // namespace sinew::test
