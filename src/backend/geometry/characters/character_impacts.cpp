#include "character_impacts.hpp"

#include <algorithm>

namespace sinew::geometry {
namespace {

using JPH::Vec3;

/// m/s. A body at rest trembles by less.
constexpr float least_impact_speed = 0.001F;
/// Over all the contacts, as each impulse changes what the others need.
constexpr int impact_passes = 4;

} // namespace

void Impacts::before_walking(JPH::Vec3Arg velocity, JPH::Vec3Arg walk, const JPH::Body& ground, JPH::Vec3Arg carry) {
    Few<Touch> touches;
    capsule_.for_each_contact(infinity, [&](const CharacterContact& contact, JPH::Body& body) {
        if (!body.IsDynamic() || &body == &ground || !capsule_.around().shoves(body)) return;
        const Vec3 normal = contact.normal;
        // The velocity that it walks away with is its own, and that which takes it out of an overlap is the body's.
        const float head_start = std::max(0.0F, (walk + carry - velocity).Dot(normal));
        touches.push_back({&body, contact.point, normal,
                           capsule_.is_walkable(normal) ? normal : capsule_.up().level(normal),
                           contact.distance / dt_ + head_start});
    });
    (void)exchange(touches, velocity, carry);
}

JPH::Vec3 Impacts::before_flying(JPH::Vec3Arg velocity, JPH::Vec3Arg walk) {
    const Vec3 after = in_the_air(velocity, walk, false);
    gain_ = after - velocity;
    return after;
}

JPH::Vec3 Impacts::after_flying(JPH::Vec3Arg velocity, JPH::Vec3Arg walk) {
    return in_the_air(velocity, walk, true);
}

JPH::Vec3 Impacts::in_the_air(JPH::Vec3Arg velocity, JPH::Vec3Arg walk, bool has_moved) {
    Few<Touch> touches;
    capsule_.for_each_contact(has_moved ? pressing_gap : infinity, [&](const CharacterContact& contact,
                                                                       JPH::Body& body) {
        const Vec3 normal = contact.normal;
        const bool shoves = capsule_.around().shoves(body);
        // Even a lighter body carries a character that lands on it.
        if (!body.IsDynamic() || !(shoves || capsule_.is_walkable(normal))) return;
        // The contact is with where the body will be, and the impulse acts where it is.
        const Vec3 lead = has_moved && shoves ? body.GetLinearVelocity() * dt_ : Vec3::sZero();
        const float gap = contact.distance > pressing_gap ? contact.distance : 0;
        touches.push_back({&body, contact.point - lead, normal, normal, gap / dt_ + std::max(0.0F, walk.Dot(normal))});
    });
    return exchange(touches, velocity, Vec3::sZero());
}

JPH::Vec3 Impacts::exchange(const Few<Touch>& touches, JPH::Vec3 velocity, JPH::Vec3Arg rest) {
    for (int pass = 0; pass < impact_passes; ++pass) {
        for (const Touch& touch : touches) {
            JPH::Body& body = *touch.body;
            const Vec3 surface = body.GetPointVelocity(touch.point);
            const float speed = (surface - rest).Dot(touch.normal);
            const float approach = (surface - velocity).Dot(touch.normal) - touch.free_speed;
            const float inverse_mass = inverse_mass_at(body, touch.point, touch.normal);
            if (speed < least_impact_speed || approach <= 0 || inverse_mass <= 0) continue;
            // J = approach / (1 / M + 1 / m), with the masses that the contact feels along its normal.
            const float impulse =
                std::min(approach / (inverse_mass + touch.yield.LengthSq() / mass_), speed / inverse_mass);
            if (std::ranges::find(struck_, &body, &Struck::body) == struck_.end())
                struck_.push_back({&body, body.GetLinearVelocity(), body.GetAngularVelocity()});
            body.AddImpulse(touch.normal * -impulse, touch.point);
            velocity += touch.yield * (impulse / mass_);
        }
    }
    return velocity;
}

JPH::Vec3 Impacts::closing_velocity(const JPH::Body& body, JPH::RVec3Arg point, JPH::Vec3Arg intent) const {
    const auto found = std::ranges::find(struck_, &body, &Struck::body);
    if (found == struck_.end()) return body.GetPointVelocity(point) - intent;
    return found->linear + found->angular.Cross(Vec3(point - body.GetCenterOfMassPosition())) - (intent - gain_);
}

} // namespace sinew::geometry
