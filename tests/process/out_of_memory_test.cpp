#include "budget.hpp"
#include "memory/reserve.hpp"
#include "process_support.hpp"

#include <fstream>
#include <sys/resource.h>

namespace sinew::test {
namespace {

constexpr std::int64_t megabyte = 1 << 20;

/// Leaves nothing in reserve from earlier tests, so that a budget means the same in any order.
void empty_reserve() {
    std::ignore = reserve_memory(16 * megabyte);
    shrink_reserve();
    while (draw_on_reserve()) {
    }
}

/// Makes each call of a story, and makes it again with memory if it was refused for lack of that.
class Story {
public:
    /// Runs a call under some shortage.
    using Shortage = std::function<void(const std::function<void()>&)>;

    explicit Story(Shortage shortage) : shortage_(std::move(shortage)) {}

    /// It outgrows its room for bodies and for contacts, and returns the hash at its end.
    std::uint64_t run() {
        add_floor(world_);
        const Shape ball = Sphere{};
        const Snapshot empty = ok(world_.snapshot());
        for (int i = 0; i < 300; ++i) {
            const BodyDesc desc{.shape = ball, .position = glm::ivec3(i % 20, 1, i / 20), .persist_events = true};
            if (i % 32 == 31 || i % 32 == 0) {
                attempt([&] { return world_.create_body(desc); });
            } else {
                ok(world_.create_body(desc));
            }
        }
        for (int tick = 0; tick < 2; ++tick) attempt([&] { return world_.step(); });
        const Snapshot full = attempt([&] { return world_.snapshot(); });
        attempt([&] { return world_.restore(empty); });
        attempt([&] { return world_.restore(full); });
        const Snapshot loaded = ok(Snapshot::from_bytes(ok(full.to_bytes())));
        attempt([&] { return world_.restore(loaded); });
        const std::vector<BodyId> bodies = world_.bodies();
        attempt([&] { return world_.destroy_body(bodies[7]); });
        const JointDesc joint{.type = JointType::Point, .a = bodies[1], .b = bodies[2]};
        attempt([&] { return world_.create_joint(joint); });
        world_.set_tick_callback([&](World&, double) {});
        for (int tick = 0; tick < 2; ++tick) attempt([&] { return world_.step(); });
        return world_.hash();
    }

    int refusals = 0;

private:
    template <class Call>
    std::invoke_result_t<Call>::value_type attempt(const Call& call) {
        const std::uint64_t before = world_.hash();
        std::optional<std::invoke_result_t<Call>> result;
        shortage_([&] { result = call(); });
        if (*result) return ok(std::move(*result));
        ++refusals;
        EXPECT_TRUE(fails(*result, ErrorCode::LimitReached, "out of memory"));
        EXPECT_EQ(world_.hash(), before) << result->error().operation;
        return ok(call());
    }

