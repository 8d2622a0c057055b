// A small game. The hero shoves crates aside, throws a rock through a locked door and walks into a yard, where a guard
// runs up and is shot down. Then it is rolled back and run again, as netcode would do.
//
// usage: game_loop FIGURE    FIGURE is humanoid.glb from `tools/figures.py FOLDER`, or any figure with the same clips.

#include <sinew/gltf.hpp>
#include <sinew/sinew.hpp>

#include <glm/geometric.hpp>

#include <cmath>
#include <cstdio>

namespace {

using namespace sinew;

/// Level for 12 m around the origin, and hills beyond.
BodyDesc terrain() {
    TerrainDesc desc{.columns = 33, .rows = 33, .size = {64, 64}, .height_scale = 0.02F};
    for (int z = -32; z <= 32; z += 2) {
        for (int x = -32; x <= 32; x += 2)
            desc.heights.push_back(std::fmax(0.0F, static_cast<float>(x * x + z * z - 144)));
    }
    return terrain_body(desc).value();
}

/// What the player does in one tick.
struct Input {
    glm::vec3 walk{0};
    bool throws = false;
    bool shoots = false;
};

/// Stands in for a gamepad, and for the record of it that a rollback reads.
Input input_at(std::uint64_t tick) {
    return {.walk = {0, 0, tick < 270 ? -2 : 0}, .throws = tick == 90, .shoots = tick == 330};
}

class Game {
public:
    explicit Game(SceneDesc figure) {
        world_.set_error_sink(
            [](const Error& error) { std::printf("%s: %s\n", error.operation.c_str(), error.message.c_str()); });
        build_level();
        add_guard(std::move(figure));
        hero_ = world_.create_character({.position = {0, 0, 6}}).value();

        // The rules run for each tick, and keep no state outside the world. So they can be rolled back.
        world_.set_tick_callback([this](World&, double) { apply(input_at(world_.tick_count())); });
        world_.set_event_listener([this](World&, const Event& event) { answer(event); });
    }

    void frame(double seconds) {
        scene_.update(seconds).value();
        history_.save(world_).value();
        // A renderer would now draw world_.interpolated_pose(hero_) and scene_.changed_nodes().
    }

    /// Goes back to that tick, or just before it, and runs forward again. Returns whether it ends where it was.
    bool roll_back_to(std::uint64_t from) {
        const std::uint64_t now = world_.tick_count();
        const std::uint64_t hash = scene_.hash();
        while (from > 0 && !history_.at(from)) --from; // A slow frame runs several ticks, and saves only the last.
        history_.restore(world_, from).value();
        repeating_ = true;
        while (world_.tick_count() < now) scene_.step().value();
        repeating_ = false;
        return scene_.hash() == hash;
    }

    [[nodiscard]] double time() const { return world_.time(); }

private:
    void build_level() {
        world_.create_body(terrain());
        const Shape crate = Box{{0.6F, 0.6F, 0.6F}};
        const MaterialRef wood = MaterialLibrary().find("Wood").value();
        for (const glm::vec3 place : {glm::vec3{-0.45F, 0.3F, 4}, {0.45F, 0.3F, 4.5F}, {0.55F, 0.9F, 4.5F}}) {
            world_.create_body({.shape = crate, .position = place, .material = wood, .mass = 8});
        }

        const BodyId door =
            world_.create_body({.shape = Box{{1, 2, 0.08F}}, .position = {0, 1.05F, 0}, .mass = 20}).value();
        world_.create_joint({.type = JointType::Hinge,
                             .a = the_world,
                             .b = door,
                             .placement = Anchor{.point = {-0.5F, 1.05F, 0}, .axis = {0, 1, 0}},
                             .controls = {{.limit = Limit{0, 0}}}, // Locked.
                             .break_force = 3000});
        yard_ = world_
                    .create_body({.shape = Box{{8, 3, 4}},
                                  .motion = MotionType::Static,
                                  .position = {0, 1.5F, -3.5F},
                                  .trigger = true})
                    .value();
    }

    void add_guard(SceneDesc figure) {
        if (figure.ragdolls.empty()) figure.ragdolls = fit_ragdolls(figure).value();
        const glm::vec3 post{3, 0, -10};
        guard_ = scene_.spawn(scene_.add_asset(figure).value(), {.position = post}).value();
        guard_legs_ = world_.create_character({.position = post}).value();
        guard_ragdoll_ = scene_.ragdolls(guard_).value().at(0);
        scene_.pair_with_character(guard_ragdoll_, guard_legs_);
        direct_guard("idle", {0, 0, 0});
    }

    void direct_guard(const char* clip, glm::vec3 velocity) {
        scene_.play({.clip = scene_.find_clip(clip, guard_).value(), .fade = 0.2F}, guard_);
        world_.set_walk_velocity(guard_legs_, velocity);
    }

    void apply(const Input& input) {
        world_.set_walk_velocity(hero_, input.walk);
        const glm::vec3 hand = world_.character_state(hero_)->position + glm::vec3{0, 1.3F, -0.6F};
        if (input.throws) {
            world_.create_body({.shape = Sphere{0.15F},
                                .position = hand,
                                .linear_velocity = {0, 0, -25},
                                .mass = 15,
                                .continuous = true});
        }
        if (input.shoots) shoot(hand, scene_.ragdoll_state(guard_ragdoll_)->hips.position - hand);

        if (const RagdollState guard = *scene_.ragdoll_state(guard_ragdoll_);
            guard.mode == RagdollMode::Limp && guard.asleep) {
            say("The guard gets up");
            direct_guard("idle", {0, 0, 0});
            scene_.get_up(guard_ragdoll_);
        }
    }

    void shoot(glm::vec3 from, glm::vec3 direction) {
        const auto hit = world_.cast_ray({from, direction}, {.layers = {Layer::Ragdoll}}).value();
        if (!hit) return;
        say("The guard falls");
        world_.set_walk_velocity(guard_legs_, {0, 0, 0});
        scene_.set_ragdoll(scene_.ragdoll_of(hit->body), {.mode = RagdollMode::Limp});
        world_.add_impulse_at(hit->body, glm::normalize(direction) * 100.0F, hit->position);
    }

    void answer(const Event& event) {
        if (event.type == EventType::JointBroken) say("The door breaks");
        if (event.type == EventType::TriggerEnter && event.a == yard_ && event.b == world_.character_body(hero_)) {
            say("The hero enters the yard");
            direct_guard("run", {0, 0, 4});
        }
    }

    /// Stands in for a sound, which ticks that run again must not repeat.
    void say(const char* text) const {
        if (!repeating_) std::printf("%5.2f s  %s\n", world_.time(), text);
    }

    Scene scene_ = Scene::create({}).value();
    World& world_ = scene_.world();
    SnapshotRing history_{720};
    bool repeating_ = false;

    CharacterId hero_;
    BodyId yard_;
    InstanceId guard_;
    CharacterId guard_legs_;
    RagdollId guard_ragdoll_;
};

} // namespace

int main(int count, char** arguments) {
    const auto figure =
        count == 2 ? load_gltf(arguments[1]) : std::unexpected(Error{.message = "usage: game_loop FIGURE"});
    if (!figure) {
        std::fprintf(stderr, "%s\n", figure.error().message.c_str());
        return 1;
    }
    Game game(figure->scene);
    for (int frame = 0; game.time() < 12; ++frame) game.frame(frame % 3 == 0 ? 1.0 / 25 : 1.0 / 90);
    std::printf("Run again from the first second, it reaches %s state.\n",
                game.roll_back_to(60) ? "the same" : "another");
}
