#pragma once

#include <sinew/error.hpp>

#include <cstddef>
#include <filesystem>
#include <memory>
#include <span>

namespace sinew {

/// A file that appears whole or not at all. What is written goes to a temporary file beside it, which commit() renames,
/// so neither a failure nor a power cut leaves half of it. One that is dropped before that leaves no trace.
///
/// To replace several files together, prepare() them all, and then commit() each: only the renames are left to fail.
///
/// Errors are ErrorCode::BadFile and do not name the path. After one, every later call gives it again. Use it on one
/// thread at a time. A moved-from file may only be assigned to or destroyed.
class AtomicFile {
public:
    /// An existing file keeps its permissions. Through a symbolic link, it is the file behind it that is replaced.
    /// A folder, a device or a pipe is refused.
    static Result<AtomicFile> create(const std::filesystem::path& path);

    AtomicFile(AtomicFile&& other) noexcept;
    AtomicFile& operator=(AtomicFile&& other) noexcept;
    ~AtomicFile();

    /// Appends. It is ErrorCode::InvalidState once the file is prepared.
    Result<> write(std::span<const std::byte> bytes);
    /// Ends the writing, and waits until the disk has all of it. The file at the path is still as it was.
    Result<> prepare();
    /// Puts the file in its place, preparing it first if need be.
    Result<> commit();

    /// The file that commit() replaces or creates: absolute, and with every link resolved.
    [[nodiscard]] const std::filesystem::path& target_path() const;
    /// For a handler of signals to remove, as the library installs none. Valid and unchanged for as long as the file
    /// lives, also across moves.
    [[nodiscard]] const std::filesystem::path& temporary_path() const;

private:
    struct State;
    explicit AtomicFile(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

} // namespace sinew
