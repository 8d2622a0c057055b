#include "body_capture.hpp"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace sinew::viewer {
namespace {

/// Quantisation: 1 mm/s, 1 cm/s^2 and 1 mm. With 63 steps, a normal's component takes one byte.
constexpr float speed_step = 1e-3F;
constexpr float acceleration_step = 1e-2F;
constexpr float contact_step = 1e-3F;
constexpr float normal_step = 1.0F / 63;

/// m v^2 / 2, the sum of I w^2 / 2 over the principal axes, and -m g . x.
void add_energy(Energy& energy, const BodyDesc& body, const MassProperties& mass, glm::vec3 gravity) {
    if (mass.mass != infinity) {
        const glm::vec3 center = body.position + body.rotation * mass.center_of_mass;
        energy.kinetic += 0.5 * mass.mass * glm::dot(body.linear_velocity, body.linear_velocity);
        energy.potential -= double{mass.mass} * body.gravity_factor * glm::dot(gravity, center);
    }
    const glm::vec3 spin = glm::conjugate(body.rotation * mass.inertia.orientation) * body.angular_velocity;
    for (int axis = 0; axis < 3; ++axis) {
        const float moment = mass.inertia.moments[axis];
        if (moment != infinity) energy.kinetic += 0.5 * moment * spin[axis] * spin[axis];
    }
}

void track_motion(std::uint32_t frame, Track& track, const BodyDesc& body) {
    constexpr std::array steps{position_step, position_step, position_step, rotation_step, rotation_step,
                               rotation_step, rotation_step, speed_step,    speed_step,    speed_step};
    const glm::vec3 p = body.position;
    const glm::quat q = track.continuing(body.rotation);
    const glm::vec3 v = body.linear_velocity;
    track.set(frame, std::array{p.x, p.y, p.z, q.x, q.y, q.z, q.w, v.x, v.y, v.z}, steps);
}

/// In N/kg, so that one step serves light and heavy bodies.
void track_force(std::uint32_t frame, Track& track, std::span<const AppliedForce> forces, float mass) {
    glm::vec3 sum(0);
    for (const AppliedForce& applied : forces) sum += applied.wrench.force / mass;
    track.set(frame, std::array{sum.x, sum.y, sum.z},
              std::array{acceleration_step, acceleration_step, acceleration_step});
}

void write_rounded(Bytes& out, glm::vec3 value, float step) {
    for (int axis = 0; axis < 3; ++axis) out.integer(std::llround(value[axis] / step));
}

/// The page shows a disabled body as one that sleeps.
BodyDesc as_shown(BodyDesc body) {
    if (body.enabled) return body;
    body.linear_velocity = body.angular_velocity = glm::vec3(0);
    body.asleep = body.motion != MotionType::Static;
    return body;
}

} // namespace

Energy BodyCapture::capture(std::uint32_t frame, const World& world, Outlines& outlines,
                            const std::map<BodyId, WheelStandIn>& wheels) {
    Energy energy;
    std::vector<BodyId> present = world.bodies();
    for (const auto& [id, wheel] : wheels) present.push_back(id);
    roster.capture(frame, std::move(present), [&](BodyId id, BodyRecord& record) {
        const auto wheel = wheels.find(id);
        const bool is_wheel = wheel != wheels.end();
        if (is_wheel) record.name = wheel->second.name;
        const BodyDesc body = is_wheel ? wheel->second.body : as_shown(world.body_desc(id).value());
        const bool is_static = body.motion == MotionType::Static;
        const MassProperties mass =
            is_static || is_wheel ? MassProperties{.mass = infinity} : world.mass_properties(id).value();
        const Collider& collider = outlines.collider(body.shape);
        record.half_size = std::max({collider.placed.scale.x, collider.placed.scale.y, collider.placed.scale.z});
        record.contact_rank = body.trigger ? 0 : static_cast<int>(body.motion);
        record.moving = !is_static && !body.asleep;

        track_motion(frame, record.motion, body);
        if (body.motion == MotionType::Dynamic) add_energy(energy, body, mass, world.physics_settings().gravity);
        if (!is_static && !is_wheel && world.force_inspection()) {
            track_force(frame, record.force, world.applied_forces(id).value(), mass.mass);
        }

        Bytes out;
        out.count(static_cast<std::uint64_t>(body.motion)).count(body.trigger).count(body.asleep);
        out.count(static_cast<std::uint64_t>(is_wheel ? *body.layer : world.layer(id).value()))
            .number(mass.mass)
            .vector(mass.center_of_mass);
        out.text(std::to_string(body.user_data)).count(collider.unbounded).count(collider.is_endless_plane);
        collider.placed.write(out);
        describe_materials(out, collider, body.material);
        return out;
    });
    return energy;
}

void BodyCapture::describe_materials(Bytes& out, const Collider& collider, const MaterialRef& of_body) {
    const auto add = [&](const MaterialRef& material) {
        Bytes item;
        item.text(material->name).number(material->static_friction).number(material->dynamic_friction);
        out.count(materials_.index_of(item.number(material->restitution)));
    };
    out.count(collider.materials.size() + (collider.takes_body_material ? 1 : 0));
    if (collider.takes_body_material) add(of_body);
    for (const MaterialRef& material : collider.materials) add(material);
}

bool BodyCapture::capture_contacts(std::uint32_t frame, const World& world, std::uint32_t budget) {
    bool complete = true;
    std::size_t stored = 0;
    // After a rollback, what was stored of a sleeping body may no longer hold.
    const bool went_back = std::exchange(last_tick_, world.tick_count()) >= world.tick_count();
    for (const BodyId id : world.bodies()) {
        BodyRecord& record = roster[id];
        if (record.contacts_settled && !record.moving && !went_back) continue;

        Bytes points;
        record.contacts_settled = !record.moving;
        const std::vector<BodyId> others = record.contact_rank > 0 ? world.touching(id).value() : std::vector<BodyId>();
        for (const BodyId other : others) {
            if (std::pair(roster[other].contact_rank, other.index()) > std::pair(record.contact_rank, id.index()))
                continue;
            if (stored >= budget) {
                complete = record.contacts_settled = false;
                break;
            }
            const std::vector<ContactPoint> contacts = world.contact_points(other, id).value();
            for (const ContactPoint& contact : contacts) {
                write_rounded(points, contact.point - world.poses()[id.index()].position, contact_step);
                write_rounded(points, contact.normal, normal_step);
            }
            stored += contacts.size();
        }
        record.contacts.set(frame, std::move(points));
    }
    return complete;
}

void BodyCapture::write(Bytes& out) const {
    materials_.write(out);
    out.number(contact_step).count(roster.entries().size());
    for (const auto& body : roster.entries()) {
        out.text(body.name).count(body.id.index()).count(body.node);
        body.description.write(out);
        body.motion.write(out);
        body.force.write(out);
        body.contacts.write(out);
    }
}

} // namespace sinew::viewer
