#include "tagged_writer.hpp"

#include <utility>

namespace sinew {

std::uint32_t& TaggedWriter::Places::at(const void* address, std::uint32_t number) {
    // At most half full, which keeps the probes short.
    if (2 * count_ >= entries_.size()) {
        constexpr std::size_t first_capacity = 128;
        const std::vector<Entry> old =
            std::exchange(entries_, std::vector<Entry>(std::max(first_capacity, 2 * entries_.size())));
        count_ = 0;
        for (const Entry& entry : old) {
            if (entry.address != nullptr) at(entry.address, entry.number) = entry.place;
        }
    }
    // Fibonacci hashing (Knuth, volume 3, section 6.4): the factor is 2^64 over the golden ratio.
    const std::uint64_t key = std::bit_cast<std::uintptr_t>(address) ^ std::uint64_t{number} << 20;
    for (std::size_t probe = key * 0x9E3779B97F4A7C15U >> (64 - std::countr_zero(entries_.size()));; ++probe) {
        Entry& entry = entries_[probe & (entries_.size() - 1)];
        if (entry.address == nullptr) {
            entry = {address, number, 0};
            ++count_;
        }
        if (entry.address == address && entry.number == number) return entry.place;
    }
}

void TaggedWriter::Places::clear() {
    std::ranges::fill(entries_, Entry());
    count_ = 0;
}

/// As unsigned LEB128: seven bits to a byte, lowest first, with the top bit set on all bytes but the last.
void TaggedWriter::write_count(std::size_t count) {
    for (; count >= 0x80; count >>= 7) write(static_cast<std::uint8_t>(count | 0x80));
    write(static_cast<std::uint8_t>(count));
}

void TaggedWriter::write_bytes(std::span<const std::byte> bytes) {
    write_count(bytes.size());
    append(bytes.data(), bytes.size());
}

void TaggedWriter::write(const std::string& text) {
    write_bytes(std::as_bytes(std::span(text)));
}

void TaggedWriter::write_tag(const Tag& tag, std::uint32_t key) {
    std::uint32_t& place = tag_places_.at(tag.owner, key);
    if (place == 0) {
        tags_.push_back(tag);
        place = static_cast<std::uint32_t>(tags_.size());
    }
    write_count(place);
}

/// The key is inverted to keep it apart from those of the same record's fields.
void TaggedWriter::write_alternative_tag(const std::string_view& name, std::uint32_t number) {
    write_tag({&name, number}, ~number);
}

TaggedWriter::Field TaggedWriter::begin_field(const Tag& tag) {
    write_tag(tag);
    if (!tag.ignorable) return {};
    write(std::uint32_t{0});
    return {size_, shared_.size()};
}

void TaggedWriter::end_field(Field field) {
    if (field.start == 0) return;
    const auto size = static_cast<std::uint32_t>(size_ - field.start);
    std::memcpy(buffer_.data() + field.start - sizeof size, &size, sizeof size);
    // A reader that skips the field never sees what was defined in it.
    shared_.resize(field.shared_before);
}

bool TaggedWriter::refer_to(const void* definition) {
    if (definition == nullptr) {
        write_count(shared_reference::none);
        return true;
    }
    const std::uint32_t place = shared_places_.at(definition, 0);
    const bool known = place < shared_.size() && shared_[place] == definition;
    write_count(known ? shared_reference::first + place : shared_reference::definition_follows);
    return known;
}

void TaggedWriter::note_defined(const void* definition) {
    shared_places_.at(definition, 0) = static_cast<std::uint32_t>(shared_.size());
    shared_.push_back(definition);
}

void TaggedWriter::finish(std::vector<std::byte>& bytes) {
    const std::size_t table_start = size_;
    for (const Tag& tag : tags_) {
        write_count(tag.number);
        write(tag.ignorable);
        write_count(tag.owner->size() + (tag.name.empty() ? 0 : 1 + tag.name.size()));
        append(tag.owner->data(), tag.owner->size());
        if (!tag.name.empty()) write('.');
        append(tag.name.data(), tag.name.size());
    }
    write(static_cast<std::uint32_t>(size_ - table_start));
    bytes.insert(bytes.end(), buffer_.data(), buffer_.data() + size_);

    size_ = 0;
    tags_.clear();
    tag_places_.clear();
    shared_.clear();
    shared_places_.clear();
}

} // namespace sinew
