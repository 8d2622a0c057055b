#include "whole_file.hpp"

#include "failure.hpp"
#include "system/operating_system.hpp"

#include <sinew/atomic_file.hpp>

#include <cerrno>
#include <cstdio>

namespace sinew {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() {
    return {errno != 0 ? errno : EIO, std::generic_category()};
}

} // namespace

Result<FileStart> read_file(const fs::path& path, std::uintmax_t most) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (!error && std::min(size, most) > std::vector<std::byte>().max_size())
        error = std::make_error_code(std::errc::file_too_large);
    if (!error) {
        const os::File file(os::open_file(path, "rb"));
        std::vector<std::byte> bytes(file ? static_cast<std::size_t>(std::min(size, most)) : 0);
        if (file && (bytes.empty() || std::fread(bytes.data(), 1, bytes.size(), file.get()) == bytes.size()))
            return FileStart{std::move(bytes), size};
        error = last_error();
    }
    return fail(ErrorCode::BadFile, "cannot be read: {}", error.message());
}

Result<> replace_file(const fs::path& path, std::span<const std::byte> bytes) {
    SINEW_LET(file, AtomicFile::create(path));
    SINEW_TRY(file.write(bytes));
    return file.commit();
}

} // namespace sinew
