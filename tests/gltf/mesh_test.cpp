#include "gltf_fixture.hpp"

namespace sinew {
namespace {

/// The corner of a unit cube: a tetrahedron of volume 1/6.
const std::string corner_bytes = bytes_of<float>({0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1}) +
                                 bytes_of<std::uint8_t>({0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3});

class GltfMeshes : public GltfTest {
protected:
    /// Mesh 0 is the tetrahedron, and mesh 1 its face in the plane z = 0.
    static std::string corner(const std::string& nodes, const std::string& uri = R"(, "uri": "corner.bin")") {
        return R"("buffers": [{"byteLength": 60)" + uri + R"(}], "bufferViews": [{"buffer": 0, "byteLength": 60}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 4},
                {"bufferView": 0, "byteOffset": 48, "componentType": 5121, "type": "SCALAR", "count": 12},
                {"bufferView": 0, "byteOffset": 48, "componentType": 5121, "type": "SCALAR", "count": 3}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]},
                       {"primitives": [{"attributes": {"POSITION": 0}, "indices": 2}]}], "nodes": [)" +
               nodes + "]";
    }
    static std::string collider(const std::string& geometry, const std::string& more = "") {
        return physics(R"("collider": {"geometry": {)" + geometry + "}}" + more);
    }
    static std::string at(const std::string& uri) {
        return corner("{" + collider(R"("mesh": 0)") + "}", R"(, "uri": ")" + uri + '"');
    }
    static float volume(const LoadedGltf& loaded) { return loaded.scene.bodies.at(0).body.shape.volume(); }

    TriangleMesh read_primitive(const std::string& bytes, const std::string& views, const std::string& accessor,
                                int mode) {
        write("scene/data.bin", bytes);
        const LoadedGltf loaded =
            load(R"("buffers": [{"uri": "data.bin", "byteLength": )" + std::to_string(bytes.size()) +
                 R"(}], "bufferViews": [)" + views + R"(], "accessors": [{"type": "VEC3", )" + accessor +
                 R"(}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "mode": )" + std::to_string(mode) +
                 R"(}]}], "nodes": [{)" + collider(R"("mesh": 0)") + "}]");
        return std::get<TriangleMesh>(*loaded.scene.bodies.at(0).body.shape.geometry());
    }

    void SetUp() override {
        GltfTest::SetUp();
        write("scene/corner.bin", corner_bytes);
    }
};

TEST_F(GltfMeshes, BuffersComeFromFilesDataUrisAndBinaryChunks) {
    write("scene/sub folder/\xC3\xA9.bin", corner_bytes);
    EXPECT_FLOAT_EQ(volume(load(at("sub%20folder/%C3%A9.bin"))), 1.0F / 6);
    EXPECT_FLOAT_EQ(volume(load(at("data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8A"
                                   "AAAAAAAAAAAAAAAAAIA/AAIBAAEDAAMCAQID"))),
                    1.0F / 6);
    const std::string json = document(corner("{" + collider(R"("mesh": 0)") + "}", ""));
    EXPECT_FLOAT_EQ(volume(load_gltf(write("TEST.GLB", glb(json, corner_bytes))).value()), 1.0F / 6);
}

TEST_F(GltfMeshes, AUriStaysInTheScenesFolderUnlessAllowed) {
    const std::filesystem::path outside = write("scene-private/corner.bin", corner_bytes);
    std::vector<std::string> uris{"../scene-private/corner.bin", outside.generic_string(),
                                  "%2E%2E%2Fscene-private/corner.bin"};
    if (test::has_links) std::filesystem::create_symlink(outside, folder / "scene" / uris.emplace_back("link.bin"));
    for (const std::string& uri : uris) {
        expect_refusal(try_load(at(uri)), "outside the scene's folder");
        EXPECT_FLOAT_EQ(volume(load(at(uri), {.allow_outside_files = true})), 1.0F / 6);
    }
    expect_refusal(try_load(at("https://sinew.invalid/corner.bin"), {.allow_outside_files = true}), "network");
}

