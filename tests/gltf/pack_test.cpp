#include "gltf_fixture.hpp"
#include "support.hpp"

#include <nlohmann/json.hpp>

#include <cstring>

namespace sinew {
namespace {

using Json = nlohmann::json;

class Packing : public GltfTest {
protected:
    /// Packs the document, and takes the result apart as the glTF specification lays it out.
    void pack(const std::string& members) {
        packed = test::ok(pack_glb(write("scene/test.gltf", document(members))));
        const std::string& bytes = packed.bytes;
        const auto word = [&](std::size_t offset) {
            std::uint32_t value = 0;
            std::memcpy(&value, &bytes.at(offset), 4);
            return std::size_t{value};
        };
        ASSERT_TRUE(bytes.starts_with("glTF"));
        ASSERT_EQ(word(8), bytes.size());
        ASSERT_EQ(word(12) % 4 + bytes.size() % 4, 0U);
        json = Json::parse(bytes.substr(20, word(12)));
        binary = bytes.size() > 20 + word(12) ? bytes.substr(28 + word(12)) : "";
    }

    [[nodiscard]] std::string content(const Json& range) const {
        EXPECT_EQ(range["buffer"], 0);
        return binary.substr(range.value("byteOffset", 0U), range["byteLength"]);
    }

    PackedGlb packed;
    Json json;
    std::string binary;
};

TEST_F(Packing, BuffersBecomeOneAndViewsKeepTheirBytesAndAlignment) {
    write("scene/first.bin", "abcde");
    pack(R"("buffers": [{"uri": "first.bin", "byteLength": 5}, {"uri": "data:,fghijklm", "byteLength": 8}],
            "bufferViews": [{"buffer": 1, "byteOffset": 4, "byteLength": 3}, {"buffer": 0, "byteLength": 5}])");
    EXPECT_EQ(json["buffers"], Json::parse(R"([{"byteLength": 16}])"));
    EXPECT_EQ(content(json["bufferViews"][0]), "jkl");
    EXPECT_EQ(content(json["bufferViews"][1]), "abcde");
    EXPECT_EQ(json["bufferViews"][0]["byteOffset"].get<int>() % 4, 0);
}

TEST_F(Packing, EmbedsImagesAndWarnsOfThoseItCannot) {
    write("scene/a b.png", "\x89PNG pixels");
    write("outside.png", "\x89PNG private");
    pack(R"("images": [{"uri": "a%20b.png"}, {"uri": "data:image/jpeg;base64,/9j/"}, {"uri": "gone.png"},
                       {"uri": "../outside.png"}])");
    EXPECT_EQ(json["images"][0], Json::parse(R"({"bufferView": 0, "mimeType": "image/png"})"));
    EXPECT_EQ(content(json["bufferViews"][0]), "\x89PNG pixels");
    EXPECT_EQ(json["images"][1]["mimeType"], "image/jpeg");
    EXPECT_EQ(json["images"][2]["uri"], "gone.png");
    ASSERT_EQ(packed.warnings.size(), 2U);
    EXPECT_TRUE(packed.warnings[0].contains("gone.png"));
    EXPECT_FALSE(packed.bytes.contains("private"));
}

TEST_F(Packing, KeepsWhatItDoesNotKnow) {
    const std::string members = R"("extensionsUsed": ["ACME_x"], "extensions": {"ACME_x": {"id": 9007199254740993}},
                                   "nodes": [{"extras": [0.1, null, "é"]}], "odd": {})";
    pack(members);
    EXPECT_EQ(json, Json::parse(document(members)));
    EXPECT_EQ(test::ok(pack_glb(write("again.glb", packed.bytes))).bytes, packed.bytes);
}

TEST_F(Packing, MovesCompressedDataAndKeepsItsFallbackBuffer) {
    pack(R"("buffers": [{"byteLength": 64, "extensions": {"EXT_meshopt_compression": {"fallback": true}}},
                        {"uri": "data:,abcd", "byteLength": 4}, {"uri": "data:,efgh", "byteLength": 4}],
            "bufferViews": [{"buffer": 0, "byteLength": 64,
                             "extensions": {"EXT_meshopt_compression": {"buffer": 2, "byteLength": 4}}}])");
    EXPECT_EQ(json["bufferViews"][0]["buffer"], 1);
    EXPECT_EQ(json["buffers"][1]["byteLength"], 64);
    EXPECT_EQ(content(json["bufferViews"][0]["extensions"]["EXT_meshopt_compression"]), "efgh");
}

