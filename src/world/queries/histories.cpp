#include "histories.hpp"

#include "checks.hpp"
#include "level/level_bodies.hpp"
#include "maths.hpp"
#include "world_core.hpp"

#include <algorithm>

namespace sinew {
namespace {

std::uint32_t length_of_history(const WorldState& state, std::uint32_t body) {
    const std::uint32_t history = state.histories.first(body);
    return history == no_index ? 0 : state.histories[history].value.ticks;
}

/// With as many of the newest ticks as fit.
PoseHistory with_length(const PoseHistory& old, std::uint32_t ticks) {
    PoseHistory history{.ticks = ticks};
    history.past.reserve(history.room());
    for (std::size_t ago = std::min(old.past.size(), history.room()); ago-- > 0;)
        history.past.push_back(old.ended(ago));
    return history;
}

Result<std::optional<Pose>> find_past_pose(const WorldCore& core, BodyId body, float ticks_ago) {
    SINEW_LET(index, core.find(body));
    SINEW_TRY(check_ticks_ago(ticks_ago));
    const std::uint32_t history = core.state.histories.first(index);
    if (history == no_index || ticks_ago == 0) return core.state.poses[index];
    SINEW_LET(placed, body_as_it_was(core.state, history, ticks_ago));
    return placed.transform([](const backend::PlacedBody& was) { return was.pose; });
}

} // namespace

Result<> apply(WorldCore& core, const call::SetHistoryTicks& call) {
    SINEW_LET(body, core.find(call.body));
    SINEW_TRY(check_range("the number of ticks", call.ticks, 0, longest_history));
    PairGraph<PoseHistory>& histories = core.state.histories;
    if (call.ticks == length_of_history(core.state, body)) return {};
    SINEW_TRY(check_not_level_body(core.state, body));
    if (call.ticks == 0) {
        forget_history(core.state, body);
    } else if (const std::uint32_t history = histories.first(body); history == no_index) {
        histories.add(body, no_index, with_length({}, call.ticks));
    } else {
        histories.edit(history) = with_length(histories[history].value, call.ticks);
    }
    return {};
}

void extend_histories(WorldState& state) {
    state.histories.edges().for_each([&](std::uint32_t index) {
        const std::uint32_t body = state.histories[index].body[0];
        PoseHistory& history = state.histories.edit(index);
        if (history.past.size() < history.room()) {
            history.past.reserve(history.room());
            history.past.emplace_back();
        } else {
            history.oldest = (history.oldest + 1) % (history.ticks + 1);
        }
        PastTick& newest = history.past[(history.oldest + history.past.size() - 1) % history.past.size()];
        newest.from = state.previous_poses[body];
        newest.to = state.poses[body];
        const BodyConfig& config = state.bodies[body].config;
        newest.shape = config.enabled ? config.shape : Shape();
    });
}

void shift_histories(WorldState& state, glm::vec3 offset) {
    state.histories.edges().for_each([&](std::uint32_t index) {
        for (PastTick& tick : state.histories.edit(index).past) {
            tick.from.position -= offset;
            tick.to.position -= offset;
        }
    });
}

void forget_history(WorldState& state, std::uint32_t body) {
    if (const std::uint32_t history = state.histories.first(body); history != no_index) state.histories.remove(history);
}

Result<> check_ticks_ago(float ticks_ago) {
    return check_range("ticks_ago", ticks_ago, 0, longest_history);
}

Result<std::optional<backend::PlacedBody>> body_as_it_was(const WorldState& state, std::uint32_t history,
                                                          float ticks_ago) {
    const std::uint32_t body = state.histories[history].body[0];
    const PoseHistory& kept = state.histories[history].value;
    if (ticks_ago > static_cast<float>(kept.ticks)) {
        return bad_argument("ticks_ago is {}, but body {} has a history of only {} ticks; ask for less, or raise it "
                            "with set_history_ticks",
                            ticks_ago, body, kept.ticks);
    }
    if (kept.past.empty() || ticks_ago > static_cast<float>(kept.past.size())) return std::nullopt;
    // The very start of a history is the start of its first tick.
    const std::size_t whole = std::min(static_cast<std::size_t>(ticks_ago), kept.past.size() - 1);
    const float back = ticks_ago - static_cast<float>(whole);
    const PastTick& tick = kept.ended(whole);
    if (tick.shape.empty()) return std::nullopt;
    return backend::PlacedBody{body, &tick.shape, back == 0 ? tick.to : interpolate(tick.from, tick.to, 1 - back)};
}

Result<std::uint32_t> World::history_ticks(BodyId body) const {
    return core_->read(__func__, body, [&](std::uint32_t index) { return length_of_history(core_->state, index); });
}

Result<std::optional<Pose>> World::past_pose(BodyId body, float ticks_ago) const {
    return core_->report(__func__, find_past_pose(*core_, body, ticks_ago));
}

} // namespace sinew
