#pragma once

#include <chrono>
#include <deque>
#include <string>

namespace sinew::play {

enum class Severity : std::uint8_t { Note, Warning, Error };

struct Message {
    Severity severity = Severity::Note;
    std::string text{};
    std::chrono::steady_clock::time_point time{};
};

/// What the sandbox has told the user, in the window and on the terminal.
class Messages {
public:
    void add(Severity severity, std::string text);
    /// The latest 200, oldest first.
    [[nodiscard]] const std::deque<Message>& all() const { return messages_; }

private:
    std::deque<Message> messages_;
};

} // namespace sinew::play
