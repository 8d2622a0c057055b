#include "source.hpp"

#include "requirements.hpp"

namespace sinew::gltf {
namespace {

Container open_checked(std::string_view file) {
    check_start(file, file.size());
    return open_container(file);
}

} // namespace

Source::Source(const std::filesystem::path& path, const GltfOptions& options)
    : bytes(read_gltf_file(path)), container(open_container(bytes)), document(parse_json(container.json)),
      root(*document),
      scope{.folder = std::filesystem::absolute(path).parent_path(), .allow_outside = options.allow_outside_files} {
    check_version(root);
}

Source::Source(std::string_view file, const FileReader& reader, const GltfOptions& options)
    : container(open_checked(file)), document(parse_json(container.json)), root(*document),
      scope{.allow_outside = options.allow_outside_files, .reader = &reader} {
    check_version(root);
}

} // namespace sinew::gltf
