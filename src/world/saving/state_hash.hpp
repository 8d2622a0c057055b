#pragma once

#include <cstdint>

// The hash of a world, which peers and replays compare. A change to what enters it breaks stored recordings.

namespace sinew {

class ContentHasher;
struct WorldCore;

/// Leaves out what depends on frame times, and the backend's caches, which show in the bodies a tick later.
std::uint64_t state_hash(const WorldCore& core);

// The kinds of object of the first release, each as that hashed it.
void hash_bodies(ContentHasher& hasher, const WorldCore& core);
void hash_touches(ContentHasher& hasher, const WorldCore& core);
void hash_ignored_pairs(ContentHasher& hasher, const WorldCore& core);
void hash_joints(ContentHasher& hasher, const WorldCore& core);
void hash_forces(ContentHasher& hasher, const WorldCore& core);
inline void hash_nothing(ContentHasher& /*hasher*/, const WorldCore& /*core*/) {}
void hash_histories(ContentHasher& hasher, const WorldCore& core);
void hash_characters(ContentHasher& hasher, const WorldCore& core);

} // namespace sinew
