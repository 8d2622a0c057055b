#pragma once

#include "manifold.hpp"
#include "patch_finder.hpp"

#include <memory>
#include <mutex>
#include <vector>

// Memory for one step's manifolds, which threads take a page at a time.

namespace sinew::substep {

class ManifoldArena {
public:
    /// What is left of a thread's page.
    using Room = std::span<Manifold>;

    /// At most most_patches, side by side. They stay where they are until `clear`. Safe on many threads at once.
    Manifold* take(std::size_t count, Room& room) {
        if (room.size() < count) room = next_page();
        Manifold* first = room.data();
        room = room.subspan(count);
        return first;
    }

    /// Keeps the memory.
    void clear() { used_ = 0; }

private:
    using Page = std::array<Manifold, 2 * most_patches>;

    Room next_page() {
        const std::scoped_lock lock(mutex_);
        if (used_ == pages_.size()) {
            // Some to spare, as the count of pages depends on how the threads share the pairs.
            for (std::size_t more = used_ / 8 + (used_ > 1 ? 4 : 1); more > 0; --more) {
                pages_.push_back(std::make_unique<Page>());
            }
        }
        return *pages_[used_++];
    }

    std::mutex mutex_;
    std::vector<std::unique_ptr<Page>> pages_;
    std::size_t used_ = 0;
};

} // namespace sinew::substep
