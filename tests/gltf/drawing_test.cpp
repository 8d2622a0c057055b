#include "gltf_fixture.hpp"

#include <sinew/gltf_meshes.hpp>

#include <nlohmann/json.hpp>

#include <numbers>

namespace sinew {
namespace {

/// One triangle, whose three vectors also stand in for every other attribute.
class GltfDrawing : public GltfTest {
protected:
    Result<GltfMeshes> try_read(const FileReader& reader = {}) const {
        const std::string file = glb(json.dump(), bytes_of<float>({0, 0, 0, 1, 0, 0, 0, 2, 0}));
        return load_gltf_meshes(std::as_bytes(std::span(file)), reader);
    }
    [[nodiscard]] GltfMeshes read() const { return try_read().value(); }
    nlohmann::json& primitive() { return json["meshes"][0]["primitives"][0]; }

    void add_texture(const nlohmann::json& image) {
        primitive()["material"] = 0;
        primitive()["attributes"]["TEXCOORD_0"] = 1;
        json["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]["index"] = 0;
        json["textures"][0]["source"] = 0;
        json["images"][0] = image;
    }

    nlohmann::json json = nlohmann::json::parse(R"({"asset": {"version": "2.0"}, "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "buffers": [{"byteLength": 36}], "bufferViews": [{"buffer": 0, "byteLength": 36, "byteStride": 12}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
                      {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC2"},
                      {"bufferView": 0, "componentType": 5126, "count": 2, "type": "VEC3"}]})");
};

TEST_F(GltfDrawing, GivesVerticesColoursAndMorphs) {
    primitive()["attributes"]["COLOR_0"] = 0;
    primitive()["targets"] = nlohmann::json::parse(R"([{"NORMAL": 0}, {"POSITION": 0}])");
    const MeshPrimitive triangle = read().meshes.at(0).at(0);
    EXPECT_EQ(triangle.positions.at(2), glm::vec3(0, 2, 0));
    EXPECT_EQ(triangle.indices, (std::vector<std::uint32_t>{0, 1, 2}));
    EXPECT_EQ(triangle.colors.at(1), glm::vec4(1, 0, 0, 1));
    EXPECT_TRUE(triangle.morph_targets.at(0).empty());
    EXPECT_EQ(triangle.morph_targets.at(1), triangle.positions);
}

TEST_F(GltfDrawing, LeavesOutWhatIsHiddenOrInAnotherScene) {
    json["nodes"] = nlohmann::json::parse(R"([{"mesh": 0}, {"mesh": 0}, {"mesh": 0},
        {"children": [2], "extensions": {"KHR_node_visibility": {"visible": false}}}])");
    json["scenes"] = nlohmann::json::parse(R"([{"nodes": [1, 3]}, {"nodes": [0]}])");
    const std::vector<NodeMesh> nodes = read().nodes;
    ASSERT_EQ(nodes.size(), 1U);
    EXPECT_EQ(nodes[0].node, 1U);
}

TEST_F(GltfDrawing, ScalesEachCopyBeforeItMovesIt) {
    json["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"] = {{"TRANSLATION", 0}, {"SCALE", 0}};
    EXPECT_EQ(read().nodes.at(0).copies.at(2) * glm::vec4(1), glm::vec4(0, 4, 0, 1));
}

TEST_F(GltfDrawing, TransformsTextureCoordinatesAsTheExtensionsExampleDoes) {
    add_texture({{"uri", "data:,picture"}});
    json["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]["extensions"]["KHR_texture_transform"] = {
        {"offset", {0, 1}}, {"rotation", std::numbers::pi / 2}, {"scale", {0.5, 0.5}}};
    const GltfMeshes file = read();
    EXPECT_EQ(file.images.at(0).size(), 7U);
    // It maps the unit square to the lower left quarter of the image.
    const std::vector<glm::vec2> coordinates = file.meshes[0][0].texture_coordinates;
    EXPECT_LT(glm::distance(coordinates.at(1), {0, 0.5F}), 1e-6);
    EXPECT_LT(glm::distance(coordinates.at(2) / 2.0F + coordinates.at(0) / 2.0F, {0.5F, 1}), 1e-6);
}

TEST_F(GltfDrawing, AsksTheReaderForAnImageAndWarnsOfOneThatIsMissing) {
    add_texture({{"uri", "wood%20grain.png"}});
    const FileReader reader = [](std::string_view path) { return std::vector<std::byte>(path.size()); };
    EXPECT_EQ(try_read(reader).value().images.at(0).size(), std::string_view("wood grain.png").size());

    const GltfMeshes file = read();
    EXPECT_FALSE(file.meshes[0][0].material.image);
    EXPECT_TRUE(file.warnings.at(0).contains("/images/0/uri")) << file.warnings[0];
}

TEST_F(GltfDrawing, RefusesAnAttributeOfAnotherLength) {
    primitive()["attributes"]["NORMAL"] = 2;
    EXPECT_TRUE(try_read().error().message.contains("NORMAL: has 2 values, but needs 3")) << try_read().error().message;
}

TEST_F(GltfDrawing, ReadsCompressedMeshes) {
    for (const std::string decoder : {"draco", "meshopt"}) {
        const std::string file = nlohmann::json::parse(std::ifstream(SINEW_GLTF_FIXTURES + decoder + ".gltf")).dump();
        const Result<GltfMeshes> corner = load_gltf_meshes(std::as_bytes(std::span(file)));
        ASSERT_EQ(corner.has_value(), std::string_view(SINEW_DECODERS).contains(decoder));
        if (!corner) continue;
        EXPECT_EQ(corner->meshes.at(0).at(0).indices.size(), 12U);
    }
}

} // namespace
} // namespace sinew
