#include "character_wedges.hpp"

#include "characters/character_model.hpp"

#include <Jolt/Core/STLLocalAllocator.h>

#include <algorithm>
#include <optional>

namespace sinew::geometry {
namespace {

using JPH::Vec3;

/// m of overlap that Jolt's slide ignores, even on a slope.
constexpr float harmless_overlap = 2e-5F;
/// m of gap that the way out leaves, so that rounding does not put it back in.
constexpr float wedge_clearance = 1e-4F;
/// m/s. Surfaces that close faster than this are a crush, which the slide deals with.
constexpr float crushing_speed = 0.01F;
/// Each is as long as the capsule can see ahead.
constexpr int most_strides_out = 16;

/// The moves x with normal . x >= least.
struct HalfSpace {
    Vec3 normal;
    float least;

    [[nodiscard]] float shortfall(JPH::Vec3Arg move) const { return least - normal.Dot(move); }
};

/// The shortest move in all the half spaces, by Seidel's incremental method: if the best so far breaks the next one,
/// the new best is on its boundary, which is the same problem in one dimension fewer. `from` is the shortest move on
/// the boundaries chosen so far, and `fixed` is an orthonormal basis of their normals.
std::optional<Vec3> shortest_move(std::span<const HalfSpace> spaces, float slack, Vec3 from = Vec3::sZero(),
                                  std::array<Vec3, 3> fixed = {}, std::size_t fixed_count = 0) {
    Vec3 best = from;
    for (std::size_t i = 0; i < spaces.size(); ++i) {
        if (spaces[i].shortfall(best) - slack <= harmless_overlap) continue;
        Vec3 along = spaces[i].normal;
        for (const Vec3 axis : std::span(fixed).first(fixed_count)) along -= axis * axis.Dot(along);
        if (fixed_count == fixed.size() || along.LengthSq() < 1e-6F) return {};
        fixed[fixed_count] = along.Normalized();
        const Vec3 on_boundary = from + along * ((spaces[i].shortfall(from) - slack) / along.LengthSq());
        const std::optional<Vec3> found = shortest_move(spaces.first(i), slack, on_boundary, fixed, fixed_count + 1);
        if (!found) return {};
        best = *found;
    }
    return best;
}

/// The shortest move that leaves overlaps of at most `slack`. Where there is no room for all, static bodies win.
std::optional<Vec3> way_out(const CharacterCapsule& capsule, float slack) {
    JPH::Array<HalfSpace, JPH::STLLocalAllocator<HalfSpace, 16>> spaces;
    capsule.for_each_contact(infinity, [&](const CharacterContact& contact, const JPH::Body& body) {
        if (slack > 0 ? body.IsStatic() : capsule.around().shoves(body))
            spaces.push_back({contact.normal, wedge_clearance - contact.distance});
    });
    return shortest_move({spaces.data(), spaces.size()}, slack);
}

/// Whether it overlaps one surface, and is in or about to be in another that faces it and keeps its distance.
bool is_pinched(const CharacterCapsule& capsule) {
    bool pinched = false;
    capsule.for_each_contact(-harmless_overlap, [&](const CharacterContact& first, const JPH::Body& body) {
        if (pinched || !capsule.around().shoves(body)) return;
        const Vec3 sideways = capsule.up().level(first.normal);
        const bool is_steep = capsule.up().height(first.normal) > 0 && !capsule.is_walkable(first.normal);
        const Vec3 out = -first.distance * (is_steep ? sideways / sideways.LengthSq() : first.normal);
        capsule.for_each_contact(infinity, [&](const CharacterContact& second, const JPH::Body& other) {
            const float approach = -out.Dot(second.normal);
            const Vec3 closing = body.GetPointVelocity(first.point) - other.GetPointVelocity(first.point);
            const bool in_the_way = approach > 0.01F * out.Length() && second.distance < approach;
            const bool in_crease = second.distance < -pressing_gap && sideways.Dot(second.normal) < -0.01F;
            pinched |= (in_the_way || in_crease) && capsule.around().shoves(other) && closing.Length() < crushing_speed;
        });
    });
    return pinched;
}

} // namespace

bool come_out_of_wedge(CharacterCapsule& capsule) {
    if (!is_pinched(capsule)) return false;
    const JPH::RVec3 start = capsule.feet();
    float slack = 0; // m of overlap that it puts up with.
    for (int stride = 0; stride < most_strides_out; ++stride) {
        const float reach = least_lookahead * static_cast<float>(most_strides_out - stride);
        std::optional<Vec3> move = way_out(capsule, slack);
        while ((!move || move->Length() > reach) && slack < character_skin) {
            slack = std::max(2 * slack, 2 * wedge_clearance);
            move = way_out(capsule, slack);
        }
        if (!move || move->Length() > reach) break;
        const float length = move->Length();
        capsule.place(capsule.feet() + *move * (least_lookahead / std::max(length, least_lookahead)));
        if (length <= least_lookahead) {
            if (slack > 0) capsule.tolerate_overlaps();
            return true;
        }
        capsule.sense();
    }
    // It is buried, and Jolt picks one surface to leave by.
    capsule.place(start);
    return true;
}

} // namespace sinew::geometry
