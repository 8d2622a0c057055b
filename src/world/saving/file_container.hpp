#pragma once

#include "encoding/tagged_reader.hpp"
#include "encoding/tagged_writer.hpp"
#include "failure.hpp"
#include "platform/path_text.hpp"

#include <filesystem>

// The header that snapshots, profiles, recordings and shapes share, and the choice of a reader by its version.
// See docs/file-formats.md.

namespace sinew {

/// New fields, calls and kinds of object are tagged, and need no new version.
inline constexpr std::uint32_t file_version = 2;

enum class FileKind : std::uint8_t { Snapshot, Profiles, Recording, Shape };

struct FileBody {
    std::uint32_t version = 0;
    std::span<const std::byte> bytes{};
};

/// Checks the header and the checksum.
Result<FileBody> open_file(std::span<const std::byte> file, FileKind kind);

/// What has been written, behind its header.
std::vector<std::byte> finish_file(TaggedWriter& writer, FileKind kind);

/// The bytes of a file whose header is right, so that some huge file given by mistake is never read.
Result<std::vector<std::byte>> load_file(const std::filesystem::path& path, FileKind kind);

template <class T>
std::vector<std::byte> encode_file(FileKind kind, const T& contents) {
    TaggedWriter writer;
    writer(contents);
    return finish_file(writer, kind);
}

template <class T>
Result<T> decode_file(FileKind kind, std::span<const std::byte> file,
                      Result<T> (*read_version_1)(std::span<const std::byte>)) {
    SINEW_LET(body, open_file(file, kind));
    if (body.version == 1) return read_version_1(body.bytes);
    TaggedReader reader(body.bytes);
    T contents = reader.next<T>();
    SINEW_TRY(reader.finish());
    return contents;
}

/// Names the file in an error.
template <class T>
Result<T> about_file(const std::filesystem::path& path, Result<T> result) {
    if (!result) result.error().message = text_of(path) + ": " + result.error().message;
    return result;
}

} // namespace sinew
