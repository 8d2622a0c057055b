#include "skidding_stacks.hpp"

namespace sinew::jolt {
namespace {

/// One body's count applies to its whole island, which in a heap would cost too much.
constexpr std::uint32_t largest_stack = 8;
constexpr int iteration_factor = 4;

} // namespace

void SkiddingStacks::after_step(Solver& solver) {
    const auto set_iterations = [&](std::uint32_t index, int count) {
        JPH::Body* body = solver.bodies.records[index].body;
        if (body == nullptr) return;
        body->GetMotionPropertiesUnchecked()->SetNumVelocityStepsOverride(static_cast<JPH::uint>(count));
    };
    for (const std::uint32_t index : helped_) set_iterations(index, 0);
    helped_.clear();
    const std::span skidding = solver.contacts.skidding.take();
    if (skidding.empty()) return;

    // Only a body that was awake all through the step is sure to have its island's number.
    const auto island_of = [&](std::uint32_t index) -> std::optional<std::uint32_t> {
        const JPH::Body& body = *solver.bodies.records[index].body;
        if (!solver.was_simulated(index) || !body.IsActive()) return {};
        return body.GetMotionProperties()->GetIslandIndexInternal();
    };
    island_sizes_.clear();
    for (const JPH::BodyID id : solver.awake_bodies()) {
        const std::optional island = island_of(id.GetIndex());
        if (!island) continue;
        if (*island >= island_sizes_.size()) island_sizes_.resize(*island + 1);
        ++island_sizes_[*island];
    }
    for (const std::uint32_t index : skidding) {
        const std::optional island = island_of(index);
        if (!island || island_sizes_[*island] > largest_stack) continue;
        set_iterations(index, std::min(solver.config.physics.velocity_iterations * iteration_factor, 255));
        helped_.push_back(index);
    }
}

} // namespace sinew::jolt
