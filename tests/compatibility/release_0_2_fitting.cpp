// A program written against release 0.2: overrides of single bones, rigid figures, and the warnings of fitting.

#include "figures.hpp"

#include <sinew/gltf.hpp>
#include <sinew/startup.hpp>

#include <gtest/gtest.h>

#include <algorithm>

namespace {

using namespace sinew;

TEST(Release02Fitting, OverridesAndWarnings) {
    SceneDesc desc = load_gltf(test::figure_path("humanoid"), {.scale = 100}).value().scene;
    RiggingDesc& rigging = desc.rigging;
    rigging.overrides = {
        BoneOverride{.bone = "Head", .is_part = true, .shape = Sphere{10}, .mass = 4e6F, .swing = 0.5F, .twist = 0.5F},
        BoneOverride{.node = test::node_named(desc, "LeftShin"),
                     .hinge_axis = glm::vec3(1, 0, 0),
                     .hinge_min = 0,
                     .hinge_max = 2}};
    std::vector<std::string> warnings;
    const RagdollDesc ragdoll = fit_ragdolls(desc, {}, warnings).value().at(0);
    EXPECT_EQ(std::ranges::find(ragdoll.parts, test::node_named(desc, "Head"), &RagdollPart::node)->body.mass, 4e6F);
    EXPECT_EQ(warnings.size(), 1U);
    EXPECT_EQ(prepare_scene(desc, {.fit_ragdolls = true})->warnings, warnings);
}

TEST(Release02Fitting, RigidFigures) {
    const SceneDesc desc = load_gltf(test::figure_path("rigid")).value().scene;
    EXPECT_EQ(desc.rigging.rigid_figures.size(), 1U);
    EXPECT_EQ(fit_ragdolls(desc)->size(), 1U);
}

} // namespace
