// A program written against release 0.2: hits, balance, getting up with a clip, and a ragdoll's settings.

#include <sinew/sinew.h>

#include <stdio.h>
#include <stdlib.h>

#define CHECK(condition) check(condition, __LINE__)

static void check(bool holds, int line) {
    if (holds) return;
    fprintf(stderr, "line %d: %s\n", line, sinew_get_error()->message);
    exit(1);
}

static void list_parts(sinew_world* scene, sinew_ragdoll ragdoll) {
    uint32_t bones[2];
    sinew_joint joints[2];
    const int count = sinew_ragdoll_get_parts(scene, ragdoll, NULL, 0);
    CHECK(sinew_ragdoll_get_bones(scene, ragdoll, bones, 2) == count && bones[0] != bones[1]);
    CHECK(sinew_ragdoll_get_joints(scene, ragdoll, joints, 2) == count && joints[0] == 0 && joints[1] != 0);
}

static void change_settings(sinew_world* scene, sinew_ragdoll ragdoll) {
    sinew_ragdoll_settings settings;
    CHECK(sinew_ragdoll_settings_init(&settings, sizeof settings) == 0);
    CHECK(settings.fallen_capsule == SINEW_FALLEN_CAPSULE_STAYS && !settings.query_only);
    settings.max_pushed_mass = 100;
    settings.fallen_capsule = SINEW_FALLEN_CAPSULE_DISABLED;
    CHECK(sinew_ragdoll_set_settings(scene, ragdoll, &settings) == 0);
    sinew_ragdoll_settings read;
    CHECK(sinew_ragdoll_get_settings(scene, ragdoll, &read, sizeof read) == 0 && read.max_pushed_mass == 100);
}

static void knock_down(sinew_world* scene, sinew_ragdoll ragdoll) {
    sinew_ragdoll_control control;
    sinew_ragdoll_control_init(&control, sizeof control);
    CHECK(control.damping == 1 && control.assist == 1 && control.brace);
    control.mode = SINEW_RAGDOLL_BALANCED;
    CHECK(sinew_ragdoll_set_control(scene, ragdoll, &control, SINEW_NO_NODE) == 0);

    sinew_body hips = 0;
    sinew_ragdoll_get_parts(scene, ragdoll, &hips, 1);
    CHECK(sinew_ragdoll_hit(scene, ragdoll, hips, (sinew_vec3){300, 0, 0}, NULL) == 0);
    CHECK(sinew_step(scene, 1.0 / 60) == 0);
    sinew_ragdoll_event event;
    CHECK(sinew_scene_get_ragdoll_events(scene, &event, 1, sizeof event) == 1);
    CHECK(event.type == SINEW_RAGDOLL_EVENT_BALANCE_LOST && event.ragdoll == ragdoll && event.tick == 1);

    const uint32_t clip = 1;
    sinew_ragdoll_state state;
    CHECK(sinew_ragdoll_get_up_with(scene, ragdoll, &clip, 1, 0.5F) == 1);
    CHECK(sinew_ragdoll_get_state(scene, ragdoll, &state, sizeof state) == 0);
    CHECK(state.posture == SINEW_POSTURE_RISING && state.assist_force.y == 0 && state.assist_torque.y == 0);
}

int main(int count, char** arguments) {
    CHECK(count == 2);
    sinew_asset* asset = sinew_asset_load(arguments[1], NULL);
    CHECK(sinew_asset_fit_ragdolls(asset, NULL) == 1);
    sinew_world* scene = sinew_scene_create(asset, NULL);
    sinew_ragdoll ragdoll = 0;
    CHECK(sinew_instance_get_ragdolls(scene, SINEW_FIRST_INSTANCE, &ragdoll, 1) == 1);
    list_parts(scene, ragdoll);
    change_settings(scene, ragdoll);
    knock_down(scene, ragdoll);
    sinew_world_destroy(scene);
    sinew_asset_destroy(asset);
    return 0;
}
