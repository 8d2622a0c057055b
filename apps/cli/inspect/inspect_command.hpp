#pragma once

#include <string>

// `sinew inspect`: lists what a file holds, and warns of what will go wrong when it is run.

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
