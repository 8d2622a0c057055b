#include "bone_entries.hpp"

#include "platform/path_text.hpp"
#include "sinew_extras.hpp"
#include "typed_json.hpp"

#include <algorithm>
#include <map>

namespace sinew::gltf {
namespace {

/// Ample for thousands of bones.
constexpr std::uint64_t largest_entries_file = 16 << 20;

/// Its path, free of links, and its text. Like a buffer, it must stay in the model's folder.
std::pair<std::filesystem::path, std::string> read_beside(const std::filesystem::path& path, const UriScope& scope) {
    std::error_code error;
    const std::filesystem::path folder = std::filesystem::canonical(scope.folder, error);
    const std::filesystem::path real = error ? path : std::filesystem::canonical(path, error);
    if (error) refuse("cannot be read: {}", error.message());
    if (!scope.allow_outside && std::ranges::mismatch(folder, real).in1 != folder.end())
        refuse("is a link to a file outside the model's folder; allow outside files, if you trust it");
    const InputFile file(real, InputFile::Links::Refuse);
    if (file.size() > largest_entries_file) refuse("has {} bytes, over the limit of 16 MiB", file.size());
    return {real, file.read(file.size())};
}

/// Less what exporters and typists vary: a prefix such as "mixamorig:", the case, and spaces and punctuation.
std::string bare_name(std::string_view name) {
    std::string bare = lower_case(name.substr(name.rfind(':') + 1));
    std::erase_if(bare, [](char letter) { return std::string_view(" ._-").contains(letter); });
    return bare;
}

/// The model's names, by bare_name.
using Spellings = std::map<std::string, std::string_view>;

std::string suggestion(const Spellings& spellings, std::string_view name) {
    const auto found = spellings.find(bare_name(name));
    return found == spellings.end() ? "" : text("; it has {:?}", found->second);
}

} // namespace

BoneEntries::BoneEntries(const SceneDesc& scene, const JsonView& root, const std::vector<bool>& in_scene,
                         const std::filesystem::path& model, const UriScope& scope, Warnings& warnings) {
    const JsonView nodes = root["nodes"];
    for (NodeIndex node = 0; node < in_scene.size(); ++node) {
        if (const JsonView json = in_scene[node] ? sinew_extras(nodes[node])["ragdoll"] : JsonView())
            entries_.push_back({node, json, {}});
    }
    if (model.empty()) return;
    const std::filesystem::path beside = std::filesystem::path(model).replace_extension(".ragdoll.json");
    if (std::error_code unknown; !std::filesystem::exists(std::filesystem::symlink_status(beside, unknown))) return;
    const std::string file = text_of(beside.filename());
    within_file(file, warnings, [&](Warnings& own) {
        const auto [real, content] = read_beside(beside, scope);
        path_ = text_of(real);
        document_ = parse_typed_json(content);
        add_named(scene, in_scene, file, own);
    });
}

/// A mesh often has the name of its bone, so a name means other nodes only if no joint has it.
void BoneEntries::add_named(const SceneDesc& scene, const std::vector<bool>& in_scene, const std::string& file,
                            Warnings& warnings) {
    std::vector<bool> is_joint(scene.nodes.size());
    for (const SkinDesc& skin : scene.skins) {
        for (const NodeIndex joint : skin.joints) is_joint[joint] = true;
    }
    std::map<std::pair<std::string_view, bool>, std::vector<NodeIndex>> named;
    Spellings spellings;
    for (NodeIndex node = 0; node < scene.nodes.size(); ++node) {
        const std::string& name = scene.nodes[node].name;
        if (!in_scene[node] || name.empty()) continue;
        named[{name, is_joint[node]}].push_back(node);
        spellings.emplace(bare_name(name), name);
    }
    const JsonView top(*document_);
    top.warn_of_other_keys(warnings, {"bones"});
    for (const std::string_view name : top["bones"].keys()) {
        const JsonView json = top["bones"][name];
        const std::vector<NodeIndex>& nodes = named[{name, named.contains({name, true})}];
        if (nodes.empty())
            json.warn(warnings, "is ignored, as the model has no bone of that name{}", suggestion(spellings, name));
        for (const NodeIndex node : nodes) entries_.push_back({node, json, file});
    }
}

std::vector<NodeIndex> BoneEntries::declared_parts() const {
    std::vector<NodeIndex> nodes;
    Warnings none;
    for (const BoneEntry& entry : entries_) {
        within_file(entry.file, none, [&](Warnings&) {
            if (entry.json["isPart"].boolean_or(false)) nodes.push_back(entry.node);
        });
    }
    return nodes;
}

} // namespace sinew::gltf
