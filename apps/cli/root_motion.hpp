#pragma once

#include <sinew/gltf.hpp>

#include <optional>
#include <string>

namespace sinew::cli {

/// For --root-motion: moves the figure, and as little else of the file as can be. Throws a Failure for a bone that is
/// not there, and returns any warning.
std::optional<std::string> start_root_motion(Scene& scene, const SceneDesc& desc,
                                             const std::optional<std::string>& bone);

} // namespace sinew::cli
