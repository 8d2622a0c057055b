#include "queries.hpp"

#include "failure.hpp"

#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollidePointResult.h>
#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/ShapeCast.h>

#include <cfloat>

namespace sinew::jolt {
namespace {

using backend::BodyHit;
using backend::HitMode;
using backend::Query;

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

/// Keeps hits by the mode. Jolt visits bodies in an order that depends on the history of its trees, so ties are
/// let through and settled by index. `describe` runs only for the hits that are kept.
template <class Collector, class Describe>
class Hits final : public Collector {
public:
    using Found = Collector::ResultType;

    Hits(HitMode mode, std::vector<BodyHit>& hits, Describe describe) : mode_(mode), hits_(hits), describe_(describe) {}

    void OnBody(const JPH::Body& body) override {
        if (mode_ == HitMode::EachBody) finish();
        visiting_ = &body;
    }

    void AddHit(const Found& found) override {
        if (best_body_ != nullptr &&
            std::pair(found.mFraction, index_of(*visiting_)) >= std::pair(best_.mFraction, index_of(*best_body_))) {
            return;
        }
        best_ = found;
        best_body_ = visiting_;
        if (mode_ == HitMode::Any) this->ForceEarlyOut();
        if (mode_ != HitMode::Closest) return;
        this->UpdateEarlyOutFraction(std::min(this->GetEarlyOutFraction(), found.mFraction * 1.0001F + FLT_MIN));
    }

    void finish() {
        if (best_body_ != nullptr) hits_.push_back(describe_(*std::exchange(best_body_, nullptr), best_));
    }

private:
    HitMode mode_;
    std::vector<BodyHit>& hits_;
    Describe describe_;
    const JPH::Body* visiting_ = nullptr;
    const JPH::Body* best_body_ = nullptr;
    Found best_;
};

template <class Collector>
class Overlaps final : public Collector {
public:
    explicit Overlaps(std::vector<std::uint32_t>& bodies) : bodies_(bodies) {}

    void OnBody(const JPH::Body& body) override { visiting_ = index_of(body); }
    void AddHit(const Collector::ResultType& /*found*/) override {
        bodies_.push_back(visiting_);
        this->ForceEarlyOut();
    }
    void OnBodyEnd() override { this->ResetEarlyOutFraction(); }

private:
    std::vector<std::uint32_t>& bodies_;
    std::uint32_t visiting_ = 0;
};

JPH::RMat44 center_transform(const JPH::Shape& shape, const Pose& pose) {
    return JPH::RMat44::sRotationTranslation(to_jolt(pose.rotation), to_position(pose.position))
        .PreTranslated(shape.GetCenterOfMass());
}

void cast_ray(Solver& solver, const Query& query, HitMode mode, std::vector<BodyHit>& hits) {
    const JPH::RRayCast ray(to_position(query.start.position), to_jolt(query.travel));
    const auto describe = [&](const JPH::Body& body, const JPH::RayCastResult& found) {
        const JPH::RVec3 point = ray.GetPointOnRay(found.mFraction);
        const JPH::Vec3 normal = found.mFraction > 0 ? body.GetWorldSpaceSurfaceNormal(found.mSubShapeID2, point)
                                                     : -ray.mDirection.Normalized();
        return BodyHit{index_of(body), solver.bodies.of(body).surface(found.mSubShapeID2), found.mFraction,
                       to_glm(point), to_glm(normal)};
    };
    Hits<JPH::CastRayCollector, decltype(describe)> collector(mode, hits, describe);
    const Filter filter(query);
    solver.system().GetNarrowPhaseQueryNoLock().CastRay(ray, {}, collector, {}, filter, filter);
    collector.finish();
}

void cast_shape(Solver& solver, const JPH::Shape& shape, const Query& query, HitMode mode, std::vector<BodyHit>& hits) {
    const JPH::RShapeCast cast(&shape, JPH::Vec3::sOne(), center_transform(shape, query.start), to_jolt(query.travel));
    const JPH::RVec3 base = to_position(query.start.position);
    const auto describe = [&](const JPH::Body& body, const JPH::ShapeCastResult& found) {
        JPH::Vec3 point = found.mContactPointOn2;
        // Jolt 5.5 adds the travel in the plane's frame to a point in the world's.
        JPH::SubShapeID rest;
        if (body.GetShape()->GetLeafShape(found.mSubShapeID2, rest)->GetSubType() == JPH::EShapeSubType::Plane) {
            point += (cast.mDirection - body.GetRotation().Conjugated() * cast.mDirection) * found.mFraction;
        }
        return BodyHit{index_of(body), solver.bodies.of(body).surface(found.mSubShapeID2), found.mFraction,
                       to_glm(base + point),
                       to_glm(-found.mPenetrationAxis.NormalizedOr(cast.mDirection.Normalized()))};
    };
    Hits<JPH::CastShapeCollector, decltype(describe)> collector(mode, hits, describe);
    JPH::ShapeCastSettings settings;
    settings.mBackFaceModeConvex = JPH::EBackFaceMode::CollideWithBackFaces;
    settings.mReturnDeepestPoint = true;
    settings.mActiveEdgeMode = JPH::EActiveEdgeMode::CollideWithAll;
    const Filter filter(query);
    solver.system().GetNarrowPhaseQueryNoLock().CastShape(cast, settings, base, collector, {}, filter, filter);
    collector.finish();
}

} // namespace

Result<> cast(Solver& solver, const Query& query, HitMode mode, std::vector<BodyHit>& hits) {
    solver.insert_waiting();
    if (query.shape == nullptr) {
        cast_ray(solver, query, mode, hits);
        return {};
    }
    SINEW_LET(shape, native_shape(ShapeData::of(*query.shape)));
    cast_shape(solver, *shape, query, mode, hits);
    return {};
}

Result<> overlap(Solver& solver, const Query& query, std::vector<std::uint32_t>& bodies) {
    solver.insert_waiting();
    const JPH::NarrowPhaseQuery& world = solver.system().GetNarrowPhaseQueryNoLock();
    const Filter filter(query);
    const JPH::RVec3 base = to_position(query.start.position);
    if (query.shape == nullptr) {
        struct Solids final : JPH::ShapeFilter {
            // Jolt counts a mesh's crossings, which puts a point under any open surface "inside" it.
            bool ShouldCollide(const JPH::Shape* shape, const JPH::SubShapeID& /*id*/) const override {
                return shape->GetSubType() != JPH::EShapeSubType::Mesh || shape->GetUserData() == encloses_volume;
            }
            using ShapeFilter::ShouldCollide;
        };
        Overlaps<JPH::CollidePointCollector> collector(bodies);
        world.CollidePoint(base, collector, {}, filter, filter, Solids());
        return {};
    }
    SINEW_LET(shape, native_shape(ShapeData::of(*query.shape)));
    JPH::CollideShapeSettings settings;
    settings.mBackFaceMode = JPH::EBackFaceMode::CollideWithBackFaces;
    Overlaps<JPH::CollideShapeCollector> collector(bodies);
    world.CollideShape(shape, JPH::Vec3::sOne(), center_transform(*shape, query.start), settings, base, collector, {},
                       filter, filter);
    return {};
}

} // namespace sinew::jolt
