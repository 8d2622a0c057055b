#include "bare_jolt.hpp"

#include <Jolt/Jolt.h>

#include <Jolt/Core/JobSystemThreadPool.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Character/CharacterVirtual.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/GroupFilterTable.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Constraints/PointConstraint.h>
#include <Jolt/Physics/Constraints/SwingTwistConstraint.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/Physics/StateRecorderImpl.h>

namespace sinew::bench {
namespace {

constexpr JPH::ObjectLayer still = 0;
constexpr JPH::ObjectLayer moving = 1;
constexpr JPH::uint contact_room = 131072;

JPH::Vec3 to_jolt(glm::vec3 v) {
    return {v.x, v.y, v.z};
}

JPH::RefConst<JPH::Shape> make_shape(const Geometry& geometry) {
    if (const auto* sphere = std::get_if<Sphere>(&geometry)) return new JPH::SphereShape(sphere->radius);
    if (const auto* capsule = std::get_if<Capsule>(&geometry)) {
        return new JPH::CapsuleShape(capsule->height / 2, capsule->radius);
    }
    if (const auto* box = std::get_if<Box>(&geometry)) return new JPH::BoxShape(to_jolt(box->size) / 2);
    if (const auto* mesh = std::get_if<TriangleMesh>(&geometry)) {
        JPH::TriangleList triangles;
        const auto corner = [&](std::size_t i) { return to_jolt(mesh->vertices[mesh->indices[i]]); };
        for (std::size_t i = 0; i < mesh->indices.size(); i += 3)
            triangles.emplace_back(corner(i), corner(i + 1), corner(i + 2));
        return JPH::MeshShapeSettings(triangles).Create().Get().GetPtr();
    }
    JPH::Array<JPH::Vec3> points;
    for (const glm::vec3 point : std::get<ConvexHull>(geometry).points) points.push_back(to_jolt(point));
    return JPH::ConvexHullShapeSettings(points).Create().Get().GetPtr();
}

JPH::BodyCreationSettings body_settings(const JPH::Shape* shape, glm::vec3 position, bool dynamic,
                                        const Material& material) {
    JPH::BodyCreationSettings body(shape, JPH::RVec3(to_jolt(position)), JPH::Quat::sIdentity(),
                                   dynamic ? JPH::EMotionType::Dynamic : JPH::EMotionType::Static,
                                   dynamic ? moving : still);
    body.mFriction = (material.static_friction + material.dynamic_friction) / 2;
    body.mRestitution = material.restitution;
    body.mLinearDamping = body.mAngularDamping = 0;
    body.mMaxAngularVelocity = PhysicsSettings().max_angular_speed;
    // It does nothing for the cubes and spheres.
    body.mApplyGyroscopicForce =
        shape->GetSubType() != JPH::EShapeSubType::Box && shape->GetSubType() != JPH::EShapeSubType::Sphere;
    return body;
}

JPH::Constraint* make_joint(const Scene::Joint& joint, JPH::Body& a, JPH::Body& b) {
    if (joint.swing == 0) {
        JPH::PointConstraintSettings point;
        point.mPoint1 = point.mPoint2 = JPH::RVec3(to_jolt(joint.point));
        return point.Create(a, b);
    }
    JPH::SwingTwistConstraintSettings cone;
    cone.mPosition1 = cone.mPosition2 = JPH::RVec3(to_jolt(joint.point));
    cone.mTwistAxis1 = cone.mTwistAxis2 = JPH::Vec3::sAxisY();
    cone.mPlaneAxis1 = cone.mPlaneAxis2 = JPH::Vec3::sAxisX();
    cone.mNormalHalfConeAngle = cone.mPlaneHalfConeAngle = joint.swing;
    cone.mTwistMinAngle = -joint.twist;
    cone.mTwistMaxAngle = joint.twist;
    return cone.Create(a, b);
}

} // namespace

struct BareJolt::System {
    explicit System(int threads) : jobs(JPH::cMaxPhysicsJobs, JPH::cMaxPhysicsBarriers, threads - 1) {}

