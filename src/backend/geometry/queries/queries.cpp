#include "queries.hpp"

#include "failure.hpp"
#include "shape_probes.hpp"
#include "shapes/shape_builder.hpp"
#include "target.hpp"

#include <Jolt/Geometry/RayAABox.h>
#include <Jolt/Physics/Collision/AABoxCast.h>
#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollidePointResult.h>
#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/ShapeCast.h>

namespace sinew::geometry {
namespace {

using backend::BodyHit;
using backend::HitMode;
using backend::Query;
using backend::QueryExtras;

/// The query's layers, ignored bodies and options, as Jolt's two kinds of filter.
class Filter final : public JPH::ObjectLayerFilter, public JPH::BodyFilter {
public:
    explicit Filter(const Query& query) : query_(query) {}

    [[nodiscard]] bool ShouldCollide(JPH::ObjectLayer layer) const override {
        return query_.layers.contains(layer_of(layer));
    }
    [[nodiscard]] bool ShouldCollide(const JPH::BodyID& id) const override {
        return std::ranges::find(query_.ignore, id.GetIndex()) == query_.ignore.end();
    }
    [[nodiscard]] bool ShouldCollideLocked(const JPH::Body& body) const override {
        return (query_.triggers || !body.IsSensor()) && (!query_.awake_only || body.IsActive());
    }

private:
    const Query& query_;
};

class TreesOfQuery final : public JPH::BroadPhaseLayerFilter {
public:
    TreesOfQuery(const CollisionWorld& world, const Query& query) : held_(world.layers), wanted_(query.layers) {}

    [[nodiscard]] bool ShouldCollide(JPH::BroadPhaseLayer tree) const override { return held_.may_hold(tree, wanted_); }

private:
    const LayersInTrees& held_;
    LayerMask wanted_;
};

/// The part of a cast that can reach one body, in fractions of the travel.
struct Interval {
    float from;
    float to;

    [[nodiscard]] float at(float fraction) const { return from + (to - from) * fraction; }
};

/// Keeps the first hit on one body, or with `any` whichever is found first.
template <class Collector>
class FirstHit final : public Collector {
public:
    FirstHit(bool any, float reach) : any_(any) {
        this->UpdateEarlyOutFraction(std::min(reach, this->GetEarlyOutFraction()));
    }

    void AddHit(const Collector::ResultType& found) override {
        if (found.GetEarlyOutFraction() >= this->GetEarlyOutFraction()) return;
        hit = found;
        this->UpdateEarlyOutFraction(found.GetEarlyOutFraction());
        if (any_) this->ForceEarlyOut();
    }

    std::optional<typename Collector::ResultType> hit;

private:
    bool any_;
};

/// Has `cast_at` cast afresh at each body on the way, from just outside its bounds: Jolt's tests for round shapes
/// square the distance, which leaves a float no digits for a small, far target.
template <class Collector, class CastAt>
class Candidates final : public Collector {
public:
    /// `probe` bounds what is cast, at its start.
    Candidates(Colliders colliders, const Query& query, const JPH::AABox& probe, HitMode mode,
               std::vector<BodyHit>& hits, CastAt cast_at)
        : colliders_(colliders), filter_(query), probe_(probe), inverse_travel_(to_jolt(query.travel)),
          length_(to_jolt(query.travel).Length()), mode_(mode), hits_(hits), cast_at_(cast_at) {}

    void AddHit(const JPH::BroadPhaseCastResult& candidate) override {
        const Collider& collider = colliders_[candidate.mBodyID.GetIndex()];
        if (!filter_.ShouldCollide(candidate.mBodyID) || !filter_.ShouldCollideLocked(*collider.body)) return;
        visit(Target::of(collider), collider.body->GetWorldSpaceBounds());
    }

    /// For bodies that the broad phase does not have where they are wanted.
    Result<> visit_placed(std::span<const backend::PlacedBody> bodies) {
        for (const backend::PlacedBody& body : bodies) {
            const Interval way = interval_at(rough_bounds(body));
            if (way.from >= way.to) continue;
            SINEW_LET(target, Target::of(body));
            visit(target, target.bounds());
        }
        return {};
    }

private:
    void visit(const Target& target, const JPH::AABox& bounds) {
        const Interval interval = interval_at(bounds);
        const float reach = this->GetEarlyOutFraction() - interval.from;
        if (interval.from >= interval.to || reach <= 0) return;
        const std::optional<BodyHit> hit = cast_at_(target, interval, reach / (interval.to - interval.from));
        if (hit) keep(*hit);
    }

