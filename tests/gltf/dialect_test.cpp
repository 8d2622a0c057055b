#include "gltf_fixture.hpp"

#include <numbers>

namespace sinew {
namespace {

std::string omi(const std::string& members) {
    return R"("extensions": {"OMI_physics_body": {)" + members + "}}";
}

/// The members of a document with those shapes. `tables` follows them among its extensions.
std::string omi_scene(const std::string& shapes, const std::string& nodes, const std::string& tables = "") {
    return R"("extensions": {"OMI_physics_shape": {"shapes": [)" + shapes + "]}" + tables + R"(}, "nodes": [)" + nodes +
           "]";
}

const std::string omi_box = R"({"type": "box"})";
const std::string omi_collider = R"("collider": {"shape": 0})";
const std::string omi_dynamic = R"("motion": {"type": "dynamic"}, )" + omi_collider;

class GltfDialects : public GltfTest {
protected:
    static LoadedGltf fixture(const std::string& name) { return load_gltf(SINEW_GLTF_FIXTURES + name).value(); }

    LoadedGltf omi_shape(const std::string& shape) { return load(omi_scene(shape, "{" + omi(omi_collider) + "}")); }

    LoadedGltf core_shape(const std::string& shape) {
        return load(R"("shapes": [)" + shape + R"(], "nodes": [{)" + physics(box_collider) + "}]");
    }

    template <class Round>
    static glm::vec2 radius_and_height(const LoadedGltf& loaded) {
        const auto& round = std::get<Round>(*loaded.scene.bodies.at(0).body.shape.geometry());
        return {round.radius, round.height};
    }

