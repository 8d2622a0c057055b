// A program written against release 0.2: the substep backend, and contact impulses.

#include <sinew/sinew.h>

int main(void) {
    sinew_world_desc settings;
    sinew_world_desc_init(&settings, sizeof settings);
    settings.backend = "substep";
    sinew_world* world = sinew_world_create(&settings);
    sinew_shape* box = sinew_shape_create_box((sinew_vec3){1, 1, 1});
    sinew_body_desc desc;
    sinew_body_desc_init(&desc, sizeof desc);
    desc.shape = box;
    desc.position.y = 1;
    const sinew_body crate = sinew_body_create(world, &desc);
    desc.position.y = 0;
    desc.motion = SINEW_MOTION_STATIC;
    const sinew_body plinth = sinew_body_create(world, &desc);
    for (int tick = 0; tick < 20; ++tick) sinew_step(world, 1.0 / 60);

    sinew_vec3 impulse;
    if (sinew_body_get_contact_impulse(world, crate, plinth, &impulse) != 0) return 1;
    // A tonne weighs 163.5 N s in a tick.
    if (impulse.y < 163 || impulse.y > 164) return 2;
    sinew_shape_destroy(box);
    return sinew_world_destroy(world);
}
