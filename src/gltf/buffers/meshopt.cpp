#include "meshopt.hpp"

#if SINEW_WITH_MESHOPT
#include <meshoptimizer.h>
#endif

namespace sinew::gltf {

std::optional<std::string_view> meshopt_extension(const JsonView& object) {
    for (const std::string_view name : {"EXT_meshopt_compression", "KHR_meshopt_compression"}) {
        if (object.extension(name)) return name;
    }
    return std::nullopt;
}

#if SINEW_WITH_MESHOPT
namespace {

// The library asserts what these two check.

using MeshoptDecoder = int (*)(void*, std::size_t, std::size_t, const unsigned char*, std::size_t);

MeshoptDecoder meshopt_decoder(const JsonView& json, std::uint64_t count, std::uint64_t stride) {
    const std::string_view mode = json["mode"].string();
    if (mode == "ATTRIBUTES") {
        if (stride == 0 || stride > 256 || stride % 4 != 0) {
            json["byteStride"].refuse("is {}, but must be a multiple of 4 up to 256", stride);
        }
        return meshopt_decodeVertexBuffer;
    }
    if (mode != "TRIANGLES" && mode != "INDICES") {
        json["mode"].refuse("is {:?}, but must be ATTRIBUTES, TRIANGLES or INDICES", mode);
    }
    if (stride != 2 && stride != 4) json["byteStride"].refuse("is {}, but must be 2 or 4 for indices", stride);
    if (mode == "INDICES") return meshopt_decodeIndexSequence;
    if (count % 3 != 0) json["count"].refuse("is {}, which does not make whole triangles", count);
    return meshopt_decodeIndexBuffer;
}

using MeshoptFilter = void (*)(void*, std::size_t, std::size_t);

MeshoptFilter meshopt_filter(const JsonView& json, std::uint64_t stride) {
    const std::string_view name = json ? json.string() : "NONE";
    if (name == "NONE") return nullptr;
    if (name == "OCTAHEDRAL" && (stride == 4 || stride == 8)) return meshopt_decodeFilterOct;
    if (name == "COLOR" && (stride == 4 || stride == 8)) return meshopt_decodeFilterColor;
    if (name == "QUATERNION" && stride == 8) return meshopt_decodeFilterQuat;
    if (name == "EXPONENTIAL" && stride % 4 == 0) return meshopt_decodeFilterExp;
    json.refuse("{:?} is no filter for elements of {} bytes", name, stride);
}

} // namespace

std::string decode_meshopt(const JsonView& json, std::string_view compressed, std::uint64_t length,
                           ReadBudget& budget) {
    const std::uint64_t count = json["count"].whole();
    const std::uint64_t stride = json["byteStride"].whole();
    const MeshoptDecoder decode = meshopt_decoder(json, count, stride);
    const MeshoptFilter filter = meshopt_filter(json["filter"], stride);
    if (count * stride != length) {
        json.refuse("its {} elements of {} bytes do not make the {} bytes of its view", count, stride, length);
    }
    budget.spend(json, length / 4);

    std::string bytes(length, '\0');
    const auto* data = reinterpret_cast<const unsigned char*>(compressed.data());
    if (decode(bytes.data(), count, stride, data, compressed.size()) != 0) {
        json.refuse("the compressed data is damaged or cut off");
    }
    if (filter != nullptr) filter(bytes.data(), count, stride);
    return bytes;
}
#else
std::string decode_meshopt(const JsonView& json, std::string_view /*compressed*/, std::uint64_t /*length*/,
                           ReadBudget& /*budget*/) {
    json.refuse("this Sinew was built without meshoptimizer; build it with that library, or export without "
                "compression");
}
#endif

} // namespace sinew::gltf