    JPH::BroadPhaseLayerInterfaceTable trees{2, 2};
    // Only moving bodies look for contacts, and they meet both layers, so there is nothing to filter out.
    JPH::ObjectVsBroadPhaseLayerFilter any_tree;
    JPH::ObjectLayerPairFilter any_layer;
    JPH::TempAllocatorImpl scratch{std::size_t{contact_room} * 1200};
    JPH::JobSystemThreadPool jobs;
    JPH::PhysicsSystem physics;
    JPH::StateRecorderImpl saved;
    JPH::Array<JPH::Ref<JPH::CharacterVirtual>> characters;
};

BareJolt::BareJolt(const Scene& scene, int threads) : BareJolt(scene.bodies.size() + 1, threads) {
    add(scene);
}

BareJolt::BareJolt(std::size_t bodies, int threads) : system_(std::make_unique<System>(threads)) {
    system_->trees.MapObjectToBroadPhaseLayer(still, JPH::BroadPhaseLayer(0));
    system_->trees.MapObjectToBroadPhaseLayer(moving, JPH::BroadPhaseLayer(1));
    JPH::PhysicsSystem& physics = system_->physics;
    physics.Init(static_cast<JPH::uint>(bodies), 0, 2 * contact_room, contact_room, system_->trees, system_->any_tree,
                 system_->any_layer);
    JPH::PhysicsSettings settings;
    settings.mPenetrationSlop = PhysicsSettings().penetration_slop;
    physics.SetPhysicsSettings(settings);
}

void BareJolt::add(const Scene& scene) {
    JPH::PhysicsSystem& physics = system_->physics;
    JPH::BodyInterface& bodies = physics.GetBodyInterfaceNoLock();
    bodies.CreateAndAddBody(
        body_settings(make_shape(Box{scene.floor_size}), {0, -scene.floor_size.y / 2, 0}, false, *scene.material),
        JPH::EActivation::DontActivate);
    JPH::Array<JPH::RefConst<JPH::Shape>> shapes;
    for (const Shape& shape : scene.shapes) shapes.push_back(make_shape(*shape.geometry()));
    // Links of a chain meet end to end, and as in Sinew they do not collide with their neighbours.
    const bool has_chains = !scene.joints.empty() && scene.joints.front().swing > 0;
    const JPH::Ref joined = new JPH::GroupFilterTable(has_chains ? static_cast<JPH::uint>(scene.bodies.size()) : 1);
    std::vector<JPH::Body*> added;
    added.reserve(scene.joints.empty() ? 0 : scene.bodies.size());
    for (const Scene::Body& body : scene.bodies) {
        JPH::BodyCreationSettings created =
            body_settings(shapes[body.shape], body.position, !body.is_static, *scene.material);
        created.mAllowSleeping = body.asleep;
        created.mAngularVelocity = to_jolt(body.spin);
        if (has_chains) created.mCollisionGroup = {joined, 0, static_cast<JPH::uint>(added.size())};
        JPH::Body* made = bodies.CreateBody(created);
        bodies.AddBody(made->GetID(), body.asleep ? JPH::EActivation::DontActivate : JPH::EActivation::Activate);
        if (!scene.joints.empty()) added.push_back(made);
    }
    for (const Scene::Joint& joint : scene.joints) {
        if (has_chains) joined->DisableCollision(static_cast<JPH::uint>(joint.a), static_cast<JPH::uint>(joint.b));
        physics.AddConstraint(make_joint(joint, *added[joint.a], *added[joint.b]));
    }
    physics.OptimizeBroadPhase();
}

BareJolt::~BareJolt() = default;

std::optional<Hit> BareJolt::cast_ray(const Ray& ray) const {
    const JPH::RRayCast path(JPH::RVec3(to_jolt(ray.origin)), to_jolt(ray.direction).Normalized() * ray.max_distance);
    JPH::RayCastResult found;
    if (!system_->physics.GetNarrowPhaseQueryNoLock().CastRay(path, found)) return std::nullopt;
    const JPH::Body& body = *system_->physics.GetBodyLockInterfaceNoLock().TryGetBody(found.mBodyID);
    const JPH::RVec3 point = path.GetPointOnRay(found.mFraction);
    const JPH::Vec3 normal = body.GetWorldSpaceSurfaceNormal(found.mSubShapeID2, point);
    return Hit{.distance = found.mFraction * ray.max_distance,
               .position = {point.GetX(), point.GetY(), point.GetZ()},
               .normal = {normal.GetX(), normal.GetY(), normal.GetZ()}};
}

void BareJolt::step() {
    if (system_->physics.Update(1.0F / 60, 1, &system_->scratch, &system_->jobs) != JPH::EPhysicsUpdateError::None) {
        give_up({.operation = "the baseline", .message = "Jolt ran out of room for contacts"});
    }
}

float BareJolt::widest_joint_gap() const {
    float widest = 0;
    for (const JPH::Constraint* constraint : system_->physics.GetConstraints()) {
        const auto& joint = static_cast<const JPH::TwoBodyConstraint&>(*constraint);
        const JPH::RVec3 a =
            joint.GetBody1()->GetCenterOfMassTransform() * joint.GetConstraintToBody1Matrix().GetTranslation();
        const JPH::RVec3 b =
            joint.GetBody2()->GetCenterOfMassTransform() * joint.GetConstraintToBody2Matrix().GetTranslation();
        widest = std::max(widest, JPH::Vec3(a - b).Length());
    }
    return widest;
}

JPH::PhysicsSystem& BareJolt::physics() {
    return system_->physics;
}

void BareJolt::add_character(glm::vec3 feet) {
    const CharacterDesc desc;
    JPH::CharacterVirtualSettings settings;
    settings.mShape = system_->characters.empty() ? new JPH::CapsuleShape(desc.height / 2 - desc.radius, desc.radius)
                                                  : system_->characters.front()->GetShape();
    settings.mInnerBodyShape = settings.mShape;
    settings.mInnerBodyLayer = moving;
    settings.mShapeOffset = {0, desc.height / 2, 0};
    settings.mSupportingVolume = JPH::Plane(JPH::Vec3::sAxisY(), -desc.radius);
    system_->characters.emplace_back(
        new JPH::CharacterVirtual(&settings, JPH::RVec3(to_jolt(feet)), JPH::Quat::sIdentity(), &system_->physics));
}

void BareJolt::move_characters(glm::vec3 walk_velocity) {
    constexpr float dt = 1.0F / 60;
    const JPH::Vec3 gravity = system_->physics.GetGravity();
    for (JPH::CharacterVirtual* character : system_->characters) {
        const float falling = character->IsSupported() ? 0 : character->GetLinearVelocity().GetY();
        character->SetLinearVelocity(to_jolt(walk_velocity) + JPH::Vec3(0, falling, 0) + gravity * dt);
        character->ExtendedUpdate(dt, gravity, {}, {}, {}, {}, {}, system_->scratch);
    }
}

void BareJolt::save() {
    system_->saved.Clear();
    system_->physics.SaveState(system_->saved);
}

void BareJolt::restore() {
    system_->saved.Rewind();
    if (!system_->physics.RestoreState(system_->saved)) {
        give_up({.operation = "the baseline", .message = "Jolt refused its own state"});
    }
}

} // namespace sinew::bench
