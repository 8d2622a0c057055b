#include "characters.hpp"

#include "bodies.hpp"
#include "characters/character_mover.hpp"

namespace sinew::jolt {

void move_characters(Solver& solver, std::span<backend::Character> characters, float dt,
                     std::vector<backend::FoundContact>& contacts) {
    const CollisionWorld world = solver.collision_world();
    CharacterEffects effects;
    for (backend::Character& character : characters) {
        move_character(world, character, characters, dt, solver.scratch(), contacts, effects);
        for (const CharacterEffects::Pushed& pushed : effects.pushed) {
            if (pushed.wakes) solver.wake(pushed.body);
        }
        if (effects.velocity) command_body(solver, character.body, *effects.velocity);
    }
}

} // namespace sinew::jolt
