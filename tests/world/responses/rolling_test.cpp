#include "scenery.hpp"

namespace sinew::test {
namespace {

MaterialRef turf(float rolling, float spinning = 0) {
    return Material{.restitution = 0, .rolling_friction = rolling, .spinning_friction = spinning};
}

BodyDesc rolling_ball(float radius, float speed, const MaterialRef& material = {}) {
    return {.shape = Sphere{radius},
            .position = {0, radius, 0},
            .linear_velocity = {speed, 0, 0},
            .angular_velocity = {0, 0, -speed / radius},
            .material = material};
}

// A torque mu m g r slows a body that rolls, with the inertia k m r^2, by mu g / (1 + k).

TEST(RollingFriction, StopsABallWhereMechanicsSaysAndLetsItSleep) {
    struct Case {
        float coefficient, radius, speed;
        double rate;
    };
    for (const auto& [coefficient, radius, speed, rate] :
         {Case{0.05F, 0.11F, 2, 60}, {0.3F, 0.5F, 4, 30}, {0.01F, 0.028F, 0.3F, 60}, {0.05F, 0.11F, 1, 240}}) {
        World world = make_world({.threads = 1, .clock = {.fixed_dt = 1 / rate}});
        add_floor(world, turf(coefficient));
        const BodyId ball = ok(world.create_body(rolling_ball(radius, speed)));
        const float slowing = coefficient * g / 1.4F;
        run_for(world, speed / slowing + 1);
        const float distance = speed * speed / (2 * slowing);
        EXPECT_NEAR(position(world, ball).x, distance, 0.03F * distance) << coefficient << " at " << rate;
        EXPECT_TRUE(asleep(world, ball)) << coefficient << " at " << rate;
    }
}

TEST(RollingFriction, SlowsACylinderByItsOwnInertia) {
    World world = make_world();
    add_floor(world);
    BodyDesc log = rolling_ball(0.3F, 3, turf(0.1F));
    log.shape = Cylinder{0.3F, 2};
    log.rotation = turn(90 * degree, {1, 0, 0});
    const BodyId body = ok(world.create_body(log));
    run_for(world, 0.2);
    EXPECT_NEAR(acceleration_over(world, body, 2).x, -0.1F * g / 1.5F, 0.03F);
}

TEST(RollingFriction, HoldsABallOnASlopeUpToItsTangent) {
    for (const float tangent : {0.095F, 0.12F}) {
        const float angle = std::atan(tangent);
        const glm::quat slope = turn(angle, {0, 0, -1});
        World world = make_world();
        ok(world.create_body({.shape = Plane{}, .motion = MotionType::Static, .rotation = slope}));
        const glm::vec3 start = slope * glm::vec3(0, 0.2F, 0);
        const BodyId ball = ok(world.create_body({.shape = Sphere{0.2F}, .position = start, .material = turf(0.1F)}));
        run_for(world, 1);
        const float gain = glm::length(acceleration_over(world, ball, 2));
        EXPECT_NEAR(gain, std::max(0.0F, g * (std::sin(angle) - 0.1F * std::cos(angle)) / 1.4F), 0.01F);
        EXPECT_EQ(asleep(world, ball), tangent < 0.1F);
        EXPECT_EQ(glm::distance(position(world, ball), start) < 0.002F, tangent < 0.1F);
    }
}

TEST(RollingFriction, PassesMomentumToAPlankByTheBallsRadius) {
    World world = make_world();
    add_floor(world, with_friction(0, CombineMode::Minimum));
    const BodyId plank = ok(world.create_body({.shape = Box{{20, 0.1F, 2}}, .position = {0, 0.05F, 0}, .mass = 30}));
    BodyDesc desc = rolling_ball(0.25F, 2, turf(0.2F));
    desc.position.y += 0.1F;
    desc.mass = 10;
    const BodyId ball = ok(world.create_body(desc));
    run_for(world, 1.5);
    for (const BodyId body : {plank, ball}) EXPECT_NEAR(velocity(world, body).x, 10 * 2 / 40.0F, 0.01F);
}

TEST(RollingFriction, HoldsACartWhoseWheelsAreOnJoints) {
    const glm::quat slope = turn(std::atan(0.05F), {0, 0, -1});
    World world = make_world();
    ok(world.create_body({.shape = Plane{}, .motion = MotionType::Static, .rotation = slope, .material = turf(0.1F)}));
    const glm::vec3 start = slope * glm::vec3(0, 0.3F, 0);
    const BodyId cart =
        ok(world.create_body({.shape = Box{{1, 0.1F, 0.5F}}, .position = start, .rotation = slope, .mass = 20}));
    for (const glm::vec3 corner : {glm::vec3(1, 0, 1), {1, 0, -1}, {-1, 0, 1}, {-1, 0, -1}}) {
        const glm::vec3 hub = start + slope * (corner * 0.6F);
        const BodyId wheel = ok(world.create_body({.shape = Sphere{0.3F}, .position = hub, .mass = 5}));
        ok(world.create_joint({.type = JointType::Hinge, .a = cart, .b = wheel, .placement = Anchor{hub, {0, 0, 1}}}));
    }
    run_for(world, 3);
    EXPECT_TRUE(near(position(world, cart), start, 0.01F));
    EXPECT_TRUE(asleep(world, cart));
}

TEST(SpinningFriction, SlowsATopSteadilyToRest) {
    World world = make_world();
    add_floor(world, turf(0, 0.02F));
    BodyDesc top = rolling_ball(0.1F, 0);
    top.angular_velocity = {0, 10, 0};
    const BodyId ball = ok(world.create_body(top));
    run_for(world, 1);
    EXPECT_NEAR(ok(world.body_state(ball)).angular_velocity.y, 10 - 0.02F * g / (0.4F * 0.1F), 0.1F);
    run_for(world, 2);
    EXPECT_TRUE(asleep(world, ball));
}

// The heap is one island, large enough to be split among threads, and outgrows the room for contacts at once.
TEST(RollingFriction, GivesAHeapTheSameBitsOnAnyThreadsAndWithAnyRoom) {
    std::vector<std::uint64_t> hashes;
    for (const WorldDesc& desc : {WorldDesc{.threads = 1}, {.threads = 3, .capacity = {.contacts = 9000}}}) {
        World world = make_world(desc);
        add_floor(world);
        const MaterialRef gravel = turf(0.1F, 0.05F);
        for (int i = 0; i < 245; ++i) {
            const glm::vec3 cell = glm::ivec3(i % 7, i / 49, i / 7 % 7);
            ok(world.create_body({.shape = Sphere{0.5F},
                                  .position = cell * 0.68F + glm::vec3(0, 0.5F, 0),
                                  .angular_velocity = {1, 2, 3},
                                  .material = gravel}));
        }
        run_for(world, 0.2);
        hashes.push_back(world.hash());
    }
    EXPECT_EQ(hashes[0], hashes[1]);
}

TEST(RollingFriction, IsChecked) {
    World world = make_world();
    EXPECT_TRUE(fails(world.create_body({.material = turf(-1)}), ErrorCode::InvalidArgument, "rolling_friction"));
    EXPECT_TRUE(fails(world.create_body({.material = turf(0, 1e9F)}), ErrorCode::InvalidArgument, "spinning_friction"));
}

} // namespace
} // namespace sinew::test
