// The C API of release 0.1, as a program of that time uses it. Once that is released, only append to this file.
// usage: compatibility_c HUMANOID

#include <sinew/sinew.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

static int failures;

static void check(bool passed, const char* text, int line) {
    if (passed) return;
    ++failures;
    printf("line %d: %s; last error: %s\n", line, text, sinew_get_error()->message);
}

static bool near(double value, double wanted, double margin) {
    return value >= wanted - margin && value <= wanted + margin;
}

#define CHECK(condition) check((condition), #condition, __LINE__)
#define DONE(call) check((call) == 0, #call, __LINE__)
#define NEAR(value, wanted, margin) CHECK(near(value, wanted, margin))
#define SAME_TEXT(a, b) CHECK(strcmp(a, b) == 0)
#define V(x, y, z) ((sinew_vec3){x, y, z})
#define AT(x, y, z) ((sinew_pose){{x, y, z}, {0, 0, 0, 1}})
#define MOVED(x, y, z) ((sinew_transform){{x, y, z}, {0, 0, 0, 1}, {1, 1, 1}})

static const double tick = 1.0 / 60;
static const double pi = 3.14159265;
static sinew_world* world;
static sinew_shape* cube;

/// A cube of 1 m and 10 kg.
static sinew_body add_cube(sinew_vec3 position, int32_t motion) {
    sinew_body_desc desc;
    DONE(sinew_body_desc_init(&desc, sizeof desc));
    desc.shape = cube;
    desc.motion = motion;
    desc.position = position;
    desc.mass = 10;
    desc.has_mass = true;
    return sinew_body_create(world, &desc);
}

static sinew_body add_floor(void) {
    const sinew_body body = add_cube(V(0, 0, 0), SINEW_MOTION_STATIC);
    sinew_shape* plane = sinew_shape_create_plane(V(0, 1, 0), 0);
    DONE(sinew_body_set_shape(world, body, plane));
    DONE(sinew_shape_destroy(plane));
    return body;
}

static void run(int ticks) {
    for (int i = 0; i < ticks; ++i) CHECK(sinew_update(world, tick) == 1);
}

static sinew_body_state state_of(sinew_body body) {
    sinew_body_state state = {0};
    DONE(sinew_body_get_state(world, body, &state, sizeof state));
    return state;
}

static uint64_t hash(void) {
    uint64_t value = 0;
    DONE(sinew_world_get_hash(world, &value));
    return value;
}

static void replace_world(sinew_world* other) {
    CHECK(other != NULL);
    DONE(sinew_world_destroy(world));
    world = other;
}

static void add_seconds(sinew_world* its, double dt, void* seconds) {
    CHECK(its == world);
    *(double*)seconds += dt;
}

static void use_the_clock(void) {
    CHECK(strchr(sinew_version(), '.') != NULL);
    sinew_settings settings;
    sinew_world_desc desc;
    DONE(sinew_settings_init(&settings, sizeof settings));
    DONE(sinew_world_desc_init(&desc, sizeof desc));
    settings.fixed_dt = 0.01;
    desc.settings = &settings;
    desc.threads = 1;
    replace_world(sinew_world_create(&desc));
    SAME_TEXT(sinew_world_get_backend(world), "jolt");
    SAME_TEXT(sinew_world_get_fallback_reason(world), "");
    DONE(sinew_world_get_settings(world, &settings, sizeof settings));
    settings.max_steps = 2;
    DONE(sinew_world_set_settings(world, &settings));
    NEAR(sinew_fixed_timestep(world), 0.01, 0);

    double seconds = 0;
    DONE(sinew_world_set_tick_callback(world, add_seconds, &seconds));
    CHECK(sinew_update_real_time(world) == 0);
    CHECK(sinew_update(world, 0.055) == 2);
    CHECK(sinew_get_dropped_steps(world) == 3);
    NEAR(sinew_get_interpolation_fraction(world), 0.5, 1e-4);
    DONE(sinew_step(world, 0.03));
    DONE(sinew_world_step(world, 0.05, 2));
    DONE(sinew_world_set_tick_callback(world, NULL, NULL));
    CHECK(sinew_get_simulation_steps(world) == 4);
    NEAR(sinew_get_time(world), 0.1, 1e-9);
    NEAR(seconds, 0.1, 1e-9);
    sinew_statistics statistics;
    DONE(sinew_world_get_statistics(world, &statistics, sizeof statistics));
    CHECK(statistics.ticks == 4 && statistics.bodies == 0);

    DONE(sinew_world_set_run_state(world, SINEW_STOPPED));
    CHECK(sinew_world_get_run_state(world) == SINEW_STOPPED);
    CHECK(sinew_step(world, tick) == -1);
    CHECK(sinew_get_error()->code == SINEW_ERROR_INVALID_STATE);
    SAME_TEXT(sinew_get_error()->operation, "sinew_step");
}

