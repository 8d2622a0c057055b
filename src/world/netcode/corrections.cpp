#include "corrections.hpp"
#include "bodies/bodies.hpp"
#include "bodies/body_checks.hpp"
#include "bodies/one_way.hpp"
#include "bodies/switching.hpp"
#include "characters/character_model.hpp"
#include "characters/characters.hpp"
#include "checks.hpp"
#include "cloth/cloths.hpp"
#include "contacts/collision_rules.hpp"
#include "contacts/contacts.hpp"
#include "encoding/defaults.hpp"
#include "level/level_bodies.hpp"
#include "maths.hpp"
#include "shapes/shape_data.hpp"
#include "world_core.hpp"

#include <algorithm>

namespace sinew {
namespace {

/// A solver's clamp can leave a speed a rounding error above the limit, and what was read must be accepted.
constexpr float within_rounding = 0.9999F;

/// Checks every row, so that nothing changes unless all can.
template <class Id, class State>
Result<> check_rows(const WorldCore& core, const std::vector<Id>& ids, const std::vector<State>& states,
                    Result<> (*check)(const WorldCore&, std::uint32_t, const State&)) {
    SINEW_TRY(check_row_counts(ids.size(), states.size()));
    for (std::size_t row = 0; row < ids.size(); ++row) {
        const Result<> checked =
            core.find(ids[row]).and_then([&](std::uint32_t index) { return check(core, index, states[row]); });
        if (!checked) return within(text("row {}", row), checked.error());
    }
    std::vector<Id> sorted = ids;
    std::ranges::sort(sorted);
    const auto twice = std::ranges::adjacent_find(sorted);
    if (twice == sorted.end()) return {};
    return bad_argument("the object with index {} is listed twice", twice->index());
}

Result<> check_body_row(const WorldCore& core, std::uint32_t index, const BodyState& state) {
    const WorldState& world = core.state;
    SINEW_TRY(check_no_character(world, index, "set_character_motion_states"));
    SINEW_TRY(check_not_level_body(world, index));
    const MotionType motion = world.bodies[index].config.motion;
    SINEW_TRY(check_pose(state.pose));
    SINEW_TRY(check_velocities(motion, state.linear_velocity * within_rounding,
                               state.angular_velocity * within_rounding, world.physics));
    SINEW_TRY(check_vector("force", state.force));
    SINEW_TRY(check_vector("torque", state.torque));
    const bool pushed = state.force != glm::vec3(0) || state.torque != glm::vec3(0);
    if (pushed && motion != MotionType::Dynamic) {
        return fail(ErrorCode::InvalidState, "body {} is {}, and only a dynamic body can have a force or torque", index,
                    motion_name(motion));
    }
    if (pushed || state.asleep) SINEW_TRY(check_enabled(world, index, "can neither sleep nor have a force"));
    if (!state.asleep) return {};
    if (motion == MotionType::Static) return fail(ErrorCode::InvalidState, "a static body neither sleeps nor wakes");
    if (!pushed && state.linear_velocity == glm::vec3(0) && state.angular_velocity == glm::vec3(0)) return {};
    return bad_argument("a body that is asleep cannot have a velocity or force");
}

Result<> check_character_row(const WorldCore& core, std::uint32_t /*index*/, const CharacterMotionState& state) {
    const WorldState& world = core.state;
    SINEW_TRY(check_pose(state.pose));
    SINEW_TRY(check_velocities(MotionType::Kinematic, state.velocity, state.angular_velocity, world.physics));
    SINEW_TRY(check_vector("free_velocity", state.free_velocity, largest_length));
    SINEW_TRY(check_vector("ground_velocity", state.ground_velocity, largest_length));
    SINEW_TRY(check_vector("walk_velocity", state.walk_velocity, world.physics.max_linear_speed));
    SINEW_TRY(check_direction("up", state.up));
    const glm::vec3 up = unit_up(state.up);
    if (up != default_up || state.coasting) SINEW_TRY(check_character_dynamics(core));
    if (!is_level(state.walk_velocity, up)) return bad_argument("walk_velocity must be level");
    if (glm::dot(normalized(state.pose.rotation) * default_up, up) < 0.999F)
        return bad_argument("the pose must be upright, with its +Y along up");
    SINEW_TRY(check_finite("facing", state.facing));
    SINEW_TRY(check_enum("ground", state.ground, GroundState::Sliding));
    const double normal = glm::length(state.ground_normal);
    // Loose enough for a normal that was quantised for the network.
    return check_range("the length of ground_normal", normal, state.ground == GroundState::Airborne ? 0 : 0.9, 1.1);
}

/// Unlike a teleport it moves the previous pose along, so that drawing goes on at the body's speed.
void correct_pose(WorldCore& core, std::uint32_t index, const Pose& given) {
    const Pose pose{given.position, normalized(given.rotation)};
    Pose& now = core.state.poses[index];
    Pose& previous = core.state.previous_poses[index];
    if (identical(pose, now)) return;
    core.command(index, backend::Teleport{pose});
    previous = previous == now ? pose
                               : Pose{pose.position + (previous.position - now.position),
                                      normalized(previous.rotation * glm::conjugate(now.rotation) * pose.rotation)};
    if (!is_within(previous.position, largest_length)) previous = pose;
    wake_cloths_near(core, index);
    now = pose;
    wake_cloths_near(core, index);
    recheck_contacts_of(core, index);
    core.wake_linked(index);
}

void correct_body(WorldCore& core, std::uint32_t index, const BodyState& state) {
    const BodyState now = core.body_state(index);
    if (identical(now, state)) return;
    correct_pose(core, index, state.pose);
    if (core.state.bodies[index].config.motion == MotionType::Static || state.asleep) return;
    // Sleep is what clears a body's forces.
    if (now.force != glm::vec3(0) || now.torque != glm::vec3(0)) core.command(index, backend::SetAwake{false});
    core.command(index, backend::SetVelocity{state.linear_velocity, state.angular_velocity});
    core.wake(index);
    if (state.force != glm::vec3(0) || state.torque != glm::vec3(0))
        core.command(index, backend::Push{.linear = state.force, .angular = state.torque});
}

/// A state names no body, so the ground is what the foot of the capsule meets along the ground's normal.
void find_ground(WorldCore& core, std::uint32_t index) {
    const WorldState& state = core.state;
    CharacterRecord& record = core.state.characters.edit(index);
    record.ground_body = {};
    record.ground_material = {};
    if (record.motion.ground == GroundState::Airborne) return;

    // The probe starts clear of walls, and goes a few centimetres past the skin.
    constexpr float inset = 0.02F;
    constexpr float reach = 0.1F;
    const Shape foot = Sphere{record.radius - inset};
    std::vector<backend::BodyHit> hits;
    const Result<> cast =
        core.backend->cast({.shape = &foot,
                            .start = {to_world(state.poses[record.body], glm::vec3(0, record.radius, 0))},
                            .travel = record.motion.ground_normal * -(inset + reach),
                            .layers = state.layers[static_cast<std::size_t>(core.layer_of(record.body))],
                            .ignore = {&record.body, 1}},
                           backend::HitMode::EachBody, hits);
    std::erase_if(hits, [&](const backend::BodyHit& hit) {
        const BodyConfig& config = state.bodies[hit.body].config;
        const glm::vec3 one_way = rare_fields(config).one_way;
        const bool passes_through = (one_way != glm::vec3(0) && hit.fraction == 0) ||
                                    !is_solid_side(one_way, state.poses[hit.body].rotation, hit.normal);
        return config.query_only || passes_through || is_excepted(state, record.body, hit.body);
    });
    if (!cast || hits.empty()) return;
    const backend::BodyHit nearest =
        std::ranges::min(hits, {}, [](const backend::BodyHit& hit) { return std::pair(hit.fraction, hit.body); });
    const BodyConfig& ground = state.bodies[nearest.body].config;
    record.ground_body = core.body_id(nearest.body);
    record.ground_material = material_at(ground.shape, nearest.surface, ground.material);
}

Result<> correct_character(WorldCore& core, std::uint32_t index, const CharacterMotionState& state) {
    CharacterRecord record = core.state.characters[index];
    if (std::exchange(record.crouching, state.crouching) != state.crouching) {
        BodyConfig config = core.state.bodies[record.body].config;
        config.shape = character_shape(record.radius, record.current_height());
        SINEW_TRY(change_body(core, record.body, std::move(config)));
    }
    record.walk_velocity = state.walk_velocity;
    record.motion.facing = wrapped_facing(state.facing);
    record.motion.free_velocity = state.free_velocity;
    record.motion.coasting = state.coasting;
    record.up = unit_up(state.up);
    record.motion.ground = state.ground;
    record.motion.ground_normal = state.ground_normal;
    record.motion.ground_velocity = state.ground_velocity;
    core.state.characters.edit(index) = record;
    correct_pose(core, record.body, state.pose);
    core.command(record.body, backend::SetVelocity{state.velocity, state.angular_velocity});
    lift_if_disabled(core, index);
    return {};
}

} // namespace

Result<> check_row_counts(std::size_t objects, std::size_t values) {
    if (objects == values) return {};
    return bad_argument("there are {} objects, but {} values for them", objects, values);
}

CharacterMotionState character_motion_state(const WorldCore& core, std::uint32_t character) {
    const CharacterRecord& record = core.state.characters[character];
    const BodyState body = core.body_state(record.body);
    return {.pose = body.pose,
            .velocity = body.linear_velocity,
            .angular_velocity = body.angular_velocity,
            .free_velocity = record.motion.free_velocity,
            .walk_velocity = record.walk_velocity,
            .facing = record.motion.facing,
            .crouching = record.crouching,
            .ground = record.motion.ground,
            .ground_normal = record.motion.ground_normal,
            .ground_velocity = record.motion.ground_velocity,
            .up = record.up,
            .coasting = record.motion.coasting};
}

Result<> apply(WorldCore& core, const call::SetBodyStates& call) {
    SINEW_TRY(check_rows(core, call.bodies, call.states, check_body_row));
    const std::size_t count = call.bodies.size();
    for (std::size_t row = 0; row < count; ++row) correct_body(core, call.bodies[row].index(), call.states[row]);
    // Last, since moving a body wakes its neighbours.
    for (std::size_t row = 0; row < count; ++row) {
        const std::uint32_t index = call.bodies[row].index();
        if (call.states[row].asleep && !core.body_state(index).asleep) put_to_sleep(core, index);
    }
    return {};
}

Result<> apply(WorldCore& core, const call::SetCharacterMotionStates& call) {
    SINEW_TRY(check_rows(core, call.characters, call.states, check_character_row));
    std::vector<std::uint32_t> corrected;
    for (std::size_t row = 0; row < call.characters.size(); ++row) {
        const std::uint32_t index = call.characters[row].index();
        if (identical(character_motion_state(core, index), call.states[row])) continue;
        SINEW_TRY(correct_character(core, index, call.states[row]));
        corrected.push_back(index);
    }
    // Last, since one may stand on another.
    for (const std::uint32_t index : corrected) find_ground(core, index);
    return {};
}

} // namespace sinew
