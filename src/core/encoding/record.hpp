#pragma once

#include <cstdint>
#include <string_view>
#include <type_traits>

// What hashing, files and comparisons know about a struct or an enumeration. For descriptions and calls this is
// generated from schema/. A module's private state has it written by hand, beside the struct.

namespace sinew {

/// A specialisation has:
///
///     static constexpr std::string_view name = "Ramp";
///     static constexpr std::uint32_t always_hashed = 2;
///     static void fields(auto&& visit) {
///         visit(1, "from", &Ramp::from);
///         visit(2, "to", &Ramp::to);
///     }
///
/// Fields are visited in order of number. Files hold those numbers, so one is never changed or used again. A field's
/// default is its value in T{}.
///
/// The fields up to `always_hashed` were in the first release's hash, and enter it whatever they hold. A later one
/// enters only when it is not at its default, so adding it changes no hash. A new record has 0.
///
/// A release refuses a file with a field that it does not know. For later fields that cannot change a simulation,
/// such as a label, add `static constexpr std::array ignorable{3U};`: those are skipped, and never hashed.
template <class T>
struct Record;

template <class T>
concept IsRecord = requires { Record<T>::name; };

/// A specialisation has a `name`, its highest enumerator as `last`, and their `names` by value. Files hold the values,
/// so new ones go at the end.
template <class T>
struct Enumeration;

template <class T>
concept IsEnumeration = std::is_enum_v<T> && requires { Enumeration<T>::last; };

} // namespace sinew
