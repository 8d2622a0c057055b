// A program written against release 0.2: a replay page with the meshes of several assets.

#include <sinew/gltf.hpp>
#include <sinew/replay_page.hpp>
#include <sinew/scene.hpp>

#include <gtest/gtest.h>

namespace {

using namespace sinew;

TEST(PageModels, AnAddedAssetBringsItsOwn) {
    const char* file = SINEW_FIGURES "/humanoid.glb";
    Scene scene = Scene::create({}, {.threads = 1}).value();
    const AssetIndex figure = scene.add_asset(load_gltf(file).value().scene).value();
    scene.spawn(figure).value();

    ReplayPage plain;
    ReplayPage page;
    page.set_model(figure, pack_glb(file).value().bytes);
    plain.capture(scene);
    page.capture(scene);
    EXPECT_GT(page.html().value().size(), plain.html().value().size());
}

} // namespace