static void use_materials(void) {
    sinew_material material;
    DONE(sinew_material_find("Steel", &material));
    NEAR(material.density, 7850, 0);
    const int presets = sinew_material_list(NULL, 0);
    material.name = "Own steel";
    DONE(sinew_material_add(&material));
    CHECK(sinew_material_list(&material, 1) == presets + 1);
    SAME_TEXT(material.name, "Default");
    DONE(sinew_material_for_terrain(0, 0, 1, &material));
    NEAR(material.static_friction, 0.05, 1e-6);
}

static void check_volume(sinew_shape* shape, double volume) {
    NEAR(sinew_shape_get_volume(shape), volume, 1e-4);
    DONE(sinew_shape_destroy(shape));
}

static void use_shapes(void) {
    const sinew_vec3 corners[] = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    const uint32_t indices[] = {0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3};
    const float heights[] = {0, 0, 1, 1};
    sinew_mesh_desc mesh;
    DONE(sinew_mesh_desc_init(&mesh, sizeof mesh));
    mesh.vertices = corners;
    mesh.indices = indices;
    mesh.vertex_count = mesh.triangle_count = 4;
    sinew_height_field_desc field;
    DONE(sinew_height_field_desc_init(&field, sizeof field));
    field.heights = heights;
    field.columns = field.rows = 2;
    sinew_compound_child children[2];
    DONE(sinew_compound_child_init(children, sizeof children[0]));
    children[0].shape = cube;
    children[1] = children[0];
    children[1].position.x = 3;

    check_volume(sinew_shape_create_sphere(1), 4 * pi / 3);
    check_volume(sinew_shape_create_capsule(1, 2, 1), 10 * pi / 3);
    check_volume(sinew_shape_create_cylinder(1, 3, 0), pi);
    check_volume(sinew_shape_create_convex_hull(corners, 4), 1.0 / 6);
    check_volume(sinew_shape_create_mesh(&mesh), 1.0 / 6);
    check_volume(sinew_shape_create_height_field(&field), 0);
    check_volume(sinew_shape_create_compound(children, 2), 2);
    check_volume(sinew_shape_create_scaled(cube, V(2, 3, -1)), 6);

    sinew_shape* sheet = sinew_shape_create_sheet(V(0, 1, 0), 0, 2, 6, true);
    DONE(sinew_body_set_shape(world, add_cube(V(0, 0, 0), SINEW_MOTION_STATIC), sheet));
    DONE(sinew_shape_destroy(sheet));
    CHECK(sinew_cast_ray_any(world, (sinew_ray){{0, -1, 2}, {0, 1, 0}, 5}, NULL) == 1);
    CHECK(sinew_cast_ray_any(world, (sinew_ray){{2, -1, 0}, {0, 1, 0}, 5}, NULL) == 0);
}

