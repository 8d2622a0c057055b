#include "animation_support.hpp"

namespace sinew::test {
namespace {

/// One node, and a clip for each place that holds it there.
SceneDesc held_at(std::initializer_list<glm::vec3> places) {
    SceneDesc desc{.nodes = {{}}};
    for (const glm::vec3 place : places)
        desc.clips.push_back({"clip " + std::to_string(desc.clips.size()), {hold(0, place)}});
    return desc;
}

TEST(Additive, AddsItsDifferenceFromTheReferenceByItsWeight) {
    Scene scene = make_scene({.nodes = {{}},
                              .clips = {{.tracks = {hold(0, 5.0F * right), spin(0, turn(0.3F, up), turn(0.3F, up))}},
                                        {.tracks = {slide(0, up, 3.0F * up), spin(0, turn(1, up), turn(2, up))}}}});
    ok(scene.play({.clip = 0}));
    ok(scene.play({.clip = 1, .loop = false, .layer = 1, .weight = 0.5F, .additive = true}));
    run_ticks(scene, 60);
    EXPECT_TRUE(near(position(scene, 0), {5, 1, 0}, 1e-5F));
    EXPECT_LT(angle_between(rotation(scene, 0), turn(0.8F, up)), 1e-4);

    ok(scene.play({.clip = 1, .loop = false, .time = 1, .layer = 1, .additive = true, .reference = 0}));
    EXPECT_TRUE(near(position(scene, 0), {0, 3, 0}, 1e-5F));
    EXPECT_TRUE(fails(scene.play({.reference = 0}), ErrorCode::InvalidArgument, "not additive"));
}

TEST(BlendSpace, AlongALineMixesTheTwoNeighboursAndHoldsBeyondTheEnds) {
    Scene scene = make_scene(held_at({{}, right, up}));
    ok(scene.play({.blend_space = {{2, 6}, {0, 0}, {1, 2}}}));
    for (const auto& [x, wanted] : {std::pair{0.5F, 0.25F * right}, {5, {0.25F, 0.75F, 0}}, {-3, {}}, {9, up}}) {
        ok(scene.set_blend(x));
        ok(scene.step());
        EXPECT_TRUE(near(position(scene, 0), wanted, 1e-6F)) << x;
    }
}

TEST(BlendSpace, OverAPlaneReproducesWhatIsLinearInThePlace) {
    SceneDesc desc{.nodes = {{}}};
    PlayDesc play;
    for (const float x : {-1.0F, 0.0F, 1.0F}) {
        for (const float y : {-2.0F, 0.0F, 4.0F}) {
            play.blend_space.push_back({static_cast<ClipIndex>(desc.clips.size()), x, y});
            desc.clips.push_back({.tracks = {hold(0, {x, y, x + y})}});
        }
    }
    Scene scene = make_scene(desc);
    ok(scene.play(play));
    std::mt19937 random(1);
    std::uniform_real_distribution<float> any(-1.5F, 1.5F);
    for (int i = 0; i < 100; ++i) {
        const glm::vec2 at{any(random), 3 * any(random)};
        ok(scene.set_blend(at.x, at.y));
        ok(scene.step());
        const glm::vec2 inside = glm::clamp(at, glm::vec2(-1, -2), glm::vec2(1, 4));
        EXPECT_TRUE(near(position(scene, 0), {inside, inside.x + inside.y}, 1e-5F));
    }
}

TEST(BlendSpace, KeepsCyclesOfDifferentLengthsInPhase) {
    // Each clip takes the node from 0 to 1 in its own time, so only a mix in phase is the phase itself.
    Scene scene = make_scene(
        {.nodes = {{}}, .clips = {{.tracks = {slide(0, {}, right, 1)}}, {.tracks = {slide(0, {}, right, 3)}}}});
    ok(scene.play({.blend_space = {{0, 0}, {1, 1}}, .blend_x = 0.5F}));
    run_ticks(scene, 150);
    EXPECT_NEAR(position(scene, 0).x, 0.25, 1e-4); // The cycle lasts 2 s.
    ok(scene.set_blend(1, 0, 0.5F));
    EXPECT_LT(widest_step(scene, 60, [&] { return position(scene, 0); }), dt / 2 + 1e-5);
}

TEST(BlendSpace, NamesTheClipsThatItCannotUse) {
    Scene scene = make_scene(held_at({{}, right}));
    EXPECT_TRUE(fails(scene.play({.blend_space = {{0, 1}, {1, 1}}}), ErrorCode::InvalidArgument,
                      R"("clip 0" and "clip 1" both at (1, 0); move)"));
    EXPECT_TRUE(fails(scene.play({.blend_space = {{0, 0}, {7, 1}}}), ErrorCode::InvalidArgument, "blend_space[1]"));
    EXPECT_TRUE(fails(scene.play({.blend_space = {{0, NAN}}}), ErrorCode::InvalidArgument, "clip 0"));
    ok(scene.play({}));
    EXPECT_TRUE(fails(scene.set_blend(1), ErrorCode::InvalidState, "no blend space"));
}

TEST(Inertialising, KeepsThePlaceAndTheVelocityAndEndsOnTheNewClip) {
    Scene scene =
        make_scene({.nodes = {{}}, .clips = {{.tracks = {slide(0, {}, 4.0F * right, 2)}}, {.tracks = {hold(0, up)}}}});
    ok(scene.play({}));
    run_ticks(scene, 30);
    ok(scene.play({.clip = 1, .fade = 2, .inertialize = true}));
    EXPECT_TRUE(near(position(scene, 0), right, 1e-5F));
    ok(scene.step());
    EXPECT_TRUE(near((position(scene, 0) - right) / dt, 2.0F * right, 0.01F));
    run_ticks(scene, 119);
    EXPECT_TRUE(near(position(scene, 0), up, 1e-6F));
}

TEST(Blending, NoBoneJumpsAsTwoRotationsPassHalfATurnApart) {
    const SceneDesc desc{.nodes = {{}},
                         .clips = {{.tracks = {spin(0, no_rotation, no_rotation)}},
                                   {.tracks = {spin(0, turn(150 * degree, up), turn(210 * degree, up))}}}};
    for (const PlayDesc& second :
         {PlayDesc{.clip = 1, .loop = false, .fade = 1},
          PlayDesc{.clip = 1, .loop = false, .fade = 1, .inertialize = true},
          PlayDesc{.clip = 1, .loop = false, .layer = 1, .weight = 0.5F},
          PlayDesc{.clip = 1, .loop = false, .layer = 1, .weight = 0.5F, .additive = true, .reference = 0},
          PlayDesc{.loop = false, .blend_space = {{0, 0}, {1, 1}}, .blend_x = 0.5F}}) {
        Scene scene = make_scene(desc);
        ok(scene.play({}));
        ok(scene.step());
        ok(scene.play(second));
        EXPECT_LT(widest_step(scene, 70, [&] { return rotation(scene, 0); }), 8 * degree);
    }
}

SceneDesc with_events() {
    return {.nodes = {{}},
            .clips = {{.tracks = {hold(0, {})}, .events = {{"end", 1}, {"start", 0}, {"middle", 0.5F}}}}};
}

std::string events_over(Scene& scene, int ticks) {
    std::string initials;
    for (; ticks > 0; --ticks) {
        ok(scene.step());
        for (const ClipEvent& event : scene.clip_events()) initials += event.name[0];
    }
    return initials;
}

TEST(ClipEvents, AreRaisedOnceEachAndInOrderAtAnySpeed) {
    // Each covers three and a quarter loops.
    for (const auto& [speed, ticks] : {std::pair{1.0F, 195}, {0.25F, 780}, {15.0F, 13}, {195.0F, 1}}) {
        for (const std::uint32_t interval : {1U, 7U}) {
            Scene scene = make_scene(with_events());
            ok(scene.set_sampling_interval(interval));
            ok(scene.play({.speed = speed}));
            EXPECT_EQ(events_over(scene, ticks), "smesmesmes") << speed;
            ok(scene.play({.speed = -speed, .time = 0.9}));
            EXPECT_EQ(events_over(scene, ticks), "msemsemse") << speed;
        }
    }
    Scene scene = make_scene(with_events());
    ok(scene.play({.loop = false}));
    EXPECT_EQ(events_over(scene, 200), "sme");
}

TEST(ClipEvents, ComeAgainAfterARollbackAndSaySo) {
    Scene scene = make_scene(with_events());
    ok(scene.play({}));
    run_ticks(scene, 20);
    const Snapshot saved = ok(scene.world().snapshot());
    EXPECT_EQ(events_over(scene, 20), "m");
    ok(scene.world().restore(saved));
    EXPECT_TRUE(scene.clip_events().empty());
    std::vector<ClipEvent> events;
    for (int frame = 0; frame < 15; ++frame) {
        ok(scene.update(3 * dt));
        events.insert(events.end(), scene.clip_events().begin(), scene.clip_events().end());
    }
    ASSERT_EQ(events.size(), 3U);
    EXPECT_TRUE(events[0].name == "middle" && events[0].resimulated && events[0].instance == first_instance);
    EXPECT_NEAR(static_cast<double>(events[0].tick), 30.5, 0.5);
    EXPECT_FALSE(events[1].resimulated);
}

TEST(ClipEvents, OneOutsideItsClipIsRefused) {
    SceneDesc desc = with_events();
    desc.clips[0].events.push_back({"late", 2});
    EXPECT_TRUE(fails(Scene::create(desc), ErrorCode::InvalidArgument, "late"));
}

TEST(SamplingInterval, ShowsTheTruePoseOnceInSoManyTicks) {
    Scene scene = make_scene({.nodes = {{}}, .clips = {{.tracks = {slide(0, {}, 600.0F * right, 10)}}}});
    ok(scene.set_sampling_interval(4));
    ok(scene.play({}));
    int sampled = 0;
    for (int tick = 1; tick <= 40; ++tick) {
        const float before = position(scene, 0).x;
        ok(scene.step());
        if (position(scene, 0).x == before) continue;
        ++sampled;
        EXPECT_NEAR(position(scene, 0).x, tick, 1e-3);
    }
    EXPECT_EQ(sampled, 10);
    EXPECT_TRUE(fails(scene.set_sampling_interval(0), ErrorCode::InvalidArgument));
}

} // namespace
} // namespace sinew::test
