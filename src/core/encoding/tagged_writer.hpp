#pragma once

#include "tagged.hpp"

#include <span>
#include <string>

// Encodes records, and containers of them, so that releases with more fields or fewer can read them.

namespace sinew {

/// A field, alternative or enumerator, which files call "owner.name".
struct Tag {
    /// Its address tells owners apart, so it must be a static member, such as Record<T>::name.
    const std::string_view* owner = nullptr;
    std::uint32_t number = 0;
    std::string_view name{};
    bool ignorable = false;
};

/// Keep one and use it again: once it has grown to the size of its job, it allocates nothing.
class TaggedWriter {
public:
    template <class... Values>
    void operator()(const Values&... values) {
        (write(values), ...);
    }

    /// Appends what has been written and its table of tags to `bytes`, and starts afresh.
    void finish(std::vector<std::byte>& bytes);

    template <class T>
    void write(const T& value) {
        if constexpr (HasEncoding<T>) {
            Encoding<T>::write(*this, value);
        } else if constexpr (TaggedEnumeration<T>) {
            const auto number = static_cast<std::uint32_t>(value);
            const auto& names = Enumeration<T>::names;
            write_tag({&Enumeration<T>::name, number, number < names.size() ? names[number] : ""});
        } else if constexpr (PlainBytes<T>) {
            append(&value, sizeof value);
        } else {
            write_fields(value);
            end_record();
        }
    }
    void write(const std::string& text);
    void write(LayerMask mask) { write(mask.bits()); }
    template <class Kind>
    void write(Handle<Kind> handle) {
        write(handle.value);
    }
    template <class T>
    void write(const std::vector<T>& values) {
        write_count(values.size());
        if constexpr (UntaggedValue<T>) {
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
        const auto number = static_cast<std::uint32_t>(value.index());
        (write_alternative(number, std::get_if<Kinds>(&value)), ...);
    }

    // The parts from which an Encoding is made.

    void write_count(std::size_t count);
    void write_bytes(std::span<const std::byte> bytes);
    /// Fields must come in order of number, and end_record after the last.
    template <class T>
    void write_field(const Tag& tag, const T& value) {
        const Field field = begin_field(tag);
        write(value);
        end_field(field);
    }
    /// A field whose value is whatever `write_value()` writes.
    void write_section(const Tag& tag, auto write_value) {
        const Field field = begin_field(tag);
        write_value();
        end_field(field);
    }
    void end_record() { write_count(end_of_record); }

    /// Writes a definition where it is first used, and refers to that later. It must stay alive until finish.
    template <class T>
    void write_shared(const T* definition) {
        if (refer_to(definition)) return;
        write(*definition);
        note_defined(definition);
    }

private:
    struct Field {
        std::size_t start = 0; ///< Of an ignorable field's value, and otherwise 0.
        std::size_t shared_before = 0;
    };

    /// A hash table with linear probing, which unlike the standard one keeps its memory when it is cleared.
    class Places {
    public:
        /// 0 for a new key. Valid until the next call.
        std::uint32_t& at(const void* address, std::uint32_t number);
        void clear();

    private:
        struct Entry {
            const void* address = nullptr;
            std::uint32_t number = 0;
            std::uint32_t place = 0;
        };
        std::vector<Entry> entries_;
        std::size_t count_ = 0;
    };

    template <class T>
    void write_fields(const T& record) {
        const T& defaults = defaults_of<T>();
        Record<T>::fields([&](std::uint32_t number, std::string_view name, auto member) {
            if (identical(record.*member, defaults.*member)) return;
            write_field({&Record<T>::name, number, name, is_ignorable<T>(number)}, record.*member);
        });
    }

    template <class T>
    void write_alternative(std::uint32_t number, const T* value) {
        if (value == nullptr) return;
        if constexpr (IsRecord<T>) {
            write_alternative_tag(Record<T>::name, number);
        } else {
            write_alternative_tag(Encoding<T>::name, number);
        }
        write(*value);
    }
    template <class Kind>
    void write_alternative(std::uint32_t number, const Handle<Kind>* handle) {
        static constexpr std::string_view name = "Handle";
        if (handle == nullptr) return;
        write_alternative_tag(name, number);
        write(*handle);
    }
    void write_alternative(std::uint32_t number, const TheWorld* world) {
        static constexpr std::string_view name = "TheWorld";
        if (world != nullptr) write_alternative_tag(name, number);
    }

    void write_alternative_tag(const std::string_view& name, std::uint32_t number);
    void write_tag(const Tag& tag) { write_tag(tag, tag.number); }
    void write_tag(const Tag& tag, std::uint32_t key);
    Field begin_field(const Tag& tag);
    void end_field(Field field);
    bool refer_to(const void* definition);
    void note_defined(const void* definition);

    void append(const void* data, std::size_t size) {
        if (size == 0) return;
        if (size > buffer_.size() - size_) buffer_.resize(2 * (size_ + size));
        std::memcpy(buffer_.data() + size_, data, size);
        size_ += size;
    }

    std::vector<std::byte> buffer_;
    std::size_t size_ = 0;
    std::vector<Tag> tags_;
    Places tag_places_;
    std::vector<const void*> shared_;
    Places shared_places_;
};

} // namespace sinew
