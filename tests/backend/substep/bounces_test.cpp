#include "substep_support.hpp"

#include <random>

namespace sinew::test {
namespace {

MaterialRef springy(float restitution = 1, float friction = 0) {
    return Material{.restitution = restitution, .static_friction = friction, .dynamic_friction = friction};
}

TEST(Bounces, ABallComesBackToItsHeightForHalfAMinute) {
    for (const float height : {0.3F, 1.0F, 2.37F, 10.0F}) {
        World world = substep_world();
        add_slab(world, springy());
        const BodyId ball =
            ok(world.create_body({.shape = Sphere{0.25F}, .position = {0, 0.25F + height, 0}, .material = springy()}));
        float highest = 0;
        float highest_late = 0;
        while (world.time() < 30) {
            ok(world.step());
            highest = std::max(highest, position(world, ball).y - 0.25F);
            if (world.time() > 26) highest_late = std::max(highest_late, position(world, ball).y - 0.25F);
        }
        EXPECT_LT(highest, height * 1.005F) << height;
        EXPECT_GT(highest_late, height * 0.97F) << height;
    }
}

TEST(Bounces, EachIsLowerByTheSquareOfTheRestitution) {
    World world = substep_world();
    add_slab(world, springy(0.7F));
    const BodyId ball = ok(world.create_body({.shape = Sphere{}, .position = {0, 4.5F, 0}, .material = springy(0.7F)}));
    for (const float peak : {4 * 0.49F, 4 * 0.49F * 0.49F, 4 * 0.49F * 0.49F * 0.49F}) {
        while (velocity(world, ball).y <= 0) ok(world.step());
        while (velocity(world, ball).y > 0) ok(world.step());
        EXPECT_NEAR(position(world, ball).y - 0.5F, peak, 0.01F * peak);
    }
}

TEST(Bounces, PassThroughARowAsInNewtonsCradle) {
    for (const float gap : {0.0F, 0.001F, 0.01F}) {
        for (const bool from_the_left : {true, false}) {
            World world = substep_world({.gravity = {0, 0, 0}});
            std::vector<BodyId> balls(6);
            for (std::size_t made = 0; made < balls.size(); ++made) {
                const std::size_t i = from_the_left ? made : balls.size() - 1 - made;
                balls[i] = ok(world.create_body({.shape = Sphere{},
                                                 .position = {i == 0 ? -1 : static_cast<float>(i) * (1 + gap), 0, 0},
                                                 .linear_velocity = {i == 0 ? 3 : 0, 0, 0},
                                                 .material = springy()}));
            }
            run_for(world, 1);
            for (const BodyId ball : balls)
                EXPECT_NEAR(velocity(world, ball).x, ball == balls.back() ? 3 : 0, 0.01) << gap;
        }
    }
}

TEST(Bounces, NeverAddEnergyToBodiesInABox) {
    for (const float friction : {0.0F, 0.8F}) {
        World world = substep_world({.gravity = {0, 0, 0}});
        const MaterialRef rubber = springy(1, friction);
        for (const glm::vec3 normal : {glm::vec3(1, 0, 0), {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}) {
            ok(world.create_body(
                {.shape = Plane{.normal = normal}, .motion = fixed, .position = -2.0F * normal, .material = rubber}));
        }
        std::mt19937 random(1);
        const auto any = [&] { return static_cast<float>(random() % 1001) / 100 - 5; };
        const std::array<Shape, 4> shapes{Sphere{0.3F}, Box{{0.3F, 0.5F, 0.7F}}, Capsule{0.2F, 0.4F},
                                          Cylinder{0.3F, 0.4F}};
        std::vector<BodyId> bodies;
        bodies.reserve(27);
        for (std::size_t i = 0; i < 27; ++i) {
            bodies.push_back(ok(world.create_body({.shape = shapes[i % 4],
                                                   .position = (glm::vec3(i % 3, i / 3 % 3, i / 9) - 1.0F) * 1.2F,
                                                   .linear_velocity = {any(), any(), any()},
                                                   .material = rubber})));
        }
        const auto total = [&] {
            float sum = 0;
            for (const BodyId body : bodies) sum += energy(world, body);
            return sum;
        };
        const float start = total();
        for (int ticks = 0; ticks < 300; ++ticks) {
            ok(world.step());
            ASSERT_LT(total(), start * 1.002F) << friction << " at tick " << ticks;
        }
        if (friction == 0) {
            EXPECT_GT(total(), 0.8F * start);
        }
    }
}

TEST(Bounces, ComeOffALightPlateThatIsHeldAsOffAHeavyOne) {
    for (const bool is_joined : {false, true}) {
        for (const float mass : {0.1F, 5.0F}) {
            World world = substep_world();
            const MaterialRef rubber = springy(0.8F, 0.5F);
            const BodyId plate = ok(world.create_body({.shape = Box{{1, 0.1F, 1}},
                                                       .position = {0, 0.05F, 0},
                                                       .material = rubber,
                                                       .mass = 1,
                                                       .can_sleep = false}));
            const JointId joint =
                is_joined ? ok(world.create_joint({.a = the_world, .b = plate, .placement = Anchor{{0.5F, 0, 0}}}))
                          : JointId();
            if (!is_joined) add_slab(world);
            const BodyId ball = ok(
                world.create_body({.shape = Sphere{0.1F}, .position = {0, 1.2F, 0}, .material = rubber, .mass = mass}));
            while (velocity(world, ball).y <= 0) ok(world.step());
            if (is_joined) {
                const float blow = 1.8F * mass * std::sqrt(2 * g);
                EXPECT_NEAR(ok(world.joint_load(joint)).force.y, g + blow / tick, 0.05 * blow / tick);
            }
            while (velocity(world, ball).y > 0) ok(world.step());
            EXPECT_NEAR(position(world, ball).y - 0.2F, 0.64, 0.01) << is_joined << ' ' << mass;
        }
    }
}

} // namespace
} // namespace sinew::test
