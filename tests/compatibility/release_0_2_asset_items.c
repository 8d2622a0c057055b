// A program written against release 0.2: an asset read and described again, item by item.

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

#define EACH(kind) for (uint32_t i = 0; i < (uint32_t)sinew_asset_get_count(from, kind); ++i)

static sinew_asset* copy_of(const sinew_asset* from) {
    sinew_asset* to = sinew_asset_create();
    EACH(SINEW_ASSET_NODE) {
        sinew_node_desc item;
        CHECK(sinew_node_desc_init(&item, sizeof item) == 0 && sinew_asset_get_node(from, i, &item, sizeof item) == 0);
        CHECK(sinew_asset_add_node(to, "", SINEW_NO_NODE, item.local) == (int)i &&
              sinew_asset_set_node(to, i, &item) == 0);
    }
    EACH(SINEW_ASSET_BODY) {
        sinew_scene_body_desc item;
        CHECK(sinew_scene_body_desc_init(&item, sizeof item) == 0 &&
              sinew_asset_get_body(from, i, &item, sizeof item) == 0);
        CHECK(sinew_asset_add_body(to, &item) == (int)i && sinew_asset_set_body(to, i, &item) == 0);
    }
    EACH(SINEW_ASSET_JOINT) {
        sinew_scene_joint_desc item;
        CHECK(sinew_scene_joint_desc_init(&item, sizeof item) == 0 &&
              sinew_asset_get_joint(from, i, &item, sizeof item) == 0);
        CHECK(sinew_asset_add_joint(to, &item) == (int)i && sinew_asset_set_joint(to, i, &item) == 0);
    }
    EACH(SINEW_ASSET_CLIP) {
        sinew_clip_desc item;
        CHECK(sinew_clip_desc_init(&item, sizeof item) == 0 && sinew_asset_get_clip(from, i, &item, sizeof item) == 0);
        CHECK(sinew_asset_add_clip(to, &item) == (int)i && sinew_asset_set_clip(to, i, &item) == 0);
    }
    EACH(SINEW_ASSET_SKIN) {
        sinew_skin_desc item;
        CHECK(sinew_skin_desc_init(&item, sizeof item) == 0 && sinew_asset_get_skin(from, i, &item, sizeof item) == 0);
        CHECK(sinew_asset_add_skin(to, &item) == (int)i && sinew_asset_set_skin(to, i, &item) == 0);
    }
    EACH(SINEW_ASSET_RAGDOLL) {
        sinew_ragdoll_desc item;
        CHECK(sinew_ragdoll_desc_init(&item, sizeof item) == 0 &&
              sinew_asset_get_ragdoll(from, i, &item, sizeof item) == 0);
        CHECK(sinew_asset_add_ragdoll(to, &item) == (int)i && sinew_asset_set_ragdoll(to, i, &item) == 0);
    }
    EACH(SINEW_ASSET_FORCE) {
        sinew_scene_force_desc item;
        CHECK(sinew_scene_force_desc_init(&item, sizeof item) == 0 &&
              sinew_asset_get_force(from, i, &item, sizeof item) == 0);
        CHECK(sinew_asset_add_force(to, &item) == (int)i && sinew_asset_set_force(to, i, &item) == 0);
    }
    EACH(SINEW_ASSET_CUE) {
        sinew_cue_desc item;
        CHECK(sinew_cue_desc_init(&item, sizeof item) == 0 && sinew_asset_get_cue(from, i, &item, sizeof item) == 0);
        CHECK(sinew_asset_add_cue(to, &item) == (int)i && sinew_asset_set_cue(to, i, &item) == 0);
    }
    EACH(SINEW_ASSET_SPRING_CHAIN) {
        sinew_spring_chain_desc item;
        CHECK(sinew_spring_chain_desc_init(&item, sizeof item) == 0 &&
              sinew_asset_get_spring_chain(from, i, &item, sizeof item) == 0);
        CHECK(sinew_asset_add_spring_chain(to, &item) == (int)i && sinew_asset_set_spring_chain(to, i, &item) == 0);
    }
    EACH(SINEW_ASSET_MORPH) {
        sinew_morph_desc item;
        CHECK(sinew_morph_desc_init(&item, sizeof item) == 0 &&
              sinew_asset_get_morph(from, i, &item, sizeof item) == 0);
        CHECK(sinew_asset_add_morph(to, &item) == (int)i && sinew_asset_set_morph(to, i, &item) == 0);
    }
    EACH(SINEW_ASSET_COLLIDER) {
        sinew_scene_collider_desc item;
        CHECK(sinew_scene_collider_desc_init(&item, sizeof item) == 0 &&
              sinew_asset_get_collider(from, i, &item, sizeof item) == 0);
        CHECK(sinew_asset_add_collider(to, &item) == (int)i && sinew_asset_set_collider(to, i, &item) == 0);
    }
    EACH(SINEW_ASSET_HUMANOID_BONE) {
        sinew_humanoid_bone item;
        CHECK(sinew_humanoid_bone_init(&item, sizeof item) == 0 &&
              sinew_asset_get_humanoid_bone(from, i, &item, sizeof item) == 0);
        CHECK(sinew_asset_add_humanoid_bone(to, &item) == (int)i && sinew_asset_set_humanoid_bone(to, i, &item) == 0);
    }
    EACH(SINEW_ASSET_BONE_OVERRIDE) {
        sinew_bone_override item;
        CHECK(sinew_bone_override_init(&item, sizeof item) == 0 &&
              sinew_asset_get_bone_override(from, i, &item, sizeof item) == 0);
        CHECK(sinew_asset_add_bone_override(to, &item) == (int)i && sinew_asset_set_bone_override(to, i, &item) == 0);
    }
    EACH(SINEW_ASSET_RIGID_FIGURE) {
        sinew_skin_desc item;
        CHECK(sinew_skin_desc_init(&item, sizeof item) == 0 &&
              sinew_asset_get_rigid_figure(from, i, &item, sizeof item) == 0);
        CHECK(sinew_asset_add_rigid_figure(to, &item) == (int)i && sinew_asset_set_rigid_figure(to, i, &item) == 0);
    }
    EACH(SINEW_ASSET_VEHICLE) {
        sinew_scene_vehicle_desc item;
        CHECK(sinew_scene_vehicle_desc_init(&item, sizeof item) == 0 &&
              sinew_asset_get_vehicle(from, i, &item, sizeof item) == 0);
        CHECK(sinew_asset_add_vehicle(to, &item) == (int)i && sinew_asset_set_vehicle(to, i, &item) == 0);
    }
    EACH(SINEW_ASSET_CLOTH) {
        sinew_scene_cloth_desc item;
        CHECK(sinew_scene_cloth_desc_init(&item, sizeof item) == 0 &&
              sinew_asset_get_cloth(from, i, &item, sizeof item) == 0);
        CHECK(sinew_asset_add_cloth(to, &item) == (int)i && sinew_asset_set_cloth(to, i, &item) == 0);
    }
    EACH(SINEW_ASSET_GRAVITY_ZONE) {
        sinew_scene_force_desc item;
        CHECK(sinew_scene_force_desc_init(&item, sizeof item) == 0 &&
              sinew_asset_get_gravity_zone(from, i, &item, sizeof item) == 0);
        CHECK(sinew_asset_add_gravity_zone(to, &item) == (int)i && sinew_asset_set_gravity_zone(to, i, &item) == 0);
    }
    sinew_vec3 gravity;
    CHECK(sinew_asset_set_gravity(to, sinew_asset_get_gravity(from, &gravity) == 1 ? &gravity : NULL) == 0);
    CHECK(sinew_asset_set_scale(to, (float)sinew_asset_get_scale(from)) == 0);
    return to;
}

