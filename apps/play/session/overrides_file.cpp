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

/// Of those that the patch touched: an entry that is left empty would still make its bone a part.
void drop_emptied_objects(Json& object, const Json& patch) {
    for (const auto& [key, change] : patch.items()) {
        if (!change.is_object()) continue;
        drop_emptied_objects(object[key], change);
        if (object[key].empty()) object.erase(key);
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
    const Json document = as_changed();
    return document.contains(place) ? document[place] : Json();
}

std::vector<std::string> OverridesFile::bones_left_out() const {
    std::vector<std::string> bones;
    const Json entries = as_changed().value("bones", Json::object());
    for (const auto& [bone, entry] : entries.items()) {
        if (entry.contains("isPart") && entry["isPart"] == false) bones.push_back(bone);
    }
    return bones;
}

Json OverridesFile::as_changed() const {
    Json document = saved_;
    document.merge_patch(changes_);
    return document;
}

void OverridesFile::set(const std::string& bone, const std::string& key, Json value) {
    Json& entry = changes_["bones"][bone];
    if (key == "/isPart" && value == false) entry = {{"mass", nullptr}, {"collider", nullptr}, {"constraint", nullptr}};
    entry[Json::json_pointer(key)] = std::move(value);
}

std::optional<std::filesystem::path> OverridesFile::save(const std::function<void()>& try_model) {
    const bool existed = std::filesystem::exists(path_);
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
    drop_emptied_objects(document, changes_);
    const std::string text = document.dump(2) + "\n";
    write_file(path_, std::as_bytes(std::span(text)));
    try {
        try_model();
    } catch (const Failure& failure) {
        if (existed) write_file(path_, std::as_bytes(std::span(old_text)));
        if (!existed || copy) std::filesystem::remove(copy.value_or(path_));
        fail("the adjustments were not saved: " + failure.error().message);
    }
    saved_ = std::move(document);
    changes_ = Json::object();
    return copy;
}

} // namespace sinew::play
