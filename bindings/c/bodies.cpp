#include "calls.hpp"

using namespace sinew;
using namespace sinew::c;

#define SINEW_BODY_FIELDS                                                                                              \
    motion, material, user_data, position, rotation, linear_velocity, angular_velocity, linear_damping,                \
        angular_damping, gravity_factor, locks, layer, continuous, gyroscopic, can_sleep, asleep, trigger,             \
        persist_events

namespace sinew::c {

void assign(BodyDesc& to, const sinew_body_desc& from) {
    SINEW_ASSIGN(shape, SINEW_BODY_FIELDS)
    assign(to.mass, from.mass, from.has_mass);
    assign(to.center_of_mass, from.center_of_mass, from.has_center_of_mass);
    assign(to.inertia, from.inertia, from.has_inertia);
}

void assign(sinew_body_desc& to, const BodyDesc& from) {
    SINEW_ASSIGN(SINEW_BODY_FIELDS)
    if (!from.shape.empty()) to.shape = loans().lend(from.shape);
    assign(to.mass, to.has_mass, from.mass);
    assign(to.center_of_mass, to.has_center_of_mass, from.center_of_mass);
    assign(to.inertia, to.has_inertia, from.inertia);
}

SINEW_SAME_FIELDS(MassProperties, sinew_mass_properties, mass, center_of_mass, inertia)

} // namespace sinew::c

int sinew_body_desc_init(sinew_body_desc* desc, size_t size) {
    return initialise(__func__, desc, size, BodyDesc{});
}

sinew_body sinew_body_create(sinew_world* world, const sinew_body_desc* desc) {
    return call(__func__, world, &World::create_body, desc);
}

int sinew_body_destroy(sinew_world* world, sinew_body body) {
    return call(__func__, world, &World::destroy_body, body);
}

int sinew_body_exists(const sinew_world* world, sinew_body body) {
    return exists<BodyId>(__func__, world, body);
}

int sinew_world_get_bodies(const sinew_world* world, sinew_body* out, size_t capacity) {
    return list(__func__, world, out, capacity, &World::bodies);
}

int sinew_body_get_desc(const sinew_world* world, sinew_body body, sinew_body_desc* out, size_t size) {
    return get_sized(__func__, world, out, size, &World::body_desc, body);
}

int sinew_body_get_state(const sinew_world* world, sinew_body body, sinew_body_state* out, size_t size) {
    return get_sized(__func__, world, out, size, &World::body_state, body);
}

int sinew_body_get_mass_properties(const sinew_world* world, sinew_body body, sinew_mass_properties* out) {
    return get(__func__, world, out, &World::mass_properties, body);
}

int sinew_body_get_pose(const sinew_world* world, sinew_body body, sinew_pose* out) {
    return get(__func__, world, out, &World::pose, body);
}

int sinew_body_get_interpolated_pose(const sinew_world* world, sinew_body body, sinew_pose* out) {
    return with(__func__, world,
                [&](HostWorld& host) { Out(out).write(take(host.world().interpolated_pose(BodyId{body}))); });
}

int sinew_body_get_layer(const sinew_world* world, sinew_body body) {
    return call(__func__, world, &World::layer, body);
}

int sinew_body_get_user_data(const sinew_world* world, sinew_body body, uint64_t* out) {
    return get(__func__, world, out, &World::user_data, body);
}

int sinew_body_set_pose(sinew_world* world, sinew_body body, sinew_pose pose) {
    return call(__func__, world, &World::set_pose, body, pose);
}

int sinew_body_move_kinematic(sinew_world* world, sinew_body body, sinew_pose target) {
    return call(__func__, world, &World::move_kinematic, body, target);
}

int sinew_body_set_linear_velocity(sinew_world* world, sinew_body body, sinew_vec3 metres_per_second) {
    return call(__func__, world, &World::set_linear_velocity, body, metres_per_second);
}

int sinew_body_set_angular_velocity(sinew_world* world, sinew_body body, sinew_vec3 radians_per_second) {
    return call(__func__, world, &World::set_angular_velocity, body, radians_per_second);
}

int sinew_body_wake(sinew_world* world, sinew_body body) {
    return call(__func__, world, &World::wake, body);
}

