#include "omi_gravity.hpp"

#include "checks.hpp"
#include "colliders/placed_shape.hpp"
#include "dialects/omi_physics.hpp"
#include "forces/force_checks.hpp"
#include "maths.hpp"
#include "shapes/shape_data.hpp"

#include <glm/matrix.hpp>

#include <algorithm>
#include <array>
#include <map>

namespace sinew::gltf {
namespace {

/// In the order of GravityType.
constexpr std::array<std::string_view, 6> gravity_types{"directional", "point", "disc", "torus", "line", "shaped"};

glm::vec3 read_gravity_direction(const JsonView& json) {
    const glm::vec3 direction = json.vector_or({0, -1, 0});
    if (direction == glm::vec3(0)) json.refuse("is zero, and so no direction");
    return unit_vector(direction);
}

glm::vec3 read_world_gravity(const JsonView& json, Warnings& warnings) {
    json.warn_of_other_keys(warnings, {"gravity", "direction"});
    // The sum turns -0 into 0.
    const glm::vec3 gravity = read_gravity_direction(json["direction"]) * json["gravity"].number() + 0.0F;
    if (!is_within(gravity, largest_length)) json["gravity"].refuse("must be within {:g} of 0", largest_length);
    return gravity;
}

std::int32_t read_priority(const JsonView& json) {
    if (!json) return 0;
    const auto priority = static_cast<std::int32_t>(json.bits());
    if ((priority < 0) != (json.number() < 0)) json.refuse("must fit in 32 bits with a sign");
    return priority;
}

/// A zone's volume is convex, or made of convex parts.
Shape with_hulls_for_meshes(const Shape& shape) {
    if (const auto* mesh = std::get_if<TriangleMesh>(shape.geometry())) return ConvexHull{mesh->vertices};
    const auto* compound = std::get_if<Compound>(shape.geometry());
    if (compound == nullptr) return shape;
    Compound result = *compound;
    for (CompoundChild& child : result.children) child.shape = with_hulls_for_meshes(child.shape);
    return result;
}

class ZoneReader {
public:
    ZoneReader(const SceneDesc& scene, MeshShapes& meshes, const ReadContext& context)
        : context_(context), meshes_(meshes), scale_(scene.scale) {
        for (const auto& [node, body] : scene.bodies) {
            if (node && body.trigger) triggers_[*node] = body.shape;
        }
    }

    ForceDesc read(NodeIndex node, const JsonView& json) {
        const ForceDesc force{.generator = read_zone(node, json), .volume = Volume{read_volume(node, json)}};
        if (const Result<> usable = check_force(force); !usable) json.refuse("{}", usable.error().message);
        return force;
    }

private:
    [[nodiscard]] Shape read_volume(NodeIndex node, const JsonView& json) const {
        const auto trigger = triggers_.find(node);
        if (trigger == triggers_.end()) json.refuse("needs a trigger with a shape, which is not part of another");
        const ShapeData& shape = *ShapeData::of(trigger->second);
        if (shape.has_filters) json.warn(context_.warnings, "acts on every body, whatever its trigger's filter");
        if (!shape.has_triangles) return trigger->second;
        json.warn(context_.warnings, "fills the convex hull of each mesh of its trigger");
        return with_hulls_for_meshes(trigger->second);
    }

    GravityZone read_zone(NodeIndex node, const JsonView& json) {
        const std::string_view type = json["type"].string();
        const auto known = std::ranges::find(gravity_types, type);
        if (known == gravity_types.end())
            json["type"].refuse("is {:?}, but must be directional, point, disc, torus, line or shaped", type);
        json.warn_of_other_keys(context_.warnings, {"type", "gravity", "priority", "replace", "stop", type});
        GravityZone zone{.type = static_cast<GravityType>(known - gravity_types.begin()),
                         .acceleration = json["gravity"].number(),
                         .priority = read_priority(json["priority"]),
                         .replace = json["replace"].boolean_or(false),
                         .stop = json["stop"].boolean_or(false)};
        read_source(zone, node, json[type]);
        return zone;
    }

