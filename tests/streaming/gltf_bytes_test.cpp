#include "figures.hpp"
#include "support.hpp"

#include <sinew/gltf.hpp>

#include <fmt/format.h>

namespace sinew::test {
namespace {

std::span<const std::byte> bytes_of(std::string_view text) {
    return std::as_bytes(std::span(text));
}

/// A clip whose times and values lie in two buffers, which both have that URI.
std::string file_naming(std::string_view uri) {
    return fmt::format(R"({{"asset": {{"version": "2.0"}}, "nodes": [{{}}], "images": [{{"uri": "skin.png"}}],
        "buffers": [{{"uri": "{0}", "byteLength": 4}}, {{"uri": "{0}", "byteLength": 16}}],
        "bufferViews": [{{"buffer": 0, "byteLength": 4}}, {{"buffer": 1, "byteOffset": 4, "byteLength": 12}}],
        "accessors": [{{"bufferView": 0, "componentType": 5126, "count": 1, "type": "SCALAR"}},
                      {{"bufferView": 1, "componentType": 5126, "count": 1, "type": "VEC3"}}],
        "animations": [{{"samplers": [{{"input": 0, "output": 1}}],
                         "channels": [{{"sampler": 0, "target": {{"node": 0, "path": "translation"}}}}]}}]}})",
                       uri);
}

struct Archive {
    std::vector<float> numbers{0.5F, 1, 2, 3};
    std::vector<std::string> asked{};

    Result<LoadedGltf> load(std::string_view uri, const GltfOptions& options = {}) {
        const auto read = [&](std::string_view path) -> Result<std::vector<std::byte>> {
            asked.emplace_back(path);
            if (path == "lost.bin") return std::unexpected(Error{.message = "it is not in the archive"});
            const std::span bytes = std::as_bytes(std::span(numbers));
            return std::vector(bytes.begin(), bytes.end());
        };
        return load_gltf_from_bytes(bytes_of(file_naming(uri)), read, options);
    }
};

TEST(GltfFromBytes, GivesWhatTheFileOnDiskGives) {
    const std::filesystem::path path = std::filesystem::path(SINEW_FIGURES) / "humanoid.glb";
    const auto hash_of = [](const LoadedGltf& file) {
        Scene scene = ok(Scene::create(file.scene, {.threads = 1}));
        ok(scene.play({.clip = 0}));
        ok(scene.step());
        return scene.hash();
    };
    EXPECT_EQ(hash_of(ok(load_gltf_from_bytes(bytes_of(ok(pack_glb(path)).bytes)))), hash_of(ok(load_gltf(path))));
}

TEST(GltfFromBytes, AsksOnceForEachFileOfBuffers) {
    Archive archive;
    const LoadedGltf file = ok(archive.load("./data/../my%20data/clip.bin"));
    EXPECT_EQ(archive.asked, std::vector<std::string>{"my data/clip.bin"});
    EXPECT_EQ(file.files, (std::vector<std::string>{"my data/clip.bin", "skin.png"}));
    EXPECT_EQ(file.scene.clips.at(0).tracks.at(0).values, (std::vector<float>{1, 2, 3}));
}

TEST(GltfFromBytes, KeepsTheReaderInsideTheFolder) {
    Archive archive;
    for (const char* uri : {"../clip.bin", "a/../../clip.bin", "%2e%2e/clip.bin", "/clip.bin", "C:/clip.bin"})
        EXPECT_TRUE(fails(archive.load(uri), ErrorCode::BadFile, "outside the scene's folder")) << uri;
    EXPECT_TRUE(fails(archive.load("pak://clip.bin", {.allow_outside_files = true}), ErrorCode::BadFile, "not a path"));
    EXPECT_TRUE(archive.asked.empty());
    ok(archive.load("../clip.bin", {.allow_outside_files = true}));
    EXPECT_EQ(archive.asked, std::vector<std::string>{"../clip.bin"});
}

TEST(GltfFromBytes, SaysWhatIsWrong) {
    EXPECT_TRUE(fails(Archive().load("lost.bin"), ErrorCode::BadFile, "\"lost.bin\" cannot be read: it is not in the"));
    EXPECT_TRUE(fails(Archive{.numbers = {1, 2}}.load("clip.bin"), ErrorCode::BadFile, "cut off after 8 bytes"));
    EXPECT_TRUE(fails(load_gltf_from_bytes(bytes_of(file_naming("clip.bin"))), ErrorCode::BadFile, "no function"));
    EXPECT_TRUE(fails(load_gltf_from_bytes({}), ErrorCode::BadFile, "empty"));
    EXPECT_TRUE(fails(load_gltf_from_bytes(bytes_of("glTF")), ErrorCode::BadFile, "cut off"));
}

} // namespace
} // namespace sinew::test
