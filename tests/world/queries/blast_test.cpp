#include "support.hpp"

namespace sinew::test {
namespace {

constexpr LayerMask walls{Layer::Static};

BodyId add_target(World& world, const Shape& shape, glm::vec3 place, glm::quat rotation = no_rotation) {
    return ok(world.create_body({.shape = shape, .position = place, .rotation = rotation, .mass = 10}));
}

void add_wall(World& world, const Shape& shape, glm::vec3 place) {
    ok(world.create_body({.shape = shape, .motion = MotionType::Static, .position = place}));
}

void set_off(World& world, const Explosion& explosion) {
    ok(world.create_force({explosion}));
    while (!world.forces().empty()) ok(world.step());
}

TEST(Blast, PushesByTheAreaThatFacesIt) {
    World world = make_weightless_world();
    const BodyId broadside = add_target(world, Box{{0.1F, 2, 1}}, {5, 0, 0});
    const BodyId edge_on = add_target(world, Box{{0.1F, 2, 1}}, {-5, 0, 0}, turn(pi / 2, {0, 1, 0}));
    const BodyId ball = add_target(world, Sphere{0.5F}, {0, 0, 5});
    // Half of it is left at half the radius, which is 5 m/s for each square metre.
    set_off(world, {.radius = 10, .impulse_per_area = 100});
    EXPECT_TRUE(near(velocity(world, broadside), {10, 0, 0}, 1e-3F));
    EXPECT_TRUE(near(velocity(world, edge_on), {-1, 0, 0}, 1e-3F));
    EXPECT_TRUE(near(velocity(world, ball), {0, 0, 5 * pi / 4}, 1e-3F));
}

TEST(Blast, SpreadsOverItsDurationAndMayPullInwards) {
    World world = make_weightless_world();
    const BodyId box = add_target(world, Box{}, {5, 0, 0});
    set_off(world, {.radius = 4000, .duration = 0.1F, .impulse_per_area = -20});
    EXPECT_TRUE(near(velocity(world, box), {-2, 0, 0}, 0.01F));
}

TEST(Blast, IsShieldedOnlyByTheLayersThatItNames) {
    for (const LayerMask layers : {LayerMask(), LayerMask{Layer::Terrain}, walls, LayerMask::all()}) {
        World world = make_weightless_world();
        add_wall(world, Box{{0.2F, 9, 9}}, {2, 0, 0});
        const BodyId hidden = add_target(world, Box{}, {5, 0, 0});
        const BodyId open = add_target(world, Box{}, {-5, 0, 0});
        set_off(world, {.radius = 10, .impulse = 100, .shielded_by = layers});
        EXPECT_NEAR(velocity(world, hidden).x, layers.contains(Layer::Static) ? 0 : 5, 1e-3F);
        EXPECT_NEAR(velocity(world, open).x, -5, 1e-3F);
    }
}

TEST(Blast, ReachesThePartThatSticksOut) {
    World world = make_weightless_world();
    add_wall(world, Box{{0.2F, 4, 9}}, {4, -1.9F, 0});
    const BodyId box = add_target(world, Box{}, {5, 0, 0});
    set_off(world, {.radius = 10, .impulse_per_area = 100, .shielded_by = walls});
    EXPECT_GT(velocity(world, box).x, 0.1F * 5);
    EXPECT_LT(velocity(world, box).x, 0.5F * 5);
}

TEST(Blast, IsStoppedByASheetFromEitherSide) {
    for (const float side : {-1.0F, 1.0F}) {
        World world = make_weightless_world();
        add_wall(world, Plane{.normal = {side, 0, 0}, .size = {9, 9}}, {2, 0, 0});
        const BodyId box = add_target(world, Box{}, {5, 0, 0});
        set_off(world, {.radius = 10, .shielded_by = walls});
        EXPECT_EQ(velocity(world, box), glm::vec3(0));
    }
}

TEST(Blast, OnTheFloorReachesAllThatLiesOnIt) {
    World world = make_weightless_world();
    add_wall(world, Box{{40, 1, 40}}, {0, -0.5F, 0});
    const BodyId above = add_target(world, Box{}, {5, 0.5F, 0});
    const BodyId below = add_target(world, Box{}, {3, -3, 0});
    set_off(world, {.radius = 4000, .impulse = 10, .shielded_by = walls});
    EXPECT_NEAR(glm::length(velocity(world, above)), 1, 0.01F);
    EXPECT_EQ(velocity(world, below), glm::vec3(0));
}

TEST(Blast, ThrowsJoinedPartsTogetherWithAllTheirMomentum) {
    World world = make_weightless_world();
    // A torso, and an arm of ever lighter parts.
    const std::array masses{40.0F, 2.0F, 1.0F, 0.2F};
    std::vector<BodyId> parts;
    for (std::size_t i = 0; i < masses.size(); ++i) {
        const float y = 0.3F * static_cast<float>(i);
        parts.push_back(ok(world.create_body({.shape = Sphere{0.1F}, .position = {100, y, 0}, .mass = masses[i]})));
        if (i == 0) continue;
        ok(world.create_joint(
            {.type = JointType::Point, .a = parts[i - 1], .b = parts[i], .placement = Anchor{{100, y - 0.15F, 0}}}));
    }
    // Alone, the hand would leave at 460 m/s.
    set_off(world, {.radius = 4000, .impulse_per_area = 3000});
    float momentum = 0;
    for (std::size_t i = 0; i < parts.size(); ++i) momentum += masses[i] * velocity(world, parts[i]).x;
    EXPECT_NEAR(momentum, 4 * 3000 * pi * 0.01F * (1 - 100.0F / 4000), 0.5F);
    for (int tick = 0; tick < 30; ++tick) {
        for (std::size_t i = 1; i < parts.size(); ++i)
            ASSERT_LT(glm::distance(position(world, parts[i - 1]), position(world, parts[i])), 0.31F);
        ok(world.step());
    }
}

TEST(Blast, RefusesWhatIsNoNumberOrNoLayer) {
    World world = make_world();
    EXPECT_TRUE(fails(world.create_force({Explosion{.impulse_per_area = infinity}}), ErrorCode::InvalidArgument,
                      "impulse_per_area"));
    EXPECT_TRUE(
        fails(world.create_force({Explosion{.shielded_by = {Layer{40}}}}), ErrorCode::InvalidArgument, "shielded_by"));
}

TEST(Blast, PassesHitBoxesAndDisabledBodiesButNotAWallBehindThem) {
    World world = make_weightless_world();
    const BodyId open = add_target(world, Box{}, {5, 0, 0});
    const BodyId sheltered = add_target(world, Box{}, {-5, 0, 0});
    const BodyId pooled = ok(world.create_body({.shape = Box{}, .position = {0, 5, 0}, .enabled = false}));
    const Shape screen = Box{{0.2F, 4, 4}};
    for (const float x : {-3.5F, -1.0F, 1.0F})
        ok(world.create_body(
            {.shape = screen, .motion = MotionType::Static, .position = {x, 0, 0}, .query_only = true}));
    ok(world.create_body({.shape = screen, .motion = MotionType::Static, .position = {2, 0, 0}, .enabled = false}));
    add_wall(world, screen, {-2, 0, 0});
    set_off(world, {.radius = 10, .impulse_per_area = 100, .shielded_by = walls});
    EXPECT_TRUE(near(velocity(world, open), {5, 0, 0}, 1e-3F));
    EXPECT_EQ(velocity(world, sheltered), glm::vec3(0));
    EXPECT_EQ(velocity(world, pooled), glm::vec3(0));
}

TEST(Blast, ThrowsACharacterByItsShadowUnlessItIsSheltered) {
    World world = make_weightless_world();
    const CharacterId open = ok(world.create_character({.position = {5, -0.9F, 0}, .feels_forces = true}));
    const CharacterId sheltered = ok(world.create_character({.position = {-5, -0.9F, 0}, .feels_forces = true}));
    add_wall(world, Box{{0.2F, 4, 4}}, {-2, 0, 0});
    set_off(world, {.radius = 10, .impulse_per_area = 700, .shielded_by = walls});
    ok(world.step());
    // Its body is a capsule of radius 0.275 m, with 1.2 m between the caps.
    const float shadow = 2 * 0.275F * 1.2F + pi * 0.275F * 0.275F;
    EXPECT_TRUE(near(ok(world.character_state(open)).velocity, {350 * shadow / 70, 0, 0}, 0.02F));
    EXPECT_EQ(ok(world.character_state(sheltered)).velocity, glm::vec3(0));
}

} // namespace
} // namespace sinew::test
