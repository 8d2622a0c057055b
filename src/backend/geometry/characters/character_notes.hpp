#pragma once

#include "collision/collision_world.hpp"

#include <vector>

// What a character's move has looked at. It tells whether the same work need be done again, and never changes a result.

namespace sinew::geometry {

/// One part of a body that a character touches, or soon may.
struct CharacterContact {
    JPH::RVec3 point;
    JPH::Vec3 normal; ///< Towards the character.
    float distance;   ///< m from its skin, and negative for an overlap.
    JPH::BodyID body;
    JPH::SubShapeID part;
};

/// The characters of a tick, by body.
struct Roster {
    static constexpr std::uint32_t nobody = ~0U;

    std::span<const backend::Character> all;
    std::span<const std::uint32_t> places; ///< Into `all`, by body. Stale for a body that is no character's.

    [[nodiscard]] std::uint32_t place_of(std::uint32_t body) const {
        if (body >= places.size() || places[body] >= all.size()) return nobody;
        return all[places[body]].body == body ? places[body] : nobody;
    }
};

/// Enough to tell that a body has gone, or gone elsewhere. The solver reports all other changes.
struct SeenBody {
    explicit SeenBody(const JPH::Body& body)
        : bounds(body.GetWorldSpaceBounds()), index(index_of(body)), layer(body.GetObjectLayer()) {}

    [[nodiscard]] bool is_still_there(const Colliders& colliders) const {
        const JPH::Body* body = colliders[index].body;
        return body != nullptr && body->IsInBroadPhase() && body->GetObjectLayer() == layer &&
               body->GetWorldSpaceBounds() == bounds;
    }

    JPH::AABox bounds;
    std::uint32_t index;
    JPH::ObjectLayer layer;
};

/// The contacts at one place. Where a tick's move ends, the next one's begins.
struct SensedPlace {
    JPH::RVec3 feet = JPH::RVec3::sZero();
    glm::vec3 up{0};
    float radius = 0;
    float height = 0;
    bool lasts = false; ///< All of `bodies` are static and solid all round, and none has been changed since.
    std::vector<SeenBody> bodies;
    std::vector<CharacterContact> contacts;
};

struct CharacterNotes {
    /// An early move runs beside others, out of turn. It changes no body, and overlooks those that a character before
    /// it could change: dynamic bodies, and those characters themselves.
    bool early = false;

    JPH::AABox searched;       ///< No body outside had any effect.
    std::vector<SeenBody> met; ///< Those whose shapes were tested.

    std::vector<std::uint32_t> overlooked;
    JPH::AABox reached;     ///< An overlooked body would have had an effect only if it could get in here.
    float ground_speed = 0; ///< m/s at which that box moves.
    bool spoilt = false;    ///< One is in there already.

    SensedPlace sensed;

    void begin_move(bool is_early) {
        early = is_early;
        searched = reached = {};
        met.clear();
        overlooked.clear();
        ground_speed = 0;
        spoilt = false;
    }
};

} // namespace sinew::geometry
