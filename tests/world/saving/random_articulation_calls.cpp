#include "random_calls.hpp"

#include <sinew/articulation.hpp>

#include <array>

namespace sinew::test {
namespace {

void drive_joints(World& world, Dice& dice) {
    ArticulationDesc articulation;
    articulation.actuators.push_back({dice.pick(world.joints()), dice.coin() ? JointAxis::Main : JointAxis::TurnZ,
                                      dice.coin() ? 0 : dice.between(1, 500), dice.coin() ? 0 : dice.between(1, 50),
                                      500});
    // The second call finds the motor that the first made.
    for (int call = 0; call < 2; ++call) {
        const std::array values{dice.between(0, 1), dice.between(-50, 50)};
        (void)drive_articulation(world, articulation, std::span(values).first(1), std::span(values).last(1));
    }
}

const bool has_articulations = add_random_calls({.name = "articulations", .weight = 4, .change = drive_joints});

} // namespace
} // namespace sinew::test
