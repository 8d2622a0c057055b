#include "pen.hpp"

namespace sinew::debug {

void draw_gravity_zone(const Pen& pen, const ForceDesc& force, const DebugOptions& options) {
    // Filled, the volume would hide all that is in it.
    DebugOptions outlines = options;
    outlines.colliders = true;
    outlines.solid_colliders = false;
    if (force.volume) {
        const Pose& pose = force.volume->pose;
        draw_shape(pen.in({pose.position, normalized(pose.rotation)}), force.volume->shape, outlines);
    }
    const auto& zone = std::get<GravityZone>(force.generator);
    const Pen own = pen.in({zone.center, normalized(zone.rotation)});
    switch (zone.type) {
    case GravityType::Directional:
        own.line({}, unit_vector(zone.direction) * (zone.acceleration * force.strength * options.force_scale));
        [[fallthrough]];
    case GravityType::Point:
        return own.cross({}, options.marker_size / 2);
    case GravityType::Disc:
        for (const int axis : {0, 2}) own.line(unit_axis(axis) * -zone.radius, unit_axis(axis) * zone.radius);
        [[fallthrough]];
    case GravityType::Torus:
        return own.arc({}, 1, zone.radius);
    case GravityType::Line:
        for (std::size_t i = 1; i < zone.points.size(); ++i) own.line(zone.points[i - 1], zone.points[i]);
        return;
    case GravityType::Shaped:
        return draw_shape(own, zone.shape, outlines);
    }
}

} // namespace sinew::debug
