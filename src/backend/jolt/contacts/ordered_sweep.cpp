#include "ordered_sweep.hpp"

#include "collision/filtering_collector.hpp"

#include <Jolt/Physics/Collision/CollisionDispatch.h>
#include <Jolt/Physics/Collision/Shape/OffsetCenterOfMassShape.h>
#include <Jolt/Physics/Collision/ShapeCast.h>

namespace sinew::jolt {
namespace {

/// As user data, tells our wrappers from those of a host that also uses Jolt.
constexpr JPH::uint64 ordered_mark = 0x53'69'6e'65'77;

/// A share of the sweep. Each step is a few ulps, and the largest is half a millimetre at 500 m/s.
float delay_for(JPH::BodyID body) {
    // A prime, so that bodies made at regular strides seldom share a delay.
    return 2.5e-7F * static_cast<float>(body.GetIndex() % 251);
}

void sweep_in_order(const JPH::ShapeCast& cast, const JPH::ShapeCastSettings& settings, const JPH::Shape* other,
                    JPH::Vec3Arg other_scale, const JPH::ShapeFilter& filter, JPH::Mat44Arg other_transform,
                    const JPH::SubShapeIDCreator& id, const JPH::SubShapeIDCreator& other_id,
                    JPH::CastShapeCollector& collector) {
    const auto& wrapper = static_cast<const JPH::OffsetCenterOfMassShape&>(*cast.mShape);
    const JPH::ShapeCast inner(wrapper.GetInnerShape(), cast.mScale,
                               cast.mCenterOfMassStart.PreTranslated(-cast.mScale * wrapper.GetOffset()),
                               cast.mDirection);
    FilteringCollector delayed(collector, [&](JPH::ShapeCastResult& hit) {
        hit.mFraction += delay_for(hit.mBodyID2);
        return hit.mFraction < collector.GetPositiveEarlyOutFraction();
    });
    JPH::CollisionDispatch::sCastShapeVsShapeLocalSpace(inner, settings, other, other_scale, filter, other_transform,
                                                        id, other_id,
                                                        wrapper.GetUserData() == ordered_mark ? delayed : collector);
}

} // namespace

ShapeRef with_ordered_sweeps(const JPH::Shape& shape) {
    auto* wrapper = new JPH::OffsetCenterOfMassShape(&shape, JPH::Vec3::sZero());
    wrapper->SetUserData(ordered_mark);
    return wrapper;
}

void register_ordered_sweeps() {
    for (const JPH::EShapeSubType other : JPH::sAllSubShapeTypes) {
        JPH::CollisionDispatch::sRegisterCastShape(JPH::EShapeSubType::OffsetCenterOfMass, other, sweep_in_order);
    }
}

} // namespace sinew::jolt
