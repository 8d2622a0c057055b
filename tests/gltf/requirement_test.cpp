// What a file says that its reader must support.

#include "gltf_fixture.hpp"
#include "support.hpp"

namespace sinew {
namespace {

class Requirements : public GltfTest {
protected:
    Result<LoadedGltf> with_asset(const std::string& asset, const std::string& members = R"("nodes": [])") {
        return load_gltf(write("test.gltf", R"({"asset": {)" + asset + "}, " + members + "}"));
    }

    /// A triangle that collides, with the extension ACME_squeeze on `owner`.
    std::string squeezed(const std::string& owner, bool required = true) {
        write("scene/data.bin", bytes_of<float>({0, 0, 0, 1, 0, 0, 0, 0, 1}));
        const auto on = [&](const char* name) -> std::string {
            return owner.contains(name) ? R"("extensions": {"ACME_squeeze": {}}, )" : "";
        };
        return std::string(required ? R"("extensionsRequired": ["ACME_squeeze"], )" : "") + R"("buffers": [{)" +
               on("buffers") + R"("uri": "data.bin", "byteLength": 36}], "bufferViews": [{)" + on("bufferViews") +
               R"("buffer": 0, "byteLength": 36}], "accessors": [{)" + on("accessors") +
               (owner == "primitives" ? "" : R"("bufferView": 0, )") +
               R"("componentType": 5126, "type": "VEC3", "count": 3}], "meshes": [{"primitives": [{)" +
               on("primitives") + R"("attributes": {"POSITION": 0}}]}], "nodes": [{)" +
               physics(R"("collider": {"geometry": {"mesh": 0}})") + "}]";
    }
};

TEST_F(Requirements, MinVersionDecidesAndElseOnlyTheMajorVersion) {
    for (const char* asset : {R"("version": "2.9")", R"("version": "2.9", "minVersion": "2.0")"})
        EXPECT_TRUE(test::ok(with_asset(asset)).warnings.empty());
    for (const std::string version : {"2.2", "2.10", "3.0"})
        expect_refusal(with_asset(R"("version": "2.10", "minVersion": ")" + version + '"'), "/asset/minVersion");
    expect_warning(test::ok(with_asset(R"("version": "2.1", "minVersion": "2.1")")), "only the shapes");
    expect_warning(test::ok(with_asset(R"("version": "2.0", "minVersion": 2)")), "is no version");
}

TEST_F(Requirements, ExtensionsThatAreReadOrOnlyShowThingsAreNoConcern) {
    EXPECT_EQ(load(R"("extensionsRequired": ["KHR_physics_rigid_bodies", "KHR_implicit_shapes", "KHR_mesh_quantization",
        "KHR_materials_pbrSpecularGlossiness", "KHR_texture_transform", "EXT_texture_webp", "KHR_lights_punctual",
        "ACME_materials_velvet"], "extensionsUsed": ["ACME_optional"])")
                  .warnings,
              std::vector<std::string>());
}

TEST_F(Requirements, AnUnknownExtensionIsWarnedOfAndRefusedWhereItHoldsDataThatIsUsed) {
    expect_warning(load(squeezed("nothing")), "/extensionsRequired/0: the file requires \"ACME_squeeze\"");
    for (const std::string owner : {"buffers", "bufferViews", "accessors", "primitives"})
        expect_refusal(try_load(squeezed(owner)), owner + "/0: its data needs \"ACME_squeeze\"");
    EXPECT_TRUE(load(squeezed("buffers bufferViews accessors primitives", false)).warnings.empty());
}

TEST_F(Requirements, ExternalAssetsAreNeverLeftOutSilently) {
    const std::string members = R"("files": [{"uri": "crate.glb", "mimeType": "model/gltf-binary"}],
        "externalAssets": [{"file": 0}], "nodes": [{}, {"name": "Crate", "externalAsset": 0}, {"externalAsset": 0}])";
    const LoadedGltf loaded = test::ok(with_asset(R"("version": "2.1")", members));
    expect_warning(loaded, "/nodes/1/externalAsset: external assets are not read, so all that is in this one and 1");
    EXPECT_EQ(loaded.files.at(0), (std::filesystem::canonical(folder) / "crate.glb").string());
    EXPECT_TRUE(test::ok(pack_glb(folder / "test.gltf")).warnings.at(0).contains("\"crate.glb\" is not embedded"));
    expect_refusal(with_asset(R"("version": "2.1", "minVersion": "2.1")", members), "/nodes/1/externalAsset");
    EXPECT_TRUE(load(members + R"(, "scenes": [{"nodes": [0]}])").warnings.empty());
}

} // namespace
} // namespace sinew
