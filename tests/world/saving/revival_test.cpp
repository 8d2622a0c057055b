#include "support.hpp"

#include <algorithm>
#include <random>

namespace sinew::test {
namespace {

TEST(Revival, GoesOnExactlyAfterSteeredBodiesAreDestroyedInAnyOrderAndTheirPlacesReused) {
    World world = make_world();
    std::vector<BodyId> lifts;
    const auto add_lift = [&](int place) {
        const glm::vec3 at{3.F * static_cast<float>(place), 0, 0};
        const BodyId lift = ok(world.create_body({.shape = Box{}, .motion = MotionType::Kinematic, .position = at}));
        ok(world.set_linear_velocity(lift, {0, 0, 0.05F * static_cast<float>(1 + place % 7)}));
        return lift;
    };
    for (int place = 0; place < 40; ++place) {
        lifts.push_back(add_lift(place));
        ok(world.create_body({.shape = Box{}, .position = {3.F * static_cast<float>(place), 1, 0}}));
    }
    run_for(world, 0.1);
    for (const BodyId lift : lifts) ok(world.set_linear_velocity(lift, {0.1F, 0, 0}));
    for (int place = 0; place < 40; place += 3) {
        ok(world.destroy_body(lifts[place]));
        lifts[place] = add_lift(place);
    }
    const Snapshot before = ok(world.snapshot());
    run_for(world, 0.2);
    const std::uint64_t hash = world.hash();

    std::mt19937 random(1);
    for (int round = 0; round < 3; ++round) {
        std::vector<BodyId> bodies = world.bodies();
        std::ranges::shuffle(bodies, random);
        for (const BodyId lift : lifts) ok(world.set_linear_velocity(lift, {0, 1, 0}));
        for (const BodyId body : bodies) ok(world.destroy_body(body));
        ok(world.restore(before));
        run_for(world, 0.2);
        EXPECT_EQ(world.hash(), hash);
    }
}

} // namespace
} // namespace sinew::test
