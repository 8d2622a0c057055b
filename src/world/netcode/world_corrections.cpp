#include "checks.hpp"
#include "corrections.hpp"
#include "encoding/defaults.hpp"
#include "world_core.hpp"

// World: motion states in bulk, and smoothing. Smoothing is no call, since it changes nothing that a recording replays.

namespace sinew {
namespace {

template <class Id, class State, class Read>
Result<> read_rows(const WorldCore& core, std::span<const Id> ids, std::span<State> states, Read read) {
    SINEW_TRY(check_row_counts(ids.size(), states.size()));
    for (std::size_t row = 0; row < ids.size(); ++row) {
        const Result<std::uint32_t> index = core.find(ids[row]);
        if (!index) return within(text("row {}", row), index.error());
        states[row] = read(*index);
    }
    return {};
}

void smooth(WorldCore& core, BodyId body, const Pose& shown, float seconds) {
    core.smoothing.start(body, core.state.interpolated_pose(body.index()), shown, seconds, core.state.clock);
    if (core.partner != nullptr) core.partner->drawing_changed(body);
}

/// Runs a call that may move those bodies, and has drawing and any scene follow the ones that it does.
template <class Call>
Result<> correct(WorldCore& core, std::string_view operation, const Call& call, std::span<const BodyId> bodies,
                 float smoothing) {
    SINEW_TRY(core.report(operation, check_not_negative("smoothing", smoothing)));
    struct Before {
        BodyId body;
        Pose pose;
        Pose shown;
    };
    const WorldState& state = core.state;
    std::vector<Before> before;
    before.reserve(bodies.size());
    for (const BodyId body : bodies) {
        if (!core.holds(state.bodies, body)) continue;
        before.push_back({body, state.poses[body.index()],
                          core.smoothing.drawn(body, state.interpolated_pose(body.index()), state.clock)});
    }
    SINEW_TRY(core.run(operation, call));
    std::erase_if(before, [&](const Before& it) { return identical(it.pose, state.poses[it.body.index()]); });
    for (const Before& moved : before) {
        if (core.partner != nullptr) core.partner->body_edited(moved.body, true);
        smooth(core, moved.body, moved.shown, smoothing);
    }
    return {};
}

Result<> smooth_all(WorldCore& core, std::span<const BodyId> bodies, std::span<const Pose> poses, float seconds) {
    if (core.refuses_changes()) return core.refusal("world");
    SINEW_TRY(check_row_counts(bodies.size(), poses.size()));
    SINEW_TRY(check_not_negative("seconds", seconds));
    for (std::size_t row = 0; row < bodies.size(); ++row) {
        const Result<> checked = core.find(bodies[row]).and_then([&](std::uint32_t) { return check_pose(poses[row]); });
        if (!checked) return within(text("row {}", row), checked.error());
    }
    for (std::size_t row = 0; row < bodies.size(); ++row) smooth(core, bodies[row], poses[row], seconds);
    return {};
}

} // namespace

Result<> World::body_states(std::span<const BodyId> bodies, std::span<BodyState> states) const {
    const auto read = [&](std::uint32_t index) { return core_->body_state(index); };
    return core_->report(__func__, read_rows(*core_, bodies, states, read));
}

Result<> World::character_motion_states(std::span<const CharacterId> characters,
                                        std::span<CharacterMotionState> states) const {
    const auto read = [&](std::uint32_t index) { return character_motion_state(*core_, index); };
    return core_->report(__func__, read_rows(*core_, characters, states, read));
}

Result<> World::set_body_states(std::span<const BodyId> bodies, std::span<const BodyState> states, float smoothing) {
    const call::SetBodyStates call{{bodies.begin(), bodies.end()}, {states.begin(), states.end()}};
    return correct(*core_, __func__, call, bodies, smoothing);
}

Result<> World::set_character_motion_states(std::span<const CharacterId> characters,
                                            std::span<const CharacterMotionState> states, float smoothing) {
    const call::SetCharacterMotionStates call{{characters.begin(), characters.end()}, {states.begin(), states.end()}};
    std::vector<BodyId> bodies;
    for (const CharacterId character : characters) {
        if (contains(character)) bodies.push_back(core_->body_id(core_->state.characters[character.index()].body));
    }
    return correct(*core_, __func__, call, bodies, smoothing);
}

Result<> World::smooth_from(std::span<const BodyId> bodies, std::span<const Pose> poses, float seconds) {
    return core_->report(__func__, smooth_all(*core_, bodies, poses, seconds));
}

} // namespace sinew
