#pragma once

#include "encoding/defaults.hpp"
#include "encoding/hasher.hpp"
#include "platform/compiler.hpp"
#include "records.hpp"
#include "shapes/shape_data.hpp"

// The hash of descriptions and of state. See Record for which fields enter it.

namespace sinew {

/// Hashes values by what they say, so that equal worlds agree however their shapes and materials are shared.
/// Recordings hold these hashes, so the way in which a value is laid out here never changes.
class ContentHasher {
public:
    template <class... Values>
    void operator()(const Values&... values) {
        (write(values), ...);
    }

    /// Folds in what has been written so far, and returns the hash of everything.
    std::uint64_t digest() {
        hash_ = hash_bytes(pending(), hash_);
        drop_pending();
        return hash_;
    }

    /// What has been written since the last digest: values end to end, with no padding and no addresses.
    [[nodiscard]] std::span<const std::byte> pending() const { return {buffer_.data(), size_}; }
    void drop_pending() { size_ = 0; }
    void add_pending(std::span<const std::byte> bytes) { append(bytes.data(), bytes.size()); }

private:
    template <class T>
    void write(const T& value) {
        if constexpr (PlainBytes<T>) {
            append(&value, sizeof value);
        } else {
            Record<T>::fields([&](std::uint32_t number, std::string_view /*name*/, auto member) {
                if (number > Record<T>::always_hashed) {
                    if (is_ignorable<T>(number) || identical(value.*member, defaults_of<T>().*member)) return;
                    write(number);
                }
                write(value.*member);
            });
        }
    }
    void write(const Shape& shape) { write(shape.empty() ? 0 : ShapeData::of(shape)->hash); }
    void write(const MaterialRef& material) {
        write(material.empty());
        if (!material.empty()) write(*material);
    }
    void write(LayerMask mask) { write(mask.bits()); }
    /// The rest of a handle tells worlds apart, which a hash must not.
    template <class Kind>
    void write(Handle<Kind> handle) {
        write(handle ? handle.index() + 1 : 0);
    }
    void write(TheWorld /*nothing*/) {}
    void write(const std::string& value) {
        write(static_cast<std::uint32_t>(value.size()));
        append(value.data(), value.size());
    }
    template <class T>
    void write(const std::vector<T>& values) {
        write(static_cast<std::uint32_t>(values.size()));
        if constexpr (PlainBytes<T> && !std::is_same_v<T, bool>) {
            append(values.data(), values.size() * sizeof(T));
        } else {
            for (const T& value : values) write(value);
        }
    }
    template <class T, std::size_t N>
    void write(const std::array<T, N>& values) {
        for (const T& value : values) write(value);
    }
    template <class T>
    void write(const std::optional<T>& value) {
        write(value.has_value());
        if (value) write(*value);
    }
    template <class T>
    void write(const Compact<T>& value) {
        write(value.get());
    }
    template <class... Kinds>
    void write(const std::variant<Kinds...>& value) {
        write(static_cast<std::uint8_t>(value.index()));
        std::visit(*this, value);
    }

    void append(const void* data, std::size_t size) {
        if (size == 0) return;
        if (size > buffer_.size() - size_) [[unlikely]]
            grow(size);
        std::memcpy(buffer_.data() + size_, data, size);
        size_ += size;
    }
    /// Out of line, so that append stays small enough to be inlined for each field.
    SINEW_NOINLINE void grow(std::size_t size) { buffer_.resize(2 * (size_ + size)); }

    std::vector<std::byte> buffer_;
    std::size_t size_ = 0;
    std::uint64_t hash_ = 0;
};

} // namespace sinew
