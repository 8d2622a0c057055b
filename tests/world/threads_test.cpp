#include "solids.hpp"

#include <atomic>
#include <future>
#include <mutex>
#include <random>
#include <thread>

namespace sinew::test {
namespace {

/// Does the work over and over, for as long as it lives.
class RepeatingThread {
public:
    explicit RepeatingThread(std::function<void()> work)
        : thread_([this, work = std::move(work)] {
              for (; !stops_; std::this_thread::yield()) work();
          }) {}
    ~RepeatingThread() {
        stops_ = true;
        thread_.join();
    }

private:
    std::atomic<bool> stops_ = false;
    std::thread thread_;
};

/// Keeps its tasks until it is told to run them.
class LazyPool final : public WorkerPool {
public:
    explicit LazyPool(int threads = 4) : threads_(threads) {}

    [[nodiscard]] int thread_count() const override { return threads_; }

    void submit(Task task, void* context) override {
        const std::scoped_lock lock(mutex_);
        tasks_.emplace_back(task, context);
    }

    std::size_t run_tasks() {
        std::unique_lock lock(mutex_);
        const auto taken = std::exchange(tasks_, {});
        lock.unlock();
        for (const auto& [task, context] : taken) task(context);
        return taken.size();
    }

private:
    int threads_;
    std::mutex mutex_;
    std::vector<std::pair<Task, void*>> tasks_;
};

/// A heap of every kind of body, large enough to be shared among threads.
World make_pile(WorldDesc desc) {
    World world = make_world(std::move(desc));
    ok(world.create_body({.shape = grid_mesh(8, 40), .motion = fixed}));
    const std::array<Shape, 6> shapes{Box{},
                                      Sphere{},
                                      Capsule{},
                                      Cylinder{0.5F, 1, 0.2F},
                                      Shape(Sphere{}).scaled({1, 0.6F, 1}),
                                      box_mesh({1, 0.5F, 1})};
    std::mt19937 random(3);
    std::uniform_real_distribution nudge(-1.0F, 1.0F);
    for (int i = 0; i < 100; ++i) {
        ok(world.create_body({.shape = shapes[random() % shapes.size()],
                              .position = glm::vec3(glm::ivec3(i % 5, i / 25, i / 5 % 5)) + 0.5F,
                              .angular_velocity = {nudge(random), nudge(random), nudge(random)},
                              .continuous = i % 7 == 0}));
    }
    return world;
}

std::uint64_t pile_hash(WorldDesc desc) {
    World world = make_pile(std::move(desc));
    run_for(world, 0.75);
    return world.hash();
}

std::uint64_t hash_on_one_thread() {
    static const std::uint64_t hash = pile_hash({.threads = 1});
    return hash;
}

TEST(Threads, DoNotChangeTheHash) {
    for (const int threads : {2, 4, 0}) EXPECT_EQ(pile_hash({.threads = threads}), hash_on_one_thread()) << threads;
    EXPECT_NE(pile_hash({.threads = 1, .physics = {.gravity = {0, -9.8F, 0}}}), hash_on_one_thread());
}

TEST(Threads, WorldsStepSideBySideOnOnePool) {
    const auto pool = ok(make_worker_pool(3));
    EXPECT_EQ(pool->thread_count(), 3);
    auto other = std::async(std::launch::async, [&] { return pile_hash({.pool = pool}); });
    EXPECT_EQ(pile_hash({.pool = pool}), hash_on_one_thread());
    EXPECT_EQ(other.get(), hash_on_one_thread());
    EXPECT_EQ(ok(make_worker_pool()), ok(make_worker_pool()));
}

TEST(Threads, AHostsPoolGetsWork) {
    const auto pool = std::make_shared<LazyPool>();
    std::size_t tasks = 0;
    {
        const RepeatingThread worker([&] { tasks += pool->run_tasks(); });
        EXPECT_EQ(pile_hash({.pool = pool}), hash_on_one_thread());
    }
    EXPECT_GT(tasks + pool->run_tasks(), 0);
}

TEST(Threads, APoolMayRunItsTasksAfterTheWorldHasGone) {
    const auto pool = std::make_shared<LazyPool>();
    {
        World world = make_pile({.pool = pool});
        run_for(world, 0.75);
        EXPECT_EQ(world.hash(), hash_on_one_thread());
        const std::vector rays(1000, Ray{.origin = {15, 1, 15}});
        std::vector<std::optional<Hit>> hits(rays.size());
        ok(world.cast_rays(rays, hits));
        EXPECT_TRUE(hits.back());
    }
    EXPECT_GT(pool->run_tasks(), 0);
    EXPECT_EQ(pool.use_count(), 1);
}

TEST(Threads, BadCountsAreRefused) {
    constexpr ErrorCode bad = ErrorCode::InvalidArgument;
    EXPECT_TRUE(fails(make_worker_pool(257), bad, "thread count"));
    EXPECT_TRUE(fails(World::create({.threads = -1}), bad, "thread count"));
    EXPECT_TRUE(fails(World::create({.threads = 2, .pool = std::make_shared<LazyPool>()}), bad, "both"));
    EXPECT_TRUE(fails(World::create({.pool = std::make_shared<LazyPool>(0)}), bad, "thread_count"));
}

TEST(Statistics, MayBeReadFromAnotherThreadDuringATick) {
    World world = make_pile({.threads = 2});
    // Waiting for the reader shows that the tick holds no lock against it.
    world.set_tick_callback([](World& self, double) {
        EXPECT_EQ(std::async(std::launch::async, [&] { return self.statistics(); }).get().ticks, self.tick_count());
    });
    const RepeatingThread reader([&, last = std::uint64_t{0}]() mutable {
        const Statistics statistics = world.statistics();
        ASSERT_GE(statistics.ticks, last);
        last = statistics.ticks;
        ASSERT_EQ(statistics.bodies, 101);
        ASSERT_EQ(statistics.awake_bodies, statistics.ticks == 0 ? 0 : 100);
    });
    run_for(world, 0.2);
}

} // namespace
} // namespace sinew::test
