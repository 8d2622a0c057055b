#include "play_command.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <filesystem>
#include <system_error>
#include <vector>

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace sinew::cli {
namespace {

void require_built(const std::filesystem::path& program) {
    if (std::filesystem::exists(program)) return;
    throw Failure{
        ExitStatus::RunFailed,
        fmt::format("the sandbox is not installed, as there is no {}. In a checkout, run ./dev play or build with "
                    "-DSINEW_BUILD_PLAY=ON. To watch a run without it, use: sinew run FILE --html replay.html",
                    program.string())};
}

[[noreturn]] void fail_to_start(const std::filesystem::path& program, int error) {
    throw Failure{ExitStatus::RunFailed,
                  fmt::format("{} cannot be started: {}", program.string(), std::system_category().message(error))};
}

} // namespace

#ifdef _WIN32

ExitStatus play(std::span<char*> /*arguments*/) {
    std::wstring own(32768, L'\0');
    own.resize(GetModuleFileNameW(nullptr, own.data(), static_cast<DWORD>(own.size())));
    const std::filesystem::path program = std::filesystem::path(own).replace_filename("sinew-play.exe");
    require_built(program);

    // The rest of the line goes on with its quoting as it is. The word "play" then stands for the program's name.
    const std::wstring_view whole = GetCommandLineW();
    const std::size_t end_of_name = whole.starts_with(L'"') ? whole.find(L'"', 1) + 1 : whole.find_first_of(L" \t");
    std::wstring line(whole.substr(whole.find_first_not_of(L" \t", end_of_name)));
    STARTUPINFOW startup{};
    startup.cb = sizeof startup;
    PROCESS_INFORMATION process{};
    if (CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &startup, &process) ==
        0)
        fail_to_start(program, static_cast<int>(GetLastError()));
    WaitForSingleObject(process.hProcess, INFINITE);
    DWORD status = 1;
    GetExitCodeProcess(process.hProcess, &status);
    return status <= 2 ? static_cast<ExitStatus>(status) : ExitStatus::RunFailed;
}

#else

ExitStatus play(std::span<char*> arguments) {
    std::string program = std::filesystem::read_symlink("/proc/self/exe").replace_filename("sinew-play");
    require_built(program);
    std::vector<char*> words{program.data()};
    words.insert(words.end(), arguments.begin(), arguments.end());
    words.push_back(nullptr);
    execv(program.c_str(), words.data());
    fail_to_start(program, errno);
}

#endif

} // namespace sinew::cli
