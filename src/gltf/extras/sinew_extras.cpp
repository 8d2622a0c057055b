#include "sinew_extras.hpp"

#include "checks.hpp"

#include <algorithm>
#include <map>

namespace sinew::gltf {
namespace {

MaterialRef find_material(const MaterialLibrary& library, const JsonView& name) {
    const Result<MaterialRef> material = library.find(name.string());
    if (!material) name.refuse("{}", material.error().message);
    return *material;
}

MaterialLibrary read_library(const JsonView& table, Warnings& warnings) {
    const MaterialLibrary presets;
    MaterialLibrary library;
    for (const std::string_view name : table.keys()) {
        const JsonView json = table[name];
        json.warn_of_other_keys(warnings,
                                {"preset", "density", "restitution", "staticFriction", "dynamicFriction", "roughness"});
        Material material = json["preset"] ? *find_material(presets, json["preset"]) : Material{};
        material.name = name;
        material.density = json["density"].number_or(material.density);
        material.restitution = json["restitution"].number_or(material.restitution);
        material.static_friction = json["staticFriction"].number_or(material.static_friction);
        material.dynamic_friction = json["dynamicFriction"].number_or(material.dynamic_friction);
        material.roughness = json["roughness"].number_or(material.roughness);
        if (const auto added = library.add(std::move(material)); !added) json.refuse("{}", added.error().message);
    }
    return library;
}

void warn_of_unused(const JsonView& json, std::initializer_list<std::string_view> keys, std::string_view lack,
                    Warnings& warnings) {
    for (const std::string_view key : keys) {
        if (json[key]) json[key].warn(warnings, "is ignored, as the node has no {}", lack);
    }
}

void apply_motion_extras(const JsonView& json, BodyDesc& body) {
    body.linear_damping = json["linearDamping"].not_negative_or(body.linear_damping);
    body.angular_damping = json["angularDamping"].not_negative_or(body.angular_damping);
    body.continuous = json["continuous"].boolean_or(body.continuous);
    body.can_sleep = json["canSleep"].boolean_or(body.can_sleep);
    body.asleep = json["asleep"].boolean_or(body.asleep);
}

void fit_missing_ragdolls(const JsonView& json, LoadedGltf& loaded) {
    if (!json || (!json.is_object() && !json.boolean_or(false))) return;
    FitOptions options;
    if (json.is_object()) {
        json.warn_of_other_keys(loaded.warnings, {"mass", "props", "selfCollision"});
        if (const JsonView mass = json["mass"]) options.mass = mass.positive_or(1);
        options.props = json["props"].boolean_or(true);
        if (!json["selfCollision"].boolean_or(true)) options.self_collision = SelfCollision::None;
    }
    Result<std::vector<RagdollDesc>> fitted = fit_ragdolls(loaded.scene, options, loaded.warnings);
    if (!fitted) json.refuse("{}", fitted.error().message);
    std::ranges::move(*fitted, std::back_inserter(loaded.scene.ragdolls));
    if (loaded.scene.ragdolls.empty()) json.warn(loaded.warnings, "finds no character: the scene has no skin to fit");
}

} // namespace

JsonView sinew_extras(const JsonView& owner) {
    const JsonView extras = owner["extras"];
    return extras.is_object() ? extras["sinew"] : JsonView();
}

JsonView file_extras(const JsonView& root, Warnings& warnings) {
    const JsonView scenes = root["scenes"];
    const JsonView of_scene = sinew_extras(scenes[root["scene"] ? root["scene"].index_into(scenes) : 0U]);
    const JsonView of_document = sinew_extras(root);
    if (of_scene && of_document) of_document.warn(warnings, "is ignored, as the default scene has its own");
    const JsonView& json = of_scene ? of_scene : of_document;
    json.warn_of_other_keys(warnings, {"seconds", "materials", "fitRagdolls", "cues"});
    return json;
}

std::vector<MaterialRef> apply_body_extras(const JsonView& root, const JsonView& file, const Nodes& nodes,
                                           std::vector<NodePhysics>& physics, Warnings& warnings) {
    const MaterialLibrary library = read_library(file["materials"], warnings);
    std::vector<NodePhysics*> entries(nodes.descs.size());
    for (NodePhysics& entry : physics) entries[entry.node] = &entry;
    std::vector<MaterialRef> materials(nodes.descs.size());

    const JsonView table = root["nodes"];
    for (const NodeIndex node : nodes.hierarchy.order()) {
        if (!nodes.in_scene[node]) continue;
        const JsonView json = sinew_extras(table[node]);
        json.warn_of_other_keys(warnings,
                                {"material", "linearDamping", "angularDamping", "continuous", "canSleep", "asleep",
                                 "breakForce", "breakTorque", "force", "ragdoll", "spring", "springCollider", "cloth"});
        if (const JsonView name = json["material"]) {
            materials[node] = find_material(library, name);
        } else if (const std::optional<NodeIndex> parent = nodes.descs[node].parent) {
            materials[node] = materials[*parent];
        }
        NodePhysics* entry = entries[node];
        if (entry != nullptr && entry->collider && !materials[node].empty())
            entry->collider->material = materials[node];
        if (entry != nullptr && entry->motion) {
            apply_motion_extras(json, *entry->motion);
        } else {
            warn_of_unused(json, {"linearDamping", "angularDamping", "continuous", "canSleep", "asleep"}, "motion",
                           warnings);
        }
    }
    return materials;
}

void apply_scene_extras(const JsonView& root, const JsonView& file, const Nodes& nodes, LoadedGltf& loaded) {
    SceneDesc& scene = loaded.scene;
    std::map<NodeIndex, std::vector<SceneJointDesc*>> joints;
    for (SceneJointDesc& joint : scene.joints) joints[joint.a].push_back(&joint);

    const JsonView table = root["nodes"];
    for (NodeIndex node = 0; node < scene.nodes.size(); ++node) {
        const JsonView json = nodes.in_scene[node] ? sinew_extras(table[node]) : JsonView();
        if (!json) continue;
        if (!joints.contains(node))
            warn_of_unused(json, {"breakForce", "breakTorque"}, "joint outside a ragdoll", loaded.warnings);
        for (SceneJointDesc* joint : joints[node]) {
            if (const JsonView limit = json["breakForce"]) joint->break_force = limit.positive_or(1);
            if (const JsonView limit = json["breakTorque"]) joint->break_torque = limit.positive_or(1);
        }
        if (const JsonView force = json["force"])
            scene.forces.push_back({node, read_force(force, nodes.hierarchy.frame(node).scale(), loaded.warnings)});
    }
    if (const JsonView seconds = file["seconds"]) {
        loaded.seconds = seconds.positive_or(1);
        if (*loaded.seconds > 3600) seconds.refuse("is {}, but must be at most 3600", *loaded.seconds);
    }
    fit_missing_ragdolls(file["fitRagdolls"], loaded);
    scene.cues = read_cues(file["cues"], scene, nodes.hierarchy, loaded.warnings);
}

} // namespace sinew::gltf