    /// A zone's frame has no scale, so the node's is worked into its lengths.
    void read_source(GravityZone& zone, NodeIndex node, const JsonView& json) {
        const glm::dmat3& stretch = context_.nodes.hierarchy.frame(node).stretch;
        if (glm::determinant(stretch) == 0) json.refuse("is flattened by a scale of 0");
        if (zone.type == GravityType::Directional) {
            json.warn_of_other_keys(context_.warnings, {"direction"});
            zone.direction = glm::normalize(stretch * glm::dvec3(read_gravity_direction(json["direction"])));
            return;
        }
        zone.unit_distance = json["unitDistance"].not_negative_or(0) * scale_;
        if (zone.type == GravityType::Point) {
            json.warn_of_other_keys(context_.warnings, {"unitDistance"});
        } else if (zone.type == GravityType::Line) {
            json.warn_of_other_keys(context_.warnings, {"unitDistance", "points"});
            std::vector<float> numbers(json["points"].size());
            if (numbers.size() % 3 != 0) json["points"].refuse("must have three numbers for each point");
            json["points"].numbers(numbers);
            for (std::size_t i = 0; i < numbers.size(); i += 3)
                zone.points.emplace_back(stretch * glm::dvec3(numbers[i], numbers[i + 1], numbers[i + 2]));
        } else if (zone.type == GravityType::Shaped) {
            json.warn_of_other_keys(context_.warnings, {"unitDistance", "shape"});
            zone.shape = read_shape(node, json["shape"], stretch);
        } else {
            json.warn_of_other_keys(context_.warnings, {"unitDistance", "radius"});
            const double along_x = glm::length(stretch[0]);
            const double along_z = glm::length(stretch[2]);
            if (std::abs(along_x - along_z) > 1e-4 * along_x)
                json.warn(context_.warnings, "stays a circle, with the mean of the node's scales along X and Z");
            zone.radius = static_cast<float>(json["radius"].not_negative_or(1) * (along_x + along_z) / 2);
        }
    }

    Shape read_shape(NodeIndex node, const JsonView& reference, const glm::dmat3& stretch) {
        if (!reference.names_an_entry()) reference.refuse("names no shape");
        if (!shapes_)
            shapes_.emplace(context_.root.extension(omi_shape)["shapes"], ShapeDialect::Omi, meshes_, context_);
        Shape shape = shapes_->collider(reference, node).shape;
        if (shape.empty() || stretch == glm::dmat3(1)) return shape;
        return Compound{{placed(shape, stretch, {})}};
    }

    ReadContext context_;
    MeshShapes& meshes_;
    float scale_;
    std::map<NodeIndex, Shape> triggers_;
    std::optional<ShapeTable> shapes_;
};

} // namespace

SceneGravityDesc read_gravity(const SceneDesc& scene, MeshShapes& meshes, const ReadContext& context) {
    const auto or_warn = [&](auto read) {
        try {
            read();
        } catch (const Fault& fault) {
            context.warnings.push_back(fault.message + "; this gravity is left out");
        }
    };
    SceneGravityDesc gravity;
    if (const JsonView json = context.root.extension(omi_gravity))
        or_warn([&] { gravity.world = read_world_gravity(json, context.warnings); });
    std::optional<ZoneReader> reader;
    const JsonView table = context.root["nodes"];
    for (NodeIndex node = 0; node < scene.nodes.size(); ++node) {
        const JsonView json = context.nodes.in_scene[node] ? table[node].extension(omi_gravity) : JsonView();
        if (!json) continue;
        if (!reader) reader.emplace(scene, meshes, context);
        or_warn([&] { gravity.zones.push_back({node, reader->read(node, json)}); });
    }
    return gravity;
}

} // namespace sinew::gltf
