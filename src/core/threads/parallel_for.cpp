#include "parallel_for.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <memory>
#include <thread>

namespace sinew {
namespace {

/// Shared, because a pool may start its task long after the loop has ended. Such a task finds no range left.
struct Loop {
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

void help_once(void* context) {
    const std::unique_ptr<std::shared_ptr<Loop>> loop(static_cast<std::shared_ptr<Loop>*>(context));
    (*loop)->help();
}

} // namespace

void parallel_for(WorkerPool& pool, std::size_t count, std::size_t chunk,
                  const std::function<void(std::size_t, std::size_t)>& work) {
    const auto loop = std::make_shared<Loop>();
    loop->work = &work;
    loop->count = count;
    loop->chunk = chunk;
    const std::size_t threads = std::min(static_cast<std::size_t>(pool.thread_count()), (count + chunk - 1) / chunk);
    for (std::size_t helper = 1; helper < threads; ++helper) {
        auto* share = new (std::nothrow) std::shared_ptr<Loop>(loop);
        if (share != nullptr) pool.submit(help_once, share);
    }
    loop->help();
    while (loop->done < count) std::this_thread::yield();
    if (loop->failure) std::rethrow_exception(loop->failure);
}

} // namespace sinew
