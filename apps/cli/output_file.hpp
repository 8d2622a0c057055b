#pragma once

#include "failure.hpp"

#include <sinew/atomic_file.hpp>
#include <sinew/gltf.hpp>

#include <cstdio>
#include <deque>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// The files that flags name. Every function but the destructors may throw a Failure.

namespace sinew::cli {

/// An AtomicFile with what only a command may add: a signal that ends the program removes the temporary file, and a
/// device or a pipe is written directly. It comes from Outputs::open.
class OutputFile {
public:
    /// `flag` is the one that named the file, for messages.
    OutputFile(std::string_view flag, const std::filesystem::path& path);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    void write(std::span<const std::byte> bytes);
    void write(std::string_view bytes) { write(std::as_bytes(std::span(bytes))); }

private:
    friend class Outputs;

    void prepare();
    void commit();
    void require(const Result<>& result) const;
    [[noreturn]] void fail(ExitStatus status, std::string_view cause) const;
    [[noreturn]] void fail(ExitStatus status, int error_number) const;

    std::string label_;
    std::optional<AtomicFile> file_;
    std::FILE* stream_ = nullptr; ///< In place of `file_`, when writing directly.
};

/// All the files that one command writes. None may be an input or another output, by any name or link, and none is
/// replaced until all are on the disk.
class Outputs {
public:
    /// No output that is opened after this may be that file. `role` follows "that is" in the message.
    void protect(std::string role, std::filesystem::path path);
    /// Likewise for the buffers and images that it names.
    void protect_files_of(const LoadedGltf& scene);

    /// Valid for as long as this is.
    OutputFile& open(std::string_view flag, const std::filesystem::path& path);
    void commit();

private:
    struct Taken {
        std::string role;
        std::filesystem::path path;
    };

    std::vector<Taken> taken_;
    std::deque<OutputFile> files_;
};

} // namespace sinew::cli
