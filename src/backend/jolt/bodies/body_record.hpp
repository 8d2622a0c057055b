#pragma once

#include "bodies/native_body.hpp"
#include "memory/large_vector.hpp"
#include "uses_geometry.hpp"

#include <sinew/body.hpp>

#include <algorithm>
#include <unordered_map>
#include <utility>
#include <vector>

// What this solver knows of each body beyond Jolt's own object.

namespace sinew::jolt {

/// Its small members come first, where they fill the padding at the end of the base.
struct BodyRecord : Collider {
    static constexpr std::uint32_t no_skidder = ~0U;

    std::uint8_t sequence = 0; ///< The part of a BodyID that tells the bodies of one index apart.
    bool persist_events : 1 = false;
    bool can_sleep : 1 = true;
    bool continuous : 1 = false;
    bool immovable : 1 = false; ///< Dynamic, but with every axis locked or infinitely heavy; Jolt has it as kinematic.
    bool waiting : 1 = false;   ///< Not yet inserted into the broad phase.
    bool starts_awake : 1 = false;
    bool changed : 1 = false;   ///< Since the last step began.
    bool rechecked : 1 = false; ///< It was `changed` for the last step.
    bool steered : 1 = false;   ///< It is in `earlier_velocities`.
    bool reuses_id : 1 = false; ///< Its BodyID is the same for every body of its index.
    bool stacked : 1 = true;    ///< It met another dynamic body in the last step that it was awake for, or is new.
    mutable bool touches_dynamic =
        false;                        ///< `stacked` for the step under way. Set atomically, and false between steps.
    mutable bool has_contact = false; ///< It met something solid in a step that it began awake. Set atomically.
    AxisLocks locks{};
    std::uint32_t skidder = no_skidder; ///< The body that carries the extra iterations of its skidding stack.

    /// For its whole island; 0 is the world's count.
    void set_iterations(int count) const {
        if (body == nullptr) return;
        body->GetMotionPropertiesUnchecked()->SetNumVelocityStepsOverride(static_cast<JPH::uint>(count));
    }
};

/// Read from many threads during a step, and but for `touches_dynamic` and `has_contact` written only between steps.
struct BodyTable {
    LargeVector<BodyRecord> records;
    /// The last step's velocity of each kinematic body that has been given another since, by index. Sorted for a step.
    std::vector<std::pair<std::uint32_t, Velocity>> earlier_velocities;
    bool has_stale_velocities = false; ///< Of removed bodies, as a search at each removal would be quadratic.
    std::unordered_map<std::uint32_t, ContactTraits> traits; ///< Of the few that have any, by index.

    void set_traits(std::uint32_t index, const std::optional<ContactTraits>& given) {
        BodyRecord& record = records[index];
        if (!given && record.has_traits) traits.erase(index);
        record.set_traits(given ? &(traits[index] = *given) : nullptr);
    }

    void drop_stale_velocities() {
        if (!std::exchange(has_stale_velocities, false)) return;
        // A later body may have the index of a removed one, so the last entry is the one that counts.
        std::ranges::reverse(earlier_velocities);
        std::erase_if(earlier_velocities, [&](const auto& entry) {
            const bool counts = records[entry.first].steered;
            records[entry.first].steered = false;
            return !counts;
        });
        for (const auto& entry : earlier_velocities) records[entry.first].steered = true;
    }

    [[nodiscard]] bool has(std::uint32_t index) const {
        return index < records.size() && records[index].body != nullptr;
    }
    [[nodiscard]] const BodyRecord& of(const JPH::Body& body) const { return records[index_of(body)]; }
};

} // namespace sinew::jolt
