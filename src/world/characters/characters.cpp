#include "characters.hpp"

#include "bodies/bodies.hpp"
#include "bodies/one_way.hpp"
#include "characters/character_model.hpp"
#include "checks.hpp"
#include "cloth/cloths.hpp"
#include "contacts/collision_rules.hpp"
#include "contacts/contacts.hpp"
#include "maths.hpp"
#include "netcode/game_ids.hpp"
#include "shapes/shape_data.hpp"
#include "world_core.hpp"

#include <algorithm>

namespace sinew {
namespace {

/// The members that a CharacterRecord and a CharacterDesc share.
auto tuning(auto& c) {
    return std::tie(c.radius, c.height, c.crouch_height, c.max_slope, c.step_height, c.snap_distance, c.strength,
                    c.feels_forces, c.aligns_to_gravity);
}

/// Copies the members of a CharacterDesc that its body owns.
BodyConfig with_desc(BodyConfig config, const CharacterDesc& desc) {
    config.mass = std::optional(desc.mass);
    config.gravity_factor = desc.gravity_factor;
    config.material = desc.material;
    config.layer = std::optional(desc.layer);
    config.user_data = desc.user_data;
    config.enabled = desc.enabled;
    return config;
}

Result<> check_in_world(const WorldCore& core, const CharacterDesc& desc) {
    SINEW_TRY(check_character(desc));
    const bool needs_dynamics = desc.feels_forces || desc.aligns_to_gravity || unit_up(desc.up) != default_up;
    return needs_dynamics ? check_character_dynamics(core) : Result<>();
}

void teleport(WorldCore& core, std::uint32_t index, glm::vec3 position) {
    leave_ground(core, index, glm::vec3(0));
    const CharacterRecord& record = core.state.characters[index];
    const Pose pose{position, facing_rotation(record.motion.facing, record.up)};
    core.command(record.body, backend::SetVelocity{glm::vec3(0), glm::vec3(0)});
    core.command(record.body, backend::Teleport{pose});
    wake_cloths_near(core, record.body);
    core.state.poses[record.body] = core.state.previous_poses[record.body] = pose;
    wake_cloths_near(core, record.body);
    core.smoothing.end(record.body);
    recheck_contacts_of(core, record.body);
    core.wake_linked(record.body);
}

/// Leaves it airborne, with the momentum that it has.
void lift_off(WorldCore& core, std::uint32_t index) {
    const backend::CharacterMotion motion = core.state.characters[index].motion;
    leave_ground(core, index, motion.free_velocity);
    core.state.characters.edit(index).motion.coasting = motion.coasting;
}

/// The shortest turn to a new up. Head over heels, it rolls about the way that it faces.
glm::quat tipping_turn(const CharacterRecord& record, glm::vec3 up) {
    if (glm::dot(record.up, up) > -0.9999F) return rotation_between(record.up, up);
    const glm::vec3 ahead = facing_rotation(record.motion.facing, record.up) * glm::vec3(0, 0, 1);
    return rotation_between(-record.up, up) * glm::quat::wxyz(0, ahead.x, ahead.y, ahead.z);
}

/// Turns it about its feet, and lifts it so that no part is lower than those were. Its heading turns along, unless a
/// facing is given.
void tip_over(WorldCore& core, std::uint32_t index, glm::vec3 up, std::optional<float> facing) {
    WorldState& state = core.state;
    if (up == state.characters[index].up) return;
    CharacterRecord& record = state.characters.edit(index);
    const glm::quat turn = tipping_turn(record, up);
    const float cosine = glm::dot(record.up, up);
    const float lowest_center = std::min(record.radius * cosine, (record.current_height() - record.radius) * cosine);
    const glm::vec3 lift = record.up * (record.radius - lowest_center);

    // What set_facing has asked for, and no tick has yet turned the pose by.
    const float unturned = record.motion.facing - facing_of(state.poses[record.body].rotation, record.up);
    record.motion.facing =
        wrapped_facing(facing.value_or(facing_of(turn * facing_rotation(record.motion.facing, record.up), up)));
    if (record.walk_velocity != glm::vec3(0)) {
        const glm::vec3 walk = turn * record.walk_velocity;
        record.walk_velocity = walk - up * glm::dot(walk, up);
    }
    record.up = up;

    Pose& pose = state.poses[record.body];
    Pose& previous = state.previous_poses[record.body];
    const bool was_still = previous == pose;
    pose = {pose.position + lift, facing_rotation(record.motion.facing - (facing ? 0 : unturned), up)};
    previous = was_still ? pose : Pose{previous.position + lift, normalized(turn * previous.rotation)};
    core.command(record.body, backend::Teleport{pose});
    recheck_contacts_of(core, record.body);
    core.wake_linked(record.body);

    if (glm::dot(record.motion.ground_normal, up) < sin_cos(record.max_slope).cos) lift_off(core, index);
}

/// Whether something dynamic, or else something that is not, is in the space that the head would rise through.
Result<bool> is_blocked_overhead(const WorldCore& core, const CharacterRecord& record, bool dynamic) {
    const WorldState& state = core.state;
    // The probe is thinner than the character, as what only touches its side is not in the way. A dynamic body can sink
    // through the skin as far as the character's body, so it needs the wider margin.
    const float radius = record.radius - (dynamic ? 1.5F : 0.2F) * character_skin;
    const float low = record.crouch_height - record.radius;
    // 1 mm lower, so that it can stand up under a ceiling of exactly its height.
    const float high = record.height - radius - 0.001F;
    const Shape head = Capsule{.radius = radius, .height = high - low};
    std::vector<std::uint32_t> found;
    SINEW_TRY(core.backend->overlap(
        {.shape = &head,
         .start = {state.poses[record.body].position + record.up * ((low + high) / 2), tilt_to(record.up)},
         .layers = state.layers[static_cast<std::size_t>(core.layer_of(record.body))],
         .ignore = {&record.body, 1},
         .obeys_filters = true},
        found));
    return std::ranges::any_of(found, [&](std::uint32_t other) {
        const BodyConfig& config = state.bodies[other].config;
        return (config.motion == MotionType::Dynamic) == dynamic && !config.query_only &&
               is_solid_side(rare_fields(config).one_way, state.poses[other].rotation, -record.up) &&
               !is_excepted(state, record.body, other);
    });
}

/// Gives the character its new record, and its body the size that goes with it.
Result<> set_record_and_body(WorldCore& core, std::uint32_t index, const CharacterRecord& record, BodyConfig config) {
    const CharacterRecord& old = core.state.characters[index];
    if (record.radius != old.radius || record.current_height() != old.current_height())
        config.shape = character_shape(record.radius, record.current_height());
    SINEW_TRY(change_body(core, record.body, std::move(config)));
    core.state.characters.edit(index) = record;
    lift_if_disabled(core, index);
    return {};
}

} // namespace

CharacterDesc character_desc(const WorldState& state, std::uint32_t character) {
    const CharacterRecord& record = state.characters[character];
    const BodyConfig& body = state.bodies[record.body].config;
    CharacterDesc desc{.position = state.poses[record.body].position,
                       .facing = record.motion.facing,
                       .mass = *body.mass,
                       .gravity_factor = body.gravity_factor,
                       .material = body.material,
                       .layer = *body.layer,
                       .user_data = body.user_data};
    desc.enabled = body.enabled;
    desc.up = record.up;
    tuning(desc) = tuning(record);
    desc.game_id = game_id_at(state, character);
    return desc;
}

CharacterState character_state(const WorldCore& core, std::uint32_t character) {
    const CharacterRecord& record = core.state.characters[character];
    const BodyState body = core.body_state(record.body);
    CharacterState state{body.pose.position, record.motion.facing, body.linear_velocity, record.walk_velocity,
                         record.crouching};
    state.up = record.up;
    if (!core.holds(core.state.bodies, record.ground_body)) return state;
    if (!core.state.bodies[record.ground_body.index()].config.enabled) return state;
    state.ground = record.motion.ground;
    state.ground_body = record.ground_body;
    state.ground_normal = record.motion.ground_normal;
    state.ground_velocity = record.motion.ground_velocity;
    state.ground_material = record.ground_material;
    return state;
}

void lift_if_disabled(WorldCore& core, std::uint32_t character) {
    const CharacterRecord& record = core.state.characters[character];
    if (!core.state.bodies[record.body].config.enabled) lift_off(core, character);
}

bool is_level(glm::vec3 velocity, glm::vec3 up) {
    // No rounded vector is exactly square to a slanted up.
    return std::abs(glm::dot(velocity, up)) <= (up == default_up ? 0 : 1e-3F * glm::length(velocity));
}

Result<> check_character_speed(const WorldState& state, std::string_view name, glm::vec3 velocity) {
    SINEW_TRY(check_vector(name, velocity));
    if (glm::length(velocity) <= state.physics.max_linear_speed) return {};
    return bad_argument("{} has the size {}, above the world's max_linear_speed of {}", name, glm::length(velocity),
                        state.physics.max_linear_speed);
}

void leave_ground(WorldCore& core, std::uint32_t character, glm::vec3 velocity) {
    CharacterRecord& record = core.state.characters.edit(character);
    const BodyId ground = std::exchange(record.ground_body, {});
    if (core.holds(core.state.bodies, ground) && core.state.bodies[ground.index()].config.motion == MotionType::Dynamic)
        core.wake(ground.index());
    record.motion = {.facing = record.motion.facing, .free_velocity = velocity};
    record.ground_material = {};
}

Result<> check_character_dynamics(const WorldCore& core) {
    if (backend::find_extension<backend::CharacterDynamics>(*core.backend) != nullptr) return {};
    return fail(ErrorCode::InvalidState, "the backend \"{}\" has no {}", core.backend_name,
                backend::CharacterDynamics::ability);
}

Result<> check_no_character(const WorldState& state, std::uint32_t body, std::string_view instead) {
    const std::uint32_t character = state.bodies[body].character;
    if (character == no_index) return {};
    return fail(ErrorCode::InvalidState, "body {} belongs to character {}; use {}", body, character, instead);
}

Result<> check_character_survives(const WorldState& state, std::uint32_t body, const BodyConfig& changed) {
    if (state.bodies[body].character == no_index) return {};
    const auto fixed = [](const BodyConfig& c) {
        return std::tie(c.motion, c.trigger, c.query_only, c.center_of_mass);
    };
    const BodyConfig& old = state.bodies[body].config;
    if (same_shape(changed.shape, old.shape) && fixed(changed) == fixed(old) && changed.mass.has_value() &&
        changed.layer.has_value())
        return check_character_mass(*changed.mass);
    return check_no_character(state, body,
                              "set_character, as it must stay a solid kinematic capsule with a mass and a layer");
}

Result<CharacterId> apply(WorldCore& core, const call::CreateCharacter& call) {
    const CharacterDesc& desc = call.desc;
    SINEW_TRY(check_in_world(core, desc));
    SINEW_LET(index, slot_for(core.state, "character", core.state.characters, desc.game_id));
    if (index >= most_slots) return fail(ErrorCode::LimitReached, "a world holds at most {} characters", most_slots);
    const float facing = wrapped_facing(desc.facing);
    const glm::vec3 up = unit_up(desc.up);
    const BodyConfig config =
        with_desc({.shape = character_shape(desc.radius, desc.height), .motion = MotionType::Kinematic}, desc);
    call::CreateBody capsule{desc_of(config, {.pose = {desc.position, facing_rotation(facing, up)}})};
    capsule.desc.game_id = desc.game_id;
    SINEW_LET(body, apply(core, capsule));

    CharacterRecord record{.body = body.index(), .motion = {.facing = facing}, .up = up};
    tuning(record) = tuning(desc);
    core.state.characters.add_at(index, std::move(record));
    core.state.bodies.edit(body.index()).character = index;
    return core.handle<CharacterId>(core.state.characters, index);
}

Result<> apply(WorldCore& core, const call::DestroyCharacter& call) {
    SINEW_LET(index, core.find(call.character));
    leave_ground(core, index, glm::vec3(0));
    const std::uint32_t body = core.state.characters[index].body;
    core.state.characters.remove(index);
    core.state.bodies.edit(body).character = no_index;
    return apply(core, call::DestroyBody{core.body_id(body)});
}

Result<> apply(WorldCore& core, const call::ChangeCharacter& call) {
    SINEW_LET(index, core.find(call.character));
    SINEW_TRY(check_in_world(core, call.desc));
    SINEW_TRY(check_same_game_id(core.state, index, call.desc.game_id));
    CharacterRecord record = core.state.characters[index];
    tuning(record) = tuning(call.desc);
    record.motion.facing = wrapped_facing(call.desc.facing);
    SINEW_TRY(set_record_and_body(core, index, record, with_desc(core.state.bodies[record.body].config, call.desc)));
    const bool moves = call.desc.position != core.state.poses[record.body].position;
    tip_over(core, index, unit_up(call.desc.up), call.desc.facing);
    if (moves) teleport(core, index, call.desc.position);
    return {};
}

Result<> apply(WorldCore& core, const call::SetWalkVelocity& call) {
    SINEW_LET(index, core.find(call.character));
    SINEW_TRY(check_character_speed(core.state, "the walk velocity", call.velocity));
    const glm::vec3 up = core.state.characters[index].up;
    if (up != default_up) {
        const float rise = glm::dot(call.velocity, up);
        if (!is_level(call.velocity, up)) {
            return bad_argument(
                "the walk velocity has {} m/s along the character's up, but must be level; to leave the "
                "ground, use jump or launch",
                rise);
        }
        core.state.characters.edit(index).walk_velocity = call.velocity - up * rise;
        return {};
    }
    if (call.velocity.y != 0) {
        return bad_argument("the walk velocity has y = {}, but must be level; to leave the ground, use jump or launch",
                            call.velocity.y);
    }
    core.state.characters.edit(index).walk_velocity = call.velocity;
    return {};
}

Result<> apply(WorldCore& core, const call::SetFacing& call) {
    SINEW_LET(index, core.find(call.character));
    SINEW_TRY(check_finite("facing", call.facing));
    core.state.characters.edit(index).motion.facing = wrapped_facing(call.facing);
    return {};
}

Result<> apply(WorldCore& core, const call::SetCharacterUp& call) {
    SINEW_LET(index, core.find(call.character));
    SINEW_TRY(check_direction("up", call.up));
    const glm::vec3 up = unit_up(call.up);
    if (up != default_up) SINEW_TRY(check_character_dynamics(core));
    tip_over(core, index, up, std::nullopt);
    return {};
}

Result<bool> apply(WorldCore& core, const call::SetCrouching& call) {
    SINEW_LET(index, core.find(call.character));
    CharacterRecord record = core.state.characters[index];
    if (record.crouching == call.crouching) return true;
    if (!call.crouching) {
        for (const bool dynamic : {false, true}) {
            SINEW_LET(blocked, is_blocked_overhead(core, record, dynamic));
            if (blocked) return false;
        }
    }
    record.crouching = call.crouching;
    SINEW_TRY(set_record_and_body(core, index, record, core.state.bodies[record.body].config));
    return true;
}

Result<> apply(WorldCore& core, const call::TeleportCharacter& call) {
    SINEW_LET(index, core.find(call.character));
    SINEW_TRY(check_point("position", call.position));
    teleport(core, index, call.position);
    return {};
}

} // namespace sinew
