#include "joint_support.hpp"

// Creating, refusing and destroying joints, and changing their bodies.

namespace sinew::test {
namespace {

using enum ErrorCode;

TEST(JointErrors, ABadBodyIsNeverTheWorld) {
    World world = make_world();
    const BodyId cube = add_cube(world);
    const BodyId gone = add_cube(world);
    ok(world.destroy_body(gone));
    EXPECT_TRUE(fails(world.create_joint({.a = cube}), InvalidHandle, "the_world"));
    EXPECT_TRUE(fails(world.create_joint({.a = cube, .b = gone}), InvalidHandle, "no longer exists"));
    EXPECT_TRUE(fails(world.create_joint({.a = cube, .b = cube}), InvalidArgument, "same body"));
    EXPECT_TRUE(fails(world.create_joint({.a = the_world, .b = the_world}), InvalidArgument, "same world"));
    EXPECT_TRUE(world.joints().empty());
}

TEST(JointErrors, ATypeRefusesWhatItCannotDo) {
    World world = make_world();
    const BodyId cube = add_cube(world);
    const Motor motor = Motor::at_velocity(1);
    const JointId fixed = pin(world, JointType::Fixed, cube);
    EXPECT_TRUE(fails(world.joint_position(fixed), InvalidState, "no main axis"));
    EXPECT_TRUE(fails(world.set_joint_motor(fixed, motor), InvalidState, "no main axis"));
    for (const auto& [type, axis] : {std::pair{JointType::Point, TurnX},
                                     {JointType::Hinge, TurnY},
                                     {JointType::Slider, TurnX},
                                     {JointType::ConeTwist, MoveX},
                                     {JointType::Distance, MoveX}}) {
        const JointId joint = pin(world, type, cube);
        EXPECT_TRUE(fails(world.set_joint_motor(joint, motor, axis), InvalidState, "no control"));
        EXPECT_TRUE(fails(world.set_joint_limit(joint, Limit{0, 1}, axis), InvalidState, "no control"));
        EXPECT_TRUE(fails(world.set_joint_spring(joint, JointSpring{0, 1}, axis), InvalidState, "no control"));
    }
    EXPECT_TRUE(fails(world.set_joint_motor(pin(world, JointType::SixDof, cube), motor, Angle), InvalidState));
}

TEST(JointErrors, BadValuesChangeNothing) {
    World world = make_world();
    const BodyId cube = add_cube(world);
    const JointId joint = pin(world, JointType::SixDof, cube, {}, {{MoveX, Limit{1, 2}}});
    const std::uint64_t before = world.hash();
    EXPECT_TRUE(fails(world.set_joint_limit(joint, Limit{1, 0}, MoveY), InvalidArgument, "above limit.max"));
    EXPECT_TRUE(fails(world.set_joint_limit(joint, Limit{NAN, 0}, MoveY), InvalidArgument, "limit.min"));
    EXPECT_TRUE(fails(world.set_joint_limit(joint, Limit{.damping = 1}, MoveY), InvalidArgument, "hard limit"));
    EXPECT_TRUE(fails(world.set_joint_limit(joint, Limit{-2, -1}, Distance), InvalidArgument, "never below 0"));
    EXPECT_TRUE(fails(world.set_joint_limit(joint, Limit{20, 45}, SwingOfX), InvalidArgument, "never above pi"));
    EXPECT_TRUE(fails(world.set_joint_limit(joint, Limit{0, 0}, Distance), InvalidArgument, "MoveX"));
    EXPECT_TRUE(fails(world.set_joint_spring(joint, JointSpring{}, MoveY), InvalidArgument, "neither"));
    EXPECT_TRUE(fails(world.set_joint_motor(joint, Motor{.target_velocity = 1}, MoveY), InvalidArgument, "neither"));
    EXPECT_TRUE(fails(world.set_joint_motor(joint, Motor::to_position(-1), Distance), InvalidArgument, "negative"));
    EXPECT_TRUE(fails(world.set_joint_break_limits(joint, -1, 1), InvalidArgument, "break_force"));
    EXPECT_TRUE(fails(world.create_joint({.a = cube, .b = the_world, .placement = Anchor{.axis = {}}}), InvalidArgument,
                      "axis"));
    EXPECT_TRUE(fails(world.create_joint({.type = JointType::Hinge,
                                          .a = cube,
                                          .b = the_world,
                                          .controls = {{Main, Limit{0, 1}}, {TurnX, Limit{0, 2}}}}),
                      InvalidArgument, "two controls"));
    EXPECT_EQ(world.hash(), before);
}

TEST(JointLife, JoinedBodiesCollideOnlyWhenAskedOrParted) {
    for (int way = 0; way < 3; ++way) {
        World world = make_weightless_world();
        const BodyId a = add_cube(world);
        const BodyId b = add_cube(world, {0.8F, 0, 0});
        const JointId slider = ok(world.create_joint({.type = JointType::Slider, .a = a, .b = b}));
        EXPECT_TRUE(run_and_collect(world, 1, EventType::ContactBegin).empty());
        EXPECT_NEAR(position(world, b).x, 0.8, 1e-5);
        if (way == 0) ok(world.set_joint_collide(slider, true));
        if (way == 1) ok(world.set_joint_enabled(slider, false));
        if (way == 2) ok(world.destroy_joint(slider));
        EXPECT_EQ(run_and_collect(world, 1, EventType::ContactBegin).size(), 1U);
        EXPECT_NEAR(position(world, b).x - position(world, a).x, 1, 0.02);
    }
}

TEST(JointLife, RemovingAJointOrItsBodyWakesWhatItHeld) {
    for (int way = 0; way < 3; ++way) {
        World world = make_world();
        const BodyId hook = ok(world.create_body({.shape = Box{}, .motion = MotionType::Static}));
        const BodyId load = add_cube(world, {0, -5, 0});
        const JointId joint = ok(world.create_joint({.a = hook, .b = load}));
        run_for(world, 1);
        ASSERT_TRUE(asleep(world, load));
        if (way == 0) ok(world.destroy_joint(joint));
        if (way == 1) ok(world.destroy_body(hook));
        if (way == 2) ok(world.set_joint_enabled(joint, false));
        run_for(world, 1);
        EXPECT_NEAR(velocity(world, load).y, -g, 1e-3);
        EXPECT_EQ(world.contains(joint), way == 2);
        EXPECT_EQ(world.joint_load(joint).has_value(), way == 2);
    }
}

TEST(JointLife, ItsDescriptionCreatesTheSameJoint) {
    World world = make_world();
    const JointId first = pin(world, JointType::Distance, add_cube(world, {0, -2, 0}),
                              {.point_b = glm::vec3(0, -1.5F, 0)}, {AxisControl{}});
    const JointDesc desc = ok(world.joint_desc(first));
    EXPECT_EQ(desc.controls, (std::vector<AxisControl>{{Distance, Limit{1.5F, 1.5F}}}));
    ok(world.destroy_joint(first));
    const JointId second = ok(world.create_joint(desc));
    EXPECT_NE(first, second);
    run_for(world, 1);
    EXPECT_NEAR(gap(world, second), 1.5, 1e-4);
}

TEST(JointBodies, TheAnchorStaysPutWhenTheShapeOrTheCentreOfMassChanges) {
    World world = make_world();
    const BodyId body = add_cube(world, {1, 0, 0}, 10);
    const JointId joint = pin(world, JointType::Fixed, body);
    const auto expect_lever = [&](float metres) {
        run_for(world, 1);
        EXPECT_TRUE(near(position(world, body), {1, 0, 0}, 1e-3F));
        EXPECT_TRUE(near(ok(world.joint_load(joint)).torque, {0, 0, 98.1F * metres}, 0.1F));
    };
    expect_lever(1);
    ok(world.set_shape(body, Compound{{{.shape = Sphere{}, .position = {2, 0, 0}}}}));
    expect_lever(3);
    ok(world.set_center_of_mass(body, glm::vec3(-0.5F, 0, 0)));
    expect_lever(0.5F);
    ok(world.set_motion(body, MotionType::Static));
    ok(world.step());
    ok(world.set_motion(body, MotionType::Dynamic));
    expect_lever(0.5F);
}

TEST(JointBodies, AxisLocksThatRepeatAHingeDoNotJamIt) {
    const AxisLocks planar{.move_z = true, .turn_x = true, .turn_y = true};
    const AxisLocks axle{true, true, true, true, true, false};
    for (const auto& [locks, lever] : {std::pair{planar, 1.0F}, {planar, 0}, {axle, 0}}) {
        for (const glm::quat rotation : {no_rotation, turn(1, {1, 2, 3})}) {
            SCOPED_TRACE(testing::Message() << "lever " << lever << ", w " << rotation.w << ", " << locks.move_x);
            World world = make_weightless_world();
            const glm::vec3 pivot(3.3F, 1.7F, 0.1F);
            const BodyId body = ok(world.create_body(
                {.shape = Box{}, .position = pivot + glm::vec3(lever, 0, 0), .rotation = rotation, .locks = locks}));
            const JointId hinge =
                pin(world, JointType::Hinge, body, {pivot, {0, 0, 1}}, {{.motor = Motor::at_velocity(1)}});
            run_for(world, 20);
            EXPECT_NEAR(ok(world.joint_position(hinge)), 20, 0.05);
            EXPECT_LT(gap(world, hinge), 1e-3);
        }
    }
}

TEST(JointBodies, ABodyThatCannotTurnStillSlides) {
    World world = make_world();
    const BodyId body = ok(world.create_body(
        {.shape = Box{}, .rotation = turn(1, {1, 2, 3}), .locks = {false, false, true, true, true, true}}));
    pin(world, JointType::Slider, body, {.axis = {1, -1, 0}});
    run_for(world, 1);
    EXPECT_TRUE(near(velocity(world, body), {g / 2, -g / 2, 0}, 1e-3F));
}

TEST(JointWorlds, GrowingTheWorldLeavesJointsAsTheyWere) {
    const auto swing = [](int extra_bodies) {
        World world = make_world();
        const Chain chain = add_chain(world, 5, {1, 0, 0});
        run_for(world, 0.5);
        for (int i = 0; i < extra_bodies; ++i) ok(world.create_body({.motion = MotionType::Static}));
        run_for(world, 0.5);
        return position(world, chain.links.back());
    };
    EXPECT_EQ(swing(0), swing(2500));
}

TEST(JointWorlds, TheThreadCountDoesNotShow) {
    const auto history = [](int threads) {
        World world = make_world({.threads = threads});
        add_floor(world);
        // Joined side by side, the chains make an island large enough to be split between threads.
        Chain last;
        for (int row = 0; row < 12; ++row) {
            const Chain chain = add_chain(world, 12, {1, 0, 0}, {0, 3, static_cast<float>(row) * 0.3F});
            ok(world.set_joint_break_limits(chain.joints[0], 60 + 20 * static_cast<float>(row), infinity));
            if (row > 0) ok(world.create_joint({.type = JointType::Point, .a = last.links[1], .b = chain.links[1]}));
            last = chain;
        }
        std::vector<std::uint64_t> record;
        for (const Event& event : run_and_collect(world, 1.5, EventType::JointBroken)) {
            record.insert(record.end(), {event.tick, event.joint.index()});
        }
        EXPECT_FALSE(record.empty());
        record.push_back(world.hash());
        return record;
    };
    EXPECT_EQ(history(1), history(4));
}

TEST(JointWorlds, TheNullBackendKeepsAndMeasuresJoints) {
    World world = make_world({.backend = "null"});
    const BodyId cube = add_cube(world);
    const JointId slider = pin(world, JointType::Slider, cube);
    ok(world.set_pose(cube, {{2, 0, 0}}));
    ok(world.step());
    EXPECT_EQ(ok(world.joint_position(slider)), 2);
}

} // namespace
} // namespace sinew::test
