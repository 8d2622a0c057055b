#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

namespace sinew::cli {

struct RunOptions {
    std::string file;
    double seconds = 5;
    std::optional<std::uint64_t> steps; ///< Replaces `seconds`.
    double hz = 60;
    int threads = 0;
    std::array<float, 3> gravity{0, -9.81F, 0};
    std::string backend = "jolt";
    float scale = 1;
    bool floor = false;
    bool allow_outside_files = false;
    bool json = false;
    std::optional<std::string> trace;
    bool trace_nodes = false;
};

/// `sinew run`. Throws a Failure.
void run(const RunOptions& options);

} // namespace sinew::cli