static uint64_t hash_of_run(sinew_asset* asset) {
    sinew_startup_options options;
    CHECK(sinew_startup_options_init(&options, sizeof options) == 0);
    options.floor = true;
    CHECK(sinew_asset_prepare_startup(asset, &options) == 0);
    sinew_world* scene = sinew_scene_create(asset, NULL);
    CHECK(sinew_scene_start(scene, asset) == 0);
    for (int tick = 0; tick < 20; ++tick) CHECK(sinew_step(scene, 1.0 / 60) == 0);
    uint64_t hash = 0;
    CHECK(sinew_world_get_hash(scene, &hash) == 0);
    sinew_transform local;
    CHECK(sinew_node_get_local_transform(scene, 0, &local) == 0 && sinew_node_move(scene, 0, local) == 0);
    sinew_world_destroy(scene);
    return hash;
}

int main(int count, char** arguments) {
    CHECK(count == 2);
    sinew_asset* asset = sinew_asset_load(arguments[1], NULL);
    double seconds = 0;
    CHECK(sinew_asset_get_files(asset, NULL, 0) >= 0 && sinew_asset_get_seconds(asset, &seconds) >= 0);
    const int fitted = sinew_asset_fit_ragdolls(asset, NULL);
    sinew_asset* copy = copy_of(asset);
    CHECK(hash_of_run(copy) == hash_of_run(asset));

    const uint32_t first = 0;
    if (fitted > 0) {
        CHECK(sinew_asset_to_glb(asset, &first, 1, NULL, 0) > sinew_asset_to_glb(asset, NULL, 0, NULL, 0));
        CHECK(sinew_asset_save_glb_with_ragdolls(asset, "rigged.glb", &first, 1) == 0 && remove("rigged.glb") == 0);
        CHECK(sinew_asset_remove(copy, SINEW_ASSET_RAGDOLL, first) == 0);
    }
    sinew_asset_destroy(copy);
    sinew_asset_destroy(asset);
    return 0;
}
