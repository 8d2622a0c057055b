#include "fuzz.hpp"

#include <algorithm>
#include <span>

/// Puts the seeds that the target makes into the corpus, which is the first folder on the command line.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" [[gnu::visibility("default")]] int LLVMFuzzerInitialize(const int* count, char*** words) {
    const std::span arguments(*words + 1, *words + *count);
    const auto corpus = std::ranges::find_if(arguments, [](const char* word) { return word[0] != '-'; });
    if (corpus == arguments.end() || !std::filesystem::is_directory(*corpus)) return 0;
    int number = 0;
    for (const std::string& seed : sinew::fuzz::seeds()) {
        sinew::fuzz::write_file(std::filesystem::path(*corpus) / ("seed-" + std::to_string(number++)), seed);
    }
    return 0;
}
