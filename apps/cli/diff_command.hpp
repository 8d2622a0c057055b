#pragma once

#include "failure.hpp"

#include <string>

namespace sinew::cli {

struct DiffOptions {
    std::string first;
    std::string second;
    bool json = false;
};

/// `sinew diff`. A difference is RunFailed. Throws a Failure.
ExitStatus diff(const DiffOptions& options);

} // namespace sinew::cli
