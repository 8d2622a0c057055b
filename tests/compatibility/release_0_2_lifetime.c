// A program written against release 0.2: pooling, hit boxes, joint frames and a moving origin.

#include <sinew/sinew.h>

#include <stdio.h>

static int failures;

static void check(bool passed, int line) {
    if (passed) return;
    ++failures;
    printf("line %d failed; last error: %s\n", line, sinew_get_error()->message);
}

#define CHECK(condition) check((condition), __LINE__)

int main(void) {
    sinew_asset* asset = sinew_asset_create();
    sinew_world* world = sinew_scene_create(asset, NULL);
    sinew_settings settings;
    CHECK(sinew_world_get_settings(world, &settings, sizeof settings) == 0 && !settings.timed_targets);
    settings.timed_targets = true;
    CHECK(sinew_world_set_settings(world, &settings) == 0);

    sinew_body_desc body;
    CHECK(sinew_body_desc_init(&body, sizeof body) == 0 && body.enabled && !body.query_only);
    body.enabled = false;
    const sinew_body bob = sinew_body_create(world, &body);
    CHECK(sinew_body_wake(world, bob) < 0);
    CHECK(sinew_body_set_enabled(world, bob, true) == 0 && sinew_body_set_query_only(world, bob, true) == 0);

    sinew_character_desc character;
    CHECK(sinew_character_desc_init(&character, sizeof character) == 0 && character.enabled);
    CHECK(sinew_character_set_enabled(world, sinew_character_create(world, &character), false) == 0);
    CHECK(sinew_instance_set_enabled(world, SINEW_FIRST_INSTANCE, false) == 0);
    CHECK(sinew_instance_is_enabled(world, SINEW_FIRST_INSTANCE) == 0);

    sinew_joint_desc joint;
    CHECK(sinew_joint_desc_init(&joint, sizeof joint) == 0);
    joint.a = SINEW_THE_WORLD;
    joint.b = bob;
    const sinew_pose raised = {{0, 1, 0}, {0, 0, 0, 1}};
    sinew_pose pose = {{0, 0, 0}, {0, 0, 0, 1}};
    CHECK(sinew_joint_set_frames(world, sinew_joint_create(world, &joint), raised, pose) == 0);

    double origin[3];
    CHECK(sinew_world_shift_origin(world, (sinew_vec3){0, 5, 0}) == 0);
    CHECK(sinew_world_get_origin(world, origin) == 0 && origin[1] == 5);
    CHECK(sinew_world_get_origin(world, NULL) < 0);
    for (int tick = 0; tick < 60; ++tick) sinew_step(world, 1.0 / 60);
    CHECK(sinew_body_get_pose(world, bob, &pose) == 0 && pose.position.y > -4.01F && pose.position.y < -3.99F);

    sinew_world_destroy(world);
    sinew_asset_destroy(asset);
    return failures;
}
