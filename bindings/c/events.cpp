#include "calls.hpp"

using namespace sinew;
using namespace sinew::c;

namespace {

int write_collisions(std::span<const Event> events, sinew_event* out, size_t capacity, size_t size) {
    const auto is_collision = [](const Event& event) {
        return event.type <= EventType::TriggerExit || event.type == EventType::Impact;
    };
    return write_list(events | std::views::filter(is_collision), out, capacity, size);
}

} // namespace

int sinew_get_collisions(const sinew_world* world, sinew_event* out, size_t capacity, size_t size) {
    return with(__func__, world,
                [&](HostWorld& host) { return write_collisions(host.world().events(), out, capacity, size); });
}

int sinew_get_body_collisions(const sinew_world* world, sinew_body body, sinew_event* out, size_t capacity,
                              size_t size) {
    return with(__func__, world, [&](HostWorld& host) {
        return write_collisions(take(host.world().events(BodyId{body})), out, capacity, size);
    });
}

int sinew_get_character_contacts(const sinew_world* world, sinew_character character, sinew_event* out, size_t capacity,
                                 size_t size) {
    return with(__func__, world, [&](HostWorld& host) {
        const BodyId body = take(host.world().character_body(converted<CharacterId>(character)));
        return write_collisions(take(host.world().events(body)), out, capacity, size);
    });
}

int sinew_get_events(const sinew_world* world, sinew_event* out, size_t capacity, size_t size) {
    return with(__func__, world,
                [&](HostWorld& host) { return write_list(host.world().events(), out, capacity, size); });
}

int sinew_get_body_events(const sinew_world* world, sinew_body body, sinew_event* out, size_t capacity, size_t size) {
    return with(__func__, world, [&](HostWorld& host) {
        return write_list(take(host.world().events(BodyId{body})), out, capacity, size);
    });
}

int sinew_world_set_event_listener(sinew_world* world, sinew_event_listener listener, void* user) {
    return with(__func__, world, [&](HostWorld& host) {
        const EventListener forward = [=](World&, const Event& event) {
            const auto twin = converted<sinew_event>(event);
            listener(world, &twin, user);
        };
        host.world().set_event_listener(listener != nullptr ? forward : nullptr);
    });
}

int sinew_world_set_contact_callback(sinew_world* world, sinew_contact_callback callback, void* user) {
    return with(__func__, world, [&](HostWorld& host) {
        const ContactCallback forward = [=](const Event& contact, ContactResponse& response) {
            const auto event = converted<sinew_event>(contact);
            auto twin = converted<sinew_contact_response>(response);
            callback(&event, &twin, user);
            assign(response, twin);
        };
        host.world().set_contact_callback(callback != nullptr ? forward : nullptr);
    });
}
