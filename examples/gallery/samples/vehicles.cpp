#include "props.hpp"

namespace sinew::gallery::vehicles_sample {
namespace {

void build(Scene& /*scene*/, World& world) {
    add_ground(world);
    add_block(world, {5, 0.4F, 10}, {0, 0.8F, 25}, glm::angleAxis(-0.2F, x_axis));
    add_crates(world, {0, 0, 42}, 7);
    add_car(world, {0, 0.7F, 0});

    const BodyId bike =
        world.create_body({.shape = Box{{0.4F, 0.6F, 2}}, .position = {4, 0.8F, 0}, .mass = 240}).value();
    world.create_vehicle(bike, world.fit_vehicle(bike, VehicleLayout::Motorcycle).value());
    const BodyId tank = world.create_body({.shape = Box{{3, 1, 6}}, .position = {-5, 1.2F, 0}, .mass = 8000}).value();
    world.create_vehicle(tank, world.fit_vehicle(tank, VehicleLayout::Tracked).value());
}

} // namespace

const bool added = add({
    .name = "vehicles",
    .topic = Topic::Gameplay,
    .hint = "Drive with W, A, S and D, and pull the handbrake with E. Select the motorcycle or the tank to drive that.",
    .view = {{0, 1, 3}, 18},
    .build = build,
});

} // namespace sinew::gallery::vehicles_sample