static void use_body_properties(void) {
    const sinew_body body = add_cube(V(0, 0, 0), SINEW_MOTION_KINEMATIC);
    const float mass = 3;
    const sinew_inertia inertia = {{2, 2, 2}, {0, 0, 0, 1}};
    sinew_material steel;
    DONE(sinew_material_find("Steel", &steel));
    DONE(sinew_body_set_motion(world, body, SINEW_MOTION_DYNAMIC));
    DONE(sinew_body_set_material(world, body, &steel));
    DONE(sinew_body_set_mass(world, body, &mass));
    DONE(sinew_body_set_center_of_mass(world, body, &V(0, 0.25F, 0)));
    DONE(sinew_body_set_inertia(world, body, &inertia));
    DONE(sinew_body_set_linear_damping(world, body, 1));
    DONE(sinew_body_set_angular_damping(world, body, 2));
    DONE(sinew_body_set_gravity_factor(world, body, 3));
    DONE(sinew_body_set_locks(world, body, SINEW_LOCK_MOVE_X | SINEW_LOCK_TURN_Z));
    DONE(sinew_body_set_continuous(world, body, true));
    DONE(sinew_body_set_gyroscopic(world, body, false));
    DONE(sinew_body_set_can_sleep(world, body, false));
    DONE(sinew_body_set_trigger(world, body, true));
    DONE(sinew_body_set_layer(world, body, SINEW_LAYER_USER1));
    DONE(sinew_body_set_persist_events(world, body, true));
    DONE(sinew_body_set_user_data(world, body, 7));

    sinew_body_desc desc;
    DONE(sinew_body_get_desc(world, body, &desc, sizeof desc));
    SAME_TEXT(desc.material.name, "Steel");
    CHECK(desc.motion == SINEW_MOTION_DYNAMIC && desc.locks == 33);
    CHECK(desc.linear_damping == 1 && desc.angular_damping == 2 && desc.gravity_factor == 3);
    CHECK(desc.continuous && !desc.gyroscopic && !desc.can_sleep && desc.trigger && desc.persist_events);
    sinew_mass_properties properties;
    DONE(sinew_body_get_mass_properties(world, body, &properties));
    CHECK(properties.mass == 3 && properties.center_of_mass.y == 0.25F && properties.inertia.moments.x == 2);
    CHECK(sinew_body_get_layer(world, body) == SINEW_LAYER_USER1);
    uint64_t user_data = 0;
    DONE(sinew_body_get_user_data(world, body, &user_data));
    CHECK(user_data == 7);
    sinew_body listed = 0;
    CHECK(sinew_world_get_bodies(world, &listed, 1) == 1 && listed == body && sinew_body_exists(world, body) == 1);
    DONE(sinew_body_destroy(world, body));
    CHECK(sinew_body_exists(world, body) == 0);
}

static void write_height(void* transform, const sinew_pose* pose, void* factor) {
    *(float*)transform = pose->position.y * *(float*)factor;
}

static void use_motion(void) {
    const sinew_body body = add_cube(V(0, 0, 0), SINEW_MOTION_DYNAMIC);
    DONE(sinew_body_set_linear_velocity(world, body, V(1, 0, 0)));
    DONE(sinew_body_set_angular_velocity(world, body, V(0, 1, 0)));
    DONE(sinew_body_add_impulse(world, body, V(10, 0, 0)));
    DONE(sinew_body_add_impulse_at(world, body, V(10, 0, 0), V(0, 0, 0.5F)));
    DONE(sinew_body_add_angular_impulse(world, body, V(0, 5, 0)));
    NEAR(state_of(body).linear_velocity.x, 3, 1e-5);
    NEAR(state_of(body).angular_velocity.y, 1 + 10 / (10.0 / 6), 1e-4);
    DONE(sinew_body_add_force(world, body, V(1, 0, 0)));
    DONE(sinew_body_add_force_at(world, body, V(2, 0, 0), V(0, 0, 1)));
    DONE(sinew_body_add_torque(world, body, V(0, 3, 0)));
    CHECK(state_of(body).force.x == 3 && state_of(body).torque.y == 5);
    DONE(sinew_body_put_to_sleep(world, body));
    CHECK(state_of(body).asleep);
    DONE(sinew_body_wake(world, body));
    CHECK(!state_of(body).asleep);

    const sinew_body lift = add_cube(V(5, 0, 0), SINEW_MOTION_KINEMATIC);
    sinew_pose pose;
    DONE(sinew_body_set_pose(world, lift, AT(5, 1, 0)));
    DONE(sinew_body_move_kinematic(world, lift, AT(5, 2, 0)));
    CHECK(sinew_update(world, 1.5 * tick) == 1);
    DONE(sinew_body_get_pose(world, lift, &pose));
    NEAR(pose.position.y, 2, 1e-5);
    DONE(sinew_body_get_interpolated_pose(world, lift, &pose));
    NEAR(pose.position.y, 1.5, 1e-4);

    sinew_pose bound = AT(0, 0, 0);
    DONE(sinew_bind_transform(world, lift, &bound));
    DONE(sinew_sync_transform(world, lift));
    NEAR(bound.position.y, 1.5, 1e-4);
    float height = 0;
    float factor = 100;
    DONE(sinew_set_transform_writer(world, write_height, &factor));
    DONE(sinew_bind_transform(world, lift, &height));
    CHECK(sinew_sync_transforms(world) == 1);
    NEAR(height, 150, 0.01);
}

