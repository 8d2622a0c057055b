#include "query_trees.hpp"

#include "bodies/batch_insertion.hpp"
#include "collision/exact_broad_phase.hpp"
#include "internals/body_ids.hpp"
#include "internals/body_room.hpp"
#include "memory/reserve.hpp"

#include <bit>

namespace sinew::substep {
namespace {

constexpr std::uint32_t least_body_room = 256;
/// Each insertion makes a tree deeper and takes nodes that only a rebuild gives back, and each move loosens its boxes.
constexpr std::size_t wear_before_rebuild = 32;
constexpr std::size_t wear_of_moves = 4;

std::uint32_t layer_bit(const JPH::Body& body) {
    return LayerMask{layer_of(body.GetObjectLayer())}.bits();
}

} // namespace

QueryTrees::QueryTrees(const backend::Setup& setup, const LayerRules& layer_rules) : pool_(setup.pool) {
    // The least room for contacts that Jolt takes.
    system_.Init(std::max(setup.capacity.bodies, least_body_room), 1, 8, 8, trees_, tree_rules_, layer_rules);
    make_broad_phase_exact(system_);
}

void QueryTrees::add(std::uint32_t index, std::uint32_t generation, JPH::Body& body) {
    if (index >= system_.GetMaxBodies()) grow_body_room(system_, std::bit_ceil(index + 1));
    assign_body_id(system_, body, JPH::BodyID(index, static_cast<std::uint8_t>(generation)));
    note_change(body);
}

void QueryTrees::remove(JPH::Body& body) {
    const JPH::BodyID id = body.GetID();
    if (body.IsInBroadPhase()) interface().RemoveBody(id);
    interface().DestroyBody(id);
}

void QueryTrees::note_change(const JPH::Body& body) {
    const std::uint32_t index = index_of(body);
    stale_layers_.store(stale_layers_.load(std::memory_order_relaxed) | layer_bit(body), std::memory_order_relaxed);
    layers_.note(body.GetObjectLayer());
    if (index >= is_changed_.size()) is_changed_.resize(index + 1);
    if (!is_changed_[index]) changed_.push_back(index);
    is_changed_[index] = true;
    is_stale_.store(true, std::memory_order_relaxed);
}

void QueryTrees::note_origin_shift() {
    wear_ = wear_before_rebuild;
}

CollisionWorld QueryTrees::view(const BodyTable& bodies, const backend::Config& config) {
    if (is_stale_.load(std::memory_order_acquire)) {
        const std::scoped_lock lock(mutex_);
        if (is_stale_) catch_up(bodies);
    }
    return as_it_is(bodies, config);
}

CollisionWorld QueryTrees::as_it_is(const BodyTable& bodies, const backend::Config& config) {
    return {system_, Colliders(std::span<const BodyRecord>(bodies.records)), config, layers_};
}

std::uint32_t QueryTrees::stale_layers(const BodyTable& bodies) {
    if (!knows_stepped_layers_) {
        // Threads that do this at once find the same.
        std::uint32_t layers = 0;
        for (const AwakeBody& awake : bodies.awake) layers |= layer_bit(*bodies[awake.index].body);
        stale_layers_ |= layers;
        knows_stepped_layers_ = true;
    }
    return stale_layers_;
}

void QueryTrees::catch_up(const BodyTable& bodies) {
    constexpr std::size_t bytes_per_body = 512;
    // A few changes in a world at rest fit in what every call has in reserve.
    std::optional<ExtraReserve> memory;
    if (changed_.size() > least_body_room && !memory.emplace(bytes_per_body * bodies.records.size()))
        throw std::bad_alloc();
    for (auto* ids : {&added_, &moved_, &woken_, &slept_}) clear_and_trim(*ids);
    const auto sort_in = [&](const BodyRecord& record) {
        const JPH::Body& body = *record.body;
        (body.IsInBroadPhase() ? moved_ : added_).push_back(body.GetID());
        if (record.is_awake() != body.IsActive()) (record.is_awake() ? woken_ : slept_).push_back(body.GetID());
    };
    if (stepped_) {
        for (const AwakeBody& awake : bodies.awake) {
            if (!is_changed_[awake.index]) sort_in(bodies[awake.index]);
        }
    }
    for (const std::uint32_t index : changed_) {
        if (bodies.has(index)) sort_in(bodies[index]);
    }

    insert_batch(system_, added_, *pool_);
    note_new_bounds(system_, moved_);
    interface().ActivateBodies(woken_.data(), static_cast<int>(woken_.size()));
    interface().DeactivateBodies(slept_.data(), static_cast<int>(slept_.size()));
    // A large batch takes as many nodes as many small ones.
    wear_ += (stepped_ ? wear_of_moves : 1) + added_.size() * 2 * wear_before_rebuild / system_.GetMaxBodies();
    if (wear_ >= wear_before_rebuild) {
        wear_ = 0;
        for (JPH::uint tree = 0; tree <= tree_count; ++tree) system_.Update(0, 1, nullptr, nullptr);
    }
    for (const std::uint32_t index : changed_) is_changed_[index] = false;
    clear_and_trim(changed_);
    stepped_ = false;
    stale_layers_ = 0;
    knows_stepped_layers_ = true;
    is_stale_.store(false, std::memory_order_release);
}

} // namespace sinew::substep
