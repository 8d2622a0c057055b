#include "shared_encoding.hpp"

#include "records.hpp"
#include "shapes/shape_data.hpp"

namespace sinew {

void Encoding<Shape>::write(TaggedWriter& writer, const Shape& shape) {
    writer.write_shared(shape.geometry());
}

void Encoding<Shape>::read(TaggedReader& reader, Shape& shape) {
    if (!reader.read_shared<Geometry>(shape)) return;
    const ShapeData& data = *ShapeData::of(shape);
    reader.count_parts(data.parts.size() + data.surfaces.size());
}

void Encoding<MaterialRef>::write(TaggedWriter& writer, const MaterialRef& material) {
    writer.write_shared(material.empty() ? nullptr : &*material);
}

void Encoding<MaterialRef>::read(TaggedReader& reader, MaterialRef& material) {
    reader.read_shared<Material>(material);
}

} // namespace sinew
