// A program written against release 0.2: conveyors, one-way bodies, impacts, rolling friction and the contact callback.

#include <gtest/gtest.h>
#include <sinew/backend_contacts.hpp>
#include <sinew/sinew.hpp>
#include <sinew/worker_pool.hpp>

TEST(Release02Contacts, ACrateLandsOnABeltAndIsCarried) {
    sinew::World world = sinew::World::create().value();
    const sinew::Material turf{.rolling_friction = 0.05F, .spinning_friction = 0.01F};
    const auto belt =
        world.create_body({.shape = sinew::Plane{}, .motion = sinew::MotionType::Static, .material = turf}).value();
    const auto crate = world.create_body({.shape = sinew::Box{{1, 0.2F, 1}}, .position = {0, 1, 0}}).value();
    ASSERT_TRUE(world.set_surface_velocity(belt, {2, 0, 0}));
    ASSERT_TRUE(world.set_surface_angular_velocity(belt, {0, 0, 0}));
    ASSERT_TRUE(world.set_one_way(belt, {0, 1, 0}));
    ASSERT_TRUE(world.set_impact_threshold(crate, 1));
    ASSERT_TRUE(world.set_modify_contacts(crate, true));
    world.set_contact_callback([](const sinew::Event&, sinew::ContactResponse& response) { response.restitution = 0; });
    int impacts = 0;
    world.set_event_listener(
        [&](sinew::World&, const sinew::Event& event) { impacts += event.type == sinew::EventType::Impact ? 1 : 0; });
    for (int tick = 0; tick < 120; ++tick) ASSERT_TRUE(world.step());
    EXPECT_EQ(impacts, 1);
    EXPECT_NEAR(world.body_state(crate)->linear_velocity.x, 2, 0.01);
}

TEST(Release02Contacts, JoltHasTheExtension) {
    const auto jolt = sinew::backend::start("jolt", {.pool = sinew::make_worker_pool(1).value()}).value();
    auto* features = sinew::backend::find_extension<sinew::backend::ContactFeatures>(*jolt);
    ASSERT_NE(features, nullptr);
    features->set_contact_modifier(nullptr);
}
