#pragma once

#include "bodies/body_record.hpp"
#include "collision/collision_world.hpp"
#include "contacts/contact_listener.hpp"
#include "internals/relied_on.hpp"
#include "internals/step_scratch.hpp"
#include "job_runner.hpp"

#include <Jolt/Physics/Body/BodyActivationListener.h>
#include <Jolt/Physics/PhysicsSystem.h>

// The state that the parts of this module share: Jolt's system, the bodies and the settings.

namespace sinew::jolt {

/// Owns Jolt's PhysicsSystem. That has fixed capacities and degrades under single insertions, so this inserts bodies
/// in batches, when they are first needed, and moves everything to a larger system before the old one fills.
class Solver final : JPH::BodyActivationListener {
public:
    explicit Solver(const backend::Setup& setup);
    ~Solver() override;

    /// Speed limits belong to the bodies, and are left to the caller.
    void configure(const backend::Config& new_config);

    /// Takes over a body that has no id yet.
    void add(std::uint32_t index, const BodyRecord& record);
    void remove(std::uint32_t index);
    /// Safe from many threads at once, for queries.
    void insert_waiting();
    std::unique_lock<std::mutex> hold_off_insertion() {
        return has_waiting_ ? std::unique_lock(insertion_mutex_) : std::unique_lock<std::mutex>();
    }
    /// Counts a change that took a body out of a tree and put it back.
    void note_reinsertion();

    /// Leaves out those that are waiting. Valid until a body wakes or sleeps.
    [[nodiscard]] std::span<const JPH::BodyID> awake_bodies() const {
        return {system_->GetActiveBodiesUnsafe(JPH::EBodyType::RigidBody),
                system_->GetNumActiveBodies(JPH::EBodyType::RigidBody)};
    }
    [[nodiscard]] bool is_awake(std::uint32_t index) const;
    void wake(std::uint32_t index);
    void put_to_sleep(std::uint32_t index);
    /// Wakes whatever sleeps within a contact's reach of the body's bounds.
    void wake_neighbours(std::uint32_t index);
    /// Has its contacts found afresh, and all reported, in the next step.
    void mark_changed(std::uint32_t index);
    /// Those so marked, in order.
    std::span<const std::uint32_t> changed_bodies();
    /// Drops the marks, and the earlier velocities, as a step does.
    void forget_changes();
    [[nodiscard]] std::uint32_t contact_capacity() const { return capacity_.contacts; }
    [[nodiscard]] bool has_fixed_capacity() const { return capacity_.fixed; }
    [[nodiscard]] bool can_grow() const { return !capacity_.fixed && capacity_.contacts < max_contact_capacity; }
    /// As far as it can, and with some to spare.
    void reserve_contacts(std::int64_t wanted);
    /// Keeps the count of bodies that are not static, which sizes the contact buffers.
    void count_movable(int change) { movable_count_ += change; }

    // A step, as Stepper runs it.
    void begin_step(std::uint32_t contacts_in_use);
    /// Has the next update find the contacts of the changed bodies afresh.
    void invalidate_changed_contacts();
    /// For the next update. One that starts with no good guess at the impulses gets more iterations.
    void set_up_update(bool may_sleep, bool starts_cold);
    /// One collision step. Returns whether every contact fitted.
    bool update(float dt, JobRunner::PhaseListener& listener);
    [[nodiscard]] std::span<const std::uint32_t> fell_asleep() const { return fell_asleep_; }
    /// Forgets who fell asleep in the last update, and returns every body that was awake in it.
    std::vector<std::uint32_t> undo_sleep();
    void end_step(std::span<const backend::MovedBody> moved);

    /// Whether the id is that of a body that is here now, and not of an earlier one with its index.
    [[nodiscard]] bool holds(JPH::BodyID id) const { return bodies.has(id.GetIndex()) && id_for(id.GetIndex()) == id; }
    /// Whether the body was awake when the last step began, and so had all its contacts looked for.
    [[nodiscard]] bool was_simulated(std::uint32_t index) const { return simulated_in_[index] == step_number_; }
    /// The bodies that were marked as changed for the last step. Some may have been removed.
    [[nodiscard]] std::span<const std::uint32_t> rechecked() const { return rechecked_; }

    /// For queries and characters. Inserts the bodies that are waiting, and is as safe on many threads as that is.
    CollisionWorld collision_world() {
        insert_waiting();
        return {*system_, Colliders(std::span<const BodyRecord>(bodies.records)), config};
    }

    JPH::PhysicsSystem& system() { return *system_; }
    JPH::BodyInterface& interface() { return system_->GetBodyInterfaceNoLock(); }
    StepScratch& scratch() { return *scratch_; }
    /// By motion type, layer and ignored pairs. Collision filters belong to parts, and are asked later.
    [[nodiscard]] bool may_collide(const JPH::Body& a, const JPH::Body& b) const;

    BodyTable bodies;
    backend::Config config{};
    ContactListener contacts{bodies, config};
    JPH::Ref<IgnoredPairs> ignored = new IgnoredPairs();

private:
    void OnBodyActivated(const JPH::BodyID& id, JPH::uint64 user_data) override;
    void OnBodyDeactivated(const JPH::BodyID& id, JPH::uint64 user_data) override;

    [[nodiscard]] JPH::BodyID id_for(std::uint32_t index) const;
    std::unique_ptr<JPH::PhysicsSystem> make_system();
    void apply_config(JPH::PhysicsSystem& system) const;
    void grow(std::uint32_t body_count, std::uint32_t contact_count);

    std::shared_ptr<WorkerPool> pool_;
    JobRunner::Owner jobs_;
    Trees trees_;
    TreeRules tree_rules_;
    LayerRules layer_rules_;
    Capacity capacity_;
    std::unique_ptr<StepScratch> scratch_;
    std::unique_ptr<JPH::PhysicsSystem> system_;

    std::mutex insertion_mutex_;
    std::atomic<bool> has_waiting_ = false;
    std::vector<std::uint32_t> waiting_;
    std::int64_t waiting_awake_ = 0;
    std::int64_t waiting_asleep_ = 0;
    std::int64_t movable_count_ = 0;
    std::uint32_t insertions_since_rebuild_ = 0;

    std::vector<std::uint32_t> changed_;
    std::vector<std::uint32_t> rechecked_;
    std::vector<std::uint32_t> simulated_in_;
    std::uint32_t step_number_ = 1;
    bool stepping_ = false;
    std::vector<std::uint32_t> fell_asleep_;
};

} // namespace sinew::jolt
