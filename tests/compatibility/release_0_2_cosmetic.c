// A program written against release 0.2: cosmetic bodies.

#include <sinew/sinew.h>
#include <stdio.h>

#define REQUIRE(condition)                                                                                             \
    if (!(condition)) return fprintf(stderr, "line %d: %s\n", __LINE__, #condition), 1

static int is_near(float got, float wanted) {
    return got > wanted - 1e-4F && got < wanted + 1e-4F;
}

int main(void) {
    sinew_world* world = sinew_world_create(NULL);
    sinew_shape* ball = sinew_shape_create_sphere(0.1F);
    sinew_snapshot* start = sinew_snapshot_create(world);
    sinew_body_desc desc;
    sinew_body_desc_init(&desc, sizeof desc);
    desc.shape = ball;
    desc.mass = 2;
    desc.has_mass = true;
    const sinew_cosmetic_body chip = sinew_cosmetic_body_create(world, &desc);
    const sinew_vec3 behind = {-0.1F, 0, 0};
    REQUIRE(sinew_cosmetic_body_add_impulse(world, chip, (sinew_vec3){6, 0, 0}, NULL) == 0);
    REQUIRE(sinew_cosmetic_body_add_impulse(world, chip, (sinew_vec3){6, 0, 0}, &behind) == 0);
    sinew_step(world, 1.0 / 60);
    sinew_world_restore(world, start);
    sinew_step(world, 1.0 / 60);
    REQUIRE(sinew_world_is_resimulating(world) == 1);

    sinew_body_state state;
    sinew_pose drawn;
    sinew_cosmetic_body listed;
    REQUIRE(sinew_cosmetic_body_get_state(world, chip, &state, sizeof state) == 0);
    REQUIRE(is_near(state.linear_velocity.x, 6));
    REQUIRE(sinew_cosmetic_body_get_interpolated_pose(world, chip, &drawn) == 0 && is_near(drawn.position.x, 0.1F));
    REQUIRE(sinew_world_get_interpolated_cosmetic_poses(world, &drawn, 1) == 1 && is_near(drawn.position.x, 0.1F));
    REQUIRE(sinew_cosmetic_body_get_desc(world, chip, &desc, sizeof desc) == 0 && is_near(desc.position.x, 0.1F));
    REQUIRE(sinew_world_get_cosmetic_bodies(world, &listed, 1) == 1 && listed == chip);
    REQUIRE(sinew_body_destroy(world, chip) < 0);
    REQUIRE(sinew_cosmetic_body_destroy(world, chip) == 0 && sinew_cosmetic_body_exists(world, chip) == 0);

    sinew_snapshot_destroy(start);
    sinew_shape_destroy(ball);
    sinew_world_destroy(world);
    return 0;
}
