#include "character_support.hpp"

#include <functional>
#include <tuple>

namespace sinew::test {
namespace {

/// Characters in rows, some far apart and some not, among crates, a ramp, a mesh and a trigger.
World make_town(int threads) {
    World world = make_world({.threads = threads});
    add_floor(world);
    ok(world.create_body({.shape = grid_mesh(4, 6), .motion = fixed, .position = {12, 0.1F, 3}}));
    ok(world.create_body(
        {.shape = Box{{4, 0.2F, 3}}, .motion = fixed, .position = {3, 0, 9}, .rotation = turn(0.3F, {0, 0, 1})}));
    ok(world.create_body({.shape = Box{{4, 2, 4}}, .motion = fixed, .position = {6, 1, 3}, .trigger = true}));
    for (int row = 0; row < 6; ++row) {
        const float spacing = 0.65F + 0.45F * static_cast<float>(row);
        const float z = 2.0F * static_cast<float>(row);
        for (int i = 0; i < 8; ++i)
            ok(world.create_character({.position = {spacing * static_cast<float>(i), 0.2F, z}}));
        ok(world.create_body({.shape = Box{glm::vec3(0.5F)}, .position = {z, 0.25F, z + 1}, .mass = 20}));
    }
    return world;
}

/// Mostly leaves them standing, and now and then does something that they must notice.
void meddle(World& world, Dice& dice, int now) {
    const std::vector<CharacterId> all = world.characters();
    if (now % 100 == 0 || now % 100 == 25) {
        for (const CharacterId who : all)
            ok(world.set_walk_velocity(who, now % 100 == 0 ? heading(dice.between(0, 7)) * 3.0F : glm::vec3(0)));
    }
    const CharacterId who = all[dice.below(all.size())];
    const glm::vec3 near =
        ok(world.character_state(who)).position + heading(dice.between(0, 7)) * dice.between(0.3F, 1.5F);
    const BodyId body = world.bodies()[1 + dice.below(world.bodies().size() - 1)];
    switch (dice.below(40)) {
    case 0:
        return (void)world.create_body({.shape = Box{glm::vec3(0.4F)}, .motion = fixed, .position = near});
    case 1:
        return (void)world.create_body({.shape = Sphere{0.2F},
                                        .position = near + glm::vec3(0, 1, 0),
                                        .linear_velocity = heading(dice.between(0, 7)) * 8.0F,
                                        .mass = 200});
    case 2:
    case 3:
    case 4:
        return (void)world.destroy_body(body);
    case 5:
    case 6:
        return (void)world.set_pose(body, {near});
    case 7:
        return (void)world.teleport(all[dice.below(all.size())], near);
    case 8:
        return (void)world.add_character_impulse(who, heading(dice.between(0, 7)) * 300.0F);
    case 9:
        return (void)world.set_crouching(who, true);
    case 10:
        return (void)world.set_facing(who, 1);
    case 11:
        return (void)world.destroy_character(who);
    case 12:
        return (void)world.set_enabled(body, dice.below(2) == 0);
    default:
        return;
    }
}

TEST(Crowds, ThreadsAndIdlenessChangeNoBit) {
    for (const std::uint32_t seed : {1U, 2U}) {
        World quick = make_town(3);
        World plain = make_town(1);
        Dice quick_dice(seed);
        Dice plain_dice(seed);
        const auto told = [](const World& world) {
            std::vector<std::tuple<EventType, std::uint32_t, std::uint32_t, float>> events;
            for (const Event& e : world.events())
                events.emplace_back(e.type, e.a.index(), e.b.index(), e.contact.impulse);
            return events;
        };
        for (int now = 0; now < 300; ++now) {
            meddle(quick, quick_dice, now);
            meddle(plain, plain_dice, now);
            // After a restore, nothing is known of earlier moves.
            ok(plain.restore(ok(plain.snapshot())));
            ok(quick.step());
            ok(plain.step());
            ASSERT_EQ(quick.hash(), plain.hash()) << "seed " << seed << ", tick " << now;
            ASSERT_EQ(told(quick), told(plain)) << "seed " << seed << ", tick " << now;
        }
    }
}

/// It has stood on a slab for long enough to be passed over.
struct Idler : Walker {
    Idler() { run(2); }
    BodyId slab = add_block(world, {-2, -1, -2}, {2, 0, 2});
};

TEST(Crowds, AnIdleOneFallsWhenItsGroundFailsIt) {
    const std::vector<std::function<Result<>(Idler&)>> changes{
        [](Idler& h) { return h.world.destroy_body(h.slab); },
        [](Idler& h) { return h.world.set_enabled(h.slab, false); },
        [](Idler& h) { return h.world.set_pose(h.slab, {{50, 0, 0}}); },
        [](Idler& h) { return h.world.set_pair_ignored(h.slab, h.body, true); },
        [](Idler& h) { return h.world.set_layers_collide(Layer::Static, Layer::Character, false); },
        [](Idler& h) { return h.world.set_shape(h.slab, moved(Box{}, {9, 0, 0})); }};
    for (std::size_t i = 0; i < changes.size(); ++i) {
        Idler hero;
        ok(changes[i](hero));
        hero.run(1);
        EXPECT_NEAR(hero.feet().y, -g / 2, 0.005F) << i;
        EXPECT_EQ(hero.events_with(hero.slab, EventType::ContactBegin).size(), 1U) << i;
        EXPECT_EQ(hero.events_with(hero.slab, EventType::ContactEnd).size(), 1U) << i;
    }
}

TEST(Crowds, AnIdleOneRidesAGroundThatStartsAndYieldsToWhatComes) {
    Idler rider;
    ok(rider.world.set_motion(rider.slab, kinematic));
    rider.run(2);
    ok(rider.world.set_linear_velocity(rider.slab, {1, 0, 0}));
    rider.run(1);
    EXPECT_NEAR(rider.feet().x, 1, 0.002F);

    Idler shoved;
    const BodyId ram = add_block(shoved.world, {-11, 0.1F, -1}, {-10, 2, 1}, kinematic);
    ok(shoved.world.set_linear_velocity(ram, {10, 0, 0}));
    shoved.run(1);
    EXPECT_NEAR(shoved.feet().x, 0.3F, 0.005F);
}

TEST(Crowds, AnIdleOneKeepsItsContactAndReportsItWhenAsked) {
    Idler hero;
    EXPECT_EQ(ok(hero.world.touching(hero.body)), std::vector{hero.slab});
    ok(hero.world.set_persist_events(hero.slab, true));
    hero.run(1);
    EXPECT_EQ(hero.events_with(hero.slab, EventType::ContactPersist).size(), 60U);
    EXPECT_TRUE(hero.events_with(hero.slab, EventType::ContactEnd).empty());
}

} // namespace
} // namespace sinew::test
