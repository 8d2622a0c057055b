#include "character_support.hpp"

namespace sinew::test {
namespace {

/// A walk up stairs, into a wall, under a jump and through a skid, in a level that is turned as a whole.
std::vector<glm::vec3> turned_course(glm::quat turned) {
    Walker hero({.up = turned * glm::vec3(0, 1, 0)});
    World& world = hero.world;
    ok(world.set_physics_settings({.gravity = turned * glm::vec3(0, -g, 0)}));
    const auto block = [&](glm::vec3 low, glm::vec3 high) {
        ok(world.create_body({.shape = Box{high - low},
                              .motion = fixed,
                              .position = turned * ((low + high) / 2.0F),
                              .rotation = turned}));
    };
    block({-9, -1, -9}, {9, 0, 9});
    for (const float step : {1.0F, 2.0F, 3.0F}) block({0.5F + 0.5F * step, 0, -9}, {9, 0.2F * step, 9});
    block({4, 0, -9}, {5, 4, 9});
    std::vector<glm::vec3> marks;
    const auto mark = [&] { marks.push_back(glm::conjugate(turned) * hero.feet()); };
    hero.run(0.1);
    hero.walk_grounded(turned * glm::vec3(2, 0, 0), 3);
    mark();
    ok(world.set_walk_velocity(hero.id, {0, 0, 0}));
    EXPECT_TRUE(ok(world.jump(hero.id, g / 2)));
    hero.run(0.5);
    mark();
    hero.run(1);
    ok(world.add_character_impulse(hero.id, turned * glm::vec3(0, 0, 280)));
    hero.run(2);
    mark();
    return marks;
}

TEST(AnyUp, ATurnedLevelIsWalkedAlike) {
    const std::vector<glm::vec3> expected{{3.7F, 0.6F, 0}, {3.7F, 0.6F + g / 8, 0}, {3.7F, 0.6F, 16 / (0.8F * g)}};
    for (const glm::quat turned : {no_rotation, turn(1.5707963F, {0, 0, 1}), turn(3.1415927F, {1, 0, 0}),
                                   turn(2.2F, glm::normalize(glm::vec3(1, 2, 3)))}) {
        const std::vector<glm::vec3> marks = turned_course(turned);
        for (std::size_t i = 0; i < marks.size(); ++i)
            EXPECT_LT(glm::distance(marks[i], expected[i]), 0.01F) << "mark " << i << ", w = " << turned.w;
    }
}

TEST(AnyUp, ItWalksRoundAPlanetAndKeepsItsHeading) {
    constexpr float radius = 4;
    Walker hero({.position = {0, radius, 0}, .gravity_factor = 0, .feels_forces = true});
    ok(hero.world.create_body({.shape = Sphere{radius}, .motion = fixed}));
    ok(hero.world.create_force({PointGravity{.radius = radius}}));
    hero.run(0.1);
    ok(hero.world.set_walk_velocity(hero.id, {0, 0, 2 * 3.1415927F * radius / 8}));
    hero.run(8, [&] {
        ASSERT_TRUE(hero.grounded());
        ok(hero.world.set_character_up(hero.id, hero.feet()));
        ASSERT_NEAR(glm::length(hero.feet()), radius, 0.005F);
        const glm::quat pose = rotation(hero.world, hero.body);
        ASSERT_GT(glm::dot(pose * glm::vec3(0, 1, 0), glm::normalize(hero.feet())), 0.9999F);
        ASSERT_GT(glm::dot(pose * glm::vec3(0, 0, 1), glm::normalize(hero.state().walk_velocity)), 0.9999F);
    });
    // Its walk is that of the centre of its lower cap, which goes round a larger circle.
    const float angle = 2 * 3.1415927F * radius / (radius + 0.3F);
    EXPECT_LT(glm::distance(hero.feet(), glm::vec3(0, radius, 0)), radius * (2 * 3.1415927F - angle) + 0.05F);
}

TEST(AnyUp, TurnedHeadOverHeelsItStaysOutOfTheFloorAndLandsOnTheCeiling) {
    Walker hero;
    add_block(hero.world, {-9, -0.1F, -9}, {9, 0, 9});
    add_block(hero.world, {-9, 4, -9}, {9, 5, 9});
    hero.run(2);
    ok(hero.world.set_character_up(hero.id, {0, -3, 0}));
    EXPECT_NEAR(hero.feet().y, 1.8F, 0.002F);
    EXPECT_EQ(hero.state().up, glm::vec3(0, -1, 0));
    EXPECT_NEAR((rotation(hero.world, hero.body) * glm::vec3(0, 0, 1)).z, 1, 1e-5F);
    ok(hero.world.set_physics_settings({.gravity = {0, g, 0}}));
    hero.run(2);
    EXPECT_TRUE(hero.grounded());
    EXPECT_NEAR(hero.feet().y, 4, 0.002F);
}

TEST(AnyUp, RoomToStandIsLookedForAlongIt) {
    Walker hero({.gravity_factor = 0, .up = {1, 0, 0}});
    ok(hero.world.set_crouching(hero.id, true));
    const BodyId lid = add_block(hero.world, {1.4F, -2, -2}, {2, 2, 2});
    EXPECT_FALSE(ok(hero.world.set_crouching(hero.id, false)));
    ok(hero.world.destroy_body(lid));
    add_block(hero.world, {-2, 1.4F, -2}, {2, 2, 2});
    EXPECT_TRUE(ok(hero.world.set_crouching(hero.id, false)));
}

TEST(AnyUp, WritingBackItsDescriptionChangesNothing) {
    Walker hero({.facing = 1, .up = {1, -2, 3}, .feels_forces = true});
    const std::uint64_t before = hero.world.hash();
    ok(hero.world.set_character(hero.id, ok(hero.world.character_desc(hero.id))));
    EXPECT_EQ(hero.world.hash(), before);
}

TEST(AnyUp, BadInputIsRefused) {
    using enum ErrorCode;
    Walker hero({.up = {1, 0, 0}});
    EXPECT_TRUE(fails(hero.world.set_character_up(hero.id, {0, 0, 0}), InvalidArgument, "up"));
    EXPECT_TRUE(fails(hero.world.create_character({.up = {0, infinity, 0}}), InvalidArgument, "up"));
    EXPECT_TRUE(fails(hero.world.set_walk_velocity(hero.id, {1, 1, 0}), InvalidArgument, "must be level"));
}

} // namespace
} // namespace sinew::test
