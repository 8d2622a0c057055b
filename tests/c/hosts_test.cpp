#include "c_support.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <mutex>
#include <span>
#include <thread>
#include <utility>
#include <vector>

namespace {

/// A job system that starts a thread for each task, or while it is stalled runs none.
class Jobs {
public:
    explicit Jobs(bool stalled) : stalled_(stalled) {}

    static void submit(sinew_task task, void* context, void* user) {
        auto& jobs = *static_cast<Jobs*>(user);
        const std::scoped_lock lock(jobs.mutex_);
        if (jobs.stalled_)
            jobs.waiting_.emplace_back(task, context);
        else
            jobs.threads_.emplace_back(task, context);
    }

    /// Returns how many tasks there were.
    size_t finish() {
        for (std::thread& thread : threads_) thread.join();
        for (const auto& [task, context] : waiting_) task(context);
        return threads_.size() + waiting_.size();
    }

private:
    bool stalled_;
    std::mutex mutex_;
    std::vector<std::thread> threads_;
    std::vector<std::pair<sinew_task, void*>> waiting_;
};

class Host : public C {
protected:
    uint64_t hash_of_pile(const char* backend, sinew_worker_pool* pool) {
        sinew_world_desc desc;
        sinew_world_desc_init(&desc, sizeof desc);
        desc.backend = backend;
        desc.pool = pool;
        desc.threads = pool == nullptr ? 1 : 0;
        sinew_world_destroy(std::exchange(world, sinew_world_create(&desc)));
        EXPECT_DONE(sinew_worker_pool_destroy(pool));
        sinew_body_desc ground = body_at({0, 0, 0});
        ground.shape = plane;
        ground.motion = SINEW_MOTION_STATIC;
        add(ground);
        for (int i = 0; i < 600; ++i) {
            const int column = i % 200;
            const int row = column / 20;
            const int storey = i / 200;
            add(body_at({1.5F * static_cast<float>(column % 20) + 0.1F * static_cast<float>(storey),
                         0.5F + 1.01F * static_cast<float>(storey), 1.5F * static_cast<float>(row)}));
        }
        run(8);
        const uint64_t result = hash();
        sinew_world_destroy(std::exchange(world, nullptr));
        return result;
    }

    [[nodiscard]] sinew_geometry geometry_of(sinew_shape* shape) const {
        sinew_geometry geometry{};
        EXPECT_DONE(sinew_shape_get_geometry(shape, &geometry, sizeof geometry));
        sinew_shape_destroy(shape);
        return geometry;
    }

