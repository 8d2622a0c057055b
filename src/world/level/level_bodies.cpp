#include "level_bodies.hpp"

#include "content_hasher.hpp"
#include "maths.hpp"
#include "saving/loaded_world.hpp"
#include "saving/snapshot_data.hpp"
#include "world_core.hpp"

#include <algorithm>

namespace sinew {
namespace {

constexpr std::size_t longest_key = 1024;

Result<> check_level_body(std::string_view key, MotionType motion, bool trigger) {
    if (key.empty() || key.size() > longest_key || key.contains('\0'))
        return bad_argument("a key must be text of 1 to {} bytes", longest_key);
    if (motion != MotionType::Static || trigger)
        return bad_argument("level body {:?} must be static, and no trigger", key);
    return {};
}

std::uint64_t content_of_level_body(const BodyDesc& desc) {
    BodyConfig config = config_of(desc);
    config.user_data = 0;
    // No material and the default one act alike, and the bindings give the latter for the former.
    if (config.material.empty()) config.material = Material(*config.material);
    ContentHasher hasher;
    hasher(config);
    return hasher.digest();
}

} // namespace

Result<BodyId> apply(WorldCore& core, const call::CreateLevelBody& call) {
    SINEW_TRY(check_level_body(call.key, call.desc.motion, call.desc.trigger));
    if (call.desc.game_id == 0) {
        return bad_argument("level body {:?} needs a game_id, which gives it the same place on every peer; "
                            "WorldDesc::max_game_id makes room for those",
                            call.key);
    }
    if (core.level_keys.contains(call.key))
        return fail(ErrorCode::InvalidState, "there is a level body {:?} already; destroy it first", call.key);
    const Result<BodyId> body = apply(core, call::CreateBody{call.desc});
    if (!body) return within(text("level body {:?}", call.key), body.error());
    core.state.level.add_at(body->index(), {call.key, content_of_level_body(call.desc)});
    core.level_keys.emplace(call.key, body->index());
    return body;
}

Result<> check_not_level_body(const WorldState& state, std::uint32_t body) {
    if (!state.level.alive(body)) return {};
    return fail(ErrorCode::InvalidState, "level body {:?} cannot change; destroy it and create another",
                state.level[body].key);
}

void forget_level_body(WorldCore& core, std::uint32_t body) {
    if (!core.state.level.alive(body)) return;
    // One that a restore has brought back only to destroy it may share its key with one that is here.
    const auto known = core.level_keys.find(core.state.level[body].key);
    if (known != core.level_keys.end() && known->second == body) core.level_keys.erase(known);
    core.state.level.remove(body);
}

Result<> check_saved_level_body(LoadedWorld& world, std::uint32_t index) {
    const WorldState& state = world.state;
    if (!state.bodies.alive(index) || index >= state.max_game_id) return bad_argument("it has no body with a game id");
    return check_level_body(state.level[index].key, state.bodies[index].config.motion,
                            state.bodies[index].config.trigger);
}

BodyId World::find_level_body(std::string_view key) const {
    const auto known = core_->level_keys.find(key);
    return known == core_->level_keys.end() ? BodyId() : core_->body_id(known->second);
}

std::vector<std::string> World::level_keys() const {
    std::vector<std::string> keys;
    keys.reserve(core_->level_keys.size());
    for (const auto& entry : core_->level_keys) keys.push_back(entry.first);
    return keys;
}

std::vector<std::string> Snapshot::level_keys() const {
    std::vector<std::string> keys;
    for (std::uint32_t index = 0; !empty() && index < data_->level().slots.size(); ++index) {
        if (data_->is_level_body(index)) keys.push_back(data_->level().slots[index].value.key);
    }
    std::ranges::sort(keys);
    return keys;
}

} // namespace sinew
