#include "support.hpp"
#include "wrapped_backend.hpp"

#include <sinew/jolt_hooks.hpp>

namespace sinew::test {
namespace {

std::vector<Event> events_over(World& world, int ticks, EventType type, int collision_steps = 1) {
    std::vector<Event> found;
    for (int tick = 0; tick < ticks; ++tick) {
        ok(world.step(1.0 / 60, collision_steps));
        for (const Event& event : world.events()) {
            if (event.type == type) found.push_back(event);
        }
    }
    return found;
}

World world_with_a_bottom(bool allow_sleep = true) {
    return make_world({.threads = 1, .physics = {.allow_sleep = allow_sleep, .bounds_min = {-100, -g / 2, -100}}});
}

TEST(Bounds, StopAFallingBodyOnceAndLetItBeBroughtBack) {
    for (const bool allow_sleep : {true, false}) {
        World world = world_with_a_bottom(allow_sleep);
        const BodyId ball = ok(world.create_body({.shape = Sphere{}, .user_data = 7}));
        const std::vector<Event> events = events_over(world, 120, EventType::OutOfBounds);
        ASSERT_EQ(events.size(), 1);
        EXPECT_TRUE(events[0].a == ball && events[0].user_data_a == 7);
        EXPECT_EQ(events[0].tick, 60) << "it falls g / 2 in a second";
        EXPECT_TRUE(asleep(world, ball) && position(world, ball) == events[0].contact.point);

        ok(world.wake(ball));
        EXPECT_EQ(events_over(world, 5, EventType::OutOfBounds).size(), 1);
        EXPECT_TRUE(near(position(world, ball), events[0].contact.point, 1.01F * g / 3600));

        ok(world.set_pose(ball, {}));
        run_for(world, 0.5);
        EXPECT_NEAR(velocity(world, ball).y, -g / 2, 1e-3);
    }
}

TEST(Bounds, StopAllThatIsJoinedToIt) {
    World world = world_with_a_bottom();
    const BodyId low = ok(world.create_body({.shape = Sphere{}}));
    const BodyId high = ok(world.create_body({.shape = Sphere{}, .position = {0, 2, 0}}));
    ok(world.create_joint({.type = JointType::Point, .a = low, .b = high, .placement = Anchor{{0, 1, 0}}}));
    EXPECT_EQ(events_over(world, 120, EventType::OutOfBounds).size(), 1);
    EXPECT_TRUE(asleep(world, low) && asleep(world, high));
    EXPECT_NEAR(position(world, high).y - position(world, low).y, 2, 1e-3);
}

TEST(Bounds, LetAHeapOfRunawaysRest) {
    World world = world_with_a_bottom();
    for (int i = 0; i < 3; ++i) {
        ok(world.create_body({.shape = Box{}, .position = {1.01F * float(i), 0, 0}}));
        run_for(world, 1.5);
    }
    ok(world.wake(world.bodies()[0]));
    run_for(world, 0.5);
    EXPECT_TRUE(events_over(world, 30, EventType::OutOfBounds).empty());
}

TEST(Bounds, StopKinematicBodiesAndCharacters) {
    World world = world_with_a_bottom();
    const BodyId lift =
        ok(world.create_body({.motion = MotionType::Kinematic, .position = {9, 0, 0}, .linear_velocity = {0, -10, 0}}));
    const CharacterId walker = ok(world.create_character());
    EXPECT_EQ(events_over(world, 180, EventType::OutOfBounds).size(), 2);
    EXPECT_NEAR(position(world, lift).y, -g / 2, 10.0 / 60);
    EXPECT_NEAR(ok(world.character_state(walker)).position.y, -g / 2, g * 61 / 3600) << "the fall of tick 61";
    ok(world.teleport(walker, {0, 50, 0}));
    EXPECT_TRUE(events_over(world, 60, EventType::OutOfBounds).empty());
    EXPECT_NEAR(ok(world.character_state(walker)).position.y, 50 - g / 2, 0.2);
}

TEST(Bounds, KeepAWorldSaveableHoweverFarOneTickThrowsABody) {
    World world = make_world();
    const BodyId body =
        ok(world.create_body({.shape = Box{}, .motion = MotionType::Kinematic, .linear_velocity = {1e9F, 0, 0}}));
    for (const double dt : {10.0, 1e6}) {
        ok(world.set_linear_velocity(body, {1e9F, 0, 0}));
        ok(world.step(dt, 1));
        EXPECT_TRUE(asleep(world, body) && position(world, body) == glm::vec3(0));
        ok(world.restore(ok(Snapshot::from_bytes(ok(ok(world.snapshot()).to_bytes())))));
    }
    EXPECT_TRUE(
        fails(world.set_physics_settings({.bounds_max = {1, -2e6F, 1}}), ErrorCode::InvalidArgument, "along y"));
}

TEST(NotFinite, IsWhatAnAbsurdInertiaComesTo) {
    World world = make_world();
    const BodyId body =
        ok(world.create_body({.angular_velocity = {10, 20, 30}, .inertia = Inertia{{1e-18F, 1e30F, 1}}}));
    EXPECT_EQ(events_over(world, 10, EventType::NotFinite).size(), 1);
    EXPECT_TRUE(asleep(world, body) && ok(world.pose(body)) == Pose());
}

/// Turns a velocity of 123 into NaN, behind the world's checks.
struct Poisoner final : WrappedBackend {
    using WrappedBackend::WrappedBackend;

