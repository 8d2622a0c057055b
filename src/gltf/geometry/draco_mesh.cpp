#include "draco_mesh.hpp"

#if SINEW_WITH_DRACO
#include <draco/compression/decode.h>
#include <draco/compression/point_cloud/point_cloud_decoder.h>
#include <draco/core/varint_decoding.h>
#include <draco/metadata/metadata_decoder.h>

#include <algorithm>
#include <cmath>
#endif

namespace sinew::gltf {

#if SINEW_WITH_DRACO
namespace {

/// The decoder allocates for the vertices and faces that the stream claims, so these are read ahead of it.
std::uint64_t claimed_elements(const JsonView& json, draco::DecoderBuffer buffer) {
    draco::DracoHeader header{};
    if (!draco::PointCloudDecoder::DecodeHeader(&buffer, &header).ok()) json.refuse("its data is not Draco's");
    if (header.version_major != 2 || header.version_minor != 2 || header.encoder_type != draco::TRIANGULAR_MESH) {
        json.refuse("its data is not a mesh in version 2.2 of Draco's format, which glTF requires");
    }
    buffer.set_bitstream_version(DRACO_BITSTREAM_VERSION(2, 2));
    draco::GeometryMetadata metadata;
    std::uint8_t traversal = 0;
    std::uint32_t first_count = 0;
    std::uint32_t second_count = 0;
    const bool is_whole = ((header.flags & METADATA_FLAG_MASK) == 0 ||
                           draco::MetadataDecoder().DecodeGeometryMetadata(&buffer, &metadata)) &&
                          (header.encoder_method != draco::MESH_EDGEBREAKER_ENCODING || buffer.Decode(&traversal)) &&
                          draco::DecodeVarint(&first_count, &buffer) && draco::DecodeVarint(&second_count, &buffer);
    if (!is_whole) json.refuse("the compressed data is damaged or cut off");
    return std::uint64_t{first_count} + second_count;
}

} // namespace

DracoMesh::DracoMesh(const JsonView& json, std::string_view compressed, ReadBudget& budget) : budget_(&budget) {
    draco::DecoderBuffer buffer;
    buffer.Init(compressed.data(), compressed.size());
    budget.spend(json, 3 * claimed_elements(json, buffer));
    auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!decoded.ok())
        json.refuse("the compressed data is damaged or cut off: {}", decoded.status().error_msg_string());
    mesh_ = std::move(decoded).value();
}

std::vector<float> DracoMesh::floats(const JsonView& id, std::size_t width, bool normalised) const {
    const int index = mesh_->GetAttributeIdByUniqueId(id.bits());
    if (index < 0) id.refuse("is {}, but the compressed data has no such attribute", id.bits());
    draco::PointAttribute& attribute = *mesh_->attribute(index);
    if (attribute.num_components() != width) {
        id.refuse("has {} components in the compressed data, but needs {}", attribute.num_components(), width);
    }
    attribute.set_normalized(normalised);

    budget_->spend(id, width * mesh_->num_points());
    std::vector<float> values(width * mesh_->num_points());
    for (draco::PointIndex point(0); point < mesh_->num_points(); ++point) {
        const bool is_mapped = attribute.is_mapping_identity() || point.value() < attribute.indices_map_size();
        if (!is_mapped || attribute.mapped_index(point).value() >= attribute.size() ||
            !attribute.ConvertValue(attribute.mapped_index(point), &values[width * point.value()])) {
            id.refuse("the compressed data has no value for vertex {}", point.value());
        }
    }
    if (!std::ranges::all_of(values, [](float value) { return std::isfinite(value); })) {
        id.refuse("the compressed data holds a number that is not finite");
    }
    return values;
}

std::vector<std::uint32_t> DracoMesh::corners() const {
    std::vector<std::uint32_t> corners;
    corners.reserve(std::size_t{3} * mesh_->num_faces());
    for (draco::FaceIndex face(0); face < mesh_->num_faces(); ++face) {
        for (const draco::PointIndex& point : mesh_->face(face)) corners.push_back(point.value());
    }
    return corners;
}
#else
DracoMesh::DracoMesh(const JsonView& json, std::string_view /*compressed*/, ReadBudget& budget) : budget_(&budget) {
    json.refuse("this Sinew was built without Draco; build it with that library, or export without compression");
}

// No object is ever made, so these are never called.
std::vector<float> DracoMesh::floats(const JsonView& /*id*/, std::size_t /*width*/, bool /*normalised*/) const {
    return {};
}

std::vector<std::uint32_t> DracoMesh::corners() const {
    return {};
}
#endif

} // namespace sinew::gltf
