#include "gltf_fixture.hpp"

namespace sinew {
namespace {

using GltfFaults = GltfTest;

TEST_F(GltfFaults, NamesThePlaceOfASyntaxError) {
    expect_refusal(load_gltf(write("test.gltf", "{\n  \"asset\": }")), "line 2, column 12");
    expect_refusal(load_gltf(write("test.gltf", "{\n\"a\": 1e999}")), "line 2, column 6");
    expect_refusal(load_gltf(write("test.gltf", "{\"a\":\u00A0 1}")), "no-break space");
}

TEST_F(GltfFaults, SaysWhatAFileIsInstead) {
    expect_refusal(load_gltf(folder / "test.gltf"), "cannot be read");
    expect_refusal(load_gltf(write("test.gltf", "")), "empty");
    expect_refusal(load_gltf(write("test.gltf", "[]")), "must be an object");
    expect_refusal(load_gltf(write("test.gltf", "{}")), "not glTF");
    expect_refusal(load_gltf(write("test.gltf", "PK\3\4")), "unpack it");
    expect_refusal(load_gltf(write("test.gltf", "\xFF\xFE{")), "UTF-16");
    expect_refusal(load_gltf(write("test.gltf", R"({"asset": {"version": "1.0"}})")), "/asset/version");
}

TEST_F(GltfFaults, AcceptsAByteOrderMark) {
    EXPECT_EQ(
        load_gltf(write("test.gltf", "\xEF\xBB\xBF" + document("\r\n\"nodes\": [{}]"))).value().scene.nodes.size(), 1U);
}

TEST_F(GltfFaults, RefusesABinaryFileCutOffAnywhere) {
    const std::string whole = glb(document(R"("nodes": [])"), "data");
    ASSERT_TRUE(load_gltf(write("test.glb", whole)));
    for (std::size_t size = 4; size < whole.size(); ++size) {
        expect_refusal(load_gltf(write("test.glb", whole.substr(0, size))), "cut off");
    }
}

TEST_F(GltfFaults, NamesThePlaceOfABadNode) {
    const std::pair<std::string, const char*> cases[] = {
        {R"({"children": [1]})", "/nodes/0/children/0: is 1, but /nodes has 1 entry"},
        {R"({"children": [0.5]})", "/nodes/0/children/0: is 0.5"},
        {R"({"children": [1]}, {"children": [0]})", "cycle"},
        {R"({"children": [2]}, {"children": [2]}, {})", "already a child"},
        {R"({"translation": [1, 2]})", "/nodes/0/translation: has 2 entries"},
        {R"({"translation": [1, "2", 3]})", "/nodes/0/translation/1: is \"2\""},
        {R"({"translation": [1e300, 0, 0]})", "/nodes/0/translation/0"},
        {R"({"translation": [1e12, 0, 0]})", "node 0: its position in the world"},
        {R"({"rotation": [0, 0, 0, 0]})", "/nodes/0/rotation"},
        {R"({"matrix": [1, 0, 0, 5, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]})", "column by column"},
        {R"({"mesh": 0})", "/nodes/0/mesh"},
        {R"({"scale": [1, 0, 1], )" + physics(box_collider) + "}", "flattens"},
    };
    for (const auto& [nodes, words] : cases) expect_refusal(try_load(with_box(nodes)), words);
}

TEST_F(GltfFaults, NamesThePlaceOfBadPhysics) {
    const std::pair<const char*, const char*> cases[] = {
        {R"("motion": {"mass": -1})", "/nodes/0/extensions/KHR_physics_rigid_bodies/motion/mass: is -1"},
        {R"("motion": {"gravityFactor": 1e30})", "node 0: gravity_factor"},
        {R"("motion": {"mass": null})", "/motion/mass: is null"},
        {R"("motion": 3)", "/motion: is 3, but must be an object"},
        {R"("collider": {})", "/collider/geometry: must have exactly one"},
        {R"("collider": {"geometry": {"shape": 1}})", "/geometry/shape: is 1"},
        {R"("collider": {"geometry": {"node": 0}})", "no mesh"},
        {R"("collider": {"geometry": {"shape": 0}, "physicsMaterial": 0})", "/collider/physicsMaterial"},
        {R"("trigger": {"geometry": {"shape": 0}, "collisionFilter": -2})", "/trigger/collisionFilter"},
        {R"("trigger": {"nodes": [0]})", "is not below"},
    };
    for (const auto& [members, words] : cases) expect_refusal(try_load(with_box("{" + physics(members) + "}")), words);
    expect_refusal(
        try_load(with_box("{" + physics(box_collider) + "}", R"("physicsMaterials": [{"frictionCombine": "max"}])")),
        "frictionCombine");
    expect_refusal(try_load(R"("extensions": {"KHR_implicit_shapes": {"shapes": [{"type": "box",
                               "box": {"size": [1, 0, 1]}}]}}, "nodes": [{)" +
                            physics(box_collider) + "}]"),
                   "/shapes/0: box: size.y");
}

TEST_F(GltfFaults, TellsAMisspeltShapeFromAnUnknownOne) {
    const auto with_shape = [&](const std::string& shape) {
        return try_load(R"("extensions": {"KHR_implicit_shapes": {"shapes": [)" + shape + R"(]}}, "nodes": [{)" +
                        physics(box_collider) + "}]");
    };
    expect_refusal(with_shape(R"({"type": "Box"})"), "/shapes/0/type");
    expect_refusal(with_shape(R"({"type": "cube", "box": {}})"), "/shapes/0/type");
    const LoadedGltf unknown = with_shape(R"({"type": "torus"})").value();
    EXPECT_TRUE(unknown.scene.bodies.empty());
    expect_warning(unknown, "touches nothing (used by node 0)");
}

TEST_F(GltfFaults, RefusesAnAccessorOutOfBoundsWithoutAllocatingIt) {
    expect_refusal(try_load(R"("buffers": [{"byteLength": 3, "uri": "data:;base64,AAAA"}],
        "bufferViews": [{"buffer": 0, "byteLength": 3}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 1000000000000}])"),
                   "/accessors/0: is out of bounds");
}

TEST_F(GltfFaults, ErrorsReachTheSink) {
    Error heard;
    const auto loaded = try_load(with_box(""), {.scale = -1, .error_sink = [&](const Error& error) { heard = error; }});
    ASSERT_FALSE(loaded);
    EXPECT_EQ(heard.operation, "load_gltf");
    EXPECT_EQ(heard.message, loaded.error().message);
}

} // namespace
} // namespace sinew
