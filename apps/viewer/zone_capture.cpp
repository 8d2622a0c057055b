#include "zone_capture.hpp"

#include "insides.hpp"

namespace sinew::viewer {
namespace {

/// Those that decide how it is drawn.
Bytes numbers_of(const ForceDesc& force, const GravityZone& zone) {
    Bytes out;
    out.count(static_cast<std::uint64_t>(zone.type)).pose({zone.center, zone.rotation}).number(zone.radius);
    if (zone.type == GravityType::Directional) out.vector(zone.direction).number(zone.acceleration * force.strength);
    if (force.volume) out.pose(force.volume->pose);
    for (const glm::vec3 point : zone.points) out.vector(point);
    return out;
}

} // namespace

void ZoneCapture::capture(std::uint32_t frame, const World& world, BodyCapture& bodies, Outlines& outlines) {
    roster_.capture(frame, world.forces(), [&](ForceId id, Record& record) {
        const ForceDesc force = world.force_desc(id).value();
        const auto* zone = std::get_if<GravityZone>(&force.generator);
        Bytes out;
        if (zone == nullptr || !force.enabled || (zone->carrier && !world.contains(*zone->carrier))) return out;
        Bytes numbers = numbers_of(force, *zone);
        const std::array shapes{zone->shape, force.volume ? force.volume->shape : Shape()};
        if (numbers != record.numbers || shapes != record.shapes)
            record = {std::move(numbers), shapes, outlines.add(draw_zone(force))};
        record.lines.write(out.count(bodies.reference(zone->carrier.value_or(BodyId()))));
        return out;
    });
}

} // namespace sinew::viewer
