#pragma once

#include "character_notes.hpp"

#include <optional>
#include <vector>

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
    std::vector<Pushed> pushed;
    /// For the character's own body, unless it has that velocity already.
    std::optional<backend::SetVelocity> velocity;
};

/// Works out one character's tick, as backend::Backend::move_characters describes. The characters with a lower body
/// have had their turn, unless the notes say that this move is early. Adds to `contacts` and `notes`, and replaces
/// `effects`. It moves and wakes no body, but slows those that run into the character, in their JPH::Body.
void move_character(const CollisionWorld& world, backend::Character& character, const Roster& roster, float dt,
                    JPH::TempAllocator& scratch, CharacterNotes& notes, std::vector<backend::FoundContact>& contacts,
                    CharacterEffects& effects);

} // namespace sinew::geometry
