#include "output_file.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <utility>

namespace sinew::cli {
namespace {

namespace fs = std::filesystem;

/// The temporary files that a signal must not leave behind. A run has five outputs at most.
std::array<std::atomic<const char*>, 8> temporaries{};

void remove_temporaries_and_die(int signal) {
    for (const auto& temporary : temporaries) {
        if (const char* path = temporary.load()) unlink(path);
    }
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void replace_temporary(const char* from, const char* to) {
    for (auto& temporary : temporaries) {
        const char* expected = from;
        if (temporary.compare_exchange_strong(expected, to)) return;
    }
}

void watch_signals() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE, SIGXFSZ}) {
        // A signal that the caller ignores, as nohup does, stays ignored.
        if (std::signal(signal, remove_temporaries_and_die) == SIG_IGN) std::signal(signal, SIG_IGN);
    }
}

/// True for /dev/stdout, also while the shell has pointed it at a regular file.
bool is_standard_output(const fs::path& path) {
    struct stat named{};
    struct stat output{};
    return stat(path.c_str(), &named) == 0 && fstat(STDOUT_FILENO, &output) == 0 && named.st_dev == output.st_dev &&
           named.st_ino == output.st_ino;
}

} // namespace

OutputFile::OutputFile(std::string_view flag, const fs::path& path) : label_(std::string(flag) + " " + path.string()) {
    std::error_code error;
    const fs::file_status existing = fs::status(path, error);
    if (is_standard_output(path)) {
        stream_ = fdopen(dup(STDOUT_FILENO), "wb");
    } else if (fs::exists(existing) && !fs::is_regular_file(existing)) {
        stream_ = std::fopen(path.c_str(), "wb");
    } else {
        // Renaming would not respect a read-only file.
        if (access(path.c_str(), W_OK) != 0 && errno != ENOENT) fail(ExitStatus::BadInput, errno);
        watch_signals();
        Result<AtomicFile> file = AtomicFile::create(path);
        if (!file) fail(ExitStatus::BadInput, file.error());
        file_ = std::move(*file);
        temporary_ = file_->temporary_path();
        replace_temporary(nullptr, temporary_.c_str());
        return;
    }
    if (stream_ == nullptr) fail(ExitStatus::BadInput, errno);
}

OutputFile::~OutputFile() {
    if (stream_ != nullptr) std::fclose(stream_);
    // In this order, a signal finds the file either gone or still listed.
    file_.reset();
    replace_temporary(temporary_.c_str(), nullptr);
}

void OutputFile::write(std::span<const std::byte> bytes) {
    if (file_) {
        if (const Result<> written = file_->write(bytes); !written) fail(ExitStatus::RunFailed, written.error());
    } else if (std::fwrite(bytes.data(), 1, bytes.size(), stream_) != bytes.size()) {
        fail(ExitStatus::RunFailed, errno);
    }
}

void OutputFile::commit() {
    if (file_) {
        if (const Result<> committed = file_->commit(); !committed) fail(ExitStatus::RunFailed, committed.error());
    } else if (std::fclose(std::exchange(stream_, nullptr)) != 0) {
        fail(ExitStatus::RunFailed, errno);
    }
}

void OutputFile::fail(ExitStatus status, const Error& error) const {
    throw Failure{status, label_ + ": " + error.message};
}

void OutputFile::fail(ExitStatus status, int error_number) const {
    fail(status, Error{.message = "cannot be written: " + std::generic_category().message(error_number)});
}

bool is_same_file(const std::filesystem::path& a, const std::filesystem::path& b) {
    std::error_code missing;
    if (!std::filesystem::exists(a, missing))
        return std::filesystem::absolute(a, missing).lexically_normal() ==
               std::filesystem::absolute(b, missing).lexically_normal();
    return std::filesystem::is_regular_file(a, missing) && std::filesystem::equivalent(a, b, missing);
}

void print_result(std::string_view result) {
    if (std::fwrite(result.data(), 1, result.size(), stdout) == result.size() && std::fflush(stdout) == 0) return;
    throw Failure{ExitStatus::RunFailed,
                  "standard output cannot be written: " + std::generic_category().message(errno)};
}

} // namespace sinew::cli
