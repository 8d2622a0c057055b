#include "props.hpp"

namespace sinew::gallery::events_sample {
namespace {

void build(Scene& /*scene*/, World& world) {
    add_ground(world);
    world.create_body(
        {.shape = Box{{2, 0.4F, 2}}, .motion = MotionType::Static, .position = {-1.5F, 0.2F, 0}, .trigger = true});
    world.create_body({.shape = Sphere{0.3F}, .position = {-1.5F, 3, 0}});
    world.create_body({.shape = Box{}, .position = {1.5F, 0.5F, 0}, .mass = 40, .game_id = 1, .impact_threshold = 4});
}

void after_tick(Scene& /*scene*/, World& world) {
    // A copy, since the calls below add events of their own.
    const std::vector events(world.events().begin(), world.events().end());
    for (const Event& event : events) {
        if (event.type == EventType::TriggerEnter) world.set_linear_velocity(event.b, {0, 7, 0});

        const BodyId crystal = world.find_body(1);
        if (event.type != EventType::Impact || (event.a != crystal && event.b != crystal)) continue;
        const Pose pose = world.pose(crystal).value();
        world.destroy_body(crystal);
        for (int i = 0; i < 8; ++i) {
            const glm::vec3 corner = pose.rotation * (glm::vec3(i % 2, i / 2 % 2, i / 4) - 0.5F);
            world.create_body({.shape = Box{glm::vec3(0.45F)},
                               .position = pose.position + corner / 2.0F,
                               .rotation = pose.rotation,
                               .linear_velocity = 4.0F * corner,
                               .mass = 5});
        }
    }
}

} // namespace

const bool added = add({
    .name = "events",
    .topic = Topic::RigidBodies,
    .hint = "The pad is a trigger, which throws up whatever enters it. The crystal shatters at an impact of 4 m/s: "
            "shoot it with X.",
    .view = {{0, 1.5F, 0}, 10},
    .build = build,
    .after_tick = after_tick,
});

} // namespace sinew::gallery::events_sample
