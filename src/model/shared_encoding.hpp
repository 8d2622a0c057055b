#pragma once

#include "encoding/tagged_reader.hpp"
#include "encoding/tagged_writer.hpp"

#include <sinew/shape.hpp>

// Shapes and materials in tagged data: each is written once, where it is first used. Include this wherever a record
// that holds one is encoded.

namespace sinew {

template <>
struct Encoding<Shape> {
    static void write(TaggedWriter& writer, const Shape& shape);
    static void read(TaggedReader& reader, Shape& shape);
};

template <>
struct Encoding<MaterialRef> {
    static void write(TaggedWriter& writer, const MaterialRef& material);
    static void read(TaggedReader& reader, MaterialRef& material);
};

} // namespace sinew
