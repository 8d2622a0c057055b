#include "support.hpp"

namespace sinew::test {
namespace {

constexpr float one_tick = 1.0F / 60;

BodyId add_weight(World& world, float height, float mass) {
    return ok(world.create_body({.shape = Box{}, .position = {0, height, 0}, .mass = mass}));
}

TEST(ContactImpulse, CarriesTheWeightAboveAwakeOrAsleep) {
    World world = make_world();
    const BodyId lower = add_weight(world, 0.5F, 3);
    const BodyId floor = add_floor(world);
    const BodyId upper = add_weight(world, 1.5F, 2);
    for (const bool sleeps : {false, true}) {
        run_for(world, sleeps ? 2 : 0.4);
        EXPECT_EQ(asleep(world, lower), sleeps);
        World loaded = make_world();
        ok(loaded.restore(ok(Snapshot::from_bytes(ok(ok(world.snapshot()).to_bytes())))));
        EXPECT_EQ(ok(loaded.contact_impulse(lower, floor)), ok(world.contact_impulse(lower, floor)));
        EXPECT_TRUE(near(ok(world.contact_impulse(lower, floor)), {0, 5 * g * one_tick, 0}, 0.01F));
        EXPECT_TRUE(near(ok(world.contact_impulse(lower, upper)), {0, -2 * g * one_tick, 0}, 0.01F));
        EXPECT_TRUE(near(ok(world.contact_impulse(upper, lower)), {0, 2 * g * one_tick, 0}, 0.01F));
        EXPECT_EQ(ok(world.contact_impulse(upper, floor)), glm::vec3(0));
    }
    ok(world.destroy_body(upper));
    EXPECT_FALSE(world.contact_impulse(lower, upper));
}

TEST(ContactImpulse, IncludesFrictionAndAllCollisionSteps) {
    for (const int steps : {1, 3}) {
        World world = make_world({.threads = 1, .clock = {.collision_steps = steps}});
        const BodyId floor = add_floor(world);
        const BodyId box = add_weight(world, 0.5F, 10);
        for (int ticks = 0; ticks < 20; ++ticks) {
            ok(world.add_force(box, {12, 0, -18}));
            ok(world.step());
        }
        EXPECT_TRUE(near(ok(world.contact_impulse(box, floor)), glm::vec3(-12, 10 * g, 18) * one_tick, 0.01F)) << steps;
    }
}

} // namespace
} // namespace sinew::test
