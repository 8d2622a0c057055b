#include "solids.hpp"

#include <random>

namespace sinew::test {
namespace {

// A backend may leave its trees stale for the layers that a query does not ask about, and pass over whole trees.
TEST(QueriesByLayer, FindEachBodyWhereItIsWhateverWasAskedBefore) {
    constexpr std::array layers{Layer::User1, Layer::User2, Layer::User3};
    World world = make_world();
    std::vector<BodyId> balls;
    balls.reserve(12);
    for (int i = 0; i < 12; ++i)
        balls.push_back(
            ok(world.create_body({.shape = Sphere{0.1F}, .motion = fixed, .position = glm::vec3(i, 0, 0)})));

    std::mt19937 random(1);
    Snapshot earlier = ok(world.snapshot());
    for (int turn = 0; turn < 2000; ++turn) {
        const BodyId changed = balls[random() % balls.size()];
        const float x = ok(world.pose(changed)).position.x;
        switch (random() % 8) {
        case 0:
            ok(world.set_layer(changed, layers[random() % layers.size()]));
            break;
        case 1:
            ok(world.set_motion(changed, random() % 3 == 0 ? MotionType::Dynamic : fixed));
            break;
        case 2:
            ok(world.set_pose(changed, {glm::vec3(x, random() % 10, 0)}));
            break;
        case 3:
            world.put_to_sleep(changed);
            break;
        case 4:
            random() % 2 == 0 ? void(earlier = ok(world.snapshot())) : void(ok(world.restore(earlier)));
            break;
        default:
            ok(world.step(0.1));
        }

        const Layer asked = layers[random() % layers.size()];
        for (const BodyId ball : balls) {
            const Ray across{ok(world.pose(ball)).position + glm::vec3(0, 0, 1), {0, 0, -1}};
            const std::optional<Hit> hit = ok(world.cast_ray(across, {.layers = {asked}}));
            ASSERT_EQ(hit ? hit->body : BodyId(), ok(world.layer(ball)) == asked ? ball : BodyId()) << turn;
        }
    }
}

} // namespace
} // namespace sinew::test
