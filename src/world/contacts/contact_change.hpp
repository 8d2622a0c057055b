#pragma once

#include "records.hpp"

#include <sinew/event.hpp>

namespace sinew {

/// An answer of the user's contact callback, so that a replay needs none of the user's code.
struct ContactChange {
    std::uint64_t contact = 0; ///< A hash of what it was asked.
    ContactResponse response{};
};

template <>
struct Record<ContactChange> {
    static constexpr std::string_view name = "ContactChange";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "contact", &ContactChange::contact);
        visit(2, "response", &ContactChange::response);
    }
};

} // namespace sinew
