#include "support.hpp"

#include <algorithm>
#include <random>

namespace sinew::test {
namespace {

constexpr std::optional<std::uint32_t> none;

BodyId add_level(World& world, const Shape& shape) {
    return ok(world.create_body({.shape = shape, .motion = MotionType::Static}));
}

Hit hit_from_above(const World& world, float x, float z) {
    return ok(world.cast_ray({.origin = {x, 50, z}})).value();
}

/// Square metres, each of two triangles: first the one where z leads x.
TriangleMesh sheet(std::uint32_t cells) {
    TriangleMesh mesh;
    for (std::uint32_t z = 0; z <= cells; ++z) {
        for (std::uint32_t x = 0; x <= cells; ++x) {
            const std::uint32_t at = z * (cells + 1) + x;
            mesh.vertices.emplace_back(x, 0.1F * static_cast<float>((x * 7 + z * 3) % 5), z);
            if (x < cells && z < cells)
                mesh.indices.insert(mesh.indices.end(),
                                    {at, at + cells + 1, at + cells + 2, at, at + cells + 2, at + 1});
        }
    }
    return mesh;
}

glm::vec3 middle_of(const TriangleMesh& mesh, std::size_t triangle) {
    glm::vec3 sum(0);
    for (std::size_t corner = 0; corner < 3; ++corner) sum += mesh.vertices[mesh.indices[3 * triangle + corner]];
    return sum / 3.0F;
}

TEST(Pieces, APlainShapeHasNeither) {
    for (const Shape& shape : {Shape(Box{}), Shape(Box{}).scaled({2, 1, 1}), Shape(Plane{.size = {4, 4}})}) {
        World world = make_world();
        add_level(world, shape);
        EXPECT_EQ(hit_from_above(world, 0.1F, 0).child, none);
        EXPECT_EQ(hit_from_above(world, 0.1F, 0).triangle, none);
    }
}

TEST(Pieces, EveryTriangleKeepsItsNumberInAnyOrderAndScale) {
    const TriangleMesh ordered = sheet(20);
    std::vector<std::size_t> order(ordered.indices.size() / 3);
    for (std::size_t i = 0; i < order.size(); ++i) order[i] = i;
    std::ranges::shuffle(order, std::mt19937(1));
    TriangleMesh mesh{.vertices = ordered.vertices};
    for (const std::size_t triangle : order) {
        // Ones with no area take a number too.
        if (triangle % 7 == 0) mesh.indices.insert(mesh.indices.end(), {1, 1, 2});
        for (std::size_t corner = 0; corner < 3; ++corner)
            mesh.indices.push_back(ordered.indices[3 * triangle + corner]);
    }
    for (const glm::vec3 scale : {glm::vec3(1), glm::vec3(2, 1, 0.5F), glm::vec3(-1, 1, 1)}) {
        World world = make_world();
        add_level(world, Shape(mesh).scaled(scale));
        for (std::uint32_t triangle = 0; triangle < mesh.indices.size() / 3; ++triangle) {
            const std::size_t first = std::size_t{3} * triangle;
            if (mesh.indices[first] == mesh.indices[first + 1]) continue;
            const glm::vec3 place = middle_of(mesh, triangle) * scale;
            const Hit hit = hit_from_above(world, place.x, place.z);
            ASSERT_EQ(hit.triangle, triangle);
            ASSERT_EQ(hit.child, none);
        }
    }
}

TEST(Pieces, AMeshOfOneTinyTriangleHasNumberZero) {
    World world = make_world();
    add_level(world, TriangleMesh{{{0, 0, 0}, {0, 0, 1e-3F}, {1e-3F, 0, 0}}, {0, 1, 2}});
    EXPECT_EQ(ok(world.cast_ray({.origin = {2e-4F, 0.1F, 2e-4F}})).value().triangle, 0U);
}

TEST(Pieces, AHeightFieldHasTwoForEachCellHolesIncluded) {
    // The larger one is not built as a mesh.
    for (const std::uint32_t columns : {9U, 200U}) {
        const std::uint32_t rows = columns - 2;
        HeightField field{columns, rows, std::vector<float>(std::size_t{columns} * rows)};
        field.heights[columns + 1] = HeightField::hole;
        World world = make_world();
        add_level(world, field);
        const std::uint32_t cell = 5 * (columns - 1) + 3;
        EXPECT_EQ(hit_from_above(world, 3.2F, 5.7F).triangle, 2 * cell);
        EXPECT_EQ(hit_from_above(world, 3.7F, 5.2F).triangle, 2 * cell + 1);
        EXPECT_EQ(ok(world.cast_sphere(0.05F, {.origin = {3.7F, 5, 5.2F}})).value().triangle, 2 * cell + 1);
    }
}

TEST(Pieces, TheChildIsOfTheOutermostCompoundWhateverItsScale) {
    const Shape pair = Compound{{{Box{}, {0, 0, 0}}, {Box{}, {2, 0, 0}}}};
    const Shape level = Compound{{{pair, {0, 0, 0}}, {Sphere{}, {4, 0, 0}}, {pair, {6, 0, 0}}}};
    for (const float scale : {1.0F, 2.0F}) {
        World world = make_world();
        add_level(world, level.scaled(glm::vec3(scale)));
        const std::array<std::uint32_t, 5> wanted{0, 0, 1, 2, 2};
        for (std::size_t i = 0; i < wanted.size(); ++i)
            EXPECT_EQ(hit_from_above(world, 2 * static_cast<float>(i) * scale, 0).child, wanted[i]);
    }
    World world = make_world();
    add_level(world, Compound{{{Box{}}}});
    EXPECT_EQ(hit_from_above(world, 0, 0).child, 0U);
}

TEST(Pieces, ACrowdedLevelKeepsItsNumbersThroughInnerCompounds) {
    // 13 bits for the children and 20 for the field's triangles do not fit side by side in 32.
    constexpr std::uint32_t side = 600;
    Compound level;
    for (int i = 0; i < 4200; ++i) level.children.push_back({Sphere{}, {-5 - 2 * (i % 70), 0, 2 * (i / 70)}});
    level.children[1000] = {HeightField{side, side, std::vector<float>(std::size_t{side} * side)}};
    level.children[2000] = {sheet(4), {0, 0, -10}};
    World world = make_world();
    add_level(world, level);
    EXPECT_EQ(hit_from_above(world, -5 - 2 * 69, 2 * 59).child, 4199U);
    EXPECT_EQ(hit_from_above(world, 3.2F, 5.7F).child, 1000U);
    EXPECT_EQ(hit_from_above(world, 3.2F, 5.7F).triangle, 2 * (5 * (side - 1) + 3));
    EXPECT_EQ(hit_from_above(world, 1.7F, -7.8F).child, 2000U);
    EXPECT_EQ(hit_from_above(world, 1.7F, -7.8F).triangle, 2U * (2 * 4 + 1) + 1);
}

std::optional<Event> first_touch(World& world, BodyId body) {
    for (int tick = 0; tick < 120; ++tick) {
        ok(world.step());
        for (const Event& event : ok(world.events(body))) {
            if (event.type == EventType::ContactBegin || event.type == EventType::TriggerEnter) return event;
        }
    }
    return {};
}

TEST(Pieces, AContactNamesBothSidesAndTurnsRoundWithItsEvent) {
    const Shape level = Compound{{{Box{}, {-5, 0, 0}}, {HeightField{5, 5, std::vector<float>(25)}}}};
    const Shape hammer =
        Compound{{{Box{glm::vec3(0.1F)}, {0, 1, 0}}, {Box{glm::vec3(0.1F)}, {0, 0.5F, 0}}, {Sphere{0.1F}}}};
    for (const bool level_first : {true, false}) {
        World world = make_world();
        BodyId ground = level_first ? add_level(world, level) : BodyId();
        const BodyId falling = ok(world.create_body({.shape = hammer, .position = {2.7F, 0.5F, 1.3F}}));
        if (!level_first) ground = add_level(world, level);
        const Event event = first_touch(world, falling).value();
        EXPECT_EQ(event.contact.child_a, 2U);
        EXPECT_EQ(event.contact.triangle_a, none);
        EXPECT_EQ(event.contact.child_b, 1U);
        EXPECT_EQ(event.contact.triangle_b, 2U * (4 + 2) + 1);
        EXPECT_EQ(seen_from(ground, event).contact.triangle_a, event.contact.triangle_b);
        EXPECT_EQ(seen_from(ground, event).contact.child_b, 2U);
    }
}

TEST(Pieces, CharactersAndSweptTriggersNameThemToo) {
    World world = make_world();
    const Shape steps = Compound{{{Box{}, {-5, -0.5F, 0}}, {Box{}, {0, -0.5F, 0}}}};
    add_level(world, steps);
    const BodyId hero = ok(world.character_body(ok(world.create_character({.position = {0, 0.1F, 0}}))));
    EXPECT_EQ(first_touch(world, hero).value().contact.child_b, 1U);

    ok(world.create_body({.shape = steps, .motion = MotionType::Static, .position = {0, 20, 0}, .trigger = true}));
    const BodyId shot = ok(world.create_body(
        {.shape = Sphere{0.05F}, .position = {0, 19.5F, -2}, .linear_velocity = {0, 0, 300}, .continuous = true}));
    EXPECT_EQ(first_touch(world, shot).value().contact.child_a, 1U);
}

TEST(PointVelocity, IsThatOfARigidBodyAboutItsCentreOfMass) {
    World world = make_weightless_world();
    const BodyId body = ok(world.create_body({.shape = Box{},
                                              .position = {10, 0, 0},
                                              .linear_velocity = {1, 0, 0},
                                              .angular_velocity = {0, 0, 2},
                                              .center_of_mass = glm::vec3(0.5F, 0, 0)}));
    EXPECT_TRUE(near(ok(world.point_velocity(body, {10.5F, 0, 0})), {1, 0, 0}, 1e-5F));
    EXPECT_TRUE(near(ok(world.point_velocity(body, {12.5F, 1, 0})), {-1, 4, 0}, 1e-5F));
    EXPECT_EQ(ok(world.point_velocity(add_floor(world), {3, 0, 0})), glm::vec3(0));
    EXPECT_TRUE(fails(world.point_velocity(body, {infinity, 0, 0}), ErrorCode::InvalidArgument, "the point"));
    EXPECT_TRUE(fails(world.point_velocity({}, {}), ErrorCode::InvalidHandle));
}

} // namespace
} // namespace sinew::test
