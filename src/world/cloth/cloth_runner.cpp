#include "cloth_runner.hpp"

#include "bodies/runaways.hpp"
#include "checks.hpp"
#include "cloths.hpp"
#include "gravity/carriers.hpp"
#include "gravity/gravity_at.hpp"
#include "gravity/gravity_zone.hpp"
#include "sort_unique.hpp"
#include "threads/parallel_for.hpp"
#include "world_core.hpp"

namespace sinew {
namespace cloth {
namespace {

Bounds reach_of(const WorldState& state, std::uint32_t body) {
    const auto radius = static_cast<float>(ShapeData::of(state.bodies[body].config.shape)->radius);
    return around(state.poses[body].position, radius);
}

bool may_be_met(const WorldState& state, std::uint32_t body) {
    const BodyConfig& config = state.bodies[body].config;
    return config.enabled && !config.trigger && !config.query_only && !config.shape.empty();
}

void put_to_sleep(WorldCore& core, const Job& job, const Event& event) {
    ClothRecord& record = *job.record;
    record.asleep = true;
    record.rest_time = 0;
    record.previous.clear();
    std::ranges::fill(record.velocities, glm::vec3(0));
    for (ClothTouch& touch : record.touches) touch.lent = false;
    ClothRunner::of(core).forget_lists();
    emit(core, job.index, event);
}

/// `moved` is from solve.
void finish(WorldCore& core, Job& job, float moved) {
    ClothRecord& record = *job.record;
    const PhysicsSettings& physics = core.state.physics;
    record.rest_time = moved < physics.sleep_speed * job.dt ? record.rest_time + job.dt : 0;
    if (std::isfinite(moved)) hand_back(core, job);
    if (const glm::vec3 middle = bounds_of(record).center(); !std::isfinite(moved) || !is_in_bounds(physics, middle))
        return put_to_sleep(core, job, {.type = EventType::ClothStopped, .contact = {.point = middle}});
    if (record.rest_time >= physics.sleep_delay && !job.disturbed && physics.allow_sleep && job.model().desc.can_sleep)
        put_to_sleep(core, job, {.type = EventType::ClothSleep});
}

} // namespace

void emit(WorldCore& core, std::uint32_t cloth, Event event, std::uint32_t body) {
    event.cloth = core.handle<ClothId>(core.state.cloths, cloth);
    event.user_data_b = core.state.cloths[cloth].model().desc.user_data;
    core.emit(std::move(event), body);
}

void wake(WorldCore& core, std::uint32_t cloth) {
    if (!core.state.cloths[cloth].enabled) return;
    ClothRecord& record = core.state.cloths.edit(cloth);
    record.rest_time = 0;
    if (!std::exchange(record.asleep, false)) return;
    ClothRunner::of(core).forget_lists();
    emit(core, cloth, {.type = EventType::ClothWake});
}

} // namespace cloth

ClothRunner& ClothRunner::of(WorldCore& core) {
    if (!core.cloth_runner) core.cloth_runner = std::make_shared<ClothRunner>();
    return *core.cloth_runner;
}

void ClothRunner::make_lists(const WorldCore& core) {
    if (listed_ && listed_after_ == core.went_back.stamp) return;
    awake_.clear();
    sleepers_.clear();
    core.state.cloths.for_each([&](std::uint32_t index) {
        const ClothRecord& record = core.state.cloths[index];
        if (record.enabled && !record.asleep) awake_.push_back(index);
        if (record.enabled && record.asleep)
            sleepers_.push_back({cloth::bounds_of(record).grown(cloth::search_margin(record)), index});
    });
    sleeper_tree_.build(sleepers_);
    listed_ = true;
    listed_after_ = core.went_back.stamp;
}

std::span<const std::uint32_t> ClothRunner::sleepers_in(const WorldCore& core, const cloth::Bounds& bounds) {
    make_lists(core);
    found_.clear();
    sleeper_tree_.search(bounds, [&](std::uint32_t index) { found_.push_back(index); });
    std::ranges::sort(found_);
    return found_;
}

/// A body's bounding ball picks the sleepers to look at, and their own search decides.
Result<> ClothRunner::wake_disturbed(WorldCore& core) {
    const WorldState& state = core.state;
    make_lists(core);
    if (sleepers_.empty()) return {};
    const auto has_moved = [&](std::uint32_t body) { return state.poses[body] != state.previous_poses[body]; };
    found_.clear();
    for (const std::uint32_t body : state.moved) {
        if (state.bodies.alive(body) && has_moved(body) && cloth::may_be_met(state, body))
            sleeper_tree_.search(cloth::reach_of(state, body), [&](std::uint32_t index) { found_.push_back(index); });
    }
    sort_unique(found_);
    for (const std::uint32_t index : found_) {
        SINEW_TRY(cloth::find_bodies(core, state.cloths[index], 0, bodies_));
        if (std::ranges::any_of(bodies_, has_moved)) cloth::wake(core, index);
    }
    return {};
}

void ClothRunner::note_forces(WorldCore& core, double dt) {
    indices_.drop_unused();
    cloth::gather_fields(core, dt, indices_, fields_);
}

Result<> ClothRunner::step(WorldCore& core, float dt) {
    SINEW_TRY(wake_disturbed(core));
    make_lists(core);
    // With no solver, only what is animated moves.
    if (core.backend_name == "null") {
        for (const std::uint32_t index : awake_) {
            if (core.state.cloths[index].targets.empty()) continue;
            ClothRecord& record = core.state.cloths.edit(index);
            cloth::teleport(record, record.targets);
        }
        return {};
    }
    const std::size_t count = awake_.size();
    if (jobs_.size() < count) jobs_.resize(count);
    moves_.resize(count);
    for (std::size_t i = 0; i < count; ++i) {
        cloth::Job& job = jobs_[i];
        job.index = awake_[i];
        job.record = &core.state.cloths.edit(job.index);
        job.dt = dt;
        if (const Result<> gathered = cloth::gather(core, job, indices_, bodies_); !gathered)
            return within(text("cloth {}", job.index), gathered.error());
    }
    parallel_for(*core.pool, count, 1, [this, &core](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            const glm::vec3 middle = cloth::bounds_of(*jobs_[i].record).center();
            const glm::vec3 gravity = gravity_at(core, middle, jobs_[i].model().layer());
            moves_[i] = cloth::solve(jobs_[i], fields_, gravity, core.state.physics.max_linear_speed);
        }
    });
    for (std::size_t i = 0; i < count; ++i) cloth::finish(core, jobs_[i], moves_[i]);
    return {};
}

