#include "part_extras.hpp"

#include "bodies/body_checks.hpp"
#include "fitting/part_joints.hpp"
#include "fitting/part_shapes.hpp"
#include "maths.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace sinew::gltf {
namespace {

/// In upper case, as Blender writes the value of an enumeration.
std::string keyword(const JsonView& json) {
    std::string word(json.string());
    for (char& c : word) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    return word;
}

JsonView extra(const JsonView& node, std::string_view key) {
    const JsonView extras = node["extras"];
    return extras.is_object() && extras[key].is_object() ? extras[key] : JsonView();
}

std::string shape_name(const JsonView& collider) {
    for (const char* key : {"shape", "type"}) {
        if (collider[key]) return collider[key].is_string() ? keyword(collider[key]) : "";
    }
    if (collider["box_half_extents"]) return "BOX";
    if (collider["half_height"] || collider["height"]) return "CAPSULE";
    return collider["radius"] ? "SPHERE" : "";
}

bool is_shape(std::string_view name) {
    return name == "CAPSULE" || name == "BOX" || name == "SPHERE";
}

bool is_mass_alone(const JsonView& collider) {
    return collider["mass"] && !collider["shape"] && !collider["type"] && shape_name(collider).empty();
}

void warn_of_collider_keys(const JsonView& collider, Warnings& warnings) {
    collider.warn_of_other_keys(warnings, {"shape", "type", "radius", "height", "half_height", "box_half_extents",
                                           "mass", "collision_group", "collision_mask"});
}

/// In upper case, or empty if it names none.
std::string joint_type(const JsonView& constraint, Warnings& warnings) {
    constraint.warn_of_other_keys(warnings, {"type", "swing_limit_deg", "twist_limit_deg", "hinge_min_deg",
                                             "hinge_max_deg", "hinge_axis", "parent_bone"});
    const JsonView type = constraint["type"];
    if (!type) return "";
    std::string name = keyword(type);
    if (name != "HINGE" && name != "BALL_SOCKET" && name != "NONE")
        type.refuse("is {:?}, but must be NONE, BALL_SOCKET or HINGE", type.string());
    return name;
}

/// Blender's integers have a sign, so all bits set is -1.
std::uint32_t read_bits(const JsonView& json, std::uint32_t fallback) {
    return json ? json.bits() : fallback;
}

/// It names the groups that it refuses, since the floor is in none.
std::optional<CollisionFilter> read_filter(const JsonView& collider, std::span<const std::uint32_t> groups) {
    const std::uint32_t group = read_group(collider);
    const std::uint32_t mask = read_bits(collider["collision_mask"], ~0U);
    if (group == 0 && mask == ~0U) return std::nullopt;
    const auto name = [](std::uint32_t bits) { return text("collision_group {}", bits); };
    std::set<std::uint32_t> known(groups.begin(), groups.end());
    for (int bit = 0; bit < 32; ++bit) known.insert(1U << bit);
    CollisionFilter filter;
    if (group != 0) filter.systems.push_back(name(group));
    for (const std::uint32_t other : known) {
        if (other != 0 && (other & mask) == 0) filter.not_collide_with.push_back(name(other));
    }
    return filter;
}

/// It sits at the middle of the bone, or else starts at its joint.
CompoundChild read_shape(const JsonView& json, const BoneLine& line, float scale) {
    const std::string name = shape_name(json);
    const auto size = [&](std::string_view key, float share_of_bone) {
        if (!json[key] && line.length == 0) json.refuse("needs a {}, as its bone has no length to go by", key);
        return json[key] ? json[key].positive_or(0) * scale : share_of_bone * line.length;
    };
    const auto placed_along = [&](Shape shape, float length, glm::quat rotation = no_rotation) {
        return CompoundChild{std::move(shape), line.direction * ((line.length > 0 ? line.length : length) / 2),
                             rotation};
    };
    if (name == "BOX" && json["box_half_extents"]) {
        const glm::vec3 edges = 2 * scale * json["box_half_extents"].vector_or({});
        return placed_along(Box{edges}, glm::dot(edges, glm::abs(line.direction)));
    }
    const float radius = size("radius", name == "SPHERE" ? 0.5F : 0.2F);
    if (name == "SPHERE") return placed_along(Sphere{radius}, 2 * radius);

    const float length =
        json["half_height"] ? 2 * (json["half_height"].not_negative_or(0) * scale + radius) : size("height", 1);
    const glm::quat along = rotation_between({0, 1, 0}, line.direction);
    if (name == "BOX") return placed_along(Box{{2 * radius, length, 2 * radius}}, length, along);
    if (length <= 2 * radius) return placed_along(Sphere{radius}, 2 * radius);
    return placed_along(Capsule{radius, length - 2 * radius}, length, along);
}

float read_angle(const JsonView& json, float lowest, float fallback) {
    const float degrees = json.number_or(fallback);
    if (degrees < lowest || degrees > 180) json.refuse("is {}, but must be from {} to 180", degrees, lowest);
    return static_cast<float>(degrees * pi / 180);
}

glm::vec3 read_axis(const JsonView& json) {
    if (!json.is_string()) {
        const glm::vec3 axis = json.vector_or({1, 0, 0});
        if (axis == glm::vec3(0)) json.refuse("is zero, but must be a direction");
        return unit_vector(axis);
    }
    const std::string word = keyword(json);
    for (int i = 0; i < 3; ++i) {
        const std::string letter(1, "XYZ"[i]);
        glm::vec3 axis(0);
        axis[i] = word.starts_with('-') ? -1 : 1;
        if (word == letter || word == '-' + letter || word == '+' + letter) return axis;
    }
    json.refuse("is {:?}, but must be X, Y, Z, -X, -Y, -Z or three numbers", json.string());
}

/// In the bone's frame, which has no mirroring.
glm::vec3 read_hinge_axis(const JsonView& constraint, glm::vec3 mirror) {
    return read_axis(constraint["hinge_axis"]) * mirror * (mirror.x * mirror.y * mirror.z);
}

RagdollJoint read_hinge(const JsonView& json, const JointPlace& place) {
    const glm::vec3 axis = read_hinge_axis(json, place.mirror);
    RagdollJoint joint{JointType::Hinge, fitting::frames_along(place.own.rotation * axis, place.parent, place.own)};
    if (!json["hinge_min_deg"] && !json["hinge_max_deg"]) return joint;
    const Limit limit{read_angle(json["hinge_min_deg"], -180, -180), read_angle(json["hinge_max_deg"], -180, 180)};
    if (limit.min > limit.max) json["hinge_min_deg"].refuse("is above hinge_max_deg");
    joint.controls = {{JointAxis::TurnX, limit}};
    return joint;
}

RagdollJoint read_ball(const JsonView& json, const JointPlace& place) {
    RagdollJoint joint{JointType::ConeTwist,
                       fitting::frames_along(place.own.rotation * place.direction, place.parent, place.own)};
    if (const JsonView twist = json["twist_limit_deg"]) {
        joint.controls.push_back({JointAxis::TurnX, Limit{-read_angle(twist, 0, 0), read_angle(twist, 0, 0)}});
    }
    if (const JsonView swing = json["swing_limit_deg"]) {
        joint.controls.push_back({JointAxis::SwingOfX, Limit{.max = read_angle(swing, 0, 0)}});
    }
    return joint;
}

} // namespace

