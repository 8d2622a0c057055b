#pragma once

#include <nlohmann/json.hpp>

#include <filesystem>
#include <optional>
#include <string>

namespace sinew::play {

/// The file of docs/rig-overrides.md beside a model, and the changes to it that have yet to be saved.
class OverridesFile {
public:
    using Json = nlohmann::ordered_json;

    OverridesFile() = default;
    explicit OverridesFile(std::filesystem::path path);

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    /// Reads the file again, and keeps the changes.
    void refresh();
    /// `key` is a JSON pointer within the bone's entry, such as "/constraint/swing_limit_deg". Null if it is not set.
    [[nodiscard]] Json get(const std::string& bone, const std::string& key) const;
    /// Null takes the key out.
    void set(const std::string& bone, const std::string& key, Json value);
    [[nodiscard]] bool has_changes() const { return !changes_.empty(); }

    /// Keeps all else that the file says. Its comments and layout cannot be kept, so a file that had its own is first
    /// copied, and the copy's path returned.
    std::optional<std::filesystem::path> save();

private:
    std::filesystem::path path_;
    Json saved_ = Json::object();
    Json changes_ = Json::object(); ///< A merge patch, as in RFC 7396.
};

} // namespace sinew::play
