#pragma once

#include <filesystem>
#include <random>
#include <string>

namespace sinew::test {

/// MinGW's library has no symbolic links, and Windows gives the right to make them to few.
#ifdef _WIN32
inline constexpr bool has_links = false;
#else
inline constexpr bool has_links = true;
#endif

/// New and empty, and removed with all that it holds. Its name fits no single Windows code page.
struct TemporaryFolder {
    const std::filesystem::path path = create();

    TemporaryFolder() = default;
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder() {
        std::error_code ignored;
        remove_all(path, ignored);
    }

private:
    static std::filesystem::path create() {
        for (std::random_device random;;) {
            std::filesystem::path name = std::filesystem::temp_directory_path() / u8"sinew-é-Ж-筋-";
            name += std::to_string(random());
            if (create_directory(name)) return name;
        }
    }
};

} // namespace sinew::test