    void command(std::uint32_t index, const backend::BodyCommand& command) override {
        const auto* set = std::get_if<backend::SetVelocity>(&command);
        if (set == nullptr) return WrappedBackend::command(index, command);
        const auto spoilt = [](glm::vec3 velocity) { return velocity.x == 123 ? glm::vec3(NAN) : velocity; };
        WrappedBackend::command(index, backend::SetVelocity{spoilt(set->linear), spoilt(set->angular)});
    }
};

/// A Jolt with asserts is right to object to what the poisoner does, and to nothing else.
struct NaNAssertsPass {
    NaNAssertsPass() {
        set_jolt_hooks({.assert_failed = [](const JoltAssert& failed) {
            return !failed.expression.contains("IsNaN") && !failed.expression.contains("isfinite");
        }});
    }
    ~NaNAssertsPass() { set_jolt_hooks({}); }
};

TEST(NotFinite, StopsABodyWhereItWasAndSparesTheRest) {
    const NaNAssertsPass hook;
    ok(backend::add("poisoner", [](const backend::Setup& setup) -> Result<std::unique_ptr<backend::Backend>> {
        return std::make_unique<Poisoner>(ok(backend::start("jolt", setup)));
    }));
    for (const int collision_steps : {1, 4}) {
        for (const auto poison : {&World::set_linear_velocity, &World::set_angular_velocity}) {
            World world = make_world({.backend = "poisoner", .threads = 1});
            add_floor(world);
            const auto add_box = [&](glm::vec3 place) {
                return ok(
                    world.create_body({.shape = Box{}, .position = place, .continuous = true, .can_sleep = false}));
            };
            const std::array stack{add_box({0, 0.5F, 0}), add_box({0, 1.5F, 0}), add_box({2, 0.5F, 0})};
            const JointId joint = ok(world.create_joint({.a = stack[0], .b = stack[2]}));
            const BodyId faller = add_box({9, 50, 0});
            const BodyId sleeper = ok(world.create_body({.shape = Box{}, .position = {20, 9, 0}, .asleep = true}));
            events_over(world, 30, EventType::NotFinite, collision_steps);

            ok((world.*poison)(stack[0], {123, 0, 0}));
            const std::vector<Event> events = events_over(world, 1, EventType::NotFinite, collision_steps);
            ASSERT_FALSE(events.empty());
            EXPECT_TRUE(events[0].a == stack[0] && asleep(world, stack[0]) && asleep(world, sleeper));
            EXPECT_NEAR(velocity(world, faller).y, -g * 31 / 60, 1e-3);
            ok(world.restore(ok(Snapshot::from_bytes(ok(ok(world.snapshot()).to_bytes())))));

            for (const BodyId body : stack) ok(world.wake(body));
            EXPECT_TRUE(events_over(world, 30, EventType::NotFinite, collision_steps).empty());
            EXPECT_TRUE(near(position(world, stack[1]), {0, 1.5F, 0}, 0.02F));
            EXPECT_TRUE(ok(world.is_touching(stack[0], stack[1])));
            EXPECT_TRUE(std::isfinite(glm::length(ok(world.joint_load(joint)).force)));
        }
    }
}

} // namespace
} // namespace sinew::test
