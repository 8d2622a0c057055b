// A program written against release 0.2: blending, root motion, IK, spring bones and the pose hook.

#include <sinew/sinew.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) ((condition) ? (void)0 : stop_at(__LINE__))

static void stop_at(int line) {
    fprintf(stderr, "line %d: %s\n", line, sinew_get_error()->message);
    exit(1);
}

static uint32_t node_of(const sinew_asset* asset, const char* name) {
    const int node = sinew_asset_find_node(asset, name);
    CHECK(node >= 0);
    return (uint32_t)node;
}

static bool is_near(float value, float wanted) {
    return value > wanted - 0.01F && value < wanted + 0.01F;
}

static void count_tick(sinew_world* scene, double dt, void* user) {
    sinew_transform place;
    CHECK(sinew_node_get_world_transform(scene, 1, &place) == 0 && dt > 0);
    CHECK(sinew_node_set_world_transform(scene, 1, place) == 0);
    ++*(int*)user;
}

static void add_spring_and_event(sinew_asset* asset) {
    const sinew_spring_bone bone = {.node = node_of(asset, "RightFingers"), .stiffness = 1, .drag = 0.5F};
    sinew_spring_chain_desc chain;
    CHECK(sinew_spring_chain_desc_init(&chain, sizeof chain) == 0);
    chain.bones = &bone;
    chain.bone_count = 1;
    CHECK(sinew_asset_add_spring_chain(asset, &chain) == 0);
    CHECK(sinew_asset_add_clip_event(asset, 3, "go", 0) == 0);
}

static void run_ahead(sinew_world* scene) {
    sinew_root_motion_desc motion;
    CHECK(sinew_root_motion_desc_init(&motion, sizeof motion) == 0);
    motion.mode = SINEW_ROOT_MOTION_READ;
    CHECK(sinew_instance_set_root_motion(scene, SINEW_FIRST_INSTANCE, &motion) == 0);
    CHECK(sinew_instance_get_root_motion_desc(scene, SINEW_FIRST_INSTANCE, &motion, sizeof motion) == 0 &&
          motion.has_node);

    const sinew_blend_point points[] = {{3, 5, 0, 0}, {0, 0, 0, 0}};
    sinew_play_desc play;
    CHECK(sinew_play_desc_init(&play, sizeof play) == 0);
    play.blend_space = points;
    play.blend_space_count = 2;
    CHECK(sinew_instance_play(scene, SINEW_FIRST_INSTANCE, &play) == 0);
    CHECK(sinew_instance_set_blend(scene, SINEW_FIRST_INSTANCE, 0, 5, 0, 0) == 0);
    CHECK(sinew_update(scene, 0.051) == 3);

    sinew_pose travel;
    sinew_clip_event event;
    CHECK(sinew_instance_take_root_motion(scene, SINEW_FIRST_INSTANCE, &travel) == 0 &&
          is_near(travel.position.z, 0.25F));
    CHECK(sinew_scene_get_clip_events(scene, &event, 1, sizeof event) == 1 && strcmp(event.name, "go") == 0);
}

static void reach(sinew_world* scene, const sinew_asset* asset) {
    const sinew_foot_desc feet[] = {{.node = node_of(asset, "LeftFoot")}, {.node = node_of(asset, "RightFoot")}};
    sinew_foot_planting_desc planting;
    CHECK(sinew_foot_planting_desc_init(&planting, sizeof planting) == 0);
    planting.feet = feet;
    planting.foot_count = 2;
    CHECK(sinew_instance_set_foot_planting(scene, SINEW_FIRST_INSTANCE, &planting) == 0);

    sinew_ik_desc arm;
    CHECK(sinew_ik_desc_init(&arm, sizeof arm) == 0);
    arm.node = node_of(asset, "LeftHand");
    const sinew_ik ik = sinew_ik_create(scene, &arm);
    CHECK(sinew_ik_set_target(scene, ik, (sinew_vec3){0.3F, 1.3F, 0.3F}) == 0 && sinew_update(scene, 0.02) == 1);
    sinew_transform hand;
    CHECK(sinew_node_get_world_transform(scene, arm.node, &hand) == 0 && is_near(hand.translation.y, 1.3F));
    sinew_ik listed = 0;
    CHECK(sinew_instance_get_iks(scene, SINEW_FIRST_INSTANCE, &listed, 1) == 1 && listed == ik);
    CHECK(sinew_ik_set_weight(scene, ik, 0.5F) == 0 && sinew_ik_get_desc(scene, ik, &arm, sizeof arm) == 0);
    CHECK(arm.weight == 0.5F && arm.has_root && sinew_ik_set(scene, ik, &arm) == 0);
    CHECK(sinew_instance_get_foot_planting(scene, SINEW_FIRST_INSTANCE, &planting, sizeof planting) == 0);
    CHECK(planting.foot_count == 2 && planting.pelvis == node_of(asset, "Hips"));
    CHECK(sinew_debug_draw(scene, SINEW_DRAW_ANIMATION)->line_count > 20);
    CHECK(sinew_ik_destroy(scene, ik) == 0 && sinew_ik_exists(scene, ik) == 0);
}

int main(int count, char** words) {
    CHECK(count == 2);
    sinew_asset* asset = sinew_asset_load(words[1], NULL);
    add_spring_and_event(asset);
    sinew_world* scene = sinew_scene_create(asset, NULL);
    int ticks = 0;
    CHECK(sinew_scene_set_pose_hook(scene, count_tick, &ticks) == 0);
    run_ahead(scene);
    reach(scene, asset);
    CHECK(ticks == 4);
    CHECK(sinew_instance_set_spring_weight(scene, SINEW_FIRST_INSTANCE, 0.5F) == 0);
    CHECK(sinew_instance_set_sampling_interval(scene, SINEW_FIRST_INSTANCE, 3) == 0);
    float weight = 0;
    CHECK(sinew_instance_get_spring_weight(scene, SINEW_FIRST_INSTANCE, &weight) == 0 && weight == 0.5F);
    CHECK(sinew_instance_get_sampling_interval(scene, SINEW_FIRST_INSTANCE) == 3);
    CHECK(sinew_node_set_morph_weights(scene, 0, &weight, 1) == -1);
    CHECK(sinew_node_get_interpolated_morph_weights(scene, 0, NULL, 0) == 0);
    CHECK(sinew_node_get_morph_weights(scene, 0, NULL, 0) == 0);
    sinew_world_destroy(scene);
    sinew_asset_destroy(asset);
    return 0;
}