JsonView find_collider(const JsonView& node, Warnings& warnings) {
    for (const char* key : {"collider", "physics"}) {
        JsonView json = extra(node, key);
        const std::string name = json ? shape_name(json) : "NONE";
        if (is_shape(name)) return json;
        if (name != "NONE" && !is_mass_alone(json))
            json.warn(warnings, "is ignored, as it names no CAPSULE, BOX or SPHERE");
    }
    return {};
}

JsonView find_mass(const JsonView& node) {
    for (const char* key : {"collider", "physics"}) {
        if (JsonView json = extra(node, key); is_mass_alone(json)) return json;
    }
    return {};
}

JsonView find_constraint(const JsonView& node) {
    return extra(node, "constraint");
}

std::uint32_t read_group(const JsonView& collider) {
    return read_bits(collider["collision_group"], 0);
}

BodyDesc read_part_body(const JsonView& collider, const BoneLine& line, float scale,
                        std::span<const std::uint32_t> groups, Warnings& warnings) {
    warn_of_collider_keys(collider, warnings);
    CompoundChild child = read_shape(collider, line, scale);
    child.filter = read_filter(collider, groups);
    BodyDesc body{.shape = Compound{{std::move(child)}}, .material = fitting::ragdoll_material()};
    if (collider["mass"]) body.mass = collider["mass"].positive_or(0);
    if (const Result<> usable = check_body(body); !usable) collider.refuse("{}", usable.error().message);
    return body;
}

