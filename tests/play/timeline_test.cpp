#include "session/failure.hpp"
#include "session/timeline.hpp"
#include "support.hpp"
#include "tools/actions.hpp"
#include "tools/driver.hpp"
#include "tools/hand.hpp"

#include <random>

namespace sinew::test {
namespace {

using namespace play;

constexpr double all_the_time = 1e9;

Timeline timeline_of(std::string_view name) {
    const gallery::Sample* sample = gallery::find_sample(name);
    return {create_scene(set_up(*sample), on_tested_backend({.require_backend = true, .threads = 1})), sample};
}

void run(Timeline& timeline, int ticks) {
    for (; ticks > 0; --ticks) timeline.step();
}

/// The top crate of the sample "debug-drawing", from the front.
Hand hand_on_a_crate(const Timeline& timeline, bool paused) {
    const Hit hit = ok(timeline.scene().world().cast_ray({{0, 1.75F, 5}, {0, 0, -1}})).value();
    return Hand::grab(timeline.scene(), hit, paused).value();
}

TEST(Timeline, GoesBackToTheSameBitsWhateverWasDoneAndHoweverTheFramesFell) {
    for (const char* name : {"characters", "spring-bones", "streaming"}) {
        Timeline timeline = timeline_of(name);
        Driver driver;
        std::mt19937 random(1);
        std::map<std::uint64_t, std::uint64_t> hashes;
        while (timeline.now() < 500) {
            const glm::vec3 place(random() % 7, 0, random() % 7);
            if (random() % 40 == 0) timeline.apply(drop(static_cast<Prop>(random() % 4), place, 0.5F));
            if (random() % 90 == 0) timeline.apply(blast(place, 0.5F));
            const Controls controls{.move = {random() % 2, 0}, .jump = random() % 3 == 0};
            if (random() % 9 == 0)
                driver.steer(timeline, controlled_body(timeline.scene().world(), {}), controls, no_rotation);
            hashes[timeline.now()] = timeline.scene().hash();
            for (const std::uint64_t tick = timeline.now(); tick == timeline.now();)
                timeline.advance(static_cast<double>(random() % 50) / 1000, all_the_time);
        }
        for (int jump = 0; jump < 40; ++jump) {
            const auto& [tick, hash] = *hashes.lower_bound(random() % hashes.rbegin()->first);
            timeline.seek(tick);
            ASSERT_EQ(timeline.now(), tick);
            ASSERT_EQ(timeline.scene().hash(), hash) << name << " at " << tick;
        }
    }
}

TEST(Timeline, AChangeToThePastReplacesTheFuture) {
    Timeline timeline = timeline_of("rollback");
    const World& world = timeline.scene().world();
    const BodyId tenth = world.bodies().at(10);
    const auto is_upright = [&] { return (ok(world.pose(tenth)).rotation * glm::vec3(0, 1, 0)).y > 0.99F; };
    run(timeline, 360);
    EXPECT_FALSE(is_upright());

    timeline.seek(20);
    EXPECT_EQ(timeline.last(), 360U);
    timeline.apply(remove(world.bodies().at(5)));
    EXPECT_EQ(timeline.last(), 20U);
    run(timeline, 340);
    EXPECT_TRUE(is_upright());
}

TEST(Timeline, AnEditThatFailsChangesNothing) {
    Timeline timeline = timeline_of("bodies");
    run(timeline, 30);
    timeline.seek(10);
    const std::uint64_t before = timeline.scene().hash();
    const Edit half_done = [](Scene& scene) {
        ok(scene.world().create_body({}));
        scene.world().create_body({.mass = -1}).value();
    };
    EXPECT_THROW(timeline.apply(half_done), Failure);
    EXPECT_EQ(timeline.scene().hash(), before);
    EXPECT_EQ(timeline.last(), 30U);
}

TEST(Timeline, SeesEachTickAfterTheTickIsShortened) {
    Timeline timeline = timeline_of("pooling");
    timeline.advance(0.016, all_the_time);
    timeline.apply([](Scene& scene) {
        ok(scene.world().set_clock_settings({.fixed_dt = 0.001}));
        discard_waiting_time(scene.world());
    });
    timeline.advance(0.02, all_the_time);
    const std::uint64_t hash = timeline.scene().hash();
    timeline.seek(0);
    run(timeline, static_cast<int>(timeline.last()));
    EXPECT_EQ(timeline.scene().hash(), hash);
}

TEST(Timeline, TheRoadStaysUnderTheBall) {
    Timeline timeline = timeline_of("streaming");
    run(timeline, 6000);
    const World& world = timeline.scene().world();
    EXPECT_TRUE(near(ok(world.pose(world.find_body(1))).position, {0, 0.6F, 200}, 5));
    EXPECT_LE(world.bodies().size(), 6U);
}

TEST(Hand, HoldsABodyWhereItsSpringBearsTheWeight) {
    Timeline timeline = timeline_of("debug-drawing");
    const BodyId crate = ok(timeline.scene().world().cast_ray({{0, 9, 0}})).value().body;
    Hand hand = hand_on_a_crate(timeline, false);
    hand.drag(timeline, {{0, 4, 5}, {0, 0, -1}});
    run(timeline, 180);
    // At 14 rad/s, it sags by g / 14^2.
    const Pose pose = ok(timeline.scene().world().pose(crate));
    EXPECT_TRUE(near(pose.position + pose.rotation * glm::vec3(0, 0, 0.25F), {0, 4 - g / 196, 0.25F}, 0.02F));
    timeline.let_go(Hold::Hand);
    EXPECT_TRUE(timeline.scene().world().joints().empty());
}

TEST(Hand, LetsGoWhenThePastIsChangedUnderIt) {
    Timeline timeline = timeline_of("debug-drawing");
    hand_on_a_crate(timeline, false).drag(timeline, {{0, 4, 5}, {0, 0, -1}});
    run(timeline, 20);
    timeline.seek(10);
    EXPECT_EQ(timeline.scene().world().joints().size(), 1U);
    timeline.apply(drop(Prop::Ball, {5, 0, 0}, 1));
    EXPECT_TRUE(timeline.scene().world().joints().empty());
    timeline.seek(5);
    timeline.with_nothing_held([](World& world) { EXPECT_TRUE(world.joints().empty()); });
    EXPECT_EQ(timeline.scene().world().joints().size(), 1U);
    EXPECT_EQ(timeline.last(), 10U);
}

TEST(Hand, MovesABodyWhileTimeStandsStill) {
    Timeline timeline = timeline_of("debug-drawing");
    hand_on_a_crate(timeline, true).drag(timeline, {{2, 3, 5}, {0, 0, -1}});
    EXPECT_EQ(ok(timeline.scene().world().overlap_point({2, 3, 0})).size(), 1U);
}

TEST(Driver, WalksAsTheCameraLooksAndStopsWithTheKeys) {
    Timeline timeline = timeline_of("characters");
    const World& world = timeline.scene().world();
    const BodyId body = controlled_body(world, {});
    Driver driver;
    driver.steer(timeline, body, {.move = {0, 1}}, turn(pi, {0, 1, 0}) * turn(-0.5F, {1, 0, 0}));
    run(timeline, 60);
    driver.steer(timeline, body, {}, no_rotation);
    run(timeline, 30);
    EXPECT_TRUE(near(ok(world.character_state(world.characters()[0])).position, {0, 0, 2 + 2.5F}, 0.06F));
}

TEST(Actions, AFigureGoesLimpAndGetsUp) {
    Timeline timeline = timeline_of("active-ragdolls");
    const auto state = [&] { return ok(timeline.scene().ragdoll_state(ok(timeline.scene().ragdolls()).at(0))); };
    timeline.apply(toggle_limp(timeline.scene(), {}));
    run(timeline, 150);
    EXPECT_LT(state().hips.position.y, 0.4F);
    timeline.apply(toggle_limp(timeline.scene(), {}));
    run(timeline, 90);
    EXPECT_GT(state().hips.position.y, 0.8F);
}

} // namespace
} // namespace sinew::test
