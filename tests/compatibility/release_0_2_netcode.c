// A program written against release 0.2: game ids, corrections and differences.

#include <sinew/sinew.h>

#include <stdio.h>
#include <string.h>

static int failures = 0;

static void check(bool holds, int line) {
    if (holds) return;
    fprintf(stderr, "line %d fails\n", line);
    ++failures;
}
#define CHECK(condition) check(condition, __LINE__)

static void use_a_world(const sinew_world_desc* desc) {
    sinew_world* world = sinew_world_create(desc);
    CHECK(sinew_world_get_max_game_id(world) == 200);
    sinew_body_desc body;
    sinew_body_desc_init(&body, sizeof body);
    body.game_id = 1;
    const sinew_body ball = sinew_body_create(world, &body);
    sinew_joint_desc link;
    sinew_joint_desc_init(&link, sizeof link);
    link.a = SINEW_THE_WORLD;
    link.b = ball;
    link.game_id = 2;
    const sinew_joint joint = sinew_joint_create(world, &link);
    sinew_force_desc air;
    sinew_force_desc_init(&air, sizeof air, SINEW_FORCE_WIND);
    air.game_id = 3;
    const sinew_force wind = sinew_force_create(world, &air);
    sinew_character_desc walker;
    sinew_character_desc_init(&walker, sizeof walker);
    walker.game_id = 4;
    const sinew_character hero = sinew_character_create(world, &walker);

    uint64_t found = 0;
    CHECK(sinew_body_get_game_id(world, ball) == 1 && sinew_world_find_body(world, 1, &found) == 0 && found == ball);
    CHECK(sinew_joint_get_game_id(world, joint) == 2 && sinew_world_find_joint(world, 2, &found) == 0 &&
          found == joint);
    CHECK(sinew_force_get_game_id(world, wind) == 3 && sinew_world_find_force(world, 3, &found) == 0 && found == wind);
    CHECK(sinew_character_get_game_id(world, hero) == 4);
    CHECK(sinew_world_find_character(world, 4, &found) == 0 && found == hero);
    CHECK(sinew_world_find_body(world, 2, &found) == 0 && found == 0);

    sinew_snapshot* before = sinew_snapshot_create(world);
    sinew_body_state state;
    sinew_pose shown;
    CHECK(sinew_bodies_get_states(world, &ball, 1, &state, sizeof state) == 0);
    state.pose.position.x = 2;
    CHECK(sinew_bodies_set_states(world, &ball, 1, &state, sizeof state, 0.1F) == 0);
    CHECK(sinew_body_get_interpolated_pose(world, ball, &shown) == 0 && shown.position.x == 0);
    CHECK(sinew_bodies_smooth_from(world, &ball, 1, &state.pose, 0) == 0);
    CHECK(sinew_body_get_interpolated_pose(world, ball, &shown) == 0 && shown.position.x == 2);
    CHECK(sinew_bodies_set_states(world, &ball, 1, NULL, sizeof state, 0) == -1);

    sinew_character_motion_state motion;
    CHECK(sinew_characters_get_motion_states(world, &hero, 1, &motion, sizeof motion) == 0);
    motion.pose.position.z = 3;
    CHECK(sinew_characters_set_motion_states(world, &hero, 1, &motion, sizeof motion, 0) == 0);
    CHECK(sinew_character_get_interpolated_pose(world, hero, &shown) == 0 && shown.position.z == 3);

    sinew_snapshot* after = sinew_snapshot_create(world);
    sinew_snapshot_difference difference;
    CHECK(sinew_snapshot_first_difference(before, before, &difference, sizeof difference) == 0);
    CHECK(sinew_snapshot_first_difference(before, after, &difference, sizeof difference) == 1 &&
          difference.game_id == 1 && strcmp(difference.second, "2") == 0);
    sinew_snapshot_destroy(before);
    sinew_snapshot_destroy(after);
    sinew_world_destroy(world);
}

static void use_a_scene(const sinew_world_desc* desc, const char* figure) {
    sinew_asset* asset = sinew_asset_load(figure, NULL);
    sinew_world* scene = sinew_scene_create(asset, desc);
    const sinew_pose place = {{3, 0, 0}, {0, 0, 0, 1}};
    const sinew_instance made = sinew_scene_spawn_with_game_id(scene, 0, 5, place);
    sinew_instance found = 0;
    CHECK(sinew_scene_get_game_id_count(scene, 0) >= 1);
    CHECK(sinew_instance_get_game_id(scene, made) == 5);
    CHECK(sinew_scene_find_instance(scene, 5, &found) == 0 && found == made);
    sinew_world_destroy(scene);
    sinew_asset_destroy(asset);
}

int main(int argc, char** argv) {
    if (argc < 2) return 2;
    sinew_world_desc desc;
    sinew_world_desc_init(&desc, sizeof desc);
    desc.max_game_id = 200;
    use_a_world(&desc);
    use_a_scene(&desc, argv[1]);
    return failures == 0 ? 0 : 1;
}
