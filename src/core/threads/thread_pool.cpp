#include "checks.hpp"

#include <sinew/worker_pool.hpp>

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

#ifdef __linux__
#include <sched.h>
#endif

namespace sinew {
namespace {

constexpr int most_threads = 256;

/// The built-in WorkerPool: one queue under a mutex. The thread that submits counts as one of its threads.
class ThreadPool final : public WorkerPool {
public:
    ~ThreadPool() override {
        {
            const std::scoped_lock lock(mutex_);
            closing_ = true;
        }
        ready_.notify_all();
        for (std::thread& thread : threads_) thread.join();
    }

    void start(int thread_count) {
        queue_.reserve(static_cast<std::size_t>(thread_count) * 4);
        for (int started = 1; started < thread_count; ++started) threads_.emplace_back([this] { serve(); });
    }

    [[nodiscard]] int thread_count() const override { return static_cast<int>(threads_.size()) + 1; }

    void submit(Task task, void* context) override {
        if (threads_.empty()) return task(context);
        {
            const std::scoped_lock lock(mutex_);
            queue_.push_back({task, context});
        }
        ready_.notify_one();
    }

private:
    struct Entry {
        Task task;
        void* context;
    };

    void serve() {
        std::unique_lock lock(mutex_);
        for (;;) {
            ready_.wait(lock, [this] { return closing_ || !queue_.empty(); });
            if (queue_.empty()) return;
            const Entry entry = queue_.front();
            queue_.erase(queue_.begin());
            lock.unlock();
            entry.task(entry.context);
            lock.lock();
        }
    }

    std::mutex mutex_;
    std::condition_variable ready_;
    std::vector<Entry> queue_;
    bool closing_ = false;
    std::vector<std::thread> threads_;
};

/// Those that this process may run on, which in a container can be fewer than the machine has.
int usable_cores() {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return std::clamp(CPU_COUNT(&allowed), 1, most_threads);
#endif
    return std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, most_threads);
}

Result<std::shared_ptr<WorkerPool>> start_pool(int thread_count) {
    SINEW_TRY(check_range("the thread count", thread_count, 0, most_threads));
    auto pool = std::make_shared<ThreadPool>();
    try {
        pool->start(thread_count);
    } catch (const std::system_error& error) {
        return fail(ErrorCode::LimitReached, "cannot start {} threads: {}", thread_count, error.what());
    }
    return pool;
}

/// One pool for all worlds that ask for no particular count. It ends with the last of them.
Result<std::shared_ptr<WorkerPool>> shared_pool() {
    static std::mutex mutex;
    static std::weak_ptr<WorkerPool> current;
    const std::scoped_lock lock(mutex);
    if (auto pool = current.lock()) return pool;
    auto pool = start_pool(usable_cores());
    if (pool) current = *pool;
    return pool;
}

} // namespace

Result<std::shared_ptr<WorkerPool>> make_worker_pool(int thread_count) {
    return named("make_worker_pool", thread_count == 0 ? shared_pool() : start_pool(thread_count));
}

} // namespace sinew
