#include "support.hpp"

// Only what is at rest may sleep, and that must.

namespace sinew::test {
namespace {

/// The floor is level and gravity leans, so that it goes downhill along x.
World make_slope(float angle, const MaterialRef& material = {}) {
    World world = make_world({.threads = 1, .physics = {.gravity = {g * std::sin(angle), -g * std::cos(angle), 0}}});
    add_floor(world, material);
    return world;
}

/// Ticks until no body is awake, or 0 if that takes over a minute.
int ticks_to_sleep(World& world) {
    for (int tick = 1; tick <= 3600; ++tick) {
        ok(world.step());
        if (world.statistics().awake_bodies == 0) return tick;
    }
    return 0;
}

TEST(SlowMotion, FallsUnderWeakGravity) {
    for (const float factor : {0.02F, 0.001F, 0.0001F}) {
        for (const int collision_steps : {1, 3}) {
            World world = make_world({.threads = 1, .clock = {.collision_steps = collision_steps}});
            const BodyId ball = ok(world.create_body({.shape = Sphere{}, .gravity_factor = factor}));
            // At the top of its throw just as the delay is up.
            const BodyId thrown = ok(world.create_body({.shape = Sphere{},
                                                        .position = {5, 0, 0},
                                                        .linear_velocity = {0, factor * g / 2, 0},
                                                        .gravity_factor = factor}));
            run_for(world, 4);
            EXPECT_NEAR(position(world, ball).y, -factor * g * 8, factor * g * 0.05) << factor;
            EXPECT_NEAR(position(world, thrown).y, -factor * g * 6, factor * g * 0.05) << factor;
        }
    }
}

TEST(SlowMotion, SinksAtItsTerminalSpeed) {
    World world = make_world();
    const BodyId dust = ok(world.create_body({.shape = Sphere{}, .linear_damping = 6, .gravity_factor = 0.01F}));
    run_for(world, 5);
    // The fixed point of v = (v + g dt) (1 - c dt), and for substep that of v = (v + g h) / (1 + c h).
    EXPECT_NEAR(velocity(world, dust).y, -0.01 * g / 6 * (on_jolt() ? 0.9 : 1), 1e-4);
}

TEST(SlowMotion, FallsTheLastCentimetreToTheFloor) {
    World world = make_world();
    add_floor(world);
    const BodyId box = ok(world.create_body({.shape = Box{}, .position = {0, 0.515F, 0}, .gravity_factor = 0.001F}));
    EXPECT_GT(ticks_to_sleep(world), 0);
    EXPECT_NEAR(position(world, box).y, 0.5, 1e-3);
}

TEST(SlowMotion, DriftsAndSpinsJustOverTheSleepSpeedAloneOrJoined) {
    for (const float speed : {0.05F, 0.005F}) {
        World world = make_world({.threads = 1, .physics = {.gravity = {0, 0, 0}, .sleep_speed = 0.6F * speed}});
        const auto add = [&](float z) {
            return ok(world.create_body({.shape = Box{}, .position = {0, 0, z}, .linear_velocity = {speed, 0, 0}}));
        };
        const std::array drifting{add(0), add(3), add(6)};
        ok(world.create_joint({.type = JointType::Point, .a = drifting[1], .b = drifting[2]}));
        const BodyId top =
            ok(world.create_body({.shape = Box{}, .position = {0, 9, 0}, .angular_velocity = {0, 2 * speed, 0}}));
        const BodyId shapeless = ok(world.create_body({.angular_velocity = {0, 2 * speed, 0}}));
        run_for(world, 10);
        for (const BodyId body : drifting) EXPECT_NEAR(position(world, body).x, 10 * speed, 1e-4);
        for (const BodyId body : {top, shapeless})
            EXPECT_NEAR(ok(world.pose(body)).rotation.y, std::sin(10 * speed), 1e-4);
    }
}

TEST(SlowMotion, FallsWhenJoined) {
    World world = make_world({.threads = 1, .physics = {.gravity = {0, -0.01F, 0}}});
    const BodyId a = ok(world.create_body({.shape = Box{}}));
    const BodyId b = ok(world.create_body({.shape = Box{}, .position = {2, 0, 0}}));
    ok(world.create_joint({.type = JointType::Point, .a = a, .b = b}));
    run_for(world, 10);
    EXPECT_NEAR(position(world, b).y, -0.5, 0.005);
}

TEST(SlowMotion, RollsDownAGentleSlopeAndTurnsOnIt) {
    for (const float angle : {1 * degree, 0.5F * degree, 0.2F * degree}) {
        const float acceleration = g * std::sin(angle) * 5 / 7;
        for (const float seconds_uphill : {0.0F, 0.3F, 0.5F, 1.0F, 2.0F}) {
            World world = make_slope(angle);
            const float speed = -acceleration * seconds_uphill;
            const BodyId ball = ok(world.create_body({.shape = Sphere{0.5F},
                                                      .position = {0, 0.5F, 0},
                                                      .linear_velocity = {speed, 0, 0},
                                                      .angular_velocity = {0, 0, -speed / 0.5F}}));
            run_for(world, 5);
            // The solver's contact point lags by up to 1 mm, which is as a slope of a tenth of a degree.
            EXPECT_NEAR(velocity(world, ball).x, speed + 5 * acceleration, 0.01) << angle / degree;
        }
    }
}

TEST(SlowMotion, SlidesDownAGentleSlopeAloneOrWithALoad) {
    const MaterialRef ice = Material{.static_friction = 0.01F, .dynamic_friction = 0.01F};
    const MaterialRef rough = Material{.friction_combine = CombineMode::Maximum};
    for (const bool loaded : {false, true}) {
        World world = make_slope(degree, ice);
        const BodyId sledge =
            ok(world.create_body({.shape = Box{{2, 1, 2}}, .position = {0, 0.5F, 0}, .material = ice}));
        if (loaded) ok(world.create_body({.shape = Box{}, .position = {0, 1.5F, 0}, .material = rough}));
        run_for(world, 5);
        EXPECT_NEAR(velocity(world, sledge).x, 5 * g * (std::sin(degree) - 0.01 * std::cos(degree)), 0.01) << loaded;
    }
}

TEST(SlowMotion, RollsOnAPlankThatLiesStill) {
    World world = make_slope(0.5F * degree);
    ok(world.create_body({.shape = Box{{6, 0.2F, 2}}, .position = {0, 0.1F, 0}}));
    const BodyId ball = ok(world.create_body({.shape = Sphere{0.5F}, .position = {0, 0.7F, 0}}));
    run_for(world, 5);
    EXPECT_NEAR(velocity(world, ball).x, 5 * g * std::sin(0.5F * degree) * 5 / 7, 0.02);
}

TEST(SlowMotion, RollsOnWheels) {
    World world = make_slope(0.5F * degree);
    const BodyId cart = ok(world.create_body({.shape = Box{{2, 0.2F, 1}}, .position = {0, 0.4F, 0}, .mass = 40}));
    for (const glm::vec3 hub : {glm::vec3(-1, 0.4F, -1), {-1, 0.4F, 1}, {1, 0.4F, -1}, {1, 0.4F, 1}}) {
        const BodyId wheel = ok(world.create_body({.shape = Sphere{0.4F}, .position = hub, .mass = 10}));
        ok(world.create_joint({.type = JointType::Hinge, .a = cart, .b = wheel, .placement = Anchor{hub, {0, 0, 1}}}));
    }
    run_for(world, 5);
    // Each wheel's spin adds two fifths of its mass.
    EXPECT_NEAR(velocity(world, cart).x, 5 * g * std::sin(0.5F * degree) * 80 / 96, 0.02);
}

TEST(SlowMotion, SwingsThroughTheTurnsOfASlowPendulum) {
    // 2 m long, from 0.2 rad: at most 6 cm/s, and a period of 2 pi sqrt(I / m g l), or 44.6 s.
    World world = make_world({.threads = 1, .physics = {.gravity = {0, -0.04F, 0}}});
    const glm::vec3 start(2 * std::sin(0.2F), -2 * std::cos(0.2F), 0);
    const BodyId bob = ok(world.create_body({.shape = Sphere{0.1F}, .position = start}));
    ok(world.create_joint(
        {.type = JointType::Hinge, .a = the_world, .b = bob, .placement = Anchor{{0, 0, 0}, {0, 0, 1}}}));
    run_for(world, 22.3);
    EXPECT_NEAR(position(world, bob).x, -start.x, 0.01);
    run_for(world, 22.3);
    EXPECT_TRUE(near(position(world, bob), start, 0.01F));
    EXPECT_FALSE(asleep(world, bob));
}

TEST(SlowMotion, OnTheGroundSleepsOnlyUnderTheSleepSpeed) {
    for (const auto& [radius, speed] : {std::pair(0.5F, 0.05F), {0.5F, 0.01F}, {0.005F, 0.05F}}) {
        World world = make_slope(0);
        const BodyId ball = ok(world.create_body(
            {.shape = Sphere{radius}, .position = {0, radius, 0}, .angular_velocity = {0, speed / radius, 0}}));
        run_for(world, 2);
        EXPECT_EQ(asleep(world, ball), speed < 0.03F) << radius << " m, " << speed << " m/s";
    }
}

TEST(SlowMotion, RollsBackExactly) {
    World world = make_slope(0.1F * degree);
    const BodyId ball = ok(world.create_body({.shape = Sphere{}, .position = {0, 0.5F, 0}}));
    ok(world.create_body({.shape = Box{}, .position = {0, 0.5F, 5}}));
    std::vector<Snapshot> snapshots;
    for (int tick = 0; tick < 60; ++tick) {
        if (tick % 7 == 1) snapshots.push_back(ok(Snapshot::from_bytes(ok(ok(world.snapshot()).to_bytes()))));
        ok(world.step());
    }
    EXPECT_FALSE(asleep(world, ball));
    const std::uint64_t wanted = world.hash();
    for (const Snapshot& snapshot : snapshots) {
        ok(world.restore(snapshot));
        while (world.tick_count() < 60) ok(world.step());
        EXPECT_EQ(world.hash(), wanted) << snapshot.tick();
    }
}

TEST(Rest, SleepsOnceTheDelayIsUp) {
    World space = make_weightless_world();
    ok(space.create_body({.shape = Box{}}));
    EXPECT_NEAR(ticks_to_sleep(space), 30.5, 0.5);

    for (const int height : {1, 2, 3, 5, 8}) {
        World world = make_slope(height == 1 ? 20 * degree : 0);
        for (int i = 0; i < height; ++i) ok(world.create_body({.shape = Box{}, .position = {0, 0.5F + float(i), 0}}));
        // On substep a tall stack first settles into its contacts.
        const double settling = on_jolt() || height < 5 ? 0 : 30;
        EXPECT_NEAR(ticks_to_sleep(world), 30.5 + settling / 2, 0.5 + settling / 2) << height;
    }
}

TEST(Rest, ComesToATallStackThatStillSways) {
    World world = make_slope(0);
    for (int i = 0; i < 11; ++i) {
        const auto level = static_cast<float>(i);
        const glm::vec3 place(0.05F * std::sin(2 * level), 0.51F + 1.02F * level, 0.05F * std::cos(3 * level));
        ok(world.create_body({.shape = Box{}, .position = place}));
    }
    // Nothing damps the sway, so to wait for its end would be to wait for ever.
    EXPECT_GT(ticks_to_sleep(world), 0);
}

TEST(Rest, ComesToADampedBallOnceItIsUnderTheSleepSpeed) {
    for (const float radius : {0.02F, 0.3F, 1.0F}) {
        for (const float damping : {0.2F, 1.0F}) {
            World world = make_slope(0);
            ok(world.create_body({.shape = Sphere{radius},
                                  .position = {0, radius, 0},
                                  .linear_velocity = {0.2F, 0, 0},
                                  .angular_velocity = {0, 0, -0.2F / radius},
                                  .linear_damping = damping,
                                  .angular_damping = damping}));
            // Its top goes at 0.4 exp(-c t).
            const int ticks = ticks_to_sleep(world);
            EXPECT_GT(ticks, 60 * std::log(0.2 / 0.03) / damping) << radius << ", " << damping;
            EXPECT_LT(ticks, 60 * (std::log(0.4 / 0.03) / damping + 2)) << radius << ", " << damping;
        }
    }
}

} // namespace
} // namespace sinew::test
