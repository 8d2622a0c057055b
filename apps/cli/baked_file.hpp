#pragma once

#include "clip_baker.hpp"
#include "output_file.hpp"

#include <sinew/gltf.hpp>

// The output of `sinew run --bake`: a copy of the input file, with the run as one more animation.

namespace sinew::cli {

/// The clip of --bake, and the file that it goes to. Every function may throw a Failure.
class BakedFile {
public:
    /// `desc` was loaded from `input` with those options.
    BakedFile(Outputs& outputs, const std::string& path, std::filesystem::path input, GltfOptions options,
              const SceneDesc& desc);

    void capture(const Scene& scene) { baker_.capture(scene); }
    /// Once, after the last capture.
    void write();

private:
    OutputFile* file_;
    std::filesystem::path input_;
    GltfOptions options_;
    ClipBaker baker_;
};

} // namespace sinew::cli
