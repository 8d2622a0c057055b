#include "animation_support.hpp"

// Random calls to all that poses a figure, with restores in between.

namespace sinew::test {
namespace {

/// The person, with a ragdoll, a spring arm, morphs, events, and a collider on a body that a clip moves and scales.
SceneDesc with_everything() {
    SceneDesc desc = person();
    desc.ragdolls = ok(fit_ragdolls(desc));
    desc.spring_chains = {{.bones = {{.node = bone("RightFingers"), .gravity = -up}, {.node = bone("RightFingerTips")}},
                           .colliders = {{bone("RightHand"), 0.05F}},
                           .layers = LayerMask::all()}};
    desc.morphs = {{0, {0, 1}}};
    const auto cart = static_cast<NodeIndex>(desc.nodes.size());
    desc.nodes.push_back({.local = {2.0F * right}});
    desc.nodes.push_back({.parent = cart});
    desc.bodies = {{cart, {.shape = Box{}, .motion = MotionType::Kinematic}}};
    desc.colliders = {{cart + 1, {.shape = Box{}}, cart}};
    desc.clips[1].tracks.push_back(slide(cart + 1, {}, up));
    desc.clips[2].tracks.push_back(grow(cart + 1, 0, 2, 0.5F));
    desc.clips[1].value_tracks = {{.times = {0, 1}, .values = {0, 1}}};
    desc.clips[2].value_tracks = {
        {.node = cart, .property = ValueProperty::Kinematic, .times = {0, 0.5F}, .values = {1, 0}}};
    for (ClipDesc& clip : desc.clips) clip.events = {{"step", 0.02F}, {"stop", 0.5F}};
    return desc;
}

Scene stairs_and_figures(const SceneDesc& desc, int threads) {
    Scene scene = ok(Scene::create(desc, on_tested_backend({.threads = threads})));
    add_floor(scene.world());
    add_block(scene, {0.5F, 0, 0}, {1, 0.3F, 9});
    ok(scene.spawn(0, {4.0F * right}));
    return scene;
}

/// Some are refused, and that must change nothing either.
void make_posing_call(Scene& scene, std::mt19937& random) {
    const auto pick = [&](std::size_t count) { return static_cast<std::uint32_t>(random() % count); };
    const auto number = [&] { return static_cast<float>(pick(5)) / 4; };
    const NodeIndex node = pick(scene.nodes().size());
    const NodeIndex other = pick(scene.nodes().size());
    const InstanceId instance = scene.instance_of(node).value_or(first_instance);
    const NodeIndex first = ok(scene.first_node(instance));
    const std::vector<IkId> iks = ok(scene.iks(instance));
    const IkId ik = iks.empty() ? IkId{} : iks[pick(iks.size())];
    const RagdollId ragdoll = ok(scene.ragdolls(instance))[0];
    const glm::vec3 point{number(), number(), number()};
    const float share = number();
    const std::uint32_t choice = pick(4);
    const PlayDesc play{.clip = pick(4),
                        .loop = pick(4) != 0,
                        .speed = 8 * number() - 2,
                        .fade = number() / 4,
                        .layer = pick(2),
                        .weight = 1 - number() / 2,
                        .inertialize = pick(2) == 0,
                        .additive = pick(5) == 0};
    PlayDesc space = play;
    space.blend_space = {{0, 0, 0}, {1, 1, 0}, {2, 0, 1}, {3, 1, 1}};
    const std::function<void()> calls[] = {
        [&] { (void)scene.play(play, instance); },
        [&] { (void)scene.play(play, instance); },
        [&] { (void)scene.play(space, instance); },
        [&] { (void)scene.set_blend(point.x, point.y, share / 4, play.layer, instance); },
        [&] { (void)scene.stop_clip(play.layer, play.fade, instance); },
        [&] { (void)scene.set_sampling_interval(1 + choice, instance); },
        [&] {
            (void)scene.create_ik(
                {.node = node, .type = static_cast<IkType>(choice), .root = first + bone("Spine"), .target = point});
        },
        [&] { (void)scene.create_ik({.node = first + bone("LeftHand"), .target_node = other}); },
        [&] {
            (void)(choice == 0   ? scene.destroy_ik(ik)
                   : choice == 1 ? scene.set_ik_weight(ik, share)
                                 : scene.set_ik_target(ik, point));
        },
        [&] {
            (void)scene.set_foot_planting(
                {.feet = {{first + bone("LeftFoot")}, {first + bone("RightFoot")}}, .weight = share}, instance);
        },
        [&] { (void)scene.set_root_motion({static_cast<RootMotionMode>(choice % 3)}, instance); },
        [&] {
            const CharacterId character =
                ok(scene.world().create_character({.position = ok(scene.placement(instance)).position}));
            (void)scene.set_root_motion({.mode = RootMotionMode::Drive, .character = character}, instance);
        },
        [&] { (void)scene.take_root_motion(instance); },
        [&] { (void)scene.set_spring_weight(share, instance); },
        [&] { (void)scene.set_morph_weights(first, std::array{share, share}); },
        [&] { (void)scene.set_local_transform(node, {point, turn(share, up), glm::vec3(0.5F + share)}); },
        [&] { (void)scene.set_placement({3.0F * point}, instance); },
        [&] { (void)scene.set_instance_enabled(instance, choice != 0); },
        [&] { (void)scene.set_ragdoll(ragdoll, {.mode = static_cast<RagdollMode>(choice), .blend = share}); },
        [&] { (void)scene.get_up(ragdoll, share); },
        [&] {
            (void)(instance == first_instance ? scene.spawn(0, {-4.0F * point}).has_value()
                                              : scene.despawn(instance).has_value());
        },
        [&] { (void)scene.shift_origin(point); },
        [&] {
            scene.set_pose_hook([&](double) { (void)scene.set_local_transform(node, {point}); });
            (void)scene.step();
            scene.set_pose_hook({});
        },
    };
    calls[pick(std::size(calls))]();
}

/// The hash, and what it leaves out because it follows from the rest.
std::vector<double> pose_of_all(const Scene& scene) {
    std::vector<double> seen{static_cast<double>(scene.hash() >> 12)};
    for (NodeIndex node = 0; node < scene.nodes().size(); ++node) {
        const auto [at, turned, scale] = scene.world_transform(node).value_or(Transform{});
        seen.insert(seen.end(), {at.x, at.y, at.z, turned.y, scale.x});
        if (const auto weights = scene.morph_weights(node)) seen.insert(seen.end(), weights->begin(), weights->end());
    }
    return seen;
}

std::vector<double> play_posing_round(Scene& scene, unsigned seed) {
    std::mt19937 random(seed);
    double events = 0;
    for (int call = 0; call < 4; ++call) {
        for (auto ticks = random() % 3; ticks > 0; --ticks) {
            ok(scene.step());
            events += static_cast<double>(scene.clip_events().size());
        }
        make_posing_call(scene, random);
    }
    std::vector<double> seen = pose_of_all(scene);
    seen.push_back(events);
    return seen;
}

testing::AssertionResult same(const std::vector<double>& a, const std::vector<double>& b) {
    const auto [first, second] = std::ranges::mismatch(a, b);
    if (first == a.end() && second == b.end()) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "they first differ at " << first - a.begin() << " of " << a.size();
}

TEST(Posing, AnySnapshotInAnyOrderGoesOnAsItFirstDid) {
    struct Moment {
        Snapshot snapshot;
        std::vector<double> seen;
        unsigned seed;
        std::vector<double> after;
    };
    const SceneDesc desc = with_everything();
    for (unsigned seed = 0; seed < 10; ++seed) {
        std::mt19937 random(seed);
        std::array scenes{stairs_and_figures(desc, 1), stairs_and_figures(desc, 2)};
        std::vector<Moment> moments;
        for (int round = 0; round < 40; ++round) {
            SCOPED_TRACE(testing::Message() << "seed " << seed << ", round " << round);
            Scene& scene = scenes[random() % 6 == 0 ? 1 : 0];
            if (!moments.empty() && random() % 3 == 0) {
                const Moment& moment = moments[random() % moments.size()];
                const bool by_file = random() % 4 == 0;
                ok(scene.world().restore(by_file ? ok(Snapshot::from_bytes(ok(moment.snapshot.to_bytes())))
                                                 : moment.snapshot));
                ASSERT_TRUE(same(pose_of_all(scene), moment.seen));
                ASSERT_TRUE(same(play_posing_round(scene, moment.seed), moment.after));
            } else {
                Moment moment{ok(scene.world().snapshot()), pose_of_all(scene), static_cast<unsigned>(random()), {}};
                moment.after = play_posing_round(scene, moment.seed);
                moments.push_back(std::move(moment));
            }
        }
    }
}

TEST(Posing, ACrowdIsTheSameOnAnyNumberOfThreads) {
    std::vector<std::vector<double>> results;
    for (const int threads : {1, 3}) {
        Scene scene = ok(Scene::create(person(), on_tested_backend({.threads = threads})));
        add_block(scene, {}, {400, 0.2F, 4}, turn(0.2F, right));
        for (std::uint32_t i = 1; i < 150; ++i) {
            const InstanceId instance = ok(scene.spawn(0, {right * static_cast<float>(i)}));
            const NodeIndex first = ok(scene.first_node(instance));
            ok(scene.play({.time = i * 0.01, .blend_space = {{1, 0}, {2, 1}}, .blend_x = 0.3F}, instance));
            ok(scene.set_foot_planting({.feet = {{first + bone("LeftFoot")}, {first + bone("RightFoot")}}}, instance));
            ok(scene.set_sampling_interval(1 + i % 3, instance));
        }
        run_ticks(scene, 10);
        results.push_back(pose_of_all(scene));
    }
    EXPECT_TRUE(same(results[0], results[1]));
}

TEST(Posing, WhatItDoesToTheWorldIsInARecording) {
    Scene scene = stairs_and_figures(with_everything(), 1);
    ok(scene.world().start_recording());
    for (unsigned seed = 0; seed < 30; ++seed) play_posing_round(scene, seed);
    const Recording recording = ok(scene.world().stop_recording());
    EXPECT_FALSE(
        ok(play_through(ok(Recording::from_bytes(ok(recording.to_bytes()))), on_tested_backend({}))).divergence);
}

} // namespace
} // namespace sinew::test
