// A program written against release 0.2: playing a recording through.

#include <sinew/sinew.h>

#include <stdio.h>

int main(void) {
    const char* path = "play_through.recording";
    sinew_world* world = sinew_world_create(NULL);
    sinew_body_desc body;
    sinew_body_desc_init(&body, sizeof body);
    sinew_body_create(world, &body);
    sinew_world_start_recording(world);
    for (int tick = 0; tick < 3; ++tick) sinew_step(world, 1.0 / 60);
    sinew_world_stop_recording(world, path);
    sinew_world_destroy(world);

    sinew_world_desc desc;
    sinew_world_desc_init(&desc, sizeof desc);
    desc.backend = "null";
    uint64_t first = 99;
    const bool matches = sinew_play_through(path, NULL, &first) == 3 && first == 0;
    const bool differs = sinew_play_through(path, &desc, &first) == 3 && first == 1;
    const bool refuses = remove(path) == 0 && sinew_play_through(path, NULL, &first) == -1;
    if (matches && differs && refuses) return 0;
    fprintf(stderr, "matches %d, differs %d, refuses %d\n", matches, differs, refuses);
    return 1;
}
