#include "props.hpp"

namespace sinew::gallery::contacts_sample {
namespace {

void build(Scene& /*scene*/, World& world) {
    add_ground(world);
    world.set_surface_velocity(add_block(world, {1.2F, 0.3F, 6}, {-3, 0.6F, 0}), {0, 0, 1});
    for (int i = 0; i < 4; ++i)
        world.create_body({.shape = Box{glm::vec3(0.5F)}, .position = glm::vec3(-3, 1.1, i - 2.6)});

    world.set_one_way(add_block(world, {2, 0.1F, 2}, {0, 2, 0}), y_axis);
    world.create_body({.shape = Sphere{0.3F}, .position = {0, 0.3F, 0}, .linear_velocity = {0, 8, 0}});

    world.set_modify_contacts(add_block(world, {2, 0.3F, 2}, {3, 0.15F, 0}), true);
    world.set_contact_callback([](const Event&, ContactResponse& response) { response.restitution = 1; });
    world.create_body({.shape = Sphere{0.3F}, .position = {3, 3, 0}, .material = preset("Mud")});
}

} // namespace

const bool added = add({
    .name = "contacts",
    .topic = Topic::Gameplay,
    .hint = "A conveyor, a shelf that is solid only from above, and a trampoline that a contact callback makes.",
    .view = {{0, 1.5F, 0}, 12},
    .build = build,
});

} // namespace sinew::gallery::contacts_sample
