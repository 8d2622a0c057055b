#pragma once

#include "glb_writer.hpp"

// glTF animates vertices only by morphing, so each key of a vertex track becomes a morph target.

namespace sinew::gltf {

/// Gives each track's node a mesh of its own with those targets. Returns the clip with tracks for their weights in
/// place of its vertex tracks.
ClipDesc with_morph_targets(GlbWriter& writer, const Source& source, ClipDesc clip, Warnings& warnings);

} // namespace sinew::gltf
