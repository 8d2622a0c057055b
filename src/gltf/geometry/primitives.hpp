#pragma once

#include "buffers/accessors.hpp"
#include "draco_mesh.hpp"

#include <sinew/rig.hpp>

#include <cstdint>
#include <optional>
#include <vector>

// The vertices, indices and skin weights of a mesh primitive, for colliders, fitting and drawing.

namespace sinew::gltf {

/// One primitive of a mesh, whether its data is in accessors or in Draco's form. `accessors` must outlive it.
class Primitive {
public:
    Primitive(JsonView json, Accessors& accessors);

    [[nodiscard]] const JsonView& json() const { return json_; }
    [[nodiscard]] bool has(std::string_view attribute) const { return bool(json_["attributes"][attribute]); }
    /// False for points and lines.
    [[nodiscard]] bool has_triangles() const;
    [[nodiscard]] bool is_list() const;

    /// As Accessors::floats. `width` is 2, 3 or 4.
    std::vector<float> floats(std::string_view attribute, std::size_t width);
    /// Its indices, checked, or else each vertex in turn.
    std::vector<std::uint32_t> corners(std::size_t vertex_count);
    /// Three of those corners for each triangle of a list, strip or fan.
    [[nodiscard]] std::vector<std::uint32_t> triangles(std::vector<std::uint32_t> corners) const;

private:
    const DracoMesh& decoded();

    JsonView json_;
    Accessors* accessors_;
    std::uint64_t mode_;
    JsonView draco_json_; ///< Empty also where the file has the same data uncompressed.
    std::optional<DracoMesh> draco_;
};

/// What one set of JOINTS_n and WEIGHTS_n holds: four of each for a vertex. A joint that has a weight exists.
struct Influences {
    std::vector<float> joints;
    std::vector<float> weights;
};

std::vector<Influences> read_influences(Primitive& primitive, std::size_t vertex_count, std::size_t joint_count);
/// Of more than four bones, the strongest are kept.
std::vector<BoneWeights> read_bone_weights(Primitive& primitive, std::size_t vertex_count, std::size_t joint_count);

} // namespace sinew::gltf
