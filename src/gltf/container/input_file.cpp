#include "input_file.hpp"

#include "fault.hpp"

#include <algorithm>
#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace sinew::gltf {
namespace {

/// The most that a .glb file can state.
constexpr std::uint64_t largest_file = 0xFFFF'FFFF;

// Passing through a folder must not need the right to list it.
#ifdef O_PATH
constexpr int passing_through = O_PATH;
#else
constexpr int passing_through = O_SEARCH;
#endif

[[noreturn]] void refuse_errno() {
    refuse("cannot be read: {}", std::generic_category().message(errno));
}

void require_regular(const struct stat& status) {
    if (S_ISDIR(status.st_mode)) refuse("is a folder, not a file");
    if (!S_ISREG(status.st_mode)) refuse("is not a regular file");
}

} // namespace

InputFile::Descriptor::~Descriptor() {
    if (number_ >= 0) close(number_);
}

void InputFile::Descriptor::descend(const std::filesystem::path& name, int flags) {
    const int opened = openat(number_ >= 0 ? number_ : AT_FDCWD, name.c_str(), flags | O_CLOEXEC);
    if (opened < 0) refuse_errno();
    if (number_ >= 0) close(number_);
    number_ = opened;
}

InputFile::InputFile(const std::filesystem::path& path, Links links) {
    // Also before it is opened, as that alone can set a device going.
    struct stat status{};
    if (stat(path.c_str(), &status) != 0) refuse_errno();
    require_regular(status);

    // Opening a pipe would otherwise wait for a writer.
    constexpr int reading = O_RDONLY | O_NONBLOCK | O_NOCTTY;
    if (links == Links::Follow) {
        descriptor_.descend(path, reading);
    } else {
        for (const auto& folder : path.parent_path())
            descriptor_.descend(folder, passing_through | O_DIRECTORY | O_NOFOLLOW);
        descriptor_.descend(path.filename(), reading | O_NOFOLLOW);
    }
    if (fstat(descriptor_.number(), &status) != 0) refuse_errno();
    require_regular(status);
    size_ = static_cast<std::uint64_t>(status.st_size);
    if (size_ > largest_file) refuse("has {} bytes, over the limit of 4 GiB", size_);
}

std::string InputFile::read(std::uint64_t length) const {
    constexpr std::uint64_t most_at_once = 1 << 30;
    std::string bytes(length, '\0');
    for (std::uint64_t done = 0; done < length;) {
        const ssize_t count =
            pread(descriptor_.number(), &bytes[done], std::min(length - done, most_at_once), static_cast<off_t>(done));
        if (count == 0) refuse("cannot be read to its end");
        if (count < 0 && errno != EINTR) refuse_errno();
        if (count > 0) done += static_cast<std::uint64_t>(count);
    }
    return bytes;
}

std::string InputFile::start() const {
    return read(std::min<std::uint64_t>(size_, 256));
}

} // namespace sinew::gltf
