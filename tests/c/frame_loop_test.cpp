#include "c_support.hpp"

#include <array>
#include <chrono>
#include <cmath>
#include <thread>

namespace {

TEST_F(C, UpdateReturnsTheNumberOfSteps) {
    EXPECT_EQ(sinew_fixed_timestep(world), tick);
    EXPECT_EQ(sinew_update(world, 0.05), 3);
    EXPECT_EQ(sinew_update(world, 0.001), 0);
    EXPECT_EQ(sinew_update(world, 5), 4);
    EXPECT_EQ(sinew_get_simulation_steps(world), 7);
    EXPECT_EQ(sinew_get_dropped_steps(world), 11);
    EXPECT_REFUSED(sinew_update(world, NAN), -1, INVALID_ARGUMENT, "nan");
    EXPECT_STREQ(sinew_get_error()->operation, "sinew_update");
    EXPECT_EQ(sinew_update(world, 0), 0);
    EXPECT_EQ(sinew_get_error()->code, SINEW_OK);
}

TEST_F(C, TheRealTimeUpdateMeasuresTheFrame) {
    EXPECT_EQ(sinew_update_real_time(world), 0);
    std::this_thread::sleep_for(std::chrono::milliseconds(40));
    EXPECT_GE(sinew_update_real_time(world), 2);
}

TEST_F(C, LowLevelStepsTakeAnyLength) {
    const sinew_body body = add(body_at({0, 100, 0}));
    EXPECT_DONE(sinew_step(world, 0.25));
    EXPECT_DONE(sinew_world_step(world, 0.75, 4));
    EXPECT_NEAR(state_of(body).linear_velocity.y, -9.81, 1e-4);
    EXPECT_REFUSED(sinew_step(world, 0), -1, INVALID_ARGUMENT, "dt");
    EXPECT_REFUSED(sinew_world_step(world, tick, 0), -1, INVALID_ARGUMENT, "collision");
    EXPECT_REFUSED(sinew_world_step(world, tick, 65), -1, INVALID_ARGUMENT, "64");
}

TEST_F(C, CollisionsDescribeOneFrame) {
    sinew_body_desc desc = body_at({0, 0.5F, 0});
    sinew_material_find("Steel", &desc.material);
    const sinew_body crate = add(desc);
    sinew_character_desc walker;
    sinew_character_desc_init(&walker, sizeof walker);
    walker.position = {5, 0, 0};
    const sinew_character character = sinew_character_create(world, &walker);
    ASSERT_EQ(sinew_update(world, 3 * tick), 3);

    std::array<sinew_event, 4> events{};
    EXPECT_EQ(sinew_get_collisions(world, nullptr, 0, sizeof(sinew_event)), 2);
    ASSERT_EQ(sinew_get_body_collisions(world, crate, events.data(), events.size(), sizeof(sinew_event)), 1);
    EXPECT_EQ(events[0].type, SINEW_EVENT_CONTACT_BEGIN);
    EXPECT_EQ(events[0].b, floor);
    EXPECT_STREQ(events[0].material_a.name, "Steel");
    EXPECT_NEAR(events[0].normal.y, -1, 1e-5);
    ASSERT_EQ(sinew_get_character_contacts(world, character, events.data(), events.size(), sizeof(sinew_event)), 1);
    EXPECT_EQ(events[0].a, sinew_character_get_body(world, character));

    ASSERT_EQ(sinew_update(world, 0), 0);
    EXPECT_EQ(sinew_get_collisions(world, nullptr, 0, sizeof(sinew_event)), 0);
    EXPECT_EQ(sinew_get_body_collisions(world, crate, nullptr, 0, sizeof(sinew_event)), 0);
    EXPECT_EQ(sinew_get_character_contacts(world, character, nullptr, 0, sizeof(sinew_event)), 0);
}

TEST_F(C, CollisionsOverTheLimitAreCountedAndStillHeard) {
    sinew_settings settings;
    sinew_world_get_settings(world, &settings, sizeof settings);
    settings.max_events = 3;
    EXPECT_DONE(sinew_world_set_settings(world, &settings));
    int heard = 0;
    sinew_world_set_event_listener(
        world, [](sinew_world*, const sinew_event*, void* count) { ++*static_cast<int*>(count); }, &heard);
    for (int i = 0; i < 10; ++i) add(body_at({2 * static_cast<float>(i), 0.5F, 0}));
    run(1);
    EXPECT_EQ(sinew_get_collisions(world, nullptr, 0, sizeof(sinew_event)), 3);
    EXPECT_EQ(sinew_get_dropped_collision_count(world), 7);
    EXPECT_EQ(heard, 10);
}

TEST_F(C, BoundTransformsGetInterpolatedPoses) {
    sinew_body_desc desc = body_at({0, 5, 0});
    desc.gravity_factor = 0;
    desc.linear_velocity = {60, 0, 0};
    const sinew_body body = add(desc);
    EXPECT_REFUSED(sinew_sync_transform(world, body), -1, INVALID_STATE, "sinew_bind_transform");
    sinew_pose pose{};
    EXPECT_DONE(sinew_bind_transform(world, body, &pose));
    sinew_update(world, 2.25 * tick);
    EXPECT_DONE(sinew_sync_transform(world, body));
    EXPECT_NEAR(pose.position.x, 1.25, 1e-4);

    double height = 0;
    sinew_set_transform_writer(
        world, [](void* to, const sinew_pose* from, void*) { *static_cast<double*>(to) = from->position.y; }, nullptr);
    sinew_bind_transform(world, body, &height);
    EXPECT_EQ(sinew_sync_transforms(world), 1);
    EXPECT_EQ(height, 5);
}

TEST_F(C, ABindingEndsWithItsBodyWhateverARestoreBringsBack) {
    sinew_pose pose{};
    sinew_snapshot* empty = sinew_snapshot_create(world);
    const sinew_body body = add(body_at({0, 5, 0}));
    sinew_snapshot* with_body = sinew_snapshot_create(world);

    sinew_bind_transform(world, body, &pose);
    sinew_body_destroy(world, body);
    EXPECT_EQ(sinew_world_restore(world, with_body), 1);
    EXPECT_EQ(sinew_sync_transforms(world), 0);

    sinew_bind_transform(world, body, &pose);
    sinew_world_restore(world, empty);
    EXPECT_EQ(add(body_at({0, 5, 0})), body);
    EXPECT_EQ(sinew_sync_transforms(world), 0);
    sinew_snapshot_destroy(empty);
    sinew_snapshot_destroy(with_body);
}

} // namespace