static void count_begins(sinew_world* its, const sinew_event* event, void* count) {
    *(int*)count += its == world && event->type == SINEW_EVENT_CONTACT_BEGIN;
}

static void use_contacts(void) {
    const sinew_body ground = add_floor();
    const sinew_body body = add_cube(V(0, 0.5F, 0), SINEW_MOTION_DYNAMIC);
    int begins = 0;
    DONE(sinew_world_set_event_listener(world, count_begins, &begins));
    run(1);
    sinew_event event;
    CHECK(begins == 1 && sinew_get_dropped_collision_count(world) == 0);
    CHECK(sinew_get_events(world, &event, 1, sizeof event) == 1 && event.tick == 1);
    CHECK(sinew_get_collisions(world, &event, 1, sizeof event) == 1 && event.a == ground && event.normal.y > 0.99);
    CHECK(sinew_get_body_collisions(world, body, &event, 1, sizeof event) == 1 && event.a == body);
    sinew_body touched = 0;
    sinew_contact_point point;
    CHECK(sinew_body_is_touching(world, body, ground) == 1);
    CHECK(sinew_body_get_touching(world, body, &touched, 1) == 1 && touched == ground);
    CHECK(sinew_body_get_contact_points(world, ground, body, &point, 1) == 4 && point.normal.y > 0.99);

    DONE(sinew_world_set_pair_ignored(world, body, ground, true));
    CHECK(sinew_world_is_pair_ignored(world, ground, body) == 1);
    run(1);
    CHECK(sinew_get_collisions(world, &event, 1, sizeof event) == 1 && event.reason == SINEW_END_FILTERED);
    DONE(sinew_world_set_layers_collide(world, SINEW_LAYER_WATER, SINEW_LAYER_DEBRIS, false));
    CHECK(sinew_world_get_layers_collide(world, SINEW_LAYER_DEBRIS, SINEW_LAYER_WATER) == 0);
}

static void use_queries(void) {
    const sinew_body ground = add_floor();
    const sinew_body body = add_cube(V(0, 2, 0), SINEW_MOTION_STATIC);
    const sinew_ray rays[] = {{{0, 5, 0}, {0, -1, 0}, INFINITY}, {{0, 5, 0}, {0, 1, 0}, 10}};
    sinew_hit hits[2];
    CHECK(sinew_cast_ray(world, rays[0], NULL, hits, sizeof hits[0]) == 1 && hits[0].body == body);
    NEAR(hits[0].distance, 2.5, 1e-3);
    CHECK(sinew_cast_ray_all(world, rays[0], NULL, hits, 2, sizeof hits[0]) == 2 && hits[1].body == ground);
    CHECK(sinew_cast_rays(world, rays, 2, NULL, hits, sizeof hits[0]) == 1 && hits[1].body == 0);
    sinew_query_filter filter;
    DONE(sinew_query_filter_init(&filter, sizeof filter));
    filter.ignore = &body;
    filter.ignore_count = 1;
    CHECK(sinew_cast_shape(world, cube, AT(0, 0, 0).rotation, rays[0], &filter, hits, sizeof hits[0]) == 1);
    NEAR(hits[0].distance, 4.5, 2e-3);
    sinew_body found = 0;
    CHECK(sinew_overlap_point(world, V(0, 2, 0), NULL, &found, 1) == 1 && found == body);
    CHECK(sinew_overlap_shape(world, cube, AT(5, 0, 0), NULL, &found, 1) == 1 && found == ground);

    DONE(sinew_body_destroy(world, ground));
    const sinew_debug_lists* lists = sinew_debug_draw(world, SINEW_DRAW_COLLIDERS | SINEW_DRAW_SOLID_COLLIDERS);
    CHECK(lists->line_count == 12 && lists->triangle_count == 12);
}

