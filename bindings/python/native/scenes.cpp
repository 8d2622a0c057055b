#include "functions.hpp"

#include <sinew/startup.hpp>

namespace sinew::python {
namespace {

nb::object load_file(Context& context, const std::filesystem::path& path, float scale, bool allow_outside_files) {
    const auto loaded = [&] {
        const nb::gil_scoped_release release;
        return take(load_gltf(path, {.scale = scale, .allow_outside_files = allow_outside_files}));
    }();
    return nb::make_tuple(write(context, loaded.scene), write(context, loaded.warnings));
}

nb::object pack_file(Context& context, const std::filesystem::path& path, float scale, bool allow_outside_files) {
    const auto packed = take(pack_glb(path, {}, {.scale = scale, .allow_outside_files = allow_outside_files}));
    return nb::make_tuple(nb::bytes(packed.bytes.data(), packed.bytes.size()), write(context, packed.warnings));
}

/// Column by column.
std::vector<float> joint_matrices(const Scene& scene, std::size_t skin, InstanceId instance) {
    const std::size_t count = take(scene.joint_matrix_count(skin, instance));
    std::vector<glm::mat4> matrices(count);
    take(scene.joint_matrices(skin, matrices, instance));
    const auto* first = reinterpret_cast<const float*>(matrices.data());
    return {first, first + 16 * count};
}

/// Returns the cues that are left, the ragdolls and bodies that were added, and the fields of the Startup. Python keeps
/// the rest of its description, which would be slow to convert back.
nb::object prepare(Context& context, SceneDesc& desc, bool floor, bool fit, bool animate,
                   std::optional<ClipIndex> index, const std::optional<std::string>& name) {
    StartupOptions options{.floor = floor, .fit_ragdolls = fit, .animate = animate};
    if (index) options.clip = *index;
    if (name) options.clip = *name;
    const auto ragdolls = std::ssize(desc.ragdolls);
    const auto bodies = std::ssize(desc.bodies);
    const Startup startup = take([&] {
        const nb::gil_scoped_release release;
        return prepare_scene(desc, options);
    }());
    desc.ragdolls.erase(desc.ragdolls.begin(), desc.ragdolls.begin() + ragdolls);
    desc.bodies.erase(desc.bodies.begin(), desc.bodies.begin() + bodies);
    return nb::make_tuple(write(context, desc.cues), write(context, desc.ragdolls), write(context, desc.bodies),
                          write(context, startup.clip), startup.limp_ragdolls, write(context, startup.warnings));
}

nb::object fit_figures(Context& context, const SceneDesc& desc, std::optional<float> mass, SelfCollision collision,
                       bool props) {
    std::vector<std::string> warnings;
    const auto ragdolls = take([&] {
        const nb::gil_scoped_release release;
        return fit_ragdolls(desc, {.mass = mass, .self_collision = collision, .props = props}, warnings);
    }());
    return nb::make_tuple(write(context, ragdolls), write(context, warnings));
}

} // namespace

// Python has the bones and their weights as two arrays.
void read(Context& context, nb::handle object, SkinMesh& value) {
    if (!nb::isinstance(object, class_of<SkinMesh>())) mismatch("a sinew.SkinMesh", object);
    read(context, object.attr("node"), value.node);
    read(context, object.attr("vertices"), value.vertices);
    read(context, object.attr("indices"), value.indices);
    const ReadArray bones = read_array(object.attr("bones"), nb::dtype<std::uint16_t>(), 4);
    const ReadArray weights = read_array(object.attr("weights"), nb::dtype<float>(), 4);
    if (bones.size() != weights.size()) fail(ErrorCode::InvalidArgument, "a mesh needs as many weights as bones");
    value.weights.resize(bones.shape(0));
    for (std::size_t i = 0; i < bones.size(); ++i) {
        value.weights[i / 4].joints[i % 4] = static_cast<const std::uint16_t*>(bones.data())[i];
        value.weights[i / 4].weights[i % 4] = static_cast<const float*>(weights.data())[i];
    }
}

nb::object write(Context& context, const SkinMesh& value) {
    std::vector<std::uint32_t> bones;
    std::vector<float> weights;
    for (const BoneWeights& vertex : value.weights) {
        bones.insert(bones.end(), vertex.joints.begin(), vertex.joints.end());
        weights.insert(weights.end(), vertex.weights.begin(), vertex.weights.end());
    }
    return class_of<SkinMesh>()(value.node, write(context, value.vertices), write(context, value.indices),
                                write(context, bones).attr("reshape")(-1, 4),
                                write(context, weights).attr("reshape")(-1, 4));
}

void define_scenes(nb::module_& module) {
    define(module, "load_gltf", load_file);
    define(module, "pack_glb", pack_file);
    define(module, "prepare_scene", prepare);
    define(module, "start_scene",
           [](Scene& scene, std::optional<ClipIndex> clip, bool limp) { return start_scene(scene, {clip, limp}); });
    define(module, "fit_ragdolls", fit_figures);

    define(module, "first_instance", [](const Scene&) { return first_instance; });
    define(module, "node_count", [](const Scene& scene) { return scene.nodes().size(); });
    define(module, "node_desc", [](const Scene& scene, NodeIndex node) {
        if (node >= scene.nodes().size())
            fail(ErrorCode::InvalidArgument, "the scene has no node " + std::to_string(node));
        return scene.nodes()[node];
    });
    define(module, "local_transforms", [](const Scene& scene, NodeIndex first, std::size_t count) {
        std::vector<Transform> transforms(count);
        take(scene.local_transforms(first, transforms));
        return transforms;
    });
    define(module, "joint_matrices", joint_matrices);

    // BEGIN generated from schema/ by ./dev generate: python_functions Scene
    define(module, "remove_asset", &Scene::remove_asset);
    define(module, "has_asset", &Scene::has_asset);
    define(module, "spawn", &Scene::spawn);
    define(module, "despawn", &Scene::despawn);
    define(module, "has_instance", static_cast<bool (Scene::*)(InstanceId) const>(&Scene::contains));
    define(module, "placement", &Scene::placement);
    define(module, "set_placement", &Scene::set_placement);
    define(module, "move_placement", &Scene::move_placement);
    define(module, "first_node", &Scene::first_node);
    define(module, "find_node", &Scene::find_node);
    define(module, "instance_of", &Scene::instance_of);
    define(module, "world_transform", &Scene::world_transform);
    define(module, "local_transform", &Scene::local_transform);
    define(module, "set_local_transform", &Scene::set_local_transform);
    define(module, "set_world_transform", &Scene::set_world_transform);
    define(module, "move_node", &Scene::move_node);
    define(module, "move_nodes", &Scene::move_nodes);
    define(module, "interpolated_transform", &Scene::interpolated_transform);
    define(module, "interpolated_matrix", &Scene::interpolated_matrix);
    define(module, "changed_nodes", &Scene::changed_nodes);
    define(module, "bind", &Scene::bind);
    define(module, "unbind", &Scene::unbind);
    define(module, "body_of", &Scene::body_of);
    define(module, "trigger_of", &Scene::trigger_of);
    define(module, "joint_of", &Scene::joint_of);
    define(module, "force_of", &Scene::force_of);
    define(module, "node_of", &Scene::node_of);
    define(module, "find_clip", &Scene::find_clip);
    define(module, "play", &Scene::play);
    define(module, "stop_clip", &Scene::stop_clip);
    define(module, "set_clip_speed", &Scene::set_clip_speed);
    define(module, "set_clip_weight", &Scene::set_clip_weight);
    define(module, "set_blend", &Scene::set_blend);
    define(module, "clip_state", &Scene::clip_state);
    define(module, "set_sampling_interval", &Scene::set_sampling_interval);
    define(module, "sampling_interval", &Scene::sampling_interval);
    define(module, "morph_weights", &Scene::morph_weights);
    define(module, "interpolated_morph_weights", &Scene::interpolated_morph_weights);
    define(module, "set_morph_weights", &Scene::set_morph_weights);
    define(module, "set_root_motion", &Scene::set_root_motion);
    define(module, "root_motion_desc", &Scene::root_motion_desc);
    define(module, "take_root_motion", &Scene::take_root_motion);
    define(module, "create_ik", &Scene::create_ik);
    define(module, "destroy_ik", &Scene::destroy_ik);
    define(module, "has_ik", static_cast<bool (Scene::*)(IkId) const>(&Scene::contains));
    define(module, "iks", &Scene::iks);
    define(module, "ik_desc", &Scene::ik_desc);
    define(module, "set_ik", &Scene::set_ik);
    define(module, "set_ik_target", &Scene::set_ik_target);
    define(module, "set_ik_weight", &Scene::set_ik_weight);
    define(module, "set_foot_planting", &Scene::set_foot_planting);
    define(module, "foot_planting", &Scene::foot_planting);
    define(module, "set_spring_weight", &Scene::set_spring_weight);
    define(module, "spring_weight", &Scene::spring_weight);
    define(module, "ragdolls", &Scene::ragdolls);
    define(module, "ragdoll_of", &Scene::ragdoll_of);
    define(module, "ragdoll_state", &Scene::ragdoll_state);
    define(module, "ragdoll_parts", &Scene::ragdoll_parts);
    define(module, "ragdoll_bones", &Scene::ragdoll_bones);
    define(module, "ragdoll_joints", &Scene::ragdoll_joints);
    define(module, "set_ragdoll", &Scene::set_ragdoll);
    define(module, "hit", &Scene::hit);
    define(module, "get_up", &Scene::get_up);
    define(module, "get_up_with", &Scene::get_up_with);
    define(module, "pair_with_character", &Scene::pair_with_character);
    define(module, "ragdoll_settings", &Scene::ragdoll_settings);
    define(module, "set_ragdoll_settings", &Scene::set_ragdoll_settings);
    define(module, "cloth_of", &Scene::cloth_of);
    define(module, "set_instance_enabled", &Scene::set_instance_enabled);
    define(module, "is_instance_enabled", &Scene::is_instance_enabled);
    define(module, "spawn_with_game_id", &Scene::spawn_with_game_id);
    define(module, "game_id_count", &Scene::game_id_count);
    define(module, "find_instance", &Scene::find_instance);
    define(module, "instance_game_id", &Scene::instance_game_id);
    // Bound by hand, or not at all: add_asset, clip_events, joint_matrices, joint_matrix_count, local_transforms,
    // nodes, ragdoll_events, set_pose_hook.
    // END generated
}

} // namespace sinew::python