    /// A cube whose one collider has that filter.
    sinew_body add_filtered(sinew_vec3 position, int32_t motion, const sinew_collision_filter& filter) {
        sinew_compound_child child;
        sinew_compound_child_init(&child, sizeof child);
        child.shape = cube;
        child.filter = &filter;
        sinew_shape* first = sinew_shape_create_compound(&child, 1);
        // What is read back must filter alike.
        sinew_shape* inner = sinew_shape_copy_child(first, 0, &child, sizeof child);
        child.shape = inner;
        sinew_shape* second = sinew_shape_create_compound(&child, 1);
        sinew_body_desc desc = body_at(position);
        desc.shape = second;
        desc.motion = motion;
        const sinew_body body = add(desc);
        for (sinew_shape* shape : {first, inner, second}) EXPECT_DONE(sinew_shape_destroy(shape));
        return body;
    }
};

TEST_F(Host, AnyJobSystemGivesTheHashOfOneThread) {
    for (const char* backend : {"jolt", "substep"}) {
        SCOPED_TRACE(backend);
        const uint64_t alone = hash_of_pile(backend, nullptr);
        EXPECT_EQ(hash_of_pile(backend, sinew_worker_pool_create(3)), alone);
        for (const bool stalled : {false, true}) {
            Jobs jobs(stalled);
            EXPECT_EQ(hash_of_pile(backend, sinew_worker_pool_create_custom(3, Jobs::submit, &jobs)), alone);
            EXPECT_GT(jobs.finish(), 0U);
        }
    }
}

TEST_F(Host, BadPoolsAreRefused) {
    EXPECT_REFUSED(sinew_worker_pool_create(257), nullptr, INVALID_ARGUMENT, "257");
    EXPECT_REFUSED(sinew_worker_pool_create_custom(0, Jobs::submit, nullptr), nullptr, INVALID_ARGUMENT, "1 to 256");
    EXPECT_REFUSED(sinew_worker_pool_create_custom(2, nullptr, nullptr), nullptr, INVALID_ARGUMENT, "NULL");
    sinew_worker_pool* pool = sinew_worker_pool_create(1);
    sinew_world_desc desc;
    sinew_world_desc_init(&desc, sizeof desc);
    desc.pool = pool;
    desc.threads = 2;
    EXPECT_REFUSED(sinew_world_create(&desc), nullptr, INVALID_ARGUMENT, "both");
    sinew_worker_pool_destroy(pool);
    desc.threads = 0;
    EXPECT_REFUSED(sinew_world_create(&desc), nullptr, INVALID_HANDLE, "destroyed");
}

TEST_F(Host, PosesAreReadAllAtOnce) {
    sinew_body_desc desc = body_at({0, 50, 0});
    desc.gravity_factor = 0;
    desc.linear_velocity = {6, 0, 0};
    std::array bodies{add(desc), floor};
    EXPECT_EQ(sinew_update(world, 3.25 * tick), 3);
    std::array<sinew_pose, 2> poses{};
    ASSERT_EQ(sinew_body_get_index(world, bodies[0]), 1);
    EXPECT_EQ(sinew_world_get_poses(world, poses.data(), 1), 2);
    EXPECT_EQ(poses[1].position.y, 0);
    EXPECT_EQ(sinew_world_get_poses(world, poses.data(), 2), 2);
    EXPECT_NEAR(poses[1].position.x, 0.3, 1e-5);
    EXPECT_EQ(sinew_world_get_previous_poses(world, poses.data(), 2), 2);
    EXPECT_NEAR(poses[1].position.x, 0.2, 1e-5);
    EXPECT_DONE(sinew_bodies_get_poses(world, bodies.data(), 2, poses.data()));
    EXPECT_NEAR(poses[0].position.x, 0.3, 1e-5);
    EXPECT_DONE(sinew_bodies_get_interpolated_poses(world, bodies.data(), 2, poses.data()));
    EXPECT_NEAR(poses[0].position.x, 0.225, 1e-5);

    bodies[1] = no_handle;
    EXPECT_REFUSED(sinew_bodies_get_poses(world, bodies.data(), 2, poses.data()), -1, INVALID_HANDLE, "");
    EXPECT_NEAR(poses[0].position.x, 0.225, 1e-5);
    EXPECT_REFUSED(sinew_bodies_get_poses(world, nullptr, 2, poses.data()), -1, INVALID_ARGUMENT, "`bodies`");
    EXPECT_REFUSED(sinew_world_get_poses(world, nullptr, 2), -1, INVALID_ARGUMENT, "NULL");
}

TEST_F(Host, AFilterLetsOnlyItsOwnSystemsThrough) {
    const std::array ghosts{"ghosts"};
    const std::array crates{"crates"};
    add_filtered({0, 5, 0}, SINEW_MOTION_STATIC, {nullptr, nullptr, ghosts.data(), 0, 0, 1, false});
    add_filtered({3, 5, 0}, SINEW_MOTION_STATIC, {nullptr, crates.data(), nullptr, 0, 1, 0, true});
    const auto drop = [&](float x, const char* const* systems) {
        const sinew_body body =
            add_filtered({x, 6, 0}, SINEW_MOTION_DYNAMIC, {systems, nullptr, nullptr, 1, 0, 0, false});
        run(90);
        const float height = state_of(body).pose.position.y;
        sinew_body_destroy(world, body);
        return height;
    };
    for (const float x : {0.0F, 3.0F}) {
        EXPECT_NEAR(drop(x, crates.data()), 6, 0.03);
        EXPECT_NEAR(drop(x, ghosts.data()), 0.5, 0.03);
    }
}

TEST_F(Host, AShapeGivesBackWhatItWasMadeFrom) {
    EXPECT_EQ(geometry_of(sinew_shape_create_box({1, 2, 3})).size.z, 3);
    EXPECT_EQ(geometry_of(sinew_shape_create_sphere(2)).radius, 2);
    EXPECT_EQ(geometry_of(sinew_shape_create_capsule(2, 3, 2)).top_radius, 2);
    const sinew_geometry cone = geometry_of(sinew_shape_create_cylinder(2, 3, 0));
    EXPECT_TRUE(cone.type == SINEW_SHAPE_CYLINDER && cone.radius == 2 && cone.height == 3 && cone.top_radius == 0);
    const sinew_geometry sheet = geometry_of(sinew_shape_create_sheet({1, 0, 0}, 4, 5, 6, true));
    EXPECT_TRUE(sheet.type == SINEW_SHAPE_PLANE && sheet.normal.x == 1 && sheet.offset == 4 && sheet.size.x == 5 &&
                sheet.size.z == 6 && sheet.two_sided);

    const std::array<sinew_vec3, 4> corners{{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 2}}};
    const std::array<uint32_t, 12> indices{0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3};
    const sinew_mesh_desc given{sizeof given, 4, 4, 0, corners.data(), indices.data(), nullptr, nullptr};
    sinew_shape* shape = sinew_shape_create_mesh(&given);
    sinew_mesh_desc mesh;
    EXPECT_DONE(sinew_shape_get_mesh(shape, &mesh, sizeof mesh));
    sinew_shape_destroy(shape);
    EXPECT_TRUE(std::ranges::equal(std::span(mesh.indices, size_t{3} * mesh.triangle_count), indices));
    shape = sinew_shape_create_convex_hull(mesh.vertices, mesh.vertex_count);
    std::array<sinew_vec3, 4> points{};
    EXPECT_EQ(sinew_shape_get_points(shape, points.data(), 4), 4);
    EXPECT_EQ(points[3].z, 2);
    EXPECT_REFUSED(sinew_shape_get_mesh(shape, &mesh, sizeof mesh), -1, INVALID_STATE, "no mesh");
    sinew_shape_destroy(std::exchange(shape, sinew_shape_create_scaled(cube, {1, 2, 3})));
    sinew_compound_child child;
    EXPECT_EQ(geometry_of(sinew_shape_copy_child(shape, 0, &child, sizeof child)).type, SINEW_SHAPE_BOX);
    EXPECT_TRUE(child.scale.z == 3 && child.shape == nullptr && child.material == nullptr);
    EXPECT_REFUSED(sinew_shape_copy_child(shape, 1, &child, sizeof child), nullptr, INVALID_ARGUMENT, "1 children");
    sinew_shape_destroy(shape);
}

