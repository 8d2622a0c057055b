#include "force_support.hpp"

#include <random>

namespace sinew::test {
namespace {

using enum ErrorCode;
constexpr float nan = std::numeric_limits<float>::quiet_NaN();
const DirectionalField eastwards{{60, 0, 0}};

/// One of each kind, each of which moves `body` if that is a moving ball near the origin.
std::vector<Generator> every_generator(World& world, BodyId body) {
    ok(world.define_force("push", [](const ForceInput& in) { return Wrench{.force = {in.mass, 0, 0}}; }));
    return {eastwards,
            ConstantForce{{1, 2, 3}, {3, 2, 1}},
            PointGravity{.center = {0, 5, 0}},
            Drag{1, 1, 1},
            Wind{.velocity = {5, 0, 0}, .turbulence = 2},
            Buoyancy{},
            Spring{.a = the_world, .b = body, .point_a = {0, 4, 0}, .damping = 2},
            AngularSpring{.a = body, .b = the_world, .rest_rotation = turn(1, {0, 1, 0})},
            Explosion{.center = {-1, 0, 0}, .duration = 1},
            Vortex{.center = {1, 0, 0}},
            CustomForce{"push"},
            GravityZone{.type = GravityType::Point, .center = {5, 0, 0}}};
}

TEST(Aiming, BodiesLayersAndVolumeMustAllMatch) {
    for (unsigned aims = 0; aims < 8; ++aims) {
        World world = make_weightless_world();
        ForceDesc desc{.generator = eastwards};
        // Each bit of a body's number says whether it meets one of the three.
        std::vector<BodyId> bodies;
        std::vector<BodyId> chosen;
        for (unsigned meets = 0; meets < 8; ++meets) {
            bodies.push_back(add_ball(world, {0, (meets & 4U) != 0 ? 1.3F : 1.7F, static_cast<float>(2 * meets)}));
            if ((meets & 1U) != 0) chosen.insert(chosen.begin(), 2, bodies.back());
            if ((meets & 2U) != 0) ok(world.set_layer(bodies.back(), Layer::Debris));
        }
        if ((aims & 1U) != 0) desc.bodies = chosen;
        if ((aims & 2U) != 0) desc.layers = {Layer::Debris};
        if ((aims & 4U) != 0) desc.volume = Volume{Box{{50, 2, 2}}, {.rotation = turn(pi / 2, {0, 1, 0})}};
        ok(world.create_force(desc));
        ok(world.step());
        for (unsigned meets = 0; meets < 8; ++meets)
            EXPECT_NEAR(velocity(world, bodies[meets]).x, (aims & ~meets) == 0 ? 1 : 0, 1e-5) << aims << " " << meets;
    }
}

TEST(Aiming, ForceVolumeDoesItsWorkOnceWhileABodyCrossesIt) {
    World world = make_world({.threads = 1, .clock = {.fixed_dt = 1.0 / 240}, .physics = {.gravity = {0, 0, 0}}});
    const BodyId ball = add_ball(world, {-4, 0, 0}, 2, {3, 0, 0});
    const Compound twice{{{.shape = Box{{3, 3, 3}}}, {.shape = Sphere{1}}}};
    ok(world.create_force({.generator = ConstantForce{{4, 0, 0}}, .volume = Volume{twice}}));
    run_for(world, 3);
    EXPECT_NEAR(velocity(world, ball).x, 5, 0.02);
}

TEST(Aiming, LargeVolumesAndExplosionsMissNoSmallBody) {
    for (const float size : {30.0F, 1000.0F, 4000.0F}) {
        World world = make_weightless_world();
        std::mt19937 random(3);
        const auto place = [&] { return (static_cast<float>(random() % 2001) / 1000 - 1) * size / 2; };
        const std::array<Shape, 3> shapes{Sphere{0.05F}, Box{{0.1F, 0.1F, 0.1F}}, Cylinder{0.05F, 0.1F}};
        for (std::size_t i = 0; i < 150; ++i)
            ok(world.create_body({.shape = shapes[i % 3], .position = {place(), place(), place()}}));
        ok(world.create_force({.generator = eastwards, .volume = Volume{Sphere{size}}}));
        ok(world.create_force({.generator = eastwards, .volume = Volume{Box{glm::vec3(2 * size)}}}));
        add(world, Explosion{.radius = size});
        world.set_force_inspection(true);
        ok(world.step());
        for (const BodyId body : world.bodies()) EXPECT_EQ(ok(world.applied_forces(body)).size(), 3U) << size;
    }
}

TEST(Aiming, OnlyDynamicBodiesAreMovedAndAnEmptyListMeansNone) {
    World world = make_weightless_world();
    const BodyId kinematic = ok(world.create_body({.shape = Box{}, .motion = MotionType::Kinematic}));
    const BodyId ball = add_ball(world, {0, 5, 0});
    ok(world.create_force({.generator = eastwards, .bodies = std::vector{kinematic}}));
    ok(world.create_force({.generator = eastwards, .bodies = std::vector<BodyId>{}}));
    ok(world.step());
    EXPECT_EQ(velocity(world, kinematic), glm::vec3(0));
    EXPECT_EQ(velocity(world, ball), glm::vec3(0));
}

TEST(Aiming, BodyThatTakesOverAnIndexIsLeftAloneUntilItIsNamed) {
    World world = make_weightless_world();
    const BodyId old = add_ball(world);
    const ForceId field = ok(world.create_force({.generator = eastwards, .bodies = std::vector{old}}));
    ok(world.destroy_body(old));
    const BodyId heir = add_ball(world);
    ASSERT_EQ(heir.index(), old.index());
    ok(world.step());
    EXPECT_EQ(velocity(world, heir), glm::vec3(0));
    EXPECT_EQ(ok(world.force_desc(field)).bodies, std::vector<BodyId>{});
    ok(world.set_force(field, {.generator = eastwards, .bodies = std::vector{heir}}));
    ok(world.step());
    EXPECT_NEAR(velocity(world, heir).x, 1, 1e-5);
}

TEST(Registry, EveryGeneratorHasASwitchAndAStrength) {
    for (std::size_t kind = 0; kind < std::variant_size_v<Generator>; ++kind) {
        const auto result = [&](float strength, bool enabled) {
            World world = make_world();
            const BodyId ball = add_ball(world, {0, 0, 0}, 500, {0, 0, 1});
            const ForceId force = add(world, every_generator(world, ball).at(kind));
            ok(world.set_force_strength(force, strength));
            ok(world.set_force_enabled(force, enabled));
            world.set_force_inspection(true);
            ok(world.step());
            const std::vector<AppliedForce> applied = ok(world.applied_forces(ball));
            return applied.empty() ? glm::vec3(0) : applied[0].wrench.force + applied[0].wrench.torque;
        };
        const glm::vec3 plain = result(1, true);
        EXPECT_GT(glm::length(plain), 0.1F) << kind;
        EXPECT_TRUE(near(result(2.5F, true), plain * 2.5F, glm::length(plain) * 0.005F)) << kind;
        EXPECT_TRUE(near(result(-1, true), -plain, glm::length(plain) * 0.005F)) << kind;
        EXPECT_EQ(result(0, true), glm::vec3(0)) << kind;
        EXPECT_EQ(result(1, false), glm::vec3(0)) << kind;
    }
}

TEST(Registry, DescriptionsRebuildTheSameWorld) {
    std::array worlds{make_world(), make_world()};
    const std::array balls{add_ball(worlds[0], {0, 0, 0}, 500), add_ball(worlds[1], {0, 0, 0}, 500)};
    every_generator(worlds[1], balls[1]);
    for (const Generator& generator : every_generator(worlds[0], balls[0])) {
        ForceDesc desc = ok(worlds[0].force_desc(add(worlds[0], generator)));
        if (auto* spring = std::get_if<Spring>(&desc.generator)) spring->b = balls[1];
        if (auto* spring = std::get_if<AngularSpring>(&desc.generator)) spring->a = balls[1];
        ok(worlds[1].create_force(desc));
    }
    for (World& world : worlds) run_for(world, 0.5);
    EXPECT_EQ(worlds[0].hash(), worlds[1].hash());
    ok(worlds[1].set_force_strength(worlds[1].forces().front(), 2));
    EXPECT_NE(worlds[0].hash(), worlds[1].hash());
}

TEST(Custom, IsToldOfTheBodyTheTimeAndItsParameters) {
    World world = make_weightless_world();
    const BodyId ball = ok(world.create_body(
        {.shape = Sphere{}, .position = {1, 2, 3}, .mass = 4, .center_of_mass = glm::vec3(0, 0.25F, 0)}));
    ForceInput seen;
    ok(world.define_force("thrust", [&](const ForceInput& in) {
        seen = in;
        return Wrench{.force = {in.parameters[1], 0, 0}};
    }));
    ok(world.step());
    add(world, CustomForce{"thrust", {0, 240}});
    ok(world.step());
    EXPECT_EQ(seen.body, ball);
    EXPECT_EQ(seen.mass, 4);
    EXPECT_TRUE(near(seen.center_of_mass, {1, 2.25F, 3}, 1e-6F));
    EXPECT_DOUBLE_EQ(seen.time, 1.0 / 60);
    EXPECT_DOUBLE_EQ(seen.dt, 1.0 / 60);
    EXPECT_NEAR(velocity(world, ball).x, 1, 1e-5);

    ok(world.set_locks(ball, {.move_x = true, .move_y = true, .move_z = true}));
    ok(world.step());
    EXPECT_EQ(seen.mass, 4);
}

TEST(Custom, MayReadTheWorldButNotChangeIt) {
    World world = make_weightless_world();
    const BodyId ball = add_ball(world);
    ForceId self;
    ok(world.define_force("meddle", [&](const ForceInput& in) {
        EXPECT_TRUE(fails(world.destroy_body(in.body), InvalidState, "force function"));
        EXPECT_TRUE(fails(world.destroy_force(self), InvalidState, "force function"));
        EXPECT_TRUE(fails(world.create_force({}), InvalidState, "force function"));
        EXPECT_TRUE(fails(world.create_body({}), InvalidState, "force function"));
        EXPECT_TRUE(fails(world.set_mass(in.body, 3), InvalidState, "force function"));
        EXPECT_TRUE(fails(world.step(), InvalidState));
        EXPECT_EQ(ok(world.overlap_point({0, 0, 0})), std::vector{ball});
        return Wrench{.force = {60, 0, 0}};
    }));
    self = add(world, CustomForce{"meddle"});
    ok(world.step());
    EXPECT_NEAR(velocity(world, ball).x, 1, 1e-5);
    ok(world.destroy_body(ball));
}

TEST(Custom, BadResultOrExceptionLeavesTheWorldUsable) {
    World world = make_world();
    const BodyId ball = add_ball(world);
    ok(world.define_force("nan", [](const ForceInput&) { return Wrench{.torque = {nan, 0, 0}}; }));
    ok(world.define_force("throw", [](const ForceInput&) -> Wrench { throw std::logic_error("thrown"); }));
    const ForceId force = add(world, CustomForce{"nan"});
    EXPECT_TRUE(fails(world.step(), InvalidArgument, "not finite"));
    ok(world.set_force(force, {.generator = CustomForce{"throw"}}));
    EXPECT_THROW((void)world.step(), std::logic_error);
    ok(world.destroy_force(force));
    ok(world.step());
    EXPECT_TRUE(near(velocity(world, ball), {0, -g / 20, 0}, 1e-5F));
}

TEST(Inspector, IsOffByDefaultAndReportsEachGeneratorOfTheLastTick) {
    World world = make_world();
    const BodyId ball = add_ball(world, {0, 0, 0}, 2);
    const BodyId other = add_ball(world, {0, 3, 0});
    EXPECT_TRUE(fails(world.applied_forces(ball), InvalidState, "set_force_inspection"));
    world.set_force_inspection(true);
    const ForceId blast = add(world, Explosion{.center = {-1, 0, 0}, .radius = 2, .impulse = 1});
    const ForceId spring = add(world, Spring{.a = ball, .b = other, .rest_length = 2});
    ok(world.step());
    const std::vector<AppliedForce> applied = ok(world.applied_forces(ball));
    ASSERT_EQ(applied.size(), 2U);
    EXPECT_EQ(applied[0].generator, blast);
    EXPECT_TRUE(near(applied[0].wrench.force, {30, 0, 0}, 1e-3F));
    EXPECT_EQ(applied[1].generator, spring);
    EXPECT_TRUE(near(applied[1].wrench.force, {0, 100, 0}, 1e-3F));
    EXPECT_TRUE(near(ok(world.applied_forces(other)).at(0).wrench.force, {0, -100, 0}, 1e-3F));
    ok(world.step());
    EXPECT_EQ(ok(world.applied_forces(ball)).size(), 1U);
    EXPECT_TRUE(fails(world.applied_forces({}), InvalidHandle));
}

TEST(BadInput, NamesTheFieldAndChangesNothing) {
    World world = make_world();
    const BodyId ball = add_ball(world);
    const ForceId field = add(world, eastwards);
    const std::vector<std::pair<ForceDesc, std::string_view>> cases{
        {{DirectionalField{{nan, 0, 0}}}, "acceleration"},
        {{ConstantForce{.torque = {0, infinity, 0}}}, "torque"},
        {{PointGravity{.radius = 0}}, "radius"},
        {{Drag{.quadratic = -1}}, "quadratic"},
        {{Wind{.gust_time = 0}}, "gust_time"},
        {{Wind{.turbulence = nan}}, "turbulence"},
        {{Buoyancy{.level = -infinity}}, "level"},
        {{Buoyancy{.up = {0, 0, 0}}}, "up"},
        {{Spring{.a = ball, .b = ball}}, "same body"},
        {{Spring{.a = the_world, .b = the_world}}, "same world"},
        {{Spring{.a = ball, .b = the_world, .stiffness = -1}}, "stiffness"},
        {{.generator = Spring{.a = ball, .b = the_world}, .layers = {Layer::Debris}}, "cannot be aimed"},
        {{AngularSpring{.a = ball, .b = the_world, .rest_rotation = {0, 0, 0, 0}}}, "rest_rotation"},
        {{Explosion{.duration = -1}}, "duration"},
        {{Vortex{.axis = {0, 0, 0}}}, "axis"},
        {{CustomForce{"any", {1, nan}}}, "parameters[1]"},
        {{.strength = nan}, "strength"},
        {{.layers = {Layer{40}}}, "layer"},
        {{.volume = Volume{}}, "no shape"},
        {{.volume = Volume{Plane{}}}, "convex"},
        {{.volume = Volume{Sphere{-1}}}, "radius"},
        {{.volume = Volume{Sphere{}, {.position = {nan, 0, 0}}}}, "position"},
    };
    const std::uint64_t before = world.hash();
    for (const auto& [desc, words] : cases) {
        EXPECT_TRUE(fails(world.create_force(desc), InvalidArgument, words)) << words;
        EXPECT_TRUE(fails(world.set_force(field, desc), InvalidArgument, words)) << words;
    }
    EXPECT_TRUE(fails(world.create_force({CustomForce{"unknown"}}), NotFound, "define_force"));
    EXPECT_TRUE(fails(world.create_force({Spring{.a = ball}}), InvalidHandle, "the_world"));
    EXPECT_TRUE(fails(world.create_force({.bodies = std::vector{BodyId{}}}), InvalidHandle));
    EXPECT_TRUE(fails(world.set_force(field, {Spring{.a = ball, .b = the_world}}), InvalidArgument, "ends"));
    EXPECT_TRUE(fails(world.set_environment(Environment{9}), InvalidArgument, "environment"));
    EXPECT_TRUE(fails(world.define_force("empty", {}), InvalidArgument, "function"));
    EXPECT_EQ(world.hash(), before);

    ok(world.destroy_force(field));
    add(world, eastwards);
    EXPECT_TRUE(fails(world.destroy_force(field), InvalidHandle, "no longer exists"));
    EXPECT_TRUE(fails(world.set_force_enabled(field, true), InvalidHandle));
    EXPECT_TRUE(fails(world.force_desc(field), InvalidHandle));
}

std::uint64_t hash_of_storm(int threads, bool inspected) {
    World world = make_world({.threads = threads});
    world.set_force_inspection(inspected);
    std::mt19937 random(5);
    const auto place = [&] { return static_cast<float>(random() % 1200) / 100 - 6; };
    std::vector<BodyId> bodies;
    for (int i = 0; i < 100; ++i) {
        bodies.push_back(ok(world.create_body({.shape = i % 2 == 0 ? Shape(Box{}) : Shape(Capsule{}),
                                               .position = {place(), place() / 4, place()},
                                               .material = Material{.density = 400}})));
        if (i % 10 == 1) add(world, Spring{.a = bodies[bodies.size() - 2], .b = bodies.back(), .damping = 50});
    }
    for (const Generator& generator : every_generator(world, bodies[0])) {
        if (!std::holds_alternative<DirectionalField>(generator)) add(world, generator);
    }
    ok(world.create_force({.generator = eastwards, .volume = Volume{Sphere{2}}}));
    run_for(world, 3);
    return world.hash();
}

TEST(Determinism, HashDependsOnNeitherThreadsNorTheInspector) {
    EXPECT_EQ(hash_of_storm(1, false), hash_of_storm(4, true));
}

TEST(NullBackend, TakesEveryGeneratorAndMovesNothing) {
    World world = make_world({.backend = "null", .threads = 1});
    const BodyId ball = add_ball(world, {0, -0.2F, 0});
    for (const Generator& generator : every_generator(world, ball)) {
        const bool is_spring =
            std::holds_alternative<Spring>(generator) || std::holds_alternative<AngularSpring>(generator);
        add(world, generator);
        if (!is_spring) ok(world.create_force({.generator = generator, .bodies = std::vector{ball}}));
    }
    run_for(world, 2);
    EXPECT_EQ(position(world, ball), glm::vec3(0, -0.2F, 0));
    EXPECT_EQ(world.forces().size(), 20U);
}

} // namespace
} // namespace sinew::test
