#pragma once

#include "character_slider.hpp"

#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>

// The moves that a character's tick is made of: slide, sweep and sense.

namespace sinew::geometry {

/// A character's capsule for the length of one move. It moves and pushes no body.
///
/// Most moves meet nothing but the floor that they glide over. Those never build a CharacterSlider, which allocates and
/// takes locks that threads would fight over. They end on the same bits as if they had.
class CharacterCapsule {
public:
    /// `sensed` holds its contacts, and may come with those of its last move.
    CharacterCapsule(const CollisionWorld& world, const backend::Character& character, Surroundings& around,
                     SensedPlace& sensed, float dt, JPH::TempAllocator& scratch);

    [[nodiscard]] const Surroundings& around() const { return around_; }
    [[nodiscard]] const Upright& up() const { return around_.up(); }
    [[nodiscard]] JPH::RVec3 feet() const { return feet_; }
    void place(JPH::RVec3Arg feet) { feet_ = feet; }

    /// Moves as far as it can in one tick, sliding along what is in the way. This spoils the contacts.
    void slide(JPH::Vec3Arg velocity);
    /// Returns the velocity, less what static bodies would take from it. This spoils the contacts.
    JPH::Vec3 past_statics(JPH::Vec3Arg velocity);
    /// Moves straight up, or down if `rise` is negative, until it meets something. Returns whether it did.
    bool sweep(float rise);
    /// Finds the contacts where it stands now, and those with moving bodies that it may meet in a tick of this walk.
    void sense(JPH::Vec3Arg walk = JPH::Vec3::sZero());
    /// From now on, a slide goes no deeper into what it overlaps, but does not try to leave it.
    void tolerate_overlaps() { slider().tolerate_overlaps(); }

    /// Calls visit(contact, body) for those that are at most `gap` away, in an order that depends on ids alone.
    void for_each_contact(float gap, auto visit) const {
        for (const CharacterContact& contact : sensed_.contacts) {
            if (contact.distance <= gap && around_.meets(contact.body, contact.part))
                visit(contact, around_.body(contact.body));
        }
    }

    [[nodiscard]] bool is_walkable(JPH::Vec3Arg normal) const { return !(up().height(normal) < least_flatness_); }
    /// Whether slopes that are each too steep hold it up between them, where it has just sensed.
    [[nodiscard]] bool is_wedged();

private:
    CharacterSlider& slider();
    /// Of the core's centre.
    [[nodiscard]] JPH::RMat44 transform() const;
    /// Whether a slide at that velocity would meet nothing.
    [[nodiscard]] bool has_open_way(JPH::Vec3Arg velocity);
    /// Returns whether it met a body that is not static.
    bool slide_at(Surroundings::Moment moment, JPH::Vec3Arg velocity);

    /// A shape that lives in this object, and that no reference count may delete.
    struct Embedded {
        Embedded(float half_height, float radius) : shape(half_height, radius) { shape.SetEmbedded(); }
        JPH::CapsuleShape shape;
    };

    const CollisionWorld& world_;
    const backend::Character& character_;
    Surroundings& around_;
    SensedPlace& sensed_;
    float dt_;
    JPH::TempAllocator& scratch_;
    float least_flatness_; ///< The cosine of the steepest slope that it stands on.
    JPH::RVec3 feet_;
    JPH::Vec3 sensed_walk_ = JPH::Vec3::sZero();
    bool has_glided_ = false; ///< It has slid, but not by the slider.

    Embedded core_; ///< Without the skin, which Jolt adds as padding.
    std::optional<CharacterSlider> slider_;
};

} // namespace sinew::geometry
