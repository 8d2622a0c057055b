#include "../../gltf/gltf_fixture.hpp"
#include "rig_support.hpp"

#include <cstring>
#include <iterator>
#include <map>

// What is said of one bone, in code, in its extras or in a file beside the model, with the rest fitted.

namespace sinew {
namespace {

using namespace test;

const SceneDesc& person() {
    static const SceneDesc scene = load_figure("humanoid");
    return scene;
}

NodeIndex joint_named(const std::string& name) {
    return node_named(person(), name);
}

Result<std::vector<RagdollDesc>> fit_with(std::vector<BoneOverride> overrides, const FitOptions& options = {}) {
    SceneDesc scene = person();
    scene.rigging.overrides = std::move(overrides);
    return fit_ragdolls(scene, options);
}

bool is_part(const RagdollDesc& ragdoll, const std::string& name) {
    return std::ranges::contains(ragdoll.parts, joint_named(name), &RagdollPart::node);
}

TEST(Overrides, OneBoneChangesAndTheRestIsFitted) {
    const RagdollDesc plain = fit_one(person());
    const RagdollDesc ragdoll = ok(fit_with({{.bone = "Head", .mass = 9, .swing = 0.25F}})).at(0);
    ASSERT_EQ(ragdoll.parts.size(), plain.parts.size());
    for (const RagdollPart& part : ragdoll.parts) {
        const RagdollPart& before = part_at(plain, part.node);
        const bool is_head = part.node == joint_named("Head");
        EXPECT_EQ(part.body.mass, is_head ? 9 : before.body.mass);
        EXPECT_EQ(part.body.shape.volume(), before.body.shape.volume());
        EXPECT_EQ(limit_on(part.joint, JointAxis::TurnX), limit_on(before.joint, JointAxis::TurnX));
        EXPECT_EQ(limit_on(part.joint, JointAxis::SwingOfX).max,
                  is_head ? 0.25F : limit_on(before.joint, JointAxis::SwingOfX).max);
    }
}

TEST(Overrides, TheOtherPartsShareWhatIsLeftOfATotal) {
    const RagdollDesc ragdoll = ok(fit_with({{.bone = "Head", .mass = 9}}, {.mass = 50})).at(0);
    float total = 0;
    for (const RagdollPart& part : ragdoll.parts) total += *part.body.mass;
    EXPECT_NEAR(total, 50, 1e-3);
    EXPECT_EQ(part_at(ragdoll, joint_named("Head")).body.mass, 9);
    EXPECT_TRUE(
        fails(fit_with({{.bone = "Head", .mass = 50}}, {.mass = 50}), ErrorCode::InvalidArgument, "leaves nothing"));
}

TEST(Overrides, ABoneBecomesAPartOrJoinsThePartAbove) {
    SceneDesc desc = person();
    desc.ragdolls = ok(fit_with({{.bone = "LeftHand", .is_part = false},
                                 {.bone = "Spine", .is_part = false},
                                 {.node = joint_named("Neck"), .is_part = true},
                                 {.bone = "RightToes", .shape = Sphere{0.05F}}}));
    const RagdollDesc& ragdoll = desc.ragdolls[0];
    EXPECT_EQ(ragdoll.parts.size(), 16U);
    EXPECT_TRUE(is_part(ragdoll, "RightHand"));
    EXPECT_EQ(parent_of(ragdoll, joint_named("Chest")), joint_named("Hips"));
    EXPECT_EQ(parent_of(ragdoll, joint_named("Head")), joint_named("Neck"));
    EXPECT_NEAR(part_at(ragdoll, joint_named("RightToes")).body.shape.volume(), 4 * pi / 3 * 0.05 * 0.05 * 0.05, 1e-7);
    EXPECT_EQ(node_at(start(desc), {0.8F, 1.42F, 0}), joint_named("LeftForearm"));
}

TEST(Overrides, LimitsKeepWhatTheyLeaveOutAndTheLaterCounts) {
    const RagdollDesc plain = fit_one(person());
    const RagdollDesc ragdoll = ok(fit_with({{.bone = "LeftShin", .swing = 1},
                                             {.bone = "LeftShin", .hinge_max = 0.5F},
                                             {.bone = "RightShin", .twist = 0.125F},
                                             {.bone = "Head", .hinge_axis = glm::vec3(0, 2, 0), .hinge_min = -1}}))
                                    .at(0);
    const RagdollPart& knee = part_at(ragdoll, joint_named("LeftShin"));
    const RagdollJoint& before = part_at(plain, knee.node).joint;
    EXPECT_EQ(limit_on(knee.joint, JointAxis::TurnX), (Limit{limit_on(before, JointAxis::TurnX).min, 0.5F}));
    EXPECT_EQ(knee.joint.frames.b, before.frames.b);
    const RagdollJoint& other = part_at(ragdoll, joint_named("RightShin")).joint;
    EXPECT_EQ(other.type, JointType::ConeTwist);
    EXPECT_EQ(limit_on(other, JointAxis::TurnX), (Limit{-0.125F, 0.125F}));
    const RagdollPart& head = part_at(ragdoll, joint_named("Head"));
    EXPECT_EQ(head.joint.type, JointType::Hinge);
    EXPECT_TRUE(near(joint_axis(person(), head), {0, 1, 0}, 1e-5F));
}

TEST(Overrides, WhatIsWrongIsNamed) {
    const auto refuses = [](const BoneOverride& given, std::string_view words) {
        EXPECT_TRUE(fails(fit_with({given}), ErrorCode::InvalidArgument, words)) << words;
    };
    EXPECT_TRUE(fails(fit_with({{.bone = "Haed", .mass = 1}}), ErrorCode::NotFound, "named \"Haed\""));
    refuses({.mass = 1}, "either the name");
    refuses({.node = 9999}, "node 9999");
    refuses({.bone = "Head", .mass = -1}, "overrides[0]: mass");
    refuses({.bone = "Head", .swing = 45}, "radians");
    refuses({.bone = "Head", .swing = 1, .hinge_max = 1}, "one or the other");
    refuses({.bone = "Head", .hinge_min = 1, .hinge_max = 0}, "above hinge_max");
    refuses({.bone = "Head", .is_part = false, .mass = 1}, "no part takes no");
    refuses({.bone = "Head", .shape = Plane{}}, "no volume");

    SceneDesc scene = person();
    scene.rigging.overrides = {{.bone = "Hips", .is_part = false}, {.bone = "LeftKneeTarget", .mass = 1}};
    std::vector<std::string> warnings;
    scene.ragdolls = ok(fit_ragdolls(scene, {}, warnings));
    ASSERT_EQ(warnings.size(), 2U);
    EXPECT_TRUE(warnings[0].contains("stays a part"));
    EXPECT_TRUE(warnings[1].contains("moves no skin"));
    ok(fit_ragdolls(scene, {}, warnings));
    EXPECT_TRUE(warnings.back().contains("has a ragdoll already"));
}

class OverridesInFiles : public GltfTest {
protected:
    /// The humanoid, with those extras on those bones.
    Result<LoadedGltf> load_person(const std::map<std::string, std::string>& extras = {}, float scale = 1) {
        std::ifstream stream(figure_path("humanoid"), std::ios::binary);
        const std::string file{std::istreambuf_iterator<char>(stream), {}};
        std::uint32_t length = 0;
        std::memcpy(&length, file.data() + 12, sizeof length);
        std::string json = file.substr(20, length);
        for (const auto& [name, members] : extras)
            json.insert(json.find('"' + name + '"') + name.size() + 2, R"(, "extras": {)" + members + "}");
        return load_gltf(write("test.glb", glb(json, file.substr(28 + length))), {.scale = scale});
    }
};

TEST_F(OverridesInFiles, OneColliderNoLongerReplacesTheFit) {
    for (const std::string name : {"Head", "Hips"}) {
        const LoadedGltf loaded =
            ok(load_person({{name, R"("collider": {"shape": "SPHERE", "radius": 0.25, "mass": 7})"}}, 0.5F));
        EXPECT_EQ(loaded.warnings, std::vector<std::string>());
        const RagdollDesc& ragdoll = loaded.scene.ragdolls.at(0);
        EXPECT_EQ(ragdoll.parts.size(), 16U);
        EXPECT_EQ(part_at(ragdoll, joint_named(name)).body.mass, 7);
        EXPECT_NEAR(part_at(ragdoll, joint_named(name)).body.shape.volume(), 4 * pi / 3 / 512, 1e-6);
    }
}

TEST_F(OverridesInFiles, ATrunkAndFourLimbsAreAWholeRagdollAndSaySo) {
    std::map<std::string, std::string> whole;
    std::map<std::string, std::string> partial;
    for (const char* name : {"Hips", "LeftThigh", "RightThigh", "LeftUpperArm", "RightUpperArm"}) {
        whole[name] = R"("collider": {"radius": 0.1})";
        partial[name] = R"("sinew": {"ragdoll": {"collider": {"radius": 0.1}}})";
    }
    const LoadedGltf loaded = ok(load_person(whole));
    EXPECT_EQ(loaded.scene.ragdolls.at(0).parts.size(), 5U);
    expect_warning(loaded, "makes the whole ragdoll");
    EXPECT_EQ(fit_one(ok(load_person(partial)).scene).parts.size(), 16U);

    write("test.ragdoll.json", R"({"bones": {"Head": {"mass": 1}}})");
    EXPECT_TRUE(ok(load_person(whole)).warnings.back().contains("belongs to an authored ragdoll"));
}

TEST_F(OverridesInFiles, AMassOrALimitNeedsNoCollider) {
    const LoadedGltf loaded =
        ok(load_person({{"Head", R"("collider": {"mass": 3})"},
                        {"LeftShin", R"("constraint": {"hinge_max_deg": 45})"},
                        {"Chest", R"("collider": {"shape": "NONE"}, "constraint": {"type": "NONE"})"},
                        {"LeftHand", R"("sinew": {"ragdoll": {"isPart": false}})"}}));
    EXPECT_EQ(loaded.warnings, std::vector<std::string>());
    const RagdollDesc ragdoll = fit_one(loaded.scene);
    EXPECT_EQ(part_at(ragdoll, joint_named("Head")).body.mass, 3);
    EXPECT_FLOAT_EQ(limit_on(part_at(ragdoll, joint_named("LeftShin")).joint, JointAxis::TurnX).max, 45 * degree);
    EXPECT_TRUE(is_part(ragdoll, "Chest"));
    EXPECT_FALSE(is_part(ragdoll, "LeftHand"));
}

TEST_F(OverridesInFiles, TheFileBesideTheModelCountsOverItsExtrasHoweverItWasSaved) {
    for (const auto& [start, end] : {std::pair<std::string, std::string>("", "\n"), {"\xEF\xBB\xBF", "\r\n"}}) {
        std::string content = start;
        for (const char* line : {R"({"bones": {)", R"("Head": {"mass": 2},)", R"("Tail": {"mass": 2}}})"})
            content.append(line).append(end);
        const auto path = write("test.ragdoll.json", content);
        const LoadedGltf loaded =
            ok(load_person({{"Head", R"("collider": {"mass": 3}, "constraint": {"swing_limit_deg": 5})"}}));
        expect_warning(loaded, "test.ragdoll.json: /bones/Tail: is ignored, as the model has no bone of that name");
        EXPECT_EQ(loaded.files, std::vector{std::filesystem::canonical(path).string()});
        const RagdollPart head = part_at(fit_one(loaded.scene), joint_named("Head"));
        EXPECT_EQ(head.body.mass, 2);
        EXPECT_FLOAT_EQ(limit_on(head.joint, JointAxis::SwingOfX).max, 5 * degree);
    }
}

TEST_F(OverridesInFiles, TheFileMayHaveCommentsAndTrailingCommas) {
    write("test.ragdoll.json", R"(// The "hero", {as tuned}.
        {"bones": {"Head": {"mass": 2, /* kg */}, // Not 3, nor "4.
                   "rig:left_hand": {"mass": 1},
                   "Neck": {"constraint": {"hinge_axis": [0, 1, 0,]}, "name": "a // b ,}"},}})");
    const LoadedGltf loaded = ok(load_person());
    expect_warning(loaded, "no bone of that name; it has \"LeftHand\"");
    const RagdollDesc ragdoll = fit_one(loaded.scene);
    EXPECT_EQ(part_at(ragdoll, joint_named("Head")).body.mass, 2);
    EXPECT_EQ(part_at(ragdoll, joint_named("Neck")).joint.type, JointType::Hinge);
}

TEST_F(OverridesInFiles, ABadFileIsNamedWithThePlace) {
    const auto refuses = [&](const std::string& content, const std::string& words) {
        write("test.ragdoll.json", content);
        const Result<LoadedGltf> loaded = load_person();
        expect_refusal(loaded, "test.ragdoll.json: ");
        expect_refusal(loaded, words);
    };
    refuses(R"({"bones": {"Head": {"mass": -1}}})", "/bones/Head/mass: is -1");
    refuses(R"({"bones": {"Head": {"isPart": "no"}}})", "/bones/Head/isPart");
    refuses(R"({"bones": {"Head": {"collider": {"shape": "EGG"}}}})", "shape: is \"EGG\"");
    refuses("{\"bones\": {\"Head\": {},\n\"Head\": {}}}", "line 2: \"Head\" is given a second time");
    refuses("/* one\ntwo */\n{bones}", "line 3, column 2");
    refuses("{} /* ", "has no end");
    refuses(R"({"bones": {"Head": {"constraint": {"swing_limit_deg": 5, "hinge_max_deg": 5}}}})", "one or the other");
    refuses(R"({"bones": [])", "cut off");
    refuses("\xFF\xFE{", "UTF-16");
    write("test.ragdoll.json", R"({"bones": {"Head": {"mas": 1}}})");
    expect_warning(ok(load_person()), "/bones/Head: the unknown key \"mas\"");
}

TEST_F(OverridesInFiles, ALinkMayNotLeadOutOfTheFolder) {
    if (!test::has_links) GTEST_SKIP() << "no links can be made";
    const auto model = write("inner/test.gltf", document(R"("nodes": [])"));
    std::filesystem::create_symlink(write("outside.json", "{}"), folder / "inner/test.ragdoll.json");
    expect_refusal(load_gltf(model), "outside the model's folder");
    EXPECT_TRUE(load_gltf(model, {.allow_outside_files = true}));
}

} // namespace
} // namespace sinew
