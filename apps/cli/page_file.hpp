#pragma once

#include "output_file.hpp"

#include <sinew/gltf.hpp>
#include <sinew/replay_page.hpp>

#include <string>

// The output of --html, for `sinew run` and `sinew replay`.

namespace sinew::cli {

/// The page of --html, and the file that it goes to. Every function may throw a Failure.
class PageFile {
public:
    /// For a run of `scene`, with its meshes. What the page cannot show of it gets a warning.
    PageFile(Outputs& outputs, const std::string& path, const std::filesystem::path& scene, const GltfOptions& options);
    PageFile(Outputs& outputs, const std::string& path, std::string title);

    ReplayPage& page() { return page_; }
    /// Once, after the last capture.
    void write();

private:
    OutputFile* file_;
    ReplayPage page_;
};

} // namespace sinew::cli
