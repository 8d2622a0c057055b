// A program written against release 0.2: blending, root motion, IK, spring bones, morphs and the pose hook.

#include "figures.hpp"

#include <sinew/debug_draw.hpp>
#include <sinew/gltf.hpp>

#include <gtest/gtest.h>

namespace {

TEST(Release02, PosesAFigure) {
    sinew::SceneDesc desc = sinew::load_gltf(sinew::test::figure_path("humanoid")).value().scene;
    const auto node = [&](std::string_view name) { return sinew::test::node_named(desc, name); };
    desc.spring_chains.push_back(
        {.bones =
             {{.node = node("RightFingers"), .stiffness = 2, .drag = 0.4F, .gravity = {0, -1, 0}, .radius = 0.01F}},
         .colliders = {{.node = node("RightHand"), .radius = 0.02F}}});
    desc.morphs.push_back({.node = 0, .weights = {0}});
    desc.clips[3].events.push_back({.name = "go", .time = 0});
    desc.clips[3].value_tracks.push_back(
        {.node = 0, .property = sinew::ValueProperty::MorphWeight, .times = {0}, .values = {1}});
    sinew::Scene scene = sinew::Scene::create(desc).value();

    scene.set_root_motion({.mode = sinew::RootMotionMode::Read, .node = node("Root")}).value();
    scene.play({.blend_space = {{.clip = 0, .x = 0}, {.clip = 3, .x = 5}}, .blend_x = 5}).value();
    scene.play({.clip = 0, .fade = 0.1F, .layer = 1, .inertialize = true, .additive = true}).value();
    scene.set_foot_planting({.feet = {{.node = node("LeftFoot")}, {.node = node("RightFoot")}}}).value();
    scene.create_ik({.node = node("Head"), .type = sinew::IkType::LookAt, .target_node = node("LeftHand")}).value();
    const sinew::IkId arm = scene.create_ik({.node = node("LeftHand"), .pole = glm::vec3(1, 0, 0)}).value();
    scene.set_pose_hook([&](double) { scene.set_ik_target(arm, {0.3F, 1.3F, 0.3F}).value(); });
    scene.step().value();

    EXPECT_NEAR(scene.world_transform(node("LeftHand"))->translation.y, 1.3, 1e-3);
    EXPECT_NEAR(scene.take_root_motion()->position.z, 5.0 / 60, 1e-4);
    EXPECT_EQ(scene.clip_events().front().name, "go");
    EXPECT_EQ(scene.morph_weights(0)->front(), 1);
    sinew::DebugLists lists;
    sinew::debug_draw_scene(scene, {.animation = true}, lists).value();
    EXPECT_FALSE(lists.lines.empty());

    scene.set_pose_hook({});
    scene.set_ik_weight(arm, 0.5F).value();
    scene.set_ik(arm, scene.ik_desc(arm).value()).value();
    scene.destroy_ik(arm).value();
    scene.set_blend(1, 0, 0.2F).value();
    scene.set_sampling_interval(2).value();
    scene.set_spring_weight(0.5F).value();
    scene.set_morph_weights(0, std::array{0.5F}).value();
    scene.set_world_transform(0, {.translation = {1, 0, 0}}).value();
    EXPECT_EQ(scene.iks()->size(), 1U);
    EXPECT_EQ(scene.sampling_interval(), 2U);
    EXPECT_EQ(scene.spring_weight(), 0.5F);
    EXPECT_EQ(scene.interpolated_morph_weights(0)->size(), 1U);
    EXPECT_EQ(scene.foot_planting()->pelvis, node("Hips"));
    EXPECT_EQ(scene.root_motion_desc()->node, node("Root"));
}

} // namespace
