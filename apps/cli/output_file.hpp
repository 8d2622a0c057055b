#pragma once

#include "failure.hpp"

#include <cstdio>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

namespace sinew::cli {

/// A file that appears whole or not at all: until commit(), an existing one stays as it was, even if a signal ends
/// the program. A device or a pipe is written directly. Every function but the destructor may throw a Failure.
class OutputFile {
public:
    /// `flag` is the one that named the file, for messages.
    OutputFile(std::string_view flag, const std::filesystem::path& path);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    void write(std::string_view bytes);
    void write(std::span<const std::byte> bytes) {
        write(std::string_view(reinterpret_cast<const char*>(bytes.data()), bytes.size()));
    }
    void commit();

private:
    [[noreturn]] void fail(ExitStatus status, int error_number) const;

    std::string label_;
    std::filesystem::path target_;
    std::string draft_; ///< Empty when writing directly, and once committed.
    std::FILE* stream_ = nullptr;
};

/// Devices such as /dev/null may be named twice, and do not count.
bool is_same_file(const std::filesystem::path& a, const std::filesystem::path& b);

/// Writes to standard output, or throws a Failure.
void print_result(std::string_view result);

} // namespace sinew::cli
