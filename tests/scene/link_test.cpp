#include "scenes.hpp"

#include <random>

namespace sinew::test {
namespace {

/// Node 0 is a platform that clip 0 raises by 1 m/s and moves by 0.5 m/s, and node 1 a crate on it.
SceneDesc lift(MotionType motion = MotionType::Kinematic) {
    return {.nodes = {{}, {.local = {.translation = {0, 0.6F, 0}}}},
            .bodies = {{0, {.shape = Box{{4, 0.2F, 4}}, .motion = motion}}, {1, {.shape = Box{}}}},
            .clips = {{.tracks = {slide(0, {}, {2, 4, 0}, 4)}}}};
}

TEST(KinematicLink, TheBodyIsAtItsNodeInTheSameTickWithRealVelocity) {
    Scene scene =
        make_scene({.nodes = {{.local = {.scale = {3, 3, 3}}}, {.parent = 0, .local = {.translation = {1, 0, 0}}}},
                    .bodies = {{1, {.shape = Box{}, .motion = MotionType::Kinematic}}},
                    .clips = {{.tracks = {spin(0, no_rotation, turn(2, up))}}}});
    ok(scene.play({}));
    for (int tick = 1; tick < 50; ++tick) {
        ok(scene.step());
        const BodyState body = ok(scene.world().body_state(scene.body_of(1)));
        const glm::quat turned = turn(2 * dt * static_cast<float>(tick), up);
        ASSERT_TRUE(near(body.pose.position, turned * glm::vec3(3, 0, 0), 1e-4F));
        ASSERT_LT(angle_between(body.pose.rotation, turned), 1e-4);
        ASSERT_TRUE(near(body.angular_velocity, {0, 2, 0}, 0.01F));
        ASSERT_NEAR(glm::length(body.linear_velocity), 6, 0.01);
    }
}

TEST(KinematicLink, ALiftCarriesItsCargoEvenlyAtAnyFrameRate) {
    std::set<std::uint64_t> hashes;
    for (const double rate : {24.0, 60.0, 144.0}) {
        Scene scene = make_scene(lift());
        ok(scene.play({}));
        scene.world().set_tick_callback([&](World& world, double) {
            if (world.tick_count() > 30) {
                EXPECT_TRUE(near(velocity(world, scene.body_of(1)), {0.5F, 1, 0}, 0.01F));
            }
        });
        while (scene.world().tick_count() < 115) ok(scene.update(1 / rate));
        while (scene.world().tick_count() < 120) ok(scene.step());
        EXPECT_NEAR(position(scene, 1).y, 2.6, 0.01);
        hashes.insert(scene.hash());
    }
    EXPECT_EQ(hashes.size(), 1U);
}

TEST(KinematicLink, StaticAndDynamicBodiesFollowTheirClipsToo) {
    for (const MotionType motion : {MotionType::Static, MotionType::Dynamic}) {
        Scene scene = make_scene(lift(motion));
        ok(scene.play({}));
        run_ticks(scene, 60);
        EXPECT_TRUE(near(position(scene.world(), scene.body_of(0)), {0.5F, 1, 0}, 1e-4F));
        EXPECT_NEAR(position(scene, 1).y, 1.6, 0.01);
        if (motion == MotionType::Static) continue;
        // It is let go as it rises at 1 m/s.
        ok(scene.stop_clip());
        run_ticks(scene, 60);
        EXPECT_NEAR(position(scene, 0).y, 1 + 1 - g / 2, 0.1);
    }
}

TEST(KinematicLink, ANodeAtRestLetsBodiesSleepAndDirtiesNothing) {
    Scene scene = make_scene(lift());
    ok(scene.play({.loop = false, .time = 3.5}));
    ok(scene.set_local_transform(1, {.translation = {1.75F, 4.1F, 0}}));
    run_ticks(scene, 180);
    EXPECT_NEAR(position(scene, 1).y, 4.6, 0.01);
    EXPECT_EQ(scene.world().statistics().awake_bodies, 0U);
    EXPECT_TRUE(changed(scene).empty());
}

TEST(KinematicLink, TheJumpOfALoopFlingsNothing) {
    Scene scene = make_scene(lift());
    ok(scene.play({.time = 3.9}));
    for (int tick = 0; tick < 12; ++tick) {
        ok(scene.step());
        EXPECT_TRUE(near(velocity(scene.world(), scene.body_of(0)), {0.5F, 1, 0}, 0.01F)) << tick;
    }
    EXPECT_NEAR(position(scene.world(), scene.body_of(0)).y, 0.1, 1e-4);
}

TEST(KinematicLink, AnOutsidePoseIsSpreadOverTheTicksOfAFrame) {
    Scene scene = make_scene(lift());
    std::vector<float> speeds;
    scene.world().set_tick_callback(
        [&](World& world, double) { speeds.push_back(velocity(world, scene.body_of(0)).y); });
    for (const float height : {0.15F, 0.3F}) {
        ok(scene.move_node(0, {.translation = {0, height, 0}}));
        ASSERT_EQ(scene.update(0.05), 3);
        EXPECT_NEAR(position(scene.world(), scene.body_of(0)).y, height, 1e-6);
    }
    for (std::size_t tick = 1; tick < speeds.size(); ++tick) EXPECT_NEAR(speeds[tick], 3, 1e-3);

    scene.world().set_tick_callback([&](World&, double) { ok(scene.move_node(0, {.translation = {0, 0.4F, 0}})); });
    ok(scene.step());
    EXPECT_NEAR(velocity(scene.world(), scene.body_of(0)).y, 6, 1e-3);
}

TEST(DynamicLink, HoldsUnderAMovingScaledOrMirroredParent) {
    for (const glm::vec3 scale : {glm::vec3(1), glm::vec3(0.01F), glm::vec3(-2, 2, 2)}) {
        Scene scene =
            make_scene({.nodes = {{.local = {.scale = scale}},
                                  {.parent = 0, .local = {.scale = {1, 2, 3}}},
                                  {.parent = 1, .local = {.translation = up}}},
                        .bodies = {{1, {.linear_velocity = {1, 0, 0}, .angular_velocity = {0, 0, 1}}}},
                        .clips = {{.tracks = {slide(0, {}, {0, 0, 5}), spin(0, no_rotation, turn(2, {1, 1, 0}))}}}},
                       {});
        ok(scene.play({}));
        for (int tick = 1; tick <= 50; ++tick) {
            ok(scene.step());
            const float time = dt * static_cast<float>(tick);
            ASSERT_TRUE(near(position(scene, 1), {time, 0, 0}, 1e-4F));
            ASSERT_TRUE(
                near(position(scene, 2) - position(scene, 1), turn(time, {0, 0, 1}) * up * (2 * scale.y), 1e-3F));

            const Transform parent = ok(scene.world_transform(0));
            const Transform own = ok(scene.local_transform(1));
            const auto through = [](const Transform& t, glm::vec3 p) {
                return t.translation + t.rotation * (t.scale * p);
            };
            ASSERT_EQ(own.scale, glm::vec3(1, 2, 3));
            ASSERT_TRUE(near(through(parent, through(own, up)), position(scene, 2), 1e-3F));
        }
    }
}

TEST(DynamicLink, ParentsComeFirstWhateverTheOrderOfBodies) {
    Scene scene = make_scene({.nodes = {{.parent = 1, .local = {.translation = up}}, {}},
                              .bodies = {{0, {.linear_velocity = {0, 0, 1}}}, {1, {.linear_velocity = {2, 0, 0}}}}},
                             {});
    run_ticks(scene, 60);
    EXPECT_TRUE(near(ok(scene.local_transform(0)).translation, {-2, 1, 1}, 1e-4F));
}

TEST(Link, ABoundBodySwitchesLiveWithoutAJump) {
    Scene scene = make_scene({.nodes = {{}, {.parent = 0}}, .clips = {{.tracks = {slide(0, {}, {12, 0, 0}, 4)}}}});
    World& world = scene.world();
    const BodyId ball = ok(world.create_body({.shape = Sphere{}, .motion = MotionType::Kinematic, .position = up}));
    ok(scene.bind(1, ball));
    EXPECT_TRUE(fails(scene.bind(0, ball), ErrorCode::InvalidState, "unbind it first"));
    ok(scene.play({}));
    run_ticks(scene, 60);
    EXPECT_TRUE(near(position(world, ball), {3, 1, 0}, 1e-4F));

    ok(world.set_motion(ball, MotionType::Dynamic));
    run_ticks(scene, 60);
    const glm::vec3 fallen = position(scene, 1);
    EXPECT_TRUE(near(fallen, {6, -g / 2, 0}, 0.1F));

    ok(world.set_motion(ball, MotionType::Kinematic));
    EXPECT_TRUE(near(position(scene, 1), fallen, 1e-5F));
    run_ticks(scene, 60);
    EXPECT_TRUE(near(position(world, ball), fallen + glm::vec3(3, 1, 0), 1e-3F));

    ok(scene.unbind(ball));
    run_ticks(scene, 30);
    EXPECT_TRUE(near(position(world, ball), fallen + glm::vec3(3, 1, 0), 1e-3F));
    EXPECT_FALSE(scene.node_of(ball));
}

TEST(Link, ATeleportShowsAtOnceInBothDirections) {
    Scene scene = make_scene(lift());
    ok(scene.world().set_pose(scene.body_of(1), {{7, 7, 7}}));
    EXPECT_EQ(position(scene, 1), glm::vec3(7));
    ok(scene.set_local_transform(0, {.translation = {0, -3, 0}}));
    EXPECT_EQ(position(scene.world(), scene.body_of(0)), glm::vec3(0, -3, 0));

    ok(scene.set_placement({{10, 0, 0}}));
    EXPECT_EQ(position(scene.world(), scene.body_of(0)), glm::vec3(10, -3, 0));
    EXPECT_EQ(position(scene.world(), scene.body_of(1)), glm::vec3(17, 7, 7));
}

TEST(Link, ASpawnThatFailsLeavesNothing) {
    Scene scene = make_scene(lift());
    SceneDesc bad = lift();
    bad.bodies[1].body.mass = -1;
    EXPECT_TRUE(fails(scene.spawn(ok(scene.add_asset(bad))), ErrorCode::InvalidArgument, "node 1: mass"));
    EXPECT_EQ(scene.world().bodies().size(), 2U);
    ok(scene.step());
}

TEST(SceneSnapshots, RefuseAnotherSceneAndChangeNothing) {
    Scene scene = make_scene(lift());
    run_ticks(scene, 5);
    const std::uint64_t hash = scene.hash();
    SceneDesc other = lift();
    other.clips[0].tracks[0].values[3] = 3;
    EXPECT_TRUE(fails(scene.world().restore(ok(make_scene(other).world().snapshot())), ErrorCode::InvalidArgument,
                      "another scene"));
    EXPECT_TRUE(
        fails(scene.world().restore(ok(make_world().snapshot())), ErrorCode::InvalidArgument, "without a scene"));
    EXPECT_EQ(scene.hash(), hash);
}

TEST(SceneSnapshots, TheHashSeesClipsThatMoveNoBody) {
    const SceneDesc desc{.nodes = {{}}, .clips = {{.tracks = {slide(0, {}, up)}}}};
    Scene early = make_scene(desc);
    Scene late = make_scene(desc);
    ok(early.play({}));
    ok(late.play({.time = 0.5}));
    EXPECT_NE(early.hash(), late.hash());
}

void random_call(Scene& scene, std::mt19937& random) {
    const auto pick = [&](std::size_t count) { return static_cast<std::uint32_t>(random() % count); };
    const auto number = [&] { return static_cast<float>(pick(5)) / 4; };
    const NodeIndex node = pick(scene.nodes().size());
    const InstanceId instance = scene.instance_of(node).value_or(first_instance);
    const BodyId body = scene.body_of(node);
    const Transform place{{number(), number(), number()}, turn(number(), up)};
    World& world = scene.world();
    // Some of these are refused, as for a node that has no body, and that must change nothing either.
    const std::function<void()> calls[] = {
        [&] { (void)scene.play({.clip = pick(2), .fade = number(), .layer = pick(2), .weight = number()}, instance); },
        [&] { (void)scene.play({.clip = pick(2), .time = 3.9}, instance); },
        [&] { (void)scene.stop_clip(pick(2), number(), instance); },
        [&] { (void)scene.set_clip_weight(number(), 0, instance); },
        [&] { (void)scene.move_node(node, place); },
        [&] { (void)scene.set_local_transform(node, place); },
        [&] { (void)scene.set_placement({place.translation * 9.0F}, instance); },
        [&] { (void)scene.spawn(0, {{0, 0, 20 * number()}}); },
        [&] { (void)(instance == first_instance ? Result<>() : scene.despawn(instance)); },
        [&] { (void)world.set_motion(body, static_cast<MotionType>(pick(3))); },
        [&] { (void)world.set_pose(body, {place.translation}); },
        [&] { (void)world.set_linear_velocity(body, place.translation); },
        [&] { (void)(pick(2) == 0 ? world.destroy_body(body) : scene.unbind(body)); },
        [&] { (void)scene.bind(node, ok(world.create_body({.shape = Sphere{}, .trigger = pick(3) == 0}))); },
    };
    calls[pick(std::size(calls))]();
}

TEST(SceneSnapshots, ContinueRandomCallsWithTheSameBits) {
    SceneDesc desc = lift();
    desc.nodes.insert(desc.nodes.end(), {{.parent = 1, .local = {.translation = up}}, {.parent = 0}, {.parent = 2}});
    desc.bodies.push_back({2, {.shape = Sphere{}, .motion = MotionType::Kinematic, .trigger = true}});
    desc.clips.push_back({.tracks = {spin(1, no_rotation, turn(1, up)), slide(3, {}, up)}});
    const auto play_on = [](Scene& scene, unsigned seed) {
        std::mt19937 random(seed);
        std::vector<float> trace;
        for (int round = 0; round < 25; ++round) {
            random_call(scene, random);
            run_ticks(scene, static_cast<int>(random() % 3));
            trace.push_back(static_cast<float>(scene.hash() & 0xFFFFFF));
            for (NodeIndex node = 0; node < scene.nodes().size(); ++node) {
                trace.push_back(scene.world_transform(node).value_or(Transform{}).translation.x);
            }
        }
        return trace;
    };
    for (unsigned seed = 0; seed < 40; ++seed) {
        Scene scene = make_scene(desc);
        ok(scene.world().start_recording());
        play_on(scene, seed);
        const Snapshot snapshot = ok(scene.world().snapshot());
        const std::vector<float> straight = play_on(scene, seed + 1000);
        ok(scene.world().restore(snapshot));
        ASSERT_EQ(play_on(scene, seed + 1000), straight) << seed;
        Scene other = make_scene(desc);
        ok(other.world().restore(ok(Snapshot::from_bytes(ok(snapshot.to_bytes())))));
        ASSERT_EQ(play_on(other, seed + 1000), straight) << seed;
        ASSERT_FALSE(ok(replay(ok(scene.world().stop_recording()), on_tested_backend({.threads = 1}))).divergence)
            << seed;
    }
}

} // namespace
} // namespace sinew::test
