#include "baked_file.hpp"

#include "terminal.hpp"

#include <fmt/format.h>

namespace sinew::cli {

BakedFile::BakedFile(Outputs& outputs, const std::string& path, std::filesystem::path input, GltfOptions options,
                     const SceneDesc& desc)
    : file_(&outputs.open("--bake", path)), input_(std::move(input)), options_(std::move(options)), baker_(desc) {
    if (path.ends_with(".gltf"))
        throw Failure{ExitStatus::BadInput, fmt::format("--bake {}: the output is binary, so name it .glb", path)};
    if (desc.nodes.empty())
        throw Failure{ExitStatus::BadInput, fmt::format("--bake: {} has no node to animate", input_.string())};
}

void BakedFile::write() {
    if (const std::optional<NodeIndex> node = baker_.sheared_node()) {
        print_warning("--bake", fmt::format("node {} turns below an uneven scale, so the clip shows it sheared, "
                                            "though in its right place",
                                            *node));
    }
    const ClipDesc clip = std::move(baker_).finish("sinew");
    const Result<PackedGlb> packed = pack_glb(input_, {.clips = std::span(&clip, 1)}, options_);
    if (!packed) throw Failure{ExitStatus::RunFailed, "--bake: " + packed.error().message};
    for (const std::string& warning : packed->warnings) print_warning("--bake", warning);
    file_->write(packed->bytes);
}

} // namespace sinew::cli
