#include "random_calls.hpp"

namespace sinew::test {
namespace {

ForceDesc gravity_zone(World& world, Dice& dice) {
    GravityZone zone{.type = static_cast<GravityType>(dice.below(6)),
                     .acceleration = dice.between(-3, 12),
                     .center = dice.place(),
                     .rotation = dice.pose().rotation,
                     .unit_distance = dice.coin() ? 0 : 0.5F,
                     .priority = dice.below(3),
                     .replace = dice.coin(),
                     .stop = dice.coin()};
    if (zone.type == GravityType::Line) zone.points = {dice.vector(1), dice.vector(1), dice.vector(1)};
    if (zone.type == GravityType::Shaped) zone.shape = dice.shape();
    if (dice.coin()) zone.carrier = dice.body(world);
    if (dice.below(4) == 0) return {.generator = zone};
    return {.generator = zone, .volume = Volume{Sphere{2}, dice.pose()}};
}

/// The calls of the forces destroy and switch them.
void change_gravity(World& world, Dice& dice) {
    switch (dice.below(5)) {
    case 0:
        return (void)world.create_character({.position = dice.place(), .aligns_to_gravity = true});
    case 1: {
        const ForceId force = dice.pick(world.forces());
        return (void)world.set_force(force, gravity_zone(world, dice));
    }
    default:
        (void)world.create_force(gravity_zone(world, dice));
    }
}

void ask_gravity(const World& world, Dice& dice, std::ostream& answer) {
    const glm::vec3 gravity = world.gravity_at(dice.place()).value();
    answer << gravity.x << ' ' << gravity.y << ' ' << gravity.z;
}

const bool has_gravity =
    add_random_calls({.name = "gravity", .weight = 4, .change = change_gravity, .ask = ask_gravity});

} // namespace
} // namespace sinew::test
