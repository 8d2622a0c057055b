#include "animation_support.hpp"

#include <sinew/debug_draw.hpp>

namespace sinew::test {
namespace {

glm::vec3 any_direction(std::mt19937& random) {
    std::normal_distribution<float> any;
    return glm::normalize(glm::vec3{any(random), any(random), any(random)});
}

float apart(const Scene& scene, NodeIndex a, NodeIndex b) {
    return glm::distance(position(scene, a), position(scene, b));
}

TEST(TwoBoneIk, MeetsAReachableTargetAndKeepsTheBonesLengths) {
    for (const char* name : {"humanoid", "centimetres", "turned"}) {
        const SceneDesc desc = ok(load_gltf(figure_path(name))).scene;
        const NodeIndex shoulder = bone("LeftUpperArm");
        const NodeIndex elbow = bone("LeftForearm");
        const NodeIndex hand = bone("LeftHand");
        Scene scene = make_scene(desc);
        ok(scene.play({.clip = 2}));
        const IkId ik = ok(scene.create_ik({hand}));
        std::mt19937 random(2);
        for (int i = 0; i < 100; ++i) {
            const glm::vec3 target =
                position(scene, shoulder) + any_direction(random) * (0.1F + 0.0035F * static_cast<float>(i));
            ok(scene.set_ik_target(ik, target));
            ok(scene.step());
            ASSERT_TRUE(near(position(scene, hand), target, 1e-4F)) << name << i;
            ASSERT_NEAR(apart(scene, shoulder, elbow), 0.28, 1e-5);
            ASSERT_NEAR(apart(scene, elbow, hand), 0.25, 1e-5);
        }
    }
}

TEST(TwoBoneIk, PointsTheElbowAtThePoleAndTurnsTheHand) {
    Scene scene = make_scene(chain_of(3, right));
    const glm::quat wanted = turn(1, ahead);
    for (const glm::vec3 side : {up, -up, ahead}) {
        const IkId ik =
            ok(scene.create_ik({.node = 2, .target = 1.2F * right, .pole = 5.0F * side, .rotation = wanted}));
        ok(scene.step());
        EXPECT_TRUE(near(position(scene, 1), 0.6F * right + 0.8F * side, 1e-5F));
        EXPECT_LT(angle_between(rotation(scene, 2), wanted), 1e-5);
        ok(scene.destroy_ik(ik));
    }
    ok(scene.step());
    EXPECT_EQ(position(scene, 2), 2.0F * right);
}

TEST(Ik, StraightensTowardsAnUnreachableTargetWithNoSnap) {
    for (const IkDesc& desc : {IkDesc{.node = 2}, IkDesc{.node = 6, .type = IkType::Chain, .root = 0}}) {
        const auto length = static_cast<float>(desc.node);
        const glm::vec3 way = glm::normalize(glm::vec3(1, 1, 0));
        Scene scene = make_scene(chain_of(7, right));
        const IkId ik = ok(scene.create_ik(desc));
        float distance = 0.8F * length;
        ok(scene.set_ik_target(ik, way * distance));
        ok(scene.step());
        // A joint's offset goes as the root of the slack: sqrt(2 * 0.001) / 2 of the length in the last step.
        EXPECT_LT(widest_step(scene, 400,
                              [&] {
                                  ok(scene.set_ik_target(ik, way * (distance += 0.001F * length)));
                                  return position(scene, desc.node / 2);
                              }),
                  0.025F * length);
        for (NodeIndex node = 1; node <= desc.node; ++node)
            EXPECT_TRUE(near(position(scene, node), way * static_cast<float>(node), 5e-3F));
    }
}

TEST(ChainIk, MeetsAReachableTargetAndKeepsTheBonesLengths) {
    Scene scene = make_scene(chain_of(9, 0.1F * up));
    const IkId ik = ok(scene.create_ik({.node = 8, .type = IkType::Chain, .root = 0}));
    std::mt19937 random(3);
    for (int i = 0; i < 200; ++i) {
        const glm::vec3 target = any_direction(random) * (0.004F * static_cast<float>(i));
        ok(scene.set_ik_target(ik, target));
        ok(scene.step());
        ASSERT_TRUE(near(position(scene, 8), target, 1e-4F)) << i;
        for (NodeIndex node = 1; node < 9; ++node) ASSERT_NEAR(apart(scene, node - 1, node), 0.1, 1e-6);
    }
}

TEST(Ik, AWeightGoesPartOfTheWay) {
    Scene scene = make_scene(chain_of(3, right));
    const IkId ik = ok(scene.create_ik({.node = 2, .target = 2.0F * up, .weight = 0.5F}));
    ok(scene.step());
    EXPECT_TRUE(near(position(scene, 2), std::sqrt(2.0F) * (right + up), 1e-3F));
    ok(scene.set_ik_weight(ik, 0));
    ok(scene.step());
    EXPECT_EQ(position(scene, 2), 2.0F * right);
}

TEST(AimIk, PointsItsAxisAlongAChainAndALookKeepsTheHeadLevel) {
    const NodeIndex head = bone("Head");
    for (const IkType type : {IkType::Aim, IkType::LookAt}) {
        Scene scene = make_scene(person());
        const glm::quat at_rest = rotation(scene, head);
        const glm::quat chest = rotation(scene, bone("Chest"));
        const glm::vec3 target{2, 2.5F, 1};
        ok(scene.create_ik({.node = head, .type = type, .root = bone("Chest"), .target = target}));
        ok(scene.step());
        const glm::quat turned = rotation(scene, head) * glm::conjugate(at_rest);
        EXPECT_TRUE(near(turned * ahead, glm::normalize(target - position(scene, head)), 1e-4F));
        EXPECT_GT(angle_between(rotation(scene, bone("Chest")), chest), 5 * degree);
        if (type == IkType::LookAt) {
            EXPECT_NEAR((turned * right).y, 0, 0.02);
        }
    }
}

TEST(AimIk, NoBoneJumpsAsTheTargetPassesBehind) {
    for (const auto& [height, limit] : {std::pair{1.0F, 1.2F}, {2.2F, 1.2F}, {1.0F, pi}}) {
        for (const char* name : {"Head", "Chest"}) {
            Scene scene = make_scene(person());
            const IkId ik = ok(scene.create_ik(
                {.node = bone("Head"), .type = IkType::LookAt, .root = bone("Chest"), .max_angle = limit}));
            float angle = 2;
            const auto go_round = [&] {
                ok(scene.set_ik_target(ik, turn(angle += degree, up) * glm::vec3(0, height, 2)));
                return rotation(scene, bone(name));
            };
            go_round();
            ok(scene.step());
            EXPECT_LT(widest_step(scene, 130, go_round), 5 * degree) << name << " " << height << " " << limit;
        }
    }
}

TEST(Ik, GoesByTheWayThatTheFigureFaces) {
    SceneDesc desc = person();
    desc.nodes[bone("Figure")].local.rotation = turn(pi, up);
    Scene scene = make_scene(desc);
    const glm::quat head = rotation(scene, bone("Head"));
    ok(scene.create_ik(
        {.node = bone("Head"), .type = IkType::LookAt, .target = position(scene, bone("Head")) - ahead}));
    ok(scene.create_ik({.node = bone("LeftFoot"), .target = position(scene, bone("LeftFoot")) + 0.2F * up}));
    ok(scene.step());
    EXPECT_LT(angle_between(rotation(scene, bone("Head")), head), 1e-4);
    EXPECT_LT(position(scene, bone("LeftShin")).z, -0.2);
}

TEST(AimIk, StopsAtItsLargestAngle) {
    Scene scene = make_scene(chain_of(1, {}));
    ok(scene.create_ik({.node = 0, .type = IkType::Aim, .target = right, .max_angle = 0.5F}));
    ok(scene.step());
    EXPECT_LT(angle_between(rotation(scene, 0), turn(0.5F, up)), 1e-5);
}

TEST(Ik, FollowsANodeThatPhysicsMovesWithNoLag) {
    Scene scene = make_scene(chain_of(3, right));
    ok(scene.spawn(ok(scene.add_asset({.nodes = {{}}, .bodies = {{0, {.shape = Sphere{0.1F}}}}})), {{1, 1, 0}}));
    ok(scene.create_ik({.node = 2, .target_node = 3}));
    for (int tick = 0; tick < 30; ++tick) {
        ok(scene.step());
        ASSERT_TRUE(near(position(scene, 2), position(scene, 3), 1e-4F));
    }
}

TEST(Ik, ABadChainNamesTheBoneAndTheRemedy) {
    Scene scene = make_scene(person());
    const auto refuses = [&](const IkDesc& desc, std::string_view words) {
        return fails(scene.create_ik(desc), ErrorCode::InvalidArgument, words);
    };
    EXPECT_TRUE(refuses({.node = bone("LeftHand"), .root = bone("Head")}, R"("Head", is not above)"));
    EXPECT_TRUE(refuses({.node = bone("Head"), .type = IkType::Chain}, R"("Head" has no root; name its highest bone)"));
    EXPECT_TRUE(refuses({.node = bone("Figure")}, "end the chain further down"));
    EXPECT_TRUE(refuses({.node = bone("LeftHand"), .target_node = bone("LeftThumb")}, "moves with the chain itself"));
    EXPECT_TRUE(refuses({.node = bone("LeftHand"), .target = glm::vec3(NAN)}, "target"));
    EXPECT_TRUE(ok(scene.iks()).empty());
}

TEST(Ik, IsInTheDebugDrawing) {
    Scene scene = make_scene(chain_of(3, right));
    const glm::vec3 target{0, 7, 0};
    ok(scene.create_ik({.node = 2, .target = target}));
    DebugLists lists;
    ok(debug_draw_scene(scene, {}, lists));
    EXPECT_TRUE(lists.lines.empty());
    ok(debug_draw_scene(scene, {.animation = true}, lists));
    EXPECT_TRUE(std::ranges::contains(lists.lines, target, &DebugVertex::position));
}

TEST(PoseHook, ReadsTheClipsPoseAndOverridesItForOneTick) {
    SceneDesc desc = chain_of(3, right);
    desc.clips = {{.tracks = {slide(1, {}, 60.0F * right)}}};
    desc.bodies = {{2, {.shape = Sphere{}, .motion = MotionType::Kinematic}}};
    Scene scene = make_scene(desc);
    ok(scene.play({}));
    float ticks = 0;
    scene.set_pose_hook([&](double seconds) {
        EXPECT_NEAR(seconds, dt, 1e-7);
        EXPECT_TRUE(near(position(scene, 1), right * ++ticks, 1e-4F));
        ok(scene.set_world_transform(1, {position(scene, 1) + up}));
        EXPECT_TRUE(near(position(scene, 2), {ticks + 1, 1, 0}, 1e-4F));
        EXPECT_FALSE(scene.world().create_body({.shape = Sphere{}}));
    });
    run_ticks(scene, 5);
    EXPECT_TRUE(near(position(scene.world(), scene.body_of(2)), {6, 1, 0}, 1e-4F));
    EXPECT_TRUE(near(velocity(scene.world(), scene.body_of(2)), 60.0F * right, 1e-2F));

    const Snapshot saved = ok(scene.world().snapshot());
    scene.set_pose_hook({});
    ok(scene.step());
    EXPECT_TRUE(near(position(scene, 1), 6.0F * right, 1e-4F));
    ok(scene.world().restore(saved));
    EXPECT_TRUE(near(position(scene, 1), {5, 1, 0}, 1e-4F));
}

} // namespace
} // namespace sinew::test
