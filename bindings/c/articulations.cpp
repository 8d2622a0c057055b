#include "calls.hpp"

#include <sinew/world_batch.hpp>

#include <deque>

using namespace sinew;
using namespace sinew::c;

namespace sinew::c {

struct HostBatch {
    WorldBatch batch;
    /// Looked up for each step, which fails before the batch could follow a pointer to a destroyed world.
    std::vector<sinew_world*> worlds;
};

SINEW_KIND(batch, HostBatch);

} // namespace sinew::c

namespace {

static_assert(SINEW_BODY_ROW_SIZE == body_row_size);

constexpr sinew_batch_step_desc default_batch_step{.ticks = 1};

/// NULL stands for an array that is left out.
template <class T>
std::span<T> span_or_none(T* first, std::size_t count) {
    return {first, first != nullptr ? count : 0};
}

ArticulationArrays arrays_from(const sinew_articulation_arrays* arrays) {
    const auto given = completed(arrays, sinew_articulation_arrays{});
    return {span_or_none(given.positions, given.actuator_count), span_or_none(given.velocities, given.actuator_count),
            span_or_none(given.loads, given.actuator_count),
            span_or_none(given.bodies, given.body_count * body_row_size),
            span_or_none(given.contacts, given.body_count)};
}

} // namespace

int sinew_articulation_arrays_init(sinew_articulation_arrays* arrays, size_t size) {
    return initialise(__func__, arrays, size, sinew_articulation_arrays{});
}

int sinew_batch_step_desc_init(sinew_batch_step_desc* desc, size_t size) {
    return initialise(__func__, desc, size, default_batch_step);
}

int sinew_articulation_read(const sinew_world* world, const sinew_articulation_desc* articulation,
                            const sinew_articulation_arrays* arrays) {
    return with(__func__, world, [&](HostWorld& host) {
        return read_articulation(host.world(), converted<ArticulationDesc>(articulation), arrays_from(arrays));
    });
}

int sinew_articulation_drive(sinew_world* world, const sinew_articulation_desc* articulation, const float* targets,
                             const float* torques, size_t count) {
    return with(__func__, world, [&](HostWorld& host) {
        return drive_articulation(host.world(), converted<ArticulationDesc>(articulation), span_or_none(targets, count),
                                  span_or_none(torques, count));
    });
}

sinew_batch* sinew_batch_create(sinew_world* const* worlds, size_t count, const sinew_articulation_desc* articulation,
                                const sinew_worker_pool* pool) {
    return guard(__func__, [&] {
        if (count != 0) require(static_cast<const void*>(worlds), "`worlds`");
        std::vector<sinew_world*> tokens(worlds, worlds + count);
        std::deque<Use<sinew_world>> uses;
        std::vector<WorldOrScene> members;
        members.reserve(count);
        for (sinew_world* token : tokens) members.push_back(uses.emplace_back(token)->as_member());
        auto batch = WorldBatch::create(std::move(members), converted<ArticulationDesc>(articulation),
                                        converted<std::shared_ptr<WorkerPool>>(pool));
        return make_object<sinew_batch>({take(std::move(batch)), std::move(tokens)});
    });
}

int sinew_batch_destroy(sinew_batch* batch) {
    return destroy(__func__, batch);
}

int sinew_batch_step(sinew_batch* batch, const sinew_batch_step_desc* desc, const sinew_articulation_arrays* arrays) {
    return with(__func__, batch, [&](HostBatch& host) {
        const auto given = desc != nullptr ? completed(desc, default_batch_step) : default_batch_step;
        const BatchStep request{given.ticks,
                                span_or_none(given.targets, given.actuator_count),
                                span_or_none(given.torques, given.actuator_count),
                                span_or_none(given.reset, given.world_count),
                                given.start != nullptr ? *share(given.start) : Snapshot(),
                                span_or_none(given.start_bodies, given.body_count * body_row_size)};
        const ArticulationArrays out = arrays != nullptr ? arrays_from(arrays) : ArticulationArrays{};
        std::deque<Use<sinew_world>> uses;
        for (sinew_world* token : host.worlds) uses.emplace_back(token);
        const auto forget_dead_bindings = [&] {
            for (std::size_t i = 0; i < std::min(uses.size(), request.reset.size()); ++i) {
                if (request.reset[i] != 0) uses[i]->forget_dead_bindings();
            }
        };
        forget_dead_bindings();
        Result<> stepped = host.batch.step(request, out);
        forget_dead_bindings();
        return stepped;
    });
}