TEST_F(Host, TerrainHasItsHeightsAndItsWeather) {
    const std::array<float, 4> heights{0, 1, 0, 1};
    sinew_terrain_desc terrain;
    sinew_terrain_desc_init(&terrain, sizeof terrain);
    terrain.columns = terrain.rows = 2;
    terrain.heights = heights.data();
    terrain.size_x = 10;
    terrain.height_scale = 4;
    terrain.center = {100, 1, 0};
    terrain.frost = 1;
    sinew_body_desc desc;
    EXPECT_DONE(sinew_body_desc_for_terrain(&terrain, &desc, sizeof desc));
    EXPECT_EQ(sinew_body_get_layer(world, add(desc)), SINEW_LAYER_TERRAIN);
    sinew_hit hit;
    ASSERT_EQ(sinew_cast_ray(world, {{102.5F, 9, 30}, {0, -1, 0}, 20}, nullptr, &hit, sizeof hit), 1);
    EXPECT_NEAR(hit.position.y, 1 + 4 * 0.75, 0.02);
    EXPECT_NEAR(hit.material.dynamic_friction, 0.05, 1e-6);
    terrain.snow = 2;
    EXPECT_REFUSED(sinew_body_desc_for_terrain(&terrain, &desc, sizeof desc), -1, INVALID_ARGUMENT, "snow");
}

TEST_F(Host, SpheresAndBoxesAreCastWithNoShape) {
    const sinew_ray down{{0, 10, 0}, {0, -1, 0}, 20};
    sinew_hit hit;
    ASSERT_EQ(sinew_cast_sphere(world, 2, down, nullptr, &hit, sizeof hit), 1);
    EXPECT_NEAR(hit.distance, 8, 1e-3);
    ASSERT_EQ(sinew_cast_box(world, {1, 6, 1}, upright, down, nullptr, &hit, sizeof hit), 1);
    EXPECT_NEAR(hit.distance, 7, 1e-3);
    for (const float y : {1.9F, 2.1F}) {
        EXPECT_EQ(sinew_overlap_sphere(world, 2, {0, y, 0}, nullptr, nullptr, 0), y < 2 ? 1 : 0);
        EXPECT_EQ(sinew_overlap_box(world, {1, 4, 1}, {{0, y, 0}, upright}, nullptr, nullptr, 0), y < 2 ? 1 : 0);
    }
}

TEST_F(Host, DebugMarkersHaveTheSizesThatAreAskedFor) {
    sinew_body_desc desc = body_at({0, 5, 0});
    desc.linear_velocity = {4, 0, 0};
    add(desc);
    const auto reach = [](const sinew_debug_lists* lists) {
        float farthest = 0;
        for (const auto& end : std::span(lists->lines, 2 * lists->line_count))
            farthest = std::max(farthest, end.position.x);
        return farthest;
    };
    sinew_debug_options options;
    sinew_debug_options_init(&options, sizeof options);
    options.velocities = true;
    options.velocity_scale = 3;
    const sinew_debug_lists* arrow = sinew_debug_draw_world(world, &options);
    options.colliders = true;
    EXPECT_FLOAT_EQ(reach(sinew_debug_draw_shape(cube, &options)), 0.5);
    EXPECT_FLOAT_EQ(reach(arrow), 12);
    options.marker_size = NAN;
    EXPECT_REFUSED(sinew_debug_draw_world(world, &options), nullptr, INVALID_ARGUMENT, "marker_size");
}

