#pragma once

#include "objects.hpp"

#include <sinew/articulation.hpp>
#include <sinew/cooking.hpp>
#include <sinew/debug_draw.hpp>

// What the generated twins.hpp says of each type.

namespace sinew::c {

/// Tells one kind of handle from the others.
template <class Id>
inline constexpr std::uint64_t kind_number = 0;

/// Of a struct that has grown since its release. Its alignment may have grown too.
template <class C>
inline constexpr std::size_t released_size = sizeof(C);

/// How many of a struct's reserved words have been given a meaning.
template <class C>
inline constexpr std::size_t words_in_use = 0;

[[noreturn]] void fail_enum(const char* name, std::int32_t value, std::int32_t last);

/// The C constants have the values of the C++ enumerators.
template <class Enum>
Enum enumerator(const char* name, std::int32_t value, std::int32_t last) {
    if (value < 0 || value > last) fail_enum(name, value, last);
    return static_cast<Enum>(value);
}

} // namespace sinew::c
