#pragma once

#include "container/read_budget.hpp"

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

// Meshes that are compressed with Draco. The decoder is optional, and its headers stay out of this one.

namespace draco {
class Mesh;
} // namespace draco

namespace sinew::gltf {

/// The decoded data of a primitive with KHR_draco_mesh_compression.
class DracoMesh {
public:
    /// `json` is that extension's object, and `compressed` its buffer view.
    DracoMesh(const JsonView& json, std::string_view compressed, ReadBudget& budget);

    /// `width` finite numbers for each vertex. `id` is the place that holds the attribute's id.
    [[nodiscard]] std::vector<float> floats(const JsonView& id, std::size_t width, bool normalised) const;
    /// Three for each triangle.
    [[nodiscard]] std::vector<std::uint32_t> corners() const;

private:
    std::shared_ptr<draco::Mesh> mesh_;
    [[maybe_unused]] ReadBudget* budget_; ///< Unused in a build without Draco.
};

} // namespace sinew::gltf