TEST_F(Host, AReplayNamesTheBodyThatDiffersAndLendsItsWorldForReading) {
    sinew_body_desc desc = body_at({0, 9, 0});
    desc.user_data = 42;
    const sinew_body body = add(desc);
    EXPECT_REFUSED(sinew_world_take_recording(world), nullptr, INVALID_STATE, "");
    sinew_world_start_recording(world);
    run(5);
    sinew_recording* recording = sinew_world_take_recording(world);

    std::vector<const sinew_world*> seen;
    const auto look = [](const sinew_world* lent, void* user) {
        auto& worlds = *static_cast<std::vector<const sinew_world*>*>(user);
        worlds.push_back(lent);
        EXPECT_EQ(sinew_get_simulation_steps(lent), std::ssize(worlds));
        EXPECT_REFUSED(sinew_step(const_cast<sinew_world*>(lent), tick), -1, INVALID_STATE, "only be read");
        EXPECT_REFUSED(sinew_world_destroy(const_cast<sinew_world*>(lent)), -1, INVALID_STATE, "only be read");
    };
    sinew_replay_report report;
    EXPECT_EQ(sinew_recording_replay(recording, nullptr, look, &seen, &report, sizeof report), 1);
    EXPECT_TRUE(report.hash == hash() && report.tick == 0 && *report.detail == 0);
    ASSERT_EQ(seen.size(), 5U);
    EXPECT_REFUSED(sinew_get_simulation_steps(seen.back()), -1, INVALID_HANDLE, "destroyed");

    sinew_world_desc still;
    sinew_world_desc_init(&still, sizeof still);
    still.backend = "null";
    EXPECT_EQ(sinew_recording_replay(recording, &still, nullptr, nullptr, &report, sizeof report), 0);
    EXPECT_TRUE(report.ticks_run == 1 && report.tick == 1 && report.body == body && report.user_data == 42);
    EXPECT_STRNE(report.inexact_reason, "");
    EXPECT_EQ(sinew_recording_play_through(recording, &still, nullptr, nullptr, &report, sizeof report), 0);
    EXPECT_TRUE(report.ticks_run == 5 && report.tick == 1);
    sinew_recording_destroy(recording);
    EXPECT_REFUSED(sinew_recording_from_bytes("junk", 4), nullptr, BAD_FILE, "");
}

TEST_F(Host, APageIsWrittenOrTheBuildIsNamed) {
    sinew_replay_page_desc desc;
    sinew_replay_page_desc_init(&desc, sizeof desc);
    if (!SINEW_WITH_VIEWER) {
        EXPECT_REFUSED(sinew_replay_page_create(&desc), nullptr, INVALID_STATE, "SINEW_BUILD_VIEWER");
        return;
    }
    sinew_replay_page* page = sinew_replay_page_create(&desc);
    const auto html = [&] {
        std::string text(static_cast<size_t>(sinew_replay_page_to_html(page, nullptr, 0)), '\0');
        EXPECT_DONE(sinew_replay_page_to_html(page, text.data(), text.size()));
        return text;
    };
    EXPECT_DONE(sinew_replay_page_capture(page, world));
    const std::string first = html();
    EXPECT_TRUE(first.starts_with("<!doctype html>"));
    add(body_at({0, 9, 0}));
    run(1);
    EXPECT_DONE(sinew_replay_page_capture(page, world));
    EXPECT_GT(html().size(), first.size());
    EXPECT_REFUSED(sinew_replay_page_save(page, "no/such/folder.html"), -1, BAD_FILE, "no/such/folder.html");
    EXPECT_REFUSED(sinew_replay_page_capture(page, nullptr), -1, INVALID_HANDLE, "NULL");
    sinew_replay_page_destroy(page);
    desc.model_size = 9;
    EXPECT_REFUSED(sinew_replay_page_create(&desc), nullptr, INVALID_ARGUMENT, "`model`");
}

TEST_F(Host, TheErrorSinkHearsOfFailuresAlone) {
    std::vector<std::string> heard;
    const auto note = [](const sinew_error* error, void* user) {
        static_cast<std::vector<std::string>*>(user)->emplace_back(error->operation);
    };
    EXPECT_DONE(sinew_set_error_sink(note, &heard));
    run(1);
    sinew_body_wake(world, no_handle);
    sinew_shape_create_sphere(-1);
    EXPECT_DONE(sinew_set_error_sink(nullptr, nullptr));
    sinew_body_wake(world, no_handle);
    EXPECT_EQ(heard, (std::vector<std::string>{"sinew_body_wake", "sinew_shape_create_sphere"}));
}

} // namespace
