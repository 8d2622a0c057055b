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

/// The drafts that a signal must not leave behind.
std::array<std::atomic<const char*>, 8> open_drafts{};

void remove_drafts_and_die(int signal) {
    for (const auto& draft : open_drafts) {
        if (const char* path = draft.load()) unlink(path);
    }
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void replace_open_draft(const char* from, const char* to) {
    for (auto& draft : open_drafts) {
        const char* expected = from;
        if (draft.compare_exchange_strong(expected, to)) return;
    }
}

void watch_signals() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE, SIGXFSZ}) {
        // A signal that the caller ignores, as nohup does, stays ignored.
        if (std::signal(signal, remove_drafts_and_die) == SIG_IGN) std::signal(signal, SIG_IGN);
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
    if (path.empty()) fail(ExitStatus::BadInput, ENOENT);
    if (is_standard_output(path)) {
        stream_ = fdopen(dup(STDOUT_FILENO), "wb");
    } else if (fs::exists(existing) && !fs::is_regular_file(existing)) {
        stream_ = std::fopen(path.c_str(), "wb");
    } else {
        // Renaming would replace a link instead of its file, and would not respect a read-only file.
        target_ = fs::weakly_canonical(path, error);
        if (error) fail(ExitStatus::BadInput, error.value());
        if (fs::exists(existing) && access(target_.c_str(), W_OK) != 0) fail(ExitStatus::BadInput, errno);

        watch_signals();
        draft_ = target_.parent_path() / (".sinew-" + std::to_string(getpid()) + "-" + std::string(flag.substr(2)));
        stream_ = std::fopen(draft_.c_str(), "wbx");
        if (stream_ != nullptr) replace_open_draft(nullptr, draft_.c_str());
        if (stream_ != nullptr && fs::exists(existing)) fs::permissions(draft_, existing.permissions(), error);
    }
    if (stream_ == nullptr) fail(ExitStatus::BadInput, errno);
}

OutputFile::~OutputFile() {
    if (stream_ != nullptr) std::fclose(stream_);
    if (draft_.empty()) return;
    unlink(draft_.c_str());
    replace_open_draft(draft_.c_str(), nullptr);
}

void OutputFile::write(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), stream_) != bytes.size()) fail(ExitStatus::RunFailed, errno);
}

void OutputFile::commit() {
    if (std::fclose(std::exchange(stream_, nullptr)) != 0) fail(ExitStatus::RunFailed, errno);
    if (draft_.empty()) return;
    if (std::rename(draft_.c_str(), target_.c_str()) != 0) fail(ExitStatus::RunFailed, errno);
    replace_open_draft(draft_.c_str(), nullptr);
    draft_.clear();
}

void OutputFile::fail(ExitStatus status, int error_number) const {
    throw Failure{status, label_ + ": cannot be written: " + std::generic_category().message(error_number)};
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
