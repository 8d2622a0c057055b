#include <cstdio>
#include <sinew/sinew.hpp>

// A crate drops into a river, and drifts until its mooring line holds it.
int main() {
    using namespace sinew;
    auto world = World::create().value();
    const BodyDesc wooden{.shape = Box{{2, 1, 2}}, .position = {0, 2, 0}, .material = Material{.density = 600}};
    const BodyId crate = world.create_body(wooden).value();

    const ForceId river = world.create_force({.generator = Buoyancy{.current = {0.5F, 0, 0}}}).value();
    const Spring line{.a = the_world, .b = crate, .rest_length = 5, .stiffness = 2000, .bungee = true};
    world.create_force({.generator = line}).value();

    world.set_force_inspection(true);
    for (int tick = 0; tick < 3600 && !world.body_state(crate)->asleep; ++tick) world.step();

    const glm::vec3 at = world.pose(crate)->position;
    std::printf("The crate floats %.0f%% under, %.1f m downstream\n", (0.5 - at.y) * 100, at.x);
    const auto applied = world.applied_forces(crate).value();
    for (const auto& [generator, wrench] : applied) {
        std::printf("The %s gives (%.0f, %.0f) N\n", generator == river ? "river" : "line", wrench.force.x,
                    wrench.force.y);
    }
}
