#include "streams.hpp"

#include <cerrno>

#ifdef _WIN32
#include <clocale>
#include <fcntl.h>
#include <io.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#else
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace sinew::cli {

#ifdef _WIN32

void use_plain_utf8() {
    std::setlocale(LC_CTYPE, ".UTF-8");
    SetConsoleOutputCP(CP_UTF8);
    for (std::FILE* stream : {stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
}

bool is_terminal(std::FILE* stream) {
    // It counts as one only if it takes the codes that wipe a line.
    const auto console = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
    DWORD mode = 0;
    return GetConsoleMode(console, &mode) != 0 &&
           SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

std::FILE* standard_stream_at(const std::filesystem::path& path) {
    return path == "/dev/stdout" ? stdout : path == "/dev/stderr" ? stderr : nullptr;
}

std::FILE* duplicate(std::FILE* stream) {
    return _fdopen(_dup(_fileno(stream)), "wb");
}

bool may_write(const std::filesystem::path& path) {
    constexpr int writing = 2;
    return _waccess(path.c_str(), writing) == 0 || errno == ENOENT;
}

#else

void use_plain_utf8() {}

bool is_terminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

std::FILE* standard_stream_at(const std::filesystem::path& path) {
    struct stat named{};
    if (stat(path.c_str(), &named) != 0) return nullptr;
    for (std::FILE* stream : {stdout, stderr}) {
        struct stat open{};
        if (fstat(fileno(stream), &open) == 0 && named.st_dev == open.st_dev && named.st_ino == open.st_ino)
            return stream;
    }
    return nullptr;
}

std::FILE* duplicate(std::FILE* stream) {
    return fdopen(dup(fileno(stream)), "wb");
}

bool may_write(const std::filesystem::path& path) {
    return access(path.c_str(), W_OK) == 0 || errno == ENOENT;
}

#endif

} // namespace sinew::cli
