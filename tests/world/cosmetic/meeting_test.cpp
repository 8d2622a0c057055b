#include "cosmetic_support.hpp"

// What the world does to cosmetic bodies, and that they do nothing to it.

namespace sinew::test {
namespace {

TEST(CosmeticBodies, RestOnTheWorldAndOnEachOther) {
    World world = make_world();
    add_floor(world, clay);
    const CosmeticBodyId lower = add_chip(world, {50, 9, -70});
    run_for(world, 0.5);
    EXPECT_NEAR(state_of(world, lower).linear_velocity.y, -g / 2, 1e-3);
    run_for(world, 3);
    EXPECT_NEAR(position(world, lower).y, 0.1, 0.01);
    EXPECT_TRUE(state_of(world, lower).asleep);

    const CosmeticBodyId upper = add_chip(world, position(world, lower) + glm::vec3(0, 0.3F, 0));
    run_for(world, 1);
    EXPECT_NEAR(position(world, upper).y, 0.3, 0.015);
}

TEST(CosmeticBodies, ABoulderLeavesASleepingFeatherAlone) {
    World world = make_weightless_world();
    const BodyId feather = ok(world.create_body({.shape = Box{}, .material = clay, .mass = 0.001F, .asleep = true}));
    ok(world.create_body({.shape = Box{}, .motion = MotionType::Static, .position = {-2, 0, 0}, .trigger = true}));
    const CosmeticBodyId boulder = ok(world.create_cosmetic_body(
        {.shape = Sphere{0.25F}, .position = {-9, 0, 0}, .linear_velocity = {6, 0, 0}, .material = clay, .mass = 900}));
    for (int tick = 0; tick < 120; ++tick) {
        ok(world.step());
        ASSERT_TRUE(world.events().empty());
    }
    EXPECT_NEAR(position(world, boulder).x, -0.75, 0.02);
    EXPECT_TRUE(asleep(world, feather));
    EXPECT_EQ(position(world, feather), glm::vec3(0));
    EXPECT_EQ(ok(world.cast_ray({{-9, 0, 0}, {1, 0, 0}}))->body, feather);
    EXPECT_EQ(world.statistics().bodies, 2U);
}

TEST(CosmeticBodies, RideAPlatformThatStartsWhileTheySleep) {
    World world = make_world();
    const BodyId lift = add_slab(world, {0, 0, 0}, MotionType::Kinematic);
    const CosmeticBodyId chip = add_chip(world, {0, 0.1F, 0});
    run_for(world, 2);
    ASSERT_TRUE(state_of(world, chip).asleep);
    ok(world.set_linear_velocity(lift, {1, 0.5F, 0}));
    run_for(world, 10);
    EXPECT_TRUE(near(state_of(world, chip).linear_velocity, {1, 0.5F, 0}, 0.01F));
    EXPECT_NEAR(position(world, chip).y, 5.1, 0.01);
}

TEST(CosmeticBodies, AreWokenAndKickedByWhatComesFromAfar) {
    World world = make_world();
    add_floor(world, clay);
    const CosmeticBodyId chip = add_chip(world, {0, 0.1F, 0});
    const CosmeticBodyId pushed = add_chip(world, {0, 0.1F, 5});
    ok(world.create_body({.shape = Box{},
                          .position = {-20, 0.55F, 5},
                          .linear_velocity = {5, 0, 0},
                          .material = clay,
                          .gravity_factor = 0}));
    const CharacterId walker = ok(world.create_character({.position = {-12, 0, 0}}));
    ok(world.set_walk_velocity(walker, {3, 0, 0}));
    run_for(world, 3);
    ASSERT_TRUE(state_of(world, chip).asleep && state_of(world, pushed).asleep);
    run_for(world, 1.3);
    EXPECT_GT(glm::distance(position(world, chip), {0, 0.1F, 0}), 0.2);
    EXPECT_GT(position(world, pushed).x, 1.5 + 0.5);
    EXPECT_NEAR(ok(world.character_state(walker)).position.x, 0.9, 0.01);
}

TEST(CosmeticBodies, FallWhenTheirSupportGoes) {
    const std::vector<void (*)(World&, BodyId)> ways{
        [](World& world, BodyId slab) { ok(world.destroy_body(slab)); },
        [](World& world, BodyId slab) { ok(world.set_pose(slab, {{0, 1.5F, 2}})); },
        [](World& world, BodyId slab) { ok(world.set_enabled(slab, false)); },
        [](World& world, BodyId slab) { ok(world.set_query_only(slab, true)); },
        [](World& world, BodyId slab) { ok(world.set_trigger(slab, true)); },
        [](World& world, BodyId slab) { ok(world.set_shape(slab, Shape())); },
        [](World& world, BodyId slab) { ok(world.set_motion(slab, MotionType::Dynamic)); },
        [](World& world, BodyId) { ok(world.set_layers_collide(Layer::Static, Layer::Dynamic, false)); },
    };
    for (std::size_t way = 0; way < ways.size(); ++way) {
        World world = make_world();
        const BodyId slab = add_slab(world, {0, 0, 0}, MotionType::Static);
        const CosmeticBodyId chip = add_chip(world, {0, 0.1F, 0});
        run_for(world, 1);
        ASSERT_TRUE(state_of(world, chip).asleep);
        ways[way](world, slab);
        run_for(world, 1);
        EXPECT_TRUE(near(state_of(world, chip).linear_velocity, {0, -g, 0}, 0.2F)) << way;
    }
}

TEST(CosmeticBodies, SlideAsTheWorldsMaterialsSay) {
    World world = make_world();
    const MaterialRef felt = Material{.restitution = 0, .static_friction = 0.2F, .dynamic_friction = 0.2F};
    add_floor(world, felt);
    const CosmeticBodyId puck = ok(world.create_cosmetic_body(
        {.shape = Box{{0.4F, 0.1F, 0.4F}}, .position = {0, 0.05F, 0}, .material = felt, .mass = 2}));
    ok(world.add_cosmetic_impulse(puck, {12, 0, 0}));
    run_for(world, 4);
    EXPECT_NEAR(position(world, puck).x, 6 * 6 / (2 * 0.2 * g), 0.1);
}

TEST(CosmeticBodies, AFastOneFindsAThinWall) {
    World world = make_weightless_world();
    ok(world.create_body(
        {.shape = Box{{0.1F, 9, 9}}, .motion = MotionType::Static, .position = {100, 0, 0}, .material = clay}));
    const CosmeticBodyId shard = ok(world.create_cosmetic_body(
        {.shape = Sphere{0.05F}, .linear_velocity = {450, 0, 0}, .material = clay, .continuous = true}));
    run_for(world, 0.5);
    EXPECT_NEAR(position(world, shard).x, 99.9, 0.03);
}

TEST(CosmeticBodies, FeelGravityAndFieldsAsABodyDoes) {
    World world = make_world();
    ok(world.set_environment(Environment::Moon));
    run_for(world, 0.3);
    const ForceId wind = ok(world.create_force({Wind{.velocity = {9, 0, 0}, .turbulence = 5, .gust_time = 0.2F}}));
    ok(world.create_force({Explosion{.center = {0, -1, 1}, .impulse = 3, .duration = 0.2F}}));
    ok(world.create_force({Explosion{.center = {1, 0, 0}, .impulse = 2}}));
    ok(world.set_layers_collide(Layer::Debris, Layer::Dynamic, false));
    const BodyId real = ok(world.create_body({.shape = Sphere{0.2F}, .mass = 0.5F}));
    ok(world.step());
    // It joins the longer blast half-way.
    BodyDesc twin = ok(world.body_desc(real));
    twin.layer = Layer::Debris;
    const CosmeticBodyId cosmetic = ok(world.create_cosmetic_body(twin));
    ok(world.create_force({Explosion{.center = {1, 0, 0}, .impulse = 2}}));
    run_for(world, 0.5);
    ok(world.set_force_strength(wind, -2));
    run_for(world, 0.5);
    ok(world.destroy_force(wind));
    run_for(world, 0.5);
    EXPECT_GT(glm::length(position(world, real)), 3);
    EXPECT_TRUE(near(position(world, cosmetic), position(world, real), 1e-3F));
}

TEST(CosmeticBodies, FeelNoGeneratorThatNamesBodiesOrCallsTheGame) {
    World world = make_weightless_world();
    const BodyId real = ok(world.create_body({.shape = Box{}, .position = {9, 0, 0}}));
    int calls = 0;
    ok(world.define_force("lift", [&](const ForceInput&) { return ++calls, Wrench{{0, 1, 0}}; }));
    ok(world.create_force({CustomForce{"lift"}}));
    ok(world.create_force({.generator = DirectionalField{{1, 0, 0}}, .bodies = std::vector{real}}));
    ok(world.create_force({.generator = DirectionalField{{1, 0, 0}}, .layers = {Layer::Vehicle}}));
    ok(world.create_force({Spring{.a = real, .b = the_world}}));
    const CosmeticBodyId chip = add_chip(world, {0, 0, 0});
    run_for(world, 0.25);
    EXPECT_EQ(position(world, chip), glm::vec3(0));
    EXPECT_EQ(calls, 15);
}

TEST(CosmeticBodies, RideConveyorsAndPassUpThroughOneWayPlatforms) {
    World world = make_world();
    const BodyId belt = add_floor(world, clay);
    ok(world.set_one_way(add_slab(world, {0, 2, 9}, MotionType::Static), {0, 1, 0}));
    const CosmeticBodyId load = add_chip(world, {0, 0.1F, 0});
    const CosmeticBodyId thrown = add_chip(world, {0, 1, 9}, {0, 6, 0});
    run_for(world, 2);
    EXPECT_NEAR(position(world, thrown).y, 2.1, 0.025);
    ASSERT_TRUE(state_of(world, load).asleep);
    ok(world.set_surface_velocity(belt, {1, 0, 0}));
    run_for(world, 1);
    EXPECT_TRUE(near(state_of(world, load).linear_velocity, {1, 0, 0}, 0.01F));
}

TEST(CosmeticBodies, FeelABlastWithAGameIdUnlessADistantWallShieldsThem) {
    World world = make_world({.threads = 1, .physics = {.gravity = {0, 0, 0}}, .max_game_id = 4});
    ok(world.create_level_body(
        "wall", {.shape = Box{{0.2F, 4, 4}}, .motion = MotionType::Static, .position = {-2, 0, 0}, .game_id = 1}));
    const CosmeticBodyId open = add_chip(world, {20, 0, 0});
    const CosmeticBodyId sheltered = add_chip(world, {-20, 0, 0});
    ok(world.create_force(
        {.generator = Explosion{.radius = 40, .impulse_per_area = 100, .shielded_by = {Layer::Static}}, .game_id = 3}));
    ok(world.step());
    // Half of 100 N s, on 0.04 square metres and 1 kg.
    EXPECT_TRUE(near(state_of(world, open).linear_velocity, {2, 0, 0}, 1e-3F));
    EXPECT_EQ(state_of(world, sheltered).linear_velocity, glm::vec3(0));
}

} // namespace
} // namespace sinew::test
