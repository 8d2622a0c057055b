#include "file_container.hpp"

#include "encoding/hasher.hpp"
#include "failure.hpp"
#include "platform/whole_file.hpp"

#include <algorithm>

namespace sinew {
namespace {

/// The line ends and the high bit show up a transfer that took the file for text.
constexpr std::array<std::uint8_t, 8> magic{0x89, 'S', 'N', 'W', '\r', '\n', 0x1a, '\n'};
constexpr std::array kind_names{"a snapshot", "a set of profiles", "a recording", "a shape"};

struct Header {
    std::array<std::uint8_t, 8> start = magic;
    std::uint32_t version = file_version;
    std::uint32_t kind = 0;
    std::uint64_t size = 0;
    std::uint64_t checksum = 0;
};
static_assert(sizeof(Header) == 32);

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

std::vector<std::byte> finish_file(TaggedWriter& writer, FileKind kind) {
    std::vector<std::byte> file(sizeof(Header));
    writer.finish(file);
    const std::span body = std::span(file).subspan(sizeof(Header));
    const Header header{.kind = static_cast<std::uint32_t>(kind), .size = body.size(), .checksum = hash_bytes(body)};
    std::memcpy(file.data(), &header, sizeof header);
    return file;
}

Result<std::vector<std::byte>> load_file(const std::filesystem::path& path, FileKind kind) {
    SINEW_LET(start, read_file(path, sizeof(Header)));
    SINEW_TRY(check_header(start.bytes, start.size, kind));
    SINEW_LET(whole, read_file(path, start.size));
    return std::move(whole.bytes);
}

Result<FileBody> open_file(std::span<const std::byte> file, FileKind kind) {
    SINEW_LET(header, check_header(file, file.size(), kind));
    const std::span body = file.subspan(sizeof header);
    if (hash_bytes(body) != header.checksum) return bad_file("it is damaged: its checksum does not match");
    return FileBody{header.version, body};
}

} // namespace sinew
