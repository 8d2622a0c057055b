#pragma once

#include "memory/compact.hpp"
#include "record.hpp"

#include <sinew/pose.hpp>

#include <glm/ext/vector_float2.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstring>
#include <optional>
#include <variant>
#include <vector>

// Whether a field is at its default, which keeps it out of files and hashes.

namespace sinew {

static_assert(std::endian::native == std::endian::little, "Hashes and files hold values as little-endian bytes");

/// Values that are wholly given by their bytes: they have no padding and no addresses.
template <class T>
concept PlainBytes = std::is_arithmetic_v<T> || std::is_enum_v<T> || std::is_same_v<T, glm::vec2> ||
                     std::is_same_v<T, glm::vec3> || std::is_same_v<T, glm::quat> || std::is_same_v<T, Pose>;

template <class T>
const T& defaults_of() {
    static const T defaults{};
    return defaults;
}

/// Compares numbers by their bits, since -0 in place of 0 can change a simulation, and records by their fields.
struct Identical {
    template <class T>
    bool operator()(const T& a, const T& b) const {
        if constexpr (PlainBytes<T>) {
            return std::bit_cast<std::array<std::byte, sizeof(T)>>(a) ==
                   std::bit_cast<std::array<std::byte, sizeof(T)>>(b);
        } else if constexpr (IsRecord<T>) {
            bool same = true;
            Record<T>::fields([&](std::uint32_t /*number*/, std::string_view /*name*/, auto member) {
                same = same && (*this)(a.*member, b.*member);
            });
            return same;
        } else {
            return a == b;
        }
    }
    template <class T>
    bool operator()(const std::vector<T>& a, const std::vector<T>& b) const {
        return a.size() == b.size() && std::equal(a.begin(), a.end(), b.begin(), *this);
    }
    template <class T, std::size_t N>
    bool operator()(const std::array<T, N>& a, const std::array<T, N>& b) const {
        return std::equal(a.begin(), a.end(), b.begin(), *this);
    }
    template <class T>
    bool operator()(const std::optional<T>& a, const std::optional<T>& b) const {
        return a && b ? (*this)(*a, *b) : a.has_value() == b.has_value();
    }
    template <class T>
    bool operator()(const Compact<T>& a, const Compact<T>& b) const {
        return (*this)(a.get(), b.get());
    }
    template <class... Kinds>
    bool operator()(const std::variant<Kinds...>& a, const std::variant<Kinds...>& b) const {
        return a.index() == b.index() &&
               ((std::holds_alternative<Kinds>(a) && (*this)(*std::get_if<Kinds>(&a), *std::get_if<Kinds>(&b))) || ...);
    }
};

inline constexpr Identical identical;

/// Whether Record<T> lists the field as `ignorable`.
template <class T>
constexpr bool is_ignorable([[maybe_unused]] std::uint32_t number) {
    if constexpr (requires { Record<T>::ignorable; }) {
        return std::ranges::find(Record<T>::ignorable, number) != Record<T>::ignorable.end();
    } else {
        return false;
    }
}

} // namespace sinew
