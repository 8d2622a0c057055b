#include <cstdio>
#include <sinew/sinew.hpp>

int main() {
    using sinew::MotionType;
    auto world = sinew::World::create().value();
    world.create_body({.shape = sinew::Plane{}, .motion = MotionType::Static});
    // Four risers of 0.25 m lead up to a landing.
    for (const float stair : {0.0F, 1.0F, 2.0F, 3.0F}) {
        world.create_body({.shape = sinew::Box{{10, 0.25F, 2}},
                           .motion = MotionType::Static,
                           .position = {6 + 0.4F * stair, 0.125F + 0.25F * stair, 0}});
    }

    const auto hero = world.create_character({.step_height = 0.3F}).value();
    world.set_walk_velocity(hero, {2, 0, 0});
    for (int frame = 0; frame < 120; ++frame) world.update(1.0 / 60);

    const sinew::CharacterState state = world.character_state(hero).value();
    std::printf("The character %s %.2f m up\n", state.ground == sinew::GroundState::Grounded ? "stands" : "falls",
                state.position.y);
}
