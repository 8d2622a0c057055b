// A program written against release 0.2: gravity zones.

#include <sinew/sinew.h>

#include <stdio.h>

int main(void) {
    sinew_world* world = sinew_world_create(NULL);
    sinew_shape* cube = sinew_shape_create_box((sinew_vec3){2, 2, 2});
    sinew_shape* reach = sinew_shape_create_box((sinew_vec3){10, 10, 10});
    sinew_force_desc desc;
    int failed = sinew_force_desc_init(&desc, sizeof desc, SINEW_FORCE_GRAVITY_ZONE);
    sinew_gravity_zone* zone = &desc.generator.gravity_zone;
    zone->type = SINEW_GRAVITY_SHAPED;
    zone->shape = cube;
    zone->acceleration = 8;
    zone->unit_distance = 1;
    zone->stop = true;
    desc.volume = reach;
    const sinew_force force = sinew_force_create(world, &desc);
    failed |= sinew_force_get_desc(world, force, &desc, sizeof desc);
    failed |= sinew_shape_get_volume(zone->shape) != 8 || sinew_shape_get_volume(desc.volume) != 1000;
    sinew_vec3 gravity = {0, 0, 0};
    failed |= sinew_world_get_gravity_at(world, (sinew_vec3){3, 0, 0}, SINEW_LAYER_DYNAMIC, &gravity);

    sinew_character_desc walker;
    sinew_character_desc_init(&walker, sizeof walker);
    walker.position = (sinew_vec3){3, 0, 0};
    walker.aligns_to_gravity = true;
    const sinew_character hero = sinew_character_create(world, &walker);
    failed |= sinew_update(world, 0.02) < 0;
    sinew_character_state state;
    failed |= sinew_character_get_state(world, hero, &state, sizeof state);
    sinew_world_destroy(world);
    sinew_shape_destroy(cube);
    sinew_shape_destroy(reach);
    if (!failed && gravity.x > -2.001F && gravity.x < -1.999F && state.up.x > 0.999F) return 0;
    fprintf(stderr, "the zone pulls wrongly; last error: %s\n", sinew_get_error()->message);
    return 1;
}
