#pragma once

#include "json_view.hpp"

namespace sinew::gltf {

/// Refuses a file whose physics is all in a dialect that is not read, and warns of one that is there as well.
void check_dialects(const JsonView& root, Warnings& warnings);

} // namespace sinew::gltf
