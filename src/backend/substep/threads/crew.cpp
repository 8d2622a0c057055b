#include "crew.hpp"

#include "platform/compiler.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <thread>
#include <utility>
#include <vector>

namespace sinew::substep {
namespace {

/// Enough to even out the load, and few enough that taking them costs little.
constexpr std::size_t ranges_per_worker = 8;

/// Spins for some microseconds, which is the usual wait, and then lets other threads run.
class Backoff {
public:
    void wait() {
        if (++spins_ > 200) return std::this_thread::yield();
        spin_pause();
    }

private:
    unsigned spins_ = 0;
};

} // namespace

struct Crew::Board {
    struct Seat {
        Board* board = nullptr;
        std::size_t worker = 0;
        std::atomic<bool> taken = false;
    };

    explicit Board(std::size_t workers) : seats(workers) {
        for (std::size_t worker = 0; worker < workers; ++worker) {
            seats[worker].board = this;
            seats[worker].worker = worker;
        }
    }

    /// Returns whether there was a range left. Even workers take from the front and odd ones from the back, so that
    /// from stage to stage each meets the bodies that it has in its cache.
    bool work_once(std::size_t worker) {
        std::uint64_t seen = open.load(std::memory_order_relaxed);
        std::size_t range = 0;
        for (;;) {
            const std::uint64_t front = seen & 0xffffffff;
            const std::uint64_t back = seen >> 32;
            if (front >= back) return false;
            range = worker % 2 == 0 ? front : back - 1;
            const std::uint64_t rest = worker % 2 == 0 ? seen + 1 : seen - (std::uint64_t{1} << 32);
            if (open.compare_exchange_weak(seen, rest, std::memory_order_acquire)) break;
        }
        // The stage cannot end before this range has, so the job is that of the range.
        try {
            job(context, count * range / ranges, count * (range + 1) / ranges, worker);
        } catch (...) {
            if (!failed.exchange(true)) failure = std::current_exception();
        }
        done.fetch_add(1, std::memory_order_release);
        return true;
    }

    static void help(void* context) {
        Seat& seat = *static_cast<Seat*>(context);
        Board& board = *seat.board;
        // A pool with no thread to spare runs the task on the caller, who must not wait for itself.
        if (board.caller.load() != std::this_thread::get_id()) {
            for (Backoff backoff; board.at_work.load(std::memory_order_relaxed);) {
                if (board.work_once(seat.worker)) {
                    backoff = {};
                } else {
                    backoff.wait();
                }
            }
        }
        seat.taken = false;
        board.release();
    }

    void release() {
        if (users.fetch_sub(1) == 1) delete this;
    }

    alignas(64) std::atomic<std::uint64_t> open = 0; ///< The end of the ranges not yet taken, above their beginning.
    Job job = nullptr;
    const void* context = nullptr;
    std::size_t count = 0;
    std::size_t ranges = 1;
    std::atomic<bool> at_work = false;
    alignas(64) std::atomic<std::size_t> done = 0;
    std::atomic<bool> failed = false;
    std::exception_ptr failure;
    std::atomic<std::thread::id> caller;
    std::atomic<std::size_t> users = 1;
    std::vector<Seat> seats;
};

Crew::Crew(std::shared_ptr<WorkerPool> pool)
    : pool_(std::move(pool)), worker_count_(static_cast<std::size_t>(std::max(pool_->thread_count(), 1))),
      board_(new Board(worker_count_)) {}

Crew::~Crew() {
    dismiss();
    board_->release();
}

void Crew::dismiss() {
    board_->at_work = false;
}

void Crew::call_helpers() {
    board_->caller = std::this_thread::get_id();
    board_->at_work = true;
    for (std::size_t worker = 1; worker < worker_count_; ++worker) {
        Board::Seat& seat = board_->seats[worker];
        if (seat.taken.exchange(true)) continue;
        ++board_->users;
        pool_->submit(Board::help, &seat);
    }
}

void Crew::run(std::size_t count, std::size_t least, const void* context, Job job) {
    Board& board = *board_;
    if (!board.at_work.load(std::memory_order_relaxed)) call_helpers();
    board.job = job;
    board.context = context;
    board.count = count;
    board.ranges = std::min(count / least, worker_count_ * ranges_per_worker);
    board.done.store(0, std::memory_order_relaxed);
    board.open.store(std::uint64_t{board.ranges} << 32, std::memory_order_release);
    while (board.work_once(0)) {
    }
    for (Backoff backoff; board.done.load(std::memory_order_acquire) < board.ranges;) backoff.wait();
    if (!board.failed.load(std::memory_order_relaxed)) return;
    board.failed = false;
    std::rethrow_exception(std::exchange(board.failure, nullptr));
}

} // namespace sinew::substep
