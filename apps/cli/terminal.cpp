#include "terminal.hpp"

#include "failure.hpp"

#include <fmt/format.h>

#include <array>
#include <bit>
#include <cerrno>
#include <cstdio>
#include <system_error>

namespace sinew::cli {

// Unicode's category Cc, its line and paragraph separators, and its property Bidi_Control.
bool Letter::steers() const {
    return code < 0x20 || (code >= 0x7F && code <= 0x9F) || code == 0x61C || code == 0x200E || code == 0x200F ||
           (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

// RFC 3629: the leading ones of the first byte count the bytes, and each of the others holds six bits.
Letter first_letter(std::string_view text) {
    const auto first = static_cast<unsigned char>(text[0]);
    const auto size = static_cast<std::size_t>(std::countl_one(first));
    if (size == 0) return {.code = first};
    const Letter malformed{.code = first, .malformed = true};
    if (size == 1 || size > 4 || size > text.size()) return malformed;
    char32_t code = first & (0x7FU >> size);
    for (const char byte : text.substr(1, size - 1)) {
        if ((byte & 0xC0) != 0x80) return malformed;
        code = code << 6 | static_cast<char32_t>(byte & 0x3F);
    }
    constexpr std::array<char32_t, 3> lowest{0x80, 0x800, 0x10000};
    const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < lowest[size - 2] || code > 0x10FFFF || is_surrogate ? malformed : Letter{code, size};
}

std::string printable(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const Letter letter = first_letter(text);
        const auto code = static_cast<std::uint32_t>(letter.code);
        if (!letter.malformed && !letter.steers()) {
            shown += text.substr(0, letter.size);
        } else {
            shown += letter.size == 1 ? fmt::format("\\x{:02x}", code) : fmt::format("\\u{:04x}", code);
        }
        text.remove_prefix(letter.size);
    }
    return shown;
}

void print_warning(std::string_view subject, std::string_view message) {
    std::fputs(fmt::format("sinew: warning: {}: {}\n", printable(subject), printable(message)).c_str(), stderr);
}

void print_error(std::string_view message) {
    std::fputs(fmt::format("sinew: error: {}\n", printable(message)).c_str(), stderr);
}

void print_result(std::string_view result) {
    if (std::fwrite(result.data(), 1, result.size(), stdout) == result.size() && std::fflush(stdout) == 0) return;
    throw Failure{ExitStatus::RunFailed,
                  "standard output cannot be written: " + std::generic_category().message(errno)};
}

} // namespace sinew::cli
