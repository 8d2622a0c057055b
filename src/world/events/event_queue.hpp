#pragma once

#include "encoding/record.hpp"

#include <sinew/event.hpp>

#include <mutex>
#include <span>
#include <vector>

// Where events wait and where users read them. They are pending, as a part of the saved state, from the call or tick
// that causes them until they are published into the frame.

namespace sinew {

/// Events that have happened and are not yet published.
struct PendingEvents {
    std::vector<Event> events;
    std::uint64_t dropped = 0;
};

template <>
struct Record<PendingEvents> {
    static constexpr std::string_view name = "PendingEvents";
    static constexpr std::uint32_t always_hashed = 0;
    static void fields(auto&& visit) {
        visit(1, "events", &PendingEvents::events);
        visit(2, "dropped", &PendingEvents::dropped);
    }
};

/// The events of the last update.
class EventFrame {
public:
    void clear();
    /// Counts the event as dropped if the frame already holds `limit`.
    void add(const Event& event, std::size_t limit);
    void add_dropped(std::uint64_t count) { dropped_ += count; }
    /// For changes that leave each event's bodies as they are.
    [[nodiscard]] std::span<Event> edit() { return events_; }

    [[nodiscard]] std::span<const Event> all() const { return events_; }
    [[nodiscard]] std::uint64_t dropped() const { return dropped_; }
    /// With contacts turned so that the body is `a`. Safe from many threads at once.
    [[nodiscard]] std::vector<Event> of(BodyId body) const;

private:
    std::vector<Event> events_;
    std::uint64_t dropped_ = 0;

    // Sorted when first asked for, as most frames nobody asks.
    mutable std::mutex index_mutex_;
    mutable std::vector<std::pair<BodyId, std::size_t>> index_;
    mutable std::size_t indexed_ = 0;
};

/// The same event as seen from `b`.
Event with_sides_swapped(Event event);

} // namespace sinew
