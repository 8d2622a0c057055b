#include "input_file.hpp"

#include "fault.hpp"

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <utility>

#if !defined(_WIN32) && !defined(__EMSCRIPTEN__)
#define SINEW_HAS_OPENAT
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace sinew::gltf {
namespace {

/// The most that a .glb file can state.
constexpr std::uint64_t largest_file = 0xFFFF'FFFF;

[[noreturn]] void refuse_errno() {
    refuse("cannot be read: {}", std::generic_category().message(errno));
}

void require_regular(bool is_folder, bool is_regular) {
    if (is_folder) refuse("is a folder, not a file");
    if (!is_regular) refuse("is not a regular file");
}

struct OpenedFile {
    os::File file;
    std::uint64_t size = 0;
};

#ifdef SINEW_HAS_OPENAT

// Passing through a folder must not need the right to list it.
#ifdef O_PATH
constexpr int passing_through = O_PATH;
#else
constexpr int passing_through = O_SEARCH;
#endif

class Descriptor {
public:
    Descriptor() = default;
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() {
        if (number_ >= 0) close(number_);
    }

    /// Opens `name` in the folder that it holds, or else in the working one, and then holds that instead.
    void descend(const std::filesystem::path& name, int flags) {
        const int opened = openat(number_ >= 0 ? number_ : AT_FDCWD, name.c_str(), flags | O_CLOEXEC);
        if (opened < 0) refuse_errno();
        if (number_ >= 0) close(number_);
        number_ = opened;
    }

    OpenedFile release_as_regular_file() {
        struct stat status{};
        if (fstat(number_, &status) != 0) refuse_errno();
        require_regular(S_ISDIR(status.st_mode), S_ISREG(status.st_mode));
        os::File file(fdopen(number_, "rb"));
        if (!file) refuse_errno();
        number_ = -1;
        return {std::move(file), static_cast<std::uint64_t>(status.st_size)};
    }

private:
    int number_ = -1;
};

OpenedFile open_regular(const std::filesystem::path& path, InputFile::Links links) {
    // Opening a pipe would otherwise wait for a writer.
    constexpr int reading = O_RDONLY | O_NONBLOCK | O_NOCTTY;
    Descriptor descriptor;
    if (links == InputFile::Links::Follow) {
        descriptor.descend(path, reading);
    } else {
        for (const auto& folder : path.parent_path())
            descriptor.descend(folder, passing_through | O_DIRECTORY | O_NOFOLLOW);
        descriptor.descend(path.filename(), reading | O_NOFOLLOW);
    }
    return descriptor.release_as_regular_file();
}

#else

/// Here a path can be checked only before it is opened.
OpenedFile open_regular(const std::filesystem::path& path, InputFile::Links /*links*/) {
    os::File file(os::open_file(path, "rb"));
    if (!file) refuse_errno();
    std::error_code error;
    const std::uint64_t size = file_size(path, error);
    if (error) refuse("cannot be read: {}", error.message());
    return {std::move(file), size};
}

#endif

} // namespace

InputFile::InputFile(const std::filesystem::path& path, Links links) {
    // Also before it is opened, as that alone can set a device going.
    std::error_code error;
    const std::filesystem::file_status kind = status(path, error);
    if (error) refuse("cannot be read: {}", error.message());
    require_regular(is_directory(kind), is_regular_file(kind));

    OpenedFile opened = open_regular(path, links);
    file_ = std::move(opened.file);
    size_ = opened.size;
    if (size_ > largest_file) refuse("has {} bytes, over the limit of 4 GiB", size_);
}

std::string InputFile::read(std::uint64_t length) const {
    if (length > std::string().max_size()) refuse("has {} bytes, more than a 32-bit program can hold", length);
    std::string bytes(static_cast<std::size_t>(length), '\0');
    if (std::fseek(file_.get(), 0, SEEK_SET) != 0) refuse_errno();
    if (std::fread(bytes.data(), 1, bytes.size(), file_.get()) == bytes.size()) return bytes;
    if (std::ferror(file_.get()) != 0) refuse_errno();
    refuse("cannot be read to its end");
}

std::string InputFile::start() const {
    return read(std::min<std::uint64_t>(size_, 256));
}

} // namespace sinew::gltf
