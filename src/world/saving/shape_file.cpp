#include "file_container.hpp"
#include "memory/reserve.hpp"
#include "shapes/cooking.hpp"
#include "shared_encoding.hpp"

// Shape: cooking, and its file. The geometry is the whole truth, and the trees beside it only save time.

namespace sinew {
namespace {

struct ShapeFile {
    Shape shape{};
    std::string tree_version{};
    std::vector<geometry::CookedMesh> meshes{};
};

} // namespace

template <>
struct Record<geometry::CookedMesh> {
    static constexpr std::string_view name = "CookedMesh";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "part", &geometry::CookedMesh::part);
        visit(2, "mirrored", &geometry::CookedMesh::mirrored);
        visit(3, "enlarged", &geometry::CookedMesh::enlarged);
        visit(4, "tree", &geometry::CookedMesh::tree);
    }
};

template <>
struct Record<ShapeFile> {
    static constexpr std::string_view name = "ShapeFile";
    static constexpr std::uint32_t always_hashed = 0;
    static constexpr std::array ignorable{2U, 3U};
    static void fields(auto&& visit) {
        visit(1, "shape", &ShapeFile::shape);
        visit(2, "tree_version", &ShapeFile::tree_version);
        visit(3, "meshes", &ShapeFile::meshes);
    }
};

namespace {

Result<> cook_shape(const Shape& shape) {
    SINEW_TRY(shape.check());
    return shape.empty() ? Result<>() : geometry::cook(*ShapeData::of(shape));
}

Result<std::vector<std::byte>> encode_shape(const Shape& shape) {
    if (shape.empty()) return bad_argument("there is no shape");
    SINEW_TRY(cook_shape(shape));
    return encode_file(FileKind::Shape, ShapeFile{shape, std::string(geometry::tree_version()),
                                                  geometry::cooked_meshes(*ShapeData::of(shape))});
}

Result<ShapeFile> refuse_version_1(std::span<const std::byte> /*bytes*/) {
    return fail(ErrorCode::BadFile, "it is damaged: its header is wrong");
}

Result<Shape> decode_shape(std::span<const std::byte> bytes) {
    SINEW_LET(file, decode_file(FileKind::Shape, bytes, refuse_version_1));
    Result<> usable = file.shape.empty() ? bad_argument("there is no shape") : file.shape.check();
    if (usable && file.tree_version == geometry::tree_version()) {
        usable = geometry::adopt_meshes(*ShapeData::of(file.shape), file.meshes);
    }
    if (usable) usable = cook_shape(file.shape);
    if (usable) return file.shape;
    if (usable.error().code != ErrorCode::InvalidArgument) return std::unexpected(usable.error());
    return fail(ErrorCode::BadFile, "its contents are not valid: {}", usable.error().message);
}

} // namespace

Result<> Shape::cook() const {
    return named("Shape::cook", catch_out_of_memory([&] { return cook_shape(*this); }));
}

Result<std::vector<std::byte>> Shape::to_bytes() const {
    return named("Shape::to_bytes", catch_out_of_memory([&] { return encode_shape(*this); }));
}

Result<Shape> Shape::from_bytes(std::span<const std::byte> bytes) {
    return named("Shape::from_bytes", catch_out_of_memory([&] { return decode_shape(bytes); }));
}

} // namespace sinew
