#include "surface_tables.hpp"

#include "checks.hpp"

#include <algorithm>

namespace sinew::gltf {
namespace {

// Colliders have their own copies of a filter.
constexpr std::size_t most_systems = 256;
constexpr std::size_t longest_system = 256;

CombineMode read_combine_mode(const JsonView& json, CombineMode fallback) {
    if (!json) return fallback;
    const std::string_view name = json.string();
    if (name == "average") return CombineMode::Average;
    if (name == "minimum") return CombineMode::Minimum;
    if (name == "maximum") return CombineMode::Maximum;
    if (name == "multiply") return CombineMode::Multiply;
    json.refuse("is {:?}, but must be average, minimum, maximum or multiply", name);
}

MaterialRef read_material(const JsonView& json, CombineMode combine, Warnings& warnings) {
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
                    .friction_combine = read_combine_mode(json["frictionCombine"], combine),
                    .restitution_combine = read_combine_mode(json["restitutionCombine"], combine)};
}

std::vector<std::string> read_systems(const JsonView& json) {
    std::vector<std::string> systems;
    if (json.size() > most_systems) json.refuse("has {} entries, over the limit of {}", json.size(), most_systems);
    for (const JsonView& system : json.items()) {
        if (system.string().size() > longest_system) system.refuse("is over the limit of {} bytes", longest_system);
        systems.emplace_back(system.string());
    }
    return systems;
}

std::shared_ptr<const CollisionFilter> read_collision_filter(const JsonView& json, Warnings& warnings) {
    json.warn_of_other_keys(warnings, {"collisionSystems", "collideWithSystems", "notCollideWithSystems"});
    CollisionFilter filter{.systems = read_systems(json["collisionSystems"]),
                           .not_collide_with = read_systems(json["notCollideWithSystems"])};
    if (const JsonView accepted = json["collideWithSystems"]) filter.collide_with = read_systems(accepted);
    return std::make_shared<const CollisionFilter>(std::move(filter));
}

} // namespace

SurfaceTables::SurfaceTables(const JsonView& extension, CombineMode combine, const ReadContext& context)
    : materials_(
          extension["physicsMaterials"],
          [&](const JsonView& json, Warnings& warnings) { return read_material(json, combine, warnings); }, context),
      filters_(extension["collisionFilters"], read_collision_filter, context),
      default_material_(read_material({}, CombineMode::Unset, context.warnings)) {}

Collider SurfaceTables::with_material_and_filter(Collider collider, const JsonView& json, NodeIndex node) {
    const JsonView material = json["physicsMaterial"];
    collider.material = material.names_an_entry() ? materials_.at(material, node) : default_material_;
    if (const JsonView filter = json["collisionFilter"]; filter.names_an_entry()) {
        collider.filter = filters_.at(filter, node);
    }
    return collider;
}

} // namespace sinew::gltf
