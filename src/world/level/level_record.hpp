#pragma once

#include "encoding/record.hpp"

#include <string>

namespace sinew {

/// What makes a body a level body. It is in the slot of that body, which its game id reserves.
struct LevelRecord {
    std::string key{};
    /// Tells whether the key stands for the same body as it did. It leaves out the position, which a shift of the
    /// origin changes, and the user data, which may be an address.
    std::uint64_t content = 0;
};

template <>
struct Record<LevelRecord> {
    static constexpr std::string_view name = "LevelBody";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "key", &LevelRecord::key);
        visit(2, "content", &LevelRecord::content);
    }
};

} // namespace sinew
