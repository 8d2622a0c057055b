#pragma once

#include "clips_from.hpp"
#include "cues.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string>

// `sinew run`: simulates a glTF file. The options are its flags, which main.cpp parses and checks.

namespace sinew::cli {

struct RunOptions {
    std::string file;
    std::optional<double> seconds;
    std::optional<std::uint64_t> steps; ///< Replaces `seconds`.
    std::optional<double> hz;
    int threads = 0;
    std::optional<std::array<float, 3>> gravity;
    std::string backend = "jolt";
    float scale = 1;
    bool floor = false;
    bool allow_outside_files = false;
    ClipsFromOptions clips_from;
    bool root_motion = false;
    std::optional<std::string> root_bone;
    CueOptions cues;
    bool json = false;
    std::optional<std::string> trace;
    bool trace_nodes = false;
    std::optional<std::string> load_state;
    std::optional<std::string> save_state;
    std::optional<std::string> record;
    std::optional<std::string> html;
    std::optional<std::string> bake;
};

/// `sinew run`. Throws a Failure.
void run(const RunOptions& options);

} // namespace sinew::cli
