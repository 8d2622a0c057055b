#pragma once

#include <sinew/backend.hpp>

// The backend "null", which a world falls back to when its own cannot start.

namespace sinew::backend {

/// A frozen scene: it remembers what it is told, moves nothing, and finds no contact and no hit.
Result<std::unique_ptr<Backend>> start_null(const Setup& setup);

} // namespace sinew::backend
