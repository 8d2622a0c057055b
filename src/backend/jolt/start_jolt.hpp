#pragma once

#include <sinew/backend.hpp>

namespace sinew::jolt {

Result<std::unique_ptr<backend::Backend>> start(const backend::Setup& setup);

} // namespace sinew::jolt