    static Scene after(int steps, const LoadedGltf& loaded) {
        Scene scene = scene_of(loaded);
        for (int step = 0; step < steps; ++step) EXPECT_TRUE(scene.step());
        return scene;
    }
};

// Each file has a floor, a capsule that bounces, a tetrahedron that slides, a ball on a spring and a trigger.
TEST_F(GltfDialects, OneSceneGivesOneResultInEveryDialect) {
    const Scene reference = after(180, fixture("khr_mesh.gltf"));
    EXPECT_NEAR(reference.world_transform(1)->translation.y, 0.75, 0.03);
    EXPECT_NEAR(reference.world_transform(2)->translation.y, 0, 0.03);
    EXPECT_NEAR(reference.world_transform(3)->translation.y, 3 - 2 * 9.81 / 100, 0.01);
    for (const char* name : {"khr_node.gltf", "khr_convex.gltf", "khr_hull_flag.gltf", "khr_hull_extension.gltf",
                             "core_shapes.gltf", "omi.gltf", "omi_older.gltf"}) {
        const LoadedGltf loaded = fixture(name);
        EXPECT_EQ(loaded.warnings, std::vector<std::string>()) << name;
        ASSERT_EQ(loaded.scene.bodies.size(), 5U) << name;
        EXPECT_TRUE(loaded.scene.bodies[4].body.trigger) << name;
        const Scene scene = after(180, loaded);
        for (NodeIndex node = 1; node <= 3; ++node) {
            EXPECT_EQ(scene.world_transform(node).value(), reference.world_transform(node).value()) << name << node;
        }
    }
}

TEST_F(GltfDialects, EachTableOfShapesHasItsOwnDefaults) {
    EXPECT_EQ(radius_and_height<Capsule>(core_shape(R"({"type": "capsule"})")), glm::vec2(0.5, 1));
    EXPECT_EQ(radius_and_height<Cylinder>(core_shape(R"({"type": "cylinder"})")), glm::vec2(0.5, 2));
    EXPECT_EQ(radius_and_height<Capsule>(omi_shape(R"({"type": "capsule"})")), glm::vec2(0.5, 1));
    EXPECT_EQ(radius_and_height<Cylinder>(omi_shape(R"({"type": "cylinder", "cylinder": {"radius": 3}})")),
              glm::vec2(3, 2));
    const LoadedGltf older = load(R"("extensions": {"KHR_collision_shapes": {"shapes": [{"type": "capsule"}]}},
                                     "nodes": [{)" +
                                  physics(omi_collider) + "}]");
    EXPECT_EQ(radius_and_height<Capsule>(older), glm::vec2(0.25, 0.5));
}

TEST_F(GltfDialects, AnOmiCapsulesKeysSayWhatItsHeightMeans) {
    const auto capsule = [&](const std::string& sizes) {
        return omi_shape(R"({"type": "capsule", "capsule": {)" + sizes + "}}");
    };
    EXPECT_EQ(radius_and_height<Capsule>(capsule(R"("radius": 1, "height": 5)")), glm::vec2(1, 3));
    EXPECT_EQ(radius_and_height<Capsule>(capsule(R"("radius": 0.25)")), glm::vec2(0.25, 1.5));
    EXPECT_EQ(radius_and_height<Capsule>(capsule(R"("radiusTop": 1, "radiusBottom": 1, "height": 5)")),
              glm::vec2(1, 5));
    EXPECT_EQ(radius_and_height<Capsule>(omi_shape(R"({"type": "capsule", "radius": 1, "height": 5})")),
              glm::vec2(1, 3));
    expect_warning(capsule(R"("height": 5)"), "older files mean the whole height");
    expect_warning(capsule(R"("radius": 2, "height": 1)"), "is a sphere");
}

TEST_F(GltfDialects, OmiHasAKilogramAtTheOriginAndComputesZeroInertia) {
    const auto body = [&](const std::string& motion) {
        return load(omi_scene(R"({"type": "box", "box": {"size": [1, 2, 3]}})",
                              R"({"children": [1], )" + omi(R"("motion": {"type": "dynamic")" + motion + "}") +
                                  R"(}, {"translation": [4, 0, 0], )" + omi(omi_collider) + "}"))
            .scene.bodies.at(0)
            .body;
    };
    const BodyDesc plain = body(R"(, "inertiaDiagonal": [0, 0, 0])");
    EXPECT_EQ(plain.mass, 1);
    EXPECT_EQ(plain.center_of_mass, glm::vec3(0));
    EXPECT_FALSE(plain.inertia);
    const glm::vec3 moments = body(R"(, "mass": 12, "inertiaDiagonal": [0, 7, 0])").inertia.value().moments;
    EXPECT_LT(glm::distance(moments, glm::vec3(4 + 9, 7, 1 + 4)), 1e-4);
}

TEST_F(GltfDialects, AnOmiStaticBodyGathersItsCollidersAndKeepsItsTriggerStill) {
    const LoadedGltf loaded = load(omi_scene(
        omi_box, R"({"children": [1, 2, 3], )" + omi(R"("motion": {"type": "static", "linearVelocity": [1, 0, 0]})") +
                     "}, {" + omi(R"("collider": {"shape": 0, "physicsMaterial": -1, "collisionFilter": -1})") +
                     R"(}, {"translation": [2, 0, 0], )" + omi(omi_collider) + "}, {" +
                     omi(R"("trigger": {"shape": 0}, "collider": {"shape": -1})") + "}"));
    ASSERT_EQ(loaded.scene.bodies.size(), 2U);
    EXPECT_FLOAT_EQ(loaded.scene.bodies[0].body.shape.volume(), 2);
    for (const SceneBodyDesc& desc : loaded.scene.bodies) EXPECT_EQ(desc.body.motion, MotionType::Static);
    EXPECT_TRUE(is_solid_at(after(1, loaded), {2, 0, 0}));
}

TEST_F(GltfDialects, AnOmiTriggerWithNoShapeStandsForThoseBelowIt) {
    const std::string member = "{" + omi(R"("trigger": {"shape": 0})") + "}";
    const LoadedGltf loaded = load(omi_scene(omi_box, R"({"children": [1, 2], )" + omi(R"("trigger": {})") + "}, " +
                                                          member + R"(, {"children": [3]}, )" + member));
    ASSERT_EQ(loaded.scene.bodies.size(), 1U);
    EXPECT_EQ(loaded.scene.bodies[0].node, 0U);
    EXPECT_FLOAT_EQ(loaded.scene.bodies[0].body.shape.volume(), 2);
}

TEST_F(GltfDialects, AnOlderOmiJointHasItsFramesAtItsNodeAndLaterConstraintsWin) {
    const Scene scene = after(
        60,
        load(omi_scene(omi_box,
                       R"({"translation": [0, 5, 0], "rotation": [0, 0, 0.7071068, 0.7071068],
            "extensions": {"OMI_physics_joint": {"constraints": [0, 1], "nodeA": 1, "nodeB": 2}}}, {"scale": [2, 2, 2], )" +
                           omi(R"("motion": {"type": "static"})") + R"(}, {"translation": [3, 0, 0], )" +
                           omi(omi_dynamic) + "}",
                       R"(, "OMI_physics_joint": {"constraints": [{"linearAxes": [0, 1, 2], "angularAxes": [0, 1, 2]},
                                                   {"linearAxes": [0], "lowerLimit": -0.5}]})")));
    EXPECT_LT(glm::distance(scene.world_transform(2)->translation, glm::vec3(3, -0.5, 0)), 0.01);
}

TEST_F(GltfDialects, GodotsTuningValueIsNoStiffness) {
    const LoadedGltf loaded = load(omi_scene(
        omi_box,
        R"({"name": "Weld", "extensions": {"OMI_physics_joint": {"joint": 0, "connectedNode": 1}}}, {)" +
            omi(omi_dynamic) + "}",
        R"(, "OMI_physics_joint": {"physicsJoints": [{"limits": [{"linearAxes": [0, 1, 2], "angularAxes": [0, 1, 2],
             "min": 0, "max": 0, "stiffness": 0.3, "damping": 1}]}]})"));
    expect_warning(loaded, "the limit is hard (used by node 0 \"Weld\")");
    EXPECT_NEAR(after(60, loaded).world_transform(1)->translation.y, 0, 0.005);
}

