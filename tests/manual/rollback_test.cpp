#include "manual.hpp"

namespace sinew::test {
namespace {

TEST(Manual, Rollback) {
    World world = strict_world();
    const BodyId crate = ok(world.create_body({.shape = Box{}}));
    // BEGIN docs/rollback.md
    const Snapshot before = world.snapshot().value();
    world.destroy_body(crate);
    world.step();
    world.restore(before); // The crate is back, under its old handle.
    // END
    EXPECT_TRUE(world.contains(crate));

    const auto apply_inputs = [&](std::uint64_t) { world.add_impulse(crate, {1000, 0, 0}); };
    // BEGIN docs/rollback.md
    SnapshotRing ring(16);
    const auto advance = [&] {
        ring.save(world);
        apply_inputs(world.tick_count());
        world.step();
    };
    // END
    for (int tick = 0; tick < 10; ++tick) advance();
    const std::uint64_t hash = world.hash();
    const std::uint64_t late_tick = 4;
    // BEGIN docs/rollback.md
    const std::uint64_t now = world.tick_count();
    ring.restore(world, late_tick);
    while (world.tick_count() < now) advance();
    // END
    EXPECT_EQ(world.hash(), hash);

    // BEGIN docs/rollback.md
    world.start_recording();
    for (int tick = 0; tick < 60; ++tick) advance();
    world.stop_recording().value().save("bug.recording");
    // END
    EXPECT_FALSE(ok(replay(ok(Recording::load("bug.recording")))).divergence);
}

TEST(Manual, SavedGames) {
    World world = strict_world();
    ok(world.create_body({.shape = Box{}}));
    const std::uint64_t hash = world.hash();
    // BEGIN docs/saved-games.md
    world.snapshot().value().save("slot1.state").value();

    // In a later run:
    World loaded = World::create().value();
    loaded.restore(Snapshot::load("slot1.state").value()).value();
    // END
    EXPECT_EQ(loaded.hash(), hash);
}

TEST(Manual, GameIds) {
    // BEGIN docs/netcode.md
    World world = World::create({.max_game_id = 4096}).value();
    world.create_body({.shape = Box{}, .position = {0, 2, 0}, .game_id = 17});

    const BodyId crate = world.find_body(17); // The null handle if there is none.
    const std::uint32_t id = world.game_id(crate).value();
    // END
    EXPECT_EQ(id, 17);

    Scene scene = strict_scene({}, {.threads = 1, .max_game_id = 4096});
    const AssetIndex knight = ok(scene.add_asset(knight_desc()));
    const std::uint32_t player = 2;
    const Pose placement{{3, 0, 0}};
    // BEGIN docs/netcode.md
    const std::uint32_t stride = scene.game_id_count(knight).value();
    scene.spawn_with_game_id(knight, 100 + player * stride, placement);
    const InstanceId found = scene.find_instance(100 + player * stride);
    // END
    EXPECT_TRUE(ok(scene.placement(found)) == placement);
}

TEST(Manual, Corrections) {
    World server = strict_world();
    World client = strict_world();
    const std::vector bodies{ok(server.create_body({.position = {1, 0, 0}}))};
    const std::vector same_bodies{ok(client.create_body({}))};
    // BEGIN docs/netcode.md
    std::vector<BodyState> states(bodies.size());
    server.body_states(bodies, states);
    // Send them, with the bodies' game ids. Then:
    client.set_body_states(same_bodies, states, 0.1F); // Drawn smoothly over 0.1 s.
    // END
    EXPECT_EQ(position(client, same_bodies[0]).x, 1);
    EXPECT_NEAR(ok(client.interpolated_pose(same_bodies[0])).position.x, 0, 1e-6);
}

TEST(Manual, SmoothingAndDesyncs) {
    World world = strict_world();
    const std::vector bodies{ok(world.create_body({}))};
    const std::vector states{BodyState{.pose = {{1, 0, 0}}}};
    SnapshotRing ring(16);
    const auto advance = [&] {
        ring.save(world);
        world.step();
    };
    const std::uint64_t server_tick = 2;
    const std::uint64_t now = 5;
    while (world.tick_count() < now) advance();
    const Snapshot ours = ok(world.snapshot());
    // BEGIN docs/netcode.md
    std::vector<Pose> shown(bodies.size());
    for (std::size_t i = 0; i < bodies.size(); ++i)
        shown[i] = world.interpolated_pose(bodies[i]).value();
    ring.restore(world, server_tick);
    world.set_body_states(bodies, states);
    while (world.tick_count() < now) advance();
    world.smooth_from(bodies, shown, 0.1F); // For a character, give its body.
    // END
    EXPECT_TRUE(near(ok(world.interpolated_pose(bodies[0])).position, shown[0].position, 1e-6F));

    const Snapshot theirs = ok(world.snapshot());
    std::string logged;
    const auto log = [&](const std::string& message) { logged = message; };
    // BEGIN docs/netcode.md
    if (const auto found = first_difference(ours, theirs).value()) log(found->message);
    // END
    EXPECT_TRUE(logged.contains("pose.position.x"));
}

TEST(Manual, Streaming) {
    Scene scene = strict_scene({}, {.threads = 1, .max_game_id = 16});
    const std::string packed = ok(pack_glb("examples/stack.gltf")).bytes;
    const auto bytes = std::as_bytes(std::span(packed));
    const auto read_from_archive = [](std::string_view) { return std::vector<std::byte>(); };
    // BEGIN docs/streaming.md
    // On a loading thread:
    const LoadedGltf file = load_gltf_from_bytes(bytes, read_from_archive).value();
    const PreparedAsset chunk = prepare_asset(file.scene).value();

    // On the game's thread:
    const AssetIndex asset = scene.add_asset(chunk).value();
    const InstanceId instance = scene.spawn(asset).value();

    // When the player has left:
    scene.despawn(instance);
    scene.remove_asset(asset);
    // END
    EXPECT_FALSE(scene.has_asset(asset));

    const TriangleMesh mesh = square_mesh();
    // BEGIN docs/streaming.md
    const std::vector<std::byte> cooked = Shape(mesh).to_bytes().value(); // In your asset pipeline.
    const Shape ground = Shape::from_bytes(cooked).value();               // On a loading thread.
    // END
    World& world = scene.world();
    SnapshotRing ring(1);
    ok(ring.save(world));
    const std::uint64_t late_tick = 0;
    // BEGIN docs/streaming.md
    const BodyDesc desc{.shape = ground, .motion = MotionType::Static, .game_id = 7};
    const BodyId meadow = world.create_level_body("meadow", desc).value();
    ring.restore(world, late_tick); // The meadow is still there, under the same handle.
    world.destroy_body(meadow);     // And no restore brings it back.
    // END
    ok(ring.restore(world, late_tick));
    EXPECT_FALSE(world.contains(meadow));
}

} // namespace
} // namespace sinew::test
