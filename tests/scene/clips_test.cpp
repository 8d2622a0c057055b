#include "scenes.hpp"

namespace sinew::test {
namespace {

Scene playing(const TrackDesc& track, double time) {
    Scene scene = make_scene({.nodes = {{}}, .clips = {{.tracks = {track}}}});
    ok(scene.play({.loop = false, .time = time}));
    return scene;
}

/// A chain of three nodes. Clip 0 holds each at x = 1 on its parent, and clip 1 the last two at y = 1.
SceneDesc two_poses() {
    const auto at = [](NodeIndex node, glm::vec3 place) { return slide(node, place, place); };
    return {
        .nodes = {{}, {.parent = 0}, {.parent = 1}},
        .clips = {{"across", {at(0, {1, 0, 0}), at(1, {1, 0, 0}), at(2, {1, 0, 0})}}, {"up", {at(1, up), at(2, up)}}}};
}

SceneDesc slider() {
    return {.nodes = {{}, {.parent = 0}, {}}, .clips = {{.tracks = {slide(0, {}, {6, 0, 0})}}}};
}

glm::vec3 local(const Scene& scene, NodeIndex node) {
    return ok(scene.local_transform(node)).translation;
}

TEST(Clips, StepAndLinearKeysHoldOutsideTheirTimes) {
    TrackDesc track{.times = {1, 1.25F, 4}, .values = {1, 0, 0, 2, 0, 0, 13, 0, 0}};
    for (const auto& [time, x] : {std::pair{0.5, 1.0F}, {1.125, 1.5F}, {2.0, 5.0F}, {9.0, 13.0F}}) {
        EXPECT_NEAR(position(playing(track, time), 0).x, x, 1e-5) << time;
    }
    track.interpolation = Interpolation::Step;
    for (const auto& [time, x] : {std::pair{1.24, 1.0F}, {1.25, 2.0F}, {3.99, 2.0F}, {4.0, 13.0F}}) {
        EXPECT_EQ(position(playing(track, time), 0).x, x) << time;
    }
}

TEST(Clips, ACubicSplineReproducesACubic) {
    // x = t^3, whose slope is 3 at t = 1 and 27 at t = 3.
    const TrackDesc track{.interpolation = Interpolation::CubicSpline,
                          .times = {1, 3},
                          .values = {99, 0, 0, 1, 0, 0, 3, 0, 0, 27, 0, 0, 27, 0, 0, 99, 0, 0}};
    for (const double time : {1.3, 2.0, 2.9})
        EXPECT_NEAR(position(playing(track, time), 0).x, time * time * time, 1e-4);
}

TEST(Clips, RotationsTurnEvenlyAndTheShorterWay) {
    for (const float sign : {1.0F, -1.0F}) {
        for (const float angle : {2 * degree, 22 * degree, 24 * degree, 170 * degree}) {
            for (const float time : {0.1F, 0.25F, 0.8F}) {
                const Scene scene = playing(spin(0, no_rotation, turn(angle, up) * sign), time);
                const glm::quat turned = ok(scene.local_transform(0)).rotation;
                EXPECT_LT(angle_between(turned, turn(angle * time, up)), angle > 1 ? 1e-4 : 1e-6)
                    << angle << " " << time;
                EXPECT_NEAR(glm::length(turned), 1, 3e-7) << angle << " " << time;
            }
        }
    }
}

TEST(Clips, ScaleReachesTheChildren) {
    Scene scene = make_scene({.nodes = {{}, {.parent = 0, .local = {.translation = up}}},
                              .clips = {{.tracks = {{0, TrackProperty::Scale, {}, {0}, {3, 3, 3}}}}}});
    ok(scene.play({}));
    EXPECT_TRUE(near(position(scene, 1), {0, 3, 0}, 1e-6F));
    EXPECT_TRUE(near(ok(scene.world_transform(1)).scale, glm::vec3(3), 1e-6F));
}

TEST(Clips, LoopAtAnySpeedOrHoldTheirEnd) {
    Scene scene = make_scene(slider());
    ok(scene.play({.speed = 2.5F}));
    run_ticks(scene, 30);
    EXPECT_NEAR(position(scene, 1).x, 1.5, 1e-4);
    ok(scene.set_clip_speed(-1));
    run_ticks(scene, 30);
    EXPECT_NEAR(ok(scene.clip_state())->time, 0.75, 1e-9);

    ok(scene.play({.loop = false}));
    run_ticks(scene, 59);
    EXPECT_FALSE(ok(scene.clip_state())->finished);
    run_ticks(scene, 10);
    EXPECT_TRUE(ok(scene.clip_state())->finished);
    EXPECT_EQ(position(scene, 0).x, 6);

    ok(scene.stop_clip());
    EXPECT_EQ(position(scene, 0).x, 0);
    EXPECT_FALSE(ok(scene.clip_state()));
}

TEST(Clips, BlendingLeavesTheBitsOfNodesThatNoTrackMoves) {
    for (int i = 1; i <= 20; ++i) {
        SceneDesc desc = slider();
        for (NodeDesc& node : desc.nodes) node.local.rotation = glm::quat::wxyz(1, 0.1F * static_cast<float>(i), 2, 3);
        Scene scene = make_scene(desc);
        const Transform child = ok(scene.local_transform(1));
        const Transform neighbour = ok(scene.local_transform(2));
        ok(scene.play({.fade = 0.05F, .weight = i % 2 == 0 ? 1 : 0.5F}));
        for (int step = 0; step < 5; ++step) {
            run_ticks(scene, 1);
            EXPECT_TRUE(scene.local_transform(1) == child && scene.local_transform(2) == neighbour) << i;
        }
    }
}

TEST(Clips, CrossFadeAlsoWhatOnlyTheOldClipMoves) {
    Scene scene = make_scene(two_poses());
    ok(scene.play({.clip = ok(scene.find_clip("across"))}));
    ok(scene.play({.clip = ok(scene.find_clip("up")), .fade = 1}));
    EXPECT_EQ(local(scene, 1), glm::vec3(1, 0, 0));
    run_ticks(scene, 15);
    EXPECT_TRUE(near(local(scene, 1), {0.75, 0.25, 0}, 1e-5F));
    EXPECT_TRUE(near(local(scene, 0), {0.75, 0, 0}, 1e-5F));

    // A fade that interrupts another starts from what is shown.
    ok(scene.stop_clip(0, 0.5F));
    EXPECT_TRUE(near(local(scene, 1), {0.75, 0.25, 0}, 1e-5F));
    run_ticks(scene, 15);
    EXPECT_TRUE(near(local(scene, 1), {0.25, 0.25, 0}, 1e-5F));
    run_ticks(scene, 15);
    EXPECT_EQ(position(scene, 2), glm::vec3(0));
}

TEST(Clips, AMaskedLayerCoversItsSubtreeByItsWeight) {
    Scene scene = make_scene(two_poses());
    ok(scene.play({.clip = 1, .layer = 1, .mask = {{2, 0.5F}}}));
    ok(scene.play({.clip = 0}));
    EXPECT_EQ(local(scene, 1), glm::vec3(1, 0, 0));
    EXPECT_TRUE(near(local(scene, 2), {0.5, 0.5, 0}, 1e-6F));

    ok(scene.play({.clip = 1, .layer = 1, .mask = {{1}}}));
    EXPECT_EQ(position(scene, 2), glm::vec3(1, 2, 0));
    ok(scene.set_clip_weight(0.25F, 1));
    run_ticks(scene, 1);
    EXPECT_TRUE(near(local(scene, 2), {0.75, 0.25, 0}, 1e-6F));
}

TEST(Clips, BadOnesAreRefusedByName) {
    const std::pair<TrackDesc, const char*> cases[] = {
        {slide(4, {}, {}), "its node is 4"},
        {{}, "no keys"},
        {{.times = {0, 1}, .values = {0, 0, 0}}, "3 numbers for 2 keys"},
        {{.times = {1, 0}, .values = {0, 0, 0, 0, 0, 0}}, "key 1 is at 0 s"},
        {slide(0, {}, {NAN, 0, 0}), "a value is nan"},
        {spin(0, no_rotation, {0, 0, 0, 0}), "a rotation"},
    };
    for (const auto& [track, words] : cases) {
        const auto scene = Scene::create({.nodes = {{}}, .clips = {{"Wave", {track}}}}, {.threads = 1});
        EXPECT_TRUE(fails(scene, ErrorCode::InvalidArgument, words));
        EXPECT_TRUE(fails(scene, ErrorCode::InvalidArgument, "\"Wave\""));
    }
    Scene scene = make_scene(slider());
    EXPECT_TRUE(fails(scene.play({.clip = 1}), ErrorCode::InvalidArgument, "there are 1 clips"));
    EXPECT_TRUE(fails(scene.play({.speed = NAN}), ErrorCode::InvalidArgument, "speed"));
    EXPECT_TRUE(fails(scene.play({.mask = {{3}}}), ErrorCode::InvalidArgument, "node 3"));
    EXPECT_TRUE(fails(scene.set_clip_speed(1), ErrorCode::InvalidState, "plays no clip"));
    EXPECT_TRUE(fails(scene.find_clip("Wave"), ErrorCode::NotFound, "Wave"));
}

TEST(Drawing, ListsOnlyTheNodesThatChanged) {
    Scene scene = make_scene(slider());
    ok(scene.step());
    EXPECT_EQ(changed(scene), (std::vector<NodeIndex>{0, 1, 2}));
    ok(scene.play({.loop = false}));
    run_ticks(scene, 2);
    EXPECT_EQ(changed(scene), (std::vector<NodeIndex>{0, 1}));
    run_ticks(scene, 61);
    EXPECT_TRUE(changed(scene).empty());
    ok(scene.set_local_transform(2, {.translation = up}));
    ok(scene.step());
    EXPECT_EQ(changed(scene), std::vector<NodeIndex>{2});
}

TEST(Drawing, InterpolatesEvenlyAtAnyFrameRate) {
    Scene scene = make_scene(slider());
    ok(scene.play({}));
    for (int frame = 1; frame < 140; ++frame) {
        ok(scene.update(1.0 / 144));
        if (frame < 3) continue;
        EXPECT_NEAR(ok(scene.interpolated_transform(1)).translation.x, 6 * (frame / 144.0 - dt), 1e-4) << frame;
        EXPECT_EQ(changed(scene), (std::vector<NodeIndex>{0, 1})) << frame;
    }
}

TEST(Drawing, ATurnBetweenTwoTicksKeepsItsScale) {
    const glm::vec3 axis = glm::normalize(glm::vec3(1, 2, 3));
    for (const glm::vec3 scale : {glm::vec3(0.01F), glm::vec3(-2, 2, 2), glm::vec3(1, 1.01F, 3)}) {
        for (const float angle : {0.02F, 0.19F, 0.25F}) {
            Scene scene = make_scene({.nodes = {{.local = {.scale = scale}}},
                                      .clips = {{.tracks = {spin(0, no_rotation, turn(4 * angle, axis), 4 * dt)}}}});
            ok(scene.play({}));
            ok(scene.update(2.3 * dt));
            const glm::mat4 drawn = ok(scene.interpolated_matrix(0));
            const glm::mat3 expected = glm::mat3_cast(turn(1.3F * angle, axis));
            for (int i = 0; i < 3; ++i) EXPECT_TRUE(near(glm::vec3(drawn[i]) / scale[i], expected[i], 2e-4F)) << angle;
        }
    }
}

TEST(Drawing, JointMatricesTakeTheMeshToTheWorld) {
    glm::mat4 unbind(1);
    unbind[3] = {0, -1, 0, 1};
    Scene scene = make_scene({.nodes = {{.local = {.translation = up}}},
                              .clips = {{.tracks = {spin(0, no_rotation, turn(pi / 2, {0, 0, 1}))}}},
                              .skins = {{.joints = {0}, .inverse_bind_matrices = {unbind}}},
                              .scale = 2});
    ok(scene.play({.loop = false, .time = 1}));
    std::array<glm::mat4, 1> matrices{};
    ok(scene.joint_matrices(0, matrices));
    EXPECT_TRUE(near(matrices[0] * glm::vec4(0, 2, 0, 1), {-2, 2, 0}, 1e-5F));
    EXPECT_TRUE(fails(scene.joint_matrices(0, {}), ErrorCode::InvalidArgument, "has 1 joints"));
    EXPECT_EQ(scene.joint_matrix_count(0), 1U);
    EXPECT_TRUE(fails(scene.joint_matrix_count(1), ErrorCode::InvalidArgument, "1 skins"));
}

TEST(Instances, PlayTheirOwnTimesInTheirOwnPlaces) {
    Scene scene = make_scene(slider());
    const InstanceId second = ok(scene.spawn(0, {{0, 5, 0}, turn(pi / 2, up)}));
    ok(scene.play({.time = 0.5}, second));
    run_ticks(scene, 10);
    const NodeIndex first = ok(scene.first_node(second));
    EXPECT_EQ(position(scene, 1), glm::vec3(0));
    EXPECT_TRUE(near(position(scene, first + 1), {0, 5, -4}, 1e-4F));
    EXPECT_EQ(scene.nodes()[first + 1].parent, first);
    EXPECT_EQ(scene.instance_of(first), second);

    ok(scene.despawn(second));
    EXPECT_TRUE(fails(scene.world_transform(first), ErrorCode::InvalidHandle, "despawned"));
    const InstanceId third = ok(scene.spawn(0));
    EXPECT_TRUE(fails(scene.play({}, second), ErrorCode::InvalidHandle));
    EXPECT_EQ(scene.first_node(third), first);
    EXPECT_EQ(position(scene, first + 1), glm::vec3(0));
}

} // namespace
} // namespace sinew::test
