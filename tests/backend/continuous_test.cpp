#include "support.hpp"

#include <random>

namespace sinew::test {
namespace {

Shape mesh_cube() {
    std::vector<glm::vec3> corners;
    corners.reserve(8);
    for (int i = 0; i < 8; ++i) corners.push_back(glm::vec3(i >> 2, i >> 1 & 1, i & 1) - 0.5F);
    return TriangleMesh{corners, {0, 1, 3, 0, 3, 2, 4, 6, 7, 4, 7, 5, 0, 4, 5, 0, 5, 1,
                                  2, 3, 7, 2, 7, 6, 0, 2, 6, 0, 6, 4, 1, 5, 7, 1, 7, 3}};
}

TEST(ContinuousMeshes, SlideAsFarAsFrictionAllowsOnEveryFloor) {
    const MaterialRef slippery = Material{.restitution = 0, .static_friction = 0.1F, .dynamic_friction = 0.1F};
    const std::vector<std::pair<Shape, glm::vec3>> floors{
        {Plane{}, {}},
        {Box{{60, 1, 60}}, {0, -0.5F, 0}},
        {mesh_cube().scaled({60, 1, 60}), {3, -0.5F, 0}},
        {HeightField{16, 16, std::vector<float>(256), {2, 2}}, {-3, 0, -3}}};
    const std::vector<Shape> sliders{mesh_cube(), Compound{{{mesh_cube()}, {Sphere{0.25F}}}}};
    for (std::size_t floor = 0; floor < floors.size(); ++floor) {
        for (const Shape& slider : sliders) {
            World world = make_world();
            ok(world.create_body({.shape = floors[floor].first,
                                  .motion = MotionType::Static,
                                  .position = floors[floor].second,
                                  .material = slippery}));
            const BodyId body = ok(world.create_body({.shape = slider,
                                                      .position = {0, 0.5F, 0},
                                                      .linear_velocity = {4, 0, 0},
                                                      .material = slippery,
                                                      .continuous = true}));
            run_for(world, 4.5);
            EXPECT_TRUE(near(position(world, body), {4 * 4 / (2 * 0.1F * g), 0.5F, 0}, 0.1F)) << "floor " << floor;
        }
    }
}

TEST(ContinuousMeshes, StopAtAThinWall) {
    for (const Shape& shot : {mesh_cube(), mesh_cube().scaled(glm::vec3(0.02F))}) {
        World world = make_weightless_world();
        ok(world.create_body({.shape = Box{{0.01F, 9, 9}}, .motion = MotionType::Static, .position = {5, 0, 0}}));
        const BodyId body =
            ok(world.create_body({.shape = shot, .linear_velocity = {200, 0, 0}, .mass = 1, .continuous = true}));
        run_for(world, 0.2);
        EXPECT_LT(position(world, body).x, 5);
    }
}

TEST(ContinuousBodies, MeetHeadOnWhicheverCameFirst) {
    const MaterialRef clay = Material{.restitution = 0};
    // In each, the path of one or of both ends before the place where the other starts.
    for (const glm::vec2 speeds : {glm::vec2(200, -200), {400, -10}, {10, -400}, {250, -150}}) {
        for (const bool left_first : {true, false}) {
            World world = make_weightless_world();
            const auto shoot = [&](float x, float speed) {
                return ok(world.create_body({.shape = Sphere{0.1F},
                                             .position = {x, 0, 0},
                                             .linear_velocity = {speed, 0, 0},
                                             .material = clay,
                                             .continuous = true}));
            };
            const BodyId first = left_first ? shoot(0, speeds.x) : shoot(5, speeds.y);
            const BodyId second = left_first ? shoot(5, speeds.y) : shoot(0, speeds.x);
            ok(world.step());
            for (const BodyId body : {first, second}) {
                EXPECT_NEAR(velocity(world, body).x, (speeds.x + speeds.y) / 2, 0.01) << speeds.x << ' ' << left_first;
            }
        }
    }
}

TEST(ContinuousBodies, RollBackExactlyInACrowd) {
    for (int seed = 0; seed < 3; ++seed) {
        World world = make_world({.threads = 1 + seed});
        for (int side = 0; side < 6; ++side) {
            glm::vec3 inwards(0);
            inwards[side / 2] = side % 2 == 0 ? 1 : -1;
            ok(world.create_body({.shape = Plane{inwards, -5}, .motion = MotionType::Static}));
        }
        std::mt19937 random(seed);
        const auto speed = [&] { return static_cast<float>(random() % 141) - 70; };
        for (int i = 0; i < 100; ++i) {
            ok(world.create_body({.shape = Box{glm::vec3(0.7F)},
                                  .position = glm::ivec3(i % 5, i / 25, i / 5 % 5) - 2,
                                  .linear_velocity = {speed(), speed(), speed()},
                                  .material = Material{.restitution = 0.8F},
                                  .continuous = true}));
        }
        std::vector<std::pair<Snapshot, std::uint64_t>> runs;
        for (int run = 0; run < 8; ++run) {
            const Snapshot before = ok(world.snapshot());
            run_for(world, 4.0 / 60);
            runs.emplace_back(before, world.hash());
        }
        for (const auto& [before, after] : runs) {
            ok(world.restore(before));
            run_for(world, 4.0 / 60);
            ASSERT_EQ(world.hash(), after) << "seed " << seed;
        }
    }
}

TEST(BroadPhaseHistory, RaysThatHitNothingChangeNothing) {
    const auto run = [](bool asks) {
        World world = make_weightless_world();
        for (const auto& [place, speed] : {std::pair<glm::vec3, glm::vec3>{{}, {5, 13, 6}},
                                           {{1, 0, 0}, {-28, 34, -18}},
                                           {{0, 1, 0}, {5, -77, 37}}}) {
            ok(world.create_body(
                {.shape = Box{glm::vec3(0.7F)}, .position = place, .linear_velocity = speed, .continuous = true}));
            if (asks) ok(world.cast_ray({{0, 99, 0}, {0, 1, 0}}));
        }
        run_for(world, 2.0 / 60);
        return world.hash();
    };
    EXPECT_EQ(run(true), run(false));
}

TEST(BroadPhaseHistory, BoxesAMarginApartMeetAlikeWhicheverWokeFirst) {
    for (int place = 0; place < 30; ++place) {
        const auto run = [&](bool left_first) {
            World world = make_weightless_world();
            // The gap lies across x = 1, where the spacing of floats changes.
            const float x = 0.5F - 0.001F * static_cast<float>(place);
            const float apart = 1 + world.physics_settings().contact_margin;
            const BodyId left = ok(world.create_body({.shape = Box{}, .position = {x, 0, 0}, .asleep = true}));
            const BodyId right = ok(world.create_body({.shape = Box{}, .position = {x + apart, 0, 0}, .asleep = true}));
            ok(world.step());
            for (const BodyId body : {left_first ? left : right, left_first ? right : left}) ok(world.wake(body));
            ok(world.set_linear_velocity(left, {3, 0, 0}));
            ok(world.step());
            return velocity(world, right);
        };
        EXPECT_EQ(run(true), run(false)) << place;
    }
}

TEST(BroadPhaseHistory, AUsersForceMeetsBodiesInOrderOfIndex) {
    World world = make_weightless_world();
    std::vector<float> places;
    ok(world.define_force("note", [&](const ForceInput& input) {
        places.push_back(input.state.pose.position.x);
        return Wrench{};
    }));
    for (const float x : {4.0F, -4.0F, 2.0F, 0.0F, -2.0F})
        ok(world.create_body({.shape = Box{}, .position = {x, 0, 0}}));
    ok(world.create_force({.generator = CustomForce{"note"}, .volume = Volume{Box{glm::vec3(20)}}}));
    ok(world.step());
    EXPECT_EQ(places, (std::vector<float>{4, -4, 2, 0, -2}));
}

} // namespace
} // namespace sinew::test
