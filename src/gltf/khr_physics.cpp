#include "khr_physics.hpp"

#include "checks.hpp"
#include "implicit_shapes.hpp"
#include "khr_joints.hpp"

#include <algorithm>

namespace sinew::gltf {
namespace {

CombineMode read_combine_mode(const JsonView& json) {
    if (!json) return CombineMode::Unset;
    const std::string_view name = json.string();
    if (name == "average") return CombineMode::Average;
    if (name == "minimum") return CombineMode::Minimum;
    if (name == "maximum") return CombineMode::Maximum;
    if (name == "multiply") return CombineMode::Multiply;
    json.refuse("is {:?}, but must be average, minimum, maximum or multiply", name);
}

/// An empty place gives the extension's defaults.
MaterialRef read_material(const JsonView& json, Warnings& warnings) {
    json.warn_of_other_keys(
        warnings, {"staticFriction", "dynamicFriction", "restitution", "frictionCombine", "restitutionCombine"});
    const auto coefficient = [&](std::string_view key, float fallback, float most) {
        const float stated = json[key].number_or(fallback);
        const float used = std::clamp(stated, 0.0F, most);
        if (used != stated) json[key].warn(warnings, "{} is out of range, so {} is used", stated, used);
        return used;
    };
    return Material{.name = std::string(json.name()),
                    .restitution = coefficient("restitution", 0, 1),
                    .static_friction = coefficient("staticFriction", 0.6F, largest_value),
                    .dynamic_friction = coefficient("dynamicFriction", 0.6F, largest_value),
                    .friction_combine = read_combine_mode(json["frictionCombine"]),
                    .restitution_combine = read_combine_mode(json["restitutionCombine"])};
}

std::vector<std::string> read_systems(const JsonView& json) {
    std::vector<std::string> systems;
    for (const JsonView& system : json.items()) systems.emplace_back(system.string());
    return systems;
}

std::shared_ptr<const CollisionFilter> read_filter(const JsonView& json, Warnings& warnings) {
    json.warn_of_other_keys(warnings, {"collisionSystems", "collideWithSystems", "notCollideWithSystems"});
    CollisionFilter filter{.systems = read_systems(json["collisionSystems"]),
                           .not_collide_with = read_systems(json["notCollideWithSystems"])};
    if (const JsonView accepted = json["collideWithSystems"]) filter.collide_with = read_systems(accepted);
    return std::make_shared<const CollisionFilter>(std::move(filter));
}

/// JSON has no infinity, so the extension writes it as 0.
float read_resistance(const JsonView& json) {
    const float value = json.not_negative_or(0);
    return value == 0 ? infinity : value;
}

BodyDesc read_motion(const JsonView& json, Warnings& warnings) {
    json.warn_of_other_keys(warnings, {"isKinematic", "mass", "centerOfMass", "inertiaDiagonal", "inertiaOrientation",
                                       "linearVelocity", "angularVelocity", "gravityFactor"});
    BodyDesc body{.motion = json["isKinematic"].boolean_or(false) ? MotionType::Kinematic : MotionType::Dynamic,
                  .linear_velocity = json["linearVelocity"].vector_or(glm::vec3(0)),
                  .angular_velocity = json["angularVelocity"].vector_or(glm::vec3(0)),
                  .gravity_factor = json["gravityFactor"].number_or(1)};
    if (const JsonView mass = json["mass"]) body.mass = read_resistance(mass);
    if (const JsonView center = json["centerOfMass"]) body.center_of_mass = center.vector_or(glm::vec3(0));

    const JsonView orientation = json["inertiaOrientation"];
    if (const JsonView diagonal = json["inertiaDiagonal"]) {
        body.inertia = Inertia{diagonal.vector_or(glm::vec3(0)), orientation.rotation()};
        for (int axis = 0; axis < 3; ++axis) body.inertia->moments[axis] = read_resistance(diagonal[axis]);
    } else if (orientation.rotation() != no_rotation) {
        orientation.warn(warnings, "is ignored without an inertiaDiagonal");
    }
    return body;
}

/// One of the extension's arrays, with each entry read once so that all its users share it.
template <class Entry>
class Table {
public:
    Table(JsonView json, Entry (*read)(const JsonView&, Warnings&), Warnings& warnings) : json_(std::move(json)) {
        for (const JsonView& entry : json_.items()) entries_.push_back(read(entry, warnings));
    }
    const Entry& operator[](const JsonView& reference) const { return entries_[reference.index_into(json_)]; }

private:
    JsonView json_;
    std::vector<Entry> entries_;
};

class Reader {
public:
    Reader(const JsonView& root, const Nodes& nodes, MeshShapes& meshes, Warnings& warnings)
        : node_table_(root["nodes"]), nodes_(nodes), meshes_(meshes), warnings_(warnings),
          shapes_(root.extension("KHR_implicit_shapes")["shapes"], read_implicit_shape, warnings),
          materials_(root.extension(khr_physics)["physicsMaterials"], read_material, warnings),
          filters_(root.extension(khr_physics)["collisionFilters"], read_filter, warnings),
          joint_rules_(root.extension(khr_physics)["physicsJoints"], read_joint_rules, warnings),
          default_material_(read_material({}, warnings)) {}

