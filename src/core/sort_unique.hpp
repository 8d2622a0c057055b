#pragma once

#include <algorithm>

// Turns a vector into a sorted set, whose order does not depend on how it was filled.

namespace sinew {

void sort_unique(auto& values) {
    std::ranges::sort(values);
    values.erase(std::ranges::unique(values).begin(), values.end());
}

} // namespace sinew
