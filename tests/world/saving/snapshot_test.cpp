#include "rollback_support.hpp"

namespace sinew::test {
namespace {

TEST(Snapshots, BringBackBodiesHandlesMaterialsAndJoints) {
    World world = make_world();
    add_floor(world);
    const BodyId a = ok(world.create_body({.shape = Box{}, .position = {0, 0.5F, 0}, .linear_velocity = {3, 0, 0}}));
    const BodyId b = ok(world.create_body({.shape = Sphere{}, .position = {0, 3, 4}, .mass = 10}));
    const JointId joint = ok(world.create_joint({.a = the_world, .b = b, .placement = Anchor{{0, 3, 4}}}));
    run_for(world, 0.1);
    const Snapshot saved = ok(world.snapshot());
    const std::uint64_t hash = world.hash();

    const auto upset = [&] {
        ok(world.destroy_body(a));
        ok(world.set_material(b, Material{.static_friction = 0.1F}));
        ok(world.set_joint_break_limits(joint, 50, infinity));
        return ok(world.create_body({.shape = Capsule{}, .position = {0, 2, 4}}));
    };
    const BodyId c = upset();
    const auto first_run = run_ticks(world, 90);
    ASSERT_TRUE(ok(world.is_broken(joint)));

    EXPECT_TRUE(ok(world.restore(saved)).exact);
    EXPECT_EQ(world.hash(), hash);
    EXPECT_EQ(world.tick_count(), 6);
    EXPECT_TRUE(world.contains(a));
    EXPECT_TRUE(fails(world.pose(c), ErrorCode::InvalidHandle));
    EXPECT_TRUE(ok(world.body_desc(b)).material.empty());
    EXPECT_FALSE(ok(world.is_broken(joint)));
    EXPECT_NEAR(glm::length(ok(world.joint_load(joint)).force), 10 * g, 0.1);
    EXPECT_EQ(world.statistics().bodies, 3);

    EXPECT_EQ(upset(), c);
    EXPECT_TRUE(goes_on_as(world, first_run));
}

TEST(Snapshots, TakenInMidImpactMatchFor300TicksOnAnyThreadCount) {
    World world = make_sampler();
    run_ticks(world, 14);
    const Snapshot saved = ok(world.snapshot());
    ASSERT_GT(world.statistics().touching_pairs, 16);
    const auto future = run_ticks(world, 300);

    ok(world.restore(saved));
    EXPECT_TRUE(goes_on_as(world, future));
    World other = make_world({.threads = 4});
    ok(other.create_body({.shape = Box{}}));
    ok(other.restore(saved));
    EXPECT_TRUE(goes_on_as(other, future));
}

TEST(Snapshots, ASweptBodyThatHitsFourTilesAtOnceHitsTheSameOneAfterALoad) {
    World world = make_weightless_world();
    // Laid over several ticks, so that their tree is not the one that a load builds.
    for (int tile = 0; tile < 36; ++tile) {
        const int place = tile * 11 % 36;
        const glm::vec3 center(place % 6, -0.5, place / 6); // NOLINT(bugprone-integer-division)
        ok(world.create_body({.shape = Box{}, .motion = MotionType::Static, .position = center}));
        ok(world.step());
    }
    for (int corner = 0; corner < 9; ++corner) {
        const glm::vec3 above(0.5 + 2 * (corner % 3), 2, 0.5 + 2 * (corner / 3)); // NOLINT(bugprone-integer-division)
        ok(world.create_body(
            {.shape = Box{glm::vec3(0.5F)}, .position = above, .linear_velocity = {0, -150, 0}, .continuous = true}));
    }
    World other = make_world();
    ok(other.restore(through_bytes(ok(world.snapshot()))));
    EXPECT_TRUE(goes_on_as(other, run_ticks(world, 3)));
}

TEST(Snapshots, SurviveTheWorldGrowing) {
    World world = make_sampler();
    run_ticks(world, 14);
    const Snapshot saved = ok(world.snapshot());
    const auto future = run_ticks(world, 20);
    for (int i = 0; i < 1500; ++i) ok(world.create_body({.shape = Sphere{}, .position = {2 * i, 50, 0}}));
    run_ticks(world, 1);
    const Snapshot large = ok(world.snapshot());
    const auto large_future = run_ticks(world, 2);

    ok(world.restore(saved));
    EXPECT_TRUE(goes_on_as(world, future));
    World small = make_world();
    ok(small.restore(large));
    EXPECT_TRUE(goes_on_as(small, large_future));
}

TEST(Snapshots, QueriesAndInterpolationAreRightAtOnce) {
    World world = make_weightless_world();
    const BodyId ball = ok(world.create_body({.shape = Sphere{}, .linear_velocity = {60, 0, 0}}));
    ok(world.update(2.25 / 60));
    const Snapshot saved = ok(world.snapshot());
    run_for(world, 1);
    ok(world.create_body({.shape = Box{}, .motion = MotionType::Static, .position = {2, 3, 0}}));

    for (const Snapshot& snapshot : {saved, through_bytes(saved)}) {
        ok(world.restore(snapshot));
        EXPECT_TRUE(near(ok(world.interpolated_pose(ball)).position, {1.25F, 0, 0}, 1e-4F));
        const std::optional<Hit> hit = ok(world.cast_ray({.origin = {2, 5, 0}, .direction = {0, -1, 0}}));
        ASSERT_TRUE(hit);
        EXPECT_EQ(hit->body, ball);
        EXPECT_NEAR(hit->distance, 4.5, 1e-3);
        EXPECT_TRUE(ok(world.overlap_point({62, 0, 0})).empty());
        EXPECT_TRUE(world.events().empty());
    }
}

TEST(Snapshots, KeepPendingForcesAndSleep) {
    World world = make_world();
    const BodyId floor = add_floor(world);
    const BodyId sleeper = ok(world.create_body({.shape = Box{}, .position = {0, 0.5F, 0}}));
    run_for(world, 1);
    const BodyId pushed = ok(world.create_body({.position = {5, 5, 0}, .mass = 2}));
    ok(world.add_force(pushed, {120, 0, 0}));
    const Snapshot saved = ok(world.snapshot());
    ok(world.set_pose(sleeper, {{0, 9, 0}}));
    run_for(world, 0.1);

    ok(world.restore(saved));
    EXPECT_TRUE(asleep(world, sleeper));
    EXPECT_TRUE(ok(world.is_touching(sleeper, floor)));
    ok(world.step());
    EXPECT_NEAR(velocity(world, pushed).x, 1, 1e-5);
    EXPECT_TRUE(world.events().empty());
}

TEST(Snapshots, ARefusedOneChangesNothing) {
    World source = make_world();
    ok(source.define_force("magnet", [](const ForceInput&) { return Wrench(); }));
    ok(source.create_force({CustomForce{"magnet"}}));

    World world = make_sampler();
    run_ticks(world, 14);
    const Snapshot saved = ok(world.snapshot());
    const auto future = run_ticks(world, 10);
    ok(world.restore(saved));
    EXPECT_TRUE(fails(world.restore(ok(source.snapshot())), ErrorCode::NotFound, "define_force"));
    EXPECT_TRUE(fails(world.restore({}), ErrorCode::InvalidArgument, "empty"));
    world.set_tick_callback([&](World& ticking, double) {
        EXPECT_TRUE(fails(ticking.restore(saved), ErrorCode::InvalidState, "between ticks"));
    });
    EXPECT_TRUE(goes_on_as(world, future));
}

TEST(Snapshots, OfAnotherBackendLoadWholeAndSaySo) {
    World world = make_sampler();
    run_ticks(world, 30);
    World frozen = make_world({.backend = "null", .threads = 1});
    const Restored restored = ok(frozen.restore(ok(world.snapshot())));
    EXPECT_FALSE(restored.exact);
    EXPECT_TRUE(restored.reason.contains("not bit-exact"));
    EXPECT_EQ(frozen.bodies(), world.bodies());
    for (const BodyId body : world.bodies()) EXPECT_EQ(ok(frozen.pose(body)), ok(world.pose(body)));
}

TEST(Ring, DropsARolledBackFutureThatWasNotSavedOver) {
    World world = make_weightless_world();
    SnapshotRing ring(8);
    for (int tick = 0; tick < 4; ++tick) {
        ok(ring.save(world));
        ok(world.step());
    }
    ok(ring.restore(world, 1));
    run_ticks(world, 5);
    ok(ring.save(world));
    EXPECT_TRUE(ring.at(1) && ring.at(6) && !ring.at(2) && !ring.at(3));
}

TEST(Ring, HoldsTheLastTicksAndDropsARolledBackFuture) {
    World world = make_weightless_world();
    const BodyId ball = ok(world.create_body({.linear_velocity = {60, 0, 0}}));
    SnapshotRing ring(4);
    world.set_tick_callback([&](World& ticking, double) { ok(ring.save(ticking)); });
    run_ticks(world, 3);
    const Snapshot kept = ok(ring.at(2));
    run_ticks(world, 7);
    EXPECT_EQ(ring.size(), 4);
    EXPECT_TRUE(fails(ring.restore(world, 5), ErrorCode::NotFound, "from tick 6 to tick 9"));

    ok(ring.restore(world, 7));
    EXPECT_NEAR(position(world, ball).x, 7, 1e-4);
    run_ticks(world, 1);
    EXPECT_EQ(ring.size(), 2);
    // The ring has used the memory of tick 2 again only if nobody else holds it.
    ok(world.restore(kept));
    EXPECT_NEAR(position(world, ball).x, 2, 1e-4);
    EXPECT_TRUE(fails(SnapshotRing(0).save(world), ErrorCode::InvalidArgument, "capacity"));
}

} // namespace
} // namespace sinew::test
