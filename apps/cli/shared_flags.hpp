#pragma once

#include <CLI/CLI.hpp>

#include <cmath>
#include <sstream>
#include <string>

// Flags that the command and the sandbox share.

namespace sinew::cli {

/// Unlike CLI::Range, it refuses NaN, and says the range in a few digits.
inline CLI::Validator number_from(double low, double high, bool whole = false) {
    const auto check = [=](const std::string& word) {
        double value = 0;
        const bool is_number = CLI::detail::lexical_cast(word, value) && !word.empty();
        if (is_number && value >= low && value <= high && (!whole || value == std::floor(value))) return std::string();
        std::ostringstream message;
        message << "'" << word << "' is not a " << (whole ? "whole " : "") << "number from " << low << " to " << high;
        return message.str();
    };
    return {check, ""};
}

inline void add_solver_flags(CLI::App& command, int& threads, std::string& backend) {
    command.add_option("--threads", threads, "Threads to use, which changes no result (default: all cores)")
        ->type_name("N")
        ->check(number_from(0, 256, true));
    command.add_option("--backend", backend, "The solver; with null, nothing moves (default jolt)")
        ->option_text("jolt|substep|null")
        ->check(CLI::IsMember({"jolt", "substep", "null"}));
}

} // namespace sinew::cli
