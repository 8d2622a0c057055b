#include "process_support.hpp"

#include <atomic>
#include <thread>

namespace sinew::test {
namespace {

World make_busy_world(int threads) {
    World world = make_world({.threads = threads});
    add_floor(world);
    add_heap(world, 50, 1);
    ok(world.step());
    return world;
}

std::uint64_t hash_later(World& world) {
    run_for(world, 0.2);
    return world.hash();
}

TEST(AForkedChild, DropsAWorldWithWorkers) {
    for (const int threads : {0, 2, 5}) {
        std::optional world = make_busy_world(threads);
        const auto drop = [&] {
            world.reset();
            return true;
        };
        EXPECT_TRUE(holds_in_child(drop)) << threads;
        // By now the workers wait.
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
        EXPECT_TRUE(holds_in_child(drop)) << threads;
    }
}

TEST(AForkedChild, StepsOldAndNewWorldsAsItsParentDoes) {
    World alone = make_busy_world(1);
    const std::uint64_t wanted = hash_later(alone);
    for (const int threads : {0, 3}) {
        std::optional world = make_busy_world(threads);
        const auto step_both = [&] {
            World fresh = make_busy_world(threads);
            const bool same = hash_later(fresh) == wanted && hash_later(*world) == wanted;
            world.reset();
            return same;
        };
        EXPECT_TRUE(holds_in_child([&] { return holds_in_child(step_both) && step_both(); })) << threads;
        EXPECT_EQ(hash_later(*world), wanted);
    }
}

TEST(AForkedChild, HasWorkersOfItsOwn) {
    const std::shared_ptr<WorkerPool> pool = ok(make_worker_pool(2));
    EXPECT_TRUE(holds_in_child([&] {
        std::atomic<std::thread::id> worker;
        pool->submit([](void* id) { *static_cast<decltype(worker)*>(id) = std::this_thread::get_id(); }, &worker);
        while (worker == std::thread::id()) std::this_thread::yield();
        return worker != std::this_thread::get_id();
    }));
}

} // namespace
} // namespace sinew::test
