#pragma once

#include "encoding/defaults.hpp"

#include <span>
#include <string>
#include <string_view>
#include <utility>

// Version 1's encoding of numbers and containers.

namespace sinew::v1 {

/// Values whose bytes are their encoding, and for which any bytes can be read.
template <class T>
concept RawValue = PlainBytes<T> && !std::is_same_v<T, bool>;

/// A struct takes part through a function `fields(reader, value)`, and never through its Record, which may grow.
/// After a fault it reads only zeros, so callers check once, at the end. It never
/// allocates for more items than there are bytes left. `Derived` adds `read` overloads for shared objects.
template <class Derived>
class ByteReader {
public:
    /// Empty while all is well.
    [[nodiscard]] const std::string& fault() const { return fault_; }
    [[nodiscard]] bool at_end() const { return input_.empty(); }

    void refuse(std::string_view why) {
        if (fault_.empty()) fault_ = why;
        input_ = {};
    }

    template <class... Values>
    void operator()(Values&... values) {
        (static_cast<Derived*>(this)->read(values), ...);
    }

    template <class T>
    T next() {
        T value{};
        (*this)(value);
        return value;
    }

    /// A count of items that each take at least a byte.
    std::uint32_t next_count() {
        const auto count = next<std::uint32_t>();
        if (count <= input_.size()) return count;
        refuse("a list is longer than the rest of the data");
        return 0;
    }

    template <RawValue T>
    void read(T& value) {
        take(&value, sizeof value);
    }
    template <class T>
        requires(!RawValue<T>)
    void read(T& value) {
        fields(*static_cast<Derived*>(this), value);
    }
    void read(bool& value) { value = next<std::uint8_t>() != 0; }
    void read(std::string& value) {
        value.resize(next_count());
        take(value.data(), value.size());
    }
    template <class T>
    void read(std::vector<T>& values) {
        const std::uint32_t count = next_count();
        values.clear();
        if constexpr (RawValue<T>) {
            values.resize(count);
            take(values.data(), values.size() * sizeof(T));
        } else {
            while (values.size() < count && fault_.empty()) (*this)(values.emplace_back());
        }
    }
    template <class T, std::size_t N>
    void read(std::array<T, N>& values) {
        for (T& value : values) (*this)(value);
    }
    template <class T>
    void read(std::optional<T>& value) {
        value.reset();
        if (next<bool>()) value = next<T>();
    }

private:
    friend Derived;
    explicit ByteReader(std::span<const std::byte> input) : input_(input) {}

    void take(void* data, std::size_t size) {
        if (size == 0) return;
        if (size > input_.size()) {
            std::memset(data, 0, size);
            return refuse("it ends in the middle of an item");
        }
        std::memcpy(data, input_.data(), size);
        input_ = input_.subspan(size);
    }

    std::span<const std::byte> input_;
    std::string fault_;
};

} // namespace sinew::v1
