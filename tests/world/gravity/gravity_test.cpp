#include "solids.hpp"

#include <sinew/debug_draw.hpp>

#include <cmath>
#include <functional>
#include <random>

namespace sinew::test {
namespace {

using enum GravityType;

void add(World& world, const Generator& generator) {
    ok(world.create_force({.generator = generator}));
}

BodyId add_ball(World& world, glm::vec3 at) {
    return ok(world.create_body({.shape = Sphere{}, .position = at}));
}

glm::vec3 pull_at(const GravityZone& zone, glm::vec3 point) {
    World world = make_weightless_world();
    add(world, zone);
    return ok(world.gravity_at(point));
}

GravityZone towards(const Shape& shape) {
    return {.type = Shaped, .acceleration = 1, .unit_distance = 1, .shape = shape};
}

/// What that zone gives where the nearest point is so far off.
glm::vec3 inverse_square(glm::vec3 offset) {
    return glm::normalize(offset) / glm::dot(offset, offset);
}

TEST(GravityZones, PullToTheNearestPointOfEachType) {
    const glm::quat on_side = turn(pi / 2, {0, 0, 1});
    EXPECT_TRUE(near(pull_at({.acceleration = 2, .rotation = on_side}, {5, 5, 5}), {2, 0, 0}, 1e-5F));
    EXPECT_TRUE(near(pull_at({.type = Point, .acceleration = -5, .center = {1, 0, 0}}, {4, 4, 0}), {3, 4, 0}, 1e-5F));
    const GravityZone planet{.type = Point, .acceleration = 8, .unit_distance = 10};
    EXPECT_TRUE(near(pull_at(planet, {20, 0, 0}), {-2, 0, 0}, 1e-5F));
    EXPECT_TRUE(near(pull_at(planet, {5, 0, 0}), {-32, 0, 0}, 1e-5F));
    EXPECT_EQ(pull_at(planet, {0, 0, 0}), glm::vec3(0));

    const GravityZone disc{.type = Disc, .acceleration = 5, .radius = 4};
    EXPECT_TRUE(near(pull_at(disc, {1, -4, 0}), {0, 5, 0}, 1e-5F));
    EXPECT_TRUE(near(pull_at(disc, {7, 4, 0}), {-3, -4, 0}, 1e-5F));
    EXPECT_TRUE(near(pull_at({.type = Torus, .acceleration = 5, .radius = 4}, {0, 4, 1}), {0, -4, 3}, 1e-5F));
    const GravityZone line{.type = Line, .acceleration = 5, .points = {{0, 0, 0}, {10, 0, 0}, {10, 10, 0}}};
    EXPECT_TRUE(near(pull_at(line, {-3, 4, 0}), {3, -4, 0}, 1e-5F));
    EXPECT_TRUE(near(pull_at(line, {9, 5, 0}), {5, 0, 0}, 1e-5F));
}

TEST(GravityZones, FindTheNearestPointOfAnyShape) {
    const glm::vec3 size{2, 1, 3};
    const auto to_box = [&](glm::vec3 p) { return glm::clamp(p, -size / 2.0F, size / 2.0F) - p; };
    const auto to_ball = [](glm::vec3 p) { return glm::length(p) > 1 ? glm::normalize(p) - p : glm::vec3(0); };
    const auto to_capsule = [&](glm::vec3 p) { return to_ball(p - glm::vec3(0, glm::clamp(p.y, -1.0F, 1.0F), 0)); };
    const auto to_cylinder = [&](glm::vec3 p) {
        return to_ball({p.x, 0, p.z}) + glm::vec3(0, glm::clamp(p.y, -1.0F, 1.0F) - p.y, 0);
    };
    const std::vector<std::pair<Shape, std::function<glm::vec3(glm::vec3)>>> cases{
        {Box{size}, to_box},
        {Shape(Box{}).scaled(-size), to_box},
        {box_mesh(size), to_box},
        {ConvexHull{corners(size)}, to_box},
        {Sphere{1}, to_ball},
        {moved(Sphere{1}, {1, 0, 0}), [&](glm::vec3 p) { return to_ball(p - glm::vec3(1, 0, 0)); }},
        {Capsule{1, 2}, to_capsule},
        {Cylinder{1, 2}, to_cylinder}};
    std::mt19937 random(1);
    // On a grid, many points are in line with a face, an edge or an axis.
    const auto coordinate = [&] { return static_cast<float>(random() % 25) / 4 - 3; };
    for (const auto& [shape, offset_from] : cases) {
        World world = make_weightless_world();
        add(world, towards(shape));
        for (int i = 0; i < 500; ++i) {
            const glm::vec3 point{coordinate(), coordinate(), coordinate()};
            const glm::vec3 offset = offset_from(point);
            if (offset != glm::vec3(0)) {
                const glm::vec3 wanted = inverse_square(offset);
                ASSERT_TRUE(near(ok(world.gravity_at(point)), wanted, 1e-3F * glm::length(wanted))) << i;
            } else if (!std::holds_alternative<TriangleMesh>(*shape.geometry())) {
                ASSERT_EQ(ok(world.gravity_at(point * 0.99F + glm::vec3(0.001F, 0, 0))), glm::vec3(0)) << i;
            }
        }
    }
    EXPECT_TRUE(near(pull_at(towards(Cylinder{1, 2, 0}), {0.1F, 3, 0}), inverse_square({-0.1F, -2, 0}), 1e-5F));
}

TEST(GravityZones, CombineByPriorityReplaceAndStop) {
    const auto gravity_with = [](bool replace, bool stop) {
        World world = make_world();
        add(world, GravityZone{.acceleration = 4, .direction = {0, 0, 1}, .priority = -1000});
        add(world, GravityZone{.acceleration = 1, .direction = {1, 0, 0}, .priority = 1000});
        add(world, GravityZone{.acceleration = 2, .direction = {0, 1, 0}, .replace = replace, .stop = stop});
        const BodyId ball = ok(world.create_body({.shape = Sphere{}, .linear_damping = 0, .gravity_factor = 0.5F}));
        run_for(world, 1);
        const glm::vec3 gravity = ok(world.gravity_at({0, 0, 0}));
        EXPECT_TRUE(near(velocity(world, ball), gravity / 2.0F, 1e-3F));
        return gravity;
    };
    EXPECT_TRUE(near(gravity_with(false, false), {1, 2 - g, 4}, 1e-5F));
    EXPECT_TRUE(near(gravity_with(true, false), {0, 2 - g, 4}, 1e-5F));
    EXPECT_TRUE(near(gravity_with(false, true), {1, 2, 0}, 1e-5F));
    EXPECT_TRUE(near(gravity_with(true, true), {0, 2, 0}, 1e-5F));
}

TEST(GravityZones, KeepAMoonOnItsKeplerOrbit) {
    World world = make_world();
    add(world, GravityZone{.type = Point, .acceleration = 10, .unit_distance = 5, .stop = true});
    // GM is 250, so a circle of 10 m takes 5 m/s.
    const BodyId moon =
        ok(world.create_body({.position = {10, 0, 0}, .linear_velocity = {0, 5, 0}, .linear_damping = 0}));
    run_for(world, 4 * pi);
    EXPECT_TRUE(near(position(world, moon), {10, 0, 0}, 0.02F));
}

TEST(GravityZones, LetBodiesSleepAndWakeThemWhenTheyGo) {
    World world = make_world();
    ok(world.create_body({.shape = Sphere{5}, .motion = fixed, .material = dull()}));
    const ForceId planet =
        ok(world.create_force({.generator = GravityZone{.type = Point, .stop = true}, .volume = Volume{Sphere{9}}}));
    ok(world.create_force({.generator = GravityZone{.acceleration = 0, .stop = true},
                           .volume = Volume{Box{glm::vec3(4)}, {{20, 0, 0}}}}));
    const BodyId crate = ok(world.create_body({.shape = Box{}, .position = {0, -7, 0}, .material = dull()}));
    const BodyId weightless = add_ball(world, {20, 0, 0});
    const BodyId outside = add_ball(world, {30, 0, 0});
    run_for(world, 3);
    ASSERT_TRUE(asleep(world, crate));
    ASSERT_TRUE(asleep(world, weightless));
    EXPECT_TRUE(near(position(world, crate), {0, -5.5F, 0}, 0.03F));
    EXPECT_TRUE(near(position(world, weightless), {20, 0, 0}, 1e-3F));
    EXPECT_LT(position(world, outside).y, -1);
    EXPECT_EQ(ok(world.gravity_at({30, 0, 0})), glm::vec3(0, -g, 0));
    ok(world.destroy_force(planet));
    run_for(world, 0.5);
    EXPECT_NEAR(velocity(world, crate).y, -g / 2, 0.1);
}

TEST(GravityZones, RideOnTheirCarrierAndGoWithIt) {
    World world = make_weightless_world();
    const BodyId ship = ok(world.create_body({.shape = Sphere{}, .rotation = turn(pi / 2, {0, 0, 1})}));
    const ForceId zone =
        ok(world.create_force({.generator = GravityZone{.carrier = ship}, .volume = Volume{Sphere{4}}}));
    const BodyId ball = add_ball(world, {50, 2, 0});
    run_for(world, 2);
    ASSERT_TRUE(asleep(world, ball));
    EXPECT_EQ(position(world, ship), glm::vec3(0));
    ok(world.set_pose(ship, {{50, 0, 0}, turn(pi / 2, {0, 0, 1})}));
    run_for(world, 0.1);
    EXPECT_TRUE(near(velocity(world, ball), {0.1F * g, 0, 0}, 0.01F));
    ok(world.shift_origin({50, 0, 0}));
    EXPECT_TRUE(near(ok(world.gravity_at({0, 3, 0})), {g, 0, 0}, 1e-4F));

    const CosmeticBodyId spark = ok(world.create_cosmetic_body({.shape = Sphere{0.1F}, .position = {0, -2, 0}}));
    run_for(world, 0.1);
    EXPECT_NEAR(ok(world.cosmetic_body_desc(spark)).linear_velocity.x, 0.1F * g, 0.01F);
    ok(world.destroy_body(ship));
    EXPECT_EQ(ok(world.gravity_at({0, 3, 0})), glm::vec3(0));
    ok(world.step());
    EXPECT_FALSE(world.contains(zone));
}

TEST(GravityZones, LeaveTheDraftOfAFloatAsItIs) {
    World world = make_world();
    add(world, GravityZone{.acceleration = 3, .stop = true});
    add(world, Buoyancy{});
    const BodyId raft = ok(world.create_body({.shape = Box{{2, 0.5F, 2}}, .mass = 1200}));
    run_for(world, 12);
    EXPECT_NEAR(position(world, raft).y, 0.25 - 0.6 * 0.5, 0.005);
}

TEST(GravityZones, LetACharacterWalkRoundASmallPlanet) {
    constexpr float radius = 8;
    World world = make_world();
    ok(world.create_body({.shape = Sphere{radius}, .motion = fixed}));
    ok(world.create_force({.generator = GravityZone{.type = Point, .acceleration = 5, .stop = true},
                           .volume = Volume{Sphere{2 * radius}}}));
    const CharacterId hero = ok(world.create_character({.position = {0, radius, 0}, .aligns_to_gravity = true}));
    const auto state = [&] { return ok(world.character_state(hero)); };
    run_for(world, 0.2);
    ok(world.set_walk_velocity(hero, {4, 0, 0}));
    float angle = 0;
    int ticks = 0;
    for (; angle < 2 * pi && ticks < 1000; ++ticks) {
        const glm::vec3 from = state().position;
        ok(world.step());
        const glm::vec3 to = state().position;
        angle += std::atan2(-glm::cross(from, to).z, glm::dot(from, to));
        ASSERT_EQ(state().ground, GroundState::Grounded) << ticks;
        ASSERT_NEAR(glm::length(to), radius, 0.02) << ticks;
        ASSERT_TRUE(near(state().up, glm::normalize(to), 0.02F)) << ticks;
    }
    EXPECT_NEAR(static_cast<float>(ticks) * tick, 2 * pi * radius / 4, 0.15);

    // On the far side, a jump reaches v^2 / 2g.
    ok(world.set_walk_velocity(hero, {0, 0, 0}));
    ok(world.teleport(hero, {0, -radius - 1.9F, 0}));
    run_for(world, 2);
    const CharacterState resting = state();
    EXPECT_TRUE(near(resting.up, {0, -1, 0}, 0.05F));
    run_for(world, 0.5);
    EXPECT_EQ(state().position, resting.position);
    ASSERT_TRUE(ok(world.jump(hero, 4)));
    run_for(world, 0.8);
    EXPECT_NEAR(glm::length(state().position), radius + 1.6, 0.02);
}

TEST(GravityZones, AreDrawnWhereTheirCarrierIs) {
    World world = make_world();
    const BodyId carrier = ok(world.create_body({.motion = fixed, .position = {10, 0, 0}}));
    ok(world.create_force(
        {.generator = GravityZone{.type = Torus, .radius = 2, .carrier = carrier}, .volume = Volume{Sphere{2}}}));
    DebugLists lists;
    ok(debug_draw(world, {.forces = true}, lists));
    EXPECT_GT(lists.lines.size(), 2 * 24U);
    for (const auto& end : lists.lines) ASSERT_NEAR(glm::distance(end.position, {10, 0, 0}), 2, 1e-4F);
}

TEST(GravityZones, RefuseWhatDescribesNoField) {
    World world = make_world();
    const auto refused = [&](const GravityZone& zone, std::string_view words) {
        return fails(world.create_force({.generator = zone}), ErrorCode::InvalidArgument, words);
    };
    EXPECT_TRUE(refused({.acceleration = NAN}, "acceleration"));
    EXPECT_TRUE(refused({.direction = {0, 0, 0}}, "direction"));
    EXPECT_TRUE(refused({.type = Point, .unit_distance = -1}, "unit_distance"));
    EXPECT_TRUE(refused({.type = Line, .points = {{0, 0, 0}}}, "from 2 to 16384"));
    EXPECT_TRUE(refused({.type = Point, .shape = Box{}}, "only a zone of the type shaped"));
    EXPECT_TRUE(refused({.type = Shaped}, "shape"));
    EXPECT_TRUE(refused(towards(Plane{}), "plane"));
    EXPECT_TRUE(refused(towards(grid_mesh(91, 10)), "at most 16384"));
    EXPECT_TRUE(fails(world.create_force({GravityZone{.carrier = BodyId{}}}), ErrorCode::InvalidHandle));
    EXPECT_TRUE(fails(world.gravity_at({NAN, 0, 0}), ErrorCode::InvalidArgument, "point"));
}

} // namespace
} // namespace sinew::test
