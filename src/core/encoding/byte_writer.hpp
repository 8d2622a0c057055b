#pragma once

#include "defaults.hpp"

#include <sinew/handle.hpp>
#include <sinew/pose.hpp>

#include <glm/ext/vector_float2.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <type_traits>
#include <variant>
#include <vector>

// Lays values end to end, as the input of a hash.

namespace sinew {

/// Values whose bytes are their encoding: they have no padding, and every bit pattern is allowed.
template <class T>
concept RawValue = PlainBytes<T> && !std::is_same_v<T, bool>;

/// Constrains a `fields` function, which lists a struct's members once for both reading and writing.
template <class Self, class T>
concept Is = std::is_same_v<std::remove_const_t<Self>, T>;

/// Encodes values as bytes, with no padding and no addresses. A struct takes part through a function
/// `fields(archive, value)`. `Derived` adds `write` overloads for shared objects, which it may encode as it likes.
template <class Derived>
class ByteWriter {
public:
    std::vector<std::byte> bytes;

    template <class... Values>
    void operator()(const Values&... values) {
        (static_cast<Derived*>(this)->write(values), ...);
    }

    template <RawValue T>
    void write(const T& value) {
        append(&value, sizeof value);
    }
    template <class T>
        requires(!RawValue<T>)
    void write(const T& value) {
        if constexpr (IsRecord<T>) {
            Record<T>::fields([&](std::uint32_t number, std::string_view /*name*/, auto member) {
                if (number > Record<T>::always_hashed) {
                    if (is_ignorable<T>(number) || identical(value.*member, defaults_of<T>().*member)) return;
                    write(number);
                }
                (*this)(value.*member);
            });
        } else {
            fields(*static_cast<Derived*>(this), value);
        }
    }
    void write(TheWorld /*nothing*/) {}
    void write(bool value) { write(static_cast<std::uint8_t>(value)); }
    void write(const std::string& value) {
        write(static_cast<std::uint32_t>(value.size()));
        append(value.data(), value.size());
    }
    template <class T>
    void write(const std::vector<T>& values) {
        write(static_cast<std::uint32_t>(values.size()));
        if constexpr (RawValue<T>) {
            append(values.data(), values.size() * sizeof(T));
        } else {
            for (const T& value : values) (*this)(value);
        }
    }
    template <class T, std::size_t N>
    void write(const std::array<T, N>& values) {
        for (const T& value : values) (*this)(value);
    }
    template <class T>
    void write(const std::optional<T>& value) {
        write(value.has_value());
        if (value) (*this)(*value);
    }
    template <class T>
    void write(const Boxed<T>& value) {
        write(value.get());
    }
    template <class... Kinds>
    void write(const std::variant<Kinds...>& value) {
        write(static_cast<std::uint8_t>(value.index()));
        std::visit(*this, value);
    }

private:
    friend Derived;
    ByteWriter() = default;

    void append(const void* data, std::size_t size) {
        if (size == 0) return;
        bytes.resize(bytes.size() + size);
        std::memcpy(bytes.data() + bytes.size() - size, data, size);
    }
};

} // namespace sinew
