#include "joint_support.hpp"

#include <random>

// Assemblies that are hard on an iterative solver.

namespace sinew::test {
namespace {

TEST(JointStability, AChainCarriesAHundredTimesTheMassOfALink) {
    World world = make_world();
    const Chain chain = add_chain(world, 10);
    ok(world.set_mass(chain.links.back(), 100));
    run_for(world, 20);
    EXPECT_TRUE(asleep(world, chain.links.back()));
    EXPECT_TRUE(near(position(world, chain.links.back()), {0, -4.75F, 0}, 0.05F));
    EXPECT_NEAR(ok(world.joint_load(chain.joints[0])).force.y, 109 * g, 109 * g * 0.05);
}

TEST(JointStability, ThatChainSwingsWithoutGainingEnergyAndComesToRest) {
    World world = make_world();
    const Chain chain = add_chain(world, 10, {1, 0, 0});
    const BodyId weight = chain.links.back();
    ok(world.set_mass(weight, 100));
    float widest = 0;
    while (world.time() < 10) {
        ok(world.step());
        widest = std::max(widest, widest_gap(world, chain.joints));
        const glm::vec3 speed = velocity(world, weight);
        // The nine light links can give up 9 kg x g x 2.25 m.
        ASSERT_LT(100 * (glm::dot(speed, speed) / 2 + g * position(world, weight).y), 9 * g * 2.25F) << world.time();
    }
    EXPECT_LT(widest, 0.05F);
    for (const BodyId link : chain.links) ok(world.set_linear_damping(link, 1));
    run_for(world, 30);
    EXPECT_TRUE(asleep(world, weight));
    EXPECT_TRUE(near(position(world, weight), {0, -4.75F, 0}, 0.05F));
}

TEST(JointStability, AChainHoldsAThousandTimesTheMassOfALinkAndLeavesItsInertiaAsItWas) {
    World world = make_world();
    const Chain chain = add_chain(world, 10, {1, 0, 0});
    ok(world.set_mass(chain.links.back(), 1000));
    while (world.time() < 3) {
        ok(world.step());
        ASSERT_LT(widest_gap(world, chain.joints), 0.1F);
    }
    const BodyId link = chain.links[4];
    ok(world.set_pose(link, {}));
    ok(world.set_angular_velocity(link, {0, 0, 0}));
    ok(world.add_angular_impulse(link, {0, 0, (0.45F * 0.45F + 0.1F * 0.1F) / 12}));
    EXPECT_TRUE(near(ok(world.body_state(link)).angular_velocity, {0, 0, 1}, 1e-3F));
}

struct Figure {
    std::vector<BodyId> parts;
    std::vector<JointId> joints;
};

/// A 12-part figure with its arms out, each part joined to its parent by a cone-twist joint.
Figure add_figure(World& world, const Pose& pose, const std::optional<Motor>& motor) {
    struct Bone {
        std::size_t parent;
        glm::vec3 from;
        glm::vec3 to;
        float radius;
    };
    std::vector<Bone> bones{{0, {0, 0.9F, 0}, {0, 1.1F, 0}, 0.13F},
                            {0, {0, 1.1F, 0}, {0, 1.3F, 0}, 0.11F},
                            {1, {0, 1.3F, 0}, {0, 1.55F, 0}, 0.13F},
                            {2, {0, 1.55F, 0}, {0, 1.85F, 0}, 0.09F}};
    for (const float side : {-1.0F, 1.0F}) {
        bones.push_back({2, {side * 0.2F, 1.5F, 0}, {side * 0.5F, 1.5F, 0}, 0.05F});
        bones.push_back({bones.size() - 1, {side * 0.5F, 1.5F, 0}, {side * 0.8F, 1.5F, 0}, 0.04F});
        bones.push_back({0, {side * 0.1F, 0.9F, 0}, {side * 0.1F, 0.45F, 0}, 0.08F});
        bones.push_back({bones.size() - 1, {side * 0.1F, 0.45F, 0}, {side * 0.1F, 0, 0}, 0.06F});
    }
    Figure figure;
    for (const Bone& bone : bones) {
        const glm::vec3 along = bone.to - bone.from;
        const BodyId part =
            ok(world.create_body({.shape = Capsule{bone.radius, std::max(glm::length(along) - 2 * bone.radius, 0.01F)},
                                  .position = pose.position + pose.rotation * (bone.from + along / 2.0F),
                                  .rotation = pose.rotation * turn(along.x == 0 ? 0 : pi / 2, {0, 0, 1})}));
        figure.parts.push_back(part);
        if (figure.parts.size() == 1) continue;
        figure.joints.push_back(ok(
            world.create_joint({.type = JointType::ConeTwist,
                                .a = figure.parts[bone.parent],
                                .b = part,
                                .placement = Anchor{pose.position + pose.rotation * bone.from, pose.rotation * along},
                                .controls = {{.axis = TurnX, .limit = Limit{-0.4F, 0.4F}, .motor = motor},
                                             {.axis = TurnY, .motor = motor},
                                             {.axis = TurnZ, .motor = motor},
                                             {SwingOfX, Limit{.max = 0.8F}}}})));
    }
    return figure;
}

glm::quat random_rotation(std::mt19937& random) {
    const auto next = [&] { return static_cast<float>(random() % 2001) / 1000 - 1; };
    return glm::normalize(glm::quat{next(), next(), next(), next()});
}

TEST(JointStability, DroppedFiguresHoldTogetherAndFallAsleep) {
    std::mt19937 random(1);
    // Limp, with joint friction, weak muscles, strong ones, and strong ones that strain against the limits.
    for (const std::optional<Motor> motor : {std::optional<Motor>(),
                                             {Motor::at_velocity(0, 1)},
                                             {Motor::to_position(0.2F, 5)},
                                             {Motor::to_position(0, 300)},
                                             {Motor::to_position(0.7F, 100)}}) {
        for (int drop = 0; drop < 4; ++drop) {
            SCOPED_TRACE(testing::Message() << motor.value_or(Motor{}).max_force << " N m, drop " << drop);
            World world = make_world();
            add_floor(world);
            const Figure figure = add_figure(world, {{0, 2.5F, 0}, random_rotation(random)}, motor);
            // With nothing at all to slow it, a head can roll to and fro for minutes.
            for (const BodyId part : figure.parts) ok(world.set_angular_damping(part, motor ? 0 : 0.5F));
            float widest = 0;
            while (world.time() < 15 && !asleep(world, figure.parts[0])) {
                ok(world.step());
                widest = std::max(widest, widest_gap(world, figure.joints));
            }
            EXPECT_TRUE(asleep(world, figure.parts[0]));
            EXPECT_LT(widest, 0.08F);
            EXPECT_LT(widest_gap(world, figure.joints), 0.005F);
            for (const JointId joint : figure.joints) {
                EXPECT_LT(ok(world.joint_position(joint, SwingOfX)), 0.8F + 2 * degree);
                EXPECT_LT(std::abs(ok(world.joint_position(joint))), 0.4F + 2 * degree);
            }
        }
    }
}

TEST(JointStability, StiffMotorsHoldAFigureLevelWithoutRinging) {
    for (const Motor motor : {Motor{0.1F, 0, 1e4F, 0}, Motor{0.3F, 0, 1e5F, 1e3F}, Motor{0.1F, 0, 1e8F, 0},
                              Motor{0.1F, 0, 1e6F, 2e3F, infinity, DriveMode::Acceleration}}) {
        SCOPED_TRACE(motor.stiffness);
        World world = make_world();
        const Figure figure = add_figure(world, {.rotation = turn(pi / 2, {1, 0, 0})}, motor);
        ok(world.set_motion(figure.parts[0], MotionType::Kinematic));
        run_for(world, 6);
        EXPECT_TRUE(asleep(world, figure.parts[1]));
        for (const JointId joint : figure.joints) {
            for (const JointAxis axis : {TurnX, TurnY, TurnZ}) {
                EXPECT_NEAR(ok(world.joint_position(joint, axis)), motor.target_position, degree);
            }
        }
    }
}

TEST(JointStability, ABadlyViolatedJointClosesWithoutThrowingItsBodies) {
    std::mt19937 random(2);
    for (const JointType type : {JointType::Fixed, JointType::Point, JointType::Hinge, JointType::Slider}) {
        std::vector rotations{turn(pi, {1, 0, 0}), turn(pi, {0, 1, 0}), turn(pi, {0, 1, 1})};
        for (int i = 0; i < 8; ++i) rotations.push_back(random_rotation(random));
        for (std::size_t i = 0; i < rotations.size(); ++i) {
            SCOPED_TRACE(testing::Message() << "type " << static_cast<int>(type) << ", rotation " << i);
            World world = make_weightless_world();
            const BodyId a = add_cube(world);
            const BodyId b =
                ok(world.create_body({.shape = Box{}, .position = {3, 20, -10}, .rotation = rotations[i], .mass = 2}));
            const JointId joint = ok(
                world.create_joint({.type = type, .a = a, .b = b, .placement = JointFrames{{{1, 0, 0}}, {{0, 1, 0}}}}));
            run_for(world, 2);
            EXPECT_LT(ok(world.joint_position(joint, type == JointType::Slider ? DistanceFromX : Distance)), 1e-3);
            if (type != JointType::Point) {
                EXPECT_LT(ok(world.joint_position(joint, type == JointType::Hinge ? SwingOfX : Angle)), 1e-3);
            }
            EXPECT_TRUE(near(velocity(world, b), {0, 0, 0}, 1e-3F));
        }
    }
}

} // namespace
} // namespace sinew::test
