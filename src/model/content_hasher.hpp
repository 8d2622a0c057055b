#pragma once

#include "encoding/byte_writer.hpp"
#include "encoding/hasher.hpp"
#include "records.hpp"
#include "shapes/shape_data.hpp"

// The hash of descriptions and of state. See Record for which fields enter it.

namespace sinew {

/// Hashes values by what they say, so that equal worlds agree however their shapes and materials are shared.
class ContentHasher : public ByteWriter<ContentHasher> {
public:
    using ByteWriter::write;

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

    /// Folds in what has been written so far, and returns the hash of everything.
    std::uint64_t digest() {
        hash_ = hash_bytes(bytes, hash_);
        bytes.clear();
        return hash_;
    }

private:
    std::uint64_t hash_ = 0;
};

} // namespace sinew
