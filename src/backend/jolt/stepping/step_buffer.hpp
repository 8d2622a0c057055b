#pragma once

#include <algorithm>
#include <atomic>
#include <mutex>
#include <span>
#include <vector>

// How callbacks on Jolt's threads hand their results to the stepping thread.

namespace sinew::jolt {

/// A list that many threads add to during a step. It allocates only in a step that outgrows all before it.
template <class T>
class StepBuffer {
public:
    void add(const T& value) {
        const std::size_t place = count_.fetch_add(1, std::memory_order_relaxed);
        if (place < items_.size()) {
            items_[place] = value;
            return;
        }
        const std::scoped_lock lock(mutex_);
        overflow_.push_back(value);
    }

    [[nodiscard]] std::size_t size() const { return count_; }
    /// Drops what has been added since size() was `count`.
    void truncate(std::size_t count) {
        count_ = count;
        overflow_.resize(count - std::min(count, items_.size()));
    }

    /// Everything added since the last call, valid until the next add.
    std::span<T> take() {
        const std::size_t count = count_.exchange(0);
        if (!overflow_.empty()) {
            items_.insert(items_.end(), overflow_.begin(), overflow_.end());
            items_.resize(count * 2);
            overflow_ = {};
        }
        return {items_.data(), count};
    }

private:
    std::vector<T> items_;
    std::atomic<std::size_t> count_ = 0;
    std::mutex mutex_;
    std::vector<T> overflow_;
};

} // namespace sinew::jolt
