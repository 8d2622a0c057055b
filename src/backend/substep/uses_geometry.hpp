#pragma once

#include "convert.hpp"

#include <vector>

// The solver speaks of the geometry's types and of Jolt's vectors on most lines, so it takes their names as its own.

namespace sinew::substep {

using namespace geometry;
using JPH::Mat44;
using JPH::Quat;
using JPH::Vec3;
using JPH::Vec3Arg;
using JPH::Vec4;

/// In place of the index of a body, a joint or a slot.
inline constexpr std::uint32_t none = ~0U;

/// Gives back the memory of a list that is far emptier than it has been, such as after a level has been loaded.
template <class Item>
void clear_and_trim(std::vector<Item>& list) {
    if (list.capacity() > 4096 + 16 * list.size()) list = std::vector<Item>();
    list.clear();
}

} // namespace sinew::substep
