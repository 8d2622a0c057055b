#pragma once

#include "encoding/byte_reader.hpp"
#include "records.hpp"

#include <sinew/snapshot.hpp>

#include <unordered_map>

// The encoding of Sinew's files; see docs/file-formats.md. Files that users keep depend on every `fields` function
// and on the order of every variant and enumeration in them, so a change to one needs a new version.

namespace sinew {

inline constexpr std::uint32_t file_version = 1;

enum class FileKind : std::uint8_t { Snapshot, Profiles, Recording };

/// Writes each shape and material once, where it is first used.
class FileWriter : public ByteWriter<FileWriter> {
public:
    using ByteWriter::write;

    void write(const Shape& shape);
    void write(const MaterialRef& material);
    void write(const Snapshot& snapshot);
    void write(LayerMask mask) { write(mask.bits()); }
    template <class Kind>
    void write(Handle<Kind> handle) {
        write(handle.value);
    }

    /// What has been written, behind its header.
    [[nodiscard]] std::vector<std::byte> file(FileKind kind) const;

private:
    using Numbers = std::unordered_map<const void*, std::uint32_t>;

    template <class T>
    void write_shared(const T* object, Numbers& numbers);

    Numbers shapes_;
    Numbers materials_;
};

class FileReader : public ByteReader<FileReader> {
public:
    using ByteReader::read;

    /// Checks the header and the checksum. The bytes must outlive the reader.
    static Result<FileReader> open(std::span<const std::byte> file, FileKind kind);

    void read(Shape& shape);
    void read(MaterialRef& material);
    void read(Snapshot& snapshot);
    void read(LayerMask& mask) { mask = LayerMask::from_bits(next<std::uint32_t>()); }
    template <class Kind>
    void read(Handle<Kind>& handle) {
        read(handle.value);
    }

    /// Fails if anything was refused, or is left over.
    [[nodiscard]] Result<> finish() const;

private:
    explicit FileReader(std::span<const std::byte> payload);

    template <class T, class Reference>
    void read_shared(Reference& reference, std::vector<Reference>& known);

    std::vector<Shape> shapes_;
    std::vector<MaterialRef> materials_;
    int depth_ = 0;
    std::int64_t parts_left_; ///< Nested compounds multiply, so a few bytes could ask for any amount of memory.
};

/// The bytes of a file whose header is right, so that some huge file given by mistake is never read.
Result<std::vector<std::byte>> load_file(const std::filesystem::path& path, FileKind kind);

template <class T>
std::vector<std::byte> encode_file(FileKind kind, const T& contents) {
    FileWriter writer;
    writer(contents);
    return writer.file(kind);
}

template <class T>
Result<T> decode_file(FileKind kind, std::span<const std::byte> bytes) {
    Result<FileReader> reader = FileReader::open(bytes, kind);
    if (!reader) return std::unexpected(reader.error());
    T contents = reader->next<T>();
    if (const Result<> finished = reader->finish(); !finished) return std::unexpected(finished.error());
    return contents;
}

/// Names the file in an error.
template <class T>
Result<T> about_file(const std::filesystem::path& path, Result<T> result) {
    if (!result) result.error().message = path.string() + ": " + result.error().message;
    return result;
}

} // namespace sinew
