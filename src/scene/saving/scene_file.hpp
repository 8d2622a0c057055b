#pragma once

#include "stored_scene.hpp"

// The bytes of a scene in a snapshot file: a version, and then a StoredScene as tagged records. v1/ reads version 1.

namespace sinew {

/// New fields do not raise it.
inline constexpr std::uint32_t scene_format = 2;

std::vector<std::byte> encode_scene(const StoredScene& scene);
/// 0 if there are too few bytes to say.
std::uint32_t format_of_scene(std::span<const std::byte> bytes);
Result<StoredScene> decode_scene(std::span<const std::byte> bytes);

// These name the fields as files do.
class FieldComparer;
void compare_stored(FieldComparer& compare, const StoredInstance& a, const StoredInstance& b);
void compare_stored(FieldComparer& compare, const std::vector<StoredEdit>& a, const std::vector<StoredEdit>& b);
void compare_stored(FieldComparer& compare, const std::vector<StoredMove>& a, const std::vector<StoredMove>& b);

} // namespace sinew
