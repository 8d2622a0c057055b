#pragma once

#include "failure.hpp"

#include <string>

namespace sinew::cli {

struct ReplayOptions {
    std::string file;
    int threads = 0;
    std::string backend = "jolt";
    bool json = false;
};

/// `sinew replay`. A difference is RunFailed. Throws a Failure.
ExitStatus replay(const ReplayOptions& options);

} // namespace sinew::cli
