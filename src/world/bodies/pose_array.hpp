#pragma once

#include "memory/allocator.hpp"

#include <sinew/pose.hpp>

#include <algorithm>
#include <memory>
#include <span>
#include <vector>

// The storage of the world's current and previous poses, which users read in bulk.

namespace sinew {

/// Poses by body index, in memory that a reader can keep alive.
class PoseArray {
public:
    PoseArray() = default;
    PoseArray(PoseArray&&) = default;
    PoseArray& operator=(PoseArray&&) = default;

    Pose& operator[](std::size_t index) { return data_.get()[index]; }
    const Pose& operator[](std::size_t index) const { return data_.get()[index]; }
    operator std::span<const Pose>() const { return {data_.get(), size_}; }
    /// Keeps the present block valid, for a view such as a NumPy array. Once the array has grown, that block is stale.
    [[nodiscard]] std::shared_ptr<const void> pin() const { return data_; }

    /// New poses are the identity. The capacity doubles, and never shrinks.
    void resize(std::size_t size) {
        if (size > capacity_) {
            capacity_ = std::max(size, 2 * capacity_);
            auto larger = std::allocate_shared<Pose[]>(HookedAllocator<Pose>(), capacity_);
            std::copy_n(data_.get(), size_, larger.get());
            data_ = std::move(larger);
        }
        if (size > size_) std::fill(data_.get() + size_, data_.get() + size, Pose());
        size_ = size;
    }

    void push_back(const Pose& pose) {
        resize(size_ + 1);
        (*this)[size_ - 1] = pose;
    }

private:
    std::shared_ptr<Pose[]> data_;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
};

} // namespace sinew
