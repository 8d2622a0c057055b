#pragma once

#include <sinew/backend.hpp>

#include <functional>
#include <string_view>

// The extensions of a backend for what docs/contacts.md describes.

namespace sinew::backend {

/// Safe on many threads at once, and throws nothing. The response has the pair's `a` as its a, and comes back checked.
using ContactModifier = std::function<void(const FoundContact& contact, ContactResponse& response)>;

/// By answering to this, a backend promises to act on a material's rolling_friction and spinning_friction, and on a
/// body's impact_threshold, surface_velocity, surface_angular_velocity, one_way and modify_contacts.
class ContactFeatures : public Extension {
public:
    static constexpr std::string_view ability = "contact features";

    /// Steps are to ask it about each solid contact of a body with modify_contacts, before they solve it, and to report
    /// those that stay enabled. A pair with none left is reported lost, and is Filtered. The modifier stays alive until
    /// it is replaced, and null is none.
    virtual void set_contact_modifier(const ContactModifier* modifier) = 0;

protected:
    ~ContactFeatures() = default;
};

class ContactImpulses : public Extension {
public:
    static constexpr std::string_view ability = "reading contact impulses";

    /// The N s that the last step's solver gave the pair's b by touch. Empty if that step had no contact of the two.
    /// `dt` is that step's. Safe on many threads at once.
    [[nodiscard]] virtual std::optional<glm::vec3> contact_impulse(BodyPair pair, double dt) const = 0;

protected:
    ~ContactImpulses() = default;
};

} // namespace sinew::backend
