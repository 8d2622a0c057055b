#include <sinew/scene.hpp>

#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include <cmath>

namespace sinew {
namespace {

const glm::quat quarter_turn_y = glm::quat::wxyz(std::sqrt(0.5F), 0, std::sqrt(0.5F), 0);

Scene weightless(const SceneDesc& desc) {
    return Scene::create(desc, test::on_tested_backend(
                                   {.require_backend = true, .threads = 1, .physics = {.gravity = {0, 0, 0}}}))
        .value();
}

void run(Scene& scene, int steps) {
    for (int i = 0; i < steps; ++i) ASSERT_TRUE(scene.step());
}

float miss(const Scene& scene, NodeIndex node, glm::vec3 expected) {
    return glm::distance(scene.world_transform(node).value().translation, expected);
}

/// A ball that flies along X with a trigger 3 m above it, towards a ball that only the trigger meets.
SceneDesc carried_trigger() {
    return {.nodes = {{}, {.parent = 0, .local = {.translation = {0, 3, 0}}}, {.local = {.translation = {5, 3, 0}}}},
            .bodies = {{0, {.shape = Sphere{}, .linear_velocity = {10, 0, 0}}},
                       {1, {.shape = Sphere{}, .motion = MotionType::Kinematic, .trigger = true}},
                       {2, {.shape = Sphere{}}}}};
}

TEST(Scene, ComposesTransformsWhateverTheOrderOfNodes) {
    const Scene scene = weightless({.nodes = {{.parent = 1, .local = {.translation = {1, 0, 0}, .scale = {1, 2, 3}}},
                                              {.local = {{0, 5, 0}, quarter_turn_y, {2, 2, 2}}}},
                                    .scale = 10});
    EXPECT_LT(miss(scene, 0, {0, 50, -20}), 1e-4);
    EXPECT_LT(glm::distance(scene.world_transform(0)->scale, {20, 40, 60}), 1e-4);
}

TEST(Scene, TransformBelowAMirrorStillPlacesPoints) {
    const glm::quat eighth_turn_z = glm::quat::wxyz(0.92387953F, 0, 0, 0.38268343F);
    const Scene scene =
        weightless({.nodes = {{.local = {.scale = {-1, 1, 1}}}, {.parent = 0, .local = {.rotation = eighth_turn_z}}}});
    const Transform child = scene.world_transform(1).value();
    EXPECT_LT(glm::distance(child.rotation * (child.scale * glm::vec3(1, 0, 0)), {-0.70711F, 0.70711F, 0}), 1e-4);
    EXPECT_LT(glm::distance(child.rotation * (child.scale * glm::vec3(0, 0, 1)), {0, 0, 1}), 1e-4);
}

TEST(Scene, ChildrenFollowTheirBodyButANestedBodyDoesNot) {
    Scene scene = weightless({.nodes = {{.local = {.scale = {2, 2, 2}}},
                                        {.parent = 0, .local = {.translation = {1, 0, 0}}},
                                        {.parent = 0, .local = {.translation = {0, 5, 0}}}},
                              .bodies = {{0, {.linear_velocity = {1, 0, 0}, .angular_velocity = {0, 1.5707963F, 0}}},
                                         {2, {.shape = Sphere{}}}}});
    run(scene, 60);
    EXPECT_LT(miss(scene, 1, {1, 0, -2}), 1e-3);
    EXPECT_EQ(scene.world_transform(1)->scale, glm::vec3(2));
    EXPECT_LT(miss(scene, 2, {0, 10, 0}), 1e-6);
}

TEST(Scene, BodiesAreDescribedInTheirNodesFrame) {
    Scene scene = weightless({.nodes = {{.local = {{0, 1, 0}, quarter_turn_y}}},
                              .bodies = {{0, {.position = {0, 0, 2}, .linear_velocity = {0, 0, 1}}}}});
    run(scene, 60);
    EXPECT_LT(glm::distance(scene.world().pose(scene.body_of(0))->position, {3, 1, 0}), 1e-4);
    EXPECT_LT(miss(scene, 0, {1, 1, 0}), 1e-4);
}

TEST(Scene, MapsNodesToBodiesAndBack) {
    Scene scene = weightless({.nodes = {{}, {}}, .bodies = {{1, {.user_data = 77}}}});
    const BodyId body = scene.body_of(1);
    EXPECT_EQ(scene.world().user_data(body), 77U);
    EXPECT_FALSE(scene.body_of(0));
    EXPECT_FALSE(scene.body_of(9));
    EXPECT_FALSE(scene.trigger_of(1));

    ASSERT_TRUE(scene.world().destroy_body(body));
    EXPECT_EQ(scene.node_of(body), 1U);
    EXPECT_EQ(scene.node_of(scene.world().create_body({}).value()), std::nullopt);
    EXPECT_EQ(scene.world_transform(1), Transform{});
    EXPECT_EQ(scene.world_transform(2).error().code, ErrorCode::InvalidArgument);
}

TEST(Scene, TakesAVeryDeepHierarchy) {
    constexpr NodeIndex depth = 100'000;
    SceneDesc desc{.nodes = {{}}, .bodies = {{0, {.linear_velocity = {60, 0, 0}}}}};
    for (NodeIndex i = 0; i < depth; ++i) desc.nodes.push_back({.parent = i, .local = {.translation = {0, 0.001F, 0}}});
    Scene scene = weightless(desc);
    run(scene, 1);
    EXPECT_LT(miss(scene, depth, {1, 100, 0}), 1e-4);
}

TEST(Scene, RefusesABadDescriptionOnceAndByName) {
    const std::pair<SceneDesc, const char*> cases[] = {
        {{.nodes = {{.parent = 1}, {.parent = 2}, {.parent = 1}}}, "cycle"},
        {{.nodes = {{.parent = 4}}}, "node 0: its parent is 4"},
        {{.nodes = {{.name = "Arm", .local = {.scale = {1, NAN, 1}}}}}, "node 0 \"Arm\": scale"},
        {{.bodies = {{.node = 0}}}, "bodies[0]: its node is 0"},
        {{.nodes = {{}}, .bodies = {{.node = 0}, {.node = 0}}}, "two solid bodies"},
        {{.nodes = {{.name = "Ball"}}, .bodies = {{0, {.mass = -1}}}}, "node 0 \"Ball\": mass"},
        {{.scale = 0}, "scale is 0"},
    };
    for (const auto& [desc, words] : cases) {
        int heard = 0;
        const Result<Scene> scene = Scene::create(desc, {.threads = 1, .error_sink = [&](const Error&) { ++heard; }});
        ASSERT_FALSE(scene) << words;
        EXPECT_TRUE(scene.error().message.contains(words)) << scene.error().message;
        EXPECT_EQ(heard, 1) << words;
    }
}

TEST(CarriedTrigger, KeepsItsPlaceAndReportsWhatItPasses) {
    Scene scene = weightless(carried_trigger());
    const BodyId trigger = scene.trigger_of(1);
    EXPECT_EQ(scene.world().is_pair_ignored(trigger, scene.body_of(0)), true);

    std::vector<EventType> seen;
    scene.world().set_event_listener([&](World&, const Event& event) {
        if (event.a == trigger && event.b == scene.body_of(2)) seen.push_back(event.type);
    });
    run(scene, 60);
    EXPECT_EQ(seen, (std::vector{EventType::TriggerEnter, EventType::TriggerExit}));
    EXPECT_LT(glm::distance(scene.world().pose(trigger)->position, {10, 3, 0}), 1e-3);
}

TEST(CarriedTrigger, DoesNotDependOnFrameTimes) {
    Scene stepped = weightless(carried_trigger());
    Scene updated = weightless(carried_trigger());
    std::vector<std::uint64_t> stepped_ticks;
    std::vector<std::uint64_t> updated_ticks;
    stepped.world().set_event_listener([&](World&, const Event& event) { stepped_ticks.push_back(event.tick); });
    updated.world().set_event_listener([&](World&, const Event& event) { updated_ticks.push_back(event.tick); });
    run(stepped, 60);
    for (int frame = 0; frame < 15; ++frame) ASSERT_EQ(updated.update(4.0 / 60), 4);
    EXPECT_GE(stepped_ticks.size(), 2U);
    EXPECT_EQ(updated_ticks, stepped_ticks);
    EXPECT_EQ(updated.hash(), stepped.hash());
}

TEST(CarriedTrigger, StillFollowsWhenTheUserHasATickCallback) {
    Scene scene = weightless(carried_trigger());
    int calls = 0;
    scene.world().set_tick_callback([&](World&, double) { ++calls; });
    ASSERT_EQ(scene.update(0.05), 3);
    EXPECT_EQ(calls, 3);
    EXPECT_LT(glm::distance(scene.world().pose(scene.trigger_of(1))->position, {0.5, 3, 0}), 1e-4);
}

TEST(CarriedTrigger, StaysBehindWhenItsCarrierIsDestroyed) {
    Scene scene = weightless(carried_trigger());
    run(scene, 6);
    ASSERT_TRUE(scene.world().destroy_body(scene.body_of(0)));
    ASSERT_TRUE(scene.world().create_body({.position = {0, -50, 0}}));
    run(scene, 6);
    EXPECT_LT(glm::distance(scene.world().pose(scene.trigger_of(1))->position, {1, 3, 0}), 1e-4);
}

} // namespace
} // namespace sinew
