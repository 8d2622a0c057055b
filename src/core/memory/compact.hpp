#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <memory>
#include <optional>
#include <type_traits>
#include <utility>

// Optionals that take little room, for records that are stored densely.

namespace sinew {

/// For a large value that few objects have. It is the size of a pointer while it is empty.
template <class T>
class Compact {
public:
    Compact() = default;
    Compact(const std::optional<T>& value) : value_(value ? std::make_unique<T>(*value) : nullptr) {}
    Compact(const Compact& other) : Compact(other.get()) {}
    Compact(Compact&&) = default;
    Compact& operator=(Compact other) noexcept {
        value_ = std::move(other.value_);
        return *this;
    }

    [[nodiscard]] std::optional<T> get() const { return value_ ? std::optional(*value_) : std::nullopt; }
    operator std::optional<T>() const { return get(); }

    friend bool operator==(const Compact& a, const Compact& b) { return a.get() == b.get(); }

private:
    std::unique_ptr<T> value_;
};

/// For a float or an enumeration, in 4 or 2 bytes. The last pattern of bits stands for none, so a value that has it
/// takes the one before: that is still a NaN, or still out of range, for a check to refuse.
template <class T>
    requires(std::is_same_v<T, float> || std::is_enum_v<T>)
class Compact<T> {
public:
    Compact() = default;
    Compact(const std::optional<T>& value) : bits_(value ? bits_of(*value) : none) {}

    [[nodiscard]] bool has_value() const { return bits_ != none; }
    [[nodiscard]] T operator*() const {
        if constexpr (std::is_enum_v<T>) {
            return static_cast<T>(bits_);
        } else {
            return std::bit_cast<T>(bits_);
        }
    }
    [[nodiscard]] std::optional<T> get() const { return has_value() ? std::optional(**this) : std::nullopt; }
    operator std::optional<T>() const { return get(); }

    friend bool operator==(const Compact& a, const Compact& b) { return a.get() == b.get(); }

private:
    using Bits = std::conditional_t<std::is_enum_v<T>, std::uint16_t, std::uint32_t>;
    static constexpr Bits none = static_cast<Bits>(-1);

    static Bits bits_of(T value) { return static_cast<Bits>(std::min(std::bit_cast<std::uint32_t>(value), none - 1U)); }

    Bits bits_ = none;
};

} // namespace sinew
