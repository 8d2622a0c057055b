#pragma once

#include <sinew/error.hpp>

#include <memory>

namespace sinew {

/// Threads that help a world to step. Implement it to run Sinew on your engine's job system. One pool may serve
/// many worlds at once. The thread that calls Sinew works too and never waits for a task to start, so a busy
/// pool makes a step slower but cannot block it.
class WorkerPool {
public:
    using Task = void (*)(void* context);

    virtual ~WorkerPool() = default;

    /// How many threads may work on one step, the caller's included. It must not change.
    [[nodiscard]] virtual int thread_count() const = 0;

    /// Runs task(context) exactly once, later, on another thread. Called from any thread, and from tasks.
    virtual void submit(Task task, void* context) = 0;
};

/// Sinew's own pool, for 1 to 256 threads, the caller's included. 0 gives the pool with one thread for each
/// core that every such caller in the process shares.
Result<std::shared_ptr<WorkerPool>> make_worker_pool(int thread_count = 0);

} // namespace sinew
