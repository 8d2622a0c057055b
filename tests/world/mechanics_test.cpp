#include "solids.hpp"

namespace sinew::test {
namespace {

glm::vec3 angular_momentum(const World& world, BodyId body) {
    const Inertia inertia = ok(world.mass_properties(body)).inertia;
    const glm::quat axes = rotation(world, body) * inertia.orientation;
    return axes * (inertia.moments * (glm::conjugate(axes) * spin(world, body)));
}

TEST(Mechanics, FreeFallDoesNotDependOnMass) {
    for (const float mass : {1e-6F, 1.0F, 1e9F}) {
        World world = make_world();
        const BodyId body = ok(world.create_body({.shape = Sphere{}, .mass = mass}));
        run_for(world, 2);
        EXPECT_NEAR(velocity(world, body).y, -2 * g, 1e-3);
        EXPECT_NEAR(position(world, body).y, -fall_from_rest(2), 1e-3);
    }
}

TEST(Mechanics, AProjectileLandsAtItsRange) {
    World world = make_world({.threads = 1, .clock = {.fixed_dt = 0.001}});
    const BodyId body = ok(world.create_body({.linear_velocity = {7, g, 0}}));
    run_for(world, 1);
    EXPECT_TRUE(near(position(world, body), {7, g / 2, 0}, 0.006F));
    run_for(world, 1);
    EXPECT_TRUE(near(position(world, body), {14, 0, 0}, 0.011F));
}

TEST(Mechanics, ACollisionKeepsMomentum) {
    for (const float bounce : {0.0F, 0.5F, 1.0F}) {
        World world = make_weightless_world();
        const MaterialRef material = Material{.restitution = bounce};
        const BodyId a =
            ok(world.create_body({.shape = Sphere{}, .linear_velocity = {4, 0, 0}, .material = material, .mass = 1}));
        const BodyId b =
            ok(world.create_body({.shape = Sphere{}, .position = {2, 0, 0}, .material = material, .mass = 3}));
        run_for(world, 1);
        EXPECT_TRUE(near(velocity(world, a), {1 - 3 * bounce, 0, 0}, 1e-3F));
        EXPECT_TRUE(near(velocity(world, b), {1 + bounce, 0, 0}, 1e-3F));
    }
}

TEST(Mechanics, ASpinAboutAPrincipalAxisIsSteady) {
    World world = make_weightless_world();
    const BodyId body = ok(world.create_body({.shape = Box{{1, 2, 3}}, .angular_velocity = {0, 0, 100}}));
    run_for(world, 1);
    EXPECT_TRUE(near(spin(world, body), {0, 0, 100}, 1e-2F));
    EXPECT_TRUE(near(rotation(world, body) * glm::vec3(1, 0, 0), {std::cos(100.0F), std::sin(100.0F), 0}, 1e-2F));
}

TEST(Mechanics, ATumblingBodyKeepsItsAngularMomentum) {
    World world = make_weightless_world();
    const BodyId body = ok(world.create_body({.shape = Box{{1, 2, 3}}, .angular_velocity = {1, 1, 1}, .mass = 12}));
    run_for(world, 3);
    EXPECT_TRUE(near(angular_momentum(world, body), {13, 10, 5}, 0.02F * glm::length(glm::vec3(13, 10, 5))));
}

TEST(Mechanics, ASlidingBallEndsRollingAtFiveSevenths) {
    World world = make_world();
    add_floor(world);
    const BodyId ball =
        ok(world.create_body({.shape = Sphere{}, .position = {0, 0.5F, 0}, .linear_velocity = {7, 0, 0}}));
    run_for(world, 2);
    EXPECT_TRUE(near(velocity(world, ball), {5, 0, 0}, 0.02F));
    EXPECT_TRUE(near(spin(world, ball), {0, 0, -10}, 0.05F));
}

TEST(Force, LastsOneTickOfAnyNumberOfCollisionSteps) {
    for (const int steps : {1, 4}) {
        World world = make_weightless_world();
        const BodyId body = ok(world.create_body({.mass = 2, .inertia = Inertia{{3, 3, 3}}, .asleep = true}));
        ok(world.add_force(body, {50, 0, 0}));
        ok(world.add_force(body, {70, 0, 0}));
        ok(world.add_torque(body, {0, 360, 0}));
        ok(world.update(0));
        EXPECT_TRUE(near(ok(world.body_state(body)).force, {120, 0, 0}, 0));
        for (int i = 0; i < 3; ++i) ok(world.step(tick, steps));
        EXPECT_TRUE(near(velocity(world, body), {1, 0, 0}, 1e-5F));
        EXPECT_TRUE(near(spin(world, body), {0, 2, 0}, 1e-5F));
    }
}

TEST(Force, IsNeverTooSmall) {
    World world = make_weightless_world();
    const BodyId gram = ok(world.create_body({.shape = Sphere{0.005F}, .mass = 0.001F}));
    const BodyId slow = ok(world.create_body({.mass = 1000}));
    world.set_tick_callback([&](World& self, double) {
        ok(self.add_force(gram, {0.005F, 0, 0}));
        ok(self.add_torque(gram, {1e-8F, 0, 0}));
        ok(self.add_force(slow, {0.005F, 0, 0}));
    });
    run_for(world, 2);
    EXPECT_NEAR(velocity(world, gram).x, 2 * 5, 1e-3);
    EXPECT_NEAR(spin(world, gram).x, 2, 1e-3);
    EXPECT_NEAR(velocity(world, slow).x, 1e-5, 1e-9);
}

TEST(Force, AtAPointAlsoTurnsAboutTheCentreOfMass) {
    World world = make_weightless_world();
    const BodyDesc desc{.position = {5, 0, 0}, .mass = 2, .center_of_mass = {{1, 0, 0}}, .inertia = Inertia{{4, 4, 4}}};
    const BodyId struck = ok(world.create_body(desc));
    const BodyId pushed = ok(world.create_body(desc));
    const BodyId in_two = ok(world.create_body(desc));
    ok(world.add_impulse_at(struck, {0, 6, 0}, {8, 0, 0}));
    EXPECT_TRUE(near(velocity(world, struck), {0, 3, 0}, 1e-5F));
    ok(world.add_force_at(pushed, {0, 360, 0}, {8, 0, 0}));
    ok(world.add_impulse(in_two, {0, 6, 0}));
    ok(world.add_angular_impulse(in_two, {0, 0, 12}));
    ok(world.step());
    for (const BodyId body : world.bodies()) {
        EXPECT_TRUE(near(velocity(world, body), {0, 3, 0}, 1e-5F));
        EXPECT_TRUE(near(spin(world, body), {0, 0, 3}, 1e-5F));
    }
}

TEST(Force, OfAnySizeOnAnyMassEndsAtTheSpeedLimit) {
    for (const bool impulse : {true, false}) {
        World world = make_weightless_world();
        const BodyId body = ok(world.create_body({.shape = Sphere{1e-4F}, .mass = 1e-18F}));
        ok(impulse ? world.add_impulse_at(body, {1e15F, 0, 0}, {0, 1, 0})
                   : world.add_force_at(body, {1e15F, 0, 0}, {0, 1, 0}));
        ok(world.step());
        EXPECT_TRUE(near(velocity(world, body), {500, 0, 0}, 0.01F));
        EXPECT_TRUE(near(spin(world, body), {0, 0, -200}, 0.01F));
    }
}

TEST(Force, NeedsADynamicBodyAndFiniteNumbers) {
    World world = make_world();
    EXPECT_TRUE(fails(world.add_force(add_floor(world), {1, 0, 0}), ErrorCode::InvalidState, "static"));
    const BodyId body = ok(world.create_body({}));
    EXPECT_TRUE(fails(world.add_torque(body, {infinity, 0, 0}), ErrorCode::InvalidArgument, "torque"));
    EXPECT_TRUE(fails(world.add_impulse_at(body, {1, 0, 0}, {infinity, 0, 0}), ErrorCode::InvalidArgument, "point"));
}

TEST(Locks, HoldExactlyUnderAHardHit) {
    for (int axis = 0; axis < 3; ++axis) {
        World world = make_weightless_world();
        const AxisLocks locks{axis == 0, axis == 1, axis == 2, axis != 0, axis != 1, axis != 2};
        const BodyId body = ok(world.create_body({.shape = Box{}, .mass = 1, .locks = locks}));
        ok(world.create_body(
            {.shape = Sphere{}, .position = {-2, -2.2F, -1.9F}, .linear_velocity = {20, 20, 20}, .mass = 100}));
        run_for(world, 0.5);
        glm::vec3 free_axis(0);
        free_axis[axis] = 1;
        EXPECT_EQ(position(world, body)[axis], 0);
        EXPECT_TRUE(near(rotation(world, body) * free_axis, free_axis, 1e-6F));
        EXPECT_GT(glm::length(position(world, body)), 1);
    }
}

TEST(Locks, OnEveryAxisMakeABodyImmovable) {
    World world = make_world();
    const BodyId body = ok(world.create_body(
        {.shape = Box{}, .linear_velocity = {1, 0, 0}, .locks = {true, true, true, true, true, true}}));
    const BodyId load =
        ok(world.create_body({.shape = Box{}, .position = {0, 2, 0}, .material = dull(), .mass = 1e6F}));
    ok(world.add_impulse(body, {1e6F, 0, 0}));
    run_for(world, 2);
    EXPECT_TRUE(ok(world.pose(body)) == Pose{});
    EXPECT_NEAR(position(world, load).y, 1, 0.01);
    ok(world.set_locks(body, {}));
    run_for(world, 1);
    EXPECT_LT(position(world, body).y, -4);
}

TEST(Kinematic, PushesWhatIsInItsWay) {
    World world = make_world();
    add_floor(world, dull());
    const BodyId crate =
        ok(world.create_body({.shape = Box{}, .position = {2, 0.5F, 0}, .material = dull(), .asleep = true}));
    const BodyId ram =
        ok(world.create_body({.shape = Box{}, .motion = kinematic, .position = {0, 0.5F, 0}, .material = dull()}));
    for (int i = 1; i <= 180; ++i) {
        ok(world.move_kinematic(ram, {{float(i) * tick, 0.5F, 0}}));
        ok(world.step());
    }
    EXPECT_NEAR(position(world, ram).x, 3, 1e-4);
    EXPECT_NEAR(position(world, crate).x, 4, 0.02);
}

TEST(Kinematic, CarriesItsLoadAndLetsItSleepAtTheEnd) {
    World world = make_world();
    const BodyId deck = ok(world.create_body({.shape = Box{{4, 1, 4}}, .motion = kinematic}));
    const BodyId load = ok(world.create_body({.shape = Box{}, .position = {0, 1, 0}, .asleep = true}));
    for (int i = 1; i <= 200; ++i) {
        const float eased = (1 - std::cos(float(std::min(i, 120)) * pi / 120)) / 2;
        ok(world.move_kinematic(deck, {glm::vec3(3, -2, 0) * eased}));
        ok(world.update(2 * tick));
    }
    EXPECT_TRUE(near(position(world, load), {3, -1, 0}, 0.02F));
    EXPECT_TRUE(asleep(world, load));
}

TEST(Kinematic, KeepsASlowVelocityAndFollowsTinyTurns) {
    World world = make_world();
    const BodyId creeping =
        ok(world.create_body({.shape = Box{}, .motion = kinematic, .linear_velocity = {0.001F, 0, 0}}));
    const BodyId dial = ok(world.create_body({.shape = Box{}, .motion = kinematic}));
    ok(world.move_kinematic(dial, {.rotation = turn(1e-4F, {0, 1, 0})}));
    run_for(world, 3);
    EXPECT_NEAR(position(world, creeping).x, 0.003, 1e-6);
    EXPECT_NEAR(rotation(world, dial).y, 0.5e-4, 1e-7);
}

TEST(Sleepers, WakeWhenWhatTheyRestOnGoes) {
    const std::vector<std::function<Result<>(World&, BodyId)>> ways{
        [](World& world, BodyId table) { return world.destroy_body(table); },
        [](World& world, BodyId table) { return world.set_pose(table, {{50, 0, 0}}); },
        [](World& world, BodyId table) { return world.set_shape(table, {}); },
        [](World& world, BodyId table) { return world.set_motion(table, MotionType::Dynamic); },
    };
    for (const MotionType motion : {fixed, kinematic}) {
        for (const auto& take_away : ways) {
            World world = make_world();
            const BodyId table = ok(world.create_body({.shape = Box{}, .motion = motion}));
            BodyId top;
            for (int i = 1; i <= 3; ++i) top = ok(world.create_body({.shape = Box{}, .position = {0, i, 0}}));
            run_for(world, 1.5);
            ASSERT_TRUE(asleep(world, top));
            ok(take_away(world, table));
            run_for(world, 1);
            EXPECT_NEAR(position(world, top).y, 3 - g / 2, 0.2);
        }
    }
}

} // namespace
} // namespace sinew::test
