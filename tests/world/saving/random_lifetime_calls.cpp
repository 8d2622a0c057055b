#include "random_calls.hpp"

namespace sinew::test {
namespace {

void change_lifetimes(World& world, Dice& dice) {
    switch (dice.below(10)) {
    case 0: {
        const BodyId body = dice.body(world);
        return (void)world.set_query_only(body, dice.coin());
    }
    case 1: {
        const CharacterId character = dice.pick(world.characters());
        return (void)world.set_character_enabled(character, dice.coin());
    }
    case 2: {
        const JointId joint = dice.pick(world.joints());
        const Result<JointDesc> desc = world.joint_desc(joint);
        JointFrames frames = desc ? std::get<JointFrames>(desc->placement) : JointFrames();
        frames.a.position += dice.vector(0.1F);
        return (void)world.set_joint_frames(joint, frames.a, frames.b);
    }
    case 3:
        return (void)world.shift_origin(dice.vector(0.2F));
    case 4:
        return (void)world.create_body(
            {.shape = dice.shape(), .position = dice.place(), .linear_velocity = dice.vector(2), .enabled = false});
    case 5:
    case 6:
        return (void)world.set_enabled(dice.body(world), false);
    default:
        std::vector<BodyId> disabled = world.bodies();
        std::erase_if(disabled, [&](BodyId body) { return world.body_desc(body)->enabled; });
        const BodyId body = dice.pick(disabled);
        // A projectile that is used again at once.
        if (dice.coin()) (void)world.set_pose(body, dice.pose());
        (void)world.set_enabled(body, true);
    }
}

const bool has_lifetimes = add_random_calls({.name = "lifetime", .weight = 14, .change = change_lifetimes});

} // namespace
} // namespace sinew::test
