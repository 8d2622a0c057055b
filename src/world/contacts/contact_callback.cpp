#include "contact_callback.hpp"

#include "checks.hpp"
#include "encoding/hasher.hpp"
#include "extensions.hpp"
#include "materials/contact_response.hpp"
#include "recording/recorder.hpp"
#include "shapes/shape_data.hpp"
#include "world_core.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace sinew {
namespace {

bool needs_contact_features(const BodyDesc& desc) {
    const auto rolls = [](const MaterialRef& material) {
        return material->rolling_friction > 0 || material->spinning_friction > 0;
    };
    const ShapeData* shape = ShapeData::of(desc.shape);
    const glm::vec3 zero(0);
    return desc.impact_threshold || desc.surface_velocity != zero || desc.surface_angular_velocity != zero ||
           desc.one_way != zero || desc.modify_contacts || rolls(desc.material) ||
           (shape != nullptr &&
            std::ranges::any_of(shape->surfaces, [&](const auto& surface) { return rolls(surface.material); }));
}

/// Recordings hold it, so what goes into it never changes.
std::uint64_t contact_key(const backend::FoundContact& found) {
    const Contact& c = found.contact;
    const auto bits = [](float value) { return std::bit_cast<std::uint32_t>(value); };
    const std::array words{found.pair.a,
                           found.pair.b,
                           found.surface_a,
                           found.surface_b,
                           bits(c.point.x),
                           bits(c.point.y),
                           bits(c.point.z),
                           bits(c.normal.x),
                           bits(c.normal.y),
                           bits(c.normal.z),
                           bits(c.depth),
                           bits(c.relative_velocity.x),
                           bits(c.relative_velocity.y),
                           bits(c.relative_velocity.z)};
    return hash_bytes(std::as_bytes(std::span(words)));
}

void answer_as_recorded(std::span<const ContactChange> changes, const backend::FoundContact& found,
                        ContactResponse& response) {
    const std::uint64_t key = contact_key(found);
    const auto change = std::ranges::lower_bound(changes, key, {}, &ContactChange::contact);
    // It may come from a file.
    if (change != changes.end() && change->contact == key && check_response(change->response))
        response = change->response;
}

/// Only reads the state, which nothing changes during a step.
Event event_for_callback(const WorldCore& core, const backend::FoundContact& found) {
    const WorldState& state = core.state;
    const auto [a, b] = found.pair;
    const BodyConfig& first = state.bodies[a].config;
    const BodyConfig& second = state.bodies[b].config;
    return {.type = state.touches.find(a, b) == no_index ? EventType::ContactBegin : EventType::ContactPersist,
            .tick = state.clock.ticks + 1,
            .a = core.body_id(a),
            .b = core.body_id(b),
            .user_data_a = first.user_data,
            .user_data_b = second.user_data,
            .contact = found.contact,
            .material_a = material_at(first.shape, found.surface_a, first.material),
            .material_b = material_at(second.shape, found.surface_b, second.material)};
}

} // namespace

void World::set_contact_callback(ContactCallback callback) {
    core_->contact_callback = callback ? std::make_shared<const ContactCallback>(std::move(callback)) : nullptr;
}

Result<> check_contact_features(const WorldCore& core, const BodyDesc& desc) {
    using backend::ContactFeatures;
    if (backend::find_extension<ContactFeatures>(*core.backend) != nullptr || !needs_contact_features(desc)) return {};
    return within("for impacts, surface velocity, one-way bodies, rolling friction or modify_contacts",
                  backend::require_extension<ContactFeatures>(*core.backend, core.backend_name).error());
}

ContactCallbackScope::ContactCallbackScope(WorldCore& core) : core_(core), callback_(core.contact_callback) {
    if (!callback_ && core.replayed_contacts.empty()) return;
    // Without it, no body can have asked.
    features_ = backend::find_extension<backend::ContactFeatures>(*core.backend);
    if (features_ == nullptr) return;
    modifier_ = [this](const backend::FoundContact& found, ContactResponse& response) {
        if (callback_) return ask(found, response);
        answer_as_recorded(core_.replayed_contacts, found, response);
    };
    features_->set_contact_modifier(&modifier_);
    core.in_contact_callback = true;
}

ContactCallbackScope::~ContactCallbackScope() {
    if (features_ != nullptr) features_->set_contact_modifier(nullptr);
    core_.in_contact_callback = false;
}

void ContactCallbackScope::ask(const backend::FoundContact& found, ContactResponse& response) {
    try {
        ContactResponse answer = response;
        (*callback_)(event_for_callback(core_, found), answer);
        if (answer == response) return;
        if (Result<> checked = check_response(answer); !checked) {
            const std::string where = text("the contact callback, for bodies {} and {}", found.pair.a, found.pair.b);
            return note_fault(found.pair, within(where, std::move(checked.error())).error(), nullptr);
        }
        if (core_.recorder) {
            const std::scoped_lock lock(mutex_);
            core_.recorder->note_contact({contact_key(found), answer});
        }
        response = answer;
    } catch (...) {
        note_fault(found.pair, std::nullopt, std::current_exception());
    }
}

void ContactCallbackScope::note_fault(backend::BodyPair pair, std::optional<Error> error, std::exception_ptr thrown) {
    const std::scoped_lock lock(mutex_);
    if (faulty_pair_ && *faulty_pair_ <= pair) return;
    faulty_pair_ = pair;
    error_ = std::move(error);
    thrown_ = std::move(thrown);
}

void ContactCallbackScope::finish(backend::StepReport& report) {
    if (error_ && !report.failure) report.failure = std::move(error_);
    if (thrown_ && !core_.thrown_in_tick) core_.thrown_in_tick = thrown_;
}

} // namespace sinew
