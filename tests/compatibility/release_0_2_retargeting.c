// A program written against release 0.2: clips from another figure, and a run as a clip.

#include <sinew/sinew.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) ((condition) ? (void)0 : stop_at(__LINE__))

static void stop_at(int line) {
    fprintf(stderr, "line %d: %s\n", line, sinew_get_error()->message);
    exit(1);
}

static void retarget(sinew_asset* target, const sinew_asset* source) {
    sinew_bone_pair stiff = {"", "Hips"};
    sinew_retarget_options options;
    CHECK(sinew_retarget_options_init(&options, sizeof options) == 0);
    options.bones = &stiff;
    options.bone_count = 1;
    options.clip = "walk";
    options.prefix = "their ";

    sinew_bone_pair map[2];
    CHECK(sinew_asset_get_bone_map(target, source, &options, map, 2) > 2);
    CHECK(strcmp(map[0].source, "Root") == 0 && strcmp(map[1].source, "") == 0 && strcmp(map[1].target, "Hips") == 0);
    CHECK(sinew_asset_add_clips_from(target, source, &options) == 1);
    CHECK(sinew_asset_get_warnings(target, NULL, 0) > 0);
    stiff.target = "Tail";
    CHECK(sinew_asset_add_clips_from(target, source, &options) == -1);
}

static void bake(sinew_asset* asset) {
    sinew_world* scene = sinew_scene_create(asset, NULL);
    sinew_baker* baker = sinew_baker_create(scene, SINEW_FIRST_INSTANCE, NULL);
    CHECK(baker != NULL && sinew_update(scene, 0.05) > 0);
    CHECK(sinew_baker_capture(baker, scene) == 0);
    sinew_world_destroy(scene);
    CHECK(sinew_asset_add_baked_clip(asset, baker, "baked") == 0);
    CHECK(sinew_baker_destroy(baker) == 0);
}

int main(int count, char** words) {
    CHECK(count == 2);
    sinew_asset* source = sinew_asset_load(words[1], NULL);
    sinew_asset* target = sinew_asset_load(words[1], NULL);
    retarget(target, source);
    bake(target);

    const char* path = "release_0_2_retargeting.glb";
    CHECK(sinew_asset_save_glb(target, path) == 0);
    sinew_asset* saved = sinew_asset_load(path, NULL);
    CHECK(sinew_asset_get_clip_names(saved, NULL, 0) == sinew_asset_get_clip_names(source, NULL, 0) + 2);
    CHECK(remove(path) == 0);
    sinew_asset_destroy(saved);
    sinew_asset_destroy(target);
    sinew_asset_destroy(source);
    return 0;
}
