#include "sweeps.hpp"

#include "collision/body_pairs.hpp"
#include "collision/contact_rules.hpp"
#include "collision/manifolds.hpp"
#include "collision/special_contacts.hpp"
#include "internals/placement.hpp"
#include "sort_unique.hpp"

#include <Jolt/Physics/Collision/CollisionDispatch.h>
#include <Jolt/Physics/Collision/ShapeCast.h>

#include <algorithm>

namespace sinew::substep {
namespace {

/// m. A shorter move cannot take it past anything.
float safe_travel(const BodyRecord& record) {
    const float inner = record.body->GetShape()->GetInnerRadius();
    // A surface has no thickness, but the usual contact margin catches a move of this length.
    return 0.75F * (inner > 0 ? inner : std::clamp(record.reach / 2, 1e-4F, 0.02F));
}

JPH::AABox box_along(const BodyRecord& record, Vec3Arg travel) {
    JPH::AABox box = record.body->GetWorldSpaceBounds();
    box.mMin -= Vec3::sMax(travel, Vec3::sZero());
    box.mMax -= Vec3::sMin(travel, Vec3::sZero());
    return box;
}

MovingBox moving_box_of(const BodyRecord& record, Vec3Arg travel) {
    const JPH::AABox& end = record.body->GetWorldSpaceBounds();
    return {{end.mMin - travel, end.mMax - travel}, end};
}

/// Calls on_hit(hit, collector) for each piece of b, which stands at `place` from where a starts.
template <class OnHit>
void cast_at(const BodyRecord& a, Vec3Arg travel, const BodyRecord& b, Vec3Arg place, const OnHit& on_hit) {
    struct Collector final : JPH::CastShapeCollector {
        Collector(const BodyRecord& its_a, const BodyRecord& its_b, const OnHit& its)
            : a(its_a), b(its_b), on_hit(its) {}
        void AddHit(const JPH::ShapeCastResult& hit) override {
            if (filters_allow(a, hit.mSubShapeID1, b, hit.mSubShapeID2)) on_hit(hit);
        }
        const BodyRecord& a;
        const BodyRecord& b;
        const OnHit& on_hit;
    } collector(a, b, on_hit);
    JPH::ShapeCastSettings settings;
    settings.mUseShrunkenShapeAndConvexRadius = true;
    settings.mReturnDeepestPoint = true;
    settings.mActiveEdgeMovementDirection = travel;
    const JPH::ShapeCast cast(a.body->GetShape(), Vec3::sOne(), Mat44::sRotation(a.body->GetRotation()), travel);
    JPH::CollisionDispatch::sCastShapeVsShapeWorldSpace(cast, settings, b.body->GetShape(), Vec3::sOne(), {},
                                                        Mat44::sRotationTranslation(b.body->GetRotation(), place), {},
                                                        {}, collector);
}

/// Whether a hit on a path that began at `start` is solid, where a body has ContactTraits.
bool traits_allow(const Simulation& simulation, const BodyRecord& a, const BodyRecord& b, JPH::RVec3Arg start,
                  const JPH::ShapeCastResult& hit, float dt) {
    if ((is_one_way(a) || is_one_way(b)) && !one_way_holds(a, b, start, hit, {}, simulation.config.physics, dt))
        return false;
    Patch patch;
    patch.normal = hit.mPenetrationAxis.NormalizedOr(Vec3::sAxisY());
    patch.part_a = hit.mSubShapeID1;
    patch.part_b = hit.mSubShapeID2;
    patch.add(Vec3(start - a.body->GetCenterOfMassPosition()) + hit.mContactPointOn2, -hit.mPenetrationDepth);
    Manifold manifold;
    make_manifold(manifold, patch, a, b);
    return apply_traits(simulation, manifold, a, b);
}

} // namespace

void Sweeps::note_starts(const BodyTable& bodies) {
    paths_.clear();
    for (const AwakeBody& awake : bodies.awake) {
        const BodyRecord& record = bodies[awake.index];
        if (record.continuous)
            paths_.push_back({record.body->GetCenterOfMassPosition(), Vec3::sZero(), awake.index, 1});
    }
}

const Sweeps::Path* Sweeps::path_of(std::uint32_t body) const {
    const auto found = std::ranges::lower_bound(paths_, body, {}, &Path::body);
    return found != paths_.end() && found->body == body ? &*found : nullptr;
}

void Sweeps::run(Simulation& simulation, float dt, std::vector<backend::FoundContact>& found) {
    BodyTable& bodies = simulation.bodies;
    met_.clear();
    for (Path& path : paths_) path.travel = Vec3(bodies[path.body].body->GetCenterOfMassPosition() - path.start);
    std::erase_if(paths_, [&](const Path& path) {
        return path.travel.LengthSq() <= JPH::Square(safe_travel(bodies[path.body]));
    });
    if (paths_.empty()) return;
    std::ranges::sort(paths_, {}, &Path::body);
    fast_bodies_.clear();
    for (const Path& path : paths_)
        fast_bodies_.add(JPH::BodyID(path.body), moving_box_of(bodies[path.body], path.travel));
    fast_bodies_.build();

    const BoxForest& forest = simulation.pairs.forest();
    simulation.crew.share(paths_.size(), 8, [&](std::size_t begin, std::size_t end, std::size_t /*worker*/) {
        for (Path& path : std::span(paths_).subspan(begin, end - begin)) shorten(simulation, forest, path, dt);
    });
    for (Path& path : paths_) {
        if (path.obstacle == none) continue;
        met_.push_back(make_pair(path.body, path.obstacle));
        JPH::Body& body = *bodies[path.body].body;
        path.travel = path.carried + (path.travel - path.carried) * path.share;
        const Vec3 velocity = body.GetLinearVelocity();
        const float sinking = (velocity - bodies[path.obstacle].body->GetLinearVelocity()).Dot(path.sinking);
        if (sinking > 0) body.SetLinearVelocityClamped(velocity - path.sinking * sinking + Vec3::sZero());
        place_center(body, path.start + path.travel, body.GetRotation());
        simulation.pairs.refit(bodies, path.body, simulation.margin());
    }
    sort_unique(met_);
    if (bodies.trigger_count == 0) return;
    simulation.pairs.forest();
    for (const Path& path : paths_) pass_triggers(simulation, forest, path, dt, found);
}

void Sweeps::shorten(const Simulation& simulation, const BoxForest& forest, Path& path, float dt) const {
    const BodyRecord& body = simulation.bodies[path.body];
    if (!body.is_dynamic || body.is_trigger) return;
    // A path that closes in by less is left alone, or a body that slides along a floor would be stopped by it.
    const float slack = std::min(safe_travel(body) / 3, simulation.config.physics.penetration_slop);
    const auto try_body = [&](std::uint32_t index, JPH::RVec3Arg other_start, Vec3Arg other_travel, bool is_swept) {
        const BodyRecord& other = simulation.bodies[index];
        if (other.is_trigger || !simulation.rules.may_collide(body, other)) return;
        // The solver has had its say on a pair that touched, unless that is by another piece.
        const Pair* pair = simulation.pairs.find(make_pair(path.body, index));
        const bool touched = pair != nullptr && pair->count > 0;
        if (touched && std::ranges::none_of(pair->manifolds(), &Manifold::pushes)) return;
        const Vec3 travel = path.travel - other_travel;
        cast_at(body, travel, other, Vec3(other_start - path.start), [&](const JPH::ShapeCastResult& hit) {
            const Vec3 normal = hit.mPenetrationAxis.NormalizedOr(Vec3::sZero());
            const float approach = travel.Dot(normal);
            // What it began in may have moved into it, so it may go on until it could pass through. A stick that spins
            // fast would, as the solver sees only its tips.
            const bool is_deep = hit.mFraction <= 0 && hit.mPenetrationDepth > safe_travel(body);
            const float allowed = hit.mFraction > 0 || is_deep ? slack : safe_travel(body);
            if (approach <= allowed) return;
            if ((body.has_traits || other.has_traits) && !traits_allow(simulation, body, other, path.start, hit, dt))
                return;
            const float share = hit.mFraction > 0 || is_deep ? hit.mFraction : allowed / approach;
            const Vec3 sinking = is_deep && !other.is_dynamic ? normal : Vec3::sZero();
            if (std::pair(share, index) >= std::pair(path.share, path.obstacle)) return;
            path.carried = is_swept ? Vec3::sZero() : other_travel;
            path.sinking = sinking;
            path.share = share;
            path.obstacle = index;
        });
    };
    const JPH::AABox swept = box_along(body, path.travel);
    const MovingBox moving = moving_box_of(body, path.travel);
    forest.find(swept, [&](std::uint32_t index) {
        const JPH::Body& other = *simulation.bodies[index].body;
        const JPH::AABox& bounds = other.GetWorldSpaceBounds();
        if (path_of(index) != nullptr || !bounds.Overlaps(swept)) return;
        const Vec3 travel = other.GetLinearVelocity() * dt;
        if (first_overlap(moving, moving_box_of(simulation.bodies[index], travel)))
            try_body(index, other.GetCenterOfMassPosition() - travel, travel, false);
    });
    fast_bodies_.find(moving, [&](JPH::BodyID id, float /*when*/) {
        const Path& other = *path_of(id.GetIndex());
        if (other.body != path.body) try_body(other.body, other.start, other.travel, true);
    });
}

void Sweeps::pass_triggers(const Simulation& simulation, const BoxForest& forest, const Path& path, float dt,
                           std::vector<backend::FoundContact>& found) const {
    const BodyRecord& body = simulation.bodies[path.body];
    const JPH::AABox swept = box_along(body, path.travel);
    forest.find(swept, [&](std::uint32_t index) {
        const BodyRecord& other = simulation.bodies[index];
        if (index == path.body || !(body.is_trigger || other.is_trigger)) return;
        if (!other.body->GetWorldSpaceBounds().Overlaps(swept) || !simulation.rules.may_collide(body, other)) return;
        // What it has stopped in is left for the next step to find.
        if (shapes_touch(body, other, 0)) return;
        const Vec3 place(other.body->GetCenterOfMassPosition() - path.start);
        cast_at(body, path.travel, other, place, [&](const JPH::ShapeCastResult& hit) {
            if (hit.mFraction <= 0) return;
            const bool in_order = path.body < index;
            const float sign = in_order ? 1 : -1;
            const std::uint32_t on_body = body.surface(hit.mSubShapeID1);
            const std::uint32_t on_other = other.surface(hit.mSubShapeID2);
            found.push_back(
                {make_pair(path.body, index), backend::ContactKind::Passed, in_order ? on_body : on_other,
                 in_order ? on_other : on_body,
                 with_pieces(
                     body.piece(hit.mSubShapeID1), other.piece(hit.mSubShapeID2), in_order,
                     {.point = to_glm(path.start + (hit.mContactPointOn1 + hit.mContactPointOn2) / 2),
                      .normal = to_glm(hit.mPenetrationAxis.NormalizedOr(Vec3::sAxisY()) * sign),
                      .relative_velocity = to_glm((other.body->GetLinearVelocity() - path.travel / dt) * sign)})});
        });
    });
}

} // namespace sinew::substep
