#include "skidding_stacks.hpp"

#include "internals/internal_calls.hpp"

namespace sinew::jolt {
namespace {

/// One body's count applies to its whole island, which in a heap would cost too much.
constexpr std::uint32_t largest_stack = 8;
/// Times the world's count, to make up for starting from no impulse.
constexpr int iteration_factor = 4;

} // namespace

void SkiddingStacks::disband(BodyTable& bodies) {
    for (const std::uint32_t index : members_) {
        bodies.records[index].skidder = BodyRecord::no_skidder;
        bodies.records[index].set_iterations(0);
    }
    members_.clear();
}

void SkiddingStacks::save(const BodyTable& bodies, ByteStream& stream) const {
    for (const std::uint32_t index : members_) {
        const BodyRecord& record = bodies.records[index];
        if (!bodies.has(index) || !bodies.has(record.skidder)) continue;
        stream.Write(index);
        stream.Write(record.skidder);
        stream.Write(
            static_cast<std::uint8_t>(record.body->GetMotionPropertiesUnchecked()->GetNumVelocityStepsOverride()));
    }
    stream.Write(backend::no_body);
}

bool SkiddingStacks::restore(BodyTable& bodies, ByteStream& stream) {
    disband(bodies);
    for (auto index = stream.next<std::uint32_t>(); index != backend::no_body; index = stream.next<std::uint32_t>()) {
        const auto skidder = stream.next<std::uint32_t>();
        if (stream.IsFailed() || !bodies.has(index) || !bodies.has(skidder)) return false;
        members_.push_back(index);
        bodies.records[index].skidder = skidder;
        bodies.records[index].set_iterations(stream.next<std::uint8_t>());
    }
    return true;
}

void SkiddingStacks::after_step(Solver& solver) {
    LargeVector<BodyRecord>& records = solver.bodies.records;
    disband(solver.bodies);
    const std::span skidding = solver.contacts.skidding.take();
    if (skidding.empty()) return;

    // Only a body that was awake all through the step is sure to have its island's number.
    const auto island_of = [&](std::uint32_t index) -> Island* {
        const JPH::Body& body = *records[index].body;
        if (!solver.was_simulated(index) || !body.IsActive()) return nullptr;
        const std::uint32_t number = island_index(body);
        if (number >= islands_.size()) islands_.resize(number + 1);
        return &islands_[number];
    };
    // The lowest index carries the count, so that the order of the callbacks does not show.
    islands_.clear();
    for (const std::uint32_t index : skidding) {
        if (Island* island = island_of(index)) island->skidder = std::min(island->skidder, index);
    }
    for (const JPH::BodyID id : solver.awake_bodies()) {
        if (Island* island = island_of(id.GetIndex())) ++island->size;
    }
    const int iterations = std::min(solver.config.physics.velocity_iterations * iteration_factor, 255);
    for (const JPH::BodyID id : solver.awake_bodies()) {
        const std::uint32_t index = id.GetIndex();
        const Island* island = island_of(index);
        if (island == nullptr || island->skidder == BodyRecord::no_skidder || island->size > largest_stack) continue;
        members_.push_back(index);
        records[index].skidder = island->skidder;
        if (index == island->skidder) records[index].set_iterations(iterations);
    }
}

} // namespace sinew::jolt