static void use_joints(void) {
    const sinew_axis_control control = {.axis = SINEW_AXIS_MAIN, .limit = sinew_hard_limit(-1, 1), .has_limit = true};
    sinew_joint_desc desc;
    DONE(sinew_joint_desc_init(&desc, sizeof desc));
    desc.type = SINEW_JOINT_HINGE;
    desc.a = SINEW_THE_WORLD;
    desc.b = add_cube(V(0, 0, 0), SINEW_MOTION_DYNAMIC);
    desc.controls = &control;
    desc.control_count = 1;
    const sinew_joint joint = sinew_joint_create(world, &desc);
    sinew_joint listed = 0;
    CHECK(sinew_world_get_joints(world, &listed, 1) == 1 && listed == joint);

    float value = 0;
    sinew_motor motor = sinew_motor_at_velocity(2, INFINITY);
    DONE(sinew_joint_set_motor(world, joint, &motor, SINEW_AXIS_MAIN));
    run(5);
    DONE(sinew_joint_get_velocity(world, joint, SINEW_AXIS_MAIN, &value));
    NEAR(value, 2, 0.01);
    motor = sinew_motor_to_position(0.5F, INFINITY);
    DONE(sinew_joint_set_motor(world, joint, &motor, SINEW_AXIS_MAIN));
    run(30);
    DONE(sinew_joint_get_position(world, joint, SINEW_AXIS_TURN_X, &value));
    NEAR(value, 0.5, 0.01);
    sinew_wrench load;
    DONE(sinew_joint_get_load(world, joint, &load));
    NEAR(load.force.y, 98.1, 0.1);

    DONE(sinew_joint_set_limit(world, joint, NULL, SINEW_AXIS_MAIN));
    DONE(sinew_joint_set_spring(world, joint, &(sinew_joint_spring){.stiffness = 5}, SINEW_AXIS_MAIN));
    DONE(sinew_joint_set_collide(world, joint, true));
    DONE(sinew_joint_set_user_data(world, joint, 7));
    DONE(sinew_joint_get_desc(world, joint, &desc, sizeof desc));
    CHECK(desc.collide && desc.user_data == 7 && !desc.controls->has_limit && desc.controls->spring.stiffness == 5);
    DONE(sinew_joint_set_break_limits(world, joint, 50, INFINITY));
    run(1);
    CHECK(sinew_joint_is_broken(world, joint) == 1);
    DONE(sinew_joint_set_enabled(world, joint, true));
    CHECK(sinew_joint_is_broken(world, joint) == 0);
    DONE(sinew_joint_destroy(world, joint));
    CHECK(sinew_joint_exists(world, joint) == 0);
}

static void push_along_x(const sinew_force_input* input, sinew_wrench* out, void* user) {
    out->force.x = user == NULL ? input->mass * input->parameters[0] : 0;
}

static void use_forces(void) {
    const sinew_body body = add_cube(V(0, 0, 0), SINEW_MOTION_DYNAMIC);
    sinew_force force = 1;
    DONE(sinew_world_set_environment(world, SINEW_ENVIRONMENT_SPACE, &force));
    CHECK(force == 0);
    const float acceleration = 3;
    sinew_force_desc desc;
    DONE(sinew_world_define_force(world, "push", push_along_x, NULL));
    DONE(sinew_force_desc_init(&desc, sizeof desc, SINEW_FORCE_CUSTOM));
    desc.generator.custom = (sinew_custom_force){"push", &acceleration, 1};
    force = sinew_force_create(world, &desc);
    DONE(sinew_force_set_strength(world, force, 2));
    DONE(sinew_world_set_force_inspection(world, true));
    CHECK(sinew_world_get_force_inspection(world) == 1);
    run(60);
    NEAR(state_of(body).linear_velocity.x, 6, 1e-3);
    sinew_applied_force applied;
    CHECK(sinew_body_get_applied_forces(world, body, &applied, 1) == 1 && applied.generator == force);
    NEAR(applied.wrench.force.x, 60, 1e-3);

    DONE(sinew_force_desc_init(&desc, sizeof desc, SINEW_FORCE_WIND));
    DONE(sinew_force_set_desc(world, force, &desc));
    DONE(sinew_force_set_enabled(world, force, false));
    DONE(sinew_force_get_desc(world, force, &desc, sizeof desc));
    CHECK(desc.type == SINEW_FORCE_WIND && desc.generator.wind.density == 1.225F && !desc.enabled);
    sinew_force listed = 0;
    CHECK(sinew_world_get_forces(world, &listed, 1) == 1 && listed == force);
    DONE(sinew_force_destroy(world, force));
    CHECK(sinew_force_exists(world, force) == 0);
}

