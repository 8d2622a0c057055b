#include "functions.hpp"

namespace sinew::python {
namespace {

template <class Id>
bool world_contains(const World& world, Id id) {
    return world.contains(id);
}

template <class Id>
Result<Pose> pose_to_draw(const World& world, Id id) {
    return world.interpolated_pose(id);
}

} // namespace

void define_objects(nb::module_& module) {
    SINEW_FOR_EACH(SINEW_WORLD_FUNCTION, create_body, destroy_body, body_desc, body_state, mass_properties, layer, pose,
                   set_pose, move_kinematic, set_linear_velocity, set_angular_velocity, wake, put_to_sleep, add_force,
                   add_force_at, add_torque, add_impulse, add_impulse_at, add_angular_impulse, set_shape, set_motion,
                   set_material, set_mass, set_center_of_mass, set_inertia, set_linear_damping, set_angular_damping,
                   set_gravity_factor, set_locks, set_continuous, set_gyroscopic, set_can_sleep, set_trigger, set_layer,
                   set_persist_events, set_user_data)
    define(module, "has_body", world_contains<BodyId>);
    define(module, "interpolated_body_pose", pose_to_draw<BodyId>);
    define(module, "body_field", field_of<&World::body_desc, BodyId>);
    define(module, "body_state_field", field_of<&World::body_state, BodyId>);
    define(module, "mass_field", field_of<&World::mass_properties, BodyId>);

    SINEW_FOR_EACH(SINEW_WORLD_FUNCTION, create_joint, destroy_joint, joints, joint_desc, joint_position,
                   joint_velocity, joint_load, is_broken, set_joint_enabled, set_joint_limit, set_joint_spring,
                   set_joint_motor, set_joint_break_limits, set_joint_collide, set_joint_user_data)
    define(module, "motor_at_velocity", Motor::at_velocity);
    define(module, "motor_to_position", Motor::to_position);
    define(module, "has_joint", world_contains<JointId>);
    define(module, "joint_field", field_of<&World::joint_desc, JointId>);

    SINEW_FOR_EACH(SINEW_WORLD_FUNCTION, create_force, destroy_force, forces, force_desc, set_force, set_force_enabled,
                   set_force_strength, set_environment, set_force_inspection, force_inspection, applied_forces)
    define(module, "has_force", world_contains<ForceId>);
    define(module, "force_field", field_of<&World::force_desc, ForceId>);

    SINEW_FOR_EACH(SINEW_WORLD_FUNCTION, create_character, destroy_character, characters, character_desc, set_character,
                   character_state, character_body, character_of, set_walk_velocity, set_facing, jump, launch,
                   set_crouching, teleport)
    define(module, "has_character", world_contains<CharacterId>);
    define(module, "interpolated_character_pose", pose_to_draw<CharacterId>);
    define(module, "character_field", field_of<&World::character_state, CharacterId>);
}

} // namespace sinew::python
