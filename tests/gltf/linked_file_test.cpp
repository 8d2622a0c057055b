// The files that URIs name: which may be read, and which may be embedded.

#include "gltf_fixture.hpp"
#include "support.hpp"

#include <atomic>
#include <thread>

#include <sys/stat.h>

namespace sinew {
namespace {

namespace fs = std::filesystem;

class LinkedFiles : public GltfTest {
protected:
    void SetUp() override {
        GltfTest::SetUp();
        write("private/a.png", "\x89PNG\r\n\x1A\nsecret");
        write("scene/sub/a.png", "\x89PNG\r\n\x1A\npublic");
    }

    static std::string buffer(const std::string& uri) {
        return R"("buffers": [{"byteLength": 14, "uri": ")" + uri + "\"}]";
    }
    PackedGlb with_image(const std::string& uri, const GltfOptions& options = {}) {
        const std::string images = R"("images": [{"mimeType": "image/png", "uri": ")" + uri + "\"}]";
        return test::ok(pack_glb(write("scene/test.gltf", document(images)), {}, options));
    }
};

TEST_F(LinkedFiles, NoSpellingFollowsALinkOutOfTheFolder) {
    if (!test::has_links) GTEST_SKIP() << "no links can be made";
    fs::create_symlink("../private/a.png", folder / "scene/link.png");
    fs::create_symlink("../private", folder / "scene/door");
    fs::create_symlink("link.png", folder / "scene/chain.png");
    for (const char* uri : {"link.png", "missing/../link.png", "missing/../chain.png", "a/b/../../door/a.png",
                            "missing%2F..%2Flink.png", R"(missing\\..\\link.png)", "door/../private/a.png"}) {
        SCOPED_TRACE(uri);
        expect_refusal(try_load(buffer(uri)), "outside the scene's folder");
        const PackedGlb packed = with_image(uri);
        EXPECT_FALSE(packed.bytes.contains("secret"));
        EXPECT_TRUE(packed.warnings.at(0).contains("outside the scene's folder"));
        EXPECT_TRUE(with_image(uri, {.allow_outside_files = true}).bytes.contains("secret"));
    }
}

TEST_F(LinkedFiles, LinksThatStayInsideAreFollowed) {
    if (!test::has_links) GTEST_SKIP() << "no links can be made";
    fs::create_symlink("sub", folder / "scene/door");
    for (const char* uri : {"door/a.png", "missing/../door/a.png", "../scene/sub/a.png"})
        EXPECT_TRUE(with_image(uri).bytes.contains("public")) << uri;
    fs::create_symlink("scene", folder / "alias");
    EXPECT_TRUE(test::ok(pack_glb(folder / "alias/test.gltf")).bytes.contains("public"));
}

// These take openat and named pipes.
#if !defined(_WIN32) && !defined(__EMSCRIPTEN__)
TEST_F(LinkedFiles, AFolderThatTurnsIntoALinkMeanwhileIsNotFollowed) {
    fs::create_symlink("../private", folder / "scene/door");
    const fs::path scene = write("scene/test.gltf", document(buffer("changing/a.png")));
    std::atomic<bool> done = false;
    std::thread changer([&] {
        while (!done) {
            for (const char* name : {"scene/sub", "scene/door"}) {
                fs::rename(folder / name, folder / "scene/changing");
                fs::rename(folder / "scene/changing", folder / name);
            }
        }
    });
    int leaks = 0;
    for (int i = 0; i < 2000; ++i) leaks += pack_glb(scene).value_or(PackedGlb{}).bytes.contains("secret") ? 1 : 0;
    done = true;
    changer.join();
    EXPECT_EQ(leaks, 0);
}

TEST_F(LinkedFiles, PipesDevicesAndFoldersAreNotRead) {
    ASSERT_EQ(mkfifo((folder / "scene/pipe").c_str(), 0600), 0);
    for (const char* uri : {"pipe", "missing/../pipe", "/dev/zero", "sub"}) {
        expect_refusal(try_load(buffer(uri), {.allow_outside_files = true}), "not a");
        EXPECT_TRUE(with_image(uri, {.allow_outside_files = true}).warnings.at(0).contains("not a"));
    }
}
#endif

TEST_F(LinkedFiles, OnlyAnImageIsEmbeddedAsOne) {
    for (const char* text :
         {"password=secret", "DDS secret", "my secretWEBP", "12345678WEBP secret", "BMW secret", ""}) {
        write("scene/notes.png", text);
        const PackedGlb packed = with_image("notes.png");
        EXPECT_FALSE(packed.bytes.contains("secret")) << text;
        EXPECT_TRUE(packed.warnings.at(0).contains("\"notes.png\" is no PNG"));
    }
    using namespace std::string_literals;
    for (const auto& [start, type] : {std::pair("\xFF\xD8\xFF\xE0"s, "image/jpeg"),
                                      {"RIFF\x10\0\0\0WEBPVP8 "s, "image/webp"},
                                      {"\0\0\0\x1C"
                                       "ftypavif"s,
                                       "image/avif"},
                                      {"\xABKTX 20\xBB\r\n\x1A\n"s, "image/ktx2"},
                                      {"DDS \x7C\0\0\0"s, "image/vnd-ms.dds"}}) {
        write("scene/image", start);
        const PackedGlb packed = with_image("image");
        EXPECT_TRUE(packed.bytes.contains(type) && packed.bytes.contains(start)) << type;
    }
}

TEST_F(LinkedFiles, AreListedOnceEachWhetherOrNotTheyAreRead) {
    const LoadedGltf loaded = load(buffer("sub/a.png") + R"(, "images": [{"uri": "./sub/a.png"}, {"uri": "lost%21.png"},
        {"uri": "../private/a.png"}, {"uri": "data:,a"}, {"uri": "https://sinew.invalid/a.png"}, {"uri": 1}, null])");
    const auto at = [&](const char* name) { return (fs::canonical(folder) / name).make_preferred().string(); };
    EXPECT_EQ(loaded.files, (std::vector{at("private/a.png"), at("scene/lost!.png"), at("scene/sub/a.png")}));
}

} // namespace
} // namespace sinew
