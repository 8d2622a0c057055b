#include "characters.hpp"

#include "bodies.hpp"

namespace sinew::jolt {

void move_characters(Solver& solver, Crowd& crowd, std::span<const backend::MovedBody> moved,
                     std::span<backend::Character> characters, float dt, std::vector<backend::FoundContact>& contacts) {
    const CollisionWorld world = solver.collision_world();
    const Crowd::News news{solver.changed_bodies(), solver.awake_bodies(), moved};
    crowd.move({world, news, dt, solver.pool(), solver.scratch()}, characters, contacts,
               [&](std::uint32_t body, const CharacterEffects& effects) {
                   for (const CharacterEffects::Pushed& pushed : effects.pushed) {
                       if (pushed.wakes) solver.wake(pushed.body);
                   }
                   if (effects.velocity) command_body(solver, body, *effects.velocity);
               });
}

} // namespace sinew::jolt
