#include "progress.hpp"

#include "streams.hpp"

#include <fmt/base.h>

#include <cstdio>

namespace sinew::cli {
namespace {

constexpr const char* wipe_line = "\r\x1b[K";

} // namespace

Progress::Progress(std::uint64_t total_steps) : total_steps_(total_steps), on_terminal_(is_terminal(stderr)) {}

Progress::~Progress() {
    if (shown_ && on_terminal_) std::fputs(wipe_line, stderr);
}

void Progress::reached(std::uint64_t step) {
    const double elapsed = elapsed_seconds();
    if (elapsed < next_report_) return;
    next_report_ = elapsed + (on_terminal_ ? 0.2 : 5);
    shown_ = true;
    const double done = static_cast<double>(step) / static_cast<double>(total_steps_);
    fmt::print(stderr, "{}step {} of {} ({:.0f}%), about {:.0f} s left{}", on_terminal_ ? wipe_line : "", step,
               total_steps_, 100 * done, elapsed / done - elapsed, on_terminal_ ? "" : "\n");
}

double Progress::elapsed_seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

} // namespace sinew::cli
