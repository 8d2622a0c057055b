#pragma once

#include "encoding/byte_reader.hpp"

#include <sinew/error.hpp>

namespace sinew {

/// A layer above a world, such as a Scene, whose own state travels in the world's snapshots and files.
/// Users keep those files, so the bytes must start with a version of their layout.
class SnapshotExtension {
public:
    virtual ~SnapshotExtension() = default;

    /// Replaces the contents of `bytes`.
    virtual void save(std::vector<std::byte>& bytes) const = 0;
    /// Asked before anything is restored. The bytes may come from a file, and are empty if they come from a bare world.
    [[nodiscard]] virtual Result<> check(std::span<const std::byte> bytes) const = 0;
    /// Called once the world has been restored. Its handles now carry the tag of the world that was saved.
    virtual void restore(std::span<const std::byte> bytes) = 0;
};

// For plain data: numbers, handles, containers and structs with a `fields` function.

class PlainWriter : public ByteWriter<PlainWriter> {
public:
    using ByteWriter::write;

    template <class Kind>
    void write(Handle<Kind> handle) {
        write(handle.value);
    }
};

class PlainReader : public ByteReader<PlainReader> {
public:
    using ByteReader::read;

    explicit PlainReader(std::span<const std::byte> bytes) : ByteReader(bytes) {}

    template <class Kind>
    void read(Handle<Kind>& handle) {
        read(handle.value);
    }
};

} // namespace sinew
