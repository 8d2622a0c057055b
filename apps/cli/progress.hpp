#pragma once

#include <chrono>
#include <cstdint>

// The progress line of a long run.

namespace sinew::cli {

/// Reports on standard error once a run has taken a second: in place on a terminal, and else a line now and then.
class Progress {
public:
    explicit Progress(std::uint64_t total_steps);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    /// Wipes the line from a terminal.
    ~Progress();

    void reached(std::uint64_t step);
    [[nodiscard]] double elapsed_seconds() const;

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::uint64_t total_steps_;
    double next_report_ = 1;
    bool on_terminal_;
    bool shown_ = false;
};

} // namespace sinew::cli