TEST_F(Packing, AFallbackLosesItsFlagIfItIsMergedAndItsUriIfItIsLost) {
    const auto with = [&](const std::string& fallback) {
        pack(R"("buffers": [{"uri": "data:,abcd", "byteLength": 4}, {"byteLength": 4)" + fallback + R"(}],
                "bufferViews": [{"buffer": 1, "byteLength": 4,
                                 "extensions": {"KHR_meshopt_compression": {"buffer": 0, "byteLength": 4}}}])");
    };
    with(R"(, "uri": "data:,efgh", "extensions": {"KHR_meshopt_compression": {"fallback": true}})");
    EXPECT_EQ(json["buffers"], Json::parse(R"([{"byteLength": 8}])"));
    EXPECT_EQ(content(json["bufferViews"][0]), "efgh");
    EXPECT_FALSE(json.contains("extensionsRequired"));
    for (const char* fallback : {"", R"(, "uri": "lost.bin")"}) {
        with(fallback);
        EXPECT_EQ(json["buffers"], Json::parse(R"([{"byteLength": 4}, {"byteLength": 4}])"));
        EXPECT_EQ(json["extensionsRequired"], Json::array({"KHR_meshopt_compression"}));
    }
}

TEST_F(Packing, RefusesWhatItCannotWrite) {
    const auto file = [&](const std::string& members) { return write("test.gltf", document(members)); };
    const std::string deep = std::string(1000, '[') + std::string(1000, ']');
    EXPECT_TRUE(test::fails(pack_glb(file(R"("extras": )" + deep)), ErrorCode::BadFile, "nested"));
    EXPECT_TRUE(test::fails(pack_glb(file(R"("buffers": [{"uri": "gone.bin", "byteLength": 1}])")), ErrorCode::BadFile,
                            "gone.bin"));

    const auto with = [&](std::vector<RagdollPart> parts) {
        const RagdollDesc ragdoll{.parts = std::move(parts)};
        return pack_glb(file(R"("nodes": [{}, {}])"), {.ragdolls = {&ragdoll, 1}});
    };
    EXPECT_TRUE(test::fails(with({{.node = 2}}), ErrorCode::InvalidArgument, "names node 2"));
    EXPECT_TRUE(test::fails(with({{.node = 0}, {.node = 1, .parent = 1}}), ErrorCode::InvalidArgument, "earlier"));
    EXPECT_TRUE(test::fails(with({{.node = 0}, {.node = 0, .parent = 0}}), ErrorCode::InvalidArgument, "already"));
}

TEST_F(Packing, AClipReadsBackAsItWasGivenUnlessGltfCannotHoldIt) {
    const auto with = [&](std::vector<TrackDesc> tracks) {
        const ClipDesc clip{"wave", std::move(tracks)};
        return pack_glb(write("test.gltf", document(R"("nodes": [{}])")), {.clips = {&clip, 1}});
    };
    const TrackDesc grow{0, TrackProperty::Scale, Interpolation::Step, {0, 2}, {1, 1, 1, 2, 3, 4}};
    const ClipDesc read = load_gltf(write("clip.glb", with({grow}).value().bytes)).value().scene.clips.at(0);
    const TrackDesc& track = read.tracks.at(0);
    EXPECT_EQ(read.name, "wave");
    EXPECT_EQ(std::tie(track.property, track.interpolation, track.times, track.values),
              std::tie(grow.property, grow.interpolation, grow.times, grow.values));

    const auto refuses = [&](std::vector<TrackDesc> tracks, const char* words) {
        return test::fails(with(std::move(tracks)), ErrorCode::InvalidArgument, words);
    };
    EXPECT_TRUE(refuses({}, "no track"));
    EXPECT_TRUE(refuses({grow, grow}, "an earlier track"));
    EXPECT_TRUE(refuses({{.node = 1}}, "its node is 1"));
    EXPECT_TRUE(refuses({{.times = {0}, .values = {1, 2}}}, "needs 3"));
    EXPECT_TRUE(refuses({{.times = {1, 1}, .values = grow.values}}, "must rise"));
    EXPECT_TRUE(refuses({{.property = TrackProperty::Rotation, .times = {0}, .values = {0, 0, 0, 2}}}, "length"));
}

} // namespace
} // namespace sinew
