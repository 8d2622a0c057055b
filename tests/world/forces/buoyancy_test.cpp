#include "force_support.hpp"

namespace sinew::test {
namespace {

using Floating = AtRate;
INSTANTIATE_TEST_SUITE_P(Hz, Floating, rates, testing::PrintToStringParamName());

constexpr AxisLocks upright{.turn_x = true, .turn_y = true, .turn_z = true};

BodyId add_float(World& world, const Shape& shape, float density, BodyDesc desc = {}) {
    desc.shape = shape;
    desc.material = Material{.density = density};
    return ok(world.create_body(desc));
}

/// The share of a unit cube that is under y = 0, counted on a grid.
float share_under(const Pose& pose) {
    constexpr int cells = 60;
    const glm::vec3 up = glm::conjugate(pose.rotation) * glm::vec3(0, 1, 0);
    const float thickness = (std::abs(up.x) + std::abs(up.y) + std::abs(up.z)) / cells;
    const auto at = [](int cell) { return (static_cast<float>(cell % cells) + 0.5F) / cells - 0.5F; };
    double under = 0;
    for (int i = 0; i < cells * cells * cells; ++i) {
        const float height = pose.position.y + up.x * at(i) + up.y * at(i / cells) + up.z * at(i / cells / cells);
        under += std::clamp(0.5F - height / thickness, 0.0F, 1.0F);
    }
    return static_cast<float>(under / (cells * cells * cells));
}

TEST_P(Floating, CubeOfDensity600RestsWith60PercentUnder) {
    for (const glm::quat rotation : {no_rotation, turn(0.4F, {1, 2, 3})}) {
        World world = on_earth();
        const BodyId cube = add_float(world, Box{}, 600, {.position = {0, 1, 0}, .rotation = rotation});
        add(world, Buoyancy{});
        EXPECT_TRUE(settles(world, cube, 60));
        EXPECT_NEAR(share_under(ok(world.pose(cube))), 0.6, 0.001);
    }
}

struct Hull {
    std::string name;
    Shape shape;
    float bottom;
    float top;
    std::function<float(float)> section; ///< In proportion to the area at a height.
};

std::vector<Hull> hulls() {
    const std::vector<glm::vec3> pyramid{{0, 0, 0}, {1, 1, 0}, {0, 1, 1}, {-1, 1, 0}, {0, 1, -1}};
    const TriangleMesh mesh{pyramid, {0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 1, 1, 3, 2, 1, 4, 3}};
    const Compound steps{{{.shape = Box{}}, {.shape = Box{}, .position = {0, 1, 0}, .scale = {2, 1, 1}}}};
    const auto squared = [](float value) { return value * value; };
    return {
        {"sphere", Sphere{0.5F}, -0.5F, 0.5F, [](float y) { return 0.25F - y * y; }},
        {"capsule", Capsule{0.5F, 1}, -1, 1,
         [=](float y) { return 0.25F - squared(std::max(std::abs(y) - 0.5F, 0.0F)); }},
        {"cylinder", Cylinder{0.5F, 1}, -0.5F, 0.5F, [](float) { return 1.0F; }},
        {"cone", Cylinder{0.5F, 1, 0}, -0.5F, 0.5F, [=](float y) { return squared(0.5F - y); }},
        {"hull", ConvexHull{pyramid}, 0, 1, squared},
        {"mesh", mesh, 0, 1, squared},
        {"mirrored mesh", Shape(mesh).scaled({1, -2, 1}), -2, 0, squared},
        {"compound", steps, -0.5F, 1.5F, [](float y) { return y < 0.5F ? 1.0F : 2.0F; }},
        {"ellipsoid", Shape(Sphere{1}).scaled({2, 0.4F, 1}), -0.4F, 0.4F, [](float y) { return 0.16F - y * y; }},
    };
}

/// The height in the hull's own frame under which that share of its volume lies.
float waterline(const Hull& hull, float share) {
    constexpr int slices = 4000;
    const float step = (hull.top - hull.bottom) / slices;
    std::vector<double> below{0};
    for (int i = 0; i < slices; ++i)
        below.push_back(below.back() + hull.section(hull.bottom + step * (static_cast<float>(i) + 0.5F)));
    return hull.bottom +
           step * static_cast<float>(std::ranges::lower_bound(below, below.back() * share) - below.begin());
}

TEST_P(Floating, EveryShapeRestsAtTheDraftOfArchimedes) {
    for (const Hull& hull : hulls()) {
        for (const float density : {2.0F, 20.0F, 250.0F, 600.0F, 900.0F}) {
            World world = on_earth();
            const BodyId body = add_float(world, hull.shape, density, {.position = {5, 3, -7}, .locks = upright});
            add(world, Buoyancy{.level = 2});
            EXPECT_TRUE(settles(world, body, 40)) << hull.name << " at " << density;
            EXPECT_NEAR(2 - position(world, body).y, waterline(hull, density / 1000), (hull.top - hull.bottom) * 0.005F)
                << hull.name << " at " << density;
        }
    }
}

TEST_P(Floating, EveryShapeComesToRestWhenFreeToTurn) {
    for (const Hull& hull : hulls()) {
        for (const float density : {2.0F, 20.0F, 250.0F, 900.0F}) {
            World world = on_earth();
            const BodyId body =
                add_float(world, hull.shape, density, {.position = {0, 1, 0}, .rotation = turn(0.5F, {1, 0, 2})});
            add(world, Buoyancy{});
            EXPECT_TRUE(settles(world, body, 120)) << hull.name << " at " << density;
            EXPECT_LT(std::abs(position(world, body).y), 2) << hull.name << " at " << density;
        }
    }
}

TEST_P(Floating, RaftRightsItself) {
    for (const auto& [thickness, density] : {std::pair{0.3F, 400.0F}, {0.05F, 20.0F}, {0.02F, 500.0F}, {0.1F, 2.0F}}) {
        World world = on_earth();
        const BodyId raft = add_float(world, Box{{3, thickness, 2}}, density, {.rotation = turn(0.7F, {1, 0, 1})});
        add(world, Buoyancy{});
        EXPECT_TRUE(settles(world, raft, 30)) << density;
        EXPECT_NEAR(std::abs((ok(world.pose(raft)).rotation * glm::vec3(0, 1, 0)).y), 1, 1e-5) << density;
        EXPECT_NEAR(position(world, raft).y, thickness * (0.5F - density / 1000), 0.001) << density;
    }
}

TEST_P(Floating, BallastTurnsABuoyUpright) {
    World world = on_earth();
    const BodyId buoy =
        add_float(world, Sphere{}, 500, {.rotation = turn(2.5F, {0, 0, 1}), .center_of_mass = glm::vec3(0, -0.2F, 0)});
    add(world, Buoyancy{});
    EXPECT_TRUE(settles(world, buoy, 60));
    EXPECT_TRUE(near(ok(world.pose(buoy)).rotation * glm::vec3(0, 1, 0), {0, 1, 0}, 0.01F));
}

TEST_P(Floating, RaftSinksByTheWeightOfItsCargo) {
    World world = on_earth();
    const BodyId raft = add_float(world, Box{{4, 0.5F, 4}}, 200);
    add_float(world, Box{}, 2400, {.position = {0, 0.75F, 0}});
    add(world, Buoyancy{});
    EXPECT_TRUE(settles(world, raft, 30));
    EXPECT_NEAR(position(world, raft).y, 0, 0.015);
}

TEST_P(Floating, BobsWithTheClosedFormPeriodWhenThereIsNoDrag) {
    World world = on_earth();
    const BodyId cube = add_float(world, Box{}, 600, {.locks = upright});
    add(world, Buoyancy{.linear_drag = 0, .angular_drag = 0, .drag_coefficient = 0});
    const double period = 2 * pi * std::sqrt(0.6 / g);
    EXPECT_NEAR(period_of(world, 10, [&] { return position(world, cube).y + 0.1F; }), period, period * 0.01);
    EXPECT_LE(peak_of(world, 10, [&] { return position(world, cube).y + 0.1F; }), 0.101F);
}

TEST_P(Floating, RisesAndSinksAtTheTerminalSpeed) {
    for (const float density : {2.0F, 30.0F, 600.0F, 2500.0F}) {
        World world = on_earth();
        const BodyId cube = add_float(world, Box{}, density);
        add(world, Buoyancy{.level = infinity});
        // 250 v^2 + 1500 v = the net weight.
        const float speed = std::sqrt(9 + std::abs(1000 - density) * g / 250) - 3;
        EXPECT_LT(peak_of(world, 8, [&] { return std::abs(velocity(world, cube).y); }), speed * 1.7F) << density;
        EXPECT_NEAR(velocity(world, cube).y, density < 1000 ? speed : -speed, speed * 0.01F) << density;
    }
}

TEST_P(Floating, CurrentCarriesABodyHoweverSlowItIs) {
    for (const float speed : {2.0F, 0.02F}) {
        World world = on_earth();
        const BodyId raft = add_float(world, Box{{2, 0.4F, 2}}, 500);
        add(world, Buoyancy{.current = {0, 0, speed}});
        run_for(world, 15);
        EXPECT_TRUE(near(velocity(world, raft), {0, 0, speed}, speed * 0.01F));
    }
}

TEST_P(Floating, FluidSlowsASpinAtItsRate) {
    World world = on_earth();
    const BodyId ball = add_float(world, Sphere{}, 1000, {.position = {0, -5, 0}, .angular_velocity = {0, 10, 0}});
    add(world, Buoyancy{.angular_drag = 0.5F});
    run_for(world, 2);
    EXPECT_NEAR(spin(world, ball).y, 10 / std::numbers::e, 0.04);
}

TEST_P(Floating, RestsFarFromTheOrigin) {
    World world = on_earth();
    const BodyId raft =
        add_float(world, Box{{1, 0.3F, 1}}, 300, {.position = {2000, 500, -2000}, .rotation = turn(0.3F, {1, 1, 0})});
    add(world, Buoyancy{.level = 500});
    EXPECT_TRUE(settles(world, raft, 30));
    EXPECT_NEAR(position(world, raft).y, 500.06, 0.002);
}

TEST(Buoyancy, FollowsItsUpItsDensityAndTheGravityFactor) {
    World world = make_world({.threads = 1, .physics = {.gravity = {-3, 0, 0}}});
    const BodyId cube = add_float(world, Box{}, 200, {.position = {4, 0, 0}, .gravity_factor = 2, .locks = upright});
    add(world, Buoyancy{.level = 4, .up = {5, 0, 0}, .density = 800});
    EXPECT_TRUE(settles(world, cube, 40));
    EXPECT_NEAR(position(world, cube).x, 4.25, 0.001);
}

TEST(Buoyancy, PoolHoldsUpOnlyWhatIsInItAndHasAVolume) {
    World world = make_world();
    const BodyId inside = add_float(world, Sphere{}, 500);
    const BodyId outside = add_float(world, Sphere{}, 500, {.position = {9, 0, 0}});
    const BodyId sheet =
        add_float(world, TriangleMesh{{{2, 0, 0}, {2, 0, 1}, {3, 0, 0}}, {0, 1, 2}}, 1, {.mass = 0.01F});
    ok(world.create_force({.generator = Buoyancy{}, .volume = Volume{Box{{8, 20, 8}}, {.position = {0, -10, 0}}}}));
    run_for(world, 1);
    EXPECT_NEAR(position(world, inside).y, 0, 1e-3);
    EXPECT_NEAR(velocity(world, outside).y, -g, 1e-3);
    EXPECT_NEAR(velocity(world, sheet).y, -g, 1e-3);
}

} // namespace
} // namespace sinew::test
