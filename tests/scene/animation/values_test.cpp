#include "animation_support.hpp"

// Morph weights, the properties of bodies and joints, and colliders, as clips change them.

namespace sinew::test {
namespace {

ValueTrackDesc ramp(ValueProperty property, float from, float to, std::uint32_t index = 0) {
    return {.property = property, .times = {0, 1}, .values = {from, to}, .index = index};
}

TEST(Morphs, AreSampledBlendedAndInterpolated) {
    using enum ValueProperty;
    Scene scene = make_scene(
        {.nodes = {{}},
         .clips = {{.value_tracks = {ramp(MorphWeight, 0, 1)}}, {.value_tracks = {ramp(MorphWeight, 1, 1, 1)}}},
         .morphs = {{0, {0.9F, 0.2F}}}});
    const auto weights = [&] { return glm::vec3(ok(scene.morph_weights(0))[0], ok(scene.morph_weights(0))[1], 0); };
    EXPECT_EQ(weights(), glm::vec3(0.9F, 0.2F, 0));
    ok(scene.play({}));
    ok(scene.play({.clip = 1, .layer = 1, .weight = 0.5F}));
    run_ticks(scene, 14);
    ok(scene.update(1.5 * dt));
    EXPECT_TRUE(near(weights(), {0.25F, 0.6F, 0}, 1e-5F));
    EXPECT_NEAR(ok(scene.interpolated_morph_weights(0))[0], 14.5 * dt, 1e-5);
    EXPECT_EQ(changed(scene), std::vector<NodeIndex>{0});
    ok(scene.set_morph_weights(0, std::array{0.0F, 0.0F}));
    EXPECT_TRUE(near(weights(), {0.25F, 0.5F, 0}, 1e-5F));
    EXPECT_TRUE(fails(scene.set_morph_weights(0, std::array{0.0F}), ErrorCode::InvalidArgument));
}

TEST(ValueTracks, SetABodysPropertiesAndGiveThemBack) {
    using enum ValueProperty;
    Scene scene = make_scene(
        {.nodes = {{}},
         .bodies = {{0, {.shape = Sphere{}, .mass = 2}}},
         .clips = {{.value_tracks = {ramp(Mass, 1, 5), ramp(GravityFactor, 0.5F, 0.5F), ramp(LinearVelocity, 3, 3)}}}});
    const BodyId body = scene.body_of(0);
    ok(scene.play({}));
    run_ticks(scene, 30);
    EXPECT_NEAR(ok(scene.world().mass_properties(body)).mass, 3, 1e-5);
    EXPECT_TRUE(near(velocity(scene.world(), body), {3, -g / 4, 0}, 0.05F));
    ok(scene.stop_clip());
    ok(scene.step());
    EXPECT_EQ(ok(scene.world().mass_properties(body)).mass, 2);
}

TEST(ValueTracks, DriveAJointsMotor) {
    Scene scene = make_scene(
        {.nodes = {{}, {}},
         .bodies = {{0, {.shape = Sphere{}}}},
         .joints = {{.type = JointType::Hinge, .a = 0, .b = 1, .controls = {{.motor = Motor{.damping = 1e6F}}}}},
         .clips = {{.value_tracks = {ramp(ValueProperty::MotorVelocity, 0, 4)}}}});
    ok(scene.play({}));
    run_ticks(scene, 30);
    EXPECT_NEAR(glm::length(ok(scene.world().body_state(scene.body_of(0))).angular_velocity), 2, 0.02);
}

TEST(ValueTracks, OneForWhatIsNotThereNamesTheClipAndTheNode) {
    EXPECT_TRUE(fails(Scene::create({.nodes = {{"Lamp"}},
                                     .clips = {{.name = "glow", .value_tracks = {ramp(ValueProperty::Mass, 1, 2)}}}}),
                      ErrorCode::InvalidArgument, R"("glow": value_tracks[0]: node 0 "Lamp" has no solid body)"));
}

/// A body on node 0, whose one collider, a slab 0.2 m thick, is on node 1.
SceneDesc platform(MotionType motion, TrackDesc track) {
    const Box slab{{2, 0.2F, 2}};
    return {.nodes = {{}, {.parent = 0}},
            .bodies = {{0, {.shape = slab, .motion = motion}}},
            .clips = {{.tracks = {std::move(track)}}},
            .colliders = {{1, {.shape = slab}, 0}}};
}

bool is_solid_at(const Scene& scene, glm::vec3 point) {
    return !ok(scene.world().overlap_point(point)).empty();
}

TEST(Colliders, OneThatRisesBelowItsBodyCarriesABall) {
    Scene scene = make_scene(platform(MotionType::Kinematic, slide(1, {}, 2.0F * up, 2)));
    const BodyId ball = ok(scene.world().create_body({.shape = Sphere{0.25F}, .position = 0.35F * up}));
    ok(scene.play({.loop = false}));
    run_ticks(scene, 60);
    EXPECT_NEAR(position(scene.world(), ball).y, 1.35, 0.01);
    EXPECT_NEAR(velocity(scene.world(), ball).y, 1, 0.01);
    run_ticks(scene, 180);
    EXPECT_NEAR(position(scene.world(), ball).y, 2.35, 0.01);
    EXPECT_FALSE(is_solid_at(scene, {}));
}

TEST(Colliders, OneThatMovesKeepsToItsOwnersSettingsAndExceptions) {
    Scene scene = make_scene(platform(MotionType::Kinematic, slide(1, {}, 2.0F * up, 2)), {});
    World& world = scene.world();
    const BodyId owner = scene.body_of(0);
    const BodyId ignored = ok(world.create_body({.shape = Sphere{0.25F}, .position = {0.6F, 0.5F, 0}}));
    const BodyId jointed = ok(world.create_body({.shape = Sphere{0.25F}, .position = {-0.6F, 0.5F, 0}}));
    ok(world.set_pair_ignored(owner, ignored, true));
    ok(world.create_joint({.type = JointType::SixDof, .a = owner, .b = jointed}));
    ok(scene.play({.loop = false}));
    run_ticks(scene, 130);
    for (const BodyId ball : {ignored, jointed}) EXPECT_NEAR(position(world, ball).y, 0.5, 1e-4);

    ok(world.set_layer(owner, Layer::User1));
    EXPECT_EQ(ok(world.body_desc(scene.body_of(1))).layer, Layer::User1);
    for (const bool enabled : {false, true}) {
        ok(world.set_enabled(owner, enabled));
        EXPECT_EQ(is_solid_at(scene, 2.0F * up), enabled);
    }
}

TEST(Colliders, FollowASpringBone) {
    SceneDesc desc = chain_of(3, right);
    desc.bodies = {
        {0, {.shape = Compound{{{.shape = Sphere{0.1F}, .position = 2.0F * right}}}, .motion = MotionType::Kinematic}}};
    desc.colliders = {{2, {.shape = Sphere{0.1F}}, 0}};
    desc.spring_chains = {{.bones = {{.node = 1, .stiffness = 0, .gravity = -20.0F * up}}}};
    Scene scene = make_scene(desc);
    run_ticks(scene, 60);
    EXPECT_TRUE(is_solid_at(scene, right - up));
}

TEST(Colliders, FollowTheScaleToAndFromZero) {
    for (const NodeIndex scaled : {0U, 1U}) {
        Scene scene = make_scene(platform(MotionType::Kinematic, grow(scaled, 2, 0)));
        ok(scene.play({.loop = false}));
        for (const float reach : {2.0F, 1.0F}) {
            EXPECT_TRUE(is_solid_at(scene, right * (reach - 0.01F)));
            EXPECT_FALSE(is_solid_at(scene, right * (reach + 0.01F)));
            run_ticks(scene, 30);
        }
        EXPECT_FALSE(is_solid_at(scene, {}));
        ok(scene.set_clip_speed(-1));
        run_ticks(scene, 15);
        EXPECT_TRUE(is_solid_at(scene, 0.49F * right));
        EXPECT_FALSE(is_solid_at(scene, 0.51F * right));
    }
}

TEST(Colliders, OnADynamicBodyMoveItsShape) {
    Scene scene = make_scene(platform(MotionType::Dynamic, hold(1, {})), {});
    ok(scene.set_local_transform(1, {3.0F * up}));
    run_ticks(scene, 2);
    EXPECT_TRUE(is_solid_at(scene, 3.0F * up));
    EXPECT_FALSE(is_solid_at(scene, {}));
    EXPECT_EQ(scene.world().bodies().size(), 1U);
}

} // namespace
} // namespace sinew::test
