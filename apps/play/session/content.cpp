#include "content.hpp"

namespace sinew::play {
namespace {

/// A scene whose meshes cannot be read is still worth playing with.
void add_meshes(Content& content, Result<PackedGlb> packed) {
    Result<GltfMeshes> meshes =
        packed.and_then([](const PackedGlb& it) { return load_gltf_meshes(std::as_bytes(std::span(it.bytes))); });
    if (!meshes) {
        content.warnings.push_back("colliders stand in for the meshes: " + meshes.error().message);
        return;
    }
    // An image that could not be packed cannot be read either, and one warning of it is enough.
    const std::vector<std::string>& warnings = packed->warnings.empty() ? meshes->warnings : packed->warnings;
    content.warnings.insert(content.warnings.end(), warnings.begin(), warnings.end());
    content.glb = std::move(packed->bytes);
    content.meshes = std::move(*meshes);
}

} // namespace

Content load_file(const std::filesystem::path& path, const FileOptions& options) {
    LoadedGltf loaded = load_gltf(path, options.reading).value();
    Content content{.title = path.filename().string(),
                    .path = path,
                    .setup = {.desc = std::move(loaded.scene)},
                    .sources = {path, overrides_path(path)},
                    .warnings = std::move(loaded.warnings)};
    content.sources.insert(content.sources.end(), loaded.files.begin(), loaded.files.end());
    const Startup& startup = content.setup.startup = prepare_scene(content.setup.desc, options.startup).value();
    content.warnings.insert(content.warnings.end(), startup.warnings.begin(), startup.warnings.end());
    add_meshes(content, pack_glb(path, {}, options.reading));
    return content;
}

Content load_sample(const gallery::Sample& sample) {
    Content content{.title = std::string(sample.name), .setup = gallery::set_up(sample)};
    if (sample.model != nullptr) add_meshes(content, PackedGlb{.bytes = std::string(sample.model())});
    return content;
}

std::filesystem::path overrides_path(const std::filesystem::path& model) {
    return std::filesystem::path(model).replace_extension(".ragdoll.json");
}

} // namespace sinew::play
