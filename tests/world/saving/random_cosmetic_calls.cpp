#include "random_calls.hpp"
#include "rollback_support.hpp"

namespace sinew::test {
namespace {

void add_random_debris(World& world, Dice& dice) {
    (void)world.create_cosmetic_body({.shape = dice.shape(),
                                      .position = dice.place(),
                                      .linear_velocity = dice.vector(3),
                                      .material = dice.material()});
}

void change_debris(World& world, Dice& shared) {
    // A rollback leaves other debris than the first run had, which must not change what the next calls draw.
    Dice dice(shared.bits());
    const std::vector<CosmeticBodyId> all = world.cosmetic_bodies();
    switch (all.size() > 6 ? 0 : dice.below(4)) {
    case 0:
        return (void)world.destroy_cosmetic_body(dice.pick(all));
    case 1:
        return (void)world.add_cosmetic_impulse(dice.pick(all), dice.vector(500), dice.place());
    default:
        add_random_debris(world, dice);
    }
}

const bool has_cosmetic = add_random_calls({.name = "cosmetic", .weight = 4, .change = change_debris});

TEST(RandomCosmeticBodies, LeaveEveryBitOfTheWorldAsItIs) {
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
        World bare = make_world();
        World littered = make_world({.threads = 2, .error_sink = [](const Error& error) {
                                         EXPECT_NE(error.operation, "cosmetic bodies") << error.message;
                                     }});
        // So that the two give out the same handles.
        ok(littered.restore(ok(bare.snapshot())));
        for (World* world : {&bare, &littered}) {
            define_functions(*world);
            populate(*world, seed);
        }
        Dice dice(seed);
        for (std::uint64_t tick = 0; tick < 80; ++tick) {
            for (World* world : {&bare, &littered}) make_random_calls(*world, seed * 4096 + tick);
            for (const CosmeticBodyId body : bare.cosmetic_bodies()) ok(bare.destroy_cosmetic_body(body));
            if (littered.cosmetic_bodies().size() < 8) add_random_debris(littered, dice);
            ok(bare.step());
            ok(littered.step());
            ASSERT_EQ(outcome(littered), outcome(bare));
            ASSERT_EQ(ask_random_queries(littered, tick), ask_random_queries(bare, tick));
        }
        EXPECT_FALSE(littered.cosmetic_bodies().empty());
        EXPECT_EQ(littered.bodies(), bare.bodies());
        EXPECT_TRUE(ok(ok(littered.snapshot()).to_bytes()) == ok(ok(bare.snapshot()).to_bytes()));
    }
}

} // namespace
} // namespace sinew::test
