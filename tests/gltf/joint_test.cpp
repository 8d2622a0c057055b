#include "gltf_fixture.hpp"
#include "support.hpp"

namespace sinew {
namespace {

using namespace test;
using enum JointAxis;

const std::string no_turning = R"({"angularAxes": [0, 1, 2], "max": 0})";
const std::string slides_on_y = no_turning + R"(, {"linearAxes": [2, 0], "min": 0, "max": 0})";
const std::string cube = physics(R"("motion": {"mass": 2}, )" + box_collider);

std::string joint_to(int node, const std::string& more = "") {
    return physics(R"("joint": {"joint": 0, "connectedNode": )" + std::to_string(node) + more + "}");
}

std::string rules(const std::string& limits, const std::string& drives = "") {
    return R"("physicsJoints": [{"limits": [)" + limits + R"(], "drives": [)" + drives + "]}]";
}

/// Node 0 has a joint to node 1, a 2 kg cube. Both are below node 2.
std::string rig(const std::string& tables, const std::string& root_scale = "1, 1, 1") {
    return with_box("{" + joint_to(1) + "}, {" + cube + R"(}, {"children": [0, 1], "scale": [)" + root_scale + "]}",
                    tables);
}

class GltfJoints : public GltfTest {
protected:
    Scene settled(const std::string& members, const GltfOptions& options = {}) {
        const LoadedGltf loaded = load(members, options);
        EXPECT_EQ(loaded.warnings, std::vector<std::string>());
        Scene scene = scene_of(loaded);
        for (int tick = 0; tick < 240; ++tick) ok(scene.step());
        return scene;
    }

