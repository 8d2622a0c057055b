// A program written against release 0.2: the allocator, what a shot hits in the past, and blasts.

#include <sinew/sinew.h>

#include <stdio.h>
#include <stdlib.h>

#define CHECK(condition)                                                                                               \
    if (!(condition)) {                                                                                                \
        printf("line %d: %s\n", __LINE__, sinew_get_error()->message);                                                 \
        return 1;                                                                                                      \
    }

static _Atomic long allocations = 0;

static void* allocate(size_t bytes, size_t alignment, void* user) {
    ++*(_Atomic long*)user;
    return aligned_alloc(alignment, (bytes + alignment - 1) / alignment * alignment);
}

static void release(void* block, void* user) {
    (void)user;
    free(block);
}

static bool is_near(float got, float wanted) {
    return got > wanted - 1e-2F && got < wanted + 1e-2F;
}

int main(void) {
    CHECK(sinew_set_allocator(allocate, release, (void*)&allocations) == 0);
    sinew_world* world = sinew_world_create(NULL);
    CHECK(allocations > 0);
    CHECK(sinew_set_allocator(allocate, release, NULL) == -1);

    sinew_shape* box = sinew_shape_create_box((sinew_vec3){1, 1, 1});
    sinew_compound_child children[2];
    for (int i = 0; i < 2; ++i) {
        sinew_compound_child_init(&children[i], sizeof children[i]);
        children[i].shape = box;
        children[i].position.y = (float)i;
    }
    sinew_shape* figure = sinew_shape_create_compound(children, 2);
    sinew_body_desc desc;
    sinew_body_desc_init(&desc, sizeof desc);
    desc.shape = figure;
    desc.gravity_factor = 0;
    desc.linear_velocity.x = 60;
    const sinew_body body = sinew_body_create(world, &desc);
    CHECK(sinew_body_set_history_ticks(world, body, 8) == 0);
    CHECK(sinew_body_get_history_ticks(world, body) == 8);
    for (int tick = 0; tick < 5; ++tick) sinew_step(world, 1.0 / 60);

    sinew_pose was;
    CHECK(sinew_body_get_past_pose(world, body, 7, &was) == 0);
    CHECK(sinew_body_get_past_pose(world, body, 2.5F, &was) == 1 && is_near(was.position.x, 2.5F));
    sinew_query_filter then;
    sinew_query_filter_init(&then, sizeof then);
    then.ticks_ago = 2.5F;
    sinew_hit hit;
    const sinew_ray shot = {{2.5F, 9, 0}, {0, -1, 0}, 20};
    CHECK(sinew_cast_ray_all(world, shot, &then, &hit, 1, sizeof hit) == 1);
    CHECK(hit.has_child && hit.child == 1 && !hit.has_triangle);
    sinew_vec3 velocity;
    CHECK(sinew_body_get_point_velocity(world, body, hit.position, &velocity) == 0 && is_near(velocity.x, 60));

    // More results than the library first makes room for.
    desc.shape = box;
    desc.position.z = 50;
    desc.linear_velocity.x = 0;
    sinew_body last = 0;
    for (int i = 0; i < 100; ++i) last = sinew_body_create(world, &desc);
    sinew_body found[128];
    CHECK(sinew_overlap_point(world, desc.position, NULL, found, 128) == 100 && found[99] == last);
    CHECK(sinew_overlap_point(world, desc.position, NULL, NULL, 0) == 100);

    sinew_force_desc blast;
    sinew_force_desc_init(&blast, sizeof blast, SINEW_FORCE_EXPLOSION);
    blast.generator.explosion.impulse_per_area = 50;
    blast.generator.explosion.shielded_by = 1U << SINEW_LAYER_STATIC;
    CHECK(sinew_force_create(world, &blast) != 0);

    sinew_shape_destroy(figure);
    sinew_shape_destroy(box);
    return sinew_world_destroy(world);
}
