#include "solids.hpp"
#include "wrapped_backend.hpp"

#include <sinew/backend.hpp>

namespace sinew::test {
namespace {

constexpr std::uint32_t too_many_contacts = ~0U;

/// A host's backend, which wraps Jolt and counts its steps.
class Counting final : public WrappedBackend {
public:
    using WrappedBackend::WrappedBackend;

    static inline int steps = 0;
    static inline int threads = 0;

    static Result<std::unique_ptr<Backend>> start(const backend::Setup& setup) {
        threads = setup.pool->thread_count();
        return std::make_unique<Counting>(ok(backend::start("jolt", setup)));
    }

    backend::StepReport step(double dt, int collision_steps) override {
        ++steps;
        return WrappedBackend::step(dt, collision_steps);
    }
};

World start_world(const std::string& kind, int threads = 1) {
    static const Result<> registered = backend::add("counting", Counting::start);
    ok(registered);
    if (kind == "fallback") return ok(World::create({.threads = threads, .capacity = {.contacts = too_many_contacts}}));
    return ok(World::create({.backend = kind, .threads = threads}));
}

class Contract : public testing::TestWithParam<std::string> {
protected:
    World world = start_world(GetParam());
    bool frozen = GetParam() == "null" || GetParam() == "fallback";
};

INSTANTIATE_TEST_SUITE_P(, Contract, testing::Values("jolt", "substep", "null", "fallback", "counting"),
                         [](const auto& test) { return test.param; });

TEST_P(Contract, SaysWhatRuns) {
    EXPECT_EQ(world.backend_name(), frozen ? "null" : GetParam());
    EXPECT_EQ(world.fallback_reason().has_value(), GetParam() == "fallback");
}

TEST_P(Contract, KeepsBodiesWhereTheyWerePutUnlessItSimulates) {
    const Pose start{{1, 2, 3}, turn(1, {1, 2, 3})};
    const BodyId wall =
        ok(world.create_body({.motion = fixed, .position = start.position, .rotation = start.rotation}));
    const BodyId ball = ok(world.create_body({.shape = Sphere{}}));
    ok(world.set_pose(ball, start));
    EXPECT_EQ(ok(world.update(0.05)), 3);
    EXPECT_TRUE(ok(world.pose(wall)) == start);
    // From rest, n equal steps fall g t^2 (n + 1) / 2n.
    const float steps = GetParam() == "substep" ? 12 : 3;
    const float fall = frozen ? 0 : g * 0.05F * 0.05F * (steps + 1) / (2 * steps);
    EXPECT_TRUE(near(position(world, ball), {1, 2 - fall, 3}, 1e-5F));
    EXPECT_TRUE(near(rotation(world, ball) * glm::vec3(1, 0, 0), start.rotation * glm::vec3(1, 0, 0), 1e-6F));
    EXPECT_EQ(ok(world.interpolated_pose(ball)) == start, frozen);
    EXPECT_EQ(ok(world.cast_ray_any({.origin = {1, 9, 3}})), !frozen);
}

TEST_P(Contract, ReadsBackWhatWasWritten) {
    const BodyId body = ok(world.create_body({.shape = Box{}, .linear_velocity = {1, 2, 3}, .user_data = 7}));
    ok(world.set_angular_velocity(body, {4, 5, 6}));
    ok(world.set_shape(body, Box{{1, 2, 3}}));
    ok(world.set_pose(body, {{7, 8, 9}, {0, 0, 2, 0}}));
    const BodyDesc desc = ok(world.body_desc(body));
    EXPECT_TRUE(near(desc.position, {7, 8, 9}, 0));
    EXPECT_EQ(desc.rotation.y, 1);
    EXPECT_TRUE(near(desc.linear_velocity, {1, 2, 3}, 0));
    EXPECT_TRUE(near(desc.angular_velocity, {4, 5, 6}, 0));
    EXPECT_EQ(desc.user_data, 7);
    EXPECT_EQ(ok(world.mass_properties(ok(world.create_body(desc)))).mass, 6000);
    ok(world.set_motion(body, fixed));
    EXPECT_TRUE(near(velocity(world, body), {0, 0, 0}, 0));
}

TEST_P(Contract, LeavesLockedAxesOutOfVelocities) {
    const BodyId body =
        ok(world.create_body({.linear_velocity = {1, 2, 3}, .locks = {.move_x = true, .turn_y = true}}));
    ok(world.set_angular_velocity(body, {4, 5, 6}));
    EXPECT_TRUE(near(velocity(world, body), {0, 2, 3}, 0));
    EXPECT_TRUE(near(spin(world, body), {4, 0, 6}, 0));
    ok(world.set_locks(body, {.move_z = true}));
    EXPECT_TRUE(near(velocity(world, body), {0, 2, 0}, 0));
    ok(world.set_motion(body, kinematic));
    ok(world.set_linear_velocity(body, {1, 2, 3}));
    EXPECT_TRUE(near(velocity(world, body), {1, 2, 3}, 0));
}

TEST_P(Contract, SleepsAndWakesOnRequest) {
    const BodyId body = ok(world.create_body({.linear_velocity = {1, 0, 0}}));
    ok(world.put_to_sleep(body));
    ok(world.step());
    EXPECT_TRUE(asleep(world, body));
    EXPECT_TRUE(near(velocity(world, body), {0, 0, 0}, 0));
    ok(world.set_pose(body, {{1, 0, 0}}));
    EXPECT_FALSE(asleep(world, body));
    ok(world.step());
    EXPECT_EQ(std::ranges::count(world.events(), EventType::Wake, &Event::type), 1);
}

TEST_P(Contract, CountsTheBodiesThatAreAwake) {
    add_floor(world);
    ok(world.create_body({.asleep = true}));
    const BodyId first = ok(world.create_body({}));
    const BodyId second = ok(world.create_body({}));
    ok(world.update(0.05));
    EXPECT_EQ(world.statistics().awake_bodies, 2);
    ok(world.destroy_body(first));
    ok(world.put_to_sleep(second));
    ok(world.step());
    EXPECT_EQ(world.statistics().awake_bodies, 0);
}

TEST_P(Contract, RefusesBadHandlesAndTouchesNothing) {
    World other = start_world(GetParam());
    const BodyId foreign = ok(other.create_body({}));
    const BodyId stale = ok(world.create_body({}));
    ok(world.destroy_body(stale));
    const BodyId heir = ok(world.create_body({}));
    ASSERT_EQ(heir.index(), stale.index());
    const std::uint64_t before = world.hash();
    for (const auto& [body, words] : {std::pair{stale, "no longer exists"},
                                      {foreign, "not from this world"},
                                      {BodyId{}, "null"},
                                      {BodyId{~0ULL}, "not from this world"}}) {
        EXPECT_FALSE(world.contains(body));
        for (const Result<>& result :
             {world.destroy_body(body), world.set_pose(body, {}), world.move_kinematic(body, {}), world.wake(body),
              world.set_linear_velocity(body, {1, 0, 0}), world.put_to_sleep(body), world.add_impulse(body, {1, 0, 0}),
              world.set_shape(body, Box{}), world.set_user_data(body, 1)}) {
            EXPECT_TRUE(fails(result, ErrorCode::InvalidHandle, words));
        }
        EXPECT_TRUE(fails(world.body_state(body), ErrorCode::InvalidHandle, words));
    }
    EXPECT_EQ(world.hash(), before);
    EXPECT_TRUE(world.bodies() == std::vector{heir});
}

TEST_P(Contract, RefusesBadShapes) {
    EXPECT_TRUE(fails(world.create_body({.shape = TriangleMesh{}}), ErrorCode::InvalidArgument, "empty"));
}

TEST(Handles, NeverComeBack) {
    World world = start_world("null");
    const BodyId first = ok(world.create_body({}));
    BodyId last = first;
    for (int round = 0; round < 70000; ++round) {
        ok(world.destroy_body(last));
        last = ok(world.create_body({}));
        ASSERT_TRUE(last != first && last.value < 1ULL << 53);
    }
}

TEST(Fallback, SaysWhyAndCanBeRefused) {
    if (!on_jolt()) GTEST_SKIP() << "only jolt has a limit that keeps it from starting";
    std::vector<Error> heard;
    const World world =
        make_world({.threads = 1, .capacity = {.contacts = too_many_contacts}, .error_sink = [&](const Error& error) {
                        heard.push_back(error);
                    }});
    ASSERT_EQ(heard.size(), 1);
    EXPECT_EQ(heard[0].message, world.fallback_reason().value().message);
    EXPECT_TRUE(heard[0].message.contains("capacity.contacts") && heard[0].message.contains("falling back"));
    EXPECT_TRUE(fails(World::create({.require_backend = true, .capacity = {.contacts = too_many_contacts}}),
                      ErrorCode::BackendFailure, "capacity.contacts"));
}

TEST(Registry, RunsAHostsBackendOnTheThreadsAskedFor) {
    World world = start_world("counting", 3);
    Counting::steps = 0;
    ok(world.update(0.05));
    EXPECT_EQ(Counting::steps, 3);
    EXPECT_EQ(Counting::threads, 3);
    EXPECT_EQ(std::ranges::count(backend::names(), "counting"), 1);
}

TEST(Registry, RefusesUnknownTakenAndEmptyNames) {
    EXPECT_TRUE(fails(World::create({.backend = "Jolt"}), ErrorCode::NotFound, "jolt, null"));
    EXPECT_TRUE(fails(backend::add("jolt", Counting::start), ErrorCode::InvalidArgument, "already"));
    EXPECT_TRUE(fails(backend::add("", Counting::start), ErrorCode::InvalidArgument, "name"));
    EXPECT_TRUE(fails(backend::add("hollow", {}), ErrorCode::InvalidArgument, "factory"));
}

} // namespace
} // namespace sinew::test