std::optional<RagdollJoint> read_part_joint(const JsonView& constraint, const JointPlace& place, Warnings& warnings) {
    const std::string type = joint_type(constraint, warnings);
    if (type.empty()) return std::nullopt;
    if (type == "HINGE") return read_hinge(constraint, place);
    if (type == "BALL_SOCKET") return read_ball(constraint, place);
    constraint["type"].warn(warnings, "is NONE, so the part falls off when the figure goes limp");
    return RagdollJoint{JointType::SixDof, fitting::frames_along({1, 0, 0}, place.parent, place.own)};
}

bool sets_limits(const JsonView& constraint) {
    if (const JsonView type = constraint["type"])
        return type.is_string() && (keyword(type) == "HINGE" || keyword(type) == "BALL_SOCKET");
    return std::ranges::any_of(
        std::array{"swing_limit_deg", "twist_limit_deg", "hinge_min_deg", "hinge_max_deg", "hinge_axis"},
        [&](const char* key) { return bool(constraint[key]); });
}

void read_given_body(BoneOverride& given, const JsonView& collider, const BoneLine& line, float scale,
                     std::span<const std::uint32_t> groups, Warnings& warnings) {
    if (is_shape(shape_name(collider))) {
        const BodyDesc body = read_part_body(collider, line, scale, groups, warnings);
        given.shape = body.shape;
        given.mass = body.mass;
        return;
    }
    for (const char* key : {"shape", "type"}) {
        if (const JsonView name = collider[key])
            name.refuse("is {:?}, but must be CAPSULE, BOX or SPHERE", name.string());
    }
    if (!is_mass_alone(collider)) collider.refuse("must give a mass, or a CAPSULE, BOX or SPHERE");
    warn_of_collider_keys(collider, warnings);
    given.mass = collider["mass"].positive_or(0);
}

void read_given_limits(BoneOverride& given, const JsonView& constraint, glm::vec3 mirror, Warnings& warnings) {
    const std::string type = joint_type(constraint, warnings);
    if (const JsonView parent = constraint["parent_bone"]; parent && !parent.string().empty())
        parent.warn(warnings, "is ignored, as a fitted part hangs from the part above it");
    if (type == "NONE") return constraint["type"].warn(warnings, "is ignored, as a fitted part always has a joint");
    // With a type it is the joint that a whole ragdoll would get, and the other type's properties do not count.
    const auto angle = [&](std::string_view key, float lowest, float unlimited) {
        return constraint[key] || !type.empty() ? std::optional(read_angle(constraint[key], lowest, unlimited))
                                                : std::nullopt;
    };
    if (type != "HINGE") {
        given.swing = angle("swing_limit_deg", 0, 180);
        given.twist = angle("twist_limit_deg", 0, 180);
    }
    if (type == "BALL_SOCKET") return;
    if (constraint["hinge_axis"] || !type.empty()) given.hinge_axis = read_hinge_axis(constraint, mirror);
    given.hinge_min = angle("hinge_min_deg", -180, -180);
    given.hinge_max = angle("hinge_max_deg", -180, 180);
    if (given.hinge_min && given.hinge_max && *given.hinge_min > *given.hinge_max)
        constraint["hinge_min_deg"].refuse("is above hinge_max_deg");
}

} // namespace sinew::gltf
