#include "calls.hpp"

using namespace sinew;
using namespace sinew::c;

namespace sinew::c {

SINEW_SAME_FIELDS(CharacterDesc, sinew_character_desc, layer, material, user_data, position, facing, radius, height,
                  crouch_height, max_slope, step_height, snap_distance, mass, strength, gravity_factor)
SINEW_SAME_FIELDS(CharacterState, sinew_character_state, position, facing, velocity, walk_velocity, crouching, ground,
                  ground_body, ground_normal, ground_velocity, ground_material)

} // namespace sinew::c

int sinew_character_desc_init(sinew_character_desc* desc, size_t size) {
    return initialise(__func__, desc, size, CharacterDesc{});
}

sinew_character sinew_character_create(sinew_world* world, const sinew_character_desc* desc) {
    return call(__func__, world, &World::create_character, desc);
}

int sinew_character_destroy(sinew_world* world, sinew_character character) {
    return call(__func__, world, &World::destroy_character, character);
}

int sinew_character_exists(const sinew_world* world, sinew_character character) {
    return exists<CharacterId>(__func__, world, character);
}

int sinew_world_get_characters(const sinew_world* world, sinew_character* out, size_t capacity) {
    return list(__func__, world, out, capacity, &World::characters);
}

int sinew_character_get_desc(const sinew_world* world, sinew_character character, sinew_character_desc* out,
                             size_t size) {
    return get_sized(__func__, world, out, size, &World::character_desc, character);
}

int sinew_character_set_desc(sinew_world* world, sinew_character character, const sinew_character_desc* desc) {
    return call(__func__, world, &World::set_character, character, desc);
}

int sinew_character_get_state(const sinew_world* world, sinew_character character, sinew_character_state* out,
                              size_t size) {
    return get_sized(__func__, world, out, size, &World::character_state, character);
}

int sinew_character_get_interpolated_pose(const sinew_world* world, sinew_character character, sinew_pose* out) {
    return with(__func__, world, [&](HostWorld& host) {
        Out(out).write(take(host.world().interpolated_pose(converted<CharacterId>(character))));
    });
}

sinew_body sinew_character_get_body(const sinew_world* world, sinew_character character) {
    return call(__func__, world, &World::character_body, character);
}

int sinew_body_get_character(const sinew_world* world, sinew_body body, sinew_character* out) {
    return get(__func__, world, out, &World::character_of, body);
}

int sinew_character_set_walk_velocity(sinew_world* world, sinew_character character, sinew_vec3 velocity) {
    return call(__func__, world, &World::set_walk_velocity, character, velocity);
}

int sinew_character_set_facing(sinew_world* world, sinew_character character, float radians) {
    return call(__func__, world, &World::set_facing, character, radians);
}

int sinew_character_jump(sinew_world* world, sinew_character character, float speed) {
    return call(__func__, world, &World::jump, character, speed);
}

int sinew_character_launch(sinew_world* world, sinew_character character, sinew_vec3 velocity) {
    return call(__func__, world, &World::launch, character, velocity);
}

int sinew_character_set_crouching(sinew_world* world, sinew_character character, bool crouching) {
    return call(__func__, world, &World::set_crouching, character, crouching);
}

int sinew_character_teleport(sinew_world* world, sinew_character character, sinew_vec3 position) {
    return call(__func__, world, &World::teleport, character, position);
}
