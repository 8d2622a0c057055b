// A program written against release 0.2: convex decomposition, with CoACD or without it.

#include <sinew/cooking.hpp>

#include <gtest/gtest.h>

namespace release_0_2_cooking {

using namespace sinew;

TEST(Release02, ConvexDecomposition) {
    const DecompositionOptions options{.concavity = 0.5F, .max_hulls = 4, .search_iterations = 20, .seed = 1};
    const TriangleMesh corner{{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, {0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3}};
    if (const Result<Shape> hulls = decompose_mesh(corner, options)) {
        EXPECT_NEAR(hulls->volume(), 1.0 / 6, 1e-4);
    } else {
        EXPECT_EQ(hulls.error().code, ErrorCode::InvalidState);
        EXPECT_TRUE(hulls.error().message.contains("CoACD"));
    }

    const PackedGlb packed = cook_gltf(SINEW_FIGURES "/humanoid.glb", options, {.scale = 1}).value();
    EXPECT_TRUE(packed.bytes.starts_with("glTF"));
    EXPECT_TRUE(packed.warnings.at(0).contains("nothing was cooked"));
}

} // namespace release_0_2_cooking
