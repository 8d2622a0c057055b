#include "solids.hpp"

#include <sinew/debug_draw.hpp>

#include <algorithm>
#include <cmath>
#include <set>

namespace sinew::test {
namespace {

DebugLists drawn(const World& world, const DebugOptions& options) {
    DebugLists lists;
    ok(debug_draw(world, options, lists));
    return lists;
}

bool has_line(const DebugLists& lists, glm::vec3 from, glm::vec3 to, float tolerance = 1e-4F) {
    for (std::size_t i = 0; i < lists.lines.size(); i += 2) {
        if (near(lists.lines[i].position, from, tolerance) && near(lists.lines[i + 1].position, to, tolerance)) {
            return true;
        }
    }
    return false;
}

DebugLists limits(JointType type, const AxisControl& control) {
    DebugLists lists;
    ok(debug_draw_limits({.type = type, .controls = {control}}, {.marker_size = 1}, lists));
    return lists;
}

TEST(DebugDraw, FlagsChooseWhatIsAppendedAndDrawingChangesNothing) {
    World world = make_world();
    add_floor(world);
    ok(world.create_body({.shape = Box{}, .position = {0, 0.5F, 0}}));
    ok(world.step());
    const std::uint64_t hash = world.hash();

    DebugLists lists = drawn(world, {});
    EXPECT_TRUE(lists.lines.empty() && lists.triangles.empty());
    ok(debug_draw(world, {.solid_colliders = true}, lists));
    EXPECT_TRUE(lists.lines.empty());
    const std::size_t triangles = lists.triangles.size();
    ok(debug_draw(world, {.colliders = true, .contacts = true}, lists));
    EXPECT_EQ(lists.triangles.size(), triangles);
    EXPECT_FALSE(lists.lines.empty());
    EXPECT_EQ(world.hash(), hash);
    EXPECT_TRUE(fails(debug_draw(world, {.marker_size = NAN}, lists), ErrorCode::InvalidArgument, "marker_size"));
}

TEST(DebugDraw, EachStateHasItsOwnColour) {
    World world = make_world();
    for (BodyDesc body : {BodyDesc{.motion = fixed}, {.motion = kinematic}, {}, {.asleep = true}, {.trigger = true}}) {
        body.shape = Box{};
        body.position.x = 2 * static_cast<float>(world.bodies().size());
        ok(world.create_body(body));
    }
    std::set<std::array<std::uint8_t, 4>> colors;
    for (const DebugVertex& vertex : drawn(world, {.colliders = true}).lines) colors.insert(vertex.color);
    EXPECT_EQ(colors.size(), 5U);
}

TEST(DebugDraw, MarkersSitOnTheInterpolatedCentreOfMass) {
    World world = make_weightless_world();
    ok(world.create_body({.shape = Box{},
                          .rotation = turn(pi / 2, {0, 0, 1}),
                          .linear_velocity = {0, 0, 6},
                          .center_of_mass = glm::vec3(1, 0, 0)}));
    ok(world.update(1.5 / 60));
    const glm::vec3 center(0, 1, 0.05F);
    EXPECT_TRUE(
        has_line(drawn(world, {.velocities = true, .velocity_scale = 0.5F}), center, center + glm::vec3(0, 0, 3)));
    const DebugLists cross = drawn(world, {.centers_of_mass = true});
    ASSERT_EQ(cross.lines.size(), 6U);
    EXPECT_TRUE(near((cross.lines[0].position + cross.lines[1].position) / 2.0F, center, 1e-5F));
}

TEST(DebugDraw, ForcesShowAsAccelerationsWhileInspectedAndSpringsAlways) {
    int errors = 0;
    World world = make_weightless_world();
    world.set_error_sink([&](const Error&) { ++errors; });
    const BodyId body = ok(world.create_body({.shape = Box{}, .mass = 4}));
    ok(world.create_force({.generator = ConstantForce{.force = {8, 0, 0}}}));
    ok(world.create_force({.generator = Spring{.a = the_world, .b = body, .point_a = {0, 3, 0}, .stiffness = 0}}));
    ok(world.step());
    const DebugOptions options{.forces = true, .force_scale = 1};
    EXPECT_EQ(drawn(world, options).lines.size(), 2U);
    EXPECT_TRUE(has_line(drawn(world, options), {0, 3, 0}, position(world, body)));

    world.set_force_inspection(true);
    ok(world.step());
    EXPECT_TRUE(has_line(drawn(world, options), position(world, body), position(world, body) + glm::vec3(2, 0, 0)));
    EXPECT_EQ(errors, 0);
}

TEST(DebugDraw, ASleepingBoxTouchesTheFloorAtItsFourCorners) {
    World world = make_world();
    const BodyId floor = add_floor(world);
    const BodyId box = ok(world.create_body({.shape = Box{{2, 1, 4}}, .position = {0, 0.5F, 0}}));
    run_for(world, 1);
    ASSERT_TRUE(asleep(world, box));

    const DebugLists lists = drawn(world, {.contacts = true, .marker_size = 1});
    for (const glm::vec3 corner : {glm::vec3(1, 0, 2), {1, 0, -2}, {-1, 0, 2}, {-1, 0, -2}}) {
        EXPECT_TRUE(has_line(lists, corner, corner + glm::vec3(0, 1, 0), 0.01F));
    }
    const std::vector<ContactPoint> points = ok(world.contact_points(box, floor));
    ASSERT_EQ(points.size(), 4U);
    EXPECT_TRUE(near(points[0].normal, {0, -1, 0}, 1e-4F));
    EXPECT_NEAR(points[0].depth, 0.5F - position(world, box).y, 1e-3);
}

TEST(DebugDraw, AContactStaysUnderARollingBallAndACharacterAndTriggersHaveNone) {
    World world = make_world();
    const BodyId floor = ok(world.create_body({.shape = box_mesh({40, 1, 40}, {9, -0.5F, 0}), .motion = fixed}));
    const BodyId ball = ok(world.create_body({.shape = Sphere{}, .position = {0, 0.5F, 0}, .linear_velocity{2, 0, 0}}));
    const BodyId zone = ok(world.create_body({.shape = Box{{9, 9, 9}}, .motion = fixed, .trigger = true}));
    const BodyId walker = ok(world.character_body(ok(world.create_character({.position = {0, 0, 6}}))));
    run_for(world, 1);
    for (const BodyId body : {ball, walker}) {
        const std::vector<ContactPoint> points = ok(world.contact_points(floor, body));
        ASSERT_EQ(points.size(), 1U);
        EXPECT_TRUE(near(points[0].point, position(world, body) * glm::vec3(1, 0, 1), 0.02F));
        EXPECT_TRUE(near(points[0].normal, {0, 1, 0}, 1e-3F));
    }
    ASSERT_TRUE(ok(world.is_touching(zone, ball)));
    EXPECT_TRUE(ok(world.contact_points(zone, ball)).empty());
    EXPECT_TRUE(ok(world.contact_points(walker, ball)).empty());
    EXPECT_TRUE(fails(world.contact_points({}, ball), ErrorCode::InvalidHandle));
}

TEST(DebugDraw, AHingeShowsBothFramesAndTheSectorThatItsPointerSweeps) {
    World world = make_world();
    const BodyId door = ok(world.create_body({.shape = Box{}, .rotation = turn(0.5F, {1, 0, 0})}));
    const glm::vec3 pivot(2, 0, 0);
    const JointId hinge = ok(world.create_joint({.type = JointType::Hinge,
                                                 .a = the_world,
                                                 .b = door,
                                                 .placement = JointFrames{{pivot}, {pivot}},
                                                 .controls = {{.limit = Limit{-1, pi / 2}}}}));
    const DebugLists lists = drawn(world, {.joints = true, .marker_size = 1});
    for (const float angle : {-1.0F, 0.5F, pi / 2}) {
        EXPECT_TRUE(has_line(lists, pivot, pivot + glm::vec3(0, std::cos(angle), std::sin(angle)))) << angle;
    }
    EXPECT_TRUE(has_line(lists, pivot, pivot + glm::vec3(0, 0.5F, 0)));
    ok(world.set_joint_enabled(hinge, false));
    EXPECT_TRUE(drawn(world, {.joints = true}).lines.empty());
}

TEST(DebugDraw, EachKindOfLimitIsDrawnWhereItStops) {
    using enum JointAxis;
    EXPECT_TRUE(has_line(limits(JointType::Slider, {.limit = Limit{-1, 2}}), {-1, 0, 0}, {2, 0, 0}));
    EXPECT_TRUE(has_line(limits(JointType::SixDof, {MoveZ, Limit{.max = 2}}), {0, 0, -5}, {0, 0, 2}));
    EXPECT_TRUE(limits(JointType::SixDof, {TurnY, Limit{0, 0}}).lines.empty());

    const auto expect_all = [](const DebugLists& lists, auto measure, float wanted) {
        ASSERT_FALSE(lists.lines.empty());
        for (const DebugVertex& vertex : lists.lines) {
            EXPECT_TRUE(vertex.position == glm::vec3(0) || std::abs(measure(vertex.position) - wanted) < 1e-5F);
        }
    };
    expect_all(limits(JointType::Distance, {.limit = Limit{0, 3}}), [](glm::vec3 p) { return glm::length(p); }, 3);
    expect_all(
        limits(JointType::SixDof, {DistanceFromY, Limit{0, 2}}), [](glm::vec3 p) { return std::hypot(p.x, p.z); }, 2);
    expect_all(limits(JointType::ConeTwist, {SwingOfX, Limit{0, 1}}), [](glm::vec3 p) { return std::acos(p.x); }, 1);
    expect_all(limits(JointType::SixDof, {SwingOfZ, Limit{0, 2}}), [](glm::vec3 p) { return std::acos(p.z); }, 2);

    DebugLists lists;
    EXPECT_TRUE(fails(debug_draw_limits({.controls = {{.limit = Limit{0, 1}}}}, {}, lists), ErrorCode::InvalidState));
}

} // namespace
} // namespace sinew::test
