#pragma once

#include <cstddef>
#include <utility>
#include <vector>

// Scratch lists for const functions, which many threads may run at once.

namespace sinew {

/// An empty vector with the memory that this thread's last one of that `Use` had. One that is made meanwhile, as by a
/// pool that runs other work while it waits, gets memory of its own.
template <class T, class Use>
class Borrowed : public std::vector<T> {
public:
    Borrowed() {
        this->swap(spare());
        this->reserve(usual);
    }
    Borrowed(const Borrowed&) = delete;
    Borrowed& operator=(const Borrowed&) = delete;
    ~Borrowed() {
        this->clear();
        if (this->capacity() <= most_kept) this->swap(spare());
    }

private:
    static constexpr std::size_t usual = 256;
    static constexpr std::size_t most_kept = 1 << 16;

    static std::vector<T>& spare() {
        thread_local std::vector<T> items;
        return items;
    }
};

} // namespace sinew
