#include "articulations/array_checks.hpp"
#include "checks.hpp"
#include "scene_core.hpp"
#include "threads/parallel_for.hpp"

#include <sinew/world_batch.hpp>

#include <algorithm>
#include <mutex>
#include <set>

namespace sinew {
namespace {

World& world_in(WorldOrScene member) {
    Scene* const* scene = std::get_if<Scene*>(&member);
    return scene != nullptr ? (*scene)->world() : *std::get<World*>(member);
}

/// One world's part of an array for `count` worlds.
template <class T>
std::span<T> share_of(std::span<T> all, std::size_t world, std::size_t count) {
    const std::size_t size = all.size() / count;
    return all.subspan(world * size, size);
}

/// These may use their world, which C and Python allow only to the thread that called.
bool has_callback(WorldOrScene member) {
    const WorldCore& core = WorldCore::of(world_in(member));
    Scene* const* scene = std::get_if<Scene*>(&member);
    return core.tick_callback || core.event_listener || (scene != nullptr && SceneCore::of(**scene).pose_hook);
}

/// Before any world is restored. The rows of the worlds that go on are not used.
Result<> check_start_rotations(const BatchStep& request) {
    for (std::size_t world = 0; world < request.reset.size(); ++world) {
        const std::span rows = share_of(request.start_bodies, world, request.reset.size());
        for (std::size_t at = 0; request.reset[world] != 0 && at < rows.size(); at += body_row_size) {
            const glm::quat rotation = glm::quat::wxyz(rows[at + 6], rows[at + 3], rows[at + 4], rows[at + 5]);
            if (const Result<> usable = check_rotation("rotation", rotation); !usable)
                return within(text("start_bodies of world {}, row {}", world, at / body_row_size), usable.error());
        }
    }
    return {};
}

Result<> check_step(std::span<const WorldOrScene> worlds, const ArticulationDesc& articulation,
                    const BatchStep& request, const ArticulationArrays& arrays) {
    const std::size_t count = worlds.size();
    SINEW_TRY(check_arrays(articulation, arrays, count));
    SINEW_TRY(check_array("targets", request.targets, count * articulation.actuators.size()));
    SINEW_TRY(check_array("torques", request.torques, count * articulation.actuators.size()));
    SINEW_TRY(check_array_size("reset", request.reset.size(), count));
    SINEW_TRY(check_array("start_bodies", request.start_bodies, count * articulation.bodies.size() * body_row_size));
    SINEW_TRY(check_start_rotations(request));
    if (request.start.empty() && std::ranges::any_of(request.reset, std::identity()))
        return bad_argument("a world is to be reset, but `start` has no snapshot");
    if (const auto found = std::ranges::find_if(worlds, has_callback); found != worlds.end()) {
        return fail(ErrorCode::InvalidState,
                    "world {} has a tick callback, an event listener or a pose hook, which a batch cannot run",
                    found - worlds.begin());
    }
    return {};
}

Result<> reset_world(World& world, const Snapshot& start, std::span<const BodyId> bodies, std::span<const float> rows) {
    SINEW_LET(restored, world.restore(start));
    if (!restored.exact) return fail(ErrorCode::InvalidState, "`start` was not restored exactly: {}", restored.reason);
    if (rows.empty()) return {};
    std::vector<BodyState> states(bodies.size());
    for (std::size_t i = 0; i < states.size(); ++i) {
        const std::span<const float> row = rows.subspan(i * body_row_size);
        states[i] = {.pose = {{row[0], row[1], row[2]}, glm::quat::wxyz(row[6], row[3], row[4], row[5])},
                     .linear_velocity = {row[7], row[8], row[9]},
                     .angular_velocity = {row[10], row[11], row[12]}};
    }
    return world.set_body_states(bodies, states);
}

} // namespace

Result<WorldBatch> WorldBatch::create(std::vector<WorldOrScene> worlds, ArticulationDesc articulation,
                                      std::shared_ptr<WorkerPool> pool) {
    const auto made = [&]() -> Result<WorldBatch> {
        if (worlds.empty()) return bad_argument("a batch needs at least one world");
        std::set<const World*> seen;
        for (std::size_t i = 0; i < worlds.size(); ++i) {
            if (std::visit([](const auto* member) { return member == nullptr; }, worlds[i]))
                return bad_argument("world {} is null", i);
            const World& world = world_in(worlds[i]);
            if (!seen.insert(&world).second) return bad_argument("world {} is in the batch twice", i);
            if (std::holds_alternative<World*>(worlds[i]) && WorldCore::of(world).partner != nullptr)
                return bad_argument("world {} is that of a scene; give the scene itself", i);
            if (const Result<> read = read_articulation(world, articulation, {}); !read)
                return within(text("world {}", i), read.error());
        }
        if (!pool) {
            SINEW_LET(shared, make_worker_pool());
            pool = std::move(shared);
        }
        WorldBatch batch;
        batch.worlds_ = std::move(worlds);
        batch.articulation_ = std::move(articulation);
        batch.pool_ = std::move(pool);
        return batch;
    };
    return named("WorldBatch::create", made());
}

Result<> WorldBatch::step(const BatchStep& request, const ArticulationArrays& arrays) {
    constexpr std::string_view operation = "WorldBatch::step";
    SINEW_TRY(named(operation, check_step(worlds_, articulation_, request, arrays)));

    const auto step_one = [&](std::size_t index) -> Result<> {
        const auto own = [&](auto all) { return share_of(all, index, worlds_.size()); };
        World& world = world_in(worlds_[index]);
        if (!request.reset.empty() && request.reset[index] != 0) {
            SINEW_TRY(reset_world(world, request.start, articulation_.bodies, own(request.start_bodies)));
        } else {
            if (!request.targets.empty() || !request.torques.empty())
                SINEW_TRY(drive_articulation(world, articulation_, own(request.targets), own(request.torques)));
            for (std::uint32_t tick = 0; tick < request.ticks; ++tick)
                SINEW_TRY(std::visit([](auto* member) { return member->step(); }, worlds_[index]));
        }
        return read_articulation(world, articulation_,
                                 {own(arrays.positions), own(arrays.velocities), own(arrays.loads), own(arrays.bodies),
                                  own(arrays.contacts)});
    };

    std::mutex mutex;
    std::size_t first_failed = worlds_.size();
    Result<> outcome;
    parallel_for(*pool_, worlds_.size(), 1, [&](std::size_t index, std::size_t /*end*/) {
        const Result<> stepped = step_one(index);
        if (stepped) return;
        const std::scoped_lock lock(mutex);
        if (index > first_failed) return;
        first_failed = index;
        outcome = within(text("world {}", index), stepped.error());
    });
    return named(operation, std::move(outcome));
}

} // namespace sinew
