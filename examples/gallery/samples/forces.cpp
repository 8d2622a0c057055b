#include "props.hpp"

namespace sinew::gallery::forces_sample {
namespace {

void build(Scene& /*scene*/, World& world) {
    add_ground(world);
    world.create_force(
        {.generator = Buoyancy{.level = 1.5F}, .volume = Volume{Box{{3, 1.5F, 3}}, {{-3.5F, 0.75F, 0}}}});
    world.create_body({.shape = Box{{1, 0.5F, 0.7F}}, .position = {-4, 3, 0}, .material = preset("Wood")});
    world.create_body({.shape = Sphere{0.3F}, .position = {-2.8F, 3, 0.5F}, .material = preset("Stone")});

    world.create_force({.generator = Vortex{.center = {3.5F, 0, 0}, .radius = 3, .swirl = 4, .pull = 14, .lift = 14},
                        .layers = {Layer::Debris},
                        .volume = Volume{Cylinder{3, 3}, {{3.5F, 1.5F, 0}}}});
    for (int i = 0; i < 20; ++i)
        world.create_body({.shape = Box{glm::vec3(0.2F)},
                           .position = glm::vec3(3 + 0.3 * (i % 4), 1 + 0.25 * i, 0.3),
                           .linear_damping = 1,
                           .layer = Layer::Debris});

    const BodyId weight = world.create_body({.shape = Sphere{0.3F}, .position = {0, 3, 0}, .mass = 10}).value();
    world.create_force({.generator = Spring{.a = the_world, .b = weight, .point_a = {0, 4, 0}, .rest_length = 1}});
}

} // namespace

const bool added = add({
    .name = "forces",
    .topic = Topic::RigidBodies,
    .hint =
        "Water, a whirlwind and a spring. Select a force among the objects to change it, or set off a blast with B.",
    .view = {{0, 1.5F, 0}, 13},
    .overlays = {.forces = true},
    .build = build,
});

} // namespace sinew::gallery::forces_sample
