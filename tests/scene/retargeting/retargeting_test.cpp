// Takes every path of retargeting under the sanitizers. tests/python/test_retargeting.py judges more kinds of rig.

#include <gtest/gtest.h>
#include <sinew/gltf.hpp>
#include <sinew/retargeting.hpp>

#include <glm/geometric.hpp>

#include <algorithm>
#include <filesystem>

namespace sinew {
namespace {

SceneDesc figure_to_retarget(const std::string& name) {
    return load_gltf(std::filesystem::path(SINEW_FIGURES) / (name + ".glb")).value().scene;
}

/// Where the left forearm and shin point after a third of a second of the first clip. `names` has the same nodes.
std::vector<glm::vec3> limbs_in_first_clip(const SceneDesc& desc, const SceneDesc& names) {
    Scene scene = Scene::create(desc).value();
    EXPECT_TRUE(scene.play({.clip = 0}));
    for (int tick = 0; tick < 20; ++tick) EXPECT_TRUE(scene.step());
    const auto place = [&](std::string_view name) {
        const auto node = std::ranges::find(names.nodes, name, &NodeDesc::name) - names.nodes.begin();
        return scene.world_transform(static_cast<NodeIndex>(node)).value().translation;
    };
    return {glm::normalize(place("LeftHand") - place("LeftForearm")),
            glm::normalize(place("LeftFoot") - place("LeftShin"))};
}

TEST(Retargeting, LimbsPointAsTheSourcesDo) {
    SceneDesc source = figure_to_retarget("humanoid");
    std::erase_if(source.clips, [](const ClipDesc& clip) { return clip.name != "run"; });
    const std::vector<glm::vec3> wanted = limbs_in_first_clip(source, source);
    for (const char* name : {"humanoid", "a_pose", "nameless", "centimetres", "feet_on_root", "rigid"}) {
        SceneDesc target = figure_to_retarget(name);
        target.clips = retarget_clips(source, target).value().clips;
        const std::vector<glm::vec3> limbs = limbs_in_first_clip(target, source);
        // As a chord, this is 1.5 degrees.
        for (std::size_t i = 0; i < limbs.size(); ++i) EXPECT_LT(glm::distance(limbs[i], wanted[i]), 0.026F) << name;
    }
}

TEST(Retargeting, ACreatureOfTwiceTheSizeKeepsTheLengthAndEvents) {
    SceneDesc source = figure_to_retarget("quadruped");
    SceneDesc target = source;
    for (NodeDesc& node : target.nodes) node.local.translation *= 2;
    target.skins.clear();
    source.clips[0].value_tracks.push_back({.times = {0, 9}, .values = {0, 1}});
    source.clips[0].events.push_back({"bark", 8});
    target.clips = retarget_clips(source, target).value().clips;
    EXPECT_EQ(target.clips[0].events.size(), 1U);
    Scene scene = Scene::create(target).value();
    ASSERT_TRUE(scene.play({.clip = 0}));
    EXPECT_EQ(scene.clip_state().value().value().duration, 9);
}

TEST(Retargeting, ASpiderIsRefusedAHumanoidsClips) {
    const auto result = retarget_clips(figure_to_retarget("humanoid"), figure_to_retarget("spider"));
    ASSERT_FALSE(result);
    EXPECT_TRUE(result.error().message.contains("in a bone map")) << result.error().message;
}

} // namespace
} // namespace sinew
