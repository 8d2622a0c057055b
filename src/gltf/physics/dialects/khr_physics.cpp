#include "khr_physics.hpp"

namespace sinew::gltf {
namespace {

/// JSON has no infinity, so the extension writes it as 0.
float read_mass_or_moment(const JsonView& json) {
    const float value = json.not_negative_or(0);
    return value == 0 ? infinity : value;
}

/// The value at `key`, or at its other spelling if only that is there.
JsonView either(const JsonView& json, std::string_view key, std::string_view other) {
    return json[!json[key] && json[other] ? other : key];
}

BodyDesc read_khr_motion(const JsonView& json, Warnings& warnings) {
    // The two "inertial" keys are fastgltf's spelling.
    json.warn_of_other_keys(warnings, {"isKinematic", "mass", "centerOfMass", "inertiaDiagonal", "inertiaOrientation",
                                       "inertialDiagonal", "inertialOrientation", "linearVelocity", "angularVelocity",
                                       "gravityFactor"});
    BodyDesc body{.motion = json["isKinematic"].boolean_or(false) ? MotionType::Kinematic : MotionType::Dynamic,
                  .linear_velocity = json["linearVelocity"].vector_or(glm::vec3(0)),
                  .angular_velocity = json["angularVelocity"].vector_or(glm::vec3(0)),
                  .gravity_factor = json["gravityFactor"].number_or(1)};
    if (const JsonView mass = json["mass"]) body.mass = read_mass_or_moment(mass);
    if (const JsonView center = json["centerOfMass"]) body.center_of_mass = center.vector_or(glm::vec3(0));

    const JsonView orientation = either(json, "inertiaOrientation", "inertialOrientation");
    if (const JsonView diagonal = either(json, "inertiaDiagonal", "inertialDiagonal")) {
        body.inertia = Inertia{diagonal.vector_or(glm::vec3(0)), orientation.rotation()};
        for (int axis = 0; axis < 3; ++axis) body.inertia->moments[axis] = read_mass_or_moment(diagonal[axis]);
    } else if (orientation.rotation() != no_rotation) {
        orientation.warn(warnings, "is ignored without an inertiaDiagonal");
    }
    return body;
}

ShapeTable current_shapes(MeshShapes& meshes, const ReadContext& context) {
    if (has_core_shapes(context.root)) return {context.root["shapes"], ShapeDialect::Core, meshes, context};
    return {context.root.extension("KHR_implicit_shapes")["shapes"], ShapeDialect::Khr, meshes, context};
}

JointRules read_khr_rules(const JsonView& json, Warnings& warnings) {
    return read_joint_rules(json, JointDialect::Khr, warnings);
}

} // namespace

bool has_core_shapes(const JsonView& root) {
    return root["shapes"] && !root.extension("KHR_implicit_shapes");
}

KhrReader::KhrReader(MeshShapes& meshes, const ReadContext& context)
    : context_(context), meshes_(&meshes), shapes_(current_shapes(meshes, context)),
      older_shapes_(context.root.extension("KHR_collision_shapes")["shapes"], ShapeDialect::Khr, meshes, context),
      surfaces_(context.root.extension(khr_physics), CombineMode::Unset, context),
      joint_rules_(context.root.extension(khr_physics)["physicsJoints"], read_khr_rules, context) {}

JsonView KhrReader::json_of(const JsonView& node) {
    const JsonView json = node.extension(khr_physics);
    return json ? json : node.extension(khr_physics_misspelt);
}

NodePhysics KhrReader::read(NodeIndex node) {
    const JsonView json = json_of(context_.root["nodes"][node]);
    json.warn_of_other_keys(context_.warnings, {"motion", "collider", "trigger", "joint"});
    NodePhysics physics{.node = node, .pointer = json.pointer()};
    if (const JsonView motion = json["motion"]) physics.motion = read_khr_motion(motion, context_.warnings);
    if (const JsonView collider = json["collider"]) {
        collider.warn_of_other_keys(context_.warnings, {"geometry", "shape", "physicsMaterial", "collisionFilter"});
        physics.collider = surfaces_.with_material_and_filter(read_volume(node, collider), collider, node);
    }
    if (const JsonView trigger = json["trigger"]) physics.trigger = read_trigger(node, trigger);
    if (const JsonView joint = json["joint"]) physics.joint = read_joint(joint, node, joint_rules_, context_);
    return physics;
}

Collider KhrReader::read_volume(NodeIndex node, const JsonView& json) {
    const JsonView shape = json["shape"];
    if (!shape) return read_geometry(node, json["geometry"]);
    if (json["geometry"]) json.refuse("must have either geometry or shape, not both");
    return (context_.root.extension("KHR_collision_shapes") ? older_shapes_ : shapes_).collider(shape, node);
}

Collider KhrReader::read_geometry(NodeIndex node, const JsonView& json) {
    json.warn_of_other_keys(context_.warnings, {"shape", "node", "mesh", "convexHull"});
    const JsonView shape = json["shape"];
    const JsonView mesh = json["mesh"];
    const JsonView source = json["node"];
    if (int{bool(shape)} + int{bool(mesh)} + int{bool(source)} != 1) {
        json.refuse("must have exactly one of shape, mesh and node");
    }
    const bool convex = json["convexHull"].boolean_or(false);
    if (shape) return shapes_.collider(shape, node, convex);
    if (mesh) return {meshes_->of_mesh({mesh}, node, convex)};

    const Nodes& nodes = context_.nodes;
    const NodeIndex lender = source.index_into(context_.root["nodes"]);
    if (lender != node && nodes.descs[lender].local != Transform{}) {
        source.warn(context_.warnings,
                    "the mesh of {} is placed in the space of {}; the transform of the first is not used",
                    nodes.label(lender), nodes.label(node));
    }
    return {meshes_->of_node(source, convex)};
}

Trigger KhrReader::read_trigger(NodeIndex node, const JsonView& json) {
    json.warn_of_other_keys(context_.warnings, {"geometry", "shape", "nodes", "collisionFilter"});
    if (json["nodes"].size() == 0) return {surfaces_.with_material_and_filter(read_volume(node, json), json, node)};
    if (json["geometry"] || json["shape"]) json.refuse("must have either geometry or nodes, not both");
    return {surfaces_.with_material_and_filter({}, json, node),
            read_trigger_members(node, json["nodes"], json_of, context_)};
}

std::vector<NodeIndex> read_trigger_members(NodeIndex node, const JsonView& list, JsonView (*json_of)(const JsonView&),
                                            const ReadContext& context) {
    const JsonView table = context.root["nodes"];
    const Nodes& nodes = context.nodes;
    std::vector<NodeIndex> members;
    for (const JsonView& reference : list.items()) {
        const NodeIndex member = members.emplace_back(reference.index_into(table));
        if (!nodes.hierarchy.is_below(member, node)) {
            reference.refuse("{} is not below {}", nodes.label(member), nodes.label(node));
        }
        if (!json_of(table[member])["trigger"]) reference.refuse("{} has no trigger", nodes.label(member));
    }
    return members;
}

} // namespace sinew::gltf
