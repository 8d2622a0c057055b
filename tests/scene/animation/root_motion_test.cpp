#include "animation_support.hpp"

namespace sinew::test {
namespace {

/// Node 1 is the bone. The clips go 2 m/s ahead, 4 m/s ahead, and 1 m ahead with a quarter turn in each second.
SceneDesc traveller() {
    return {.nodes = {{}, {"root", 0}, {"hips", 1, {up}}},
            .clips = {{.tracks = {slide(1, {}, 2.0F * ahead)}},
                      {.tracks = {slide(1, {}, 2.0F * ahead, 0.5F)}},
                      {.tracks = {slide(1, {}, ahead), spin(1, no_rotation, turn(pi / 2, up))}}}};
}

Scene travelling(const RootMotionDesc& motion, const PlayDesc& play = {}) {
    Scene scene = make_scene(traveller());
    ok(scene.set_root_motion(motion));
    ok(scene.play(play));
    return scene;
}

TEST(RootMotion, AddsUpOverLoopsAtAnySpeed) {
    for (const float speed : {1.0F, -1.0F, 0.37F, 100.0F}) {
        Scene scene = travelling({}, {.speed = speed});
        EXPECT_NEAR(widest_step(scene, 200, [&] { return position(scene, 2); }), 2 * std::abs(speed) * dt, 1e-3);
        EXPECT_TRUE(near(ok(scene.placement()).position, ahead * (400 * speed * dt), 2e-4F * std::abs(speed)));
        EXPECT_TRUE(near(ok(scene.local_transform(1)).translation, {}, 1e-5F));
    }
}

TEST(RootMotion, ItsTurnAddsUpToo) {
    Scene scene = travelling({}, {.clip = 2});
    for (const glm::vec3 corner : {ahead, ahead + right, right, glm::vec3(0)}) {
        run_ticks(scene, 60);
        EXPECT_TRUE(near(position(scene, 1), corner, 1e-3F));
    }
    scene = travelling({.turn = false}, {.clip = 2});
    run_ticks(scene, 150);
    EXPECT_TRUE(near(position(scene, 1), 2.5F * ahead, 1e-3F));
}

TEST(RootMotion, IsReadByTheGameWhileTheFigureStaysOnTheSpot) {
    Scene scene = travelling({RootMotionMode::Read}, {.clip = 2});
    EXPECT_EQ(ok(scene.root_motion_desc()).node, 1U);
    run_ticks(scene, 120);
    const Pose taken = ok(scene.take_root_motion());
    EXPECT_TRUE(near(taken.position, ahead + right, 1e-3F));
    EXPECT_LT(angle_between(taken.rotation, turn(pi, up)), 1e-3);
    EXPECT_EQ(ok(scene.take_root_motion()), Pose());
    EXPECT_TRUE(near(position(scene, 2), up, 1e-5F));
}

TEST(RootMotion, BlendsAcrossFadesLayersAndBlendSpaces) {
    const std::pair<PlayDesc, float> cases[] = {
        {{.clip = 1, .fade = 1}, 3},
        {{.clip = 1, .layer = 1, .weight = 0.25F}, 2.5F},
        {{.clip = 1, .layer = 1, .mask = {{2}}}, 2},
        {{.clip = 1, .layer = 1, .additive = true}, 6},
        {{.blend_space = {{0, 0}, {1, 1}}, .blend_x = 0.5F}, 2 / 0.75F},
        {{.clip = 1, .fade = 1, .inertialize = true}, 3},
    };
    for (const auto& [second, metres] : cases) {
        Scene scene = travelling({});
        run_ticks(scene, 45);
        ok(scene.play(second));
        EXPECT_LT(widest_step(scene, 60, [&] { return position(scene, 2); }), 6.01F * dt);
        EXPECT_NEAR(position(scene, 2).z - 1.5F, metres, 0.02);
    }
}

TEST(RootMotion, GoesByTheTurnAndScaleOfANodeAbove) {
    Scene scene = travelling({});
    ok(scene.set_local_transform(0, {{}, turn(pi / 2, up), glm::vec3(2)}));
    run_ticks(scene, 90);
    EXPECT_TRUE(near(position(scene, 1), 6.0F * right, 1e-3F));
}

TEST(RootMotion, FromHipsThatTwistAndTumbleKeepsItsHeading) {
    TrackDesc tumble{.node = 0, .property = TrackProperty::Rotation};
    for (int i = 0; i <= 8; ++i) {
        const auto key = static_cast<float>(i);
        const glm::quat turned = turn(key * pi / 4, right) * turn(0.5F * std::sin(key * pi / 8), up);
        tumble.times.push_back(key / 8);
        tumble.values.insert(tumble.values.end(), {turned.x, turned.y, turned.z, turned.w});
    }
    Scene scene = make_scene({.nodes = {{}}, .clips = {{.tracks = {slide(0, up, up + ahead), tumble}}}});
    ok(scene.set_root_motion({}));
    ok(scene.play({}));
    EXPECT_LT(widest_step(scene, 180, [&] { return ok(scene.placement()).rotation; }), 1e-4);
    EXPECT_TRUE(near(position(scene, 0), up + 3.0F * ahead, 1e-3F));
}

TEST(RootMotion, TakesNoLimbForTheBoneAndNoneBelowOneThatTravels) {
    SceneDesc desc = person();
    EXPECT_TRUE(fails(make_scene(desc).set_root_motion({.node = bone("Hips")}), ErrorCode::InvalidArgument,
                      R"("Root" travels)"));
    desc.clips[3] = {.tracks = {slide(bone("LeftFoot"), {}, 2.0F * ahead)}};
    EXPECT_TRUE(fails(make_scene(desc).set_root_motion({}), ErrorCode::NotFound, "on the spot"));
}

TEST(RootMotion, MovesOnlyItsCarrier) {
    SceneDesc desc = traveller();
    desc.nodes.push_back({"level"});
    Scene scene = make_scene(desc);
    ok(scene.set_root_motion({.carrier = 0}));
    ok(scene.play({}));
    run_ticks(scene, 90);
    EXPECT_TRUE(near(position(scene, 1), 3.0F * ahead, 1e-4F));
    EXPECT_EQ(position(scene, 3), glm::vec3(0));
}

TEST(RootMotion, DrivesACharacterThatAWallStops) {
    Scene scene = make_scene(traveller());
    add_floor(scene.world());
    add_block(scene, {0, 1, 5.5F}, {4, 2, 1});
    const CharacterId character = ok(scene.world().create_character({.radius = 0.3F}));
    ok(scene.set_root_motion({.mode = RootMotionMode::Drive, .character = character}));
    ok(scene.play({}));
    run_ticks(scene, 90);
    EXPECT_TRUE(near(position(scene, 1), 3.0F * ahead, 0.01F));
    run_ticks(scene, 120);
    EXPECT_NEAR(position(scene, 1).z, 4.7, 0.03);
    EXPECT_TRUE(near(position(scene, 1), ok(scene.world().character_state(character)).position, 1e-5F));
}

TEST(RootMotion, SaysWhatIsMissing) {
    Scene scene = make_scene({.nodes = {{}}, .clips = {{.tracks = {hold(0, up)}}}});
    EXPECT_TRUE(fails(scene.set_root_motion({}), ErrorCode::NotFound, "on the spot"));
    EXPECT_TRUE(fails(scene.set_root_motion({RootMotionMode::Drive}), ErrorCode::InvalidArgument, "character"));
    EXPECT_TRUE(fails(scene.take_root_motion(), ErrorCode::InvalidState, "set_root_motion"));
}

} // namespace
} // namespace sinew::test
