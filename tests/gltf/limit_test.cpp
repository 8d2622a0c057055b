#include "gltf_fixture.hpp"

namespace sinew {
namespace {

using GltfLimits = GltfTest;

std::string repeated(const std::string& item, int count) {
    std::string list = item;
    for (int i = 1; i < count; ++i) list += ", " + item;
    return list;
}

/// Each node is the child of the one before it, 1 m higher, and has the members that `more` gives it.
template <class More>
std::string chain(int length, More more) {
    std::string nodes;
    for (int i = 0; i < length; ++i) {
        nodes += R"({"translation": [0, 1, 0])" + more(i);
        nodes += i + 1 < length ? R"(, "children": [)" + std::to_string(i + 1) + "]}, " : "}";
    }
    return nodes;
}

TEST_F(GltfLimits, AHierarchyMayBeAnyDepth) {
    const auto tip = [](int i) { return i == 9999 ? ", " + physics(box_collider) : std::string(); };
    EXPECT_TRUE(is_solid_at(scene_of(load(with_box(chain(10'000, tip)))), {0, 10'000, 0}));
}

TEST_F(GltfLimits, JsonMayNot) {
    const auto nested = [&](std::size_t depth) {
        return try_load(R"("name": "[[\"[\\", "extras": )" + std::string(depth, '[') + std::string(depth, ']'));
    };
    EXPECT_TRUE(nested(255));
    expect_refusal(nested(256), "nested over the limit of 256");
}

TEST_F(GltfLimits, ALargeFileIsJudgedByItsStart) {
    const auto sparse = [&](const std::string& start, std::uintmax_t size) {
        const std::filesystem::path path = write("test.glb", start);
        std::filesystem::resize_file(path, size);
        return load_gltf(path);
    };
    expect_refusal(sparse("RIFF", 3'000'000'000), "is not glTF");
    expect_refusal(sparse("glTF" + bytes_of<std::uint32_t>({2, 4'000'000'000}), 3'000'000'000), "cut off");
    expect_refusal(sparse("{ ", 3'000'000'000), "limit of 1 GiB");
    expect_refusal(sparse("glTF", 5'000'000'000), "limit of 4 GiB");
}

TEST_F(GltfLimits, InLargeTextWhatIsNotFiniteIsFoundBeforeAnyParsing) {
    const std::string padding(5'000'000, ' ');
    // The parser would stop at the stray comma.
    const auto after_a_slip = [&](const std::string& value) {
        return try_load(R"("extras": [,)" + padding + R"({"a": )" + value + "}]");
    };
    for (const char* word : {"NaN", "[0, -Infinity]", "[nan]", "inf"}) expect_refusal(after_a_slip(word), "no NaN");
    expect_refusal(after_a_slip("-1.5e999"), "a number is too large");
    EXPECT_TRUE(try_load(R"("extras": [null, 1e-999, 1e308, "a: NaN, 1e999"])" + padding));
}

TEST_F(GltfLimits, TextCutOffAnywhereSaysSo) {
    const std::string whole = document(R"("nodes": [{"name": "A", "scale": [-1.5, 1, 1]}], "extras": true)");
    for (std::size_t size = 1; size < whole.size(); ++size) {
        expect_refusal(load_gltf(write("test.gltf", whole.substr(0, size))), "cut off");
    }
}

TEST_F(GltfLimits, ClaimsBeyondWhatTheFileCouldHoldAreRefused) {
    const std::string mesh = R"("meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}], "nodes": [{)" +
                             physics(R"("collider": {"geometry": {"mesh": 0}})") + "}]";
    expect_refusal(try_load(R"("accessors": [{"componentType": 5126, "type": "VEC3", "count": 1e12}], )" + mesh),
                   "/accessors/0: takes the data that is read over the limit");
    expect_refusal(try_load(R"("accessors": [{"componentType": 5126, "type": "VEC3", "count": 3e6}], )" + mesh),
                   "over the limit");
    expect_refusal(
        try_load(with_box("{" + physics(box_collider) + "}",
                          R"("collisionFilters": [{"collisionSystems": [)" + repeated(R"("A")", 257) + "]}]")),
        "over the limit of 256");
}

TEST_F(GltfLimits, EveryUseOfAnAccessorCounts) {
    const auto clips = [&](int count) {
        const std::string clip =
            R"({"samplers": [{"input": 0}], "channels": [{"sampler": 0, "target": {"path": "weights"}}]})";
        return try_load(R"("accessors": [{"componentType": 5126, "type": "SCALAR", "count": 1e6}], "animations": [)" +
                        repeated(clip, count) + "]");
    };
    EXPECT_TRUE(clips(2));
    expect_refusal(clips(3), "over the limit");
}

TEST_F(GltfLimits, ImagesThatNameOneFileAreEmbeddedOnce) {
    write("picture.png", std::string(10'000, 'x'));
    const std::string file = document(R"("images": [)" + repeated(R"({"uri": "picture.png"})", 10) + "]");
    EXPECT_LT(pack_glb(write("test.gltf", file)).value().bytes.size(), 12'000U);
}

} // namespace
} // namespace sinew
