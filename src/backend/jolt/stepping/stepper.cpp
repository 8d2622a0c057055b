#include "stepper.hpp"

#include "failure.hpp"
#include "internals/saved_bytes.hpp"
#include "internals/spin_overflow.hpp"
#include "saving/byte_stream.hpp"
#include "sort_unique.hpp"

namespace sinew::jolt {
namespace {

/// Outside all that a world accepts, and well inside what Jolt's trees can hold.
constexpr float parking_distance = 1e10F;
/// m. A body beyond it counts as not finite, as its squared distance nears the range of a float.
constexpr float furthest_distance = 1e13F;

bool is_finite(const JPH::Body& body) {
    const JPH::MotionProperties& motion = *body.GetMotionProperties();
    const JPH::Vec3 speeds = motion.GetLinearVelocity().Abs() + motion.GetAngularVelocity().Abs();
    return body.GetCenterOfMassPosition().LengthSq() < JPH::Square(furthest_distance) &&
           body.GetRotation().LengthSq() < 2 && JPH::Vec3::sLess(speeds, JPH::Vec3::sReplicate(1e30F)).TestAllXYZTrue();
}

} // namespace

Result<> Stepper::step(float dt, int collision_steps, std::vector<backend::MovedBody>& moved) {
    solver_.begin_step();
    lacked_memory_ = false;
    const float sub_step = dt / static_cast<float>(collision_steps);
    const bool starts_cold = limit_warm_start(solver_.system(), sub_step);
    solver_.contacts.begin_step(solver_.system(), sub_step);
    sweep_.before_step(solver_);
    parked_.clear();
    if (collision_steps > 1) save_forces();

    bool all_fitted = true;
    for (int done = 0; done < collision_steps; ++done) {
        stop_overflowing_spins(sub_step);
        if (done > 0) {
            // Jolt clears forces after each update.
            for (const Load& load : loads_) {
                load.body->AddForce(load.force);
                load.body->AddTorque(load.torque);
            }
            park_non_finite_bodies();
            sweep_.note_waypoints();
        }
        solver_.set_up_update(done + 1 == collision_steps, done == 0 && starts_cold);
        all_fitted &= update(sub_step, done == 0, done + 1 == collision_steps);
    }
    read_back(moved);
    sleep_guard_.after_step(solver_);
    rolling_.after_step(solver_, sub_step);
    sweep_.after_step(solver_, sub_step, parked_);
    if (all_fitted) return {};
    if (lacked_memory_) {
        return fail(ErrorCode::LimitReached, "out of memory for more than {} contacts, so the tick left some out",
                    solver_.contact_capacity());
    }
    return fail(ErrorCode::LimitReached, "the tick had more contacts than {} of {}, so some were left out; {}",
                solver_.has_fixed_capacity() ? "the fixed capacity.contacts" : "the greatest room",
                solver_.contact_capacity(),
                solver_.has_fixed_capacity() ? "raise it, or let it grow" : "put fewer bodies inside each other");
}

/// So that a force acts in every collision step of its tick.
void Stepper::save_forces() {
    loads_.clear();
    for (const JPH::BodyID id : solver_.awake_bodies()) {
        JPH::Body& body = *solver_.bodies.records[id.GetIndex()].body;
        if (!body.IsDynamic()) continue;
        const Load load{&body, body.GetAccumulatedForce(), body.GetAccumulatedTorque()};
        if (load.force != JPH::Vec3::sZero() || load.torque != JPH::Vec3::sZero()) loads_.push_back(load);
    }
}

/// Returns whether every contact fitted.
bool Stepper::update(float dt, bool is_first, bool is_last) {
    ContactListener& contacts = solver_.contacts;
    const std::array counts{contacts.found.size(), contacts.lost.size(), contacts.skidding.size(),
                            contacts.dropped.size()};
    checkpoint_.begin(solver_.system());
    is_second_try_ = false;
    if (is_last) sleep_guard_.before_update(solver_, dt);
    for (;;) {
        if (is_first) solver_.invalidate_changed_contacts();
        velocities_are_stale_ = is_second_try_;
        awaits_judging_ = is_last && sleep_guard_.has_candidates();
        rolling_.before_update();
        const bool fitted = solver_.update(dt, *this);
        if (is_last) sleep_guard_.after_update();
        carried_.after_update();
        // Sweeps add to these when it is too late to matter.
        contacts.rolling.truncate(0);
        contacts.carried.truncate(0);
        if (fitted) return true;
        if (!checkpoint_.taken() || !solver_.can_grow()) return false;
        if (!solver_.grow_after_overflow()) {
            lacked_memory_ = true;
            return false;
        }

        const std::vector<std::uint32_t> awake = solver_.undo_sleep();
        checkpoint_.rewind(solver_.system(), solver_.bodies, awake);
        joints_.rewind();
        contacts.found.truncate(counts[0]);
        contacts.lost.truncate(counts[1]);
        contacts.skidding.truncate(counts[2]);
        contacts.dropped.truncate(counts[3]);
        checkpoint_.begin(solver_.system());
        is_second_try_ = true;
    }
}

void Stepper::before_collisions() {
    if (!is_second_try_) return;
    const std::scoped_lock lock(mutex_);
    if (std::exchange(velocities_are_stale_, false)) checkpoint_.restore_velocities();
}

void Stepper::before_islands() {
    rolling_.before_islands(solver_);
    carried_.hold_awake(solver_);
}

/// Takes the checkpoint only if this update may have to be undone.
void Stepper::before_solving() {
    if (rolling_.has_work()) {
        const std::scoped_lock lock(mutex_);
        rolling_.before_solving(solver_);
    }
    const std::optional use = solver_.scratch().contact_use();
    if (!use) return;
    solver_.note_contacts_in_use(use->used);
    // Sweeps come later in the step, and need some capacity too.
    const bool crowded = use->overflowed || use->used > solver_.contact_capacity() / 4 * 3;
    if (!crowded || !solver_.can_grow()) return;
    const std::scoped_lock lock(mutex_);
    if (checkpoint_.taken()) return;
    checkpoint_.take(solver_.system(), solver_.bodies);
    joints_.take_checkpoint();
}

/// They are parked only when the step is over, or their joints would drag others along.
void Stepper::stop_overflowing_spins(float dt) {
    for (const JPH::BodyID id : solver_.awake_bodies()) {
        JPH::Body& body = *solver_.bodies.records[id.GetIndex()].body;
        if (!spin_would_overflow(body, dt)) continue;
        body.SetAngularVelocity(JPH::Vec3::sZero());
        overflowed_.push_back(id.GetIndex());
    }
}

void Stepper::before_sleeping() {
    const std::scoped_lock lock(mutex_);
    if (std::exchange(awaits_judging_, false)) sleep_guard_.judge(solver_);
}

void Stepper::park_non_finite_bodies() {
    const std::size_t before = parked_.size();
    const auto check = [&](std::uint32_t index) {
        if (!is_finite(*solver_.bodies.records[index].body)) parked_.push_back(index);
    };
    for (const JPH::BodyID id : solver_.awake_bodies()) check(id.GetIndex());
    for (const std::uint32_t index : solver_.fell_asleep()) check(index);
    if (parked_.size() == before) return;
    for (const std::uint32_t index : std::span(parked_).subspan(before)) park(*solver_.bodies.records[index].body);
    sort_unique(parked_);

    // The impulses that Jolt keeps for their contacts would bring the fault back.
    struct Others final : JPH::StateRecorderFilter {
        [[nodiscard]] bool ShouldSaveContact(const JPH::BodyID& a, const JPH::BodyID& b) const override {
            return !std::ranges::binary_search(parked, a.GetIndex()) &&
                   !std::ranges::binary_search(parked, b.GetIndex());
        }
        std::span<const std::uint32_t> parked;
    } others;
    others.parked = parked_;
    std::vector<std::byte> bytes;
    ByteStream saved(bytes);
    solver_.system().SaveState(saved, JPH::EStateRecorderState::Contacts, &others);
    ByteStream kept{std::span<const std::byte>(bytes)};
    solver_.system().RestoreState(kept);
}

/// Stops the body and puts it to sleep far away, until the world teleports it back.
void Stepper::park(JPH::Body& body) {
    body.GetMotionProperties()->ResetMotion();
    solver_.interface().SetPositionAndRotation(body.GetID(), JPH::RVec3::sReplicate(parking_distance),
                                               JPH::Quat::sIdentity(), JPH::EActivation::DontActivate);
    solver_.interface().DeactivateBody(body.GetID());
}

void Stepper::read_back(std::vector<backend::MovedBody>& moved) {
    const auto read_all = [&] {
        moved.clear();
        bool finite = true;
        const auto read = [&](std::uint32_t index, bool awake) {
            const JPH::Body& body = *solver_.bodies.records[index].body;
            finite &= is_finite(body);
            moved.push_back({index, pose_of(body), awake});
        };
        for (const JPH::BodyID id : solver_.awake_bodies()) read(id.GetIndex(), true);
        for (const std::uint32_t index : solver_.fell_asleep()) read(index, false);
        return finite;
    };
    parked_.insert(parked_.end(), overflowed_.begin(), overflowed_.end());
    overflowed_.clear();
    sort_unique(parked_);
    if (!read_all() || !parked_.empty()) {
        park_non_finite_bodies();
        read_all();
        // A joint may have woken a parked body, which is then listed already.
        std::erase_if(moved, [&](const auto& entry) { return std::ranges::binary_search(parked_, entry.body); });
        for (const std::uint32_t index : parked_) {
            park(*solver_.bodies.records[index].body);
            moved.push_back({.body = index, .pose = {}, .awake = false, .finite = false});
        }
    }
    solver_.end_step(moved);
}

} // namespace sinew::jolt
