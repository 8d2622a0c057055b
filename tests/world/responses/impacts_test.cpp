#include "scenery.hpp"

namespace sinew::test {
namespace {

Events impacts_over(World& world, double seconds) {
    return only(EventType::Impact, events_over(world, seconds));
}

TEST(Impacts, ACrateThatSlidesIntoItsLevelsWallHitsOnceWhateverTheGap) {
    for (const double rate : {30.0, 60.0, 240.0}) {
        for (int place = 0; place < 12; ++place) {
            World world = make_world({.threads = 1, .clock = {.fixed_dt = 1 / rate}});
            const Compound level{{{Box{{20, 1, 4}}, {0, -0.5F, 0}}, {Box{{1, 4, 4}}, {2, 2, 0}}}};
            ok(world.create_body({.shape = level, .motion = MotionType::Static, .material = with_friction(0)}));
            const BodyId crate = ok(world.create_body({.shape = Box{},
                                                       .position = {0.009F * static_cast<float>(place), 0.5F, 0},
                                                       .linear_velocity = {6, 0, 0},
                                                       .material = with_friction(0),
                                                       .mass = 20,
                                                       .continuous = place % 3 == 2,
                                                       .impact_threshold = 0.3F}));
            const Events impacts = impacts_over(world, 0.5);
            ASSERT_EQ(impacts.size(), 1) << rate << " Hz, place " << place;
            const Event impact = seen_from(crate, impacts[0]);
            EXPECT_EQ(impact.a, crate);
            EXPECT_TRUE(near(impact.contact.normal, {1, 0, 0}, 0.01F));
            EXPECT_NEAR(impact.contact.impulse, 20 * 6, 3) << rate << " Hz, place " << place;
        }
    }
}

TEST(Impacts, ABouncingBallHitsOnceForEachFallAboveTheThreshold) {
    World world = make_world();
    const MaterialRef lively = Material{.restitution = 0.5F};
    ok(world.set_impact_threshold(add_floor(world, lively), 1.5F));
    // It lands at 8 m/s, and then at 4, 2 and 1.
    ok(world.create_body({.shape = Sphere{0.5F}, .position = {0, 0.5F + 64 / (2 * g), 0}, .material = lively}));
    const Events impacts = impacts_over(world, 4);
    ASSERT_EQ(impacts.size(), 3);
    for (int i = 0; i < 3; ++i) EXPECT_NEAR(-impacts[i].contact.relative_velocity.y, 8 >> i, 0.3) << i;
}

TEST(Impacts, APostThatTipsOverSlamsOnTheFloorThatItNeverLeft) {
    World world = make_world();
    add_floor(world, with_friction(2));
    // On its edge, and past the balance.
    const glm::quat lean = turn(20 * degree, {0, 0, -1});
    ok(world.create_body({.shape = Box{{0.2F, 2, 1}},
                          .position = lean * glm::vec3(-0.1F, 1, 0),
                          .rotation = lean,
                          .material = with_friction(2),
                          .impact_threshold = 1}));
    const Events events = events_over(world, 2);
    const Event impact = the(EventType::Impact, events);
    EXPECT_GT(impact.contact.point.x, 0.9F);
    // A rod of length L that falls about its end turns at sqrt(3 g cos(lean) / L).
    const float spin = std::sqrt(3 * g * std::cos(20 * degree) / 2);
    EXPECT_NEAR(-impact.contact.relative_velocity.y / impact.contact.point.x, spin, 0.15F * spin);
    EXPECT_GT(impact.tick, only(EventType::ContactBegin, events).at(0).tick + 20);
}

TEST(Impacts, RollingOverTrianglesAndRestingInAStackAreSilent) {
    World world = make_world();
    ok(world.set_impact_threshold(add_static(world, strip(30)), 0.3F));
    ok(world.create_body({.shape = Sphere{0.25F},
                          .position = {4, 0.25F, 0},
                          .linear_velocity = {8, 0, 0},
                          .angular_velocity = {0, 0, -32}}));
    for (const float y : {0.5F, 1.5F, 2.5F})
        ok(world.create_body({.shape = Box{}, .position = {1, y, 0}, .impact_threshold = 0.3F}));
    EXPECT_TRUE(impacts_over(world, 2).empty());
}

TEST(Impacts, AreTheSameAfterARestoreAtAnyTick) {
    World world = make_world({.threads = 1, .clock = {.fixed_dt = 1.0 / 240}});
    add_floor(world, with_friction(0.5F));
    ok(world.create_body({.shape = Box{},
                          .position = {0, 0.56F, 0},
                          .linear_velocity = {0, -5.5F, 0},
                          .material = with_friction(0.5F),
                          .impact_threshold = 0.3F}));
    std::size_t count = 0;
    for (int tick = 0; tick < 10; ++tick) {
        World copy = make_world();
        ok(copy.restore(ok(Snapshot::from_bytes(ok(ok(world.snapshot()).to_bytes())))));
        ok(copy.step());
        ok(world.step());
        count += only(EventType::Impact, world.events()).size();
        EXPECT_EQ(only(EventType::Impact, copy.events()).size(), only(EventType::Impact, world.events()).size());
    }
    EXPECT_EQ(count, 1);
}

TEST(Impacts, ABodyInTheSlotOfOneThatHasJustHitHasItsOwn) {
    World world = make_weightless_world();
    add_floor(world);
    for (int shot = 0; shot < 3; ++shot) {
        const BodyId ball = ok(world.create_body(
            {.shape = Sphere{0.5F}, .position = {0, 0.5F, 0}, .linear_velocity = {0, -5, 0}, .impact_threshold = 1}));
        ok(world.step());
        EXPECT_EQ(only(EventType::Impact, world.events()).size(), 1) << shot;
        ok(world.destroy_body(ball));
    }
}

TEST(Impacts, ACharacterLandsOnce) {
    World world = make_world();
    ok(world.set_impact_threshold(add_floor(world), 1));
    ok(world.create_character({.position = {0, 2, 0}}));
    const Event impact = the(EventType::Impact, events_over(world, 2));
    EXPECT_NEAR(-impact.contact.relative_velocity.y, std::sqrt(2 * g * 2), 0.4F);
}

TEST(Impacts, NeedAThresholdAboveZero) {
    World world = make_world();
    EXPECT_TRUE(fails(world.create_body({.impact_threshold = 0}), ErrorCode::InvalidArgument, "impact_threshold"));
}

} // namespace
} // namespace sinew::test
