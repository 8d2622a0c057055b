#include "shape_table.hpp"

#include "container/uri.hpp"
#include "khr_physics.hpp"

#include <algorithm>
#include <array>

namespace sinew::gltf {
namespace {

constexpr std::array<std::string_view, 5> implicit_types{"box", "sphere", "capsule", "cylinder", "plane"};
constexpr std::array<std::string_view, 4> mesh_types{"mesh", "convex", "trimesh", "concave"};

template <class Round>
Round read_round(const JsonView& json, Round defaults, Warnings& warnings) {
    json.warn_of_other_keys(warnings, {"type", "height", "radius", "radiusBottom", "radiusTop"});
    const float radius = json["radius"].not_negative_or(defaults.radius);
    Round round{.radius = json["radiusBottom"].not_negative_or(radius),
                .height = json["height"].not_negative_or(defaults.height)};
    if (const float top = json["radiusTop"].not_negative_or(radius); top != round.radius) round.top_radius = top;
    return round;
}

Capsule read_capsule(const JsonView& json, ShapeDialect dialect, Warnings& warnings) {
    if (dialect == ShapeDialect::Khr) return read_round(json, Capsule{0.25F, 0.5F}, warnings);
    Capsule capsule = read_round(json, Capsule{0.5F, 1}, warnings);
    if (dialect == ShapeDialect::Core || json["radiusBottom"] || json["radiusTop"]) return capsule;

    // Until it had two radii, OMI's capsule was measured from tip to tip.
    const JsonView height = json["height"];
    if (json["radius"]) {
        capsule.height = height.number_or(2) - 2 * capsule.radius;
        if (capsule.height < -1e-5F * capsule.radius) {
            height.warn(warnings, "is less than twice the radius, so the capsule is a sphere");
        }
        capsule.height = std::max(capsule.height, 0.0F);
    } else if (height) {
        height.warn(warnings, "is taken as the distance between the centres of the ends, though older files mean the "
                              "whole height; add radiusTop and radiusBottom for the first, or radius for the second");
    }
    return capsule;
}

Shape read_implicit(std::string_view type, const JsonView& json, ShapeDialect dialect, Warnings& warnings) {
    if (type == "box") {
        json.warn_of_other_keys(warnings, {"type", "size"});
        return Box{json["size"].vector_or(glm::vec3(1))};
    }
    if (type == "sphere") {
        json.warn_of_other_keys(warnings, {"type", "radius"});
        return Sphere{json["radius"].positive_or(0.5F)};
    }
    if (type == "capsule") return read_capsule(json, dialect, warnings);
    if (type == "cylinder") {
        return read_round(json, dialect == ShapeDialect::Khr ? Cylinder{0.25F, 0.5F} : Cylinder{0.5F, 2}, warnings);
    }
    json.warn_of_other_keys(warnings, {"type", "sizeX", "sizeZ", "doubleSided"});
    return Plane{.size = {json["sizeX"].positive_or(infinity), json["sizeZ"].positive_or(infinity)},
                 .two_sided = json["doubleSided"].boolean_or(false)};
}

/// An unknown type may be another extension's, and only gets a warning. A slip for a known one is an error.
void refuse_misspelt(const JsonView& json, std::span<const std::string_view> known_types) {
    const std::string_view type = json["type"].string();
    for (const std::string_view known : known_types) {
        if (json[known].is_object() || lower_case(type) == known) {
            json["type"].refuse("is {:?}, but must be {:?} for this shape", type, known);
        }
    }
}

ShapeTable::Entry read_shape_entry(const JsonView& json, ShapeDialect dialect, Warnings& warnings) {
    const std::string_view type = json["type"].string();
    const bool is_mesh = std::ranges::find(mesh_types, type) != mesh_types.end();
    if (!is_mesh && std::ranges::find(implicit_types, type) == implicit_types.end()) {
        refuse_misspelt(json, implicit_types);
        refuse_misspelt(json, mesh_types);
        json["type"].warn(warnings, "{:?} is an unknown shape, so it touches nothing", type);
        return Shape();
    }

    // Some OMI files have a shape's sizes beside its type.
    const bool is_flat = dialect == ShapeDialect::Omi && !json[type];
    if (!is_flat) json.warn_of_other_keys(warnings, {"type", type});
    const JsonView sizes = is_flat ? json : json[type];
    if (is_mesh) {
        sizes.warn_of_other_keys(warnings, {"type", "mesh", "convexHull", "skin", "weights", "useNodeWeights"});
        return ShapeTable::MeshEntry{sizes, type == "convex" || sizes["convexHull"].boolean_or(false) ||
                                                json.extension(khr_physics)["convexHull"].boolean_or(false)};
    }
    Shape shape = read_implicit(type, sizes, dialect, warnings);
    if (const Result<> usable = shape.check(); !usable) json.refuse("{}", usable.error().message);
    return shape;
}

} // namespace

ShapeTable::ShapeTable(JsonView json, ShapeDialect dialect, MeshShapes& meshes, const ReadContext& context)
    : entries_(
          std::move(json),
          [&](const JsonView& entry, Warnings& warnings) { return read_shape_entry(entry, dialect, warnings); },
          context),
      meshes_(&meshes), nodes_(context.root["nodes"]) {}

Collider ShapeTable::collider(const JsonView& reference, NodeIndex node, bool wrap_in_hull) {
    const Entry& entry = entries_.at(reference, node);
    if (const auto* shape = std::get_if<Shape>(&entry)) return {.shape = *shape, .can_mirror = false};
    const auto& [json, convex] = std::get<MeshEntry>(entry);
    const JsonView weights = json["useNodeWeights"].boolean_or(false) ? nodes_[node]["weights"] : json["weights"];
    return {.shape = meshes_->of_mesh({.mesh = json["mesh"], .skin = json["skin"], .weights = weights}, node,
                                      convex || wrap_in_hull)};
}

} // namespace sinew::gltf
