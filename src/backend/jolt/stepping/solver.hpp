#pragma once

#include "bodies/body_record.hpp"
#include "collision/collision_world.hpp"
#include "contacts/contact_listener.hpp"
#include "contacts/orphaned_contacts.hpp"
#include "internals/relied_on.hpp"
#include "internals/step_scratch.hpp"
#include "job_runner.hpp"

#include <Jolt/Physics/Body/BodyActivationListener.h>
#include <Jolt/Physics/PhysicsSystem.h>

// The state that the parts of this module share: Jolt's system, the bodies and the settings.

namespace sinew::jolt {

/// Owns Jolt's PhysicsSystem. That has fixed capacities and degrades under single insertions, so this inserts bodies
/// in batches, when they are first needed, and enlarges it before it fills.
class Solver final : JPH::BodyActivationListener {
public:
    /// What the constructor allocates, at most.
    static std::size_t bytes_to_start(const Capacity& capacity);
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
    /// Rebuilds the parts of the trees that have changed, which a step does only for one tree.
    void tighten_trees();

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
    /// As far as it can, and with some to spare. The caller has reserved the memory.
    void reserve_contacts(std::int64_t wanted);
    /// Keeps the count of bodies that are not static, which sizes the contact buffers.
    void count_movable(int change) { movable_count_ += change; }

    // A step, as Stepper runs it.
    /// backend::StepMemory documents it.
    Result<> reserve_for_step(std::size_t other_bytes);
    void begin_step();
    /// Safe on any thread.
    void note_contacts_in_use(std::uint32_t count) { contacts_in_use_.store(count, std::memory_order_relaxed); }
    /// Returns false if there is no memory for that. Steps are then refused until there is.
    bool grow_after_overflow();
    /// For a change after which steps that were refused may need less.
    void forget_shortage() {
        if (std::exchange(short_of_memory_, false)) contacts_in_use_ = 0;
    }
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
    /// Throws std::bad_alloc, with nothing changed, if there is no memory for that.
    CollisionWorld collision_world() {
        if (has_waiting_.load(std::memory_order_acquire)) insert_for_query();
        return {*system_, Colliders(std::span<const BodyRecord>(bodies.records)), config, layers};
    }

    JPH::PhysicsSystem& system() { return *system_; }
    JPH::BodyInterface& interface() { return system_->GetBodyInterfaceNoLock(); }
    WorkerPool& pool() { return *pool_; }
    StepScratch& scratch() { return *scratch_; }
    /// By motion type, layer and ignored pairs. Collision filters belong to parts, and are asked later.
    [[nodiscard]] bool may_collide(const JPH::Body& a, const JPH::Body& b) const;
    /// The same, but for whether each has a shape and is not query-only.
    [[nodiscard]] bool rules_allow(const JPH::Body& a, const JPH::Body& b) const;

    BodyTable bodies;
    backend::Config config{};
    ContactListener contacts{bodies, config};
    LayersInTrees layers;
    OrphanedContacts orphaned;
    JPH::Ref<IgnoredPairs> ignored = new IgnoredPairs();

private:
    void OnBodyActivated(const JPH::BodyID& id, JPH::uint64 user_data) override;
    void OnBodyDeactivated(const JPH::BodyID& id, JPH::uint64 user_data) override;

    [[nodiscard]] JPH::BodyID id_for(std::uint32_t index) const;
    std::unique_ptr<JPH::PhysicsSystem> make_system();
    void apply_config(JPH::PhysicsSystem& system) const;
    void make_scratch();
    void insert_for_query();
    [[nodiscard]] std::int64_t expected_contacts() const;
    /// As reserve_contacts, but finds its own memory, and returns false if there is none.
    bool try_reserve_contacts(std::int64_t wanted);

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

    std::atomic<std::uint32_t> contacts_in_use_ = 0;
    bool short_of_memory_ = false;
    std::size_t other_step_bytes_ = 0;

    std::vector<std::uint32_t> changed_;
    std::vector<std::uint32_t> rechecked_;
    std::vector<std::uint32_t> simulated_in_;
    std::uint32_t step_number_ = 1;
    bool stepping_ = false;
    std::vector<std::uint32_t> fell_asleep_;
};

} // namespace sinew::jolt
