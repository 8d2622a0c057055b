#include "source.hpp"

namespace sinew::gltf {

Source::Source(const std::filesystem::path& path, const GltfOptions& options)
    : bytes(read_gltf_file(path)), container(open_container(bytes)), document(parse_json(container.json)),
      root(*document),
      scope{.folder = std::filesystem::absolute(path).parent_path(), .allow_outside = options.allow_outside_files} {
    if (!root["asset"]) root["asset"].refuse("is missing, so this JSON is not glTF");
    const JsonView version = root["asset"]["version"];
    if (!version.string().starts_with("2.")) version.refuse("is {:?}, and only glTF 2 is read", version.string());
}

} // namespace sinew::gltf
