#include "bare_jolt.hpp"

#include <Jolt/Jolt.h>

#include <Jolt/Core/JobSystemThreadPool.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Character/CharacterVirtual.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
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
    JPH::Array<JPH::Vec3> points;
    for (const glm::vec3 point : std::get<ConvexHull>(geometry).points) points.push_back(to_jolt(point));
    return JPH::ConvexHullShapeSettings(points).Create().Get().GetPtr();
}

JPH::BodyCreationSettings body_settings(const JPH::Shape* shape, glm::vec3 position, bool dynamic) {
    JPH::BodyCreationSettings body(shape, JPH::RVec3(to_jolt(position)), JPH::Quat::sIdentity(),
                                   dynamic ? JPH::EMotionType::Dynamic : JPH::EMotionType::Static,
                                   dynamic ? moving : still);
    const Material material;
    body.mFriction = (material.static_friction + material.dynamic_friction) / 2;
    body.mRestitution = material.restitution;
    body.mLinearDamping = body.mAngularDamping = 0;
    body.mMaxAngularVelocity = PhysicsSettings().max_angular_speed;
    // It does nothing for the cubes and spheres.
    body.mApplyGyroscopicForce =
        shape->GetSubType() != JPH::EShapeSubType::Box && shape->GetSubType() != JPH::EShapeSubType::Sphere;
    return body;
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
    bodies.CreateAndAddBody(body_settings(make_shape(Box{scene.floor_size}), {0, -scene.floor_size.y / 2, 0}, false),
                            JPH::EActivation::DontActivate);
    JPH::Array<JPH::RefConst<JPH::Shape>> shapes;
    for (const Shape& shape : scene.shapes) shapes.push_back(make_shape(*shape.geometry()));
    for (const Scene::Body& body : scene.bodies) {
        JPH::BodyCreationSettings created = body_settings(shapes[body.shape], body.position, true);
        created.mAllowSleeping = body.asleep;
        bodies.CreateAndAddBody(created, body.asleep ? JPH::EActivation::DontActivate : JPH::EActivation::Activate);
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
