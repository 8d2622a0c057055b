#include "job_runner.hpp"

#include "internals/relied_on.hpp"
#include "platform/compiler.hpp"

#include <mutex>
#include <string_view>
#include <thread>

namespace sinew::jolt {
namespace {

/// A few microseconds of pauses, after which the thread lets others have its core.
constexpr int spins_before_yield = 64;
/// A few hundred microseconds, after which an idle helper gives its thread back to the pool.
constexpr int spins_before_leaving = 1024;

void back_off(int spins) {
    if (spins >= spins_before_yield) return std::this_thread::yield();
    spin_pause();
}

} // namespace

void JobRunner::SpinLock::lock() {
    for (int spins = 0; held_.exchange(true, std::memory_order_acquire); spins += spins < spins_before_yield) {
        back_off(spins);
    }
}

void JobRunner::Countdown::AddJob(const JobHandle& job) {
    // Counted first, as the job may finish the moment it knows its barrier.
    ++unfinished;
    if (!job.GetPtr()->SetBarrier(this)) --unfinished;
}

void JobRunner::Countdown::AddJobs(const JobHandle* jobs, JPH::uint count) {
    for (JPH::uint i = 0; i < count; ++i) AddJob(jobs[i]);
}

void JobRunner::work_alone(bool alone) {
    concurrency_ = alone ? 1 : pool_.thread_count();
    // How many jobs are alive at once depends on timing, so slots for the most are made now and not in some later step.
    const std::size_t most_jobs = 16 + 10 * static_cast<std::size_t>(concurrency_);
    const std::scoped_lock lock(lock_);
    while (slots_.size() < most_jobs) {
        Slot& slot = slots_.emplace_back();
        slot.next = std::exchange(free_, &slot);
    }
}

JPH::JobHandle JobRunner::CreateJob(const char* name, JPH::ColorArg color, const JobFunction& function,
                                    JPH::uint32 dependencies) {
    Slot* slot = nullptr;
    {
        const std::scoped_lock lock(lock_);
        slot = free_ == nullptr ? &slots_.emplace_back() : std::exchange(free_, free_->next);
    }
    const std::string_view kind = name;
    slot->announce = kind == collision_job_name ? &PhaseListener::before_collisions
                     : kind == island_job_name  ? &PhaseListener::before_islands
                     : kind == solver_job_name  ? &PhaseListener::before_solving
                     : kind == sleep_job_name   ? &PhaseListener::before_sleeping
                                                : nullptr;
    Job* job = ::new (slot->job) Job(name, color, this, function, dependencies);
    JobHandle handle(job);
    if (dependencies == 0) QueueJob(job);
    return handle;
}

void JobRunner::FreeJob(Job* job) {
    job->~Job();
    auto* slot = reinterpret_cast<Slot*>(job);
    const std::scoped_lock lock(lock_);
    slot->next = std::exchange(free_, slot);
}

void JobRunner::QueueJobs(Job** jobs, JPH::uint count) {
    {
        const std::scoped_lock lock(lock_);
        for (JPH::uint i = 0; i < count; ++i) {
            jobs[i]->AddRef();
            auto* slot = reinterpret_cast<Slot*>(jobs[i]);
            slot->next = nullptr;
            if (first_ == nullptr) {
                first_ = slot;
            } else {
                last_->next = slot;
            }
            last_ = slot;
        }
    }
    // Asks the pool for one more thread for each job, up to the concurrency.
    for (JPH::uint i = 0; i < count; ++i) {
        int helpers = helpers_;
        if (helpers + 1 >= concurrency_ || !helpers_.compare_exchange_strong(helpers, helpers + 1)) break;
        ++users_;
        pool_.submit(help, this);
    }
}

bool JobRunner::run_one() {
    if (first_.load(std::memory_order_relaxed) == nullptr) return false;
    Slot* slot = nullptr;
    {
        const std::scoped_lock lock(lock_);
        slot = first_;
        if (slot == nullptr) return false;
        first_ = slot->next;
    }
    Job* job = std::launder(reinterpret_cast<Job*>(slot->job));
    if (slot->announce != nullptr) (listener_->*slot->announce)();
    job->Execute();
    job->Release();
    return true;
}

JPH::JobSystem::Barrier* JobRunner::CreateBarrier() {
    stepping_ = true;
    return &barrier_;
}

void JobRunner::DestroyBarrier(Barrier* /*barrier*/) {
    stepping_ = false;
}

void JobRunner::WaitForJobs(Barrier* /*barrier*/) {
    for (int spins = 0; barrier_.unfinished > 0; spins += spins < spins_before_yield) {
        if (run_one()) {
            spins = 0;
        } else {
            back_off(spins);
        }
    }
}

/// The task that a pool thread runs.
void JobRunner::help(void* context) {
    auto& runner = *static_cast<JobRunner*>(context);
    for (int spins = 0; runner.stepping_ && spins < spins_before_leaving; ++spins) {
        if (runner.run_one()) {
            spins = 0;
        } else {
            back_off(spins);
        }
    }
    --runner.helpers_;
    runner.release();
}

void JobRunner::release() {
    if (--users_ == 0) delete this;
}

} // namespace sinew::jolt
