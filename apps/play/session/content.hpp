#pragma once

#include "gallery.hpp"

#include <sinew/gltf_meshes.hpp>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

// What the sandbox has open: a file or a sample, with its meshes. It never changes once it is loaded.

namespace sinew::play {

struct FileOptions {
    GltfOptions reading{};
    StartupOptions startup{};
};

struct Content {
    std::string title{};
    std::filesystem::path path{}; ///< Empty for a sample.
    gallery::Setup setup{};
    std::string glb{}; ///< With its images inside. Empty if there are no meshes to show.
    GltfMeshes meshes{};
    std::vector<std::filesystem::path> sources{}; ///< The file, and all that it was or would be read with.
    std::vector<std::string> warnings{};
};

Content load_file(const std::filesystem::path& path, const FileOptions& options);
Content load_sample(const gallery::Sample& sample);

/// Where the loader looks for the overrides of a model's ragdolls.
std::filesystem::path overrides_path(const std::filesystem::path& model);

} // namespace sinew::play
