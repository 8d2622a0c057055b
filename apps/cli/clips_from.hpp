#pragma once

#include "output_file.hpp"

#include <sinew/gltf.hpp>

#include <string>
#include <vector>

// `sinew run --clips-from`: the clips of other files, retargeted to the scene's figure.

namespace sinew::cli {

struct ClipsFromOptions {
    std::vector<std::string> files;
    std::vector<std::string> prefixes; ///< For the first files.
    std::vector<std::string> bones;    ///< Each is SOURCE=TARGET.
    bool print_map = false;
};

struct AddedClips {
    std::vector<ClipDesc> clips;
    std::string map; ///< A line for each pair of bones, as --map-bone takes it.
};

/// Adds the clips and their warnings to the scene, and keeps the outputs off their files. Throws a Failure.
AddedClips add_clips_from(LoadedGltf& loaded, const ClipsFromOptions& options, const GltfOptions& gltf,
                          Outputs& outputs);

} // namespace sinew::cli
