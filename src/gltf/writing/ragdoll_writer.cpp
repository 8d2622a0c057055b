#include "ragdoll_writer.hpp"

#include "bodies/body_checks.hpp"
#include "bodies/mass.hpp"
#include "joints/joint_model.hpp"
#include "maths.hpp"
#include "physics/dialects/khr_physics.hpp"
#include "shapes/shape_data.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace sinew::gltf {
namespace {

template <class... Args>
[[noreturn]] void reject(fmt::format_string<const Args&...> pattern, const Args&... arguments) {
    throw Error{bad_argument(pattern, arguments...).error()};
}

template <class T>
T accepted(Result<T> result) {
    if (!result) reject("{}", result.error().message);
    if constexpr (!std::is_void_v<T>) return *std::move(result);
}

Json json_of(glm::vec3 v) {
    return {v.x, v.y, v.z};
}

Json json_of(glm::quat q) {
    return {q.x, q.y, q.z, q.w};
}

/// JSON has no infinity, so the extension writes it as 0.
float mass_or_moment(float value) {
    return value == infinity ? 0 : value;
}

Json motion_json(const BodyDesc& body, glm::dvec3 node_scale) {
    Json motion{{"mass", mass_or_moment(resolve_mass(body).mass)}};
    if (body.gravity_factor != 1) motion["gravityFactor"] = body.gravity_factor;
    if (body.center_of_mass) motion["centerOfMass"] = json_of(glm::dvec3(*body.center_of_mass) / node_scale);
    if (body.inertia) {
        const glm::vec3 moments = body.inertia->moments;
        const glm::vec3 mirror = signs_of(node_scale);
        const glm::quat q = normalized(body.inertia->orientation);
        motion["inertiaDiagonal"] = {mass_or_moment(moments.x), mass_or_moment(moments.y), mass_or_moment(moments.z)};
        motion["inertiaOrientation"] =
            json_of(glm::quat(q.w, glm::vec3(q.x, q.y, q.z) * mirror * (mirror.x * mirror.y * mirror.z)));
    }
    return motion;
}

Json material_json(const Material& material) {
    Json json{{"staticFriction", material.static_friction},
              {"dynamicFriction", material.dynamic_friction},
              {"restitution", material.restitution}};
    if (!material.name.empty()) json["name"] = material.name;
    const auto combine = [&](const char* key, CombineMode mode) {
        constexpr std::array names{"average", "minimum", "maximum", "multiply"};
        if (mode == CombineMode::GeometricMean) reject("glTF has no combine mode GeometricMean");
        if (mode != CombineMode::Unset) json[key] = names[static_cast<std::size_t>(mode)];
    };
    combine("frictionCombine", material.friction_combine);
    combine("restitutionCombine", material.restitution_combine);
    return json;
}

Json filter_json(const CollisionFilter& filter) {
    Json json = Json::object();
    if (!filter.systems.empty()) json["collisionSystems"] = filter.systems;
    if (filter.collide_with) json["collideWithSystems"] = *filter.collide_with;
    if (!filter.not_collide_with.empty()) json["notCollideWithSystems"] = filter.not_collide_with;
    return json;
}

/// glTF names a distance or a swing by the two or three axes that it spans.
Json axes_json(JointAxis axis) {
    using enum JointAxis;
    if (axis <= TurnZ) return Json::array({static_cast<int>(axis) % 3});
    const int left_out = static_cast<int>(axis) - static_cast<int>(is_angular(axis) ? SwingOfX : DistanceFromX);
    Json axes = Json::array();
    for (int i = 0; i < 3; ++i) {
        if (i != left_out) axes.push_back(i);
    }
    return axes;
}

Json limit_json(JointAxis axis, const Limit& limit, float unit) {
    Json json{{is_angular(axis) ? "angularAxes" : "linearAxes", axes_json(axis)}};
    if (limit.min != -infinity) json["min"] = limit.min / unit;
    if (limit.max != infinity) json["max"] = limit.max / unit;
    if (limit.stiffness != infinity) json.update({{"stiffness", limit.stiffness}, {"damping", limit.damping}});
    return json;
}

Json drive_json(JointAxis axis, const Motor& motor, float unit) {
    if (axis > JointAxis::TurnZ) reject("glTF has no spring or motor on a distance");
    Json json{{"type", is_angular(axis) ? "angular" : "linear"},
              {"mode", motor.mode == DriveMode::Force ? "force" : "acceleration"},
              {"axis", static_cast<int>(axis) % 3},
              {"positionTarget", motor.target_position / unit},
              {"velocityTarget", motor.target_velocity},
              {"stiffness", motor.stiffness},
              {"damping", std::min(motor.damping, largest_value)}};
    if (motor.max_force != infinity) json["maxForce"] = motor.max_force;
    return json;
}

/// An entry of physicsJoints. glTF has no joint types or springs, so those become limits and drives.
Json rules_json(const RagdollJoint& joint, float scale) {
    const std::vector<AxisControl> own = accepted(checked_controls(joint.type, joint.controls));
    if (joint.type == JointType::Distance && own.empty()) reject("its distance joint needs a limit");
    Json json = Json::object();
    for (const auto& [axis, limit, spring, motor] : all_controls(joint.type, own)) {
        const float unit = is_angular(axis) ? 1 : scale;
        if (limit) json["limits"].push_back(limit_json(axis, *limit, unit));
        if (spring && motor) reject("an axis of its joint has both a spring and a motor; keep one");
        if (motor) json["drives"].push_back(drive_json(axis, *motor, unit));
        if (spring) {
            const Motor same{spring->rest, 0, spring->stiffness, spring->damping, infinity, spring->mode};
            json["drives"].push_back(drive_json(axis, same, unit));
        }
    }
    return json;
}

class RagdollWriter {
public:
    RagdollWriter(GlbWriter& writer, const Nodes& nodes, const RagdollDesc& ragdoll, float scale)
        : writer_(writer), nodes_(nodes), ragdoll_(ragdoll), scale_(scale) {}

