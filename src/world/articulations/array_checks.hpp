#pragma once

#include <sinew/articulation.hpp>

// The arrays of an articulation, checked for any number of worlds at once.

namespace sinew {

/// An array of size 0 passes.
Result<> check_array_size(std::string_view name, std::size_t size, std::size_t wanted);
/// Its size, and that each value is finite.
Result<> check_array(std::string_view name, std::span<const float> values, std::size_t wanted);
Result<> check_arrays(const ArticulationDesc& articulation, const ArticulationArrays& arrays, std::size_t worlds);

} // namespace sinew
