#include "contacts/collision_rules.hpp"
#include "netcode/game_ids.hpp"
#include "settings.hpp"
#include "tick/tick.hpp"
#include "world_core.hpp"

// World: set-up and time.

namespace sinew {
namespace {

/// Tags come round after 32,767 worlds. The count of those rounds becomes the mask with its bits reversed, as in a van
/// der Corput sequence, so that the masks of any two of the first 2^k rounds differ in their top k bits. A handle then
/// passes in another world only where one slot has been used 2^(16 - k) times.
void give_identity(WorldGlobals& world) {
    static std::atomic<std::uint64_t> worlds = 0;
    constexpr std::uint32_t tags = (1U << tag_bits) - 1;
    const std::uint64_t number = worlds++;
    world.tag = static_cast<std::uint32_t>(number % tags) + 1;
    for (int bit = 0; bit < generation_bits; ++bit) {
        world.generation_mask = static_cast<std::uint16_t>(world.generation_mask << 1 | (number / tags >> bit & 1));
    }
}

Result<> start_backend(WorldCore& core, const WorldDesc& desc) {
    backend::Setup setup{core.pool, desc.capacity};
    // A backend's room is by index, and a fixed one is not to grow for the indices that game ids keep.
    if (desc.capacity.fixed) setup.capacity.bodies = std::min(desc.capacity.bodies + desc.max_game_id, most_slots);
    core.backend_name = desc.backend;
    core.capacity = desc.capacity;
    auto started = backend::start(desc.backend, setup);
    // A name that nobody has registered is a slip, not a reason to freeze the scene.
    if (!started && !desc.require_backend && started.error().code == ErrorCode::BackendFailure) {
        core.fallback_reason = started.error();
        core.fallback_reason->message += "; falling back to \"null\", in which nothing moves";
        core.announce("World::create", *core.fallback_reason);
        core.backend_name = "null";
        started = backend::start("null", setup);
    }
    SINEW_TRY(started);
    core.backend = std::move(*started);
    core.configure_backend();
    return {};
}

Result<> set_up(WorldCore& core, const WorldDesc& desc) {
    SINEW_TRY(check_clock_settings(desc.clock));
    SINEW_TRY(check_physics_settings(desc.physics));
    SINEW_TRY(check_capacity(desc.capacity));
    SINEW_TRY(check_max_game_id(desc.max_game_id));
    if (desc.pool && desc.threads != 0) return bad_argument("both a pool and a thread count are given; leave one out");
    SINEW_LET(pool, desc.pool ? desc.pool : make_worker_pool(desc.threads));
    if (pool->thread_count() < 1)
        return bad_argument("the pool's thread_count() is {}, not 1 or more", pool->thread_count());
    core.pool = pool;
    give_identity(core.state);
    core.state.clock.settings = desc.clock;
    core.state.physics = desc.physics;
    core.state.event_settings = desc.events;
    core.state.layers = default_layer_matrix();
    core.state.max_game_id = desc.max_game_id;
    reserve_game_ids(core.state);
    return start_backend(core, desc);
}

template <class Function>
std::shared_ptr<const Function> shared_or_null(Function function) {
    return function ? std::make_shared<const Function>(std::move(function)) : nullptr;
}

} // namespace

Result<World> World::create(WorldDesc desc) {
    SINEW_TRY(named("World::create", reserve_memory(sizeof(WorldCore))));
    auto core = std::make_unique<WorldCore>();
    core->error_sink = std::move(desc.error_sink);
    SINEW_TRY(core->report("World::create", catch_out_of_memory([&] { return set_up(*core, desc); })));
    return World(std::move(core));
}

World::World(std::unique_ptr<WorldCore> core) : core_(std::move(core)) {}
World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

std::string_view World::backend_name() const {
    return core_->backend_name;
}

const std::optional<Error>& World::fallback_reason() const {
    return core_->fallback_reason;
}

void World::set_error_sink(ErrorSink sink) {
    core_->error_sink = std::move(sink);
}

const ClockSettings& World::clock_settings() const {
    return core_->state.clock.settings;
}

const PhysicsSettings& World::physics_settings() const {
    return core_->state.physics;
}

const EventSettings& World::event_settings() const {
    return core_->state.event_settings;
}

Result<int> World::update(double frame_seconds) {
    return core_->report(__func__, run_frame(*this, *core_, frame_seconds));
}

Result<> World::step() {
    return step(clock_settings().fixed_dt, clock_settings().collision_steps);
}

Result<> World::step(double dt, std::optional<int> collision_steps) {
    return core_->report(__func__, run_single_tick(*this, *core_, dt, collision_steps));
}

void World::set_tick_callback(TickCallback callback) {
    core_->tick_callback = shared_or_null(std::move(callback));
}

void World::set_event_listener(EventListener listener) {
    core_->event_listener = shared_or_null(std::move(listener));
}

void World::pause() {
    core_->run_state = RunState::Paused;
}

void World::resume() {
    core_->run_state = RunState::Running;
}

void World::stop() {
    core_->run_state = RunState::Stopped;
    core_->state.clock.drop_accumulator();
    core_->state.clock.shows_last_tick = true;
}

RunState World::run_state() const {
    return core_->run_state;
}

std::uint64_t World::tick_count() const {
    return core_->state.clock.ticks;
}

std::uint64_t World::dropped_tick_count() const {
    return core_->state.clock.dropped_ticks;
}

double World::dropped_time() const {
    return core_->state.clock.dropped_time;
}

double World::time() const {
    return core_->state.clock.time();
}

float World::interpolation_fraction() const {
    return core_->state.clock.fraction();
}

Statistics World::statistics() const {
    const std::scoped_lock lock(core_->statistics_mutex);
    Statistics statistics = core_->statistics;
    statistics.bodies = core_->body_count.load(std::memory_order_relaxed);
    return statistics;
}

} // namespace sinew
