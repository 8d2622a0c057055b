#include "support.hpp"

namespace sinew::test {
namespace {

/// A unit cube that is at x = the tick count.
class Runner : public testing::Test {
protected:
    void SetUp() override { ok(world.set_history_ticks(runner, 10)); }

    void run_ticks(int count) {
        for (int i = 0; i < count; ++i) ok(world.step());
    }
    /// Where a ray along the track finds its middle.
    [[nodiscard]] std::optional<float> found_at(float ticks_ago) const {
        const auto hit = ok(world.cast_ray({{-100, 0, 0}, {1, 0, 0}}, {.ticks_ago = ticks_ago}));
        return hit.transform([](const Hit& found) { return found.position.x + 0.5F; });
    }

    World world = make_weightless_world();
    BodyId runner = ok(world.create_body({.shape = Box{}, .linear_velocity = {60, 0, 0}, .user_data = 7}));
};

TEST_F(Runner, IsFoundWhereItWasByEveryQuery) {
    run_ticks(25);
    for (const float ago : {0.0F, 0.25F, 1.0F, 3.5F, 9.75F, 10.0F}) {
        const float x = 25 - ago;
        const QueryFilter then{.ticks_ago = ago};
        const Ray down{{x + 0.4F, 5, 0}};
        EXPECT_NEAR(found_at(ago).value(), x, 1e-3F);
        EXPECT_TRUE(near(ok(world.past_pose(runner, ago))->position, {x, 0, 0}, 1e-3F));
        EXPECT_TRUE(near(ok(world.cast_ray(down, then))->normal, {0, 1, 0}, 1e-5F));
        EXPECT_EQ(ok(world.cast_ray_all(down, then)).at(0).user_data, 7U);
        EXPECT_TRUE(ok(world.cast_ray_any(down, then)));
        EXPECT_NEAR(ok(world.cast_sphere(0.5F, down, then)).value().distance, 4, 1e-3F);
        EXPECT_NEAR(ok(world.cast_shape(Box{}, no_rotation, down, then)).value().distance, 4, 1e-3F);
        EXPECT_EQ(ok(world.overlap_point({x + 0.45F, 0, 0}, then)), std::vector{runner});
        EXPECT_TRUE(ok(world.overlap_point({x + 0.55F, 0, 0}, then)).empty());
        EXPECT_EQ(ok(world.overlap_sphere(0.5F, {x, 0.9F, 0}, then)), std::vector{runner});
        EXPECT_TRUE(ok(world.overlap_box(glm::vec3(1), {{x, 1.1F, 0}}, then)).empty());
        std::array<std::optional<Hit>, 2> hits;
        ok(world.cast_rays(std::array{down, Ray{{x + 0.6F, 5, 0}}}, hits, then));
        EXPECT_TRUE(hits[0] && !hits[1]);
    }
}

TEST_F(Runner, MatchesThePoseThatWasDrawn) {
    ok(world.set_angular_velocity(runner, {1, 5, 2}));
    ok(world.update(2.3 / 60));
    const Pose drawn = ok(world.interpolated_pose(runner));
    const float behind = 1 - world.interpolation_fraction();
    run_ticks(4);
    const Pose past = ok(world.past_pose(runner, 4 + behind)).value();
    EXPECT_TRUE(near(past.position, drawn.position, 1e-5F));
    EXPECT_TRUE(near(past.rotation * glm::vec3(1, 2, 3), drawn.rotation * glm::vec3(1, 2, 3), 1e-5F));
}

TEST_F(Runner, HidesBehindWhatHasNoHistoryAndObeysTheFilter) {
    run_ticks(8);
    const Ray down{{3, 5, 0}};
    const BodyId roof = ok(world.create_body({.shape = Box{}, .motion = MotionType::Static, .position = {3, 2, 0}}));
    ok(world.create_body({.shape = Box{}, .motion = MotionType::Static, .position = {3, -2, 0}}));
    EXPECT_EQ(ok(world.cast_ray(down, {.ticks_ago = 5}))->body, roof);
    EXPECT_EQ(ok(world.cast_ray(down, {.ignore = std::array{roof}, .ticks_ago = 5}))->body, runner);
    EXPECT_EQ(ok(world.cast_ray_all(down, {.ticks_ago = 5})).size(), 3U);
    EXPECT_EQ(ok(world.cast_ray_all(down, {.ignore = std::array{runner}, .ticks_ago = 5})).size(), 2U);
    EXPECT_EQ(ok(world.cast_ray_all(down, {.layers = {Layer::Static}, .ticks_ago = 5})).size(), 2U);
    ok(world.set_trigger(runner, true));
    EXPECT_EQ(ok(world.cast_ray_all(down, {.ticks_ago = 5})).size(), 2U);
    EXPECT_EQ(ok(world.cast_ray_all(down, {.triggers = true, .ticks_ago = 5})).size(), 3U);
}

TEST_F(Runner, IsNotThereBeforeItsHistoryBegan) {
    EXPECT_FALSE(found_at(0.5F));
    run_ticks(3);
    EXPECT_NEAR(found_at(3).value(), 0, 1e-3F);
    EXPECT_FALSE(found_at(3.1F));
    EXPECT_FALSE(ok(world.past_pose(runner, 4)));
}

TEST_F(Runner, IsNeverSmearedAcrossATeleport) {
    run_ticks(3);
    ok(world.set_pose(runner, {{50, 0, 0}}));
    run_ticks(1);
    EXPECT_NEAR(found_at(0.5F).value(), 50.5F, 1e-3F);
    EXPECT_NEAR(found_at(1).value(), 3, 1e-3F);
    EXPECT_NEAR(found_at(1.5F).value(), 2.5F, 1e-3F);
}

TEST_F(Runner, HasTheShapeAndMaterialsThatItHad) {
    ok(world.set_shape(
        runner, Compound{{{Box{}}, {.shape = Box{}, .position = {0, 1, 0}, .material = Material{.name = "head"}}}}));
    run_ticks(3);
    ok(world.set_shape(runner, Box{}));
    run_ticks(3);
    const Hit head = ok(world.cast_ray({{2, 5, 0}}, {.ticks_ago = 4})).value();
    EXPECT_NEAR(head.position.y, 1.5F, 1e-3F);
    EXPECT_EQ(head.child, 1U);
    EXPECT_EQ(head.material->name, "head");
    EXPECT_NEAR(ok(world.cast_ray({{5, 5, 0}}, {.ticks_ago = 1})).value().position.y, 0.5F, 1e-3F);
}

TEST_F(Runner, GetsItsPastBackWithARestoreAlsoFromAFile) {
    run_ticks(15);
    const Snapshot saved = ok(world.snapshot());
    const std::uint64_t hash = world.hash();
    ok(world.set_linear_velocity(runner, {-60, 0, 0}));
    run_ticks(30);
    ok(world.destroy_body(runner));
    EXPECT_FALSE(found_at(2));
    const BodyId heir = ok(world.create_body({.shape = Box{}, .position = {0, 9, 0}}));
    EXPECT_EQ(heir.index(), runner.index());
    EXPECT_EQ(ok(world.history_ticks(heir)), 0U);

    for (const Snapshot& snapshot : {saved, ok(Snapshot::from_bytes(ok(saved.to_bytes())))}) {
        ok(world.restore(snapshot));
        EXPECT_EQ(world.hash(), hash);
        EXPECT_NEAR(found_at(9.5F).value(), 5.5F, 1e-3F);
        run_ticks(2);
        EXPECT_NEAR(found_at(9.5F).value(), 7.5F, 1e-3F);
    }
}

TEST_F(Runner, KeepsWhatFitsWhenItsLengthChanges) {
    run_ticks(17);
    ok(world.set_history_ticks(runner, 20));
    run_ticks(2);
    EXPECT_NEAR(found_at(12).value(), 7, 1e-3F);
    EXPECT_FALSE(found_at(14));
    ok(world.set_history_ticks(runner, 2));
    EXPECT_NEAR(found_at(2).value(), 17, 1e-3F);
    ok(world.set_history_ticks(runner, 0));
    EXPECT_NEAR(found_at(9).value(), 19, 1e-3F);
}

TEST_F(Runner, TakesItsPastAlongInAShiftOfTheOrigin) {
    run_ticks(20);
    const Snapshot before = ok(world.snapshot());
    ok(world.shift_origin({50, 0, 0}));
    run_ticks(2);
    for (const float ago : {1.0F, 2.5F, 8.0F}) EXPECT_NEAR(found_at(ago).value(), 22 - ago - 50, 1e-3F);
    ok(world.restore(before));
    EXPECT_NEAR(found_at(5).value(), 15, 1e-3F);
}

TEST_F(Runner, IsFoundJustWhileItWasEnabled) {
    run_ticks(5);
    ok(world.set_enabled(runner, false));
    run_ticks(3);
    EXPECT_FALSE(found_at(1));
    EXPECT_NEAR(found_at(4).value(), 4, 1e-3F);
    ok(world.set_enabled(runner, true));
    ok(world.set_query_only(runner, true));
    run_ticks(2);
    EXPECT_NEAR(found_at(1).value(), 6, 1e-3F);
    EXPECT_FALSE(found_at(3));
}

TEST(History, IsRefusedToALevelBody) {
    World world = make_world({.threads = 1, .max_game_id = 1});
    const BodyId wall =
        ok(world.create_level_body("wall", {.shape = Box{}, .motion = MotionType::Static, .game_id = 1}));
    EXPECT_TRUE(fails(world.set_history_ticks(wall, 4), ErrorCode::InvalidState, "level body \"wall\""));
}

TEST_F(Runner, RefusesWhatItCannotKnow) {
    run_ticks(20);
    const auto ask = [&](float ago) { return world.cast_ray({}, {.ticks_ago = ago}); };
    EXPECT_TRUE(fails(ask(10.5F), ErrorCode::InvalidArgument, "history of only 10 ticks"));
    EXPECT_TRUE(fails(ask(-1), ErrorCode::InvalidArgument, "ticks_ago"));
    EXPECT_TRUE(fails(ask(std::nanf("")), ErrorCode::InvalidArgument, "ticks_ago"));
    EXPECT_TRUE(fails(world.past_pose(runner, 11), ErrorCode::InvalidArgument, "history of only"));
    EXPECT_TRUE(fails(world.set_history_ticks(runner, 1025), ErrorCode::InvalidArgument, "1024"));
    EXPECT_TRUE(fails(world.set_history_ticks({}, 1), ErrorCode::InvalidHandle));
    EXPECT_EQ(ok(world.history_ticks(runner)), 10U);
}

TEST(History, ShowsACharacterStandingBeforeItDucked) {
    World world = make_world();
    add_floor(world);
    const CharacterId hero = ok(world.create_character({}));
    const BodyId body = ok(world.character_body(hero));
    ok(world.set_history_ticks(body, 30));
    run_for(world, 0.2);
    ok(world.set_crouching(hero, true));
    run_for(world, 0.1);
    const Ray shot{{-5, 1.6F, 0}, {1, 0, 0}};
    EXPECT_FALSE(ok(world.cast_ray(shot)));
    EXPECT_EQ(ok(world.cast_ray(shot, {.ticks_ago = 10})).value().body, body);
}

TEST(History, IsInTheHashWhateverTheOrderOfTheCalls) {
    const auto hash_with = [](const std::vector<std::size_t>& chosen) {
        World world = make_world();
        for (const int x : {0, 2}) ok(world.create_body({.shape = Box{}, .position = {x, 0, 0}}));
        for (const std::size_t body : chosen) ok(world.set_history_ticks(world.bodies()[body], 3));
        run_for(world, 0.1);
        return world.hash();
    };
    EXPECT_EQ(hash_with({0, 1}), hash_with({1, 0}));
    EXPECT_NE(hash_with({0}), hash_with({1}));
    EXPECT_NE(hash_with({0}), hash_with({}));
}

TEST(History, FindsNothingOnTheNullBackend) {
    World world = make_world({.backend = "null"});
    ok(world.set_history_ticks(ok(world.create_body({.shape = Box{}})), 5));
    ok(world.step());
    EXPECT_FALSE(ok(world.cast_sphere(1, {{0, 5, 0}}, {.ticks_ago = 1})));
}

TEST(Buffers, GetTheFirstResultsAndTheWholeCount) {
    World world = make_weightless_world();
    std::vector<BodyId> row;
    row.reserve(5);
    for (int i = 0; i < 5; ++i) row.push_back(ok(world.create_body({.shape = Box{}, .position = {-2 * i, 0, 0}})));
    std::array<Hit, 2> hits;
    EXPECT_EQ(ok(world.cast_ray_all_into({{-20, 0, 0}, {1, 0, 0}}, hits)), 5U);
    EXPECT_EQ(hits[0].body, row[4]);
    EXPECT_NEAR(hits[1].distance, 13.5F, 1e-4F);
    std::array<BodyId, 3> bodies;
    EXPECT_EQ(ok(world.overlap_point_into({-2, 0, 0}, bodies)), 1U);
    EXPECT_EQ(bodies, (std::array{row[1], BodyId(), BodyId()}));
    EXPECT_EQ(ok(world.overlap_sphere_into(20, {}, bodies)), 5U);
    EXPECT_EQ(bodies, (std::array{row[0], row[1], row[2]}));
    EXPECT_EQ(ok(world.overlap_box_into({1, 1, 5}, {{-4, 0, 0}, turn(pi / 2, {0, 1, 0})}, {})), 3U);
    EXPECT_EQ(ok(world.overlap_shape_into(Sphere{1}, {{-7, 0, 0}}, bodies)), 2U);
    EXPECT_TRUE(fails(world.overlap_sphere_into(-1, {}, bodies), ErrorCode::InvalidArgument, "radius"));
}

} // namespace
} // namespace sinew::test
