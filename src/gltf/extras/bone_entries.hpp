#pragma once

#include "animation/nodes.hpp"
#include "container/uri.hpp"

#include <filesystem>
#include <memory>

// Where an artist overrides the fitting of single bones: in a node's `extras.sinew.ragdoll`, and by name in a file
// beside the model, which a new export leaves alone. docs/rig-overrides.md has the layout.

namespace sinew::gltf {

/// What one of those says of one node.
struct BoneEntry {
    NodeIndex node = 0;
    JsonView json;
    std::string file; ///< The name of the file beside the model, or empty for the model itself.
};

/// Calls read(warnings), and puts the name of the file, if there is one, before its warnings and faults.
void within_file(const std::string& file, Warnings& warnings, auto read) {
    if (file.empty()) return read(warnings);
    Warnings own;
    try {
        read(own);
    } catch (const Fault& fault) {
        refuse("{}: {}", file, fault.message);
    }
    for (const std::string& warning : own) warnings.push_back(text("{}: {}", file, warning));
}

class BoneEntries {
public:
    /// `model` is empty for a file in memory. `root` must outlive it.
    BoneEntries(const SceneDesc& scene, const JsonView& root, const std::vector<bool>& in_scene,
                const std::filesystem::path& model, const UriScope& scope, Warnings& warnings);

    /// Those of the extras first, so that the file counts over them.
    [[nodiscard]] std::span<const BoneEntry> all() const { return entries_; }
    /// The nodes that are said to be parts in so many words.
    [[nodiscard]] std::vector<NodeIndex> declared_parts() const;
    /// The absolute path of the file beside the model, if there is one.
    [[nodiscard]] const std::optional<std::string>& path() const { return path_; }

private:
    void add_named(const SceneDesc& scene, const std::vector<bool>& in_scene, const std::string& file,
                   Warnings& warnings);

    std::shared_ptr<const nlohmann::json> document_;
    std::optional<std::string> path_;
    std::vector<BoneEntry> entries_;
};

} // namespace sinew::gltf
