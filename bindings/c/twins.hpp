// Generated from schema/ by ./dev generate. Do not edit.
#pragma once

#include "twin_traits.hpp"

// The C++ types that have a twin in C. values.hpp has the plain values that they are made of.

namespace sinew::c {

template <>
inline constexpr std::uint64_t kind_number<BodyId> = 0;
template <>
inline constexpr std::uint64_t kind_number<JointId> = 1;
template <>
inline constexpr std::uint64_t kind_number<ForceId> = 2;
template <>
inline constexpr std::uint64_t kind_number<CharacterId> = 3;
template <>
inline constexpr std::uint64_t kind_number<CosmeticBodyId> = 6;
template <>
inline constexpr std::uint64_t kind_number<ClothId> = 9;
template <>
inline constexpr std::uint64_t kind_number<InstanceId> = 4;
template <>
inline constexpr std::uint64_t kind_number<IkId> = 7;
template <>
inline constexpr std::uint64_t kind_number<RagdollId> = 5;
template <>
inline constexpr std::uint64_t kind_number<VehicleId> = 8;

static_assert(static_cast<int>(RunState::Stopped) == SINEW_STOPPED);
inline void assign(RunState& to, std::int32_t from) {
    to = enumerator<RunState>("run state", from, SINEW_STOPPED);
}
static_assert(static_cast<int>(CombineMode::Unset) == SINEW_COMBINE_UNSET);
inline void assign(CombineMode& to, std::int32_t from) {
    to = enumerator<CombineMode>("combine mode", from, SINEW_COMBINE_UNSET);
}
static_assert(static_cast<int>(MotionType::Dynamic) == SINEW_MOTION_DYNAMIC);
inline void assign(MotionType& to, std::int32_t from) {
    to = enumerator<MotionType>("motion type", from, SINEW_MOTION_DYNAMIC);
}
static_assert(static_cast<int>(JointType::SixDof) == SINEW_JOINT_SIX_DOF);
inline void assign(JointType& to, std::int32_t from) {
    to = enumerator<JointType>("joint type", from, SINEW_JOINT_SIX_DOF);
}
static_assert(static_cast<int>(JointAxis::Main) == SINEW_AXIS_MAIN);
inline void assign(JointAxis& to, std::int32_t from) {
    to = enumerator<JointAxis>("joint axis", from, SINEW_AXIS_MAIN);
}
static_assert(static_cast<int>(DriveMode::Acceleration) == SINEW_DRIVE_ACCELERATION);
inline void assign(DriveMode& to, std::int32_t from) {
    to = enumerator<DriveMode>("drive mode", from, SINEW_DRIVE_ACCELERATION);
}
static_assert(static_cast<int>(GravityType::Shaped) == SINEW_GRAVITY_SHAPED);
inline void assign(GravityType& to, std::int32_t from) {
    to = enumerator<GravityType>("gravity type", from, SINEW_GRAVITY_SHAPED);
}
static_assert(static_cast<int>(Environment::Windy) == SINEW_ENVIRONMENT_WINDY);
inline void assign(Environment& to, std::int32_t from) {
    to = enumerator<Environment>("environment", from, SINEW_ENVIRONMENT_WINDY);
}
static_assert(static_cast<int>(GroundState::Sliding) == SINEW_GROUND_SLIDING);
inline void assign(GroundState& to, std::int32_t from) {
    to = enumerator<GroundState>("ground state", from, SINEW_GROUND_SLIDING);
}
static_assert(static_cast<int>(EventType::ClothStopped) == SINEW_EVENT_CLOTH_STOPPED);
inline void assign(EventType& to, std::int32_t from) {
    to = enumerator<EventType>("event type", from, SINEW_EVENT_CLOTH_STOPPED);
}
static_assert(static_cast<int>(EndReason::Disabled) == SINEW_END_DISABLED);
inline void assign(EndReason& to, std::int32_t from) {
    to = enumerator<EndReason>("end reason", from, SINEW_END_DISABLED);
}
static_assert(static_cast<int>(TrackProperty::Scale) == SINEW_TRACK_SCALE);
inline void assign(TrackProperty& to, std::int32_t from) {
    to = enumerator<TrackProperty>("track property", from, SINEW_TRACK_SCALE);
}
static_assert(static_cast<int>(Interpolation::CubicSpline) == SINEW_INTERPOLATION_CUBIC_SPLINE);
inline void assign(Interpolation& to, std::int32_t from) {
    to = enumerator<Interpolation>("interpolation", from, SINEW_INTERPOLATION_CUBIC_SPLINE);
}
static_assert(static_cast<int>(ValueProperty::MotorMaxForce) == SINEW_VALUE_MOTOR_MAX_FORCE);
inline void assign(ValueProperty& to, std::int32_t from) {
    to = enumerator<ValueProperty>("value property", from, SINEW_VALUE_MOTOR_MAX_FORCE);
}
static_assert(static_cast<int>(RootMotionMode::Drive) == SINEW_ROOT_MOTION_DRIVE);
inline void assign(RootMotionMode& to, std::int32_t from) {
    to = enumerator<RootMotionMode>("root motion mode", from, SINEW_ROOT_MOTION_DRIVE);
}
static_assert(static_cast<int>(IkType::LookAt) == SINEW_IK_LOOK_AT);
inline void assign(IkType& to, std::int32_t from) {
    to = enumerator<IkType>("ik type", from, SINEW_IK_LOOK_AT);
}
static_assert(static_cast<int>(RagdollMode::Balanced) == SINEW_RAGDOLL_BALANCED);
inline void assign(RagdollMode& to, std::int32_t from) {
    to = enumerator<RagdollMode>("ragdoll mode", from, SINEW_RAGDOLL_BALANCED);
}
static_assert(static_cast<int>(Posture::Rising) == SINEW_POSTURE_RISING);
inline void assign(Posture& to, std::int32_t from) {
    to = enumerator<Posture>("posture", from, SINEW_POSTURE_RISING);
}
static_assert(static_cast<int>(FallenCapsule::Disabled) == SINEW_FALLEN_CAPSULE_DISABLED);
inline void assign(FallenCapsule& to, std::int32_t from) {
    to = enumerator<FallenCapsule>("fallen capsule", from, SINEW_FALLEN_CAPSULE_DISABLED);
}
static_assert(static_cast<int>(RagdollEventType::Up) == SINEW_RAGDOLL_EVENT_UP);
inline void assign(RagdollEventType& to, std::int32_t from) {
    to = enumerator<RagdollEventType>("ragdoll event type", from, SINEW_RAGDOLL_EVENT_UP);
}
static_assert(static_cast<int>(SelfCollision::Distant) == SINEW_SELF_COLLISION_DISTANT);
inline void assign(SelfCollision& to, std::int32_t from) {
    to = enumerator<SelfCollision>("self collision", from, SINEW_SELF_COLLISION_DISTANT);
}
static_assert(static_cast<int>(WheelCast::Cylinder) == SINEW_WHEEL_CAST_CYLINDER);
inline void assign(WheelCast& to, std::int32_t from) {
    to = enumerator<WheelCast>("wheel cast", from, SINEW_WHEEL_CAST_CYLINDER);
}
static_assert(static_cast<int>(VehicleLayout::Tracked) == SINEW_VEHICLE_LAYOUT_TRACKED);
inline void assign(VehicleLayout& to, std::int32_t from) {
    to = enumerator<VehicleLayout>("vehicle layout", from, SINEW_VEHICLE_LAYOUT_TRACKED);
}

template <>
inline constexpr std::size_t released_size<sinew_settings> = 112;
template <>
inline constexpr std::size_t released_size<sinew_world_desc> = 40;
template <>
inline constexpr std::size_t released_size<sinew_statistics> = 40;
template <>
inline constexpr std::size_t words_in_use<sinew_material> = 2;
template <>
inline constexpr std::size_t released_size<sinew_body_desc> = 208;
template <>
inline constexpr std::size_t released_size<sinew_event> = 224;
template <>
inline constexpr std::size_t released_size<sinew_query_filter> = 24;
template <>
inline constexpr std::size_t released_size<sinew_hit> = 104;
template <>
inline constexpr std::size_t released_size<sinew_joint_desc> = 152;
template <>
inline constexpr std::size_t released_size<sinew_explosion> = 24;
template <>
inline constexpr std::size_t released_size<sinew_force_desc> = 200;
template <>
inline constexpr std::size_t released_size<sinew_character_desc> = 128;
template <>
inline constexpr std::size_t released_size<sinew_character_state> = 136;
template <>
inline constexpr std::size_t released_size<sinew_play_desc> = 48;
template <>
inline constexpr std::size_t released_size<sinew_ragdoll_control> = 24;
template <>
inline constexpr std::size_t released_size<sinew_ragdoll_state> = 36;

void assign(WorldDesc& to, const sinew_settings& from);
void assign(sinew_settings& to, const WorldDesc& from);
void assign(WorldDesc& to, const sinew_world_desc& from);
void assign(sinew_world_desc& to, const WorldDesc& from);
void assign(sinew_statistics& to, const Statistics& from);
void assign(Material& to, const sinew_material& from);
void assign(sinew_material& to, const Material& from);
void assign(Inertia& to, const sinew_inertia& from);
void assign(sinew_inertia& to, const Inertia& from);
void assign(BodyDesc& to, const sinew_body_desc& from);
void assign(sinew_body_desc& to, const BodyDesc& from);
void assign(BodyState& to, const sinew_body_state& from);
void assign(sinew_body_state& to, const BodyState& from);
void assign(MassProperties& to, const sinew_mass_properties& from);
void assign(sinew_mass_properties& to, const MassProperties& from);
void assign(sinew_event& to, const Event& from);
void assign(ContactPoint& to, const sinew_contact_point& from);
void assign(sinew_contact_point& to, const ContactPoint& from);
void assign(Ray& to, const sinew_ray& from);
void assign(sinew_ray& to, const Ray& from);
void assign(QueryFilter& to, const sinew_query_filter& from);
void assign(sinew_query_filter& to, const QueryFilter& from);
void assign(sinew_hit& to, const Hit& from);
void assign(Limit& to, const sinew_limit& from);
void assign(sinew_limit& to, const Limit& from);
void assign(JointSpring& to, const sinew_joint_spring& from);
void assign(sinew_joint_spring& to, const JointSpring& from);
void assign(Motor& to, const sinew_motor& from);
void assign(sinew_motor& to, const Motor& from);
void assign(AxisControl& to, const sinew_axis_control& from);
void assign(sinew_axis_control& to, const AxisControl& from);
void assign(JointDesc& to, const sinew_joint_desc& from);
void assign(sinew_joint_desc& to, const JointDesc& from);
void assign(Wrench& to, const sinew_wrench& from);
void assign(sinew_wrench& to, const Wrench& from);
void assign(JointLoad& to, const sinew_wrench& from);
void assign(sinew_wrench& to, const JointLoad& from);
void assign(ConstantForce& to, const sinew_wrench& from);
void assign(sinew_wrench& to, const ConstantForce& from);
void assign(DirectionalField& to, const sinew_directional_field& from);
void assign(sinew_directional_field& to, const DirectionalField& from);
void assign(PointGravity& to, const sinew_point_gravity& from);
void assign(sinew_point_gravity& to, const PointGravity& from);
void assign(Drag& to, const sinew_drag& from);
void assign(sinew_drag& to, const Drag& from);
void assign(Wind& to, const sinew_wind& from);
void assign(sinew_wind& to, const Wind& from);
void assign(Buoyancy& to, const sinew_buoyancy& from);
void assign(sinew_buoyancy& to, const Buoyancy& from);
void assign(Spring& to, const sinew_spring& from);
void assign(sinew_spring& to, const Spring& from);
void assign(AngularSpring& to, const sinew_angular_spring& from);
void assign(sinew_angular_spring& to, const AngularSpring& from);
void assign(Explosion& to, const sinew_explosion& from);
void assign(sinew_explosion& to, const Explosion& from);
void assign(Vortex& to, const sinew_vortex& from);
void assign(sinew_vortex& to, const Vortex& from);
void assign(CustomForce& to, const sinew_custom_force& from);
void assign(sinew_custom_force& to, const CustomForce& from);
void assign(ForceDesc& to, const sinew_force_desc& from);
void assign(sinew_force_desc& to, const ForceDesc& from);
void assign(sinew_force_input& to, const ForceInput& from);
void assign(AppliedForce& to, const sinew_applied_force& from);
void assign(sinew_applied_force& to, const AppliedForce& from);
void assign(CharacterDesc& to, const sinew_character_desc& from);
void assign(sinew_character_desc& to, const CharacterDesc& from);
void assign(sinew_character_state& to, const CharacterState& from);
void assign(sinew_body_difference& to, const BodyDifference& from);
void assign(Transform& to, const sinew_transform& from);
void assign(sinew_transform& to, const Transform& from);
void assign(GltfOptions& to, const sinew_load_options& from);
void assign(sinew_load_options& to, const GltfOptions& from);
void assign(FitOptions& to, const sinew_fit_options& from);
void assign(sinew_fit_options& to, const FitOptions& from);
void assign(MaskEntry& to, const sinew_mask_entry& from);
void assign(sinew_mask_entry& to, const MaskEntry& from);
void assign(PlayDesc& to, const sinew_play_desc& from);
void assign(sinew_play_desc& to, const PlayDesc& from);
void assign(sinew_clip_state& to, const ClipState& from);
void assign(RagdollControl& to, const sinew_ragdoll_control& from);
void assign(sinew_ragdoll_control& to, const RagdollControl& from);
void assign(sinew_ragdoll_state& to, const RagdollState& from);
void assign(SkinMesh& to, const sinew_skin_mesh& from);
void assign(sinew_skin_mesh& to, const SkinMesh& from);
void assign(NodeDesc& to, const sinew_node_desc& from);
void assign(sinew_node_desc& to, const NodeDesc& from);
void assign(SceneBodyDesc& to, const sinew_scene_body_desc& from);
void assign(sinew_scene_body_desc& to, const SceneBodyDesc& from);
void assign(JointFrames& to, const sinew_joint_frames& from);
void assign(sinew_joint_frames& to, const JointFrames& from);
void assign(SceneJointDesc& to, const sinew_scene_joint_desc& from);
void assign(sinew_scene_joint_desc& to, const SceneJointDesc& from);
void assign(TrackDesc& to, const sinew_track_desc& from);
void assign(sinew_track_desc& to, const TrackDesc& from);
void assign(ValueTrackDesc& to, const sinew_value_track_desc& from);
void assign(sinew_value_track_desc& to, const ValueTrackDesc& from);
void assign(ClipEventDesc& to, const sinew_clip_event_desc& from);
void assign(sinew_clip_event_desc& to, const ClipEventDesc& from);
void assign(VertexTrackDesc& to, const sinew_vertex_track_desc& from);
void assign(sinew_vertex_track_desc& to, const VertexTrackDesc& from);
void assign(ClipDesc& to, const sinew_clip_desc& from);
void assign(sinew_clip_desc& to, const ClipDesc& from);
void assign(RagdollJoint& to, const sinew_ragdoll_joint& from);
void assign(sinew_ragdoll_joint& to, const RagdollJoint& from);
void assign(RagdollPart& to, const sinew_ragdoll_part& from);
void assign(sinew_ragdoll_part& to, const RagdollPart& from);
void assign(RagdollDesc& to, const sinew_ragdoll_desc& from);
void assign(sinew_ragdoll_desc& to, const RagdollDesc& from);
void assign(SceneForceDesc& to, const sinew_scene_force_desc& from);
void assign(sinew_scene_force_desc& to, const SceneForceDesc& from);
void assign(MorphDesc& to, const sinew_morph_desc& from);
void assign(sinew_morph_desc& to, const MorphDesc& from);
void assign(SceneColliderDesc& to, const sinew_scene_collider_desc& from);
void assign(sinew_scene_collider_desc& to, const SceneColliderDesc& from);
void assign(HumanoidBone& to, const sinew_humanoid_bone& from);
void assign(sinew_humanoid_bone& to, const HumanoidBone& from);
void assign(SceneVehicleDesc& to, const sinew_scene_vehicle_desc& from);
void assign(sinew_scene_vehicle_desc& to, const SceneVehicleDesc& from);
void assign(SceneClothDesc& to, const sinew_scene_cloth_desc& from);
void assign(sinew_scene_cloth_desc& to, const SceneClothDesc& from);
void assign(GravityZone& to, const sinew_gravity_zone& from);
void assign(sinew_gravity_zone& to, const GravityZone& from);
void assign(ContactResponse& to, const sinew_contact_response& from);
void assign(sinew_contact_response& to, const ContactResponse& from);
void assign(ClipEvent& to, const sinew_clip_event& from);
void assign(sinew_clip_event& to, const ClipEvent& from);
void assign(BlendPoint& to, const sinew_blend_point& from);
void assign(sinew_blend_point& to, const BlendPoint& from);
void assign(RootMotionDesc& to, const sinew_root_motion_desc& from);
void assign(sinew_root_motion_desc& to, const RootMotionDesc& from);
void assign(IkDesc& to, const sinew_ik_desc& from);
void assign(sinew_ik_desc& to, const IkDesc& from);
void assign(FootDesc& to, const sinew_foot_desc& from);
void assign(sinew_foot_desc& to, const FootDesc& from);
void assign(FootPlantingDesc& to, const sinew_foot_planting_desc& from);
void assign(sinew_foot_planting_desc& to, const FootPlantingDesc& from);
void assign(SpringBone& to, const sinew_spring_bone& from);
void assign(sinew_spring_bone& to, const SpringBone& from);
void assign(SpringCollider& to, const sinew_spring_collider& from);
void assign(sinew_spring_collider& to, const SpringCollider& from);
void assign(SpringChainDesc& to, const sinew_spring_chain_desc& from);
void assign(sinew_spring_chain_desc& to, const SpringChainDesc& from);
void assign(RagdollSettings& to, const sinew_ragdoll_settings& from);
void assign(sinew_ragdoll_settings& to, const RagdollSettings& from);
void assign(RagdollEvent& to, const sinew_ragdoll_event& from);
void assign(sinew_ragdoll_event& to, const RagdollEvent& from);
void assign(BoneOverride& to, const sinew_bone_override& from);
void assign(sinew_bone_override& to, const BoneOverride& from);
void assign(DebugOptions& to, const sinew_debug_options& from);
void assign(sinew_debug_options& to, const DebugOptions& from);
void assign(Actuator& to, const sinew_actuator& from);
void assign(sinew_actuator& to, const Actuator& from);
void assign(ArticulationDesc& to, const sinew_articulation_desc& from);
void assign(sinew_articulation_desc& to, const ArticulationDesc& from);
void assign(ClothDesc& to, const sinew_cloth_desc& from);
void assign(sinew_cloth_desc& to, const ClothDesc& from);
void assign(ClothState& to, const sinew_cloth_state& from);
void assign(sinew_cloth_state& to, const ClothState& from);
void assign(ClothHit& to, const sinew_cloth_hit& from);
void assign(sinew_cloth_hit& to, const ClothHit& from);
void assign(DecompositionOptions& to, const sinew_decomposition_options& from);
void assign(sinew_decomposition_options& to, const DecompositionOptions& from);
void assign(CharacterMotionState& to, const sinew_character_motion_state& from);
void assign(sinew_character_motion_state& to, const CharacterMotionState& from);
void assign(SnapshotDifference& to, const sinew_snapshot_difference& from);
void assign(sinew_snapshot_difference& to, const SnapshotDifference& from);
void assign(CurvePoint& to, const sinew_curve_point& from);
void assign(sinew_curve_point& to, const CurvePoint& from);
void assign(WheelDesc& to, const sinew_wheel_desc& from);
void assign(sinew_wheel_desc& to, const WheelDesc& from);
void assign(AntiRollBar& to, const sinew_anti_roll_bar& from);
void assign(sinew_anti_roll_bar& to, const AntiRollBar& from);
void assign(Differential& to, const sinew_differential& from);
void assign(sinew_differential& to, const Differential& from);
void assign(Engine& to, const sinew_engine& from);
void assign(sinew_engine& to, const Engine& from);
void assign(Gearbox& to, const sinew_gearbox& from);
void assign(sinew_gearbox& to, const Gearbox& from);
void assign(SkidSteering& to, const sinew_skid_steering& from);
void assign(sinew_skid_steering& to, const SkidSteering& from);
void assign(LeanControl& to, const sinew_lean_control& from);
void assign(sinew_lean_control& to, const LeanControl& from);
void assign(ThrusterDesc& to, const sinew_thruster_desc& from);
void assign(sinew_thruster_desc& to, const ThrusterDesc& from);
void assign(VehicleDesc& to, const sinew_vehicle_desc& from);
void assign(sinew_vehicle_desc& to, const VehicleDesc& from);
void assign(VehicleInput& to, const sinew_vehicle_input& from);
void assign(sinew_vehicle_input& to, const VehicleInput& from);
void assign(VehicleState& to, const sinew_vehicle_state& from);
void assign(sinew_vehicle_state& to, const VehicleState& from);
void assign(WheelState& to, const sinew_wheel_state& from);
void assign(sinew_wheel_state& to, const WheelState& from);
void assign(ThrusterState& to, const sinew_thruster_state& from);
void assign(sinew_thruster_state& to, const ThrusterState& from);

// The members that take judgement, which are converted by hand.
void assign_rest(WorldDesc& to, const sinew_settings& from);
void assign_rest(sinew_settings& to, const WorldDesc& from);
void assign_rest(WorldDesc& to, const sinew_world_desc& from);
void assign_rest(sinew_world_desc& to, const WorldDesc& from);
void assign_rest(QueryFilter& to, const sinew_query_filter& from);
void assign_rest(sinew_query_filter& to, const QueryFilter& from);
void assign_rest(JointDesc& to, const sinew_joint_desc& from);
void assign_rest(sinew_joint_desc& to, const JointDesc& from);
void assign_rest(ForceDesc& to, const sinew_force_desc& from);
void assign_rest(sinew_force_desc& to, const ForceDesc& from);
void assign_rest(sinew_force_input& to, const ForceInput& from);
void assign_rest(sinew_body_difference& to, const BodyDifference& from);
void assign_rest(FitOptions& to, const sinew_fit_options& from);
void assign_rest(sinew_fit_options& to, const FitOptions& from);

} // namespace sinew::c