static sinew_character add_character(void) {
    sinew_character_desc desc;
    DONE(sinew_character_desc_init(&desc, sizeof desc));
    return sinew_character_create(world, &desc);
}

static void use_characters(void) {
    const sinew_body ground = add_floor();
    const sinew_character hero = add_character();
    sinew_character found = 0;
    CHECK(sinew_world_get_characters(world, &found, 1) == 1 && found == hero);
    DONE(sinew_body_get_character(world, sinew_character_get_body(world, hero), &found));
    CHECK(found == hero && sinew_character_jump(world, hero, 5) == 0);
    run(1);
    sinew_event event;
    CHECK(sinew_get_character_contacts(world, hero, &event, 1, sizeof event) == 1 && event.b == ground);

    DONE(sinew_character_set_walk_velocity(world, hero, V(2, 0, 0)));
    DONE(sinew_character_set_facing(world, hero, 1));
    CHECK(sinew_character_set_crouching(world, hero, true) == 1);
    run(30);
    sinew_character_state state;
    DONE(sinew_character_get_state(world, hero, &state, sizeof state));
    CHECK(state.ground == SINEW_GROUND_GROUNDED && state.ground_body == ground && state.crouching);
    NEAR(state.position.x, 1, 0.01);
    NEAR(state.facing, 1, 1e-5);

    sinew_character_desc desc;
    DONE(sinew_character_get_desc(world, hero, &desc, sizeof desc));
    desc.gravity_factor = 0;
    DONE(sinew_character_set_desc(world, hero, &desc));
    DONE(sinew_character_teleport(world, hero, V(0, 5, 0)));
    DONE(sinew_character_launch(world, hero, V(0, 6, 0)));
    run(11);
    sinew_pose pose;
    DONE(sinew_character_get_interpolated_pose(world, hero, &pose));
    NEAR(pose.position.y, 6, 0.01);
    DONE(sinew_character_destroy(world, hero));
    CHECK(sinew_character_exists(world, hero) == 0);
}

static void use_snapshots(void) {
    const sinew_body body = add_cube(V(0, 0, 0), SINEW_MOTION_DYNAMIC);
    run(6);
    const uint64_t before = hash();
    sinew_snapshot* first = sinew_snapshot_create(world);
    CHECK(sinew_snapshot_get_tick(first) == 6);
    NEAR(sinew_snapshot_get_time(first), 0.1, 1e-9);
    static char bytes[1 << 16];
    const int64_t count = sinew_snapshot_to_bytes(first, bytes, sizeof bytes);
    sinew_snapshot* copy = sinew_snapshot_from_bytes(bytes, (size_t)count);
    DONE(sinew_snapshot_save(copy, "c.snapshot"));
    sinew_snapshot* loaded = sinew_snapshot_load("c.snapshot");
    run(1);
    CHECK(hash() != before && sinew_world_restore(world, loaded) == 1 && hash() == before);

    sinew_ring* ring = sinew_ring_create(4);
    DONE(sinew_ring_save(ring, world));
    run(1);
    CHECK(sinew_ring_get_size(ring) == 1 && sinew_ring_restore(ring, world, 6) == 1 && hash() == before);
    DONE(sinew_ring_destroy(ring));

    sinew_profiles* profiles = sinew_profiles_create();
    DONE(sinew_profiles_add(profiles, "early", world));
    DONE(sinew_profiles_add(profiles, "second", world));
    run(6);
    DONE(sinew_profiles_update(profiles, "second", world));
    DONE(sinew_profiles_rename(profiles, "second", "late"));
    sinew_snapshot* late = sinew_profiles_copy_snapshot(profiles, "late");
    sinew_body_difference difference;
    CHECK(sinew_snapshot_compare(first, late, &difference, 1, sizeof difference) == 1 && difference.body == body);
    NEAR(difference.linear_velocity_change, 0.981, 1e-4);
    CHECK(sinew_profiles_switch_to(profiles, "early", world) == 1 && hash() == before);
    DONE(sinew_profiles_remove(profiles, "late"));
    DONE(sinew_profiles_save(profiles, "c.profiles"));
    DONE(sinew_profiles_destroy(profiles));
    profiles = sinew_profiles_load("c.profiles");
    const char* name = "";
    CHECK(sinew_profiles_get_names(profiles, &name, 1) == 1);
    SAME_TEXT(name, "early");
    SAME_TEXT(sinew_profiles_get_active(profiles), "early");
    run(1);
    CHECK(sinew_profiles_reset(profiles, world) == 1 && hash() == before);
    DONE(sinew_profiles_destroy(profiles));

    DONE(sinew_world_start_recording(world));
    run(1);
    DONE(sinew_world_stop_recording(world, "c.recording"));
    CHECK(remove("c.snapshot") == 0 && remove("c.profiles") == 0 && remove("c.recording") == 0);
    sinew_snapshot* const all[] = {first, copy, loaded, late};
    for (int i = 0; i < 4; ++i) DONE(sinew_snapshot_destroy(all[i]));
}

