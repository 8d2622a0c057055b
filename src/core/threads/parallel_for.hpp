#pragma once

#include <sinew/worker_pool.hpp>

#include <cstddef>
#include <functional>

// A parallel loop on a WorkerPool. Threads take ranges from one atomic counter, and the caller takes them too, so the
// loop ends even if the pool is busy with other work.

namespace sinew {

/// Calls work(begin, end) for ranges of at most `chunk` that together cover [0, count), and waits for them all.
/// If one throws, on any thread, this throws that once all have ended.
void parallel_for(WorkerPool& pool, std::size_t count, std::size_t chunk,
                  const std::function<void(std::size_t, std::size_t)>& work);

} // namespace sinew
