#include "scenes.hpp"

// Characters that are bound to nodes, or paired with ragdolls.

namespace sinew::test {
namespace {

/// Node 0 is bound to a character at (1, 0, 0), and node 1 is 2 m ahead of it. Nothing falls.
struct BoundCharacter : testing::Test {
    BoundCharacter() { ok(scene.bind(0, ok(world.character_body(character)))); }

    void expect_at(glm::vec3 feet, float facing) {
        for (int tick = 0; tick < 3; ++tick) {
            EXPECT_TRUE(near(ok(world.character_state(character)).position, feet, 1e-4F));
            EXPECT_NEAR(ok(world.character_state(character)).facing, facing, 1e-5);
            EXPECT_TRUE(near(position(scene, 0), feet, 1e-4F));
            EXPECT_TRUE(near(position(scene, 1), feet + turn(facing, up) * glm::vec3(0, 0, 2), 1e-4F));
            ok(scene.step());
        }
    }

    Scene scene = make_scene(
        {.nodes = {{.local = {.translation = {1, 0, 0}}}, {.parent = 0, .local = {.translation = {0, 0, 2}}}},
         .clips = {{.tracks = {slide(0, {}, {9, 0, 0})}}}},
        {});
    World& world = scene.world();
    CharacterId character = ok(world.create_character({.position = {1, 0, 0}}));
};

TEST_F(BoundCharacter, GoesWithThePlacementAndTurnsWithIt) {
    ok(scene.set_placement({{10, 0, 0}, turn(pi / 2, up)}));
    expect_at({10, 0, -1}, pi / 2);
}

TEST_F(BoundCharacter, StaysUprightInATiltedPlacement) {
    ok(scene.set_placement({{}, turn(pi / 2, {0, 0, 1})}));
    expect_at({0, 1, 0}, 0);
}

TEST_F(BoundCharacter, GoesWhereItsNodeIsSet) {
    ok(scene.set_local_transform(0, {{3, 4, 5}, turn(-2, up)}));
    expect_at({3, 4, 5}, -2);
}

TEST_F(BoundCharacter, KeepsTheLeadOverMovesAndClips) {
    ok(scene.move_placement({{5, 0, 0}}));
    expect_at({1, 0, 0}, 0);
    ok(scene.move_node(0, {{7, 0, 0}}));
    expect_at({1, 0, 0}, 0);
    ok(scene.play({}));
    expect_at({1, 0, 0}, 0);
}

TEST_F(BoundCharacter, TakesItsNodeAlongAtOnceWhenTeleported) {
    ok(world.teleport(character, {0, 8, 0}));
    expect_at({0, 8, 0}, 0);
}

TEST_F(BoundCharacter, LeavesItsNodeWhereItWasWhenDestroyed) {
    ok(world.destroy_character(character));
    EXPECT_FALSE(scene.body_of(0));
    ok(world.create_body({.shape = Sphere{}, .position = {0, 5, 0}, .linear_velocity = up}));
    run_ticks(scene, 2);
    EXPECT_TRUE(near(position(scene, 0), {1, 0, 0}, 1e-5F));
}

TEST_F(BoundCharacter, OutlivesItsInstance) {
    ok(scene.despawn(first_instance));
    ok(world.teleport(character, up));
    ok(scene.step());
    EXPECT_FALSE(scene.node_of(ok(world.character_body(character))));
}

TEST(PairedCharacter, GoesWithThePlacementOnce) {
    for (const bool teleported_first : {false, true}) {
        Scene scene = make_scene({.nodes = {{.local = {.translation = up}}},
                                  .ragdolls = {{.parts = {{.node = 0, .body = {.shape = Sphere{}}}}}}},
                                 {});
        const CharacterId character = ok(scene.world().create_character({}));
        ok(scene.pair_with_character(ok(scene.ragdolls())[0], character));
        run_ticks(scene, 2);
        if (teleported_first) ok(scene.world().teleport(character, {10, 0, 0}));
        ok(scene.set_placement({{10, 0, 0}, turn(1, up)}));
        run_ticks(scene, 2);
        EXPECT_TRUE(near(ok(scene.world().character_state(character)).position, {10, 0, 0}, 1e-4F));
        EXPECT_TRUE(near(position(scene, 0), {10, 1, 0}, 1e-4F));
        EXPECT_LT(angle_between(rotation(scene, 0), turn(1, up)), 1e-4);
    }
}

} // namespace
} // namespace sinew::test
