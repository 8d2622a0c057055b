#include "cosmetic_support.hpp"

// Rollback, files and drawing.

namespace sinew::test {
namespace {

TEST(CosmeticBodies, SitOutTheTicksThatRunAgain) {
    const auto play = [](bool rolls_back) {
        World world = make_world();
        add_floor(world);
        const CosmeticBodyId chip = add_chip(world, {0, 1, 0}, {1, 2, 0});
        ok(world.create_force({Explosion{.impulse = 2, .duration = 0.5F}}));
        SnapshotRing ring(8);
        std::vector<Pose> path;
        for (std::uint64_t now = 1; now <= 90; ++now) {
            if (rolls_back && now > 6) ok(ring.restore(world, now - 6));
            while (world.tick_count() < now) {
                ok(ring.save(world));
                ok(world.step());
                EXPECT_EQ(world.is_resimulating(), world.tick_count() < now);
            }
            path.push_back(ok(world.interpolated_pose(chip)));
        }
        return path;
    };
    EXPECT_TRUE(play(true) == play(false));
}

TEST(CosmeticBodies, ACorrectionDoesNotFlingThem) {
    World world = make_world();
    const BodyId slab = add_slab(world, {0, 0, 0}, MotionType::Kinematic);
    const CosmeticBodyId chip = add_chip(world, {0, 0.1F, 0});
    const Snapshot before = ok(world.snapshot());
    run_for(world, 0.2);
    ok(world.restore(before));
    // In the corrected past, it rose by 6 cm. In one tick that would be 3.6 m/s, and a throw of 66 cm.
    ok(world.move_kinematic(slab, {{0, -0.04F, 0}}));
    float highest = 0;
    for (int tick = 0; tick < 90; ++tick) {
        ok(world.step());
        highest = std::max(highest, position(world, chip).y);
    }
    EXPECT_NEAR(highest, 0.16, 0.01);
    EXPECT_NEAR(position(world, chip).y, 0.16, 0.01);
}

TEST(CosmeticBodies, GoOnAtOnceAfterALoad) {
    World world = make_weightless_world();
    const Snapshot start = ok(world.snapshot());
    const CosmeticBodyId chip = add_chip(world, {0, 0, 0}, {1, 0, 0});
    run_for(world, 2);
    ok(world.restore(start));
    EXPECT_TRUE(world.is_resimulating());
    run_for(world, 2.5);
    EXPECT_NEAR(position(world, chip).x, 2.5, 1e-3);
    ok(world.restore(start));
    EXPECT_FALSE(world.is_resimulating());
    run_for(world, 0.5);
    EXPECT_NEAR(position(world, chip).x, 3, 1e-3);
}

TEST(CosmeticBodies, AListenerSpawnsThemOnce) {
    World world = make_world();
    add_floor(world, clay);
    ok(world.create_body({.shape = Box{}, .position = {0, 1, 0}, .material = clay}));
    world.set_event_listener([](World& ticking, const Event& event) {
        if (event.type == EventType::ContactBegin && !ticking.is_resimulating()) add_chip(ticking, {2, 1, 0});
    });
    const Snapshot start = ok(world.snapshot());
    run_for(world, 1);
    ok(world.restore(start));
    run_for(world, 1.5);
    EXPECT_EQ(world.cosmetic_bodies().size(), 1U);
}

TEST(CosmeticBodies, AreDrawnBetweenTicksAndStandStillWhileTheWorldIsBehind) {
    World world = make_weightless_world();
    const CosmeticBodyId chip = add_chip(world, {0, 0, 0}, {6, 0, 0});
    const Snapshot start = ok(world.snapshot());
    ok(world.update(3.5 / 60));
    EXPECT_NEAR(ok(world.interpolated_pose(chip)).position.x, 0.25, 1e-5);
    EXPECT_TRUE(world.interpolated_cosmetic_poses() == std::vector{ok(world.interpolated_pose(chip))});
    ok(world.restore(start));
    for (int frame = 0; frame < 4; ++frame) {
        ok(world.update(0.6 / 60));
        EXPECT_NEAR(ok(world.interpolated_pose(chip)).position.x, 0.3, 1e-5);
    }
}

TEST(CosmeticBodies, SleepThroughAShiftOfTheOriginAndItsUndoing) {
    World world = make_world();
    add_slab(world, {0, 0, 0}, MotionType::Static);
    ok(world.shift_origin({0, 0, 8}));
    const CosmeticBodyId chip = add_chip(world, {0, 0.1F, -8});
    run_for(world, 1);
    const Snapshot before = ok(world.snapshot());
    const auto sleeps_at = [&](glm::vec3 place) {
        EXPECT_TRUE(near(ok(world.interpolated_pose(chip)).position, place, 0.01F));
        run_for(world, 0.1);
        EXPECT_TRUE(near(position(world, chip), place, 0.01F));
        EXPECT_TRUE(state_of(world, chip).asleep);
    };
    ok(world.shift_origin({100, 0, 0}));
    sleeps_at({-100, 0.1F, -8});
    ok(world.restore(before));
    ok(world.step());
    sleeps_at({0, 0.1F, -8});
}

TEST(CosmeticBodies, AreInNoRecording) {
    const auto record = [](World& world, bool littered) {
        ok(world.start_recording());
        add_floor(world);
        if (littered) add_chip(world, {0, 0.2F, 0});
        run_for(world, 0.25);
        return ok(ok(world.stop_recording()).to_bytes());
    };
    World bare = make_world();
    World littered = make_world();
    ok(littered.restore(ok(bare.snapshot())));
    EXPECT_TRUE(record(littered, true) == record(bare, false));
}

} // namespace
} // namespace sinew::test
