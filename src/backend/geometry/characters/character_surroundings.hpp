#pragma once

#include "character_notes.hpp"
#include "collision/local_array.hpp"
#include "upright.hpp"

#include <Jolt/Core/StaticArray.h>
#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/ShapeCast.h>

#include <optional>

// A character's collision queries, in a fixed order and against where moving bodies will be.

namespace sinew::geometry {

/// m/s. A faster body may be in the character before it is seen.
inline constexpr float max_predicted_speed = 50;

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

    /// The characters with a lower body have moved, unless the notes say that this move is early.
    Surroundings(const CollisionWorld& world, const backend::Character& character, const Roster& roster, float dt,
                 CharacterNotes& notes);

    [[nodiscard]] const Upright& up() const { return up_; }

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
    /// Whether `collide` would test just those bodies, for a shape with that box. Otherwise it replaces them.
    bool finds_same(const JPH::AABox& box, float travel, std::vector<SeenBody>& bodies) const;
    /// While Moving, it leaves out what is predicted, which has no one place to be hit at. It also leaves out the
    /// bodies that the caller knows to be `clear`.
    void cast(const JPH::RShapeCast& path, const JPH::ShapeCastSettings& settings, JPH::RVec3Arg base,
              JPH::CastShapeCollector& collector, std::span<const JPH::BodyID> clear = {}) const;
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
    [[nodiscard]] bool is_overlooked(const JPH::Body& body) const;
    /// Makes `nearby_` cover the box.
    void search(const JPH::AABox& box, float travel) const;
    void for_each_body(const JPH::AABox& box, float travel, auto visit) const;

    const CollisionWorld& world_;
    const backend::Character& character_;
    const Roster& roster_;
    CharacterNotes& notes_;
    Upright up_;
    const JPH::Body& own_body_;
    float dt_;
    std::optional<glm::vec3> flight_; ///< For a OneWayGate, from before the move changed the motion.
    const JPH::Body* ground_ = nullptr;
    JPH::Vec3 ground_velocity_ = JPH::Vec3::sZero();

    // One search of the trees serves most moves.
    mutable JPH::AABox nearby_box_;
    mutable LocalArray<const JPH::Body*, 64> nearby_; ///< Those that it may collide with, in order of index.
};

} // namespace sinew::geometry
