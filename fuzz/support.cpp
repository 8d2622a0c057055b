#include "fuzz.hpp"

#include <fmt/base.h>

#include <cstdlib>
#include <fstream>

namespace sinew::fuzz {
namespace {

class PrivateFolder {
public:
    PrivateFolder() {
        std::string pattern = (std::filesystem::temp_directory_path() / "sinew-fuzz-XXXXXX").string();
        if (mkdtemp(pattern.data()) == nullptr) report("no temporary folder can be made");
        file_ = std::filesystem::path(pattern) / "input";
    }
    PrivateFolder(const PrivateFolder&) = delete;
    PrivateFolder& operator=(const PrivateFolder&) = delete;
    ~PrivateFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(file_.parent_path(), ignored);
    }

    [[nodiscard]] const std::filesystem::path& file() const { return file_; }

private:
    std::filesystem::path file_;
};

} // namespace

[[gnu::weak]] std::vector<std::string> seeds() {
    return {};
}

const char* fuzzed_backend() {
    const char* name = std::getenv("SINEW_TEST_BACKEND"); // NOLINT(concurrency-mt-unsafe)
    return name != nullptr ? name : "jolt";
}

void report(std::string_view fault) {
    fmt::print(stderr, "fault: {}\n", fault);
    std::abort();
}

const std::filesystem::path& as_file(std::string_view bytes) {
    static const PrivateFolder folder;
    // Some file systems flush a file that is truncated and written again.
    std::filesystem::remove(folder.file());
    write_file(folder.file(), bytes);
    return folder.file();
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
    if (!(std::ofstream(path, std::ios::binary) << bytes << std::flush)) report(path.string() + " cannot be written");
}

} // namespace sinew::fuzz
