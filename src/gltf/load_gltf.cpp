#include <sinew/gltf.hpp>

#include "animation/clips.hpp"
#include "animation/humanoid_table.hpp"
#include "animation/skins.hpp"
#include "animation/springs.hpp"
#include "container/requirements.hpp"
#include "container/source.hpp"
#include "extras/extras_cloth.hpp"
#include "extras/rigging.hpp"
#include "extras/sinew_extras.hpp"
#include "physics/animated_physics.hpp"
#include "physics/bodies.hpp"
#include "physics/dialects/dialects.hpp"
#include "physics/joints.hpp"
#include "physics/omi_gravity.hpp"
#include "vehicles/omi_vehicles.hpp"

#include <charconv>

namespace sinew {
namespace gltf {
namespace {

/// A JSON pointer gives a node's index, but authors know it by name.
void add_node_name(std::string& warning, std::span<const NodeDesc> nodes) {
    constexpr std::string_view start = "/nodes/";
    if (!warning.starts_with(start)) return;
    NodeIndex node = 0;
    std::from_chars(warning.data() + start.size(), warning.data() + warning.size(), node);
    if (node >= nodes.size() || nodes[node].name.empty()) return;
    if (const std::string label = node_label(nodes, node); !warning.contains(label)) warning += text(" ({})", label);
}

/// The whole of loading, in the order that its steps depend on each other: nodes, data, each node's physics in a form
/// common to the dialects, bodies, joints, clips, skins, springs, ragdolls, and last the extras that refer to all of
/// those.
LoadedGltf load(const Source& source, const GltfOptions& options, const std::filesystem::path& path = {}) {
    const JsonView& root = source.root;
    Warnings warnings;
    const Nodes nodes = read_nodes(root, options.scale, warnings);
    const Dialects dialects = find_dialects(root, warnings);
    report_requirements(root, nodes.in_scene, warnings);
    Buffers buffers(root, source.container.binary, source.scope);
    Accessors accessors(root, buffers);
    MeshShapes meshes(root, nodes, accessors, warnings);

    std::vector<NodePhysics> physics = read_physics(dialects, meshes, {root, nodes, warnings});
    const JsonView extras = file_extras(root, warnings);
    const std::vector<MaterialRef> materials = apply_body_extras(root, extras, nodes, physics, warnings);
    SceneDesc scene{.nodes = nodes.descs, .scale = options.scale};
    assemble_bodies(scene, nodes, physics, warnings);
    scene.joints = assemble_joints(nodes, physics, scene.bodies, options.scale, warnings);
    scene.gravity = read_gravity(scene, meshes, {root, nodes, warnings});
    scene.vehicles = read_vehicles(scene, {root, nodes, warnings});
    scene.morphs = read_morphs(root, accessors, warnings);
    const std::vector<float> clip_lengths = read_clips(scene, root, accessors, warnings);
    // Last, since a simulation can do without them if the budget of data runs out.
    scene.skins = read_skins(root, nodes, accessors, warnings);
    read_cloths(scene, root, nodes, materials, accessors, warnings);
    scene.humanoid = read_humanoid_table(root, warnings);
    scene.spring_chains = read_springs({root, nodes, warnings}, options.scale, accessors.budget());

    const auto overrides_file = read_rigging(scene, source, path, extras, nodes, accessors, warnings);
    read_physics_tracks(scene, root, nodes, physics, accessors, warnings);
    finish_clips(scene.clips, clip_lengths, warnings);
    LoadedGltf loaded{std::move(scene), std::move(warnings)};
    apply_scene_extras(root, extras, nodes, loaded);
    for (std::string& warning : loaded.warnings) add_node_name(warning, loaded.scene.nodes);
    loaded.files = named_files(root, source.scope);
    if (overrides_file) loaded.files.push_back(*overrides_file);
    return loaded;
}

} // namespace
} // namespace gltf

Result<LoadedGltf> load_gltf(const std::filesystem::path& path, const GltfOptions& options) {
    return gltf::with_source("load_gltf", path, options,
                             [&](const gltf::Source& source) { return gltf::load(source, options, path); });
}

Result<LoadedGltf> load_gltf_from_bytes(std::span<const std::byte> bytes, const FileReader& read_file,
                                        const GltfOptions& options) {
    const std::string_view file(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    return gltf::catch_faults("load_gltf_from_bytes", "the glTF file", options,
                              [&] { return gltf::load(gltf::Source(file, read_file, options), options); });
}

} // namespace sinew
