// Generated from schema/ by ./dev generate. Do not edit.

#include "bodies/body_fields.hpp"
#include "world_core.hpp"

// World: the methods that only run a call.

namespace sinew {

Result<> World::set_clock_settings(const ClockSettings& settings) {
    return core_->run(__func__, settings);
}

Result<> World::set_physics_settings(const PhysicsSettings& settings) {
    return core_->run(__func__, settings);
}

void World::set_event_settings(const EventSettings& settings) {
    core_->run(__func__, settings);
}

Result<BodyId> World::create_body(const BodyDesc& desc) {
    return core_->run(__func__, call::CreateBody{desc});
}

Result<> World::destroy_body(BodyId body) {
    return core_->run(__func__, call::DestroyBody{body});
}

Result<> World::set_pose(BodyId body, const Pose& pose) {
    return core_->run(__func__, call::SetPose{body, pose});
}

Result<> World::move_kinematic(BodyId body, const Pose& target) {
    return core_->run(__func__, call::MoveKinematic{body, target});
}

Result<JointId> World::create_joint(const JointDesc& desc) {
    return core_->run(__func__, call::CreateJoint{desc});
}

Result<> World::destroy_joint(JointId joint) {
    return core_->run(__func__, call::DestroyJoint{joint});
}

Result<ForceId> World::create_force(const ForceDesc& desc) {
    return core_->run(__func__, call::CreateForce{desc});
}

Result<> World::destroy_force(ForceId force) {
    return core_->run(__func__, call::DestroyForce{force});
}

Result<> World::set_force(ForceId force, const ForceDesc& desc) {
    return core_->run(__func__, call::ChangeForce{force, desc});
}

Result<ForceId> World::set_environment(Environment environment) {
    return core_->run(__func__, call::SetEnvironment{environment});
}

Result<CharacterId> World::create_character(const CharacterDesc& desc) {
    return core_->run(__func__, call::CreateCharacter{desc});
}

Result<> World::destroy_character(CharacterId character) {
    return core_->run(__func__, call::DestroyCharacter{character});
}

Result<> World::set_character(CharacterId character, const CharacterDesc& desc) {
    return core_->run(__func__, call::ChangeCharacter{character, desc});
}

Result<> World::set_walk_velocity(CharacterId character, glm::vec3 velocity) {
    return core_->run(__func__, call::SetWalkVelocity{character, velocity});
}

Result<> World::set_facing(CharacterId character, float facing) {
    return core_->run(__func__, call::SetFacing{character, facing});
}

Result<bool> World::jump(CharacterId character, float speed) {
    return core_->run(__func__, call::Jump{character, speed});
}

Result<> World::launch(CharacterId character, glm::vec3 velocity) {
    return core_->run(__func__, call::Launch{character, velocity});
}

Result<bool> World::set_crouching(CharacterId character, bool crouching) {
    return core_->run(__func__, call::SetCrouching{character, crouching});
}

Result<> World::teleport(CharacterId character, glm::vec3 position) {
    return core_->run(__func__, call::TeleportCharacter{character, position});
}

Result<> World::add_character_impulse(CharacterId character, glm::vec3 impulse) {
    return core_->run(__func__, call::AddCharacterImpulse{character, impulse});
}

Result<> World::set_character_velocity(CharacterId character, glm::vec3 velocity) {
    return core_->run(__func__, call::SetCharacterVelocity{character, velocity});
}

Result<> World::set_character_up(CharacterId character, glm::vec3 up) {
    return core_->run(__func__, call::SetCharacterUp{character, up});
}

Result<> World::set_layers_collide(Layer a, Layer b, bool collide) {
    return core_->run(__func__, call::SetLayersCollide{a, b, collide});
}

Result<> World::set_pair_ignored(BodyId a, BodyId b, bool ignored) {
    return core_->run(__func__, call::SetPairIgnored{a, b, ignored});
}

Result<> World::set_history_ticks(BodyId body, std::uint32_t ticks) {
    return core_->run(__func__, call::SetHistoryTicks{body, ticks});
}

Result<ClothId> World::create_cloth(const ClothDesc& desc) {
    return core_->run(__func__, call::CreateCloth{desc});
}

Result<> World::destroy_cloth(ClothId cloth) {
    return core_->run(__func__, call::DestroyCloth{cloth});
}

Result<> World::add_cloth_impulse(ClothId cloth, glm::vec3 newton_seconds, std::optional<std::uint32_t> vertex) {
    return core_->run(__func__, call::PushCloth{cloth, newton_seconds, vertex});
}

Result<> World::set_cloth_enabled(ClothId cloth, bool enabled) {
    return core_->run(__func__, call::EnableCloth{cloth, enabled});
}

Result<BodyId> World::create_level_body(const std::string& key, const BodyDesc& desc) {
    return core_->run(__func__, call::CreateLevelBody{key, desc});
}

Result<> World::shift_origin(glm::vec3 offset) {
    return core_->run(__func__, call::ShiftOrigin{offset});
}

Result<VehicleId> World::create_vehicle(BodyId body, const VehicleDesc& desc) {
    return core_->run(__func__, call::CreateVehicle{body, desc});
}

Result<> World::destroy_vehicle(VehicleId vehicle) {
    return core_->run(__func__, call::DestroyVehicle{vehicle});
}

Result<> World::set_vehicle(VehicleId vehicle, const VehicleDesc& desc) {
    return core_->run(__func__, call::ChangeVehicle{vehicle, desc});
}

Result<> World::set_vehicle_input(VehicleId vehicle, const VehicleInput& input) {
    return core_->run(__func__, call::SetVehicleInput{vehicle, input});
}

Result<> World::set_shape(BodyId body, const Shape& shape) {
    return set_body_field(*core_, __func__, body, &BodyConfig::shape, shape);
}

Result<> World::set_motion(BodyId body, MotionType motion) {
    return set_body_field(*core_, __func__, body, &BodyConfig::motion, motion);
}

Result<> World::set_material(BodyId body, const MaterialRef& material) {
    return set_body_field(*core_, __func__, body, &BodyConfig::material, material);
}

Result<> World::set_mass(BodyId body, std::optional<float> mass) {
    return set_body_field(*core_, __func__, body, &BodyConfig::mass, mass);
}

Result<> World::set_center_of_mass(BodyId body, std::optional<glm::vec3> center) {
    return set_body_field(*core_, __func__, body, &BodyConfig::center_of_mass, center);
}

Result<> World::set_inertia(BodyId body, const std::optional<Inertia>& inertia) {
    return set_body_field(*core_, __func__, body, &BodyConfig::inertia, inertia);
}

Result<> World::set_linear_damping(BodyId body, float damping) {
    return set_body_field(*core_, __func__, body, &BodyConfig::linear_damping, damping);
}

Result<> World::set_angular_damping(BodyId body, float damping) {
    return set_body_field(*core_, __func__, body, &BodyConfig::angular_damping, damping);
}

Result<> World::set_gravity_factor(BodyId body, float factor) {
    return set_body_field(*core_, __func__, body, &BodyConfig::gravity_factor, factor);
}

Result<> World::set_locks(BodyId body, AxisLocks locks) {
    return set_body_field(*core_, __func__, body, &BodyConfig::locks, locks);
}

Result<> World::set_continuous(BodyId body, bool continuous) {
    return set_body_field(*core_, __func__, body, &BodyConfig::continuous, continuous);
}

Result<> World::set_gyroscopic(BodyId body, bool gyroscopic) {
    return set_body_field(*core_, __func__, body, &BodyConfig::gyroscopic, gyroscopic);
}

Result<> World::set_can_sleep(BodyId body, bool can_sleep) {
    return set_body_field(*core_, __func__, body, &BodyConfig::can_sleep, can_sleep);
}

Result<> World::set_trigger(BodyId body, bool trigger) {
    return set_body_field(*core_, __func__, body, &BodyConfig::trigger, trigger);
}

Result<> World::set_persist_events(BodyId body, bool persist) {
    return set_body_field(*core_, __func__, body, &BodyConfig::persist_events, persist);
}

Result<> World::set_layer(BodyId body, std::optional<Layer> layer) {
    return set_body_field(*core_, __func__, body, &BodyConfig::layer, layer);
}

Result<> World::set_user_data(BodyId body, std::uint64_t user_data) {
    return set_body_field(*core_, __func__, body, &BodyConfig::user_data, user_data);
}

Result<> World::set_enabled(BodyId body, bool enabled) {
    return set_body_field(*core_, __func__, body, &BodyConfig::enabled, enabled);
}

Result<> World::set_query_only(BodyId body, bool query_only) {
    return set_body_field(*core_, __func__, body, &BodyConfig::query_only, query_only);
}

Result<> World::set_impact_threshold(BodyId body, std::optional<float> speed) {
    return set_body_field(*core_, __func__, body, &RareBodyConfig::impact_threshold, speed);
}

Result<> World::set_surface_velocity(BodyId body, glm::vec3 velocity) {
    return set_body_field(*core_, __func__, body, &RareBodyConfig::surface_velocity, velocity);
}

Result<> World::set_surface_angular_velocity(BodyId body, glm::vec3 velocity) {
    return set_body_field(*core_, __func__, body, &RareBodyConfig::surface_angular_velocity, velocity);
}

Result<> World::set_one_way(BodyId body, glm::vec3 direction) {
    return set_body_field(*core_, __func__, body, &RareBodyConfig::one_way, direction);
}

Result<> World::set_modify_contacts(BodyId body, bool modify) {
    return set_body_field(*core_, __func__, body, &RareBodyConfig::modify_contacts, modify);
}

} // namespace sinew
