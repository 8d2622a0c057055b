#pragma once

#include "collision/collision_world.hpp"

#include <Jolt/Core/StaticArray.h>
#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/ShapeCast.h>

#include <optional>

// A character's collision queries, in a fixed order and against where moving bodies will be.

namespace sinew::geometry {

/// The bodies around one character, as it sees them during its move. They are always tried in order of index: the
/// order of Jolt's trees depends on their history, and would decide between equal hits and which ones overflow.
///
/// The step has yet to run, so the bodies that it cannot stop are predicted from their velocities. Seen from a moving
/// ground, static bodies stand still too, since the character is carried past them in a move of its own.
class Surroundings {
public:
    enum class Moment : std::uint8_t {
        Start,   ///< All is where the tick found it.
        Moving,  ///< The characters that have had their turn are where they will end.
        End,     ///< So is all that is predicted.
        Statics, ///< There are only the static bodies.
    };

    struct Floor {
        float height;
        JPH::Vec3 normal;
    };

    /// Where one body presses on another.
    struct Abutment {
        const JPH::Body* body;
        JPH::RVec3 point;
    };
    using Row = JPH::StaticArray<Abutment, 16>;

    /// `all` is in order of body, and those before `character` have moved.
    Surroundings(const CollisionWorld& world, const backend::Character& character,
                 std::span<const backend::Character> all, float dt);

    /// From now on, velocities are relative to this ground.
    void ride(const JPH::Body& ground, JPH::Vec3Arg velocity);

    [[nodiscard]] JPH::Body& body(JPH::BodyID id) const { return *world_.colliders[id.GetIndex()].body; }
    /// Whether the collision filter of that part accepts a character.
    [[nodiscard]] bool meets(JPH::BodyID id, const JPH::SubShapeID& part) const;
    /// Whether a body that moves into the character takes it along.
    [[nodiscard]] bool shoves(const JPH::Body& body) const;
    /// Turns the velocities of a body into those that the character slides against.
    void make_relative(const JPH::Body& body, JPH::Vec3& linear, JPH::Vec3& angular) const;

    /// Looks further for what is predicted: by its own way, and by the `travel` in m that the character has ahead.
    void collide(const JPH::Shape& shape, JPH::RMat44Arg at, float travel, JPH::CollideShapeSettings settings,
                 JPH::RVec3Arg base, JPH::CollideShapeCollector& collector) const;
    /// While Moving, it leaves out what is predicted, which has no one place to be hit at.
    void cast(const JPH::RShapeCast& path, const JPH::ShapeCastSettings& settings, JPH::RVec3Arg base,
              JPH::CastShapeCollector& collector) const;
    /// The first surface that a ray from there meets on its way down, unless it starts inside something.
    [[nodiscard]] std::optional<Floor> floor_below(JPH::RVec3Arg from, float reach) const;
    /// `first`, and the dynamic bodies that a push on it along `direction` is passed on to, face to face.
    [[nodiscard]] Row row_from(const Abutment& first, JPH::Vec3Arg direction) const;

    Moment moment = Moment::Start;

private:
    [[nodiscard]] bool is_character(const JPH::Body& body) const;
    [[nodiscard]] bool may_collide(const JPH::Body& a, const JPH::Body& b) const;
    /// Whether the body is taken to go on at its velocity, whatever the character does.
    [[nodiscard]] bool is_predicted(const JPH::Body& body) const;
    /// The body's shape where it is at this `moment`.
    [[nodiscard]] JPH::TransformedShape placed(const JPH::Body& body) const;
    void for_each_body(const JPH::AABox& box, float travel, auto visit) const;

    const CollisionWorld& world_;
    const backend::Character& character_;
    std::span<const backend::Character> all_;
    const JPH::Body& own_body_;
    float dt_;
    const JPH::Body* ground_ = nullptr;
    JPH::Vec3 ground_velocity_ = JPH::Vec3::sZero();
};

} // namespace sinew::geometry
