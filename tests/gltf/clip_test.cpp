#include "gltf_fixture.hpp"

namespace sinew {
namespace {

class GltfClips : public GltfTest {
protected:
    /// Accessors: 0 is the times 0 and 1, 1 the times 1 and 3, 2 two vectors, 3 six, 4 the times 3 and 0.
    Result<LoadedGltf> with(const std::string& samplers, const std::string& channels) {
        const std::vector<float> numbers{0, 1, 3, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0,
                                         0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0, 0};
        const auto accessor = [](int first, int count, const std::string& type) {
            return R"({"bufferView": 0, "componentType": 5126, "byteOffset": )" + std::to_string(4 * first) +
                   R"(, "count": )" + std::to_string(count) + R"(, "type": ")" + type + "\"}";
        };
        const std::string members =
            R"("nodes": [{}], "buffers": [{"byteLength": 108}], "bufferViews": [{"buffer": 0, "byteLength": 108}],
               "accessors": [)" +
            accessor(0, 2, "SCALAR") + "," + accessor(1, 2, "SCALAR") + "," + accessor(3, 2, "VEC3") + "," +
            accessor(9, 6, "VEC3") + "," + accessor(2, 2, "SCALAR") +
            R"(], "animations": [{"name": "Slide", "samplers": [)" + samplers + R"(], "channels": [)" + channels +
            "]}]";
        return load_gltf(write("test.glb", glb(document(members), bytes_of(numbers))));
    }

    static std::string channel(const std::string& path, int sampler = 0) {
        return R"({"sampler": )" + std::to_string(sampler) + R"(, "target": {"node": 0, "path": ")" + path + "\"}}";
    }

    static float x_at(const Result<LoadedGltf>& loaded, double time) {
        Scene scene = scene_of(loaded.value());
        scene.play({.clip = scene.find_clip("Slide").value(), .time = time}).value();
        return scene.world_transform(0)->translation.x;
    }

    const std::string linear = R"({"input": 0, "output": 2})";
    const std::string cubic = R"({"input": 0, "output": 3, "interpolation": "CUBICSPLINE"})";
    const std::string moves = channel("translation");
};

TEST_F(GltfClips, EachInterpolationIsAsSpecified) {
    EXPECT_FLOAT_EQ(x_at(with(linear, moves), 0.25), 1);
    EXPECT_FLOAT_EQ(x_at(with(R"({"input": 0, "output": 2, "interpolation": "STEP"})", moves), 0.9), 0);
    EXPECT_FLOAT_EQ(x_at(with(cubic, moves), 0.25), 8 * (3.0F / 16 - 2.0F / 64));
}

TEST_F(GltfClips, MorphWeightsStillSetTheLengthOfALoop) {
    const std::string morph = R"(, {"input": 1, "output": 0})";
    EXPECT_FLOAT_EQ(x_at(with(linear + morph, moves + "," + channel("weights", 1)), 2.5), 4);
    EXPECT_FLOAT_EQ(x_at(with(cubic + morph, moves + "," + channel("weights", 1)), 2.5), 8);
}

TEST_F(GltfClips, WhatIsNotPlayedIsSaid) {
    expect_warning(with(linear, channel("pointer")).value(), "\"pointer\" is not played");
    expect_warning(with(linear, moves + "," + moves).value(), "an earlier channel");
}

TEST_F(GltfClips, FaultsAreLocated) {
    expect_refusal(with(linear, channel("translation", 1)), "/animations/0/channels/0/sampler");
    expect_refusal(with(R"({"input": 4, "output": 2})", moves), "/animations/0/samplers/0/input: its times");
    expect_refusal(with(R"({"input": 0, "output": 3})", moves), "has 6 values, but 2 keys need 2");
    expect_refusal(with(R"({"input": 0, "output": 2, "interpolation": "SMOOTH"})", moves), "SMOOTH");
    expect_refusal(with(linear, channel("rotation")), "VEC4");
}

} // namespace
} // namespace sinew
