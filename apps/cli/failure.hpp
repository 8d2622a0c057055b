#pragma once

#include <cstdint>
#include <string>

// How a command fails. Scripts rely on the exit statuses, which docs/command-line.md gives.

namespace sinew::cli {

enum class ExitStatus : std::uint8_t { Success = 0, RunFailed = 1, BadInput = 2 };

/// Thrown to end a command. main prints the message.
struct Failure {
    ExitStatus status;
    std::string message;
};

} // namespace sinew::cli
