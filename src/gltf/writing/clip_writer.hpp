#pragma once

#include "animation/nodes.hpp"
#include "glb_writer.hpp"

// Adds a clip to a document as a glTF animation, as `sinew run --bake` needs.

namespace sinew::gltf {

/// Throws an Error for a clip that glTF cannot hold.
void write_clip(GlbWriter& writer, const Nodes& nodes, const ClipDesc& clip, Warnings& warnings);

} // namespace sinew::gltf
