#include "actions.hpp"

#include "props.hpp"
#include "session/failure.hpp"

#include <set>

namespace sinew::play {

Edit shoot(const Scene& scene, const Ray& aim, float size) {
    const std::optional<Hit> hit = scene.world().cast_ray(aim).value();
    const RagdollId ragdoll = hit ? scene.ragdoll_of(hit->body) : RagdollId();
    if (ragdoll && scene.ragdoll_state(ragdoll)->mode != RagdollMode::Limp) {
        // A balanced figure catches 1.4 m/s and falls to 2.9, so it takes two shots.
        const glm::vec3 impulse = 1.3F * mass_to_move(scene, hit->body) * aim.direction;
        return [=](Scene& it) { it.hit(ragdoll, hit->body, impulse, hit->position).value(); };
    }
    const BodyDesc ball{.shape = Sphere{0.3F * size},
                        .position = aim.origin,
                        .linear_velocity = std::min(60 * size, 200.0F) * aim.direction,
                        .continuous = true};
    return [ball](Scene& it) { it.world().create_body(ball).value(); };
}

Edit blast(glm::vec3 place, float size) {
    const Explosion explosion{.center = place, .radius = 8 * size, .impulse_per_area = 1500 * size};
    return [explosion](Scene& scene) { scene.world().create_force({.generator = explosion}).value(); };
}

Edit drop(Prop prop, glm::vec3 place, float size) {
    const auto falling = [&](const Shape& shape) -> Edit {
        const BodyDesc desc{
            .shape = shape, .position = place + 4 * size * gallery::y_axis, .material = gallery::preset("Wood")};
        return [desc](Scene& scene) { scene.world().create_body(desc).value(); };
    };
    switch (prop) {
    case Prop::Box:
        return falling(Box{glm::vec3(size)});
    case Prop::Ball:
        return falling(Sphere{size / 2});
    case Prop::Capsule:
        return falling(Capsule{size / 3, size});
    case Prop::Cylinder:
        return falling(Cylinder{size / 2, size});
    case Prop::Crates:
        return [place](Scene& scene) { gallery::add_crates(scene.world(), place, 5); };
    case Prop::Character:
        return [place](Scene& scene) {
            scene.world().create_character({.position = place + 0.1F * gallery::y_axis}).value();
        };
    case Prop::Car:
        return [place](Scene& scene) { gallery::add_car(scene.world(), place + gallery::y_axis); };
    }
    std::unreachable();
}

Edit remove(BodyId body) {
    return [body](Scene& scene) {
        World& world = scene.world();
        const CharacterId character = world.character_of(body).value();
        (character ? world.destroy_character(character) : world.destroy_body(body)).value();
    };
}

Edit toggle_limp(const Scene& scene, BodyId selected) {
    std::set<RagdollId> figures;
    for (const BodyId body : scene.ragdoll_of(selected) ? std::vector{selected} : scene.world().bodies())
        figures.insert(scene.ragdoll_of(body));
    figures.erase(RagdollId());
    if (figures.empty()) fail("there is no ragdoll; --ragdoll fits one to each figure of a file");
    return [figures](Scene& it) {
        for (const RagdollId figure : figures) {
            const bool is_down = it.ragdoll_state(figure).value().posture == Posture::Down;
            (is_down ? it.get_up(figure) : it.set_ragdoll(figure, {.mode = RagdollMode::Limp})).value();
        }
    };
}

float mass_to_move(const Scene& scene, BodyId body) {
    const RagdollId ragdoll = scene.ragdoll_of(body);
    float mass = 0;
    for (const BodyId part : ragdoll ? scene.ragdoll_parts(ragdoll).value() : std::vector{body}) {
        if (const Result<MassProperties> properties = scene.world().mass_properties(part)) mass += properties->mass;
    }
    return mass;
}

} // namespace sinew::play
