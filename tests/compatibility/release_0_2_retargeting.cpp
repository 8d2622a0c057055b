// A program written against release 0.2: clips from another figure, and a run as a clip.

#include <gtest/gtest.h>
#include <sinew/baking.hpp>
#include <sinew/gltf.hpp>
#include <sinew/retargeting.hpp>

TEST(Release02Retargeting, ClipsAreRetargetedAndBaked) {
    const std::filesystem::path folder = SINEW_FIGURES;
    const sinew::SceneDesc source = sinew::load_gltf(folder / "humanoid.glb").value().scene;
    sinew::SceneDesc target = sinew::load_gltf(folder / "nameless.glb").value().scene;
    target.humanoid.push_back(sinew::HumanoidBone{.role = "hips", .node = 2});

    const sinew::RetargetOptions options{
        .bones = {sinew::BonePair{.source = "Hips", .target = "#2"}}, .clips = {{"run_ahead"}}, .prefix = "their "};
    const sinew::RetargetedClips result = sinew::retarget_clips(source, target, options).value();
    EXPECT_EQ(result.bones.at(1).target, "#2");
    EXPECT_FALSE(result.warnings.empty());
    EXPECT_FALSE(sinew::add_clips(target, result.clips));
    EXPECT_TRUE(sinew::add_clips(target, result.clips));

    sinew::Scene scene = sinew::Scene::create(target).value();
    ASSERT_TRUE(scene.play({.clip = scene.find_clip("their run_ahead").value()}));
    sinew::ClipBaker baker = sinew::ClipBaker::create(scene, sinew::first_instance, sinew::Pose{}).value();
    for (int tick = 0; tick < 60; ++tick) ASSERT_TRUE(scene.step() && baker.capture(scene));
    const sinew::BakedClip baked = baker.clip("baked");
    EXPECT_TRUE(baked.warnings.empty());
    EXPECT_NEAR(baked.clip.tracks.front().values.back(), 5, 1e-3); // The root, after a second at 5 m/s.
    EXPECT_TRUE(sinew::pack_glb(folder / "nameless.glb", {.clips = std::span(&baked.clip, 1)}));
}