    /// Parts must come in order.
    void write(const RagdollPart& part) {
        const bool is_first = metric_nodes_.empty();
        if (is_first ? part.parent.has_value() : !part.parent || *part.parent >= metric_nodes_.size()) {
            reject("the first part must have no parent, and every other an earlier one");
        }
        accepted(check_body(part.body));
        if (physics_of(part.node).contains("motion")) reject("it has a motion already");

        const std::string& name = nodes_.descs[part.node].name;
        name_ = name.empty() ? text("Bone {}", part.node) : name;
        const NodeIndex metric_node = metric_nodes_.emplace_back(node_in_metres(part.node));
        Json motion = motion_json(part.body, nodes_.hierarchy.frame(part.node).scale());
        if (is_first && ragdoll_.self_collision == SelfCollision::None) {
            motion["extras"]["sinew"]["selfCollision"] = false;
        }
        // What a reader could not tell from the skins and the hierarchy.
        const auto is_above = [&](const RagdollPart& it) {
            return it.node < nodes_.descs.size() && nodes_.hierarchy.is_below(part.node, it.node);
        };
        if (is_first && (!is_joint(part.node) || std::ranges::any_of(ragdoll_.parts, is_above)))
            motion["extras"]["sinew"]["hips"] = true;
        if (!is_joint(part.node)) motion["extras"]["sinew"]["isPart"] = true;
        physics_of(part.node)["motion"] = std::move(motion);
        add_colliders(metric_node, {.shape = part.body.shape, .material = part.body.material}, {});
        if (is_first) return;

        const NodeIndex on_parent = add_node(metric_nodes_[*part.parent], " joint", part.joint.frames.a);
        const NodeIndex on_part = add_node(metric_node, " pivot", part.joint.frames.b);
        const std::uint32_t rules = append(table("physicsJoints"), rules_json(part.joint, scale_));
        physics_of(on_parent)["joint"] = {{"connectedNode", on_part}, {"joint", rules}};
    }

private:
    [[nodiscard]] bool is_joint(NodeIndex node) {
        for (const JsonView& skin : JsonView(writer_.root())["skins"].items()) {
            for (const JsonView& joint : skin["joints"].items()) {
                if (joint.whole() == node) return true;
            }
        }
        return false;
    }

    Json& physics_of(NodeIndex node) { return writer_.root()["nodes"][node]["extensions"][khr_physics]; }
    Json& table(const char* name) { return writer_.extension(khr_physics)[name]; }

    /// The one that the file's own colliders index.
    Json& shape_table() {
        const bool is_core = has_core_shapes(JsonView(writer_.root()));
        return is_core ? writer_.root()["shapes"] : writer_.extension("KHR_implicit_shapes")["shapes"];
    }

    // The index of an equal entry in that table, which is added if there is none.
    std::uint32_t shared_entry(const char* name, Json entry) {
        Json& entries = table(name);
        const auto found = std::find(entries.begin(), entries.end(), entry);
        if (found == entries.end()) return append(entries, std::move(entry));
        return static_cast<std::uint32_t>(std::distance(entries.begin(), found));
    }

    NodeIndex add_node(NodeIndex parent, std::string_view suffix, const Pose& pose, glm::vec3 scale = glm::vec3(1)) {
        accepted(check_pose(pose));
        Json node{{"name", name_ + std::string(suffix)}};
        if (pose.position != glm::vec3(0)) node["translation"] = json_of(pose.position);
        if (pose.rotation != no_rotation) node["rotation"] = json_of(normalized(pose.rotation));
        if (scale != glm::vec3(1)) node["scale"] = json_of(scale);
        const NodeIndex index = append(writer_.root()["nodes"], std::move(node));
        writer_.root()["nodes"][parent]["children"].push_back(index);
        return index;
    }