    /// The slab test of the probe's centre against the body's bounds, grown by the probe's (their Minkowski sum).
    [[nodiscard]] Interval interval_at(JPH::AABox bounds) const {
        bounds.ExpandBy(probe_.GetExtent());
        Interval interval{};
        JPH::RayAABox(probe_.GetCenter(), inverse_travel_, bounds.mMin, bounds.mMax, interval.from, interval.to);
        if (interval.from > interval.to || interval.from >= 1) return {};
        // 5 cm, and enough for the rounding of a long way, so that the cast starts outside the body.
        const float run_up = 0.05F / length_ + std::max(interval.from, 0.0F) * 1e-5F;
        return {std::max(interval.from - run_up, 0.0F), std::min(interval.to + run_up, 1.0F)};
    }

    /// Jolt visits bodies in an order that depends on the history of its trees, so all whose run-up begins before
    /// the hit are let through, and ties are settled by index.
    void keep(const BodyHit& hit) {
        if (mode_ == HitMode::EachBody || !std::exchange(has_hit_, true)) {
            hits_.push_back(hit);
        } else if (std::pair(hit.fraction, hit.body) < std::pair(hits_.back().fraction, hits_.back().body)) {
            hits_.back() = hit;
        }
        if (mode_ == HitMode::Any) this->ForceEarlyOut();
        if (mode_ != HitMode::Closest) return;
        this->UpdateEarlyOutFraction(std::min(this->GetEarlyOutFraction(), hit.fraction * 1.0001F + 0.05F / length_));
    }

    Colliders colliders_;
    Filter filter_;
    JPH::AABox probe_;
    JPH::RayInvDirection inverse_travel_;
    float length_;
    HitMode mode_;
    std::vector<BodyHit>& hits_;
    CastAt cast_at_;
    bool has_hit_ = false;
};

/// Lists each body once: the first hit ends the search of that body, and of no other.
template <class Collector>
class Overlaps final : public Collector {
public:
    Overlaps(Colliders colliders, const Query& query, std::vector<std::uint32_t>& bodies)
        : colliders_(colliders), obeys_filters_(query.obeys_filters), bodies_(bodies) {}

    void OnBody(const JPH::Body& body) override { visiting_ = index_of(body); }
    void AddHit(const Collector::ResultType& found) override {
        const Collider& collider = colliders_[visiting_];
        if (obeys_filters_ && !CompiledFilter::collide(nullptr, collider.filter_at(found.mSubShapeID2))) return;
        bodies_.push_back(visiting_);
        this->ForceEarlyOut();
    }
    void OnBodyEnd() override { this->ResetEarlyOutFraction(); }

private:
    Colliders colliders_;
    bool obeys_filters_;
    std::vector<std::uint32_t>& bodies_;
    std::uint32_t visiting_ = 0;
};

/// Tests the query's point against each body whose bounds hold it.
class PointOverlaps final : public JPH::CollideShapeBodyCollector {
public:
    PointOverlaps(Colliders colliders, const Query& query, std::vector<std::uint32_t>& bodies)
        : colliders_(colliders), filter_(query), point_(to_position(query.start.position)),
          overlaps_(colliders, query, bodies) {}

