#pragma once

#include "collision/collision_world.hpp"

#include <Jolt/Core/STLLocalAllocator.h>

#include <optional>

// The kinematic character controller: collide and slide, with steps, slopes, moving ground and pushing.

namespace sinew::geometry {

/// What the solver must do after one character's move, and before the next one's.
struct CharacterEffects {
    struct Pushed {
        std::uint32_t body;
        bool wakes;
    };

    /// The bodies whose JPH::Body may have been given a force, in order and with repeats. A solver that
    /// keeps their motion elsewhere reads it back from there.
    JPH::Array<Pushed, JPH::STLLocalAllocator<Pushed, 16>> pushed;
    /// For the character's own body, unless it has that velocity already.
    std::optional<backend::SetVelocity> velocity;
};

/// Works out one character's tick, as backend::Backend::move_characters describes. `all` is in order of body, and those
/// before `character` have had their turn. Adds to `contacts`, and replaces `effects`. It moves and wakes no body,
/// but slows those that run into the character, in their JPH::Body.
void move_character(const CollisionWorld& world, backend::Character& character, std::span<const backend::Character> all,
                    float dt, JPH::TempAllocator& scratch, std::vector<backend::FoundContact>& contacts,
                    CharacterEffects& effects);

} // namespace sinew::geometry
