#pragma once

#include "failure.hpp"

#include <sinew/backend.hpp>

// How the world asks a backend for an ability that not every backend has.

namespace sinew::backend {

/// The interface, or an error that names it and the backend. `name` is the one that the backend was started by.
template <std::derived_from<Extension> Interface>
Result<Interface*> require_extension(Backend& backend, std::string_view name) {
    if (auto* found = find_extension<Interface>(backend)) return found;
    return fail(ErrorCode::InvalidState,
                "the backend \"{}\" does not support {}; choose one that does, or have a wrapper pass on "
                "Backend::extension",
                name, Interface::ability);
}

} // namespace sinew::backend
