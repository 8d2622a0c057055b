#include "snapshot_checks.hpp"

#include "bodies/body_checks.hpp"
#include "characters/character_model.hpp"
#include "characters/characters.hpp"
#include "checks.hpp"
#include "forces/force_checks.hpp"
#include "joints/joints.hpp"
#include "loaded_world.hpp"
#include "netcode/game_ids.hpp"
#include "settings.hpp"

namespace sinew {
namespace {

Result<> check_unit_pose(const Pose& pose) {
    SINEW_TRY(check_pose(pose));
    const glm::quat q = pose.rotation;
    // Loose enough for rounding that has built up, since normalising it here would change its bits.
    return check_range("the squared length of a rotation", q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w, 0.99, 1.01);
}

Result<> check_globals(const WorldState& state) {
    SINEW_TRY(check_range("the world's tag", state.tag, 1, (1U << tag_bits) - 1));
    SINEW_TRY(check_clock_settings(state.clock.settings));
    SINEW_TRY(check_not_negative("the clock's accumulator", state.clock.accumulator));
    SINEW_TRY(check_not_negative("the clock's time", state.clock.time()));
    SINEW_TRY(check_physics_settings(state.physics));
    for (const double along : state.origin) SINEW_TRY(check_finite("the origin", along));
    for (std::uint32_t a = 0; a < layer_count; ++a) {
        for (std::uint32_t b = 0; b < a; ++b) {
            if (state.layers[a].contains(Layer{b}) == state.layers[b].contains(Layer{a})) continue;
            return bad_argument("the layer matrix is not symmetric");
        }
    }
    return {};
}

Result<> link_targets(WorldState& state) {
    for (std::uint32_t place = 0; place < state.targets.size(); ++place) {
        const KinematicTarget& target = state.targets[place];
        SINEW_TRY(check_unit_pose(target.pose));
        SINEW_TRY(check_not_negative("a kinematic target's time", target.seconds_left));
        if (!state.bodies.alive(target.body) || state.bodies[target.body].target != no_index ||
            state.bodies[target.body].acting_motion() != MotionType::Kinematic) {
            return bad_argument("a kinematic target has no body of its own");
        }
        state.bodies.edit(target.body).target = place;
    }
    return {};
}

} // namespace

Result<> check_saved_globals(WorldState& state) {
    SINEW_TRY(check_globals(state));
    SINEW_TRY(check_saved_game_ids(state));
    return link_targets(state);
}

Result<> check_saved_body(LoadedWorld& world, std::uint32_t index) {
    const BodyMotion& motion = world.body_motions[index];
    SINEW_TRY(check_body(desc_of(world.state.bodies[index].config, motion.state)));
    SINEW_TRY(check_unit_pose(motion.state.pose));
    SINEW_TRY(check_unit_pose(motion.previous_pose));
    // Forces and targets may have added up to more than any one call can give.
    for (const glm::vec3 vector :
         {motion.state.linear_velocity, motion.state.angular_velocity, motion.state.force, motion.state.torque}) {
        SINEW_TRY(check_vector("a velocity or force", vector, 1e30F));
    }
    return {};
}

Result<> check_saved_joint(LoadedWorld& world, std::uint32_t index) {
    const JointConfig& config = world.state.joints[index].value;
    SINEW_LET(tidy, checked_joint(config));
    if (tidy != config) return bad_argument("its controls are out of order");
    SINEW_TRY(check_unit_pose(config.frames.a));
    SINEW_TRY(check_unit_pose(config.frames.b));
    return check_finite("its twist", world.joint_motions[index].state.twist);
}

Result<> check_saved_force(LoadedWorld& world, std::uint32_t index) {
    const ForceRecord& record = world.state.forces[index].value;
    const std::array<std::uint32_t, 2> ends = world.state.forces[index].body;
    SINEW_TRY(check_force(record.desc));
    if (record.woke_at) SINEW_TRY(check_pose(*record.woke_at));
    SINEW_TRY(check_not_negative("its age", record.age));
    if (record.desc.bodies && !std::ranges::is_sorted(*record.desc.bodies))
        return bad_argument("its bodies are out of order");
    if (spring_ends(record.desc.generator).has_value() == (ends[0] != ends[1])) return {};
    return bad_argument("its ends do not suit its kind");
}

Result<> check_saved_history(LoadedWorld& world, std::uint32_t index) {
    const auto& edge = world.state.histories[index];
    const PoseHistory& history = edge.value;
    if (edge.body[1] != no_index || world.state.histories.count_of(edge.body[0]) != 1)
        return bad_argument("it is not the one history of one body");
    SINEW_TRY(check_range("its ticks", history.ticks, 1, longest_history));
    const std::size_t oldest_at_most = history.past.size() == history.room() ? history.ticks : 0;
    if (history.past.size() > history.room() || history.oldest > oldest_at_most)
        return bad_argument("it does not hold what its length allows");
    for (const PastTick& tick : history.past) {
        SINEW_TRY(tick.shape.check());
        SINEW_TRY(check_unit_pose(tick.from));
        SINEW_TRY(check_unit_pose(tick.to));
    }
    return {};
}

Result<> check_saved_character(LoadedWorld& world, std::uint32_t index) {
    WorldState& state = world.state;
    const CharacterRecord& record = state.characters[index];
    if (!state.bodies.alive(record.body)) return bad_argument("its body is not there");
    BodyRecord& body = state.bodies.edit(record.body);
    if (body.character != no_index || body.config.motion != MotionType::Kinematic || !body.config.mass.has_value() ||
        !body.config.layer.has_value() || body.config.shape.empty()) {
        return bad_argument("its body is not one that a character can have");
    }
    body.character = index;
    for (const glm::vec3 vector : {record.walk_velocity, record.motion.free_velocity, record.motion.ground_normal,
                                   record.motion.ground_velocity}) {
        SINEW_TRY(check_vector("a velocity or normal", vector));
    }
    if (!(std::abs(glm::length(record.up) - 1) < 1e-4F)) return bad_argument("its up is not of unit length");
    return check_character(character_desc(state, index));
}

} // namespace sinew