    glm::vec3 resting_place(const std::string& members, const GltfOptions& options = {}) {
        return ok(settled(members, options).world_transform(1)).translation;
    }
};

TEST_F(GltfJoints, EachSetOfAxesHasItsMeasure) {
    for (const auto& [axes, axis] : {std::pair{R"("linearAxes": [1])", MoveY},
                                     {R"("linearAxes": [1, 0])", DistanceFromZ},
                                     {R"("linearAxes": [0, 2, 1])", Distance},
                                     {R"("angularAxes": [2])", TurnZ},
                                     {R"("angularAxes": [0, 2])", SwingOfY},
                                     {R"("angularAxes": [0, 1, 2])", Angle}}) {
        const Scene scene = settled(rig(rules(std::string("{") + axes + R"(, "min": 0.5, "max": 0.75})")));
        const JointId joint = scene.joint_of(0);
        EXPECT_EQ(ok(scene.world().joint_desc(joint)).controls, (std::vector<AxisControl>{{axis, Limit{0.5F, 0.75F}}}));
        EXPECT_NEAR(ok(scene.world().joint_position(joint, axis)), 0.625, 0.126) << axes;
        EXPECT_FALSE(scene.joint_of(0, 1));
        EXPECT_FALSE(scene.joint_of(1));
    }
}

TEST_F(GltfJoints, HardLimitsOnOneAxisNarrowEachOther) {
    const std::string limits = R"(, {"linearAxes": [1], "min": -1, "max": 3.4e38}, {"linearAxes": [1], "min": -2})";
    EXPECT_TRUE(near(resting_place(rig(rules(slides_on_y + limits))), {0, -1, 0}, 1e-3F));
}

TEST_F(GltfJoints, SoftLimitsAddUpAndAHardOneEndsThem) {
    const std::string soft = R"(, {"linearAxes": [1], "min": -0.5, "stiffness": 50, "damping": 15})";
    const auto height = [&](const std::string& limits) { return resting_place(rig(rules(slides_on_y + limits))).y; };
    EXPECT_NEAR(height(soft), -0.5 - 2 * g / 50, 3e-3);
    EXPECT_NEAR(height(soft + soft), -0.5 - 2 * g / 100, 3e-3);
    EXPECT_NEAR(height(soft + R"(, {"linearAxes": [1], "min": -2})"), -0.5 - 2 * g / 50, 3e-3);
    EXPECT_NEAR(height(soft + R"(, {"linearAxes": [1], "min": -0.6})"), -0.6, 1e-3);
}

TEST_F(GltfJoints, DrivesFollowTheirModeAndForceLimit) {
    const auto drive = [](const std::string& mode, const std::string& more = "") {
        return R"({"type": "linear", "axis": 1, "positionTarget": 1, "stiffness": 100, "damping": 25, "mode": ")" +
               mode + '"' + more + "}";
    };
    const auto height = [&](const std::string& drives) {
        return resting_place(rig(rules(slides_on_y + R"(, {"linearAxes": [1], "min": -1})", drives))).y;
    };
    EXPECT_NEAR(height(drive("force")), 1 - 2 * g / 100, 3e-3);
    EXPECT_NEAR(height(drive("acceleration")), 1 - g / 100, 3e-3);
    EXPECT_NEAR(height(drive("force") + ", " + drive("acceleration")), 1 - 2 * g / 300, 3e-3);
    EXPECT_NEAR(height(drive("force", R"(, "maxForce": 15)")), -1, 1e-3);
}

TEST_F(GltfJoints, AnEndIsTheNearestBodyAboveItOrElseTheWorld) {
    const Scene loose = settled(rig(rules(slides_on_y)));
    EXPECT_EQ(ok(loose.world().joint_desc(loose.joint_of(0))).a, BodyOrWorld(the_world));

    // The cube starts 1 m above a static one, and slides onto it or through it.
    for (const auto& [flag, height] : {std::pair{"", -3.0F}, {R"(, "enableCollision": true)", 1}}) {
        const Scene scene = settled(with_box("{" + joint_to(1, flag) + R"(}, {"translation": [0, 2, 0], )" + cube +
                                                 R"(}, {"children": [0], )" + physics(box_collider) + "}",
                                             rules(slides_on_y + R"(, {"linearAxes": [1], "min": -3})")));
        EXPECT_EQ(ok(scene.world().joint_desc(scene.joint_of(0))).a, BodyOrWorld(scene.body_of(2)));
        EXPECT_NEAR(ok(scene.world_transform(1)).translation.y, height, 0.02);
    }
}

TEST_F(GltfJoints, ScaleMovesAnchorsButOnlyTheFilesUnitScalesLimits) {
    const std::string members = with_box("{" + joint_to(2) + R"(}, {"children": [2], "scale": [1, 3, 1], )" + cube +
                                             R"(}, {"translation": [0, 0.5, 0]})",
                                         rules(slides_on_y + R"(, {"linearAxes": [1], "min": -1})"));
    EXPECT_TRUE(near(resting_place(members), {0, -2.5F, 0}, 1e-3F));
    EXPECT_TRUE(near(resting_place(members, {.scale = 2}), {0, -5, 0}, 1e-3F));
}

TEST_F(GltfJoints, AMirroredRigMovesAsItsMirrorImage) {
    const std::string tables =
        rules(R"({"linearAxes": [0], "min": 1, "max": 2}, {"linearAxes": [1, 2], "max": 0},
                 {"angularAxes": [0, 1], "max": 0})",
              R"({"type": "angular", "mode": "acceleration", "axis": 2, "positionTarget": 0.5, "stiffness": 400,
                  "damping": 40})");
    for (const auto& [scale, x, y] : {std::tuple{"1, 1, 1", 1.0F, 1.0F},
                                      {"-1, 1, 1", -1, 1},
                                      {"1, -1, 1", 1, -1},
                                      {"1, 1, -1", 1, 1},
                                      {"-1, -1, 1", -1, -1}}) {
        const Transform end = ok(settled(rig(tables, scale)).world_transform(1));
        EXPECT_TRUE(near(end.translation, {x, 0, 0}, 1e-3F)) << scale;
        EXPECT_TRUE(
            near(end.rotation * (end.scale * glm::vec3(1, 0, 0)), {x * std::cos(0.5F), y * std::sin(0.5F), 0}, 2e-3F))
            << scale;
    }
}

