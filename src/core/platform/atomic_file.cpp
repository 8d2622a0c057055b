#include <sinew/atomic_file.hpp>

#include "failure.hpp"

#include "system/operating_system.hpp"

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <utility>

// To replace a file: write a new one in the same folder, sync it, and rename it over the old one.

namespace sinew {
namespace {

Result<> unwritable(std::string_view operation, int error_number) {
    const std::string cause = std::generic_category().message(error_number);
    return named<void>(operation, fail(ErrorCode::BadFile, "cannot be written: {}", cause));
}

/// Absolute, as the working directory may change before the commit. One pass of weakly_canonical can leave a link:
/// one that leads to no file yet, or that comes after "missing/..".
std::filesystem::path behind_links(const std::filesystem::path& path, std::error_code& error) {
    constexpr int most_links = 40; // As in Linux.
    std::filesystem::path target = absolute(path, error);
    for (int pass = 0; pass < most_links && !error; ++pass) {
        std::filesystem::path next = weakly_canonical(target, error);
        std::error_code missing;
        if (is_symlink(next, missing))
            next = next.parent_path() / read_symlink(next, error);
        else if (next == target)
            return target;
        target = std::move(next);
    }
    if (!error) error = std::make_error_code(std::errc::too_many_symbolic_link_levels);
    return target;
}

} // namespace

struct AtomicFile::State {
    std::filesystem::path target;
    std::filesystem::path temporary;
    std::FILE* stream = nullptr; ///< Null once prepared.
    bool owns_temporary = false; ///< It has been created, and not yet renamed.
    int error = 0;               ///< The errno of the first failure.

    void note(bool succeeded) {
        if (!succeeded && error == 0) error = errno != 0 ? errno : EIO;
    }
    void close() {
        if (stream == nullptr) return;
        note(std::fflush(stream) == 0 && os::sync_file(stream));
        note(std::fclose(std::exchange(stream, nullptr)) == 0);
    }
    [[nodiscard]] Result<> outcome(std::string_view operation) const {
        return error == 0 ? Result<>() : unwritable(operation, error);
    }
    ~State() {
        if (stream != nullptr) std::fclose(stream);
        if (!owns_temporary) return;
        // Windows does not remove a file that is read-only.
        std::error_code ignored;
        permissions(temporary, std::filesystem::perms::owner_write, std::filesystem::perm_options::add, ignored);
        remove(temporary, ignored);
    }
};

Result<AtomicFile> AtomicFile::create(const std::filesystem::path& path) {
    namespace fs = std::filesystem;
    constexpr std::string_view operation = "AtomicFile::create";
    if (path.empty()) return std::unexpected(unwritable(operation, ENOENT).error());

    auto state = std::make_unique<State>();
    std::error_code error;
    state->target = behind_links(path, error);
    if (error) return std::unexpected(unwritable(operation, error.value()).error());
    const fs::file_status existing = fs::status(state->target, error);
    if (fs::exists(existing) && !fs::is_regular_file(existing))
        return named<AtomicFile>(operation, fail(ErrorCode::BadFile, "cannot be written: it is not an ordinary file"));

    // A name can be taken: by a killed process that had our id, or by one in another container.
    static std::atomic<unsigned> serial = 0;
    do {
        state->temporary = state->target.parent_path() / text(".sinew-{}-{}.tmp", os::process_id(), serial++);
        state->stream = os::open_file(state->temporary, "wbx");
    } while (state->stream == nullptr && errno == EEXIST);
    state->owns_temporary = state->stream != nullptr;
    state->note(state->owns_temporary);
    SINEW_TRY(state->outcome(operation));
    // This fails on a file system that has no permissions, where there are none to keep.
    if (fs::exists(existing)) fs::permissions(state->temporary, existing.permissions(), error);
    return AtomicFile(std::move(state));
}

AtomicFile::AtomicFile(std::unique_ptr<State> state) : state_(std::move(state)) {}
AtomicFile::AtomicFile(AtomicFile&& other) noexcept = default;
AtomicFile& AtomicFile::operator=(AtomicFile&& other) noexcept = default;
AtomicFile::~AtomicFile() = default;

Result<> AtomicFile::write(std::span<const std::byte> bytes) {
    constexpr std::string_view operation = "AtomicFile::write";
    SINEW_TRY(state_->outcome(operation));
    if (state_->stream == nullptr)
        return named<void>(operation, fail(ErrorCode::InvalidState, "the file is prepared, and takes no more bytes"));
    state_->note(bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), state_->stream) == bytes.size());
    return state_->outcome(operation);
}

Result<> AtomicFile::prepare() {
    state_->close();
    return state_->outcome("AtomicFile::prepare");
}

Result<> AtomicFile::commit() {
    state_->close();
    if (state_->error == 0 && state_->owns_temporary) {
        std::error_code error;
        rename(state_->temporary, state_->target, error);
        if (error) state_->error = error.default_error_condition().value();
        state_->owns_temporary = state_->error != 0;
    }
    return state_->outcome("AtomicFile::commit");
}

const std::filesystem::path& AtomicFile::target_path() const {
    return state_->target;
}

const std::filesystem::path& AtomicFile::temporary_path() const {
    return state_->temporary;
}

} // namespace sinew