    /// The bone, or a child that undoes its scale.
    NodeIndex node_in_metres(NodeIndex bone) {
        const glm::dvec3 scale = nodes_.hierarchy.frame(bone).scale();
        if (largest(glm::abs(scale - 1.0)) < 1e-5) return bone;
        if (!is_within(1.0 / scale, largest_value)) reject("its scale is 0, which leaves no room for a collider");
        return add_node(bone, " in metres", {}, 1.0 / scale);
    }

    /// `outer` has what the child takes if it has none of its own.
    void add_colliders(NodeIndex parent, CompoundChild child, const CompoundChild& outer) {
        if (child.shape.empty()) return;
        if (child.material.empty()) child.material = outer.material;
        if (!child.filter) child.filter = outer.filter;
        const Pose pose{child.position, child.rotation};
        if (const auto* compound = std::get_if<Compound>(child.shape.geometry())) {
            const bool is_placed = pose != Pose{} || child.scale != glm::vec3(1);
            const NodeIndex group = is_placed ? add_node(parent, " colliders", pose, child.scale) : parent;
            for (const CompoundChild& inner : compound->children) add_colliders(group, inner, child);
            return;
        }
        Json collider{{"geometry", geometry_json(child.shape)},
                      {"physicsMaterial", shared_entry("physicsMaterials", material_json(*child.material))}};
        if (child.filter) collider["collisionFilter"] = shared_entry("collisionFilters", filter_json(*child.filter));
        const NodeIndex node = add_node(parent, " collider", pose, child.scale);
        physics_of(node)["collider"] = std::move(collider);
    }

    Json geometry_json(const Shape& shape) {
        const auto implicit = [&](const char* type, Json sizes) {
            Json& shapes = shape_table();
            return Json{{"shape", append(shapes, {{"type", type}, {type, std::move(sizes)}})}};
        };
        const auto round = [](const auto& solid) {
            return Json{{"height", solid.height},
                        {"radiusBottom", solid.radius},
                        {"radiusTop", solid.top_radius.value_or(solid.radius)}};
        };
        const Overloaded cases{[&](const Box& box) { return implicit("box", {{"size", json_of(box.size)}}); },
                               [&](const Sphere& sphere) { return implicit("sphere", {{"radius", sphere.radius}}); },
                               [&](const Capsule& capsule) { return implicit("capsule", round(capsule)); },
                               [&](const Cylinder& cylinder) { return implicit("cylinder", round(cylinder)); },
                               [&](const ConvexHull&) { return Json{{"mesh", add_mesh(shape)}, {"convexHull", true}}; },
                               [&](const TriangleMesh&) { return Json{{"mesh", add_mesh(shape)}}; },
                               [](const auto&) -> Json { reject("a part cannot be a plane or a height field"); }};
        return std::visit(cases, *shape.geometry());
    }

    std::uint32_t add_mesh(const Shape& shape) {
        const Triangles& triangles = ShapeData::of(shape)->triangles;
        std::vector<float> coordinates;
        for (const glm::vec3 v : triangles.vertices) coordinates.insert(coordinates.end(), {v.x, v.y, v.z});
        std::vector<std::uint32_t> indices;
        for (const auto& corners : triangles.corners) indices.insert(indices.end(), corners.begin(), corners.end());
        Json primitive{{"indices", writer_.add_indices(indices)}};
        primitive["attributes"]["POSITION"] = writer_.add_floats(coordinates, 3, GlbWriter::Use::Vertices);
        return append(writer_.root()["meshes"],
                      {{"name", name_ + " collider"}, {"primitives", Json::array({std::move(primitive)})}});
    }

    GlbWriter& writer_;
    const Nodes& nodes_;
    const RagdollDesc& ragdoll_;
    float scale_;
    std::vector<NodeIndex> metric_nodes_; ///< For each part so far, the node whose units are metres.
    std::string name_;                    ///< Of the part at hand.
};

} // namespace

void write_ragdoll(GlbWriter& writer, const Nodes& nodes, const RagdollDesc& ragdoll, float scale) {
    RagdollWriter parts(writer, nodes, ragdoll, scale);
    for (const RagdollPart& part : ragdoll.parts) {
        if (part.node >= nodes.descs.size()) {
            reject("a ragdoll's part names node {}, but there are {} nodes", part.node, nodes.descs.size());
        }
        try {
            parts.write(part);
        } catch (const Error& error) {
            reject("the ragdoll's part at {}: {}", nodes.label(part.node), error.message);
        }
    }
}

} // namespace sinew::gltf
