#include "gltf_fixture.hpp"

namespace sinew {
namespace {

using GltfBodies = GltfTest;

TEST_F(GltfBodies, ReadsEveryFieldOfAMotion) {
    const LoadedGltf loaded = load(with_box(
        R"({"translation": [1, 2, 3], "rotation": [0, 0.7071068, 0, 0.7071068], "scale": [2, 2, 2], )" +
        physics(box_collider + R"(, "motion": {"mass": 4, "centerOfMass": [0.25, 0, 0], "inertiaDiagonal": [1, 0, 3],
            "inertiaOrientation": [1, 0, 0, 0], "linearVelocity": [0, 0, 5], "angularVelocity": [1, 0, 0],
            "gravityFactor": -0.5})") +
        "}"));
    EXPECT_TRUE(loaded.warnings.empty());
    const Scene scene = scene_of(loaded);
    const BodyDesc body = scene.world().body_desc(scene.body_of(0)).value();
    EXPECT_EQ(body.position, glm::vec3(1, 2, 3));
    EXPECT_EQ(body.mass, 4);
    EXPECT_EQ(body.center_of_mass, glm::vec3(0.5, 0, 0));
    EXPECT_EQ(body.inertia, (Inertia{{1, infinity, 3}, glm::quat::wxyz(0, 1, 0, 0)}));
    EXPECT_LT(glm::distance(body.linear_velocity, {5, 0, 0}), 1e-5);
    EXPECT_LT(glm::distance(body.angular_velocity, {0, 0, -1}), 1e-5);
    EXPECT_EQ(body.gravity_factor, -0.5F);
}

TEST_F(GltfBodies, ZeroMassIsInfiniteAndKinematicIsKept) {
    const LoadedGltf loaded = load(with_box("{" + physics(R"("motion": {"mass": 0})") + "}, {" +
                                            physics(R"("motion": {"isKinematic": true})") + "}"));
    EXPECT_EQ(loaded.scene.bodies.at(0).body.mass, infinity);
    EXPECT_EQ(loaded.scene.bodies.at(1).body.motion, MotionType::Kinematic);
}

TEST_F(GltfBodies, ShapesHaveTheExtensionsDefaultsAndTaper) {
    std::string nodes;
    for (const char* index : {"0", "1", "2", "3"}) {
        nodes += (nodes.empty() ? "{" : ", {") +
                 physics(R"("collider": {"geometry": {"shape": )" + std::string(index) + "}}") + "}";
    }
    const LoadedGltf loaded = load(R"("extensions": {"KHR_implicit_shapes": {"shapes": [{"type": "sphere"},
        {"type": "capsule"}, {"type": "cylinder", "cylinder": {"height": 3, "radiusBottom": 1, "radiusTop": 0}},
        {"type": "plane", "plane": {"sizeX": 4, "doubleSided": true}}]}}, "nodes": [)" +
                                   nodes + "]");
    const auto shape = [&](std::size_t index) { return loaded.scene.bodies.at(index).body.shape; };
    EXPECT_NEAR(shape(0).volume(), 0.5236, 1e-4);
    EXPECT_NEAR(shape(1).volume(), 0.1636, 1e-4);
    EXPECT_NEAR(shape(2).volume(), 3.1416, 1e-4);
    EXPECT_EQ(std::get<Cylinder>(*shape(2).geometry()).top_radius, 0);
    EXPECT_EQ(std::get<Plane>(*shape(3).geometry()).size, glm::vec2(4, infinity));
    EXPECT_TRUE(std::get<Plane>(*shape(3).geometry()).two_sided);
}

TEST_F(GltfBodies, CollidersJoinTheNearestMotionAboveThem) {
    const Scene scene = scene_of(load(with_box(R"({"children": [1, 3], )" +
                                               physics(box_collider + R"(, "motion": {})") + R"(}, {"children": [2]},
           {"translation": [3, 0, 0], "scale": [2, 1, 1], )" +
                                               physics(box_collider) + R"(}, {"translation": [0, 9, 0], )" +
                                               physics(box_collider + R"(, "motion": {})") + "}")));
    ASSERT_EQ(scene.world().bodies().size(), 2U);
    const MassProperties whole = scene.world().mass_properties(scene.body_of(0)).value();
    EXPECT_FLOAT_EQ(whole.mass, 3000);
    EXPECT_LT(glm::distance(whole.center_of_mass, {2, 0, 0}), 1e-5);
    EXPECT_FLOAT_EQ(scene.world().mass_properties(scene.body_of(3))->mass, 1000);
}

TEST_F(GltfBodies, EachStaticColliderIsABodyAndEqualOnesShareAShape) {
    const LoadedGltf loaded = load(with_box(R"({"children": [1], "scale": [1, 2, 3], )" + physics(box_collider) +
                                            R"(}, {"translation": [5, 0, 0], )" + physics(box_collider) + "}"));
    ASSERT_EQ(loaded.scene.bodies.size(), 2U);
    EXPECT_EQ(loaded.scene.bodies[1].body.motion, MotionType::Static);
    EXPECT_EQ(loaded.scene.bodies[0].body.shape, loaded.scene.bodies[1].body.shape);
}

TEST_F(GltfBodies, ShearIsExact) {
    // A square turned by 45 degrees and stretched 4 times along X is the rhombus |x| / 4 + |y| <= sqrt(0.5).
    const Scene scene =
        scene_of(load(with_box(R"({"scale": [4, 1, 1], "children": [1]}, {"rotation": [0, 0, 0.3826834, 0.9238795], )" +
                               physics(box_collider) + "}")));
    for (const glm::vec3 edge : {glm::vec3(2.828, 0, 0), {0, -0.707, 0}, {1.414, 0.354, 0}, {-1.414, 0.354, 0}}) {
        EXPECT_TRUE(is_solid_at(scene, edge * 0.95F));
        EXPECT_FALSE(is_solid_at(scene, edge * 1.05F));
    }
}

