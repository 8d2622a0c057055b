#include "c_support.hpp"

#include <array>
#include <cstring>
#include <stdexcept>
#include <thread>

namespace {

TEST_F(C, EveryPointerIsChecked) {
    EXPECT_REFUSED(sinew_update(nullptr, tick), -1, INVALID_HANDLE, "NULL");
    EXPECT_REFUSED(sinew_update(reinterpret_cast<sinew_world*>(cube), tick), -1, INVALID_HANDLE, "sinew_shape");
    EXPECT_REFUSED(sinew_update(reinterpret_cast<sinew_world*>(&floor), tick), -1, INVALID_HANDLE, "did not come");
    sinew_world* gone = sinew_world_create(nullptr);
    EXPECT_DONE(sinew_world_destroy(gone));
    EXPECT_REFUSED(sinew_update(gone, tick), -1, INVALID_HANDLE, "destroyed");
    EXPECT_REFUSED(sinew_world_destroy(gone), -1, INVALID_HANDLE, "destroyed");
    EXPECT_DONE(sinew_world_destroy(nullptr));
    EXPECT_REFUSED(sinew_body_create(world, nullptr), no_handle, INVALID_ARGUMENT, "NULL");
    EXPECT_REFUSED(sinew_body_get_pose(world, floor, nullptr), -1, INVALID_ARGUMENT, "NULL");
    EXPECT_REFUSED(sinew_world_get_bodies(world, nullptr, 1), -1, INVALID_ARGUMENT, "NULL");
    EXPECT_REFUSED(sinew_shape_create_convex_hull(nullptr, 4), nullptr, INVALID_ARGUMENT, "points");
    EXPECT_REFUSED(sinew_asset_load(nullptr, nullptr), nullptr, INVALID_ARGUMENT, "path");
}

TEST_F(C, EveryHandleAndNumberIsChecked) {
    const sinew_body body = add(body_at({0, 1, 0}));
    EXPECT_REFUSED(sinew_body_set_motion(world, body, 258), -1, INVALID_ARGUMENT, "258");
    EXPECT_REFUSED(sinew_body_set_layer(world, body, -2), -1, INVALID_ARGUMENT, "layer");
    EXPECT_REFUSED(sinew_body_set_locks(world, body, 64), -1, INVALID_ARGUMENT, "SINEW_LOCK_");
    EXPECT_REFUSED(sinew_shape_create_sphere(-1), nullptr, INVALID_ARGUMENT, "radius");
    EXPECT_REFUSED(sinew_scene_get_node_count(world), -1, INVALID_STATE, "not a scene");
    sinew_body_destroy(world, body);
    EXPECT_EQ(sinew_body_exists(world, body), 0);
    for (const sinew_body bad : {body, no_handle, SINEW_THE_WORLD, UINT64_MAX}) {
        EXPECT_REFUSED(sinew_body_wake(world, bad), -1, INVALID_HANDLE, "");
        EXPECT_REFUSED(sinew_bind_transform(world, bad, this), -1, INVALID_HANDLE, "");
    }
}

TEST_F(C, AHandleOfAnotherKindOrWorldIsRefused) {
    sinew_character_desc desc;
    sinew_character_desc_init(&desc, sizeof desc);
    EXPECT_REFUSED(sinew_body_wake(world, sinew_character_create(world, &desc)), -1, INVALID_HANDLE, "");
    EXPECT_REFUSED(sinew_character_destroy(world, floor), -1, INVALID_HANDLE, "");
    sinew_world* other = sinew_world_create(nullptr);
    const sinew_body_desc body = body_at({0, 0, 0});
    EXPECT_REFUSED(sinew_body_wake(world, sinew_body_create(other, &body)), -1, INVALID_HANDLE, "");
    sinew_world_destroy(other);
}

TEST_F(C, AnOlderCallersStructsAreReadAndWrittenOnlyAsFarAsItKnowsThem) {
    constexpr size_t known = offsetof(sinew_body_desc, angular_velocity);
    sinew_body_desc desc;
    std::memset(&desc, 0xFF, sizeof desc);
    EXPECT_DONE(sinew_body_desc_init(&desc, known));
    EXPECT_EQ(desc.locks, UINT32_MAX);
    desc.position = {0, 9, 0};
    const sinew_body body = add(desc);
    run(6);
    EXPECT_NEAR(state_of(body).linear_velocity.y, -0.981, 1e-4); // So its gravity factor is the default.

    struct OldHit {
        sinew_body body;
        uint64_t user_data;
    };
    std::array<OldHit, 3> hits{{{}, {}, {7, 7}}};
    const std::array<sinew_ray, 2> rays{{{{0, 1, 0}, {0, 1, 0}, 1}, {{0, 1, 0}, {0, -1, 0}, 2}}};
    EXPECT_EQ(
        sinew_cast_rays(world, rays.data(), 2, nullptr, reinterpret_cast<sinew_hit*>(hits.data()), sizeof(OldHit)), 1);
    EXPECT_EQ(hits[0].body, no_handle);
    EXPECT_EQ(hits[1].body, floor);
    EXPECT_EQ(hits[2].body, 7U);
}

TEST_F(C, AStructOfNoKnownSizeIsRefused) {
    sinew_body_desc desc{};
    EXPECT_REFUSED(sinew_body_create(world, &desc), no_handle, INVALID_ARGUMENT, "_init");
    desc.struct_size = sizeof desc + 8;
    EXPECT_REFUSED(sinew_body_create(world, &desc), no_handle, INVALID_ARGUMENT, "later Sinew");
    EXPECT_REFUSED(sinew_body_desc_init(&desc, sizeof(void*)), -1, INVALID_ARGUMENT, "pointer");
    sinew_body_state state;
    EXPECT_REFUSED(sinew_body_get_state(world, floor, &state, sizeof(void*)), -1, INVALID_ARGUMENT, "pointer");
}

TEST_F(C, EachThreadHasItsOwnError) {
    sinew_update(nullptr, tick);
    std::thread([] {
        EXPECT_EQ(sinew_get_error()->code, SINEW_OK);
        sinew_shape_create_sphere(-1);
    }).join();
    EXPECT_STREQ(sinew_get_error()->operation, "sinew_update");
}

TEST_F(C, ACallbackMayUseItsWorldButNotEndItAndNoOtherThreadMay) {
    const auto callback = [](sinew_world* its, double, void*) {
        EXPECT_EQ(sinew_world_get_bodies(its, nullptr, 0), 1);
        EXPECT_REFUSED(sinew_world_destroy(its), -1, INVALID_STATE, "callback");
        EXPECT_REFUSED(sinew_update(its, tick), -1, INVALID_STATE, "");
        std::thread([&] {
            EXPECT_REFUSED(sinew_world_get_bodies(its, nullptr, 0), -1, INVALID_STATE, "another thread");
            EXPECT_REFUSED(sinew_world_destroy(its), -1, INVALID_STATE, "another thread");
            sinew_statistics statistics;
            EXPECT_DONE(sinew_world_get_statistics(its, &statistics, sizeof statistics));
        }).join();
    };
    sinew_world_set_tick_callback(world, callback, nullptr);
    run(1);
    EXPECT_EQ(sinew_get_error()->code, SINEW_OK);
}

TEST_F(C, NoExceptionGetsOut) {
    const sinew_vec3 point{};
    EXPECT_REFUSED(sinew_shape_create_convex_hull(&point, SIZE_MAX), nullptr, LIMIT_REACHED, "too large");
    sinew_world_set_tick_callback(
        world, [](sinew_world*, double, void*) { throw std::runtime_error("mine"); }, nullptr);
    EXPECT_REFUSED(sinew_update(world, tick), -1, BACKEND_FAILURE, "mine");
    sinew_world_set_tick_callback(world, nullptr, nullptr);
    EXPECT_DONE(sinew_step(world, tick));
}

} // namespace
