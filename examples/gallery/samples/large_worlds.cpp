#include "props.hpp"

namespace sinew::gallery::large_worlds_sample {
namespace {

void build(Scene& /*scene*/, World& world) {
    add_ground(world);
    world.set_vehicle_input(add_car(world, {0, 0.7F, 0}, 1), {.throttle = 0.6F});
    for (int i = 0; i < 100; ++i) add_block(world, {0.3F, 3, 0.3F}, glm::vec3(i % 2 == 0 ? 4 : -4, 1.5, 20 * i));
}

void after_tick(Scene& scene, World& world) {
    const Result<Pose> car = world.pose(world.find_body(1));
    if (car && std::abs(car->position.z) > 100) scene.shift_origin({0, 0, std::copysign(100.0F, car->position.z)});
}

} // namespace

const bool added = add({
    .name = "large-worlds",
    .topic = Topic::Gameplay,
    .hint = "The origin moves up each 100 m, so the car never gets far from it. Watch its position.",
    .view = {{0, 1, 0}, 14, true},
    .build = build,
    .after_tick = after_tick,
});

} // namespace sinew::gallery::large_worlds_sample
