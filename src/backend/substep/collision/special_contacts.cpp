#include "special_contacts.hpp"

#include "collision/contact_responses.hpp"
#include "collision/contact_rules.hpp"
#include "manifolds.hpp"

namespace sinew::substep {
namespace {

/// Adding 0 clears the sign of a zero, which may depend on what else was in a batch.
glm::vec3 for_world(Vec3Arg vector) {
    return to_glm(vector + Vec3::sZero());
}

void take_on(Manifold& manifold, const ContactResponse& response) {
    const Vec3 normal = manifold.normal.xyz();
    const Vec3 velocity = to_jolt(response.surface_velocity);
    manifold.surface_velocity =
        Quad(velocity - normal * velocity.Dot(normal), to_jolt(response.surface_angular_velocity).Dot(normal));
    manifold.static_friction = std::min(response.static_friction, most_friction);
    manifold.dynamic_friction = std::min(response.dynamic_friction, most_friction);
    manifold.restitution = response.restitution;
    manifold.inverse_mass_scale_a = response.inverse_mass_scale_a;
    manifold.rolling_torque.w = response.inverse_mass_scale_b;
}

} // namespace

bool OneWayTest::holds(Vec3Arg normal, Vec3Arg point, float gap) const {
    JPH::CollideShapeResult hit;
    hit.mPenetrationAxis = normal;
    hit.mContactPointOn2 = point;
    hit.mPenetrationDepth = -gap;
    return one_way_holds(a, b, a.body->GetCenterOfMassPosition(), hit, held_depth, physics, dt);
}

backend::FoundContact describe(const Manifold& manifold, const BodyRecord& a, const BodyRecord& b, Vec3Arg point) {
    const bool in_order = index_of(*a.body) < index_of(*b.body);
    const float sign = in_order ? 1 : -1;
    const std::uint32_t surface_a = a.surface(manifold.part_a);
    const std::uint32_t surface_b = b.surface(manifold.part_b);
    const Vec3 velocity = relative_velocity(*a.body, *b.body, manifold, point) + manifold.surface_velocity.xyz();
    return {make_pair(index_of(*a.body), index_of(*b.body)), backend::ContactKind::Lasting,
            in_order ? surface_a : surface_b, in_order ? surface_b : surface_a,
            with_pieces(a.piece(manifold.part_a), b.piece(manifold.part_b), in_order,
                        {.point = to_glm(a.body->GetCenterOfMassPosition() + point),
                         .normal = for_world(manifold.normal.xyz() * sign),
                         .depth = 0.0F - manifold.least_gap(),
                         .relative_velocity = for_world(velocity * sign)})};
}

float impulse_to_come(const Manifold& manifold, const JPH::Body& a, const JPH::Body& b, Vec3Arg point,
                      const PhysicsSettings& physics) {
    const Vec3 normal = manifold.normal.xyz();
    const float approach = -relative_velocity(a, b, manifold, point).Dot(normal);
    if (!(approach > 0)) return 0;
    const JPH::RVec3 place = a.GetCenterOfMassPosition() + point;
    const float inverse_mass = manifold.inverse_mass_scale_a * inverse_mass_at(a, place, normal) +
                               manifold.rolling_torque.w * inverse_mass_at(b, place, normal);
    const float bounce = approach > physics.min_bounce_speed ? manifold.restitution : 0;
    return inverse_mass > 0 ? (1 + bounce) * approach / inverse_mass : 0;
}

bool apply_traits(const Simulation& simulation, Manifold& manifold, const BodyRecord& a, const BodyRecord& b) {
    const Vec3 middle = manifold.center.xyz();
    const JPH::RVec3 place = a.body->GetCenterOfMassPosition() + middle;
    ContactResponse response = usual_response(a, manifold.part_a, b, manifold.part_b, place);
    take_on(manifold, response);
    if (simulation.modifier == nullptr || !(modifies_contacts(a) || modifies_contacts(b))) return true;

    backend::FoundContact found = describe(manifold, a, b, middle);
    found.contact.impulse = impulse_to_come(manifold, *a.body, *b.body, middle, simulation.config.physics);
    ask_modifier(*simulation.modifier, found, a, response);
    take_on(manifold, response);
    return response.enabled;
}

std::optional<Vec3> impact_point(const Manifold& manifold, const BodyRecord& a, const BodyRecord& b, float seconds) {
    const float threshold = impact_threshold(a, b);
    Vec3 sum = Vec3::sZero();
    float count = 0;
    bool closes = false;
    for (const Quad& point : manifold.used_points()) {
        const float approach = -relative_velocity(*a.body, *b.body, manifold, point.xyz()).Dot(manifold.normal.xyz());
        if (!(approach > threshold)) continue;
        sum += point.xyz();
        ++count;
        closes |= point.w <= approach * seconds + touching_share * a.thickness;
    }
    return closes ? std::optional(sum / count) : std::nullopt;
}

} // namespace sinew::substep
