#include "working_memory.hpp"

#include "recording/recorder.hpp"
#include "saving/snapshot_data.hpp"
#include "world_core.hpp"

#include <algorithm>
#include <limits>

namespace sinew {
namespace {

/// For all that does not grow with the world.
constexpr std::uint64_t base_bytes = std::uint64_t{1} << 20;
/// Its record, poses and history, and its places in a solver's tables and trees.
constexpr std::uint64_t bytes_per_body = 768;
/// Its edge, and the event of its end.
constexpr std::uint64_t bytes_per_touch = 768;
/// For a joint, a generator or a character.
constexpr std::uint64_t bytes_per_other = 1024;
/// With a dozen wheels, and their rows in a solve.
constexpr std::uint64_t others_per_vehicle = 8;
/// Saved, or made anew in a solver, an object takes up to this many times those.
constexpr std::uint64_t copy_factor = 2;
/// Room for contacts that a solver has to add takes up to this many times their saved bytes.
constexpr std::uint64_t contact_room_factor = 48;

std::uint64_t bytes_for_objects(const WorldState& state) {
    const std::uint64_t others = std::uint64_t{state.joints.edges().slot_count()} + state.forces.edges().slot_count() +
                                 state.characters.slot_count() +
                                 others_per_vehicle * state.vehicles.edges().slot_count();
    // One call may take a store from empty to past the game ids; a character takes two.
    const std::uint64_t game_ids = (bytes_per_body + bytes_per_other) * state.max_game_id;
    return game_ids + bytes_per_body * state.bodies.slot_count() + bytes_per_other * others +
           bytes_per_touch * (std::uint64_t{state.touches.edges().slot_count()} + state.ignored.edges().slot_count());
}

/// For a store of them or a saved copy. A page that is copied before it is written to holds each twice.
std::uint64_t bytes_for_histories(std::uint32_t slots, const auto& history_at) {
    std::uint64_t ticks = 0;
    for (std::uint32_t slot = 0; slot < slots; ++slot) ticks += history_at(slot).room();
    return copy_factor * sizeof(PastTick) * ticks;
}

/// Likewise. Each particle has a position, a previous one and a velocity.
std::uint64_t bytes_for_cloths(std::uint32_t slots, const auto& cloth_at) {
    std::uint64_t bytes = bytes_per_other * slots;
    for (std::uint32_t slot = 0; slot < slots; ++slot) bytes += 3 * sizeof(glm::vec3) * cloth_at(slot).positions.size();
    return copy_factor * bytes;
}

/// The sums have 64 bits, so that a 32-bit program is refused rather than promised too little.
std::size_t at_most_all_memory(std::uint64_t bytes) {
    return static_cast<std::size_t>(std::min<std::uint64_t>(bytes, std::numeric_limits<std::size_t>::max() / 4 * 3));
}

} // namespace

std::size_t bytes_for_change(const WorldCore& core) {
    const std::uint64_t events = core.state.pending.events.size() + core.events.all().size();
    return at_most_all_memory(base_bytes + bytes_for_objects(core.state) + 4 * sizeof(Event) * events +
                              (core.recorder ? 2 * core.recorder->entry_bytes() : 0));
}

std::size_t bytes_for_capture(const WorldCore& core) {
    const auto& histories = core.state.histories.edges();
    const auto& cloths = core.state.cloths;
    return at_most_all_memory(
        bytes_for_change(core) + (copy_factor - 1) * bytes_for_objects(core.state) +
        bytes_for_cloths(cloths.slot_count(), [&](std::uint32_t i) -> auto& { return cloths[i]; }) +
        bytes_for_histories(histories.slot_count(), [&](std::uint32_t i) -> auto& { return histories[i].value; }));
}

std::size_t bytes_for_restore(const WorldCore& core, const SnapshotData& target) {
    const std::uint64_t others = std::uint64_t{target.joints().edges.slots.size()} +
                                 target.forces().edges.slots.size() +
                                 others_per_vehicle * target.copy_of(&WorldState::vehicles).edges.slots.size();
    const std::uint64_t touches = target.copy_of(&WorldState::touches).edges.slots.size();
    const std::uint64_t objects =
        bytes_per_body * target.bodies().slots.size() + bytes_per_other * others + bytes_per_touch * touches;
    // A world's room never shrinks, so its own snapshots fit.
    const std::uint64_t room = target.world == core.serial ? 0 : contact_room_factor * target.backend_shared.size();
    const auto& histories = target.copy_of(&WorldState::histories).edges.slots;
    const std::uint64_t past =
        bytes_for_histories(histories.size(), [&](std::uint32_t i) -> auto& { return histories[i].value.value; });
    const auto& cloths = target.copy_of(&WorldState::cloths).slots;
    return at_most_all_memory(
        bytes_for_change(core) + copy_factor * objects + room + past +
        bytes_for_cloths(cloths.size(), [&](std::uint32_t i) -> auto& { return cloths[i].value; }) +
        sizeof(Event) * target.globals.pending.events.size());
}

} // namespace sinew
