#include "collision_filter.hpp"

#include "encoding/hasher.hpp"

#include <algorithm>

namespace sinew {
namespace {

std::vector<std::uint64_t> sorted_hashes(const std::vector<std::string>& names) {
    std::vector<std::uint64_t> hashes(names.size());
    std::ranges::transform(names, hashes.begin(), hash_text);
    std::ranges::sort(hashes);
    return hashes;
}

bool share_one(const std::vector<std::uint64_t>& a, const std::vector<std::uint64_t>& sorted) {
    return std::ranges::any_of(a, [&](std::uint64_t name) { return std::ranges::binary_search(sorted, name); });
}

} // namespace

CompiledFilter::CompiledFilter(const CollisionFilter& filter)
    : systems_(sorted_hashes(filter.systems)), refused_(sorted_hashes(filter.not_collide_with)) {
    if (filter.collide_with) wanted_ = sorted_hashes(*filter.collide_with);
}

bool CompiledFilter::collide(const CompiledFilter* a, const CompiledFilter* b) {
    return (a == nullptr || a->accepts(b)) && (b == nullptr || b->accepts(a));
}

bool CompiledFilter::accepts(const CompiledFilter* other) const {
    if (other == nullptr) return !wanted_;
    return (!wanted_ || share_one(other->systems_, *wanted_)) && !share_one(other->systems_, refused_);
}

} // namespace sinew
