#include "character_footing.hpp"

namespace sinew::geometry {
namespace {

using JPH::Vec3;

/// The least upward part of a normal for which its surface is under the character, and not beside it.
constexpr float least_lift = 0.02F;
/// m that clear the rounding which Jolt gives to edges.
constexpr float past_rounding = 0.07F;

/// A capsule meets the edge of a step at a steep angle. That edge still holds it if there is a tread behind the
/// edge, and a floor before it no more than a step lower. Returns the tread.
std::optional<Surroundings::Floor> tread_at(const CharacterCapsule& capsule, const CharacterContact& edge,
                                            float step_height) {
    const Upright& up = capsule.up();
    const Vec3 out = up.level(edge.normal).Normalized();
    const auto tread =
        capsule.around().floor_below(edge.point - 0.01F * out + up.times(past_rounding), 2 * past_rounding);
    if (!tread || !capsule.is_walkable(tread->normal)) return {};

    // Under the feet, narrow stairs are several steps down; right before the edge, there may be a crack.
    for (const JPH::RVec3 from : {edge.point + past_rounding * out, capsule.feet() + up.times(0.01F)}) {
        const float reach = up.height(Vec3(from)) - (tread->height - step_height - step_slack);
        const auto floor = capsule.around().floor_below(from, reach);
        if (floor && capsule.is_walkable(floor->normal)) return tread;
    }
    return {};
}

} // namespace

Footing find_footing(CharacterCapsule& capsule, float step_height) {
    const Upright& up = capsule.up();
    Footing flattest;
    capsule.for_each_contact(pressing_gap, [&](const CharacterContact& contact, JPH::Body& body) {
        if (up.height(contact.normal) <= std::max(least_lift, up.height(flattest.normal))) return;
        flattest = {capsule.is_walkable(contact.normal) ? GroundState::Grounded : GroundState::Sliding,
                    &body,
                    contact.part,
                    contact.normal,
                    contact.point,
                    contact.distance};
    });
    if (flattest.state != GroundState::Sliding) return flattest;

    Footing step;
    capsule.for_each_contact(pressing_gap, [&](const CharacterContact& contact, JPH::Body& body) {
        if (step.holds() || up.height(contact.normal) <= least_lift) return;
        const auto tread = tread_at(capsule, contact, step_height);
        if (!tread) return;
        step = {GroundState::Grounded, &body, contact.part, tread->normal, contact.point};
        step.point = JPH::RVec3(up.with_height(Vec3(step.point), tread->height));
    });
    if (step.holds()) return step;

    if (!capsule.is_wedged()) return flattest;
    return {GroundState::Grounded, flattest.body, flattest.part, up.axis(), flattest.point};
}

} // namespace sinew::geometry
