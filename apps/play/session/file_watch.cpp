#include "file_watch.hpp"

#include <utility>

namespace sinew::play {

FileWatch::FileWatch(std::span<const std::filesystem::path> paths)
    : paths_(paths.begin(), paths.end()), reported_(stamps()), last_seen_(reported_) {}

bool FileWatch::has_settled_on_a_change() {
    const std::vector<Stamp> before = std::exchange(last_seen_, stamps());
    return before == last_seen_ && std::exchange(reported_, before) != before;
}

std::vector<FileWatch::Stamp> FileWatch::stamps() const {
    std::vector<Stamp> found;
    // A file that is missing gets the same values each time.
    std::error_code missing;
    found.reserve(paths_.size());
    for (const std::filesystem::path& path : paths_)
        found.push_back({std::filesystem::last_write_time(path, missing), std::filesystem::file_size(path, missing)});
    return found;
}

} // namespace sinew::play
