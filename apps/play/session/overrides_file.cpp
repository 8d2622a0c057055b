#include "overrides_file.hpp"

#include "exports.hpp"
#include "failure.hpp"

#include <fmt/format.h>

#include <fstream>
#include <sstream>

namespace sinew::play {
namespace {

using Json = OverridesFile::Json;

Json::json_pointer place_of(const std::string& bone, const std::string& key) {
    return Json::json_pointer("/bones") / bone / Json::json_pointer(key);
}

/// A file that is missing reads as an empty one.
std::string text_of(const std::filesystem::path& path) {
    if (!std::filesystem::exists(path)) return "{}\n";
    std::ifstream file(path, std::ios::binary);
    if (!file) fail(fmt::format("{}: cannot be read", path.string()));
    return (std::ostringstream() << file.rdbuf()).str();
}

/// An entry that is left empty would still make its bone a part.
void drop_empty_objects(Json& object) {
    for (auto member = object.begin(); member != object.end();) {
        if (member->is_object()) drop_empty_objects(*member);
        member = member->is_object() && member->empty() ? object.erase(member) : std::next(member);
    }
}

} // namespace

OverridesFile::OverridesFile(std::filesystem::path path) : path_(std::move(path)) {
    refresh();
}

void OverridesFile::refresh() {
    saved_ = Json::parse(std::ifstream(path_), nullptr, false, true);
}

Json OverridesFile::get(const std::string& bone, const std::string& key) const {
    const Json::json_pointer place = place_of(bone, key);
    Json merged = saved_;
    merged.merge_patch(changes_);
    return merged.contains(place) ? merged[place] : Json();
}

void OverridesFile::set(const std::string& bone, const std::string& key, Json value) {
    // A pointer would take a bone called "3" for a place in an array, unless it finds objects on its way.
    Json& entry = changes_["bones"][bone];
    const Json::json_pointer place(key);
    entry[place] = std::move(value);
}

std::optional<std::filesystem::path> OverridesFile::save() {
    const std::string old_text = text_of(path_);
    Json document;
    try {
        document = Json::parse(old_text, nullptr, true, true);
    } catch (const Json::parse_error& error) {
        fail(fmt::format("{} was left as it is. To be rewritten it must be JSON with no trailing commas: {}",
                         path_.string(), error.what()));
    }
    std::optional<std::filesystem::path> copy;
    if (old_text != document.dump(2) + "\n") {
        copy = unused_path(path_.string(), ".bak");
        write_file(*copy, std::as_bytes(std::span(old_text)));
    }
    document.merge_patch(changes_);
    drop_empty_objects(document);
    const std::string text = document.dump(2) + "\n";
    write_file(path_, std::as_bytes(std::span(text)));
    saved_ = std::move(document);
    changes_ = Json::object();
    return copy;
}

} // namespace sinew::play
