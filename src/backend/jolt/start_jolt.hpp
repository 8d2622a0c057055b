#pragma once

#include <sinew/backend.hpp>

// The factory of the backend "jolt", and all of this module that the registry sees.

namespace sinew::jolt {

Result<std::unique_ptr<backend::Backend>> start(const backend::Setup& setup);

} // namespace sinew::jolt
