#pragma once

#include <sinew/error.hpp>

#include <cstdint>

// What saving/object_kinds.hpp needs for vehicles.

namespace sinew {

class ContentHasher;
struct LoadedWorld;
struct WorldCore;

Result<> check_saved_vehicle(LoadedWorld& world, std::uint32_t index);
Result<> check_saved_vehicle_support(LoadedWorld& world, std::uint32_t index);
/// By body, so that the order in which they were created does not count.
void hash_vehicles(ContentHasher& hasher, const WorldCore& core);

} // namespace sinew
