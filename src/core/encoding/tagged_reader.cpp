#include "tagged_reader.hpp"

#include "failure.hpp"

namespace sinew {
namespace {

/// Beyond one for each byte. It is far above what real scenes have, and still fits in memory.
constexpr std::size_t most_shared_parts = 1 << 23;
constexpr std::size_t longest_name = 200;

/// Names go into messages, so they must not be able to steer a terminal.
bool is_printable(std::string_view name) {
    return name.size() <= longest_name && std::ranges::all_of(name, [](char c) { return c >= ' ' && c <= '~'; });
}

} // namespace

TaggedReader::TaggedReader(std::span<const std::byte> bytes)
    : table_(1), parts_left_(most_shared_parts + bytes.size()) {
    input_ = bytes.last(std::min(bytes.size(), sizeof(std::uint32_t)));
    const std::uint32_t table_size = next<std::uint32_t>();
    if (std::uint64_t{table_size} + sizeof table_size > bytes.size()) {
        refuse("its table of tags is longer than the data");
        return;
    }
    const std::size_t ending = table_size + sizeof table_size;
    input_ = bytes.last(ending).first(table_size);
    read_table();
    if (ok()) input_ = bytes.first(bytes.size() - ending);
}

void TaggedReader::read_table() {
    while (!input_.empty()) {
        TableEntry& entry = table_.emplace_back();
        entry.number = next_number();
        read(entry.ignorable);
        const std::span<const std::byte> name = next_bytes();
        entry.name = {reinterpret_cast<const char*>(name.data()), name.size()};
    }
}

void TaggedReader::refuse(std::string_view why) {
    if (ok()) fault_ = text("its contents are not valid: {}", why);
    input_ = {};
}

void TaggedReader::refuse_unknown(const TableEntry& entry) {
    if (!is_printable(entry.name)) return refuse("the name of a tag is not text");
    if (ok()) {
        fault_ =
            text("it uses \"{}\" (number {}), which this Sinew does not know; upgrade Sinew", entry.name, entry.number);
    }
    input_ = {};
}

Result<> TaggedReader::finish() const {
    if (!ok()) return fail(ErrorCode::BadFile, "{}", fault_);
    if (!input_.empty()) return fail(ErrorCode::BadFile, "its contents are not valid: there is data left over");
    return {};
}

void TaggedReader::take(void* data, std::size_t size) {
    if (size == 0) return;
    if (size > input_.size()) {
        std::memset(data, 0, size);
        return refuse("it ends in the middle of an item");
    }
    std::memcpy(data, input_.data(), size);
    input_ = input_.subspan(size);
}

/// Unsigned LEB128, of at most 32 bits.
std::uint32_t TaggedReader::next_number() {
    std::uint64_t number = 0;
    for (int shift = 0; shift < 32; shift += 7) {
        const auto byte = next<std::uint8_t>();
        number |= std::uint64_t{byte & 0x7FU} << shift;
        if (byte < 0x80 && number >> 32 == 0) return ok() ? static_cast<std::uint32_t>(number) : 0;
    }
    refuse("a count is too large");
    return 0;
}

std::size_t TaggedReader::next_count(std::size_t item_size) {
    const std::size_t count = next_number();
    if (count <= input_.size() / item_size) return count;
    refuse("a list is longer than the rest of the data");
    return 0;
}

std::span<const std::byte> TaggedReader::next_bytes() {
    const std::size_t size = next_count();
    return std::exchange(input_, input_.subspan(size)).first(size);
}

void TaggedReader::read(std::string& text) {
    text.resize(next_count());
    take(text.data(), text.size());
}

std::uint32_t TaggedReader::next_tag() {
    const std::uint32_t tag = next_number();
    if (tag < table_.size()) return tag;
    refuse("it has a tag that its table lacks");
    return end_of_record;
}

std::uint32_t TaggedReader::next_choice(std::size_t known) {
    const std::uint32_t tag = next_tag();
    if (tag == end_of_record) refuse("an item does not say what kind it is");
    if (table_[tag].number < known) return table_[tag].number;
    refuse_unknown(table_[tag]);
    return 0;
}

void TaggedReader::count_parts(std::size_t count) {
    if (count > parts_left_) return refuse("its compounds have too many parts in all");
    parts_left_ -= count;
}

bool TaggedReader::Fields::enter(std::uint32_t number) {
    while (tag_ != end_of_record && reader_.table_[tag_].number < number) pass_over();
    if (tag_ == end_of_record || reader_.table_[tag_].number != number) return false;
    if (reader_.table_[tag_].ignorable) {
        const auto size = reader_.next<std::uint32_t>();
        left_after_ = reader_.input_.size() - size;
        shared_before_ = reader_.shared_.size();
    }
    return true;
}

void TaggedReader::Fields::leave() {
    if (reader_.table_[tag_].ignorable) {
        if (reader_.input_.size() != left_after_) reader_.refuse("a field is not of the size that it states");
        reader_.shared_.resize(shared_before_);
    }
    advance();
}

void TaggedReader::Fields::pass_over() {
    if (!reader_.table_[tag_].ignorable) reader_.refuse_unknown(reader_.table_[tag_]);
    const auto size = reader_.next<std::uint32_t>();
    if (size > reader_.input_.size()) reader_.refuse("it ends in the middle of an item");
    if (reader_.ok()) reader_.input_ = reader_.input_.subspan(size);
    advance();
}

void TaggedReader::Fields::advance() {
    const std::uint32_t previous = reader_.table_[tag_].number;
    tag_ = reader_.next_tag();
    if (tag_ == end_of_record || reader_.table_[tag_].number > previous) return;
    reader_.refuse("its fields are out of order");
    tag_ = end_of_record;
}

void TaggedReader::Fields::finish() {
    while (tag_ != end_of_record) pass_over();
}

} // namespace sinew
