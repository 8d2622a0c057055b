// A program written against release 0.2: conveyors, one-way bodies, impacts, rolling friction and the contact callback.

#include <sinew/sinew.h>
#include <stdio.h>

#define CHECK(condition)                                                                                               \
    if (!(condition)) {                                                                                                \
        fprintf(stderr, "line %d: %s\n", __LINE__, #condition);                                                        \
        return 1;                                                                                                      \
    }

static void deaden(const sinew_event* contact, sinew_contact_response* response, void* user) {
    if (contact->b == *(const sinew_body*)user) response->restitution = 0;
}

int main(void) {
    sinew_world* world = sinew_world_create(NULL);
    sinew_shape* plane = sinew_shape_create_plane((sinew_vec3){0, 1, 0}, 0);
    sinew_shape* box = sinew_shape_create_box((sinew_vec3){1, 0.2F, 1});
    sinew_body_desc desc;
    sinew_body_desc_init(&desc, sizeof desc);
    desc.shape = plane;
    desc.motion = SINEW_MOTION_STATIC;
    CHECK(sinew_material_set_rolling_friction(&desc.material, 0.05F) == 0);
    CHECK(sinew_material_set_spinning_friction(&desc.material, 0.01F) == 0);
    const sinew_body belt = sinew_body_create(world, &desc);
    sinew_body_desc_init(&desc, sizeof desc);
    desc.shape = box;
    desc.position.y = 2;
    sinew_body crate = sinew_body_create(world, &desc);

    const float threshold = 1;
    CHECK(sinew_body_set_surface_velocity(world, belt, (sinew_vec3){2, 0, 0}) == 0);
    CHECK(sinew_body_set_surface_angular_velocity(world, belt, (sinew_vec3){0, 0, 0}) == 0);
    CHECK(sinew_body_set_one_way(world, belt, (sinew_vec3){0, 1, 0}) == 0);
    CHECK(sinew_body_set_impact_threshold(world, crate, &threshold) == 0);
    CHECK(sinew_body_set_modify_contacts(world, crate, true) == 0);
    CHECK(sinew_world_set_contact_callback(world, deaden, &crate) == 0);

    // With its material's bounce, it would land a second time above the threshold.
    int impacts = 0;
    for (int tick = 0; tick < 120; ++tick) {
        sinew_event events[8];
        CHECK(sinew_step(world, 1.0 / 60) == 0);
        const int count = sinew_get_collisions(world, events, 8, sizeof events[0]);
        for (int i = 0; i < count && i < 8; ++i) impacts += events[i].type == SINEW_EVENT_IMPACT;
    }
    CHECK(impacts == 1);
    sinew_body_state state;
    CHECK(sinew_body_get_state(world, crate, &state, sizeof state) == 0);
    CHECK(state.linear_velocity.x > 1.99F && state.linear_velocity.x < 2.01F);

    float rolling = 0;
    float spinning = 0;
    CHECK(sinew_body_get_desc(world, belt, &desc, sizeof desc) == 0);
    CHECK(sinew_material_get_rolling_friction(&desc.material, &rolling) == 0 && rolling == 0.05F);
    CHECK(sinew_material_get_spinning_friction(&desc.material, &spinning) == 0 && spinning == 0.01F);
    CHECK(desc.one_way.y == 1 && desc.surface_velocity.x == 2 && !desc.has_impact_threshold);

    sinew_shape_destroy(box);
    sinew_shape_destroy(plane);
    return sinew_world_destroy(world);
}
