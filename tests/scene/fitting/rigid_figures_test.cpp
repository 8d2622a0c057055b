#include "../../gltf/gltf_fixture.hpp"
#include "rig_support.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

// Which hierarchies of rigid meshes are figures, and which are a level's doors and machines.

namespace sinew {
namespace {

using namespace test;

/// A box on a node.
struct Piece {
    std::string name;
    int parent = -1;
    glm::vec3 joint{0}; ///< From the parent's.
    glm::vec3 low{0};   ///< From its own joint, as is `high`. A piece with no size has no mesh.
    glm::vec3 high{0};
    glm::vec3 axis{1, 0, 0};
    std::vector<float> degrees{}; ///< About that axis, a second apart.
};

const std::vector<float> swing{0, 30, 0, -30, 0};
const std::vector<float> counter_swing{0, -30, 0, 30, 0};
const std::vector<float> spin{0, 90, 180, 270, 360};

/// Appends a trunk on two legs, with no telling names.
void add_walker(std::vector<Piece>& pieces, int parent, float x, const std::vector<float>& other_leg = counter_swing) {
    const auto trunk = static_cast<int>(pieces.size());
    pieces.push_back({"a", parent, {x, 0.5F, 0}, {-0.25F, 0, -0.15F}, {0.25F, 0.6F, 0.15F}});
    for (const float side : {0.15F, -0.15F}) {
        pieces.push_back({"b",
                          trunk,
                          {side, 0, 0},
                          {-0.08F, -0.5F, -0.08F},
                          {0.08F, 0, 0.08F},
                          {1, 0, 0},
                          side > 0 ? swing : other_leg});
    }
}

class RigidFigures : public GltfTest {
protected:
    SceneDesc load_pieces(const std::vector<Piece>& pieces) {
        std::string data;
        std::vector<std::string> views, accessors, meshes, nodes, samplers, channels;
        const auto add = [&](const std::vector<float>& values, std::size_t width, const std::string& more = "") {
            views.push_back(
                fmt::format(R"({{"buffer": 0, "byteOffset": {}, "byteLength": {}}})", data.size(), 4 * values.size()));
            data += bytes_of(values);
            accessors.push_back(fmt::format(
                R"({{"bufferView": {}, "componentType": 5126, "count": {}, "type": "{}"{}}})", views.size() - 1,
                values.size() / width, width == 1 ? "SCALAR" : fmt::format("VEC{}", width), more));
            return accessors.size() - 1;
        };
        const auto listed = [](glm::vec3 v) { return fmt::format("[{}, {}, {}]", v.x, v.y, v.z); };
        for (const Piece& piece : pieces) {
            const auto index = static_cast<int>(nodes.size());
            std::vector<std::size_t> children;
            for (std::size_t i = 0; i < pieces.size(); ++i) {
                if (pieces[i].parent == index) children.push_back(i);
            }
            std::string node = fmt::format(R"("name": "{}", "translation": {}, "children": {})", piece.name,
                                           listed(piece.joint), children);
            if (piece.low != piece.high) {
                std::vector<float> strip; // One triangle strip covers a box.
                for (const int corner : {6, 7, 4, 5, 1, 7, 3, 6, 2, 4, 0, 1, 2, 3}) {
                    for (int i = 0; i < 3; ++i) strip.push_back((corner >> i & 1) != 0 ? piece.high[i] : piece.low[i]);
                }
                const std::string bounds =
                    fmt::format(R"(, "min": {}, "max": {})", listed(piece.low), listed(piece.high));
                node += fmt::format(R"(, "mesh": {})", meshes.size());
                meshes.push_back(fmt::format(R"({{"primitives": [{{"mode": 5, "attributes": {{"POSITION": {}}}}}]}})",
                                             add(strip, 3, bounds)));
            }
            nodes.push_back("{" + node + "}");
            if (piece.degrees.empty()) continue;
            std::vector<float> times, turns;
            for (const float angle : piece.degrees) {
                const glm::quat q = turn(angle * degree, piece.axis);
                times.push_back(static_cast<float>(times.size()));
                turns.insert(turns.end(), {q.x, q.y, q.z, q.w});
            }
            channels.push_back(fmt::format(R"({{"sampler": {}, "target": {{"node": {}, "path": "rotation"}}}})",
                                           samplers.size(), index));
            const std::size_t input = add(times, 1);
            samplers.push_back(fmt::format(R"({{"input": {}, "output": {}}})", input, add(turns, 4)));
        }
        const auto all = [](const std::vector<std::string>& items) {
            return fmt::format("[{}]", fmt::join(items, ", "));
        };
        std::string json = fmt::format(
            R"("buffers": [{{"byteLength": {}}}], "bufferViews": {}, "accessors": {}, "meshes": {}, "nodes": {})",
            data.size(), all(views), all(accessors), all(meshes), all(nodes));
        if (!channels.empty())
            json +=
                fmt::format(R"(, "animations": [{{"samplers": {}, "channels": {}}}])", all(samplers), all(channels));
        return ok(load_gltf(write("test.glb", glb(document(json), data)))).scene;
    }

