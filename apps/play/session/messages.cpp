#include "messages.hpp"

#include "../../cli/terminal.hpp"

#include <cstdio>

namespace sinew::play {

void Messages::add(Severity severity, std::string text) {
    constexpr std::size_t most = 200;
    const auto now = std::chrono::steady_clock::now();
    // A drag can give the same error in every frame.
    if (severity == Severity::Error && !messages_.empty() && messages_.back().text == text &&
        now - messages_.back().time < std::chrono::seconds(1)) {
        messages_.back().time = now;
        return;
    }
    if (severity == Severity::Error) {
        cli::print_error(text);
    } else if (severity == Severity::Warning) {
        cli::print_warning("play", text);
    } else {
        std::puts(cli::printable(text).c_str());
        std::fflush(stdout);
    }
    messages_.push_back({severity, std::move(text), now});
    if (messages_.size() > most) messages_.pop_front();
}

} // namespace sinew::play
