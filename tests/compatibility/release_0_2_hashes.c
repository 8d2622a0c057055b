// A program written against release 0.2: a scene's hash and its world's.

#include <sinew/sinew.h>

#include <stdio.h>

int main(int argc, char** argv) {
    if (argc != 2) return 2;
    sinew_asset* asset = sinew_asset_load(argv[1], NULL);
    sinew_world* scene = sinew_scene_create(asset, NULL);
    uint64_t whole[2] = {0, 0};
    uint64_t world[2] = {0, 1};
    int failed = sinew_world_get_hash(scene, &whole[0]) | sinew_scene_get_world_hash(scene, &world[0]);
    // Moving a node that has no body changes the scene, and not its world.
    const sinew_transform moved = {{1, 2, 3}, {0, 0, 0, 1}, {1, 1, 1}};
    failed |= sinew_scene_move_nodes(scene, 0, &moved, 1);
    failed |= sinew_world_get_hash(scene, &whole[1]) | sinew_scene_get_world_hash(scene, &world[1]);
    sinew_world_destroy(scene);
    sinew_asset_destroy(asset);
    if (!failed && whole[0] != whole[1] && world[0] == world[1]) return 0;
    fprintf(stderr, "the hashes are wrong; last error: %s\n", sinew_get_error()->message);
    return 1;
}
