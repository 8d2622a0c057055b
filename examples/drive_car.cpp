#include <cstdio>
#include <sinew/sinew.hpp>

int main() {
    auto world = sinew::World::create().value();
    world.create_body({.shape = sinew::Plane{}, .motion = sinew::MotionType::Static});
    const auto body =
        world.create_body({.shape = sinew::Box{{1.8F, 0.6F, 4.2F}}, .position = {0, 0.7F, 0}, .mass = 1400});
    const auto car = world.create_vehicle(*body, world.fit_vehicle(*body).value()).value();
    world.set_vehicle_input(car, {.throttle = 1});
    while (world.vehicle_state(car)->speed < 100 / 3.6 && world.time() < 60) world.step();
    std::printf("The car reaches 100 km/h in %.1f s, in gear %d\n", world.time(), world.vehicle_state(car)->gear);
}