TEST_F(GltfBodies, AMirroredMatrixPlacesItsChildren) {
    const LoadedGltf loaded =
        load(with_box(R"({"matrix": [0, 2, 0, 0, 3, 0, 0, 0, 0, 0, 1, 0, 10, 0, 0, 1], "children": [1]},
                         {"translation": [1, 1, 0], )" +
                      physics(box_collider) + "}"));
    EXPECT_TRUE(loaded.warnings.empty());
    const Scene scene = scene_of(loaded);
    EXPECT_TRUE(is_solid_at(scene, {14.4, 2.9, 0}));
    EXPECT_FALSE(is_solid_at(scene, {13, 3.1, 0}));
}

TEST_F(GltfBodies, NegativeScaleDoesNotFlipAShapeAndZeroSwitchesItOff) {
    const Scene scene =
        scene_of(load(R"("extensions": {"KHR_implicit_shapes": {"shapes": [{"type": "cylinder",
        "cylinder": {"height": 1, "radiusBottom": 1, "radiusTop": 0}}]}}, "nodes": [{"scale": [1, -2, 1], )" +
                      physics(box_collider) + R"(}, {"scale": [0, 0, 0], )" + physics(box_collider) + "}]"));
    EXPECT_TRUE(is_solid_at(scene, {0.6, -0.8, 0}));
    EXPECT_FALSE(is_solid_at(scene, {0.6, 0.8, 0}));
    EXPECT_FALSE(scene.body_of(1));
}

TEST_F(GltfBodies, ScaleOptionScalesPlacesAndSizes) {
    const Scene scene =
        scene_of(load(with_box(R"({"translation": [0, 100, 0], )" + physics(box_collider + R"(, "motion": {})") + "}"),
                      {.scale = 0.1F}));
    EXPECT_FLOAT_EQ(scene.world().pose(scene.body_of(0))->position.y, 10);
    EXPECT_NEAR(scene.world().mass_properties(scene.body_of(0))->mass, 1, 1e-5);
}

TEST_F(GltfBodies, MaterialsAndFiltersBelongToEachCollider) {
    const LoadedGltf loaded = load(with_box(
        R"({"children": [1], )" + physics(box_collider + R"(, "motion": {})") + "}, {" +
            physics(R"("collider": {"geometry": {"shape": 0}, "physicsMaterial": 0, "collisionFilter": 0})") + "}",
        R"("physicsMaterials": [{"staticFriction": 2, "restitution": 1.5, "frictionCombine": "multiply"}],
           "collisionFilters": [{"collisionSystems": ["a"], "notCollideWithSystems": ["b"]}])"));
    expect_warning(loaded, "/physicsMaterials/0/restitution: 1.5 is out of range");
    const auto& parts = std::get<Compound>(*loaded.scene.bodies.at(0).body.shape.geometry()).children;
    EXPECT_EQ(*parts.at(0).material, (Material{.restitution = 0, .static_friction = 0.6F, .dynamic_friction = 0.6F}));
    EXPECT_EQ(*parts.at(1).material, (Material{.restitution = 1,
                                               .static_friction = 2,
                                               .dynamic_friction = 0.6F,
                                               .friction_combine = CombineMode::Multiply}));
    EXPECT_FALSE(parts[0].filter);
    EXPECT_EQ(parts[1].filter->systems, std::vector<std::string>{"a"});
    EXPECT_EQ(parts[1].filter->not_collide_with, std::vector<std::string>{"b"});
    EXPECT_FALSE(parts[1].filter->collide_with);
}

TEST_F(GltfBodies, ACompoundTriggerIsOneBodyThatFallsWithItsCarrier) {
    const std::string part = physics(R"("trigger": {"geometry": {"shape": 0}})");
    Scene scene = scene_of(load(with_box(R"({"children": [1, 2], )" +
                                         physics(box_collider + R"(, "motion": {}, "trigger": {"nodes": [1, 2]})") +
                                         R"(}, {"translation": [2, 0, 0], )" + part + "}, {" + part + "}")));
    ASSERT_EQ(scene.world().bodies().size(), 2U);
    for (int i = 0; i < 60; ++i) ASSERT_TRUE(scene.step());
    const BodyDesc trigger = scene.world().body_desc(scene.trigger_of(0)).value();
    EXPECT_FLOAT_EQ(trigger.shape.volume(), 2);
    EXPECT_NEAR(trigger.position.y, -9.81 / 2, 0.1);
    EXPECT_FLOAT_EQ(scene.world().mass_properties(scene.body_of(0))->mass, 1000);
    EXPECT_FALSE(scene.world().is_touching(scene.trigger_of(0), scene.body_of(0)).value());
}

TEST_F(GltfBodies, OnlyTheDefaultSceneHasBodies) {
    const std::string node = "{" + physics(box_collider) + "}";
    const LoadedGltf loaded =
        load(R"("scene": 1, "scenes": [{"nodes": [0]}, {"nodes": [1.0]}], )" + with_box(node + ", " + node));
    ASSERT_EQ(loaded.scene.bodies.size(), 1U);
    EXPECT_EQ(loaded.scene.bodies[0].node, 1U);
    expect_warning(loaded, "outside the file's default scene is not simulated: node 0");
}

TEST_F(GltfBodies, WarnsOfWhatItLeavesOut) {
    expect_warning(load(with_box("{" + physics(R"("motion": {"Mass": 2})") + "}")), "\"Mass\" is ignored");
    expect_warning(load(with_box(R"({"matrix": [1, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]})")), "shear");
}

} // namespace
} // namespace sinew
