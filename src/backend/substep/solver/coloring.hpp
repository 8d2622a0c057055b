#pragma once

#include "lanes/wide.hpp"

#include <algorithm>
#include <bit>
#include <vector>

// Greedy edge colouring. Constraints of one colour share no body that can move, so they can be solved in any order, in
// lanes and on many threads, with the same result.

namespace sinew::substep {

class Coloring {
public:
    void start(std::size_t body_count) { bodies_.assign(body_count, {}); }

    /// The lowest colour that neither body has. Either may be `none`.
    std::uint32_t choose(std::uint32_t a, std::uint32_t b) {
        Used nothing;
        Used& first = a == none ? nothing : bodies_[a];
        Used& second = b == none ? nothing : bodies_[b];
        const auto color = static_cast<std::uint32_t>(std::countr_one(first.low | second.low));
        if (color < low_colors) {
            first.low |= 1U << color;
            second.low |= 1U << color;
            return color;
        }
        // A body with this many constraints takes its further colours in turn.
        first.high = second.high = std::max(first.high, second.high) + 1;
        return low_colors + first.high - 1;
    }

private:
    static constexpr std::uint32_t low_colors = 32;

    struct Used {
        std::uint32_t low = 0; ///< A bit for each.
        std::uint32_t high = 0;
    };

    std::vector<Used> bodies_;
};

} // namespace sinew::substep
