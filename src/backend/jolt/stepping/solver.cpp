#include "solver.hpp"

#include "bodies/batch_insertion.hpp"
#include "collision/exact_broad_phase.hpp"
#include "collision/mesh_collision.hpp"
#include "failure.hpp"
#include "internals/body_ids.hpp"
#include "internals/body_room.hpp"
#include "internals/growth.hpp"
#include "internals/internal_calls.hpp"
#include "memory/reserve.hpp"

#include <bit>

namespace sinew::jolt {
namespace {

/// Small, so that a small world stays small. Both grow geometrically, which makes growth cheap over time.
constexpr std::uint32_t initial_body_capacity = 256;
constexpr std::uint32_t initial_contact_capacity = 1024;
/// Each insertion makes a tree deeper and takes nodes that only a rebuild gives back.
constexpr std::uint32_t insertions_between_rebuilds = 32;
/// The list of waiting bodies keeps memory for this many, so that steady spawning does not regrow it.
constexpr std::size_t largest_kept_batch = 4096;
/// Times the world's count, for an update whose warm start had to be cut down.
constexpr int cold_iteration_factor = 8;
/// With fewer awake, waking a thread costs more than it saves.
constexpr std::uint32_t fewest_bodies_for_threads = 24;

// Upper bounds, for the reserve.
/// The scratch, the two caches and their tables, and the old cache as bytes.
constexpr std::size_t room_bytes_per_contact = scratch_bytes_per_contact + 800;
/// The scratch, the tables and the trees.
constexpr std::size_t room_bytes_per_body = 256;
constexpr std::size_t room_base_bytes = std::size_t{1} << 20;
/// The checkpoint, the report, and the world's record and events, each in an array that may double.
constexpr std::size_t step_bytes_per_contact = 2048;
constexpr std::size_t step_bytes_per_awake_body = 1024;

Capacity initial_capacity(Capacity asked) {
    return {.bodies = std::max(asked.bodies, initial_body_capacity),
            .contacts = asked.fixed ? asked.contacts : std::max(asked.contacts, initial_contact_capacity),
            .fixed = asked.fixed};
}

std::uint32_t capacity_for(std::int64_t contacts) {
    return static_cast<std::uint32_t>(std::min(contacts + contacts / 2, max_contact_capacity));
}

/// The contact listener replaces whatever this gives, so Jolt's own square root is spared.
float unused_combination(const JPH::Body& /*a*/, const JPH::SubShapeID& /*on_a*/, const JPH::Body& /*b*/,
                         const JPH::SubShapeID& /*on_b*/) {
    return 0;
}

} // namespace

std::size_t Solver::bytes_to_start(const Capacity& capacity) {
    const Capacity room = initial_capacity(capacity);
    return room_base_bytes + room.bodies * room_bytes_per_body + room.contacts * room_bytes_per_contact;
}

Solver::Solver(const backend::Setup& setup)
    : pool_(setup.pool), jobs_(JobRunner::create(*pool_)), capacity_(initial_capacity(setup.capacity)) {
    make_scratch();
    system_ = make_system();
}

Solver::~Solver() {
    for (const BodyRecord& record : bodies.records) {
        if (record.waiting) interface().DestroyBodyWithoutID(record.body);
    }
}

void Solver::make_scratch() {
    scratch_.reset();
    // Most of this is never touched, so it costs address space only.
    scratch_ = std::make_unique<StepScratch>(capacity_.contacts * scratch_bytes_per_contact + capacity_.bodies * 64 +
                                             (1U << 18));
}

std::unique_ptr<JPH::PhysicsSystem> Solver::make_system() {
    const auto spare_pairs =
        static_cast<std::uint32_t>(capacity_.fixed ? spare_pairs_per_thread * pool_->thread_count() : 0);
    auto system = std::make_unique<JPH::PhysicsSystem>();
    system->Init(capacity_.bodies, 1, pairs_per_contact * capacity_.contacts + spare_pairs,
                 std::max(capacity_.contacts, min_contact_capacity), trees_, tree_rules_, layer_rules_);
    make_broad_phase_exact(*system);
    system->SetContactListener(&contacts);
    system->SetBodyActivationListener(this);
    system->SetSimCollideBodyVsBody(collide_bodies);
    system->SetCombineFriction(unused_combination);
    system->SetCombineRestitution(unused_combination);
    apply_config(*system);
    return system;
}

void Solver::apply_config(JPH::PhysicsSystem& system) const {
    const PhysicsSettings& physics = config.physics;
    JPH::PhysicsSettings settings;
    settings.mNumPositionSteps = static_cast<JPH::uint>(physics.position_iterations);
    settings.mPenetrationSlop = physics.penetration_slop;
    settings.mSpeculativeContactDistance = physics.contact_margin;
    settings.mMinVelocityForRestitution = physics.min_bounce_speed;
    settings.mPointVelocitySleepThreshold = physics.sleep_speed;
    settings.mTimeBeforeSleep = physics.sleep_delay;
    system.SetPhysicsSettings(settings);
    system.SetGravity(to_jolt(physics.gravity));
}

void Solver::configure(const backend::Config& new_config) {
    config = new_config;
    layer_rules_.matrix = config.layers;
    apply_config(*system_);
}

JPH::BodyID Solver::id_for(std::uint32_t index) const {
    return JPH::BodyID(index, bodies.records[index].sequence);
}

void Solver::add(std::uint32_t index, const BodyRecord& record) {
    if (index >= bodies.records.size()) {
        bodies.records.resize(index + 1);
        simulated_in_.resize(index + 1);
    }
    bodies.records[index] = record;
    bodies.records[index].waiting = true;
    layers.note(record.body->GetObjectLayer());
    waiting_.push_back(index);
    has_waiting_ = true;
    if (record.body->IsStatic()) return;
    count_movable(1);
    ++(record.starts_awake ? waiting_awake_ : waiting_asleep_);
}

void Solver::remove(std::uint32_t index) {
    forget_shortage();
    BodyRecord& record = bodies.records[index];
    if (record.has_traits) bodies.set_traits(index, std::nullopt);
    if (!record.body->IsStatic()) count_movable(-1);
    if (record.waiting) {
        if (!record.body->IsStatic()) --(record.starts_awake ? waiting_awake_ : waiting_asleep_);
        if (waiting_.back() == index) waiting_.pop_back();
        interface().DestroyBodyWithoutID(record.body);
    } else {
        if (record.reuses_id) orphaned.note_removal(index);
        interface().RemoveBody(id_for(index));
        interface().DestroyBody(id_for(index));
    }
    bodies.has_stale_velocities |= record.steered;
    record = {};
}

void Solver::insert_waiting() {
    if (!has_waiting_.load(std::memory_order_acquire)) return;
    const std::scoped_lock lock(insertion_mutex_);
    if (!has_waiting_) return;

    const auto needed = static_cast<std::uint32_t>(bodies.records.size());
    if (needed > capacity_.bodies) {
        capacity_.bodies = std::bit_ceil(needed);
        grow_body_room(*system_, capacity_.bodies);
        make_scratch();
    }
    JPH::Array<JPH::BodyID> ids;
    JPH::Array<JPH::BodyID> awake;
    ids.reserve(static_cast<JPH::uint>(waiting_.size()));
    awake.reserve(static_cast<JPH::uint>(waiting_awake_));
    for (const std::uint32_t index : waiting_) {
        BodyRecord& record = bodies.records[index];
        if (!record.waiting) continue;
        record.waiting = false;
        assign_body_id(*system_, *record.body, ids.emplace_back(id_for(index)));
        if (record.starts_awake && !record.body->IsStatic()) awake.push_back(ids.back());
    }
    insert_batch(*system_, ids, *pool_);
    interface().ActivateBodies(awake.data(), static_cast<int>(awake.size()));
    waiting_.clear();
    if (waiting_.capacity() > largest_kept_batch) waiting_.shrink_to_fit();
    waiting_awake_ = waiting_asleep_ = 0;
    // A large batch takes as many nodes as many small ones.
    insertions_since_rebuild_ +=
        static_cast<std::uint32_t>(ids.size() * 2 * insertions_between_rebuilds / capacity_.bodies);
    note_reinsertion();
    has_waiting_.store(false, std::memory_order_release);
}

void Solver::note_reinsertion() {
    if (++insertions_since_rebuild_ >= insertions_between_rebuilds) tighten_trees();
}

void Solver::tighten_trees() {
    insertions_since_rebuild_ = 0;
    rebuild_trees(*system_, *scratch_, *jobs_);
}

void Solver::insert_for_query() {
    const ExtraReserve memory(room_base_bytes + 2 * room_bytes_per_body * bodies.records.size());
    if (!memory) throw std::bad_alloc();
    insert_waiting();
}

void Solver::reserve_contacts(std::int64_t wanted) {
    if (wanted <= capacity_.contacts || !can_grow()) return;
    capacity_.contacts = capacity_for(wanted);
    grow_contact_room(*system_, pairs_per_contact * capacity_.contacts, capacity_.contacts);
    make_scratch();
}

bool Solver::try_reserve_contacts(std::int64_t wanted) {
    if (wanted <= capacity_.contacts || !can_grow()) return true;
    const std::size_t count = capacity_for(wanted);
    const std::size_t more_for_step = (count - capacity_.contacts) * step_bytes_per_contact;
    {
        const ExtraReserve memory(bytes_to_start({capacity_.bodies, capacity_for(wanted)}) + more_for_step);
        if (!memory) return false;
        reserve_contacts(wanted);
    }
    return reserve_memory(other_step_bytes_ + count * step_bytes_per_contact).has_value();
}

/// A guess, to spare most steps a second try. A body in a heap has about four contacts.
std::int64_t Solver::expected_contacts() const {
    return std::max(std::int64_t{4} * std::ssize(awake_bodies()), std::int64_t{2} * contacts_in_use_);
}

Result<> Solver::reserve_for_step(std::size_t other_bytes) {
    const std::size_t awake = awake_bodies().size() + static_cast<std::size_t>(waiting_awake_);
    other_step_bytes_ = other_bytes + awake * step_bytes_per_awake_body;
    SINEW_TRY(reserve_memory(other_step_bytes_ + capacity_.contacts * step_bytes_per_contact));
    insert_waiting();
    short_of_memory_ = !try_reserve_contacts(expected_contacts());
    return short_of_memory_ ? out_of_memory() : refill_reserve();
}

bool Solver::grow_after_overflow() {
    const std::uint32_t full = capacity_.contacts;
    // Once the room is there, the second try is the better course, even with less in reserve.
    if (try_reserve_contacts(std::int64_t{3} * full) || capacity_.contacts > full) return true;
    contacts_in_use_ = full;
    short_of_memory_ = true;
    return false;
}

bool Solver::is_awake(std::uint32_t index) const {
    const BodyRecord& record = bodies.records[index];
    return record.waiting ? record.starts_awake : record.body->IsActive();
}

void Solver::wake(std::uint32_t index) {
    BodyRecord& record = bodies.records[index];
    if (record.body->IsStatic()) return;
    if (!record.waiting) return interface().ActivateBody(id_for(index));
    if (record.starts_awake) return;
    record.starts_awake = true;
    ++waiting_awake_;
    --waiting_asleep_;
}

void Solver::put_to_sleep(std::uint32_t index) {
    BodyRecord& record = bodies.records[index];
    record.body->GetMotionProperties()->ResetMotion();
    record.body->ResetSleepTimer();
    if (!record.waiting) return interface().DeactivateBody(id_for(index));
    if (!record.starts_awake) return;
    record.starts_awake = false;
    --waiting_awake_;
    ++waiting_asleep_;
}

void Solver::wake_neighbours(std::uint32_t index) {
    if (movable_count_ == waiting_awake_ + system_->GetNumActiveBodies(JPH::EBodyType::RigidBody)) return;
    if (!is_tangible(*bodies.records[index].body)) return;
    if (waiting_asleep_ > 0) insert_waiting();

    struct Waker final : JPH::CollideShapeBodyCollector {
        void AddHit(const JPH::BodyID& id) override {
            // A tree's boxes are loose by an amount that depends on its history, which must not show in results.
            const JPH::Body& body = *solver->bodies.records[id.GetIndex()].body;
            if (!body.IsActive() && body.GetWorldSpaceBounds().Overlaps(reach)) sleepers.push_back(id);
        }
        Solver* solver = nullptr;
        JPH::AABox reach;
        JPH::Array<JPH::BodyID> sleepers;
    } waker;
    waker.solver = this;
    waker.reach = bodies.records[index].body->GetWorldSpaceBounds();
    waker.reach.ExpandBy(JPH::Vec3::sReplicate(config.physics.contact_margin + 0.01F));
    system_->GetBroadPhaseQuery().CollideAABox(waker.reach, waker, JPH::SpecifiedBroadPhaseLayerFilter(moving_tree));
    interface().ActivateBodies(waker.sleepers.data(), static_cast<int>(waker.sleepers.size()));
}

void Solver::mark_changed(std::uint32_t index) {
    if (!bodies.records[index].changed) changed_.push_back(index);
    bodies.records[index].changed = true;
}

std::span<const std::uint32_t> Solver::changed_bodies() {
    // The list outlives the bodies in it.
    std::erase_if(changed_, [&](std::uint32_t index) { return !bodies.records[index].changed; });
    std::ranges::sort(changed_);
    changed_.erase(std::ranges::unique(changed_).begin(), changed_.end());
    return changed_;
}

void Solver::forget_changes() {
    for (const auto& entry : bodies.earlier_velocities) bodies.records[entry.first].steered = false;
    bodies.earlier_velocities.clear();
    for (const std::uint32_t index : changed_) bodies.records[index].changed = false;
    changed_.clear();
}

bool Solver::may_collide(const JPH::Body& a, const JPH::Body& b) const {
    return is_tangible(a) && is_tangible(b) && rules_allow(a, b);
}

bool Solver::rules_allow(const JPH::Body& a, const JPH::Body& b) const {
    const bool someone_acts = a.IsDynamic() || b.IsDynamic() || a.IsSensor() || b.IsSensor();
    return someone_acts && !(a.IsStatic() && b.IsStatic()) &&
           layer_rules_.ShouldCollide(a.GetObjectLayer(), b.GetObjectLayer()) &&
           a.GetCollisionGroup().CanCollide(b.GetCollisionGroup());
}

void Solver::OnBodyActivated(const JPH::BodyID& /*id*/, JPH::uint64 /*user_data*/) {}

/// Jolt holds its lock on the active list here.
void Solver::OnBodyDeactivated(const JPH::BodyID& id, JPH::uint64 /*user_data*/) {
    if (stepping_) fell_asleep_.push_back(id.GetIndex());
}

void Solver::begin_step() {
    insert_waiting();
    orphaned.before_step(*system_, bodies);
    // Forces may have woken more. If this fails, the room that there is may still do.
    try_reserve_contacts(expected_contacts());

    for (const std::uint32_t index : rechecked_) bodies.records[index].rechecked = false;
    const std::span changed = changed_bodies();
    rechecked_.assign(changed.begin(), changed.end());
    for (const std::uint32_t index : changed) bodies.records[index].rechecked = true;
    bodies.drop_stale_velocities();
    std::ranges::sort(bodies.earlier_velocities, {}, [](const auto& entry) { return entry.first; });

    ++step_number_;
    const std::span awake = awake_bodies();
    for (const JPH::BodyID id : awake) {
        simulated_in_[id.GetIndex()] = step_number_;
        bodies.records[id.GetIndex()].has_contact = false;
    }
    jobs_->work_alone(awake.size() < fewest_bodies_for_threads);
}

void Solver::invalidate_changed_contacts() {
    // With nothing awake, Jolt empties its cache but keeps this mark, where no snapshot would see it.
    if (awake_bodies().empty()) return;
    for (const std::uint32_t index : rechecked_) interface().InvalidateContactCache(id_for(index));
}

void Solver::set_up_update(bool may_sleep, bool starts_cold) {
    JPH::PhysicsSettings settings = system_->GetPhysicsSettings();
    settings.mAllowSleeping = may_sleep && config.physics.allow_sleep;
    const int iterations = config.physics.velocity_iterations * (starts_cold ? cold_iteration_factor : 1);
    settings.mNumVelocitySteps = static_cast<JPH::uint>(std::min(iterations, 255));
    system_->SetPhysicsSettings(settings);
}

bool Solver::update(float dt, JobRunner::PhaseListener& listener) {
    jobs_->set_listener(&listener);
    scratch_->expect_step();
    expect_sweeps(*system_, dt);
    stepping_ = true;
    const JPH::EPhysicsUpdateError overflow = system_->Update(dt, 1, scratch_.get(), jobs_.get());
    stepping_ = false;
    return overflow == JPH::EPhysicsUpdateError::None && !scratch_->overflowed();
}

std::vector<std::uint32_t> Solver::undo_sleep() {
    std::vector<std::uint32_t> awake = std::exchange(fell_asleep_, {});
    for (const JPH::BodyID id : awake_bodies()) awake.push_back(id.GetIndex());
    return awake;
}

void Solver::end_step(std::span<const backend::MovedBody> moved) {
    for (const backend::MovedBody& entry : moved) {
        BodyRecord& record = bodies.records[entry.body];
        record.stacked = std::exchange(record.touches_dynamic, false);
    }
    fell_asleep_.clear();
    forget_changes();
    insertions_since_rebuild_ /= 2;
}

} // namespace sinew::jolt
