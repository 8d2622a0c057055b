#include "scenes.hpp"

#include <sinew/startup.hpp>

#include <random>

// Which scenes take a state, and that a restore which follows what changed misses nothing.

namespace sinew::test {
namespace {

/// A hinged ball in a field, with a cue of each group.
SceneDesc scripted() {
    return {.nodes = {{}, {.local = {.translation = up}}, {.local = {.translation = {3, 1, 0}}}},
            .bodies = {{1, {.shape = Sphere{}}}},
            .joints = {{.type = JointType::Hinge, .a = 1, .b = 0}},
            .clips = {{.tracks = {slide(0, {}, up)}}},
            .ragdolls = {{.parts = {{.node = 2, .body = {.shape = Sphere{}}}}}},
            .forces = {{.force = {.generator = DirectionalField{{0.1F, 0, 0}}}}},
            .cues = {{0.1, PlayDesc{}}, {0.2, GetUpCue{}}, {0.3, ImpulseCue{1, up}}}};
}

Snapshot through_bytes(const Snapshot& snapshot) {
    return ok(Snapshot::from_bytes(ok(snapshot.to_bytes())));
}

TEST(Restoring, NamesWhatWouldGiveAnotherFuture) {
    const Snapshot saved = ok(make_scene(scripted()).world().snapshot());
    const std::pair<std::string_view, void (*)(SceneDesc&)> changes[] = {
        {"other bodies", [](SceneDesc& desc) { desc.bodies[0].body.mass = 3; }},
        {"other bodies", [](SceneDesc& desc) { desc.bodies[0].body.shape = Box{}; }},
        {"other joints", [](SceneDesc& desc) { desc.joints[0].break_force = 5; }},
        {"other forces", [](SceneDesc& desc) { desc.forces[0].force.generator = DirectionalField{up}; }},
        {"other cues for clips", [](SceneDesc& desc) { desc.cues[0].action = PlayDesc{.speed = 2}; }},
        {"other cues for ragdolls", [](SceneDesc& desc) { desc.cues[1].time = 0.25; }},
        {"other cues for bodies", [](SceneDesc& desc) { desc.cues.push_back({1, ForceCue{}}); }}};
    for (const auto& [words, change] : changes) {
        SceneDesc desc = scripted();
        change(desc);
        Scene scene = make_scene(desc);
        const std::uint64_t hash = scene.hash();
        EXPECT_TRUE(fails(scene.world().restore(saved), ErrorCode::InvalidArgument, words));
        EXPECT_TRUE(fails(scene.world().restore(through_bytes(saved)), ErrorCode::InvalidArgument, words));
        EXPECT_EQ(scene.hash(), hash);
    }
}

TEST(Restoring, IgnoresUserDataAndTheOrderInWhichCuesAreListed) {
    SceneDesc desc = scripted();
    desc.bodies[0].body.user_data = 7;
    std::ranges::reverse(desc.cues);
    EXPECT_TRUE(ok(make_scene(desc).world().restore(ok(make_scene(scripted()).world().snapshot()))).exact);
}

TEST(Restoring, GoesOnWithCuesSwitchedOffOrOnAndSaysSo) {
    SceneDesc overruled = scripted();
    ok(prepare_scene(overruled, {.clip = ClipIndex{0}}));
    for (const auto& [from, to] : {std::pair(scripted(), overruled), std::pair(overruled, scripted())}) {
        const Restored restored = ok(make_scene(to).world().restore(ok(make_scene(from).world().snapshot())));
        EXPECT_FALSE(restored.exact);
        EXPECT_TRUE(restored.reason.contains("cues for clips")) << restored.reason;
    }
}

TEST(Restoring, ForgetsTheNodeOfABodyThatIsYetToBeMade) {
    Scene scene = make_scene({.nodes = {{}}});
    const Snapshot before = ok(scene.world().snapshot());
    const BodyId body = ok(scene.world().create_body({.shape = Sphere{}}));
    ok(scene.bind(0, body));
    ok(scene.world().destroy_body(body));
    ok(scene.world().restore(before));
    EXPECT_FALSE(scene.node_of(ok(scene.world().create_body({.shape = Sphere{}}))));
}

TEST(Despawning, FreesTheNodeThatOneOfItsBodiesHasBeenBoundTo) {
    Scene scene = make_scene({.nodes = {{}}});
    const InstanceId ball = ok(scene.spawn(ok(scene.add_asset({.nodes = {{}}, .bodies = {{0, {.shape = Sphere{}}}}}))));
    const BodyId body = scene.body_of(1);
    ok(scene.unbind(body));
    ok(scene.bind(0, body));
    ok(scene.despawn(ball));
    EXPECT_FALSE(scene.body_of(0));
}

TEST(Despawning, OffersTheLowestNodesOfTheAssetFirst) {
    Scene scene = make_scene({.nodes = {{}}});
    const AssetIndex other = ok(scene.add_asset({.nodes = {{}}}));
    const std::array spawned{ok(scene.spawn(other)), ok(scene.spawn(0)), ok(scene.spawn(0)), ok(scene.spawn(0))};
    for (const std::size_t i : {2U, 0U, 1U, 3U}) ok(scene.despawn(spawned[i]));
    for (const NodeIndex node : {2U, 3U, 4U, 5U}) EXPECT_EQ(ok(scene.first_node(ok(scene.spawn(0)))), node);
}

/// Its assets: one that stands still, a falling crate with a lamp and a clip, and the scripted one.
Scene stage() {
    Scene scene =
        make_scene({.nodes = {{}, {.parent = 0}}, .bodies = {{{}, {.shape = Plane{}, .motion = MotionType::Static}}}});
    ok(scene.add_asset(
        {.nodes = {{.local = {.translation = up}}, {.parent = 0, .local = {.translation = up}}, {}},
         .bodies = {{0, {.shape = Box{}}}, {1, {.shape = Sphere{}, .motion = MotionType::Kinematic, .trigger = true}}},
         .clips = {{.tracks = {slide(2, {}, up, 0.1F)}}}}));
    ok(scene.add_asset(scripted()));
    return scene;
}

/// Some are refused, as for a node that has no body, and that must change nothing either.
void make_random_call(Scene& scene, std::mt19937& random) {
    const auto pick = [&](std::size_t count) { return static_cast<std::uint32_t>(random() % count); };
    const auto number = [&] { return static_cast<float>(pick(5)) / 4; };
    const NodeIndex node = pick(scene.nodes().size());
    const InstanceId instance = scene.instance_of(node).value_or(InstanceId{});
    const BodyId body = scene.body_of(node);
    const std::vector<RagdollId> ragdolls = scene.ragdolls(instance).value_or(std::vector<RagdollId>{});
    const RagdollId ragdoll = ragdolls.empty() ? RagdollId{} : ragdolls[0];
    const glm::vec3 point{20 * number(), number(), 20 * number()};
    const Transform place{point, turn(number(), up)};
    const float share = number();
    const std::uint32_t choice = pick(3);
    World& world = scene.world();
    const std::vector<CharacterId> characters = world.characters();
    const CharacterId character = characters.empty() ? CharacterId{} : characters[pick(characters.size())];
    const std::function<void()> calls[] = {
        [&] { (void)scene.spawn(choice, {point}); },
        [&] { (void)scene.spawn(1 + choice % 2, {point}); },
        [&] { (void)(instance == first_instance ? Result<>() : scene.despawn(instance)); },
        [&] { (void)scene.play({.loop = choice == 0, .fade = share}, instance); },
        [&] { (void)scene.stop_clip(0, share, instance); },
        [&] { (void)scene.set_clip_speed(share, 0, instance); },
        [&] { (void)scene.move_node(node, place); },
        [&] { (void)scene.set_local_transform(node, place); },
        [&] { (void)scene.set_placement({point, place.rotation}, instance); },
        [&] { (void)scene.move_placement({point}, instance); },
        [&] { (void)scene.bind(node, ok(world.create_body({.shape = Sphere{}, .position = point}))); },
        [&] { (void)scene.bind(node, ok(world.character_body(ok(world.create_character({.position = point}))))); },
        [&] { (void)(choice == 0 ? world.destroy_body(body) : scene.unbind(body)); },
        [&] { (void)world.set_motion(body, static_cast<MotionType>(choice)); },
        [&] { (void)world.set_pose(body, {point}); },
        [&] { (void)(choice == 0 ? world.destroy_character(character) : world.teleport(character, point)); },
        [&] { (void)world.set_walk_velocity(character, {share, 0, 0}); },
        [&] { (void)scene.set_ragdoll(ragdoll, {.mode = static_cast<RagdollMode>(choice), .blend = share}); },
        [&] { (void)scene.get_up(ragdoll, share); },
        [&] { (void)scene.pair_with_character(ragdoll, character); },
    };
    calls[pick(std::size(calls))]();
}

/// The hash, and what it leaves out because it follows from the rest.
std::vector<double> look_at(const Scene& scene) {
    std::vector<double> seen{static_cast<double>(scene.hash() >> 12)};
    for (NodeIndex node = 0; node < scene.nodes().size(); ++node) {
        const auto [at, turned, scale] = scene.world_transform(node).value_or(Transform{});
        seen.insert(seen.end(),
                    {at.x, at.y, at.z, turned.y, scale.x, static_cast<double>(scene.body_of(node).index())});
    }
    return seen;
}

std::vector<double> play_random_round(Scene& scene, unsigned seed) {
    std::mt19937 random(seed);
    for (int call = 0; call < 4; ++call) {
        run_ticks(scene, static_cast<int>(random() % 3));
        make_random_call(scene, random);
    }
    return look_at(scene);
}

TEST(Restoring, AnySnapshotInAnyOrderGoesOnAsItFirstDid) {
    struct Moment {
        Snapshot snapshot;
        std::vector<double> seen;
        unsigned seed;
        std::vector<double> after;
    };
    for (unsigned seed = 0; seed < 12; ++seed) {
        std::mt19937 random(seed);
        std::array scenes{stage(), stage()};
        std::vector<Moment> moments;
        for (int round = 0; round < 50; ++round) {
            SCOPED_TRACE(testing::Message() << "seed " << seed << ", round " << round);
            Scene& scene = scenes[random() % 6 == 0 ? 1 : 0];
            if (!moments.empty() && random() % 3 == 0) {
                const Moment& moment = moments[random() % moments.size()];
                ok(scene.world().restore(random() % 8 == 0 ? through_bytes(moment.snapshot) : moment.snapshot));
                ASSERT_EQ(look_at(scene), moment.seen);
                ASSERT_EQ(play_random_round(scene, moment.seed), moment.after);
            } else {
                Moment moment{ok(scene.world().snapshot()), look_at(scene), static_cast<unsigned>(random()), {}};
                moment.after = play_random_round(scene, moment.seed);
                moments.push_back(std::move(moment));
            }
        }
    }
}

TEST(Fades, ManyAtOnceEachCoverThoseBefore) {
    // Clip i holds the node at x = i % 3.
    SceneDesc desc{.nodes = {{}}};
    for (const float x : {0.0F, 1.0F, 2.0F}) desc.clips.push_back({.tracks = {slide(0, {x, 0, 0}, {x, 0, 0})}});
    Scene scene = make_scene(desc);
    constexpr ClipIndex count = 50;
    double x = 0;
    for (ClipIndex i = 0; i < count; ++i) {
        ok(scene.play({.clip = i % 3, .fade = 10}));
        ok(scene.step());
        x += (i % 3 - x) * (count - i) * dt / 10;
    }
    EXPECT_NEAR(position(scene, 0).x, x, 1e-5);
}

} // namespace
} // namespace sinew::test
