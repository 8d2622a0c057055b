#pragma once

#include "tagged.hpp"

#include <sinew/error.hpp>

#include <any>
#include <span>
#include <string>

// Decodes what TaggedWriter encodes, in this release or in any other.

namespace sinew {

/// The bytes may be hostile. After a fault it reads only zeros, so callers check once, with finish. It never allocates
/// for more items than there are bytes left.
class TaggedReader {
public:
    /// Takes all that one TaggedWriter::finish appended. The bytes must outlive the reader.
    explicit TaggedReader(std::span<const std::byte> bytes);

    template <class... Values>
    void operator()(Values&... values) {
        (read(values), ...);
    }

    template <class T>
    T next() {
        T value{};
        read(value);
        return value;
    }

    [[nodiscard]] bool ok() const { return fault_.empty(); }
    /// Only the first reason is kept.
    void refuse(std::string_view why);
    /// Fails if anything was refused or is left over. The message speaks of the data as "it".
    [[nodiscard]] Result<> finish() const;

    template <class T>
    void read(T& value) {
        if constexpr (HasEncoding<T>) {
            Encoding<T>::read(*this, value);
        } else if constexpr (TaggedEnumeration<T>) {
            value = static_cast<T>(next_choice(static_cast<std::size_t>(Enumeration<T>::last) + 1));
        } else if constexpr (PlainBytes<T>) {
            take(&value, sizeof value);
        } else {
            value = T{};
            Fields fields(*this);
            Record<T>::fields([&](std::uint32_t number, std::string_view /*name*/, auto member) {
                fields.read(number, value.*member);
            });
            fields.finish();
        }
    }
    void read(bool& value) { value = next<std::uint8_t>() != 0; }
    void read(std::string& text);
    void read(TheWorld& /*world*/) {} // As an alternative, its tag says all.
    void read(LayerMask& mask) { mask = LayerMask::from_bits(next<std::uint32_t>()); }
    template <class Kind>
    void read(Handle<Kind>& handle) {
        read(handle.value);
    }
    template <class T>
    void read(std::vector<T>& values) {
        values.clear();
        if constexpr (UntaggedValue<T>) {
            values.resize(next_count(sizeof(T)));
            take(values.data(), values.size() * sizeof(T));
        } else {
            for (std::size_t left = next_count(); left > 0 && ok(); --left) read(values.emplace_back());
        }
    }
    template <class T, std::size_t N>
    void read(std::array<T, N>& values) {
        for (T& value : values) read(value);
    }
    template <class T>
    void read(std::optional<T>& value) {
        value.reset();
        if (next<bool>()) value = next<T>();
    }
    template <class T>
    void read(Compact<T>& value) {
        value = next<std::optional<T>>();
    }
    template <class... Kinds>
    void read(std::variant<Kinds...>& value) {
        const std::uint32_t wanted = next_choice(sizeof...(Kinds));
        std::uint32_t number = 0;
        ((number++ == wanted ? read(value.template emplace<Kinds>()) : void()), ...);
    }

    // The parts from which an Encoding is made.

    /// A count of items that each take at least that many bytes.
    std::size_t next_count(std::size_t item_size = 1);
    std::span<const std::byte> next_bytes();

    /// Walks the fields of one record. Those that nobody asks for are skipped if ignorable, and else refused by name.
    class Fields {
    public:
        explicit Fields(TaggedReader& reader) : reader_(reader), tag_(reader.next_tag()) {}

        /// Ask in order of number. Leaves the value as it is if the field is missing.
        template <class T>
        void read(std::uint32_t number, T& value) {
            if (!enter(number)) return;
            reader_.read(value);
            leave();
        }
        void read_section(std::uint32_t number, auto read_value) {
            if (!enter(number)) return;
            read_value();
            leave();
        }
        void finish();

    private:
        bool enter(std::uint32_t number);
        void leave();
        void pass_over();
        void advance();

        TaggedReader& reader_;
        std::uint32_t tag_;
        // Within an ignorable field.
        std::size_t left_after_ = 0;
        std::size_t shared_before_ = 0;
    };

    /// The counterpart of write_shared: `Reference` is made from a `Definition`. Returns whether it was defined here.
    template <class Definition, class Reference>
    bool read_shared(Reference& reference) {
        reference = {};
        const std::uint32_t number = next_number();
        if (number == shared_reference::none) return false;
        if (number != shared_reference::definition_follows) {
            const std::size_t place = number - shared_reference::first;
            const auto* known = place < shared_.size() ? std::any_cast<Reference>(&shared_[place]) : nullptr;
            if (known == nullptr) refuse("it refers to a shape or material that it lacks");
            if (known != nullptr) reference = *known;
            return false;
        }
        if (depth_ >= deepest_nesting) {
            refuse("its shapes nest too deep");
            return false;
        }
        ++depth_;
        auto definition = next<Definition>();
        --depth_;
        if (!ok()) return false;
        reference = Reference(std::move(definition));
        shared_.emplace_back(reference);
        return true;
    }

    /// Counts parts that were made from shared objects. Nested compounds multiply, so without a limit a few bytes
    /// could ask for any amount of memory.
    void count_parts(std::size_t count);

private:
    /// Above what a valid shape can have, and far below what would overflow the stack.
    static constexpr int deepest_nesting = 80;

    struct TableEntry {
        std::uint32_t number = 0;
        bool ignorable = false;
        std::string_view name{};
    };

    void read_table();
    std::uint32_t next_number();
    std::uint32_t next_tag();
    /// The number of an alternative or enumerator, of which this release knows the first `known`.
    std::uint32_t next_choice(std::size_t known);
    void refuse_unknown(const TableEntry& entry);
    void take(void* data, std::size_t size);

    std::span<const std::byte> input_;
    std::vector<TableEntry> table_; ///< By tag, so the first is a blank for end_of_record.
    std::vector<std::any> shared_;
    int depth_ = 0;
    std::size_t parts_left_;
    std::string fault_;
};

} // namespace sinew
