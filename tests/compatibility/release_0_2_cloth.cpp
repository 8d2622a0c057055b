// A program written against release 0.2: cloth.

#include "figures.hpp"

#include <gtest/gtest.h>
#include <sinew/baking.hpp>
#include <sinew/debug_draw.hpp>
#include <sinew/gltf.hpp>

TEST(Release02Cloth, AFlagIsMovedReadFoundAndDrawn) {
    sinew::World world = sinew::World::create({.max_game_id = 4}).value();
    const sinew::ClothDesc desc{
        .vertices = {{0, 0, 0}, {1, 0, 0}, {0, -1, 0}}, .triangles = {0, 2, 1}, .pinned = {0, 1}, .game_id = 3};
    const sinew::ClothId flag = world.create_cloth(desc).value();
    EXPECT_EQ(world.cloths(), std::vector{world.find_cloth(3)});
    EXPECT_EQ(world.cloth_desc(flag)->pinned, desc.pinned);
    EXPECT_FLOAT_EQ(world.cloth_state(flag)->mass, 0.1F);
    EXPECT_TRUE(world.cloth_touching(flag)->empty());

    ASSERT_TRUE(world.teleport_cloth(flag, {{0, 0, 5}}));
    EXPECT_EQ(world.cloth_positions(flag)->at(2), glm::vec3(0, -1, 5));
    EXPECT_EQ(world.cloth_normals(flag)->at(2), glm::vec3(0, 0, 1));
    EXPECT_EQ(world.cast_cloth_ray({{0.2F, -0.2F, 0}, {0, 0, 1}})->value().distance, 5);
    ASSERT_TRUE(world.add_cloth_impulse(flag, {0, 0, 0.1F}));
    EXPECT_FLOAT_EQ(world.cloth_velocities(flag)->at(2).z, 1);
    ASSERT_TRUE(world.move_cloth(flag, {{0.25F, 0, 5}}));
    ASSERT_TRUE(world.step());
    EXPECT_EQ(world.interpolated_cloth_positions(flag)->at(0), glm::vec3(0.25F, 0, 5));

    std::array<glm::vec3, 3> positions{};
    std::array<glm::vec3, 3> normals{};
    ASSERT_TRUE(world.skin_cloth(flag, std::array{glm::mat4(1)}, true));
    ASSERT_TRUE(world.interpolated_cloth_into(flag, positions, normals));
    EXPECT_EQ(positions[1], glm::vec3(1, 0, 0));

    sinew::DebugLists lists;
    ASSERT_TRUE(sinew::debug_draw(world, {.colliders = true, .solid_colliders = true}, lists));
    EXPECT_EQ(lists.lines.size(), 2U * (3 + 2 * 3));
    EXPECT_EQ(lists.triangles.size(), 3U * 2);
    ASSERT_TRUE(world.set_cloth_enabled(flag, false));
    ASSERT_TRUE(world.destroy_cloth(flag));
    EXPECT_FALSE(world.contains(flag));
}

TEST(Release02Cloth, ACapeIsLoadedWornAndBaked) {
    const std::filesystem::path path = sinew::test::figure_path("caped");
    const sinew::SceneDesc desc = sinew::load_gltf(path).value().scene;
    const sinew::SceneClothDesc& cape = desc.cloths.at(0);
    sinew::Scene scene = sinew::Scene::create(desc).value();
    EXPECT_EQ(scene.world().cloths(), std::vector{scene.cloth_of(cape.node)});

    sinew::ClipBaker baker = sinew::ClipBaker::create(scene).value();
    ASSERT_TRUE(scene.play({}));
    ASSERT_TRUE(scene.step());
    ASSERT_TRUE(baker.capture(scene));
    const std::array clips{baker.clip("worn").clip};
    const sinew::VertexTrackDesc& track = clips[0].vertex_tracks.at(0);
    EXPECT_EQ(track.positions.size(), 2 * cape.cloth.vertices.size());
    EXPECT_TRUE(sinew::pack_glb(path, {.clips = clips}).value().warnings.empty());
}
