#include "../ragdolls/actor.hpp"

#include <sinew/debug_draw.hpp>

#include <random>

namespace sinew::test {
namespace {

/// A platform on a looping clip, a falling crate with a blade that a clip swings, a fan, and a kick at 0.5 s.
SceneDesc make_machine() {
    SceneDesc desc;
    desc.nodes = {{.name = "platform"},
                  {.name = "crate", .local = {.translation = {5, 3, 0}}},
                  {.name = "blade", .parent = 1, .local = {.translation = {0, 2, 0}}}};
    desc.bodies = {{0, {.shape = Box{}, .motion = MotionType::Kinematic}},
                   {1, {.shape = Box{}, .mass = 1}},
                   {2, {.shape = Box{}, .motion = MotionType::Kinematic}}};
    desc.clips = {{.tracks = {slide(0, {0, 0, 0}, {1, 0, 0}), slide(2, {0, 2, 0}, {0, 2, 1})}}};
    desc.forces = {{.force = {.generator = ConstantForce{.torque = {0, 0.1F, 0}}}}};
    desc.cues = {{0.5, ImpulseCue{1, {2, 0, 0}}}};
    return desc;
}

Snapshot through_bytes(const Snapshot& snapshot) {
    return ok(Snapshot::from_bytes(ok(snapshot.to_bytes())));
}

TEST(DisabledInstances, PauseAndGoOnWhereTheyWere) {
    Scene scene = make_scene(make_machine());
    World& world = scene.world();
    ok(scene.play({}));
    run_ticks(scene, 15);
    ok(world.set_enabled(scene.body_of(2), false));
    ok(scene.set_instance_enabled(first_instance, false));
    const glm::vec3 crate = position(scene, 1);
    run_ticks(scene, 60);
    ok(world.restore(through_bytes(ok(world.snapshot()))));
    EXPECT_FALSE(ok(scene.is_instance_enabled(first_instance)));
    EXPECT_NEAR(position(scene, 0).x, 0.25, 1e-5);
    EXPECT_EQ(position(scene, 1), crate);
    EXPECT_TRUE(ok(world.overlap_shape(Sphere{50}, {})).empty());
    EXPECT_FALSE(ok(world.force_desc(world.forces().at(0))).enabled);

    ok(scene.set_placement({{0, 0, 10}}));
    ok(scene.set_instance_enabled(first_instance, true));
    run_ticks(scene, 10);
    EXPECT_EQ(velocity(world, scene.body_of(1)).x, 0);
    run_ticks(scene, 20);
    EXPECT_TRUE(near(position(world, scene.body_of(0)), {0.75F, 0, 10}, 1e-4F));
    EXPECT_TRUE(near(velocity(world, scene.body_of(1)), {2, -0.75F * g, 0}, 1e-3F));
    EXPECT_TRUE(ok(world.force_desc(world.forces().at(0))).enabled);
    // It was off before the instance was.
    EXPECT_FALSE(ok(world.body_desc(scene.body_of(2))).enabled);
    EXPECT_TRUE(near(position(world, scene.body_of(2)), position(scene, 2), 1e-4F));
}

TEST(DisabledInstances, HoldARagdollAndItsCharacter) {
    Actor actor("");
    const CharacterId hero = ok(actor.world().create_character());
    ok(actor.scene.pair_with_character(actor.ragdoll, hero));
    actor.set(limp);
    actor.run(10);
    ok(actor.scene.set_instance_enabled(first_instance, false));
    const std::vector<glm::vec3> held = actor.pose();
    actor.run(30);
    EXPECT_EQ(largest_gap(actor.pose(), held), 0);
    EXPECT_FALSE(ok(actor.world().character_desc(hero)).enabled);
    ok(actor.scene.set_instance_enabled(first_instance, true));
    actor.run(120);
    EXPECT_LT(actor.state().hips.position.y, 0.5);
    ok(actor.scene.set_instance_enabled(first_instance, false));
    ok(actor.scene.despawn(first_instance));
    EXPECT_TRUE(ok(actor.world().character_desc(hero)).enabled);
}

TEST(DisabledBodies, AreDrawnFaintly) {
    World world = make_world();
    const BodyId box = ok(world.create_body({.shape = Box{}, .linear_velocity = {1, 0, 0}}));
    DebugLists enabled;
    DebugLists disabled;
    ok(debug_draw(world, {.colliders = true, .velocities = true}, enabled));
    ok(world.set_enabled(box, false));
    ok(debug_draw(world, {.colliders = true, .velocities = true}, disabled));
    EXPECT_EQ(disabled.lines.size(), 24U);
    EXPECT_LT(disabled.lines.at(0).color[3], enabled.lines.at(0).color[3]);
}

TEST(SceneOrigin, TakesNodesAndTheirInterpolationAlong) {
    constexpr glm::vec3 offset{16, -8, 32};
    Scene still = make_scene(make_machine());
    Scene shifted = make_scene(make_machine());
    for (Scene* scene : {&still, &shifted}) {
        ok(scene->play({}));
        ok(scene->update(3.5 / 60));
        ok(scene->move_placement({{0, 1, 0}}));
    }
    ok(shifted.shift_origin(offset));
    EXPECT_EQ(changed(shifted), (std::vector<NodeIndex>{0, 1, 2}));
    EXPECT_EQ(ok(shifted.placement()).position, -offset);
    for (int frame = 0; frame < 20; ++frame) {
        for (NodeIndex node = 0; node < 3; ++node) {
            EXPECT_TRUE(near(ok(shifted.interpolated_transform(node)).translation + offset,
                             ok(still.interpolated_transform(node)).translation, 1e-3F));
        }
        for (Scene* scene : {&still, &shifted}) ok(scene->update(1.0 / 60));
    }
}

TEST(SceneOrigin, LeavesALyingRagdollAsleepAndAWalkingOneInStep) {
    constexpr glm::vec3 offset{16, 0, 32};
    Actor lying("");
    lying.topple({1, 0, 0});
    for (int tick = 0; tick < 900 && !lying.state().asleep; ++tick) lying.run(1);
    ASSERT_TRUE(lying.state().asleep);
    const glm::vec3 hips = lying.state().hips.position;
    ok(lying.scene.shift_origin(offset));
    lying.run(1);
    EXPECT_TRUE(lying.state().asleep);
    EXPECT_TRUE(lying.world().events().empty());
    EXPECT_TRUE(near(lying.state().hips.position, hips - offset, 1e-4F));

    Actor walking("");
    const CharacterId hero = ok(walking.world().create_character());
    ok(walking.scene.pair_with_character(walking.ragdoll, hero));
    ok(walking.world().set_walk_velocity(hero, {1, 0, 0}));
    walking.run(10);
    ok(walking.scene.shift_origin(offset));
    walking.run(1);
    EXPECT_TRUE(near(velocity(walking.world(), walking.scene.body_of(walking.bones[0])), {1, 0, 0}, 0.01F));
}

TEST(SceneTargets, AreTimedToo) {
    for (const int fps : {24, 59, 61, 144}) {
        Scene scene =
            ok(Scene::create(make_machine(), on_tested_backend({.threads = 1, .clock = {.timed_targets = true}})));
        for (int frame = 1; frame <= fps + 5; ++frame) {
            ok(scene.move_node(0, {.translation = {0, static_cast<float>(frame) / static_cast<float>(fps), 0}}));
            if (ok(scene.update(1.0 / fps)) == 0) continue;
            ASSERT_NEAR(velocity(scene.world(), scene.body_of(0)).y, 1, 1e-3) << fps << " " << frame;
        }
    }
}

/// What a game does in its tick callback, by the tick alone.
void play_tick(Scene& scene, InstanceId machine, std::uint64_t seed) {
    World& world = scene.world();
    std::mt19937_64 random(seed * 1000 + world.tick_count());
    const RagdollId ragdoll = ok(scene.ragdolls()).at(0);
    switch (random() % 24) {
    case 0:
        return ok(scene.set_ragdoll(ragdoll, random() % 2 == 0 ? limp : powered));
    case 1:
        return ok(scene.get_up(ragdoll));
    case 2:
        return ok(scene.shift_origin({0.5F, 0.25F, -1}));
    case 3:
        return ok(scene.set_instance_enabled(random() % 2 == 0 ? machine : first_instance, false));
    case 4:
    case 5:
    case 6:
        ok(scene.set_instance_enabled(machine, true));
        return ok(scene.set_instance_enabled(first_instance, true));
    case 7:
        return ok(scene.move_placement({ok(scene.placement(machine)).position + glm::vec3(0, 0.01F, 0)}, machine));
    default:
        return;
    }
}

TEST(SceneSnapshots, FromTheTickCallbackGoOnWithTheSameBits) {
    constexpr std::uint64_t ticks = 70;
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
        Actor actor("");
        Scene& scene = actor.scene;
        ok(scene.play({}));
        const InstanceId machine = ok(scene.spawn(ok(scene.add_asset(make_machine())), {{3, 1, 0}}));
        ok(scene.play({.speed = 4}, machine));
        std::vector<Snapshot> saved(ticks);
        scene.world().set_tick_callback([&](World& world, double) {
            if (saved[world.tick_count()].empty()) saved[world.tick_count()] = ok(world.snapshot());
            play_tick(scene, machine, seed);
        });
        std::vector<std::pair<std::uint64_t, glm::mat4>> expected;
        const NodeIndex blade = ok(scene.find_node("blade", machine));
        const auto advance = [&] {
            ok(scene.update(1.0 / 60));
            return std::pair(scene.hash(), ok(scene.interpolated_matrix(blade)));
        };
        while (expected.size() < ticks) expected.push_back(advance());

        for (std::uint64_t tick = 0; tick + 3 <= ticks; ++tick) {
            ok(scene.world().restore(tick % 4 == 0 ? through_bytes(saved[tick]) : saved[tick]));
            // Before the tick has gone on, a second snapshot must say the same.
            if (tick % 3 == 0) ok(scene.world().restore(ok(scene.world().snapshot())));
            for (std::uint64_t next = tick; next < tick + 3; ++next)
                ASSERT_TRUE(advance() == expected[next]) << "seed " << seed << ", from " << tick << " at " << next;
        }
    }
}

TEST(SceneSnapshots, FromTheListenerGoOnWithTheSameBits) {
    Scene scene = make_scene(make_machine());
    add_floor(scene.world());
    ok(scene.play({}));
    Snapshot saved;
    scene.world().set_event_listener([&](World& world, const Event&) {
        if (saved.empty()) saved = ok(world.snapshot());
    });
    run_ticks(scene, 90);
    const std::uint64_t hash = scene.hash();
    ok(scene.world().restore(saved));
    run_ticks(scene, 90 - static_cast<int>(saved.tick()));
    EXPECT_EQ(scene.hash(), hash);
}

} // namespace
} // namespace sinew::test
