#pragma once

#include "json_view.hpp"

#include <cstdint>
#include <limits>

// The guard against decompression bombs. Its unit is one number that is read or produced.

namespace sinew::gltf {

/// Bounds the numbers that are read out of a file by its size. Without it, a few bytes that repeat an accessor, or
/// claim to be compressed, could take any time and memory.
class ReadBudget {
public:
    /// For a node or a primitive, whose JSON takes about as long to look through.
    static constexpr std::uint64_t cost_of_a_visit = 256;
    /// For each number that is not stored in the file.
    static constexpr std::uint64_t cost_of_a_zero = 16;

    void raise_for_bytes(std::uint64_t bytes) { limit_ += per_byte * bytes; }

    /// Call it before allocating.
    void spend(const JsonView& place, std::uint64_t numbers) {
        if (numbers > limit_ - spent_) {
            place.refuse("takes the data that is read over the limit of {} numbers for a file of this size; every use "
                         "of a mesh or accessor counts, so merge or simplify them",
                         limit_);
        }
        if (numbers > std::numeric_limits<std::size_t>::max() / sizeof(double))
            place.refuse("has {} numbers, more than a 32-bit program can hold", numbers);
        spent_ += numbers;
    }

private:
    static constexpr std::uint64_t per_byte = 32;

    /// What any file may use, however small: 128 MiB of floats.
    std::uint64_t limit_ = 1 << 25;
    std::uint64_t spent_ = 0;
};

} // namespace sinew::gltf
