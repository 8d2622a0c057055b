#pragma once

#include <sinew/backend.hpp>

// The way into this module. docs/substep-backend.md explains the solver.

namespace sinew::substep {

Result<std::unique_ptr<backend::Backend>> start(const backend::Setup& setup);

} // namespace sinew::substep