TEST_F(GltfDialects, WarnsOfWhatOmiLeavesOpen) {
    expect_warning(load(omi_scene(omi_box, R"({"name": "Crate", )" + omi(R"("motion": {})") + "}")),
                   "so the body is dynamic (node 0 \"Crate\")");
    expect_warning(
        load(omi_scene(omi_box, R"({"rotation": [0, 1, 0, 0], )" +
                                    omi(R"("motion": {"type": "dynamic", "linearVelocity": [1, 0, 0]})") + "}")),
        "turned axes");
    expect_warning(load(omi_scene(omi_box, "{" + omi(omi_dynamic) + "}", R"(, "OMI_physics_tides": {"height": 1})")),
                   "OMI_physics_tides");
    expect_refusal(try_load(omi_scene(omi_box, "{" + omi(R"("motion": {"type": "dynamic", "mass": 0})") + "}")),
                   "mass");
    expect_refusal(try_load(omi_scene(omi_box, "{" + omi(R"("motion": {"type": "ghost"})") + "}")),
                   "static, kinematic");
}

TEST_F(GltfDialects, ReadsFastgltfsSpelling) {
    const LoadedGltf loaded = load(with_box(R"({"extensions": {"KHR_physics_rigid_body":
        {"motion": {"isKinematic": 0, "inertialDiagonal": [1, 2, 3], "inertialOrientation": [0, 1, 0, 0]}}}})"));
    EXPECT_EQ(loaded.scene.bodies.at(0).body.inertia, (Inertia{{1, 2, 3}, glm::quat::wxyz(0, 0, 1, 0)}));
}

TEST_F(GltfDialects, ASceneToldTwiceIsReadOnce) {
    const LoadedGltf loaded = load(with_box(R"({"children": [1], "extensions": {"OMI_physics_body": {"motion": {}},
        "KHR_physics_rigid_bodies": {"motion": {}, )" +
                                            box_collider + "}}}, {" + omi(omi_collider) + "}"));
    expect_warning(loaded, "two dialects");
    EXPECT_FLOAT_EQ(loaded.scene.bodies.at(0).body.shape.volume(), 1);
}

TEST_F(GltfDialects, NamesThoseThatItDoesNotRead) {
    for (const std::string name : {"OMI_collider", "OMI_physics_shape", "MSFT_physics", "MSFT_RigidBodies",
                                   "MSFT_rigid_bodies", "KHR_rigid_bodies", "ACME_physx"}) {
        const std::string owner = R"({"extensions": {")" + name + R"(": {}}})";
        expect_refusal(try_load(R"("nodes": [)" + owner + "]"), name);
        expect_warning(load(with_box(owner + ", {" + physics(box_collider) + "}")), name);
    }
    expect_refusal(try_load(R"("nodes": [{)" + omi(R"("type": "rigid")") + "}]"), "before September 2023");
    expect_refusal(try_load(R"("meshes": [{"extensions": {"ACME_collision": {}}}])"), "ACME_collision");
}

TEST_F(GltfDialects, ARagdollJoinsTheShapesOfGltf21) {
    const RagdollDesc ragdoll{.parts = {{.node = 1, .body = {.shape = Sphere{1}}}}};
    const std::string file = document(R"("shapes": [{"type": "box"}], "nodes": [{)" + physics(box_collider) + "}, {}]");
    const std::string packed = pack_glb(write("test.gltf", file), {.ragdolls = {&ragdoll, 1}}).value().bytes;
    const LoadedGltf loaded = load_gltf(write("test.glb", packed)).value();
    EXPECT_FLOAT_EQ(loaded.scene.bodies.at(0).body.shape.volume(), 1);
    EXPECT_FLOAT_EQ(loaded.scene.bodies.at(1).body.shape.volume(), 4 * std::numbers::pi_v<float> / 3);
}

} // namespace
} // namespace sinew