    Shortage shortage_;
    World world_ = make_world({.threads = 3});
};

std::uint64_t hash_with_memory() {
    static const std::uint64_t hash = Story([](const auto& call) { call(); }).run();
    return hash;
}

TEST(OutOfMemory, ACallRunsAsEverOrIsRefusedAndChangesNothing) {
    for (const bool reserve_is_gone : {false, true}) {
        int refusals = 0;
        for (const std::int64_t bytes : {std::int64_t{0}, megabyte / 8, 2 * megabyte, 6 * megabyte, 12 * megabyte}) {
            empty_reserve();
            Story story([&](const auto& call) {
                if (reserve_is_gone) empty_reserve();
                const Budget budget(bytes);
                call();
            });
            EXPECT_EQ(story.run(), hash_with_memory()) << bytes;
            refusals += story.refusals;
        }
        EXPECT_GT(refusals, 0);
    }
}

TEST(OutOfMemory, AnAllocationThatFailsOnAnyThreadChangesNoResult) {
    for (const int period : {2, 3, 7, 19, 53}) {
        const std::int64_t before = failure_count();
        Story story([&](const auto& call) {
            const FailEvery failing(period);
            call();
        });
        EXPECT_EQ(story.run(), hash_with_memory()) << period;
        EXPECT_GT(failure_count(), before);
    }
}

TEST(OutOfMemory, TheReserveAloneIsEnoughForATickThatHasBegun) {
    const auto run = [](bool starved) {
        empty_reserve();
        World world = make_world({.threads = 3, .capacity = {.contacts = 5000}});
        // 4,950 contacts, all new.
        add_heap(world, 100, 0.05F);
        std::optional<Budget> budget;
        ok(world.define_force("starve", [&](const ForceInput&) {
            if (starved && !budget) budget.emplace(0);
            return Wrench();
        }));
        ok(world.create_force({CustomForce{"starve"}}));
        const Result<> stepped = world.step();
        budget.reset();
        ok(stepped);
        EXPECT_EQ(world.events().size(), 4950);
        return world.hash();
    };
    const std::int64_t before = failure_count();
    EXPECT_EQ(run(true), run(false));
    EXPECT_GT(failure_count(), before);
}

TEST(OutOfMemory, ForContactsFoundInMidTickIsReportedAndThenRefusesTicks) {
    if (!on_jolt()) GTEST_SKIP() << "substep counts the pairs of new bodies before the tick";
    World world = make_world({.threads = 2});
    ok(world.step());
    add_heap(world, 100, 0.05F);
    empty_reserve();
    std::array<Result<>, 2> ticks;
    {
        const Budget budget(6 * megabyte);
        for (Result<>& tick : ticks) tick = world.step();
    }
    EXPECT_TRUE(fails(ticks[0], ErrorCode::LimitReached, "out of memory for more than 1024 contacts"));
    EXPECT_TRUE(fails(ticks[1], ErrorCode::LimitReached, "out of memory"));
    EXPECT_EQ(world.tick_count(), 2);
    ok(world.step());
    EXPECT_GT(world.statistics().touching_pairs, 1024);
}

TEST(OutOfMemory, ForALargeShapeOrANewWorldIsAnError) {
    World world = make_world();
    const BodyDesc ground{.shape = HeightField{600, 600, std::vector<float>(360'000)}, .motion = MotionType::Static};
    empty_reserve();
    std::optional<Budget> budget(std::in_place, 3 * megabyte / 2);
    const Result<World> other = World::create({.threads = 1});
    budget.reset();
    EXPECT_TRUE(fails(other, ErrorCode::LimitReached, "out of memory"));

    empty_reserve();
    budget.emplace(3 * megabyte / 2);
    const Result<BodyId> body = world.create_body(ground);
    budget.reset();
    EXPECT_TRUE(fails(body, ErrorCode::LimitReached, "out of memory"));
    EXPECT_TRUE(world.bodies().empty());
    ok(world.create_body(ground));
    EXPECT_NEAR(ok(world.cast_ray({{1.2F, 5, 1.4F}, {0, -1, 0}})).value().distance, 5, 0.01);
}

TEST(OutOfMemory, UnderALimitOnAddressSpaceLeavesTheWorldWhole) {
#ifdef SINEW_SANITIZE
    GTEST_SKIP() << "a sanitizer needs address space of its own";
#endif
    for (const std::int64_t megabytes : {0, 2, 5, 10, 20, 40, 80}) {
        EXPECT_TRUE(holds_in_child([&] {
            empty_reserve();
            World world = make_world({.threads = 3});
            add_heap(world, 150, 0.05F);
            std::int64_t pages = 0;
            std::ifstream("/proc/self/statm") >> pages;
            rlimit limit{};
            getrlimit(RLIMIT_AS, &limit);
            const rlimit low{static_cast<rlim_t>(pages * sysconf(_SC_PAGESIZE) + megabytes * megabyte), limit.rlim_max};
            setrlimit(RLIMIT_AS, &low);
            const Result<> stepped = world.step();
            setrlimit(RLIMIT_AS, &limit);
            const bool as_due = stepped ? megabytes > 10 : stepped.error().code == ErrorCode::LimitReached;
            return as_due && world.step() && world.bodies().size() == 150 && world.statistics().touching_pairs > 1024;
        })) << megabytes;
    }
}

TEST(OutOfMemory, StillReachesTheProgramsOwnNewHandler) {
    struct Heard {};
    std::set_new_handler([] { throw Heard(); });
    ok(make_world().step());
    empty_reserve();
    bool heard = false;
    try {
        const Budget budget(0);
        operator delete(operator new(megabyte));
    } catch (const Heard&) {
        heard = true;
    }
    EXPECT_TRUE(heard);
    std::set_new_handler([] { throw std::bad_alloc(); });
}

} // namespace
} // namespace sinew::test
