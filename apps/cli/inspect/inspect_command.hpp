#pragma once

#include <string>

namespace sinew::cli {

struct InspectOptions {
    std::string file;
    float scale = 1;
    double hz = 60;
    bool allow_outside_files = false;
    bool json = false;
};

/// `sinew inspect`. Throws a Failure.
void inspect(const InspectOptions& options);

} // namespace sinew::cli
