// A program written against release 0.2: what an engine asks for beside the simulation.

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

static const sinew_pose origin = {{0, 0, 0}, {0, 0, 0, 1}};

static void count_error(const sinew_error* error, void* count) {
    *(int*)count += error->code == SINEW_ERROR_INVALID_HANDLE;
}

static void never_submit(sinew_task task, void* context, void* user) {
    (void)task, (void)context, (void)user;
    exit(1);
}

static void count_tick(const sinew_world* world, void* count) {
    *(int64_t*)count += sinew_get_simulation_steps(world);
}

static void set_up_the_process(void) {
    int errors = 0;
    CHECK(sinew_set_error_sink(count_error, &errors) == 0 && sinew_step(NULL, 1) == -1 && errors == 1);
    CHECK(sinew_set_error_sink(NULL, NULL) == 0 && sinew_set_jolt_hooks(NULL, NULL, NULL) == 0);
    CHECK(sinew_get_backend_names(NULL, 0) >= 3);
    sinew_worker_pool* pool = sinew_worker_pool_create(2);
    CHECK(sinew_worker_pool_get_thread_count(pool) == 2 && sinew_worker_pool_destroy(pool) == 0);
}

static void read_shapes(const sinew_shape* terrain) {
    sinew_geometry geometry;
    CHECK(sinew_shape_get_geometry(terrain, &geometry, sizeof geometry) == 0 && geometry.type == SINEW_SHAPE_COMPOUND);
    sinew_compound_child child;
    sinew_shape* inner = sinew_shape_copy_child(terrain, 0, &child, sizeof child);
    sinew_height_field_desc field;
    CHECK(sinew_shape_get_height_field(inner, &field, sizeof field) == 0 && field.rows == 2 && child.filter == NULL);
    sinew_mesh_desc mesh;
    CHECK(sinew_shape_get_mesh(inner, &mesh, sizeof mesh) == -1 && sinew_shape_get_points(inner, NULL, 0) == -1);
    sinew_shape_destroy(inner);
}

static void read_the_world(const sinew_world* world, sinew_body ground) {
    sinew_pose pose;
    CHECK(sinew_body_get_index(world, ground) == 0 && sinew_get_body_events(world, ground, NULL, 0, 0) == 0);
    CHECK(sinew_world_get_poses(world, &pose, 1) == 1 && sinew_world_get_previous_poses(world, &pose, 1) == 1);
    CHECK(sinew_bodies_get_poses(world, &ground, 1, &pose) == 0);
    CHECK(sinew_bodies_get_interpolated_poses(world, &ground, 1, &pose) == 0);
    const sinew_ray down = {{0, 5, 0}, {0, -1, 0}, 10};
    const sinew_vec3 edges = {1, 1, 1};
    sinew_hit hit;
    CHECK(sinew_cast_sphere(world, 1, down, NULL, &hit, sizeof hit) == 1);
    CHECK(sinew_cast_box(world, edges, origin.rotation, down, NULL, &hit, sizeof hit) == 1);
    CHECK(sinew_overlap_sphere(world, 1, origin.position, NULL, NULL, 0) == 1);
    CHECK(sinew_overlap_box(world, edges, origin, NULL, NULL, 0) == 1);
}

static void draw(const sinew_world* world, const sinew_shape* shape) {
    sinew_debug_options options;
    CHECK(sinew_debug_options_init(&options, sizeof options) == 0);
    options.colliders = true;
    sinew_joint_desc joint;
    sinew_joint_desc_init(&joint, sizeof joint);
    CHECK(sinew_debug_draw_world(world, &options)->line_count > 0);
    CHECK(sinew_debug_draw_shape(shape, &options)->line_count > 0 && sinew_debug_draw_limits(&joint, &options) != NULL);
}

static void write_a_page(const sinew_world* world, sinew_body ground) {
    sinew_replay_page_desc desc;
    CHECK(sinew_replay_page_desc_init(&desc, sizeof desc) == 0);
    sinew_replay_page* page = sinew_replay_page_create(&desc);
    if (page == NULL) {
        CHECK(strstr(sinew_get_error()->message, "SINEW_BUILD_VIEWER") != NULL);
        return;
    }
    CHECK(sinew_replay_page_set_model(page, 0, NULL, 0) == 0);
    CHECK(sinew_replay_page_capture(page, world) == 0 && sinew_replay_page_set_name(page, ground, "Ground") == 0);
    CHECK(sinew_replay_page_add_warning(page, "It is flat") == 0 && sinew_replay_page_to_html(page, NULL, 0) > 0);
    CHECK(sinew_replay_page_save(page, "hosts.html") == 0 && remove("hosts.html") == 0);
    CHECK(sinew_replay_page_destroy(page) == 0);
}

static void go_back(sinew_world* world) {
    sinew_ring* ring = sinew_ring_create(2);
    CHECK(sinew_ring_save(ring, world) == 0 && sinew_world_start_recording(world) == 0);
    CHECK(sinew_step(world, 0.01) == 0 && sinew_step(world, 0.01) == 0);
    sinew_recording* taken = sinew_world_take_recording(world);
    sinew_snapshot* start = sinew_ring_copy_snapshot(ring, 0);
    CHECK(sinew_world_restore(world, start) == 1 && *sinew_world_get_inexact_reason(world) == 0);

    const size_t size = (size_t)sinew_recording_to_bytes(taken, NULL, 0);
    void* bytes = malloc(size);
    CHECK(sinew_recording_to_bytes(taken, bytes, size) > 0 && sinew_recording_save(taken, "hosts.recording") == 0);
    sinew_recording* parsed = sinew_recording_from_bytes(bytes, size);
    sinew_recording* loaded = sinew_recording_load("hosts.recording");
    CHECK(remove("hosts.recording") == 0 && sinew_recording_get_tick_count(loaded) == 2);
    sinew_replay_report report;
    int64_t ticks = 0;
    CHECK(sinew_recording_replay(parsed, NULL, count_tick, &ticks, &report, sizeof report) == 1 && ticks == 1 + 2);
    CHECK(sinew_recording_play_through(loaded, NULL, NULL, NULL, &report, sizeof report) == 1 && report.ticks_run == 2);
    CHECK(sinew_recording_destroy(taken) + sinew_recording_destroy(parsed) + sinew_recording_destroy(loaded) == 0);
    free(bytes);
    sinew_snapshot_destroy(start);
    sinew_ring_destroy(ring);
}

int main(void) {
    set_up_the_process();
    sinew_worker_pool* pool = sinew_worker_pool_create_custom(1, never_submit, NULL);
    sinew_world_desc desc;
    sinew_world_desc_init(&desc, sizeof desc);
    desc.pool = pool;
    sinew_world* world = sinew_world_create(&desc);
    CHECK(sinew_worker_pool_destroy(pool) == 0);

    const float heights[4] = {0};
    sinew_terrain_desc terrain;
    CHECK(sinew_terrain_desc_init(&terrain, sizeof terrain) == 0);
    terrain.columns = terrain.rows = 2;
    terrain.heights = heights;
    sinew_body_desc body;
    CHECK(sinew_body_desc_for_terrain(&terrain, &body, sizeof body) == 0);
    const sinew_body ground = sinew_body_create(world, &body);
    read_shapes(body.shape);
    read_the_world(world, ground);
    draw(world, body.shape);
    write_a_page(world, ground);
    go_back(world);
    return sinew_world_destroy(world);
}