static void use_nodes(void) {
    sinew_asset* asset = sinew_asset_create();
    CHECK(sinew_asset_add_node(asset, "Arm", SINEW_NO_NODE, MOVED(0, 1, 0)) == 0);
    CHECK(sinew_asset_add_node(asset, "Hand", 0, MOVED(1, 0, 0)) == 1);
    sinew_mat4 matrix = {{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}};
    uint32_t node = 1;
    sinew_skin_desc skin;
    DONE(sinew_skin_desc_init(&skin, sizeof skin));
    skin.joint_count = 1;
    skin.joints = &node;
    skin.inverse_bind_matrices = &matrix;
    CHECK(sinew_asset_add_skin(asset, &skin) == 0);
    replace_world(sinew_scene_create(asset, NULL));
    CHECK(sinew_scene_add_asset(world, asset) == 1);
    DONE(sinew_asset_destroy(asset));

    const sinew_instance second = sinew_scene_spawn(world, 1, AT(0, 0, 5));
    CHECK(sinew_scene_get_node_count(world) == 4 && sinew_instance_get_first_node(world, second) == 2);
    CHECK(sinew_instance_find_node(world, second, "Hand") == 3 && sinew_node_get_instance(world, 3) == second);
    SAME_TEXT(sinew_node_get_name(world, 3), "Hand");
    CHECK(sinew_node_get_parent(world, 3, &node) == 0 && node == 2);
    CHECK(sinew_instance_get_joint_matrices(world, second, 0, NULL, 0) == 1);
    CHECK(sinew_instance_get_joint_matrices(world, second, 0, &matrix, 1) == 1 && matrix.m[14] == 5);
    sinew_pose pose;
    DONE(sinew_instance_set_placement(world, second, AT(0, 0, 6)));
    CHECK(sinew_instance_get_placement(world, second, &pose) == 0 && pose.position.z == 6);
    DONE(sinew_instance_move_placement(world, second, AT(0, 0, 7)));
    run(1);
    CHECK(sinew_instance_get_placement(world, second, &pose) == 0 && pose.position.z == 7);
    DONE(sinew_instance_despawn(world, second));
    CHECK(sinew_instance_exists(world, second) == 0 && sinew_instance_exists(world, SINEW_FIRST_INSTANCE) == 1);

    const sinew_body body = add_cube(V(1, 1, 0), SINEW_MOTION_KINEMATIC);
    uint64_t handle = 0;
    DONE(sinew_node_bind_body(world, 1, body));
    CHECK(sinew_node_get_body(world, 1, &handle) == 0 && handle == body);
    CHECK(sinew_node_get_trigger(world, 1, &handle) == 0 && handle == 0);
    CHECK(sinew_node_get_force(world, 1, &handle) == 0 && handle == 0);
    CHECK(sinew_body_get_node(world, body, &node) == 0 && node == 1);
    sinew_transform transform;
    DONE(sinew_node_set_local_transform(world, 0, MOVED(0, 2, 0)));
    CHECK(sinew_node_get_world_transform(world, 1, &transform) == 0 && transform.translation.y == 2);
    DONE(sinew_scene_move_nodes(world, 0, &MOVED(0, 3, 0), 1));
    CHECK(sinew_update(world, 1.5 * tick) == 1);
    NEAR(state_of(body).pose.position.y, 3, 1e-4);
    CHECK(sinew_scene_get_local_transforms(world, 0, &transform, 1) == 0 && transform.translation.y == 3);
    CHECK(sinew_scene_get_changed_nodes(world, NULL, 0) >= 2);
    DONE(sinew_node_get_interpolated_transform(world, 1, &transform));
    DONE(sinew_node_get_interpolated_matrix(world, 1, &matrix));
    NEAR(transform.translation.y, 2.5, 1e-4);
    NEAR(matrix.m[13], 2.5, 1e-4);
    DONE(sinew_body_unbind_node(world, body));
    CHECK(sinew_node_get_body(world, 1, &handle) == 0 && handle == 0);
}

