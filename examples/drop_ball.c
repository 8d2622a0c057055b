#include <sinew/sinew.h>
#include <stdio.h>

int main(void) {
    sinew_world* world = sinew_world_create(NULL);
    sinew_shape* plane = sinew_shape_create_plane((sinew_vec3){0, 1, 0}, 0);
    sinew_shape* sphere = sinew_shape_create_sphere(0.5F);

    sinew_body_desc desc;
    sinew_body_desc_init(&desc, sizeof desc);
    desc.shape = plane;
    desc.motion = SINEW_MOTION_STATIC;
    sinew_body_create(world, &desc);
    desc.shape = sphere;
    desc.motion = SINEW_MOTION_DYNAMIC;
    desc.position.y = 5;
    sinew_pose drawn;
    sinew_bind_transform(world, sinew_body_create(world, &desc), &drawn);

    for (int frame = 0; frame < 180; ++frame) {
        if (sinew_update(world, 1.0 / 60) < 0) {
            fprintf(stderr, "%s: %s\n", sinew_get_error()->operation, sinew_get_error()->message);
            return 1;
        }
        sinew_event hits[8];
        if (sinew_get_collisions(world, hits, 8, sizeof hits[0]) > 0 && hits[0].type == SINEW_EVENT_CONTACT_BEGIN) {
            printf("A hit of %.0f N s\n", hits[0].impulse);
        }
        sinew_sync_transforms(world);
    }
    printf("The ball rests at %.1f m\n", drawn.position.y);

    sinew_shape_destroy(plane);
    sinew_shape_destroy(sphere);
    sinew_world_destroy(world);
}
