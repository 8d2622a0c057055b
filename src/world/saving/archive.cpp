#include "archive.hpp"

#include "encoding/hasher.hpp"
#include "failure.hpp"
#include "platform/whole_file.hpp"
#include "shapes/shape_data.hpp"

#include <algorithm>

namespace sinew {
namespace {

/// The line ends and the high bit show up a transfer that took the file for text.
constexpr std::array<std::uint8_t, 8> magic{0x89, 'S', 'N', 'W', '\r', '\n', 0x1a, '\n'};
constexpr std::array kind_names{"a snapshot", "a set of profiles", "a recording"};
constexpr int deepest_nesting = 80;
constexpr std::int64_t most_shared_parts = 1 << 23;

struct Header {
    std::array<std::uint8_t, 8> start = magic;
    std::uint32_t version = file_version;
    std::uint32_t kind = 0;
    std::uint64_t size = 0;
    std::uint64_t checksum = 0;
};
static_assert(sizeof(Header) == 32);

// How a shared object is referred to. The numbers from `first_number` on are earlier definitions.
constexpr std::uint32_t no_object = 0;
constexpr std::uint32_t definition_follows = 1;
constexpr std::uint32_t first_number = 2;

template <class... Args>
std::unexpected<Error> bad_file(fmt::format_string<const Args&...> pattern, const Args&... arguments) {
    return fail(ErrorCode::BadFile, pattern, arguments...);
}

/// `file` is at least the start of a file of that size.
Result<Header> check_header(std::span<const std::byte> file, std::uintmax_t size, FileKind kind) {
    const char* wanted = kind_names[static_cast<std::size_t>(kind)];
    if (file.empty()) return bad_file("it is empty, and so is not {}", wanted);
    if (std::memcmp(file.data(), magic.data(), std::min(file.size(), magic.size())) != 0) {
        return bad_file("it is not {}: it does not start as Sinew's files do", wanted);
    }
    Header header;
    if (file.size() < sizeof header)
        return bad_file("it is cut off: {} bytes do not even hold the header", file.size());
    std::memcpy(static_cast<void*>(&header), file.data(), sizeof header);
    if (header.version > file_version) {
        return bad_file("it has format version {}, newer than the {} that this Sinew reads; upgrade Sinew",
                        header.version, file_version);
    }
    if (header.version == 0 || header.kind >= kind_names.size()) return bad_file("it is damaged: its header is wrong");
    if (header.kind != static_cast<std::uint32_t>(kind))
        return bad_file("it is {}, not {}", kind_names[header.kind], wanted);

    const std::uintmax_t data_size = size - sizeof header;
    if (data_size < header.size)
        return bad_file("it is cut off: it has {} of its {} bytes of data", data_size, header.size);
    if (data_size > header.size) return bad_file("it is damaged: {} bytes follow its end", data_size - header.size);
    return header;
}

} // namespace

template <class T>
void FileWriter::write_shared(const T* object, Numbers& numbers) {
    if (object == nullptr) return write(no_object);
    if (const auto known = numbers.find(object); known != numbers.end()) return write(known->second);
    (*this)(definition_follows, *object);
    numbers.emplace(object, first_number + numbers.size());
}

void FileWriter::write(const Shape& shape) {
    write_shared(shape.geometry(), shapes_);
}

void FileWriter::write(const MaterialRef& material) {
    write_shared(material.empty() ? nullptr : &*material, materials_);
}

std::vector<std::byte> FileWriter::file(FileKind kind) const {
    const Header header{.kind = static_cast<std::uint32_t>(kind), .size = bytes.size(), .checksum = hash_bytes(bytes)};
    std::vector<std::byte> whole(sizeof header + bytes.size());
    std::memcpy(whole.data(), &header, sizeof header);
    std::ranges::copy(bytes, whole.begin() + sizeof header);
    return whole;
}

Result<std::vector<std::byte>> load_file(const std::filesystem::path& path, FileKind kind) {
    SINEW_LET(start, read_file(path, sizeof(Header)));
    SINEW_TRY(check_header(start.bytes, start.size, kind));
    SINEW_LET(whole, read_file(path, start.size));
    return std::move(whole.bytes);
}

FileReader::FileReader(std::span<const std::byte> payload)
    : ByteReader(payload), parts_left_(most_shared_parts + std::ssize(payload)) {}

Result<FileReader> FileReader::open(std::span<const std::byte> file, FileKind kind) {
    SINEW_LET(header, check_header(file, file.size(), kind));
    const std::span payload = file.subspan(sizeof header);
    if (hash_bytes(payload) != header.checksum) return bad_file("it is damaged: its checksum does not match");
    return FileReader(payload);
}

template <class T, class Reference>
void FileReader::read_shared(Reference& reference, std::vector<Reference>& known) {
    reference = {};
    const auto number = next<std::uint32_t>();
    if (number == no_object) return;
    if (number != definition_follows) {
        if (number - first_number >= known.size()) return refuse("it refers to a shape or material that it lacks");
        reference = known[number - first_number];
        return;
    }
    if (depth_ >= deepest_nesting) return refuse("its shapes nest too deep");
    ++depth_;
    T definition = next<T>();
    --depth_;
    if (!fault().empty()) return;
    reference = known.emplace_back(std::move(definition));
    if constexpr (std::is_same_v<Reference, Shape>) {
        const ShapeData& shape = *ShapeData::of(reference);
        parts_left_ -= std::ssize(shape.parts) + std::ssize(shape.surfaces);
        if (parts_left_ < 0) refuse("its compounds have too many parts in all");
    }
}

void FileReader::read(Shape& shape) {
    read_shared<Geometry>(shape, shapes_);
}

void FileReader::read(MaterialRef& material) {
    read_shared<Material>(material, materials_);
}

Result<> FileReader::finish() const {
    if (!fault().empty()) return bad_file("its contents are not valid: {}", fault());
    if (!at_end()) return bad_file("its contents are not valid: there is data left over");
    return {};
}

} // namespace sinew
