#pragma once

#include <sinew/body.hpp>

#include <glm/geometric.hpp>

#include <optional>

// The parts of a body's description that change its contacts. Few bodies have any, so they are kept apart.

namespace sinew::geometry {

/// Vectors are in the body's frame.
struct ContactTraits {
    glm::vec3 one_way{0}; ///< Unit length, or zero.
    glm::vec3 surface_velocity{0};
    glm::vec3 surface_angular_velocity{0};
    float impact_threshold = infinity;
    bool modify_contacts = false;

    [[nodiscard]] bool is_one_way() const { return one_way != glm::vec3(0); }
    [[nodiscard]] bool carries() const {
        return surface_velocity != glm::vec3(0) || surface_angular_velocity != glm::vec3(0);
    }
};

/// Empty for a body that asks for none of them, and for a trigger, which has no solid contacts.
inline std::optional<ContactTraits> contact_traits_of(const BodyDesc& desc) {
    const glm::vec3 zero(0);
    if (desc.trigger || (desc.one_way == zero && desc.surface_velocity == zero &&
                         desc.surface_angular_velocity == zero && !desc.impact_threshold && !desc.modify_contacts)) {
        return {};
    }
    ContactTraits traits;
    // In doubles, as the square of a short vector could vanish.
    if (desc.one_way != zero) traits.one_way = glm::vec3(glm::normalize(glm::dvec3(desc.one_way)));
    traits.surface_velocity = desc.surface_velocity;
    traits.surface_angular_velocity = desc.surface_angular_velocity;
    traits.impact_threshold = desc.impact_threshold.value_or(infinity);
    traits.modify_contacts = desc.modify_contacts;
    return traits;
}

} // namespace sinew::geometry
