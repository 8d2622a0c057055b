#include "scenery.hpp"

#include <thread>

namespace sinew::test {
namespace {

using enum EventType;

TEST(Events, ABeginDescribesTheImpact) {
    for (const bool continuous : {false, true}) {
        World world = make_weightless_world();
        const float speed = continuous ? 200 : 4;
        const BodyId floor = ok(world.create_body(
            {.shape = Plane{}, .motion = MotionType::Static, .material = preset("Steel"), .user_data = 7}));
        const BodyId ball = ok(world.create_body({.shape = Sphere{},
                                                  .position = {2, 0.5F + speed / 60 - 0.01F, 3},
                                                  .linear_velocity = {0, -speed, 0},
                                                  .material = preset("Wood"),
                                                  .mass = 2,
                                                  .continuous = continuous,
                                                  .user_data = 8}));
        const Events events = events_over(world, 0.2);
        const Event begin = the(ContactBegin, events);
        EXPECT_EQ(std::pair(begin.a, begin.b), std::pair(floor, ball));
        EXPECT_EQ(begin.user_data_a, 7U);
        EXPECT_EQ(begin.user_data_b, 8U);
        EXPECT_TRUE(near(begin.contact.point, {2, 0, 3}, 0.01F));
        EXPECT_TRUE(near(begin.contact.normal, {0, 1, 0}, 1e-5F));
        // A sweep finds the moment of first touch.
        EXPECT_NEAR(begin.contact.depth, continuous ? 0 : 0.01F, 1e-4F);
        EXPECT_TRUE(near(begin.contact.relative_velocity, {0, -speed, 0}, 1e-3F));
        EXPECT_NEAR(begin.contact.impulse, 2 * speed * (1 + 0.3F), 1e-2F);
        EXPECT_EQ(begin.material_a->name, "Steel");
        EXPECT_EQ(begin.material_b->roughness, 0.7F);

        const Event end = the(ContactEnd, events);
        EXPECT_EQ(end.reason, EndReason::Separated);
        EXPECT_EQ(end.material_b->name, "Wood");
        EXPECT_GT(end.tick, begin.tick);
    }
}

TEST(Events, EachBodySeesAContactFromItsOwnSide) {
    World world = make_weightless_world();
    // A reused index puts the two in another order inside the solver.
    ok(world.destroy_body(ok(world.create_body({}))));
    const BodyId left = ok(world.create_body({.shape = Sphere{}, .linear_velocity = {3, 0, 0}, .mass = 1}));
    const BodyId right =
        ok(world.create_body({.shape = Sphere{}, .position = {1, 0, 0}, .material = preset("Glass"), .mass = 3}));
    const BodyId apart = add_dynamic(world, Sphere{}, {9, 0, 0});
    ok(world.step());
    const Event from_left = the(ContactBegin, ok(world.events(left)));
    const Event from_right = the(ContactBegin, ok(world.events(right)));
    EXPECT_EQ(std::pair(from_left.a, from_right.a), std::pair(left, right));
    EXPECT_TRUE(near(from_left.contact.normal, {1, 0, 0}, 1e-5F));
    EXPECT_TRUE(near(from_right.contact.normal, {-1, 0, 0}, 1e-5F));
    EXPECT_TRUE(near(from_right.contact.relative_velocity, {3, 0, 0}, 1e-5F));
    EXPECT_EQ(from_right.material_a->name, "Glass");
    EXPECT_NEAR(from_left.contact.impulse, 3 * velocity(world, right).x, 1e-3F);
    EXPECT_TRUE(ok(world.events(apart)).empty());
    EXPECT_TRUE(fails(world.events({}), ErrorCode::InvalidHandle));
    EXPECT_TRUE(fails(make_world().events(left), ErrorCode::InvalidHandle));
}

struct Crate : testing::Test {
    World world = make_world();
    BodyId floor = ok(world.create_body({.shape = Plane{}, .motion = MotionType::Static, .user_data = 1}));
    BodyId crate = ok(world.create_body({.shape = Box{}, .position = {0, 0.5F, 0}, .user_data = 2}));
};

TEST_F(Crate, PersistsOnlyOnRequestAndOnceATick) {
    EXPECT_EQ(events_over(world, 0.1).size(), 1U);
    ok(world.set_persist_events(crate, true));
    EXPECT_EQ(only(ContactPersist, events_over(world, 0.1)).size(), 6U);
    ok(world.set_persist_events(crate, false));
    EXPECT_TRUE(events_over(world, 0.1).empty());
    world.set_event_settings({.persist = true});
    ok(world.step(1.0 / 60, 4));
    EXPECT_TRUE(near(the(ContactPersist, world.events()).contact.point, {0, 0, 0}, 0.01F));
}

TEST_F(Crate, SleepsAndWakesWithoutLeavingTheFloor) {
    const Events settling = events_over(world, 2);
    EXPECT_EQ(the(Sleep, settling).a, crate);
    EXPECT_EQ(settling.size(), 2U);
    EXPECT_TRUE(ok(world.is_touching(crate, floor)));

    ok(world.wake(crate));
    const Events again = events_over(world, 2);
    ASSERT_EQ(again.size(), 2U);
    EXPECT_EQ(std::pair(again[0].type, again[1].type), std::pair(Wake, Sleep));

    ok(world.set_linear_velocity(crate, {0, 5, 0}));
    EXPECT_EQ(the(ContactEnd, events_over(world, 0.1)).reason, EndReason::Separated);
    EXPECT_TRUE(ok(world.touching(floor)).empty());
}

TEST_F(Crate, LeavesTheFloorIfPutToSleepAboveIt) {
    run_for(world, 0.1);
    ok(world.set_linear_velocity(crate, {0, 20, 0}));
    ok(world.step());
    ok(world.put_to_sleep(crate));
    EXPECT_EQ(the(ContactEnd, events_over(world, 0.1)).reason, EndReason::Separated);
}

TEST_F(Crate, StaysOnTheFloorIfPutToSleepOnIt) {
    run_for(world, 0.1);
    ok(world.put_to_sleep(crate));
    const Events events = events_over(world, 0.1);
    EXPECT_EQ(the(Sleep, events).a, crate);
    EXPECT_EQ(events.size(), 1U);
}

TEST(Events, DestroyingEitherBodyGivesOneEndAsleepOrAwake) {
    for (const double seconds : {0.1, 2.0}) {
        for (const bool floor_goes : {false, true}) {
            World world = make_world();
            const BodyId floor =
                ok(world.create_body({.shape = Plane{}, .motion = MotionType::Static, .user_data = 1}));
            const BodyId crate = ok(world.create_body({.shape = Box{}, .position = {0, 0.5F, 0}, .user_data = 2}));
            run_for(world, seconds);
            ASSERT_EQ(asleep(world, crate), seconds > 1);
            const BodyId gone = floor_goes ? floor : crate;
            ok(world.destroy_body(gone));
            const BodyId heir = add_static(world, Box{}, {50, 50, 0});
            ok(world.step());

            const Event end = the(ContactEnd, world.events());
            EXPECT_EQ(end.reason, EndReason::Destroyed);
            EXPECT_EQ(std::pair(end.a, end.b), std::pair(floor, crate));
            EXPECT_EQ(end.user_data_a, 1U);
            EXPECT_EQ(end.user_data_b, 2U);
            EXPECT_EQ(the(ContactEnd, ok(world.events(gone))).a, gone);
            EXPECT_TRUE(ok(world.events(heir)).empty());
            EXPECT_TRUE(only(ContactEnd, events_over(world, 0.2)).empty());
        }
    }
}

TEST(Events, CoverAllOfAFramesTicksAndLastOneUpdate) {
    World world = make_weightless_world();
    add_floor(world);
    for (int i = 0; i < 3; ++i) add_dynamic(world, Sphere{}, {2 * i, 0.5 + 0.1 * i, 0}, {0, -6, 0});
    ASSERT_EQ(ok(world.update(3.1 / 60)), 3);
    const Events begins = only(ContactBegin, world.events());
    ASSERT_EQ(begins.size(), 3U);
    for (std::size_t i = 0; i < 3; ++i) EXPECT_EQ(begins[i].tick, i + 1);
    EXPECT_EQ(the(ContactBegin, ok(world.events(begins[0].b))).tick, 1U);

    ASSERT_EQ(ok(world.update(0.001)), 0);
    EXPECT_TRUE(world.events().empty());
    EXPECT_TRUE(ok(world.events(begins[0].b)).empty());
}

TEST(Events, AListenerRunsOnTheCallingThreadAndMayCreateAndDestroy) {
    World world = make_world({.threads = 4});
    const BodyId floor = add_floor(world);
    for (int i = 0; i < 50; ++i) add_dynamic(world, Sphere{}, {2 * i, 0.5F, 0});
    Events heard;
    world.set_event_listener([&, caller = std::this_thread::get_id()](World& heard_in, const Event& event) {
        EXPECT_EQ(std::this_thread::get_id(), caller);
        EXPECT_TRUE(fails(heard_in.step(), ErrorCode::InvalidState));
        heard.push_back(event);
        if (event.type != ContactBegin) return;
        ok(heard_in.destroy_body(event.b));
        add_dynamic(heard_in, Sphere{}, event.contact.point + glm::vec3(0, 10, 0));
    });
    ok(world.step());
    EXPECT_EQ(only(ContactBegin, heard).size(), 50U);
    EXPECT_EQ(only(ContactEnd, heard).size(), 50U);
    EXPECT_EQ(world.events().size(), 100U);
    EXPECT_EQ(world.bodies().size(), 51U);
    EXPECT_TRUE(ok(world.touching(floor)).empty());
}

TEST(Events, SlidingOverTwoHundredTrianglesIsOneContact) {
    TriangleMesh painted = strip(102);
    painted.materials = {preset("Ice"), preset("Glass")};
    for (std::uint32_t i = 0; i < 204; ++i) painted.triangle_materials.push_back(i % 2);
    for (const Shape& ground : {Shape(strip(102)), Shape(painted)}) {
        for (const Shape& slider : {Shape(Box{}), Shape(Sphere{})}) {
            World world = make_world();
            add_static(world, ground);
            const BodyId body = ok(world.create_body({.shape = slider,
                                                      .position = {1, 0.5F, 0},
                                                      .linear_velocity = {20, 0, 0},
                                                      .material = with_friction(0, CombineMode::Minimum)}));
            EXPECT_EQ(events_over(world, 5).size(), 1U);
            EXPECT_TRUE(near(position(world, body), {101, 0.5F, 0}, 0.1F));
        }
    }
}

TEST(Events, EditingACompoundIsNoNewContact) {
    const auto row = [](int boxes) {
        Compound compound;
        for (int i = 0; i < boxes; ++i)
            compound.children.push_back({.shape = Box{}, .position = {boxes - 1 - i, 0, 0}});
        return compound;
    };
    World world = make_world();
    const BodyId ground = add_static(world, row(9), {0, -1, 0});
    const BodyId body = add_dynamic(world, row(2), {0, 0, 0});
    run_for(world, 0.1);
    for (const double seconds : {0.1, 1.0}) {
        for (const int boxes : {5, 1, 3}) {
            for (const auto& [edited, count] : {std::pair{body, boxes}, {ground, boxes + 6}}) {
                ok(world.set_shape(edited, row(count)));
                for (const Event& event : events_over(world, seconds)) EXPECT_GE(event.type, Sleep);
            }
        }
    }
    ok(world.set_shape(body, {}));
    EXPECT_EQ(the(ContactEnd, events_over(world, 0.1)).reason, EndReason::Separated);
}

TEST(Events, PastTheLimitAreCountedAndTheAnswersStayRight) {
    World world = make_world({.threads = 1, .events = {.max_events = 5}});
    const BodyId floor = add_floor(world);
    const BodyId zone =
        ok(world.create_body({.shape = Box{{99, 9, 9}}, .motion = MotionType::Static, .trigger = true}));
    Bodies balls;
    for (int i = 0; i < 20; ++i) balls.push_back(add_dynamic(world, Sphere{}, {2 * i, 0.5F, 0}));
    ok(world.step());
    EXPECT_EQ(world.events().size(), 5U);
    EXPECT_EQ(world.dropped_event_count(), 35U);
    EXPECT_EQ(ok(world.touching(floor)), balls);
    EXPECT_EQ(ok(world.touching(zone)), balls);

    for (; balls.size() > 10; balls.pop_back()) ok(world.destroy_body(balls.back()));
    ok(world.step());
    EXPECT_EQ(world.dropped_event_count(), 15U);
    EXPECT_EQ(ok(world.touching(zone)), balls);
    ok(world.step());
    EXPECT_EQ(world.dropped_event_count(), 0U);

    int heard = 0;
    world.set_event_listener([&](World&, const Event&) { ++heard; });
    ok(world.destroy_body(zone));
    ok(world.step());
    EXPECT_EQ(heard, 10);
    EXPECT_EQ(world.events().size(), 5U);
}

TEST_F(Crate, EventsDoNotPileUpWhenNobodyReads) {
    world.set_event_settings({.persist = true});
    ok(world.set_can_sleep(crate, false));
    run_for(world, 5);
    EXPECT_EQ(world.events().size(), 1U);
}

} // namespace
} // namespace sinew::test
