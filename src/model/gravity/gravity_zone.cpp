#include "gravity_zone.hpp"

#include "checks.hpp"
#include "maths.hpp"
#include "nearest_point.hpp"
#include "shapes/geometry_checks.hpp"
#include "shapes/shape_data.hpp"

#include <algorithm>

namespace sinew {
namespace {

/// Points, triangles or parts, each of which every body in the zone visits on every tick.
constexpr std::size_t most_zone_pieces = 16384;
/// The inverse square has no bound at the source. This one is reached at a hundredth of the unit distance.
constexpr double largest_falloff = 1e4;

Result<> check_zone_shape(const Shape& shape) {
    if (shape.empty()) return bad_argument("a shaped zone needs one");
    SINEW_TRY(shape.check());
    std::size_t pieces = 0;
    for (const ShapePart& part : ShapeData::of(shape)->parts) {
        const Geometry& leaf = part.leaf->geometry;
        if (std::holds_alternative<Plane>(leaf) || std::holds_alternative<HeightField>(leaf))
            return bad_argument("a zone cannot pull to a {}; use a directional zone, or a mesh", geometry_name(leaf));
        pieces += std::max<std::size_t>(1, part.leaf->triangles.corners.size());
    }
    if (pieces <= most_zone_pieces) return {};
    return bad_argument("it has {} triangles and parts, but a zone's may have at most {}", pieces, most_zone_pieces);
}

/// To the nearest point of what it pulls towards, in the zone's own frame.
glm::dvec3 offset_to_source(const GravityZone& zone, glm::dvec3 point) {
    if (zone.type == GravityType::Point) return -point;
    if (zone.type == GravityType::Shaped) return offset_to_shape(zone.shape, point);
    if (zone.type == GravityType::Line) {
        glm::dvec3 best(HUGE_VAL);
        for (std::size_t i = 1; i < zone.points.size(); ++i) {
            const glm::dvec3 offset = offset_to_segment(zone.points[i - 1], zone.points[i], point);
            if (glm::dot(offset, offset) < glm::dot(best, best)) best = offset;
        }
        return best;
    }
    const glm::dvec3 flat(point.x, 0, point.z);
    const double from_axis = glm::length(flat);
    if (zone.type == GravityType::Disc && from_axis <= zone.radius) return flat - point;
    // On the axis all of the rim is equally near, and any of it will do.
    return (from_axis > 0 ? flat / from_axis : glm::dvec3(1, 0, 0)) * double{zone.radius} - point;
}

} // namespace

Result<> check_gravity_zone(const GravityZone& zone) {
    SINEW_TRY(check_enum("type", zone.type, GravityType::Shaped));
    SINEW_TRY(check_range("acceleration", zone.acceleration, -1e6, 1e6));
    SINEW_TRY(check_point("center", zone.center));
    SINEW_TRY(check_rotation("rotation", zone.rotation));
    SINEW_TRY(check_direction("direction", zone.direction));
    SINEW_TRY(check_range("unit_distance", zone.unit_distance, 0, largest_length));
    SINEW_TRY(check_range("radius", zone.radius, 0, largest_length));
    if (zone.type != GravityType::Line && !zone.points.empty())
        return bad_argument("only a zone of the type line has points");
    if (zone.type == GravityType::Line && (zone.points.size() < 2 || zone.points.size() > most_zone_pieces))
        return bad_argument("it has {} points, but a line needs from 2 to {}", zone.points.size(), most_zone_pieces);
    for (const glm::vec3 point : zone.points) SINEW_TRY(check_point("one of its points", point));
    if (zone.type != GravityType::Shaped)
        return zone.shape.empty() ? Result<>() : bad_argument("only a zone of the type shaped has a shape");
    const Result<> shape = check_zone_shape(zone.shape);
    return shape ? shape : within("shape", shape.error());
}

glm::vec3 pull_of(const GravityZone& zone, glm::vec3 point) {
    const glm::quat rotation = normalized(zone.rotation);
    if (zone.type == GravityType::Directional) return rotation * unit_vector(zone.direction) * zone.acceleration;
    const glm::dvec3 offset = offset_to_source(zone, glm::conjugate(rotation) * (point - zone.center));
    const double distance = glm::length(offset);
    if (distance == 0) return glm::vec3(0);
    const double ratio = zone.unit_distance / distance;
    const double falloff = zone.unit_distance == 0 ? 1 : std::min(ratio * ratio, largest_falloff);
    return rotation * glm::vec3(offset / distance * (zone.acceleration * falloff));
}

void place_zone(GravityZone& zone, const Pose& frame) {
    zone.center = to_world(frame, zone.center);
    zone.rotation = frame.rotation * normalized(zone.rotation);
}

} // namespace sinew
