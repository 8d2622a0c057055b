#include "source.hpp"

#include "requirements.hpp"

namespace sinew::gltf {

Source::Source(const std::filesystem::path& path, const GltfOptions& options)
    : bytes(read_gltf_file(path)), container(open_container(bytes)), document(parse_json(container.json)),
      root(*document),
      scope{.folder = std::filesystem::absolute(path).parent_path(), .allow_outside = options.allow_outside_files} {
    check_version(root);
}

} // namespace sinew::gltf
