#pragma once

#include <nlohmann/json.hpp>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace sinew::play {

/// The file of docs/rig-overrides.md beside a model, and the changes to it that have yet to be saved.
class OverridesFile {
public:
    using Json = nlohmann::ordered_json;

    explicit OverridesFile(std::filesystem::path path);

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    /// Reads the file again, and keeps the changes.
    void refresh();
    /// `key` is a JSON pointer within the bone's entry, such as "/constraint/swing_limit_deg". Null if it is not set.
    [[nodiscard]] Json get(const std::string& bone, const std::string& key) const;
    /// Null takes the key out. A bone that is made no part loses its other keys.
    void set(const std::string& bone, const std::string& key, Json value);
    [[nodiscard]] std::vector<std::string> bones_left_out() const;
    [[nodiscard]] bool has_changes() const { return !changes_.empty(); }

    /// Keeps all else that the file says. Its comments and layout cannot be kept, so a file that had its own is first
    /// copied, and the copy's path returned. If `try_model` then throws, the file is put back as it was.
    std::optional<std::filesystem::path> save(const std::function<void()>& try_model);

private:
    [[nodiscard]] Json as_changed() const;

    std::filesystem::path path_;
    Json saved_ = Json::object();
    Json changes_ = Json::object(); ///< A merge patch, as in RFC 7396.
};

} // namespace sinew::play
