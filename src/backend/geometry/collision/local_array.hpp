#pragma once

#include <Jolt/Jolt.h>

#include <Jolt/Core/STLLocalAllocator.h>

#include <cstddef>

namespace sinew::geometry {

/// A list whose first `count` items need no heap. It cannot be copied or moved.
template <class Item, std::size_t count>
struct LocalArray : JPH::Array<Item, JPH::STLLocalAllocator<Item, count>> {
    // Where Jolt's Array is std::vector, growing step by step would use up the room early.
    LocalArray() { this->reserve(count); }
};

} // namespace sinew::geometry
