#pragma once

#include "contact_rules.hpp"
#include "materials/material_combining.hpp"

#include <sinew/backend_contacts.hpp>

// The ContactResponse of a contact, before and after the user's callback, whatever solves it.

namespace sinew::geometry {

/// As the two parts' materials and the bodies' running surfaces have it at that point.
inline ContactResponse usual_response(const Collider& a, const JPH::SubShapeID& part_a, const Collider& b,
                                      const JPH::SubShapeID& part_b, JPH::RVec3Arg point) {
    const Material& on_a = a.material_of(a.surface(part_a));
    const Material& on_b = b.material_of(b.surface(part_b));
    const auto friction = [&](float Material::* kind) {
        return combine(on_a.*kind, on_a.friction_combine, on_b.*kind, on_b.friction_combine);
    };
    return {.static_friction = friction(&Material::static_friction),
            .dynamic_friction = friction(&Material::dynamic_friction),
            .restitution =
                combine(on_a.restitution, on_a.restitution_combine, on_b.restitution, on_b.restitution_combine),
            .surface_velocity = to_glm(b.surface_velocity_at(point) - a.surface_velocity_at(point)),
            .surface_angular_velocity = to_glm(b.surface_angular_velocity() - a.surface_angular_velocity())};
}

/// The response has `first` as its a, which may be either body of the pair.
inline void ask_modifier(const backend::ContactModifier& modifier, const backend::FoundContact& contact,
                         const Collider& first, ContactResponse& response) {
    const bool in_order = contact.pair.a == index_of(*first.body);
    if (!in_order) response = mirrored(response);
    modifier(contact, response);
    if (!in_order) response = mirrored(response);
}

} // namespace sinew::geometry
