#pragma once

#include <algorithm>

namespace sinew {

void sort_unique(auto& values) {
    std::ranges::sort(values);
    values.erase(std::ranges::unique(values).begin(), values.end());
}

} // namespace sinew