TEST_F(GltfMeshes, MeshAndNodeReferencesShareOneShape) {
    const LoadedGltf loaded =
        load(corner("{" + collider(R"("mesh": 0)") + R"(}, {"mesh": 0, )" + collider(R"("node": 1)") + "}, {" +
                    collider(R"("mesh": 0, "convexHull": true)") + "}"));
    EXPECT_EQ(loaded.scene.bodies.at(0).body.shape, loaded.scene.bodies.at(1).body.shape);
    EXPECT_TRUE(std::holds_alternative<ConvexHull>(*loaded.scene.bodies.at(2).body.shape.geometry()));
}

TEST_F(GltfMeshes, ANodeLendsItsDescendantsAndItsScaleCountsOnce) {
    const LoadedGltf loaded =
        load(corner(R"({"mesh": 0, "children": [1], "scale": [2, 2, 2], )" + collider(R"("node": 0)") +
                    R"(}, {"mesh": 0, "translation": [9, 0, 0], "scale": [-2, 1, 1]})"));
    EXPECT_TRUE(loaded.warnings.empty());
    EXPECT_FLOAT_EQ(volume(loaded), 8 * (1 + 2) / 6.0F);
}

TEST_F(GltfMeshes, AnOpenMeshWeighsAsASheet) {
    const LoadedGltf loaded =
        load(corner(R"({"name": "Sail", )" + collider(R"("mesh": 1)", R"(, "motion": {})") + "}"));
    expect_warning(loaded, "node 0 \"Sail\": its collider encloses no volume");
    EXPECT_FLOAT_EQ(loaded.scene.bodies.at(0).body.mass.value(), 0.5F * 0.01F * 1000);
}

TEST_F(GltfMeshes, AFlatHullBecomesATwoSidedSheet) {
    const LoadedGltf loaded = load(corner("{" + collider(R"("mesh": 1, "convexHull": true)") + "}"));
    expect_warning(loaded, "the mesh of node 0 is flat");
    EXPECT_EQ(std::get<TriangleMesh>(*loaded.scene.bodies.at(0).body.shape.geometry()).indices.size(), 6U);
}

TEST_F(GltfMeshes, ReadsAnInterleavedNormalisedStrip) {
    const TriangleMesh mesh =
        read_primitive(bytes_of<std::int8_t>({0, 0, 0, 9, 127, 0, 0, 9, 0, -128, 0, 9, 127, -127, 0, 9}),
                       R"({"buffer": 0, "byteLength": 16, "byteStride": 4})",
                       R"("bufferView": 0, "componentType": 5120, "normalized": true, "count": 4)", 5);
    EXPECT_EQ(mesh.vertices, (std::vector<glm::vec3>{{0, 0, 0}, {1, 0, 0}, {0, -1, 0}, {1, -1, 0}}));
    EXPECT_EQ(mesh.indices, (std::vector<std::uint32_t>{0, 1, 2, 1, 3, 2}));
}

TEST_F(GltfMeshes, ReadsASparseFan) {
    const TriangleMesh mesh = read_primitive(
        bytes_of<std::uint16_t>({1, 2, 3, 5, 0, 0, 5, 5, 0, 0, 5, 0}), R"({"buffer": 0, "byteLength": 24})",
        R"("componentType": 5123, "count": 4, "sparse": {"count": 3, "values": {"bufferView": 0,
                          "byteOffset": 6}, "indices": {"bufferView": 0, "componentType": 5123}})",
        6);
    EXPECT_EQ(mesh.vertices, (std::vector<glm::vec3>{{0, 0, 0}, {5, 0, 0}, {5, 5, 0}, {0, 5, 0}}));
    EXPECT_EQ(mesh.indices, (std::vector<std::uint32_t>{0, 1, 2, 0, 2, 3}));
}

