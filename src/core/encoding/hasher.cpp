#include "hasher.hpp"

#ifdef __EMSCRIPTEN__
// xxHash would include it with C linkage, which its templates cannot have.
#include <emscripten.h>
#endif

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace sinew {

std::uint64_t hash_bytes(std::span<const std::byte> bytes, std::uint64_t seed) {
    return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

} // namespace sinew
