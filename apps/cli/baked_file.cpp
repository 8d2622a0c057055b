#include "baked_file.hpp"

#include "terminal.hpp"

#include <fmt/format.h>

namespace sinew::cli {
namespace {

ClipBaker baker_for(const Scene& scene, const std::filesystem::path& input) {
    if (scene.nodes().empty())
        throw Failure{ExitStatus::BadInput, fmt::format("--bake: {} has no node to animate", input.string())};
    // From the world's origin, also if a loaded state has moved the instance.
    Result<ClipBaker> baker = ClipBaker::create(scene, first_instance, Pose{});
    if (!baker) throw Failure{ExitStatus::BadInput, "--bake: " + baker.error().message};
    return std::move(*baker);
}

} // namespace

BakedFile::BakedFile(Outputs& outputs, const std::string& path, std::filesystem::path input, GltfOptions options,
                     const Scene& scene, std::vector<ClipDesc> added)
    : file_(&outputs.open("--bake", path)), input_(std::move(input)), options_(std::move(options)),
      baker_(baker_for(scene, input_)), clips_(std::move(added)) {
    if (path.ends_with(".gltf"))
        throw Failure{ExitStatus::BadInput, fmt::format("--bake {}: the output is binary, so name it .glb", path)};
}

void BakedFile::capture(const Scene& scene) {
    if (const Result<> captured = baker_.capture(scene); !captured)
        throw Failure{ExitStatus::RunFailed, "--bake: " + captured.error().message};
}

void BakedFile::write() {
    BakedClip baked = baker_.clip("sinew");
    for (const std::string& warning : baked.warnings) print_warning("--bake", warning);
    clips_.push_back(std::move(baked.clip));
    const Result<PackedGlb> packed = pack_glb(input_, {.clips = clips_}, options_);
    if (!packed) throw Failure{ExitStatus::RunFailed, "--bake: " + packed.error().message};
    for (const std::string& warning : packed->warnings) print_warning("--bake", warning);
    file_->write(packed->bytes);
}

} // namespace sinew::cli
