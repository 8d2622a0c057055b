#include "parallel_for.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <memory>
#include <thread>
#include <utility>
#include <vector>

namespace sinew {
namespace {

/// Shared, because a pool may start its task long after the loop has ended. Such a task finds no range left.
struct Loop {
    /// Counted by hand, as a task gets only a plain pointer.
    std::atomic<int> owners = 1;
    const std::function<void(std::size_t, std::size_t)>* work = nullptr;
    std::size_t count = 0;
    std::size_t chunk = 1;
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> done = 0;
    std::atomic<bool> failed = false;
    std::exception_ptr failure;

    void help() {
        for (std::size_t begin = next.fetch_add(chunk); begin < count; begin = next.fetch_add(chunk)) {
            const std::size_t end = std::min(count, begin + chunk);
            try {
                (*work)(begin, end);
            } catch (...) {
                if (!failed.exchange(true)) failure = std::current_exception();
            }
            done += end - begin;
        }
    }
};

struct LetGo {
    void operator()(Loop* loop) const {
        if (--loop->owners == 0) delete loop;
    }
};
using LoopShare = std::unique_ptr<Loop, LetGo>;

LoopShare share_of(Loop& loop) {
    ++loop.owners;
    return LoopShare(&loop);
}

/// One of this thread's earlier loops that nobody else has any more, or else a new one.
LoopShare idle_loop() {
    thread_local std::vector<LoopShare> made;
    const auto idle = std::ranges::find_if(made, [](const LoopShare& loop) { return loop->owners == 1; });
    if (idle != made.end()) return share_of(**idle);
    LoopShare fresh(new Loop);
    // A pool that is far behind must not make the search long.
    constexpr std::size_t most_kept = 16;
    if (made.size() < most_kept) made.push_back(share_of(*fresh));
    return fresh;
}

void help_once(void* context) {
    LoopShare(static_cast<Loop*>(context))->help();
}

} // namespace

void parallel_for(WorkerPool& pool, std::size_t count, std::size_t chunk,
                  const std::function<void(std::size_t, std::size_t)>& work) {
    const LoopShare loop = idle_loop();
    loop->work = &work;
    loop->count = count;
    loop->chunk = chunk;
    loop->next = loop->done = 0;
    loop->failed = false;
    const std::size_t threads = std::min(static_cast<std::size_t>(pool.thread_count()), (count + chunk - 1) / chunk);
    for (std::size_t helper = 1; helper < threads; ++helper) pool.submit(help_once, share_of(*loop).release());
    loop->help();
    while (loop->done < count) std::this_thread::yield();
    if (loop->failure) std::rethrow_exception(std::exchange(loop->failure, nullptr));
}

} // namespace sinew
