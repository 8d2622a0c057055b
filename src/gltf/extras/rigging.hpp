#pragma once

#include "animation/nodes.hpp"
#include "buffers/accessors.hpp"
#include "container/source.hpp"

// All that a file says of ragdolls, in the order that its steps depend on each other.

namespace sinew::gltf {

/// Sets SceneDesc::rigging and adds the authored ragdolls, for a scene that has its bodies, joints, clips and skins.
/// `model` is the file's path, or empty, and `file` is its `extras.sinew`. Returns the path of the file of overrides
/// beside it, if there is one.
std::optional<std::string> read_rigging(SceneDesc& scene, const Source& source, const std::filesystem::path& model,
                                        const JsonView& file, const Nodes& nodes, Accessors& accessors,
                                        Warnings& warnings);

} // namespace sinew::gltf
