#include "frozen_support.hpp"

// Release 0.1 fitted nothing to rigid meshes. Its states of such a file open in a scene that now has a ragdoll there.

namespace sinew::frozen {
namespace {

TEST(NewerRagdolls, AStateWithNoneOpensAndSoDoesOneThatGoesOnFromIt) {
    std::vector<SceneDesc> assets = assets_of("mid_fade", folder);
    SceneDesc& crane = assets[0];
    NodeIndex bone = 0;
    while (std::ranges::contains(crane.bodies, bone, &SceneBodyDesc::node)) ++bone;
    crane.ragdolls = {{.parts = {{.node = bone, .body = {.shape = Sphere{}}}}}};

    Scene scene = scene_of(assets);
    const Snapshot own = test::ok(scene.world().snapshot());
    expect_opens("mid_fade", test::ok(Snapshot::load(folder / "mid_fade.snapshot")), scene.world(), &scene);
    EXPECT_TRUE(test::ok(scene.ragdolls()).empty());

    Scene later = scene_of(assets);
    test::ok(later.world().restore(saved_again(test::ok(scene.world().snapshot()))));
    EXPECT_EQ(later.hash(), scene.hash());
    test::ok(scene.world().restore(own));
    EXPECT_EQ(test::ok(scene.ragdolls()).size(), 1U);
}

} // namespace
} // namespace sinew::frozen
