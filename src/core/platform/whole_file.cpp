#include "whole_file.hpp"

#include "failure.hpp"

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <memory>

#include <unistd.h>

namespace sinew {
namespace {

namespace fs = std::filesystem;

struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, Close>;

std::error_code last_error() {
    return {errno != 0 ? errno : EIO, std::generic_category()};
}

std::error_code write_new(const fs::path& path, std::span<const std::byte> bytes) {
    const File file(std::fopen(path.c_str(), "wb"));
    const bool written = file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
                         std::fflush(file.get()) == 0 && fsync(fileno(file.get())) == 0;
    return written ? std::error_code() : last_error();
}

} // namespace

Result<FileStart> read_file(const fs::path& path, std::uintmax_t most) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (!error) {
        const File file(std::fopen(path.c_str(), "rb"));
        std::vector<std::byte> bytes(file ? std::min(size, most) : 0);
        if (file && (bytes.empty() || std::fread(bytes.data(), 1, bytes.size(), file.get()) == bytes.size()))
            return FileStart{std::move(bytes), size};
        error = last_error();
    }
    return fail(ErrorCode::BadFile, "cannot be read: {}", error.message());
}

Result<> replace_file(const fs::path& path, std::span<const std::byte> bytes) {
    std::error_code error;
    // Through a link, it is the file behind it that is replaced.
    fs::path target = fs::weakly_canonical(path, error);
    if (error) target = path;
    const fs::file_status existing = fs::status(target, error);
    if (fs::exists(existing) && !fs::is_regular_file(existing)) {
        return fail(ErrorCode::BadFile, "cannot be written: it is not an ordinary file");
    }

    static std::atomic<unsigned> serial = 0;
    const fs::path temporary = target.parent_path() / text(".sinew-{}-{}.tmp", getpid(), serial++);
    error = write_new(temporary, bytes);
    if (!error && fs::exists(existing)) fs::permissions(temporary, existing.permissions(), error);
    if (!error) fs::rename(temporary, target, error);
    if (!error) return {};
    std::error_code ignored;
    fs::remove(temporary, ignored);
    return fail(ErrorCode::BadFile, "cannot be written: {}", error.message());
}

} // namespace sinew
