// A program written against release 0.2: hits, balance, getting up with a clip, and a ragdoll's settings.

#include "figures.hpp"

#include <sinew/gltf.hpp>

#include <gtest/gtest.h>

namespace {

using namespace sinew;

SceneDesc riser() {
    SceneDesc desc = load_gltf(test::figure_path("riser")).value().scene;
    desc.ragdolls = fit_ragdolls(desc).value();
    desc.bodies.push_back({.body = {.shape = Plane{}, .motion = MotionType::Static}});
    return desc;
}

TEST(Release02ActiveRagdolls, AFigureIsKnockedDownAndGetsUp) {
    Scene scene = Scene::create(riser(), {.threads = 1, .physics = {.ragdoll_iteration_factor = 2}}).value();
    const RagdollId figure = scene.ragdolls()->at(0);
    const BodyId hips = scene.ragdoll_parts(figure)->at(0);
    EXPECT_EQ(scene.ragdoll_bones(figure)->at(0), scene.node_of(hips));
    EXPECT_FALSE(scene.ragdoll_joints(figure)->at(0));

    const RagdollSettings settings{
        .query_only = true, .max_pushed_mass = 100, .fallen_capsule = FallenCapsule::Follows};
    ASSERT_TRUE(scene.set_ragdoll_settings(figure, settings));
    EXPECT_EQ(scene.ragdoll_settings(figure)->max_pushed_mass, 100);

    ASSERT_TRUE(
        scene.set_ragdoll(figure, {.mode = RagdollMode::Balanced, .damping = 2, .assist = 0.5F, .brace = false}));
    ASSERT_TRUE(scene.hit(figure, hips, {300, 0, 0}, glm::vec3(0, 1, 0)) && scene.step());
    ASSERT_EQ(scene.ragdoll_events().size(), 1U);
    const RagdollEvent event = scene.ragdoll_events()[0];
    EXPECT_TRUE(event.type == RagdollEventType::BalanceLost && event.ragdoll == figure && event.tick == 1);
    const RagdollState state = scene.ragdoll_state(figure).value();
    EXPECT_EQ(state.posture, Posture::Falling);
    EXPECT_EQ(state.assist_force + state.assist_torque, glm::vec3(0));

    const ClipIndex rise = scene.find_clip("rise_from_back").value();
    EXPECT_EQ(scene.get_up_with(figure, std::array{rise}, 0.5F), rise);
}

TEST(Release02ActiveRagdolls, Cues) {
    SceneDesc desc = riser();
    desc.cues = {{0, RagdollCue{.control = {.mode = RagdollMode::Balanced}}},
                 {0, HitCue{.node = test::node_named(desc, "Chest"), .impulse = {300, 0, 0}}},
                 {0.05, GetUpCue{.clips = {4, 5}}}};
    Scene scene = Scene::create(desc, {.threads = 1}).value();
    for (int tick = 0; tick < 5; ++tick) ASSERT_TRUE(scene.step());
    EXPECT_EQ(scene.ragdoll_state(scene.ragdolls()->at(0))->posture, Posture::Rising);
}

} // namespace