static const char* humanoid;

static void use_figures(void) {
    const sinew_instance figure = SINEW_FIRST_INSTANCE;
    sinew_load_options load;
    sinew_fit_options fit;
    DONE(sinew_load_options_init(&load, sizeof load));
    DONE(sinew_fit_options_init(&fit, sizeof fit));
    sinew_asset* asset = sinew_asset_load(humanoid, &load);
    CHECK(sinew_asset_get_warnings(asset, NULL, 0) == 0 && sinew_asset_fit_ragdolls(asset, &fit) == 1);
    const char* names[2] = {"", ""};
    CHECK(sinew_asset_get_clip_names(asset, names, 2) >= 2);
    replace_world(sinew_scene_create(asset, NULL));
    DONE(sinew_asset_destroy(asset));
    add_floor();

    sinew_play_desc play;
    sinew_clip_state clip;
    DONE(sinew_play_desc_init(&play, sizeof play));
    play.clip = 1;
    CHECK(sinew_instance_find_clip(world, figure, names[1]) == 1);
    DONE(sinew_instance_play(world, figure, &play));
    DONE(sinew_instance_set_clip_speed(world, figure, 0, 2));
    DONE(sinew_instance_set_clip_weight(world, figure, 0, 0.5F));
    run(6);
    CHECK(sinew_instance_get_clip_state(world, figure, 0, &clip, sizeof clip) == 1 && clip.clip == 1);
    NEAR(clip.time, 0.2, 1e-6);
    DONE(sinew_instance_stop_clip(world, figure, 0, 0));
    CHECK(sinew_instance_get_clip_state(world, figure, 0, &clip, sizeof clip) == 0);

    sinew_ragdoll ragdoll = 0;
    uint64_t handle = 0;
    const uint32_t head = (uint32_t)sinew_instance_find_node(world, figure, "Head");
    CHECK(sinew_instance_get_ragdolls(world, figure, &ragdoll, 1) == 1);
    DONE(sinew_node_get_body(world, head, &handle));
    CHECK(sinew_body_get_ragdoll(world, handle, &handle) == 0 && handle == ragdoll);
    DONE(sinew_ragdoll_pair_with_character(world, ragdoll, add_character()));
    sinew_ragdoll_control control;
    sinew_ragdoll_state state;
    DONE(sinew_ragdoll_control_init(&control, sizeof control));
    control.mode = SINEW_RAGDOLL_LIMP;
    DONE(sinew_ragdoll_set_control(world, ragdoll, &control, SINEW_NO_NODE));
    run(150);
    CHECK(sinew_node_get_joint(world, head, 0, &handle) == 0 && sinew_joint_exists(world, handle) == 1);
    DONE(sinew_ragdoll_get_state(world, ragdoll, &state, sizeof state));
    CHECK(state.mode == SINEW_RAGDOLL_LIMP && state.hips.position.y < 0.5);
    DONE(sinew_ragdoll_get_up(world, ragdoll, 0.1F));
    run(10);
    DONE(sinew_ragdoll_get_state(world, ragdoll, &state, sizeof state));
    NEAR(state.hips.position.y, 0.96, 0.05);
}

int main(int count, char** arguments) {
    void (*const parts[])(void) = {use_the_clock, use_materials, use_shapes, use_body_properties, use_motion,
                                   use_contacts,  use_queries,   use_joints, use_forces,          use_characters,
                                   use_snapshots, use_nodes,     use_figures};
    if (count != 2) return 2;
    humanoid = arguments[1];
    cube = sinew_shape_create_box(V(1, 1, 1));
    for (size_t i = 0; i < sizeof parts / sizeof parts[0]; ++i) {
        replace_world(sinew_world_create(NULL));
        parts[i]();
    }
    DONE(sinew_world_destroy(world));
    DONE(sinew_shape_destroy(cube));
    return failures != 0;
}
