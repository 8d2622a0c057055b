#include "scenery.hpp"

#include <future>
#include <latch>
#include <thread>

namespace sinew::test {
namespace {

using enum ErrorCode;

struct Target {
    const char* name;
    Shape shape;
    glm::vec3 top; ///< A point of its surface whose normal is +Y, with nothing of it higher.
};

std::vector<Target> targets() {
    ConvexHull cube;
    for (int i = 0; i < 8; ++i) cube.points.emplace_back(i & 1, i >> 1 & 1, i >> 2);
    return {{"box", Box{}, {0.1F, 0.5F, 0.2F}},
            {"wide box", Box{{200, 1, 200}}, {31, 0.5F, -17}},
            {"sphere", Sphere{}, {0, 0.5F, 0}},
            {"capsule", Capsule{}, {0, 0.5F, 0}},
            {"tapered capsule", Capsule{.radius = 0.5F, .height = 1, .top_radius = 0.3F}, {0, 0.8F, 0}},
            {"cylinder", Cylinder{.radius = 1}, {0.3F, 0.25F, 0.1F}},
            {"tapered cylinder", Cylinder{.radius = 1, .top_radius = 0.8F}, {0.3F, 0.25F, 0.1F}},
            {"lying cylinder",
             Compound{{{.shape = Cylinder{0.5F, 2}, .rotation = turn(pi / 2, {1, 0, 0})}}},
             {0, 0.5F, 0.3F}},
            {"ellipsoid", Shape(Sphere{}).scaled({3, 1, 2}), {0, 0.5F, 0}},
            {"hull", cube, {0.4F, 1, 0.6F}},
            {"mesh", strip(20), {7.3F, 0, 0.2F}},
            {"mirrored mesh", Shape(strip(20)).scaled({-1, 1, 1}), {-7.3F, 0, 0.2F}},
            {"plane", Plane{.offset = 1}, {40, 1, -9}},
            {"bounded plane", Plane{.size = {10, 10}}, {2, 0, -3}},
            {"two-sided plane", Plane{.two_sided = true}, {2, 0, -3}},
            {"small height field", flat_field(9, 9), {3.3F, 0, 4.6F}},
            {"large height field", flat_field(140, 140), {93.3F, 0, 4.6F}},
            {"compound", Compound{{{.shape = Box{}}, {.shape = Sphere{}, .position = {2, 1, 0}}}}, {2, 1.5F, 0}}};
}

class CastFrom : public testing::TestWithParam<float> {};

TEST_P(CastFrom, IsAccurateOnEveryShapeWithNoLimit) {
    const float distance = GetParam();
    // A float holds about 7 digits of the distance.
    const float slack = 1e-3F + distance * 1e-6F;
    for (const glm::quat rotation : {no_rotation, turn(0.7F, {1, 2, 3})}) {
        for (const Target& target : targets()) {
            SCOPED_TRACE(std::string(target.name) + (rotation == no_rotation ? "" : ", turned"));
            World world = make_world();
            const glm::vec3 at(3, -2, 5);
            ok(world.create_body(
                {.shape = target.shape, .motion = MotionType::Static, .position = at, .rotation = rotation}));
            const glm::vec3 point = at + rotation * target.top;
            const glm::vec3 up = rotation * glm::vec3(0, 1, 0);
            const Ray path{point + up * distance, -up};

            const auto expect_hit = [&](const char* probe, const Result<std::optional<Hit>>& found, float reach,
                                        float spread) {
                ASSERT_TRUE(ok(found)) << probe;
                const Hit& hit = **found;
                EXPECT_NEAR(hit.distance, distance - reach, slack) << probe;
                EXPECT_NEAR(glm::dot(hit.position - point, up), 0, slack) << probe;
                EXPECT_TRUE(near(hit.position, point, spread + slack)) << probe;
                EXPECT_TRUE(near(hit.normal, up, 0.03F)) << probe;
            };
            expect_hit("ray", world.cast_ray(path), 0, 0);
            expect_hit("sphere", world.cast_sphere(0.2F, path), 0.2F, 0.02F);
            expect_hit("box", world.cast_box({0.2F, 0.6F, 0.2F}, rotation, path), 0.3F, 0.15F);
            expect_hit("capsule", world.cast_shape(Capsule{}, rotation, path), 0.5F, 0.02F);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Metres, CastFrom, testing::Values(2.0F, 100.0F, 2000.0F));

TEST(Queries, ARayTellsANearMissFromAHitFarAway) {
    for (const Shape& shape : {Shape(Sphere{0.1F}), Shape(Capsule{0.1F, 1}), Shape(Cylinder{0.1F, 1})}) {
        World world = make_world();
        add_static(world, shape, {2000, 0, 0});
        EXPECT_NEAR(ok(world.cast_ray({{0, 0, 0.06F}, {1, 0, 0}})).value().distance, 2000 - 0.08F, 1e-3F);
        EXPECT_FALSE(ok(world.cast_ray({{0, 0, 0.101F}, {1, 0, 0}})));
    }
}

/// Unit boxes at x = 9, 3 and 6, in that order of index, and a trigger at 1.5.
struct Row : testing::Test {
    BodyId add(float x, Layer layer) {
        return ok(world.create_body({.shape = Box{}, .position = {x, 0, 0}, .layer = layer, .user_data = 42}));
    }
    Bodies all_along(const QueryFilter& filter) {
        Bodies bodies;
        for (const Hit& hit : ok(world.cast_ray_all(ray, filter))) bodies.push_back(hit.body);
        return bodies;
    }

    World world = make_weightless_world();
    BodyId last = add(9, Layer{31});
    BodyId first = add(3, Layer::Vehicle);
    BodyId middle = add(6, Layer::Debris);
    BodyId zone = ok(world.create_body({.shape = Box{}, .position = {1.5F, 0, 0}, .trigger = true}));
    Ray ray{{0, 0, 0}, {1, 0, 0}};
};

TEST_F(Row, ClosestAnyAndAllInOrder) {
    const Hit hit = ok(world.cast_ray(ray)).value();
    EXPECT_EQ(hit.body, first);
    EXPECT_EQ(hit.user_data, 42U);
    EXPECT_EQ(hit.material->name, "Default");
    EXPECT_TRUE(ok(world.cast_ray_any(ray)));
    EXPECT_EQ(all_along({}), (Bodies{first, middle, last}));
    EXPECT_NEAR(ok(world.cast_ray_all(ray)).back().distance, 8.5F, 1e-5F);

    ray.max_distance = 5.51F;
    EXPECT_EQ(all_along({}), (Bodies{first, middle}));
    ray.max_distance = 2.49F;
    EXPECT_FALSE(ok(world.cast_ray(ray)));
    EXPECT_FALSE(ok(world.cast_ray_any(ray)));
    EXPECT_TRUE(ok(world.cast_sphere(0.02F, ray)));
    EXPECT_FALSE(ok(world.cast_sphere(0.005F, ray)));
}

TEST_F(Row, EveryKindHeedsTheFilter) {
    const Bodies ignored{first, last};
    const std::pair<QueryFilter, Bodies> cases[] = {{{.layers = {Layer::Debris, Layer{31}}}, {middle, last}},
                                                    {{.ignore = ignored}, {middle}},
                                                    {{.triggers = true}, {zone, first, middle, last}}};
    for (auto [filter, wanted] : cases) {
        EXPECT_EQ(all_along(filter), wanted);
        std::optional<Hit> batch[1];
        ok(world.cast_rays({&ray, 1}, batch, filter));
        for (const auto& hit : {batch[0], ok(world.cast_ray(ray, filter)), ok(world.cast_sphere(0.1F, ray, filter)),
                                ok(world.cast_box(glm::vec3(0.1F), no_rotation, ray, filter)),
                                ok(world.cast_shape(Cylinder{}, no_rotation, ray, filter))}) {
            EXPECT_EQ(hit.value().body, wanted[0]);
        }
        EXPECT_EQ(ok(world.overlap_point({3, 0, 0}, filter)).size(), filter.triggers ? 1U : 0U);
        std::ranges::sort(wanted, {}, &BodyId::index);
        EXPECT_EQ(ok(world.overlap_sphere(20, {0, 0, 0}, filter)), wanted);
        EXPECT_EQ(ok(world.overlap_box(glm::vec3(40), {}, filter)), wanted);
        EXPECT_EQ(ok(world.overlap_shape(Capsule{.radius = 20}, {}, filter)), wanted);
    }
    EXPECT_FALSE(ok(world.cast_ray_any(ray, {.layers = {}})));
}

TEST_F(Row, IgnoringADestroyedBodyDoesNotHideItsHeir) {
    ok(world.destroy_body(first));
    const BodyId heir = add(3, Layer::Default);
    EXPECT_EQ(ok(world.cast_ray(ray, {.ignore = {&first, 1}})).value().body, heir);
    EXPECT_TRUE(fails(make_world().cast_ray(ray, {.ignore = {&heir, 1}}), InvalidHandle));
}

TEST_F(Row, TheDirectionMayHaveAnyLengthButZero) {
    for (const float length : {1e-30F, 0.01F, 7.0F, 1e30F}) {
        const Ray path{{0, 0.1F, 0}, {length, 0, 0}, 3};
        EXPECT_NEAR(ok(world.cast_ray(path)).value().distance, 2.5F, 1e-5F);
        EXPECT_TRUE(near(ok(world.cast_ray(path)).value().position, {2.5F, 0.1F, 0}, 1e-5F));
        EXPECT_NEAR(ok(world.cast_sphere(0.25F, path)).value().distance, 2.25F, 1e-3F);
    }
    const Ray rays[] = {ray, {.direction = {0, 0, 0}}};
    std::optional<Hit> hits[2];
    EXPECT_TRUE(fails(world.cast_ray(rays[1]), InvalidArgument, "direction"));
    EXPECT_TRUE(fails(world.cast_ray_any(rays[1]), InvalidArgument, "direction"));
    EXPECT_TRUE(fails(world.cast_ray_all(rays[1]), InvalidArgument, "direction"));
    EXPECT_TRUE(fails(world.cast_sphere(1, rays[1]), InvalidArgument, "direction"));
    EXPECT_TRUE(fails(world.cast_rays(rays, hits), InvalidArgument, "ray 1"));
}

TEST_F(Row, BadInputIsAnError) {
    EXPECT_TRUE(fails(world.cast_ray({.origin = {infinity, 0, 0}}), InvalidArgument, "origin"));
    EXPECT_TRUE(fails(world.cast_ray({.max_distance = -1}), InvalidArgument, "max_distance"));
    EXPECT_TRUE(fails(world.cast_rays({&ray, 1}, {}), InvalidArgument, "room"));
    EXPECT_TRUE(fails(world.cast_sphere(0, ray), InvalidArgument, "radius"));
    EXPECT_TRUE(fails(world.cast_box({1, 1, 1}, glm::quat::wxyz(0, 0, 0, 0), ray), InvalidArgument, "rotation"));
    EXPECT_TRUE(fails(world.cast_shape(strip(1), no_rotation, ray), InvalidArgument, "convex"));
    EXPECT_TRUE(fails(world.overlap_shape({}, {}), InvalidArgument, "no shape"));
    EXPECT_TRUE(fails(world.overlap_box({1, -1, 1}, {}), InvalidArgument, "size.y"));
    EXPECT_TRUE(fails(world.overlap_point({0, infinity, 0}), InvalidArgument, "position"));
}

TEST_F(Row, StartingInsideIsAHitAtNoDistanceAndTiesGoToTheLowerIndex) {
    for (int i = 0; i < 20; ++i) add(3, Layer::Default);
    EXPECT_EQ(ok(world.cast_ray(ray)).value().body, first);
    EXPECT_EQ(ok(world.cast_sphere(0.1F, ray)).value().body, first);
    ray.origin = {3.2F, 0, 0};
    for (const auto& hit : {ok(world.cast_ray(ray)), ok(world.cast_sphere(0.1F, ray))}) {
        EXPECT_EQ(hit.value().body, first);
        EXPECT_EQ(hit.value().distance, 0);
        EXPECT_NEAR(glm::length(hit.value().normal), 1, 1e-5F);
    }
}

TEST_F(Row, ShapesCountNotTheirBounds) {
    const glm::quat diamond = turn(pi / 4, {0, 0, 1});
    EXPECT_NEAR(ok(world.cast_box({1, 1, 1}, diamond, ray)).value().distance, 2.5F - std::sqrt(0.5F), 1e-3F);
    const Shape lance = Compound{{{.shape = Box{}}, {.shape = Sphere{0.1F}, .position = {2, 0, 0}}}};
    EXPECT_NEAR(ok(world.cast_shape(lance, no_rotation, ray)).value().distance, 0.4F, 1e-3F);

    EXPECT_EQ(ok(world.overlap_shape(lance, {{3.9F, 0, 0}})), (Bodies{first, middle}));
    EXPECT_EQ(ok(world.overlap_box({1, 1, 1}, {{3, 1.15F, 0}, diamond})), Bodies{first});
    EXPECT_EQ(ok(world.overlap_box({1, 1, 1}, {{4, 1, 0}, diamond})), Bodies{});
    EXPECT_EQ(ok(world.overlap_sphere(0.75F, {4, 1, 0})), Bodies{first});
    EXPECT_EQ(ok(world.overlap_sphere(0.65F, {4, 1, 0})), Bodies{});
    EXPECT_EQ(ok(world.overlap_point({3.49F, 0, 0})), Bodies{first});
    EXPECT_EQ(ok(world.overlap_point({3.51F, 0, 0})), Bodies{});
}

TEST(Queries, OnlySolidsHoldAPointAndEachBodyIsListedOnce) {
    World world = make_world();
    const BodyId sheet = add_static(world, strip(8));
    const BodyId closed = add_static(
        world, TriangleMesh{{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, {0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3}},
        {0, 10, 0});
    const BodyId ground = add_static(world, Plane{.offset = -20});
    EXPECT_EQ(ok(world.overlap_point({2.3F, -0.1F, 0})), Bodies{});
    EXPECT_EQ(ok(world.overlap_point({0.2F, 10.2F, 0.2F})), Bodies{closed});
    EXPECT_EQ(ok(world.overlap_point({0, -21, 0})), Bodies{ground});
    EXPECT_EQ(ok(world.overlap_sphere(3, {4, -1, 0})), Bodies{sheet});
    EXPECT_FALSE(ok(world.cast_ray({{2.3F, -1, 0}, {0, 1, 0}})));
}

TEST(Queries, SeeEachChangeWithNoStepBetween) {
    for (const MotionType motion : {MotionType::Static, MotionType::Kinematic, MotionType::Dynamic}) {
        World world = make_world();
        const auto under = [&](int x) { return ok(world.cast_ray({.origin = {x, 10, 0}})).value_or(Hit{}); };
        for (int x = 0; x < 3300; x += 3) {
            const BodyId body = ok(world.create_body({.shape = Box{}, .motion = motion, .position = {x, 0, 0}}));
            ASSERT_EQ(under(x).body, body);
            ok(world.set_pose(body, {{-x - 9, 0, 0}}));
            ASSERT_EQ(under(-x - 9).body, body);
            ASSERT_FALSE(under(x).body);
        }
        const BodyId body = under(-9).body;
        ok(world.set_shape(body, Sphere{2}));
        EXPECT_NEAR(under(-8).distance, 10 - std::sqrt(3.0F), 1e-4F);
        ok(world.set_layer(body, Layer::Water));
        EXPECT_EQ(ok(world.overlap_point({-9, 0, 0}, {.layers = {Layer::Water}})), Bodies{body});
        ok(world.destroy_body(body));
        EXPECT_FALSE(under(-9).body);
    }
}

TEST(Queries, RunFromManyThreadsStraightAfterBodiesAreCreated) {
    constexpr int threads = 6;
    World world = make_world({.threads = 4});
    Bodies bodies;
    std::vector<Ray> rays;
    for (int round = 0; round < 5; ++round) {
        const Shape probe = Capsule{};
        for (int i = 0; i < 500; ++i) {
            bodies.push_back(add_dynamic(world, Sphere{}, {2 * i, 0, 2 * round}));
            rays.push_back({.origin = {2 * i, 5, 2 * round}});
        }
        std::latch start(threads);
        std::vector<std::future<void>> askers;
        askers.reserve(threads);
        for (int thread = 0; thread < threads; ++thread) {
            askers.push_back(std::async(std::launch::async, [&, thread] {
                start.arrive_and_wait();
                for (std::size_t i = bodies.size() - 1 - static_cast<std::size_t>(thread); i > 50; i -= 37) {
                    EXPECT_FALSE(asleep(world, bodies[i]));
                    EXPECT_EQ(ok(world.cast_shape(probe, no_rotation, rays[i])).value_or(Hit{}).body, bodies[i]);
                    EXPECT_EQ(ok(world.overlap_point(position(world, bodies[i]))), Bodies{bodies[i]});
                }
                std::vector<std::optional<Hit>> hits(rays.size());
                ok(world.cast_rays(rays, hits));
                for (std::size_t i = 0; i < hits.size(); ++i) EXPECT_EQ(hits[i].value_or(Hit{}).body, bodies[i]);
            }));
        }
    }
}

TEST(Queries, ABatchMatchesSingleRaysAndClearsItsMisses) {
    World world = make_world({.threads = 4});
    for (int i = 0; i < 100; ++i) add_static(world, Sphere{}, {2 * i, 0, 0});
    std::vector<Ray> rays(2000);
    for (std::size_t i = 0; i < rays.size(); ++i) rays[i].origin = {static_cast<float>(i) / 10 + 0.05F, 5, 0};
    std::vector<std::optional<Hit>> hits(rays.size(), Hit{});
    ok(world.cast_rays(rays, hits));
    EXPECT_EQ(std::ranges::count_if(hits, [](const auto& hit) { return hit.has_value(); }), 995);
    for (std::size_t i = 0; i < rays.size(); ++i) {
        EXPECT_EQ(hits[i].value_or(Hit{}).position, ok(world.cast_ray(rays[i])).value_or(Hit{}).position);
    }
}

} // namespace
} // namespace sinew::test
