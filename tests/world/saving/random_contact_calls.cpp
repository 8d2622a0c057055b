#include "random_calls.hpp"
#include "support.hpp"

namespace sinew::test {
namespace {

MaterialRef gravel(Dice& dice) {
    return Material{.rolling_friction = dice.between(0, 0.3F), .spinning_friction = dice.between(0, 0.1F)};
}

glm::vec3 vector_or_zero(Dice& dice, float most) {
    return dice.below(3) == 0 ? glm::vec3(0) : dice.vector(most);
}

void change_contacts(World& world, Dice& dice) {
    const BodyId body = dice.body(world);
    switch (dice.below(6)) {
    case 0:
        return (void)world.set_impact_threshold(body,
                                                dice.coin() ? std::optional(dice.between(0.1F, 2)) : std::nullopt);
    case 1:
        return (void)world.set_surface_velocity(body, vector_or_zero(dice, 2));
    case 2:
        return (void)world.set_surface_angular_velocity(body, vector_or_zero(dice, 2));
    case 3:
        return (void)world.set_one_way(body, vector_or_zero(dice, 1));
    case 4:
        return (void)world.set_modify_contacts(body, dice.below(3) != 0);
    default:
        return (void)world.set_material(body, gravel(dice));
    }
}

void add_belts_and_balls(World& world, Dice& dice) {
    const glm::vec3 belt = dice.place();
    ok(world.create_body({.shape = Box{{2, 0.1F, 2}},
                          .motion = MotionType::Static,
                          .position = belt,
                          .impact_threshold = 0.5F,
                          .surface_velocity = {1, 0, 0},
                          .one_way = {0, 1, 0}}));
    ok(world.create_character({.position = belt + glm::vec3(0, 0.1F, 0)}));
    for (int ball = 0; ball < 4; ++ball) {
        ok(world.create_body({.shape = Sphere{0.3F},
                              .position = dice.place(),
                              .material = gravel(dice),
                              .impact_threshold = 0.3F,
                              .modify_contacts = ball < 2}));
    }
}

void define_contact_callback(World& world) {
    world.set_contact_callback([](const Event& contact, ContactResponse& response) {
        Dice dice(contact.a.index() * 1000 + contact.b.index() + contact.tick / 8 * 1'000'000);
        response.enabled = dice.below(4) != 0;
        response.restitution = dice.between(0, 0.5F);
        response.inverse_mass_scale_a = dice.between(0.5F, 1);
        if (contact.type == EventType::ContactPersist) response.surface_velocity += dice.vector(1);
    });
}

const bool has_contact_features = add_random_calls({.name = "contact features",
                                                    .weight = 8,
                                                    .change = change_contacts,
                                                    .populate = add_belts_and_balls,
                                                    .define = define_contact_callback});

} // namespace
} // namespace sinew::test
