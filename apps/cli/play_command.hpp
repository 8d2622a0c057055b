#pragma once

#include "failure.hpp"

#include <span>

namespace sinew::cli {

/// `sinew play`: runs the program sinew-play from beside this one, with those arguments. Throws a Failure.
ExitStatus play(std::span<char*> arguments);

} // namespace sinew::cli
