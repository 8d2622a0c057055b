#pragma once

#include <filesystem>
#include <span>
#include <vector>

namespace sinew::play {

/// Notices when files have been written, replaced, made or removed.
class FileWatch {
public:
    FileWatch() = default;
    explicit FileWatch(std::span<const std::filesystem::path> paths);

    /// True once for each change, at the first call that finds the files as the call before did. So an export is not
    /// read while it is still being written.
    bool has_settled_on_a_change();

private:
    struct Stamp {
        std::filesystem::file_time_type time{};
        std::uintmax_t size = 0;

        friend bool operator==(const Stamp&, const Stamp&) = default;
    };

    [[nodiscard]] std::vector<Stamp> stamps() const;

    std::vector<std::filesystem::path> paths_;
    std::vector<Stamp> reported_;
    std::vector<Stamp> last_seen_;
};

} // namespace sinew::play
