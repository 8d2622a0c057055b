#include <cstdio>
#include <sinew/sinew.hpp>

int main() {
    auto world = sinew::World::create().value();
    world.create_body({.shape = sinew::Plane{}, .motion = sinew::MotionType::Static});
    const auto ball = world.create_body({.shape = sinew::Sphere{0.5F}, .position = {0, 5, 0}}).value();
    for (int frame = 0; frame < 180; ++frame) world.update(1.0 / 60);
    std::printf("The ball rests at %.1f m\n", world.pose(ball)->position.y);
}
