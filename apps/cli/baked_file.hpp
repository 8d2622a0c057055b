#pragma once

#include "output_file.hpp"

#include <sinew/baking.hpp>
#include <sinew/gltf.hpp>

// The output of `sinew run --bake`: a copy of the input file, with the run as one more animation.

namespace sinew::cli {

/// The clip of --bake, and the file that it goes to. Every function may throw a Failure.
class BakedFile {
public:
    /// The scene was loaded from `input` with those options. The `added` clips are written too.
    BakedFile(Outputs& outputs, const std::string& path, std::filesystem::path input, GltfOptions options,
              const Scene& scene, std::vector<ClipDesc> added);

    void capture(const Scene& scene);
    /// Once, after the last capture.
    void write();

private:
    OutputFile* file_;
    std::filesystem::path input_;
    GltfOptions options_;
    ClipBaker baker_;
    std::vector<ClipDesc> clips_;
};

} // namespace sinew::cli
