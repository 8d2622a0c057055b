// A program written against release 0.2: a file's meshes, for a renderer.

#include <sinew/gltf_meshes.hpp>

#include <gtest/gtest.h>

namespace {

using namespace sinew;

TEST(Meshes, AFigureHasASkinnedOne) {
    const std::string glb = pack_glb(SINEW_FIGURES "/humanoid.glb").value().bytes;
    const GltfMeshes file = load_gltf_meshes(std::as_bytes(std::span(glb)), {}, {.scale = 1}).value();
    const NodeMesh& node = file.nodes.at(0);
    EXPECT_EQ(load_gltf(SINEW_FIGURES "/humanoid.glb").value().scene.nodes.at(node.node).name, "Figure skin");
    EXPECT_EQ(node.skin, 0U);
    EXPECT_TRUE(node.copies.empty() && file.images.empty() && file.warnings.empty());

    const MeshPrimitive& primitive = file.meshes.at(node.mesh).at(0);
    EXPECT_EQ(primitive.weights.size(), primitive.positions.size());
    EXPECT_EQ(primitive.normals.size(), primitive.positions.size());
    EXPECT_FALSE(primitive.indices.empty());
    EXPECT_TRUE(primitive.texture_coordinates.empty() && primitive.colors.empty() && primitive.morph_targets.empty());
    const MeshMaterial& material = primitive.material;
    EXPECT_TRUE(material.base_color.a == 1 && material.roughness > 0 && material.alpha_cutoff == 0);
    EXPECT_FALSE(material.image || material.blend);
}

} // namespace
