#include "materials/material_combining.hpp"
#include "scenery.hpp"

#include <sinew/terrain.hpp>

namespace sinew::test {
namespace {

using enum CombineMode;
using enum ErrorCode;

constexpr float nan = std::numeric_limits<float>::quiet_NaN();

/// The friction that a small box meets as it slides along +X from a place on level ground.
float friction_at(World& world, glm::vec3 place, const MaterialRef& material = with_friction(1, Multiply)) {
    const BodyId box = ok(world.create_body({.shape = Box{{0.2F, 0.04F, 0.2F}},
                                             .position = place + glm::vec3(0, 0.02F, 0),
                                             .linear_velocity = {1.5F, 0, 0},
                                             .material = material}));
    const float friction = -acceleration_over(world, box, 0.1).x / g;
    ok(world.destroy_body(box));
    return friction;
}

std::string name_under(const World& world, glm::vec3 place) {
    return ok(world.cast_ray({.origin = place + glm::vec3(0, 1, 0)})).value().material->name;
}

/// Material i is named after i, and has the friction i / 100.
std::vector<MaterialRef> numbered(int count) {
    std::vector<MaterialRef> materials;
    for (int i = 0; i < count; ++i) {
        const float friction = static_cast<float>(i) / 100;
        materials.emplace_back(Material{std::to_string(i), 1000, 0, friction, friction});
    }
    return materials;
}

/// Asks a ray, a cast, the solver and a contact event.
void expect_numbered(World& world, glm::vec3 place, std::uint32_t number) {
    const std::string name = std::to_string(number);
    EXPECT_EQ(name_under(world, place), name);
    EXPECT_EQ(ok(world.cast_sphere(0.1F, {.origin = place + glm::vec3(0, 1, 0)})).value().material->name, name);
    EXPECT_NEAR(friction_at(world, place), static_cast<float>(number) / 100, 0.004F);
    const BodyId ball = add_dynamic(world, Sphere{0.05F}, place + glm::vec3(0, 0.05F, 0));
    ok(world.step());
    EXPECT_EQ(the(EventType::ContactBegin, ok(world.events(ball))).material_b->name, name);
    ok(world.destroy_body(ball));
}

TEST(Combine, TheEarlierModeWinsInEitherOrder) {
    const std::pair<CombineMode, float> modes[] = {{Average, 0.5F},   {Minimum, 0.2F},       {Maximum, 0.8F},
                                                   {Multiply, 0.16F}, {GeometricMean, 0.4F}, {Unset, 0.5F}};
    for (std::size_t early = 0; early < std::size(modes); ++early) {
        for (std::size_t late = early; late < std::size(modes); ++late) {
            const auto [winner, wanted] = modes[early];
            const CombineMode loser = modes[late].first;
            EXPECT_FLOAT_EQ(combine(0.2F, winner, 0.8F, loser), wanted);
            EXPECT_FLOAT_EQ(combine(0.2F, loser, 0.8F, winner), wanted);
            EXPECT_EQ(combine(0.8F, loser, 0.2F, winner), combine(0.2F, winner, 0.8F, loser));

            for (const auto& [below, above] : {std::pair{winner, loser}, {loser, winner}}) {
                World world = make_world();
                add_floor(world, with_friction(0.2F, below));
                EXPECT_NEAR(friction_at(world, {0, 0, 0}, with_friction(0.8F, above)), wanted, 0.005F);
            }
        }
    }
}

TEST(Combine, AppliesToAMaterialThatMeetsItself) {
    for (const auto& [mode, wanted] : {std::pair{Multiply, 0.25F}, {GeometricMean, 0.5F}, {Unset, 0.5F}}) {
        World world = make_world();
        const MaterialRef material = with_friction(0.5F, mode);
        add_floor(world, material);
        EXPECT_NEAR(friction_at(world, {0, 0, 0}, material), wanted, 0.005F);
    }
}

float rebound(const MaterialRef& ground, const MaterialRef& material, bool ground_first) {
    World world = make_weightless_world();
    if (ground_first) add_floor(world, ground);
    const BodyId ball = ok(world.create_body(
        {.shape = Sphere{}, .position = {0, 1, 0}, .linear_velocity = {0, -5, 0}, .material = material}));
    if (!ground_first) add_floor(world, ground);
    run_for(world, 0.2);
    return velocity(world, ball).y / 5;
}

TEST(Combine, MinimumRestitutionWinsAgainstEveryPreset) {
    const MaterialRef dead = Material{.restitution = 0.04F, .restitution_combine = Minimum};
    const MaterialLibrary library;
    for (const MaterialRef& other : library.all()) {
        for (const bool ground_first : {true, false}) {
            EXPECT_NEAR(rebound(other, dead, ground_first), std::min(0.04F, other->restitution), 1e-3F) << other->name;
        }
    }
    EXPECT_NEAR(rebound(preset("Stone"), preset("Rubber"), true), 0.9F, 1e-3F);
    EXPECT_NEAR(rebound(preset("Steel"), preset("Wood"), true), 0.3F, 1e-3F);
}

TEST(Materials, ValuesOutOfRangeAreErrorsOnEveryPath) {
    World world = make_world();
    const BodyId body = add_dynamic(world, Box{}, {0, 0, 0});
    const std::pair<Material, const char*> cases[] = {
        {{.density = 0.0009F}, "density"},
        {{.density = nan}, "density"},
        {{.restitution = -0.01F}, "restitution"},
        {{.restitution = 1.01F}, "restitution"},
        {{.static_friction = -0.01F}, "static_friction"},
        {{.dynamic_friction = -0.01F}, "dynamic_friction"},
        {{.dynamic_friction = infinity}, "dynamic_friction"},
        {{.roughness = 2}, "roughness"},
        {{.friction_combine = CombineMode{6}}, "friction_combine"},
        {{.restitution_combine = CombineMode{6}}, "restitution_combine"},
    };
    for (auto [material, field] : cases) {
        material.name = "Odd";
        TriangleMesh mesh = strip(1);
        HeightField heights = flat_field(2, 2);
        mesh.materials = heights.materials = {material};
        mesh.triangle_materials = {0, 0};
        heights.cell_materials = {0};
        EXPECT_TRUE(fails(MaterialLibrary().add(material), InvalidArgument, field));
        EXPECT_TRUE(fails(world.create_body({.material = material}), InvalidArgument, field));
        EXPECT_TRUE(fails(world.set_material(body, material), InvalidArgument, "Odd"));
        EXPECT_TRUE(fails(Shape(Compound{{{.shape = Box{}, .material = material}}}).check(), InvalidArgument, field));
        EXPECT_TRUE(fails(Shape(mesh).check(), InvalidArgument, field));
        EXPECT_TRUE(fails(Shape(heights).check(), InvalidArgument, field));
    }
    EXPECT_TRUE(world.set_material(body, Material{"Least", 0.001F, 0, 0, 0, 0}));
    EXPECT_TRUE(world.set_material(body, Material{.restitution = 1}));
}

TEST(Materials, FrictionHasNoCeiling) {
    for (const float friction : {50.0F, std::numeric_limits<float>::max()}) {
        World world = make_world();
        add_floor(world, with_friction(friction, Multiply));
        const BodyId box = ok(world.create_body(
            {.shape = Box{{4, 0.1F, 4}}, .position = {0, 0.05F, 0}, .material = with_friction(friction), .mass = 1}));
        run_for(world, 0.1);
        world.set_tick_callback([&](World&, double) { ok(world.add_force(box, {20 * g, 0, 0})); });
        run_for(world, 1);
        EXPECT_TRUE(near(position(world, box), {0, 0.05F, 0}, 0.01F));
    }
}

TEST(Materials, AChangeActsOnTheNextTickAndOnThatBodyAlone) {
    World world = make_world();
    add_floor(world, with_friction(1, Multiply));
    BodyDesc desc{.shape = Box{}, .position = {0, 0.5F, 0}, .linear_velocity = {5, 0, 0}, .material = preset("Wood")};
    const BodyId changed = ok(world.create_body(desc));
    desc.position.z = 3;
    const BodyId other = ok(world.create_body(desc));
    run_for(world, 0.2);
    ok(world.set_material(changed, Material{.density = 600, .dynamic_friction = 0.1F}));
    EXPECT_NEAR(acceleration_over(world, changed, 1.0 / 60).x, -0.1F * g, 0.02F);
    EXPECT_NEAR(acceleration_over(world, other, 1.0 / 60).x, -0.3F * g, 0.02F);
    EXPECT_EQ(ok(world.body_desc(other)).material->name, "Wood");
}

TEST(Materials, AttachToACompoundsChildren) {
    Compound tiles;
    for (const MaterialRef& material : numbered(40)) {
        tiles.children.push_back({.shape = Box{}, .position = {tiles.children.size(), -0.5F, 0}, .material = material});
    }
    tiles.children.push_back({.shape = Box{}, .position = {-1, -0.5F, 0}});
    World world = make_world();
    ok(world.create_body({.shape = tiles, .motion = MotionType::Static, .material = preset("Sand")}));
    for (const std::uint32_t tile : {0U, 7U, 39U}) expect_numbered(world, {tile, 0, 0}, tile);
    EXPECT_EQ(name_under(world, {-1, 0, 0}), "Sand");
}

TEST(Materials, AttachToAMeshsTrianglesPastThirtyTwo) {
    TriangleMesh mesh = strip(40);
    mesh.materials = numbered(80);
    for (std::uint32_t i = 0; i < 80; ++i) mesh.triangle_materials.push_back(i);
    World world = make_world();
    add_static(world, mesh);
    add_static(world, Compound{{{.shape = Box{}, .position = {-5, 0, 0}}, {.shape = mesh, .scale = {1, 1, -1}}}},
               {0, 0, 10});
    for (const std::uint32_t cell : {0U, 16U, 39U}) {
        const auto x = static_cast<float>(cell);
        expect_numbered(world, {x + 0.2F, 0, -0.7F}, 2 * cell);
        expect_numbered(world, {x + 0.65F, 0, 0.7F}, 2 * cell + 1);
        expect_numbered(world, {x + 0.2F, 0, 10.7F}, 2 * cell);
    }
}

TEST(Materials, AttachToTheCellsOfSmallAndLargeHeightFields) {
    for (const auto& [columns, rows] : {std::pair{12U, 7U}, {201U, 150U}}) {
        HeightField field = flat_field(columns, rows);
        field.materials = numbered(71);
        for (std::uint32_t i = 0; i < (columns - 1) * (rows - 1); ++i) field.cell_materials.push_back(i % 71);
        World world = make_world();
        add_static(world, field);
        for (const auto& [column, row] : {std::pair{0U, 0U}, {3U, 5U}, {columns - 2, 1U}, {columns - 2, rows - 2}}) {
            expect_numbered(world, glm::vec3(column, 0, row) + glm::vec3(0.4F, 0, 0.5F),
                            (row * (columns - 1) + column) % 71);
        }
    }
}

TEST(MaterialLibrary, HoldsThePresets) {
    const Material table[] = {
        {"Default", 1000, 0.3F, 0.6F, 0.4F, 0.5F},       {"Steel", 7850, 0.2F, 0.8F, 0.6F, 0.3F},
        {"Aluminum", 2700, 0.25F, 0.7F, 0.5F, 0.4F},     {"Iron", 7870, 0.15F, 0.9F, 0.7F, 0.3F},
        {"Wood", 600, 0.4F, 0.5F, 0.3F, 0.7F},           {"Rubber", 1200, 0.9F, 1.2F, 0.8F, 0.9F, Maximum, Maximum},
        {"Plastic", 950, 0.3F, 0.4F, 0.3F, 0.6F},        {"Concrete", 2400, 0.1F, 0.8F, 0.6F, 0.4F},
        {"Stone", 2700, 0.05F, 0.9F, 0.7F, 0.3F},        {"Glass", 2500, 0.05F, 0.6F, 0.4F, 0.1F},
        {"Ice", 917, 0.02F, 0.1F, 0.05F, 0.1F, Minimum}, {"Mud", 1800, 0, 0.8F, 0.9F, 1},
        {"Sand", 1600, 0.1F, 0.7F, 0.5F, 0.8F},
    };
    EXPECT_EQ(MaterialLibrary().all().size(), std::size(table));
    for (const Material& wanted : table) EXPECT_TRUE(*preset(wanted.name) == wanted) << wanted.name;
    EXPECT_TRUE(*MaterialRef() == table[0]);
    EXPECT_EQ(Material().friction_combine, Unset);
    EXPECT_EQ(Material().restitution_combine, Unset);
}

TEST(MaterialLibrary, TakesNewNamesAndSuggestsNearOnes) {
    MaterialLibrary library;
    const MaterialRef felt = ok(library.add({.name = "Felt", .density = 200}));
    EXPECT_TRUE(ok(library.find("Felt")) == felt);
    EXPECT_TRUE(fails(MaterialLibrary().find("Felt"), NotFound));
    EXPECT_TRUE(fails(library.add({.name = "Steel"}), InvalidArgument, "already"));
    EXPECT_TRUE(fails(library.add({}), InvalidArgument, "name"));
    EXPECT_TRUE(fails(library.find("Aluminium"), NotFound, "\"Aluminum\""));
    EXPECT_TRUE(fails(library.find("FELT"), NotFound, "\"Felt\""));
    EXPECT_TRUE(fails(library.find(""), NotFound));
}

/// 40 m x 20 m, rising by 10 m along X.
TerrainDesc hillside(std::uint32_t columns, std::uint32_t rows) {
    TerrainDesc terrain{.columns = columns, .rows = rows, .size = {40, 20}, .height_scale = 10, .center = {5, 1, -3}};
    for (std::uint32_t i = 0; i < columns * rows; ++i) {
        terrain.heights.push_back(static_cast<float>(i % columns) / static_cast<float>(columns - 1));
    }
    return terrain;
}

TEST(Terrain, IsCentredScaledAndOnItsLayer) {
    for (const auto& [columns, rows] : {std::pair{5U, 3U}, {200U, 130U}}) {
        World world = make_world();
        const BodyId ground = ok(world.create_body(ok(terrain_body(hillside(columns, rows)))));
        EXPECT_EQ(ok(world.layer(ground)), Layer::Terrain);
        for (const glm::vec3 place : {glm::vec3(5, 6, -3), {-14.9F, 1.025F, -12.9F}, {24.9F, 10.975F, 6.9F}}) {
            const Ray down{.origin = place + glm::vec3(0, 20, 0)};
            EXPECT_TRUE(near(ok(world.cast_ray(down, {.layers = {Layer::Terrain}})).value().position, place, 0.005F));
            EXPECT_FALSE(ok(world.cast_ray(down, {.layers = LayerMask::all().without(Layer::Terrain)})));
        }
        EXPECT_FALSE(ok(world.cast_ray({.origin = {25.1F, 20, 0}})));
        EXPECT_FALSE(ok(world.cast_ray({.origin = {5, 20, 7.1F}})));

        ok(world.set_layers_collide(Layer::Terrain, Layer::Debris, false));
        const BodyId crate = add_dynamic(world, Box{}, {5, 7, -3});
        const BodyId chip = ok(world.create_body({.shape = Box{}, .position = {5, 7, 0}, .layer = Layer::Debris}));
        run_for(world, 1);
        EXPECT_GT(position(world, crate).y, 6);
        EXPECT_LT(position(world, chip).y, 3);
    }
}

TEST(Terrain, WeatherSetsItsFriction) {
    const std::pair<Weather, float> cases[] = {{{0, 0, 0}, 0.70F},    {{1, 0, 0}, 0.40F}, {{0.5F, 0, 0}, 0.55F},
                                               {{1, 1, 0}, 0.25F},    {{1, 1, 1}, 0.05F}, {{1, 0.5F, 0}, 0.40F},
                                               {{0, 0, 0.5F}, 0.375F}};
    for (const auto& [weather, friction] : cases) {
        EXPECT_NEAR(ok(terrain_material(weather)).static_friction, friction, 1e-6F);
        World world = make_world();
        ok(world.create_body(ok(terrain_body({.columns = 2, .rows = 2, .heights = {0, 0, 0, 0}, .weather = weather}))));
        EXPECT_NEAR(friction_at(world, {10, 0, 0}, preset("Rubber")), friction, 0.005F);
    }
}

TEST(Terrain, ASleepingCrateSlidesWhenFrostComes) {
    World world = make_world();
    const BodyId ground = ok(world.create_body(ok(terrain_body(hillside(9, 9)))));
    const float slope = std::atan(0.25F);
    const glm::quat tilt = turn(slope, {0, 0, 1});
    const BodyId crate = ok(world.create_body(
        {.shape = Box{}, .position = glm::vec3(6, 6.25F, -2) + tilt * glm::vec3(0, 0.5F, 0), .rotation = tilt}));
    world.set_tick_callback([&](World&, double) { ok(world.set_material(ground, ok(terrain_material({})))); });
    run_for(world, 2);
    ASSERT_TRUE(asleep(world, crate));

    world.set_tick_callback({});
    ok(world.set_material(ground, ok(terrain_material({.frost = 1}))));
    const float sliding = g * (std::sin(slope) - 0.05F * std::cos(slope));
    EXPECT_TRUE(near(acceleration_over(world, crate, 1), tilt * glm::vec3(-sliding, 0, 0), 0.03F));
}

TEST(Terrain, BadInputIsAnError) {
    EXPECT_TRUE(fails(terrain_material({.wetness = 1.1F}), InvalidArgument, "wetness"));
    EXPECT_TRUE(fails(terrain_material({.snow = -1}), InvalidArgument, "snow"));
    EXPECT_TRUE(fails(terrain_material({.frost = nan}), InvalidArgument, "frost"));
    EXPECT_TRUE(fails(terrain_body({}), InvalidArgument, "columns"));
    EXPECT_TRUE(fails(terrain_body({.columns = 2, .rows = 2, .heights = {0}}), InvalidArgument, "heights"));
    EXPECT_TRUE(fails(terrain_body({.size = {0, 1}}), InvalidArgument, "size.x"));
    EXPECT_TRUE(fails(terrain_body({.height_scale = nan}), InvalidArgument, "height_scale"));
}

} // namespace
} // namespace sinew::test
