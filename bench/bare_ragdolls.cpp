#include "bare_ragdolls.hpp"

#include <Jolt/Jolt.h>

#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/RotatedTranslatedShape.h>
#include <Jolt/Physics/Constraints/HingeConstraint.h>
#include <Jolt/Physics/Constraints/SwingTwistConstraint.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/Physics/Ragdoll/Ragdoll.h>
#include <Jolt/Skeleton/SkeletalAnimation.h>

namespace sinew::bench {
namespace {

constexpr float tick_seconds = 1.0F / 60;

JPH::Vec3 vector_of(glm::vec3 v) {
    return {v.x, v.y, v.z};
}

JPH::Ref<JPH::TwoBodyConstraintSettings> joint_of(const Limb& limb, JPH::RVec3 pivot) {
    JPH::MotorSettings motor;
    motor.mSpringSettings = {JPH::ESpringMode::StiffnessAndDamping, limb.motor.stiffness, limb.motor.damping};
    if (limb.bend != 0) {
        const JPH::Ref hinge = new JPH::HingeConstraintSettings;
        hinge->mPoint1 = hinge->mPoint2 = pivot;
        hinge->mHingeAxis1 = hinge->mHingeAxis2 = JPH::Vec3::sAxisX();
        hinge->mNormalAxis1 = hinge->mNormalAxis2 = JPH::Vec3::sAxisY();
        hinge->mLimitsMin = limb.bend > 0 ? 0 : -Limb::fold;
        hinge->mLimitsMax = limb.bend > 0 ? Limb::fold : 0;
        hinge->mMotorSettings = motor;
        return hinge.GetPtr();
    }
    const JPH::Ref cone = new JPH::SwingTwistConstraintSettings;
    cone->mPosition1 = cone->mPosition2 = pivot;
    cone->mTwistAxis1 = cone->mTwistAxis2 = JPH::Vec3::sAxisY();
    cone->mPlaneAxis1 = cone->mPlaneAxis2 = JPH::Vec3::sAxisX();
    cone->mNormalHalfConeAngle = cone->mPlaneHalfConeAngle = Limb::cone;
    cone->mTwistMinAngle = -Limb::twist;
    cone->mTwistMaxAngle = Limb::twist;
    cone->mSwingMotorSettings = cone->mTwistMotorSettings = motor;
    return cone.GetPtr();
}

JPH::Ref<JPH::RagdollSettings> ragdoll_of(const Crowd& crowd) {
    const JPH::Ref settings = new JPH::RagdollSettings;
    settings->mSkeleton = new JPH::Skeleton;
    const Material material;
    JPH::Array<JPH::Mat44> rest;
    for (const Limb& limb : crowd.limbs) {
        settings->mSkeleton->AddJoint(std::to_string(rest.size()), limb.parent ? static_cast<int>(*limb.parent) : -1);
        const JPH::Vec3 pivot =
            vector_of(limb.offset) + (limb.parent ? rest[*limb.parent].GetTranslation() : JPH::Vec3::sZero());
        rest.push_back(JPH::Mat44::sTranslation(pivot));

        JPH::RagdollSettings::Part part;
        part.SetShape(new JPH::RotatedTranslatedShape({0, limb.length / 2, 0}, JPH::Quat::sIdentity(),
                                                      new JPH::CapsuleShape(limb.capsule().height / 2, limb.radius)));
        part.mPosition = JPH::RVec3(pivot);
        part.mMotionType = crowd.pinned && !limb.parent ? JPH::EMotionType::Kinematic : JPH::EMotionType::Dynamic;
        part.mObjectLayer = 1;
        part.mFriction = (material.static_friction + material.dynamic_friction) / 2;
        part.mRestitution = material.restitution;
        part.mAllowSleeping = false;
        if (limb.parent) part.mToParent = joint_of(limb, part.mPosition);
        settings->mParts.push_back(part);
    }
    settings->Stabilize();
    settings->DisableParentChildCollisions(rest.data());
    settings->CalculateBodyIndexToConstraintIndex();
    return settings;
}

JPH::Ref<JPH::SkeletalAnimation> clip_of(const Crowd& crowd) {
    const JPH::Ref clip = new JPH::SkeletalAnimation;
    for (const Limb& limb : crowd.limbs) {
        JPH::SkeletalAnimation::AnimatedJoint track;
        track.mJointName = std::to_string(clip->GetAnimatedJoints().size());
        for (int index = 0; index <= Limb::keys; ++index) {
            JPH::SkeletalAnimation::Keyframe key;
            key.mTime = static_cast<float>(index) / Limb::keys;
            key.mRotation = JPH::Quat::sRotation(JPH::Vec3::sAxisX(), limb.angle_at(key.mTime));
            key.mTranslation = vector_of(limb.offset);
            track.mKeyframes.push_back(key);
        }
        clip->GetAnimatedJoints().push_back(track);
    }
    return clip;
}

} // namespace

struct BareRagdolls::Figures {
    BareJolt& jolt;
    Crowd crowd;
    JPH::Ref<JPH::SkeletalAnimation> clip;
    JPH::Array<JPH::Ref<JPH::Ragdoll>> ragdolls{};
    JPH::SkeletonPose pose{};
};

BareRagdolls::BareRagdolls(BareJolt& jolt, const Crowd& crowd)
    : figures_(std::make_unique<Figures>(jolt, crowd, clip_of(crowd))) {
    const JPH::Ref<JPH::RagdollSettings> settings = ragdoll_of(crowd);
    JPH::SkeletonPose& pose = figures_->pose;
    pose.SetSkeleton(settings->GetSkeleton());
    for (const auto& [place, time] : crowd.members) {
        const JPH::Ref ragdoll =
            settings->CreateRagdoll(static_cast<JPH::uint>(figures_->ragdolls.size()), 0, &jolt.physics());
        figures_->clip->Sample(time, pose);
        pose.SetRootOffset(JPH::RVec3(vector_of(place)));
        pose.CalculateJointMatrices();
        ragdoll->SetPose(pose);
        ragdoll->AddToPhysicsSystem(JPH::EActivation::Activate);
        figures_->ragdolls.push_back(ragdoll);
    }
    jolt.physics().OptimizeBroadPhase();
}

BareRagdolls::~BareRagdolls() {
    for (JPH::Ragdoll* ragdoll : figures_->ragdolls) ragdoll->RemoveFromPhysicsSystem();
}

void BareRagdolls::tick() {
    auto& [jolt, crowd, clip, ragdolls, pose] = *figures_;
    for (std::size_t i = 0; i < ragdolls.size(); ++i) {
        auto& [place, time] = crowd.members[i];
        clip->Sample(time += tick_seconds, pose);
        ragdolls[i]->DriveToPoseUsingMotors(pose);
        if (!crowd.pinned) continue;
        const JPH::SkeletonPose::JointState& hips = pose.GetJoint(0);
        jolt.physics().GetBodyInterfaceNoLock().MoveKinematic(
            ragdolls[i]->GetBodyID(0), JPH::RVec3(vector_of(place) + hips.mTranslation), hips.mRotation, tick_seconds);
    }
    jolt.step();
    for (JPH::Ragdoll* ragdoll : ragdolls) ragdoll->GetPose(pose, false);
}

} // namespace sinew::bench
