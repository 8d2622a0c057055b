// A program written against release 0.2: gravity zones.

#include <sinew/gravity.hpp>
#include <sinew/scene.hpp>

#include <gtest/gtest.h>

namespace release_0_2_gravity {

using namespace sinew;

TEST(Release02, GravityZones) {
    const GravityZone zone{.type = GravityType::Line,
                           .acceleration = 8,
                           .center = {0, 0, 0},
                           .rotation = no_rotation,
                           .direction = {0, -1, 0},
                           .unit_distance = 1,
                           .radius = 1,
                           .points = {{0, -9, 0}, {0, 9, 0}},
                           .shape = {},
                           .priority = 10,
                           .replace = true,
                           .stop = true,
                           .carrier = std::nullopt};
    const SceneGravityDesc gravity{.world = glm::vec3(0, -1, 0),
                                   .zones = {{.force = {.generator = zone, .layers = {Layer::Character}}}}};
    Scene scene = Scene::create({.gravity = gravity}).value();
    World& world = scene.world();
    EXPECT_EQ(world.gravity_at({2, 0, 0}).value(), glm::vec3(0, -1, 0));
    EXPECT_EQ(world.gravity_at({2, 0, 0}, Layer::Character).value(), glm::vec3(-2, 0, 0));
    const CharacterId hero = world.create_character({.position = {2, 0, 0}, .aligns_to_gravity = true}).value();
    ASSERT_TRUE(scene.step());
    EXPECT_NEAR(world.character_state(hero)->up.x, 1, 1e-4F);
}

} // namespace release_0_2_gravity
