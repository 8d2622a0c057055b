#pragma once

#include <sinew/handle.hpp>
#include <sinew/material.hpp>
#include <sinew/pose.hpp>

#include <cstdint>

namespace sinew {

// BEGIN generated from schema/ by ./dev generate: types events
enum class EventType : std::uint8_t {
    ContactBegin,
    ContactPersist,
    ContactEnd,
    TriggerEnter,
    TriggerExit,
    Sleep,
    Wake,
    JointBroken,
    OutOfBounds, ///< The body moved outside the bounds in PhysicsSettings, and was put to sleep at `contact.point`.
    NotFinite,   ///< Its motion overflowed. It was put to sleep where it began the tick, at `contact.point`.
    Impact,      ///< Two bodies hit each other faster than the impact_threshold of one of them.
    ClothContactBegin, ///< The cloth has begun to touch body `a`, at `contact.point`.
    ClothContactEnd,   ///< It no longer touches body `a`.
    ClothSleep,
    ClothWake,
    ClothStopped, ///< The cloth left the bounds, or its motion overflowed. It was put to sleep around `contact.point`.
};

enum class EndReason : std::uint8_t {
    NotEnded,  ///< The event is neither ContactEnd nor TriggerExit.
    Separated, ///< The bodies moved, or were moved or reshaped, apart.
    Destroyed, ///< One of the bodies was destroyed; its handle is the old one.
    /// A change of layer, motion type, trigger flag or pair exception, or the contact callback, rules the pair out.
    Filtered,
    Disabled, ///< One of the bodies was disabled.
};

/// The hardest-hit place of a pair of bodies, as found before the solver acts on it.
struct Contact {
    glm::vec3 point{0};                     ///< m.
    glm::vec3 normal{0};                    ///< Unit length, from a towards b.
    float depth = 0;                        ///< m. Negative while there is still a gap.
    glm::vec3 relative_velocity{0};         ///< m/s of b's surface, seen from a's.
    float impulse = 0;                      ///< N s that would stop the approach, and bounce, were the pair alone.
    std::optional<std::uint32_t> child_a{}; ///< Which of the children of a's compound.
    std::optional<std::uint32_t> child_b{};
    std::optional<std::uint32_t> triangle_a{}; ///< Which of the triangles of a's mesh or height field.
    std::optional<std::uint32_t> triangle_b{};
};

/// One place where two bodies touch as they stand now.
struct ContactPoint {
    glm::vec3 point{0};  ///< m. Half-way between the two surfaces.
    glm::vec3 normal{0}; ///< Unit length, from a towards b.
    float depth = 0;     ///< m. Negative while there is still a gap.
};

struct Event {
    EventType type = EventType::ContactBegin;
    EndReason reason = EndReason::NotEnded;
    std::uint64_t tick = 0; ///< The world's tick count once the tick had run, or when the call was made.
    BodyId a{};             ///< The trigger, or the body that slept, woke or was stopped.
    BodyId b{};             ///< Null for the events of one body.
    std::uint64_t user_data_a = 0;
    std::uint64_t user_data_b = 0;
    Contact contact{};        ///< For ContactBegin, ContactPersist, TriggerEnter and impacts.
    MaterialRef material_a{}; ///< At the contact. An end repeats the materials of its begin.
    MaterialRef material_b{};

    // For JointBroken, where a null body is the_world and `contact.point` is b's frame.
    JointId joint{};
    float force = 0;  ///< N that it broke under.
    float torque = 0; ///< N m.

    ClothId cloth{}; ///< For the events of a cloth, in which `user_data_b` is the cloth's.
};

/// What the solver is to do with one contact. The contact callback may change it.
struct ContactResponse {
    bool enabled = true;           ///< If not, the bodies pass through each other here.
    float static_friction = 0;     ///< 0 or more.
    float dynamic_friction = 0;    ///< 0 or more.
    float restitution = 0;         ///< 0 to 1.
    glm::vec3 surface_velocity{0}; ///< m/s of b's surface less that of a's, at the contact's point and in world axes.
    glm::vec3 surface_angular_velocity{0}; ///< rad/s likewise, about that point.
    float inverse_mass_scale_a = 1; ///< 0 to 1e6. At 0 the contact cannot move a, and at 2 it finds a half as heavy.
    float inverse_mass_scale_b = 1;

    friend bool operator==(const ContactResponse&, const ContactResponse&) = default;
};
// END generated

/// The event as World::events(body) gives it: a contact whose `b` is the body has its two sides swapped, and its normal
/// and relative velocity reversed. Every other event is returned as it is, so a trigger stays `a`.
[[nodiscard]] Event seen_from(BodyId body, Event event);

} // namespace sinew