int sinew_body_put_to_sleep(sinew_world* world, sinew_body body) {
    return call(__func__, world, &World::put_to_sleep, body);
}

int sinew_body_add_force(sinew_world* world, sinew_body body, sinew_vec3 newtons) {
    return call(__func__, world, &World::add_force, body, newtons);
}

int sinew_body_add_force_at(sinew_world* world, sinew_body body, sinew_vec3 newtons, sinew_vec3 point) {
    return call(__func__, world, &World::add_force_at, body, newtons, point);
}

int sinew_body_add_torque(sinew_world* world, sinew_body body, sinew_vec3 newton_metres) {
    return call(__func__, world, &World::add_torque, body, newton_metres);
}

int sinew_body_add_impulse(sinew_world* world, sinew_body body, sinew_vec3 newton_seconds) {
    return call(__func__, world, &World::add_impulse, body, newton_seconds);
}

int sinew_body_add_impulse_at(sinew_world* world, sinew_body body, sinew_vec3 newton_seconds, sinew_vec3 point) {
    return call(__func__, world, &World::add_impulse_at, body, newton_seconds, point);
}

int sinew_body_add_angular_impulse(sinew_world* world, sinew_body body, sinew_vec3 newton_metre_seconds) {
    return call(__func__, world, &World::add_angular_impulse, body, newton_metre_seconds);
}

int sinew_body_set_shape(sinew_world* world, sinew_body body, const sinew_shape* shape) {
    return call(__func__, world, &World::set_shape, body, shape);
}

int sinew_body_set_motion(sinew_world* world, sinew_body body, int32_t motion) {
    return call(__func__, world, &World::set_motion, body, motion);
}

int sinew_body_set_material(sinew_world* world, sinew_body body, const sinew_material* material) {
    return call(__func__, world, &World::set_material, body, material);
}

int sinew_body_set_mass(sinew_world* world, sinew_body body, const float* mass) {
    return call(__func__, world, &World::set_mass, body, mass);
}

int sinew_body_set_center_of_mass(sinew_world* world, sinew_body body, const sinew_vec3* center) {
    return call(__func__, world, &World::set_center_of_mass, body, center);
}

int sinew_body_set_inertia(sinew_world* world, sinew_body body, const sinew_inertia* inertia) {
    return call(__func__, world, &World::set_inertia, body, inertia);
}

int sinew_body_set_linear_damping(sinew_world* world, sinew_body body, float damping) {
    return call(__func__, world, &World::set_linear_damping, body, damping);
}

int sinew_body_set_angular_damping(sinew_world* world, sinew_body body, float damping) {
    return call(__func__, world, &World::set_angular_damping, body, damping);
}

int sinew_body_set_gravity_factor(sinew_world* world, sinew_body body, float factor) {
    return call(__func__, world, &World::set_gravity_factor, body, factor);
}

int sinew_body_set_locks(sinew_world* world, sinew_body body, uint32_t locks) {
    return call(__func__, world, &World::set_locks, body, locks);
}

int sinew_body_set_continuous(sinew_world* world, sinew_body body, bool continuous) {
    return call(__func__, world, &World::set_continuous, body, continuous);
}

int sinew_body_set_gyroscopic(sinew_world* world, sinew_body body, bool gyroscopic) {
    return call(__func__, world, &World::set_gyroscopic, body, gyroscopic);
}

int sinew_body_set_can_sleep(sinew_world* world, sinew_body body, bool can_sleep) {
    return call(__func__, world, &World::set_can_sleep, body, can_sleep);
}

int sinew_body_set_trigger(sinew_world* world, sinew_body body, bool trigger) {
    return call(__func__, world, &World::set_trigger, body, trigger);
}

int sinew_body_set_layer(sinew_world* world, sinew_body body, int32_t layer) {
    return call(__func__, world, &World::set_layer, body, layer);
}

int sinew_body_set_persist_events(sinew_world* world, sinew_body body, bool persist) {
    return call(__func__, world, &World::set_persist_events, body, persist);
}

int sinew_body_set_user_data(sinew_world* world, sinew_body body, uint64_t user_data) {
    return call(__func__, world, &World::set_user_data, body, user_data);
}
