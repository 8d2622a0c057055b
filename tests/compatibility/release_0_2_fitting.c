// A program written against release 0.2: overrides of single bones, and the warnings of fitting.

#include <sinew/sinew.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) check(condition, __LINE__)

static void check(bool holds, int line) {
    if (holds) return;
    fprintf(stderr, "line %d: %s\n", line, sinew_get_error()->message);
    exit(1);
}

static void leave_out_a_hand(const char* path) {
    sinew_asset* asset = sinew_asset_load(path, NULL);
    sinew_bone_override hand;
    CHECK(sinew_bone_override_init(&hand, sizeof hand) == 0);
    hand.bone = "LeftHand";
    hand.is_part = false;
    hand.has_is_part = true;
    CHECK(sinew_asset_add_bone_override(asset, &hand) == 0);
    CHECK(sinew_asset_add_bone_override(asset, NULL) == -1);
    CHECK(sinew_asset_fit_ragdolls(asset, NULL) == 1 && sinew_asset_get_warnings(asset, NULL, 0) == 0);
    sinew_world* scene = sinew_scene_create(asset, NULL);
    CHECK(sinew_world_get_bodies(scene, NULL, 0) == 15);
    sinew_world_destroy(scene);
    sinew_asset_destroy(asset);
}

static void hear_of_a_giant(const char* path) {
    sinew_load_options options;
    sinew_load_options_init(&options, sizeof options);
    options.scale = 100;
    sinew_asset* asset = sinew_asset_load(path, &options);
    const char* warning = NULL;
    CHECK(sinew_asset_fit_ragdolls(asset, NULL) == 1);
    CHECK(sinew_asset_get_warnings(asset, &warning, 1) == 1 && strstr(warning, "implausible") != NULL);
    sinew_asset_destroy(asset);
}

int main(int count, char** arguments) {
    CHECK(count == 2);
    leave_out_a_hand(arguments[1]);
    hear_of_a_giant(arguments[1]);
    return 0;
}
