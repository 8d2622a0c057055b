// A program written against release 0.2: characters with momentum and any up.

#include <sinew/sinew.h>

#include <stdio.h>

int main(void) {
    sinew_world* world = sinew_world_create(NULL);
    sinew_character_desc desc;
    sinew_character_desc_init(&desc, sizeof desc);
    desc.mass = 50;
    desc.gravity_factor = 0;
    desc.up = (sinew_vec3){1, 0, 0};
    desc.feels_forces = true;
    const sinew_character hero = sinew_character_create(world, &desc);
    int failed = sinew_character_set_up(world, hero, (sinew_vec3){0, 0, 2});
    failed |= sinew_character_set_velocity(world, hero, (sinew_vec3){1, 0, 0});
    failed |= sinew_character_add_impulse(world, hero, (sinew_vec3){100, 0, 0});
    failed |= sinew_update(world, 0.02) < 0;
    sinew_character_state state;
    failed |= sinew_character_get_state(world, hero, &state, sizeof state);
    sinew_world_destroy(world);
    if (!failed && state.velocity.x > 2.99F && state.velocity.x < 3.01F && state.up.z == 1) return 0;
    fprintf(stderr, "the character moves wrongly; last error: %s\n", sinew_get_error()->message);
    return 1;
}
