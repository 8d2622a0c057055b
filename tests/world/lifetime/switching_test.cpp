#include "support.hpp"
#include "wrapped_backend.hpp"

#include <algorithm>

namespace sinew::test {
namespace {

using enum EventType;
constexpr Ray from_above{.origin = {0, 20, 0}, .direction = {0, -1, 0}};

/// Steps, and gives the events of those ticks.
std::vector<Event> events_of(World& world, int ticks) {
    std::vector<Event> events;
    for (; ticks > 0; --ticks) {
        ok(world.step());
        events.insert(events.end(), world.events().begin(), world.events().end());
    }
    return events;
}

std::ptrdiff_t count(const std::vector<Event>& events, EventType type) {
    return std::ranges::count(events, type, &Event::type);
}

TEST(DisabledBodies, EndTheirContactsAndDropWhatTheyHeld) {
    World world = make_world();
    add_floor(world);
    const BodyId lower = ok(world.create_body({.shape = Box{}, .position = {0, 0.5F, 0}}));
    const BodyId upper = ok(world.create_body({.shape = Box{}, .position = {0, 1.5F, 0}}));
    run_for(world, 2);
    ASSERT_TRUE(asleep(world, upper));

    ok(world.set_enabled(lower, false));
    EXPECT_TRUE(ok(world.touching(lower)).empty());
    const std::vector<Event> events = events_of(world, 120);
    EXPECT_EQ(std::ranges::count(events, EndReason::Disabled, &Event::reason), 2);
    EXPECT_EQ(count(events, Wake), 2);
    EXPECT_NEAR(position(world, upper).y, 0.5, 0.01);
    EXPECT_NEAR(position(world, lower).y, 0.5, 0.01);
    EXPECT_EQ(ok(world.overlap_shape(Sphere{0.1F}, {{0, 0.5F, 0}})), std::vector{upper});
}

TEST(DisabledBodies, BeginTheirContactsAgainWithNoTickBetween) {
    World world = make_world();
    add_floor(world);
    ok(world.create_body({.shape = Box{{4, 4, 4}}, .motion = MotionType::Static, .trigger = true}));
    const BodyId box = ok(world.create_body({.shape = Box{}, .position = {0, 0.5F, 0}}));
    for (const double rest : {0.1, 2.0}) {
        run_for(world, rest);
        ok(world.set_enabled(box, false));
        ok(world.set_enabled(box, true));
        const std::vector<Event> events = events_of(world, 2);
        for (const EventType type : {ContactEnd, TriggerExit, ContactBegin, TriggerEnter})
            EXPECT_EQ(count(events, type), 1) << static_cast<int>(type);
    }
}

TEST(DisabledBodies, FlyFromWhereAndAsFastAsTheyWereSet) {
    World world = make_world();
    const BodyId shot = ok(world.create_body({.shape = Sphere{0.1F}, .linear_velocity = {1, 0, 0}, .enabled = false}));
    ok(world.create_force({DirectionalField{{0, 0, 5}}}));
    EXPECT_EQ(velocity(world, shot), glm::vec3(1, 0, 0));
    for (int round = 0; round < 3; ++round) {
        ok(world.set_pose(shot, {{0, 10, 0}}));
        ok(world.set_linear_velocity(shot, {30, 0, 0}));
        ok(world.set_angular_velocity(shot, {0, 2, 0}));
        EXPECT_TRUE(events_of(world, 10).empty());
        EXPECT_EQ(position(world, shot), glm::vec3(0, 10, 0));
        EXPECT_EQ(world.statistics().awake_bodies, 0U);
        EXPECT_FALSE(ok(world.cast_ray(from_above)));

        ok(world.set_enabled(shot, true));
        EXPECT_EQ(ok(world.cast_ray(from_above)).value().body, shot);
        run_for(world, 1);
        ok(world.set_enabled(shot, false));
        EXPECT_NEAR(position(world, shot).x, 30, 1e-3);
        EXPECT_TRUE(near(velocity(world, shot), {30, -g, 5}, 1e-3F));
        EXPECT_TRUE(near(ok(world.body_state(shot)).angular_velocity, {0, 2, 0}, 1e-4F));
    }
}

TEST(DisabledBodies, KeepTheirVelocityInFilesAndInTheHash) {
    World world = make_weightless_world();
    const BodyId shot = ok(world.create_body({.shape = Sphere{}, .linear_velocity = {3, 0, 0}, .enabled = false}));
    const std::uint64_t hash = world.hash();
    const Snapshot saved = ok(Snapshot::from_bytes(ok(ok(world.snapshot()).to_bytes())));
    ok(world.set_linear_velocity(shot, {4, 0, 0}));
    EXPECT_NE(world.hash(), hash);
    ok(world.restore(saved));
    EXPECT_EQ(world.hash(), hash);
    ok(world.set_enabled(shot, true));
    run_for(world, 1);
    EXPECT_NEAR(position(world, shot).x, 3, 1e-4);
}

TEST(DisabledBodies, RefuseWhatCouldHaveNoEffect) {
    World world = make_world();
    const BodyId body = ok(world.create_body({.shape = Box{}, .enabled = false}));
    EXPECT_TRUE(fails(world.add_impulse(body, {1, 0, 0}), ErrorCode::InvalidState, "is disabled"));
    EXPECT_TRUE(fails(world.wake(body), ErrorCode::InvalidState, "is disabled"));
    EXPECT_TRUE(fails(world.put_to_sleep(body), ErrorCode::InvalidState, "is disabled"));
    EXPECT_TRUE(fails(world.create_body({.asleep = true, .enabled = false}), ErrorCode::InvalidArgument, "disabled"));
}

TEST(DisabledBodies, LoseTheirTargetAndArePlacedByTheNext) {
    World world = make_world();
    const BodyId lift = ok(world.create_body({.shape = Box{}, .motion = MotionType::Kinematic}));
    ok(world.move_kinematic(lift, {{0, 1, 0}}));
    ok(world.step());
    ok(world.set_enabled(lift, false));
    EXPECT_EQ(velocity(world, lift), glm::vec3(0));
    ok(world.move_kinematic(lift, {{0, 5, 0}}));
    ok(world.set_enabled(lift, true));
    run_for(world, 0.5);
    EXPECT_EQ(position(world, lift), glm::vec3(0, 5, 0));
}

TEST(DisabledBodies, LetGoOfTheirJointsAndSpringsUntilEnabled) {
    World world = make_world();
    const BodyId beam = ok(world.create_body({.motion = MotionType::Static, .position = {0, 10, 0}}));
    const BodyId hung = ok(world.create_body({.shape = Sphere{0.1F}, .position = {0, 9, 0}, .mass = 2}));
    const BodyId sprung = ok(world.create_body({.shape = Sphere{0.1F}, .position = {0, 7, 0}, .mass = 1}));
    const JointId rod =
        ok(world.create_joint({.type = JointType::Distance, .a = beam, .b = hung, .placement = JointFrames{}}));
    ok(world.create_force({Spring{.a = beam, .b = sprung, .rest_length = 3, .stiffness = 100, .damping = 20}}));
    run_for(world, 4);
    ASSERT_TRUE(asleep(world, hung));

    ok(world.set_enabled(beam, false));
    run_for(world, 0.1);
    EXPECT_NEAR(velocity(world, hung).y, -0.1 * g, 1e-3);
    EXPECT_NEAR(velocity(world, sprung).y, -0.1 * g, 1e-2);
    EXPECT_TRUE(ok(world.joint_desc(rod)).enabled);
    EXPECT_EQ(ok(world.joint_load(rod)).force, glm::vec3(0));

    ok(world.set_enabled(beam, true));
    run_for(world, 4);
    EXPECT_NEAR(position(world, hung).y, 9, 0.005);
    EXPECT_NEAR(position(world, sprung).y, 7 - g / 100, 0.005);
    EXPECT_NEAR(ok(world.joint_load(rod)).force.y, 2 * g, 0.1);
}

TEST(DisabledCharacters, StandStillAndBlockNothing) {
    World world = make_world();
    const BodyId floor = add_floor(world);
    const CharacterId guard = ok(world.create_character());
    const CharacterId walker = ok(world.create_character({.position = {-2, 0, 0}}));
    ok(world.set_walk_velocity(walker, {2, 0, 0}));
    run_for(world, 0.25);
    ok(world.set_walk_velocity(guard, {0, 0, 1}));
    ok(world.set_character_enabled(guard, false));
    EXPECT_FALSE(ok(world.character_desc(guard)).enabled);
    EXPECT_EQ(ok(world.character_state(guard)).ground, GroundState::Airborne);
    EXPECT_FALSE(ok(world.is_touching(floor, ok(world.character_body(guard)))));
    run_for(world, 1.75);
    EXPECT_TRUE(near(ok(world.character_state(walker)).position, {2, 0, 0}, 0.05F));
    EXPECT_TRUE(near(ok(world.character_state(guard)).position, {0, 0, 0}, 0.01F));

    ok(world.teleport(guard, {-5, 0, 0}));
    ok(world.set_character_enabled(guard, true));
    run_for(world, 1);
    EXPECT_TRUE(near(ok(world.character_state(guard)).position, {-5, 0, 1}, 0.05F));
    EXPECT_TRUE(ok(world.is_touching(floor, ok(world.character_body(guard)))));
}

TEST(DisabledCharacters, FallWhenTheirGroundIsDisabled) {
    World world = make_world();
    const BodyId floor = add_floor(world);
    const CharacterId hero = ok(world.create_character({.enabled = false}));
    ok(world.set_character_enabled(hero, true));
    run_for(world, 2);
    ok(world.set_enabled(floor, false));
    EXPECT_FALSE(ok(world.jump(hero, 3)));
    run_for(world, 1);
    EXPECT_NEAR(ok(world.character_state(hero)).position.y, -g / 2, 0.15);
}

TEST(QueryOnlyBodies, AreFoundAndTouchNothing) {
    World world = make_world();
    add_floor(world);
    const BodyId crate = ok(world.create_body({.shape = Box{}, .position = {0, 0.5F, 0}}));
    const BodyId zone = ok(
        world.create_body({.shape = Box{}, .motion = MotionType::Static, .position = {-2, 0.6F, 0}, .trigger = true}));
    const CharacterId hero = ok(world.create_character({.position = {2, 0, 0}}));
    run_for(world, 2);
    const BodyId hit_box = ok(world.create_body({.shape = Box{},
                                                 .motion = MotionType::Kinematic,
                                                 .position = {-4, 0.6F, 0},
                                                 .linear_velocity = {4, 0, 0},
                                                 .continuous = true,
                                                 .query_only = true}));
    EXPECT_TRUE(events_of(world, 60).empty());
    EXPECT_EQ(ok(world.cast_ray(from_above)).value().body, hit_box);
    ok(world.set_pose(hit_box, {{0, 0.6F, 0}}));
    EXPECT_TRUE(events_of(world, 60).empty());
    EXPECT_TRUE(asleep(world, crate));
    EXPECT_TRUE(ok(world.touching(zone)).empty());
    EXPECT_TRUE(near(ok(world.character_state(hero)).position, {2, 0, 0}, 0.01F));
    EXPECT_TRUE(fails(world.set_query_only(ok(world.character_body(hero)), true), ErrorCode::InvalidState, "solid"));
}

TEST(QueryOnlyBodies, StopNoBulletAndHoldNothingUp) {
    World world = make_world();
    const BodyId shelf = ok(world.create_body({.shape = Box{{4, 1, 4}}, .motion = MotionType::Static}));
    const BodyId crate = ok(world.create_body({.shape = Box{}, .position = {0, 1, 0}}));
    run_for(world, 2);
    ok(world.set_query_only(shelf, true));
    const BodyId bullet = ok(world.create_body(
        {.shape = Sphere{0.02F}, .position = {-10, 0, 1.5F}, .linear_velocity = {400, 0, 0}, .continuous = true}));
    EXPECT_EQ(std::ranges::count(events_of(world, 30), EndReason::Filtered, &Event::reason), 1);
    EXPECT_NEAR(velocity(world, crate).y, -g / 2, 1e-3);
    EXPECT_EQ(velocity(world, bullet).x, 400);
}

TEST(Abilities, ABackendWithoutThemSaysSo) {
    struct Plain final : WrappedBackend {
        using WrappedBackend::WrappedBackend;
        backend::Extension* extension(std::string_view /*ability*/) override { return nullptr; }
    };
    (void)backend::add("plain", [](const backend::Setup& setup) {
        return std::make_unique<Plain>(ok(backend::start("jolt", setup)));
    });
    World world = make_world({.backend = "plain", .threads = 1});
    const BodyId body = ok(world.create_body({.shape = Box{}}));
    ok(world.set_enabled(body, false));
    EXPECT_FALSE(ok(world.cast_ray(from_above)));
    EXPECT_TRUE(fails(world.set_query_only(body, true), ErrorCode::InvalidState, "query-only"));
    EXPECT_TRUE(fails(world.shift_origin({1, 0, 0}), ErrorCode::InvalidState, "shifting the origin"));
    World other = make_world();
    ok(other.create_body({.query_only = true}));
    EXPECT_TRUE(fails(world.restore(ok(other.snapshot())), ErrorCode::InvalidState, "query-only"));
    World tilted = make_world();
    ok(tilted.create_character({.up = {1, 0, 0}}));
    EXPECT_TRUE(fails(world.restore(ok(tilted.snapshot())), ErrorCode::InvalidState, "character"));
    EXPECT_TRUE(world.contains(body));
}

TEST(JointFrames, MoveASleepingBodyToFit) {
    World world = make_world();
    const BodyId box = ok(world.create_body({.shape = Box{}}));
    const JointId weld = ok(world.create_joint({.a = the_world, .b = box}));
    run_for(world, 2);
    ASSERT_TRUE(asleep(world, box));
    ok(world.set_joint_frames(weld, {{1, 2, 0}, turn(pi / 2, {0, 0, 1}) * 2.0F}, {{0.5F, 0, 0}}));
    run_for(world, 1);
    // A quarter turn about Z takes the body's X to Y.
    EXPECT_TRUE(near(position(world, box), {1, 1.5F, 0}, 0.005F));
    EXPECT_TRUE(fails(world.set_joint_frames(weld, {}, {{infinity, 0, 0}}), ErrorCode::InvalidArgument, "frame_b"));
}

} // namespace
} // namespace sinew::test
