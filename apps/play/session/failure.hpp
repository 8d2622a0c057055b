#pragma once

#include <sinew/error.hpp>

#include <string>

// In the sandbox a failure is thrown, as Result::value throws it, and Session::attempt shows it.

namespace sinew::play {

using Failure = std::bad_expected_access<Error>;

[[noreturn]] inline void fail(std::string message) {
    throw Failure(Error{.message = std::move(message)});
}

} // namespace sinew::play
