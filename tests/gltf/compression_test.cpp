#include "gltf_fixture.hpp"

#include <nlohmann/json.hpp>

namespace sinew {
namespace {

/// The two files hold the corner of a unit cube, as glTF-Transform compresses it.
class GltfCompression : public GltfTest {
protected:
    static bool has(std::string_view decoder) { return std::string_view(SINEW_DECODERS).contains(decoder); }

    void open(const std::string& name) { json = nlohmann::json::parse(std::ifstream(SINEW_GLTF_FIXTURES + name)); }
    Result<LoadedGltf> reload() { return load_gltf(write("test.gltf", json.dump())); }

    void expect_the_corner() {
        const Result<LoadedGltf> loaded = reload();
        ASSERT_TRUE(loaded) << loaded.error().message;
        EXPECT_NEAR(loaded->scene.bodies.at(0).body.shape.volume(), 1.0 / 6, 1e-4);
        const std::string packed = pack_glb(folder / "test.gltf").value().bytes;
        EXPECT_NEAR(load_gltf(write("test.glb", packed)).value().scene.bodies.at(0).body.shape.volume(), 1.0 / 6, 1e-4);
    }

    nlohmann::json json;
};

TEST_F(GltfCompression, ReadsDracoOrSaysWhyNot) {
    open("draco.gltf");
    if (!has("draco")) return expect_refusal(reload(), "built without Draco");
    expect_the_corner();

    json["meshes"][0]["primitives"][0]["extensions"]["KHR_draco_mesh_compression"]["attributes"]["POSITION"] = 7;
    expect_refusal(reload(), "no such attribute");
    json["bufferViews"][0]["byteLength"] = 30;
    expect_refusal(reload(), "damaged or cut off");
    // A header that claims 2^28 faces.
    json["buffers"][0] = {{"byteLength", 30}, {"uri", "data:,DRACO%02%02%01%00%00%00%80%80%80%80%01%03............."}};
    expect_refusal(reload(), "over the limit");
}

TEST_F(GltfCompression, ReadsMeshoptOrSaysWhyNot) {
    open("meshopt.gltf");
    if (!has("meshoptimizer")) return expect_refusal(reload(), "built without meshoptimizer");
    expect_the_corner();
    json["buffers"][1]["uri"] = "absent fallback.bin";
    expect_the_corner();

    const nlohmann::json sound = json;
    const std::size_t view =
        json["accessors"][json["meshes"][0]["primitives"][0]["attributes"]["POSITION"].get<int>()]["bufferView"];
    const std::tuple<const char*, nlohmann::json, const char*> cases[] = {{"byteLength", 5, "damaged or cut off"},
                                                                          {"byteOffset", 9999, "ends at byte"},
                                                                          {"count", 1e12, "do not make"},
                                                                          {"byteStride", 6, "multiple of 4"},
                                                                          {"mode", "TRIANGLES", "2 or 4"},
                                                                          {"filter", "QUATERNION", "no filter"},
                                                                          {"buffer", 1, ""}};
    for (const auto& [key, value, words] : cases) {
        json = sound;
        json["bufferViews"][view]["extensions"]["EXT_meshopt_compression"][key] = value;
        expect_refusal(reload(), words);
    }
}

} // namespace
} // namespace sinew
