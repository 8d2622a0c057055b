#include "actor.hpp"

// What a game does to a figure that a body could not do or bear.

namespace sinew::test {
namespace {

TEST(Extremes, APoweredFigureThatIsWalkedThroughAWallKeepsCalmAndMeetsItAgain) {
    Actor actor("walk");
    actor.set(powered);
    const BodyId wall = ok(actor.world().create_body(
        {.shape = Box{{4, 3, 0.4F}}, .motion = MotionType::Static, .position = {0, 1.5F, 1}}));
    float fastest = 0;
    for (int tick = 1; tick <= 150; ++tick) {
        ok(actor.scene.move_placement({{0, 0, static_cast<float>(tick) * dt}}));
        actor.run(1);
        fastest = std::max(fastest, actor.top_speed());
    }
    EXPECT_LT(fastest, 20);
    EXPECT_FALSE(ok(actor.world().is_pair_ignored(actor.body("Head"), wall)));
}

TEST(Extremes, ABalancedFigureJumpsWithItsCharacter) {
    Actor actor("idle");
    const CharacterId character = actor.pair();
    actor.set(balanced);
    actor.run(30);
    const auto height = [&] { return actor.at("Hips").y - ok(actor.world().character_state(character)).position.y; };
    const float standing = height();
    ASSERT_TRUE(ok(actor.world().jump(character, 5)));
    float lowest = standing;
    for (int tick = 0; tick < 120; ++tick) {
        actor.run(1);
        lowest = std::min(lowest, height());
    }
    EXPECT_GT(lowest, 0.7F * standing);
    EXPECT_EQ(actor.state().posture, Posture::Upright);
}

TEST(Extremes, NoHitThrowsAnAnimatedFigureAway) {
    Actor actor("idle");
    actor.run(5);
    const glm::vec3 start = actor.at("Hips");
    actor.hit("Chest", {0, 0, -2000});
    float furthest = 0;
    for (int tick = 0; tick < 120; ++tick) {
        actor.run(1);
        furthest = std::max(furthest, glm::distance(actor.at("Hips"), start));
    }
    EXPECT_LT(furthest, 1);
}

} // namespace
} // namespace sinew::test
