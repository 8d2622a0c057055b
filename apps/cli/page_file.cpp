#include "page_file.hpp"

#include <fmt/format.h>

namespace sinew::cli {

PageFile::PageFile(const std::string& path, const std::filesystem::path& scene, const GltfOptions& options)
    : file_("--html", path) {
    Result<PackedGlb> packed = pack_glb(scene, {}, options);
    if (!packed) packed = PackedGlb{.warnings = {"colliders stand in for the meshes: " + packed.error().message}};
    page_ = ReplayPage({.title = scene.filename().string(), .model = std::move(packed->bytes)});
    for (const std::string& warning : packed->warnings) {
        fmt::print(stderr, "sinew: warning: --html: {}\n", warning);
        page_.add_warning(warning);
    }
}

PageFile::PageFile(const std::string& path, std::string title)
    : file_("--html", path), page_({.title = std::move(title)}) {}

void PageFile::commit() {
    const Result<std::string> html = page_.html();
    if (!html) throw Failure{ExitStatus::RunFailed, "--html: " + html.error().message};
    file_.write(*html);
    file_.commit();
}

} // namespace sinew::cli
