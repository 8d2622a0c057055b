#include "c_support.hpp"
#include "temporary_folder.hpp"

#include <array>
#include <cmath>
#include <filesystem>
#include <numbers>
#include <vector>

namespace {

TEST_F(C, ShapesHaveTheirVolumes) {
    constexpr double pi = std::numbers::pi;
    const std::array<sinew_vec3, 4> corners{{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    const std::array<uint32_t, 12> indices{0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3};
    sinew_mesh_desc mesh;
    sinew_mesh_desc_init(&mesh, sizeof mesh);
    mesh.vertices = corners.data();
    mesh.vertex_count = mesh.triangle_count = 4;
    mesh.indices = indices.data();
    std::array<sinew_compound_child, 2> children{};
    for (auto& child : children) {
        sinew_compound_child_init(&child, sizeof child);
        child.shape = cube;
    }
    children[1].scale = {1, 2, 3};
    for (const auto& [shape, volume] : {
             std::pair{sinew_shape_create_sphere(2), 32 * pi / 3},
             {sinew_shape_create_capsule(1, 2, 1), 10 * pi / 3},
             {sinew_shape_create_cylinder(1, 3, 0), pi},
             {sinew_shape_create_convex_hull(corners.data(), 4), 1.0 / 6},
             {sinew_shape_create_mesh(&mesh), 1.0 / 6},
             {sinew_shape_create_compound(children.data(), 2), 7},
             {sinew_shape_create_scaled(cube, {2, -2, 2}), 8},
         }) {
        EXPECT_NEAR(sinew_shape_get_volume(shape), volume, 0.01 * volume);
        sinew_shape_destroy(shape);
    }
}

TEST_F(C, ARayFindsTheMaterialOfAHeightFieldsCell) {
    const std::array<float, 6> heights{1, 2, 3, 1, 2, 3};
    const std::array<uint32_t, 2> cells{0, 1};
    std::array<sinew_material, 2> materials{};
    sinew_material_find("Wood", &materials[0]);
    sinew_material_find("Rubber", &materials[1]);
    sinew_height_field_desc field;
    sinew_height_field_desc_init(&field, sizeof field);
    field.columns = 3;
    field.rows = field.material_count = 2;
    field.heights = heights.data();
    field.materials = materials.data();
    field.cell_materials = cells.data();
    sinew_shape* shape = sinew_shape_create_height_field(&field);
    sinew_body_desc desc = body_at({0, 0, 0});
    desc.shape = shape;
    desc.motion = SINEW_MOTION_STATIC;
    const sinew_body ground = add(desc);
    sinew_shape_destroy(shape);

    const sinew_ray down{{1.5F, 10, 0.5F}, {0, -1, 0}, INFINITY};
    sinew_hit hit;
    ASSERT_EQ(sinew_cast_ray(world, down, nullptr, &hit, sizeof hit), 1);
    EXPECT_NEAR(hit.distance, 7.5, 0.01);
    EXPECT_STREQ(hit.material.name, "Rubber");
    sinew_query_filter filter;
    sinew_query_filter_init(&filter, sizeof filter);
    filter.ignore = &ground;
    filter.ignore_count = 1;
    ASSERT_EQ(sinew_cast_shape(world, cube, upright, down, &filter, &hit, sizeof hit), 1);
    EXPECT_NEAR(hit.distance, 9.5, 0.01);
    filter.layers = 1U << SINEW_LAYER_DYNAMIC;
    EXPECT_EQ(sinew_cast_ray_any(world, down, &filter), 0);
}

TEST_F(C, AnEditToOneMaterialReachesTheSolverAndNoOtherBody) {
    sinew_body_desc desc = body_at({0, 0.5F, 0});
    desc.material.friction_combine = SINEW_COMBINE_MINIMUM;
    desc.linear_velocity = {8, 0, 0};
    const sinew_body edited = add(desc);
    desc.position.z = 3;
    const sinew_body other = add(desc);
    desc.material.dynamic_friction = 0.1F;
    EXPECT_DONE(sinew_body_set_material(world, edited, &desc.material));
    run(60);
    EXPECT_NEAR(state_of(edited).linear_velocity.x, 8 - 0.1 * 9.81, 0.05);
    EXPECT_NEAR(state_of(other).linear_velocity.x, 8 - 0.4 * 9.81, 0.05);
    EXPECT_REFUSED(sinew_material_find("Steal", &desc.material), -1, NOT_FOUND, "Steel");
}

TEST_F(C, ADescriptionComesBackAsGiven) {
    sinew_body_desc desc = body_at({1, 2, 3});
    desc.has_mass = desc.continuous = true;
    desc.mass = 7;
    desc.locks = SINEW_LOCK_MOVE_Z | SINEW_LOCK_TURN_X;
    desc.layer = 20;
    sinew_body_desc read;
    EXPECT_DONE(sinew_body_get_desc(world, add(desc), &read, sizeof read));
    EXPECT_TRUE(read.has_mass && read.mass == 7 && read.continuous && !read.has_inertia && read.layer == 20);
    EXPECT_EQ(read.locks, desc.locks);
    EXPECT_EQ(sinew_shape_get_volume(read.shape), 1);
    add(read);
}

TEST_F(C, AHingeCarriesItsLoadAndItsMotorStopsAtTheLimit) {
    sinew_axis_control control{};
    control.axis = SINEW_AXIS_MAIN;
    control.limit = sinew_hard_limit(0, 1);
    control.has_limit = true;
    sinew_joint_desc desc;
    sinew_joint_desc_init(&desc, sizeof desc);
    desc.type = SINEW_JOINT_HINGE;
    desc.b = add(body_at({0, 5, 0}));
    desc.point = {0, 5, 0};
    desc.axis = {0, 1, 0};
    desc.controls = &control;
    desc.control_count = 1;
    EXPECT_REFUSED(sinew_joint_create(world, &desc), no_handle, INVALID_HANDLE, "");
    desc.a = SINEW_THE_WORLD;
    const sinew_joint hinge = sinew_joint_create(world, &desc);
    const sinew_motor motor = sinew_motor_at_velocity(2, 1e4F);
    EXPECT_DONE(sinew_joint_set_motor(world, hinge, &motor, SINEW_AXIS_MAIN));
    run(90);

    float angle = 0;
    sinew_wrench load{};
    sinew_joint_get_position(world, hinge, SINEW_AXIS_MAIN, &angle);
    sinew_joint_get_load(world, hinge, &load);
    EXPECT_NEAR(angle, 1, 0.02);
    EXPECT_NEAR(load.force.y, 9810, 10);
    EXPECT_DONE(sinew_joint_get_desc(world, hinge, &desc, sizeof desc));
    EXPECT_TRUE(desc.a == SINEW_THE_WORLD && desc.has_frames && desc.control_count == 1 && desc.controls->has_motor);
}

TEST_F(C, ACubeFloatsByItsDensityAndACustomForcePushes) {
    sinew_body_desc wooden = body_at({0, 10, 0});
    wooden.material.density = 600;
    const sinew_body crate = add(wooden);
    sinew_body_set_locks(world, crate, SINEW_LOCK_TURN_X | SINEW_LOCK_TURN_Z);
    sinew_force_desc desc;
    sinew_force_desc_init(&desc, sizeof desc, SINEW_FORCE_BUOYANCY);
    desc.generator.buoyancy.level = 10;
    const sinew_force water = sinew_force_create(world, &desc);
    run(600);
    EXPECT_NEAR(state_of(crate).pose.position.y, 9.9, 0.01);
    sinew_force_destroy(world, water);

    const auto push = [](const sinew_force_input* input, sinew_wrench* out, void*) {
        out->force.x = input->mass * input->parameters[0];
    };
    EXPECT_DONE(sinew_world_define_force(world, "push", push, nullptr));
    const float acceleration = 4;
    sinew_force_desc_init(&desc, sizeof desc, SINEW_FORCE_CUSTOM);
    desc.generator.custom = {"push", &acceleration, 1};
    desc.bodies = &crate;
    desc.body_count = 1;
    const sinew_force pusher = sinew_force_create(world, &desc);
    run(30);
    EXPECT_NEAR(state_of(crate).linear_velocity.x, 2, 0.01);
    EXPECT_DONE(sinew_force_get_desc(world, pusher, &desc, sizeof desc));
    EXPECT_TRUE(desc.type == SINEW_FORCE_CUSTOM && desc.generator.custom.parameters[0] == 4 && desc.bodies[0] == crate);
}

TEST_F(C, ACharacterWalksAndJumps) {
    sinew_character_desc desc;
    sinew_character_desc_init(&desc, sizeof desc);
    const sinew_character walker = sinew_character_create(world, &desc);
    EXPECT_EQ(sinew_character_jump(world, walker, 5), 0);
    run(2);
    sinew_character_set_walk_velocity(world, walker, {2, 0, 0});
    run(60);
    sinew_character_state state;
    sinew_character_get_state(world, walker, &state, sizeof state);
    EXPECT_NEAR(state.position.x, 2, 0.02);
    EXPECT_EQ(state.ground_body, floor);
    EXPECT_EQ(sinew_character_jump(world, walker, 5), 1);
}

TEST_F(C, SnapshotsRingsAndProfilesGoBackExactly) {
    for (int i = 0; i < 5; ++i) add(body_at({0.3F * static_cast<float>(i), 0.6F + 1.1F * static_cast<float>(i), 0}));
    run(20);
    sinew_snapshot* taken = sinew_snapshot_create(world);
    std::vector<char> bytes(static_cast<size_t>(sinew_snapshot_to_bytes(taken, nullptr, 0)));
    sinew_snapshot_to_bytes(taken, bytes.data(), bytes.size());
    sinew_snapshot* read = sinew_snapshot_from_bytes(bytes.data(), bytes.size());
    sinew_ring* ring = sinew_ring_create(2);
    sinew_ring_save(ring, world);
    sinew_profiles* profiles = sinew_profiles_create();
    sinew_profiles_add(profiles, "start", world);
    run(60);
    const uint64_t expected = hash();

    const auto expect_same_future = [&](int restored) {
        EXPECT_EQ(restored, 1);
        EXPECT_EQ(sinew_get_simulation_steps(world), 20);
        run(60);
        EXPECT_EQ(hash(), expected);
    };
    expect_same_future(sinew_world_restore(world, read));
    expect_same_future(sinew_ring_restore(ring, world, 20));
    expect_same_future(sinew_profiles_switch_to(profiles, "start", world));
    EXPECT_STREQ(sinew_profiles_get_active(profiles), "start");
    EXPECT_REFUSED(sinew_snapshot_from_bytes(bytes.data(), bytes.size() - 1), nullptr, BAD_FILE, "");
    sinew_snapshot_destroy(taken);
    sinew_snapshot_destroy(read);
    sinew_ring_destroy(ring);
    sinew_profiles_destroy(profiles);
}

TEST_F(C, ARecordingSurvivesAFailedSave) {
    const sinew::test::TemporaryFolder folder;
    const std::string file = (folder.path / "run").string();
    sinew_world_start_recording(world);
    run(3);
    EXPECT_REFUSED(sinew_world_stop_recording(world, (file + "/no/folder").c_str()), -1, BAD_FILE, "folder");
    EXPECT_DONE(sinew_world_stop_recording(world, file.c_str()));
    EXPECT_TRUE(std::filesystem::remove(file));
}

TEST_F(C, ALoadedFigureGetsARagdollAndFalls) {
    sinew_asset* asset = sinew_asset_load(SINEW_FIGURES "/humanoid.glb", nullptr);
    EXPECT_EQ(sinew_asset_fit_ragdolls(asset, nullptr), 1);
    sinew_world_destroy(std::exchange(world, sinew_scene_create(asset, nullptr)));
    sinew_asset_destroy(asset);
    sinew_body_desc ground = body_at({0, 0, 0});
    ground.shape = plane;
    ground.motion = SINEW_MOTION_STATIC;
    add(ground);

    sinew_ragdoll ragdoll = 0;
    ASSERT_EQ(sinew_instance_get_ragdolls(world, SINEW_FIRST_INSTANCE, &ragdoll, 1), 1);
    sinew_ragdoll_control control;
    sinew_ragdoll_control_init(&control, sizeof control);
    control.mode = SINEW_RAGDOLL_LIMP;
    EXPECT_DONE(sinew_ragdoll_set_control(world, ragdoll, &control, SINEW_NO_NODE));
    run(180);
    const int head = sinew_instance_find_node(world, SINEW_FIRST_INSTANCE, "Head");
    sinew_transform transform;
    EXPECT_DONE(sinew_node_get_world_transform(world, static_cast<uint32_t>(head), &transform));
    EXPECT_GT(transform.translation.y, 0);
    EXPECT_LT(transform.translation.y, 0.8);
}

TEST_F(C, AHostsOwnHierarchyDrivesABody) {
    sinew_asset* asset = sinew_asset_create();
    sinew_asset_add_node(asset, "Root", SINEW_NO_NODE, {{0, 2, 0}, upright, {1, 1, 1}});
    EXPECT_EQ(sinew_asset_add_node(asset, "Hand", 0, {{0, 0, 0}, upright, {1, 1, 1}}), 1);
    sinew_world_destroy(std::exchange(world, sinew_scene_create(asset, nullptr)));
    sinew_asset_destroy(asset);
    sinew_body_desc desc = body_at({0, 2, 0});
    desc.motion = SINEW_MOTION_KINEMATIC;
    const sinew_body hand = add(desc);
    EXPECT_DONE(sinew_node_bind_body(world, 1, hand));
    const sinew_transform target{{0.5F, 0, 0}, upright, {1, 1, 1}};
    EXPECT_DONE(sinew_scene_move_nodes(world, 1, &target, 1));
    run(1);
    EXPECT_NEAR(state_of(hand).linear_velocity.x, 30, 1e-3);
    EXPECT_EQ(sinew_debug_draw(world, SINEW_DRAW_COLLIDERS)->line_count, 12U);
}

} // namespace
