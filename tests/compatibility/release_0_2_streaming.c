// A program written against release 0.2: cooked shapes, and assets that come from memory and go again.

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

static bool read_file(const char* path, const void** bytes, size_t* count, void* user) {
    *bytes = user;
    *count = 4;
    return strcmp(path, "ground.bin") == 0;
}

static void cook_a_shape(void) {
    static unsigned char file[4096];
    sinew_shape* box = sinew_shape_create_box((sinew_vec3){1, 2, 3});
    CHECK(sinew_shape_cook(box) == 0);
    const int64_t size = sinew_shape_to_bytes(box, file, sizeof file);
    CHECK(size > 0 && size <= (int64_t)sizeof file);
    sinew_shape* loaded = sinew_shape_from_bytes(file, (size_t)size);
    CHECK(sinew_shape_get_volume(loaded) == 6);
    CHECK(sinew_shape_from_bytes(file, (size_t)size - 1) == NULL);
    sinew_shape_destroy(loaded);
    sinew_shape_destroy(box);
}

static void stream_an_asset(void) {
    const char* file = "{\"asset\": {\"version\": \"2.0\"}, \"nodes\": [{}],"
                       " \"buffers\": [{\"uri\": \"ground.bin\", \"byteLength\": 4}]}";
    char buffer[4] = {0};
    CHECK(sinew_asset_from_bytes(file, strlen(file), NULL, NULL, NULL) == NULL);
    sinew_asset* chunk = sinew_asset_from_bytes(file, strlen(file), read_file, buffer, NULL);
    sinew_world* scene = sinew_scene_create(chunk, NULL);
    CHECK(sinew_asset_prepare(chunk) == 0);
    CHECK(sinew_scene_add_asset(scene, chunk) == 1);
    CHECK(sinew_scene_remove_asset(scene, 1) == 0);
    CHECK(sinew_scene_has_asset(scene, 1) == 0);

    // A change after it was prepared counts.
    sinew_asset_add_node(chunk, "more", SINEW_NO_NODE, (sinew_transform){{0, 0, 0}, {0, 0, 0, 1}, {1, 1, 1}});
    CHECK(sinew_scene_add_asset(scene, chunk) == 2);
    CHECK(sinew_scene_spawn(scene, 2, (sinew_pose){{0, 0, 0}, {0, 0, 0, 1}}) != 0);
    CHECK(sinew_scene_get_node_count(scene) == 3);
    sinew_asset_destroy(chunk);
    sinew_world_destroy(scene);
}

static void keep_a_level(void) {
    sinew_world_desc world_desc;
    sinew_world_desc_init(&world_desc, sizeof world_desc);
    world_desc.max_game_id = 4;
    sinew_world* world = sinew_world_create(&world_desc);
    sinew_snapshot* before = sinew_snapshot_create(world);
    sinew_body_desc desc;
    sinew_body_desc_init(&desc, sizeof desc);
    desc.motion = SINEW_MOTION_STATIC;
    desc.game_id = 1;
    const sinew_body hill = sinew_level_body_create(world, "hill", &desc);
    CHECK(hill != 0 && sinew_world_restore(world, before) != -1);
    sinew_body found = 0;
    CHECK(sinew_world_find_level_body(world, "hill", &found) != -1 && found == hill);
    const char* key = NULL;
    CHECK(sinew_world_get_level_keys(world, &key, 1) == 1 && strcmp(key, "hill") == 0);
    CHECK(sinew_snapshot_get_level_keys(before, NULL, 0) == 0);
    sinew_snapshot_destroy(before);
    sinew_world_destroy(world);
}

int main(void) {
    keep_a_level();
    cook_a_shape();
    stream_an_asset();
    return 0;
}
