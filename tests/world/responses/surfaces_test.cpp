#include "scenery.hpp"

#include <sinew/debug_draw.hpp>

namespace sinew::test {
namespace {

BodyDesc slab(float top, float thickness = 0.2F) {
    return {.shape = Box{{40, thickness, 40}},
            .motion = MotionType::Static,
            .position = {0, top - thickness / 2, 0},
            .material = with_friction(0.4F)};
}

BodyDesc parcel(glm::vec3 at, glm::vec3 speed = glm::vec3(0), glm::vec3 size = {1, 0.2F, 1}) {
    return {.shape = Box{size}, .position = at, .linear_velocity = speed, .material = with_friction(0.4F)};
}

TEST(SurfaceVelocity, WakesALoadAndBringsItUpToSpeedByFrictionInTheBeltsFrame) {
    for (const bool belt_first : {true, false}) {
        World world = make_world();
        BodyDesc desc = slab(0);
        desc.rotation = turn(90 * degree, {0, 1, 0});
        BodyId belt = belt_first ? ok(world.create_body(desc)) : BodyId();
        const BodyId load = ok(world.create_body(parcel({0, 0.1F, 0})));
        if (!belt_first) belt = ok(world.create_body(desc));
        run_for(world, 1);
        ASSERT_TRUE(asleep(world, load));
        ok(world.set_surface_velocity(belt, {2, 0, 0}));
        EXPECT_TRUE(near(acceleration_over(world, load, 0.25), {0, 0, -0.4F * g}, 0.2F));
        run_for(world, 1);
        EXPECT_TRUE(near(velocity(world, load), {0, 0, -2}, 0.01F));
        ok(world.set_surface_velocity(belt, {0, 0, 0}));
        run_for(world, 2);
        EXPECT_TRUE(asleep(world, load));
    }
}

TEST(SurfaceVelocity, CarriesBelowTheSleepSpeedAndWakesWhatItIsCreatedUnder) {
    World world = make_world();
    BodyDesc load_desc = parcel({0, 0.1F, 0});
    load_desc.asleep = true;
    const BodyId load = ok(world.create_body(load_desc));
    BodyDesc belt = slab(0);
    belt.surface_velocity = {0.01F, 0, 0};
    ok(world.create_body(belt));
    run_for(world, 5);
    EXPECT_NEAR(position(world, load).x, 0.05F, 0.002F);
}

TEST(SurfaceVelocity, ALoadThatKeepsUpHasStaticFriction) {
    // 26 degrees is between the limits of the frictions 0.4 and 0.6.
    const glm::quat slope = turn(26 * degree, {0, 0, 1});
    World world = make_world();
    ok(world.create_body(
        {.shape = Plane{}, .motion = MotionType::Static, .rotation = slope, .surface_velocity = {0.25F, 0, 0}}));
    const BodyId load = ok(world.create_body({.shape = Box{{1, 0.2F, 1}},
                                              .position = slope * glm::vec3(0, 0.1F, 0),
                                              .rotation = slope,
                                              .linear_velocity = slope * glm::vec3(0.25F, 0, 0)}));
    run_for(world, 2);
    EXPECT_TRUE(near(velocity(world, load), slope * glm::vec3(0.25F, 0, 0), 0.01F));
}

TEST(SurfaceVelocity, ATurntableTurnsItsLoadAboutItsOwnOrigin) {
    World world = make_world();
    const BodyId load = ok(world.create_body(parcel({5, 0.1F, 0})));
    BodyDesc table = slab(0);
    table.position.x = 3;
    table.surface_angular_velocity = {0, 0.5F, 0};
    ok(world.create_body(table));
    run_for(world, 2);
    const BodyState state = ok(world.body_state(load));
    const glm::vec3 lever = state.pose.position - table.position;
    EXPECT_TRUE(near(state.linear_velocity, glm::cross(glm::vec3(0, 0.5F, 0), lever), 0.02F));
    EXPECT_TRUE(near(state.angular_velocity, {0, 0.5F, 0}, 0.01F));
}

BodyId add_platform(World& world, float top, float thickness = 0.2F) {
    BodyDesc desc = slab(top, thickness);
    desc.one_way = {0, 3, 0};
    return ok(world.create_body(desc));
}

TEST(OneWay, ABodyFliesUpThroughUntouchedAndLandsWithOneBegin) {
    for (const bool continuous : {false, true}) {
        World world = make_world();
        const BodyId platform = add_platform(world, 2);
        BodyDesc desc = parcel({0, 0.5F, 0}, {0, 8, 0}, {1, 1, 1});
        desc.continuous = continuous;
        const BodyId box = ok(world.create_body(desc));
        EXPECT_TRUE(events_over(world, 1).empty());
        EXPECT_NEAR(velocity(world, box).y, 8 - g, 1e-3F);
        const Events events = events_over(world, 2);
        EXPECT_EQ(only(EventType::ContactBegin, events).size(), 1);
        EXPECT_TRUE(only(EventType::ContactEnd, events).empty());
        EXPECT_NEAR(position(world, box).y, 2.5F, 0.01F);
        EXPECT_TRUE(asleep(world, box));

        ok(world.set_one_way(platform, {0, -1, 0}));
        EXPECT_EQ(only(EventType::ContactEnd, events_over(world, 1)).size(), 1);
        EXPECT_NEAR(velocity(world, box).y, -g, 0.2F);
    }
}

TEST(OneWay, ABodyThatGetsOnlyPartOfTheWayFallsBackFreely) {
    for (const float short_by : {0.05F, 0.2F, 0.5F, 0.9F}) {
        World world = make_world();
        add_platform(world, 2);
        const float lost = g / 120 / static_cast<float>(substeps());
        const float speed = std::sqrt(2 * g * (2 - short_by)) + lost;
        const BodyId box = ok(world.create_body(parcel({0, 0.5F, 0}, {0, speed, 0}, {1, 1, 1})));
        EXPECT_TRUE(events_over(world, 1.5).empty()) << short_by;
        EXPECT_NEAR(position(world, box).y, 0.5F + (speed - lost) * 1.5F - g * 1.5F * 1.5F / 2, 0.01F) << short_by;
    }
}

TEST(OneWay, HoldsAHardLandingThatSinksInAndLetsThroughWhatComesFromTheSide) {
    for (int place = 0; place < 5; ++place) {
        World world = make_world();
        add_platform(world, 0, 1);
        const float height = 1 + 0.06F * static_cast<float>(place);
        const BodyId box = ok(world.create_body(parcel({0, height, 0}, {0, -18, 0}, {1, 1, 1})));
        BodyDesc from_side = parcel({-21, -0.3F, 5}, {3, 0, 0});
        from_side.gravity_factor = 0;
        const BodyId other = ok(world.create_body(from_side));
        run_for(world, 1);
        EXPECT_NEAR(position(world, box).y, 0.5F, 0.01F) << place;
        EXPECT_TRUE(near(position(world, other), {-18, -0.3F, 5}, 1e-3F));
    }
}

TEST(OneWay, AnUpperTierOfTheSameBodyDoesNotLiftWhatStandsOnTheLower) {
    World world = make_world();
    const Compound tiers{{{Box{{9, 0.2F, 9}}, {0, -0.1F, 0}}, {Box{{9, 0.1F, 9}}, {0, 0.25F, 0}}}};
    ok(world.create_body({.shape = tiers, .motion = MotionType::Static, .one_way = {0, 1, 0}}));
    const BodyId box = ok(world.create_body(parcel({0, 0.5F, 0}, {1, 0, 0}, {1, 1, 1})));
    run_for(world, 1);
    EXPECT_NEAR(position(world, box).y, 0.5F, 0.01F);
}

TEST(OneWay, ATeleportIntoItDropsThrough) {
    World world = make_world();
    add_platform(world, 0);
    const BodyId box = ok(world.create_body(parcel({0, 0.5F, 0}, {}, {1, 1, 1})));
    run_for(world, 0.1);
    ok(world.set_pose(box, {{0, 0.4F, 0}}));
    EXPECT_TRUE(near(acceleration_over(world, box, 1), {0, -g, 0}, 0.01F));
}

TEST(Surfaces, AreCheckedHashedAndDrawn) {
    World world = make_world();
    const BodyId body = ok(world.create_body({.motion = MotionType::Static}));
    const std::uint64_t plain = world.hash();
    EXPECT_TRUE(fails(world.set_one_way(body, {0, infinity, 0}), ErrorCode::InvalidArgument, "one_way"));
    EXPECT_TRUE(fails(world.set_surface_velocity(body, {1e9F, 0, 0}), ErrorCode::InvalidArgument, "surface_velocity"));
    ok(world.set_one_way(body, {0, 2, 0}));
    ok(world.set_surface_velocity(body, {5, 0, 0}));
    EXPECT_NE(world.hash(), plain);

    DebugLists lists;
    ok(debug_draw(world, {.colliders = true, .velocities = true}, lists));
    ASSERT_EQ(lists.lines.size(), 12);
    EXPECT_TRUE(near(lists.lines[1].position, {0, 0.6F, 0}, 1e-5F));
    EXPECT_TRUE(near(lists.lines[7].position, {1, 0, 0}, 1e-5F));

    ok(world.set_one_way(body, {0, 0, 0}));
    ok(world.set_surface_velocity(body, {0, 0, 0}));
    EXPECT_EQ(world.hash(), plain);
}

} // namespace
} // namespace sinew::test