    void AddHit(const JPH::BodyID& id) override {
        const JPH::Body& body = *colliders_[id.GetIndex()].body;
        if (!filter_.ShouldCollide(id) || !filter_.ShouldCollideLocked(body)) return;
        overlaps_.OnBody(body);
        probe_with_point(*body.GetShape(), JPH::Vec3(body.GetInverseCenterOfMassTransform() * point_), overlaps_);
        overlaps_.OnBodyEnd();
    }

private:
    Colliders colliders_;
    Filter filter_;
    JPH::RVec3 point_;
    Overlaps<JPH::CollidePointCollector> overlaps_;
};

/// Ends a search at its first hit.
template <class Collector>
struct AnyHit final : Collector {
    void AddHit(const Collector::ResultType& /*found*/) override { this->ForceEarlyOut(); }
};

/// Jolt places a shape by its centre of mass, and Sinew by its origin.
JPH::RMat44 center_transform(const JPH::Shape& shape, const Pose& pose) {
    return JPH::RMat44::sRotationTranslation(to_jolt(pose.rotation), to_position(pose.position))
        .PreTranslated(shape.GetCenterOfMass());
}

Result<> cast_ray(const CollisionWorld& world, const Query& query, const QueryExtras& extras, HitMode mode,
                  std::vector<BodyHit>& hits) {
    const JPH::RayCast whole(to_jolt(query.start.position), to_jolt(query.travel));
    const auto cast_at = [&](const Target& target, Interval interval, float reach) -> std::optional<BodyHit> {
        const JPH::RRayCast ray(to_position(query.start.position) + whole.mDirection * interval.from,
                                whole.mDirection * (interval.to - interval.from));
        FirstHit<JPH::CastRayCollector> first(mode == HitMode::Any, reach);
        // A TransformedShape would count a reference to the shape, which the threads of a batch would fight over.
        const JPH::RMat44 to_local = target.to_local();
        probe_with_ray(*target.native, JPH::RayCast(ray.Transformed(to_local)), first);
        if (!first.hit) return {};
        const JPH::SubShapeID id = first.hit->mSubShapeID2;
        const float fraction = interval.at(first.hit->mFraction);
        const JPH::RVec3 point = ray.GetPointOnRay(first.hit->mFraction);
        const JPH::Vec3 normal =
            fraction > 0
                ? to_local.Multiply3x3Transposed(target.native->GetSurfaceNormal(id, JPH::Vec3(to_local * point)))
                : -whole.mDirection;
        return target.hit(id, fraction, point, normal.Normalized());
    };
    Candidates<JPH::RayCastBodyCollector, decltype(cast_at)> candidates(
        world.colliders, query, {whole.mOrigin, whole.mOrigin}, mode, hits, cast_at);
    world.system.GetBroadPhaseQuery().CastRay(whole, candidates, TreesOfQuery(world, query), Filter(query));
    return candidates.visit_placed(extras.placed);
}

Result<> cast_shape(const CollisionWorld& world, const JPH::Shape& shape, const Query& query, const QueryExtras& extras,
                    HitMode mode, std::vector<BodyHit>& hits) {
    const JPH::RShapeCast whole(&shape, JPH::Vec3::sOne(), center_transform(shape, query.start), to_jolt(query.travel));
    JPH::ShapeCastSettings settings;
    settings.mBackFaceModeConvex = JPH::EBackFaceMode::CollideWithBackFaces;
    settings.mReturnDeepestPoint = true;
    settings.mActiveEdgeMode = JPH::EActiveEdgeMode::CollideWithAll;

    const auto cast_at = [&](const Target& target, Interval interval, float reach) -> std::optional<BodyHit> {
        const JPH::RShapeCast cast(&shape, JPH::Vec3::sOne(),
                                   whole.mCenterOfMassStart.PostTranslated(whole.mDirection * interval.from),
                                   whole.mDirection * (interval.to - interval.from));
        const JPH::RVec3 base = cast.mCenterOfMassStart.GetTranslation();
        FirstHit<JPH::CastShapeCollector> first(mode == HitMode::Any, reach);
        target.transformed().CastShape(cast, settings, base, first);
        if (!first.hit) return {};
        const JPH::ShapeCastResult& found = *first.hit;
        JPH::Vec3 point = found.mContactPointOn2;
        // Jolt 5.5 adds the travel in the plane's frame to a point in the world's.
        JPH::SubShapeID rest;
        if (target.native->GetLeafShape(found.mSubShapeID2, rest)->GetSubType() == JPH::EShapeSubType::Plane) {
            point += (cast.mDirection - target.rotation.Conjugated() * cast.mDirection) * found.mFraction;
        }
        return target.hit(found.mSubShapeID2, interval.at(found.mFraction), base + point,
                          -found.mPenetrationAxis.NormalizedOr(whole.mDirection.Normalized()));
    };
    Candidates<JPH::CastShapeBodyCollector, decltype(cast_at)> candidates(world.colliders, query,
                                                                          whole.mShapeWorldBounds, mode, hits, cast_at);
    world.system.GetBroadPhaseQuery().CastAABox({whole.mShapeWorldBounds, whole.mDirection}, candidates,
                                                TreesOfQuery(world, query), Filter(query));
    return candidates.visit_placed(extras.placed);
}

/// Adds those near `bounds` for which overlaps(target) holds.
Result<> overlap_placed(std::span<const backend::PlacedBody> placed, const JPH::AABox& bounds,
                        std::vector<std::uint32_t>& bodies, const auto& overlaps) {
    for (const backend::PlacedBody& body : placed) {
        if (!bounds.Overlaps(rough_bounds(body))) continue;
        SINEW_LET(target, Target::of(body));
        if (overlaps(target)) bodies.push_back(body.body);
    }
    return {};
}

Result<> overlap_point(const CollisionWorld& world, const Query& query, const QueryExtras& extras,
                       std::vector<std::uint32_t>& bodies) {
    const JPH::Vec3 point = to_jolt(query.start.position);
    PointOverlaps collector(world.colliders, query, bodies);
    world.system.GetBroadPhaseQuery().CollidePoint(point, collector, TreesOfQuery(world, query), Filter(query));
    return overlap_placed(extras.placed, {point, point}, bodies, [&](const Target& target) {
        AnyHit<JPH::CollidePointCollector> any;
        probe_with_point(*target.native, JPH::Vec3(target.to_local() * to_position(query.start.position)), any);
        return any.ShouldEarlyOut();
    });
}

Result<> overlap_shape(const CollisionWorld& world, const JPH::Shape& shape, const Query& query,
                       const QueryExtras& extras, std::vector<std::uint32_t>& bodies) {
    const Filter filter(query);
    const JPH::RVec3 base = to_position(query.start.position);
    const JPH::RMat44 place = center_transform(shape, query.start);
    JPH::CollideShapeSettings settings;
    settings.mBackFaceMode = JPH::EBackFaceMode::CollideWithBackFaces;
    Overlaps<JPH::CollideShapeCollector> collector(world.colliders, query, bodies);
    world.system.GetNarrowPhaseQueryNoLock().CollideShape(&shape, JPH::Vec3::sOne(), place, settings, base, collector,
                                                          TreesOfQuery(world, query), filter, filter);
    if (extras.placed.empty()) return {};
    const JPH::AABox bounds = shape.GetWorldSpaceBounds(place, JPH::Vec3::sOne());
    return overlap_placed(extras.placed, bounds, bodies, [&](const Target& target) {
        AnyHit<JPH::CollideShapeCollector> any;
        target.transformed().CollideShape(&shape, JPH::Vec3::sOne(), place, settings, base, any);
        return any.ShouldEarlyOut();
    });
}

/// Returns search(the shape to look with), which is null for a ray or a point. A primitive is made on the stack, just
/// as native_shape would make it.
Result<> with_probe(const Query& query, const QueryExtras& extras, const auto& search) {
    if (const auto* sphere = std::get_if<Sphere>(&extras.primitive)) {
        const JPH::SphereShape shape(sphere->radius);
        shape.SetEmbedded();
        return search(&shape);
    }
    if (const auto* box = std::get_if<Box>(&extras.primitive)) {
        const JPH::Vec3 half = to_jolt(box->size / 2.0F);
        const JPH::BoxShape shape(half, rounding(half.ReduceMin()));
        shape.SetEmbedded();
        return search(&shape);
    }
    if (query.shape == nullptr) return search(nullptr);
    SINEW_LET(shape, native_shape(ShapeData::of(*query.shape)));
    return search(shape.GetPtr());
}

} // namespace

Result<> cast(const CollisionWorld& world, const Query& query, const QueryExtras& extras, HitMode mode,
              std::vector<BodyHit>& hits) {
    return with_probe(query, extras, [&](const JPH::Shape* probe) {
        return probe == nullptr ? cast_ray(world, query, extras, mode, hits)
                                : cast_shape(world, *probe, query, extras, mode, hits);
    });
}

Result<> overlap(const CollisionWorld& world, const Query& query, const QueryExtras& extras,
                 std::vector<std::uint32_t>& bodies) {
    return with_probe(query, extras, [&](const JPH::Shape* probe) {
        return probe == nullptr ? overlap_point(world, query, extras, bodies)
                                : overlap_shape(world, *probe, query, extras, bodies);
    });
}

} // namespace sinew::geometry