    std::size_t ragdolls_in(const std::vector<Piece>& pieces) { return ok(fit_ragdolls(load_pieces(pieces))).size(); }
};

TEST_F(RigidFigures, WalkersAreFoundInsideALevelAndTakeNothingOfIt) {
    std::vector<Piece> level{{"Level"},
                             {"Floor", 0, {}, {-5, -0.1F, -5}, {5, 0, 5}},
                             {"Door", 0, {0.3F, 0, 0}, {0, 0, 0}, {0.9F, 2, 0.05F}, {0, 1, 0}, swing}};
    add_walker(level, 0, 0);
    add_walker(level, 0, -0.5F);
    const std::vector<RagdollDesc> ragdolls = ok(fit_ragdolls(load_pieces(level)));
    ASSERT_EQ(ragdolls.size(), 2U);
    for (const RagdollDesc& ragdoll : ragdolls) {
        EXPECT_EQ(ragdoll.parts.size(), 3U);
        for (const RagdollPart& part : ragdoll.parts) EXPECT_GT(part.node, 2U);
    }
}

TEST_F(RigidFigures, MachinesAndFurnitureAreNone) {
    std::vector<Piece> car{{"Body", -1, {0, 0.3F, 0}, {-0.8F, 0, -2}, {0.8F, 1, 2}}};
    std::vector<Piece> table{{"Top", -1, {0, 0.7F, 0}, {-0.5F, 0, -0.5F}, {0.5F, 0.05F, 0.5F}}};
    std::vector<Piece> doors{{"Frame", -1, {}, {-1.1F, 0, -0.1F}, {1.1F, 2.2F, 0.1F}}};
    std::vector<Piece> swings{{"Frame", -1, {}, {-2, 0, -1}, {2, 2.5F, 1}}};
    for (const float side : {1.0F, -1.0F}) {
        for (const float end : {1.0F, -1.0F}) {
            car.push_back({"Wheel", 0, {side, 0, end}, glm::vec3(-0.3F), glm::vec3(0.3F), {1, 0, 0}, spin});
            table.push_back({"Leg", 0, {0.4F * side, 0, 0.4F * end}, {-0.03F, -0.7F, -0.03F}, {0.03F, 0, 0.03F}});
        }
        doors.push_back(
            {"Door", 0, {side, 2, 0}, {side > 0 ? -1 : 0, -2, 0}, {side > 0 ? 0 : 1, 0, 0.05F}, {0, 1, 0}, swing});
        swings.push_back({"Seat",
                          0,
                          {side, 2.4F, 0},
                          {-0.2F, -2.3F, -0.1F},
                          {0.2F, 0, 0.1F},
                          {1, 0, 0},
                          side > 0 ? swing : counter_swing});
    }
    const std::vector<Piece> crane{{"Base", -1, {}, {-1, 0, -1}, {1, 1, 1}, {0, 1, 0}, swing},
                                   {"Arm", 0, {0, 1, 0}, {-0.1F, 0, -0.1F}, {0.1F, 2, 0.1F}, {1, 0, 0}, swing},
                                   {"Head", 1, {0, 2, 0}, {-0.1F, -1, -0.1F}, {0.1F, 0, 0.1F}, {1, 0, 0}, swing}};
    std::vector<Piece> lander;
    add_walker(lander, -1, 0, swing);
    int number = 0;
    for (const std::vector<Piece>& pieces : {car, table, doors, swings, crane, lander})
        EXPECT_EQ(ragdolls_in(pieces), 0U) << number++;
}

TEST_F(RigidFigures, WithNoClipsNamesTellAndWithNeitherTheArtistDoes) {
    std::vector<Piece> statue;
    add_walker(statue, -1, 0);
    for (Piece& piece : statue) piece.degrees.clear();
    statue.push_back({"c", 0, {0, 0.6F, 0}, {-0.1F, 0, -0.1F}, {0.1F, 0.25F, 0.1F}});
    EXPECT_EQ(ragdolls_in(statue), 0U);

    std::vector<Piece> named = statue;
    named[1].name = "leg-left";
    named[2].name = "leg-right";
    named[3].name = "head";
    EXPECT_EQ(fit_one(load_pieces(named)).parts.size(), 4U);

    write("test.ragdoll.json", R"({"bones": {"a": {"isPart": true}}})");
    EXPECT_EQ(fit_one(load_pieces(statue)).parts.size(), 4U);
}

} // namespace
} // namespace sinew
