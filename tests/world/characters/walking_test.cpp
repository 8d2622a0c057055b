#include "character_support.hpp"

#include <algorithm>

namespace sinew::test {
namespace {

TEST(Walking, CoversSpeedTimesTimeAtAnyFrameRate) {
    for (const int frames : {24, 30, 60, 75, 144, 240}) {
        for (const float speed : {0.01F, 0.5F, 4.0F, 12.0F}) {
            SCOPED_TRACE(fmt::format("{} m/s at {} frames a second", speed, frames));
            Walker hero;
            add_floor(hero.world);
            ok(hero.world.set_walk_velocity(hero.id, {speed, 0, 0}));
            for (int frame = 0; frame < 2 * frames; ++frame) ok(hero.world.update(1.0 / frames));
            EXPECT_NEAR(hero.feet().x, 2 * speed, speed * tick * 1.01F);
            EXPECT_NEAR(hero.feet().y, 0, 0.002F);
        }
    }
}

TEST(Walking, CoversEightMetresOnAnyFloorAtAnyTickRate) {
    const std::vector<Shape> floors{Plane{}, moved(Box{{40, 1, 40}}, {0, -0.5F, 0}), grid_mesh(40, 40),
                                    split_vertices(grid_mesh(40, 40)), moved(flat_field(41, 41), {-20, 0, -20})};
    for (const int rate : {30, 60, 144, 240}) {
        for (std::size_t floor = 0; floor < floors.size(); ++floor) {
            SCOPED_TRACE(fmt::format("floor {} at {} Hz", floor, rate));
            Walker hero({}, rate);
            ok(hero.world.create_body({.shape = floors[floor], .motion = fixed}));
            hero.walk_grounded(4.0F * heading(0.5F), 2);
            EXPECT_TRUE(near(hero.feet(), 8.0F * heading(0.5F), 0.005F));
            EXPECT_TRUE(near(hero.state().velocity, 4.0F * heading(0.5F), 0.01F));
        }
    }
}

TEST(Walking, CrossesTheSeamsOfTilesAtFullSpeed) {
    Walker hero;
    for (int i = -1; i < 10; ++i) add_block(hero.world, {i, -1, -1}, {i + 1, 0, 1});
    ok(hero.world.set_walk_velocity(hero.id, {1, 0, 0}));
    hero.run(8, [&] {
        ASSERT_TRUE(hero.grounded());
        ASSERT_NEAR(hero.feet().y, 0, 0.01F);
    });
    EXPECT_NEAR(hero.feet().x, 8, 0.02F);
}

TEST(Walking, WorksFarFromTheOrigin) {
    const glm::vec3 start{2000, 300, -2000};
    Walker hero({.position = start});
    add_block(hero.world, start - glm::vec3(20, 1, 20), start + glm::vec3(20, 0, 20));
    hero.walk_grounded({4, 0, 0}, 2);
    EXPECT_TRUE(near(hero.feet(), start + glm::vec3(8, 0, 0), 0.02F));
}

TEST(Walking, SlidesAlongAWallAndStopsInACorner) {
    Walker hero;
    add_floor(hero.world);
    add_block(hero.world, {1, 0, -9}, {2, 3, 9});
    add_block(hero.world, {-9, 0, 5}, {9, 3, 6});
    hero.walk_grounded({2, 0, 2}, 2);
    EXPECT_TRUE(near(hero.feet(), {0.7F, 0, 4}, 0.01F));
    hero.walk_grounded({2, 0, 2}, 1);
    EXPECT_TRUE(near(hero.feet(), {0.7F, 0, 4.7F}, 0.005F));
    EXPECT_TRUE(near(hero.state().velocity, {0, 0, 0}, 0.001F));
}

TEST(Walking, NeverPassesAThinWallOrFloor) {
    for (const float speed : {10.0F, 100.0F, 490.0F}) {
        Walker hero({.position = {0, 5, 0}});
        ok(hero.world.create_body({.shape = grid_mesh(1, 40), .motion = fixed}));
        add_block(hero.world, {5, -9, -9}, {5.01F, 9, 9});
        ok(hero.world.launch(hero.id, {0, -speed, 0}));
        hero.run(0.5);
        hero.walk({speed, 0, 0}, 1);
        EXPECT_TRUE(near(hero.feet(), {4.7F, 0, 0}, 0.01F)) << speed;
    }
}

TEST(Walking, IsDrawnBetweenTicks) {
    Walker hero;
    add_floor(hero.world);
    ok(hero.world.set_walk_velocity(hero.id, {3, 0, 0}));
    ok(hero.world.update(tick));
    for (int frame = 1; frame <= 144; ++frame) {
        ok(hero.world.update(1.0 / 144));
        ASSERT_NEAR(ok(hero.world.interpolated_pose(hero.id)).position.x, 3.0 * frame / 144, 1e-4);
    }
}

TEST(Walking, FacingTurnsThePoseAlone) {
    Walker hero;
    add_floor(hero.world);
    for (const float facing : {pi / 2, -3.0F, 3.0F, 0.0F, pi, 7.0F}) {
        ok(hero.world.set_facing(hero.id, facing));
        hero.walk({1, 0, 0}, tick);
        EXPECT_TRUE(near(rotation(hero.world, hero.body) * glm::vec3(1, 0, 0), heading(-facing), 1e-3F)) << facing;
    }
    EXPECT_NEAR(hero.state().facing, 7 - 2 * pi, 1e-5F);
    EXPECT_TRUE(near(hero.feet(), {6 * tick, 0, 0}, 1e-3F));
}

TEST(Jumping, FollowsTheParabolaAtAnyRate) {
    for (const int rate : {30, 60, 240}) {
        for (const float speed : {1.0F, 5.0F, 9.0F}) {
            SCOPED_TRACE(fmt::format("{} m/s at {} Hz", speed, rate));
            Walker hero({}, rate);
            add_floor(hero.world);
            hero.walk({2, 0, 0}, 0.5);
            ASSERT_TRUE(ok(hero.world.jump(hero.id, speed)));
            EXPECT_FALSE(ok(hero.world.jump(hero.id, speed)));
            hero.run(2, [&] {
                const auto time = static_cast<float>(hero.world.time()) - 0.5F;
                const float height = std::max(0.0F, speed * time - g * time * time / 2);
                ASSERT_TRUE(near(hero.feet(), {1 + 2 * time, height, 0}, 0.005F));
                ASSERT_TRUE(height == 0 ? hero.grounded() : height < 0.005F || !hero.grounded());
            });
        }
    }
}

TEST(Jumping, EndsAtACeiling) {
    Walker hero;
    add_floor(hero.world);
    add_block(hero.world, {-2, 2, -2}, {2, 3, 2});
    hero.run(tick);
    ASSERT_TRUE(ok(hero.world.jump(hero.id, 8)));
    float top = 0;
    // Two ticks up, and then a fall of 0.2 m, which takes 0.2 s.
    hero.run(0.27, [&] { top = std::max(top, hero.feet().y); });
    EXPECT_NEAR(top, 0.2F, 0.005F);
    EXPECT_TRUE(hero.grounded());
}

TEST(Jumping, AlongAWallGoesAsHighAsInTheOpen) {
    Walker hero;
    add_floor(hero.world);
    add_block(hero.world, {0.3F, 0, -9}, {2, 9, 9});
    hero.walk({3, 0, 0}, 0.1);
    ASSERT_TRUE(ok(hero.world.jump(hero.id, g / 2)));
    hero.run(0.5);
    EXPECT_TRUE(near(hero.feet(), {0, g / 8, 0}, 0.005F));
    hero.run(0.55);
    EXPECT_TRUE(hero.grounded());
}

TEST(Jumping, WorksWhileRunningUphill) {
    Walker hero({.position = {0, 0.1F, 0}});
    add_slope(hero.world, 30 * degree);
    hero.walk({3, 0, 0}, 1);
    const float start = hero.feet().y;
    ASSERT_TRUE(ok(hero.world.jump(hero.id, 5)));
    hero.run(0.3);
    EXPECT_NEAR(hero.feet().y - start, 5 * 0.3F - g * 0.045F, 0.005F);
}

TEST(Jumping, ALaunchEndsOnLanding) {
    Walker hero;
    add_floor(hero.world);
    ok(hero.world.launch(hero.id, {3, g / 2, 0}));
    hero.run(2);
    EXPECT_TRUE(near(hero.feet(), {3, 0, 0}, 3.1F * tick));
    EXPECT_TRUE(near(hero.state().velocity, {0, 0, 0}, 1e-4F));
}

TEST(Falling, FollowsGravityAndItsFactor) {
    for (const float factor : {1.0F, 0.5F, 0.0F, -1.0F}) {
        Walker hero({.gravity_factor = factor});
        hero.run(1);
        EXPECT_NEAR(hero.feet().y, -factor * g / 2, 1e-3F);
        EXPECT_EQ(hero.state().ground, GroundState::Airborne);
        EXPECT_EQ(hero.state().ground_body, BodyId());
    }
}

TEST(Falling, StartsAtTheEdgeOfACliff) {
    for (const float speed : {0.5F, 4.0F}) {
        Walker hero;
        add_block(hero.world, {-2, -9, -2}, {1, 0, 2});
        hero.walk_grounded({speed, 0, 0}, 1 / speed);
        hero.run(0.3 / speed + 0.6);
        EXPECT_EQ(hero.state().ground, GroundState::Airborne);
        EXPECT_LT(hero.feet().y, -1);
        EXPECT_LT(hero.state().velocity.x, speed + 1);
    }
}

TEST(Slopes, WithinTheLimitAreStoodOnAndWalkedUpAndDown) {
    for (const int rate : {60, 240}) {
        for (const auto& [limit, angle] : {std::pair{50.F, 10.F}, {50, 30}, {50, 49}, {45, 44}, {30, 28}, {70, 65}}) {
            SCOPED_TRACE(fmt::format("{} degrees of {} at {} Hz", angle, limit, rate));
            Walker hero({.position = {0, 0.5F, 0}, .max_slope = limit * degree}, rate);
            add_slope(hero.world, angle * degree);
            hero.run(0.5);
            const glm::vec3 start = hero.feet();
            EXPECT_NEAR(start.x, 0, 0.005F);
            hero.walk_grounded({0, 0, 0}, 1);
            EXPECT_TRUE(near(hero.feet(), start, 1e-3F));
            EXPECT_TRUE(
                near(hero.state().ground_normal, {-std::sin(angle * degree), std::cos(angle * degree), 0}, 0.01F));
            hero.walk_grounded({4, 0, 0}, 1);
            EXPECT_TRUE(near(hero.feet() - start, {4, 4 * std::tan(angle * degree), 0}, 0.02F));
            hero.walk_grounded({-4, 0, 0}, 1);
            EXPECT_TRUE(near(hero.feet(), start, 0.02F));
        }
    }
}

TEST(Slopes, BeyondTheLimitAreNotClimbed) {
    for (const int rate : {60, 240}) {
        for (const auto& [limit, angle] : {std::pair{50.F, 52.F}, {50, 60}, {50, 80}, {45, 46}, {30, 35}, {15, 20}}) {
            for (const glm::vec3 walk : {glm::vec3{0.5F, 0, 0}, {5, 0, 0}, {3, 0, 3}}) {
                SCOPED_TRACE(fmt::format("{} degrees of {} at {} Hz and {} m/s", angle, limit, rate, walk.x));
                Walker hero({.position = {-0.5F, 0, 0}, .max_slope = limit * degree}, rate);
                add_floor(hero.world);
                add_slope(hero.world, angle * degree);
                ok(hero.world.set_walk_velocity(hero.id, walk));
                hero.run(1.5, [&] { ASSERT_LT(hero.feet().y, 0.02F); });
                EXPECT_NEAR(hero.feet().z, walk.z * 1.5F, 0.05F);
            }
        }
    }
}

TEST(Slopes, BeyondTheLimitAreSlidDownWithoutFriction) {
    for (const int rate : {60, 240}) {
        for (const float angle : {52 * degree, 60 * degree, 75 * degree}) {
            Walker hero({.position = {0, 0.3F / std::cos(angle) - 0.3F, 0}}, rate);
            add_slope(hero.world, angle);
            const glm::vec3 start = hero.feet();
            hero.run(1, [&] { ASSERT_EQ(hero.state().ground, GroundState::Sliding); });
            EXPECT_NEAR(glm::distance(hero.feet(), start), g * std::sin(angle) / 2, 0.05F);
            EXPECT_FALSE(ok(hero.world.jump(hero.id, 5)));
        }
    }
}

TEST(Slopes, WalkingIntoASteepOneDoesNotStopTheSlide) {
    for (const float speed : {1.0F, 5.0F}) {
        Walker hero({.position = {0, 0.3F, 0}});
        add_slope(hero.world, 60 * degree);
        hero.walk({speed, 0, 0}, 1);
        EXPECT_NEAR(hero.feet().y, 0.3F - g * 0.75F / 2, 0.2F) << speed;
    }
}

TEST(Slopes, TwoSteepOnesHoldItBetweenThem) {
    Walker hero({.position = {0.2F, 2, 0}});
    add_slope(hero.world, 60 * degree);
    add_slope(hero.world, -60 * degree);
    hero.run(2);
    EXPECT_TRUE(near(hero.feet(), {0, 0.3F, 0}, 0.01F));
    hero.walk_grounded({0, 0, 2}, 1);
    EXPECT_NEAR(hero.feet().z, 2, 0.02F);
    EXPECT_TRUE(ok(hero.world.jump(hero.id, 5)));
}

TEST(Terrain, HillsAreFollowedWithTheirMaterials) {
    const MaterialRef grass = Material{.name = "grass"};
    const MaterialRef rock = Material{.name = "rock"};
    const auto hill = [](float x) { return 1 - std::cos(x / 2); };
    HeightField field = flat_field(65, 9);
    field.spacing = {0.5F, 0.5F};
    field.materials = {grass, rock};
    for (std::size_t i = 0; i < field.heights.size(); ++i) field.heights[i] = hill(static_cast<float>(i % 65) / 2);
    for (std::uint32_t i = 0; i < 64 * 8; ++i) field.cell_materials.push_back(i % 64 < 32 ? 0 : 1);

    Walker hero({.position = {0.5F, 0.1F, 2.1F}});
    const BodyId ground = ok(hero.world.create_body({.shape = field, .motion = fixed}));
    hero.run(0.5);
    EXPECT_EQ(hero.state().ground_material, grass);
    ok(hero.world.set_walk_velocity(hero.id, {6, 0, 0}));
    hero.run(5, [&] {
        ASSERT_TRUE(hero.grounded());
        ASSERT_NEAR(hero.feet().y, hill(hero.feet().x), 0.06F);
    });
    EXPECT_NEAR(hero.feet().x, 30.5F, 0.1F);
    EXPECT_NEAR(hero.feet().z, 2.1F, 0.01F);
    EXPECT_EQ(hero.state().ground_body, ground);
    EXPECT_EQ(hero.state().ground_material, rock);
}

TEST(Terrain, AFineMeshDoesNotHideAWall) {
    Walker hero({.position = {-1, 0, 0}});
    ok(hero.world.create_body({.shape = grid_mesh(150, 3), .motion = fixed}));
    const BodyId wall = add_block(hero.world, {0.5F, 0, -2}, {1, 2, 2});
    hero.walk_grounded({3, 0, 0}, 0.6);
    EXPECT_TRUE(near(hero.feet(), {0.2F, 0, 0}, 0.005F));
    EXPECT_TRUE(ok(hero.world.is_touching(hero.body, wall)));
}

} // namespace
} // namespace sinew::test
