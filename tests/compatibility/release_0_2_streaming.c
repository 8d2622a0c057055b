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

int main(void) {
    cook_a_shape();
    stream_an_asset();
    return 0;
}
