#include "support.hpp"

#include <algorithm>
#include <numeric>

namespace sinew::test {
namespace {

/// A level square about the origin, with its first row of vertices at the lowest z.
ClothDesc sheet(std::uint32_t side, float size = 1) {
    ClothDesc desc;
    const float cell = size / static_cast<float>(side - 1);
    for (std::uint32_t at = 0; at < side * side; ++at) {
        const std::uint32_t row = at / side;
        const std::uint32_t column = at % side;
        desc.vertices.push_back(glm::vec3(column, 0, row) * cell - glm::vec3(size / 2, 0, size / 2));
        if (row + 1 < side && column + 1 < side)
            desc.triangles.insert(desc.triangles.end(), {at, at + side, at + 1, at + 1, at + side, at + side + 1});
    }
    return desc;
}

ClothDesc curtain(std::uint32_t side) {
    ClothDesc desc = sheet(side);
    desc.rotation = turn(pi / 2, {1, 0, 0});
    desc.pinned.resize(side);
    std::iota(desc.pinned.begin(), desc.pinned.end(), 0);
    return desc;
}

ClothDesc hammock(std::uint32_t side) {
    ClothDesc desc = sheet(side);
    for (std::uint32_t i = 0; i < side; ++i)
        desc.pinned.insert(desc.pinned.end(), {i, side * side - 1 - i, i * side, i * side + side - 1});
    desc.mass = 1;
    return desc;
}

/// 1 m long, from the origin.
ClothDesc rope(std::uint32_t segments, glm::vec3 along) {
    ClothDesc desc{.vertices = {glm::vec3(0)}, .pinned = {0}};
    for (std::uint32_t i = 1; i <= segments; ++i) {
        desc.vertices.push_back(along * (static_cast<float>(i) / static_cast<float>(segments)));
        desc.segments.insert(desc.segments.end(), {i - 1, i});
    }
    return desc;
}

/// Of radius 0.5, with a seam and poles whose vertices are repeated, as exporters make them.
ClothDesc globe() {
    constexpr std::uint32_t side = 13;
    ClothDesc desc = sheet(side);
    for (glm::vec3& vertex : desc.vertices) {
        const float latitude = -vertex.z * pi;
        const float longitude = vertex.x * 2 * pi;
        vertex = 0.5F * glm::vec3(std::cos(latitude) * std::sin(longitude), std::sin(latitude),
                                  std::cos(latitude) * std::cos(longitude));
    }
    return desc;
}

std::vector<glm::vec3> points(const World& world, ClothId cloth) {
    return ok(world.cloth_positions(cloth));
}

glm::vec3 mean(const std::vector<glm::vec3>& all) {
    return std::accumulate(all.begin(), all.end(), glm::vec3(0)) / static_cast<float>(all.size());
}

bool sleeps(const World& world, ClothId cloth) {
    return ok(world.cloth_state(cloth)).asleep;
}

bool has_event(const World& world, EventType type, ClothId cloth) {
    return std::ranges::any_of(world.events(), [&](const Event& it) { return it.type == type && it.cloth == cloth; });
}

MaterialRef gripping(float friction) {
    return Material{.restitution = 0, .static_friction = friction, .dynamic_friction = friction};
}

World world_at(double hertz) {
    return make_world({.threads = 1, .clock = {.fixed_dt = 1 / hertz}});
}

TEST(Cloth, FallsFreelyFarFromTheOriginAndReachesItsTerminalSpeedInAir) {
    World world = make_world();
    ClothDesc desc = sheet(4);
    desc.position = {5000, 0, 0};
    desc.linear_damping = 0;
    const ClothId in_air = ok(world.create_cloth(desc));
    desc.drag_coefficient = 0;
    const ClothId in_vacuum = ok(world.create_cloth(desc));
    run_for(world, 1);
    EXPECT_NEAR(mean(points(world, in_vacuum)).y, -g / 2, 0.02);
    EXPECT_NEAR(mean(ok(world.cloth_velocities(in_air))).y, -std::sqrt(2 * 0.2F * g / 1.225F), 0.03);
}

TEST(Cloth, AHangingSheetStretchesUnderThreePercentAndSleeps) {
    World world = make_world();
    ClothDesc desc = curtain(15);
    desc.rotation = no_rotation;
    const ClothId cloth = ok(world.create_cloth(desc));
    for (int tick = 0; tick < 900 && !sleeps(world, cloth); ++tick) {
        ok(world.step());
        ASSERT_GT(ok(world.cloth_state(cloth)).bounds_min.y, -1.03F);
    }
    EXPECT_TRUE(has_event(world, EventType::ClothSleep, cloth));
    EXPECT_NEAR(ok(world.cloth_state(cloth)).bounds_min.y, -1, 0.03);
}

// A bar that hangs by one end grows by W L / 2 E A.
TEST(Cloth, StretchFollowsItsStiffnessAtAnyTickRate) {
    for (const double hertz : {30, 60, 144}) {
        World world = world_at(hertz);
        std::vector<ClothId> cloths;
        for (ClothDesc desc : {rope(8, {0, -1, 0}), curtain(7)}) {
            desc.mass = 1;
            desc.stretch_stiffness = 100;
            desc.linear_damping = 10;
            cloths.push_back(ok(world.create_cloth(desc)));
        }
        run_for(world, 2);
        EXPECT_NEAR(-points(world, cloths[0]).back().y - 1, g / 200, 0.003) << hertz;
        EXPECT_NEAR(-points(world, cloths[1])[45].y - 0.5, g / 200, 0.006) << hertz;
    }
}

// A cantilever sags by W L^3 / 8 E I. The clamp acts half a segment behind the last pin.
TEST(Cloth, BendFollowsItsStiffnessAtAnyTickRate) {
    for (const double hertz : {30, 120}) {
        World world = world_at(hertz);
        ClothDesc desc = rope(8, {1, 0, 0});
        desc.pinned = {0, 1};
        desc.bend_stiffness = 1;
        desc.linear_damping = 15;
        desc.substep_rate = 6000;
        desc.can_sleep = false;
        const ClothId beam = ok(world.create_cloth(desc));
        run_for(world, 1.5);
        const double length = 7.5 / 8;
        const double sag = 0.1 * g * std::pow(length, 4) / 8;
        EXPECT_NEAR(-points(world, beam).back().y, sag, 0.08 * sag) << hertz;
    }
}

TEST(Cloth, DrapesOverEveryKindOfShapeSinkingUnderACentimetre) {
    const std::vector<glm::vec3> corners{{-1, -1, -1},      {1, -1, -1},      {0, -1, 1},
                                         {-0.2F, 0, -0.2F}, {0.2F, 0, -0.2F}, {0, 0, 0.2F}};
    const std::vector<std::pair<Shape, glm::vec3>> shapes{
        {Sphere{0.3F}, {0, -0.3F, 0}},
        {Shape(Sphere{1}).scaled({0.5F, 0.2F, 0.4F}), {0, -0.2F, 0}},
        {Box{glm::vec3(0.4F)}, {0, -0.2F, 0}},
        {Capsule{0.4F, 0.4F, 0.25F}, {0, -0.45F, 0}},
        {Cylinder{0.4F, 0.4F, 0.2F}, {0, -0.2F, 0}},
        {ConvexHull{corners}, {}},
        {TriangleMesh{corners, {3, 5, 4, 0, 3, 4, 0, 4, 1, 1, 4, 5, 1, 5, 2, 2, 5, 3, 2, 3, 0}}, {}},
        {HeightField{3, 3, {-0.3F, -0.3F, -0.3F, -0.3F, 0, -0.3F, -0.3F, -0.3F, -0.3F}}, {-1, 0, -1}},
        {Plane{.size = {3, 3}, .two_sided = true}, {}},
        {Plane{}, {}}};
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        World world = make_world();
        const BodyId body = ok(world.create_body({.shape = shapes[i].first,
                                                  .motion = MotionType::Static,
                                                  .position = shapes[i].second,
                                                  .material = gripping(1)}));
        ClothDesc desc = sheet(9, 0.7F);
        desc.position.y = 0.1F;
        desc.linear_damping = 3;
        const ClothId cloth = ok(world.create_cloth(desc));
        run_for(world, 4);
        EXPECT_TRUE(sleeps(world, cloth)) << i;
        EXPECT_EQ(ok(world.cloth_touching(cloth)), std::vector{body}) << i;
        EXPECT_NEAR(points(world, cloth)[40].y, desc.radius, 0.02) << i;
        for (const glm::vec3 point : points(world, cloth))
            ASSERT_TRUE(ok(world.overlap_sphere(0.002F, point)).empty()) << i;
    }
}

TEST(Cloth, DoesNotPassThroughAThinPlateAtSpeed) {
    World world = make_world();
    ok(world.create_body({.shape = Box{{4, 0.01F, 4}}, .motion = MotionType::Static}));
    ClothDesc desc = sheet(4);
    desc.position.y = 2;
    desc.drag_coefficient = 0;
    const ClothId cloth = ok(world.create_cloth(desc));
    ok(world.add_cloth_impulse(cloth, {0, -0.2F * 80, 0}));
    run_for(world, 0.2);
    EXPECT_NEAR(ok(world.cloth_state(cloth)).bounds_min.y, 0.015, 0.002);
}

TEST(Cloth, SlidesDownASlopeByCoulombsLaw) {
    for (const float friction : {0.2F, 0.7F}) {
        World world = make_world();
        const glm::quat slope = turn(30 * degree, {0, 0, 1});
        ok(world.create_body(
            {.shape = Plane{}, .motion = MotionType::Static, .rotation = slope, .material = gripping(friction)}));
        ClothDesc desc = sheet(4);
        desc.position = slope * glm::vec3(0, desc.radius, 0);
        desc.rotation = slope;
        desc.linear_damping = desc.drag_coefficient = 0;
        desc.material = gripping(friction);
        const ClothId cloth = ok(world.create_cloth(desc));
        run_for(world, 1);
        const float acceleration = g * std::max(0.5F - friction * std::cos(30 * degree), 0.0F);
        EXPECT_NEAR(glm::length(mean(ok(world.cloth_velocities(cloth)))), acceleration, 0.05) << friction;
    }
}

TEST(Cloth, AndABodyThatHitsItKeepTheirMomentum) {
    World world = make_weightless_world();
    ClothDesc desc = sheet(9);
    desc.mass = 1;
    desc.linear_damping = desc.drag_coefficient = 0;
    const ClothId cloth = ok(world.create_cloth(desc));
    const BodyId ball = ok(
        world.create_body({.shape = Sphere{0.3F}, .position = {0, 0.5F, 0}, .linear_velocity = {0, -3, 0}, .mass = 1}));
    run_for(world, 0.5);
    const std::vector<glm::vec3> velocities = ok(world.cloth_velocities(cloth));
    glm::vec3 momentum = velocity(world, ball);
    // Each of the 128 triangles gives its corners a third of its mass.
    for (const std::uint32_t corner : desc.triangles) momentum += velocities[corner] / 384.0F;
    EXPECT_TRUE(near(momentum, {0, -3, 0}, 0.05F));
    EXPECT_GT(velocity(world, ball).y, -2);
}

TEST(Cloth, StopsABallThatGoesMostOfItsWidthInATick) {
    World world = make_world();
    ok(world.create_cloth(hammock(13)));
    const BodyId ball = ok(world.create_body(
        {.shape = Sphere{0.2F}, .position = {0, 0.5F, 0}, .linear_velocity = {0, -15, 0}, .mass = 0.4F}));
    run_for(world, 0.2);
    EXPECT_GT(position(world, ball).y, 0);
    EXPECT_LT(glm::length(velocity(world, ball)), 15);
}

TEST(Cloth, HoldsABallSleepsWithItAndDropsItWhenDestroyed) {
    for (const float mass : {0.02F, 5.0F}) {
        World world = make_world();
        const ClothId cloth = ok(world.create_cloth(hammock(13)));
        const BodyId ball = ok(world.create_body({.shape = Sphere{0.2F},
                                                  .position = {0, 0.25F, 0},
                                                  .mass = mass,
                                                  .linear_damping = 2,
                                                  .angular_damping = 4}));
        for (int tick = 0; tick < 480 && !sleeps(world, cloth); ++tick) ok(world.step());
        run_for(world, 0.1);
        EXPECT_TRUE(asleep(world, ball) && sleeps(world, cloth)) << mass;
        float nearest = infinity;
        for (const glm::vec3 point : points(world, cloth))
            nearest = std::min(nearest, glm::distance(point, position(world, ball)));
        EXPECT_NEAR(nearest, 0.21, 0.002) << mass;
        ok(world.destroy_cloth(cloth));
        ok(world.step());
        EXPECT_TRUE(has_event(world, EventType::ClothContactEnd, cloth)) << mass;
        EXPECT_NEAR(velocity(world, ball).y, -g / 60, 0.01) << mass;
    }
}

// Even if the crate took all of the curtain along, that would slow it by only 0.1%.
TEST(Cloth, DoesNotHookAHeavyBodyThatDrivesThroughIt) {
    World world = make_world();
    ClothDesc desc = curtain(13);
    desc.radius = 0.03F;
    const ClothId cloth = ok(world.create_cloth(desc));
    const BodyId crate = ok(world.create_body({.shape = Box{{0.6F, 0.5F, 1.5F}},
                                               .position = {0, -0.1F, -2},
                                               .linear_velocity = {0, 0, 15},
                                               .mass = 200,
                                               .gravity_factor = 0}));
    run_for(world, 0.6);
    EXPECT_TRUE(near(velocity(world, crate), {0, 0, 15}, 0.5F));
    EXPECT_LT(ok(world.cloth_state(cloth)).bounds_max.z, 1.03F);
}

TEST(Cloth, WakesForWhatMovesOrVanishesButNotOnAnotherLayer) {
    World world = make_world();
    const BodyId floor = add_floor(world);
    ClothDesc desc = sheet(5);
    desc.position.y = 0.02F;
    desc.ignored_layers = {Layer::Debris};
    desc.user_data = 7;
    const ClothId cloth = ok(world.create_cloth(desc));
    const BodyId chip = ok(world.create_body({.shape = Sphere{0.2F}, .position = {0, 8, 0}, .layer = Layer::Debris}));
    const BodyId ball = ok(world.create_body({.shape = Sphere{0.2F}, .position = {0.25F, 20, 0.25F}, .mass = 0.1F}));
    run_for(world, 1.6);
    EXPECT_TRUE(sleeps(world, cloth));
    ok(world.destroy_body(chip));
    std::vector<Event> heard;
    world.set_event_listener([&](World&, const Event& event) {
        if (event.cloth) heard.push_back(event);
    });
    run_for(world, 0.5);
    const auto begin = std::ranges::find(heard, EventType::ClothContactBegin, &Event::type);
    ASSERT_NE(begin, heard.end());
    EXPECT_EQ(heard[0].type, EventType::ClothWake);
    EXPECT_TRUE(begin->a == ball && begin->user_data_b == 7);

    ok(world.destroy_body(ball));
    run_for(world, 2);
    ASSERT_TRUE(sleeps(world, cloth));
    ok(world.destroy_body(floor));
    run_for(world, 0.5);
    EXPECT_LT(mean(points(world, cloth)).y, -0.3);
}

// The push of the wind across a hanging sheet balances that of its weight.
TEST(Cloth, LeansInTheWindOfItsVolumeOnly) {
    World world = make_world();
    ClothDesc desc = curtain(6);
    desc.linear_damping = 4;
    const ClothId inside = ok(world.create_cloth(desc));
    desc.position.x = 10;
    const ClothId outside = ok(world.create_cloth(desc));
    run_for(world, 1);
    ASSERT_TRUE(sleeps(world, inside));
    ok(world.create_force({.generator = Wind{{0, 0, 1.5F}}, .volume = Volume{Box{glm::vec3(4)}}}));
    run_for(world, 5);
    // With the force rho Cd |v| (v . n) / 2, tan a = rho Cd v^2 / 2 w.
    const glm::vec3 hem = points(world, inside)[32] - points(world, inside)[2];
    EXPECT_NEAR(hem.z / -hem.y, 1.225 * 1.5 * 1.5 / (2 * 0.2 * g), 0.04);
    EXPECT_NEAR(mean(points(world, outside)).z, 0, 1e-3);
}

TEST(Cloth, IsThrownByAnExplosionAndFloatsByItsDensity) {
    World space = make_weightless_world();
    ClothDesc desc = sheet(3, 0.1F);
    desc.mass = 2;
    desc.linear_damping = desc.drag_coefficient = 0;
    const ClothId thrown = ok(space.create_cloth(desc));
    run_for(space, 1);
    ok(space.create_force({Explosion{.center = {0, -5, 0}, .radius = 10, .impulse = 8}}));
    run_for(space, 0.1);
    EXPECT_TRUE(near(mean(ok(space.cloth_velocities(thrown))), {0, 2, 0}, 0.01F));

    World world = make_world();
    ok(world.create_force({Buoyancy{.level = 0.3F}}));
    desc = sheet(3);
    desc.material = Material{.density = 500};
    const ClothId light = ok(world.create_cloth(desc));
    desc.material = Material{.density = 2000};
    const ClothId heavy = ok(world.create_cloth(desc));
    run_for(world, 5);
    EXPECT_NEAR(mean(points(world, light)).y, 0.3, 0.01);
    EXPECT_LT(mean(points(world, heavy)).y, -0.1);
}

TEST(Cloth, PassesUpThroughAOneWayBeltAndRidesOnIt) {
    World world = make_world();
    ok(world.create_body({.shape = Box{{20, 0.1F, 4}},
                          .motion = MotionType::Static,
                          .surface_velocity = {1, 0, 0},
                          .one_way = {0, 1, 0}}));
    ClothDesc desc = sheet(3);
    desc.position.y = -0.3F;
    desc.drag_coefficient = 0;
    const ClothId cloth = ok(world.create_cloth(desc));
    ok(world.add_cloth_impulse(cloth, {0, 0.2F * 4, 0}));
    run_for(world, 2);
    EXPECT_NEAR(mean(points(world, cloth)).y, 0.06, 0.002);
    EXPECT_TRUE(near(mean(ok(world.cloth_velocities(cloth))), {1, 0, 0}, 0.01F));
}

TEST(Cloth, IsWeldedAcrossSeamsAndReadInTheOrderGiven) {
    World world = make_world();
    ClothDesc desc = globe();
    desc.position = {1, 2, 3};
    const ClothId cloth = ok(world.create_cloth(desc));
    const std::vector<glm::vec3> normals = ok(world.cloth_normals(cloth));
    for (std::size_t i = 0; i < desc.vertices.size(); ++i) {
        ASSERT_TRUE(near(points(world, cloth)[i], desc.position + desc.vertices[i], 1e-5F));
        ASSERT_TRUE(near(normals[i], desc.vertices[i] * 2.0F, 0.15F));
    }
    ok(world.add_cloth_impulse(cloth, {0.01F, 0, 0}, 78));
    run_for(world, 0.2);
    EXPECT_EQ(points(world, cloth)[78], points(world, cloth)[90]);
}

TEST(Cloth, AClosedMeshKeepsItsVolumeOrIsHeldUpByItsPressure) {
    World world = make_world();
    add_floor(world);
    ClothDesc desc = globe();
    desc.position.y = 0.6F;
    desc.mass = 2;
    desc.bend_stiffness = 0;
    desc.stretch_stiffness = 20;
    desc.linear_damping = 4;
    const ClothId empty = ok(world.create_cloth(desc));
    const float volume = ok(world.cloth_state(empty)).volume;
    desc.pressure = 40;
    const ClothId inflated = ok(world.create_cloth(desc));
    desc.pressure = 0;
    desc.volume_stiffness = infinity;
    const ClothId filled = ok(world.create_cloth(desc));
    run_for(world, 2);
    EXPECT_NEAR(volume, pi / 6, 0.04);
    EXPECT_NEAR(ok(world.cloth_state(filled)).volume, volume, 0.01 * volume);
    EXPECT_GT(ok(world.cloth_state(inflated)).volume, volume);
    EXPECT_LT(ok(world.cloth_state(empty)).volume, 0.5 * volume);
}

// With a skin that hardly resists, the gas grows until the bulk modulus holds it.
TEST(Cloth, GasFollowsBoylesLaw) {
    World world = make_weightless_world();
    ClothDesc desc = globe();
    desc.stretch_stiffness = 1;
    desc.pressure = 1000;
    desc.volume_stiffness = 6000;
    desc.linear_damping = 20;
    const ClothId cloth = ok(world.create_cloth(desc));
    const float before = ok(world.cloth_state(cloth)).volume;
    run_for(world, 0.5);
    // p / x = K (x - 1), for the volume's ratio x.
    EXPECT_NEAR(ok(world.cloth_state(cloth)).volume / before, (1 + std::sqrt(1 + 4.0 / 6)) / 2, 0.005);
}

TEST(Cloth, PinsFollowAMoveAndATeleportMovesNothingAgainstThem) {
    World world = make_world();
    ClothDesc desc = curtain(6);
    desc.max_distances.assign(36, 0.1F);
    const ClothId cloth = ok(world.create_cloth(desc));
    run_for(world, 1);
    const std::vector<glm::vec3> before = points(world, cloth);
    const glm::quat round = turn(2, {0, 1, 0});
    ok(world.teleport_cloth(cloth, {{50, 0, 0}, round * desc.rotation}));
    run_for(world, 0.1);
    EXPECT_TRUE(near(points(world, cloth)[35], glm::vec3(50, 0, 0) + round * before[35], 1e-3F));

    ok(world.teleport_cloth(cloth, {{}, desc.rotation}));
    ok(world.move_cloth(cloth, {{0, 0, 0.3F}, desc.rotation}));
    ok(world.update(1.5 / 60));
    EXPECT_TRUE(near(points(world, cloth)[0], before[0] + glm::vec3(0, 0, 0.3F), 1e-4F));
    EXPECT_NEAR(ok(world.interpolated_cloth_positions(cloth))[0].z, 0.15, 1e-3);
    for (const glm::vec3 point : points(world, cloth)) EXPECT_NEAR(point.z, 0.3, 0.1001);
}

TEST(Cloth, IsFoundByItsRayAndMovesWithTheOrigin) {
    World world = make_weightless_world();
    const ClothId cloth = ok(world.create_cloth(sheet(3)));
    ok(world.shift_origin({0, 100, 0}));
    const ClothHit hit = ok(world.cast_cloth_ray({{0.4F, -102, 0.4F}, {0, 1, 0}})).value();
    EXPECT_TRUE(hit.cloth == cloth && hit.triangle == 7 && hit.distance == 2 && hit.normal == glm::vec3(0, -1, 0));
    EXPECT_FALSE(ok(world.cast_cloth_ray({{0.6F, 0, 0}})));
    EXPECT_FALSE(ok(world.cast_cloth_ray({}, {Layer::Static})));
    ok(world.set_cloth_enabled(cloth, false));
    EXPECT_FALSE(ok(world.cast_cloth_ray({})));
}

TEST(Cloth, FallsByAGravityZoneThatIsCarriedOverIt) {
    World world = make_world();
    add_floor(world);
    ClothDesc desc = sheet(4);
    desc.position = {50, 0.02F, 0};
    const ClothId cloth = ok(world.create_cloth(desc));
    run_for(world, 3);
    ASSERT_TRUE(ok(world.cloth_state(cloth)).asleep);
    const BodyId carrier = ok(world.create_body({.motion = MotionType::Kinematic, .position = {50, 0, 0}}));
    GravityZone zone{.stop = true};
    zone.direction = {0, 1, 0};
    zone.carrier = carrier;
    ok(world.create_force({.generator = zone, .volume = Volume{Sphere{9}}}));
    run_for(world, 1);
    EXPECT_GT(ok(world.cloth_state(cloth)).bounds_min.y, 0.5);
}

TEST(Cloth, StopsWhereItLeavesTheBounds) {
    World world = make_world({.threads = 1, .physics = {.bounds_min = glm::vec3(-1)}});
    const ClothId cloth = ok(world.create_cloth(sheet(3)));
    for (int tick = 0; tick < 120 && !sleeps(world, cloth); ++tick) ok(world.step());
    EXPECT_TRUE(has_event(world, EventType::ClothStopped, cloth));
}

TEST(Cloth, BadInputIsRefusedWithItsCause) {
    World world = make_world();
    const auto refuses = [&](std::string_view words, auto spoil, ErrorCode code = ErrorCode::InvalidArgument) {
        ClothDesc desc = sheet(3);
        spoil(desc);
        EXPECT_TRUE(fails(world.create_cloth(desc), code, words)) << words;
    };
    refuses("no triangles and no segments", [](ClothDesc& it) { it.triangles.clear(); });
    refuses("triangles[2] is 9", [](ClothDesc& it) { it.triangles[2] = 9; });
    refuses("needs 3 for each", [](ClothDesc& it) { it.triangles.pop_back(); });
    refuses("vertices[4]", [](ClothDesc& it) { it.vertices[4].x = std::nanf(""); });
    refuses("has an area", [](ClothDesc& it) {
        for (glm::vec3& vertex : it.vertices) vertex = {vertex.x + 3 * vertex.z, 0, 0};
    });
    refuses("vertex 9 is in no triangle", [](ClothDesc& it) { it.vertices.emplace_back(5); });
    refuses("segment 0 has no length", [](ClothDesc& it) { it.segments = {1, 1}; });
    refuses("pinned[0] is 20", [](ClothDesc& it) { it.pinned = {20}; });
    refuses("is not closed", [](ClothDesc& it) { it.pressure = 1; });
    refuses("inside out", [](ClothDesc& it) {
        it = globe();
        it.pressure = 1;
        std::ranges::reverse(it.triangles);
    });
    refuses("2 max_distances", [](ClothDesc& it) { it.max_distances = {0, 0}; });
    refuses("four of each", [](ClothDesc& it) { it.skin_joints = {0}; });
    refuses("radius", [](ClothDesc& it) { it.radius = 0; });
    refuses("at most 262144", [](ClothDesc& it) { it.vertices.resize(262145); }, ErrorCode::LimitReached);
    EXPECT_TRUE(world.cloths().empty());

    const ClothId cloth = ok(world.create_cloth(sheet(3)));
    EXPECT_TRUE(
        fails(world.skin_cloth(cloth, std::vector<glm::mat4>(2)), ErrorCode::InvalidArgument, "got 2 matrices"));
    EXPECT_TRUE(fails(world.add_cloth_impulse(cloth, {}, 9), ErrorCode::InvalidArgument, "vertex is 9"));
    ok(world.destroy_cloth(cloth));
    EXPECT_TRUE(fails(world.cloth_positions(cloth), ErrorCode::InvalidHandle, "no longer exists"));
}

} // namespace
} // namespace sinew::test
