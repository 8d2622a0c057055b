// Prints the hash of a scene after 120 ticks.
#include <sinew/sinew.h>

#include <inttypes.h>
#include <stdio.h>

int main(int count, char** arguments) {
    sinew_asset* asset = sinew_asset_load(arguments[count - 1], NULL);
    sinew_world* scene = sinew_scene_create(asset, NULL);
    for (int tick = 0; tick < 120; ++tick) sinew_update(scene, sinew_fixed_timestep(scene));
    uint64_t hash = 0;
    if (sinew_world_get_hash(scene, &hash) < 0) return 1;
    printf("%016" PRIx64 "\n", hash);
    sinew_world_destroy(scene);
    sinew_asset_destroy(asset);
}
