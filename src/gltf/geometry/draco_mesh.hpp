#pragma once

#include "container/allowance.hpp"

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

namespace draco {
class Mesh;
} // namespace draco

namespace sinew::gltf {

/// The decoded data of a primitive with KHR_draco_mesh_compression.
class DracoMesh {
public:
    /// `json` is that extension's object, and `compressed` its buffer view.
    DracoMesh(const JsonView& json, std::string_view compressed, Allowance& allowance);

    /// `width` finite numbers for each vertex. `id` is the place that holds the attribute's id.
    [[nodiscard]] std::vector<float> floats(const JsonView& id, std::size_t width, bool normalised) const;
    /// Three for each triangle.
    [[nodiscard]] std::vector<std::uint32_t> corners() const;

private:
    std::shared_ptr<draco::Mesh> mesh_;
    Allowance* allowance_;
};

} // namespace sinew::gltf
