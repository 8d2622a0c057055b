#include "requirements.hpp"

#include "uri.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <utility>

namespace sinew::gltf {
namespace {

/// Major and minor.
using Version = std::pair<std::uint32_t, std::uint32_t>;
constexpr Version draft_version{2, 1};

std::optional<Version> min_version(const JsonView& root) {
    const JsonView json = root["asset"]["minVersion"];
    if (!json.is_string()) return std::nullopt;
    const std::string_view word = json.string();
    const char* end = word.data() + word.size();
    Version version;
    const auto [dot, error] = std::from_chars(word.data(), word.data() + word.size(), version.first);
    if (error != std::errc() || dot == end || *dot != '.') return std::nullopt;
    if (std::from_chars(dot + 1, end, version.second).ec != std::errc()) return std::nullopt;
    return version;
}

bool is_read(std::string_view extension) {
    constexpr std::array<std::string_view, 18> read{
        "KHR_physics_rigid_bodies", "KHR_physics_rigid_body",  "KHR_implicit_shapes",
        "KHR_collision_shapes",     "OMI_physics_body",        "OMI_physics_shape",
        "OMI_physics_joint",        "KHR_mesh_quantization",   "KHR_draco_mesh_compression",
        "EXT_meshopt_compression",  "KHR_meshopt_compression", "KHR_animation_pointer",
        "VRMC_springBone",          "OMI_physics_gravity",     "OMI_vehicle_body",
        "OMI_vehicle_wheel",        "OMI_vehicle_thruster",    "OMI_vehicle_hover_thruster"};
    return std::ranges::contains(read, extension);
}

/// For drawing, sound or metadata. By convention a name is VENDOR_scope_feature, so the scope tells future ones too.
bool is_for_presentation(std::string_view extension) {
    constexpr std::array<std::string_view, 13> scopes{"materials", "material", "texture",    "textures", "image",
                                                      "lights",    "light",    "techniques", "packing",  "audio",
                                                      "xmp",       "gaussian", "lod"};
    // Where the first of these changes a collider, that has a warning of its own.
    constexpr std::array<std::string_view, 5> others{"EXT_mesh_gpu_instancing", "KHR_node_visibility",
                                                     "KHR_node_hoverability", "KHR_node_selectability",
                                                     "GODOT_single_root"};
    const std::string_view rest = extension.substr(extension.find('_') + 1);
    return std::ranges::contains(scopes, lower_case(rest.substr(0, rest.find('_')))) ||
           std::ranges::contains(others, extension);
}

/// A list that is malformed requires nothing.
std::vector<JsonView> unread_entries(const JsonView& root) {
    const JsonView list = root["extensionsRequired"];
    std::vector<JsonView> entries = list.is_array() ? list.items() : std::vector<JsonView>();
    std::erase_if(entries, [](const JsonView& entry) {
        return !entry.is_string() || is_read(entry.string()) || is_for_presentation(entry.string());
    });
    return entries;
}

void report_external_assets(const JsonView& root, const std::vector<bool>& in_scene, Warnings& warnings) {
    if (!root["externalAssets"]) return;
    const JsonView nodes = root["nodes"];
    std::vector<std::size_t> users;
    for (std::size_t node = 0; node < in_scene.size(); ++node) {
        if (in_scene[node] && nodes[node]["externalAsset"]) users.push_back(node);
    }
    if (users.empty()) return;
    const JsonView first = nodes[users.front()]["externalAsset"];
    if (min_version(root) == draft_version) {
        first.refuse("external assets are not read, and /asset/minVersion says that the file cannot do without them; "
                     "export the scene as one file");
    }
    first.warn(warnings, "external assets are not read, so all that is in {} is left out; export the scene as one file",
               users.size() == 1 ? "this one" : text("this one and {} more", users.size() - 1));
}

} // namespace

void check_version(const JsonView& root) {
    if (!root["asset"]) root["asset"].refuse("is missing, so this JSON is not glTF");
    const JsonView version = root["asset"]["version"];
    if (!version.string().starts_with("2.")) version.refuse("is {:?}, and only glTF 2 is read", version.string());
    if (min_version(root) > draft_version) {
        const JsonView needed = root["asset"]["minVersion"];
        needed.refuse("is {:?}, and nothing later than glTF 2.1 is read; export it as 2.0", needed.string());
    }
}

void report_requirements(const JsonView& root, const std::vector<bool>& in_scene, Warnings& warnings) {
    const JsonView needed = root["asset"]["minVersion"];
    if (needed && !min_version(root)) needed.warn(warnings, "is no version such as \"2.0\", and is ignored");
    if (min_version(root) == draft_version)
        needed.warn(warnings, "the file needs glTF 2.1, and of what that adds only the shapes are read");
    for (const JsonView& entry : unread_entries(root)) {
        entry.warn(warnings, "the file requires {:?}, which is not read, so it may not run as its author meant",
                   entry.string());
    }
    report_external_assets(root, in_scene, warnings);
}

UnreadExtensions::UnreadExtensions(const JsonView& root) {
    for (const JsonView& entry : unread_entries(root)) names_.insert(entry.string());
}

void UnreadExtensions::refuse_on(const JsonView& object) const {
    if (names_.empty()) return;
    for (const std::string_view name : object["extensions"].keys()) {
        if (names_.contains(name))
            object.refuse("its data needs {:?}, which is required but not read; export it without that", name);
    }
}

} // namespace sinew::gltf
