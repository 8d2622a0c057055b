#pragma once

#include <sinew/gltf.hpp>

#include <glm/ext/matrix_float4x4.hpp>
#include <glm/ext/vector_float2.hpp>
#include <glm/ext/vector_float4.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

// What a glTF file looks like, for a tool that has no importer of its own. A simulation needs none of it.

namespace sinew {

/// The part of a glTF material that a simple renderer can show.
struct MeshMaterial {
    glm::vec4 base_color{1};              ///< Linear red, green and blue, then opacity.
    std::optional<std::uint32_t> image{}; ///< The place in GltfMeshes::images of the texture that multiplies it.
    float roughness = 1;                  ///< 0 to 1.
    float alpha_cutoff = 0;               ///< What is less opaque than this is not drawn.
    bool blend = false;                   ///< Whether what is behind it shows through.
};

/// Vertices in the units of the nodes. Each list but `indices` has one entry for each vertex, or is empty.
struct MeshPrimitive {
    std::vector<glm::vec3> positions{};
    std::vector<glm::vec3> normals{};
    std::vector<glm::vec2> texture_coordinates{}; ///< Those of the material's image, with its transform applied.
    std::vector<glm::vec4> colors{};
    std::vector<BoneWeights> weights{};                  ///< Only if a node with a skin has the mesh.
    std::vector<std::vector<glm::vec3>> morph_targets{}; ///< For each target, what it adds to the positions.
    std::vector<std::uint32_t> indices{};                ///< Three for each triangle. Points and lines have none.
    MeshMaterial material{};
};

/// A node that shows a mesh.
struct NodeMesh {
    NodeIndex node = 0;
    std::uint32_t mesh = 0;              ///< Its place in GltfMeshes::meshes.
    std::optional<std::uint32_t> skin{}; ///< Its place in SceneDesc::skins.
    /// From EXT_mesh_gpu_instancing, in the node's space. If there are any, the mesh is drawn once for each.
    std::vector<glm::mat4> copies{};
};

struct GltfMeshes {
    std::vector<NodeMesh> nodes{}; ///< Those of the default scene that KHR_node_visibility does not hide.
    /// By glTF index, and empty if no such node has it. A node's cloth has the vertices of these primitives in turn.
    std::vector<std::vector<MeshPrimitive>> meshes{};
    std::vector<std::vector<std::byte>> images{}; ///< By glTF index, as files such as PNG. Empty if unused.
    std::vector<std::string> warnings{};          ///< The images that could not be read.
};

/// The meshes of a file in memory, whose nodes and skins are those that load_gltf gives. For a file on disk, pass what
/// pack_glb makes of it. `read_file` is also asked for images. Errors and threads are as for load_gltf_from_bytes.
Result<GltfMeshes> load_gltf_meshes(std::span<const std::byte> bytes, const FileReader& read_file = {},
                                    const GltfOptions& options = {});

} // namespace sinew
