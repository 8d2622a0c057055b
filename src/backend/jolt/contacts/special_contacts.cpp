#include "contact_listener.hpp"

#include "collision/collision_rules.hpp"
#include "collision/contact_responses.hpp"
#include "collision/contact_rules.hpp"
#include "internals/step_contacts.hpp"
#include "sort_unique.hpp"

#include <algorithm>

// ContactListener: the contacts of bodies that have ContactTraits, kept out of the way of all the others.

namespace sinew::jolt {
namespace {

/// All but the friction. `lever` is from the first body's centre of mass, about which Jolt turns the surfaces, to the
/// contact's point.
void take_on(JPH::ContactSettings& settings, const ContactResponse& response, JPH::Vec3Arg lever) {
    settings.mCombinedRestitution = response.restitution;
    settings.mRelativeAngularSurfaceVelocity = to_jolt(response.surface_angular_velocity);
    settings.mRelativeLinearSurfaceVelocity =
        to_jolt(response.surface_velocity) - settings.mRelativeAngularSurfaceVelocity.Cross(lever);
    settings.mInvMassScale1 = settings.mInvInertiaScale1 = response.inverse_mass_scale_a;
    settings.mInvMassScale2 = settings.mInvInertiaScale2 = response.inverse_mass_scale_b;
}

} // namespace

bool ContactListener::one_way_allows(const BodyRecord& a, const BodyRecord& b, JPH::RVec3Arg base,
                                     const JPH::CollideShapeResult& hit) const {
    if (a.body->IsSensor() || b.body->IsSensor()) return true;
    return one_way_holds(a, b, base, hit, last_contact_depth(*system_, *a.body, *b.body), config_.physics, sub_step_);
}

bool ContactListener::respond_with_traits(const BodyRecord& a, const BodyRecord& b,
                                          const JPH::ContactManifold& manifold, JPH::RVec3Arg middle,
                                          JPH::ContactSettings& settings) {
    ContactResponse response = usual_response(a, manifold.mSubShapeID1, b, manifold.mSubShapeID2, middle);
    const JPH::Vec3 lever(middle - a.body->GetCenterOfMassPosition());
    take_on(settings, response, lever);

    if (modifier != nullptr && (modifies_contacts(a) || modifies_contacts(b))) {
        const backend::FoundContact contact = describe(a, b, manifold, settings, middle);
        ask_modifier(*modifier, contact, a, response);
        if (!response.enabled) {
            settings.mIsSensor = true;
            dropped.add(contact.pair);
            lost.add(contact.pair);
            return false;
        }
        take_on(settings, response, lever);
    }

    const bool slips = is_slipping(a, b, manifold, &settings);
    settings.mCombinedFriction = std::min(slips ? response.dynamic_friction : response.static_friction, most_friction);
    const bool runs = response.surface_velocity != glm::vec3(0) || response.surface_angular_velocity != glm::vec3(0);
    for (const JPH::Body* body : {a.body, b.body}) {
        if (runs && body->IsDynamic()) carried.add(index_of(*body));
    }
    return true;
}

void ContactListener::look_for_impact(const BodyRecord& a, const BodyRecord& b, const JPH::ContactManifold& manifold,
                                      const JPH::ContactSettings& settings) {
    const float threshold = impact_threshold(a, b);
    if (threshold == infinity) return;
    const std::optional point = impact_point(*a.body, *b.body, manifold, threshold, sub_step_, [&](JPH::RVec3Arg at) {
        return (velocity_before_forces(*a.body, at) - velocity_before_forces(*b.body, at))
            .Dot(manifold.mWorldSpaceNormal);
    });
    if (!point) return;
    backend::FoundContact impact = describe(a, b, manifold, settings, *point);
    impact.kind = backend::ContactKind::Impact;
    found.add(impact);
}

void ContactListener::find_refused_pairs(std::span<const backend::FoundContact> kept) {
    const std::span all = dropped.take();
    refused_.clear();
    if (all.empty()) return;
    for (const backend::BodyPair pair : all) refused_.emplace_back(pair, true);
    sort_unique(refused_);
    for (const backend::FoundContact& contact : kept) {
        const auto entry = std::ranges::lower_bound(refused_, contact.pair, {}, &RefusedPair::first);
        if (entry != refused_.end() && entry->first == contact.pair) entry->second = false;
    }
}

bool ContactListener::was_refused(backend::BodyPair pair) const {
    return std::ranges::binary_search(refused_, RefusedPair(pair, true));
}

} // namespace sinew::jolt
