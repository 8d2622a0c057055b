#include "output_file.hpp"

#include "interruption.hpp"
#include "streams.hpp"

#include <cerrno>
#include <utility>

namespace sinew::cli {
namespace {

namespace fs = std::filesystem;

/// A `target` that does not exist yet has its links resolved, so its name tells it. Devices such as /dev/null may be
/// named twice, and do not count.
bool is_same_file(const fs::path& target, const fs::path& other) {
    std::error_code missing;
    if (!fs::exists(target, missing)) return target == other;
    return fs::is_regular_file(target, missing) && fs::equivalent(target, other, missing);
}

} // namespace

OutputFile::OutputFile(std::string_view flag, const fs::path& path) : label_(std::string(flag) + " " + path.string()) {
    std::error_code error;
    const fs::file_status existing = fs::status(path, error);
    if (std::FILE* standard = standard_stream_at(path)) {
        stream_ = duplicate(standard);
    } else if (fs::exists(existing) && !fs::is_regular_file(existing)) {
        stream_ = std::fopen(path.string().c_str(), "wb");
    } else {
        const Uninterrupted guard;
        Result<AtomicFile> file = AtomicFile::create(path);
        if (!file) fail(ExitStatus::BadInput, file.error().message);
        // Renaming would not respect a read-only file.
        if (!may_write(file->target_path())) fail(ExitStatus::BadInput, errno);
        file_ = std::move(*file);
        remove_if_interrupted(guard, file_->temporary_path());
        return;
    }
    if (stream_ == nullptr) fail(ExitStatus::BadInput, errno);
}

OutputFile::~OutputFile() {
    if (stream_ != nullptr) std::fclose(stream_);
}

void OutputFile::write(std::span<const std::byte> bytes) {
    if (file_) {
        require(file_->write(bytes));
    } else if (std::fwrite(bytes.data(), 1, bytes.size(), stream_) != bytes.size()) {
        fail(ExitStatus::RunFailed, errno);
    }
}

void OutputFile::prepare() {
    if (file_) {
        require(file_->prepare());
    } else if (std::fclose(std::exchange(stream_, nullptr)) != 0) {
        fail(ExitStatus::RunFailed, errno);
    }
}

void OutputFile::commit() {
    if (file_) require(file_->commit());
}

void OutputFile::require(const Result<>& result) const {
    if (!result) fail(ExitStatus::RunFailed, result.error().message);
}

void OutputFile::fail(ExitStatus status, std::string_view cause) const {
    throw Failure{status, label_ + ": " + std::string(cause)};
}

void OutputFile::fail(ExitStatus status, int error_number) const {
    fail(status, "cannot be written: " + std::generic_category().message(error_number));
}

void Outputs::protect(std::string role, fs::path path) {
    taken_.push_back({std::move(role), std::move(path)});
}

void Outputs::protect_files_of(const LoadedGltf& scene) {
    for (const std::string& file : scene.files) protect("a file of the scene, " + file, file);
}

OutputFile& Outputs::open(std::string_view flag, const fs::path& path) {
    OutputFile& output = files_.emplace_back(flag, path);
    const fs::path& target = output.file_ ? output.file_->target_path() : path;
    for (const Taken& taken : taken_) {
        if (is_same_file(target, taken.path)) output.fail(ExitStatus::BadInput, "that is " + taken.role);
    }
    protect("also the file of " + std::string(flag), target);
    return output;
}

void Outputs::commit() {
    for (OutputFile& file : files_) file.prepare();
    const Uninterrupted guard;
    for (OutputFile& file : files_) file.commit();
}

} // namespace sinew::cli
