#include "checks.hpp"
#include "memory/reserve.hpp"
#include "system/operating_system.hpp"

#include <sinew/worker_pool.hpp>

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace sinew {
namespace {

constexpr int most_threads = 256;

/// How long a fork waits for a pool's tasks. Those of a step that has returned end within microseconds.
constexpr std::chrono::milliseconds longest_wait_for_fork{500};

/// The built-in WorkerPool: one queue under a mutex. The thread that submits counts as one of its threads.
/// A forked child has none of its threads, so there it starts new ones when it is first given a task.
class ThreadPool final : public WorkerPool {
public:
    explicit ThreadPool(int thread_count) : thread_count_(std::max(thread_count, 1)) {
        queue_.reserve(static_cast<std::size_t>(thread_count) * 4);
        threads_.reserve(static_cast<std::size_t>(thread_count));
        const std::scoped_lock lock(list_mutex);
        next_ = std::exchange(first_pool, this);
    }

    ~ThreadPool() override {
        {
            // In the order of before_fork.
            const std::scoped_lock list_lock(list_mutex);
            const std::scoped_lock lock(mutex_);
            ThreadPool** link = &first_pool;
            while (*link != this) link = &(*link)->next_;
            *link = next_;
            closing_ = true;
        }
        ready_.notify_all();
        for (std::thread& thread : threads_) thread.join();
        // Only a child can have tasks left.
        serve();
    }

    /// Throws std::system_error.
    void start_threads() {
        while (std::ssize(threads_) + 1 < thread_count_) threads_.emplace_back([this] { serve(); });
    }

    [[nodiscard]] int thread_count() const override { return thread_count_; }

    void submit(Task task, void* context) override {
        if (thread_count_ == 1 || !enqueue({task, context})) return task(context);
        ready_.notify_one();
    }

    /// No task may hold a lock, nor be half done, in the memory that the child gets.
    static void before_fork() {
        list_mutex.lock();
        for (ThreadPool* pool = first_pool; pool != nullptr; pool = pool->next_) {
            std::unique_lock lock(pool->mutex_);
            pool->idle_.wait_for(lock, longest_wait_for_fork, [&] { return pool->is_idle(); });
            lock.release();
        }
    }

    static void after_fork(bool in_child) {
        for (ThreadPool* pool = first_pool; pool != nullptr; pool = pool->next_) {
            if (in_child) pool->forget_threads();
            pool->mutex_.unlock();
        }
        list_mutex.unlock();
    }

private:
    struct Entry {
        Task task;
        void* context;
    };

    [[nodiscard]] bool is_idle() const { return running_ == 0 && (queue_.empty() || threads_.empty()); }

    /// Their objects are made anew and not destroyed, which would wait for threads that do not exist.
    void forget_threads() {
        for (std::thread& thread : threads_) std::construct_at(&thread);
        threads_.clear();
        std::construct_at(&ready_);
        std::construct_at(&idle_);
        running_ = 0;
    }

    /// Returns false if there is no thread or no memory for it.
    bool enqueue(Entry entry) {
        const std::scoped_lock lock(mutex_);
        try {
            if (threads_.empty()) start_threads();
            queue_.push_back(entry);
            return true;
        } catch (const std::exception&) {
            return false;
        }
    }

    void serve() {
        std::unique_lock lock(mutex_);
        for (;;) {
            ready_.wait(lock, [this] { return closing_ || !queue_.empty(); });
            if (queue_.empty()) return;
            const Entry entry = queue_.front();
            queue_.erase(queue_.begin());
            ++running_;
            lock.unlock();
            entry.task(entry.context);
            lock.lock();
            --running_;
            if (is_idle()) idle_.notify_all();
        }
    }

    // Every pool in the process, for a fork.
    static constinit inline os::StaticMutex list_mutex;
    static inline ThreadPool* first_pool = nullptr;
    ThreadPool* next_ = nullptr;

    int thread_count_;
    std::mutex mutex_;
    std::condition_variable ready_;
    std::condition_variable idle_;
    std::vector<Entry> queue_;
    int running_ = 0;
    bool closing_ = false;
    std::vector<std::thread> threads_;
};

constinit os::StaticMutex shared_pool_mutex;

void handle_forks() {
    // Handlers run last to first, and a task may need the reserve in order to end.
    protect_reserve_from_forks();
    [[maybe_unused]] static const bool registered = [] {
        os::on_fork(
            [] {
                shared_pool_mutex.lock();
                ThreadPool::before_fork();
            },
            [] {
                ThreadPool::after_fork(false);
                shared_pool_mutex.unlock();
            },
            [] {
                ThreadPool::after_fork(true);
                shared_pool_mutex.unlock();
            });
        return true;
    }();
}

Result<std::shared_ptr<WorkerPool>> start_pool(int thread_count) {
    SINEW_TRY(check_range("the thread count", thread_count, 0, most_threads));
    auto pool = std::make_shared<ThreadPool>(thread_count);
    try {
        pool->start_threads();
    } catch (const std::system_error& error) {
        return fail(ErrorCode::LimitReached, "cannot start {} threads: {}", thread_count, error.what());
    }
    return pool;
}

/// One pool for all worlds that ask for no particular count. It ends with the last of them.
Result<std::shared_ptr<WorkerPool>> shared_pool() {
    static std::weak_ptr<WorkerPool> current;
    const std::scoped_lock lock(shared_pool_mutex);
    if (auto pool = current.lock()) return pool;
    auto pool = start_pool(std::min(os::usable_cores(), most_threads));
    if (pool) current = *pool;
    return pool;
}

} // namespace

Result<std::shared_ptr<WorkerPool>> make_worker_pool(int thread_count) {
    handle_forks();
    return named("make_worker_pool", thread_count == 0 ? shared_pool() : start_pool(thread_count));
}

} // namespace sinew
