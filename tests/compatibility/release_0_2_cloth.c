// A program written against release 0.2: cloth.

#include <sinew/sinew.h>
#include <stdio.h>

#define REQUIRE(condition)                                                                                             \
    if (!(condition)) return fprintf(stderr, "line %d: %s\n", __LINE__, #condition), 1

static int is_near(float got, float wanted) {
    return got > wanted - 1e-3F && got < wanted + 1e-3F;
}

int main(void) {
    sinew_asset* asset = sinew_asset_create();
    sinew_asset_add_node(asset, "Pole", SINEW_NO_NODE, (sinew_transform){{0, 0, 0}, {0, 0, 0, 1}, {1, 1, 1}});
    sinew_world* world = sinew_scene_create(asset, NULL);
    const sinew_vec3 corners[] = {{0, 0, 0}, {1, 0, 0}, {0, -1, 0}};
    const uint32_t indices[] = {0, 2, 1};
    const uint32_t pins[] = {0, 1};
    sinew_cloth_desc desc;
    sinew_cloth_desc_init(&desc, sizeof desc);
    desc.vertices = corners;
    desc.vertex_count = 3;
    desc.triangles = indices;
    desc.triangle_index_count = 3;
    desc.pinned = pins;
    desc.pinned_count = 2;
    const sinew_cloth flag = sinew_cloth_create(world, &desc);

    sinew_cloth found;
    sinew_cloth_state state;
    REQUIRE(sinew_world_get_cloths(world, &found, 1) == 1 && found == flag);
    REQUIRE(sinew_world_find_cloth(world, 1, &found) == 0 && found == 0);
    REQUIRE(sinew_node_get_cloth(world, 0, &found) == 0 && found == 0);
    REQUIRE(sinew_cloth_get_desc(world, flag, &desc, sizeof desc) == 0 && desc.triangles[1] == 2);
    REQUIRE(sinew_cloth_get_state(world, flag, &state, sizeof state) == 0 && is_near(state.mass, 0.1F));
    REQUIRE(sinew_cloth_get_touching(world, flag, NULL, 0) == 0);

    sinew_vec3 points[3];
    sinew_vec3 normals[3];
    sinew_cloth_hit hit;
    REQUIRE(sinew_cloth_teleport(world, flag, (sinew_pose){{0, 0, 5}, {0, 0, 0, 1}}) == 0);
    REQUIRE(sinew_cloth_get_positions(world, flag, points, 3) == 3 && is_near(points[2].z, 5));
    REQUIRE(sinew_cloth_get_normals(world, flag, normals, 3) == 3 && is_near(normals[0].z, 1));
    const sinew_ray ray = {{0.2F, -0.2F, 0}, {0, 0, 1}, 100};
    REQUIRE(sinew_world_cast_cloth_ray(world, ray, UINT32_MAX, &hit, sizeof hit) == 1 && is_near(hit.distance, 5));
    REQUIRE(sinew_cloth_add_impulse(world, flag, (sinew_vec3){0, 0, 0.1F}, NULL) == 0);
    REQUIRE(sinew_cloth_get_velocities(world, flag, points, 3) == 3 && is_near(points[2].z, 1));

    REQUIRE(sinew_cloth_move(world, flag, (sinew_pose){{0.1F, 0, 5}, {0, 0, 0, 1}}) == 0);
    sinew_step(world, 1.0 / 60);
    REQUIRE(sinew_cloth_get_interpolated_positions(world, flag, points, 3) == 3 && is_near(points[0].x, 0.1F));
    const sinew_mat4 joint = {{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 7, 0, 0, 1}};
    REQUIRE(sinew_cloth_skin(world, flag, &joint, 1, true) == 0);
    REQUIRE(sinew_cloth_get_interpolated(world, flag, points, normals, 3) == 0 && is_near(points[1].x, 8));
    REQUIRE(sinew_cloth_get_interpolated(world, flag, points, NULL, 2) < 0);

    REQUIRE(sinew_cloth_set_enabled(world, flag, false) == 0);
    REQUIRE(sinew_body_destroy(world, flag) < 0);
    REQUIRE(sinew_cloth_destroy(world, flag) == 0 && sinew_cloth_exists(world, flag) == 0);
    sinew_world_destroy(world);
    sinew_asset_destroy(asset);
    return 0;
}
