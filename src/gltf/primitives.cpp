#include "primitives.hpp"

#include <numeric>

namespace sinew::gltf {
namespace {

constexpr std::uint64_t strip_mode = 5;
constexpr std::uint64_t fan_mode = 6;

} // namespace

std::uint64_t read_mode(const JsonView& primitive) {
    const std::uint64_t mode = primitive["mode"].whole_or(list_mode);
    if (mode > fan_mode) primitive["mode"].refuse("is {}, but must be from 0 to {}", mode, fan_mode);
    return mode;
}

std::vector<std::uint32_t> triangle_list(std::vector<std::uint32_t> corners, std::uint64_t mode) {
    if (mode == list_mode) return corners;
    std::vector<std::uint32_t> list;
    for (std::size_t i = 0; mode > list_mode && i + 2 < corners.size(); ++i) {
        if (mode == strip_mode) {
            list.insert(list.end(), {corners[i], corners[i + 1 + i % 2], corners[i + 2 - i % 2]});
        } else {
            list.insert(list.end(), {corners[0], corners[i + 1], corners[i + 2]});
        }
    }
    return list;
}

std::vector<std::uint32_t> read_corners(Accessors& accessors, const JsonView& primitive, std::size_t vertex_count) {
    const JsonView indices = primitive["indices"];
    if (!indices) {
        std::vector<std::uint32_t> corners(vertex_count);
        std::iota(corners.begin(), corners.end(), 0U);
        return corners;
    }
    std::vector<std::uint32_t> corners = accessors.indices(indices);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        if (corners[i] >= vertex_count) {
            indices.refuse("index {} is {}, but there are {} vertices", i, corners[i], vertex_count);
        }
    }
    return corners;
}

bool needs_draco(const JsonView& root, const JsonView& primitive) {
    return primitive.extension("KHR_draco_mesh_compression") &&
           !root["accessors"][primitive["attributes"]["POSITION"].whole()]["bufferView"];
}

} // namespace sinew::gltf
