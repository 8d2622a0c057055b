#include "random_calls.hpp"
#include "support.hpp"

namespace sinew::test {
namespace {

ForceDesc force_desc(World& world, Dice& dice) {
    const std::array<Generator, 9> fields{DirectionalField{dice.vector(2)},
                                          ConstantForce{dice.vector(200)},
                                          PointGravity{dice.place(), 1, 2},
                                          Drag{50, 5, 5},
                                          Wind{dice.vector(9), 3},
                                          Buoyancy{dice.between(0, 1)},
                                          Explosion{dice.place(), 2, 200, dice.between(0, 0.1F)},
                                          Vortex{dice.place(), {0, 1, 0}, 2, 3},
                                          CustomForce{"test", {dice.between(0, 90)}}};
    switch (dice.below(8)) {
    case 0:
        return {Spring{.a = dice.body_or_world(world), .b = dice.body(world), .rest_length = 1, .bungee = dice.coin()}};
    case 1:
        return {AngularSpring{.a = dice.body_or_world(world), .b = dice.body(world)}};
    case 2:
        return {.generator = fields[dice.below(9)], .bodies = std::vector{dice.body(world)}};
    case 3:
        return {.generator = fields[dice.below(9)]};
    default:
        return {.generator = fields[dice.below(9)], .volume = Volume{Box{glm::vec3(2)}, dice.pose()}};
    }
}

void change_forces(World& world, Dice& dice) {
    const ForceId force = dice.pick(world.forces());
    switch (dice.below(9)) {
    case 0:
    case 1:
        return (void)world.destroy_force(force);
    case 2:
        return (void)world.set_force(force, force_desc(world, dice));
    case 3:
        return (void)world.set_force_enabled(force, dice.coin());
    case 4:
        return (void)world.set_force_strength(force, dice.between(0, 2));
    case 5:
        return (void)world.set_environment(dice.below(3) == 0 ? static_cast<Environment>(dice.below(5))
                                                              : Environment::Earth);
    default:
        (void)world.create_force(force_desc(world, dice));
    }
}

void define_forces(World& world) {
    ok(world.define_force("test", [](const ForceInput& input) {
        return Wrench{.force = -input.parameters[0] * input.state.linear_velocity};
    }));
}

const bool has_forces =
    add_random_calls({.name = "forces", .weight = 10, .change = change_forces, .define = define_forces});

} // namespace
} // namespace sinew::test
