#pragma once

#include "failure.hpp"

#include <sinew/atomic_file.hpp>

#include <cstdio>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>

// All that the commands write: the files that flags name, and standard output.

namespace sinew::cli {

/// An AtomicFile with what only a command may add: a signal that ends the program removes the temporary file, and a
/// device or a pipe is written directly. Every function but the destructor may throw a Failure.
class OutputFile {
public:
    /// `flag` is the one that named the file, for messages.
    OutputFile(std::string_view flag, const std::filesystem::path& path);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    void write(std::span<const std::byte> bytes);
    void write(std::string_view bytes) { write(std::as_bytes(std::span(bytes))); }
    void commit();

private:
    [[noreturn]] void fail(ExitStatus status, const Error& error) const;
    [[noreturn]] void fail(ExitStatus status, int error_number) const;

    std::string label_;
    std::optional<AtomicFile> file_;
    std::string temporary_;       ///< The path of its temporary file, for the signal handler.
    std::FILE* stream_ = nullptr; ///< In place of `file_`, when writing directly.
};

/// Devices such as /dev/null may be named twice, and do not count.
bool is_same_file(const std::filesystem::path& a, const std::filesystem::path& b);

/// Writes to standard output, or throws a Failure.
void print_result(std::string_view result);

} // namespace sinew::cli
