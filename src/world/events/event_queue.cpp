#include "event_queue.hpp"

#include <algorithm>

namespace sinew {

Event with_sides_swapped(Event event) {
    std::swap(event.a, event.b);
    std::swap(event.user_data_a, event.user_data_b);
    std::swap(event.material_a, event.material_b);
    std::swap(event.contact.child_a, event.contact.child_b);
    std::swap(event.contact.triangle_a, event.contact.triangle_b);
    // Subtracting keeps zeros positive.
    event.contact.normal = glm::vec3(0) - event.contact.normal;
    event.contact.relative_velocity = glm::vec3(0) - event.contact.relative_velocity;
    return event;
}

Event seen_from(BodyId body, Event event) {
    const bool is_contact = event.type <= EventType::ContactEnd || event.type == EventType::Impact;
    return is_contact && event.b == body ? with_sides_swapped(std::move(event)) : event;
}

void EventFrame::clear() {
    events_.clear();
    dropped_ = 0;
    index_.clear();
    indexed_ = 0;
}

void EventFrame::add(const Event& event, std::size_t limit) {
    if (events_.size() < limit) {
        events_.push_back(event);
    } else {
        ++dropped_;
    }
}

std::vector<Event> EventFrame::of(BodyId body) const {
    const std::scoped_lock lock(index_mutex_);
    if (indexed_ < events_.size()) {
        for (; indexed_ < events_.size(); ++indexed_) {
            index_.emplace_back(events_[indexed_].a, indexed_);
            if (events_[indexed_].b) index_.emplace_back(events_[indexed_].b, indexed_);
        }
        std::ranges::sort(index_);
    }
    std::vector<Event> result;
    for (const auto& entry : std::ranges::equal_range(index_, body, {}, &std::pair<BodyId, std::size_t>::first)) {
        result.push_back(seen_from(body, events_[entry.second]));
    }
    return result;
}

} // namespace sinew
