// Stands for a user's game: it writes the recording that apps/viewer/test/page.test.ts opens.

#include <sinew/sinew.hpp>

int main(int argc, char** argv) {
    using namespace sinew;
    if (argc != 2) return 2;
    auto world = World::create({.threads = 1, .physics = {.gravity = {0, 0, 0}}}).value();
    const auto add_box = [&](glm::vec3 position) {
        return world.create_body({.shape = Box{{0.5F, 0.5F, 0.5F}}, .position = position, .mass = 1}).value();
    };
    const auto run = [&](int ticks) {
        for (int tick = 0; tick < ticks; ++tick) world.step().value();
    };

    world.create_body({.shape = Sphere{0.3F}, .linear_velocity = {3, 0, 0}, .user_data = ~0ULL}).value();
    world
        .create_joint({.type = JointType::Hinge,
                       .a = the_world,
                       .b = add_box({-3, 0, 0}),
                       .placement = Anchor{.point = {-3, 1, 0}}})
        .value();
    world
        .create_force(
            {.generator = Spring{.a = add_box({0, 0, 3}), .b = the_world, .point_b = {0, 2, 3}, .stiffness = 10}})
        .value();

    world.start_recording().value();
    run(10);
    const Snapshot saved = world.snapshot().value();
    add_box({0, 3, 0});
    run(10);
    world.restore(saved).value();
    run(20);
    return world.stop_recording()->save(argv[1]) ? 0 : 1;
}