    NodePhysics read_node(NodeIndex node, const JsonView& json) {
        json.warn_of_other_keys(warnings_, {"motion", "collider", "trigger", "joint"});
        NodePhysics physics{.node = node, .pointer = json.pointer()};
        if (const JsonView motion = json["motion"]) physics.motion = read_motion(motion, warnings_);
        if (const JsonView collider = json["collider"]) {
            collider.warn_of_other_keys(warnings_, {"geometry", "physicsMaterial", "collisionFilter"});
            physics.collider = read_collider(node, collider);
        }
        if (const JsonView trigger = json["trigger"]) physics.trigger = read_trigger(node, trigger);
        if (const JsonView joint = json["joint"]) physics.joint = read_joint(joint);
        return physics;
    }

private:
    Shape read_geometry(NodeIndex node, const JsonView& json) {
        json.warn_of_other_keys(warnings_, {"shape", "node", "mesh", "convexHull"});
        const JsonView shape = json["shape"];
        const JsonView mesh = json["mesh"];
        const JsonView source = json["node"];
        if (int{bool(shape)} + int{bool(mesh)} + int{bool(source)} != 1) {
            json.refuse("must have exactly one of shape, mesh and node");
        }
        const bool convex = json["convexHull"].boolean_or(false);
        if (mesh) return meshes_.of_mesh(mesh, convex);
        if (shape) {
            if (shapes_[shape].empty()) {
                shape.warn(warnings_, "its type is unknown, so {} touches nothing", nodes_.label(node));
            }
            return shapes_[shape];
        }
        const NodeIndex lender = source.index_into(node_table_);
        if (lender != node && nodes_.descs[lender].local != Transform{}) {
            source.warn(warnings_,
                        "the mesh of {} is placed in the space of {}; the transform of the first is not used",
                        nodes_.label(lender), nodes_.label(node));
        }
        return meshes_.of_node(source, convex);
    }

    Collider read_collider(NodeIndex node, const JsonView& json) {
        if (json["shape"] && !json["geometry"]) {
            json["shape"].refuse("this is the layout of {} from before October 2024, which is not read; the index "
                                 "now goes in geometry.shape",
                                 khr_physics);
        }
        const JsonView material = json["physicsMaterial"];
        return {.shape = read_geometry(node, json["geometry"]),
                .can_mirror = !json["geometry"]["shape"],
                .material = material ? materials_[material] : default_material_,
                .filter = filter_of(json)};
    }

    Trigger read_trigger(NodeIndex node, const JsonView& json) {
        json.warn_of_other_keys(warnings_, {"geometry", "nodes", "collisionFilter"});
        if (json["nodes"].size() == 0) return {.volume = read_collider(node, json)};
        if (json["geometry"]) json.refuse("must have either geometry or nodes, not both");

        Trigger compound{.volume = {.filter = filter_of(json)}};
        for (const JsonView& reference : json["nodes"].items()) {
            const NodeIndex member = reference.index_into(node_table_);
            if (!nodes_.hierarchy.is_below(member, node)) {
                reference.refuse("{} is not below {}", nodes_.label(member), nodes_.label(node));
            }
            if (!node_table_[member].extension(khr_physics)["trigger"]) {
                reference.refuse("{} has no trigger", nodes_.label(member));
            }
            compound.members.push_back(member);
        }
        return compound;
    }

    Joint read_joint(const JsonView& json) {
        json.warn_of_other_keys(warnings_, {"connectedNode", "joint", "enableCollision"});
        return {.connected_node = json["connectedNode"].index_into(node_table_),
                .rules = joint_rules_[json["joint"]],
                .collide = json["enableCollision"].boolean_or(false)};
    }

    [[nodiscard]] std::shared_ptr<const CollisionFilter> filter_of(const JsonView& owner) const {
        const JsonView reference = owner["collisionFilter"];
        return reference ? filters_[reference] : nullptr;
    }

    JsonView node_table_;
    const Nodes& nodes_;
    MeshShapes& meshes_;
    Warnings& warnings_;
    Table<Shape> shapes_;
    Table<MaterialRef> materials_;
    Table<std::shared_ptr<const CollisionFilter>> filters_;
    Table<JointRules> joint_rules_;
    MaterialRef default_material_;
};

} // namespace

std::vector<NodePhysics> read_khr_physics(const JsonView& root, const Nodes& nodes, MeshShapes& meshes,
                                          Warnings& warnings) {
    Reader reader(root, nodes, meshes, warnings);
    const JsonView table = root["nodes"];
    std::vector<NodePhysics> physics;
    std::vector<NodeIndex> outside;
    for (NodeIndex node = 0; node < nodes.descs.size(); ++node) {
        const JsonView json = table[node].extension(khr_physics);
        if (!json) continue;
        if (!nodes.in_scene[node]) {
            outside.push_back(node);
            continue;
        }
        physics.push_back(reader.read_node(node, json));
    }

    if (!outside.empty()) {
        warnings.push_back(text("physics outside the file's default scene is not simulated: {}{}",
                                nodes.label(outside.front()),
                                outside.size() > 1 ? text(" and {} more", outside.size() - 1) : ""));
    }
    return physics;
}

} // namespace sinew::gltf
