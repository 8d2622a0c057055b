#include "scenery.hpp"

namespace sinew::test {
namespace {

using enum EventType;

BodyId add_trigger(World& world, glm::vec3 size, glm::vec3 at = glm::vec3(0), MotionType motion = MotionType::Static) {
    return ok(world.create_body({.shape = Box{size}, .motion = motion, .position = at, .trigger = true}));
}

TEST(Triggers, ReportWhatPassesAndPushNothing) {
    for (const MotionType motion : {MotionType::Dynamic, MotionType::Kinematic}) {
        World world = make_weightless_world();
        const BodyId ball = ok(world.create_body(
            {.shape = Sphere{}, .motion = motion, .position = {-2.05F, 0, 0}, .linear_velocity = {6, 0, 0}}));
        const BodyId zone = add_trigger(world, {1, 1, 1});
        const Events events = events_over(world, 1);
        ASSERT_EQ(events.size(), 2U);
        for (const Event& event : events) EXPECT_EQ(std::pair(event.a, event.b), std::pair(zone, ball));
        // They overlap after 11 to 30 ticks of 0.1 m, and each tick reports how it found them.
        EXPECT_EQ(the(TriggerEnter, events).tick, 12U);
        EXPECT_EQ(the(TriggerExit, events).tick, 32U);
        EXPECT_TRUE(near(events[0].contact.normal, {-1, 0, 0}, 1e-3F));
        EXPECT_EQ(events[0].contact.impulse, 0);
        EXPECT_EQ(velocity(world, ball), glm::vec3(6, 0, 0));
    }
}

TEST(Triggers, FallingAsleepIsNotLeavingAndBeingDestroyedIs) {
    for (const MotionType motion : {MotionType::Static, MotionType::Kinematic}) {
        for (const bool zone_goes : {false, true}) {
            World world = make_world();
            add_floor(world);
            const BodyId zone = add_trigger(world, {4, 4, 4}, {0, 0, 0}, motion);
            const BodyId crate = ok(world.create_body({.shape = Box{}, .position = {0, 0.5F, 0}, .user_data = 5}));
            const Events events = events_over(world, 2);
            ASSERT_TRUE(asleep(world, crate));
            EXPECT_EQ(the(TriggerEnter, events).b, crate);
            EXPECT_TRUE(only(TriggerExit, events).empty());
            EXPECT_EQ(ok(world.touching(zone)), Bodies{crate});

            ok(world.destroy_body(zone_goes ? zone : crate));
            const Event exit = the(TriggerExit, events_over(world, 0.2));
            EXPECT_EQ(exit.reason, EndReason::Destroyed);
            EXPECT_EQ(std::pair(exit.a, exit.b), std::pair(zone, crate));
            EXPECT_EQ(exit.user_data_b, 5U);
        }
    }
}

TEST(Triggers, FindSleepersWhenTheyAppearOrMove) {
    World world = make_weightless_world();
    const BodyId sleeper = ok(world.create_body({.shape = Sphere{}, .asleep = true}));
    ok(world.step());
    const BodyId zone = add_trigger(world, {2, 2, 2});
    EXPECT_EQ(the(TriggerEnter, events_over(world, 1)).b, sleeper);
    ok(world.set_pose(zone, {{5, 0, 0}}));
    EXPECT_EQ(the(TriggerExit, events_over(world, 1)).b, sleeper);

    ok(world.set_motion(zone, MotionType::Kinematic));
    ok(world.set_linear_velocity(zone, {-10, 0, 0}));
    const Events passing = events_over(world, 1);
    EXPECT_LT(the(TriggerEnter, passing).tick, the(TriggerExit, passing).tick);
}

TEST(Triggers, FindBodiesThatArriveAsleepOrStatic) {
    World world = make_weightless_world();
    const BodyId zone = add_trigger(world, {9, 9, 9}, {0, 0, 0}, MotionType::Kinematic);
    const BodyId carried = add_dynamic(world, Sphere{}, {20, 0, 0});
    run_for(world, 1);
    ok(world.put_to_sleep(zone));
    ok(world.step());

    const BodyId born = ok(world.create_body({.shape = Sphere{}, .position = {3, 0, 0}, .asleep = true}));
    const BodyId post = ok(world.create_body({.shape = Box{}, .motion = MotionType::Static, .layer = Layer::Default}));
    add_static(world, Box{}, {0, 3, 0});
    ok(world.step());
    EXPECT_EQ(ok(world.touching(zone)), (Bodies{born, post}));
    EXPECT_TRUE(asleep(world, born));

    ok(world.set_pose(carried, {{-3, 0, 0}}));
    ok(world.put_to_sleep(carried));
    ok(world.put_to_sleep(zone));
    EXPECT_EQ(the(TriggerEnter, events_over(world, 1)).b, carried);
    EXPECT_EQ(ok(world.touching(zone)), (Bodies{carried, born, post}));
}

TEST(Triggers, TurningABodyIntoOneEndsItsContactsFirst) {
    World world = make_weightless_world();
    const BodyId wall = add_static(world, Box{});
    add_dynamic(world, Sphere{}, {0.997F, 0, 0});
    run_for(world, 0.1);
    ok(world.set_trigger(wall, true));
    const Events events = events_over(world, 0.1);
    ASSERT_EQ(events.size(), 2U);
    EXPECT_EQ(std::pair(events[0].type, events[1].type), std::pair(ContactEnd, TriggerEnter));
    EXPECT_EQ(events[0].reason, EndReason::Filtered);
}

BodyDesc bullet(float x) {
    return {.shape = Sphere{0.02F}, .position = {x, 0, 0}, .linear_velocity = {300, 0, 0}, .continuous = true};
}

TEST(Triggers, AContinuousBodyThatCrossesInOneTickEntersAndExits) {
    for (const MotionType motion : {MotionType::Dynamic, MotionType::Kinematic}) {
        for (const int collision_steps : {1, 4}) {
            World world = make_weightless_world();
            const BodyId gate = add_trigger(world, {0.01F, 2, 2});
            BodyDesc desc = bullet(-2);
            desc.motion = motion;
            ok(world.create_body(desc));
            ok(world.step(1.0 / 60, collision_steps));
            ASSERT_EQ(world.events().size(), 2U);
            EXPECT_EQ(world.events()[0].type, TriggerEnter);
            EXPECT_TRUE(near(world.events()[0].contact.point, {-0.005F, 0, 0}, 2e-3F));
            EXPECT_TRUE(near(world.events()[0].contact.relative_velocity, {300, 0, 0}, 0.1F));
            EXPECT_EQ(the(TriggerExit, world.events()).a, gate);
            EXPECT_TRUE(events_over(world, 0.1).empty());
        }
    }
}

TEST(Triggers, AreCrossedOnceWhereverTheTicksFall) {
    for (const int collision_steps : {1, 2}) {
        for (int centimetres = 1; centimetres < 520; centimetres += 3) {
            World world = make_world(
                {.threads = 1, .clock = {.collision_steps = collision_steps}, .physics = {.gravity = {0, 0, 0}}});
            add_trigger(world, {0.05F, 2, 2});
            ok(world.create_body(bullet(-0.05F - static_cast<float>(centimetres) / 100)));
            EXPECT_EQ(events_over(world, 0.1).size(), 2U) << centimetres;
        }
    }
}

TEST(Triggers, AreFoundOnAPathThatBouncesWithinTheTick) {
    World world = make_weightless_world();
    add_static(world, Box{{1, 4, 4}}, {0.8F, 0, 0});
    const BodyId gate = add_trigger(world, {0.01F, 2, 2});
    const BodyId behind_the_wall = add_trigger(world, {0.01F, 2, 2}, {2, 0, 0});
    const BodyId shot = ok(world.create_body(bullet(-2)));
    ok(world.step(1.0 / 30));
    ASSERT_LT(position(world, shot).x, -0.1F);
    EXPECT_EQ(the(TriggerEnter, world.events()).a, gate);
    EXPECT_EQ(the(TriggerExit, world.events()).a, gate);
    EXPECT_TRUE(ok(world.events(behind_the_wall)).empty());
}

TEST(Triggers, AContinuousOneFindsWhatItFliesThrough) {
    World world = make_weightless_world();
    const BodyId target = add_dynamic(world, Box{{0.05F, 1, 1}}, {0, 0, 0});
    BodyDesc desc = bullet(-2);
    desc.trigger = true;
    const BodyId shot = ok(world.create_body(desc));
    ok(world.step());
    EXPECT_EQ(the(TriggerEnter, world.events()).b, target);
    EXPECT_EQ(the(TriggerExit, world.events()).a, shot);
}

TEST(Triggers, ASweepHeedsLayersAndExceptions) {
    World world = make_weightless_world();
    const BodyId gate = add_trigger(world, {0.01F, 2, 2});
    ok(world.set_layer(ok(world.create_body(bullet(-2))), Layer::Debris));
    ok(world.set_pair_ignored(ok(world.create_body(bullet(-3))), gate, true));
    EXPECT_TRUE(events_over(world, 0.1).empty());
}

} // namespace
} // namespace sinew::test
