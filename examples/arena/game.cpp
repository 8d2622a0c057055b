#include "game.hpp"

#include <fmt/format.h>

#include <utility>

namespace arena {
namespace {

using namespace sinew;

constexpr std::uint32_t shots_per_player = 3;
constexpr std::uint32_t reload_ticks = 20;

// Game ids name the same object on both peers, whatever the order in which they create things.
std::uint32_t player_id(std::size_t player) {
    return 1 + static_cast<std::uint32_t>(player);
}
std::uint32_t shot_id(std::size_t player, std::uint64_t number) {
    return 10 + static_cast<std::uint32_t>(player * shots_per_player + number % shots_per_player);
}
bool is_shot(std::uint32_t id) {
    return id >= shot_id(0, 0) && id <= shot_id(1, shots_per_player - 1);
}
constexpr std::uint32_t conveyor_id = 20;

/// Along z, towards the other player.
float aim_of(std::size_t player) {
    return player == 0 ? 1.0F : -1.0F;
}

} // namespace

Game::Game(std::size_t me, std::function<void(World&, glm::vec3)> on_hit)
    : world_(World::create({.require_backend = true, .threads = 1 + static_cast<int>(me), .max_game_id = max_game_id})
                 .value()),
      on_hit_(std::move(on_hit)) {
    world_.set_error_sink([](const Error& error) { fmt::print(stderr, "{}: {}\n", error.operation, error.message); });
    add_player(me);
    add_player(1 - me);
    world_
        .create_body({.shape = Box{{60, 0.6F, 1.5F}},
                      .motion = MotionType::Static,
                      .position = {28, 0.3F, 0},
                      .game_id = conveyor_id,
                      .surface_velocity = {2, 0, 0}})
        .value();
    for (std::uint32_t crate = 1; crate <= 4; ++crate) {
        const glm::vec3 place(2.5F * static_cast<float>(crate), 1, 0);
        world_
            .create_body({.shape = Box{glm::vec3(0.8F)}, .position = place, .mass = 30, .game_id = conveyor_id + crate})
            .value();
    }
}

void Game::add_player(std::size_t player) {
    world_.create_character({.position = {1, 0, -3 * aim_of(player)}, .mass = 70, .game_id = player_id(player)})
        .value();
    // A pool: shots are made once, and switched on when they are fired.
    for (std::uint32_t number = 0; number < shots_per_player; ++number) {
        BodyDesc shot{.shape = Sphere{0.1F}, .mass = 1, .gravity_factor = 0, .continuous = true};
        shot.enabled = false;
        shot.impact_threshold = 1;
        shot.game_id = shot_id(player, number);
        world_.create_body(shot).value();
    }
}

void Game::tick(const std::array<Input, 2>& inputs) {
    for (std::size_t player = 0; player < 2; ++player) control(player, inputs[player]);
    world_.step().value();
    for (const Event& event : world_.events()) {
        if (event.type != EventType::Impact) continue;
        land(event.a, event.b, event.contact.point);
        land(event.b, event.a, event.contact.point);
    }
}

void Game::control(std::size_t player, Input input) {
    const CharacterId hero = world_.find_character(player_id(player));
    world_.set_walk_velocity(hero, {2 * input.run, 0, 0}).value();
    if (world_.tick_count() % reload_ticks != 0) return;

    // The oldest shot is fired again, or else has flown far enough.
    const BodyId shot = world_.find_body(shot_id(player, world_.tick_count() / reload_ticks));
    world_.set_enabled(shot, input.fire != 0).value();
    if (input.fire == 0) return;
    const CharacterState mine = world_.character_state(hero).value();
    const CharacterState theirs = world_.character_state(world_.find_character(player_id(1 - player))).value();
    const glm::vec3 way = theirs.position + 0.3F * theirs.velocity - mine.position;
    const glm::vec3 muzzle = mine.position + glm::vec3(0, 1 + 0.3F * static_cast<float>(player), 0);
    world_.set_pose(shot, {muzzle + 0.6F * glm::normalize(way)}).value();
    world_.set_linear_velocity(shot, 18.0F * glm::normalize(way)).value();
}

void Game::land(BodyId shot, BodyId target, glm::vec3 point) {
    const std::uint32_t id = world_.game_id(shot).value();
    if (!is_shot(id) || !world_.body_desc(shot)->enabled) return;
    world_.set_enabled(shot, false).value();
    if (const CharacterId victim = world_.character_of(target).value()) {
        world_.add_character_impulse(victim, {0, 0, 140 * aim_of(id < shot_id(1, 0) ? 0 : 1)}).value();
        world_.set_user_data(target, world_.user_data(target).value() + 1).value();
    } else {
        world_.create_force({Explosion{.center = point, .radius = 2, .impulse_per_area = 100}}).value();
    }
    if (!world_.is_resimulating()) on_hit_(world_, point);
}

int Game::hits_on(std::size_t player) const {
    return static_cast<int>(world_.user_data(world_.find_body(player_id(player))).value());
}

} // namespace arena