TEST_F(GltfJoints, FramesThatCoincideThroughDifferentMirrorsStayPut) {
    const Scene scene = settled(with_box(R"({"scale": [-1, 1, 1], )" + joint_to(1) +
                                             R"(}, {"scale": [1, -1, 1], "rotation": [0, 0, 1, 0], )" + cube + "}",
                                         rules(no_turning)));
    EXPECT_TRUE(near(ok(scene.world_transform(1)).rotation * glm::vec3(1, 0, 0), {-1, 0, 0}, 1e-3F));
}

TEST_F(GltfJoints, WarnsOfWhatHasNoEffect) {
    const LoadedGltf on_one_body =
        load(with_box("{" + joint_to(1) + R"(}, {"children": [0], )" + cube + "}", rules(no_turning)));
    expect_warning(on_one_body, "both on one body");
    EXPECT_TRUE(on_one_body.scene.joints.empty());
    expect_warning(load(with_box("{" + joint_to(1) + "}, {}", rules(no_turning))), "both fixed in the world");
    expect_warning(load(rig(rules(R"({"linearAxes": [0], "max": 1, "damping": 2})"))), "without a stiffness");
    expect_warning(load(rig(rules("", R"({"type": "linear", "mode": "force", "axis": 0, "velocityTarget": 1})"))),
                   "gives no force");
}

TEST_F(GltfJoints, RefusesWhatCannotBeHonoured) {
    for (const auto& [limits, words] :
         {std::pair{R"({"max": 1})", "limits/0: must list 1 to 3 axes"},
          {R"({"linearAxes": []})", "must list 1 to 3 axes"},
          {R"({"linearAxes": [3]})", "linearAxes/0: is 3"},
          {R"({"angularAxes": [1, 1]})", "listed twice"},
          {R"({"linearAxes": [0], "min": 2, "max": 1})", "above limit.max"},
          {R"({"linearAxes": [0, 1], "max": -1})", "never below 0"},
          {R"({"linearAxes": [0], "stiffness": -1})", "stiffness: is -1"},
          {R"({"linearAxes": [0], "max": 1}, {"linearAxes": [0], "min": 2})", "limits/1: its range does not meet"},
          {R"({"linearAxes": [0], "min": 1}, {"linearAxes": [0, 1], "max": 0})", "MoveX"}}) {
        expect_refusal(try_load(rig(rules(limits))), words);
    }
    expect_refusal(try_load(rig(rules("", R"({"type": "linear", "mode": "fast", "axis": 0})"))), "force or accel");
    expect_refusal(try_load(rig(rules("", R"({"type": "linear", "mode": "force"})"))), "axis: is missing");
    expect_refusal(try_load(rig("")), "joint/joint: is 0");
    expect_refusal(try_load(with_box("{" + joint_to(7) + "}", rules(""))), "connectedNode: is 7");
}

TEST(SceneJoints, AreBuiltFromADescriptionAndNamedInErrors) {
    SceneDesc desc{.nodes = {{.name = "Hook"}, {.local = {.translation = {0, -1, 0}}}},
                   .bodies = {{1, {.shape = Box{}, .mass = 10}}},
                   .joints = {{.type = JointType::Distance, .a = 0, .b = 1, .break_force = 90}}};
    Scene scene = ok(Scene::create(desc, {.threads = 1}));
    ok(scene.step());
    ASSERT_EQ(scene.world().events().size(), 1U);
    EXPECT_EQ(scene.world().events()[0].joint, scene.joint_of(0));

    desc.joints[0].b = 0;
    EXPECT_TRUE(fails(Scene::create(desc, {.threads = 1}), ErrorCode::InvalidArgument, R"(joint of node 0 "Hook")"));
    desc.joints[0].b = 2;
    EXPECT_TRUE(fails(Scene::create(desc, {.threads = 1}), ErrorCode::InvalidArgument, "there are 2 nodes"));
}

} // namespace
} // namespace sinew
