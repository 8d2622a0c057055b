#pragma once

#include <sinew/error.hpp>
#include <sinew/scene.hpp>

#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sinew {

// BEGIN generated from schema/ by ./dev generate: types gltf_loading
struct GltfOptions {
    /// Metres per file unit. Like any scale above a node, it leaves given masses, inertias and speeds as they are.
    /// Unlike one, it also scales the lengths in joints.
    float scale = 1;
    /// Lets a URI name a file outside the scene's folder. Leave it off for files from strangers.
    bool allow_outside_files = false;
    ErrorSink error_sink{};
};

struct LoadedGltf {
    SceneDesc scene{}; ///< Has every node of the file, at its glTF index, and the bodies of the file's default scene.
    std::vector<std::string> warnings{}; ///< What was approximated or left out, and where.
    std::optional<double> seconds{};     ///< Seconds. How long the file asks to be run for.
    /// The absolute paths of the local files that its URIs name, whether or not they were read or exist: what to watch
    /// for changes, and not to overwrite.
    std::vector<std::string> files{};
};
// END generated

/// Reads a .gltf or .glb file with KHR or OMI physics; docs/gltf.md has the details. It never uses a network.
/// An unusable file is ErrorCode::BadFile, with the file and the place in it. Safe on many threads at once.
Result<LoadedGltf> load_gltf(const std::filesystem::path& path, const GltfOptions& options = {});

/// Gives the bytes of a file that a glTF file names, or the reason why it cannot. `path` is relative to that file, in
/// UTF-8, with its escapes decoded, its "." and ".." worked out, and / between folders.
using FileReader = std::function<Result<std::vector<std::byte>>(std::string_view path)>;

/// The same for a file in memory. It touches no disk: `read_file` is called once for each file that holds buffers, on
/// this thread and before the call returns. LoadedGltf::files has paths of the kind that it is given.
Result<LoadedGltf> load_gltf_from_bytes(std::span<const std::byte> bytes, const FileReader& read_file = {},
                                        const GltfOptions& options = {});

// BEGIN generated from schema/ by ./dev generate: types gltf_packing
/// What pack_glb adds to a file. Its nodes are those that load_gltf gives for that file, with the same options.
struct GlbAdditions {
    /// As KHR_physics_rigid_bodies on their bones, with all that the extension can say of a body.
    std::span<const RagdollDesc> ragdolls{};
    /// As animations. Each takes the place of one with its name, if the file has one. Their times must rise.
    std::span<const ClipDesc> clips{};
};

struct PackedGlb {
    std::string bytes{};                 ///< A whole .glb file.
    std::vector<std::string> warnings{}; ///< What could not be embedded.
};
// END generated

/// The file as one .glb, with its buffers and images inside, and the additions. Everything else is kept, unknown
/// extensions too, and at its index. Errors and threads are as for load_gltf; unusable additions are InvalidArgument.
Result<PackedGlb> pack_glb(const std::filesystem::path& path, const GlbAdditions& additions = {},
                           const GltfOptions& options = {});

} // namespace sinew
