// A program written against release 0.2: characters with momentum and any up.

#include <sinew/backend.hpp>
#include <sinew/world.hpp>

#include <gtest/gtest.h>

namespace release_0_2_characters {

using namespace sinew;

TEST(Release02, CharactersWithMomentumAndAnyUp) {
    World world = World::create({.physics = {.gravity = {0, 0, 0}}}).value();
    const CharacterId hero = world.create_character({.mass = 50, .up = {1, 0, 0}, .feels_forces = true}).value();
    ASSERT_TRUE(world.set_character_up(hero, {0, 0, 2}));
    ASSERT_TRUE(world.set_character_velocity(hero, {1, 0, 0}));
    ASSERT_TRUE(world.add_character_impulse(hero, {100, 0, 0}));
    ASSERT_TRUE(world.step());
    const CharacterState state = world.character_state(hero).value();
    EXPECT_NEAR(state.velocity.x, 3, 1e-3F);
    EXPECT_EQ(state.up, glm::vec3(0, 0, 1));

    const auto jolt = backend::start("jolt", {.pool = make_worker_pool(1).value()}).value();
    EXPECT_NE(backend::find_extension<backend::CharacterDynamics>(*jolt), nullptr);
}

} // namespace release_0_2_characters
