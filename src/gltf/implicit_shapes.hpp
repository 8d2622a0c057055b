#pragma once

#include "json_view.hpp"

#include <sinew/shape.hpp>

namespace sinew::gltf {

/// One entry of KHR_implicit_shapes. For a type that another extension adds, it warns and gives no shape.
Shape read_implicit_shape(const JsonView& json, Warnings& warnings);

} // namespace sinew::gltf
