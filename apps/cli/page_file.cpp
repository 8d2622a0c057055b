#include "page_file.hpp"

#include "terminal.hpp"

namespace sinew::cli {

PageFile::PageFile(Outputs& outputs, const std::string& path, const std::filesystem::path& scene,
                   const GltfOptions& options)
    : file_(&outputs.open("--html", path)) {
    Result<PackedGlb> packed = pack_glb(scene, {}, options);
    if (!packed) packed = PackedGlb{.warnings = {"colliders stand in for the meshes: " + packed.error().message}};
    page_ = ReplayPage({.title = scene.filename().string(), .model = std::move(packed->bytes)});
    for (const std::string& warning : packed->warnings) {
        print_warning("--html", warning);
        page_.add_warning(warning);
    }
}

PageFile::PageFile(Outputs& outputs, const std::string& path, std::string title)
    : file_(&outputs.open("--html", path)), page_({.title = std::move(title)}) {}

void PageFile::write() {
    const Result<std::string> html = page_.html();
    if (!html) throw Failure{ExitStatus::RunFailed, "--html: " + html.error().message};
    file_->write(*html);
}

} // namespace sinew::cli
