#pragma once

#include <sinew/worker_pool.hpp>

#include <Jolt/Jolt.h>

#include <Jolt/Core/JobSystem.h>

#include <atomic>
#include <cstddef>
#include <deque>
#include <memory>

// Jolt's JobSystem on Sinew's worker pool, so that a game needs no second set of threads.

namespace sinew::jolt {

/// Runs one world's Jolt jobs on a WorkerPool. The stepping thread works through the queue itself, and pool threads
/// join in for as long as there is work. They wait by spinning, as the gaps between jobs are shorter than a wake-up.
class JobRunner final : public JPH::JobSystem {
public:
    struct Release {
        void operator()(JobRunner* runner) const { runner->release(); }
    };
    /// A pool may start a task after the world has gone, so the last user deletes the runner.
    using Owner = std::unique_ptr<JobRunner, Release>;

    /// The pool must outlive the last step.
    static Owner create(WorkerPool& pool) { return Owner(new JobRunner(pool)); }

    /// Is called at the start of each job of four kinds, of which several may run at once.
    struct PhaseListener {
        /// Forces have been applied.
        virtual void before_collisions() = 0;
        /// Contacts have been found, and joints may still be being set up. There is one such job.
        virtual void before_islands() = 0;
        /// Contacts have been found, and joints set up.
        virtual void before_solving() = 0;
        /// Bodies have moved, and none has been put to sleep.
        virtual void before_sleeping() = 0;

    protected:
        ~PhaseListener() = default;
    };
    void set_listener(PhaseListener* listener) { listener_ = listener; }

    /// For a step too small to repay waking a thread.
    void work_alone(bool alone);

    [[nodiscard]] int GetMaxConcurrency() const override { return concurrency_; }
    JobHandle CreateJob(const char* name, JPH::ColorArg color, const JobFunction& function,
                        JPH::uint32 dependencies) override;
    Barrier* CreateBarrier() override;
    void DestroyBarrier(Barrier* barrier) override;
    void WaitForJobs(Barrier* barrier) override;

private:
    /// Either queued or free, so one link serves both lists.
    struct Slot {
        alignas(Job) std::byte job[sizeof(Job)];
        Slot* next = nullptr;
        void (PhaseListener::*announce)() = nullptr;
    };

    class SpinLock {
    public:
        void lock();
        void unlock() { held_.store(false, std::memory_order_release); }

    private:
        std::atomic<bool> held_ = false;
    };

    /// An update uses one barrier, and only waits for all of its jobs, so a counter is enough.
    class Countdown final : public Barrier {
    public:
        void AddJob(const JobHandle& job) override;
        void AddJobs(const JobHandle* jobs, JPH::uint count) override;
        void OnJobFinished(Job* /*job*/) override { --unfinished; }

        std::atomic<int> unfinished = 0;
    };

    explicit JobRunner(WorkerPool& pool) : pool_(pool) {}

    void QueueJob(Job* job) override { QueueJobs(&job, 1); }
    void QueueJobs(Job** jobs, JPH::uint count) override;
    void FreeJob(Job* job) override;

    /// Returns false if the queue was empty.
    bool run_one();
    static void help(void* context);
    void release();

    WorkerPool& pool_;
    PhaseListener* listener_ = nullptr;
    int concurrency_ = 1;
    Countdown barrier_;
    std::atomic<int> users_ = 1;
    std::atomic<int> helpers_ = 0;
    std::atomic<bool> stepping_ = false;

    SpinLock lock_;
    std::deque<Slot> slots_;
    Slot* free_ = nullptr;
    std::atomic<Slot*> first_ = nullptr;
    Slot* last_ = nullptr;
};

} // namespace sinew::jolt
