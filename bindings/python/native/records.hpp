// Generated from schema/ by ./dev generate. Do not edit.
#pragma once

#include "values.hpp"

#include <sinew/animation.hpp>
#include <sinew/articulation.hpp>
#include <sinew/baking.hpp>
#include <sinew/body.hpp>
#include <sinew/character.hpp>
#include <sinew/cloth.hpp>
#include <sinew/cooking.hpp>
#include <sinew/cue.hpp>
#include <sinew/debug_draw.hpp>
#include <sinew/error.hpp>
#include <sinew/event.hpp>
#include <sinew/force.hpp>
#include <sinew/gltf.hpp>
#include <sinew/gravity.hpp>
#include <sinew/handle.hpp>
#include <sinew/humanoid.hpp>
#include <sinew/ik.hpp>
#include <sinew/joint.hpp>
#include <sinew/material.hpp>
#include <sinew/query.hpp>
#include <sinew/ragdoll.hpp>
#include <sinew/recording.hpp>
#include <sinew/replay_page.hpp>
#include <sinew/retargeting.hpp>
#include <sinew/rig.hpp>
#include <sinew/root_motion.hpp>
#include <sinew/scene.hpp>
#include <sinew/settings.hpp>
#include <sinew/shape.hpp>
#include <sinew/snapshot.hpp>
#include <sinew/spring_bones.hpp>
#include <sinew/statistics.hpp>
#include <sinew/terrain.hpp>
#include <sinew/vehicle.hpp>
#include <sinew/world.hpp>

// The class in the package for each handle, enumeration and record, and the fields of the records.

