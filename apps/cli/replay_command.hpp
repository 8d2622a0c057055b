#pragma once

#include "failure.hpp"

#include <optional>
#include <string>

namespace sinew::cli {

struct ReplayOptions {
    std::string file;
    int threads = 0;
    std::string backend = "jolt";
    bool json = false;
    bool play_through = false;
    std::optional<std::string> html; ///< Empty for the recording's name, with .html after it.
};

/// `sinew replay`. A difference is RunFailed, unless it plays through. Throws a Failure.
ExitStatus replay(const ReplayOptions& options);

} // namespace sinew::cli
