#include "random_calls.hpp"
#include "support.hpp"

namespace sinew::test {
namespace {

/// From outside the heap and through it, so that the shots of a volley cross each other's paths.
void shoot_volley(World& world, Dice& dice) {
    for (int left = 2 + dice.below(5); left > 0; --left) {
        const glm::vec3 target = dice.place() / 2.0F;
        const glm::vec3 start = dice.place() * 1.5F;
        (void)world.create_body({.shape = dice.shape().scaled(glm::vec3(0.5F)),
                                 .position = start,
                                 .linear_velocity = (target - start) * dice.between(10, 40),
                                 .material = dice.material(),
                                 .continuous = true});
    }
}

void change_fast_bodies(World& world, Dice& dice) {
    if (dice.below(3) == 0) return shoot_volley(world, dice);
    const BodyId body = dice.body(world);
    (void)world.set_continuous(body, true);
    (void)world.set_linear_velocity(body, dice.vector(60));
}

/// Walls and a roof keep the shots among the other bodies.
void build_range(World& world, Dice& dice) {
    for (const glm::vec3 inwards : {glm::vec3(1, 0, 0), {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}, {0, -1, 0}}) {
        ok(world.create_body({.shape = Plane{inwards, -4}, .motion = MotionType::Static}));
    }
    for (int volley = 0; volley < 3; ++volley) shoot_volley(world, dice);
}

const bool has_fast_bodies = add_random_calls(
    {.name = "continuous bodies", .weight = 10, .change = change_fast_bodies, .populate = build_range});

} // namespace
} // namespace sinew::test