TEST_F(GltfMeshes, MorphsAndThenSkinsACollider) {
    // The target moves the corner on X out by 1. Half of the corner on Y follows a joint that is 4 above its bind pose.
    const LoadedGltf loaded = load_gltf(SINEW_GLTF_FIXTURES "deformed.gltf").value();
    EXPECT_TRUE(loaded.warnings.empty());
    const float sixths[] = {2, 3, 2 * 3, 3, 5};
    for (std::size_t i = 0; i < 5; ++i)
        EXPECT_FLOAT_EQ(loaded.scene.bodies.at(i).body.shape.volume(), sixths[i] / 6) << i;

    // A skinned mesh is where its joints are, wherever its node is.
    const Scene scene = scene_of(loaded);
    const auto hit = scene.world().cast_ray({.origin = {11.5, 0.1, 5}, .direction = {0, 0, -1}}).value();
    EXPECT_EQ(hit.value().body, scene.body_of(2));
}

TEST_F(GltfMeshes, DegenerateTrianglesChangeNothing) {
    const TriangleMesh mesh = read_primitive(
        bytes_of<std::uint8_t>({0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4, 4, 0, 0, 4, 0, 0, 2, 0, 0, 1, 0, 0}),
        R"({"buffer": 0, "byteLength": 24})", R"("bufferView": 0, "componentType": 5121, "count": 8.0)", 5);
    World world = World::create({.require_backend = true, .threads = 1}).value();
    ASSERT_TRUE(world.create_body({.shape = mesh, .motion = MotionType::Static}));
    EXPECT_FLOAT_EQ(world.cast_ray({.origin = {1, 3, 1}, .direction = {0, -1, 0}}).value().value().distance, 3);
}

TEST_F(GltfMeshes, WhatOnlyConcernsRenderingStopsNothing) {
    const LoadedGltf loaded = load(R"("extensionsRequired": ["KHR_texture_basisu", "ACME_glow"],
        "images": [{"uri": "absent.png"}, {"uri": "../private.png"}], )" +
                                   at("corner.bin"));
    EXPECT_FLOAT_EQ(volume(loaded), 1.0F / 6);
}

TEST_F(GltfMeshes, RefusesBadData) {
    const auto with = [&](const std::string& bytes) {
        write("scene/corner.bin", bytes);
        return try_load(at("corner.bin"));
    };
    expect_refusal(with(corner_bytes.substr(0, 59)), "/buffers/0/byteLength: is 60, but the data is cut off");
    expect_refusal(with(corner_bytes.substr(0, 59) + '\4'), "/primitives/0/indices: index 11 is 4");
    expect_refusal(with(bytes_of<float>({infinity}) + corner_bytes.substr(4)),
                   "/accessors/0: element 0 is not a finite");
    expect_refusal(try_load(at("absent.bin")), "/buffers/0/uri: \"absent.bin\" cannot be read");
    expect_refusal(try_load(at("data:;base64,AA*A")), "not base64");
}

TEST_F(GltfMeshes, AnyDamagedByteGivesAnErrorOrAUsableScene) {
    const std::string whole =
        glb(document(corner(R"({"mesh": 0, "children": [1], )" + collider(R"("node": 0)", R"(, "motion": {})") +
                                R"(}, {"mesh": 1, "scale": [1, 2, 1]})",
                            "")),
            corner_bytes);
    for (std::size_t i = 0; i < whole.size(); ++i) {
        if (whole[i] == ' ') continue;
        std::string damaged = whole;
        damaged[i] = static_cast<char>(damaged[i] ^ (1 << i % 3));
        const Result<LoadedGltf> loaded = load_gltf(write("test.glb", damaged));
        if (loaded) {
            EXPECT_TRUE(Scene::create(loaded->scene, {.backend = "null", .threads = 1})) << i;
        } else {
            EXPECT_EQ(loaded.error().code, ErrorCode::BadFile) << i;
        }
    }
}

} // namespace
} // namespace sinew
