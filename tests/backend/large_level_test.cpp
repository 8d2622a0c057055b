#include "solids.hpp"

namespace sinew::test {
namespace {

MaterialRef named(const char* name) {
    return Material{.name = name, .restitution = 0};
}

/// Side by side, the field's 21 bits and the 13 that count the parts would be too many.
Shape crowded_level() {
    HeightField field = flat_field(513, 513);
    field.materials = {named("grass"), named("mud")};
    field.cell_materials.resize(std::size_t{512} * 512);
    field.cell_materials[512 * 400 + 300] = 1;
    Compound level{{{.shape = field}}};
    const std::array<CompoundChild, 3> props{
        {{.shape = Box{}, .material = named("crate")},
         {.shape = box_mesh({1, 1, 1}), .material = named("rock")},
         {.shape = moved(grid_mesh(8, 1), {0, 0.5F, 0}), .material = named("mat")}}};
    for (std::size_t i = 0; i < 4200; ++i) {
        const std::size_t row = i / 100;
        level.children.push_back(props[i % 3]);
        level.children.back().position = glm::vec3(2 * (i % 100), 1, 2 * row);
    }
    return level;
}

TEST(LargeLevel, HoldsATerrainAndThousandsOfPartsEachWithItsMaterial) {
    World world = make_world();
    ok(world.create_body({.shape = crowded_level(), .motion = fixed}));
    const auto below = [&](float x, float z) { return ok(world.cast_ray({{x, 5, z}, {0, -1, 0}})).value(); };
    for (std::size_t i = 0; i < 4200; i += 13) {
        const std::size_t row = i / 100;
        const Hit hit = below(static_cast<float>(2 * (i % 100)), static_cast<float>(2 * row));
        EXPECT_NEAR(hit.distance, 3.5F, 1e-3F);
        EXPECT_EQ(hit.material->name, (std::array{"crate", "rock", "mat"}[i % 3]));
    }
    EXPECT_EQ(below(300.5F, 400.5F).material->name, "mud");
    EXPECT_EQ(below(301.5F, 400.5F).material->name, "grass");
    EXPECT_EQ(ok(world.overlap_point({2, 1, 0})).size(), 1);

    const BodyId on_a_part =
        ok(world.create_body({.shape = Sphere{}, .position = {198, 2.2F, 82}, .material = dull()}));
    const BodyId on_the_field = ok(world.create_body({.shape = Box{}, .position = {300, 0.7F, 9}, .material = dull()}));
    run_for(world, 1);
    EXPECT_NEAR(position(world, on_a_part).y, 2, 0.01F);
    EXPECT_NEAR(position(world, on_the_field).y, 0.5F, 0.01F);
}

TEST(LargeLevel, RollsBackExactlyUnderTumblingLargeHulls) {
    std::vector<glm::vec3> points;
    for (int i = 0; i < 400; ++i) {
        const auto angle = static_cast<float>(i);
        points.push_back(0.6F * glm::normalize(glm::vec3(std::cos(angle), angle / 100 - 2, std::sin(angle))));
    }
    const Shape rock = ConvexHull{points};
    World world = make_world();
    ok(world.create_body({.shape = crowded_level(), .motion = fixed}));
    std::vector<BodyId> rocks;
    rocks.reserve(6);
    for (int i = 0; i < 6; ++i) {
        rocks.push_back(ok(world.create_body(
            {.shape = rock, .position = glm::vec3(20 + 0.3 * i, 2.2 + 1.3 * i, 20.3), .continuous = i % 2 == 0})));
    }
    run_for(world, 0.7);
    const Snapshot before = ok(world.snapshot());
    run_for(world, 1);
    const auto hash = world.hash();
    for (const BodyId body : rocks) EXPECT_GT(position(world, body).y, 0.55F);
    ok(world.restore(before));
    run_for(world, 1);
    EXPECT_EQ(world.hash(), hash);
}

Compound copies_of(const Shape& shape, std::size_t count) {
    Compound copies;
    for (std::size_t i = 0; i < count; ++i) copies.children.push_back({.shape = shape, .position = glm::vec3(0, i, 0)});
    return copies;
}

TEST(LargeLevel, NestsAgainWhereOneKindOfPartTakesHalfOfAllIds) {
    Compound level = copies_of(flat_field(513, 513), 1024);
    level.children.push_back({.shape = Box{}, .position = {-5, 0, 0}, .material = named("crate")});
    level.children.push_back({.shape = box_mesh({1, 1, 1}), .position = {-9, 0, 0}, .material = named("rock")});
    World world = make_world();
    ok(world.create_body({.shape = level, .motion = fixed}));
    const auto below = [&](float x) { return ok(world.cast_ray({{x, 2000, 0.2F}, {0, -1, 0}})).value(); };
    EXPECT_EQ(below(-5).material->name, "crate");
    EXPECT_EQ(below(-9).material->name, "rock");
    EXPECT_NEAR(below(511.5F).position.y, 1023, 1e-2F);
}

TEST(LargeLevel, IsRefusedPastItsLimit) {
    const Shape field = flat_field(513, 513);
    World world = make_world();
    for (const std::size_t count : {2049, 20000}) {
        EXPECT_TRUE(fails(world.create_body({.shape = copies_of(field, count), .motion = fixed}),
                          ErrorCode::InvalidArgument, "too many triangles"));
    }
}

} // namespace
} // namespace sinew::test
