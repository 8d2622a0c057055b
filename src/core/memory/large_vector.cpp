#include "large_vector.hpp"

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace sinew {

void prefer_huge_pages([[maybe_unused]] void* block, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    constexpr std::size_t page = std::size_t{2} << 20;
    if (std::align(page, page, block, bytes) != nullptr) madvise(block, bytes - bytes % page, MADV_HUGEPAGE);
#endif
}

} // namespace sinew
