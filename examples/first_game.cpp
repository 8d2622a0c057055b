// A small game: walk up to a table, and knock its crates off with a ball. docs/first-game.md goes through it.

#include <sinew/replay_page.hpp>
#include <sinew/sinew.hpp>

#include <cstdio>
#include <fstream>

using namespace sinew;

namespace {

struct Input {
    glm::vec3 walk{0};
    bool throws = false;
};

/// Stands in for a gamepad.
Input input_at(std::uint64_t tick) {
    return {.walk = {0, 0, tick < 60 ? -2 : 0}, .throws = tick == 90};
}

} // namespace

int main() {
    // BEGIN docs/first-game.md
    World world = World::create().value();
    world.set_error_sink([](const Error& error) { std::puts(error.message.c_str()); });
    // END

    // BEGIN docs/first-game.md
    world.create_body({.shape = Plane{}, .motion = MotionType::Static});
    world.create_body({.shape = Box{{2, 1, 0.6F}}, .motion = MotionType::Static, .position = {0, 0.5F, 0}});

    const Shape crate = Box{{0.4F, 0.4F, 0.4F}};
    const MaterialRef wood = MaterialLibrary().find("Wood").value();
    for (const glm::vec3 place : {glm::vec3{-0.21F, 1.2F, 0}, {0.21F, 1.2F, 0}, {0, 1.6F, 0}}) {
        world.create_body({.shape = crate, .position = place, .material = wood, .mass = 2});
    }
    // END

    // BEGIN docs/first-game.md
    const CharacterId player = world.create_character({.position = {0, 0, 6}}).value();

    world.set_tick_callback([&](World&, double) {
        const Input input = input_at(world.tick_count());
        world.set_walk_velocity(player, input.walk);
        if (input.throws) {
            const glm::vec3 hand = world.character_state(player)->position + glm::vec3{0, 1.4F, -0.6F};
            world.create_body({.shape = Sphere{0.15F},
                               .position = hand,
                               .linear_velocity = {0, 0.8F, -14},
                               .mass = 5,
                               .continuous = true,
                               .layer = Layer::Projectile});
        }
    });
    // END

    // BEGIN docs/first-game.md
    const BodyDesc zone{.shape = Box{{80, 0.2F, 80}}, .motion = MotionType::Static, .trigger = true};
    const BodyId ground_zone = world.create_body(zone).value();
    world.set_layers_collide(Layer::Trigger, Layer::Projectile, false);
    world.set_layers_collide(Layer::Trigger, Layer::Character, false);
    const auto score = [&] { return world.touching(ground_zone).value().size(); };
    // END

    // BEGIN docs/first-game.md
    const Snapshot start = world.snapshot().value();
    ReplayPage page({.title = "My first game"});

    while (world.time() < 5) {
        world.update(1.0 / 60); // A real game passes the time since its last frame.
        for (const Event& event : world.events()) {
            if (event.type == EventType::TriggerEnter) std::printf("%.1f s: thud\n", world.time());
        }
        page.capture(world); // A real game draws each world.interpolated_pose(body).
    }
    std::printf("%zu of 3 crates are down\n", score());
    std::ofstream("first_game.html", std::ios::binary) << page.html().value();
    // END

    // BEGIN docs/first-game.md
    const std::uint64_t ticks = world.tick_count();
    const std::uint64_t ending = world.hash();
    world.restore(start);
    std::printf("Rewound, %zu are down\n", score());
    while (world.tick_count() < ticks) world.step();
    std::puts(world.hash() == ending ? "Played again, it ends the same" : "Played again, it differs");
    // END
}
