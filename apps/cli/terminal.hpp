#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// Standard output and standard error. Text from a file, and a file's own name, must not steer the terminal.

namespace sinew::cli {

/// The start of some UTF-8.
struct Letter {
    char32_t code = 0;    ///< The byte itself, if it is malformed.
    std::size_t size = 1; ///< In bytes.
    bool malformed = false;

    /// A control character (C0, DEL or C1), a line break, or one that changes the direction of text.
    [[nodiscard]] bool steers() const;
};

/// `text` must not be empty.
Letter first_letter(std::string_view text);

/// As one line, with an escape such as \x1b or \u202e for each letter that steers or is malformed.
std::string printable(std::string_view text);

/// Writes "sinew: warning: `subject`: `message`" to standard error, made printable.
void print_warning(std::string_view subject, std::string_view message);
/// Likewise, "sinew: error: `message`".
void print_error(std::string_view message);

/// Writes to standard output as it is, or throws a Failure.
void print_result(std::string_view result);

} // namespace sinew::cli
