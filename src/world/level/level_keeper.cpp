#include "level_keeper.hpp"

#include "world_core.hpp"

#include <algorithm>
#include <numeric>

namespace sinew {
namespace {

glm::dvec3 origin_of(const WorldGlobals& world) {
    return {world.origin[0], world.origin[1], world.origin[2]};
}

/// But for the rounding of shifts, and of making a rotation's length 1. `size` is of the largest coordinate involved.
bool is_same_place(const Pose& a, const Pose& b, double size) {
    const glm::quat turn = a.rotation - b.rotation;
    return glm::distance(a.position, b.position) <= 1e-6 * size && glm::dot(turn, turn) <= 1e-12F;
}

Result<> check_keys(const WorldCore& core, const SnapshotData& snapshot) {
    std::vector<std::string_view> missing;
    for (std::uint32_t index = 0; index < snapshot.level().slots.size(); ++index) {
        const std::string& key = snapshot.level().slots[index].value.key;
        if (snapshot.is_level_body(index) && !core.level_keys.contains(key)) missing.emplace_back(key);
    }
    if (missing.empty()) return {};
    return fail(ErrorCode::NotFound,
                "the snapshot needs the level body {:?}{}; call create_level_body for each of its level_keys first",
                missing[0], missing.size() > 1 ? text(" and {} more", missing.size() - 1) : "");
}

void keep_handle(WorldCore& core, std::uint32_t body, std::uint32_t generation) {
    WorldState& state = core.state;
    if (state.bodies.generation(body) == generation) return;
    const BodyId old = core.body_id(body);
    state.bodies.set_generation(body, generation);
    state.characters.for_each([&](std::uint32_t character) {
        if (state.characters[character].ground_body == old)
            state.characters.edit(character).ground_body = core.body_id(body);
    });
}

} // namespace

Result<LevelKeeper> LevelKeeper::create(WorldCore& core, const SnapshotData& snapshot) {
    LevelKeeper keeper;
    keeper.own_ = snapshot.world == core.serial;
    keeper.takes_level_ = snapshot.carries_level;
    Store<LevelRecord>& level = core.state.level;
    if (keeper.takes_level_ || (level.count() == 0 && snapshot.level().count == 0)) return keeper;

    std::vector<std::uint32_t> slots;
    if (keeper.own_) {
        level.aim_at(snapshot.level());
        slots.assign(level.written().begin(), level.written().end());
        std::ranges::sort(slots);
    } else {
        SINEW_TRY(check_keys(core, snapshot));
        slots.resize(std::max(level.slot_count(), snapshot.level().slots.size()));
        std::iota(slots.begin(), slots.end(), 0U);
    }
    for (const std::uint32_t index : slots) SINEW_TRY(keeper.compare_slot(core, snapshot, index));

    const std::uint32_t bodies = snapshot.bodies().count - snapshot.level().count + level.count();
    if (core.capacity.fixed && bodies > core.capacity.bodies) {
        return fail(ErrorCode::LimitReached,
                    "the snapshot and the level have {} bodies, over the fixed capacity.bodies of {}", bodies,
                    core.capacity.bodies);
    }
    return keeper;
}

Result<> LevelKeeper::compare_slot(const WorldCore& core, const SnapshotData& snapshot, std::uint32_t index) {
    const WorldState& state = core.state;
    const LevelRecord& saved = snapshot.level().slots[index].value;
    bool same = false;
    if (state.level.alive(index)) {
        const LevelRecord& record = state.level[index];
        if (index >= snapshot.globals.max_game_id ||
            (snapshot.bodies().slots[index].alive && !snapshot.is_level_body(index))) {
            return fail(ErrorCode::InvalidState,
                        "the snapshot has no room for level body {:?}: its game_id of {} is another body's there, or "
                        "above max_game_id; destroy it first",
                        record.key, index + 1);
        }
        const glm::dvec3 from = origin_of(state);
        const glm::dvec3 to = origin_of(snapshot.globals);
        Pose pose = state.poses[index];
        if (from != to) pose.position = glm::dvec3(pose.position) + (from - to);
        const double size = glm::length(glm::dvec3(pose.position)) + glm::length(from) + glm::length(to);
        same = snapshot.is_level_body(index) && saved.key == record.key && saved.content == record.content &&
               is_same_place(pose, snapshot.motions[index].state.pose, size);

        BodyDesc desc = desc_of(state.bodies[index].config, {.pose = pose});
        desc.game_id = index + 1;
        if (same && snapshot.world == 0) shapes_.emplace_back(index, desc.shape);
        present_.push_back({index, state.bodies.generation(index), {record.key, std::move(desc)}, same});
    }
    if (same || !snapshot.is_level_body(index)) return {};
    gone_.push_back(index);
    if (!own_ && inexact_reason_.empty()) {
        inexact_reason_ = text("level body {:?} is not what it was in the snapshot, so its contacts and joints have "
                               "ended, and the continuation is not bit-exact",
                               saved.key);
    }
    return {};
}

Result<> LevelKeeper::finish(WorldCore& core) const {
    WorldState& state = core.state;
    if (takes_level_) {
        core.level_keys.clear();
        state.level.for_each([&](std::uint32_t index) { core.level_keys.emplace(state.level[index].key, index); });
    }
    for (const std::uint32_t index : gone_) {
        const BodyId body = core.body_id(index);
        SINEW_TRY(apply(core, call::DestroyBody{body}));
        if (core.partner != nullptr) core.partner->body_edited(body, false);
    }
    for (const Present& body : present_) {
        if (body.is_saved) {
            state.bodies.edit(body.index).config.user_data = body.call.desc.user_data;
        } else {
            core.level_keys.erase(body.call.key);
            SINEW_TRY(apply(core, body.call));
        }
        // A snapshot from elsewhere brings handles of its own.
        if (own_) keep_handle(core, body.index, body.generation);
    }
    return {};
}

} // namespace sinew
