#pragma once

#include "container/json_view.hpp"

#include <sinew/animation.hpp>
#include <sinew/error.hpp>

namespace sinew::gltf {

/// glTF keys all the morph targets of a node together. So this gives one track for each node, whose values are those of
/// all its targets in turn, with the file's own weight for any that the clip leaves alone.
Result<std::vector<ValueTrackDesc>> merge_morph_tracks(const ClipDesc& clip, const JsonView& root);

} // namespace sinew::gltf
