#pragma once

#include "encoding/tagged_reader.hpp"
#include "encoding/tagged_writer.hpp"
#include "records.hpp"
#include "shapes/shape_data.hpp"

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

inline void Encoding<Shape>::write(TaggedWriter& writer, const Shape& shape) {
    writer.write_shared(shape.geometry());
}

inline void Encoding<Shape>::read(TaggedReader& reader, Shape& shape) {
    if (!reader.read_shared<Geometry>(shape)) return;
    const ShapeData& data = *ShapeData::of(shape);
    reader.count_parts(data.parts.size() + data.surfaces.size());
}

inline void Encoding<MaterialRef>::write(TaggedWriter& writer, const MaterialRef& material) {
    writer.write_shared(material.empty() ? nullptr : &*material);
}

inline void Encoding<MaterialRef>::read(TaggedReader& reader, MaterialRef& material) {
    reader.read_shared<Material>(material);
}

} // namespace sinew