Result<> apply(WorldCore& core, const call::StepCloths& call) {
    SINEW_TRY(check_tick(call.dt, {}));
    return ClothRunner::of(core).step(core, static_cast<float>(call.dt));
}

void note_cloth_forces(WorldCore& core, double dt) {
    if (core.state.cloths.count() != 0) ClothRunner::of(core).note_forces(core, dt);
}

Result<> run_cloths(WorldCore& core, double dt) {
    if (core.replays_cloth) return {};
    if (core.recorder) core.record(call::StepCloths{dt});
    return apply(core, call::StepCloths{dt});
}

void wake_cloths_near(WorldCore& core, std::uint32_t body) {
    if (core.state.cloths.count() == 0 || !cloth::may_be_met(core.state, body)) return;
    for (const std::uint32_t index : ClothRunner::of(core).sleepers_in(core, cloth::reach_of(core.state, body)))
        cloth::wake(core, index);
}

void wake_cloths_under(WorldCore& core, std::uint32_t force) {
    if (core.state.cloths.count() == 0) return;
    const ForceRecord& record = core.state.forces[force].value;
    const auto wake_under = [&](const ForceDesc& desc) {
        core.state.cloths.for_each([&](std::uint32_t index) {
            if (cloth::acts_on(desc, core.state.cloths[index])) cloth::wake(core, index);
        });
    };
    if (!zone_carrier(record.desc.generator)) return wake_under(record.desc);
    for (const std::optional<Pose>& carrier : {record.woke_at, carrier_pose(core, record.desc)}) {
        if (carrier) wake_under(set_down(record.desc, *carrier));
    }
}

void wake_all_cloths(WorldCore& core) {
    core.state.cloths.for_each([&](std::uint32_t index) { cloth::wake(core, index); });
}

} // namespace sinew