namespace sinew::python {

SINEW_CLASS(BodyId, "Body")
SINEW_CLASS(JointId, "Joint")
SINEW_CLASS(ForceId, "Force")
SINEW_CLASS(CharacterId, "Character")
SINEW_CLASS(CosmeticBodyId, "CosmeticBody")
SINEW_CLASS(ClothId, "Cloth")
SINEW_CLASS(InstanceId, "Instance")
SINEW_CLASS(IkId, "Ik")
SINEW_CLASS(RagdollId, "Ragdoll")
SINEW_CLASS(VehicleId, "Vehicle")
SINEW_CLASS(RunState, "RunState")
SINEW_CLASS(BodyDifference::Presence, "Presence")
SINEW_CLASS(CombineMode, "CombineMode")
SINEW_CLASS(MotionType, "MotionType")
SINEW_CLASS(JointType, "JointType")
SINEW_CLASS(JointAxis, "JointAxis")
SINEW_CLASS(DriveMode, "DriveMode")
SINEW_CLASS(GravityType, "GravityType")
SINEW_CLASS(Environment, "Environment")
SINEW_CLASS(GroundState, "GroundState")
SINEW_CLASS(EventType, "EventType")
SINEW_CLASS(EndReason, "EndReason")
SINEW_CLASS(TrackProperty, "TrackProperty")
SINEW_CLASS(Interpolation, "Interpolation")
SINEW_CLASS(ValueProperty, "ValueProperty")
SINEW_CLASS(RootMotionMode, "RootMotionMode")
SINEW_CLASS(IkType, "IkType")
SINEW_CLASS(RagdollMode, "RagdollMode")
SINEW_CLASS(Posture, "Posture")
SINEW_CLASS(FallenCapsule, "FallenCapsule")
SINEW_CLASS(RagdollEventType, "RagdollEventType")
SINEW_CLASS(SelfCollision, "SelfCollision")
SINEW_CLASS(WheelCast, "WheelCast")
SINEW_CLASS(VehicleLayout, "VehicleLayout")
SINEW_CLASS(Capacity, "Capacity")
SINEW_CLASS(WorldDesc, "WorldDesc")
SINEW_CLASS(TickTimes, "TickTimes")
SINEW_CLASS(Statistics, "Statistics")
SINEW_CLASS(Restored, "Restored")
SINEW_CLASS(BodyDifference, "BodyDifference")
SINEW_CLASS(Divergence, "Divergence")
SINEW_CLASS(ReplayReport, "ReplayReport")
SINEW_CLASS(Material, "Material")
SINEW_CLASS(Weather, "Weather")
SINEW_CLASS(Box, "Box")
SINEW_CLASS(Sphere, "Sphere")
SINEW_CLASS(Capsule, "Capsule")
SINEW_CLASS(Cylinder, "Cylinder")
SINEW_CLASS(ConvexHull, "ConvexHull")
SINEW_CLASS(TriangleMesh, "TriangleMesh")
SINEW_CLASS(Plane, "Plane")
SINEW_CLASS(HeightField, "HeightField")
SINEW_CLASS(CollisionFilter, "CollisionFilter")
SINEW_CLASS(Compound, "Compound")
SINEW_CLASS(CompoundChild, "CompoundChild")
SINEW_CLASS(Inertia, "Inertia")
SINEW_CLASS(MassProperties, "MassProperties")
SINEW_CLASS(BodyDesc, "BodyDesc")
SINEW_CLASS(BodyState, "BodyState")
SINEW_CLASS(Limit, "Limit")
SINEW_CLASS(JointSpring, "JointSpring")
SINEW_CLASS(Motor, "Motor")
SINEW_CLASS(AxisControl, "AxisControl")
SINEW_CLASS(Anchor, "Anchor")
SINEW_CLASS(JointFrames, "JointFrames")
SINEW_CLASS(JointDesc, "JointDesc")
SINEW_CLASS(JointLoad, "JointLoad")
SINEW_CLASS(GravityZone, "GravityZone")
SINEW_CLASS(DirectionalField, "DirectionalField")
SINEW_CLASS(ConstantForce, "ConstantForce")
SINEW_CLASS(PointGravity, "PointGravity")
SINEW_CLASS(Drag, "Drag")
SINEW_CLASS(Wind, "Wind")
SINEW_CLASS(Buoyancy, "Buoyancy")
SINEW_CLASS(Spring, "Spring")
SINEW_CLASS(AngularSpring, "AngularSpring")
SINEW_CLASS(Explosion, "Explosion")
SINEW_CLASS(Vortex, "Vortex")
SINEW_CLASS(CustomForce, "CustomForce")
SINEW_CLASS(Volume, "Volume")
SINEW_CLASS(ForceDesc, "ForceDesc")
SINEW_CLASS(Wrench, "Wrench")
SINEW_CLASS(ForceInput, "ForceInput")
SINEW_CLASS(AppliedForce, "AppliedForce")
SINEW_CLASS(CharacterDesc, "CharacterDesc")
SINEW_CLASS(CharacterState, "CharacterState")
SINEW_CLASS(Contact, "Contact")
SINEW_CLASS(ContactPoint, "ContactPoint")
SINEW_CLASS(Event, "Event")
SINEW_CLASS(ContactResponse, "ContactResponse")
SINEW_CLASS(Hit, "Hit")
SINEW_CLASS(SceneBodyDesc, "SceneBodyDesc")
SINEW_CLASS(SceneJointDesc, "SceneJointDesc")
SINEW_CLASS(SceneForceDesc, "SceneForceDesc")
SINEW_CLASS(SceneGravityDesc, "SceneGravityDesc")
SINEW_CLASS(SceneColliderDesc, "SceneColliderDesc")
SINEW_CLASS(SceneVehicleDesc, "SceneVehicleDesc")
SINEW_CLASS(SceneClothDesc, "SceneClothDesc")
SINEW_CLASS(SceneDesc, "SceneDesc")
SINEW_CLASS(ClipEvent, "ClipEvent")
SINEW_CLASS(RagdollCue, "RagdollCue")
SINEW_CLASS(GetUpCue, "GetUpCue")
SINEW_CLASS(MotionCue, "MotionCue")
SINEW_CLASS(ImpulseCue, "ImpulseCue")
SINEW_CLASS(ForceCue, "ForceCue")
SINEW_CLASS(HitCue, "HitCue")
SINEW_CLASS(VehicleCue, "VehicleCue")
SINEW_CLASS(CueDesc, "CueDesc")
SINEW_CLASS(Transform, "Transform")
SINEW_CLASS(NodeDesc, "NodeDesc")
SINEW_CLASS(TrackDesc, "TrackDesc")
SINEW_CLASS(ValueTrackDesc, "ValueTrackDesc")
SINEW_CLASS(ClipEventDesc, "ClipEventDesc")
SINEW_CLASS(MorphDesc, "MorphDesc")
SINEW_CLASS(VertexTrackDesc, "VertexTrackDesc")
SINEW_CLASS(ClipDesc, "ClipDesc")
SINEW_CLASS(MaskEntry, "MaskEntry")
SINEW_CLASS(BlendPoint, "BlendPoint")
SINEW_CLASS(PlayDesc, "PlayDesc")
SINEW_CLASS(ClipState, "ClipState")
SINEW_CLASS(RootMotionDesc, "RootMotionDesc")
SINEW_CLASS(IkDesc, "IkDesc")
SINEW_CLASS(FootDesc, "FootDesc")
SINEW_CLASS(FootPlantingDesc, "FootPlantingDesc")
SINEW_CLASS(SpringBone, "SpringBone")
SINEW_CLASS(SpringCollider, "SpringCollider")
SINEW_CLASS(SpringChainDesc, "SpringChainDesc")
SINEW_CLASS(RagdollControl, "RagdollControl")
SINEW_CLASS(RagdollState, "RagdollState")
SINEW_CLASS(RagdollSettings, "RagdollSettings")
SINEW_CLASS(RagdollEvent, "RagdollEvent")
SINEW_CLASS(SkinMesh, "SkinMesh")
SINEW_CLASS(SkinDesc, "SkinDesc")
SINEW_CLASS(RagdollJoint, "RagdollJoint")
SINEW_CLASS(RagdollPart, "RagdollPart")
SINEW_CLASS(RagdollDesc, "RagdollDesc")
SINEW_CLASS(BoneOverride, "BoneOverride")
SINEW_CLASS(RiggingDesc, "RiggingDesc")
SINEW_CLASS(DebugOptions, "DebugOptions")
SINEW_CLASS(Actuator, "Actuator")
SINEW_CLASS(ArticulationDesc, "ArticulationDesc")
SINEW_CLASS(ClothDesc, "ClothDesc")
SINEW_CLASS(ClothState, "ClothState")
SINEW_CLASS(ClothHit, "ClothHit")
SINEW_CLASS(DecompositionOptions, "DecompositionOptions")
SINEW_CLASS(SnapshotDifference, "SnapshotDifference")
SINEW_CLASS(HumanoidBone, "HumanoidBone")
SINEW_CLASS(BonePair, "BonePair")
SINEW_CLASS(RetargetedClips, "RetargetedClips")
SINEW_CLASS(CurvePoint, "CurvePoint")
SINEW_CLASS(WheelDesc, "WheelDesc")
SINEW_CLASS(AntiRollBar, "AntiRollBar")
SINEW_CLASS(Differential, "Differential")
SINEW_CLASS(Engine, "Engine")
SINEW_CLASS(Gearbox, "Gearbox")
SINEW_CLASS(SkidSteering, "SkidSteering")
SINEW_CLASS(LeanControl, "LeanControl")
SINEW_CLASS(ThrusterDesc, "ThrusterDesc")
SINEW_CLASS(VehicleDesc, "VehicleDesc")
SINEW_CLASS(VehicleInput, "VehicleInput")
SINEW_CLASS(VehicleState, "VehicleState")
SINEW_CLASS(WheelState, "WheelState")
SINEW_CLASS(ThrusterState, "ThrusterState")

template <>
struct Fields<ClockSettings> {
    static void visit(auto& value, const auto& visitor) {
        visitor("fixed_dt", value.fixed_dt);
        visitor("max_frame_time", value.max_frame_time);
        visitor("max_steps", value.max_steps);
        visitor("collision_steps", value.collision_steps);
        visitor("timed_targets", value.timed_targets);
    }
};

template <>
struct Fields<PhysicsSettings> {
    static void visit(auto& value, const auto& visitor) {
        visitor("gravity", value.gravity);
        visitor("velocity_iterations", value.velocity_iterations);
        visitor("position_iterations", value.position_iterations);
        visitor("penetration_slop", value.penetration_slop);
        visitor("contact_margin", value.contact_margin);
        visitor("min_bounce_speed", value.min_bounce_speed);
        visitor("slip_speed", value.slip_speed);
        visitor("max_linear_speed", value.max_linear_speed);
        visitor("max_angular_speed", value.max_angular_speed);
        visitor("allow_sleep", value.allow_sleep);
        visitor("sleep_speed", value.sleep_speed);
        visitor("sleep_delay", value.sleep_delay);
        visitor("bounds_min", value.bounds_min);
        visitor("bounds_max", value.bounds_max);
        visitor("ragdoll_iteration_factor", value.ragdoll_iteration_factor);
    }
};

template <>
struct Fields<EventSettings> {
    static void visit(auto& value, const auto& visitor) {
        visitor("persist_events", value.persist);
        visitor("max_events", value.max_events);
    }
};

template <>
struct Fields<Capacity> {
    static void visit(auto& value, const auto& visitor) {
        visitor("bodies", value.bodies);
        visitor("contacts", value.contacts);
        visitor("fixed", value.fixed);
    }
};

// Not converted here: pool, clock, physics, events, error_sink.
template <>
struct Fields<WorldDesc> {
    static void visit(auto& value, const auto& visitor) {
        visitor("backend", value.backend);
        visitor("require_backend", value.require_backend);
        visitor("threads", value.threads);
        visitor("capacity", value.capacity);
        visitor("max_game_id", value.max_game_id);
    }
};

template <>
struct Fields<TickTimes> {
    static void visit(auto& value, const auto& visitor) {
        visitor("callback", value.callback);
        visitor("prepare", value.prepare);
        visitor("forces", value.forces);
        visitor("characters", value.characters);
        visitor("solve", value.solve);
        visitor("read_back", value.read_back);
        visitor("events", value.events);
        visitor("total", value.total);
    }
};

template <>
struct Fields<Statistics> {
    static void visit(auto& value, const auto& visitor) {
        visitor("ticks", value.ticks);
        visitor("bodies", value.bodies);
        visitor("awake_bodies", value.awake_bodies);
        visitor("touching_pairs", value.touching_pairs);
        visitor("seconds", value.seconds);
    }
};

template <>
struct Fields<Restored> {
    static void visit(auto& value, const auto& visitor) {
        visitor("exact", value.exact);
        visitor("reason", value.reason);
    }
};

template <>
struct Fields<BodyDifference> {
    static void visit(auto& value, const auto& visitor) {
        visitor("body", value.body);
        visitor("presence", value.presence);
        visitor("distance", value.distance);
        visitor("angle", value.angle);
        visitor("linear_velocity_change", value.linear_velocity_change);
        visitor("angular_velocity_change", value.angular_velocity_change);
        visitor("other_change", value.other_change);
    }
};

template <>
struct Fields<Divergence> {
    static void visit(auto& value, const auto& visitor) {
        visitor("tick", value.tick);
        visitor("body", value.body);
        visitor("user_data", value.user_data);
        visitor("detail", value.detail);
    }
};

template <>
struct Fields<ReplayReport> {
    static void visit(auto& value, const auto& visitor) {
        visitor("ticks_run", value.ticks_run);
        visitor("hash", value.hash);
        visitor("divergence", value.divergence);
        visitor("inexact_reason", value.inexact_reason);
    }
};

template <>
struct Fields<Material> {
    static void visit(auto& value, const auto& visitor) {
        visitor("name", value.name);
        visitor("density", value.density);
        visitor("restitution", value.restitution);
        visitor("static_friction", value.static_friction);
        visitor("dynamic_friction", value.dynamic_friction);
        visitor("roughness", value.roughness);
        visitor("friction_combine", value.friction_combine);
        visitor("restitution_combine", value.restitution_combine);
        visitor("rolling_friction", value.rolling_friction);
        visitor("spinning_friction", value.spinning_friction);
    }
};

template <>
struct Fields<Weather> {
    static void visit(auto& value, const auto& visitor) {
        visitor("wetness", value.wetness);
        visitor("snow", value.snow);
        visitor("frost", value.frost);
    }
};

template <>
struct Fields<Box> {
    static void visit(auto& value, const auto& visitor) { visitor("size", value.size); }
};

template <>
struct Fields<Sphere> {
    static void visit(auto& value, const auto& visitor) { visitor("radius", value.radius); }
};

template <>
struct Fields<Capsule> {
    static void visit(auto& value, const auto& visitor) {
        visitor("radius", value.radius);
        visitor("height", value.height);
        visitor("top_radius", value.top_radius);
    }
};

template <>
struct Fields<Cylinder> {
    static void visit(auto& value, const auto& visitor) {
        visitor("radius", value.radius);
        visitor("height", value.height);
        visitor("top_radius", value.top_radius);
    }
};

template <>
struct Fields<ConvexHull> {
    static void visit(auto& value, const auto& visitor) { visitor("points", value.points); }
};

template <>
struct Fields<TriangleMesh> {
    static void visit(auto& value, const auto& visitor) {
        visitor("vertices", value.vertices);
        visitor("indices", value.indices);
        visitor("materials", value.materials);
        visitor("triangle_materials", value.triangle_materials);
    }
};

template <>
struct Fields<Plane> {
    static void visit(auto& value, const auto& visitor) {
        visitor("normal", value.normal);
        visitor("offset", value.offset);
        visitor("size", value.size);
        visitor("two_sided", value.two_sided);
    }
};

template <>
struct Fields<HeightField> {
    static void visit(auto& value, const auto& visitor) {
        visitor("columns", value.columns);
        visitor("rows", value.rows);
        visitor("heights", value.heights);
        visitor("spacing", value.spacing);
        visitor("materials", value.materials);
        visitor("cell_materials", value.cell_materials);
    }
};

template <>
struct Fields<CollisionFilter> {
    static void visit(auto& value, const auto& visitor) {
        visitor("systems", value.systems);
        visitor("collide_with", value.collide_with);
        visitor("not_collide_with", value.not_collide_with);
    }
};

template <>
struct Fields<Compound> {
    static void visit(auto& value, const auto& visitor) { visitor("children", value.children); }
};

template <>
struct Fields<CompoundChild> {
    static void visit(auto& value, const auto& visitor) {
        visitor("shape", value.shape);
        visitor("position", value.position);
        visitor("rotation", value.rotation);
        visitor("scale", value.scale);
        visitor("material", value.material);
        visitor("filter", value.filter);
    }
};

template <>
struct Fields<Inertia> {
    static void visit(auto& value, const auto& visitor) {
        visitor("moments", value.moments);
        visitor("orientation", value.orientation);
    }
};

template <>
struct Fields<MassProperties> {
    static void visit(auto& value, const auto& visitor) {
        visitor("mass", value.mass);
        visitor("center_of_mass", value.center_of_mass);
        visitor("inertia", value.inertia);
    }
};

template <>
struct Fields<BodyDesc> {
    static void visit(auto& value, const auto& visitor) {
        visitor("shape", value.shape);
        visitor("material", value.material);
        visitor("user_data", value.user_data);
        visitor("mass", value.mass);
        visitor("center_of_mass", value.center_of_mass);
        visitor("inertia", value.inertia);
        visitor("layer", value.layer);
        visitor("linear_damping", value.linear_damping);
        visitor("angular_damping", value.angular_damping);
        visitor("gravity_factor", value.gravity_factor);
        visitor("locks", value.locks);
        visitor("motion", value.motion);
        visitor("continuous", value.continuous);
        visitor("gyroscopic", value.gyroscopic);
        visitor("can_sleep", value.can_sleep);
        visitor("trigger", value.trigger);
        visitor("persist_events", value.persist_events);
        visitor("position", value.position);
        visitor("rotation", value.rotation);
        visitor("linear_velocity", value.linear_velocity);
        visitor("angular_velocity", value.angular_velocity);
        visitor("asleep", value.asleep);
        visitor("enabled", value.enabled);
        visitor("query_only", value.query_only);
        visitor("game_id", value.game_id);
        visitor("impact_threshold", value.impact_threshold);
        visitor("surface_velocity", value.surface_velocity);
        visitor("surface_angular_velocity", value.surface_angular_velocity);
        visitor("one_way", value.one_way);
        visitor("modify_contacts", value.modify_contacts);
    }
};

template <>
struct Fields<BodyState> {
    static void visit(auto& value, const auto& visitor) {
        visitor("pose", value.pose);
        visitor("linear_velocity", value.linear_velocity);
        visitor("angular_velocity", value.angular_velocity);
        visitor("force", value.force);
        visitor("torque", value.torque);
        visitor("asleep", value.asleep);
    }
};

template <>
struct Fields<Limit> {
    static void visit(auto& value, const auto& visitor) {
        visitor("min", value.min);
        visitor("max", value.max);
        visitor("stiffness", value.stiffness);
        visitor("damping", value.damping);
    }
};

template <>
struct Fields<JointSpring> {
    static void visit(auto& value, const auto& visitor) {
        visitor("rest", value.rest);
        visitor("stiffness", value.stiffness);
        visitor("damping", value.damping);
        visitor("mode", value.mode);
    }
};

template <>
struct Fields<Motor> {
    static void visit(auto& value, const auto& visitor) {
        visitor("target_position", value.target_position);
        visitor("target_velocity", value.target_velocity);
        visitor("stiffness", value.stiffness);
        visitor("damping", value.damping);
        visitor("max_force", value.max_force);
        visitor("mode", value.mode);
    }
};

template <>
struct Fields<AxisControl> {
    static void visit(auto& value, const auto& visitor) {
        visitor("axis", value.axis);
        visitor("limit", value.limit);
        visitor("spring", value.spring);
        visitor("motor", value.motor);
    }
};

template <>
struct Fields<Anchor> {
    static void visit(auto& value, const auto& visitor) {
        visitor("point", value.point);
        visitor("axis", value.axis);
        visitor("point_b", value.point_b);
    }
};

template <>
struct Fields<JointFrames> {
    static void visit(auto& value, const auto& visitor) {
        visitor("a", value.a);
        visitor("b", value.b);
    }
};

template <>
struct Fields<JointDesc> {
    static void visit(auto& value, const auto& visitor) {
        visitor("type", value.type);
        visitor("a", value.a);
        visitor("b", value.b);
        visitor("placement", value.placement);
        visitor("controls", value.controls);
        visitor("break_force", value.break_force);
        visitor("break_torque", value.break_torque);
        visitor("collide", value.collide);
        visitor("enabled", value.enabled);
        visitor("user_data", value.user_data);
        visitor("game_id", value.game_id);
    }
};

template <>
struct Fields<JointLoad> {
    static void visit(auto& value, const auto& visitor) {
        visitor("force", value.force);
        visitor("torque", value.torque);
    }
};

template <>
struct Fields<GravityZone> {
    static void visit(auto& value, const auto& visitor) {
        visitor("type", value.type);
        visitor("acceleration", value.acceleration);
        visitor("center", value.center);
        visitor("rotation", value.rotation);
        visitor("direction", value.direction);
        visitor("unit_distance", value.unit_distance);
        visitor("radius", value.radius);
        visitor("points", value.points);
        visitor("shape", value.shape);
        visitor("priority", value.priority);
        visitor("replace", value.replace);
        visitor("stop", value.stop);
        visitor("carrier", value.carrier);
    }
};

template <>
struct Fields<DirectionalField> {
    static void visit(auto& value, const auto& visitor) { visitor("acceleration", value.acceleration); }
};

template <>
struct Fields<ConstantForce> {
    static void visit(auto& value, const auto& visitor) {
        visitor("force", value.force);
        visitor("torque", value.torque);
    }
};

template <>
struct Fields<PointGravity> {
    static void visit(auto& value, const auto& visitor) {
        visitor("center", value.center);
        visitor("radius", value.radius);
        visitor("acceleration", value.acceleration);
    }
};

template <>
struct Fields<Drag> {
    static void visit(auto& value, const auto& visitor) {
        visitor("linear", value.linear);
        visitor("quadratic", value.quadratic);
        visitor("angular", value.angular);
    }
};

template <>
struct Fields<Wind> {
    static void visit(auto& value, const auto& visitor) {
        visitor("velocity", value.velocity);
        visitor("turbulence", value.turbulence);
        visitor("gust_size", value.gust_size);
        visitor("gust_time", value.gust_time);
        visitor("seed", value.seed);
        visitor("density", value.density);
        visitor("drag_coefficient", value.drag_coefficient);
    }
};

template <>
struct Fields<Buoyancy> {
    static void visit(auto& value, const auto& visitor) {
        visitor("level", value.level);
        visitor("up", value.up);
        visitor("density", value.density);
        visitor("current", value.current);
        visitor("linear_drag", value.linear_drag);
        visitor("angular_drag", value.angular_drag);
        visitor("drag_coefficient", value.drag_coefficient);
    }
};

template <>
struct Fields<Spring> {
    static void visit(auto& value, const auto& visitor) {
        visitor("a", value.a);
        visitor("b", value.b);
        visitor("point_a", value.point_a);
        visitor("point_b", value.point_b);
        visitor("rest_length", value.rest_length);
        visitor("stiffness", value.stiffness);
        visitor("damping", value.damping);
        visitor("bungee", value.bungee);
    }
};

template <>
struct Fields<AngularSpring> {
    static void visit(auto& value, const auto& visitor) {
        visitor("a", value.a);
        visitor("b", value.b);
        visitor("rest_rotation", value.rest_rotation);
        visitor("stiffness", value.stiffness);
        visitor("damping", value.damping);
    }
};

template <>
struct Fields<Explosion> {
    static void visit(auto& value, const auto& visitor) {
        visitor("center", value.center);
        visitor("radius", value.radius);
        visitor("impulse", value.impulse);
        visitor("duration", value.duration);
        visitor("impulse_per_area", value.impulse_per_area);
        visitor("shielded_by", value.shielded_by);
    }
};

template <>
struct Fields<Vortex> {
    static void visit(auto& value, const auto& visitor) {
        visitor("center", value.center);
        visitor("axis", value.axis);
        visitor("radius", value.radius);
        visitor("swirl", value.swirl);
        visitor("pull", value.pull);
        visitor("lift", value.lift);
    }
};

template <>
struct Fields<CustomForce> {
    static void visit(auto& value, const auto& visitor) {
        visitor("name", value.name);
        visitor("parameters", value.parameters);
    }
};

template <>
struct Fields<Volume> {
    static void visit(auto& value, const auto& visitor) {
        visitor("shape", value.shape);
        visitor("pose", value.pose);
    }
};

template <>
struct Fields<ForceDesc> {
    static void visit(auto& value, const auto& visitor) {
        visitor("generator", value.generator);
        visitor("bodies", value.bodies);
        visitor("layers", value.layers);
        visitor("volume", value.volume);
        visitor("strength", value.strength);
        visitor("enabled", value.enabled);
        visitor("keeps_awake", value.keeps_awake);
        visitor("game_id", value.game_id);
    }
};

template <>
struct Fields<Wrench> {
    static void visit(auto& value, const auto& visitor) {
        visitor("force", value.force);
        visitor("torque", value.torque);
    }
};

template <>
struct Fields<ForceInput> {
    static void visit(auto& value, const auto& visitor) {
        visitor("generator", value.generator);
        visitor("body", value.body);
        visitor("state", value.state);
        visitor("center_of_mass", value.center_of_mass);
        visitor("mass", value.mass);
        visitor("time", value.time);
        visitor("dt", value.dt);
        visitor("parameters", value.parameters);
    }
};

template <>
struct Fields<AppliedForce> {
    static void visit(auto& value, const auto& visitor) {
        visitor("generator", value.generator);
        visitor("wrench", value.wrench);
    }
};

template <>
struct Fields<CharacterDesc> {
    static void visit(auto& value, const auto& visitor) {
        visitor("position", value.position);
        visitor("facing", value.facing);
        visitor("radius", value.radius);
        visitor("height", value.height);
        visitor("crouch_height", value.crouch_height);
        visitor("max_slope", value.max_slope);
        visitor("step_height", value.step_height);
        visitor("snap_distance", value.snap_distance);
        visitor("mass", value.mass);
        visitor("strength", value.strength);
        visitor("gravity_factor", value.gravity_factor);
        visitor("material", value.material);
        visitor("layer", value.layer);
        visitor("user_data", value.user_data);
        visitor("enabled", value.enabled);
        visitor("game_id", value.game_id);
        visitor("up", value.up);
        visitor("feels_forces", value.feels_forces);
        visitor("aligns_to_gravity", value.aligns_to_gravity);
    }
};

template <>
struct Fields<CharacterState> {
    static void visit(auto& value, const auto& visitor) {
        visitor("position", value.position);
        visitor("facing", value.facing);
        visitor("velocity", value.velocity);
        visitor("walk_velocity", value.walk_velocity);
        visitor("crouching", value.crouching);
        visitor("ground", value.ground);
        visitor("ground_body", value.ground_body);
        visitor("ground_normal", value.ground_normal);
        visitor("ground_velocity", value.ground_velocity);
        visitor("ground_material", value.ground_material);
        visitor("up", value.up);
    }
};

template <>
struct Fields<Contact> {
    static void visit(auto& value, const auto& visitor) {
        visitor("point", value.point);
        visitor("normal", value.normal);
        visitor("depth", value.depth);
        visitor("relative_velocity", value.relative_velocity);
        visitor("impulse", value.impulse);
        visitor("child_a", value.child_a);
        visitor("child_b", value.child_b);
        visitor("triangle_a", value.triangle_a);
        visitor("triangle_b", value.triangle_b);
    }
};

template <>
struct Fields<ContactPoint> {
    static void visit(auto& value, const auto& visitor) {
        visitor("point", value.point);
        visitor("normal", value.normal);
        visitor("depth", value.depth);
    }
};

template <>
struct Fields<Event> {
    static void visit(auto& value, const auto& visitor) {
        visitor("type", value.type);
        visitor("reason", value.reason);
        visitor("tick", value.tick);
        visitor("a", value.a);
        visitor("b", value.b);
        visitor("user_data_a", value.user_data_a);
        visitor("user_data_b", value.user_data_b);
        visitor("contact", value.contact);
        visitor("material_a", value.material_a);
        visitor("material_b", value.material_b);
        visitor("joint", value.joint);
        visitor("force", value.force);
        visitor("torque", value.torque);
        visitor("cloth", value.cloth);
    }
};

template <>
struct Fields<ContactResponse> {
    static void visit(auto& value, const auto& visitor) {
        visitor("enabled", value.enabled);
        visitor("static_friction", value.static_friction);
        visitor("dynamic_friction", value.dynamic_friction);
        visitor("restitution", value.restitution);
        visitor("surface_velocity", value.surface_velocity);
        visitor("surface_angular_velocity", value.surface_angular_velocity);
        visitor("inverse_mass_scale_a", value.inverse_mass_scale_a);
        visitor("inverse_mass_scale_b", value.inverse_mass_scale_b);
    }
};

template <>
struct Fields<Hit> {
    static void visit(auto& value, const auto& visitor) {
        visitor("body", value.body);
        visitor("user_data", value.user_data);
        visitor("distance", value.distance);
        visitor("position", value.position);
        visitor("normal", value.normal);
        visitor("material", value.material);
        visitor("child", value.child);
        visitor("triangle", value.triangle);
    }
};

template <>
struct Fields<SceneBodyDesc> {
    static void visit(auto& value, const auto& visitor) {
        visitor("node", value.node);
        visitor("body", value.body);
    }
};

template <>
struct Fields<SceneJointDesc> {
    static void visit(auto& value, const auto& visitor) {
        visitor("type", value.type);
        visitor("a", value.a);
        visitor("b", value.b);
        visitor("frames", value.frames);
        visitor("controls", value.controls);
        visitor("break_force", value.break_force);
        visitor("break_torque", value.break_torque);
        visitor("collide", value.collide);
    }
};

template <>
struct Fields<SceneForceDesc> {
    static void visit(auto& value, const auto& visitor) {
        visitor("node", value.node);
        visitor("force", value.force);
    }
};

template <>
struct Fields<SceneGravityDesc> {
    static void visit(auto& value, const auto& visitor) {
        visitor("world", value.world);
        visitor("zones", value.zones);
    }
};

template <>
struct Fields<SceneColliderDesc> {
    static void visit(auto& value, const auto& visitor) {
        visitor("node", value.node);
        visitor("collider", value.collider);
        visitor("body_node", value.body_node);
        visitor("trigger", value.trigger);
    }
};

template <>
struct Fields<SceneVehicleDesc> {
    static void visit(auto& value, const auto& visitor) {
        visitor("node", value.node);
        visitor("vehicle", value.vehicle);
        visitor("wheel_nodes", value.wheel_nodes);
        visitor("thruster_nodes", value.thruster_nodes);
        visitor("input", value.input);
    }
};

template <>
struct Fields<SceneClothDesc> {
    static void visit(auto& value, const auto& visitor) {
        visitor("node", value.node);
        visitor("cloth", value.cloth);
        visitor("skin", value.skin);
    }
};

template <>
struct Fields<SceneDesc> {
    static void visit(auto& value, const auto& visitor) {
        visitor("nodes", value.nodes);
        visitor("bodies", value.bodies);
        visitor("joints", value.joints);
        visitor("clips", value.clips);
        visitor("skins", value.skins);
        visitor("ragdolls", value.ragdolls);
        visitor("forces", value.forces);
        visitor("cues", value.cues);
        visitor("scale", value.scale);
        visitor("spring_chains", value.spring_chains);
        visitor("morphs", value.morphs);
        visitor("colliders", value.colliders);
        visitor("humanoid", value.humanoid);
        visitor("rigging", value.rigging);
        visitor("vehicles", value.vehicles);
        visitor("cloths", value.cloths);
        visitor("gravity", value.gravity);
    }
};

template <>
struct Fields<ClipEvent> {
    static void visit(auto& value, const auto& visitor) {
        visitor("name", value.name);
        visitor("instance", value.instance);
        visitor("layer", value.layer);
        visitor("clip", value.clip);
        visitor("time", value.time);
        visitor("weight", value.weight);
        visitor("tick", value.tick);
        visitor("resimulated", value.resimulated);
    }
};

template <>
struct Fields<RagdollCue> {
    static void visit(auto& value, const auto& visitor) {
        visitor("ragdoll", value.ragdoll);
        visitor("control", value.control);
        visitor("limb", value.limb);
    }
};

template <>
struct Fields<GetUpCue> {
    static void visit(auto& value, const auto& visitor) {
        visitor("ragdoll", value.ragdoll);
        visitor("seconds", value.seconds);
        visitor("clips", value.clips);
    }
};

template <>
struct Fields<MotionCue> {
    static void visit(auto& value, const auto& visitor) {
        visitor("node", value.node);
        visitor("motion", value.motion);
    }
};

template <>
struct Fields<ImpulseCue> {
    static void visit(auto& value, const auto& visitor) {
        visitor("node", value.node);
        visitor("impulse", value.impulse);
    }
};

template <>
struct Fields<ForceCue> {
    static void visit(auto& value, const auto& visitor) {
        visitor("force", value.force);
        visitor("enabled", value.enabled);
    }
};

template <>
struct Fields<HitCue> {
    static void visit(auto& value, const auto& visitor) {
        visitor("node", value.node);
        visitor("impulse", value.impulse);
    }
};

template <>
struct Fields<VehicleCue> {
    static void visit(auto& value, const auto& visitor) {
        visitor("node", value.node);
        visitor("input", value.input);
    }
};

template <>
struct Fields<CueDesc> {
    static void visit(auto& value, const auto& visitor) {
        visitor("time", value.time);
        visitor("action", value.action);
    }
};

template <>
struct Fields<Transform> {
    static void visit(auto& value, const auto& visitor) {
        visitor("translation", value.translation);
        visitor("rotation", value.rotation);
        visitor("scale", value.scale);
    }
};

template <>
struct Fields<NodeDesc> {
    static void visit(auto& value, const auto& visitor) {
        visitor("name", value.name);
        visitor("parent", value.parent);
        visitor("local", value.local);
    }
};

template <>
struct Fields<TrackDesc> {
    static void visit(auto& value, const auto& visitor) {
        visitor("node", value.node);
        visitor("property", value.property);
        visitor("interpolation", value.interpolation);
        visitor("times", value.times);
        visitor("values", value.values);
        visitor("by_pointer", value.by_pointer);
    }
};

template <>
struct Fields<ValueTrackDesc> {
    static void visit(auto& value, const auto& visitor) {
        visitor("node", value.node);
        visitor("property", value.property);
        visitor("times", value.times);
        visitor("values", value.values);
        visitor("interpolation", value.interpolation);
        visitor("index", value.index);
        visitor("axis", value.axis);
    }
};

template <>
struct Fields<ClipEventDesc> {
    static void visit(auto& value, const auto& visitor) {
        visitor("name", value.name);
        visitor("time", value.time);
    }
};

template <>
struct Fields<MorphDesc> {
    static void visit(auto& value, const auto& visitor) {
        visitor("node", value.node);
        visitor("weights", value.weights);
    }
};

template <>
struct Fields<VertexTrackDesc> {
    static void visit(auto& value, const auto& visitor) {
        visitor("node", value.node);
        visitor("times", value.times);
        visitor("positions", value.positions);
        visitor("normals", value.normals);
    }
};

template <>
struct Fields<ClipDesc> {
    static void visit(auto& value, const auto& visitor) {
        visitor("name", value.name);
        visitor("tracks", value.tracks);
        visitor("value_tracks", value.value_tracks);
        visitor("events", value.events);
        visitor("vertex_tracks", value.vertex_tracks);
    }
};

template <>
struct Fields<MaskEntry> {
    static void visit(auto& value, const auto& visitor) {
        visitor("node", value.node);
        visitor("weight", value.weight);
    }
};

template <>
struct Fields<BlendPoint> {
    static void visit(auto& value, const auto& visitor) {
        visitor("clip", value.clip);
        visitor("x", value.x);
        visitor("y", value.y);
        visitor("phase", value.phase);
    }
};

template <>
struct Fields<PlayDesc> {
    static void visit(auto& value, const auto& visitor) {
        visitor("clip", value.clip);
        visitor("loop", value.loop);
        visitor("speed", value.speed);
        visitor("time", value.time);
        visitor("fade", value.fade);
        visitor("layer", value.layer);
        visitor("weight", value.weight);
        visitor("mask", value.mask);
        visitor("inertialize", value.inertialize);
        visitor("additive", value.additive);
        visitor("reference", value.reference);
        visitor("blend_space", value.blend_space);
        visitor("blend_x", value.blend_x);
        visitor("blend_y", value.blend_y);
    }
};

template <>
struct Fields<ClipState> {
    static void visit(auto& value, const auto& visitor) {
        visitor("clip", value.clip);
        visitor("time", value.time);
        visitor("duration", value.duration);
        visitor("finished", value.finished);
    }
};

template <>
struct Fields<RootMotionDesc> {
    static void visit(auto& value, const auto& visitor) {
        visitor("mode", value.mode);
        visitor("node", value.node);
        visitor("turn", value.turn);
        visitor("vertical", value.vertical);
        visitor("character", value.character);
        visitor("carrier", value.carrier);
    }
};

template <>
struct Fields<IkDesc> {
    static void visit(auto& value, const auto& visitor) {
        visitor("node", value.node);
        visitor("type", value.type);
        visitor("root", value.root);
        visitor("middle", value.middle);
        visitor("target", value.target);
        visitor("target_node", value.target_node);
        visitor("weight", value.weight);
        visitor("pole", value.pole);
        visitor("rotation", value.rotation);
        visitor("axis", value.axis);
        visitor("max_angle", value.max_angle);
    }
};

template <>
struct Fields<FootDesc> {
    static void visit(auto& value, const auto& visitor) {
        visitor("node", value.node);
        visitor("knee", value.knee);
        visitor("hip", value.hip);
    }
};

template <>
struct Fields<FootPlantingDesc> {
    static void visit(auto& value, const auto& visitor) {
        visitor("feet", value.feet);
        visitor("weight", value.weight);
        visitor("pelvis", value.pelvis);
        visitor("reach", value.reach);
        visitor("max_tilt", value.max_tilt);
        visitor("smoothing", value.smoothing);
        visitor("layers", value.layers);
    }
};

template <>
struct Fields<SpringBone> {
    static void visit(auto& value, const auto& visitor) {
        visitor("node", value.node);
        visitor("stiffness", value.stiffness);
        visitor("drag", value.drag);
        visitor("gravity", value.gravity);
        visitor("radius", value.radius);
        visitor("tip", value.tip);
    }
};

template <>
struct Fields<SpringCollider> {
    static void visit(auto& value, const auto& visitor) {
        visitor("node", value.node);
        visitor("radius", value.radius);
        visitor("center", value.center);
        visitor("end", value.end);
    }
};

template <>
struct Fields<SpringChainDesc> {
    static void visit(auto& value, const auto& visitor) {
        visitor("bones", value.bones);
        visitor("colliders", value.colliders);
        visitor("center", value.center);
        visitor("layers", value.layers);
    }
};

template <>
struct Fields<RagdollControl> {
    static void visit(auto& value, const auto& visitor) {
        visitor("mode", value.mode);
        visitor("weight", value.weight);
        visitor("strength", value.strength);
        visitor("blend", value.blend);
        visitor("pin_hips", value.pin_hips);
        visitor("damping", value.damping);
        visitor("assist", value.assist);
        visitor("brace", value.brace);
    }
};

template <>
struct Fields<RagdollState> {
    static void visit(auto& value, const auto& visitor) {
        visitor("mode", value.mode);
        visitor("blending", value.blending);
        visitor("asleep", value.asleep);
        visitor("face_up", value.face_up);
        visitor("hips", value.hips);
        visitor("posture", value.posture);
        visitor("assist_force", value.assist_force);
        visitor("assist_torque", value.assist_torque);
    }
};

template <>
struct Fields<RagdollSettings> {
    static void visit(auto& value, const auto& visitor) {
        visitor("query_only", value.query_only);
        visitor("max_pushed_mass", value.max_pushed_mass);
        visitor("fallen_capsule", value.fallen_capsule);
    }
};

template <>
struct Fields<RagdollEvent> {
    static void visit(auto& value, const auto& visitor) {
        visitor("type", value.type);
        visitor("ragdoll", value.ragdoll);
        visitor("tick", value.tick);
    }
};

template <>
struct Fields<SkinDesc> {
    static void visit(auto& value, const auto& visitor) {
        visitor("name", value.name);
        visitor("joints", value.joints);
        visitor("inverse_bind_matrices", value.inverse_bind_matrices);
        visitor("meshes", value.meshes);
    }
};

template <>
struct Fields<RagdollJoint> {
    static void visit(auto& value, const auto& visitor) {
        visitor("type", value.type);
        visitor("frames", value.frames);
        visitor("controls", value.controls);
    }
};

template <>
struct Fields<RagdollPart> {
    static void visit(auto& value, const auto& visitor) {
        visitor("node", value.node);
        visitor("parent", value.parent);
        visitor("body", value.body);
        visitor("joint", value.joint);
        visitor("riders", value.riders);
    }
};

template <>
struct Fields<RagdollDesc> {
    static void visit(auto& value, const auto& visitor) {
        visitor("name", value.name);
        visitor("parts", value.parts);
        visitor("forward", value.forward);
        visitor("up", value.up);
        visitor("self_collision", value.self_collision);
    }
};

template <>
struct Fields<BoneOverride> {
    static void visit(auto& value, const auto& visitor) {
        visitor("bone", value.bone);
        visitor("node", value.node);
        visitor("is_part", value.is_part);
        visitor("shape", value.shape);
        visitor("mass", value.mass);
        visitor("swing", value.swing);
        visitor("twist", value.twist);
        visitor("hinge_axis", value.hinge_axis);
        visitor("hinge_min", value.hinge_min);
        visitor("hinge_max", value.hinge_max);
    }
};

template <>
struct Fields<RiggingDesc> {
    static void visit(auto& value, const auto& visitor) {
        visitor("overrides", value.overrides);
        visitor("rigid_figures", value.rigid_figures);
    }
};

template <>
struct Fields<DebugOptions> {
    static void visit(auto& value, const auto& visitor) {
        visitor("colliders", value.colliders);
        visitor("solid_colliders", value.solid_colliders);
        visitor("centers_of_mass", value.centers_of_mass);
        visitor("contacts", value.contacts);
        visitor("joints", value.joints);
        visitor("velocities", value.velocities);
        visitor("forces", value.forces);
        visitor("marker_size", value.marker_size);
        visitor("velocity_scale", value.velocity_scale);
        visitor("force_scale", value.force_scale);
        visitor("plane_size", value.plane_size);
        visitor("animation", value.animation);
    }
};

template <>
struct Fields<Actuator> {
    static void visit(auto& value, const auto& visitor) {
        visitor("joint", value.joint);
        visitor("axis", value.axis);
        visitor("stiffness", value.stiffness);
        visitor("damping", value.damping);
        visitor("max_force", value.max_force);
    }
};

template <>
struct Fields<ArticulationDesc> {
    static void visit(auto& value, const auto& visitor) {
        visitor("actuators", value.actuators);
        visitor("bodies", value.bodies);
        visitor("contact_layers", value.contact_layers);
    }
};

template <>
struct Fields<ClothDesc> {
    static void visit(auto& value, const auto& visitor) {
        visitor("vertices", value.vertices);
        visitor("triangles", value.triangles);
        visitor("segments", value.segments);
        visitor("pinned", value.pinned);
        visitor("position", value.position);
        visitor("rotation", value.rotation);
        visitor("mass", value.mass);
        visitor("stretch_stiffness", value.stretch_stiffness);
        visitor("bend_stiffness", value.bend_stiffness);
        visitor("pressure", value.pressure);
        visitor("volume_stiffness", value.volume_stiffness);
        visitor("linear_damping", value.linear_damping);
        visitor("drag_coefficient", value.drag_coefficient);
        visitor("gravity_factor", value.gravity_factor);
        visitor("substep_rate", value.substep_rate);
        visitor("radius", value.radius);
        visitor("material", value.material);
        visitor("layer", value.layer);
        visitor("ignored_layers", value.ignored_layers);
        visitor("max_distances", value.max_distances);
        visitor("skin_joints", value.skin_joints);
        visitor("skin_weights", value.skin_weights);
        visitor("can_sleep", value.can_sleep);
        visitor("user_data", value.user_data);
        visitor("game_id", value.game_id);
    }
};

template <>
struct Fields<ClothState> {
    static void visit(auto& value, const auto& visitor) {
        visitor("vertex_count", value.vertex_count);
        visitor("joint_count", value.joint_count);
        visitor("mass", value.mass);
        visitor("volume", value.volume);
        visitor("bounds_min", value.bounds_min);
        visitor("bounds_max", value.bounds_max);
        visitor("asleep", value.asleep);
        visitor("enabled", value.enabled);
    }
};

template <>
struct Fields<ClothHit> {
    static void visit(auto& value, const auto& visitor) {
        visitor("cloth", value.cloth);
        visitor("triangle", value.triangle);
        visitor("distance", value.distance);
        visitor("position", value.position);
        visitor("normal", value.normal);
    }
};

template <>
struct Fields<DecompositionOptions> {
    static void visit(auto& value, const auto& visitor) {
        visitor("concavity", value.concavity);
        visitor("max_hulls", value.max_hulls);
        visitor("search_iterations", value.search_iterations);
        visitor("seed", value.seed);
    }
};

template <>
struct Fields<SnapshotDifference> {
    static void visit(auto& value, const auto& visitor) {
        visitor("kind", value.kind);
        visitor("index", value.index);
        visitor("game_id", value.game_id);
        visitor("field", value.field);
        visitor("first", value.first);
        visitor("second", value.second);
        visitor("message", value.message);
    }
};

template <>
struct Fields<HumanoidBone> {
    static void visit(auto& value, const auto& visitor) {
        visitor("role", value.role);
        visitor("node", value.node);
    }
};

template <>
struct Fields<BonePair> {
    static void visit(auto& value, const auto& visitor) {
        visitor("source", value.source);
        visitor("target", value.target);
    }
};

template <>
struct Fields<RetargetedClips> {
    static void visit(auto& value, const auto& visitor) {
        visitor("clips", value.clips);
        visitor("bones", value.bones);
        visitor("warnings", value.warnings);
    }
};

template <>
struct Fields<CurvePoint> {
    static void visit(auto& value, const auto& visitor) {
        visitor("x", value.x);
        visitor("y", value.y);
    }
};

template <>
struct Fields<WheelDesc> {
    static void visit(auto& value, const auto& visitor) {
        visitor("position", value.position);
        visitor("rotation", value.rotation);
        visitor("radius", value.radius);
        visitor("width", value.width);
        visitor("inertia", value.inertia);
        visitor("travel", value.travel);
        visitor("stiffness", value.stiffness);
        visitor("compression_damping", value.compression_damping);
        visitor("rebound_damping", value.rebound_damping);
        visitor("max_steer", value.max_steer);
        visitor("drive_force", value.drive_force);
        visitor("brake_torque", value.brake_torque);
        visitor("handbrake_torque", value.handbrake_torque);
        visitor("grip", value.grip);
        visitor("material", value.material);
        visitor("rolling_friction", value.rolling_friction);
    }
};

template <>
struct Fields<AntiRollBar> {
    static void visit(auto& value, const auto& visitor) {
        visitor("left", value.left);
        visitor("right", value.right);
        visitor("stiffness", value.stiffness);
    }
};

template <>
struct Fields<Differential> {
    static void visit(auto& value, const auto& visitor) {
        visitor("left", value.left);
        visitor("right", value.right);
        visitor("share", value.share);
        visitor("locking_torque", value.locking_torque);
    }
};

template <>
struct Fields<Engine> {
    static void visit(auto& value, const auto& visitor) {
        visitor("max_torque", value.max_torque);
        visitor("torque_curve", value.torque_curve);
        visitor("idle_speed", value.idle_speed);
        visitor("max_speed", value.max_speed);
        visitor("inertia", value.inertia);
        visitor("braking_torque", value.braking_torque);
    }
};

template <>
struct Fields<Gearbox> {
    static void visit(auto& value, const auto& visitor) {
        visitor("gears", value.gears);
        visitor("reverse", value.reverse);
        visitor("final_drive", value.final_drive);
        visitor("shift_up", value.shift_up);
        visitor("shift_down", value.shift_down);
        visitor("shift_time", value.shift_time);
    }
};

template <>
struct Fields<SkidSteering> {
    static void visit(auto& value, const auto& visitor) {
        visitor("speed", value.speed);
        visitor("force", value.force);
    }
};

template <>
struct Fields<LeanControl> {
    static void visit(auto& value, const auto& visitor) {
        visitor("max_lean", value.max_lean);
        visitor("response", value.response);
    }
};

template <>
struct Fields<ThrusterDesc> {
    static void visit(auto& value, const auto& visitor) {
        visitor("position", value.position);
        visitor("rotation", value.rotation);
        visitor("max_force", value.max_force);
        visitor("hover_energy", value.hover_energy);
        visitor("max_gimbal", value.max_gimbal);
    }
};

template <>
struct Fields<VehicleDesc> {
    static void visit(auto& value, const auto& visitor) {
        visitor("wheels", value.wheels);
        visitor("cast", value.cast);
        visitor("anti_roll_bars", value.anti_roll_bars);
        visitor("longitudinal_curve", value.longitudinal_curve);
        visitor("lateral_curve", value.lateral_curve);
        visitor("engine", value.engine);
        visitor("gearbox", value.gearbox);
        visitor("differentials", value.differentials);
        visitor("skid_steering", value.skid_steering);
        visitor("lean_control", value.lean_control);
        visitor("thrusters", value.thrusters);
        visitor("gyro_torque", value.gyro_torque);
        visitor("max_speed", value.max_speed);
        visitor("throttle_sets_speed", value.throttle_sets_speed);
        visitor("linear_dampeners", value.linear_dampeners);
        visitor("angular_dampeners", value.angular_dampeners);
    }
};

template <>
struct Fields<VehicleInput> {
    static void visit(auto& value, const auto& visitor) {
        visitor("throttle", value.throttle);
        visitor("steer", value.steer);
        visitor("brake", value.brake);
        visitor("handbrake", value.handbrake);
        visitor("gear", value.gear);
        visitor("strafe", value.strafe);
        visitor("lift", value.lift);
        visitor("pitch", value.pitch);
        visitor("roll", value.roll);
    }
};

template <>
struct Fields<VehicleState> {
    static void visit(auto& value, const auto& visitor) {
        visitor("speed", value.speed);
        visitor("engine_speed", value.engine_speed);
        visitor("gear", value.gear);
        visitor("shifting", value.shifting);
    }
};

template <>
struct Fields<WheelState> {
    static void visit(auto& value, const auto& visitor) {
        visitor("pose", value.pose);
        visitor("compression", value.compression);
        visitor("steer_angle", value.steer_angle);
        visitor("spin", value.spin);
        visitor("load", value.load);
        visitor("force", value.force);
        visitor("slip_ratio", value.slip_ratio);
        visitor("slip_angle", value.slip_angle);
        visitor("ground_body", value.ground_body);
        visitor("ground_point", value.ground_point);
        visitor("ground_normal", value.ground_normal);
        visitor("ground_material", value.ground_material);
    }
};

template <>
struct Fields<ThrusterState> {
    static void visit(auto& value, const auto& visitor) {
        visitor("pose", value.pose);
        visitor("force", value.force);
    }
};

} // namespace sinew::python
