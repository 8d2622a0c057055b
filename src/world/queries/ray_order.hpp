#pragma once

#include <sinew/query.hpp>

#include <vector>

// Ray sorting, which makes a large batch of rays coherent so that it runs from the cache.

namespace sinew {

/// The places of checked rays, ordered so that neighbours start close together and point the same way. They then walk
/// much the same branches of the broad phase. `order` stays empty for a batch that is too small to gain from that.
void coherent_order(std::span<const Ray> rays, std::vector<std::size_t>& order);

} // namespace sinew
